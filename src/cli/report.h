/* The figures of `eval`, and their two layouts. */
#ifndef RF_CLI_REPORT_H
#define RF_CLI_REPORT_H

#include "cli/score.h"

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

typedef struct rf_report {
  const rf_result *results;
  size_t count, refused;
  size_t compared; /* cases whose similarities were weighed */
  rf_tally total;
  rf_groups files, languages, tags;
  rf_groups suggesters, model_errors;
  rf_groups execute_sweep, similarity_sweep, margin_sweep; /* named by threshold */
  struct {
    size_t acted, right;
  } bands[RF_BANDS];
} rf_report;

/* Works out everything but `files` and the sweeps from the results. */
void rf_report_summarise(rf_report *report, rf_arena *arena);

void rf_report_print(const rf_report *report, bool with_failures);
void rf_report_print_json(const rf_report *report, rf_arena *arena, bool with_failures);

#endif
