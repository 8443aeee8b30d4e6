#include "cli/sweep.h"

#include "api/handles.h"
#include "cli/progress.h"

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

static void add_again(rf_tally *tally, const replyfit_engine *engine, const rf_case *item,
                      rf_str similarities) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  rf_result result = rf_score_again(engine, &scratch, item, similarities);
  rf_tally_add(tally, &result);
  rf_arena_free(&scratch);
}

static bool may_change(const threshold *swept, const rf_result *result) {
  return !swept->weighs_similarities || result->similarities.data;
}

/* The engine decides each case again, so that a row is just what its setting would give. */
static rf_groups sweep(rf_cli *cli, const rf_report *report, const threshold *swept) {
  const rf_result *end = report->results + report->count;
  rf_tally unchanged = {0};
  for (const rf_result *r = report->results; r < end; r++)
    if (!may_change(swept, r)) add_again(&unchanged, cli->engine, r->item, (rf_str){0});

  size_t steps = (size_t)((swept->to - swept->from) / swept->step) + 1;
  rf_groups rows = {rf_cli_need(RF_NEW(&cli->arena, rf_group, steps)), steps};
  for (size_t step = 0, done = 0; step < steps; step++) {
    char value[8];
    snprintf(value, sizeof value, "%.2f", (swept->from + (int)step * swept->step) / 100.0);
    rf_group *row = &rows.items[step];
    *row = (rf_group){rf_arena_copy(&cli->arena, rf_str_of(value)), unchanged};
    replyfit_engine *engine = engine_with(cli, swept, rf_cli_need(row->name.data));
    for (const rf_result *r = report->results; r < end; r++) {
      rf_str similarities = swept->weighs_similarities ? r->similarities : (rf_str){0};
      if (may_change(swept, r)) add_again(&row->tally, engine, r->item, similarities);
      rf_show_progress(swept->key, ++done, steps * report->count);
    }
    replyfit_engine_delete(engine);
  }
  return rows;
}

void rf_sweep(rf_cli *cli, rf_report *report) {
  const rf_config *config = &cli->engine->config;
  threshold execute = {"execute_confidence", config->execute_confidence, 5, 100, 5, false};
  while (execute.from / 100.0 < config->confirm_confidence) execute.from += execute.step;
  report->execute_sweep = sweep(cli, report, &execute);
  if (!report->compared) return;

  threshold similarity = {"suggest_similarity", config->suggest_similarity, 5, 95, 5, true};
  threshold margin = {"suggest_margin", config->suggest_margin, 0, 30, 2, true};
  report->similarity_sweep = sweep(cli, report, &similarity);
  report->margin_sweep = sweep(cli, report, &margin);
}
