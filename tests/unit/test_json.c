#include "wire_support.h"

#include <math.h>

#include "text/utf8.h"
#include "json/writer.h"

static rf_json reader(const char *text) { return rf_json_open(&test_arena, quoted(text)); }

static rf_str string_of(const char *text) {
  rf_json json = reader(text);
  rf_str value = {0};
  assert_true(rf_json_string(&json, &value) && rf_json_finish(&json));
  return value;
}

static double number_of(const char *text) {
  rf_json json = reader(text);
  double value = NAN;
  assert_true(rf_json_number(&json, &value) && rf_json_finish(&json));
  return value;
}

static rf_str written(rf_str text) {
  rf_buffer out = rf_buffer_make(&test_arena);
  rf_json_write_string(&out, text);
  return rf_buffer_text(&out);
}

TEST(names_each_mistake_and_its_offset) {
  static const char *const CASES[][2] = {
      {"", "the text ends early at byte 0"},
      {"{'a':'b", "the text ends early at byte 7"},
      {"[1,]", "expected a value at byte 3"},
      {"[1 2]", "expected ',' or ']' at byte 3"},
      {"[01]", "expected ',' or ']' at byte 2"},
      {"{'a':1,}", "expected a key in double quotes at byte 7"},
      {"{'a' 1}", "expected ':' at byte 5"},
      {"{'a':1]", "expected ',' or '}' at byte 6"},
      {"[1.e3]", "expected a digit at byte 3"},
      {"[nul]", "expected a value at byte 1"},
      {"[NaN]", "expected a value at byte 1"},
      {"'a\tb'", "a control character in a string at byte 2"},
      {"'a\\u12g4'", "a bad escape in a string at byte 2"},
      {"{} {}", "more text after the value at byte 3"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    rf_json json = reader(CASES[i][0]);
    rf_buffer message = rf_buffer_make(&test_arena);
    assert_false(rf_json_check(&json));
    assert_int_equal(json.status, REPLYFIT_INVALID_JSON);
    rf_json_describe_error(&json, &message);
    assert_text(rf_buffer_text(&message), CASES[i][1]);
  }
  rf_json hidden = rf_json_open(&test_arena, RF_STR("{}\0junk"));
  assert_false(rf_json_check(&hidden));
}

TEST(nests_64_deep_and_no_more) {
  rf_json deepest = reader(repeated("", "[", 64, repeated("", "]", 64, "")));
  assert_true(rf_json_check(&deepest));
  rf_json deeper = reader(repeated("", "[", 65, repeated("", "]", 65, "")));
  assert_false(rf_json_check(&deeper));
  assert_int_equal(deeper.status, REPLYFIT_LIMIT_EXCEEDED);
}

TEST(keeps_nul_and_mends_what_is_not_unicode) {
  assert_true(rf_str_equal(string_of("'yes\\u0000 not'"), RF_STR("yes\0 not")));
  assert_text(string_of("'\\ud83d\\uDC4D\\/\\b'"), "👍/\b");
  assert_text(string_of("'a\\ud83d'"), "a\uFFFD");
  assert_text(string_of("'\\udc4d\\ud83d\\u0041'"), "\uFFFD\uFFFDA");
  assert_text(string_of("'caf\xE9'"), "caf\uFFFD");
  assert_text(string_of("'\xD7\\n'"), "\uFFFD\n");
}

TEST(rounds_numbers_as_libc_does) {
  assert_true(number_of("0.84999999999999998") == 0.85);
  assert_true(number_of("8.5E-1") == 0.85);
  assert_true(number_of("-12e+2") == -1200);
  assert_true(number_of("1e-99999999999999999999") == 0);
  assert_true(number_of("0e999") == 0);
  assert_true(isinf(number_of("1e99999999999999999999")));
  assert_true(number_of(repeated("1", "0", 500, "e-500")) == 1);
  for (int i = 0; i < 20000; i++) {
    char text[40];
    double value = (double)(random_below(1U << 30) + 1000) / (double)(random_below(1U << 30) + 1);
    snprintf(text, sizeof text, "%.*g", 1 + i % 19, value);
    if (number_of(text) != strtod(text, NULL)) fail_msg("%s", text);
  }
}

TEST(finds_members_and_items) {
  rf_json json = reader("{'a':[1,{'b':'x'}],'twice':1,'twice':2}");
  rf_json found = rf_json_member(rf_json_item(rf_json_member(json, "a"), 1), "b");
  assert_text(rf_json_skip(&found), "\"x\"");
  rf_json absent[] = {rf_json_member(json, "twice"), rf_json_item(json, 0),
                      rf_json_item(rf_json_member(json, "a"), 2),
                      rf_json_member(rf_json_member(json, "c"), "d")};
  for (size_t i = 0; i < RF_COUNT(absent); i++)
    assert_int_equal(rf_json_peek(&absent[i]), RF_JSON_NONE);
}

TEST(escapes_what_a_terminal_would_obey) {
  assert_text(written(RF_STR("\x1B[0m\x7F\xC2\x9B\n\"\\\0")),
              "\"\\u001b[0m\\u007f\\u009b\\n\\\"\\\\\\u0000\"");
  assert_text(written(string_of("'\\u2028\\u202e\\u2066'")), "\"\\u2028\\u202e\\u2066\"");
  assert_text(written(RF_STR("£5 — כן")), "\"£5 — כן\"");
  assert_text(written((rf_str){0}), "\"\"");
}

TEST(writes_every_character_at_every_place_in_a_word) {
  for (uint32_t code_point = 0; code_point < 0x2100; code_point++) {
    for (size_t place = 0; place < 10; place++) {
      char bytes[] = "................";
      rf_str text = {bytes, place + rf_utf8_put(bytes + place, code_point) + code_point % 3};
      rf_str json = written(text);
      json_t *value = json_loadb(json.data, json.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
      rf_str theirs = {json_string_value(value), json_string_length(value)};
      assert_true(value && rf_str_equal(theirs, text));
      json_decref(value);
    }
  }
}

TEST(writes_fractions_without_noise) {
  static const struct {
    double value;
    const char *text;
  } CASES[] = {{0, "0"},  {1, "1"}, {0.85, "0.85"}, {0.1 + 0.2, "0.3"},      {1e-5, "0.00001"},
               {-1, "0"}, {7, "1"}, {NAN, "0"},     {0.8499999, "0.8499999"}};
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    rf_buffer out = rf_buffer_make(&test_arena);
    rf_json_write_fraction(&out, CASES[i].value);
    assert_text(rf_buffer_text(&out), CASES[i].text);
  }
}

static void add_random_string(rf_buffer *out) {
  static const char *const PIECES[] = {"a",   "plain text ", "\\n",     "\\\"", "\\\\",
                                       "\\/", "\\u00e9",     "\\u2028", "!#",   "שלום"};
  rf_buffer_add_char(out, '"');
  for (size_t n = random_below(5); n > 0; n--)
    rf_buffer_add_text(out, PIECES[random_below(RF_COUNT(PIECES))]);
  rf_buffer_add_char(out, '"');
}

static void add_random_value(rf_buffer *out, int depth) {
  static const char *const SCALARS[] = {"null", "true", "false", "0", "-7", "0.25", " 12E-1\r\n"};
  size_t kind = random_below(depth < 4 ? 4 : 2);
  if (kind == 0) rf_buffer_add_text(out, SCALARS[random_below(RF_COUNT(SCALARS))]);
  if (kind == 1) add_random_string(out);
  if (kind < 2) return;
  rf_buffer_add_char(out, kind == 2 ? '[' : '{');
  for (size_t n = random_below(4); n > 0; n--) {
    if (kind == 3) add_random_string(out);
    if (kind == 3) rf_buffer_add_text(out, " : ");
    add_random_value(out, depth + 1);
    if (n > 1) rf_buffer_add_text(out, ",\t");
  }
  rf_buffer_add_char(out, kind == 2 ? ']' : '}');
}

/* Where jansson refuses what JSON allows. */
static bool is_refused_by_choice(const json_error_t *error) {
  return json_error_code(error) == json_error_numeric_overflow ||
         json_error_code(error) == json_error_null_byte_in_key || strstr(error->text, "Unicode");
}

TEST(agrees_with_jansson_on_good_and_damaged_text) {
  static const char DAMAGE[] = "\"\\{}[],:-+.eE01u tn\n\x01";
  const size_t flags = JSON_DECODE_ANY | JSON_ALLOW_NUL;
  size_t accepted = 0, refused = 0;
  for (int round = 0; round < 30000; round++) {
    rf_arena_free(&test_arena);
    rf_buffer text = rf_buffer_make(&test_arena), copy = rf_buffer_make(&test_arena);
    add_random_value(&text, 0);
    for (size_t n = random_below(3); n > 0; n--) {
      char *byte = &text.data[random_below(text.length)];
      if ((unsigned char)*byte < 0x80) *byte = DAMAGE[random_below(sizeof DAMAGE - 1)];
    }
    json_error_t error;
    json_t *theirs = json_loadb(text.data, text.length, flags, &error);
    if (!theirs && is_refused_by_choice(&error)) continue;
    rf_json json = rf_json_open(&test_arena, rf_buffer_text(&text));
    if (rf_json_check(&json) != (theirs != NULL)) fail_msg("%s", text.data);
    *(theirs ? &accepted : &refused) += 1;
    if (!theirs) continue;
    rf_json_write_line(&copy, rf_json_skip(&json));
    json_t *ours = json_loadb(copy.data, copy.length, flags, NULL);
    if (!json_equal(ours, theirs)) fail_msg("%s", text.data);
    json_decref(ours);
    json_decref(theirs);
  }
  assert_true(accepted > 5000 && refused > 5000);
}

static const char *spelt(double number) {
  rf_buffer out = rf_buffer_make(&test_arena);
  rf_json_write_number(&out, number);
  return rf_buffer_text(&out).data;
}

TEST(writes_a_number_as_it_would_be_typed) {
  static const char *const SAME[] = {"0",
                                     "-1",
                                     "119.99",
                                     "0.001",
                                     "9007199254740992",
                                     "1e300",
                                     "-25e-31",
                                     "0.0000000000000000000001",
                                     "1e999"};
  for (size_t i = 0; i < RF_COUNT(SAME); i++)
    assert_string_equal(spelt(strtod(SAME[i], NULL)), SAME[i]);
  assert_string_equal(spelt(0.1 + 0.2), "0.3");
  for (int i = 0; i < 20000; i++) {
    char text[48];
    snprintf(text, sizeof text, "%zu%06zue-%zu", random_below(1000000000), random_below(1000000),
             random_below(20));
    double number = strtod(text, NULL);
    assert_true(strtod(spelt(number), NULL) == number);
    snprintf(text, sizeof text, "1.%zue%d", random_below(1000000000), (int)random_below(600) - 300);
    double ratio = strtod(spelt(strtod(text, NULL)), NULL) / strtod(text, NULL);
    assert_true(ratio > 1 - 1e-13 && ratio < 1 + 1e-13);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(writes_a_number_as_it_would_be_typed),
      WITH_ARENA(names_each_mistake_and_its_offset),
      WITH_ARENA(nests_64_deep_and_no_more),
      WITH_ARENA(keeps_nul_and_mends_what_is_not_unicode),
      WITH_ARENA(rounds_numbers_as_libc_does),
      WITH_ARENA(finds_members_and_items),
      WITH_ARENA(escapes_what_a_terminal_would_obey),
      WITH_ARENA(writes_every_character_at_every_place_in_a_word),
      WITH_ARENA(writes_fractions_without_noise),
      WITH_ARENA(agrees_with_jansson_on_good_and_damaged_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
