#include "pack/index.h"

static void put(rf_hash_index *index, rf_index_slot slot) {
  uint32_t at = slot.hash;
  while (index->slots[at & (index->size - 1)].id) at++;
  index->slots[at & (index->size - 1)] = slot;
  index->count++;
}

bool rf_index_add(rf_arena *arena, rf_hash_index *index, uint32_t hash, uint32_t id) {
  if (index->count >= index->size / 2) {
    rf_hash_index wider = {.size = index->size ? index->size * 2 : 64};
    wider.slots = RF_NEW_ZEROED(arena, rf_index_slot, wider.size);
    if (!wider.slots) return false;
    for (uint32_t i = 0; i < index->size; i++)
      if (index->slots[i].id) put(&wider, index->slots[i]);
    *index = wider;
  }
  put(index, (rf_index_slot){hash, id});
  return true;
}
