#include "packc/word_lists.h"

#include <stdlib.h>

#include "pack/source.h"

static bool read_slots(rf_buffer *slots, rf_str digits) {
  for (size_t at = 0; at + 1 < digits.length; at += 2) {
    char pair[] = {digits.data[at], digits.data[at + 1], '\0'};
    char *end;
    rf_buffer_add_char(slots, (char)strtoul(pair, &end, 16));
    if (*end) return false;
  }
  return digits.length % 2 == 0;
}

static rf_script script_named(rf_str name) {
  for (unsigned script = RF_SCRIPT_LATIN; script < RF_SCRIPT_COUNT; script++)
    if (rf_str_equal(name, rf_str_of(rf_script_names[script]))) return (rf_script)script;
  return RF_SCRIPT_NONE;
}

const rf_pack *rf_pack_with_word_list(rf_arena *arena, const rf_pack *pack, rf_str text) {
  rf_buffer slots = rf_buffer_make(arena);
  int32_t seed = -1;
  rf_script script = RF_SCRIPT_NONE;
  for (rf_pack_line line = {0}; rf_pack_line_next(text, &line);) {
    if (rf_str_equal(line.key, RF_STR("script"))) script = script_named(line.value);
    else if (rf_str_equal(line.key, RF_STR("seed"))) rf_pack_integer(line.value, &seed);
    else if (!read_slots(&slots, line.text)) return NULL;
  }
  size_t size = pack->size + sizeof(rf_word_list) + slots.length;
  size += -size % RF_PACK_ALIGNMENT;
  rf_pack *grown = rf_arena_take(arena, size);
  if (arena->failed || !script || seed < 0 || !rf_word_list_is_sized(slots.length)) return NULL;
  memcpy(memset(grown, 0, size), pack, pack->size);
  grown->word_list = pack->size;
  grown->size = (uint32_t)size;
  rf_word_list *list = (rf_word_list *)rf_pack_at(grown, grown->word_list);
  *list = (rf_word_list){script, (uint32_t)seed, (uint32_t)slots.length};
  memcpy(list->slots, slots.data, slots.length);
  return grown;
}
