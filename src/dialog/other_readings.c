/* Other texts that the person may have meant: more transcripts, or the same keys on another layout.
 * None is ever acted on. */
#include "dialog/approval.h"

static bool answers(const rf_outcome *outcome) {
  replyfit_action action = outcome->action;
  bool settles_a_call = outcome->has_verdicts && outcome->say == RF_SAY_APPROVAL_ASK;
  return settles_a_call || action == REPLYFIT_ACTION_EXECUTE || action == REPLYFIT_ACTION_ADVANCE ||
         action == REPLYFIT_ACTION_DECLINE || action == REPLYFIT_ACTION_OPEN;
}

static bool same_answer(const rf_outcome *a, const rf_outcome *b) {
  return a->action == b->action && a->picks.count == b->picks.count &&
         (!a->picks.count ||
          !memcmp(a->picks.items, b->picks.items, a->picks.count * sizeof(rf_index)));
}

static bool fits_nothing(const rf_outcome *outcome) {
  return outcome->intent == REPLYFIT_INTENT_NOISE ||
         (outcome->intent == REPLYFIT_INTENT_ASK_CLARIFY &&
          outcome->action == REPLYFIT_ACTION_CLARIFY && !outcome->rest.length);
}

static bool is_overwhelming(const rf_case *c) {
  return (c->reading && c->reading->overwhelmed) || (c->as_command && c->as_command->overwhelmed);
}

static rf_outcome asked_about(const rf_turn *turn, rf_outcome outcome, const char *reason) {
  if (rf_asks_approval(turn)) rf_doubt_new_approvals(turn, &outcome);
  bool takes_yes = rf_asks_consent(turn) || rf_asks_approval(turn);
  rf_ask_first(&outcome, reason, takes_yes ? RF_SAY_CONSENT_CONFIRM : RF_SAY_CONFIRM);
  outcome.for_good = false;
  outcome.confidence = RF_SCORE_DOUBTFUL;
  outcome.rule = "alternatives";
  return outcome;
}

rf_outcome rf_weigh_alternatives(const rf_turn *turn, rf_outcome outcome) {
  bool answered = answers(&outcome);
  if (!answered && !(fits_nothing(&outcome) && turn->state->phase == RF_PHASE_OPEN)) return outcome;
  rf_outcome agreed = outcome;
  for (size_t i = 0; i < turn->request->alternative_count; i++) {
    rf_case heard;
    rf_outcome other = rf_judge(turn, turn->request->alternatives[i], &heard);
    if (answered && is_overwhelming(&heard)) return asked_about(turn, outcome, "too_involved");
    bool refuses = outcome.picks.count && rf_indexes_have(other.ruled_out, outcome.picks.items[0]);
    if (!answers(&other) && !(answered && refuses)) continue;
    if (!answers(&agreed)) agreed = other;
    else if (!same_answer(&agreed, &other))
      return answered ? asked_about(turn, outcome, "transcripts_disagree") : outcome;
  }
  if (answered || !answers(&agreed)) return outcome;
  agreed.rest = (rf_str){0};
  return asked_about(turn, agreed, "other_transcript");
}

rf_outcome rf_weigh_other_layout(const rf_case *c, rf_outcome outcome) {
  const rf_turn *turn = c->turn;
  if (!fits_nothing(&outcome) || turn->state->phase != RF_PHASE_OPEN || turn->scene.spoken ||
      c->syntax->mentions)
    return outcome;
  rf_str retyped = rf_retype(turn->arena, &turn->scene, c->reading->own.text);
  if (!retyped.data) return outcome;
  rf_case meant;
  rf_outcome other = rf_judge(turn, retyped, &meant);
  /* A risky one is confirmed however it is typed. */
  bool is_plain = answers(&other) ||
                  (other.action == REPLYFIT_ACTION_CONFIRM && other.confidence > RF_SCORE_DOUBTFUL);
  if (!is_plain || other.rest.length) return outcome;
  other = asked_about(turn, other, "wrong_layout");
  other.rule = "wrong_layout";
  other.attempt = RF_ATTEMPT_COUNTS;
  return other;
}
