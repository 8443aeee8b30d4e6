/* The last stage: the reply as the answer to a yes/no question. */
#ifndef RF_MATCH_YES_NO_ANSWER_H
#define RF_MATCH_YES_NO_ANSWER_H

#include "match/syntax/syntax.h"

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

typedef struct rf_answer {
  rf_said said;
  rf_firmness firmness; /* of a no, whether it was the word itself */
  rf_doubts doubts;     /* why a yes is doubtful */
  const rf_span *rest;  /* the first span that is no part of the answer */
} rf_answer;

/* Without options, the question is the scene's prompt, and its words may be part of the answer.
 * With them, a yes may name those that are pending. */
rf_answer rf_read_answer(const rf_syntax *syntax);

#endif
