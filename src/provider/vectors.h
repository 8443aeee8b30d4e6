/* Embeddings as vectors of length 1, and the cache that keeps them by their text. */
#ifndef RF_PROVIDER_VECTORS_H
#define RF_PROVIDER_VECTORS_H

#include "base/arena.h"

typedef struct rf_vector {
  const float *values;
  size_t dimensions;
} rf_vector;

/* Scales the values to length 1. Returns false if they are all zero, or one is not finite. */
bool rf_normalise(float *values, size_t dimensions);

/* Its values are NULL if memory ran out. */
rf_vector rf_vector_copy(rf_arena *arena, rf_vector vector);

/* Of two with the same dimensions. */
float rf_cosine(rf_vector a, rf_vector b);

/* It drops the least recently used to stay within `most_bytes`. Starts zeroed but for the first
 * two.
 */
typedef struct rf_vector_cache {
  rf_allocator allocator;
  size_t most_bytes, bytes;
  struct rf_cached **buckets, *newest, *oldest;
} rf_vector_cache;

/* The values are NULL if it is not there, and otherwise valid until the next `keep`. */
rf_vector rf_vector_cache_find(rf_vector_cache *cache, rf_str text);

/* Copies both. Without the memory for that, it keeps nothing. */
void rf_vector_cache_keep(rf_vector_cache *cache, rf_str text, rf_vector vector);

void rf_vector_cache_free(rf_vector_cache *cache);

#endif
