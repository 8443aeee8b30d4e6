/* Edit distance, and the filter of real words. */
#include "text_support.h"

#include "pack/library.h"
#include "text/distance.h"

enum { LONGEST = 64 };

typedef struct word {
  uint32_t characters[LONGEST];
  unsigned count;
  rf_str text;
} word;

static word random_word(rf_arena *arena, uint64_t *seed, unsigned longest) {
  static const uint32_t alphabet[] = {'a', 'b', U'я', U'好'};
  word made = {.count = random_below(seed, longest + 1)};
  rf_buffer text = rf_buffer_make(arena);
  for (unsigned i = 0; i < made.count; i++) {
    made.characters[i] = alphabet[random_below(seed, RF_COUNT(alphabet))];
    add_code_point(&text, made.characters[i]);
  }
  made.text = rf_buffer_text(&text);
  return made;
}

static unsigned least(unsigned a, unsigned b) { return a < b ? a : b; }

static unsigned plain_distance(const word *a, const word *b) {
  unsigned cost[LONGEST + 1][LONGEST + 1];
  const uint32_t *x = a->characters, *y = b->characters;
  for (unsigned i = 0; i <= a->count; i++) {
    for (unsigned j = 0; j <= b->count; j++) {
      cost[i][j] = i + j;
      if (!i || !j) continue;
      cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                         cost[i - 1][j - 1] + (x[i - 1] != y[j - 1]));
      if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
        cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a->count][b->count];
}

static void distance_follows_the_plain_recurrence(void **state) {
  uint64_t seed = 1;
  for (int round = 0; round < 20000; round++) {
    unsigned longest = round % 10 ? 7 : LONGEST, limit = random_below(&seed, longest);
    word a = random_word(*state, &seed, longest), b = random_word(*state, &seed, longest);
    unsigned distance = plain_distance(&a, &b), changed_bits = 0;
    assert_int_equal(rf_edit_distance(a.text, b.text, limit), least(distance, limit + 1));
    assert_int_equal(rf_character_count(a.text), a.count);
    for (uint32_t bits = rf_letter_bits(a.text) ^ rf_letter_bits(b.text); bits; bits >>= 1)
      changed_bits += bits & 1;
    assert_true(changed_bits <= 2 * distance);
  }
  assert_int_not_equal(rf_letter_bits(RF_STR("cart")), rf_letter_bits(RF_STR("card")));
}

static void very_long_words_are_equal_or_far(void **state) {
  (void)state;
  char letters[LONGEST + 1];
  memset(letters, 'a', sizeof letters);
  rf_str longer = {letters, LONGEST + 1}, longest = {letters, LONGEST};
  assert_int_equal(rf_edit_distance(longer, longer, 2), 0);
  assert_int_equal(rf_edit_distance(longer, longest, 2), 3);
  assert_int_equal(rf_edit_distance(longest, (rf_str){letters, LONGEST - 1}, 2), 1);
}

static bool is_english(uint32_t hash) {
  return rf_word_list_has(rf_word_list_of(rf_shipped_pack(0)), hash);
}

static void expect_english(rf_arena *arena, const char *text, bool expected) {
  rf_tokens tokens = tokens_of(arena, rf_str_of(text));
  for (size_t i = 0; i < tokens.count; i++)
    if (is_english(tokens.items[i].hash) != expected)
      fail_msg("%.*s", (int)tokens.items[i].length, tokens.items[i].text);
}

static void tells_words_from_typos(void **state) {
  expect_english(*state, "a I cart want list uninstall colour color don't I'm that's café", true);
  expect_english(*state, "o'clock Oakland Michael zygotes aardvark", true);
  expect_english(*state, "crad secnd fifirst nto teh NASA Abe Oakland's", false);
}

static void rarely_takes_noise_for_a_word(void **state) {
  (void)state;
  uint64_t seed = 1;
  int taken = 0;
  for (int round = 0; round < 100000; round++) {
    char noise[10];
    for (size_t i = 0; i < sizeof noise; i++) noise[i] = (char)('a' + random_below(&seed, 26));
    taken += is_english(rf_hash(noise, sizeof noise));
  }
  assert_in_range(taken, 0, 500);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(distance_follows_the_plain_recurrence),
      cmocka_unit_test(very_long_words_are_equal_or_far),
      WITH_ARENA(tells_words_from_typos),
      cmocka_unit_test(rarely_takes_noise_for_a_word),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
