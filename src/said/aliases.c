/* Alternatives share words, as in "a window or aisle seat", so each is also called by its own. */
#include "said/offer.h"

static rf_run without_small_words(const rf_bot_text *m, rf_run words) {
  while (words.first < words.end && RF_MEANS(m, words.first, ARTICLE, LINK)) words.first++;
  return words;
}

/* The end of "deploy to staging" that answers to "production", the one after it; or no words. */
static rf_run own_end(const rf_bot_text *m, rf_run first, rf_run second) {
  const bool is_led = RF_MEANS(m, second.first, ARTICLE, LINK);
  const bool is_name =
      rf_run_length(second) == 1 || rf_word_is(&m->words[second.first], RF_TOKEN_CAPITAL) ||
      rf_word_is_number(&m->words[second.first]) || rf_word_is_in(m, second.first, RF_LITERAL);
  const rf_run none = {first.end, first.end};
  if (!is_led && (!is_name || RF_MEANS(m, second.first, COMMAND, EXIT, STALL, UNDO, OPEN)))
    return none;
  const uint32_t length = rf_run_length(without_small_words(m, second));
  for (uint32_t at = first.end - 1; at-- > first.first && first.end - at <= length + 2;)
    if (RF_MEANS(m, at, ARTICLE, LINK)) return (rf_run){at + 1, first.end};
  const bool is_longer = length && rf_run_length(first) > length;
  return is_longer && !is_led && !rf_is_small_word(m, first.end - length)
             ? (rf_run){first.end - length, first.end}
             : none;
}

void rf_give_own_words(const rf_bot_text *m, rf_offering *offering) {
  const rf_run first = offering->names[0], last = offering->names[offering->count - 1];
  if (rf_is_unspaced(m, first.first) || rf_negates(m, first) || rf_negates(m, last)) return;
  const rf_run own = own_end(m, first, offering->names[1]);
  rf_give_alias(m, &offering->options[0], own);
  const rf_run before = offering->count > 2  ? offering->names[offering->count - 2]
                        : rf_run_length(own) ? own
                                             : first;
  const rf_run rest = without_small_words(m, last);
  if (rf_run_length(without_small_words(m, before)) == 1 && rf_run_length(rest) > 1 &&
      !rf_is_small_word(m, rest.first) && !RF_CUE_HAS(m, last.first - 1, PROPOSAL, POLAR, OFFERING))
    rf_give_alias(m, &offering->options[offering->count - 1], (rf_run){rest.first, rest.first + 1});
}
