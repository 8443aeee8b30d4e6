#include "wire/attributes.h"

#include <float.h>

#include "base/tuning.h"
#include "json/writer.h"

/* Gathered here first, so that each option takes only the memory that it needs. */
typedef struct attribute_list {
  rf_attribute items[RF_MAX_ATTRIBUTES];
  uint8_t count;
} attribute_list;

static bool check_name(rf_wire *wire, const attribute_list *list, rf_str name) {
  if (!name.length) return rf_wire_invalid(wire, "a name must not be empty");
  for (size_t i = 0; i < list->count; i++)
    if (rf_str_equal(list->items[i].name, name)) return rf_wire_invalid(wire, "appears twice");
  return list->count < RF_MAX_ATTRIBUTES ||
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
  if (!check_name(wire, list, name)) return false;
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

static bool read_spelt_number(rf_wire *wire, rf_attribute *attribute) {
  rf_json *json = &wire->json;
  rf_str spelt;
  if (rf_json_next_item(json) && rf_json_string(json, &spelt) && !rf_json_next_item(json)) {
    rf_json number = rf_json_open(json->arena, spelt);
    if (read_number(&number, attribute) && rf_str_equal(attribute->text, spelt)) return true;
  }
  return rf_wire_invalid(wire, "must hold the spelling of one number");
}

static bool read_stored_item(rf_wire *wire, size_t index, void *target) {
  attribute_list *list = target;
  rf_str name;
  if (index % 2 == 0)
    return rf_wire_text(wire, &name) && check_name(wire, list, name) && add(list, name);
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

void rf_attributes_write_stored(rf_buffer *out, const rf_option *option) {
  for (size_t i = 0; i < option->attribute_count; i++) {
    const rf_attribute *attribute = &option->attributes[i];
    rf_json_write_member(out, i ? RF_STR(",") : RF_STR("["), attribute->name);
    rf_buffer_add(out, attribute->type == RF_OF_NUMBER ? RF_STR(",[") : RF_STR(","));
    if (attribute->type == RF_OF_TRUTH) rf_buffer_add(out, attribute->text);
    else rf_json_write_string(out, attribute->text);
    if (attribute->type == RF_OF_NUMBER) rf_buffer_add_char(out, ']');
  }
  rf_buffer_add_char(out, ']');
}
