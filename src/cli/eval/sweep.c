#include "cli/eval/sweep.h"

#include "api/handles.h"
#include "cli/eval/progress.h"

typedef struct threshold {
  const char *key;
  double in_force;
  int from, to, step; /* in hundredths */
  bool weighs_similarities;
} threshold;

static void set(rf_cli *cli, const char *key, const char *value) {
  if (replyfit_setup_set(cli->setup, key, value) != REPLYFIT_OK)
    rf_cli_die(RF_EXIT_FAILED, "%s", replyfit_setup_error(cli->setup));
}

static replyfit_engine *engine_with(rf_cli *cli, const threshold *swept, const char *value) {
  char in_force[32];
  snprintf(in_force, sizeof in_force, "%.17g", swept->in_force);
  replyfit_engine *engine = NULL;
  set(cli, swept->key, value);
  if (replyfit_engine_new(cli->setup, &engine) != REPLYFIT_OK)
    rf_cli_die(RF_EXIT_FAILED, "%s", replyfit_setup_error(cli->setup));
  set(cli, swept->key, in_force);
  return engine;
}

static bool may_change(const threshold *swept, const rf_result *result) {
  return !swept->weighs_similarities || result->similarities.data;
}

/* The engine decides each case again, so that a row is just what its setting would give. */
static rf_groups sweep(rf_cli *cli, rf_results results, const threshold *swept) {
  rf_tally unchanged = {0};
  RF_FOR_RESULTS (r, results)
    if (!may_change(swept, r)) rf_tally_again(&unchanged, cli->engine, r, (rf_str){0});

  size_t steps = (size_t)((swept->to - swept->from) / swept->step) + 1;
  rf_groups rows = {rf_cli_need(RF_NEW(&cli->arena, rf_group, steps)), steps};
  for (size_t step = 0, done = 0; step < steps; step++) {
    char value[8];
    snprintf(value, sizeof value, "%.2f", (swept->from + (int)step * swept->step) / 100.0);
    rf_group *row = &rows.items[step];
    *row = (rf_group){rf_arena_copy(&cli->arena, rf_str_of(value)), unchanged};
    replyfit_engine *engine = engine_with(cli, swept, rf_cli_need(row->name.data));
    RF_FOR_RESULTS (r, results) {
      rf_str similarities = swept->weighs_similarities ? r->similarities : (rf_str){0};
      if (may_change(swept, r)) rf_tally_again(&row->tally, engine, r, similarities);
      rf_show_progress(swept->key, ++done, steps * results.count);
    }
    replyfit_engine_delete(engine);
  }
  return rows;
}

void rf_sweep(rf_cli *cli, rf_summary *summary) {
  const rf_config *config = &cli->engine->config;
  threshold execute = {"execute_confidence", config->execute_confidence, 5, 100, 5, false};
  while (execute.from / 100.0 < config->confirm_confidence) execute.from += execute.step;
  summary->execute_sweep = sweep(cli, summary->results, &execute);
  if (!summary->compared) return;

  threshold similarity = {"suggest_similarity", config->suggest_similarity, 5, 95, 5, true};
  threshold margin = {"suggest_margin", config->suggest_margin, 0, 30, 2, true};
  summary->similarity_sweep = sweep(cli, summary->results, &similarity);
  summary->margin_sweep = sweep(cli, summary->results, &margin);
}
