#include "pack/lexicon.h"
#include "pack_support.h"

static const char *meant_by(const char *tag) {
  const rf_language *found = language(tag);
  return found ? found->tag : "";
}

static void a_tag_finds_its_language_by_aliases(void **state) {
  (void)state;
  static const char *const PAIRS[][2] = {{"iw", "he"},
                                         {"iw_IL", "he"},
                                         {"in-ID", "id"},
                                         {"no", "nb"},
                                         {"NO_no", "nb"},
                                         {"nn", "nn"},
                                         {"deu", "de"},
                                         {"tl", "fil"},
                                         {"cmn-Hans-CN", "zh"},
                                         {"zh-cmn-Hans", "zh"},
                                         {"zh-Hans-TW", "zh"},
                                         {"zh-TW", "zh-hant"},
                                         {"zh-Hant-CN", "zh-hant"},
                                         {"cmn-Hant-TW", "zh-hant"},
                                         {"cmn-TW", "zh-hant"},
                                         {"yue-Hant-HK", "zh-hant"},
                                         {"sr-Latn-RS", "sr"},
                                         {"de-CH-1996-u-co-phonebk-x-private", "de"},
                                         {"", ""},
                                         {"-", ""},
                                         {"e", ""},
                                         {"english", ""},
                                         {"qaa", ""},
                                         {"dededededededededededededededede", ""}};
  library = rf_shipped_library;
  for (size_t i = 0; i < RF_COUNT(PAIRS); i++)
    assert_string_equal(meant_by(PAIRS[i][0]), PAIRS[i][1]);
  assert_null(rf_library_find(&library, RF_STR("de\0x")));
  for (size_t i = 0; i < rf_alias_count; i++)
    assert_string_equal(meant_by(rf_aliases[i].from), rf_aliases[i].to);
  for (size_t i = 0; i < library.count; i++)
    assert_ptr_equal(language(library.languages[i].tag), &library.languages[i]);
}

static void a_hosts_tag_outranks_an_alias_and_starts_from_its_language(void **state) {
  (void)state;
  build("[pack]\ntag = no\n[yes]\njepp\n", "[pack]\ntag = aa\nname = A\nscript = latin\n");
  assert_true(is_phrase(loaded("no-NO"), "jepp"));
  assert_ptr_equal(rf_shipped_pack_of(language("no")), rf_shipped_pack_of(language("nb")));
  assert_null(loaded("nb"));
  assert_string_equal(library.languages[0].tag, "en");
  assert_string_equal(library.languages[1].tag, "aa");
}

static void expect_lexicon(const char *tag, const char *text, const char *tags) {
  rf_tokens tokens = {0};
  assert_true(rf_tokenize(&test_arena, rf_str_of(text), SIZE_MAX, &tokens));
  const rf_lexicon lexicon = rf_lexicon_for(&library, language(tag), tokens.scripts);
  rf_buffer found = rf_buffer_make(&test_arena);
  for (size_t i = 0; i < lexicon.count; i++) {
    if (i) rf_buffer_add_char(&found, ' ');
    rf_buffer_add_text(&found, text_of(lexicon.packs[i], lexicon.packs[i]->tag));
  }
  assert_string_equal(rf_buffer_text(&found).data, tags);
}

static void a_script_keeps_its_default_language(void **state) {
  (void)state;
  build("[pack]\ntag = zz\nname = Z\nscript = cyrillic, hebrew, other\n", NULL);
  expect_lexicon("en", "да כן", "en ru he");
  expect_lexicon("uk", "так", "uk en");
  expect_lexicon("fa", "بله да", "fa en ru");
  expect_lexicon("de", "是", "de en zh");
  expect_lexicon("de", "大丈夫です", "de en ja");
  expect_lexicon("qaa", "হ্যাঁ ஆம்", "en bn ta");
  expect_lexicon("zz", "да ஆம்", "zz en");
}

static void every_default_language_writes_its_script(void **state) {
  (void)state;
  for (unsigned script = RF_SCRIPT_LATIN; script < RF_SCRIPT_COUNT; script++) {
    const rf_lexicon lexicon = rf_lexicon_for(&rf_shipped_library, NULL, 1U << script);
    assert_int_equal(lexicon.packs[lexicon.count - 1]->scripts >> script & 1U,
                     script != RF_SCRIPT_OTHER);
  }
}

static void a_basic_language_is_full_once_it_has_every_required_role(void **state) {
  (void)state;
  rf_buffer text = rf_buffer_make(&test_arena);
  rf_buffer_add_text(&text, "[pack]\nformat = 2\ntag = da\n");
  assert_int_equal(build(rf_buffer_text(&text).data, NULL), REPLYFIT_OK);
  assert_int_equal(loaded("da")->level, RF_LEVEL_BASIC);
  for (unsigned role = 0; role < RF_FIRST_TRAIT; role++) {
    if (!(rf_role_table[role].flags & RF_REQUIRED)) continue;
    rf_buffer_add_char(&text, '[');
    rf_buffer_add_text(&text, rf_role_table[role].section);
    rf_buffer_add_text(&text, rf_role_table[role].value ? "]\n1 = zorp " : "]\nzorp {n} ");
    rf_buffer_add_number(&text, role);
    rf_buffer_add_char(&text, '\n');
  }
  build(rf_buffer_text(&text).data, NULL);
  assert_int_equal(loaded("da")->level, RF_LEVEL_FULL);
}

static void a_copy_shares_only_the_packs_that_last(void **state) {
  (void)state;
  build("[pack]\ntag = de\n[yes]\nzorp\n", NULL);
  const rf_library lasting = library;
  const rf_pack *german = loaded("de");
  rf_buffer causes = rf_buffer_make(&test_arena);
  const rf_pack_source more = {.name = RF_STR("b"), .text = RF_STR(NEW_PACK "[yes]\nblick\n")};
  assert_int_equal(rf_library_load(&test_arena, &more, 1, false, &causes, &library), REPLYFIT_OK);
  const rf_pack *added = loaded("zz");
  library = rf_library_copy(&test_arena, &library, &lasting);
  assert_ptr_equal(loaded("de"), german);
  assert_ptr_not_equal(loaded("zz"), added);
  assert_true(is_phrase(loaded("zz"), "blick"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_tag_finds_its_language_by_aliases),
      cmocka_unit_test(a_hosts_tag_outranks_an_alias_and_starts_from_its_language),
      cmocka_unit_test(a_script_keeps_its_default_language),
      cmocka_unit_test(every_default_language_writes_its_script),
      cmocka_unit_test(a_basic_language_is_full_once_it_has_every_required_role),
      cmocka_unit_test(a_copy_shares_only_the_packs_that_last),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
