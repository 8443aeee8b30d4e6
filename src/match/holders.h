/* The options whose names hold every one of some words of the reply. */
#ifndef RF_MATCH_HOLDERS_H
#define RF_MATCH_HOLDERS_H

#include "match/links.h"

typedef struct rf_holders {
  rf_reading *reading;
  rf_index *options; /* in the ask's order; NULL before the first word */
  size_t count;
} rf_holders;

static inline rf_holders rf_holders_start(rf_reading *reading) {
  return (rf_holders){.reading = reading};
}

/* Keeps those that also hold the word at `at`, by a fit no worse than `worst`. If none does, it
 * changes nothing and returns false. */
bool rf_holders_narrow(rf_holders *holders, size_t at, rf_fit worst);

#endif
