/* A reply, read against one scene. Each stage takes the results of those before it and changes none
 * of them. The rules look at this and never at the text. */
#ifndef RF_MATCH_READING_H
#define RF_MATCH_READING_H

#include "match/calls/ruling.h"
#include "match/choice/choice.h"
#include "match/own_words/own_words.h"
#include "match/syntax/utterance.h"
#include "match/yes_no/answer.h"

/* What the transcripts of one reply share, so that ten cost little more than one. Starts zeroed. */
typedef struct rf_groundwork {
  rf_catalog catalog;
  rf_table table;
  rf_budget budget;
} rf_groundwork;

typedef struct rf_reading {
  rf_own_words own;
  rf_matched matched;
  rf_conditions conditions;
  const rf_mention *exact; /* if the whole reply is a label as it stands */
  rf_syntax syntax;
  rf_preference named;     /* by labels and positions */
  rf_preference described; /* where those leave it open */
  rf_answer answer;        /* as a yes or a no */
  const rf_ruling *ruling; /* of calls, and of a yes or a no that may be for good; else NULL */
  bool overwhelmed;        /* it was not read to its end, so nothing in it can be trusted */
} rf_reading;

/* NULL when memory runs out. The scene and the groundwork must outlive the reading. */
const rf_reading *rf_read(rf_arena *arena, const rf_scene *scene, rf_groundwork *groundwork,
                          rf_str text);

/* Reads all of `text` in the scene's language, as if there were no question. */
const rf_reading *rf_read_alone(rf_arena *arena, const rf_scene *scene, rf_str text);

#endif
