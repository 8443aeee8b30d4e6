/* Whole labels in a reply. */
#ifndef RF_MATCH_MENTIONS_LABELS_H
#define RF_MATCH_MENTIONS_LABELS_H

#include "match/mentions/steps.h"

typedef struct rf_tied_name {
  const rf_name *name;
  const struct rf_tied_name *next;
} rf_tied_name;

/* The names that best fit the words from one of them up to `end`. */
typedef struct rf_alignment {
  const rf_tied_name *names; /* NULL if there are none */
  size_t count;
  uint16_t end, cost;
  bool corrected, loose;
  bool is_head; /* of the one name, whose details are left out */
} rf_alignment;

/* alignment.c: one entry for each word, such that no two overlap; or NULL when memory runs out. */
rf_alignment *rf_align_labels(rf_finder *f);

/* labels.c */

rf_mention rf_label_mention(rf_finder *f, const rf_alignment *label, const rf_span *span);

/* Whether the mark after it is its own, and ends no sentence: "Jeopardy! sounds good". */
bool rf_label_absorbs_stop(const rf_finder *f, const rf_alignment *label);

/* The mention of a label without words, such as "+", that is the whole reply; or NULL. */
const rf_mention *rf_symbol_mention(rf_finder *f);

#endif
