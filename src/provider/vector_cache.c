#include "base/tuning.h"
#include "provider/vectors.h"

enum { BUCKETS = 8192 };

typedef struct rf_cached {
  struct rf_cached *in_bucket, *newer, *older;
  rf_str text; /* it follows the values */
  size_t dimensions;
  float values[];
} rf_cached;

static size_t size_of(rf_str text, size_t dimensions) {
  return sizeof(rf_cached) + dimensions * sizeof(float) + text.length;
}

/* The link to the text's entry, or the one that ends its bucket; NULL if the bucket is too long. */
static rf_cached **link_to(const rf_vector_cache *cache, rf_str text) {
  rf_cached **link = &cache->buckets[rf_hash(text.data, text.length) % BUCKETS];
  for (size_t walked = 0; walked < RF_MAX_CHAIN; walked++, link = &(*link)->in_bucket)
    if (!*link || rf_str_equal((*link)->text, text)) return link;
  return NULL;
}

static void leave_order(rf_vector_cache *cache, const rf_cached *entry) {
  *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
  *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
}

static void make_newest(rf_vector_cache *cache, rf_cached *entry) {
  entry->newer = NULL;
  entry->older = cache->newest;
  *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
  cache->newest = entry;
}

static void drop(rf_vector_cache *cache, rf_str text) {
  rf_cached **link = link_to(cache, text);
  rf_cached *entry = link ? *link : NULL;
  if (!entry) return;
  *link = entry->in_bucket;
  leave_order(cache, entry);
  cache->bytes -= size_of(entry->text, entry->dimensions);
  cache->allocator.release(cache->allocator.context, entry);
}

rf_vector rf_vector_cache_find(rf_vector_cache *cache, rf_str text) {
  rf_cached **link = cache->buckets ? link_to(cache, text) : NULL;
  rf_cached *entry = link ? *link : NULL;
  if (!entry) return (rf_vector){0};
  leave_order(cache, entry);
  make_newest(cache, entry);
  return (rf_vector){entry->values, entry->dimensions};
}

static bool has_buckets(rf_vector_cache *cache) {
  const size_t size = BUCKETS * sizeof(rf_cached *);
  if (cache->buckets) return true;
  cache->buckets = cache->allocator.allocate(cache->allocator.context, size);
  if (!cache->buckets) return false;
  for (size_t i = 0; i < BUCKETS; i++) cache->buckets[i] = NULL;
  cache->bytes = size;
  return true;
}

void rf_vector_cache_keep(rf_vector_cache *cache, rf_str text, rf_vector vector) {
  size_t size = size_of(text, vector.dimensions);
  if (!has_buckets(cache)) return;
  drop(cache, text);
  while (cache->oldest && cache->bytes + size > cache->most_bytes) drop(cache, cache->oldest->text);
  rf_cached **link = cache->bytes + size <= cache->most_bytes ? link_to(cache, text) : NULL;
  rf_cached *entry = link ? cache->allocator.allocate(cache->allocator.context, size) : NULL;
  if (!entry) return;
  entry->in_bucket = NULL;
  entry->dimensions = vector.dimensions;
  entry->text =
      (rf_str){memcpy(entry->values + vector.dimensions, text.data, text.length), text.length};
  memcpy(entry->values, vector.values, vector.dimensions * sizeof(float));
  *link = entry;
  make_newest(cache, entry);
  cache->bytes += size;
}

void rf_vector_cache_free(rf_vector_cache *cache) {
  while (cache->oldest) drop(cache, cache->oldest->text);
  if (cache->buckets) cache->allocator.release(cache->allocator.context, cache->buckets);
  cache->buckets = NULL;
}
