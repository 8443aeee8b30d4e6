#include "text/word_list.h"

/* A binary fuse filter: a listed word's three slots XOR to its fingerprint, and any other word's do
 * one time in 256. tools/word_filter.py fills the slots with the same arithmetic. */
bool rf_word_list_has(const rf_word_list *list, uint32_t hash) {
  const uint64_t segment = 1U << RF_WORD_LIST_SEGMENT_BITS;
  uint64_t mixed = ((uint64_t)list->seed << 32 | hash) * 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
  mixed ^= mixed >> 32;
  uint64_t first = (mixed >> 32) * (list->slot_count - 2 * segment) >> 32;
  uint64_t second = (first + segment) ^ (mixed >> 8) % segment;
  uint64_t third = (first + 2 * segment) ^ (mixed >> (8 + RF_WORD_LIST_SEGMENT_BITS)) % segment;
  return (list->slots[first] ^ list->slots[second] ^ list->slots[third]) == (uint8_t)mixed;
}
