/* The steps of rf_read_syntax, in their order. */
#ifndef RF_MATCH_SYNTAX_STEPS_H
#define RF_MATCH_SYNTAX_STEPS_H

#include "match/syntax/syntax.h"

/* The syntax, with the only way to write to its spans and clauses. */
typedef struct rf_parser {
  rf_syntax syntax;
  rf_span *spans;
  rf_clause *clauses;
} rf_parser;

static inline rf_span *rf_edit_span(rf_parser *p, const rf_span *span) {
  return p->spans + (span - p->spans);
}

static inline rf_clause *rf_edit_clause(rf_parser *p, const rf_clause *clause) {
  return p->clauses + (clause - p->clauses);
}

/* Returns whether each option has a verdict of its own, which leaves no negation to mark. */
bool rf_mark_verdicts(rf_parser *p);

void rf_group_clauses(rf_parser *p);

/* The bot's question, heard back with its opening words, is still a question. */
void rf_mark_heard_back(rf_parser *p);

/* Counts words that the prompt also has as explained. */
void rf_mark_echoes(rf_parser *p);

/* Sets `negated`, `may_be_negated` and `retracted`. */
void rf_mark_negations(rf_parser *p);

void rf_doubt_unknown_words(rf_parser *p);

#endif
