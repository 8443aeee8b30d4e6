/* Finds a pack's phrases among a line's words. */
#ifndef RF_PACK_PHRASE_H
#define RF_PACK_PHRASE_H

#include "pack/line.h"

#define RF_NO_SLOT UINT16_MAX

typedef struct rf_phrase {
  rf_roles roles; /* none if no phrase starts there */
  int32_t value;
  uint16_t end;
  uint16_t slot;      /* the word that stood for {n} or {nth} */
  rf_grammar grammar; /* of the pack that has it */
  uint8_t pack;       /* that pack's place in the lexicon */
} rf_phrase;

/* The longest phrase that starts at word `at`, ends by `limit` and spans no pause. `at_start` says
 * whether ^ holds there. Of two as long, the one with more anchors wins. */
rf_phrase rf_phrase_at(const rf_line *line, rf_root root, size_t at, size_t limit, bool at_start);

/* What a word means by itself, wherever it stands; perhaps nothing, but never NULL. */
const rf_pack_meaning *rf_word_meaning(const rf_lexicon *lexicon, const rf_word *word);

#define RF_WORD_HAS(line, word, ...)                                                               \
  rf_meaning_has(rf_word_meaning((line)->lexicon, word), RF_ROLES(__VA_ARGS__))

static inline bool rf_meaning_has(const rf_pack_meaning *meaning, rf_roles roles) {
  return rf_roles_meet(meaning->roles, roles);
}

#endif
