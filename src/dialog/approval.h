/* An agent's calls, each of which waits for a verdict. */
#ifndef RF_DIALOG_APPROVAL_H
#define RF_DIALOG_APPROVAL_H

#include "dialog/outcomes.h"

/* approval_state.c: the verdicts so far, and the approvals that have closed. */

/* The calls that are in neither list, in the order shown. */
rf_indexes rf_calls_besides(const rf_turn *turn, rf_indexes a, rf_indexes b);

/* Those that have no verdict once the outcome stands. */
rf_indexes rf_calls_left(const rf_turn *turn, const rf_outcome *outcome);

/* The approval stays open. */
void rf_keep_verdicts(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision);

/* Rejects every call that is not `approved`, and keeps the approval from being opened again. */
void rf_close_approval(const rf_turn *turn, rf_indexes approved, rf_decision *decision);

bool rf_approval_has_closed(const rf_state *state, rf_str id);

#endif
