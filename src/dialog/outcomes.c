#include "dialog/outcomes.h"

#include "match/prompt.h"
#include "match/shape.h"

rf_outcome rf_first_fit(const rf_rule *rules, rf_case *c) {
  rf_outcome outcome;
  while (!rules->fits(c, &outcome)) rules++;
  if (!outcome.rule) outcome.rule = rules->name;
  return outcome;
}

rf_indexes rf_just(rf_arena *arena, rf_index option) {
  rf_index *item = RF_NEW(arena, rf_index, 1);
  if (item) *item = option;
  return (rf_indexes){item, item != NULL};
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
  bool is_topic = intent == REPLYFIT_INTENT_NEW_TOPIC;
  if (!c->turn->state->ask.required)
    return rf_outcome_of(intent, REPLYFIT_ACTION_PASS, is_topic ? "new_topic" : "side_question",
                         is_topic ? RF_SAY_NEW_TOPIC : RF_SAY_NOTHING);
  rf_outcome outcome = rf_outcome_of(intent, REPLYFIT_ACTION_CLARIFY, "required", RF_SAY_REQUIRED);
  outcome.rest = rf_trim(c->reading->text);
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

rf_outcome rf_selection(const rf_turn *turn, rf_indexes picks, double score, const char *reason,
                        bool explicit) {
  rf_outcome outcome = RF_OUTCOME(SELECT, EXECUTE, reason, NOTHING);
  outcome.picks = picks;
  outcome.confidence = score;
  if (score < turn->config->execute_confidence) {
    if (score < turn->config->confirm_confidence) outcome = rf_unclear("low_confidence");
    else rf_ask_first(&outcome, reason, RF_SAY_CONFIRM);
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

bool rf_rule_overwhelmed(rf_case *c, rf_outcome *outcome) {
  if (!c->reading->overwhelmed) return false;
  *outcome = rf_unclear("too_involved");
  return true;
}

rf_roles rf_asked_about_asking(rf_reading *reading, const rf_clause *clause) {
  if (!clause->is_question || clause->mentions) return 0;
  rf_mark_echoes(reading, (size_t)(clause - reading->clauses));
  const rf_piece *head = &reading->pieces[clause->head];
  rf_roles about = clause->roles & RF_ABOUT_THE_ASKING;
  /* A long phrase is plain enough to bear a word or two more. */
  size_t spare = about & ~RF_IS(CONFUSED) ? 1 : about && head->end - head->first > 3 ? 2 : 0;
  if (clause->unexplained > spare ||
      (!about && clause->roles & (RF_IS(COMMAND) | RF_IS(OPEN)) && reading->scene->options.count))
    return 0;
  return about ? about : RF_IS(QUESTION);
}

bool rf_rule_side_question(rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->reading);
  if (!clause || !clause->is_question) return false;
  *outcome = rf_passed_on(c, REPLYFIT_INTENT_QUESTION);
  return true;
}

bool rf_rule_hesitation(rf_case *c, rf_outcome *outcome) {
  const rf_reading *reading = c->reading;
  bool only_humming = reading->roles & RF_IS(HUM) && !reading->unexplained && !reading->mentions;
  if (!only_humming && (!(reading->roles & RF_WAVERING) || rf_is_new_request(reading)))
    return false;
  *outcome = rf_hesitation();
  return true;
}

bool rf_rule_new_topic(rf_case *c, rf_outcome *outcome) {
  bool asks_later = false;
  for (size_t i = 0; i < c->reading->clause_count; i++)
    asks_later |= c->reading->clauses[i].is_question;
  if (!asks_later && !rf_is_new_request(c->reading)) return false;
  *outcome = rf_passed_on(c, asks_later ? REPLYFIT_INTENT_QUESTION : REPLYFIT_INTENT_NEW_TOPIC);
  return true;
}

bool rf_rule_noise(rf_case *c, rf_outcome *outcome) {
  if (!rf_is_noise(c->reading)) return false;
  *outcome = rf_noise();
  return true;
}

bool rf_rule_unclear(rf_case *c, rf_outcome *outcome) {
  (void)c;
  *outcome = rf_unclear("no_match");
  outcome->ambiguity = RF_NO_DETERMINISTIC_MATCH;
  return true;
}
