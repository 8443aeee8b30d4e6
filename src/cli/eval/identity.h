/* What a question and a case are known by, while a team tunes its aliases, packs and settings. */
#ifndef RF_CLI_EVAL_IDENTITY_H
#define RF_CLI_EVAL_IDENTITY_H

#include "api/decision.h"
#include "cli/eval/cases.h"

uint64_t rf_question_key(const rf_ask *ask);

/* What a person would call the question that the reply met. */
rf_str rf_question_name(rf_arena *arena, const replyfit_decision *decision);

/* The same for a case in another run, wherever its line is. Reports hold these, so a change makes
 * every baseline's cases look new. */
typedef struct rf_identity {
  uint64_t reply; /* with its label and conversation */
  uint64_t question;
} rf_identity;

/* `decision` is NULL for a recorded turn. */
rf_identity rf_identity_of(const rf_case *item, const replyfit_decision *decision);

#endif
