#include "cli/fields.h"

#include "text/utf8.h"
#include "json/writer.h"

rf_str rf_field_text(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  rf_str text;
  return rf_json_string(&member, &text) ? text : (rf_str){0};
}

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

void rf_put_comma(rf_buffer *out) {
  if (out->length && !strchr("{[", out->data[out->length - 1])) rf_buffer_add_char(out, ',');
}

static void put_key(rf_buffer *out, const char *key) {
  rf_put_item(out, rf_str_of(key));
  rf_buffer_add_char(out, ':');
}

void rf_put_item(rf_buffer *out, rf_str text) {
  rf_put_comma(out);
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

rf_buffer rf_put_open(rf_arena *arena, char bracket) {
  rf_buffer out = rf_buffer_make(arena);
  rf_buffer_add_char(&out, bracket);
  return out;
}

rf_str rf_put_close(rf_buffer *out, char bracket) {
  rf_buffer_add_char(out, bracket);
  return out->arena->failed ? (rf_str){0} : rf_buffer_text(out);
}
