/* Which answer a label means, and which one a decision gave. No I/O. */
#ifndef RF_CLI_EVAL_GOLD_H
#define RF_CLI_EVAL_GOLD_H

#include "api/decision.h"
#include "cli/eval/cases.h"

/* Its own ask, or else its state's. */
const rf_ask *rf_ask_of_request(const rf_request *request);

/* The question that the request's reply answers: the one in its message, its own, or its state's.
 * Its kind is RF_ASK_NONE if there is none. */
const rf_ask *rf_ask_in_force(const replyfit_decision *decision);

/* Whether that question awaited an answer, and was not merely remembered. */
bool rf_ask_was_open(const replyfit_decision *decision);

/* Sets the case's `expected` from its `gold`, or fails as rf_cases_fail does. `decision` is any
 * that its request gets, and no error. */
bool rf_resolve_gold(rf_cases *cases, rf_case *item, const replyfit_decision *decision);

/* What was acted on, and what was suggested, spelt like `expected`. */
rf_str rf_acted_on(rf_arena *arena, const rf_decision *decision);
rf_str rf_suggested(rf_arena *arena, const rf_decision *decision);

#endif
