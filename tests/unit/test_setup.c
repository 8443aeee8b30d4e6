/* Where settings come from, which wins, and how a bad one is reported. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#include <jansson.h>

#include "api/handles.h"

static replyfit_setup *setup;
static replyfit_engine *engine;
static json_t *description;

static int finish(void **state) {
  (void)state;
  json_decref(description);
  replyfit_engine_delete(engine);
  replyfit_setup_delete(setup);
  description = NULL, engine = NULL, setup = NULL;
  return 0;
}

static void start(void *state) {
  finish(state);
  setup = replyfit_setup_new();
}

static void variable(const char *name, const char *value) {
  assert_int_equal(replyfit_setup_set_variable(setup, name, value), REPLYFIT_OK);
}

static void set(const char *key, const char *value) {
  assert_int_equal(replyfit_setup_set(setup, key, value), REPLYFIT_OK);
}

static replyfit_status try_file(const char *text) {
  return replyfit_setup_read_config(setup, "team.json", text, strlen(text));
}

static void file(const char *text) { assert_int_equal(try_file(text), REPLYFIT_OK); }

/* Deletes the setup, as the engine may keep nothing of it. */
static const rf_config *make(void) {
  assert_int_equal(replyfit_engine_new(setup, &engine), REPLYFIT_OK);
  replyfit_setup_delete(setup);
  setup = NULL;
  description = json_loads(replyfit_engine_describe(engine), JSON_REJECT_DUPLICATES, NULL);
  assert_non_null(description);
  return &engine->config;
}

static json_t *described(const char *section, const char *item, const char *field) {
  return json_object_get(json_object_get(json_object_get(description, section), item), field);
}

static const char *origin(const char *key) {
  return json_string_value(described("settings", key, "origin"));
}

static const char *classifier(const char *field) {
  return json_string_value(described("models", "classifier", field));
}

static void assert_refused(replyfit_status status, const char *beginning) {
  assert_int_equal(status, REPLYFIT_INVALID_CONFIG);
  const char *error = replyfit_setup_error(setup);
  if (strncmp(error, beginning, strlen(beginning)) != 0) fail_msg("%s, not %s", error, beginning);
}

static void no_setup_gives_the_defaults(void **state) {
  start(state);
  replyfit_setup_delete(setup);
  setup = NULL;
  assert_false(make()->auto_execute_forbidden);
  assert_true(json_is_null(json_object_get(json_object_get(description, "models"), "embedding")));
  assert_true(json_number_value(described("settings", "execute_confidence", "value")) == 0.75);
  assert_string_equal(origin("templates"), "default");
  assert_int_equal(json_integer_value(json_object_get(description, "timeout_ms")), 2000);
  json_t *first = json_array_get(json_object_get(description, "languages"), 0);
  assert_string_equal(json_string_value(json_object_get(first, "name")), "English");
}

static void direct_beats_variable_beats_file_in_any_order(void **state) {
  start(state);
  set("max_attempts", "7");
  variable("REPLYFIT_MAX_ATTEMPTS", "6");
  variable("REPLYFIT_REPAIR_TURNS", " 6\r");
  variable("REPLYFIT_RESUME_TURNS", " ");
  file("{\"max_attempts\": 5, \"repair_turns\": 5, \"resume_turns\": 5}");
  const rf_config *config = make();
  assert_int_equal(config->max_attempts, 7);
  assert_int_equal(config->repair_turns, 6);
  assert_int_equal(config->resume_turns, 5);
  assert_string_equal(origin("max_attempts"), "set directly");
  assert_string_equal(origin("repair_turns"), "REPLYFIT_REPAIR_TURNS");
  assert_string_equal(origin("resume_turns"), "team.json");
}

static void values_are_spelt_as_in_a_shell(void **state) {
  start(state);
  variable("REPLYFIT_EXECUTE_CONFIDENCE", ".5");
  variable("REPLYFIT_CONFIRM_CONFIDENCE", "0.25");
  variable("REPLYFIT_CLASSIFIER", "TRUE");
  variable("REPLYFIT_AUTO_EXECUTE_REASONS", "typo_ambiguous, no_deterministic_match");
  variable("REPLYFIT_TEMPLATES", "{\"exit\": \"Bye\"}");
  file("{\"templates\": {\"exit\": \"Ciao\", \"which\": \"Which?\"}}");
  const rf_config *config = make();
  assert_true(config->execute_confidence == 0.5 && config->confirm_confidence == 0.25);
  assert_true(config->classifier);
  assert_int_equal(json_array_size(described("settings", "auto_execute_reasons", "value")), 2);
  assert_true(rf_str_equal(config->templates[RF_SAY_EXIT], RF_STR("Bye")));
  assert_true(rf_str_equal(config->templates[RF_SAY_WHICH], RF_STR("Which?")));
}

static void the_operators_false_forbids_auto_execute(void **state) {
  start(state);
  static const struct {
    const char *file, *own, *alias, *direct;
    bool is_on, is_forbidden;
  } CASES[] = {
      {"{}", NULL, NULL, NULL, false, false},
      {"{}", NULL, "true", NULL, true, false},
      {"{}", "true", "false", NULL, false, true},
      {"{}", "false", "true", NULL, false, true},
      {"{}", "0", NULL, "true", false, true},
      {"{}", "true", NULL, "false", false, true},
      {"{\"auto_execute\": false}", NULL, NULL, NULL, false, true},
      {"{\"auto_execute\": false}", "true", NULL, NULL, true, false},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++, start(NULL)) {
    file(CASES[i].file);
    variable("REPLYFIT_AUTO_EXECUTE", CASES[i].own);
    variable("NEXT_PUBLIC_LLM_AUTO_EXECUTE_ENABLED", CASES[i].alias);
    if (CASES[i].direct) set("auto_execute", CASES[i].direct);
    assert_int_equal(make()->auto_execute, CASES[i].is_on);
    assert_int_equal(engine->config.auto_execute_forbidden, CASES[i].is_forbidden);
  }
}

static void naming_a_classifier_only_changes_the_default(void **state) {
  start(state);
  variable("CLARIFICATION_CLASSIFIER_MODEL", "gpt-x");
  assert_true(make()->classifier);
  start(NULL);
  variable("CLARIFICATION_CLASSIFIER_MODEL", "gpt-x");
  variable("REPLYFIT_CLASSIFIER", "true");
  variable("NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK", "false");
  assert_false(make()->classifier);
  assert_string_equal(origin("classifier"), "NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK");
}

static void model_names_find_their_provider(void **state) {
  start(state);
  static const char *const CASES[][3] = {
      {"gemini-flash", "gemini", "gemini-flash-latest"},
      {"gemini:gemini-flash", "gemini", "gemini-flash-latest"},
      {"gemini-3.5-flash-lite", "gemini", "gemini-3.5-flash-lite"},
      {"openai-4o-mini", "openai", "gpt-4o-mini"},
      {"openai:qwen2.5:0.5b", "openai", "qwen2.5:0.5b"},
      {"openai:gemini-x", "openai", "gemini-x"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++, start(NULL)) {
    variable("CLARIFICATION_CLASSIFIER_MODEL", CASES[i][0]);
    make();
    assert_string_equal(classifier("provider"), CASES[i][1]);
    assert_string_equal(classifier("name"), CASES[i][2]);
  }
}

static void the_description_holds_no_secret(void **state) {
  start(state);
  variable("CLARIFICATION_CLASSIFIER_MODEL", "gpt-x");
  variable("OPENAI_API_KEY", "secret-1");
  variable("OPENAI_BASE_URL", "https://ada:secret@2@models.test/v1/");
  make();
  assert_null(strstr(replyfit_engine_describe(engine), "secret"));
  assert_string_equal(classifier("base_url"), "https://models.test/v1");
  assert_true(json_is_true(described("models", "classifier", "has_key")));
}

static void a_bad_value_is_refused_by_name(void **state) {
  start(state);
  static const char *const CASES[][2] = {
      {"REPLYFIT_AUTO_EXECUTE", "flase"},
      {"REPLYFIT_AUTO_EXECUTE", "null"},
      {"REPLYFIT_AUTO_EXECUTE", "\"false\""},
      {"NEXT_PUBLIC_LLM_AUTO_EXECUTE_ENABLED", "2"},
      {"REPLYFIT_EXECUTE_CONFIDENCE", "0,8"},
      {"REPLYFIT_EXECUTE_CONFIDENCE", "80"},
      {"REPLYFIT_MAX_ATTEMPTS", "1,\"auto_execute\":true"},
      {"REPLYFIT_AUTO_EXECUTE_REASONS", "typo"},
      {"REPLYFIT_MODEL_TIMEOUT_MS", "0"},
      {"REPLYFIT_ANSWER_TIMEOUT_MS", "99999999999999999999"},
      {"ANSWER_MODEL", "openai:"},
      {"ANSWER_MODEL", "gpt-4 turbo"},
      {"REPLYFIT_NO_SUCH", "1"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++)
    assert_refused(replyfit_setup_set_variable(setup, CASES[i][0], CASES[i][1]), CASES[i][0]);
  assert_refused(replyfit_setup_set(setup, "max_atempts", "1"), "max_atempts: unknown");
  assert_refused(replyfit_setup_set(setup, "max_attempts", ""), "max_attempts: must");
  assert_int_equal(make()->max_attempts, rf_default_config.max_attempts);
}

static void a_bad_base_url_matters_only_to_a_model_that_needs_it(void **state) {
  start(state);
  static const char *const URLS[] = {"ftp://models.test", "models.test", "http://",
                                     "http://a@/v1",      "http://a b",  "http://a/v1?key=1"};
  variable("ANSWER_MODEL", "gpt-x");
  for (size_t i = 0; i < RF_COUNT(URLS); i++) {
    variable("OPENAI_BASE_URL", URLS[i]);
    assert_refused(replyfit_engine_new(setup, &engine), "OPENAI_BASE_URL: ");
    assert_null(engine);
  }
  variable("ANSWER_MODEL", "gemini-x");
  make();
}

static void a_files_mistake_has_its_line(void **state) {
  start(state);
  assert_refused(try_file("{\r\n\"classifier\": true\r\n\"x\": 1}"), "team.json:3: ");
  assert_refused(try_file("{\"classifier\": true,\n\"max_attempts\": 0}"), "team.json:2: max_att");
  assert_refused(try_file("{\n\n\"clasifier\": true}"), "team.json:3: ");
  assert_refused(try_file("{\"templates\": {\n\"exit\": 1}}"), "team.json:2: templates.exit");
  assert_refused(try_file("{\"templates\":\n{\"exit\": \"\xe9\"}}"), "team.json:2: is not UTF-8");
  assert_refused(try_file("[]"), "team.json:1: ");
  assert_refused(try_file(""), "team.json:1: ");
  assert_false(make()->classifier);
}

static void a_file_may_be_utf16_or_have_a_bom(void **state) {
  start(state);
  file("\xEF\xBB\xBF{\"repair_turns\": 9}\r\n");
  const char narrow[] = "{\"max_attempts\": 9}";
  char wide[2 * sizeof narrow] = "\xFF\xFE";
  for (size_t i = 0; narrow[i]; i++) wide[2 + 2 * i] = narrow[i];
  assert_int_equal(replyfit_setup_read_config(setup, "wide.json", wide, sizeof wide), REPLYFIT_OK);
  assert_int_equal(make()->max_attempts, 9);
  assert_int_equal(engine->config.repair_turns, 9);
}

static const char GOOD_PACK[] = "[pack]\ntag = en\n[yes]\nmake it so number one\n";

static void a_bad_pack_leaves_the_setup_usable(void **state) {
  start(state);
  const char bad[] = "not a pack";
  assert_int_equal(replyfit_setup_add_pack(setup, "bad", bad, strlen(bad)), REPLYFIT_INVALID_PACK);
  assert_non_null(strstr(replyfit_setup_error(setup), "bad:1: "));
  assert_int_equal(replyfit_setup_add_pack(setup, "ours", GOOD_PACK, strlen(GOOD_PACK)),
                   REPLYFIT_OK);
  make();
  assert_non_null(engine->library.languages[0].loaded);
}

static void *allocate_but_one(void *countdown, size_t size) {
  return (*(int *)countdown)-- == 0 ? NULL : test_malloc(size);
}

static void release(void *context, void *memory) {
  (void)context;
  test_free(memory);
}

static void any_allocation_may_fail_even_if_the_caller_checks_only_the_last(void **state) {
  start(state);
  for (int failing = 0, countdown = -1; countdown < 0; failing++) {
    finish(NULL);
    countdown = failing;
    setup = replyfit_setup_new_with_allocator(allocate_but_one, release, &countdown);
    if (!setup) continue;
    try_file("{\"templates\": {\"exit\": \"Bye\"}}");
    replyfit_setup_set_variable(setup, "REPLYFIT_AUTO_EXECUTE", "false");
    replyfit_setup_set_variable(setup, "ANSWER_MODEL", "gpt-x");
    replyfit_setup_set(setup, "max_attempts", "3");
    replyfit_setup_add_pack(setup, "ours", GOOD_PACK, strlen(GOOD_PACK));
    replyfit_status status = replyfit_engine_new(setup, &engine);
    assert_int_equal(status, countdown < 0 ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK);
    finish(NULL);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_setup_gives_the_defaults),
      cmocka_unit_test(direct_beats_variable_beats_file_in_any_order),
      cmocka_unit_test(values_are_spelt_as_in_a_shell),
      cmocka_unit_test(the_operators_false_forbids_auto_execute),
      cmocka_unit_test(naming_a_classifier_only_changes_the_default),
      cmocka_unit_test(model_names_find_their_provider),
      cmocka_unit_test(the_description_holds_no_secret),
      cmocka_unit_test(a_bad_value_is_refused_by_name),
      cmocka_unit_test(a_bad_base_url_matters_only_to_a_model_that_needs_it),
      cmocka_unit_test(a_files_mistake_has_its_line),
      cmocka_unit_test(a_file_may_be_utf16_or_have_a_bom),
      cmocka_unit_test(a_bad_pack_leaves_the_setup_usable),
      cmocka_unit_test(any_allocation_may_fail_even_if_the_caller_checks_only_the_last),
  };
  return cmocka_run_group_tests(tests, NULL, finish);
}
