/* Aliases and pack lines that would have saved turns. remedies.c thinks of them, trial.c decides
 * the turns again with one in force, and proposals.c keeps those that do more good than harm. None
 * is ever applied to the engine. */
#ifndef RF_CLI_EVAL_PROPOSALS_H
#define RF_CLI_EVAL_PROPOSALS_H

#include "cli/eval/score.h"

#include <stdio.h>

typedef struct rf_remedy {
  rf_str phrase;
  const char *section; /* of a pack; NULL for an alias */
  rf_str lang;         /* of that pack */
  rf_str label; /* of the option that the alias is for; its id may differ from list to list */
} rf_remedy;

typedef struct rf_proposal {
  rf_remedy remedy;
  /* Turns that it settles as they came to be settled, less those that a better proposal saves. */
  const rf_result **saved;
  size_t saved_count;
  size_t misled_count;              /* turns that it settles otherwise */
  size_t unsure_count;              /* turns that it settles, and whose answer nobody knows */
  const rf_result *misled, *unsure; /* the first of each */
} rf_proposal;

typedef struct rf_proposals {
  rf_proposal *items; /* those that save the most first */
  size_t count;
} rf_proposals;

/* `setup` is what `engine` was made from. */
rf_proposals rf_propose(rf_arena *arena, replyfit_setup *setup, const replyfit_engine *engine,
                        rf_results results);

void rf_write_proposals(FILE *out, rf_arena *arena, const rf_proposals *proposals);

#endif
