/* What a reply's trace tells of why it was left unsettled. */
#ifndef RF_CLI_EVAL_CLUES_H
#define RF_CLI_EVAL_CLUES_H

#include "api/decision.h"

typedef struct rf_clues {
  const rf_str *items; /* no two alike */
  size_t count;
  bool are_doubts; /* every word was understood, so these are the names of doubts */
} rf_clues;

/* The words that were not understood, as they were written; or else the doubts. */
rf_clues rf_clues_of(rf_arena *arena, const replyfit_decision *decision);

/* Decides a request again for its trace, in `scratch`. Without words if it was no turn. */
const rf_trace *rf_trace_again(rf_arena *scratch, const rf_library *library, rf_request request);

bool rf_was_not_understood(const rf_trace_word *word);

#endif
