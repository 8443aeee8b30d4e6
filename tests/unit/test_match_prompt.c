#include "match_support.h"

/* Each of these asks the prompt about the reply's first word. */
#define ASKS(name, call)                                                                           \
  static void name(rf_buffer *out, question asked, const char *reply) {                            \
    const stages *s = up_to_prompt(asked, reply);                                                  \
    const rf_line *line = &s->reply.line;                                                          \
    put_truth(out, call);                                                                          \
  }

static rf_phrase first_phrase(const rf_line *line) {
  return rf_phrase_at(line, RF_ROOT_PHRASES, 0, line->count, true);
}

static bool has_verb(rf_prompt *prompt, const rf_line *line) {
  rf_phrase phrase = first_phrase(line);
  return rf_offer_has_verb(prompt, line->words, RF_HAS(&phrase, SYNONYM) ? &phrase.value : NULL);
}

ASKS(has, rf_prompt_has(s->prompt, line->words, line->count))
ASKS(leaves_out, rf_prompt_leaves_out(s->prompt, rf_prompt_find(s->prompt, line->words, 0)))
ASKS(is_its_verb, has_verb(s->prompt, line))
ASKS(is_offered, rf_offer_has(s->prompt, line->words))
ASKS(opens_it, rf_offer_opens_with(s->prompt, line->words, line->count))
ASKS(other_number, rf_prompt_has_other_number(s->prompt, &line->words->token, line->count > 1))
ASKS(other_day, rf_prompt_has_other_day(s->prompt, first_phrase(line).value))
ASKS(other_currency, rf_prompt_has_other_currency(s->prompt, line->words->token.signs))
ASKS(leads_to_name, rf_prompt_has_name_after(s->prompt, line->words, false))
ASKS(name_goes_on, rf_prompt_name_goes_on(s->prompt, line->words, 1))

static bool is_word(const rf_word *word, const char *text) {
  return word && rf_str_equal(rf_token_text(&word->token), rf_str_of(text));
}

static rf_prompt *prompt_of(const char *text) { return up_to_prompt(PROMPT(text), "yes")->prompt; }

static void finds_a_word_in_any_of_its_forms(void **state) {
  (void)state;
  EXPECT(has, PROMPT("Shall I book two tickets?"), {"TICKETS", "true"}, {"ticket", "true"},
         {"booking", "true"}, {"2", "true"}, {"3", "false"}, {"flight", "false"});
  const stages *s = up_to_prompt(PROMPT("Tea, or iced tea?"), "tea");
  assert_int_equal(rf_prompt_find(s->prompt, s->reply.line.words, 0), 0);
  assert_int_equal(rf_prompt_find(s->prompt, s->reply.line.words, 1), 3);
  assert_int_equal(rf_prompt_find(s->prompt, s->reply.line.words, 4), RF_NOT_IN_PROMPT);
}

static void a_missing_prompt_states_nothing(void **state) {
  (void)state;
  EXPECT(has, PROMPT(NULL), {"tea", "false"});
  EXPECT(is_its_verb, PROMPT(NULL), {"send", "false"});
  EXPECT(other_number, PROMPT(NULL), {"2", "false"});
  assert_false(rf_prompt_has_other_half_day(prompt_of(NULL), true));
  assert_false(rf_is_plain_offer(prompt_of(NULL)));
  assert_false(rf_prompt_has_other_address(prompt_of(NULL), RF_STR("dana@example.com")));
}

static void knows_its_phrases_and_what_it_leaves_out(void **state) {
  (void)state;
  EXPECT(leaves_out, PROMPT("A cola without the ice?"), {"ice", "true"}, {"cola", "false"});
  rf_prompt *prompt = prompt_of("Shall I delete it, or just archive it?");
  size_t at = 0;
  assert_true(is_word(rf_prompt_next_saying(prompt, RF_ROLES(UNDO), &at), "delete"));
  assert_true(is_word(rf_prompt_next_saying(prompt, RF_ROLES(UNDO), &at), "archive"));
  assert_null(rf_prompt_next_saying(prompt, RF_ROLES(UNDO), &at));
}

static void the_verb_follows_the_offer_or_opens_the_question(void **state) {
  (void)state;
  EXPECT(is_its_verb, PROMPT("Shall I send the report?"), {"send", "true"}, {"report", "false"},
         {"delete", "false"});
  EXPECT(is_its_verb, PROMPT("The disk is full. Erase it all?"), {"erase", "true"},
         {"disk", "false"});
  EXPECT(is_its_verb, PROMPT("Shall I make a reservation?"), {"book", "true"}, {"buy", "false"});
  EXPECT(is_its_verb, PROMPT("Send it? I can delete it later."), {"send", "true"},
         {"delete", "false"});
}

static void knows_where_the_offer_starts(void **state) {
  (void)state;
  question asked = PROMPT("The draft is done. Shall I send the report?");
  EXPECT(is_offered, asked, {"report", "true"}, {"draft", "false"});
  EXPECT(opens_it, asked, {"shall I", "true"}, {"should I", "false"}, {"the draft", "false"});
}

static void a_plain_offer_has_no_negation_or_alternative(void **state) {
  (void)state;
  assert_true(rf_is_plain_offer(prompt_of("Shall I send it?")));
  assert_true(rf_is_plain_offer(prompt_of("It is not signed. Shall I send it?")));
  assert_false(rf_is_plain_offer(prompt_of("Shall I not send it?")));
  assert_false(rf_is_plain_offer(prompt_of("Shall I send it or keep it?")));
  assert_false(rf_is_plain_offer(prompt_of("Is that right?")));
}

static void a_number_is_another_only_where_it_states_one_of_that_kind(void **state) {
  (void)state;
  EXPECT(other_number, PROMPT("Transfer $500?"), {"500", "false"}, {"$500", "false"},
         {"50", "true"});
  EXPECT(other_number, PROMPT("Book it for 7 pm?"), {"19:00", "false"}, {"7", "false"},
         {"8", "true"}, {"7 am", "true"}, {"2 people", "false"});
  EXPECT(other_number, PROMPT("Book a table?"), {"2", "false"});
  EXPECT(other_number, PROMPT("Is this the one?"), {"2", "false"});
}

static void knows_another_day_currency_or_half_of_the_day(void **state) {
  (void)state;
  EXPECT(other_day, PROMPT("Book it for Friday?"), {"friday", "false"}, {"monday", "true"});
  EXPECT(other_day, PROMPT("Book it?"), {"monday", "false"});
  EXPECT(other_currency, PROMPT("Transfer $500?"), {"$5", "false"}, {"€5", "true"});
  EXPECT(other_currency, PROMPT("Transfer 500?"), {"€5", "false"});
  assert_true(rf_prompt_has_other_half_day(prompt_of("At 7 pm?"), false));
  assert_false(rf_prompt_has_other_half_day(prompt_of("At 7 pm?"), true));
  assert_false(rf_prompt_has_other_half_day(prompt_of("At 7:30?"), true));
}

static void knows_another_address(void **state) {
  (void)state;
  rf_prompt *prompt = prompt_of("Send it to dana@example.com and omer@example.com?");
  assert_false(rf_prompt_has_other_address(prompt, RF_STR("Omer@Example.com")));
  assert_true(rf_prompt_has_other_address(prompt, RF_STR("dana@example.org")));
  assert_false(rf_prompt_has_other_address(prompt_of("Send it?"), RF_STR("dana@example.org")));
}

static void knows_the_names_that_it_states(void **state) {
  (void)state;
  question asked = PROMPT("Shall I send it to John Smith?");
  EXPECT(leads_to_name, asked, {"to", "true"}, {"from", "false"});
  EXPECT(name_goes_on, asked, {"john", "true"}, {"smith", "false"}, {"dana", "false"});
  assert_true(rf_prompt_names_someone(prompt_of(asked.prompt)));
  assert_false(rf_prompt_names_someone(prompt_of("Shall I send it to the printer?")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(finds_a_word_in_any_of_its_forms),
      cmocka_unit_test(a_missing_prompt_states_nothing),
      cmocka_unit_test(knows_its_phrases_and_what_it_leaves_out),
      cmocka_unit_test(the_verb_follows_the_offer_or_opens_the_question),
      cmocka_unit_test(knows_where_the_offer_starts),
      cmocka_unit_test(a_plain_offer_has_no_negation_or_alternative),
      cmocka_unit_test(a_number_is_another_only_where_it_states_one_of_that_kind),
      cmocka_unit_test(knows_another_day_currency_or_half_of_the_day),
      cmocka_unit_test(knows_another_address),
      cmocka_unit_test(knows_the_names_that_it_states),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
