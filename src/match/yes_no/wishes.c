/* A wish for the thing that a prompt names need not be a yes to what it would do with it. */
#include "match/yes_no/steps.h"

/* "Confirm the order" is one phrase, and its end is the prompt's. */
static bool ends_in_echo(const rf_syntax *syntax, const rf_span *span) {
  enum { FEWEST_CHARACTERS = 3 };
  const rf_line *line = syntax->line;
  if (span->length == 1 || !RF_HAS(span, AGREE) ||
      rf_prompt_has(syntax->prompt, span->word, span->length))
    return false;
  size_t first = (size_t)(span->word - line->words), end = first + span->length;
  size_t shortest = rf_is_unspaced(span) ? FEWEST_CHARACTERS : 1;
  for (size_t at = first + 1; at + shortest <= end; at++) {
    const rf_phrase tail = rf_phrase_at(line, RF_ROOT_PHRASES, at, end, false);
    if (RF_HAS(&tail, UNDO, EXIT)) return false;
    bool is_small = RF_HAS(&tail, RF_SMALL_WORDS, RF_ASSENT) && tail.end - at >= shortest;
    if (!is_small && rf_offer_has(syntax->prompt, &line->words[at]) &&
        rf_prompt_has(syntax->prompt, &line->words[at], end - at))
      return true;
  }
  return false;
}

/* Whether the clause is for something in the prompt, and leaves out the prompt's verb. */
static bool is_for_the_object(const rf_syntax *syntax, const rf_clause *clause) {
  if (clause->is_question || RF_HAS(clause, BECAUSE, UNDO, EXIT, RF_NEGATING) ||
      !RF_HAS(clause, WANT, WANT_AFTER, AGREE, APPROVE, OKAY))
    return false;
  bool echoes = false;
  for (const rf_span *span = clause->first; span < clause->end; span++) {
    if (rf_is_offered_verb(syntax, span)) return false;
    /* The day that something would be moved to is not what goes. */
    bool is_value =
        RF_HAS(span, DATE) || rf_is_number(span) || span->word->flags & RF_WORD_OF_VALUE;
    echoes |= (span->echo && !is_value) || ends_in_echo(syntax, span);
  }
  return echoes;
}

bool rf_may_want_it_kept(const rf_syntax *syntax) {
  if (!rf_answers_prompt(syntax)) return false;
  RF_FOR_CLAUSES (clause, syntax)
    if (is_for_the_object(syntax, clause)) return rf_offer_undoes(syntax->prompt);
  return false;
}
