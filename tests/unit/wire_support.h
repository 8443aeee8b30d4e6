/* What the tests of JSON, requests and the public API share. */
#ifndef RF_TESTS_WIRE_SUPPORT_H
#define RF_TESTS_WIRE_SUPPORT_H

#include <stdio.h>
#include <stdlib.h>

#include <jansson.h>

#include "arena_support.h"
#include "base/buffer.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* JSON written with single quotes, to spare the tests their backslashes. */
static inline rf_str quoted(const char *text) {
  rf_str copy = rf_arena_copy(&test_arena, rf_str_of(text));
  for (char *at = (char *)copy.data; (at = strchr(at, '\''));) *at = '"';
  return copy;
}

static inline const char *c_string(rf_str text) {
  return text.data ? rf_arena_copy(&test_arena, text).data : "(left out)";
}

#define assert_text(text, expected) assert_string_equal(c_string(text), expected)

static inline void assert_holds(const char *text, const char *part) {
  if (!text || !strstr(text, part)) fail_msg("%.300s lacks %s", text ? text : "NULL", part);
}

/* `head`, then `count` times `item` with any '#' in it as its number, then `tail`. */
static inline const char *repeated(const char *head, const char *item, size_t count,
                                   const char *tail) {
  rf_buffer out = rf_buffer_make(&test_arena);
  rf_buffer_add_text(&out, head);
  for (size_t i = 0; i < count; i++)
    for (const char *at = item; *at; at++)
      if (*at == '#') rf_buffer_add_number(&out, i);
      else rf_buffer_add_char(&out, *at);
  rf_buffer_add_text(&out, tail);
  return rf_buffer_text(&out).data;
}

/* JSON as another library would spell it, given jansson's flags. */
static inline rf_str respelt(rf_str text, size_t flags) {
  json_t *value = json_loadb(text.data, text.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
  assert_non_null(value);
  char *dumped = json_dumps(value, flags | JSON_ENCODE_ANY);
  rf_str copy = rf_arena_copy(&test_arena, rf_str_of(dumped));
  free(dumped);
  json_decref(value);
  return copy;
}

static inline size_t random_below(size_t limit) {
  static uint64_t seed = 20240607;
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return (size_t)(seed >> 33) % limit;
}

#endif
