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

bool rf_word_list_read(rf_arena *arena, rf_str text, rf_word_list *list) {
  rf_buffer slots = rf_buffer_make(arena);
  int32_t seed = -1;
  *list = (rf_word_list){0};
  for (rf_pack_line line = {0}; rf_pack_line_next(text, &line);) {
    if (rf_str_equal(line.key, RF_STR("name"))) list->name = rf_arena_copy(arena, line.value).data;
    else if (rf_str_equal(line.key, RF_STR("script"))) list->script = script_named(line.value);
    else if (rf_str_equal(line.key, RF_STR("seed"))) rf_pack_integer(line.value, &seed);
    else if (!read_slots(&slots, line.text)) return false;
  }
  list->seed = (uint32_t)seed;
  list->slots = (const uint8_t *)slots.data;
  list->slot_count = (uint32_t)slots.length;
  size_t segment = 1U << RF_WORD_LIST_SEGMENT_BITS;
  return !arena->failed && list->name && list->script && seed >= 0 && slots.length > 2 * segment &&
         slots.length % segment == 0;
}
