/* What holds for the tokens of any text. */
#include "text_support.h"

#include <stdlib.h>

enum { ROUNDS = 20000 };

static rf_str random_text(rf_arena *arena, uint64_t *seed, const char *const *pieces,
                          size_t count) {
  rf_buffer text = rf_buffer_make(arena);
  for (uint32_t left = random_below(seed, 16); left > 0; left--)
    rf_buffer_add_text(&text, pieces[random_below(seed, count)]);
  /* With no byte to spare, so that a sanitizer sees any read past the end. */
  char *exact = malloc(text.length ? text.length : 1);
  assert_non_null(exact);
  if (text.length) memcpy(exact, text.data, text.length);
  return (rf_str){exact, text.length};
}

/* Full-width forms fold to ASCII, but only by way of the folding reader. */
static void ascii_reads_like_its_full_width_form(void **state) {
  static const char *const pieces[] = {"a", "A", "zz", "Ok", "0", "1", "25", "000", "987654", " ",
                                       " ", ".", ",",  ":",  "-", "'", "`",  "\"",  "?",      "!",
                                       "=", "+", "$",  "_",  "(", "@", "[",  "{",   "\n"};
  uint64_t seed = 1;
  for (int round = 0; round < ROUNDS; round++) {
    rf_str text = random_text(*state, &seed, pieces, RF_COUNT(pieces));
    rf_buffer wide = rf_buffer_make(*state);
    for (size_t i = 0; i < text.length; i++) {
      uint32_t code = (unsigned char)text.data[i];
      add_code_point(&wide, code > ' ' ? code - '!' + U'！' : code == ' ' ? U'\u3000' : code);
    }
    if (!tokenize_alike(*state, text, rf_buffer_text(&wide)))
      fail_msg("%.*s", (int)text.length, text.data);
    free((void *)text.data);
    rf_arena_free(*state);
  }
}

static void tokens_are_sound_whatever_the_bytes(void **state) {
  static const char *const pieces[] = {
      "a",      "É",      "ß",      "1", "0",    ",", ".", ":",    "-",        "'",
      "\"",     " ",      "ש",      "ﷺ", "㌀",   "½", "ｶ", "ﾞ",    "\u1102",   "\u1166",
      "\u0301", "\u200D", "\uFE0F", "👍", "🏽", "🇫", "ा", "\xFF", "\xE2\x80", "€"};
  uint64_t seed = 2;
  for (int round = 0; round < ROUNDS; round++) {
    rf_str text = random_text(*state, &seed, pieces, RF_COUNT(pieces));
    rf_tokens tokens = tokens_of(*state, text);
    for (size_t i = 0; i < tokens.count; i++) {
      const rf_token *token = &tokens.items[i];
      assert_true(token->length > 0);
      assert_int_equal(rf_utf8_check(rf_token_text(token)), token->length);
      assert_int_equal(token->hash, rf_hash(token->text, token->length));
      assert_in_range(token->end, token->start + 1, text.length);
      assert_true(i ? token->start >= token[-1].start : token->pause == RF_PAUSE_SENTENCE);
    }
    assert_true(tokenize_alike(*state, text, rf_utf8_mend(*state, text)));
    rf_tokens few = {0};
    assert_true(rf_tokenize(*state, text, 3, &few));
    assert_int_equal(few.cut, tokens.count > 3);
    assert_int_equal(few.count, few.cut ? 3 : tokens.count);
    free((void *)text.data);
    rf_arena_free(*state);
  }
}

static void *allocate_while_allowed(void *allowed, size_t size) {
  return (*(int *)allowed)-- > 0 ? malloc(size) : NULL;
}

static void reports_each_failed_allocation(void **state) {
  static const char *const pieces[] = {"Word ", "Word", "É", "12", "1,000 ", "1.0", "ﷺ"};
  for (size_t i = 0; i < RF_COUNT(pieces); i++) {
    rf_buffer text = rf_buffer_make(*state);
    while (text.length < 40000) rf_buffer_add_text(&text, pieces[i]);
    bool done = false;
    for (int budget = 0; !done; budget++) {
      int allowed = budget;
      rf_arena arena = rf_arena_make(
          &(rf_allocator){allocate_while_allowed, rf_system_allocator.release, &allowed, false});
      done = rf_tokenize(&arena, rf_buffer_text(&text), SIZE_MAX, &(rf_tokens){0});
      assert_int_equal(done, allowed >= 0);
      rf_arena_free(&arena);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(ascii_reads_like_its_full_width_form),
      WITH_ARENA(tokens_are_sound_whatever_the_bytes),
      WITH_ARENA(reports_each_failed_allocation),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
