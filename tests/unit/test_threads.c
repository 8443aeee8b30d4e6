/* One engine, shared by threads. ThreadSanitizer is what sees a race that changes no decision. */
#include <pthread.h>

#include "../support/scenario_files.h"
#include "wire_support.h"

enum { THREADS = 4 };

static replyfit_engine *engine;
static glob_t files;

typedef struct transcript {
  rf_arena arena;
  rf_buffer text;
  size_t turns, calls;
} transcript;

/* The call is built and answered by hand; nothing is sent. */
static void call_model(transcript *log, replyfit_decision *decision) {
  static const char ANSWER[] =
      "{\"choices\":[{\"finish_reason\":\"stop\",\"message\":{\"content\":"
      "\"{\\\"intent\\\":\\\"select\\\",\\\"choiceId\\\":\\\"o1\\\",\\\"confidence\\\":0.9}\"}}]}";
  replyfit_call *call;
  if (replyfit_call_new(engine, decision, &call) != REPLYFIT_OK || !call) return;
  rf_buffer_add_text(&log->text, replyfit_call_body(call, NULL));
  replyfit_call_read(call, 200, ANSWER, strlen(ANSWER));
  log->calls += replyfit_call_apply(call, decision) == REPLYFIT_OK;
  replyfit_call_delete(call);
}

static replyfit_decision *record(void *context, rf_str request) {
  transcript *log = context;
  replyfit_decision *decision;
  replyfit_decide_json(engine, request.data, request.length, &decision);
  call_model(log, decision);
  rf_buffer_add_text(&log->text, replyfit_decision_json(decision, NULL));
  log->turns++;
  return decision;
}

static void *converse(void *context) {
  transcript *log = context;
  *log = (transcript){.arena = rf_arena_make(&rf_system_allocator)};
  log->text = rf_buffer_make(&log->arena);
  play(RF_STR("ask {}\n> aye matey\n"), record, log);
  for (size_t i = 0; i < files.gl_pathc; i++) play_file(files.gl_pathv[i], record, log);
  return NULL;
}

static void start_engine(void) {
  static const char PACK[] = "[pack]\ntag = en\n[yes]\naye matey\n";
  replyfit_setup *setup = replyfit_setup_new();
  replyfit_setup_set_variable(setup, "CLARIFICATION_CLASSIFIER_MODEL", "openai:small");
  replyfit_setup_set_variable(setup, "OPENAI_BASE_URL", "http://127.0.0.1:1/v1");
  assert_int_equal(replyfit_setup_add_pack(setup, "p", PACK, strlen(PACK)), REPLYFIT_OK);
  assert_int_equal(replyfit_engine_new(setup, &engine), REPLYFIT_OK);
  replyfit_setup_delete(setup);
}

/* The threads go first, so that anything made on first use is made among them. */
TEST(threads_decide_as_one_alone_does) {
  pthread_t threads[THREADS];
  transcript logs[THREADS], alone;
  json_object_seed(1);
  files = scenario_files();
  start_engine();
  for (size_t i = 0; i < THREADS; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, converse, &logs[i]), 0);
  for (size_t i = 0; i < THREADS; i++) assert_int_equal(pthread_join(threads[i], NULL), 0);
  converse(&alone);
  assert_true(alone.turns > 300 && alone.calls > 10);
  for (size_t i = 0; i < THREADS; i++) {
    assert_true(rf_str_equal(rf_buffer_text(&logs[i].text), rf_buffer_text(&alone.text)));
    rf_arena_free(&logs[i].arena);
  }
  rf_arena_free(&alone.arena);
  replyfit_engine_delete(engine);
  globfree(&files);
}

int main(void) {
  const struct CMUnitTest tests[] = {WITH_ARENA(threads_decide_as_one_alone_does)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
