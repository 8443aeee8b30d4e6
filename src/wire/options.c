#include "wire/options.h"

#include "base/blocks.h"
#include "base/tuning.h"
#include "text/utf8.h"
#include "wire/attributes.h"

enum { FEW_OPTIONS = 8, MAX_PROBES = 32 };

/* `places` has room for twice the options. */
static size_t find_repeat_by_sorting(rf_options options, rf_index *places) {
  rf_sort_by_id(options, places);
  for (size_t i = 1; i < options.count; i++)
    if (rf_str_equal(options.items[places[i - 1]].id, options.items[places[i]].id))
      return places[i];
  return options.count;
}

static size_t find_repeat_by_hashing(rf_arena *arena, rf_options options) {
  size_t size = 1;
  while (size < options.count * 3) size *= 2;
  rf_index *slots = RF_NEW_ZEROED(arena, rf_index, size); /* a place plus one */
  for (size_t i = 0; slots && i < options.count; i++) {
    rf_str id = options.items[i].id;
    uint32_t hash = rf_hash(id.data, id.length);
    size_t slot = (hash ^ hash >> 16) & (size - 1);
    for (unsigned probes = 0; slots[slot]; slot = (slot + 1) & (size - 1)) {
      if (rf_str_equal(options.items[slots[slot] - 1].id, id)) return i;
      if (++probes == MAX_PROBES) return find_repeat_by_sorting(options, slots);
    }
    slots[slot] = (rf_index)(i + 1);
  }
  return options.count;
}

size_t rf_options_find_repeat(rf_arena *arena, rf_options options) {
  if (options.count > FEW_OPTIONS) return find_repeat_by_hashing(arena, options);
  for (size_t i = 1; i < options.count; i++) {
    rf_str id = options.items[i].id;
    for (size_t j = 0; j < i; j++) {
      rf_str other = options.items[j].id;
      if (id.data[0] == other.data[0] && rf_str_equal(id, other)) return i;
    }
  }
  return options.count;
}

bool rf_examples_read(rf_wire *wire, rf_option *option) {
  size_t count = 0;
  bool is_read = rf_wire_texts(wire, &option->examples, &count);
  option->example_count = (uint32_t)count;
  return is_read;
}

enum { ID, LABEL, DESCRIPTION, ALIASES, RISKY, RECOMMENDED, ATTRIBUTES, EXAMPLES, META };

static bool read_option_field(rf_wire *wire, unsigned key, void *target) {
  rf_option *option = target;
  switch (key) {
  case ID: return rf_wire_text(wire, &option->id);
  case LABEL: return rf_wire_text(wire, &option->label);
  case DESCRIPTION: return rf_wire_text(wire, &option->description);
  case ALIASES: return rf_wire_texts(wire, &option->aliases, &option->alias_count);
  case RISKY: return rf_wire_flag(wire, &option->risky);
  case RECOMMENDED: return rf_wire_flag(wire, &option->recommended);
  case ATTRIBUTES: return rf_attributes_read(wire, option);
  case EXAMPLES: return rf_examples_read(wire, option);
  default: return rf_wire_skip(wire);
  }
}

static inline bool read_text_after(rf_json *json, rf_str spelling, rf_str *text) {
  if ((size_t)(json->end - json->at) < spelling.length ||
      !rf_short_equal((rf_str){json->at, spelling.length}, spelling))
    return false;
  json->at += spelling.length;
  return rf_json_string(json, text);
}

/* Most options are spelt just so, and then need no search for each key. */
static bool read_id_and_label(rf_json *json, rf_option *option) {
  rf_json ahead = *json;
  rf_str id, label;
  if (!read_text_after(&ahead, RF_STR("{\"id\":"), &id) ||
      !read_text_after(&ahead, RF_STR(",\"label\":"), &label) || *ahead.at != '}')
    return false;
  json->at = ahead.at + 1;
  json->met_mixed = ahead.met_mixed;
  option->id = id;
  option->label = label;
  return true;
}

bool rf_option_read_object(rf_wire *wire, rf_option *option) {
  static const rf_str KEYS[] = {
      [ID] = RF_KEY("id"),
      [LABEL] = RF_KEY("label"),
      [DESCRIPTION] = RF_KEY("description"),
      [ALIASES] = RF_KEY("aliases"),
      [RISKY] = RF_KEY("risky"),
      [RECOMMENDED] = RF_KEY("recommended"),
      [ATTRIBUTES] = RF_KEY("attributes"),
      [EXAMPLES] = RF_KEY("examples"),
      [META] = RF_KEY("meta"),
  };
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), false, read_option_field, 0};
  if (*wire->json.at != '{') return rf_wire_invalid(wire, "must be a string or an object");
  if (wire->json.at[1] != '}')
    return read_id_and_label(&wire->json, option) || rf_wire_object(wire, &SHAPE, option);
  wire->json.at += 2; /* as most are whose names come apart */
  return true;
}

bool rf_option_finish(rf_wire *wire, rf_option *option) {
  if (!option->id.data) option->id = option->label;
  if (!option->label.data) return rf_wire_invalid_key(wire, "label", "is missing");
  if (!option->label.length) return rf_wire_invalid_key(wire, "label", "must not be empty");
  if (!option->id.length) return rf_wire_invalid_key(wire, "id", "must not be empty");
  if (option->label.length <= RF_MAX_LABEL_BYTES) return true;
  return rf_wire_too_large(wire, "is longer than 1 KiB") || rf_wire_at_key(wire, RF_STR("label"));
}

typedef struct option_list {
  rf_option_fn *read_other;
  rf_option *items;
  size_t count, capacity;
  const char *next_names; /* if they are given apart */
  bool names_are_ascii;
} option_list;

static bool check_encoding(rf_wire *wire, rf_str text) {
  return rf_utf8_check(text) == text.length ||
         rf_wire_invalid(wire, "is not UTF-8; save the file as UTF-8");
}

static bool take_names(rf_wire *wire, option_list *list, rf_option *option) {
  list->next_names = rf_names_apart_take(list->next_names, option);
  return list->names_are_ascii ||
         (check_encoding(wire, option->label) && check_encoding(wire, option->id));
}

static bool read_option(rf_wire *wire, size_t index, void *target) {
  option_list *list = target;
  if (index == RF_MAX_OPTIONS) return rf_wire_too_large(wire, "a list holds at most 10000");
  if (index == list->capacity)
    list->items =
        rf_arena_extend(wire->json.arena, list->items, index, &list->capacity, sizeof(rf_option));
  if (!list->items) return false;
  rf_option *option = &list->items[list->count++];
  *option = (rf_option){0};
  const char *start = wire->json.at;
  bool is_label = *start == '"';
  wire->json.met_mixed = false;
  if (!(is_label ? rf_wire_text(wire, &option->label) : list->read_other(wire, option)))
    return false;
  rf_str spelt = {start, (size_t)(wire->json.at - start)};
  if (wire->json.met_mixed && !check_encoding(wire, spelt)) return false;
  if (list->next_names && !take_names(wire, list, option)) return false;
  return rf_option_finish(wire, option);
}

bool rf_options_read(rf_wire *wire, rf_option_fn *read_other, const rf_names_apart *names,
                     rf_options *options) {
  option_list list = {.read_other = read_other};
  if (names) {
    rf_arena *arena = wire->json.arena;
    list.capacity = names->count < RF_MAX_OPTIONS ? names->count : RF_MAX_OPTIONS;
    list.items = RF_NEW(arena, rf_option, list.capacity);
    rf_str records = {names->records.data, names->records.length};
    list.next_names = rf_arena_copy(arena, records).data;
    list.names_are_ascii = rf_is_ascii(records);
    if (arena->failed) return false;
  }
  if (!rf_wire_list(wire, read_option, &list)) return false;
  *options = (rf_options){list.items, list.count};
  return rf_options_check_ids(wire, *options);
}

bool rf_options_check_ids(rf_wire *wire, rf_options options) {
  size_t repeat = rf_options_find_repeat(wire->json.arena, options);
  if (repeat == options.count) return !wire->json.arena->failed;
  rf_buffer cause = rf_buffer_make(wire->json.arena);
  rf_buffer_add_text(&cause, "duplicate id \"");
  rf_wire_quote(&cause, options.items[repeat].id);
  rf_buffer_add_char(&cause, '"');
  return rf_wire_invalid(wire, rf_buffer_text(&cause).data) || rf_wire_at_item(wire, repeat);
}
