/* The seventh stage: the spans grouped into clauses, with what the prompt explains and what each
 * negation covers. */
#ifndef RF_MATCH_SYNTAX_H
#define RF_MATCH_SYNTAX_H

#include "base/tuning.h"
#include "match/mentions/mentions.h"
#include "match/prompt/prompt.h"
#include "pack/correction.h"

typedef struct rf_clause {
  rf_roles roles;
  rf_roles closing_roles; /* those of them whose language lets a verb come last */
  const rf_span *first, *end;
  const rf_span *head; /* the first span past any lead-in, or `end` */
  uint16_t sentence;
  uint16_t unexplained, mentions;
  bool has_other_language; /* one in which the reply is not understood */
  bool has_values;         /* among its mentions */
  bool is_question;
  bool ends_asking; /* with a question mark */
} rf_clause;

typedef struct rf_syntax {
  rf_roles roles; /* of all its spans */
  const rf_span *first, *end;
  const rf_clause *clauses, *clauses_end;
  size_t unexplained, mentions;
  rf_doubts doubts; /* on whatever the reply says */

  /* What it was made from. */
  const rf_scene *scene;
  const rf_matched *matched;
  const rf_conditions *conditions;
  const rf_line *line;
  rf_prompt *prompt;
} rf_syntax;

#define RF_FOR_CLAUSES(clause, syntax)                                                             \
  for (const rf_clause *(clause) = (syntax)->clauses; (clause) < (syntax)->clauses_end; (clause)++)

/* A clause's first spans, so that a loop within a loop over spans stays linear. */
#define RF_FOR_NEAR_SPANS(span, clause)                                                            \
  for (const rf_span *(span) = (clause)->first;                                                    \
       (span) < (clause)->end && (span) - (clause)->first < RF_FARTHEST_FRAME; (span)++)

rf_syntax rf_read_syntax(rf_work *work, const rf_matched *matched, rf_prompt *prompt,
                         const rf_spans *spans);

static inline size_t rf_span_total(const rf_syntax *syntax) {
  return (size_t)(syntax->end - syntax->first);
}

/* The question is one of yes or no, with no options. */
static inline bool rf_answers_prompt(const rf_syntax *syntax) {
  return !syntax->scene->options.count;
}

static inline const rf_clause *rf_next_clause(const rf_syntax *syntax, const rf_clause *clause) {
  return clause + 1 < syntax->clauses_end ? clause + 1 : NULL;
}

const rf_span *rf_span_of_word(const rf_syntax *syntax, const rf_word *word);

/* The reply's text from one span up to another; NULL data if that is empty. */
rf_str rf_text_between(const rf_syntax *syntax, const rf_span *first, const rf_span *end);

/* echoes.c */

static inline bool rf_is_in_prompt(const rf_syntax *syntax, const rf_span *span) {
  return rf_prompt_has(syntax->prompt, span->word, span->length);
}

/* How many of a question's unexplained words the prompt has. They stay unexplained, since beside an
 * answer it is still another matter. */
size_t rf_count_echoes(const rf_syntax *syntax, const rf_clause *question);

/* Whether the span is the verb of what a yes/no question offers to do. */
bool rf_is_offered_verb(const rf_syntax *syntax, const rf_span *span);

/* A word that nothing explains, in a language with no word list to look it up in. */
static inline bool rf_is_unchecked(const rf_syntax *syntax, const rf_span *span) {
  return span->unexplained && rf_is_unknown(span) && !rf_is_number(span) &&
         !rf_has_word_list(syntax->line->lexicon, span->word);
}

#endif
