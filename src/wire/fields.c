#include "wire/fields.h"

#include "base/blocks.h"
#include "text/utf8.h"

enum { QUOTED_BYTES = 64 };

static bool fail(rf_wire *wire, replyfit_status status, const char *cause) {
  wire->status = status;
  wire->cause = cause;
  return false;
}

bool rf_wire_invalid(rf_wire *wire, const char *cause) {
  return fail(wire, REPLYFIT_INVALID_REQUEST, cause);
}

bool rf_wire_too_large(rf_wire *wire, const char *cause) {
  return fail(wire, REPLYFIT_LIMIT_EXCEEDED, cause);
}

void rf_wire_quote(rf_buffer *out, rf_str text) {
  rf_str shown = rf_utf8_cut(text, QUOTED_BYTES);
  for (size_t at = 0; at < shown.length;) {
    size_t start = at;
    uint32_t code_point = rf_utf8_next(shown, &at);
    bool control = code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
    rf_buffer_add(out, control ? RF_STR("?") : (rf_str){shown.data + start, at - start});
  }
  if (shown.length < text.length) rf_buffer_add_text(out, "...");
  if (text.length == 0) rf_buffer_add_text(out, "\"\"");
}

static bool extend_path(rf_wire *wire, rf_buffer *step) {
  if (wire->path.length && wire->path.data[0] != '[') rf_buffer_add_char(step, '.');
  rf_buffer_add(step, wire->path);
  wire->path = rf_buffer_text(step);
  return false;
}

bool rf_wire_at_key(rf_wire *wire, rf_str key) {
  rf_buffer step = rf_buffer_make(wire->json.arena);
  rf_wire_quote(&step, key);
  return extend_path(wire, &step);
}

bool rf_wire_at_item(rf_wire *wire, size_t index) {
  rf_buffer step = rf_buffer_make(wire->json.arena);
  rf_buffer_add_char(&step, '[');
  rf_buffer_add_number(&step, index);
  rf_buffer_add_char(&step, ']');
  return extend_path(wire, &step);
}

replyfit_status rf_wire_explain(const rf_wire *wire, rf_json start, rf_str *message) {
  rf_buffer out = rf_buffer_make(start.arena);
  replyfit_status status = wire->status;
  if (rf_json_check(&start)) {
    rf_buffer_add(&out, wire->path.length ? wire->path : RF_STR("the top level"));
    rf_buffer_add_text(&out, ": ");
    rf_buffer_add_text(&out, wire->cause);
  } else {
    status = start.status;
    rf_buffer_add_text(&out, status == REPLYFIT_INVALID_JSON ? "not valid JSON: " : "JSON ");
    rf_json_describe_error(&start, &out);
  }
  *message = rf_buffer_text(&out);
  return message->data ? status : REPLYFIT_OUT_OF_MEMORY;
}

static bool read_member(rf_wire *wire, const rf_shape *shape, rf_str key, uint32_t *seen,
                        void *target) {
  unsigned place = 0;
  while (place < shape->key_count && !rf_short_equal(shape->keys[place], key)) place++;
  bool is_null = *wire->json.at == 'n';
  if (place == shape->key_count)
    return shape->skips_unknown_keys || is_null ? rf_wire_skip(wire)
                                                : rf_wire_invalid(wire, "unknown key");
  if (*seen & 1U << place && !(shape->repeatable_keys & 1U << place))
    return rf_wire_invalid(wire, "appears twice");
  *seen |= 1U << place;
  return is_null ? rf_wire_skip(wire) : shape->read(wire, place, target);
}

bool rf_wire_object(rf_wire *wire, const rf_shape *shape, void *target) {
  if (!rf_json_enter_object(&wire->json)) return rf_wire_invalid(wire, "must be an object");
  uint32_t seen = 0;
  for (rf_str key; rf_json_next_key(&wire->json, &key);)
    if (!read_member(wire, shape, key, &seen, target)) return rf_wire_at_key(wire, key);
  return wire->json.status == REPLYFIT_OK;
}

bool rf_wire_list(rf_wire *wire, rf_item_fn *read, void *target) {
  if (!rf_json_enter_array(&wire->json)) return rf_wire_invalid(wire, "must be an array");
  for (size_t i = 0; rf_json_next_item(&wire->json); i++)
    if (!read(wire, i, target)) return rf_wire_at_item(wire, i);
  return wire->json.status == REPLYFIT_OK;
}

size_t rf_wire_count(const rf_wire *wire) {
  rf_json ahead = wire->json;
  size_t count = 0;
  if (rf_json_enter_array(&ahead))
    for (; rf_json_next_item(&ahead); count++) rf_json_skip(&ahead);
  return count;
}

bool rf_wire_name(rf_wire *wire, rf_str *name) {
  if (!rf_wire_text(wire, name)) return false;
  if (name->length == 0) name->data = NULL;
  return true;
}

static bool read_text_item(rf_wire *wire, size_t index, void *texts) {
  return rf_wire_text(wire, (rf_str *)texts + index);
}

bool rf_wire_texts(rf_wire *wire, const rf_str **texts, size_t *count) {
  *count = rf_wire_count(wire);
  rf_str *items = RF_NEW(wire->json.arena, rf_str, *count);
  *texts = items;
  return items && rf_wire_list(wire, read_text_item, items);
}

bool rf_wire_flag(rf_wire *wire, bool *flag) {
  return rf_json_bool(&wire->json, flag) || rf_wire_invalid(wire, "must be true or false");
}

bool rf_wire_fraction(rf_wire *wire, double *fraction) {
  return (rf_json_number(&wire->json, fraction) && *fraction >= 0 && *fraction <= 1) ||
         rf_wire_invalid(wire, "must be a number from 0 to 1");
}

bool rf_wire_whole(rf_wire *wire, uint32_t least, uint32_t most, uint32_t *number) {
  double value;
  if (rf_json_number(&wire->json, &value) && value >= least && value <= most &&
      value == (uint32_t)value) {
    *number = (uint32_t)value;
    return true;
  }
  rf_buffer cause = rf_buffer_make(wire->json.arena);
  rf_buffer_add_text(&cause, "must be a whole number from ");
  rf_buffer_add_number(&cause, least);
  rf_buffer_add_text(&cause, " to ");
  rf_buffer_add_number(&cause, most);
  return rf_wire_invalid(wire, rf_buffer_text(&cause).data);
}
