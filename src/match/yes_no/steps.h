/* The steps of rf_read_answer. */
#ifndef RF_MATCH_YES_NO_STEPS_H
#define RF_MATCH_YES_NO_STEPS_H

#include "match/yes_no/answer.h"

#define RF_REFUSING REFUSE, REPAIR, DISLIKE

/* What the opening words of one clause hold, up to the first that is another matter. */
typedef struct rf_opening {
  const rf_syntax *syntax;
  const rf_clause *clause;
  const rf_span *answer_end; /* the span after the last that spoke for or against */
  const rf_span *matter;     /* the first span that is another matter, or the clause's end */
  rf_firmness yes;
  rf_doubts doubts;       /* of a yes that is no firmer than doubtful */
  bool said_yes, said_no; /* the interjections, which no negation reaches */
  bool refuses, exits, wants;
  bool own_verb;         /* the verb of what the prompt offers */
  bool verb_refused;     /* as the object of a no */
  bool verb_has_subject; /* "I'll send it" may mean that the bot need not */
  bool echoes;           /* other words of the prompt */
  bool counts;           /* how many, where the prompt left that open */
  bool muddled;          /* a refusal follows a negation */
  unsigned negations;
  uint8_t typo;
} rf_opening;

static inline bool rf_fills_clause(const rf_opening *opening) {
  return opening->matter == opening->clause->end;
}

/* What one clause says by itself. */
typedef struct rf_clause_answer {
  rf_opening opening;
  rf_said said;
  rf_firmness firmness;
  rf_doubts doubts;
  const rf_span *end; /* the span after it */
} rf_clause_answer;

/* opening.c */

rf_opening rf_read_opening(const rf_syntax *syntax, const rf_clause *clause);

/* Where one word is both "no" and "not", it is "no" unless it has something to negate. */
bool rf_is_no(const rf_span *span);

/* Whether the span names the option that a yes would agree to. */
bool rf_names_pending(const rf_syntax *syntax, const rf_span *span);

/* clause_answer.c */

rf_clause_answer rf_answer_of_clause(const rf_syntax *syntax, const rf_clause *clause);

/* "Not on Friday", to a prompt that said so. */
bool rf_denies_prompt(const rf_opening *opening);

/* changes.c */

/* Whether a preposition leads from `span` to a number or a day: "for two", "on Friday". */
bool rf_is_detail(const rf_clause *clause, const rf_span *span);

/* "Make it for two" and "with no ice" change nothing that the prompt did not name. */
bool rf_adds_detail(const rf_syntax *syntax, const rf_span *span);

/* Whether the reply, outside its questions, states another sum, count, day or e-mail address than
 * the prompt, though the prompt may have each of its words. */
bool rf_changes_with_its_own_words(const rf_syntax *syntax);

/* Whether the span gives a number, a currency, a day, a time or a name other than the prompt's. */
bool rf_changes_prompt(const rf_syntax *syntax, const rf_span *span);

/* wishes.c: "I need my subscription" and "confirm the order", where the prompt would cancel it. */
bool rf_may_want_it_kept(const rf_syntax *syntax);

/* after_yes.c: `yes`, once what follows it has been weighed. */
rf_answer rf_weigh_after_yes(const rf_syntax *syntax, const rf_clause *clause, rf_answer yes);

#endif
