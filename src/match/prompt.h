/* What a reply takes from the bot's own words, and where it departs from them. */
#ifndef RF_MATCH_PROMPT_H
#define RF_MATCH_PROMPT_H

#include "match/reading.h"

/* Whether the prompt has the piece's first word, in any of its forms. */
bool rf_prompt_has(rf_reading *reading, const rf_piece *piece);

/* Whether it has the word, and not as something that is left out. */
bool rf_prompt_includes(rf_reading *reading, const rf_piece *piece);

/* Whether it has the word in what it offers to do. */
bool rf_offer_has(rf_reading *reading, const rf_piece *piece);

/* Counts a word as explained by the prompt. */
void rf_mark_echo(rf_reading *reading, rf_piece *piece);

/* Explains the clause's words that the prompt also has, in the same order. */
void rf_mark_echoes(rf_reading *reading, size_t clause);

/* Whether the piece is the verb of what the prompt offers to do. */
bool rf_is_prompt_verb(rf_reading *reading, const rf_piece *piece);

/* Whether the prompt offers to do something, and negates nothing, so that its words mean yes. */
bool rf_prompt_is_plain_offer(rf_reading *reading);

/* Whether the piece at `at` gives a number, a date or a name other than the prompt's. */
bool rf_departs_from_prompt(rf_reading *reading, size_t at);

#endif
