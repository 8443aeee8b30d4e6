#include "base/arena.h"

#include <stdlib.h>

/* One block holds an ordinary decision; later ones grow fast, because glibc keeps freed memory
 * mapped only while the largest block is at least half of it, and otherwise faults it in anew for
 * each decision. */
enum { FIRST_BLOCK_BYTES = 32 * 1024, LARGEST_BLOCK_BYTES = 16 * 1024 * 1024, GROWTH = 4 };

typedef struct rf_arena_block {
  struct rf_arena_block *previous;
  size_t size;
} rf_arena_block;

static void *system_allocate(void *context, size_t size) {
  (void)context;
  return malloc(size);
}

static void system_release(void *context, void *memory) {
  (void)context;
  free(memory);
}

const rf_allocator rf_system_allocator = {.allocate = system_allocate, .release = system_release};

void rf_arena_free(rf_arena *arena) {
  rf_allocator allocator = arena->allocator;
  rf_arena_block *block = arena->blocks;
  *arena = rf_arena_make(&allocator);
  while (block) {
    rf_arena_block *previous = block->previous;
    RF_ARENA_ALLOW(block + 1, block->size);
    allocator.release(allocator.context, block);
    block = previous;
  }
}

/* Past twice the largest block glibc unmaps it all anyway, and a large block only adds slack. */
static bool is_vast(const rf_arena *arena) {
  size_t held = 0;
  for (const rf_arena_block *block = arena->blocks; block; block = block->previous)
    held += block->size;
  return held > 2 * (size_t)LARGEST_BLOCK_BYTES;
}

void *rf_arena_grow(rf_arena *arena, size_t size) {
  rf_arena_block *block = NULL;
  size_t room = arena->blocks ? arena->blocks->size : FIRST_BLOCK_BYTES / GROWTH;
  room = room < LARGEST_BLOCK_BYTES / GROWTH ? room * GROWTH : LARGEST_BLOCK_BYTES;
  if (arena->blocks && room < arena->second_block) room = arena->second_block;
  if (!arena->allocator.piecemeal && is_vast(arena)) room = LARGEST_BLOCK_BYTES / GROWTH;
  size_t footprint = rf_arena_footprint(size);
  if (footprint > room || arena->allocator.piecemeal) room = footprint;
  if (size <= SIZE_MAX / 2)
    block = arena->allocator.allocate(arena->allocator.context, sizeof *block + room);
  if (!block) {
    arena->failed = true;
    return NULL;
  }
  *block = (rf_arena_block){arena->blocks, room};
  arena->blocks = block;
  char *memory = (char *)(block + 1);
  RF_ARENA_FORBID(memory + footprint - RF_ARENA_GAP, room - footprint + RF_ARENA_GAP);
  if (room - footprint > arena->room) {
    arena->next = memory + footprint;
    arena->room = room - footprint;
  }
  return memory;
}

void *rf_arena_widen(rf_arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
  size_t wider = count < 4 ? 8 : count * 2;
  void *moved = rf_arena_array(arena, wider, size);
  if (!moved) return NULL;
  if (count) memcpy(moved, items, count * size);
  *capacity = wider;
  return moved;
}

rf_str rf_arena_copy(rf_arena *arena, rf_str text) {
  char *copy = text.data ? rf_arena_take(arena, text.length + 1) : NULL;
  if (!copy) return (rf_str){0};
  memcpy(copy, text.data, text.length);
  copy[text.length] = '\0';
  return (rf_str){copy, text.length};
}
