#include "wire_support.h"

#include "wire/request.h"
#include "wire/state.h"

static rf_request request;
static rf_str error;

static replyfit_status parse(rf_str text) {
  rf_str id;
  return rf_request_from_json(&test_arena, (rf_request_text){.json = text}, &rf_default_config,
                              &request, &id, &error);
}

static replyfit_status read_back(rf_str state) {
  return parse(rf_str_of(repeated("{\"close\":true,\"state\":", state.data, 1, "}")));
}

static rf_str written(const rf_state *state) {
  rf_emitter out = rf_text_emitter(&test_arena);
  rf_state_write(&out, NULL, state);
  return rf_emitted_text(&out);
}

static rf_state full_state(void) {
  static const rf_index ORDER[] = {2, 0, 1};
  assert_int_equal(
      parse(quoted("{'close':true,'ask':{'id':'q','prompt':'איזה? 👍','multi':true,'numbered':false,"
                   "'required':true,'explain':['','e'],'duration':'','examples':'x\\u0000\\n',"
                   "'options':['Tea',{'id':'c','label':'Coffee'},{'label':'M','aliases':['m','']},"
                   "{'label':'W','description':'cold'},{'id':'r','label':'Rum','risky':true}]}}")),
      REPLYFIT_OK);
  return (rf_state){.phase = RF_PHASE_CLOSED,
                    .ask = request.ask,
                    .counters = {[RF_REASKS] = 12, [RF_BARE_NOS] = 1},
                    .lists = {[RF_SHOWN] = {ORDER, 3}, [RF_CHOSEN] = {ORDER, 1}},
                    .message_count = 2,
                    .messages = {UINT64_MAX, 1},
                    .consulted_count = 2,
                    .consulted = {{0xABCDEF, RF_NO_OPTION}, {7, 4}}};
}

static rf_state state_with_attributes(void) {
  assert_int_equal(
      parse(quoted("{'close':true,'ask':{'options':['A',{'label':'B','aliases':['b'],"
                   "'attributes':{'t':'1.50'}},{'label':'C','attributes':{'z':1.50,'10':-0,"
                   "'2':12345678901234567890123,'é':'','y':true,'n':false}}]}}")),
      REPLYFIT_OK);
  return (rf_state){.phase = RF_PHASE_OPEN, .ask = request.ask};
}

static rf_state state_of_ask(const char *ask) {
  assert_int_equal(parse(quoted(repeated("{'close':true,'ask':", ask, 1, "}"))), REPLYFIT_OK);
  return (rf_state){.phase = RF_PHASE_OPEN, .ask = request.ask};
}

static rf_state state_of_format_4(void) {
  return state_of_ask(
      "{'lettered':true,'spoken':true,'options':['A',{'label':'B','recommended':true},"
      "{'label':'C','aliases':['c'],'recommended':true},"
      "{'label':'D','risky':true,'attributes':{'n':1},'recommended':true}]}");
}

/* Every part that an option can have, and texts that share only part of a character. */
static rf_state packed_state(void) {
  static rf_index order[40];
  for (size_t i = 0; i < RF_COUNT(order); i++) order[i] = (rf_index)((i + 7) % RF_COUNT(order));
  rf_state state = state_of_ask(repeated(
      "{'options':[", "{'id':'report-#','label':'Weekly sales report #'},", 36,
      "'é','è',{'label':'שלום שלום ','description':'','aliases':['','a\\n\\u0000','שלום '],"
      "'risky':true,'examples':['sales sales ','x'],'attributes':{'n':1.50,'t':'1','y':true}},"
      "{'label':'Z','recommended':true,'attributes':{'n':-0,'y':false}}]}"));
  state.lists[RF_SHOWN] = (rf_indexes){order, RF_COUNT(order)};
  state.lists[RF_PENDING] = (rf_indexes){order, 2};
  return state;
}

TEST(only_a_list_of_more_than_32_is_packed) {
  rf_state state = state_of_ask(repeated("{'options':[", "'Room #',", 31, "'Hall']}"));
  assert_holds(written(&state).data, quoted("{'v':1,'phase':1,'kind':1,'options':['Room").data);
  state = state_of_ask(repeated("{'options':[", "'Room #',", 32, "'Hall']}"));
  assert_holds(written(&state).data, quoted("{'v':7,'phase':1,'kind':1,'options':'").data);
  state = packed_state();
  assert_int_equal(read_back(written(&state)), REPLYFIT_OK);
  const rf_option *read = request.state.ask.options.items;
  assert_text(read[37].id, "è");
  assert_true(read[38].attributes[0].number == 1.5 && read[38].attributes[2].number == 1);
  assert_true(read[39].attributes[1].type == RF_OF_TRUTH && read[39].attributes[1].number == 0);
  assert_int_equal(request.state.lists[RF_SHOWN].items[33], 0);
}

static size_t packed_bytes(const char *option, size_t count) {
  rf_state state = state_of_ask(repeated("{'options':[", option, count, "'z']}"));
  rf_str text = written(&state);
  assert_int_equal(read_back(text), REPLYFIT_OK);
  return text.length;
}

TEST(packing_drops_what_a_list_repeats_and_adds_little_to_the_rest) {
  assert_in_range(packed_bytes("{'id':'#','label':'Annual sales report for region #'},", 9999), 0,
                  9 * 10000);
  assert_in_range(packed_bytes("'# flights from Lisbon Airport',", 9999), 0, 20 * 10000);
  /* More words than can be numbered, of which none comes twice, and then one that does. */
  size_t text_bytes = strlen("9999a 9999bbb 9999ccc 9999ddd again");
  assert_in_range(packed_bytes("'#a #bbb #ccc #ddd again',", 9999), 0, (text_bytes + 4) * 10000);
}

TEST(a_packed_list_is_checked_like_any_other) {
  static const char *const CASES[][2] = {
      {"'options':''", "is damaged"},
      {"'options':'b!'", "is damaged"},
      {"'options':'ZZZZZZZZZZZZZZZZb'", "is damaged"},
      {"'options':'ROo'", "is damaged"},       /* 10,001 options */
      {"'options':'bZPVDb'", "is damaged"},    /* more text than an ask holds */
      {"'options':'bcabex'", "is damaged"},    /* less text than it said */
      {"'options':'bbabixy'", "is damaged"},   /* and more */
      {"'options':'bbabexa'", "is damaged"},   /* something after the last */
      {"'options':'bcabix'", "is damaged"},    /* a piece past the end */
      {"'options':'bfabc'", "is damaged"},     /* a word that there has not been */
      {"'options':'bbac'", "is damaged"},      /* a start shared with nothing */
      {"'options':'cdabiéac'", "is damaged"},  /* half a character shared */
      {"'options':'bbebexZZb'", "is damaged"}, /* more aliases than there is room for */
      {"'options':'baaa'", "label: must not be empty"},
      {"'options':'bbbbexa'", "id: must not be empty"},
      {"'options':'ccabexac'", "duplicate id"},
      {"'options':'bcibexbaabey'", "a name must not be empty"},
      {"'options':'bdibexbbbenbey'", "not of its type"},
      {"'options':'bdibexbcbenbey'", "not of its type"},
      {"'lists':['cac']", "state.lists[0]: is damaged"},
      {"'lists':['baaa']", "state.lists[0]: is damaged"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    rf_str state = quoted(repeated("{'v':7,", CASES[i][0], 1, "}"));
    assert_int_equal(read_back(state), REPLYFIT_INVALID_STATE);
    assert_holds(error.data, CASES[i][1]);
  }
}

TEST(only_letters_speech_and_a_recommendation_need_format_4) {
  static const char *const CASES[][2] = {
      {"{'lettered':true,'options':['a']}", "{'v':4,"},
      {"{'spoken':true}", "{'v':4,"},
      {"{'options':[{'label':'a','attributes':{'n':1}},{'label':'b','recommended':true}]}",
       "{'v':4,"},
      {"{'lettered':false,'spoken':false,'options':[{'label':'a','recommended':false}]}",
       "{'v':1,"},
      {"{'options':['A. Tea','B. Coffee']}", "{'v':1,"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    rf_state state = state_of_ask(CASES[i][0]);
    assert_holds(written(&state).data, quoted(CASES[i][1]).data);
  }
  rf_state state = state_of_format_4();
  assert_int_equal(read_back(written(&state)), REPLYFIT_OK);
  const rf_ask *ask = &request.state.ask;
  assert_true(ask->lettered && ask->spoken && ask->fixed_order);
  for (size_t i = 0; i < 4; i++) assert_int_equal(ask->options.items[i].recommended, i > 0);
}

TEST(only_attributes_and_narrowing_need_format_3) {
  rf_state state = full_state();
  assert_holds(written(&state).data, "{\"v\":1,");
  state.lists[RF_NARROWED] = state.lists[RF_SHOWN];
  assert_holds(written(&state).data, "{\"v\":3,");
  assert_int_equal(read_back(written(&state)), REPLYFIT_OK);
  assert_int_equal(request.state.lists[RF_NARROWED].count, 3);
  state = state_with_attributes();
  assert_holds(written(&state).data, "{\"v\":3,");
  assert_int_equal(read_back(written(&state)), REPLYFIT_OK);
  const rf_attribute *read = request.state.ask.options.items[2].attributes;
  assert_text(read[0].text, "1.50");
  assert_true(read[0].type == RF_OF_NUMBER && read[0].number == 1.5 && read[4].number == 1);
}

TEST(survives_any_respelling) {
  const rf_state states[] = {full_state(),
                             state_with_attributes(),
                             state_of_format_4(),
                             packed_state(),
                             {.phase = RF_PHASE_IDLE}};
  for (size_t i = 0; i < RF_COUNT(states); i++) {
    rf_str text = written(&states[i]);
    size_t version_end = strlen("{\"v\":1");
    rf_buffer with_point = rf_buffer_make(&test_arena);
    rf_buffer_add(&with_point, (rf_str){text.data, version_end});
    rf_buffer_add_text(&with_point, repeated(".0", "", 0, text.data + version_end));
    rf_str forms[] = {text, respelt(text, JSON_SORT_KEYS | JSON_ENSURE_ASCII | JSON_INDENT(2)),
                      rf_buffer_text(&with_point)};
    for (size_t j = 0; j < RF_COUNT(forms); j++) {
      assert_int_equal(read_back(forms[j]), REPLYFIT_OK);
      assert_text(written(&request.state), text.data);
    }
  }
}

static void assert_damage_shows(rf_state state) {
  rf_str text = written(&state);
  for (size_t at = 0; at < text.length; at++) {
    for (int bit = 0; bit <= 5; bit++) {
      char *damaged = (char *)rf_arena_copy(&test_arena, text).data;
      if (bit < 5) damaged[at] = (char)(damaged[at] ^ 1 << bit);
      else memmove(damaged + at, damaged + at + 1, text.length - at);
      replyfit_status status = read_back(rf_str_of(damaged));
      if (status != REPLYFIT_INVALID_STATE && status != REPLYFIT_INVALID_JSON)
        fail_msg("%s: %s", damaged, replyfit_status_name(status));
    }
  }
}

TEST(any_changed_or_lost_byte_is_refused) {
  assert_damage_shows(full_state());
  assert_damage_shows(state_with_attributes());
  assert_damage_shows(state_of_format_4());
  assert_damage_shows(packed_state());
}

TEST(a_right_checksum_does_not_excuse_a_wrong_state) {
  static const rf_index PAST_THE_END[] = {5}, TWICE[] = {1, 1};
  static const rf_option SAME[] = {{.id = RF_KEY("a"), .label = RF_KEY("a")},
                                   {.id = RF_KEY("a"), .label = RF_KEY("b")}};
  rf_state states[10];
  for (size_t i = 0; i < RF_COUNT(states); i++) states[i] = full_state();
  states[0].lists[RF_PENDING] = (rf_indexes){PAST_THE_END, 1};
  states[1].lists[RF_SHOWN] = (rf_indexes){TWICE, 2};
  states[2].consulted[0].suggested = 5;
  states[3].phase = RF_PHASE_IDLE;
  states[4].phase = RF_PHASE_COUNT;
  states[5].ask.kind = RF_ASK_CONSENT;
  states[6].counters[RF_NOISES] = RF_COUNTER_MAX + 1;
  states[7] = (rf_state){.phase = RF_PHASE_OPEN};
  states[8] = (rf_state){.phase = RF_PHASE_OPEN, .ask = {.kind = RF_ASK_CHOICE}};
  states[9] = states[8];
  states[9].ask.options = (rf_options){SAME, 2};
  for (size_t i = 0; i < RF_COUNT(states); i++)
    assert_int_equal(read_back(written(&states[i])), REPLYFIT_INVALID_STATE);
}

TEST(says_what_is_wrong) {
  const char *cases[][2] = {
      {"{}", "state: is no replyfit state"},
      {"{'made':'up'}", "state: is no replyfit state"},
      {"'{}'", "state: must be an object"},
      {"{'novel':[],'v':8}", "state: was written by a newer replyfit"},
      {"{'v':1}", "state: is damaged"},
      {"{'v':1,'check':'12'}", "state.check: must be 16 hex digits"},
      {"{'v':4,'options':[['a',null,null,null,[],[],1]]}", "state.options[0][6]: must be true or"},
      {"{'v':4,'options':[['a',null,null,null,[],[],true,[],1]]}",
       "options[0][8]: is one too many"},
      {"{'v':5,'flags':256}", "state.flags: must be"},
      {"{'v':3,'options':[['a',null,null,null,null,['n']]]}", "ends in a name with no value"},
      {"{'v':3,'options':[['a',null,null,null,null,['n',1]]]}", "state.options[0][5][1]: must be"},
      {"{'v':3,'options':[['a',null,null,null,null,['n',['1e999']]]]}", "spelling of one number"},
      {"{'v':3,'options':[['a',null,null,null,null,['n',[' 1']]]]}", "spelling of one number"},
      {"{'v':3,'options':[['a',null,null,null,null,['n',['1','2']]]]}", "spelling of one number"},
      {repeated("{'v':3,'options':[['a',null,null,null,null,[", "'#','',", 33, "'z','']]]}"),
       "at most 32"},
      {repeated("{'v':1,'counters':[", "0,", RF_COUNTER_COUNT, "0]}"), "is one too many"},
      {repeated("{'v':1,'lists':[", "[],", RF_LIST_COUNT, "[]]}"), "is one too many"},
      {repeated("{'v':1,'messages':[", "'000000000000000#',", 8, "'']}"), "is one too many"},
      {repeated("{'v':1,'consulted':[", "[],", 8, "[]]}"), "is one too many"},
  };
  for (size_t i = 0; i < RF_COUNT(cases); i++) {
    assert_int_equal(read_back(quoted(cases[i][0])), REPLYFIT_INVALID_STATE);
    assert_holds(error.data, cases[i][1]);
  }
}

/* The ask, with the fullest state that it can have and the longest reply, as Python spells them. */
static bool is_accepted_and_fits(const char *head, const char *item, size_t count,
                                 const char *tail) {
  static rf_index everything[RF_MAX_OPTIONS];
  for (size_t i = 0; i < RF_MAX_OPTIONS; i++) everything[i] = (rf_index)i;
  rf_arena_free(&test_arena);
  rf_buffer next = rf_buffer_make(&test_arena);
  rf_buffer_add(&next, quoted(repeated("{'reply':'", "\\u0001", RF_MAX_REPLY_BYTES, "','ask':")));
  rf_buffer_add(&next, quoted(repeated(head, item, count, tail)));
  rf_buffer_add_char(&next, '}');
  replyfit_status status = parse(rf_buffer_text(&next));
  if (status == REPLYFIT_LIMIT_EXCEEDED) return false;
  assert_int_equal(status, REPLYFIT_OK);
  rf_state state = {.phase = RF_PHASE_OPEN, .ask = request.ask};
  /* Only an approval has verdicts, and it has fewer of the other lists. */
  for (size_t i = 0; i < RF_APPROVED; i++)
    state.lists[i] = (rf_indexes){everything, request.ask.options.count};
  next.length--;
  rf_buffer_add_text(&next, ",\"state\":");
  rf_buffer_add(&next, written(&state));
  rf_buffer_add_char(&next, '}');
  assert_int_equal(parse(respelt(rf_buffer_text(&next), JSON_ENSURE_ASCII)), REPLYFIT_OK);
  return true;
}

TEST(the_largest_asks_fit_beside_their_state) {
  assert_true(is_accepted_and_fits("{'options':[", "{'label':'#','recommended':true},",
                                   RF_MAX_OPTIONS - 1, "'a']}"));
  assert_true(is_accepted_and_fits("{'prompt':'", "👍", RF_MAX_ASK_BYTES / 4, "'}"));
  assert_true(is_accepted_and_fits("{'options':[", "{'id':'#','label':'אאאאאאאאאאאאאאאאאאאאאאאא'},",
                                   RF_MAX_OPTIONS - 1, "'a']}"));
  /* Aliases that share nothing, which packing only makes longer. */
  char head[256]; /* outlives the arena */
  snprintf(head, sizeof head, "%s",
           repeated("{'options':[", "'#',", 32, "{'label':'a','aliases':["));
  size_t pairs = RF_MAX_ASK_BYTES / 4;
  while (!is_accepted_and_fits(head, "'\\u0001','\\u0002',", pairs, "'']}]}")) pairs -= pairs / 64;
  assert_in_range(pairs, RF_MAX_ASK_BYTES / 8, RF_MAX_ASK_BYTES / 4 - 1);
}

TEST(an_ask_that_could_not_fit_is_refused) {
  static const char *const FILLERS[][3] = {
      {"{'prompt':'", "\\u0001", "'}"},
      {"{'explain':[", "'',", "'']}"},
      {"{'options':[{'label':'a','aliases':[", "'\\n',", "'']}]}"},
  };
  for (size_t i = 0; i < RF_COUNT(FILLERS); i++) {
    size_t count = RF_MAX_ASK_BYTES - 1;
    while (!is_accepted_and_fits(FILLERS[i][0], FILLERS[i][1], count, FILLERS[i][2])) {
      assert_holds(error.data, "ask: has too many texts or escapes");
      count -= count / 8;
    }
    assert_in_range(count, RF_MAX_ASK_BYTES / 2, RF_MAX_ASK_BYTES - 2);
  }
}

TEST(attributes_fit_beside_their_state_or_are_refused) {
  char option[256]; /* outlives the arena */
  snprintf(option, sizeof option, "%s",
           repeated("{'label':'#','attributes':{", "'#':1,", 15, "'é':1}},"));
  size_t count = RF_MAX_OPTIONS - 1;
  while (!is_accepted_and_fits("{'options':[", option, count, "'a']}")) count -= count / 32;
  assert_in_range(count, RF_MAX_OPTIONS / 2, RF_MAX_OPTIONS - 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(only_attributes_and_narrowing_need_format_3),
      WITH_ARENA(only_letters_speech_and_a_recommendation_need_format_4),
      WITH_ARENA(attributes_fit_beside_their_state_or_are_refused),
      WITH_ARENA(only_a_list_of_more_than_32_is_packed),
      WITH_ARENA(packing_drops_what_a_list_repeats_and_adds_little_to_the_rest),
      WITH_ARENA(a_packed_list_is_checked_like_any_other),
      WITH_ARENA(survives_any_respelling),
      WITH_ARENA(any_changed_or_lost_byte_is_refused),
      WITH_ARENA(a_right_checksum_does_not_excuse_a_wrong_state),
      WITH_ARENA(says_what_is_wrong),
      WITH_ARENA(the_largest_asks_fit_beside_their_state),
      WITH_ARENA(an_ask_that_could_not_fit_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
