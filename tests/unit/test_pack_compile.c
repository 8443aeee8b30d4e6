#include "pack_support.h"

#include <stdlib.h>

static void spells_out_the_notation(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[define]\ngood = good | great\ngood = fine\n"
                                         "praise = [very] <good>\n"
                                         "[yes]\nyes | (that|it) is <praise> | ^ si $\n"
                                         "primer(o|a) | [un|re]do | 是的 | 👍 | 100\n");
  const char *const present[] = {"yes",     "that is good", "it is very fine", "^ si $", "do",
                                 "primero", "redo",         "是 的",           "👍",      "100"};
  const char *const absent[] = {"that is", "is good", "si", "^ si", "primer", "un", "it is very"};
  for (size_t i = 0; i < RF_COUNT(present); i++)
    assert_roles(roles(pack, present[i]), RF_ROLES(YES));
  for (size_t i = 0; i < RF_COUNT(absent); i++) assert_false(is_phrase(pack, absent[i]));
}

static void a_macro_that_names_itself_means_its_earlier_lines(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[define]\na = x\na = <a> y\n[yes]\n<a>\n");
  assert_true(is_phrase(pack, "x") && is_phrase(pack, "x y"));
  assert_false(is_phrase(pack, "x y y"));
}

static void files_share_macros_but_never_add_to_each_others(void **state) {
  (void)state;
  build(NEW_PACK "[define]\na = x\nb = y\n",
        "[pack]\ntag = ZZ\n[define]\nb = z\n[yes]\n<a> | <b>\n");
  assert_true(is_phrase(loaded("zz"), "x") && is_phrase(loaded("zz"), "z"));
  assert_false(is_phrase(loaded("zz"), "y"));
}

static void each_role_goes_under_its_root(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[cardinal]\n2 = two\n[position]\n-1 = last\n"
                                         "[unit]\n€ = {n} euros\n[nth]\n第{n} | {n}th\n"
                                         "[from_end]\n{nth} last\n[offer]\nshall i\n"
                                         "[vague]\nlast\n");
  const rf_pack_meaning *last =
      rf_pack_meaning_at(pack, walk(pack, pack->roots[RF_ROOT_PHRASES], "last"));
  assert_roles(last->roles, RF_ROLES(POSITION, VAGUE));
  assert_int_equal(last->value, -1);
  assert_int_equal(rf_pack_meaning_at(pack, walk(pack, pack->roots[RF_ROOT_NUMBERS], "two"))->value,
                   2);
  assert_int_equal(
      rf_pack_meaning_at(pack, walk(pack, pack->roots[RF_ROOT_NUMBERS], "{n} euros"))->value,
      RF_SIGN_EURO);
  assert_int_equal(walk(pack, pack->roots[RF_ROOT_NUMBERS], "第 {n}"),
                   walk(pack, pack->roots[RF_ROOT_NUMBERS], "{n} th"));
  assert_roles(roles(pack, "{nth} last"), RF_ROLES(FROM_END));
  assert_true(walk(pack, pack->roots[RF_ROOT_PROMPTS], "shall i"));
  assert_false(is_phrase(pack, "two") || is_phrase(pack, "shall i"));
  assert_int_equal(rf_pack_words(pack)[word_id(pack, RF_STR("euros"))].flags, RF_WORD_NUMERIC);
  assert_int_equal(rf_pack_words(pack)[word_id(pack, RF_STR("last"))].flags, 0);
}

static void an_elision_is_also_one_word(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[agree]\nje suis d’accord\n");
  assert_true(is_phrase(pack, "je suis d accord") && is_phrase(pack, "je suis daccord"));
}

static void only_listed_accents_matter(void **state) {
  (void)state;
  const rf_pack *pack =
      compile(NEW_PACK "[yes]\nSí | olé\n[condition]\nsi\n[pack]\naccented = sí\n");
  assert_roles(roles(pack, "sí"), RF_ROLES(YES));
  assert_roles(roles(pack, "si"), RF_ROLES(CONDITION));
  assert_roles(roles(pack, "ole"), RF_ROLES(YES));
}

static void distinct_accents_may_all_be_left_out(void **state) {
  (void)state;
  const rf_pack *pack =
      compile(NEW_PACK "grammar = distinct_accents\n[yes]\nđúng | đúng rồi | có | ừ\n"
                       "[negation]\nđừng\n[glue]\ncô | co\n");
  assert_roles(roles(pack, "đúng"), RF_ROLES(YES));
  assert_roles(roles(pack, "đừng"), RF_ROLES(NEGATION));
  assert_false(is_phrase(pack, "dùng") || is_phrase(pack, "dung") || is_phrase(pack, "cơ"));
  assert_roles(roles(pack, "dung roi"), RF_ROLES(YES));
  assert_roles(roles(pack, "u"), RF_ROLES(YES));
  assert_roles(roles(pack, "co"), RF_ROLES(GLUE));
}

static void reads_settings_and_wording(void **state) {
  (void)state;
  const rf_pack *pack = compile(
      NEW_PACK "script = han, kana\nvowels = AÉI\nkeyboard = qwe  asñ\nseparator = \"، \"\n"
               "word_list = english\nverb_last = true\nendings = s, IES>y\nendings = es, s\n"
               "prefixes = ל\nopposites = un\n[wording]\nconfirm = # [a|b] = {option}?\n");
  assert_int_equal(pack->scripts, 1 << RF_SCRIPT_LATIN | 1 << RF_SCRIPT_HAN | 1 << RF_SCRIPT_KANA);
  assert_string_equal(text_of(pack, pack->name), "Zed");
  assert_string_equal(text_of(pack, pack->vowels), "aei");
  assert_string_equal(text_of(pack, pack->keyboard), "qwe  asñ");
  assert_string_equal(text_of(pack, pack->separator), "، ");
  assert_true(pack->uses_word_list && pack->grammar & RF_VERB_LAST);
  assert_string_equal(text_of(pack, pack->templates[RF_SAY_CONFIRM]), "# [a|b] = {option}?");
  assert_string_equal(text_of(pack, pack->templates[RF_SAY_EXIT]), "");

  const rf_pack_affix *endings = rf_pack_affixes(pack) + pack->affix_starts[RF_AFFIX_ENDING];
  assert_int_equal(rf_pack_affixes(pack) + pack->affix_starts[RF_AFFIX_ENDING + 1] - endings, 3);
  assert_string_equal(text_of(pack, endings[0].text), "ies");
  assert_string_equal(text_of(pack, endings[0].replacement), "y");
  assert_string_equal(text_of(pack, endings[2].text), "s");
  assert_int_equal(pack->affix_starts[RF_AFFIX_KIND_COUNT], 5);
}

static void indexes_first_steps_and_correctable_words(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[yes]\ncertainly | ^ כן | yes 👍\n[filler]\nwell\n");
  assert_int_equal(rf_pack_words(pack)[word_id(pack, RF_STR("yes"))].first,
                   walk(pack, pack->roots[RF_ROOT_PHRASES], "yes"));
  assert_int_equal(rf_pack_words(pack)[word_id(pack, RF_STR("כן"))].first_at_start,
                   walk(pack, pack->roots[RF_ROOT_PHRASES], "^ כן"));
  assert_int_equal(pack->correctables.count, 3);
  assert_int_equal(rf_pack_correctables(pack)[0].characters, 2);
  assert_int_equal(rf_pack_correctables(pack)[2].word, word_id(pack, RF_STR("certainly")));
}

static void shares_equal_endings(void **state) {
  (void)state;
  const rf_pack *pack = compile(NEW_PACK "[define]\nx = a|b|c|d|e|f\n[yes]\n<x> <x> <x> <x>\n");
  assert_int_equal(pack->nodes.count, 1 + 5);
}

/* Every string of up to four of three words, given one of three meanings at random. */
static void minimising_keeps_every_meaning(void **state) {
  (void)state;
  enum { PHRASES = 3 + 9 + 27 + 81 };
  static const char *const headers[] = {"", "[yes]\n", "[no]\n"};
  const rf_roles meanings[] = {{0}, RF_ROLES(YES), RF_ROLES(NO)};
  uint32_t seed = 7;
  for (int round = 0; round < 100; round++) {
    char phrases[PHRASES][9] = {{0}};
    unsigned chosen[PHRASES];
    rf_buffer text = rf_buffer_make(&test_arena);
    rf_buffer_add_text(&text, NEW_PACK);
    for (unsigned i = 0; i < PHRASES; i++) {
      for (unsigned rest = i + 1, at = 0; rest; rest = (rest - 1) / 3) {
        phrases[i][at++] = (char)('a' + (rest - 1) % 3);
        phrases[i][at++] = ' ';
      }
      seed = seed * 1664525U + 1013904223U;
      chosen[i] = (seed >> 16) % (round % 2 ? 3 : 2);
      if (!chosen[i]) continue;
      rf_buffer_add_text(&text, headers[chosen[i]]);
      rf_buffer_add_text(&text, phrases[i]);
      rf_buffer_add_char(&text, '\n');
    }
    const rf_pack *pack = compile(rf_buffer_text(&text).data);
    for (unsigned i = 0; i < PHRASES; i++)
      assert_roles(roles(pack, phrases[i]), meanings[chosen[i]]);
  }
}

static void reads_files_as_editors_save_them(void **state) {
  (void)state;
  static const char windows[] = "[pack]\r\ntag=zz\r\nname=Z\r\nscript=latin\r\n\r\n[yes] \r\nja";
  char wide[2 * sizeof windows] = "\xFF\xFE";
  for (size_t i = 0; windows[i]; i++) wide[2 + 2 * i] = windows[i];
  const rf_str files[] = {RF_STR("\xEF\xBB\xBF" NEW_PACK "  # note\n\t[yes]\n\u200Fja\n"),
                          RF_STR("[pack]\rtag=zz\rname=Z\rscript=latin\r[yes]\rja\r"),
                          rf_str_of(windows),
                          {wide, sizeof wide}};
  for (size_t i = 0; i < RF_COUNT(files); i++) {
    build_sources(&(rf_pack_source){.name = RF_STR("a"), .text = files[i]}, 1, false);
    assert_roles(roles(loaded("zz"), "ja"), RF_ROLES(YES));
  }
}

static void an_addition_inherits_the_shipped_settings(void **state) {
  (void)state;
  build("[pack]\ntag = en\nendings = zzz\n[yes]\nmake it so\n[wording]\nexit = Bye.\n", NULL);
  const rf_pack *pack = loaded("en"), *shipped = rf_shipped_pack(0);
  assert_ptr_equal(language("en"), &library.languages[0]);
  assert_int_equal(library.count, rf_shipped_library.count);
  assert_string_equal(text_of(pack, pack->name), text_of(shipped, shipped->name));
  assert_true(pack->uses_word_list && pack->scripts == shipped->scripts);
  assert_int_equal(pack->affix_starts[RF_AFFIX_KIND_COUNT],
                   shipped->affix_starts[RF_AFFIX_KIND_COUNT] + 1);
  assert_string_equal(text_of(pack, pack->templates[RF_SAY_EXIT]), "Bye.");
  assert_int_equal(pack->templates[RF_SAY_CONFIRM].length, 0);
}

static void a_region_adds_to_its_parent_alone(void **state) {
  (void)state;
  build("[pack]\ntag = zz_MX\n[yes]\norale\n",
        "[pack]\ntag = zz\nname = Z\nscript = thai\n[yes]\nvale\n");
  assert_true(is_phrase(loaded("ZZ-mx"), "orale") && is_phrase(loaded("zz_MX-x"), "vale"));
  assert_false(is_phrase(loaded("zz-ES"), "orale"));
  assert_null(language("zzz"));
  assert_null(language(NULL));

  build("[pack]\ntag = en-au\n[yes]\ntoo right\n", NULL);
  assert_ptr_equal(rf_shipped_pack_of(language("en-AU")), rf_shipped_pack(0));
  assert_non_null(loaded("en-AU"));
  assert_null(loaded("en-GB"));
}

static void every_full_language_is_whole(void **state) {
  (void)state;
  assert_string_equal(rf_shipped_library.languages[0].tag, "en");
  for (size_t i = 0; i < rf_shipped_library.count; i++) {
    if (rf_shipped_library.languages[i].level == RF_LEVEL_BASIC) continue;
    rf_buffer text = rf_buffer_make(&test_arena);
    const char *tag = rf_shipped_library.languages[i].tag;
    rf_buffer_add_text(&text, "[pack]\ntag = ");
    rf_buffer_add_text(&text, tag);
    build_sources(&(rf_pack_source){.name = rf_str_of(tag), .text = rf_buffer_text(&text)}, 1,
                  true);
    assert_string_equal(errors, "");
  }
}

static void *allocate_while_allowed(void *context, size_t size) {
  return (*(int *)context)-- ? malloc(size) : NULL;
}

/* A small arena block can end at any allocation, so the padding moves each end along. */
static void every_allocation_may_fail(void **state) {
  (void)state;
  rf_buffer text = rf_buffer_make(&test_arena);
  rf_buffer_add_text(&text, "[pack]\ntag = en\naccented = sí\nkeyboard = ab cd\n"
                            "[define]\nx = qa|qb|qc|qd\n[yes]\n<x> <x> <x> l'eau\n");
  for (int padding = 0; padding < 400; padding++) {
    rf_buffer_add_text(&text, "qa|");
    rf_buffer_add_number(&text, (uint64_t)padding);
    rf_buffer_add_text(&text, " qe\n");
    rf_pack_source source = {.name = RF_STR("a"), .text = rf_buffer_text(&text)};
    for (int allowed = 0, left = -1; left < 0; allowed++) {
      left = allowed;
      rf_arena scarce = rf_arena_make(
          &(rf_allocator){allocate_while_allowed, rf_system_allocator.release, &left, false});
      rf_buffer causes = rf_buffer_make(&scarce);
      library = (rf_library){rf_shipped_library.languages, 1};
      replyfit_status status = rf_library_load(&scarce, &source, 1, false, &causes, &library);
      assert_int_equal(status, left < 0 ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK);
      rf_arena_free(&scarce);
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(spells_out_the_notation),
      cmocka_unit_test(a_macro_that_names_itself_means_its_earlier_lines),
      cmocka_unit_test(files_share_macros_but_never_add_to_each_others),
      cmocka_unit_test(each_role_goes_under_its_root),
      cmocka_unit_test(an_elision_is_also_one_word),
      cmocka_unit_test(only_listed_accents_matter),
      cmocka_unit_test(distinct_accents_may_all_be_left_out),
      cmocka_unit_test(reads_settings_and_wording),
      cmocka_unit_test(indexes_first_steps_and_correctable_words),
      cmocka_unit_test(shares_equal_endings),
      cmocka_unit_test(minimising_keeps_every_meaning),
      cmocka_unit_test(reads_files_as_editors_save_them),
      cmocka_unit_test(an_addition_inherits_the_shipped_settings),
      cmocka_unit_test(a_region_adds_to_its_parent_alone),
      cmocka_unit_test(every_full_language_is_whole),
      cmocka_unit_test(every_allocation_may_fail),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
