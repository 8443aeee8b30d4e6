/* What the tests of src/text share. */
#ifndef RF_TESTS_TEXT_SUPPORT_H
#define RF_TESTS_TEXT_SUPPORT_H

#include "arena_support.h"
#include "base/buffer.h"
#include "text/token.h"
#include "text/utf8.h"

static inline uint32_t random_below(uint64_t *seed, size_t bound) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)((*seed >> 33) % bound);
}

static inline void add_code_point(rf_buffer *buffer, uint32_t code_point) {
  char bytes[4];
  rf_buffer_add(buffer, (rf_str){bytes, rf_utf8_put(bytes, code_point)});
}

static inline rf_tokens tokens_of(rf_arena *arena, rf_str text) {
  rf_tokens tokens = {0};
  assert_true(rf_tokenize(arena, text, SIZE_MAX, &tokens));
  return tokens;
}

static inline void assert_text(rf_str actual, rf_str expected) {
  assert_int_equal(actual.length, expected.length);
  if (expected.length) assert_memory_equal(actual.data, expected.data, expected.length);
}

/* Whether two texts have tokens that differ in nothing but their places. */
static inline bool tokenize_alike(rf_arena *arena, rf_str one, rf_str other) {
  rf_tokens left = tokens_of(arena, one), right = tokens_of(arena, other);
  if (left.count != right.count || left.scripts != right.scripts) return false;
  for (size_t i = 0; i < left.count; i++) {
    const rf_token *a = &left.items[i], *b = &right.items[i];
    if (!rf_str_equal(rf_token_text(a), rf_token_text(b)) || a->hash != b->hash ||
        a->value != b->value || a->signs != b->signs || a->flags != b->flags ||
        a->kind != b->kind || a->script != b->script || a->pause != b->pause)
      return false;
  }
  return true;
}

#endif
