#include "wire_support.h"

#include <float.h>
#include <math.h>

#include "api/decision.h"

static replyfit_engine *engine;
static replyfit_request *request;
static replyfit_decision *decision;

static int begin(void **unused) {
  open_arena(unused);
  decision = NULL;
  return replyfit_engine_new(NULL, &engine) || !(request = replyfit_request_new(engine));
}

static int end(void **unused) {
  replyfit_decision_delete(decision);
  replyfit_request_delete(request);
  replyfit_engine_delete(engine);
  return close_arena(unused);
}

static void renew_request(void) {
  replyfit_request_delete(request);
  request = replyfit_request_new(engine);
}

static replyfit_status decide(void) {
  replyfit_decision_delete(decision);
  return replyfit_decide(engine, request, &decision);
}

static replyfit_status decide_json(const char *text) {
  rf_str json = quoted(text);
  replyfit_decision_delete(decision);
  replyfit_status status = replyfit_decide_json(engine, json.data, json.length, &decision);
  memset((char *)json.data, '?', json.length); /* the decision may keep nothing of it */
  return status;
}

static const char *get(replyfit_decision_text field) {
  return replyfit_decision_get(decision, field, NULL);
}

static const char *json(void) {
  return c_string(rf_str_of(replyfit_decision_json(decision, NULL)));
}

static void set(replyfit_request_text field, const char *text) {
  assert_int_equal(replyfit_request_set_text(request, field, text), REPLYFIT_OK);
}

static void assert_same_as_json(const char *text) {
  assert_int_equal(decide(), REPLYFIT_OK);
  const char *typed = json();
  assert_int_equal(decide_json(text), REPLYFIT_OK);
  assert_string_equal(typed, json());
}

TEST(a_typed_choice_is_decided_like_its_json) {
  replyfit_request_add_option(request, NULL, "Tea \"hot\"");
  set(REPLYFIT_OPTION_ALIAS, "chai");
  set(REPLYFIT_OPTION_ALIAS, "cuppa");
  replyfit_request_add_target(request, "t", "Menu");
  set(REPLYFIT_OPTION_DESCRIPTION, "of the target");
  replyfit_request_add_option(request, "r", "Rum");
  set(REPLYFIT_OPTION_DESCRIPTION, "dark");
  replyfit_request_set_flag(request, REPLYFIT_OPTION_RISKY, true);
  set(REPLYFIT_REQUEST_REPLY, "replaced");
  set(REPLYFIT_REQUEST_REPLY, "chai");
  set(REPLYFIT_REQUEST_ALTERNATIVE, "chai please");
  set(REPLYFIT_REQUEST_REPLY_TO, "q");
  set(REPLYFIT_REQUEST_MESSAGE_ID, "m");
  set(REPLYFIT_REQUEST_LANG, "sw");
  set(REPLYFIT_REQUEST_ID, "[1]");
  set(REPLYFIT_REQUEST_CONFIG, "{\"execute_confidence\": 0.7}");
  set(REPLYFIT_ASK_ID, "q");
  set(REPLYFIT_ASK_PROMPT, "Which?");
  replyfit_request_set_flag(request, REPLYFIT_REQUEST_TRACE, true);
  replyfit_request_set_flag(request, REPLYFIT_ASK_NUMBERED, false);
  replyfit_request_set_flag(request, REPLYFIT_ASK_FIXED_ORDER, true);
  replyfit_request_set_flag(request, REPLYFIT_ASK_REQUIRED, true);
  assert_same_as_json(
      "{'id':[1],'reply':'chai','alternatives':['chai please'],'reply_to':'q','message_id':'m',"
      "'lang':'sw','config':{'execute_confidence':0.7},'trace':true,'ask':{'id':'q',"
      "'prompt':'Which?','numbered':false,'fixed_order':true,'required':true,'options':["
      "{'label':'Tea \\'hot\\'','aliases':['chai','cuppa']},"
      "{'id':'r','label':'Rum','description':'dark','risky':true}]},"
      "'targets':[{'id':'t','label':'Menu','description':'of the target'}]}");
  assert_int_equal(replyfit_decision_intent(decision), REPLYFIT_INTENT_SELECT);
  assert_int_equal(replyfit_decision_action(decision), REPLYFIT_ACTION_EXECUTE);
  assert_true(replyfit_decision_confidence(decision) >= 0.7);
  assert_string_equal(get(REPLYFIT_DECISION_CHOICE), "Tea \"hot\"");
  assert_string_equal(get(REPLYFIT_DECISION_ASK_ID), "q");
  assert_string_equal(get(REPLYFIT_DECISION_SOURCE), "rule");
  assert_non_null(get(REPLYFIT_DECISION_WARNING));
  assert_null(get(REPLYFIT_DECISION_ERROR));
}

TEST(a_typed_consent_is_decided_like_its_json) {
  replyfit_request_set_flag(request, REPLYFIT_ASK_CONSENT, true);
  replyfit_request_set_flag(request, REPLYFIT_ASK_RISKY, true);
  set(REPLYFIT_ASK_EXPLAIN, "One.");
  set(REPLYFIT_ASK_EXPLAIN, "Two.");
  set(REPLYFIT_ASK_DURATION, "Short.");
  replyfit_request_set_bytes(request, REPLYFIT_ASK_EXAMPLES, "a\0b\xFF", 4);
  set(REPLYFIT_REQUEST_REPLY, "what is this?");
  assert_same_as_json("{'reply':'what is this?','ask':{'risky':true,'explain':['One.','Two.'],"
                      "'duration':'Short.','examples':'a\\u0000b\\ufffd'}}");
  assert_holds(get(REPLYFIT_DECISION_SAY), "One.");
}

TEST(typed_attributes_and_now_are_decided_like_their_json) {
  replyfit_request_add_option(request, NULL, "United");
  replyfit_request_add_text_attribute(request, "departs", "2027-01-05T14:30");
  replyfit_request_add_number_attribute(request, "price", 119.99);
  set(REPLYFIT_OPTION_ALIAS, "UA");
  replyfit_request_add_flag_attribute(request, "\"refundable\"", true);
  replyfit_request_add_text_attribute(request, "seat", NULL);
  replyfit_request_add_target(request, NULL, "Trips");
  replyfit_request_add_number_attribute(request, "count", 2);
  replyfit_request_add_option(request, NULL, "Train");
  replyfit_request_add_option(request, NULL, "Delta");
  replyfit_request_add_flag_attribute(request, "wifi", false);
  set(REPLYFIT_REQUEST_NOW, "2027-01-04T09:00:00-05:00");
  set(REPLYFIT_REQUEST_REPLY, "tomorrow");
  replyfit_request_set_flag(request, REPLYFIT_REQUEST_TRACE, true);
  assert_same_as_json(
      "{'reply':'tomorrow','now':'2027-01-04T09:00:00-05:00','trace':true,'ask':{'options':["
      "{'label':'United','aliases':['UA'],'attributes':{'departs':'2027-01-05T14:30',"
      "'price':119.99,'\\'refundable\\'':true}},'Train',"
      "{'label':'Delta','attributes':{'wifi':false}}]},"
      "'targets':[{'label':'Trips','attributes':{'count':2}}]}");
  assert_holds(get(REPLYFIT_DECISION_STATE), "119.99");
}

TEST(typed_letters_speech_and_a_recommendation_are_decided_like_their_json) {
  replyfit_request_add_option(request, NULL, "Weekly");
  replyfit_request_add_option(request, NULL, "Monthly");
  replyfit_request_set_flag(request, REPLYFIT_OPTION_RECOMMENDED, true);
  replyfit_request_add_option(request, NULL, "Yearly");
  replyfit_request_set_flag(request, REPLYFIT_ASK_LETTERED, true);
  set(REPLYFIT_REQUEST_REPLY, "c");
  assert_same_as_json("{'reply':'c','ask':{'lettered':true,'options':['Weekly',"
                      "{'label':'Monthly','recommended':true},'Yearly']}}");
  assert_string_equal(get(REPLYFIT_DECISION_CHOICE), "Yearly");
  replyfit_request_set_flag(request, REPLYFIT_ASK_LETTERED, false);
  replyfit_request_set_flag(request, REPLYFIT_ASK_SPOKEN, true);
  set(REPLYFIT_REQUEST_REPLY, "you pick");
  assert_same_as_json("{'reply':'you pick','ask':{'spoken':true,'options':['Weekly',"
                      "{'label':'Monthly','recommended':true},'Yearly']}}");
  assert_string_equal(get(REPLYFIT_DECISION_SUGGESTED), "Monthly");
}

TEST(a_typed_approval_is_decided_like_its_json) {
  replyfit_request_set_flag(request, REPLYFIT_ASK_APPROVAL, true);
  replyfit_request_set_flag(request, REPLYFIT_ASK_REMEMBER, true);
  set(REPLYFIT_ASK_ID, "r7");
  set(REPLYFIT_ASK_EXPIRES, "2027-01-06T12:00:00Z");
  set(REPLYFIT_REQUEST_NOW, "2027-01-06T11:00:00Z");
  replyfit_request_add_option(request, NULL, "Run tests");
  set(REPLYFIT_REQUEST_REPLY, "never");
  assert_same_as_json("{'reply':'never','now':'2027-01-06T11:00:00Z','ask':{'kind':'approval',"
                      "'id':'r7','remember':true,'expires':'2027-01-06T12:00:00Z',"
                      "'options':['Run tests']}}");
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_REJECTED, 0), "Run tests");
  assert_string_equal(get(REPLYFIT_DECISION_SCOPE), "always");
}

TEST(a_confirm_of_some_calls_lists_them_and_what_numbers_count_in) {
  replyfit_request_set_flag(request, REPLYFIT_ASK_APPROVAL, true);
  set(REPLYFIT_ASK_ID, "r7");
  replyfit_request_add_option(request, NULL, "Lint");
  replyfit_request_add_option(request, NULL, "Build");
  replyfit_request_add_option(request, NULL, "Deploy");
  set(REPLYFIT_REQUEST_REPLY, "1 and 3");
  assert_same_as_json("{'reply':'1 and 3','ask':{'kind':'approval','id':'r7',"
                      "'options':['Lint','Build','Deploy']}}");
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_SUGGESTIONS, 1), "Deploy");
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_POSITIONS, 1), "Build");
}

TEST(a_typed_message_is_decided_like_its_json) {
  set(REPLYFIT_ASK_SAID, "Tea or Coffee?");
  assert_same_as_json("{'ask':{'said':'Tea or Coffee?'}}");
  assert_string_equal(get(REPLYFIT_DECISION_ASK_KIND), "choice");
  assert_string_equal(get(REPLYFIT_DECISION_ASK_PROMPT), "Tea or Coffee?");
  assert_non_null(strstr(get(REPLYFIT_DECISION_ASK), "\"label\":\"Tea\""));
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_ASK_IDS, 1), "2");
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_ASK_LABELS, 1), "Coffee");
}

TEST(what_is_asked_beside_the_question_has_an_intent) {
  static const struct {
    const char *reply, *name;
    replyfit_intent intent;
  } CASES[] = {{"show me more", "more", REPLYFIT_INTENT_MORE},
               {"talk to a human", "handoff", REPLYFIT_INTENT_HANDOFF},
               {"either works", "indifferent", REPLYFIT_INTENT_INDIFFERENT}};
  replyfit_request_add_option(request, NULL, "Tea");
  replyfit_request_add_option(request, NULL, "Coffee");
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    set(REPLYFIT_REQUEST_REPLY, CASES[i].reply);
    assert_int_equal(decide(), REPLYFIT_OK);
    assert_int_equal(replyfit_decision_intent(decision), CASES[i].intent);
    assert_string_equal(replyfit_intent_name(CASES[i].intent), CASES[i].name);
    assert_string_equal(get(REPLYFIT_DECISION_REASON), CASES[i].name);
  }
}

TEST(state_carries_a_typed_conversation) {
  replyfit_request_add_option(request, "t", "Tea");
  replyfit_request_add_option(request, "c", "Coffee");
  replyfit_request_set_flag(request, REPLYFIT_ASK_MULTI, true);
  set(REPLYFIT_REQUEST_REPLY, "hmm");
  assert_int_equal(decide(), REPLYFIT_OK);
  assert_int_equal(replyfit_decision_reasks(decision), 1);
  assert_int_equal(replyfit_decision_count(decision, REPLYFIT_DECISION_OPTIONS), 2);
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_OPTIONS, 1), "c");
  assert_null(replyfit_decision_item(decision, REPLYFIT_DECISION_OPTIONS, 2));
  renew_request();
  set(REPLYFIT_REQUEST_STATE, get(REPLYFIT_DECISION_STATE));
  set(REPLYFIT_REQUEST_REPLY, "coffee and tea");
  assert_int_equal(decide(), REPLYFIT_OK);
  assert_null(get(REPLYFIT_DECISION_CHOICE));
  assert_string_equal(replyfit_decision_item(decision, REPLYFIT_DECISION_CHOICES, 0), "t");
  set(REPLYFIT_REQUEST_REPLY, NULL);
  set(REPLYFIT_REQUEST_PICKED, "nothing shown");
  assert_int_equal(decide(), REPLYFIT_INVALID_REQUEST);
  assert_holds(get(REPLYFIT_DECISION_ERROR), "picked");
}

static void assert_kept(replyfit_status returned, replyfit_status expected, const char *message) {
  assert_int_equal(returned, expected);
  set(REPLYFIT_REQUEST_REPLY, "yes");
  assert_int_equal(decide(), expected);
  assert_holds(get(REPLYFIT_DECISION_ERROR), message);
  renew_request();
}

TEST(a_setters_failure_is_reported_again_by_decide) {
  const char *huge = repeated("", "a", REPLYFIT_MAX_REQUEST_BYTES + 1, "");
  assert_kept(replyfit_request_set_text(request, REPLYFIT_OPTION_ALIAS, "a"),
              REPLYFIT_INVALID_REQUEST, "aliases: add an option first");
  assert_kept(replyfit_request_set_flag(request, REPLYFIT_OPTION_RECOMMENDED, true),
              REPLYFIT_INVALID_REQUEST, "recommended: add an option first");
  assert_kept(replyfit_request_set_text(request, (replyfit_request_text)99, "a"),
              REPLYFIT_INVALID_REQUEST, "unknown field");
  assert_kept(replyfit_request_set_flag(request, (replyfit_request_flag)99, true),
              REPLYFIT_INVALID_REQUEST, "unknown field");
  assert_kept(replyfit_request_set_text(request, REPLYFIT_REQUEST_ID, "1,\"close\":true"),
              REPLYFIT_INVALID_JSON, "id: not valid JSON: more text");
  assert_kept(replyfit_request_set_text(request, REPLYFIT_REQUEST_STATE, "{\"v\":"),
              REPLYFIT_INVALID_STATE, "state: not valid JSON");
  assert_kept(replyfit_request_set_text(request, REPLYFIT_ASK_PROMPT, huge),
              REPLYFIT_LIMIT_EXCEEDED, "prompt");
  assert_kept(replyfit_request_add_target(request, NULL, huge), REPLYFIT_LIMIT_EXCEEDED, "targets");
}

static void assert_bad_attribute(const char *name, double number, size_t count,
                                 replyfit_status status, const char *message) {
  replyfit_request_add_option(request, NULL, "Tea");
  for (size_t i = 0; i < count; i++)
    replyfit_request_add_number_attribute(request, name ? repeated("", name, i + 1, "") : NULL,
                                          number);
  set(REPLYFIT_REQUEST_REPLY, "tea");
  assert_int_equal(decide(), status);
  assert_holds(get(REPLYFIT_DECISION_ERROR), message);
  renew_request();
}

TEST(a_bad_typed_attribute_is_named) {
  assert_kept(replyfit_request_add_flag_attribute(request, "a", true), REPLYFIT_INVALID_REQUEST,
              "attributes: add an option first");
  replyfit_request_add_option(request, NULL, "Tea");
  assert_kept(replyfit_request_add_text_attribute(
                  request, "a", repeated("", "a", REPLYFIT_MAX_REQUEST_BYTES, "")),
              REPLYFIT_LIMIT_EXCEEDED, "attributes: makes the request larger");
  assert_bad_attribute("a", NAN, 1, REPLYFIT_INVALID_REQUEST,
                       "ask.options[0].attributes.a: must be a finite");
  assert_bad_attribute("a", -INFINITY, 1, REPLYFIT_INVALID_REQUEST, "must be a finite");
  assert_bad_attribute(NULL, 1, 1, REPLYFIT_INVALID_REQUEST, "a name must not be empty");
  assert_bad_attribute("a", DBL_MAX, 33, REPLYFIT_LIMIT_EXCEEDED, "at most 32");
}

TEST(an_error_reads_as_a_decision_to_do_nothing) {
  size_t length = 1;
  assert_int_equal(decide_json("{'reply':7,'id':'r'}"), REPLYFIT_INVALID_REQUEST);
  assert_int_equal(rf_decision_apply_answer(decision, RF_STR("a"), (rf_str){0}), REPLYFIT_OK);
  assert_int_equal(rf_decision_apply_verdict(decision, RF_STR("a"), (rf_str){0}), REPLYFIT_OK);
  assert_text(quoted("{'id':'r','error':{'code':'invalid_request',"
                     "'message':'reply: must be a string'}}"),
              json());
  assert_int_equal(replyfit_decision_status(decision), REPLYFIT_INVALID_REQUEST);
  assert_int_equal(replyfit_decision_action(decision), REPLYFIT_ACTION_IGNORE);
  assert_null(replyfit_decision_get(decision, REPLYFIT_DECISION_STATE, &length));
  assert_int_equal(length, 0);
  assert_null(get((replyfit_decision_text)99));
  assert_null(replyfit_decision_item(decision, (replyfit_decision_list)99, 0));
  assert_false(replyfit_decision_flag(decision, (replyfit_telemetry_flag)99));
  assert_null(replyfit_intent_name((replyfit_intent)99));
  assert_string_equal(replyfit_version(), REPLYFIT_VERSION);
}

TEST(a_verdict_applied_later_equals_one_sent_with_the_request) {
  const char *verdicts[] = {"{\"intent\":\"select\",\"choiceId\":\"Bookmarks\",\"confidence\":0.9}",
                            "Sure!"};
  replyfit_request_add_option(request, NULL, "Calendar");
  replyfit_request_add_option(request, NULL, "Bookmarks");
  set(REPLYFIT_REQUEST_REPLY, "my saved web pages");
  set(REPLYFIT_REQUEST_CONFIG, "{\"classifier\":true}");
  for (size_t i = 0; i < RF_COUNT(verdicts); i++) {
    set(REPLYFIT_REQUEST_VERDICT, verdicts[i]);
    assert_int_equal(decide(), REPLYFIT_OK);
    const char *at_once = json();
    assert_holds(get(i ? REPLYFIT_DECISION_MODEL_ERROR : REPLYFIT_DECISION_SUGGESTED),
                 i ? "not valid JSON" : "Bookmarks");
    assert_true(i || replyfit_decision_flag(decision, REPLYFIT_CLARIFICATION_FIT_FALLBACK_USED));
    set(REPLYFIT_REQUEST_VERDICT, NULL);
    assert_int_equal(decide(), REPLYFIT_OK);
    assert_holds(get(REPLYFIT_DECISION_CONSULT_SCHEMA), "choiceId");
    assert_int_equal(rf_decision_apply_verdict(decision, rf_str_of(verdicts[i]), (rf_str){0}), 0);
    assert_string_equal(json(), at_once);
  }
}

TEST(an_answer_or_its_error_joins_the_decision) {
  assert_int_equal(decide_json("{'picked':'a','answer':true,'ask':{'options':['a']}}"), 0);
  assert_int_equal(rf_decision_apply_answer(decision, RF_STR("hi\xFF"), (rf_str){0}), REPLYFIT_OK);
  assert_holds(json(), "\"answer\":\"hi\uFFFD\"");
  assert_int_equal(rf_decision_apply_answer(decision, (rf_str){0}, RF_STR("timeout")), REPLYFIT_OK);
  assert_string_equal(get(REPLYFIT_DECISION_ANSWER_ERROR), "timeout");
  assert_null(get(REPLYFIT_DECISION_ANSWER));
}

#define WITH_ENGINE(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ENGINE(a_typed_choice_is_decided_like_its_json),
      WITH_ENGINE(a_typed_consent_is_decided_like_its_json),
      WITH_ENGINE(typed_attributes_and_now_are_decided_like_their_json),
      WITH_ENGINE(typed_letters_speech_and_a_recommendation_are_decided_like_their_json),
      WITH_ENGINE(a_typed_approval_is_decided_like_its_json),
      WITH_ENGINE(a_confirm_of_some_calls_lists_them_and_what_numbers_count_in),
      WITH_ENGINE(a_typed_message_is_decided_like_its_json),
      WITH_ENGINE(what_is_asked_beside_the_question_has_an_intent),
      WITH_ENGINE(a_bad_typed_attribute_is_named),
      WITH_ENGINE(state_carries_a_typed_conversation),
      WITH_ENGINE(a_setters_failure_is_reported_again_by_decide),
      WITH_ENGINE(an_error_reads_as_a_decision_to_do_nothing),
      WITH_ENGINE(a_verdict_applied_later_equals_one_sent_with_the_request),
      WITH_ENGINE(an_answer_or_its_error_joins_the_decision),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
