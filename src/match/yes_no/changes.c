/* Whether the words after a yes add to what the prompt states, or replace part of it. */
#include "match/yes_no/steps.h"

bool rf_is_detail(const rf_clause *clause, const rf_span *span) {
  if (span >= clause->end || !RF_HAS(span, LINK)) return false;
  while (span + 1 < clause->end && RF_HAS(span, LINK, ARTICLE)) span++;
  return RF_HAS(span, DATE) || rf_is_number(span);
}

/* Whether the prompt has the word, and not as something that is left out. */
static bool prompt_includes(rf_prompt *prompt, const rf_word *word) {
  size_t at = rf_prompt_find(prompt, word, 0);
  return at != RF_NOT_IN_PROMPT && !rf_prompt_leaves_out(prompt, at);
}

bool rf_adds_detail(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (!rf_answers_prompt(syntax) || !next) return false;
  bool leaves_out = RF_HAS(span, EXCEPT) ? RF_HAS(span, EXCEPT_DETAIL)
                                         : RF_HAS(span, NO) && RF_IS(rf_before(span), LINK);
  if (leaves_out) return rf_is_unknown(next) && !prompt_includes(syntax->prompt, next->word);
  return RF_HAS(span, COMMAND_AMENDING) && (RF_HAS(next, LINK, DATE) || rf_is_number(next)) &&
         rf_is_plain_offer(syntax->prompt);
}

/* "to Dana", where the prompt has "to Omer". */
static bool changes_name(const rf_syntax *syntax, const rf_span *span) {
  const rf_clause *clause = span->clause;
  bool asks_for_something =
      RF_HAS(clause, WANT, REQUEST) && clause->ends_asking && !RF_HAS(clause, COMMAND);
  if (clause->unexplained > 2 || asks_for_something) return false;
  const rf_span *link = rf_before(span);
  /* "For this event" points at what the prompt named. */
  if (RF_IS(link, ARTICLE) && !RF_HAS(link, GLUE)) link = rf_before(link);
  return RF_IS(link, LINK) &&
         rf_prompt_has_name_after(syntax->prompt, link->word, link == link->clause->head) &&
         !rf_is_in_prompt(syntax, span);
}

bool rf_changes_prompt(const rf_syntax *syntax, const rf_span *span) {
  if (!rf_answers_prompt(syntax)) return false;
  if (RF_HAS(span, DATE)) return rf_prompt_has_other_day(syntax->prompt, span->day);
  if (!rf_is_number(span)) return changes_name(syntax, span);
  return rf_prompt_has_other_number(syntax->prompt, &span->word->token,
                                    rf_is_unknown(rf_after(span)));
}
