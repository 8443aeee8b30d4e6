/* Finds a pack's phrases among a line's words. */
#ifndef RF_PACK_PHRASE_H
#define RF_PACK_PHRASE_H

#include "pack/line.h"

typedef enum rf_root { RF_ROOT_PHRASES, RF_ROOT_NUMBERS, RF_ROOT_PROMPTS } rf_root;

#define RF_NO_SLOT UINT16_MAX

typedef struct rf_phrase {
  rf_roles roles; /* none if no phrase starts there */
  int32_t value;
  uint16_t end;
  uint16_t slot; /* the word that stood for {n} or {nth} */
} rf_phrase;

/* The longest phrase that starts at word `at`, ends by `limit` and spans no pause. `at_start` says
 * whether ^ holds there. Of two as long, the one with more anchors wins. */
rf_phrase rf_phrase_at(const rf_line *line, rf_root root, size_t at, size_t limit, bool at_start);

/* The roles that a word has by itself, wherever it stands. */
rf_roles rf_word_roles(const rf_lexicon *lexicon, const rf_word *word);

#endif
