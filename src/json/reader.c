#include "json/reader.h"

#include "base/tuning.h"
#include "json/scalar.h"
#include "json/scan.h"

/* No JSON holds a zero byte, so zeros after the text stop every scan with no check of bounds. A
 * reader that has failed is left on these. */
static const char NO_TEXT[RF_WORD_BYTES] = {0};

static bool fail_with(rf_json *json, replyfit_status status, const char *at, const char *error) {
  if (json->status == REPLYFIT_OK) {
    json->status = status;
    json->error = error;
    json->error_offset = (size_t)(at - json->start);
  }
  json->at = NO_TEXT;
  return false;
}

static bool fail(rf_json *json, const char *at, const char *error) {
  return fail_with(json, REPLYFIT_INVALID_JSON, at,
                   at == json->end ? "the text ends early" : error);
}

static rf_json nowhere(rf_arena *arena) {
  return (rf_json){.at = NO_TEXT, .start = NO_TEXT, .end = NO_TEXT, .arena = arena};
}

rf_json rf_json_open(rf_arena *arena, rf_str text) {
  rf_json json = nowhere(arena);
  char *copy = rf_arena_take(arena, text.length + RF_WORD_BYTES);
  if (!copy) {
    fail_with(&json, REPLYFIT_OUT_OF_MEMORY, json.at, "out of memory");
    return json;
  }
  if (text.length) memcpy(copy, text.data, text.length);
  memset(copy + text.length, 0, RF_WORD_BYTES);
  json.at = json.start = copy;
  json.end = copy + text.length;
  return json;
}

/* Most writers put no space between tokens, or just one. */
static inline const char *skip_space(const char *at) {
  if (*at > ' ') return at;
  if (*at == ' ' && at[1] > ' ') return at + 1;
  while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') at++;
  return at;
}

/* Moves to the next byte that is not white space. */
static inline char next_byte(rf_json *json) {
  json->at = skip_space(json->at);
  return *json->at;
}

rf_json_type rf_json_peek(rf_json *json) {
  char byte = next_byte(json);
  if (byte == '"') return RF_JSON_STRING;
  if (byte == '{') return RF_JSON_OBJECT;
  if (byte == '[') return RF_JSON_ARRAY;
  if (byte == 'n') return RF_JSON_NULL;
  if (byte == 't' || byte == 'f') return RF_JSON_BOOL;
  return byte == '-' || (byte >= '0' && byte <= '9') ? RF_JSON_NUMBER : RF_JSON_NONE;
}

static bool read_literal(rf_json *json, rf_str literal) {
  if (memcmp(json->at, literal.data, literal.length) != 0)
    return fail(json, json->at, "expected a value");
  json->at += literal.length;
  return true;
}

bool rf_json_null(rf_json *json) {
  return next_byte(json) == 'n' && read_literal(json, RF_STR("null"));
}

bool rf_json_bool(rf_json *json, bool *value) {
  if (rf_json_peek(json) != RF_JSON_BOOL) return false;
  *value = *json->at == 't';
  return *value ? read_literal(json, RF_STR("true")) : read_literal(json, RF_STR("false"));
}

/* Goes on from `at`, the first byte of the string that is not plain ASCII. */
static bool read_mixed_string(rf_json *json, const char *body, const char *at, rf_str *value) {
  const char *error = NULL;
  at = rf_json_scan_string(at, &error);
  if (error) return fail(json, at, error);
  json->at = at;
  json->met_mixed = true;
  if (!value) return true;
  *value = rf_json_decode_string(json->arena, (rf_str){body, (size_t)(at - 1 - body)});
  return value->data || fail_with(json, REPLYFIT_OUT_OF_MEMORY, at, "out of memory");
}

/* With a NULL `value`, the string is only checked. */
static inline bool read_string(rf_json *json, const char *quote, rf_str *value) {
  const char *body = quote + 1;
  const char *at = body;
  for (;; at += RF_WORD_BYTES) {
    uint64_t word = rf_word_at(at);
    uint64_t marks = rf_mark_syntax(word) | (word & RF_EACH_BYTE(0x80));
    if (!marks) continue;
    at += rf_first_mark(marks);
    break;
  }
  if (*at != '"') return read_mixed_string(json, body, at, value);
  if (value) *value = (rf_str){body, (size_t)(at - body)};
  json->at = at + 1;
  return true;
}

bool rf_json_string(rf_json *json, rf_str *value) {
  return next_byte(json) == '"' && read_string(json, json->at, value);
}

static bool skip_number(rf_json *json) {
  const char *error = NULL;
  json->at = rf_json_scan_number(json->at, &error);
  return !error || fail(json, json->at, error);
}

bool rf_json_number(rf_json *json, double *value) {
  if (rf_json_peek(json) != RF_JSON_NUMBER) return false;
  const char *start = json->at;
  if (!skip_number(json)) return false;
  *value = rf_json_decode_number(start);
  return true;
}

static bool enter(rf_json *json, char bracket) {
  if (next_byte(json) != bracket) return false;
  if (json->depth == RF_MAX_JSON_DEPTH)
    return fail_with(json, REPLYFIT_LIMIT_EXCEEDED, json->at, "nested more than 64 deep");
  json->at++;
  json->depth++;
  json->just_entered = true;
  return true;
}

bool rf_json_enter_object(rf_json *json) { return enter(json, '{'); }
bool rf_json_enter_array(rf_json *json) { return enter(json, '['); }

/* Moves to a container's next entry, or past its end. */
static inline bool next_entry(rf_json *json, char bracket, const char *error) {
  const char *at = skip_space(json->at);
  bool first = json->just_entered;
  json->just_entered = false;
  if (*at == bracket) {
    json->at = at + 1;
    json->depth--;
    return false;
  }
  if (!first && *at != ',') return fail(json, at, error);
  json->at = first ? at : skip_space(at + 1);
  return true;
}

bool rf_json_next_item(rf_json *json) { return next_entry(json, ']', "expected ',' or ']'"); }

bool rf_json_next_key(rf_json *json, rf_str *key) {
  if (!next_entry(json, '}', "expected ',' or '}'")) return false;
  if (*json->at != '"') return fail(json, json->at, "expected a key in double quotes");
  if (!read_string(json, json->at, key)) return false;
  const char *at = skip_space(json->at);
  if (*at != ':') return fail(json, at, "expected ':'");
  json->at = skip_space(at + 1);
  return true;
}

static void skip_value(rf_json *json) {
  bool unused;
  switch (rf_json_peek(json)) {
  case RF_JSON_STRING: read_string(json, json->at, NULL); break;
  case RF_JSON_NUMBER: skip_number(json); break;
  case RF_JSON_BOOL: rf_json_bool(json, &unused); break;
  case RF_JSON_NULL: rf_json_null(json); break;
  case RF_JSON_NONE: fail(json, json->at, "expected a value"); break;
  case RF_JSON_ARRAY:
    rf_json_enter_array(json);
    while (rf_json_next_item(json)) skip_value(json);
    break;
  case RF_JSON_OBJECT:
    rf_json_enter_object(json);
    while (rf_json_next_key(json, NULL)) skip_value(json);
    break;
  }
}

rf_str rf_json_skip(rf_json *json) {
  const char *start = skip_space(json->at);
  skip_value(json);
  return json->status ? (rf_str){0} : (rf_str){start, (size_t)(json->at - start)};
}

bool rf_json_finish(rf_json *json) {
  const char *at = skip_space(json->at);
  if (json->status) return false;
  return at == json->end || fail(json, at, "more text after the value");
}

bool rf_json_check(rf_json *json) {
  rf_json ahead = *json;
  skip_value(&ahead);
  if (rf_json_finish(&ahead)) return true;
  *json = ahead;
  return false;
}

void rf_json_describe_error(const rf_json *json, rf_buffer *out) {
  rf_buffer_add_text(out, json->error);
  rf_buffer_add_text(out, " at byte ");
  rf_buffer_add_number(out, json->error_offset);
}

rf_json rf_json_member(rf_json json, const char *key) {
  rf_json found = nowhere(json.arena);
  size_t count = 0;
  rf_str name = {0};
  if (!rf_json_enter_object(&json)) return found;
  for (; rf_json_next_key(&json, &name); skip_value(&json)) {
    if (!rf_str_equal(name, rf_str_of(key))) continue;
    found = count++ ? nowhere(json.arena) : json;
  }
  return found;
}

rf_json rf_json_item(rf_json json, size_t index) {
  if (rf_json_enter_array(&json))
    for (; rf_json_next_item(&json); skip_value(&json))
      if (index-- == 0) return json;
  return nowhere(json.arena);
}

rf_str rf_json_member_text(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  rf_str text;
  return rf_json_string(&member, &text) ? text : (rf_str){0};
}
