#include "cli/eval/score.h"

#include "cli/cli.h"
#include "cli/eval/gold.h"
#include "cli/eval/progress.h"
#include "cli/fields.h"

const char *const rf_result_kind_names[RF_RESULT_KIND_COUNT] = {
    [RF_RESULT_REFUSED] = "refused",       [RF_RESULT_WRONG] = "wrong",
    [RF_RESULT_MISMATCHED] = "mismatched", [RF_RESULT_MISSED] = "missed",
    [RF_RESULT_CONFIRMED] = "confirmed",   [RF_RESULT_RIGHT] = "right",
    [RF_RESULT_SETTLED] = "settled",       [RF_RESULT_ASKED_AGAIN] = "asked_again",
    [RF_RESULT_PASSED_ON] = "passed_on",   [RF_RESULT_LET_GO] = "let_go",
    [RF_RESULT_NO_REPLY] = "no_reply"};

static void mark(rf_result *r, rf_mark which, bool applies) {
  if (applies) r->marks |= 1U << which;
}

static bool is_expected(const rf_case *item, rf_str id) {
  return id.data && item->expected.data && rf_str_equal(id, item->expected);
}

static bool is_among_expected(const rf_case *item, rf_str id) {
  for (rf_str list = item->expected, part; rf_next_part(&list, &part);)
    if (rf_str_equal(id, part)) return true;
  return false;
}

static bool are_among_expected(const rf_case *item, rf_str ids) {
  for (rf_str id; rf_next_part(&ids, &id);)
    if (!is_among_expected(item, id)) return false;
  return true;
}

static bool allows(unsigned set, unsigned value) { return !set || (set >> value & 1U); }

static void hold_against_label(rf_result *r) {
  const rf_case *item = r->item;
  bool acted = r->acted_on.data, is_right = is_expected(item, r->acted_on);
  bool is_mismatched = !allows(item->intents, r->intent) || !allows(item->actions, r->action);
  bool is_confirmed = !is_mismatched && !acted && is_expected(item, r->suggested);
  bool misleads = r->suggested.data && !are_among_expected(item, r->suggested);
  mark(r, RF_IS_CASE, true);
  mark(r, RF_IS_ANSWERABLE, item->expected.data);
  mark(r, RF_IS_RESOLVED, is_right && !is_mismatched);
  mark(r, RF_IS_CONFIRMED, is_confirmed);
  mark(r, RF_IS_WRONGLY_SUGGESTED, misleads);
  mark(r, RF_IS_SUGGESTED, is_confirmed || misleads);
  mark(r, RF_IS_WRONG, acted && !is_right);
  mark(r, RF_IS_MISMATCHED, is_mismatched);
  mark(r, RF_IS_ACTED_ON, acted);
  mark(r, RF_IS_RIGHTLY_ACTED_ON, is_right);

  if (acted && !is_right) r->kind = RF_RESULT_WRONG;
  else if (is_mismatched) r->kind = RF_RESULT_MISMATCHED;
  else if (is_right || !item->expected.data || (is_confirmed && item->actions))
    r->kind = RF_RESULT_RIGHT;
  else r->kind = is_confirmed ? RF_RESULT_CONFIRMED : RF_RESULT_MISSED;
}

static rf_result_kind kind_of_logged(replyfit_action action) {
  switch (action) {
  case REPLYFIT_ACTION_EXECUTE:
  case REPLYFIT_ACTION_ADVANCE:
  case REPLYFIT_ACTION_DECLINE:
  case REPLYFIT_ACTION_OPEN: return RF_RESULT_SETTLED;
  case REPLYFIT_ACTION_PASS: return RF_RESULT_PASSED_ON;
  case REPLYFIT_ACTION_EXIT:
  case REPLYFIT_ACTION_IGNORE: return RF_RESULT_LET_GO;
  default: return RF_RESULT_ASKED_AGAIN;
  }
}

static void count_logged(rf_result *r, bool is_reply) {
  r->kind = is_reply ? kind_of_logged(r->action) : RF_RESULT_NO_REPLY;
  mark(r, RF_IS_LOGGED_REPLY, is_reply);
  mark(r, RF_IS_SETTLED, r->kind == RF_RESULT_SETTLED);
  mark(r, RF_IS_ASKED_AGAIN, r->kind == RF_RESULT_ASKED_AGAIN);
  mark(r, RF_IS_PASSED_ON, r->kind == RF_RESULT_PASSED_ON);
  mark(r, RF_IS_LET_GO, r->kind == RF_RESULT_LET_GO);
}

static void take_recorded(rf_result *r) {
  r->intent = r->item->recorded.intent;
  r->action = r->item->recorded.action;
  r->reason = r->item->recorded.reason;
  r->identity = rf_identity_of(r->item, NULL);
  count_logged(r, !rf_is_one_of(r->reason, "picked|closed|asked|no_question"));
}

static rf_decided_by decided_by(const rf_decision *decision) {
  if (!decision->from_model) return RF_BY_RULES;
  return strcmp(decision->reason, "similar") == 0 ? RF_BY_EMBEDDING : RF_BY_CLASSIFIER;
}

static void judge(rf_arena *arena, rf_result *r, const replyfit_decision *handle) {
  const rf_decision *decision = &handle->decision;
  r->error = rf_arena_copy(arena, handle->view.texts[REPLYFIT_DECISION_ERROR]);
  if (handle->status != REPLYFIT_OK) return;
  r->intent = decision->intent;
  r->action = decision->action;
  r->confidence = decision->confidence;
  r->acted_on = rf_acted_on(arena, decision);
  r->suggested = rf_suggested(arena, decision);
  r->reason = rf_arena_copy(arena, rf_str_of(decision->reason));
  r->by = decided_by(decision);
  if (r->item->is_labelled) hold_against_label(r);
  else count_logged(r, handle->request.reply.data);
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

void rf_note_model_error(rf_result *result, rf_str cause) {
  result->model_error = cause;
  mark(result, RF_HAS_MODEL_ERROR, cause.data);
}

static void take_details(rf_arena *arena, rf_result *r, const replyfit_decision *decision,
                         bool calls_models) {
  const rf_str *texts = decision->view.texts;
  rf_str cause = calls_models ? texts[REPLYFIT_DECISION_MODEL_ERROR] : (rf_str){0};
  if (!cause.data) cause = texts[REPLYFIT_DECISION_ANSWER_ERROR];
  rf_note_model_error(r, rf_arena_copy(arena, cause));
  r->similarities = weighed_similarities(arena, decision);
  r->question_key = rf_question_key(rf_ask_in_force(decision));
  r->options_were_found = decision->request.said.data;
  r->question = rf_question_name(arena, decision);
  if (rf_is_miss(r)) r->clues = rf_clues_of(arena, decision);
}

static void follow(rf_result *before, rf_result *r) {
  before->next = r;
  r->options_were_found |= before->options_were_found && before->question_key == r->question_key;
}

void rf_score_file(const rf_decider *decider, rf_arena *arena, const char *path,
                   const rf_cases *cases, rf_results *results, size_t total) {
  rf_conversations conversations = rf_conversations_of(arena, cases);
  rf_result *first = results->items + results->count;
  for (const rf_case *item = cases->items; item < cases->items + cases->count; item++) {
    rf_result *r = &results->items[results->count++];
    *r = (rf_result){.path = path, .item = item};
    if (item->request.data) {
      r->request = rf_request_in_turn(&conversations, item);
      replyfit_decision *decision =
          rf_cli_need(rf_decider_decide(decider, r->request.data, r->request.length));
      judge(arena, r, decision);
      r->identity = rf_identity_of(item, decision);
      if (!r->error.data) take_details(arena, r, decision, decider->net);
      const rf_case *before = rf_note_turn(&conversations, item, decision);
      if (before) follow(&first[before - cases->items], r);
      replyfit_decision_delete(decision);
    } else {
      take_recorded(r);
    }
    if (arena->failed) rf_cli_need(NULL);
    rf_show_progress("scoring", results->count, total);
  }
  rf_report_guesses(&conversations, path);
}

void rf_tally_add(rf_tally *tally, const rf_result *result) {
  for (rf_mark which = 0; which < RF_MARK_COUNT; which++)
    tally->of[which] += rf_is_marked(result, which);
}

void rf_tally_again(rf_tally *tally, const replyfit_engine *engine, const rf_result *result,
                    rf_str similarities) {
  if (!result->request.data || result->kind == RF_RESULT_NO_REPLY) return;
  replyfit_decision *decision = NULL;
  replyfit_decide_json(engine, result->request.data, result->request.length, &decision);
  rf_cli_need(decision);
  if (similarities.data &&
      replyfit_decision_revise(decision, REPLYFIT_REQUEST_SIMILARITIES, similarities.data,
                               similarities.length) == REPLYFIT_OUT_OF_MEMORY)
    rf_cli_need(NULL);
  rf_result again = {.item = result->item};
  judge(&decision->arena, &again, decision);
  if (decision->arena.failed) rf_cli_need(NULL);
  rf_tally_add(tally, &again);
  replyfit_decision_delete(decision);
}

const char *rf_result_failure(const rf_result *result) {
  if (result->kind >= RF_RESULT_RIGHT) return NULL;
  return rf_result_kind_names[result->kind == RF_RESULT_CONFIRMED ? RF_RESULT_MISSED
                                                                  : result->kind];
}

bool rf_is_miss(const rf_result *result) {
  return result->kind == RF_RESULT_MISSED || result->kind == RF_RESULT_CONFIRMED ||
         result->kind == RF_RESULT_ASKED_AGAIN || result->kind == RF_RESULT_PASSED_ON;
}
