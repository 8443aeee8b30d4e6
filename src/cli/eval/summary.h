/* All that `eval` has found, before it is laid out. */
#ifndef RF_CLI_EVAL_SUMMARY_H
#define RF_CLI_EVAL_SUMMARY_H

#include "cli/eval/baseline.h"
#include "cli/eval/causes.h"
#include "cli/eval/proposals.h"

typedef struct rf_group {
  rf_str name;
  rf_tally tally;
} rf_group;

typedef struct rf_groups {
  rf_group *items;
  size_t count;
} rf_groups;

/* Confidence is counted in bands of 0.05. */
enum { RF_BANDS = 20 };

typedef struct rf_summary {
  rf_results results;
  size_t refused;
  size_t compared; /* cases whose similarities were weighed */
  size_t linked;   /* turns that another follows in their conversation */
  rf_tally total;
  rf_groups files, languages, tags;
  rf_groups questions; /* of logs, those with the most unsettled replies first */
  rf_groups suggesters, model_errors;
  rf_tally bands[RF_BANDS];
  rf_miss_causes misses, unsettled;                        /* of cases, and of logs */
  rf_groups execute_sweep, similarity_sweep, margin_sweep; /* named by threshold */
  const rf_proposals *proposals;                           /* or NULL */
  const rf_changes *changes;                               /* or NULL */
} rf_summary;

/* Works out from `results` all but `files`, the sweeps, the proposals and the changes. */
void rf_summarise(rf_summary *summary, rf_arena *arena);

#endif
