/* Finds the option whose description a reply draws on. */
#ifndef RF_MATCH_DESCRIPTION_H
#define RF_MATCH_DESCRIPTION_H

#include "match/reading.h"

/* A word of the reply that one option alone holds. */
typedef struct rf_clue {
  uint16_t word;
  rf_index option;
  bool negated;
} rf_clue;

typedef struct rf_described {
  const rf_clue *clues;
  size_t clue_count;
  rf_index best; /* the option that the clues speak for, or RF_NO_OPTION */
  double score;
  rf_index refused; /* the one that they speak against, or RF_NO_OPTION */
} rf_described;

rf_described rf_read_descriptions(rf_reading *reading);

#endif
