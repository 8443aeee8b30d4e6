/* The words of a reply that repeat the prompt. */
#include "base/tuning.h"
#include "match/syntax/steps.h"

static bool is_unknown_or_verb(const rf_span *span) {
  return rf_is_unknown(span) || RF_HAS(span, COMMAND, OPEN, EXIT, CHANGE);
}

bool rf_is_offered_verb(const rf_syntax *syntax, const rf_span *span) {
  return rf_answers_prompt(syntax) && is_unknown_or_verb(span) &&
         rf_offer_has_verb(syntax->prompt, span->word,
                           RF_HAS(span, SYNONYM) ? &span->verb_group : NULL);
}

static void explain(rf_parser *p, const rf_span *echo) {
  rf_span *span = rf_edit_span(p, echo);
  span->echo = true;
  rf_edit_clause(p, span->clause)->unexplained -= span->unexplained;
  p->syntax.unexplained -= span->unexplained;
  span->unexplained = false;
}

/* A Thai cluster is hardly more than a letter, so only a whole run of them repeats anything. */
static bool is_stray_cluster(rf_prompt *prompt, const rf_span *span) {
  if (span->word->token.script != RF_SCRIPT_THAI || !rf_is_unknown(span)) return false;
  size_t length = 1;
  const rf_span *first = span, *last = span;
  for (; length < RF_MAX_PHRASE_WORDS && rf_is_unknown(rf_before(first)) &&
         rf_word_is(first->word, RF_TOKEN_JOINED) && !rf_is_number(first - 1);
       length++)
    first--;
  for (; length < RF_MAX_PHRASE_WORDS && rf_is_unknown(rf_after(last)) &&
         rf_word_is(last[1].word, RF_TOKEN_JOINED) && !rf_is_number(last + 1);
       length++)
    last++;
  return !rf_prompt_has(prompt, first->word, length);
}

/* The clause's next word from `span` on that the prompt also has, in the same order; or NULL. */
static const rf_span *next_echo(rf_prompt *prompt, const rf_span *span, const rf_clause *clause,
                                size_t *from) {
  for (; span < clause->end; span++) {
    if (!span->unexplained && !rf_is_unknown(span)) continue;
    if (RF_HAS(span, RF_ASKING_BESIDE) && !rf_prompt_has(prompt, rf_last_word(span), 1)) break;
    size_t found = rf_prompt_find(prompt, span->word, *from);
    if (found == RF_NOT_IN_PROMPT && rf_is_number(span)) continue;
    if (found == RF_NOT_IN_PROMPT || !rf_prompt_goes_on(prompt, found, span->word, span->length) ||
        is_stray_cluster(prompt, span) ||
        (rf_prompt_leaves_out(prompt, found) && !RF_HAS(clause, EXCEPT, NO)))
      break;
    *from = found + 1;
    return span;
  }
  return NULL;
}

size_t rf_count_echoes(const rf_syntax *syntax, const rf_clause *question) {
  size_t count = 0, from = 0;
  for (const rf_span *span = question->first;
       (span = next_echo(syntax->prompt, span, question, &from)); span++)
    count += span->unexplained;
  return count;
}

static bool directly_follows_request(const rf_span *span) {
  const rf_span *first = span->clause->first;
  for (size_t left = RF_FARTHEST_FRAME; span > first && left; left--) {
    span--;
    if (RF_HAS(span, RF_ASKING_FOR, RF_ORDERING)) return true;
    if (span->unexplained || rf_is_by(span, RF_BY_POSITION)) return false;
  }
  return false;
}

/* The word before, or the subject of "the account type is savings". */
static const rf_span *class_before(const rf_span *span) {
  const rf_span *noun = rf_before(span);
  if (!RF_IS(noun, GLUE) || !RF_HAS(noun, REMARK) || rf_after(span) || !rf_is_by(span, RF_BY_LABEL))
    return noun;
  noun = rf_before(noun);
  return RF_IS(noun, VAGUE) ? rf_before(noun) : noun;
}

/* "The second film" and "my savings account" are plain when the bot spoke of films or accounts. */
static void explain_neighbours(rf_parser *p, const rf_span *span) {
  if (!span->clause->unexplained || span->clause->is_question ||
      (span->length == 1 && rf_is_integer(span)))
    return;
  if (rf_is_by(span, RF_BY_LABEL) && directly_follows_request(span)) return;
  const rf_span *const beside[] = {class_before(span), rf_after(span)};
  for (size_t i = 0; i < RF_COUNT(beside); i++)
    if (rf_is_unknown(beside[i]) && rf_is_in_prompt(&p->syntax, beside[i]) &&
        (!rf_is_unspaced(beside[i]) || rf_is_by(span, RF_BY_POSITION)))
      explain(p, beside[i]);
}

void rf_mark_heard_back(rf_parser *p) {
  const rf_line *line = p->syntax.line;
  RF_FOR_CLAUSES (clause, &p->syntax) {
    const rf_span *head = clause->head;
    if (head == clause->end || clause->is_question || !clause->first->pause) continue;
    /* "OK to send" is an answer as well, and without spaces an offer's opening words often are. */
    if (RF_HAS(head, RF_ASSENT, NO) || rf_is_unspaced(head)) return;
    size_t at = (size_t)(head->word - line->words);
    rf_phrase offering = rf_phrase_at(line, RF_ROOT_PROMPTS, at, line->count, true);
    /* A French offer opens with a bare "je", and so does "je refuse". */
    size_t length = offering.end - at;
    if (head->length > length && RF_HAS(clause, REFUSE, RF_NEGATING)) length = head->length;
    if (RF_HAS(&offering, OFFER) && rf_offer_opens_with(p->syntax.prompt, head->word, length))
      rf_edit_clause(p, clause)->is_question = true;
  }
}

/* "Wed" repeats the prompt's "Wednesday", and "90 minutes" its "1.5 hours". */
static void explain_same_values(rf_parser *p) {
  const rf_syntax *syntax = &p->syntax;
  const rf_values *values = &syntax->conditions->values;
  for (const rf_value *value = values->items; value && value < values->items + values->count;
       value++) {
    const rf_span *span = rf_span_of_word(syntax, &syntax->line->words[value->first]);
    if (span->mention || span->clause->is_question || RF_HAS(span->clause, BECAUSE) ||
        value->relation > RF_BETWEEN ||
        rf_prompt_stance_on(syntax->prompt, value) != RF_STATES_THE_SAME)
      continue;
    for (; span < syntax->end && span->word < &syntax->line->words[value->end]; span++)
      if (span->unexplained || rf_is_unknown(span)) explain(p, span);
  }
}

void rf_mark_echoes(rf_parser *p) {
  const rf_syntax *syntax = &p->syntax;
  bool asks_yes_or_no = rf_answers_prompt(syntax);
  RF_FOR_SPANS (span, syntax)
    if (span->mention) explain_neighbours(p, span);
  RF_FOR_CLAUSES (clause, syntax) {
    if (!asks_yes_or_no || !clause->unexplained || clause->is_question || RF_HAS(clause, BECAUSE))
      continue;
    size_t from = 0;
    for (const rf_span *span = clause->first;
         (span = next_echo(syntax->prompt, span, clause, &from)); span++)
      explain(p, span);
  }
  explain_same_values(p);
}
