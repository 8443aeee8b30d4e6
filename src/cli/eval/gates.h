/* Whether a run of `eval` passes. */
#ifndef RF_CLI_EVAL_GATES_H
#define RF_CLI_EVAL_GATES_H

#include "cli/eval/summary.h"

typedef struct rf_limits {
  double max_wrong, min_resolved; /* percentages */
  bool is_strict, allows_no_worse;
} rf_limits;

/* Says on standard error what fails it. */
bool rf_passes(const rf_summary *summary, const rf_limits *limits);

#endif
