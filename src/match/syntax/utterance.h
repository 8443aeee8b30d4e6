/* What kind of utterance a reply or a clause is, apart from any answer in it. */
#ifndef RF_MATCH_SYNTAX_UTTERANCE_H
#define RF_MATCH_SYNTAX_UTTERANCE_H

#include "match/syntax/syntax.h"

/* The first clause that is more than a greeting, an "ok", a "wait" or the "could you" of "could you
 * explain"; or NULL. */
const rf_clause *rf_opening_clause(const rf_syntax *syntax);

/* The first clause with one of `roles`, unnegated, and at most `unexplained` such words; or NULL.
 */
const rf_clause *rf_clause_saying(const rf_syntax *syntax, rf_roles roles, size_t unexplained);

/* Whether it orders or requests something with an object of its own. */
bool rf_is_new_request(const rf_syntax *syntax);

/* Whether it sets some matter aside, as "it's not about my bill" does. A complaint does not. */
bool rf_dismisses_something(rf_arena *arena, const rf_syntax *syntax);

/* What a question wants to know about the asking itself. A set of these. */
enum { RF_ASKS_MEANING = 1, RF_ASKS_DURATION = 2, RF_ASKS_EXAMPLE = 4, RF_ASKS_IN_ITS_WORDS = 8 };

unsigned rf_asked_about_asking(const rf_syntax *syntax, const rf_clause *clause);

/* Whether a clause belongs to a later sentence than `answer` and has a subject of its own, so that
 * its ifs, buts and nots are not about the answer. Less will do if the answer was `insisted` on. */
bool rf_is_other_matter(const rf_syntax *syntax, const rf_clause *answer, const rf_clause *clause,
                        bool insisted);

#endif
