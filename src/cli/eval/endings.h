/* What each person turned out to mean, from a label or from how the conversation went on. */
#ifndef RF_CLI_EVAL_ENDINGS_H
#define RF_CLI_EVAL_ENDINGS_H

#include "cli/eval/score.h"

/* Sets each result's `ending`. */
void rf_find_endings(rf_results results);

#endif
