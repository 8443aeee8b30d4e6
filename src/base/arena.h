/* Memory that is handed out in order and freed all at once. */
#ifndef RF_BASE_ARENA_H
#define RF_BASE_ARENA_H

#include "base/str.h"
#include "replyfit.h"

/* AddressSanitizer sees only whole blocks, so it is told which bytes have been handed out. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RF_ARENA_GUARDED
#endif
#endif
#if defined(RF_ARENA_GUARDED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define RF_ARENA_GAP 16U
#define RF_ARENA_FORBID(memory, size) __asan_poison_memory_region(memory, size)
#define RF_ARENA_ALLOW(memory, size) __asan_unpoison_memory_region(memory, size)
#else
#define RF_ARENA_GAP 0U
#define RF_ARENA_FORBID(memory, size) ((void)0)
#define RF_ARENA_ALLOW(memory, size) ((void)0)
#endif

typedef struct rf_allocator {
  replyfit_allocate_fn *allocate;
  replyfit_release_fn *release;
  void *context;
  /* Each use of an arena is an allocation of its own, so that a test can make any of them fail. */
  bool piecemeal;
} rf_allocator;

extern const rf_allocator rf_system_allocator;

typedef struct rf_arena {
  char *next;
  size_t room;
  struct rf_arena_block *blocks;
  rf_allocator allocator;
  uint32_t second_block; /* the least size of any block after the first */
  /* Stays set once memory has run out, so that a result made without it is never trusted. */
  bool failed;
} rf_arena;

#define RF_ARENA_ALIGN 8U

static inline rf_arena rf_arena_make(const rf_allocator *allocator) {
  return (rf_arena){.allocator = *allocator};
}

/* The arena itself may live in its own memory. */
void rf_arena_free(rf_arena *arena);

void *rf_arena_grow(rf_arena *arena, size_t size);

/* How much of a block `size` bytes use up. */
static inline size_t rf_arena_footprint(size_t size) {
  return (size + RF_ARENA_GAP + RF_ARENA_ALIGN - 1) & ~(size_t)(RF_ARENA_ALIGN - 1);
}

/* Uninitialised memory, rounded up to RF_ARENA_ALIGN; or NULL with `failed` set. */
static inline void *rf_arena_take(rf_arena *arena, size_t size) {
  size_t footprint = rf_arena_footprint(size);
  if (size >= arena->room || (RF_ARENA_GAP && footprint > arena->room))
    return rf_arena_grow(arena, size);
  void *memory = arena->next;
  arena->next += footprint;
  arena->room -= footprint;
  RF_ARENA_ALLOW(memory, footprint - RF_ARENA_GAP);
  return memory;
}

static inline void *rf_arena_array(rf_arena *arena, size_t count, size_t size) {
  return rf_arena_take(arena, count > SIZE_MAX / size ? SIZE_MAX : count * size);
}

static inline void *rf_arena_zeroed(rf_arena *arena, size_t count, size_t size) {
  void *memory = rf_arena_array(arena, count, size);
  return memory ? memset(memory, 0, count * size) : NULL;
}

#define RF_NEW(arena, type, count) ((type *)rf_arena_array(arena, count, sizeof(type)))
#define RF_NEW_ZEROED(arena, type, count) ((type *)rf_arena_zeroed(arena, count, sizeof(type)))

void *rf_arena_widen(rf_arena *arena, void *items, size_t count, size_t *capacity, size_t size);

/* Returns `items` with room for one past `count`, moved if `*capacity` had to grow; or NULL. */
static inline void *rf_arena_extend(rf_arena *arena, void *items, size_t count, size_t *capacity,
                                    size_t size) {
  return count < *capacity ? items : rf_arena_widen(arena, items, count, capacity, size);
}

/* A copy that ends in NUL. Its data is NULL if the original's is, or if memory ran out. */
rf_str rf_arena_copy(rf_arena *arena, rf_str text);

#endif
