/* Reads a misspelt word as one of the packs' own. */
#ifndef RF_PACK_CORRECTION_H
#define RF_PACK_CORRECTION_H

#include "pack/line.h"

/* Whether real words can be told from typos in this word's language. */
static inline bool rf_has_word_list(const rf_lexicon *lexicon, const rf_word *word) {
  return lexicon->word_list && word->token.script == lexicon->word_list->script;
}

/* Whether the language has a word list, and the word is in it. */
static inline bool rf_is_listed(const rf_lexicon *lexicon, const rf_word *word) {
  return rf_has_word_list(lexicon, word) && rf_word_list_has(lexicon->word_list, word->token.hash);
}

/* Whether a word may be a typo at all: no pack has it, and it is not known to be a real word. */
bool rf_may_be_typo(const rf_lexicon *lexicon, const rf_word *word);

/* Whether two words' rf_letter_bits allow them to be within `distance` edits. */
static inline bool rf_letters_allow(uint32_t a, uint32_t b, unsigned distance) {
  uint32_t added = a & ~b;
  uint32_t dropped = b & ~a;
  for (; distance; distance--) {
    added &= added - 1;
    dropped &= dropped - 1;
  }
  return !(added | dropped);
}

/* Corrects the word at `at` if a pack's word is within `limit` edits, or, with a limit over one,
 * splits it into two of them. Returns the edits made, or 0. */
unsigned rf_correct_word(rf_line *line, size_t at, unsigned limit);

/* Whether the word is a slip or two from one that a pack has, of any role, and that negates
 * nothing. */
bool rf_is_near_harmless_word(const rf_lexicon *lexicon, const rf_word *word);

/* Whether changing one letter of the word at `at` makes the whole line a phrase of `roles`. */
bool rf_is_one_letter_from(const rf_line *line, size_t at, rf_roles roles);

#endif
