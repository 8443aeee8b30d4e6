#include "wire_support.h"
#include "json/writer.h"

#include "wire/config.h"
#include "wire/options.h"
#include "wire/request.h"

static rf_request request;
static rf_str id, error;

static replyfit_status parse(const char *text) {
  return rf_request_from_json(&test_arena, (rf_request_text){.json = quoted(text)},
                              &rf_default_config, &request, &id, &error);
}

/* A request with a reply and these fields. */
static const char *with(const char *fields) { return repeated("{'reply':'x',", fields, 1, "}"); }

static void assert_refused(const char *text, replyfit_status status, const char *message) {
  replyfit_status actual = parse(text);
  if (actual != status) fail_msg("%.200s: %s", text, replyfit_status_name(actual));
  assert_holds(c_string(error), message);
}

TEST(reads_every_field) {
  assert_int_equal(
      parse(with("'alternatives':['y','z'],'reply_to':'q','message_id':'m','lang':'he',"
                 "'answer':true,'trace':true,'targets':['T'],'unknown':[{}],'close':false,"
                 "'ask':{'id':'q','prompt':'P','multi':true,'numbered':true,'required':true,"
                 "'explain':'E','duration':'D','examples':'X','meta':{'a':1},'options':['A',"
                 "{'id':'b','label':'B','aliases':['c'],'description':'d','risky':true,'meta':1},"
                 "{'label':'B'}]}")),
      REPLYFIT_OK);
  const rf_ask *ask = &request.ask;
  const rf_option *options = ask->options.items;
  const rf_str texts[] = {request.reply,         request.alternatives[1],
                          request.reply_to,      request.message_id,
                          request.lang,          ask->prompt,
                          ask->explain[0],       ask->duration,
                          ask->examples,         options[0].id,
                          options[1].id,         options[1].aliases[0],
                          options[2].id,         request.targets.items[0].id,
                          options[1].description};
  rf_buffer all = rf_buffer_make(&test_arena);
  for (size_t i = 0; i < RF_COUNT(texts); i++) rf_buffer_add(&all, texts[i]);
  assert_text(rf_buffer_text(&all), "xzqmhePEDXAbcBTd");
  assert_true(request.answer && request.trace && ask->multi && ask->required && options[1].risky);
  assert_true(ask->kind == RF_ASK_CHOICE && ask->numbered == RF_NUMBERED_YES && ask->fixed_order);
}

TEST(reads_letters_speech_and_a_recommendation) {
  assert_int_equal(
      parse(with("'ask':{'lettered':true,'options':['a',{'label':'b','recommended':true}]}")),
      REPLYFIT_OK);
  const rf_option *options = request.ask.options.items;
  assert_true(request.ask.lettered && !request.ask.spoken);
  assert_true(!options[0].recommended && options[1].recommended);
  assert_int_equal(parse(with("'ask':{'spoken':true}")), REPLYFIT_OK);
  assert_true(request.ask.spoken && !request.ask.lettered);
}

TEST(places_that_the_person_knows_fix_the_order) {
  static const struct {
    const char *fields;
    bool is_fixed;
  } CASES[] = {
      {"'lettered':true,'fixed_order':false,'options':['x','y']", true},
      {"'spoken':true,'options':['x','y']", true},
      {"'options':['A. Tea','B. Rum']", true},
      {"'options':['1) Tea','2) Rum']", true},
      {"'lettered':false,'spoken':false,'options':['x','y']", false},
      {"'options':['B. Rum','A. Tea']", false},
      {"'options':['1) Tea','Rum']", false},
      {"'options':['1.5 kg','2.5 kg']", false},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    assert_int_equal(parse(with(repeated("'ask':{", CASES[i].fields, 1, "}"))), REPLYFIT_OK);
    if (request.ask.fixed_order != CASES[i].is_fixed) fail_msg("%s", CASES[i].fields);
  }
}

TEST(takes_null_and_empty_names_as_left_out) {
  assert_int_equal(parse(with("'id':null,'picked':null,'state':null,'message_id':'','lang':'',"
                              "'ask':{'options':null,'numbered':null,'other':null}")),
                   REPLYFIT_OK);
  assert_true(!id.data && !request.message_id.data && !request.lang.data);
  assert_true(request.ask.kind == RF_ASK_CONSENT && request.ask.numbered == RF_NUMBERED_UNKNOWN);
}

TEST(reads_attributes_in_order) {
  assert_int_equal(
      parse(with("'ask':{'options':[{'label':'A','attributes':{'p':'$1','x':null,"
                 "'n': -1.50e1 ,'t':true,'f':false,'e':''}},{'label':'B','attributes':{}}]}")),
      REPLYFIT_OK);
  const rf_option *options = request.ask.options.items;
  const rf_attribute *read = options[0].attributes;
  assert_true(options[0].attribute_count == 5 && options[1].attribute_count == 0);
  rf_buffer all = rf_buffer_make(&test_arena);
  for (size_t i = 0; i < 5; i++) {
    rf_buffer_add(&all, read[i].name);
    rf_buffer_add(&all, read[i].text);
  }
  assert_text(rf_buffer_text(&all), "p$1n-1.50e1ttrueffalsee");
  assert_true(read[0].type == RF_OF_TEXT && read[1].type == RF_OF_NUMBER && read[1].number == -15);
  assert_true(read[2].type == RF_OF_TRUTH && read[2].number == 1 && read[3].number == 0);
}

TEST(now_is_the_last_string_and_never_an_error) {
  static const char *const CASES[][2] = {
      {"'now':'2027-01-04T09:00:00-05:00'", "2027-01-04T09:00:00-05:00"},
      {"'now':'soon'", "soon"},
      {"'now':1799000000", "(left out)"},
      {"'now':{'a':[true]}", "(left out)"},
      {"'now':'a','now':null,'now':'b','now':[]", "b"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    assert_int_equal(parse(with(CASES[i][0])), REPLYFIT_OK);
    assert_text(request.now, CASES[i][1]);
  }
  assert_refused(with("'now':'\\x'"), REPLYFIT_INVALID_JSON, "a bad escape");
}

TEST(names_the_field_and_the_cause) {
  static const char *const CASES[][2] = {
      {"'reply':'y'", "reply: appears twice"},
      {"'picked':'a'", "picked: give only one of"},
      {"'close':true", "close: give only one of"},
      {"'trace':1", "trace: must be true or false"},
      {"'message_id':7", "message_id: must be a string"},
      {"'alternatives':'y'", "alternatives: must be an array"},
      {"'alternatives':['y',null]", "alternatives[1]: must be a string"},
      {"'ask':[]", "ask: must be an object"},
      {"'ask':{'kind':'poll'}", "ask.kind: must be \"choice\", \"consent\" or"},
      {"'ask':{'options':[]}", "ask.options: a choice needs"},
      {"'ask':{'kind':'consent','options':['a']}", "ask.options: consent takes no"},
      {"'ask':{'risky':true,'options':['a']}", "ask.risky: is for consent"},
      {"'ask':{'lettered':'a'}", "ask.lettered: must be true or false"},
      {"'ask':{'spoken':1}", "ask.spoken: must be true or false"},
      {"'ask':{'recommended':'a'}", "ask.recommended: unknown key"},
      {"'ask':{'options':[{'label':'a','recommended':1}]}", "options[0].recommended: must be true"},
      {"'ask':{'explain':1}", "ask.explain: must be a string or"},
      {"'ask':{'\\u001b[2J':1}", "ask.?[2J: unknown key"},
      {"'ask':{'options':['a','b',{'label':'c','risk':true}]}", "ask.options[2].risk: unknown key"},
      {"'ask':{'options':[{'label':'c','risky':true,'ri\\u0073ky':false}]}",
       "risky: appears twice"},
      {"'ask':{'options':[1]}", "ask.options[0]: must be a string or an object"},
      {"'ask':{'options':['']}", "ask.options[0].label: must not be empty"},
      {"'ask':{'options':[{'id':'a'}]}", "ask.options[0].label: is missing"},
      {"'ask':{'options':[{'id':'','label':'a'}]}", "ask.options[0].id: must not be empty"},
      {"'ask':{'options':['a','b','a']}", "ask.options[2]: duplicate id \"a\""},
      {"'targets':[{'label':'a','aliases':[1]}]", "targets[0].aliases[0]: must be a string"},
      {"'targets':[{'label':'a','attributes':[]}]", "targets[0].attributes: must be an object"},
      {"'targets':[{'label':'a','attributes':{'':1}}]",
       "attributes.\"\": a name must not be empty"},
      {"'targets':[{'label':'a','attributes':{'b':1,'\\u0062':2}}]", "attributes.b: appears twice"},
      {"'targets':[{'label':'a','attributes':{'b':-1e999}}]", "attributes.b: must be a finite"},
      {"'targets':[{'label':'a','attributes':{'b':{}}}]", "attributes.b: must be a string, a"},
      {"'ask':{'options':['a','b',{'label':'c','attributes':{'price':[1]}}]}",
       "ask.options[2].attributes.price: must be a string, a number, true or false"},
      {"'config':{'auto_exec':true}", "config.auto_exec: unknown key"},
      {"'config':{'execute_confidence':75}", "config.execute_confidence: must be a number from 0"},
      {"'config':{'max_attempts':0}", "config.max_attempts: must be a whole number from 1"},
      {"'config':{'repair_turns':1.5}", "config.repair_turns: must be a whole number"},
      {"'config':{'execute_confidence':0.5,'confirm_confidence':0.6}", "must not be above"},
      {"'config':{'auto_execute_reasons':['x']}", "reasons[0]: must be one of no_deterministic"},
      {"'config':{'templates':{'x':'y'}}", "config.templates.x: unknown template"},
      {"'config':{'templates':{'which':' '}}", "config.templates.which: must not be empty"},
      {"'config':{'templates':{'which':'a','which':'b'}}", "which: appears twice"},
      {"'config':{'templates':{'suggest':'{options}?'}}", "has no placeholder {options}"},
      {"'config':{'templates':{'spoken_some':'{option}'}}", "has no placeholder {option}"},
      {"'config':{'templates':{'confirm':'{label}?'}}", "has no placeholder {label}"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++)
    assert_refused(with(CASES[i][0]), REPLYFIT_INVALID_REQUEST, CASES[i][1]);
  assert_refused("{'close':false}", REPLYFIT_INVALID_REQUEST, "reply: is missing");
  assert_refused("[]", REPLYFIT_INVALID_REQUEST, "must be an object");
  assert_refused("{'reply':7,]", REPLYFIT_INVALID_JSON, "at byte 11");
  assert_refused("{'reply':'x'} x", REPLYFIT_INVALID_JSON, "at byte 14");
}

static void assert_limit(const char *head, const char *item, size_t count, const char *tail,
                         const char *message) {
  assert_int_equal(parse(repeated(head, item, count, tail)), REPLYFIT_OK);
  assert_refused(repeated(head, item, count + 1, tail), REPLYFIT_LIMIT_EXCEEDED, message);
}

TEST(limits_are_inclusive) {
  assert_limit("{'reply':'", "\\u05d0", 8192, "'}", "reply: is longer than 16 KiB");
  assert_limit("{'reply':'','alternatives':['", "a", 16384, "']}", "alternatives[0]: is longer");
  assert_limit("{'reply':'','alternatives':[", "'a',", 9, "'a']}", "at most 10");
  assert_limit("{'reply':'','ask':{'options':[", "'#',", 9999, "'a']}}", "at most 10000");
  assert_limit("{'reply':'','targets':[", "'#',", 9999, "'a']}", "targets[10000]");
  assert_limit("{'reply':'','targets':['", "a", 1024, "']}", "targets[0].label: is longer");
  assert_limit("{'reply':'','ask':{'options':['a'],'prompt':'", "a", 512 * 1024 - 1, "'}}",
               "ask: holds more than 512 KiB");
  assert_limit("{'reply':''", " ", REPLYFIT_MAX_REQUEST_BYTES - 12, "}", "4 MiB");
  assert_limit("{'reply':'','config':{'templates':{'confirm':'", "{option}", 16, "'}}}",
               "placeholders");
}

TEST(attributes_count_towards_the_limits) {
  assert_limit("{'reply':'','targets':[{'label':'a','attributes':{", "'#':1,", 32, "'z':null}}]}",
               "targets[0].attributes.32: an option has at most 32");
  assert_limit("{'reply':'','ask':{'options':[{'label':'a','attributes':{'n':12,'t':'", "a",
               512 * 1024 - 5, "'}}]}}", "ask: holds more than 512 KiB");
  const char *full = repeated("{'label':'#','attributes':{", "'#':1,", 31, "'z':1}},");
  assert_limit("{'reply':'','targets':[", full, 3125, "'a']}", "more than 100000 attributes");
  rf_buffer short_names = rf_buffer_make(&test_arena);
  rf_buffer_add_text(&short_names, "{'label':'#','attributes':{");
  for (const char *name = "abcdefghijklmnopqrstuvwxyz"; *name; name++)
    rf_buffer_add(&short_names, (rf_str){(char[]){'"', *name, '"', ':', '1', ','}, 6});
  rf_buffer_add_text(&short_names, "'Z':1}},");
  assert_refused(
      repeated("{'reply':'','ask':{'options':[", rf_buffer_text(&short_names).data, 6000, "'a']}}"),
      REPLYFIT_LIMIT_EXCEEDED, "beside its state");
}

TEST(echoes_the_id_on_one_line_whatever_fails) {
  assert_int_equal(parse(with("'id':{'a' :\n[1.50, 12345678901234567890123,'\xFF']}")), 0);
  rf_buffer line = rf_buffer_make(&test_arena);
  rf_json_write_line(&line, id);
  assert_text(rf_buffer_text(&line), "{\"a\" :[1.50, 12345678901234567890123,\"\uFFFD\"]}");
  const char *failures[] = {
      "{'reply':1,'id':7}",
      "{'id':7}",
      "{'id':7,'reply':",
      repeated("{'a':", "[", 99, repeated("']'", "]", 99, ",'id':7}")),
      repeated("{'id':7,'reply':'", "a", REPLYFIT_MAX_REQUEST_BYTES, "'}"),
  };
  for (size_t i = 0; i < RF_COUNT(failures); i++) {
    assert_int_not_equal(parse(failures[i]), REPLYFIT_OK);
    assert_text(id, "7");
  }
  assert_int_equal(parse("{'id':12"), REPLYFIT_INVALID_JSON);
  assert_null(id.data);
}

TEST(finds_a_repeated_id_among_ids_made_to_collide) {
  rf_option options[101] = {0};
  char text[24];
  for (size_t count = 0, n = 0; count < 100; n++) {
    uint32_t hash = rf_hash(text, (size_t)snprintf(text, sizeof text, "%zu", n));
    if ((hash ^ hash >> 16) % 512 == 0)
      options[count++].id = rf_arena_copy(&test_arena, rf_str_of(text));
  }
  assert_int_equal(rf_options_find_repeat(&test_arena, (rf_options){options, 100}), 100);
  for (size_t i = 0; i < 100; i++) {
    options[100] = options[i];
    assert_int_equal(rf_options_find_repeat(&test_arena, (rf_options){options, 101}), 100);
  }
  assert_refused(repeated("{'reply':'','targets':[", "'#',", 50, "'7']}"), REPLYFIT_INVALID_REQUEST,
                 "targets[50]: duplicate id \"7\"");
}

TEST(config_is_read_over_what_was_there) {
  rf_config config = rf_default_config;
  unsigned given;
  config.auto_execute_forbidden = true;
  rf_str first = quoted("{'templates':{'which':'W'},'resume_turns':3.0,'meta':1}");
  rf_str second = quoted("{'templates':{'exit':'E'},'auto_execute':true,"
                         "'auto_execute_reasons':['typo_ambiguous']}");
  assert_int_equal(rf_config_from_json(&test_arena, first, &config, &given, &error), REPLYFIT_OK);
  assert_int_equal(given, 1U << RF_CONFIG_TEMPLATES | 1U << RF_CONFIG_RESUME_TURNS);
  const rf_str *earlier = config.templates;
  assert_int_equal(rf_config_from_json(&test_arena, second, &config, &given, &error), REPLYFIT_OK);
  assert_text(config.templates[RF_SAY_WHICH], "W");
  assert_text(config.templates[RF_SAY_EXIT], "E");
  assert_null(earlier[RF_SAY_EXIT].data);
  assert_false(config.auto_execute);
  assert_int_equal(config.auto_execute_reasons, 1U << RF_TYPO_AMBIGUOUS);
  rf_str bad = quoted("{'resume_turns':9,'classifier':'yes'}");
  assert_int_equal(rf_config_from_json(&test_arena, bad, &config, &given, &error),
                   REPLYFIT_INVALID_CONFIG);
  assert_string_equal(error.data, "classifier: must be true or false");
  assert_int_equal(config.resume_turns, 3);
}

static rf_verdict verdict_of(const char *value) {
  assert_int_equal(parse(with(repeated("'verdict':", value, 1, ""))), REPLYFIT_OK);
  assert_true(request.verdict.given);
  return request.verdict;
}

TEST(reads_a_verdict_as_text_or_parsed) {
  const char *forms[] = {
      "{'intent':'select','choiceId':'a','confidence':0.9,'error':null}",
      "' {\\'intent\\':\\'select\\',\\'choiceId\\':\\'a\\',\\'confidence\\':9e-1}\\n'"};
  for (size_t i = 0; i < RF_COUNT(forms); i++) {
    rf_verdict verdict = verdict_of(forms[i]);
    assert_null(verdict.error.data);
    assert_true(verdict.intent == REPLYFIT_INTENT_SELECT && verdict.confidence == 0.9);
    assert_text(verdict.choice_id, "a");
  }
  assert_null(verdict_of("{'intent':'repair','choiceId':null,'confidence':0}").error.data);
}

TEST(a_bad_verdict_is_no_bad_request_and_is_never_quoted) {
  static const char *const CASES[][2] = {
      {"7", "verdict: must be an object"},
      {"'SECRET'", "verdict: not valid JSON"},
      {"'{} SECRET'", "more text after the value"},
      {"'{\\'error\\':\\'SECRET\\'}'", "verdict.intent: is missing"},
      {"{'intent':'SECRET','confidence':1}", "verdict.intent: is not one"},
      {"{'intent':'affirm','confidence':1}", "verdict.intent: is not one"},
      {"{'intent':'noise'}", "verdict.confidence: is missing"},
      {"{'intent':'noise','confidence':1.01}", "verdict.confidence: must be a number"},
      {"{'intent':'noise','confidence':'1'}", "verdict.confidence: must be a number"},
      {"{'intent':'noise','choiceId':'SECRET','confidence':1}", "goes only with"},
      {"{'intent':'select','confidence':1}", "select needs one"},
      {"{'intent':'select','choiceId':'a','choiceId':'b','confidence':1}", "appears twice"},
      {"{'intent':'select','choiceId':'a','confidence':1,'error':'timeout'}", "timeout"},
      {"{'error':{'code':1}}", "the model call failed"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    const char *cause = c_string(verdict_of(CASES[i][0]).error);
    assert_holds(cause, CASES[i][1]);
    assert_null(strstr(cause, "SECRET"));
  }
  assert_int_equal(verdict_of(repeated("{'error':'a", "é", 200, "'}")).error.length, 199);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(reads_every_field),
      WITH_ARENA(reads_letters_speech_and_a_recommendation),
      WITH_ARENA(places_that_the_person_knows_fix_the_order),
      WITH_ARENA(takes_null_and_empty_names_as_left_out),
      WITH_ARENA(reads_attributes_in_order),
      WITH_ARENA(now_is_the_last_string_and_never_an_error),
      WITH_ARENA(attributes_count_towards_the_limits),
      WITH_ARENA(names_the_field_and_the_cause),
      WITH_ARENA(limits_are_inclusive),
      WITH_ARENA(echoes_the_id_on_one_line_whatever_fails),
      WITH_ARENA(finds_a_repeated_id_among_ids_made_to_collide),
      WITH_ARENA(config_is_read_over_what_was_there),
      WITH_ARENA(reads_a_verdict_as_text_or_parsed),
      WITH_ARENA(a_bad_verdict_is_no_bad_request_and_is_never_quoted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
