/* Tells a real word ("cart") from a typo ("crad"). */
#ifndef RF_TEXT_WORD_LIST_H
#define RF_TEXT_WORD_LIST_H

#include "text/token.h"

/* A language's words, as the filter that tools/word_filter.py makes of them. */
typedef struct rf_word_list {
  uint32_t script, seed, slot_count;
  uint8_t slots[];
} rf_word_list;

enum { RF_WORD_LIST_SEGMENT_BITS = 11 };

/* Whether a filter may have this many slots: whole segments, and three at least. */
static inline bool rf_word_list_is_sized(size_t slot_count) {
  return slot_count >> RF_WORD_LIST_SEGMENT_BITS > 2 &&
         slot_count % (1U << RF_WORD_LIST_SEGMENT_BITS) == 0;
}

/* Takes the rf_hash of a folded word. Never misses a listed word; rarely takes a typo for one. */
bool rf_word_list_has(const rf_word_list *list, uint32_t hash);

#endif
