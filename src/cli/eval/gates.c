#include "cli/eval/gates.h"

#include "cli/cli.h"

static double wrong_in(const rf_tally *t) {
  return rf_percent(t->of[RF_IS_WRONG], t->of[RF_IS_CASE]);
}

static double resolved_in(const rf_tally *t) {
  return rf_percent(t->of[RF_IS_RESOLVED], t->of[RF_IS_ANSWERABLE]);
}

static bool meets_limits(const rf_summary *summary, const rf_limits *limits, const rf_group *file) {
  double wrong = wrong_in(&file->tally), resolved = resolved_in(&file->tally);
  bool too_wrong = wrong > limits->max_wrong;
  /* A file of traps alone has nothing to resolve, which is no fault beside files that have. */
  bool too_shy = (file->tally.of[RF_IS_ANSWERABLE] || !summary->total.of[RF_IS_ANSWERABLE]) &&
                 resolved < limits->min_resolved;
  if (too_wrong)
    rf_cli_error("%s: %.2f%% wrong is above --max-wrong %g", file->name.data, wrong,
                 limits->max_wrong);
  if (too_shy)
    rf_cli_error("%s: %.2f%% resolved is below --min-resolved %g", file->name.data, resolved,
                 limits->min_resolved);
  return !too_wrong && !too_shy;
}

/* A model that is down suggests nothing and so gets nothing wrong, which must not pass as a score.
 */
static bool models_worked(const rf_summary *summary) {
  if (!summary->total.of[RF_HAS_MODEL_ERROR]) return true;
  const rf_result *first = summary->results.items;
  while (!rf_is_marked(first, RF_HAS_MODEL_ERROR)) first++;
  rf_cli_error("%zu of %zu cases had a model error, so these are not the model's figures; the "
               "first is %s:%zu: %s",
               summary->total.of[RF_HAS_MODEL_ERROR], summary->results.count - summary->refused,
               first->path, first->item->line, first->model_error.data);
  return false;
}

static bool figures_hold(const rf_tally *now, const rf_baseline *baseline) {
  const rf_tally *then = &baseline->total;
  if (now->of[RF_IS_CASE] && wrong_in(now) <= wrong_in(then) &&
      resolved_in(now) >= resolved_in(then))
    return true;
  rf_cli_error("%.2f%% resolved and %.2f%% wrong of %zu cases is worse than %s: %.2f%% and %.2f%%",
               resolved_in(now), wrong_in(now), now->of[RF_IS_CASE], baseline->path,
               resolved_in(then), wrong_in(then));
  return false;
}

static bool is_no_worse(const rf_summary *summary) {
  const rf_changes *changes = summary->changes;
  const char *path = changes->baseline->path;
  if (!changes->baseline->has_entries) return figures_hold(&summary->total, changes->baseline);
  if (!changes->shared) rf_cli_error("%s has none of these cases, so nothing was compared", path);
  else if (changes->counts[RF_WORSE])
    rf_cli_error("%zu of %zu cases came out worse than in %s", changes->counts[RF_WORSE],
                 changes->shared + changes->added, path);
  return changes->shared && !changes->counts[RF_WORSE];
}

bool rf_passes(const rf_summary *summary, const rf_limits *limits) {
  size_t unexpected = 0;
  RF_FOR_RESULTS (r, summary->results) {
    if (r->kind == RF_RESULT_REFUSED)
      rf_cli_error("%s:%zu: %s", r->path, r->item->line, r->error.data);
    unexpected += limits->is_strict && rf_result_failure(r);
  }
  if (unexpected)
    rf_cli_error("%zu of %zu cases did not come out as expected", unexpected,
                 summary->results.count);
  bool passed = models_worked(summary) && !unexpected && !summary->refused;
  for (size_t i = 0; i < summary->files.count; i++)
    if (!meets_limits(summary, limits, &summary->files.items[i])) passed = false;
  return (!limits->allows_no_worse || is_no_worse(summary)) && passed;
}
