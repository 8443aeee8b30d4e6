/* Suggestions by meaning: what an embedding model is to compare, and what its cosines settle. */
#ifndef RF_DIALOG_COMPARE_H
#define RF_DIALOG_COMPARE_H

#include "dialog/turn.h"

/* Offers a `compare`, or weighs the request's `similarities`. Returns true if they have turned the
 * outcome into a suggestion. */
bool rf_weigh_meaning(const rf_case *c, rf_outcome *outcome, rf_decision *decision);

#endif
