#include "wire/attributes.h"

#include <float.h>

#include "base/tuning.h"

/* Gathered here first, so that each option takes only the memory that it needs. */
typedef struct attribute_list {
  rf_attribute items[RF_MAX_ATTRIBUTES];
  uint8_t count;
} attribute_list;

static bool check_name(rf_wire *wire, const rf_attribute *before, size_t count, rf_str name) {
  if (!name.length) return rf_wire_invalid(wire, "a name must not be empty");
  for (size_t i = 0; i < count; i++)
    if (rf_str_equal(before[i].name, name)) return rf_wire_invalid(wire, "appears twice");
  return count < RF_MAX_ATTRIBUTES ||
         rf_wire_too_large(wire, "an option has at most 32 attributes");
}

static bool read_number(rf_json *json, rf_attribute *attribute) {
  if (rf_json_peek(json) != RF_JSON_NUMBER) return false;
  const char *start = json->at;
  if (!rf_json_number(json, &attribute->number)) return false;
  attribute->type = RF_OF_NUMBER;
  attribute->text = (rf_str){start, (size_t)(json->at - start)};
  return attribute->number >= -DBL_MAX && attribute->number <= DBL_MAX;
}

static bool read_text_or_truth(rf_wire *wire, rf_attribute *attribute) {
  bool truth;
  if (rf_json_string(&wire->json, &attribute->text)) return true;
  if (!rf_json_bool(&wire->json, &truth))
    return rf_wire_invalid(wire, "must be a string, a number, true or false");
  attribute->type = RF_OF_TRUTH;
  attribute->text = truth ? RF_STR("true") : RF_STR("false");
  attribute->number = truth;
  return true;
}

static rf_attribute *add(attribute_list *list, rf_str name) {
  list->items[list->count] = (rf_attribute){.name = name, .type = RF_OF_TEXT};
  return &list->items[list->count++];
}

static bool keep(rf_wire *wire, const attribute_list *list, rf_option *option) {
  if (!list->count) return true;
  rf_attribute *items = RF_NEW(wire->json.arena, rf_attribute, list->count);
  if (!items) return false;
  memcpy(items, list->items, list->count * sizeof *items);
  option->attributes = items;
  option->attribute_count = list->count;
  return true;
}

static bool read_member(rf_wire *wire, attribute_list *list, rf_str name) {
  if (rf_json_null(&wire->json)) return true;
  if (!check_name(wire, list->items, list->count, name)) return false;
  rf_attribute *attribute = add(list, name);
  if (rf_json_peek(&wire->json) != RF_JSON_NUMBER) return read_text_or_truth(wire, attribute);
  return read_number(&wire->json, attribute) || rf_wire_invalid(wire, "must be a finite number");
}

bool rf_attributes_read(rf_wire *wire, rf_option *option) {
  if (!rf_json_enter_object(&wire->json)) return rf_wire_invalid(wire, "must be an object");
  attribute_list list;
  list.count = 0;
  for (rf_str name; rf_json_next_key(&wire->json, &name);)
    if (!read_member(wire, &list, name)) return rf_wire_at_key(wire, name);
  return wire->json.status == REPLYFIT_OK && keep(wire, &list, option);
}

static bool is_spelling_of_number(rf_arena *arena, rf_str spelt, rf_attribute *attribute) {
  rf_json number = rf_json_open(arena, spelt);
  return read_number(&number, attribute) && rf_str_equal(attribute->text, spelt);
}

static bool read_spelt_number(rf_wire *wire, rf_attribute *attribute) {
  rf_json *json = &wire->json;
  rf_str spelt;
  return (rf_json_next_item(json) && rf_json_string(json, &spelt) && !rf_json_next_item(json) &&
          is_spelling_of_number(json->arena, spelt, attribute)) ||
         rf_wire_invalid(wire, "must hold the spelling of one number");
}

static bool read_stored_item(rf_wire *wire, size_t index, void *target) {
  attribute_list *list = target;
  rf_str name;
  if (index % 2 == 0)
    return rf_wire_text(wire, &name) && check_name(wire, list->items, list->count, name) &&
           add(list, name);
  rf_attribute *attribute = &list->items[index / 2];
  return rf_json_enter_array(&wire->json) ? read_spelt_number(wire, attribute)
                                          : read_text_or_truth(wire, attribute);
}

bool rf_attributes_read_stored(rf_wire *wire, rf_option *option) {
  attribute_list list;
  list.count = 0;
  if (!rf_wire_list(wire, read_stored_item, &list)) return false;
  if (list.count && !list.items[list.count - 1].text.data)
    return rf_wire_invalid(wire, "ends in a name with no value");
  return keep(wire, &list, option);
}

void rf_attributes_write_stored(rf_emitter *out, const rf_option *option) {
  rf_begin_array(out, NULL);
  for (size_t i = 0; i < option->attribute_count; i++) {
    const rf_attribute *attribute = &option->attributes[i];
    rf_emit_text(out, NULL, attribute->name);
    if (attribute->type == RF_OF_NUMBER) rf_begin_array(out, NULL);
    if (attribute->type == RF_OF_TRUTH) rf_emit_bool(out, NULL, attribute->number != 0);
    else rf_emit_text(out, NULL, attribute->text);
    if (attribute->type == RF_OF_NUMBER) rf_end_array(out);
  }
  rf_end_array(out);
}

bool rf_attribute_restore(rf_wire *wire, rf_attribute *items, size_t index) {
  rf_attribute *attribute = &items[index];
  rf_str text = attribute->text;
  if (!check_name(wire, items, index, attribute->name)) return false;
  if (attribute->type == RF_OF_TEXT) return true;
  attribute->number = rf_str_equal(text, RF_STR("true"));
  bool is_of_type = attribute->type == RF_OF_NUMBER
                        ? is_spelling_of_number(wire->json.arena, text, attribute)
                        : attribute->number != 0 || rf_str_equal(text, RF_STR("false"));
  return is_of_type || rf_wire_invalid(wire, "has an attribute that is not of its type");
}
