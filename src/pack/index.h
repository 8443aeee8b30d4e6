/* A hash table of ids that grows. Its owner keeps the items, and compares them. */
#ifndef RF_PACK_INDEX_H
#define RF_PACK_INDEX_H

#include "base/arena.h"

typedef struct rf_index_slot {
  uint32_t hash, id; /* the id is 0 in an empty slot */
} rf_index_slot;

typedef struct rf_hash_index {
  rf_index_slot *slots;
  uint32_t size, count;
} rf_hash_index;

/* The next id stored under `hash`, or 0. `*tried` starts at 0. */
static inline uint32_t rf_index_next(const rf_hash_index *index, uint32_t hash, uint32_t *tried) {
  while (index->size) {
    rf_index_slot slot = index->slots[(hash + (*tried)++) & (index->size - 1)];
    if (!slot.id || slot.hash == hash) return slot.id;
  }
  return 0;
}

bool rf_index_add(rf_arena *arena, rf_hash_index *index, uint32_t hash, uint32_t id);

/* A hash of two numbers. */
static inline uint32_t rf_index_mix(uint32_t a, uint32_t b) {
  uint64_t mixed = ((uint64_t)a << 32 | b) * 0x9E3779B97F4A7C15ULL;
  return (uint32_t)(((mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15ULL) >> 32);
}

#endif
