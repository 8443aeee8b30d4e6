#include "pack_support.h"

#include "base/tuning.h"

static void expect(const char *text, const char *part) {
  assert_int_equal(build(text, NULL), REPLYFIT_INVALID_PACK);
  if (!strstr(errors, part) || strchr(errors, '\n')) fail_msg("wanted %s\nin %s", part, errors);
}

static rf_buffer repeated(const char *start, const char *piece, size_t times) {
  rf_buffer text = rf_buffer_make(&test_arena);
  rf_buffer_add_text(&text, start);
  while (times--) rf_buffer_add_text(&text, piece);
  return text;
}

static void expect_repeated(const char *start, const char *piece, size_t times, const char *part) {
  rf_buffer text = repeated(start, piece, times);
  expect(rf_buffer_text(&text).data, part);
}

static void names_mistakes_in_the_file(void **state) {
  (void)state;
  expect("", "a.pack:1: a pack needs a [pack] section");
  expect("[pack]\ntag = en\nformat = 3\n[novel]\n", ":3: format 3 needs a newer replyfit");
  expect("[pack]\nformat = one\n", ":2: format must be a number");
  expect("[pack]\ntag = e s\n", ":2: \"e s\" is not a language tag");
  expect("[pack]\ntag = en-\n", "not a language tag");
  expect("[pack]\ntag = abcdefgh-abcdefgh-abcdefgh\n", "not a language tag");
  expect("[pack]\ntag = zz\nname = Z\n",
         ":2: \"zz\" is a new language, so [pack] needs its script");
  expect("hello\nthere\n" NEW_PACK, ":1: \"hello\" stands before the first section");
  expect(NEW_PACK "[yes]\ns\xED\nol\xE9\n", ":6: this line is not valid UTF-8");
  expect(NEW_PACK "[hesitat]\n((\n", ":5: unknown section \"hesitat\"; did you mean \"hesitate\"?");
}

static void names_mistakes_in_settings_and_wording(void **state) {
  (void)state;
  expect(NEW_PACK "prefix = a\n", ":5: unknown key \"prefix\"; did you mean \"prefixes\"?");
  expect(NEW_PACK "script = hebru\n", "unknown script \"hebru\"; did you mean \"hebrew\"?");
  expect(NEW_PACK "tag = yy\n", "\"tag\" is set twice");
  expect(NEW_PACK "verb_last\n", "has the form \"name = value\"");
  expect(NEW_PACK "verb_last = yes\n", "true or false");
  expect(NEW_PACK "word_list = german\n", "unknown word_list \"german\"");
  expect(NEW_PACK "endings = s es\n", "put a comma between words");
  expect(NEW_PACK "accented = si\n", "\"si\" has no accent");
  expect(NEW_PACK "near_sounds = ph\n", "the rule \"ph\" needs a >");
  expect(NEW_PACK "near_sounds = ph>f c>k\n", "put a comma between rules");
  expect(NEW_PACK "same_sounds = c[ei>s\n", "has a [ without");
  expect(NEW_PACK "same_sounds = c>*\n", "no [set] to repeat");
  expect(NEW_PACK "same_sounds = ^$>a\n", "looks for no letter");
  expect(NEW_PACK "same_sounds = abcdefghijklm>\n", "more than 12 letters");
  expect_repeated(NEW_PACK "same_sounds = ", "a>b, ", 201, "more than 200 sound rules");
  expect(NEW_PACK "[wording]\nconfrim = a\n", "did you mean \"confirm\"?");
  expect(NEW_PACK "[wording]\nconfirm = {opton}\n", ":6: stray placeholder \"{opton}\"");
  expect(NEW_PACK "[wording]\nexit = a\nexit = b\n", ":7: \"exit\" is already worded on line 6");
  expect(NEW_PACK "[wording]\nexit =\n", "nothing after");
}

static void names_mistakes_in_patterns(void **state) {
  (void)state;
  expect(NEW_PACK "[yes]\na (b | c\n", ":6: \"(\" is never closed in \"(b | c\"");
  expect(NEW_PACK "[yes]\n[a) b\n", "\"[\" is never closed");
  expect(NEW_PACK "[yes]\na <b\n", "\"<\" is never closed");
  expect(NEW_PACK "[yes]\na] b\n", "\"]\" closes nothing");
  expect(NEW_PACK "[yes]\n[a] [b]\n", "can be empty");
  expect(NEW_PACK "[yes]\na |\n", "can be empty");
  expect(NEW_PACK "[yes]\n^ ... $\n", "can be empty");
  expect(NEW_PACK "[yes]\na ^ b\n", "^ may only stand first");
  expect(NEW_PACK "[yes]\na $ b\n", "$ last");
  expect(NEW_PACK "[yes]\n+1\n", "\"+\" cannot be part of a phrase");
  expect(NEW_PACK "[yes]\nja # note\n", "a comment needs a line of its own");
  expect(NEW_PACK "[yes]\na {option}\n", "stray placeholder \"{option}\"");
  expect(NEW_PACK "[define]\ngood = a\n[yes]\n<god>\n", "macro \"god\"; did you mean \"good\"?");
  expect(NEW_PACK "[define]\na = (\n[yes]\n<a>\n", ":6: ");
  expect(NEW_PACK "[define]\n<a> = b\n", "may have no space, bar or bracket");
  expect(NEW_PACK "[numbered]\nnumber [{n}]\n", "\"number\" needs {n} or {nth}");
  expect(NEW_PACK "[numbered]\n{n} of {nth}\n", "more than one");
  expect(NEW_PACK "[nth]\n{n}.\n", "needs a word beside the number");
  expect(NEW_PACK "[cardinal]\ntwo\n", "has the form \"value = pattern\"");
  expect(NEW_PACK "[cardinal]\ntwo = 2\n", "\"two\" is not a whole number");
  expect(NEW_PACK "[unit]\nkg = {n} kilos\n", "\"kg\" is not one sign");
}

static void names_both_lines_of_a_clash(void **state) {
  (void)state;
  expect(NEW_PACK "[yes]\n[oh] well\n[filler]\nwell\n[no]\nWELL\n",
         ":10: \"WELL\" under [no] opposes the same phrase under [yes] at a.pack:6");
  expect(NEW_PACK "[cardinal]\n1 = un\n[ordinal]\n2 = un\n",
         ":8: \"un\" under [ordinal] has another value than the same phrase under [cardinal] at "
         "a.pack:6");
  rf_pack_source regional = {.name = RF_STR("gb"),
                             .text = RF_STR("[pack]\ntag = en-gb\n[cardinal]\n3 = two\n")};
  assert_int_equal(build_sources(&regional, 1, true), REPLYFIT_INVALID_PACK);
  assert_non_null(strstr(errors, "has another value than the same phrase under [cardinal] in the"));
  build(NEW_PACK "[yes]\nja\n", "[pack]\ntag = zz\n[hesitate]\nja\n");
  assert_string_equal(
      errors, "b.pack:4: \"ja\" under [hesitate] opposes the same phrase under [yes] at a.pack:6");
}

static void lists_mistakes_once_in_order_up_to_fifty(void **state) {
  (void)state;
  build(NEW_PACK "[yes]\n[a]|b\n)\n", "[pack]\ntag = zz-mx\n");
  assert_string_equal(errors, "a.pack:6: the pattern can be empty: each of its phrases needs a "
                              "word\na.pack:7: \")\" closes nothing");
  rf_buffer text = repeated(NEW_PACK "[yes]\n", ")\n", 200);
  build(rf_buffer_text(&text).data, NULL);
  assert_non_null(strstr(errors, ":55: "));
  assert_null(strstr(errors, ":56: "));
}

static void quotes_users_text_safely(void **state) {
  (void)state;
  expect(NEW_PACK "[yes]\n\x1B[2J\n", "\"\uFFFD[2J\"");
  expect(NEW_PACK "a\u200Fb%s = c\n", "\"a\uFFFDb%s\"");
  build_sources(&(rf_pack_source){.name = RF_STR("a\nb")}, 1, false);
  assert_non_null(strstr(errors, "a\uFFFDb:1: "));
}

static void refuses_what_is_past_a_limit(void **state) {
  (void)state;
  expect_repeated(NEW_PACK, "\n", RF_MAX_PACK_BYTES, "the file is over");
  expect_repeated(NEW_PACK "[yes]\n", "(a|b)", 100, ":6: the pattern spells out more than");
  expect_repeated(NEW_PACK "[define]\na = (a|b|c|d|e|f|g|h|i|j)\n[yes]\n", "<a><a><a><a><a>\n", 6,
                  ":13: by this line the pack spells out more than");
  expect_repeated(NEW_PACK "[yes]\n", "(", 100000, "nested more than");
  expect_repeated(NEW_PACK "[yes]\n", "(a)", 1000, "a phrase is longer than");
  expect_repeated(NEW_PACK "[yes]\n", "ab", 150, "a word of over 255 bytes");
  expect_repeated(NEW_PACK "[yes]\n", "a ", RF_MAX_PHRASE_WORDS + 1, "has more than 24 words");
  expect_repeated(NEW_PACK "vowels = ", "a", 300, "is over 255 bytes");
  expect_repeated(NEW_PACK "[yes]\n", "(a|b|c|d|e|f|g|h|i|j)", 5, "different words");
}

static void a_whole_language_needs_its_roles_and_wording(void **state) {
  (void)state;
  rf_pack_source source = {.name = RF_STR("a"),
                           .text = RF_STR(NEW_PACK "[yes]\nja\n[wording]\nconfirm = ?\n")};
  assert_int_equal(build_sources(&source, 1, false), REPLYFIT_OK);
  assert_int_equal(build_sources(&source, 1, true), REPLYFIT_INVALID_PACK);
  assert_true(strstr(errors, " [no]") && strstr(errors, "give_up"));
  assert_false(strstr(errors, "[yes]") || strstr(errors, " confirm,"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(names_mistakes_in_the_file),
      cmocka_unit_test(names_mistakes_in_settings_and_wording),
      cmocka_unit_test(names_mistakes_in_patterns),
      cmocka_unit_test(names_both_lines_of_a_clash),
      cmocka_unit_test(lists_mistakes_once_in_order_up_to_fifty),
      cmocka_unit_test(quotes_users_text_safely),
      cmocka_unit_test(refuses_what_is_past_a_limit),
      cmocka_unit_test(a_whole_language_needs_its_roles_and_wording),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
