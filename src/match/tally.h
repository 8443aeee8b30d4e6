/* What a reply's mentions come to, taken together. */
#ifndef RF_MATCH_TALLY_H
#define RF_MATCH_TALLY_H

#include "match/reading.h"

typedef enum rf_tally_kind {
  RF_WANTS_NOTHING,
  RF_WANTS_ONE,
  RF_WANTS_ONE_OF,  /* its words fit several options */
  RF_WANTS_SEVERAL, /* it names several */
  RF_WANTS_NO_SUCH_PLACE
} rf_tally_kind;

typedef struct rf_tally {
  rf_tally_kind kind;
  rf_indexes wanted, refused; /* in the order shown */
  const rf_piece *best;       /* the mention that speaks most clearly; NULL for "all" */
  double score;
  bool as_written; /* every option wanted was named by its exact label or position */
  bool wavering;   /* something else in the reply casts doubt on it */
} rf_tally;

rf_tally rf_tally_mentions(rf_reading *reading);

/* The options whose mark has one of `bits`: first those shown, in that order, then the others. */
rf_indexes rf_marked_options(rf_arena *arena, const rf_scene *scene, const uint8_t *marks,
                             uint8_t bits);

/* The part of the reply that is no part of choosing `chosen`; NULL data if there is none. */
rf_str rf_rest_beside(const rf_reading *reading, const rf_piece *chosen);

#endif
