/* A table from fingerprints to numbers. It exits if memory runs out. */
#ifndef RF_CLI_EVAL_MAP_H
#define RF_CLI_EVAL_MAP_H

#include "base/arena.h"

typedef struct rf_map {
  rf_arena *arena;
  struct rf_map_entry *entries;
  size_t count, capacity;
} rf_map;

/* The number of `key`, at first 0. It is valid until another key is added. */
size_t *rf_map_at(rf_map *map, uint64_t key);

/* Extends a fingerprint by a text and its end, so that "ab", "c" differs from "a", "bc". */
static inline uint64_t rf_key_more(uint64_t key, rf_str text) {
  return rf_fingerprint_more(rf_fingerprint_more(key, text), RF_STR("\xFF"));
}

static inline uint64_t rf_key_of(rf_str text) { return rf_key_more(RF_FINGERPRINT_START, text); }

#endif
