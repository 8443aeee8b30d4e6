/* Finds whole labels in a reply. */
#ifndef RF_MATCH_WHOLE_H
#define RF_MATCH_WHOLE_H

#include "match/reading.h"

/* The best whole labels that start at one word. */
typedef struct rf_whole {
  struct rf_tie *names; /* NULL if there are none */
  size_t count;
  uint16_t end, cost;
  bool corrected, doubtful;
} rf_whole;

/* One entry for each word, such that no two overlap; or NULL when memory runs out. */
rf_whole *rf_find_wholes(rf_reading *reading);

/* The mention that the labels at word `first` make, or NULL when memory runs out. */
rf_mention *rf_whole_mention(rf_reading *reading, const rf_whole *whole, size_t first);

/* Whether the label ends in the one mark that follows it in the reply. */
bool rf_whole_has_stop(const rf_reading *reading, const rf_whole *whole);

/* The mention of a label without words, such as "+", that is the whole reply; or NULL. */
rf_mention *rf_symbol_mention(rf_reading *reading);

#endif
