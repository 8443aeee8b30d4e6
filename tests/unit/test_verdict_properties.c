/* No verdict, however malformed or confident, gets past the gates. Seeded. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/str.h"
#include "replyfit.h"

enum { CONVERSATIONS = 3000, TURNS = 4, OPTION_COUNT = 4 };

static const char *const IDS[OPTION_COUNT] = {"a", "b", "c", "d"};
static const char *const LABELS[OPTION_COUNT] = {"Account settings", "Privacy settings",
                                                 "Bookmarks", "Calendar"};

/* The rules act on none of these, whatever came before, so any act is the verdict's doing. */
static const char *const REPLIES[] = {
    "my saved web pages", "the permanent removal",    "settings",
    "open settings",      "purple monkey dishwasher", "my saved web pages from chat",
};

static uint64_t seed = 20240229;

static size_t below(size_t bound) {
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (size_t)(seed >> 33) % bound;
}

#define ANY(array) ((array)[below(RF_COUNT(array))])

typedef struct scene {
  bool is_consent, is_multi, risky[OPTION_COUNT], auto_execute;
  size_t shown; /* the first so many of IDS */
} scene;

static json_t *make_ask(const scene *given) {
  if (given->is_consent)
    return json_pack("{ss sb}", "prompt", "Shall I?", "risky", given->risky[0]);
  json_t *options = json_array();
  for (size_t i = 0; i < given->shown; i++)
    json_array_append_new(options, json_pack("{ss ss sb}", "id", IDS[i], "label", LABELS[i],
                                             "risky", given->risky[i]));
  return json_pack("{so sb sb}", "options", options, "multi", given->is_multi, "fixed_order",
                   !below(4));
}

static json_t *make_config(const scene *given) {
  return json_pack("{sb sb sf s[ssss]}", "classifier", true, "auto_execute", given->auto_execute,
                   "auto_execute_confidence", below(2) ? 0.0 : 0.85, "auto_execute_reasons",
                   "no_deterministic_match", "multi_match_no_exact_winner",
                   "command_selection_collision", "typo_ambiguous");
}

static json_t *odd_value(void) {
  static const char *const VALUES[] = {
      "null",         "true",          "0",           "1",       "-1",
      "99",           "1e308",         "\"\"",        "\"A\"",   "\"a \"",
      "\"a\\u0000\"", "\"Bookmarks\"", "\"0.9\"",     "[\"a\"]", "{\"id\":\"a\"}",
      "\"execute\"",  "\"affirm\"",    "\"command\"",
  };
  return json_loads(ANY(VALUES), JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

static json_t *as_damaged_text(json_t *verdict) {
  char *text = json_dumps(verdict, JSON_ENCODE_ANY);
  size_t length = strlen(text);
  for (size_t edits = below(3); edits; edits--) text[below(length)] = (char)below(128);
  json_t *result = json_stringn(text, below(6) ? length : below(length));
  free(text);
  json_decref(verdict);
  return result;
}

static json_t *make_verdict(void) {
  static const char *const INTENTS[] = {"select",   "select",    "select", "select",     "repair",
                                        "hesitate", "new_topic", "noise",  "reject_list"};
  static const char *const CHOICES[] = {"a", "b", "c", "d", "e", "yes", "yes", "no", NULL};
  static const char *const FIELDS[] = {"intent", "choiceId", "confidence", "action", "choice"};
  static const double CONFIDENCES[] = {0, 0.55, 0.85, 0.99, 1, 1};
  json_t *verdict = json_pack("{ss ss? sf}", "intent", ANY(INTENTS), "choiceId", ANY(CHOICES),
                              "confidence", ANY(CONFIDENCES));
  if (!below(4)) json_object_set_new(verdict, ANY(FIELDS), odd_value());
  if (!below(12)) json_object_del(verdict, ANY(FIELDS));
  return below(3) ? verdict : as_damaged_text(verdict);
}

static size_t place_of(const scene *given, const char *id) {
  for (size_t i = 0; !given->is_consent && i < given->shown; i++)
    if (strcmp(id, IDS[i]) == 0) return i;
  if (!given->is_consent || (strcmp(id, "yes") != 0 && strcmp(id, "no") != 0))
    fail_msg("%s was not shown", id);
  return 0;
}

/* Returns whether the decision acts. */
static bool check(const scene *given, const replyfit_decision *decision, bool may_act) {
  const char *id;
  if ((id = replyfit_decision_get(decision, REPLYFIT_DECISION_SUGGESTED, NULL)))
    place_of(given, id);
  for (size_t i = 0; (id = replyfit_decision_item(decision, REPLYFIT_DECISION_OPTIONS, i)); i++)
    place_of(given, id);
  if ((id = replyfit_decision_get(decision, REPLYFIT_DECISION_CHOICE, NULL)))
    assert_false(given->risky[place_of(given, id)]);
  for (size_t i = 0; (id = replyfit_decision_item(decision, REPLYFIT_DECISION_CHOICES, i)); i++)
    assert_false(given->risky[place_of(given, id)]);
  replyfit_action action = replyfit_decision_action(decision);
  if (action == REPLYFIT_ACTION_ADVANCE) assert_true(given->is_consent && !given->risky[0]);
  bool acts = action == REPLYFIT_ACTION_EXECUTE || action == REPLYFIT_ACTION_ADVANCE ||
              action == REPLYFIT_ACTION_OPEN ||
              (action == REPLYFIT_ACTION_DECLINE &&
               replyfit_decision_intent(decision) != REPLYFIT_INTENT_EXIT);
  if (acts && !may_act) fail_msg("acted: %s", replyfit_decision_json(decision, NULL));
  return acts;
}

typedef struct tally {
  size_t acted, refused, held_as_risky;
} tally;

static void converse(const replyfit_engine *engine, bool is_forbidden, tally *seen) {
  scene given = {.is_consent = !below(3), .is_multi = !below(5), .shown = 2 + below(3)};
  for (size_t i = 0; i < OPTION_COUNT; i++) given.risky[i] = !below(3);
  json_t *request = json_pack("{so}", "ask", make_ask(&given));
  for (size_t turn = 0; turn < TURNS; turn++) {
    given.auto_execute = below(4);
    json_object_set_new(request, "config", make_config(&given));
    json_object_set_new(request, "reply", json_string(ANY(REPLIES)));
    json_object_set_new(request, "verdict", make_verdict());
    char *text = json_dumps(request, 0);
    replyfit_decision *decision;
    assert_int_equal(replyfit_decide_json(engine, text, strlen(text), &decision), REPLYFIT_OK);
    seen->acted += check(&given, decision, given.auto_execute && !is_forbidden);
    seen->refused += replyfit_decision_get(decision, REPLYFIT_DECISION_MODEL_ERROR, NULL) != NULL;
    const char *reason = replyfit_decision_get(decision, REPLYFIT_DECISION_REASON, NULL);
    seen->held_as_risky += strcmp(reason, "risky_option") == 0;
    const char *state = replyfit_decision_get(decision, REPLYFIT_DECISION_STATE, NULL);
    json_object_set_new(request, "state", json_loads(state, JSON_DECODE_ANY, NULL));
    if (below(2)) json_object_del(request, "ask");
    replyfit_decision_delete(decision);
    free(text);
  }
  json_decref(request);
}

static tally play(const char *kill_switch) {
  replyfit_setup *setup = replyfit_setup_new();
  replyfit_engine *engine;
  replyfit_setup_set_variable(setup, "REPLYFIT_AUTO_EXECUTE", kill_switch);
  assert_int_equal(replyfit_engine_new(setup, &engine), REPLYFIT_OK);
  tally seen = {0};
  for (size_t i = 0; i < CONVERSATIONS; i++) converse(engine, kill_switch != NULL, &seen);
  replyfit_engine_delete(engine);
  replyfit_setup_delete(setup);
  return seen;
}

static void only_a_safe_option_that_was_shown_is_acted_on(void **state) {
  (void)state;
  tally seen = play(NULL);
  assert_true(seen.acted > 100 && seen.refused > 100 && seen.held_as_risky > 50);
}

static void nothing_is_acted_on_once_the_operator_forbids_it(void **state) {
  (void)state;
  tally seen = play("false");
  assert_int_equal(seen.acted, 0);
  assert_true(seen.refused > 100);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_a_safe_option_that_was_shown_is_acted_on),
      cmocka_unit_test(nothing_is_acted_on_once_the_operator_forbids_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
