/* Reads numbers, ordinals, times and prices, in words or digits, as single words with a value. */
#ifndef RF_PACK_NUMBERS_H
#define RF_PACK_NUMBERS_H

#include "pack/phrase.h"

enum { RF_MINUTES_PER_HOUR = 60, RF_MINUTES_PER_HALF_DAY = 12 * 60 };

static inline bool rf_may_be_in_number(const rf_word *word) {
  return word->flags & RF_WORD_NUMERIC;
}

void rf_merge_numbers(rf_line *line);

/* Gives one word its value, if by itself it is a number. */
void rf_read_number_word(rf_line *line, size_t at);

/* What the word would make of a number beside it: an amount with "euros", a time with "evening". */
rf_phrase rf_qualifier_of(const rf_lexicon *lexicon, const rf_word *word);

/* Whether two numbers are the same, an ordinal counting as its cardinal. */
bool rf_same_number(const rf_token *a, const rf_token *b);

#endif
