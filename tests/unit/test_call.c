/* Building a model's request and reading its answer. Nothing here is sent anywhere. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/str.h"
#include "replyfit.h"

#define KEY "sk-test-0123456789abcdef"
#define CONSULT "{\"system\":\"s\",\"user\":\"u\",\"schema\":{\"type\":\"object\"}}"
#define UNSURE                                                                                     \
  "{\"ask\":{\"options\":[\"Calendar\",\"Bookmarks\"]},\"reply\":\"my saved web pages\","          \
  "\"answer\":true,\"config\":{\"auto_execute\":true}}"
#define SAYING(text)                                                                               \
  "{\"choices\":[{\"message\":{\"content\":\"" text "\"},\"finish_reason\":\"stop\"}]}"
#define VERDICT                                                                                    \
  SAYING("{\\\"intent\\\":\\\"select\\\",\\\"choiceId\\\":\\\"Bookmarks\\\",\\\"confidence\\\":"   \
         "1}")

static replyfit_engine *engine;
static replyfit_decision *decision;
static replyfit_call *call;
static int allocations_left = -1;

static void *allocate(void *context, size_t size) {
  (void)context;
  return allocations_left-- == 0 ? NULL : malloc(size);
}

static void release(void *context, void *memory) {
  (void)context;
  free(memory);
}

static int finish(void **state) {
  (void)state;
  replyfit_call_delete(call);
  replyfit_decision_delete(decision);
  replyfit_engine_delete(engine);
  call = NULL, decision = NULL, engine = NULL;
  return 0;
}

static void use(const char *model, const char *key) {
  finish(NULL);
  replyfit_setup *setup = replyfit_setup_new_with_allocator(allocate, release, NULL);
  replyfit_setup_set_variable(setup, "CLARIFICATION_CLASSIFIER_MODEL", model);
  replyfit_setup_set_variable(setup, "ANSWER_MODEL", model);
  replyfit_setup_set_variable(setup, "GEMINI_API_KEY", key);
  replyfit_setup_set_variable(setup, "OPENAI_API_KEY", key);
  assert_int_equal(replyfit_engine_new(setup, &engine), REPLYFIT_OK);
  replyfit_setup_delete(setup);
}

static replyfit_status consult(const char *json) {
  return replyfit_call_new_for_consult(engine, json, strlen(json), &call);
}

static void start(const char *model, const char *key) {
  use(model, key);
  assert_int_equal(consult(CONSULT), REPLYFIT_OK);
}

static replyfit_status receive(int http_status, const char *body) {
  return replyfit_call_read(call, http_status, body, strlen(body));
}

static void each_provider_has_its_url_and_header(void **state) {
  (void)state;
  start("gpt-x", KEY);
  assert_string_equal(replyfit_call_url(call), "https://api.openai.com/v1/chat/completions");
  assert_string_equal(replyfit_call_header(call, 1), "Authorization: Bearer " KEY);
  assert_null(replyfit_call_header(call, 2));
  assert_int_equal(replyfit_call_timeout_ms(call), 2000);
  start("gemini:models/a/../b?c#%", KEY);
  assert_string_equal(replyfit_call_url(call), "https://generativelanguage.googleapis.com/v1beta/"
                                               "models/a%2F..%2Fb%3Fc%23%25:generateContent");
  assert_string_equal(replyfit_call_header(call, 1), "x-goog-api-key: " KEY);
  assert_null(replyfit_call_error(call));
}

static void a_hosted_model_needs_its_key(void **state) {
  (void)state;
  start("gpt-x", NULL);
  assert_string_equal(replyfit_call_error(call), "no_key: set OPENAI_API_KEY");
  assert_int_equal(replyfit_call_rest_ms(call, 9, 0), 0);
}

static void a_consult_must_be_whole(void **state) {
  (void)state;
  start(NULL, NULL);
  assert_null(call);
  use("gpt-x", KEY);
  assert_int_equal(consult("{\"system\":"), REPLYFIT_INVALID_JSON);
  assert_int_equal(consult("{\"system\":\"s\",\"user\":\"u\"}"), REPLYFIT_INVALID_REQUEST);
  assert_null(call);
}

static void no_part_of_the_key_comes_back(void **state) {
  (void)state;
  start("gpt-x", KEY);
  receive(401, "{\"error\":{\"code\":\"invalid_api_key\",\"message\":"
               "\"Bad key:\\n'" KEY "' or sk-****ef or ...89abcdef.\"}}");
  assert_string_equal(replyfit_call_error(call), "http_401: the key was refused (invalid_api_key)");
  assert_string_equal(replyfit_call_error_detail(call), "Bad key: [key] or [key] or [key]");
  replyfit_call_fail(call, "bad header " KEY);
  assert_string_equal(replyfit_call_error(call), "bad header [key]");
}

static void retry_hints_are_honoured(void **state) {
  (void)state;
  const int64_t now = 1709251140; /* Thu, 29 Feb 2024 23:59:00 GMT */
  static const struct {
    const char *name, *value;
    uint32_t rest_ms;
  } CASES[] = {
      {"Retry-After", " 20\r\n", 20000},
      {"retry-after", "1.25", 1250},
      {"Retry-After-Ms", "340.5", 340},
      {"Retry-After", "Thu, 29 Feb 2024 23:59:07 GMT", 7000},
      {"Retry-After", "Fri, 01 Mar 2024 00:00:30 GMT", 90000},
      {"Retry-After", "Sun, 06 Nov 1994 08:49:37 GMT", 0},
      {"Retry-After", "0", 0},
      {"Retry-After", "99999999999999999999", 3600000},
      {"Retry-After", "-3", 5000},
      {"Retry-After", "soon", 5000},
      {"Age", "20", 5000},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    start("gpt-x", KEY);
    replyfit_call_read_header(call, CASES[i].name, CASES[i].value);
    receive(429, "");
    assert_int_equal(replyfit_call_rest_ms(call, 1, now), CASES[i].rest_ms);
  }
  start("gemini-x", KEY);
  receive(429, "{\"error\":{\"details\":[{\"@type\":\"a\"},{\"@type\":\"type.googleapis.com/"
               "google.rpc.RetryInfo\",\"retryDelay\":\"7.5s\"}]}}");
  assert_int_equal(replyfit_call_rest_ms(call, 1, now), 7500);
}

static void the_rest_grows_with_repeated_failures(void **state) {
  (void)state;
  static const uint32_t RESTS[] = {0, 0, 5000, 10000, 20000, 40000, 60000, 60000};
  start("gpt-x", KEY);
  replyfit_call_fail(call, "timeout");
  for (unsigned i = 0; i < RF_COUNT(RESTS); i++)
    assert_int_equal(replyfit_call_rest_ms(call, i + 1, 0), RESTS[i]);
  receive(200, SAYING(""));
  assert_non_null(replyfit_call_error(call));
  assert_int_equal(replyfit_call_rest_ms(call, 9, 0), 0);
}

static void an_error_about_one_request_causes_no_rest(void **state) {
  (void)state;
  start("gemini-x", KEY);
  receive(400, "{\"error\":{\"status\":\"INVALID_ARGUMENT\"}}");
  assert_int_equal(replyfit_call_rest_ms(call, 9, 0), 0);
  receive(400, "{\"error\":{\"details\":[{\"reason\":\"API_KEY_INVALID\"}]}}");
  assert_int_equal(replyfit_call_rest_ms(call, 3, 0), 5000);
}

/* Whether a call that is made at `now` goes out. If so, it ends with that status. */
static bool goes_out(replyfit_caller *caller, int64_t now, int http_status) {
  replyfit_call_delete(call);
  consult(CONSULT);
  bool is_admitted = replyfit_caller_admit(caller, call, now);
  if (is_admitted) receive(http_status, VERDICT);
  replyfit_caller_record(caller, call, now, 0);
  return is_admitted;
}

static void a_caller_rests_a_model_and_then_sends_one_call_alone(void **state) {
  (void)state;
  use("gpt-x", KEY);
  replyfit_caller *caller = replyfit_caller_new(engine);
  const int64_t start = -100000; /* a clock may begin anywhere */
  static const int STATUSES[] = {400, 400, 400, 500, 500, 200, 500, 500, 500};
  for (size_t i = 0; i < RF_COUNT(STATUSES); i++) assert_true(goes_out(caller, start, STATUSES[i]));
  assert_false(goes_out(caller, start + 4999, 200));
  assert_string_equal(replyfit_call_error(call), "resting: after http_500");
  assert_true(goes_out(caller, start + 5000, 500));
  assert_false(goes_out(caller, start + 14999, 200));

  replyfit_call *probe;
  replyfit_call_new_for_consult(engine, CONSULT, strlen(CONSULT), &probe);
  assert_true(replyfit_caller_admit(caller, probe, start + 15000));
  assert_false(goes_out(caller, start + 15001, 200));
  replyfit_call_read(probe, 200, VERDICT, strlen(VERDICT));
  replyfit_caller_record(caller, probe, start + 15002, 0);
  assert_true(goes_out(caller, start + 15003, 500));
  assert_true(goes_out(caller, start + 15003, 500));
  replyfit_call_delete(probe);
  replyfit_caller_delete(caller);
}

static void a_verdict_is_asked_for_with_the_least_thinking(void **state) {
  (void)state;
  static const char *const CASES[][2] = {
      {"gpt-6-luna", "\"reasoning_effort\":\"none\""},
      {"gpt-5.2", "\"reasoning_effort\":\"none\""},
      {"gpt-5-mini", "\"reasoning_effort\":\"minimal\""},
      {"openai:o4-mini", "\"reasoning_effort\":\"low\""},
      {"gemini-3.5-flash", "{\"thinkingLevel\":\"MINIMAL\"}"},
      {"gemini-3.8-flash", "{\"thinkingLevel\":\"LOW\"}"},
      {"gemini-flash", "{\"thinkingLevel\":\"LOW\"}"},
      {"gemini:models/gemini-2.5-flash", "{\"thinkingBudget\":0}"},
      {"openai-4o-mini", NULL},
      {"gpt-5-chat-latest", NULL},
      {"openai:qwen2.5", NULL},
      {"gemini-2.0-flash", NULL},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    start(CASES[i][0], KEY);
    const char *body = replyfit_call_body(call, NULL);
    if (CASES[i][1] ? !strstr(body, CASES[i][1])
                    : strstr(body, "reasoning") || strstr(body, "think"))
      fail_msg("%s: %s", CASES[i][0], body);
  }
}

/* Plays a host's part until the decision wants nothing more. */
static replyfit_status complete(void) {
  replyfit_status status = replyfit_decide_json(engine, UNSURE, strlen(UNSURE), &decision);
  while (status == REPLYFIT_OK) {
    status = replyfit_call_new(engine, decision, &call);
    if (!call) break;
    static char body[100000]; /* long enough for reading it to take more memory */
    bool is_verdict = replyfit_call_job(call) == REPLYFIT_JOB_CLASSIFY;
    snprintf(body, sizeof body, "%90000s", is_verdict ? VERDICT : SAYING("Here."));
    status = receive(200, body);
    if (status == REPLYFIT_OK) status = replyfit_call_apply(call, decision);
    replyfit_call_delete(call);
    call = NULL;
  }
  return status;
}

static void any_allocation_of_a_turn_may_fail(void **state) {
  (void)state;
  for (int failing = 0; allocations_left < 0; failing++) {
    use("gpt-x", KEY);
    allocations_left = failing;
    replyfit_status status = complete();
    assert_int_equal(status, allocations_left < 0 ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK);
  }
  allocations_left = -1;
  assert_string_equal(replyfit_decision_get(decision, REPLYFIT_DECISION_CHOICE, NULL), "Bookmarks");
  assert_string_equal(replyfit_decision_get(decision, REPLYFIT_DECISION_ANSWER, NULL), "Here.");
}

static void a_decision_takes_one_verdict(void **state) {
  (void)state;
  use("gpt-x", KEY);
  replyfit_decide_json(engine, UNSURE, strlen(UNSURE), &decision);
  replyfit_call_new(engine, decision, &call);
  replyfit_call_apply(call, decision);
  receive(200, VERDICT);
  replyfit_call_apply(call, decision);
  assert_int_equal(replyfit_decision_action(decision), REPLYFIT_ACTION_CLARIFY);
  assert_string_equal(replyfit_decision_get(decision, REPLYFIT_DECISION_MODEL_ERROR, NULL),
                      "not_sent");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_provider_has_its_url_and_header),
      cmocka_unit_test(a_hosted_model_needs_its_key),
      cmocka_unit_test(a_consult_must_be_whole),
      cmocka_unit_test(no_part_of_the_key_comes_back),
      cmocka_unit_test(retry_hints_are_honoured),
      cmocka_unit_test(the_rest_grows_with_repeated_failures),
      cmocka_unit_test(an_error_about_one_request_causes_no_rest),
      cmocka_unit_test(a_caller_rests_a_model_and_then_sends_one_call_alone),
      cmocka_unit_test(a_verdict_is_asked_for_with_the_least_thinking),
      cmocka_unit_test(any_allocation_of_a_turn_may_fail),
      cmocka_unit_test(a_decision_takes_one_verdict),
  };
  return cmocka_run_group_tests(tests, NULL, finish);
}
