#include "match_support.h"

#define SEND PROMPT("Shall I send the invoice?")
#define TRANSFER PROMPT("Transfer $500 to John Smith?")

/* A yes comes with its firmness and its doubts. */
static void answer(rf_buffer *out, question asked, const char *reply) {
  static const char *const SAID[] = {[RF_SAID_NOTHING] = "nothing",
                                     [RF_SAID_YES] = "yes",
                                     [RF_SAID_NO] = "no",
                                     [RF_SAID_EXIT] = "exit",
                                     [RF_SAID_CONDITION] = "condition",
                                     [RF_SAID_BOTH] = "both",
                                     [RF_SAID_UNSURE] = "unsure"};
  static const char *const FIRMNESS[] = {[RF_FIRM_NOT] = "",
                                         [RF_FIRM_DOUBTFUL] = "doubtful ",
                                         [RF_FIRM_OKAY] = "okay ",
                                         [RF_FIRM_CLEAR] = "clear ",
                                         [RF_FIRM_EXPLICIT] = "explicit "};
  rf_answer found = rf_read_answer(&up_to_syntax(asked, reply)->syntax);
  if (found.said == RF_SAID_YES) put(out, FIRMNESS[found.firmness]);
  put(out, SAID[found.said]);
  if (found.said != RF_SAID_YES || !found.doubts) return;
  put(out, ":");
  put_doubts(out, found.doubts);
}

static void rest(rf_buffer *out, question asked, const char *reply) {
  const rf_syntax *syntax = &up_to_syntax(asked, reply)->syntax;
  rf_buffer_add(out, rf_text_between(syntax, rf_read_answer(syntax).rest, syntax->end));
}

static void a_yes_is_as_firm_as_its_words(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"yes", "explicit yes"}, {"go ahead", "explicit yes"},
         {"כן", "explicit yes"}, {"sounds good", "clear yes"}, {"no problem", "clear yes"},
         {"👍", "clear yes"}, {"ok", "okay yes"}, {"ok, go ahead", "explicit yes"},
         {"yes I guess", "clear yes"});
}

static void the_prompts_own_verb_is_a_yes(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"send it", "explicit yes"}, {"send the invoice", "explicit yes"},
         {"don't send it", "no"}, {"print it", "nothing"});
  EXPECT(answer, PROMPT("Shall I reserve a table?"), {"book it", "explicit yes"});
}

static void hears_a_no_and_an_exit(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"no", "no"}, {"no thanks", "no"}, {"I don't want it", "no"},
         {"no, print it", "no"}, {"cancel", "exit"}, {"never mind", "exit"});
  assert_int_equal(rf_read_answer(&up_to_syntax(SEND, "no")->syntax).firmness, RF_FIRM_EXPLICIT);
  assert_int_equal(rf_read_answer(&up_to_syntax(SEND, "I refuse")->syntax).firmness, RF_FIRM_CLEAR);
}

static void other_talk_is_no_answer(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"", "nothing"}, {"yesterday", "nothing"}, {"not sure", "nothing"},
         {"what is this?", "nothing"}, {"good to see you", "nothing"},
         {"shall I send the invoice", "nothing"});
}

static void a_yes_and_a_no_together_are_neither(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"yes, no", "both"}, {"no, yes", "both"}, {"ok, no", "no"});
  EXPECT(answer, PROMPT("Cancel your order?"), {"no, cancel it", "both"});
}

static void what_follows_a_yes_may_put_it_off(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"yes, but not today", "condition"}, {"yes if it is free", "condition"},
         {"yes, after lunch", "condition"}, {"actually, make it two", "condition"},
         {"yes, hold on", "unsure"}, {"yes, maybe", "unsure"});
}

static void a_detail_that_replaces_the_prompts_is_a_change(void **state) {
  (void)state;
  EXPECT(answer, TRANSFER, {"yes, $50", "condition"}, {"yes, half", "condition"},
         {"yes, in euros", "condition"}, {"yes to John Doe", "condition"},
         {"yes, $500", "explicit yes"}, {"yes to John Smith", "explicit yes"});
  EXPECT(answer, PROMPT("Book a table for Friday?"), {"yes, on Monday", "condition"},
         {"yes, on Friday", "explicit yes"}, {"yes, for two people", "explicit yes"});
  EXPECT(answer, PROMPT("Send it to dana@acme.com?"), {"yes, dana@acme.org", "condition"},
         {"yes, dana@acme.com", "explicit yes"});
}

static void doubts_a_yes_that_may_mean_something_else(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"I see", "doubtful yes: only_understood"},
         {"yes, I can hear you", "doubtful yes: only_listening"},
         {"that's okay", "doubtful yes: may_decline"}, {"I'll send it", "doubtful yes: own_doing"},
         {"ok, my printer broke", "doubtful yes: runs_on"}, {"yes?", "doubtful yes: asked"});
  EXPECT(answer, PROMPT("Shall I send it to Dana?"),
         {"send it to me", "doubtful yes: other_terms"});
  EXPECT(answer, PROMPT("Can you hear me?"), {"yes, I can hear you", "explicit yes"});
}

static void doubts_a_yes_that_other_words_cloud(void **state) {
  (void)state;
  EXPECT(answer, SEND, {"maybe, yes", "doubtful yes: hedged"},
         {"yes, delete it", "doubtful yes: opposed"},
         {"yeah, I xqzt think so", "doubtful yes: unknown_word"},
         {"yes αύριο", "doubtful yes: unknown_language"});
}

static void a_yes_may_name_only_the_pending_option(void **state) {
  (void)state;
  EXPECT(answer, OPTIONS(DRINKS, .pending = INDEXES(0)), {"yes, tea", "explicit yes"},
         {"yes, coffee", "condition"});
}

static void the_rest_starts_where_the_answer_ends(void **state) {
  (void)state;
  EXPECT(rest, SEND, {"yes please, thanks", ""},
         {"yes, what's their address?", "what's their address?"},
         {"yes, but not today", "but not today"}, {"no, print the letter", "print the letter"});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_yes_is_as_firm_as_its_words),
      cmocka_unit_test(the_prompts_own_verb_is_a_yes),
      cmocka_unit_test(hears_a_no_and_an_exit),
      cmocka_unit_test(other_talk_is_no_answer),
      cmocka_unit_test(a_yes_and_a_no_together_are_neither),
      cmocka_unit_test(what_follows_a_yes_may_put_it_off),
      cmocka_unit_test(a_detail_that_replaces_the_prompts_is_a_change),
      cmocka_unit_test(doubts_a_yes_that_may_mean_something_else),
      cmocka_unit_test(doubts_a_yes_that_other_words_cloud),
      cmocka_unit_test(a_yes_may_name_only_the_pending_option),
      cmocka_unit_test(the_rest_starts_where_the_answer_ends),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
