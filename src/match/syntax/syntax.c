#include "match/syntax/steps.h"

rf_syntax rf_read_syntax(rf_work *work, const rf_matched *matched, rf_prompt *prompt,
                         const rf_spans *spans) {
  size_t count = (size_t)(spans->end - spans->first);
  rf_parser p = {.syntax = {.scene = work->scene,
                            .matched = matched,
                            .conditions = spans->conditions,
                            .line = &matched->reply.line,
                            .prompt = prompt},
                 .spans = RF_NEW(work->arena, rf_span, count + 1),
                 .clauses = RF_NEW(work->arena, rf_clause, count)};
  if (!p.spans || !p.clauses) return p.syntax;
  p.syntax.first = memcpy(p.spans, spans->first, (count + 1) * sizeof(rf_span));
  p.syntax.end = p.spans + count;
  p.syntax.clauses = p.syntax.clauses_end = p.clauses;
  bool has_options = work->scene->options.count > 0;
  bool has_verdicts = has_options && rf_mark_verdicts(&p);
  rf_group_clauses(&p);
  if (!has_options) rf_mark_heard_back(&p);
  if (p.syntax.unexplained) rf_mark_echoes(&p);
  if (has_options && !has_verdicts) rf_mark_negations(&p);
  if (p.syntax.unexplained || p.syntax.line->lexicon->has_basics) rf_doubt_unknown_words(&p);
  return p.syntax;
}

const rf_span *rf_span_of_word(const rf_syntax *syntax, const rf_word *word) {
  const rf_span *span = syntax->first;
  while (rf_last_word(span) < word) span++;
  return span;
}

rf_str rf_text_between(const rf_syntax *syntax, const rf_span *first, const rf_span *end) {
  if (first >= end) return (rf_str){0};
  rf_str text = syntax->matched->reply.text;
  size_t from = first->word->token.start;
  size_t to = end < syntax->end ? end->word->token.start : text.length;
  /* Take along what opens the first word, such as a quote or a currency sign. */
  bool opens_reply = first == syntax->first;
  size_t gap = opens_reply ? 0 : first->word[-1].token.end;
  size_t opening = from;
  while (opening > gap && text.data[opening - 1] != ' ') opening--;
  if (opening > gap || opens_reply) from = opening;
  return rf_trim(rf_str_between(text, from, to));
}
