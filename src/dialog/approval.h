/* An agent's calls, each of which waits for a verdict. */
#ifndef RF_DIALOG_APPROVAL_H
#define RF_DIALOG_APPROVAL_H

#include "dialog/outcomes.h"

/* approval.c */

rf_outcome rf_judge_approval(const rf_case *c);

/* `call` is RF_NO_OPTION for a click on yes or no. */
rf_outcome rf_judge_call_click(const rf_turn *turn, bool is_yes, rf_index call);

/* Readies an outcome for rf_ask_first: it picks what would run or is newly approved, and approves
 * none of that. */
void rf_doubt_new_approvals(const rf_turn *turn, rf_outcome *outcome);

/* approval_state.c: the verdicts so far, and the approvals that have closed. */

/* Tells the scene which calls still wait. */
void rf_set_standing(rf_turn *turn);

/* The calls that have no verdict once the outcome stands. */
rf_indexes rf_calls_left(const rf_turn *turn, const rf_outcome *outcome);

/* The approval stays open. */
void rf_keep_verdicts(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision);

/* Rejects every call that is not `approved`, and keeps the approval from being opened again. */
void rf_close_approval(const rf_turn *turn, rf_indexes approved, rf_decision *decision);

#endif
