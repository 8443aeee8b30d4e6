#include "cli/eval/map.h"

#include "cli/cli.h"

typedef struct rf_map_entry {
  uint64_t key;
  size_t value;
  bool is_used;
} entry;

static entry *place_of(const rf_map *map, uint64_t key) {
  size_t last = map->capacity - 1, at = (size_t)(key ^ key >> 32) & last;
  while (map->entries[at].is_used && map->entries[at].key != key) at = (at + 1) & last;
  return &map->entries[at];
}

static void grow(rf_map *map) {
  enum { FIRST_CAPACITY = 64 };
  const rf_map old = *map;
  map->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
  map->entries = rf_cli_need(RF_NEW_ZEROED(map->arena, entry, map->capacity));
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].is_used) *place_of(map, old.entries[i].key) = old.entries[i];
}

size_t *rf_map_at(rf_map *map, uint64_t key) {
  if (2 * map->count >= map->capacity) grow(map);
  entry *found = place_of(map, key);
  if (!found->is_used) {
    *found = (entry){.key = key, .is_used = true};
    map->count++;
  }
  return &found->value;
}
