/* The steps of rf_read_assent. */
#ifndef RF_MATCH_LEAN_H
#define RF_MATCH_LEAN_H

#include "match/assent.h"

#define RF_REFUSING (RF_IS(REFUSE) | RF_IS(REPAIR) | RF_IS(DISLIKE))
#define RF_VERBS (RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(EXIT) | RF_IS(CHANGE))

typedef struct rf_listener {
  rf_reading *reading;
  rf_indexes agreeing;
  bool uses_prompt;
} rf_listener;

/* What the opening words of one clause say. */
typedef struct rf_lean {
  rf_firmness yes;
  bool said_yes, said_no; /* the interjections, which no negation reaches */
  bool refuses, exits, own_verb, verb_refused, echoes, wants, counts, muddled;
  bool verb_has_subject; /* "I'll send it" may mean that the bot need not */
  unsigned negations;
  uint8_t typo;
  size_t answer_end; /* the piece after the last that spoke for or against */
  size_t matter;     /* the first piece that is another matter */
  bool complete;     /* nothing else follows in the clause */
} rf_lean;

/* What one clause says, by itself. */
rf_said rf_said_by(const rf_listener *l, size_t index, rf_lean *heard);

/* Weighs what follows a yes, from the piece `rest` on. */
void rf_hear_out_yes(const rf_listener *l, const rf_clause *answer, rf_assent *assent);

/* Whether the piece names the option that a yes would agree to. */
bool rf_names_agreed(const rf_listener *l, const rf_piece *piece);

/* Whether a preposition leads from `at` to a number or a day: "for two", "on Friday". */
bool rf_is_detail(const rf_reading *reading, const rf_clause *clause, size_t at);

/* "Not on Friday", to a prompt that said so. */
bool rf_denies_prompt(const rf_reading *reading, const rf_clause *clause, const rf_lean *heard);

#endif
