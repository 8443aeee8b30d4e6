/* A text as words that the packs may know, with each number as one word. */
#ifndef RF_PACK_LINE_H
#define RF_PACK_LINE_H

#include "pack/lexicon.h"

typedef enum rf_typo { RF_TYPO_NONE, RF_TYPO_SURE, RF_TYPO_DOUBTFUL } rf_typo;

typedef struct rf_word {
  rf_token token;
  rf_word_id ids[RF_MAX_ACTIVE_PACKS];
  bool known;     /* some pack has it */
  bool spelled;   /* a number in words; for a time, that it says which half of the day */
  bool scale;     /* a number in words that ends in one that multiplies, as "hundred" does */
  bool after_and; /* it was found behind a prefix that means "and" */
  bool is_suffix; /* it was cut off the word before */
  uint8_t flags;  /* its RF_WORD flags in any pack */
  uint8_t typo;   /* an rf_typo: `ids` are those of a correction */
} rf_word;

typedef struct rf_line {
  const rf_lexicon *lexicon;
  rf_word *words;
  size_t count, capacity;
} rf_line;

/* Replaces the line's words with those of `tokens`. Returns false when memory runs out. */
bool rf_line_read(rf_arena *arena, const rf_tokens *tokens, rf_line *line);

/* The same for a label, whose words stay whole even if they look as if they had a suffix. */
bool rf_line_read_name(rf_arena *arena, const rf_tokens *tokens, rf_line *line);

/* Finds a word that has only its token in the packs. */
void rf_word_read(const rf_lexicon *lexicon, rf_word *word);

/* Looks `text` up in every pack, as the spelling of `word`. */
bool rf_word_look_up(const rf_lexicon *lexicon, rf_word *word, rf_str text, uint32_t hash);

/* Cuts a word in two after `length` bytes, if the line has room. */
bool rf_line_split(rf_line *line, size_t at, size_t length);

/* Cuts a suffix off a word that no pack knows, if that leaves a stem and the line has room. A
 * long one that negates or sets a condition needs no known stem. The longest suffix is tried first,
 * since one that negates is mostly followed by others. */
typedef bool rf_stem_test(const void *context, rf_word *stem);
bool rf_line_cut_suffix(rf_line *line, size_t at, rf_stem_test *is_stem, const void *context);

/* The word at `at` as it was before its suffix was cut off; one with no text if none was. */
rf_word rf_with_suffix(const rf_line *line, size_t at);

/* `text` with each run of three or more of a letter cut to `keep`; empty if it is too long. */
enum { RF_MAX_WORD_BYTES = 64 };
rf_str rf_unstretch(rf_str text, size_t keep, char out[RF_MAX_WORD_BYTES]);

/* A Korean syllable or a Thai cluster, which unlike an ideograph means nothing by itself. */
static inline bool rf_word_is_syllable(const rf_word *word) {
  return word->token.script == RF_SCRIPT_HANGUL || word->token.script == RF_SCRIPT_THAI;
}

static inline bool rf_word_is_number(const rf_word *word) {
  return word->token.kind >= RF_TOKEN_INTEGER;
}

/* Whether there is a word at `at`, with no pause before it. */
static inline bool rf_word_follows(const rf_line *line, size_t at) {
  return at < line->count && !line->words[at].token.pause;
}

static inline bool rf_word_is(const rf_word *word, unsigned token_flag) {
  return (word->token.flags & token_flag) != 0;
}

/* That of the first pack that has the word, or else that writes its script. */
rf_grammar rf_grammar_of(const rf_lexicon *lexicon, const rf_word *word);

/* Whether a capital that no pause explains marks the word as a name. */
static inline bool rf_is_capitalised_name(const rf_lexicon *lexicon, const rf_word *word) {
  return !word->token.pause && rf_word_is(word, RF_TOKEN_CAPITAL) &&
         rf_grammar_of(lexicon, word) & RF_CAPITAL_NAMES;
}

/* A copy in which the words of [dismissal] and [complaint] are known too. Empty if memory ran out.
 */
rf_line rf_line_of_matters(rf_arena *arena, const rf_line *line);

#endif
