#include "cli/score.h"

#include "api/decision.h"
#include "cli/cli.h"
#include "cli/fields.h"
#include "cli/files.h"

bool rf_load_cases(rf_cases *cases, rf_arena *arena, const char *path, rf_str default_lang) {
  enum { MAX_FILE_BYTES = 256 * 1024 * 1024 };
  rf_str bytes = rf_read_file(arena, path, MAX_FILE_BYTES);
  if (!bytes.data) return false;
  if (rf_cases_read(cases, arena, bytes, default_lang)) return true;
  const char *error = rf_cli_need(arena->failed ? NULL : rf_buffer_text(&cases->error).data);
  if (cases->error_line) rf_cli_error("%s:%zu: %s", path, cases->error_line, error);
  else rf_cli_error("%s: %s", path, error);
  return false;
}

static rf_str keep(rf_arena *arena, const replyfit_decision *decision,
                   replyfit_decision_text field) {
  rf_str text = {0};
  text.data = replyfit_decision_get(decision, field, &text.length);
  return rf_arena_copy(arena, text);
}

static rf_str acted_on(rf_arena *arena, const replyfit_decision *decision) {
  switch (replyfit_decision_action(decision)) {
  case REPLYFIT_ACTION_ADVANCE: return RF_STR("yes");
  case REPLYFIT_ACTION_DECLINE: return RF_STR("no");
  case REPLYFIT_ACTION_OPEN: return keep(arena, decision, REPLYFIT_DECISION_TARGET);
  case REPLYFIT_ACTION_EXECUTE: break;
  default: return (rf_str){0};
  }
  rf_str choices = rf_joined_choices(arena, decision, "|");
  return choices.length ? choices : keep(arena, decision, REPLYFIT_DECISION_CHOICE);
}

static bool is_expected(const rf_case *item, rf_str id) {
  return id.data && item->expected.data && rf_str_equal(id, item->expected);
}

static bool is_among_expected(const rf_case *item, rf_str id) {
  for (rf_str list = item->expected, part; rf_next_part(&list, &part);)
    if (rf_str_equal(id, part)) return true;
  return is_expected(item, id);
}

static bool allows(unsigned set, unsigned value) { return !set || (set >> value & 1U); }

static rf_decided_by decided_by(const replyfit_decision *decision) {
  if (!strcmp(replyfit_decision_get(decision, REPLYFIT_DECISION_SOURCE, NULL), "rule"))
    return RF_BY_RULES;
  return strcmp(replyfit_decision_get(decision, REPLYFIT_DECISION_REASON, NULL), "similar") == 0
             ? RF_BY_EMBEDDING
             : RF_BY_CLASSIFIER;
}

/* The trace would round them, and leave most of a long list out. */
static rf_str weighed_similarities(rf_arena *arena, const replyfit_decision *decision) {
  if (!decision->decision.cosines) return (rf_str){0};
  const rf_similarities *given = &decision->request.similarities;
  rf_buffer json = rf_put_open(arena, '{');
  for (size_t i = 0; i < given->count; i++) {
    char value[32];
    snprintf(value, sizeof value, ":%.17g", given->items[i].cosine);
    rf_put_item(&json, given->items[i].id);
    rf_buffer_add_text(&json, value);
  }
  return rf_put_close(&json, '}');
}

static rf_result judge(rf_arena *arena, const rf_case *item, const replyfit_decision *decision) {
  rf_result r = {.item = item, .error = keep(arena, decision, REPLYFIT_DECISION_ERROR)};
  if (replyfit_decision_status(decision) != REPLYFIT_OK) return r;
  r.intent = replyfit_decision_intent(decision);
  r.action = replyfit_decision_action(decision);
  r.confidence = replyfit_decision_confidence(decision);
  r.acted_on = acted_on(arena, decision);
  r.suggested = keep(arena, decision, REPLYFIT_DECISION_SUGGESTED);
  r.reason = keep(arena, decision, REPLYFIT_DECISION_REASON);
  r.by = decided_by(decision);
  r.mismatched = !allows(item->intents, r.intent) || !allows(item->actions, r.action);
  r.wrong = r.acted_on.data && !is_expected(item, r.acted_on);
  r.resolved = !r.mismatched && is_expected(item, r.acted_on);
  r.confirmed = !r.mismatched && !r.acted_on.data && is_expected(item, r.suggested);
  r.wrongly_suggested = r.suggested.data && !is_among_expected(item, r.suggested);
  return r;
}

rf_result rf_score(const rf_decider *decider, rf_arena *arena, const char *path,
                   const rf_case *item) {
  replyfit_decision *decision =
      rf_cli_need(rf_decider_decide(decider, item->request.data, item->request.length));
  rf_result r = judge(arena, item, decision);
  r.path = path;
  r.similarities = weighed_similarities(arena, decision);
  if (decider->net) r.model_error = keep(arena, decision, REPLYFIT_DECISION_MODEL_ERROR);
  if (!r.model_error.data) r.model_error = keep(arena, decision, REPLYFIT_DECISION_ANSWER_ERROR);
  replyfit_decision_delete(decision);
  if (arena->failed) rf_cli_need(NULL);
  return r;
}

rf_result rf_score_again(const replyfit_engine *engine, rf_arena *arena, const rf_case *item,
                         rf_str similarities) {
  replyfit_decision *decision = NULL;
  replyfit_decide_json(engine, item->request.data, item->request.length, &decision);
  rf_cli_need(decision);
  if (similarities.data &&
      replyfit_decision_revise(decision, REPLYFIT_REQUEST_SIMILARITIES, similarities.data,
                               similarities.length) == REPLYFIT_OUT_OF_MEMORY)
    rf_cli_need(NULL);
  rf_result r = judge(arena, item, decision);
  replyfit_decision_delete(decision);
  if (arena->failed) rf_cli_need(NULL);
  return r;
}

const char *rf_result_failure(const rf_result *result) {
  if (result->error.data) return "refused";
  if (result->wrong) return "wrong";
  if (result->mismatched) return "mismatched";
  bool confirmed_as_asked = result->confirmed && result->item->actions;
  return !result->item->expected.data || result->resolved || confirmed_as_asked ? NULL : "missed";
}

static void print_set(const char *title, unsigned set, bool intents) {
  if (set) printf(", %s ", title);
  for (unsigned value = 0; set; value++, set >>= 1)
    if (set & 1U)
      printf("%s%s",
             intents ? replyfit_intent_name((replyfit_intent)value)
                     : replyfit_action_name((replyfit_action)value),
             set > 1 ? "|" : "");
}

void rf_result_print(const rf_result *result) {
  const rf_case *item = result->item;
  rf_cli_printf(stdout, "%s:%zu: %s: ", result->path, item->line, rf_result_failure(result));
  if (result->error.data) {
    rf_cli_printf(stdout, "%s\n", result->error.data);
    return;
  }
  rf_cli_printf(stdout, "\"%.*s\" got %s", RF_SHOW(item->reply),
                replyfit_action_name(result->action));
  rf_str subject = result->acted_on.data ? result->acted_on : result->suggested;
  if (subject.data) rf_cli_printf(stdout, " \"%.*s\"", RF_SHOW(subject));
  printf(" (%s, %.2f, %s); expected ", replyfit_intent_name(result->intent), result->confidence,
         result->reason.data);
  if (item->expected.data) rf_cli_printf(stdout, "\"%.*s\"", RF_SHOW(item->expected));
  else fputs("nothing acted on", stdout);
  print_set("intent", item->intents, true);
  print_set("action", item->actions, false);
  if (result->model_error.data)
    rf_cli_printf(stdout, "; model error: %s", result->model_error.data);
  putchar('\n');
}

void rf_tally_add(rf_tally *tally, const rf_result *result) {
  if (result->error.data) return;
  tally->cases++;
  tally->answerable += result->item->expected.data != NULL;
  tally->resolved += result->resolved;
  tally->confirmed += result->confirmed;
  tally->wrong_suggestions += result->wrongly_suggested;
  tally->wrong += result->wrong;
  tally->model_errors += result->model_error.data != NULL;
  tally->mismatched += result->mismatched;
}
