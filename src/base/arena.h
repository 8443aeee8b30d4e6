/* Memory that is handed out in order and freed all at once. */
#ifndef RF_BASE_ARENA_H
#define RF_BASE_ARENA_H

#include "base/str.h"
#include "replyfit.h"

typedef struct rf_allocator {
  replyfit_allocate_fn *allocate;
  replyfit_release_fn *release;
  void *context;
} rf_allocator;

extern const rf_allocator rf_system_allocator;

typedef struct rf_arena {
  char *next;
  size_t room;
  struct rf_arena_block *blocks;
  rf_allocator allocator;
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

/* Uninitialised memory, or NULL with `failed` set. */
static inline void *rf_arena_take(rf_arena *arena, size_t size) {
  if (size >= arena->room) return rf_arena_grow(arena, size);
  size = (size + RF_ARENA_ALIGN - 1) & ~(size_t)(RF_ARENA_ALIGN - 1);
  void *memory = arena->next;
  arena->next += size;
  arena->room -= size;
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

/* Returns `items` with room for one past `count`, moved if `*capacity` had to grow; or NULL. */
void *rf_arena_extend(rf_arena *arena, void *items, size_t count, size_t *capacity, size_t size);

/* A copy that ends in NUL. Its data is NULL if the original's is, or if memory ran out. */
rf_str rf_arena_copy(rf_arena *arena, rf_str text);

#endif
