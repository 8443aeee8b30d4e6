#include "dialog/outcomes.h"

rf_outcome rf_first_fit(const rf_rule *rules, const rf_case *c) {
  rf_outcome outcome;
  while (!rules->fits(c, &outcome)) rules++;
  if (!outcome.rule) outcome.rule = rules->name;
  return outcome;
}

bool rf_share_an_option(const rf_turn *turn, rf_indexes a, rf_indexes b) {
  bool *in_a =
      a.count && b.count ? RF_NEW_ZEROED(turn->arena, bool, turn->scene.options.count) : NULL;
  if (!in_a) return false;
  for (size_t i = 0; i < a.count; i++) in_a[a.items[i]] = true;
  for (size_t i = 0; i < b.count; i++)
    if (in_a[b.items[i]]) return true;
  return false;
}

rf_outcome rf_unclear(const char *reason) {
  rf_outcome outcome = RF_OUTCOME(ASK_CLARIFY, CLARIFY, reason, ASK_HOW);
  outcome.confidence = RF_SCORE_UNCLEAR;
  outcome.attempt = RF_ATTEMPT_COUNTS;
  return outcome;
}

rf_outcome rf_hesitation(void) {
  rf_outcome outcome = RF_OUTCOME(HESITATE, CLARIFY, "hesitation", HESITATE);
  outcome.attempt = RF_ATTEMPT_KEEPS;
  return outcome;
}

rf_outcome rf_noise(void) {
  rf_outcome outcome = RF_OUTCOME(NOISE, CLARIFY, "noise", NOISE);
  outcome.attempt = RF_ATTEMPT_KEEPS;
  return outcome;
}

rf_outcome rf_list_rejected(const char *reason) {
  return RF_OUTCOME(REJECT_LIST, REFINE, reason, REFINE);
}

rf_outcome rf_passed_on(const rf_case *c, replyfit_intent intent) {
  static const char *const REASONS[] = {[REPLYFIT_INTENT_NEW_TOPIC] = "new_topic",
                                        [REPLYFIT_INTENT_QUESTION] = "side_question",
                                        [REPLYFIT_INTENT_MORE] = "more",
                                        [REPLYFIT_INTENT_HANDOFF] = "handoff"};
  if (!c->turn->state->ask.required)
    return rf_outcome_of(intent, REPLYFIT_ACTION_PASS, REASONS[intent],
                         intent == REPLYFIT_INTENT_NEW_TOPIC ? RF_SAY_NEW_TOPIC : RF_SAY_NOTHING);
  rf_outcome outcome = rf_outcome_of(intent, REPLYFIT_ACTION_CLARIFY, "required", RF_SAY_REQUIRED);
  outcome.rest = rf_trim(c->reading->matched.reply.text);
  return outcome;
}

void rf_ask_first(rf_outcome *outcome, const char *reason, rf_template say) {
  bool is_no = outcome->action == REPLYFIT_ACTION_DECLINE;
  outcome->reason = reason;
  outcome->say = is_no ? RF_SAY_ASK_HOW : say;
  outcome->action = is_no ? REPLYFIT_ACTION_CLARIFY : REPLYFIT_ACTION_CONFIRM;
  if (outcome->intent != REPLYFIT_INTENT_REPAIR) outcome->intent = REPLYFIT_INTENT_ASK_CLARIFY;
  if (!is_no) outcome->flags |= RF_FLAG(ASKED_CONFIRM_INSTEAD_OF_EXECUTE);
}

void rf_suggest(const rf_turn *turn, rf_outcome *outcome, const char *reason) {
  rf_ask_first(outcome, reason, rf_asks_consent(turn) ? RF_SAY_CONSENT_CONFIRM : RF_SAY_CONFIRM);
  outcome->listing = RF_LIST_PICK_FIRST;
  outcome->attempt = RF_ATTEMPT_COUNTS;
}

rf_outcome rf_selection(const rf_turn *turn, rf_indexes picks, double score, const char *reason,
                        bool explicit) {
  rf_outcome outcome = RF_OUTCOME(SELECT, EXECUTE, reason, NOTHING);
  outcome.picks = picks;
  outcome.confidence = score;
  if (score < turn->config->execute_confidence) {
    if (score < turn->config->confirm_confidence) outcome = rf_unclear("low_confidence");
    else rf_ask_first(&outcome, reason, RF_SAY_CONFIRM);
    outcome.may_paraphrase = score < turn->config->confirm_confidence;
    outcome.confidence = score;
    outcome.attempt = RF_ATTEMPT_COUNTS;
    outcome.flags |= RF_FLAG(PREVENTED_LOW_CONFIDENCE_EXECUTE);
    return outcome;
  }
  if (explicit && turn->state->phase == RF_PHASE_OPEN) return outcome;
  for (size_t i = 0; i < picks.count; i++)
    if (turn->scene.options.items[picks.items[i]].risky)
      rf_ask_first(&outcome, "risky_option", RF_SAY_CONFIRM_RISKY);
  return outcome;
}

bool rf_rule_overwhelmed(const rf_case *c, rf_outcome *outcome) {
  if (!c->reading->overwhelmed) return false;
  *outcome = rf_unclear("too_involved");
  return true;
}

rf_outcome rf_perhaps_a_topic(const rf_case *c, rf_outcome outcome, size_t least_own_words) {
  const rf_ask *ask = &c->turn->state->ask;
  if (!ask->topics || ask->kind != RF_ASK_CHOICE ||
      c->syntax->unexplained + c->syntax->mentions < least_own_words)
    return outcome;
  outcome.may_paraphrase = outcome.is_off_list = true;
  outcome.ambiguity = RF_NO_DETERMINISTIC_MATCH;
  return outcome;
}

bool rf_rule_side_question(const rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->syntax);
  if (!clause || !clause->is_question) return false;
  *outcome = rf_perhaps_a_topic(c, rf_passed_on(c, REPLYFIT_INTENT_QUESTION), 0);
  return true;
}

bool rf_rule_hesitation(const rf_case *c, rf_outcome *outcome) {
  const rf_syntax *syntax = c->syntax;
  bool only_humming = RF_HAS(syntax, HUM) && !syntax->unexplained && !syntax->mentions;
  if (!only_humming && (!RF_HAS(syntax, RF_WAVERING) || rf_is_new_request(syntax))) return false;
  /* "I don't know why my card was declined" */
  *outcome = rf_perhaps_a_topic(c, rf_hesitation(), 2);
  return true;
}

bool rf_rule_new_topic(const rf_case *c, rf_outcome *outcome) {
  bool asks_later = false;
  RF_FOR_CLAUSES (clause, c->syntax) asks_later |= clause->is_question;
  if (!asks_later && !rf_is_new_request(c->syntax)) return false;
  replyfit_intent intent = asks_later ? REPLYFIT_INTENT_QUESTION : REPLYFIT_INTENT_NEW_TOPIC;
  *outcome = rf_perhaps_a_topic(c, rf_passed_on(c, intent), 0);
  return true;
}

bool rf_rule_noise(const rf_case *c, rf_outcome *outcome) {
  if (!rf_is_noise(&c->reading->matched.reply)) return false;
  *outcome = rf_noise();
  return true;
}

bool rf_rule_unclear(const rf_case *c, rf_outcome *outcome) {
  (void)c;
  *outcome = rf_unclear("no_match");
  outcome->ambiguity = RF_NO_DETERMINISTIC_MATCH;
  outcome->may_paraphrase = true;
  return true;
}
