/* Misses by their cause, and under each by what was not understood; the commonest first. */
#ifndef RF_CLI_EVAL_CAUSES_H
#define RF_CLI_EVAL_CAUSES_H

#include "cli/eval/score.h"

/* Each miss stands under its commonest clue. */
typedef struct rf_alike {
  rf_clues clues; /* those that all of them have */
  const rf_result **results;
  size_t count;
} rf_alike;

typedef struct rf_miss_cause {
  rf_str reason;
  size_t count;
  rf_alike *groups;
  size_t group_count;
} rf_miss_cause;

typedef struct rf_miss_causes {
  rf_miss_cause *items;
  size_t count;
  size_t miss_count;
} rf_miss_causes;

/* Of the labelled results, or else of the logged ones. */
rf_miss_causes rf_causes_of(rf_arena *arena, rf_results results, bool labelled);

#endif
