#include "match_support.h"

#define DESCRIBED_DRINKS                                                                           \
  OPTIONS(DRINKS, .descriptions = "Green leaves|Dark roasted beans|Cold oranges")

static rf_preference named(stages *s) { return rf_add_up_named(&s->work, &s->syntax); }

static void put_preference(rf_buffer *out, const stages *s, rf_preference preference) {
  static const char *const WANTS[] = {[RF_WANTS_NOTHING] = "nothing",
                                      [RF_WANTS_ONE] = "",
                                      [RF_WANTS_ONE_OF] = "one of ",
                                      [RF_WANTS_SEVERAL] = "each of ",
                                      [RF_WANTS_NO_SUCH_PLACE] = "no such place",
                                      [RF_WANTS_WHAT_NONE_HAS] = "what none has"};
  put(out, WANTS[preference.wants]);
  put_labels(out, s, preference.wanted);
  if (preference.refused.count) put(out, ", not ");
  put_labels(out, s, preference.refused);
}

static void wants(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_syntax(asked, reply);
  put_preference(out, s, named(s));
}

static void describes(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_syntax(asked, reply);
  put_preference(out, s, rf_add_up_described(&s->work, &s->syntax));
}

static void settings(rf_buffer *out, question asked, const char *reply) {
  static const char *const SETTINGS[RF_SETTING_COUNT] = {
      [RF_ALONE] = "alone",     [RF_FRAMED] = "framed", [RF_ASKED] = "asked",
      [RF_ORDERED] = "ordered", [RF_LOOSE] = "loose",   [RF_TALKED_ABOUT] = "talked about"};
  rf_preference preference = named(up_to_syntax(asked, reply));
  RF_FOR_WEIGHED (item, preference.mentions) put_item(out, ", ", SETTINGS[item->setting]);
}

static void doubts_of_mentions(rf_buffer *out, question asked, const char *reply) {
  rf_preference preference = named(up_to_syntax(asked, reply));
  if (preference.mentions.first == preference.mentions.end) put(out, "no mention");
  RF_FOR_WEIGHED (item, preference.mentions) put_doubts(out, item->doubts);
}

static void doubts(rf_buffer *out, question asked, const char *reply) {
  rf_preference preference = named(up_to_syntax(asked, reply));
  if (preference.wants == RF_WANTS_NOTHING) put(out, "wants nothing");
  put_doubts(out, preference.doubts);
}

static void as_written(rf_buffer *out, question asked, const char *reply) {
  put_truth(out, named(up_to_syntax(asked, reply)).as_written);
}

static void needs_descriptions(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_syntax(asked, reply);
  rf_preference preference = named(s);
  put_truth(out, rf_needs_descriptions(&s->syntax, &preference));
}

static void rest(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_syntax(asked, reply);
  rf_preference preference = named(s);
  rf_buffer_add(out, rf_rest_beside(&s->syntax, &preference, preference.best));
}

static double score(question asked, const char *reply) {
  stages *s = up_to_syntax(asked, reply);
  rf_preference found = asked.descriptions ? rf_add_up_described(&s->work, &s->syntax) : named(s);
  if (found.wants != RF_WANTS_ONE) fail_msg("\"%s\" does not want one option", reply);
  return found.score;
}

static void assert_outscores(question asked, const char *stronger, const char *weaker) {
  double high = score(asked, stronger), low = score(asked, weaker);
  if (high <= low) fail_msg("\"%s\" has %.2f, and \"%s\" has %.2f", stronger, high, weaker, low);
}

static void knows_what_stands_around_a_mention(void **state) {
  (void)state;
  EXPECT(settings, OPTIONS("Dumbo|Sports|Kitchen|Order|Monday"), {"dumbo please", "alone"},
         {"I'll take Dumbo", "framed"}, {"Dumbo sounds good", "framed"},
         {"I'm looking for Sports events in Oakland", "asked"},
         {"turn on the lamp in the kitchen", "ordered"}, {"after Monday", "loose"},
         {"delete Dumbo", "loose"}, {"is Dumbo long?", "talked about"},
         {"my neighbour was watching Dumbo yesterday", "talked about"},
         {"Dumbo because Sports is dull", "alone, talked about"});
}

static void stronger_evidence_outscores_weaker(void **state) {
  (void)state;
  question asked = OPTIONS("Account settings|Privacy settings|SDK Documentation");
  assert_outscores(asked, "sdk documentation", "sdk");
  assert_outscores(asked, "privacy settings", "privacy");
  assert_outscores(asked, "privacy", "sdk");
  assert_outscores(asked, "the sdk one", "sdk");
  assert_outscores(asked, "privacy settings", "privcy settings");
  assert_outscores(asked, "number two", "number too");
}

static void unexplained_words_lower_the_score(void **state) {
  (void)state;
  assert_outscores(OPTIONS(DRINKS), "I want tea", "I want tea with lemon");
  assert_outscores(OPTIONS(DRINKS), "I want tea with lemon", "purple zebra tea");
}

static void adds_up_what_is_wanted_and_refused(void **state) {
  (void)state;
  EXPECT(wants, OPTIONS(DRINKS), {"tea please", "Tea"}, {"the first one, tea", "Tea"},
         {"not tea", "nothing, not Tea"}, {"not tea, juice", "Juice, not Tea"},
         {"tea, scratch that", "nothing, not Tea"}, {"juice and tea", "each of Tea|Juice"},
         {"the ninth", "no such place"}, {"is the tea hot?", "nothing"}, {"water", "nothing"});
}

static void words_that_fit_several_mean_those_in_view(void **state) {
  (void)state;
  EXPECT(wants, OPTIONS("Green tea|Black tea|Juice"), {"tea", "one of Green tea|Black tea"});
  EXPECT(wants, OPTIONS("Green tea|Black tea|Juice", .shown = INDEXES(2, 1)), {"tea", "Black tea"});
}

static void all_is_every_option_less_those_refused(void **state) {
  (void)state;
  EXPECT(wants, OPTIONS(DRINKS, .multi = true), {"all of them", "each of " DRINKS},
         {"all but the last", "each of Tea|Coffee, not Juice"}, {"1 - 3", "each of " DRINKS},
         {"not all", "nothing"});
}

static void only_an_exact_label_or_position_is_as_written(void **state) {
  (void)state;
  EXPECT(as_written, OPTIONS("Green tea|Coffee"), {"I want green tea", "true"}, {"2", "true"},
         {"green", "false"}, {"cofee", "false"}, {"I want coffee with milk", "false"});
}

static void doubts_a_mention_that_says_less_than_its_label(void **state) {
  (void)state;
  EXPECT(doubts_of_mentions, OPTIONS("Cancel the subscription|Return the laptop"),
         {"I want the subscription", "verb_left_out"}, {"I want the laptop one", ""});
  EXPECT(doubts_of_mentions, OPTIONS("No sugar|Extra milk"), {"sugar", "negation_left_out"},
         {"milk", ""});
  EXPECT(doubts_of_mentions, OPTIONS("Company name|Tax number"), {"my name", "ordinary_word"});
  EXPECT(doubts_of_mentions, OPTIONS("Tuesday yoga|Gentle pilates"),
         {"Wednesday yoga", "other_value"}, {"yoga", ""});
}

static void a_value_that_an_option_contradicts_rules_it_out(void **state) {
  (void)state;
  EXPECT(wants, OPTIONS("Tuesday 14:00|Friday 16:00"), {"Wednesday 14:00", "what none has"},
         {"Friday 14:00", "what none has"}, {"14:00", "Tuesday 14:00"});
}

static void doubts_a_mention_for_where_it_stands(void **state) {
  (void)state;
  EXPECT(doubts_of_mentions, OPTIONS(DRINKS), {"tea not too hot", "may_be_negated"},
         {"purple zebras, 2", "may_be_quantity"}, {"number too", "homophone"});
  EXPECT(doubts_of_mentions, OPTIONS("Terminal 1|Terminal 2"),
         {"the terminal one", "may_be_pronoun"});
}

static void the_rest_of_the_reply_may_doubt_the_choice(void **state) {
  (void)state;
  EXPECT(doubts, OPTIONS(DRINKS), {"tea, thanks", ""}, {"tea, hold on", "stalled"},
         {"maybe tea", "hedged"}, {"I want tea if it is hot", "hedged"},
         {"tea or coffee", "alternative"}, {"tea, but it is bitter", "opposed"},
         {"tea? how much is it?", "asked"}, {"tea, purple zebras", "only_a_topic"},
         {"I want tea. Is the coffee fresh?", "other_label"}, {"I xqzt want tea", "unknown_word"});
}

static void doubts_an_all_that_does_not_add_up(void **state) {
  (void)state;
  EXPECT(doubts, OPTIONS(DRINKS, .multi = true), {"all three", ""}, {"both", "miscounted"},
         {"all except", "unmet_exception"}, {"delete everything", "other_order"},
         {"all, maybe", "hedged"});
}

static void descriptions_are_read_only_where_labels_leave_it_open(void **state) {
  (void)state;
  EXPECT(needs_descriptions, DESCRIBED_DRINKS, {"roasted beans", "true"}, {"tea", "false"},
         {"I want tea with lemon", "false"}, {"thanks", "false"});
  EXPECT(needs_descriptions, OPTIONS(DRINKS), {"roasted beans", "false"});
}

static void each_word_of_a_description_is_a_vote(void **state) {
  (void)state;
  EXPECT(describes, DESCRIBED_DRINKS, {"roasted beans", "Coffee"}, {"beans, oranges", "nothing"},
         {"no beans", "nothing, not Coffee"}, {"are the beans roasted?", "nothing"});
  assert_outscores(DESCRIBED_DRINKS, "roasted beans", "beans");
  assert_true(score(OPTIONS(DRINKS), "coffee") > score(DESCRIBED_DRINKS, "dark roasted beans"));
}

static void the_rest_is_what_is_no_part_of_choosing(void **state) {
  (void)state;
  EXPECT(rest, OPTIONS("Dumbo|Coraline"), {"I'll take Dumbo, thanks", ""},
         {"Dumbo sounds good. What time is it on?", "What time is it on?"},
         {"I want Dumbo in Oakland", "in Oakland"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(knows_what_stands_around_a_mention),
      cmocka_unit_test(stronger_evidence_outscores_weaker),
      cmocka_unit_test(unexplained_words_lower_the_score),
      cmocka_unit_test(adds_up_what_is_wanted_and_refused),
      cmocka_unit_test(words_that_fit_several_mean_those_in_view),
      cmocka_unit_test(all_is_every_option_less_those_refused),
      cmocka_unit_test(only_an_exact_label_or_position_is_as_written),
      cmocka_unit_test(doubts_a_mention_that_says_less_than_its_label),
      cmocka_unit_test(a_value_that_an_option_contradicts_rules_it_out),
      cmocka_unit_test(doubts_a_mention_for_where_it_stands),
      cmocka_unit_test(the_rest_of_the_reply_may_doubt_the_choice),
      cmocka_unit_test(doubts_an_all_that_does_not_add_up),
      cmocka_unit_test(descriptions_are_read_only_where_labels_leave_it_open),
      cmocka_unit_test(each_word_of_a_description_is_a_vote),
      cmocka_unit_test(the_rest_is_what_is_no_part_of_choosing),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
