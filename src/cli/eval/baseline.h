/* eval --baseline: what has changed since an earlier --json report. */
#ifndef RF_CLI_EVAL_BASELINE_H
#define RF_CLI_EVAL_BASELINE_H

#include "cli/eval/score.h"

/* How a case came out. */
typedef struct rf_entry {
  rf_identity identity;
  rf_result_kind kind;
  rf_str action, subject;
  rf_ending ending; /* of a logged reply that was not settled */
} rf_entry;

rf_entry rf_entry_of(const rf_result *result);

typedef struct rf_baseline {
  const char *path;
  rf_tally total;
  rf_entry *entries;
  size_t count;
  bool has_entries; /* a report of an earlier release has only its figures */
} rf_baseline;

typedef enum rf_direction { RF_WORSE, RF_BETTER, RF_OTHERWISE, RF_DIRECTION_COUNT } rf_direction;

extern const char *const rf_direction_names[RF_DIRECTION_COUNT];

typedef struct rf_change {
  const rf_result *result;
  const rf_entry *was; /* NULL for a new case, which is listed only if it is a wrong action */
  rf_direction direction;
} rf_change;

typedef struct rf_changes {
  const rf_baseline *baseline;
  rf_change *items; /* by direction, and wrong actions first */
  size_t count;
  size_t counts[RF_DIRECTION_COUNT];
  size_t shared, added, removed;
} rf_changes;

/* Returns false once it has reported why the file cannot be used. */
bool rf_load_baseline(rf_baseline *baseline, rf_arena *arena, const char *path);

/* Turns that answered a question which need no longer be asked become RF_RESULT_NO_REPLY. */
rf_changes rf_changes_since(rf_arena *arena, const rf_baseline *baseline, rf_results results);

/* Writes the members that rf_load_baseline reads: a tally's counts, and `outcomes`. */
void rf_put_counts(rf_buffer *out, const rf_tally *tally);
void rf_put_outcomes(rf_buffer *out, rf_results results);

#endif
