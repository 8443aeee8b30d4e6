#include "text_support.h"

#include "text/address.h"

static void expect(const char *text, const char *addresses) {
  rf_buffer found = rf_buffer_make(&test_arena);
  size_t at = 0;
  for (rf_str address; (address = rf_next_address(rf_str_of(text), &at)).length;) {
    if (found.length) rf_buffer_add_char(&found, ' ');
    rf_buffer_add(&found, address);
  }
  const char *joined = rf_buffer_text(&found).data;
  if (strcmp(joined, addresses) != 0) fail_msg("found \"%s\" in \"%s\"", joined, text);
}

static void finds_each_address_in_turn(void **state) {
  (void)state;
  expect("dana@example.com", "dana@example.com");
  expect("to a@b.io, then c@d.io", "a@b.io c@d.io");
  expect("Dana.K_2+news@mail-1.example.com", "Dana.K_2+news@mail-1.example.com");
}

static void leaves_out_the_punctuation_around_it(void **state) {
  (void)state;
  expect("Dana <dana@example.com>?", "dana@example.com");
  expect("Use dana@example.com...", "dana@example.com");
}

static void an_address_needs_both_of_its_sides(void **state) {
  (void)state;
  static const char *const texts[] = {NULL,    "",      "dana",   "@",      "@@",
                                      "@dana", "dana@", "dana@.", "tea @ 7"};
  for (size_t i = 0; i < RF_COUNT(texts); i++) expect(texts[i], "");
  expect("@bot dana@ a@b.io", "a@b.io");
}

static void reads_only_between_the_offset_and_the_length(void **state) {
  (void)state;
  rf_str text = {"xxdana@example.com", 14};
  size_t at = 2;
  assert_text(rf_next_address(text, &at), RF_STR("dana@example"));
  assert_int_equal(at, text.length);
  assert_int_equal(rf_next_address(text, &at).length, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(finds_each_address_in_turn),
      cmocka_unit_test(leaves_out_the_punctuation_around_it),
      cmocka_unit_test(an_address_needs_both_of_its_sides),
      cmocka_unit_test(reads_only_between_the_offset_and_the_length),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
