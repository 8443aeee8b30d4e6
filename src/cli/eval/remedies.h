/* The steps of proposals.h. */
#ifndef RF_CLI_EVAL_REMEDIES_H
#define RF_CLI_EVAL_REMEDIES_H

#include "cli/eval/proposals.h"

enum { RF_MOST_REMEDIES = 4 };

typedef struct rf_remedies {
  rf_remedy items[RF_MOST_REMEDIES];
  size_t count;
} rf_remedies;

/* What might make the rules settle a miss on `answer`, the likeliest first. Their text lives in
 * `scratch`. */
rf_remedies rf_remedies_for(rf_arena *scratch, const replyfit_engine *engine, const rf_result *miss,
                            rf_str answer);

/* The engine with one remedy in force, until the next call on the setup. */
typedef struct rf_trial {
  const replyfit_engine *engine;
  const rf_remedy *remedy;
  rf_library library;
} rf_trial;

/* Returns false if no pack can hold the line, as where its phrase already means the opposite. */
bool rf_trial_start(rf_trial *trial, rf_arena *scratch, replyfit_setup *setup,
                    const replyfit_engine *engine, const rf_remedy *remedy);

/* What the rules act on in that turn with the remedy, if they do not without it; or NULL data. */
rf_str rf_trial_play(const rf_trial *trial, rf_arena *scratch, const rf_result *turn);

/* A turn's request, which the engine has accepted before. */
rf_request rf_request_of(rf_arena *scratch, const replyfit_engine *engine, const rf_result *turn);

#endif
