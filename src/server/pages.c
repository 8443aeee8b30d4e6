#include "server/pages.h"

#include "base/arena.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Faulting a new block in takes longer than deciding in it, so some are kept for the next request.
 */
enum { UNIT = 64 << 10, MAX_SPARE_BYTES = 32 << 20, MAX_SPARES = MAX_SPARE_BYTES / UNIT };

typedef struct spare {
  void *block;
  size_t size;
  bool has_seen_a_trim;
} spare;

struct rf_pages {
  pthread_mutex_t lock;
  size_t count, bytes;
  spare spares[MAX_SPARES]; /* the oldest first */
};

rf_pages *rf_pages_new(void) {
  rf_pages *pages = calloc(1, sizeof *pages);
  if (pages && pthread_mutex_init(&pages->lock, NULL) == 0) return pages;
  free(pages);
  return NULL;
}

static void *remove_spare(rf_pages *pages, size_t index) {
  spare *place = &pages->spares[index], removed = *place;
  memmove(place, place + 1, (--pages->count - index) * sizeof *place);
  pages->bytes -= removed.size;
  RF_ARENA_ALLOW(removed.block, removed.size);
  return removed.block;
}

static void unmap_oldest(rf_pages *pages) {
  size_t size = pages->spares[0].size;
  munmap(remove_spare(pages, 0), size);
}

void rf_pages_delete(rf_pages *pages) {
  while (pages && pages->count) unmap_oldest(pages);
  free(pages);
}

size_t rf_pages_round(size_t size) { return (size + UNIT - 1) / UNIT * UNIT; }

void *rf_pages_take(rf_pages *pages, size_t size) {
  void *block = NULL;
  pthread_mutex_lock(&pages->lock);
  for (size_t i = pages->count; !block && i--;)
    if (pages->spares[i].size == size) block = remove_spare(pages, i);
  pthread_mutex_unlock(&pages->lock);
  if (!block) block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  return block == MAP_FAILED ? NULL : block;
}

void rf_pages_give_back(rf_pages *pages, void *block, size_t size) {
  if (size > MAX_SPARE_BYTES) {
    munmap(block, size);
    return;
  }
  RF_ARENA_FORBID(block, size);
  pthread_mutex_lock(&pages->lock);
  while (pages->bytes + size > MAX_SPARE_BYTES) unmap_oldest(pages);
  pages->spares[pages->count++] = (spare){.block = block, .size = size};
  pages->bytes += size;
  pthread_mutex_unlock(&pages->lock);
}

void rf_pages_trim(rf_pages *pages) {
  pthread_mutex_lock(&pages->lock);
  while (pages->count && pages->spares[0].has_seen_a_trim) unmap_oldest(pages);
  for (size_t i = 0; i < pages->count; i++) pages->spares[i].has_seen_a_trim = true;
  pthread_mutex_unlock(&pages->lock);
#ifdef __GLIBC__
  malloc_trim(0); /* the small blocks that lie free in each thread's arena */
#endif
}
