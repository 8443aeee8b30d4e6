#include "match_support.h"

#include "match/options/candidates.h"
#include "match/options/label_words.h"

/* The likeliest match of each word that has one. */
static void fits(rf_buffer *out, question asked, const char *reply) {
  static const char *const FITS[] = {[RF_FIT_EXACT] = " exact",
                                     [RF_FIT_ENDING] = " ending",
                                     [RF_FIT_TYPO] = " typo",
                                     [RF_FIT_WEAK_TYPO] = " weak typo",
                                     [RF_FIT_DOUBTFUL_TYPO] = " doubtful typo",
                                     [RF_FIT_GUESS] = " guess"};
  const rf_matched *matched = &up_to_options(asked, reply)->matched;
  for (size_t at = 0; at < matched->reply.line.count; at++) {
    const rf_term *term = rf_likeliest_term(matched, &matched->reply.line.words[at]);
    if (!term) continue;
    put_item(out, ", ", "");
    rf_buffer_add(out, rf_token_text(&term->token));
    put(out, FITS[matched->matches[at].items[0].fit]);
  }
}

static void candidates(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_options(asked, reply);
  const rf_line *line = &s->matched.reply.line;
  rf_indexes options = {0};
  for (size_t at = 0; at < line->count; at++)
    rf_narrow_candidates(&s->work, &s->matched, &line->words[at], RF_FIT_EXACT, &options);
  put_labels(out, s, options);
}

static const rf_term *term_of(const rf_catalog *catalog, const char *word) {
  uint32_t term = rf_catalog_find_text(catalog, rf_str_of(word), RF_STR(""));
  if (!term) fail_msg("no label has \"%s\"", word);
  return &catalog->terms[term];
}

static void the_catalog_counts_and_weighs_each_word_once(void **state) {
  (void)state;
  const rf_catalog *catalog =
      up_to_options(OPTIONS("The cup of tea|Green tea tea|Juice"), "")->matched.catalog;
  assert_int_equal(term_of(catalog, "tea")->holders, 2);
  assert_int_equal(term_of(catalog, "juice")->holders, 1);
  assert_int_equal(term_of(catalog, "the")->weight, RF_WEIGHT_ARTICLE);
  assert_int_equal(term_of(catalog, "of")->weight, RF_WEIGHT_GLUE);
  assert_int_equal(term_of(catalog, "cup")->weight, RF_WEIGHT_CONTENT);
  assert_int_equal(rf_catalog_find_text(catalog, RF_STR("milk"), RF_STR("")), RF_NONE);
}

static void the_catalog_knows_heads_aliases_and_numbers(void **state) {
  (void)state;
  question asked = OPTIONS("Redis: a cache|Size 3|4", .alias = "Valkey");
  const rf_catalog *catalog = up_to_options(asked, "")->matched.catalog;
  assert_int_equal(catalog->name_count, 4);
  assert_int_equal(rf_label_of(catalog, 0)->head_end, rf_label_of(catalog, 0)->first + 1);
  assert_int_equal(rf_label_of(catalog, 1)->head_end, RF_NONE);
  assert_true(rf_str_equal(rf_label_of(catalog, 1)->text, RF_STR("Size 3")));
  assert_int_equal(rf_option_of_use(catalog, term_of(catalog, "valkey")->last_use), 0);
  assert_int_equal(catalog->holding_numbers, 2);
  assert_true(catalog->has_numeric_label);
}

static void a_word_fits_but_for_case_accents_spaces_and_endings(void **state) {
  (void)state;
  EXPECT(fits, OPTIONS("Café|WiFi|Check out|Reports|Battery"), {"CAFE", "cafe exact"},
         {"wi fi", "wifi exact"}, {"checkout", "check exact, out exact"},
         {"report", "reports ending"}, {"batteries", "battery ending"}, {"banana", ""});
  EXPECT(fits, OPTIONS("Note|File"), {"not e", ""});
}

static void a_typo_fits_less_surely_the_more_it_changes(void **state) {
  (void)state;
  EXPECT(fits, OPTIONS("Coffee|Settings|Tea|NHL"), {"cofee", "coffee typo"},
         {"setitngs", "settings typo"}, {"coffeeeee", "coffee typo"}, {"tez", "tea weak typo"},
         {"nxl", "nhl doubtful typo"});
}

static void real_words_opposites_and_digits_are_no_typos(void **state) {
  (void)state;
  EXPECT(fits, OPTIONS("Coffee|Install|Room 1234"), {"toffee", ""}, {"uninstall", ""},
         {"1235", ""});
}

static void a_time_fits_in_any_notation_and_a_bare_hour_is_a_guess(void **state) {
  (void)state;
  EXPECT(fits, OPTIONS("19:00|18:30"), {"19:00", "19:00 exact"}, {"7 pm", "19:00 exact"},
         {"6:30", "18:30 ending"}, {"7", "19:00 guess"}, {"7 am", ""});
}

static void without_options_a_typo_is_still_corrected(void **state) {
  (void)state;
  const stages *s = up_to_options(PROMPT("Send it?"), "secnd");
  assert_null(s->matched.matches);
  assert_int_equal(s->matched.reply.line.words[0].typo, RF_TYPO_SURE);
  assert_int_equal(s->matched.reply.line.words[0].token.value, 2);
}

static void each_word_narrows_the_candidates_unless_none_holds_it(void **state) {
  (void)state;
  EXPECT(candidates, OPTIONS(PANELS), {"links", PANELS}, {"panel", "Links Panel D|Links Panel E"},
         {"links e", "Links Panel E"}, {"d banana", "Links Panel D"}, {"banana", ""});
}

static void transcripts_share_the_catalog_but_not_their_words(void **state) {
  (void)state;
  stages *s = up_to_options(OPTIONS(DRINKS), "tea");
  rf_catalog *catalog = &s->groundwork.catalog;
  const rf_term *tea = term_of(catalog, "tea");
  assert_true(rf_is_in_reply(&s->matched, tea));
  rf_reply other = rf_read_reply(&s->work, RF_STR("juice"));
  rf_matched again = rf_match_words(&s->work, &other, catalog);
  assert_ptr_equal(term_of(catalog, "tea"), tea);
  assert_false(rf_is_in_reply(&again, tea));
  assert_true(rf_is_in_reply(&again, term_of(catalog, "juice")));
}

static void finds_the_verb_of_a_label_that_is_an_order(void **state) {
  (void)state;
  const rf_matched *orders = &up_to_options(OPTIONS("Cancel my plan|Open the map"), "")->matched;
  assert_true(rf_lists_orders(orders));
  assert_ptr_equal(rf_verb_of(orders, rf_label_of(orders->catalog, 0)),
                   term_of(orders->catalog, "cancel"));
  assert_null(rf_verb_of(orders, rf_label_of(orders->catalog, 1)));
  assert_true(rf_some_label_opens_with(orders, RF_ROLES(OPEN)));

  const rf_matched *things = &up_to_options(OPTIONS("Green tea|Black coffee"), "")->matched;
  assert_false(rf_lists_orders(things));
  assert_null(rf_verb_of(things, rf_label_of(things->catalog, 0)));
  assert_false(rf_some_label_opens_with(things, RF_ROLES(OPEN)));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_catalog_counts_and_weighs_each_word_once),
      cmocka_unit_test(the_catalog_knows_heads_aliases_and_numbers),
      cmocka_unit_test(a_word_fits_but_for_case_accents_spaces_and_endings),
      cmocka_unit_test(a_typo_fits_less_surely_the_more_it_changes),
      cmocka_unit_test(real_words_opposites_and_digits_are_no_typos),
      cmocka_unit_test(a_time_fits_in_any_notation_and_a_bare_hour_is_a_guess),
      cmocka_unit_test(without_options_a_typo_is_still_corrected),
      cmocka_unit_test(each_word_narrows_the_candidates_unless_none_holds_it),
      cmocka_unit_test(transcripts_share_the_catalog_but_not_their_words),
      cmocka_unit_test(finds_the_verb_of_a_label_that_is_an_order),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
