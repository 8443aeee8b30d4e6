#include "match_support.h"

#include "match/options/label_words.h"

static void put_mention(rf_buffer *out, const stages *s, const rf_mention *mention) {
  static const char *const SOURCES[RF_SOURCE_COUNT] = {
      [RF_BY_LABEL] = "label", [RF_BY_POSITION] = "position",
      [RF_BY_BADGE] = "badge", [RF_BY_TELLING_WORDS] = "telling",
      [RF_BY_HINT] = "hint",   [RF_BY_DESCRIPTION] = "description"};
  put_item(out, ", ", SOURCES[mention->source]);
  put(out, "(");
  put_labels(out, s, mention->options);
  put(out, ")");
  if (mention->inexact) put(out, mention->corrected ? " corrected" : " inexact");
  if (mention->is_head) put(out, " head");
  if (mention->rivalled) put(out, " rivalled");
  if (mention->is_range) put(out, " range");
  put_doubts(out, mention->doubts);
}

static void mentions(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_mentions(asked, reply);
  RF_FOR_SPANS (span, &s->spans)
    if (span->mention) put_mention(out, s, span->mention);
}

/* A mention is in brackets, and an unknown word has a question mark. */
static void spans(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_mentions(asked, reply);
  RF_FOR_SPANS (span, &s->spans) {
    put_item(out, " / ", span->mention ? "[" : "");
    put_words(out, span->word, span->length);
    put(out, span->mention ? "]" : rf_is_unknown(span) ? "?" : "");
  }
}

static void exact(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_mentions(asked, reply);
  if (s->spans.exact) put_labels(out, s, s->spans.exact->options);
}

static void described(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_mentions(asked, reply);
  bool *searched = zeroed(s->matched.reply.line.count, sizeof *searched);
  RF_FOR_SPANS (span, &s->spans) searched[span - s->spans.first] = true;
  rf_mentions found = rf_find_described(&s->work, &s->matched, &s->spans, searched);
  for (size_t i = 0; i < found.count; i++) put_mention(out, s, &found.items[i]);
}

static void begun(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_options(asked, reply);
  const rf_line *line = &s->matched.reply.line;
  put_labels(out, s,
             rf_options_begun_by(&test_arena, &s->scene, &s->matched, line->words, line->count));
}

static void cuts_a_reply_into_mentions_phrases_and_unknown_words(void **state) {
  (void)state;
  EXPECT(spans, OPTIONS(PANELS), {"", ""},
         {"can you open links panel d pls", "can you / open / [links panel d] / pls"},
         {"purple panel d", "purple? / [panel d]"});
  EXPECT(spans, OPTIONS("Bus stop map|Timetable"), {"the bus stop map", "the / [bus stop map]"});
  EXPECT(spans, OPTIONS("Yes|No"), {"no problem", "no problem"});
}

static void the_whole_reply_may_be_a_label_as_it_stands(void **state) {
  (void)state;
  EXPECT(exact, OPTIONS("Tea|No|2|+", .alias = "Chai"), {"TEA!", "Tea"}, {"chai", "Tea"},
         {"no", "No"}, {"2", "2"}, {"+", "+"}, {"tea please", ""}, {"-", ""});
  EXPECT(exact, OPTIONS("C|C++|C#"), {"c", "C"}, {"c++", "C++"}, {"c#", "C#"});
  EXPECT(exact, OPTIONS("Coffee|Redis: a cache"), {"cofee", ""}, {"redis", ""});
  EXPECT(exact, OPTIONS("Tea|Tea"), {"tea", "Tea|Tea"});
}

static void finds_whole_labels_and_says_how_they_differ(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DRINKS), {"tea or juice", "label(Tea), label(Juice)"},
         {"cofee", "label(Coffee) corrected"}, {"juices", "label(Juice) inexact"}, {"water", ""});
  EXPECT(mentions, OPTIONS("sample2|sample2 F"), {"sample2 f", "label(sample2 F)"});
  EXPECT(mentions, OPTIONS("Redis: a cache|Postgres"), {"redis", "label(Redis: a cache) head"});
  EXPECT(mentions, OPTIONS(PANELS), {"links panel", "label(" PANELS ") inexact rivalled"});
}

static void finds_positions(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DRINKS), {"2", "position(Coffee)"}, {"2nd", "position(Coffee)"},
         {"the second one", "position(Coffee)"}, {"number three", "position(Juice)"},
         {"the last one", "position(Juice)"}, {"second to last", "position(Coffee)"},
         {"the middle one", "position(Coffee)"}, {"secnd", "position(Coffee) corrected"},
         {"7", "position()"});
}

static void positions_count_in_the_order_shown(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DRINKS, .shown = INDEXES(2, 0)), {"first", "position(Juice)"},
         {"last", "position(Tea)"}, {"third", "position()"}, {"coffee", "label(Coffee)"});
}

static void not_every_number_is_a_position(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DRINKS), {"wait a second", ""}, {"for 2", ""}, {"-1", ""}, {"$2", ""},
         {"that one", ""});
  EXPECT(mentions, OPTIONS("10|20|30"), {"2", ""}, {"second", "position(20)"});
  EXPECT(mentions, OPTIONS(DRINKS, .numbers_hidden = true), {"2", ""});
  EXPECT(mentions, OPTIONS(DRINKS, .no_positions = true), {"second", ""});
  EXPECT(mentions, OPTIONS("Size 2|Size 3"), {"2", "badge(Size 2)"});
  EXPECT(mentions, OPTIONS("Size 2|Size 3", .numbers_shown = true), {"2", "position(Size 3)"});
}

static void tells_badges_telling_words_and_hints_apart(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(PANELS), {"panel d", "badge(Links Panel D)"},
         {"e", "badge(Links Panel E)"});
  EXPECT(mentions, OPTIONS("Account settings|Privacy settings|SDK Documentation"),
         {"privacy", "telling(Privacy settings)"}, {"sdk", "hint(SDK Documentation)"},
         {"settings", "hint(Account settings|Privacy settings)"});
}

static void a_range_holds_all_that_lies_between(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DAYS, .multi = true),
         {"2 - 4", "position(Tuesday|Wednesday|Thursday) range"},
         {"2 to 4", "position(Tuesday|Wednesday|Thursday) range"},
         {"monday to wednesday", "label(Monday|Tuesday|Wednesday) range"},
         {"the last two", "position(Thursday|Friday) range"},
         {"2 and 4", "position(Tuesday), position(Thursday)"});
}

static void doubts_words_that_fit_badly(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DRINKS), {"tez", "label(Tea) corrected loose_fit"});
  EXPECT(mentions, OPTIONS("$50|$80"), {"€50", "label($50) signs_differ"},
         {">50", "label($50) signs_differ"});
  EXPECT(mentions, OPTIONS("北京烤鸭|上海炒面", .lang = "zh"),
         {"烤鸭", "hint(北京烤鸭) part_of_a_word"});
}

static void doubts_what_may_be_no_position(void **state) {
  (void)state;
  EXPECT(mentions, OPTIONS(DAYS), {"number for", "position(Thursday) homophone"},
         {"i want one", "position(Monday) may_be_pronoun"});
  EXPECT(mentions, OPTIONS("Size 3|Size 4"), {"2", "position(Size 4) may_be_quantity"});
  EXPECT(mentions, OPTIONS("Last orders|Menu"),
         {"last", "position(Last orders|Menu) label_holds_it"});
  EXPECT(mentions, OPTIONS("Juice|Green tea|Black tea"),
         {"the second tea", "position(Green tea) counts_among_fewer"});
  EXPECT(mentions, OPTIONS(DAYS, .multi = true),
         {"4 - 2", "position(Thursday) unclear_range, position(Tuesday)"});
}

static void a_word_of_a_description_counts_if_only_one_option_has_it(void **state) {
  (void)state;
  EXPECT(described, OPTIONS(DRINKS, .descriptions = "Hot leaves|Hot roasted beans|Cold oranges"),
         {"roasted", "description(Coffee)"}, {"hot", ""}, {"purple", ""},
         {"beans or an orange", "description(Coffee), description(Juice)"});
}

static void finds_the_labels_that_some_words_begin(void **state) {
  (void)state;
  EXPECT(begun, OPTIONS("Cancel order|Cancel plan|Do not cancel"),
         {"cancel", "Cancel order|Cancel plan"}, {"cancel plan", "Cancel plan"}, {"plan", ""});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cuts_a_reply_into_mentions_phrases_and_unknown_words),
      cmocka_unit_test(the_whole_reply_may_be_a_label_as_it_stands),
      cmocka_unit_test(finds_whole_labels_and_says_how_they_differ),
      cmocka_unit_test(finds_positions),
      cmocka_unit_test(positions_count_in_the_order_shown),
      cmocka_unit_test(not_every_number_is_a_position),
      cmocka_unit_test(tells_badges_telling_words_and_hints_apart),
      cmocka_unit_test(a_range_holds_all_that_lies_between),
      cmocka_unit_test(doubts_words_that_fit_badly),
      cmocka_unit_test(doubts_what_may_be_no_position),
      cmocka_unit_test(a_word_of_a_description_counts_if_only_one_option_has_it),
      cmocka_unit_test(finds_the_labels_that_some_words_begin),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
