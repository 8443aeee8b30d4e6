#include "base/tuning.h"
#include "match_support.h"

#define SLOTS "Tue 5 Jan 09:30|Tue 5 Jan 14:30|Wed 6 Jan 11:00|Fri 8 Jan 17:00"
#define FLIGHTS "United, 1 stop, $150|Delta, nonstop, $410|Alaska, nonstop, $260|Jet, 2 stops, $120"
#define JACKETS                                                                                    \
  ((question){.labels = "Harbour|Summit|Meadow",                                                   \
              .attributes = "colour=blue;price=$90;refundable=false;pockets=2|"                    \
                            "colour=red;price=$140;refundable=true;pockets=6|"                     \
                            "colour=red;price=$110;refundable=false;pockets=4"})

/* Each option's values, less the texts and truths of its attributes. */
static void table(rf_buffer *out, question asked, const char *labels) {
  asked.labels = labels;
  stages *s = up_to_options(asked, "x");
  rf_table *filled = &s->groundwork.table;
  assert_true(rf_fill_table(&s->work, s->reply.line.lexicon, filled));
  for (const rf_row *row = filled->rows; row < filled->rows + filled->count; row++) {
    if (row > filled->rows) put(out, "|");
    RF_FOR_CELLS (cell, row) {
      if (cell->value.kind >= RF_KIND_TEXT) continue;
      if (cell > row->cells) put(out, ", ");
      rf_write_value(out, &cell->value);
    }
  }
}

/* The conditions that options can be judged by. */
static size_t judging(const stages *s, const rf_condition **found) {
  size_t count = 0;
  for (size_t i = 0; i < s->conditions.count; i++)
    if (s->conditions.items[i].kinds) found[count++] = &s->conditions.items[i];
  return count;
}

static void conditions(rf_buffer *out, question asked, const char *reply) {
  const rf_condition *found[RF_MAX_REPLY_VALUES];
  size_t count = judging(up_to_values(asked, reply), found);
  for (size_t i = 0; i < count; i++) {
    put_item(out, "; ", "");
    rf_write_value(out, &found[i]->value);
  }
}

/* For each option: + fits, ~ is near, ? does not say, - is ruled out. */
static void put_fates(rf_buffer *out, const stages *s, const rf_condition *condition) {
  put_item(out, " ", "");
  for (size_t i = 0; i < s->scene.options.count; i++)
    rf_buffer_add_char(out, "-?~+"[condition->standings[i].fate]);
}

static void fates(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_values(asked, reply);
  const rf_condition *found[RF_MAX_REPLY_VALUES];
  size_t count = judging(s, found);
  for (size_t i = 0; i < count; i++) put_fates(out, s, found[i]);
}

/* The places of the options that are left, from 1, and then any doubts. */
static void sifted(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_values(asked, reply);
  const rf_condition *found[RF_MAX_REPLY_VALUES];
  size_t count = judging(s, found);
  if (!count) put(out, "no condition");
  const rf_sifted left = count ? rf_sift(&s->work, found, count, NULL, false) : (rf_sifted){0};
  for (size_t i = 0; i < left.options.count; i++) {
    put_item(out, " ", "");
    rf_buffer_add_number(out, left.options.items[i] + 1U);
  }
  put_doubts(out, left.doubts);
}

static void labels_descriptions_and_attributes_fill_the_table(void **state) {
  (void)state;
  EXPECT(table, ((question){0}), {"Wed 6 Jan 14:00|Tea|$5", "?-01-06 Wed, 14:00||5 $"},
         {"Iberia 08:00–13:30", "08:00, 13:30"}, {"Free|Pro $9", "0|9 $"});
  EXPECT(table, ((question){.descriptions = "Costs $24, 2 GB"}), {"Team", "24 $, 2000 MB"},
         {"Team $20", "20 $, 2000 MB"});
  EXPECT(table, ((question){.attributes = "durationMin=90;stops=1;departs=2027-01-06T14:30"}),
         {"Iberia", "90 min, 1 stops, 2027-01-06 Wed, 14:30"});
}

static void an_attribute_wins_over_the_labels_value_of_the_same_thing(void **state) {
  (void)state;
  EXPECT(table, ((question){.attributes = "price=$30"}), {"Basic $10, 2 GB", "2000 MB, 30 $"});
  EXPECT(table, ((question){.attributes = "deposit=$30"}), {"Basic $10", "10 $, 30 $"});
  EXPECT(table, ((question){.attributes = "arrives=13:30"}), {"Iberia 08:00", "08:00, 13:30"});
}

static void a_reply_with_no_value_leaves_the_table_unread(void **state) {
  (void)state;
  assert_null(up_to_values(OPTIONS(FLIGHTS), "the Delta one please")->groundwork.table.rows);
  assert_non_null(up_to_values(OPTIONS(FLIGHTS), "the cheapest")->groundwork.table.rows);
}

static void the_options_settle_what_a_bare_number_is(void **state) {
  (void)state;
  EXPECT(conditions, OPTIONS(FLIGHTS), {"under 200", "< 200"});
  EXPECT(conditions, OPTIONS("18:30|19:30|21:00"), {"after 8", "> 20:00"},
         {"between 7 and 8", "19:00 .. 20:00"});
  EXPECT(conditions, OPTIONS("06:30|07:30|09:00"), {"after 8", "> 08:00"});
  EXPECT(conditions, OPTIONS("2 hours|5 hours"), {"under 3", "< 180 min"});
  EXPECT(conditions, OPTIONS("Train 2h 15m|Ferry 40 min"), {"under 45m", "< 45 min"});
  EXPECT(conditions, OPTIONS("Tue 5 Jan 15:00|Wed 6 Jan 15:00"), {"Tuesday 5", "?-?-05 Tue"},
         {"Tuesday 3", "Tue; 03:00 am/pm"});
  EXPECT(sifted, OPTIONS("$50, 4.0 stars|$35, 3.6 stars|$80, 4.7 stars"), {"over 4.5", "3"},
         {"under 40", "2"});
}

static void a_value_that_the_options_lack_sets_no_condition(void **state) {
  (void)state;
  EXPECT(conditions, OPTIONS(DRINKS), {"the cheapest", ""}, {"tomorrow", ""});
  EXPECT(conditions, OPTIONS(FLIGHTS), {"the heaviest", ""}, {"on Friday", ""});
  EXPECT(conditions, OPTIONS("Friday the 13th|Alien|Dune"), {"on Monday", ""});
  EXPECT(conditions, OPTIONS("Latest news, 09:00|Weather, 10:00"), {"latest", ""});
}

static void each_option_fits_or_is_ruled_out_or_does_not_say(void **state) {
  (void)state;
  EXPECT(fates, OPTIONS(SLOTS), {"Tuesday", "++--"}, {"January 8th", "---+"},
         {"half past two", "-+--"}, {"Tuesday morning", "++-- +-+-"}, {"evening", "---+"},
         {"before 11am", "+---"}, {"by 11am", "+-+-"}, {"after Wednesday", "---+"});
  EXPECT(fates, OPTIONS("$50|$35|$79.99|On request"), {"under $50", "-+-?"}, {"up to $50", "++-?"},
         {"over $50", "--+?"}, {"at least $50", "+-+?"}, {"$80", "--~?"},
         {"between $35 and $50", "++-?"});
  EXPECT(fates, OPTIONS(FLIGHTS), {"direct", "-++-"}, {"at most 1 stop", "+++-"});
  EXPECT(fates, OPTIONS("Visa •••• 4242|Visa •••• 1881|+1 415 555 0178"), {"ending 4242", "+--"},
         {"ending in 0178", "--+"}, {"ending 9999", "---"});
  EXPECT(fates, OPTIONS("500 g|2 kg|1 lb"), {"under 0.5 kg", "--+"}, {"2000 g", "-+-"});
}

static void a_relative_day_needs_a_now_or_a_label_that_says_it(void **state) {
  (void)state;
  question asked = {.labels = "Mon 4 Jan|2027-01-05|Wednesday", .now = "2027-01-04T23:00:00-08:00"};
  EXPECT(sifted, asked, {"today", "1"}, {"tomorrow", "2"}, {"the day after tomorrow", "3"},
         {"yesterday", ""});
  asked.now = "2027-01-04T23:00:00Z";
  EXPECT(sifted, asked, {"tomorrow", "2 unknown_day"});
  EXPECT(sifted, OPTIONS("Today|Tomorrow"), {"tomorrow", "2"}, {"the earliest", "1"});
}

static void an_extreme_is_taken_last(void **state) {
  (void)state;
  EXPECT(sifted, OPTIONS(FLIGHTS), {"the cheapest", "4"}, {"the cheapest nonstop", "3"},
         {"second cheapest", "1"}, {"the two cheapest", "1 4"}, {"fewest stops", "2 3"},
         {"most expensive under $300", "3"}, {"the cheapest over $500", ""},
         {"closest to $250", "3"});
  EXPECT(sifted, OPTIONS(SLOTS), {"the latest", "4"}, {"the latest on Tuesday", "2"},
         {"closest to noon", "3"}, {"closest to January 9", "4"});
  EXPECT(sifted, OPTIONS("Dune (1984)|Dune (2021)"), {"the newest", "2"});
}

static void a_reply_may_use_an_attributes_name_or_text(void **state) {
  (void)state;
  EXPECT(sifted, JACKETS, {"the blue one", "1"}, {"red", "2 3"}, {"the cheapest red one", "3"},
         {"refundable", "2"}, {"most pockets", "2"}, {"4 pockets", "3"},
         {"at least 4 pockets", "2 3"}, {"green", "no condition"});
  EXPECT(sifted, OPTIONS("Iberia|Delta", .attributes = "route=2 stops|route=direct"),
         {"direct", "2"}, {"2 stops", "1"}, {"fewest stops", "2"});
}

static void what_is_not_certain_has_a_doubt(void **state) {
  (void)state;
  EXPECT(sifted, OPTIONS("$50|$35|On request"), {"the cheapest", "2 lacks_value"},
         {"under $40", "2 lacks_value"});
  EXPECT(sifted, OPTIONS("08:00–13:30|12:00–14:10|09:15–11:20"), {"the earliest", "1 two_values"},
         {"the latest", "2"}, {"earliest arrival", "3"}, {"earliest departure", "1"});
  EXPECT(sifted, OPTIONS("Under $50|$50 to $100|Over $100"),
         {"more than $150", "3 label_is_a_bound"});
  EXPECT(sifted, OPTIONS("$5/month|$50/year"), {"the cheapest", "1 units_differ"});
  EXPECT(sifted, OPTIONS("$40|€38"), {"the cheapest", "1 2 units_differ"});
  EXPECT(sifted, OPTIONS("$35|$79.99"), {"$80", "2 only_near"}, {"the cheaper", "1"});
  EXPECT(sifted, OPTIONS(FLIGHTS), {"the cheaper", "4 among_several"});
  EXPECT(sifted, OPTIONS("30 Dec|2 Jan|31 Dec"), {"the earliest", "1 unknown_day"},
         {"the latest", "2 unknown_day"});
  EXPECT(sifted, OPTIONS("4 March|9 May"), {"3/4", "1 reads_two_ways"});
}

static void the_options_on_show_are_tried_first(void **state) {
  (void)state;
  question asked = {.labels = FLIGHTS, .shown = INDEXES(1, 2)};
  EXPECT(sifted, asked, {"the cheapest", "3"}, {"under $130", "4 out_of_view"});
}

static void a_barred_option_is_not_ranked(void **state) {
  (void)state;
  stages *s = up_to_values(OPTIONS(FLIGHTS), "the cheapest");
  const bool barred[] = {false, false, false, true};
  const rf_sifted left = rf_sift(&s->work, &s->conditions.items, 1, barred, false);
  assert_int_equal(left.options.count, 1);
  assert_int_equal(left.options.items[0], 0);
}

static void beside_the_first(rf_buffer *out, question asked, const char *reply) {
  stages *s = up_to_values(asked, reply);
  const rf_condition bound =
      rf_condition_beside(&s->work, s->conditions.table, s->conditions.items, 0);
  if (bound.standings) put_fates(out, s, &bound);
}

static void a_comparative_sets_a_bound_beside_an_option(void **state) {
  (void)state;
  EXPECT(beside_the_first, OPTIONS(FLIGHTS), {"cheaper", "---+"}, {"more expensive", "-++-"});
  EXPECT(beside_the_first, OPTIONS("$40|€38|$40|$30"), {"cheaper", "-?-+"});
  EXPECT(beside_the_first, OPTIONS("On request|$40|$30"), {"cheaper", ""});
}

static void too_many_conditions_overwhelm(void **state) {
  (void)state;
  const char *most = repeated("under $500, ", RF_MAX_CONDITIONS);
  const char *more = repeated("under $500, ", RF_MAX_CONDITIONS + 1);
  assert_false(up_to_values(OPTIONS(FLIGHTS), most)->work.overwhelmed);
  assert_true(up_to_values(OPTIONS(FLIGHTS), more)->work.overwhelmed);
}

static void stance(rf_buffer *out, question asked, const char *reply) {
  static const char *const NAMES[] = {"nothing", "another", "maybe", "same"};
  const stages *s = up_to_prompt(asked, reply);
  assert_int_equal(s->conditions.values.count, 1);
  put(out, NAMES[rf_prompt_stance_on(s->prompt, s->conditions.values.items)]);
}

static void a_prompt_states_the_same_value_or_another(void **state) {
  (void)state;
  EXPECT(stance, PROMPT("Transfer $1,500.00 on Wed 6 Jan?"), {"1500 dollars", "same"},
         {"$1.5k", "same"}, {"$1,499.99", "another"}, {"€1500", "another"}, {"Wednesday", "same"},
         {"January 7th", "another"}, {"at 3pm", "nothing"});
  EXPECT(stance, PROMPT("Book it for 19:30?"), {"7:30 pm", "same"}, {"half past seven", "same"},
         {"7:30 am", "another"}, {"in the morning", "another"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(labels_descriptions_and_attributes_fill_the_table),
      cmocka_unit_test(an_attribute_wins_over_the_labels_value_of_the_same_thing),
      cmocka_unit_test(a_reply_with_no_value_leaves_the_table_unread),
      cmocka_unit_test(the_options_settle_what_a_bare_number_is),
      cmocka_unit_test(a_value_that_the_options_lack_sets_no_condition),
      cmocka_unit_test(each_option_fits_or_is_ruled_out_or_does_not_say),
      cmocka_unit_test(a_relative_day_needs_a_now_or_a_label_that_says_it),
      cmocka_unit_test(an_extreme_is_taken_last),
      cmocka_unit_test(a_reply_may_use_an_attributes_name_or_text),
      cmocka_unit_test(what_is_not_certain_has_a_doubt),
      cmocka_unit_test(the_options_on_show_are_tried_first),
      cmocka_unit_test(a_barred_option_is_not_ranked),
      cmocka_unit_test(a_comparative_sets_a_bound_beside_an_option),
      cmocka_unit_test(too_many_conditions_overwhelm),
      cmocka_unit_test(a_prompt_states_the_same_value_or_another),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
