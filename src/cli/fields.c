#include "cli/fields.h"

#include "text/utf8.h"
#include "json/writer.h"

#include <stdio.h>

double rf_field_number(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  double number;
  return rf_json_number(&member, &number) ? number : 0;
}

rf_str rf_field_json(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  rf_json_type type = rf_json_peek(&member);
  return type == RF_JSON_NONE || type == RF_JSON_NULL ? (rf_str){0} : rf_json_skip(&member);
}

bool rf_field_flag(rf_json object, const char *key) {
  return rf_str_equal(rf_field_json(object, key), RF_STR("true"));
}

static void put_key(rf_buffer *out, const char *key) {
  rf_put_item(out, rf_str_of(key));
  rf_buffer_add_char(out, ':');
}

void rf_put_item(rf_buffer *out, rf_str text) {
  rf_json_write_comma(out);
  rf_json_write_string(out, rf_utf8_mend(out->arena, text));
}

void rf_put_text(rf_buffer *out, const char *key, rf_str text) {
  if (!text.data) return;
  put_key(out, key);
  rf_json_write_string(out, rf_utf8_mend(out->arena, text));
}

void rf_put_json(rf_buffer *out, const char *key, rf_str json) {
  if (!json.data) return;
  put_key(out, key);
  rf_buffer_add(out, json);
}

void rf_put_flag(rf_buffer *out, const char *key, bool set) {
  if (set) rf_put_json(out, key, RF_STR("true"));
}

void rf_put_number(rf_buffer *out, const char *key, double number) {
  char text[32];
  snprintf(text, sizeof text, "%.10g", number);
  rf_put_json(out, key, rf_str_of(text));
}

void rf_put_open_item(rf_buffer *out) {
  rf_json_write_comma(out);
  rf_buffer_add_char(out, '{');
}

rf_str rf_with_member(rf_arena *arena, rf_str object, const char *key, rf_str json) {
  rf_arena scratch = rf_arena_make(&arena->allocator);
  rf_json reader = rf_json_open(&scratch, object);
  rf_buffer out = rf_put_open(arena, '{');
  rf_buffer_reserve(&out, object.length + strlen(key) + json.length + sizeof ",\"\":");
  rf_str name;
  for (bool entered = rf_json_enter_object(&reader); entered && rf_json_next_key(&reader, &name);) {
    rf_str value = rf_json_skip(&reader);
    if (rf_str_equal(name, rf_str_of(key))) continue;
    rf_put_item(&out, name);
    rf_buffer_add_char(&out, ':');
    rf_buffer_add(&out, value);
  }
  rf_put_json(&out, key, json);
  arena->failed |= scratch.failed;
  rf_arena_free(&scratch);
  return rf_put_close(&out, '}');
}

rf_buffer rf_put_open(rf_arena *arena, char bracket) {
  rf_buffer out = rf_buffer_make(arena);
  rf_buffer_add_char(&out, bracket);
  return out;
}

rf_str rf_put_close(rf_buffer *out, char bracket) {
  rf_buffer_add_char(out, bracket);
  return out->arena->failed ? (rf_str){0} : rf_buffer_text(out);
}
