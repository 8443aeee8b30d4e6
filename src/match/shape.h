/* What kind of utterance a reply is, apart from any answer in it. */
#ifndef RF_MATCH_SHAPE_H
#define RF_MATCH_SHAPE_H

#include "match/reading.h"

/* Whether it is not language: too few letters, a stray key, or a keyboard smash. */
bool rf_is_noise(const rf_reading *reading);

/* Whether it is a phone's reaction that quotes the bot, such as: Liked "May we begin?" */
bool rf_is_reaction(const rf_reading *reading);

/* Whether it orders or requests something with an object of its own. */
bool rf_is_new_request(const rf_reading *reading);

/* The first clause that is more than a greeting, an "ok" or a "wait"; or NULL. */
const rf_clause *rf_opening_clause(const rf_reading *reading);

/* The first clause with one of `roles`, unnegated, and at most `unexplained` such words; or NULL.
 */
const rf_clause *rf_clause_saying(const rf_reading *reading, rf_roles roles, size_t unexplained);

/* A fingerprint of its words, blind to case, accents, spacing and punctuation. */
uint64_t rf_reading_fingerprint(const rf_reading *reading);

#endif
