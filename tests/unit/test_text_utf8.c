#include "text_support.h"

#include <unicode/ustring.h>

static void reads_and_writes_as_icu_does(void **state) {
  (void)state;
  static const uint8_t edges[] = {0,    0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0,
                                  0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5, 0xFF};
  uint64_t seed = 1;
  for (int round = 0; round < 200000; round++) {
    uint8_t bytes[4];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = edges[random_below(&seed, sizeof edges)];
    size_t length = 1 + random_below(&seed, sizeof bytes), at = 0, icu_at = 0;
    UChar32 expected;
    U8_NEXT(bytes, icu_at, length, expected);
    uint32_t code = rf_utf8_next((rf_str){(const char *)bytes, length}, &at);
    assert_int_equal(code, expected < 0 ? 0xFFFD : expected);
    assert_int_equal(at, expected < 0 ? 1 : icu_at);
    if (expected < 0) continue;
    char written[4];
    assert_text((rf_str){written, rf_utf8_put(written, code)}, (rf_str){(const char *)bytes, at});
  }
}

static void finds_and_mends_bad_bytes(void **state) {
  rf_str good = RF_STR("a long enough text, é \uFFFD");
  assert_int_equal(rf_utf8_check(good), good.length);
  assert_ptr_equal(rf_utf8_mend(*state, good).data, good.data);
  assert_int_equal(rf_utf8_check(RF_STR("0123456789\xC3 and more")), 10);
  assert_text(rf_utf8_mend(*state, RF_STR("é\xFFz\xE2\x82")), RF_STR("é\uFFFDz\uFFFD\uFFFD"));
}

static void cuts_between_characters(void **state) {
  (void)state;
  static const size_t lengths[] = {0, 1, 1, 3, 3, 3, 3, 7, 7};
  for (size_t limit = 0; limit < RF_COUNT(lengths); limit++)
    assert_int_equal(rf_utf8_cut(RF_STR("aé👍"), limit).length, lengths[limit]);
}

static rf_str as_utf16(rf_arena *arena, const char *text, bool bom, bool big_endian) {
  UErrorCode status = U_ZERO_ERROR;
  UChar units[64] = {0xFEFF};
  int32_t count;
  u_strFromUTF8(units + 1, RF_COUNT(units) - 1, &count, text, -1, &status);
  assert_true(U_SUCCESS(status));
  rf_buffer bytes = rf_buffer_make(arena);
  for (int32_t i = !bom; i <= count; i++) {
    rf_buffer_add_char(&bytes, (char)(units[i] >> (big_endian ? 8 : 0)));
    rf_buffer_add_char(&bytes, (char)(units[i] >> (big_endian ? 0 : 8)));
  }
  return rf_buffer_text(&bytes);
}

static void reads_files_as_editors_save_them(void **state) {
  static const char *const texts[] = {"1", "{\"a\": \"👍\"}\r\n", "שלום", "да\nнет",
                                      "一番目です\n二番目です"};
  for (size_t i = 0; i < RF_COUNT(texts); i++) {
    rf_str text = rf_str_of(texts[i]);
    assert_ptr_equal(rf_utf8_from_file(*state, text).data, text.data);
    for (int form = 0; form < 4; form++)
      assert_text(rf_utf8_from_file(*state, as_utf16(*state, texts[i], form & 1, form & 2)), text);
  }
  assert_text(rf_utf8_from_file(*state, as_utf16(*state, "はい\n", false, false)),
              RF_STR("はい\n"));
  assert_text(rf_utf8_from_file(*state, RF_STR("\uFEFFyes")), RF_STR("yes"));
  assert_text(rf_utf8_from_file(*state, RF_STR("\xFF\xFE")), RF_STR(""));
  assert_text(rf_utf8_from_file(*state, RF_STR("\xFF\xFE\x3D\xD8y\0e")), RF_STR("\uFFFDy\uFFFD"));
}

static void leaves_other_files_alone(void **state) {
  const rf_str files[] = {RF_STR("yes\0 no\n"), RF_STR("okay\0\n"), RF_STR("caf\xE9 noir\n"),
                          RF_STR("caf\xE9\0 noir"), RF_STR("\0\0\0\0")};
  for (size_t i = 0; i < RF_COUNT(files); i++)
    assert_text(rf_utf8_from_file(*state, files[i]), files[i]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_and_writes_as_icu_does), WITH_ARENA(finds_and_mends_bad_bytes),
      cmocka_unit_test(cuts_between_characters),      WITH_ARENA(reads_files_as_editors_save_them),
      WITH_ARENA(leaves_other_files_alone),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
