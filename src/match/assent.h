/* Reads a reply as the answer to a yes/no question. */
#ifndef RF_MATCH_ASSENT_H
#define RF_MATCH_ASSENT_H

#include "match/reading.h"

typedef enum rf_said {
  RF_SAID_NOTHING,
  RF_SAID_YES,
  RF_SAID_NO,
  RF_SAID_EXIT,
  RF_SAID_CONDITION, /* or a change, with a yes or alone */
  RF_SAID_BOTH,
  RF_SAID_UNSURE
} rf_said;

typedef enum rf_firmness {
  RF_FIRM_NOT,
  RF_FIRM_DOUBTFUL, /* "I see", "yes?", or a yes that something after it clouds */
  RF_FIRM_OKAY,     /* "ok", which may only acknowledge */
  RF_FIRM_CLEAR,    /* "sounds good" */
  RF_FIRM_EXPLICIT  /* "yes", "go ahead", or the prompt's own verb */
} rf_firmness;

typedef struct rf_assent {
  rf_said said;
  rf_firmness firmness; /* of a no, whether it was the word itself */
  size_t rest;          /* the first piece that is no part of the answer */
  bool corrected;
} rf_assent;

/* `agreeing` are the options that a yes may name without changing the subject. With none, the
 * question is the scene's prompt, and its words may be part of the answer. */
rf_assent rf_read_assent(rf_reading *reading, rf_indexes agreeing);

#endif
