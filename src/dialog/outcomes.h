/* Outcomes and rules that choices and consent share. */
#ifndef RF_DIALOG_OUTCOMES_H
#define RF_DIALOG_OUTCOMES_H

#include "dialog/turn.h"

static inline rf_outcome rf_outcome_of(replyfit_intent intent, replyfit_action action,
                                       const char *reason, rf_template say) {
  return (rf_outcome){.intent = intent,
                      .action = action,
                      .reason = reason,
                      .confidence = RF_SCORE_UNDERSTOOD,
                      .say = say};
}

#define RF_OUTCOME(intent, action, reason, say)                                                    \
  rf_outcome_of(REPLYFIT_INTENT_##intent, REPLYFIT_ACTION_##action, reason, RF_SAY_##say)

static inline bool rf_asks_consent(const rf_turn *turn) {
  return turn->state->ask.kind == RF_ASK_CONSENT;
}

static inline bool rf_asks_approval(const rf_turn *turn) {
  return turn->state->ask.kind == RF_ASK_APPROVAL;
}

bool rf_share_an_option(const rf_turn *turn, rf_indexes a, rf_indexes b);

rf_outcome rf_unclear(const char *reason);
rf_outcome rf_hesitation(void);
rf_outcome rf_noise(void);
rf_outcome rf_list_rejected(const char *reason);

/* Hands the reply to the host, unless the question is a gate. */
rf_outcome rf_passed_on(const rf_case *c, replyfit_intent intent);

/* Where the options are subjects, a reply that is no answer may yet be about one of them, if it has
 * that many words which are no phrase of a pack. */
rf_outcome rf_perhaps_a_topic(const rf_case *c, rf_outcome outcome, size_t least_own_words);

/* Turns a selection, a yes or a no into asking about it first. */
void rf_ask_first(rf_outcome *outcome, const char *reason, rf_template say);

/* Turns a model's pick into asking about it first, at the top of the list. */
void rf_suggest(const rf_turn *turn, rf_outcome *outcome, const char *reason);

/* Executes, confirms or asks again by the score. A risky option executes only if `explicit`. */
rf_outcome rf_selection(const rf_turn *turn, rf_indexes picks, double score, const char *reason,
                        bool explicit);

/* beside.c */
bool rf_is_opt_out_keyword(const rf_case *c);
bool rf_opts_out(const rf_case *c);
bool rf_rule_opt_out_of_asking(const rf_case *c, rf_outcome *outcome);
bool rf_rule_handoff(const rf_case *c, rf_outcome *outcome);

bool rf_rule_overwhelmed(const rf_case *c, rf_outcome *outcome);
bool rf_rule_side_question(const rf_case *c, rf_outcome *outcome);
bool rf_rule_hesitation(const rf_case *c, rf_outcome *outcome);
bool rf_rule_new_topic(const rf_case *c, rf_outcome *outcome);
bool rf_rule_noise(const rf_case *c, rf_outcome *outcome);
bool rf_rule_unclear(const rf_case *c, rf_outcome *outcome);

#endif
