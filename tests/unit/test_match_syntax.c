#include "match_support.h"

#include "match/syntax/utterance.h"

/* A question ends in a question mark. */
static void clauses(rf_buffer *out, question asked, const char *reply) {
  const rf_syntax *syntax = &up_to_syntax(asked, reply)->syntax;
  RF_FOR_CLAUSES (clause, syntax) {
    const rf_word *first = clause->first->word;
    put_item(out, " / ", "");
    put_words(out, first, (size_t)(rf_last_word(clause->end - 1) + 1 - first));
    if (clause->is_question) put(out, "?");
  }
}

static void stances(rf_buffer *out, question asked, const char *reply) {
  const stages *s = up_to_syntax(asked, reply);
  RF_FOR_SPANS (span, &s->syntax) {
    if (!span->mention) continue;
    put_item(out, ", ", span->negated ? "not " : span->may_be_negated ? "perhaps not " : "");
    put_labels(out, s, span->mention->options);
    if (span->retracted) put(out, " retracted");
  }
}

static void echoes(rf_buffer *out, question asked, const char *reply) {
  const rf_syntax *syntax = &up_to_syntax(asked, reply)->syntax;
  RF_FOR_SPANS (span, syntax) {
    if (!span->echo && !span->unexplained) continue;
    put_item(out, ", ", "");
    put_words(out, span->word, span->length);
    if (span->echo) put(out, " echoed");
    if (span->unexplained) put(out, " unexplained");
  }
}

static void doubts(rf_buffer *out, question asked, const char *reply) {
  put_doubts(out, up_to_syntax(asked, reply)->syntax.doubts);
}

static void is_new_request(rf_buffer *out, question asked, const char *reply) {
  put_truth(out, rf_is_new_request(&up_to_syntax(asked, reply)->syntax));
}

static void asks_about(rf_buffer *out, question asked, const char *reply) {
  const rf_syntax *syntax = &up_to_syntax(asked, reply)->syntax;
  unsigned about = rf_asked_about_asking(syntax, rf_opening_clause(syntax));
  if (about & RF_ASKS_MEANING) put(out, "meaning");
  if (about & RF_ASKS_DURATION) put(out, "duration");
  if (about & RF_ASKS_EXAMPLE) put(out, "example");
  if (about & RF_ASKS_IN_ITS_WORDS) put(out, "its words");
}

static void ends_in_other_matter(rf_buffer *out, question asked, const char *reply) {
  const rf_syntax *syntax = &up_to_syntax(asked, reply)->syntax;
  put_truth(out, rf_is_other_matter(syntax, syntax->clauses, syntax->clauses_end - 1, false));
}

static void a_pause_or_a_conjunction_opens_a_clause(void **state) {
  (void)state;
  EXPECT(clauses, OPTIONS(DRINKS), {"", ""}, {"tea and juice", "tea and juice"},
         {"no, tea. Thanks", "no / tea / thanks"}, {"tea but cold", "tea / but cold"},
         {"tea if it is hot", "tea / if it is hot"},
         {"tea because it is hot", "tea / because it is hot"});
}

static void a_question_is_known_by_its_start(void **state) {
  (void)state;
  EXPECT(clauses, OPTIONS(DRINKS), {"is the tea hot", "is the tea hot?"}, {"tea?", "tea"},
         {"can you bring tea?", "can you bring tea"},
         {"tea, how much is it", "tea / how much is it?"});
  EXPECT(clauses, PROMPT("Shall I unlock the door?"),
         {"shall I unlock the door", "shall i unlock the door?"},
         {"unlock the door", "unlock the door"});
}

static void counts_what_each_clause_holds(void **state) {
  (void)state;
  const rf_syntax *syntax =
      &up_to_syntax(OPTIONS(DRINKS), "well tea, juice. Purple zebras")->syntax;
  assert_int_equal(syntax->clauses_end - syntax->clauses, 3);
  assert_int_equal(syntax->mentions, 2);
  assert_int_equal(syntax->unexplained, 2);
  assert_ptr_equal(syntax->clauses[0].head, syntax->first + 1);
  assert_int_equal(syntax->clauses[1].mentions, 1);
  assert_int_equal(syntax->clauses[1].sentence, 0);
  assert_int_equal(syntax->clauses[2].sentence, 1);
  assert_int_equal(syntax->clauses[2].unexplained, 2);
  rf_str last = rf_text_between(syntax, syntax->clauses[2].first, syntax->end);
  assert_true(rf_str_equal(last, RF_STR("Purple zebras")));
  assert_null(rf_text_between(syntax, syntax->end, syntax->end).data);
}

static void a_negation_covers_its_own_object(void **state) {
  (void)state;
  EXPECT(stances, OPTIONS(DRINKS), {"not tea", "not Tea"}, {"no tea", "not Tea"},
         {"no, tea", "Tea"}, {"i don't want tea", "not Tea"}, {"anything but tea", "not Tea"},
         {"not the first one", "not Tea"}, {"tea won't work", "not Tea"},
         {"not tea, coffee", "not Tea, Coffee"}, {"coffee instead of tea", "Coffee, not Tea"},
         {"no tea, coffee or juice", "not Tea, not Coffee, not Juice"},
         {"tea not too hot", "perhaps not Tea"});
}

static void a_later_clause_takes_a_mention_back(void **state) {
  (void)state;
  EXPECT(stances, OPTIONS(DRINKS), {"tea, scratch that", "Tea retracted"},
         {"tea, no, coffee", "Tea retracted, Coffee"},
         {"tea, i mean coffee", "Tea retracted, Coffee"}, {"tea, thanks", "Tea"});
}

static void a_verdict_belongs_to_its_own_option(void **state) {
  (void)state;
  question asked = OPTIONS(DRINKS, .multi = true);
  EXPECT(stances, asked, {"1 yes 2 no 3 yes", "Tea, not Coffee, Juice"},
         {"tea no, coffee yes", "not Tea, Coffee"},
         {"yes to 1 and 3, no to 2", "Tea, Juice, not Coffee"});
  EXPECT(doubts, asked, {"1 yes 2 no 3 yes", ""}, {"1 yes 2 no 3", "no_verdict"});
}

static void the_prompt_explains_the_words_that_repeat_it(void **state) {
  (void)state;
  EXPECT(echoes, PROMPT("Shall I send the invoice?"), {"send the invoice", "invoice echoed"},
         {"send the parcel", "parcel unexplained"}, {"which invoice?", "invoice unexplained"});
  EXPECT(echoes, OPTIONS("Dumbo|Coraline", .prompt = "Which film?"),
         {"the second film", "film echoed"});
  EXPECT(echoes, OPTIONS("Dumbo|Coraline"), {"the second film", "film unexplained"});
}

static void an_unknown_word_may_be_a_not(void **state) {
  (void)state;
  EXPECT(doubts, OPTIONS(DRINKS), {"I xqzt want tea", "unknown_word"},
         {"I desperately want tea", ""}, {"I want tea for Xqzt", ""});
  EXPECT(doubts, PROMPT("Send it?"), {"yeah, I xqzt think so", "unknown_word"},
         {"yes αλλά όχι τώρα", "unknown_language"});
}

static void an_order_with_its_own_object_is_a_new_request(void **state) {
  (void)state;
  EXPECT(is_new_request, OPTIONS(DRINKS), {"open the calendar", "true"},
         {"send the invoice to Dana", "true"}, {"open tea", "false"}, {"calendar", "false"},
         {"where is the calendar?", "false"});
}

static void knows_what_a_question_asks_about_the_asking(void **state) {
  (void)state;
  EXPECT(asks_about, PROMPT("Shall I start the survey?"), {"ok, what is this?", "meaning"},
         {"how long?", "duration"}, {"give me an example", "example"},
         {"which survey?", "its words"}, {"what is the weather in Paris?", ""});
}

static void a_sentence_with_its_own_subject_is_another_matter(void **state) {
  (void)state;
  EXPECT(ends_in_other_matter, PROMPT("Send it?"), {"Yes. My printer has no paper", "true"},
         {"yes, where is it?", "true"}, {"yes, not today", "false"},
         {"Yes. But the blue envelope", "false"});
}

static void a_negated_phrase_is_not_said(void **state) {
  (void)state;
  const rf_syntax *said = &up_to_syntax(OPTIONS(DRINKS), "sorry, cancel")->syntax;
  assert_ptr_equal(rf_clause_saying(said, RF_ROLES(EXIT), 0), said->clauses + 1);
  assert_null(
      rf_clause_saying(&up_to_syntax(OPTIONS(DRINKS), "don't cancel")->syntax, RF_ROLES(EXIT), 0));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_pause_or_a_conjunction_opens_a_clause),
      cmocka_unit_test(a_question_is_known_by_its_start),
      cmocka_unit_test(counts_what_each_clause_holds),
      cmocka_unit_test(a_negation_covers_its_own_object),
      cmocka_unit_test(a_later_clause_takes_a_mention_back),
      cmocka_unit_test(a_verdict_belongs_to_its_own_option),
      cmocka_unit_test(the_prompt_explains_the_words_that_repeat_it),
      cmocka_unit_test(an_unknown_word_may_be_a_not),
      cmocka_unit_test(an_order_with_its_own_object_is_a_new_request),
      cmocka_unit_test(knows_what_a_question_asks_about_the_asking),
      cmocka_unit_test(a_sentence_with_its_own_subject_is_another_matter),
      cmocka_unit_test(a_negated_phrase_is_not_said),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
