#include "cli/fields.h"
#include "cli/progress.h"
#include "cli/sweep.h"

enum { FAILURES, SWEEP, JSON, MAX_WRONG, MIN_RESOLVED, STRICT, LANG, MODELS, FLAG_COUNT };

static const rf_cli_flag FLAGS[FLAG_COUNT] = {
    [FAILURES] = {"failures", NULL, "list the cases that did not come out as expected"},
    [SWEEP] = {"sweep", NULL, "show what each value of a threshold would do"},
    [JSON] = {"json", NULL, "write the report as JSON"},
    [MAX_WRONG] = {"max-wrong", "PERCENT", "exit 1 if a file has more wrong"},
    [MIN_RESOLVED] = {"min-resolved", "PERCENT", "exit 1 if a file has fewer resolved"},
    [STRICT] = {"strict", NULL, "exit 1 unless every case comes out as expected"},
    [LANG] = {"lang", "TAG", "the language of CSV rows that name none (en)"},
    [MODELS] = {"models", NULL, "call the models that are named; exit 1 if one fails"},
};

static const rf_cli_syntax SYNTAX = {
    .name = "eval",
    .usage = "[FLAGS] FILE...",
    .about =
        "Scores labelled cases. A file is CSV with the columns reply, options (A|B|C, or\n"
        "empty for a yes/no question) and expected; or JSON Lines of requests with \"gold\".\n\n"
        "  resolved   of the cases with an answer, those where it was acted on\n"
        "  confirmed  of the same, those where the person was asked if they meant it\n"
        "  wrong      of all cases, those where anything else was acted on\n\n"
        "Suggestions (\"Do you mean X?\") are counted as right or wrong. --sweep tries each\n"
        "execute_confidence, and with an embedding model each suggest_similarity and\n"
        "suggest_margin.\n",
    .examples = "replyfit eval replies.csv --failures\n"
                "replyfit eval replies.csv --sweep\n"
                "replyfit eval replies.csv --models --sweep\n"
                "replyfit eval cases/*.jsonl --max-wrong 1 --min-resolved 85 --json\n",
    .flags = FLAGS,
    .flag_count = FLAG_COUNT,
    .max_operands = SIZE_MAX,
};

#define NO_MODEL "no_model: set CLARIFICATION_CLASSIFIER_MODEL or REPLYFIT_EMBEDDING_MODEL"

typedef struct evaluation {
  rf_cli cli;
  bool given[FLAG_COUNT];
  double max_wrong, min_resolved;
  rf_str lang;
  rf_report report;
} evaluation;

/* Every file is read before any is scored, so that a mistake in the last wastes no model call. */
static rf_cases *load_files(evaluation *e) {
  rf_cli *cli = &e->cli;
  rf_cases *files = rf_cli_need(RF_NEW_ZEROED(&cli->arena, rf_cases, cli->operand_count));
  bool loaded = true;
  for (size_t i = 0; i < cli->operand_count; i++) {
    if (!rf_load_cases(&files[i], &cli->arena, cli->operands[i], e->lang)) loaded = false;
    e->report.count += files[i].count;
  }
  return loaded ? files : NULL;
}

/* The answering model changes no figure. */
static bool names_a_deciding_model(rf_cli *cli) {
  rf_json description = rf_json_open(&cli->arena, rf_str_of(replyfit_engine_describe(cli->engine)));
  rf_json models = rf_json_member(description, "models");
  return rf_field_json(models, "classifier").data || rf_field_json(models, "embedding").data;
}

static void score_files(evaluation *e, const rf_cases *files) {
  rf_cli *cli = &e->cli;
  rf_result *results = rf_cli_need(RF_NEW(&cli->arena, rf_result, e->report.count));
  rf_group *groups = rf_cli_need(RF_NEW_ZEROED(&cli->arena, rf_group, cli->operand_count));
  rf_decider decider = rf_decider_make(cli->engine, e->given[MODELS]);
  bool lacks_model = e->given[MODELS] && !names_a_deciding_model(cli);
  for (size_t file = 0, done = 0; file < cli->operand_count; file++) {
    groups[file].name = rf_str_of(cli->operands[file]);
    for (size_t i = 0; i < files[file].count; i++) {
      results[done] = rf_score(&decider, &cli->arena, cli->operands[file], &files[file].items[i]);
      if (lacks_model) results[done].model_error = RF_STR(NO_MODEL);
      rf_tally_add(&groups[file].tally, &results[done]);
      rf_show_progress("scoring", ++done, e->report.count);
    }
  }
  rf_decider_free(&decider);
  e->report.results = results;
  e->report.files = (rf_groups){groups, cli->operand_count};
}

static bool meets_limits(const evaluation *e, const rf_group *file) {
  const rf_tally *t = &file->tally;
  double wrong = rf_percent(t->wrong, t->cases), resolved = rf_percent(t->resolved, t->answerable);
  bool too_wrong = e->given[MAX_WRONG] && wrong > e->max_wrong;
  /* A file of traps alone has nothing to resolve, which is no fault beside files that have. */
  bool too_shy = (t->answerable || !e->report.total.answerable) && resolved < e->min_resolved;
  if (too_wrong)
    rf_cli_error("%s: %.2f%% wrong is above --max-wrong %g", file->name.data, wrong, e->max_wrong);
  if (too_shy)
    rf_cli_error("%s: %.2f%% resolved is below --min-resolved %g", file->name.data, resolved,
                 e->min_resolved);
  return !too_wrong && !too_shy;
}

/* A model that is down suggests nothing and so gets nothing wrong, which must not pass as a score.
 */
static bool models_worked(const rf_report *report) {
  if (!report->total.model_errors) return true;
  const rf_result *first = report->results;
  while (first->error.data || !first->model_error.data) first++;
  rf_cli_error("%zu of %zu cases had a model error, so these are not the model's figures; the "
               "first is %s:%zu: %s",
               report->total.model_errors, report->total.cases, first->path, first->item->line,
               first->model_error.data);
  return false;
}

static bool passes(const evaluation *e) {
  const rf_report *report = &e->report;
  size_t unexpected = 0;
  for (const rf_result *r = report->results; r < report->results + report->count; r++) {
    if (r->error.data) rf_cli_error("%s:%zu: %s", r->path, r->item->line, r->error.data);
    unexpected += e->given[STRICT] && rf_result_failure(r);
  }
  if (unexpected)
    rf_cli_error("%zu of %zu cases did not come out as expected", unexpected, report->count);
  bool passed = models_worked(report) && !unexpected && !report->refused;
  for (size_t i = 0; i < report->files.count; i++)
    if (!meets_limits(e, &report->files.items[i])) passed = false;
  return passed;
}

int rf_cli_eval(int argc, char **argv) {
  evaluation e = {0};
  rf_cli *cli = &e.cli;
  rf_cli_start(cli, &SYNTAX, argc, argv);
  for (int flag; (flag = rf_cli_next(cli)) >= 0;) {
    e.given[flag] = true;
    if (flag == MAX_WRONG) e.max_wrong = rf_cli_number(cli, 0, 100);
    if (flag == MIN_RESOLVED) e.min_resolved = rf_cli_number(cli, 0, 100);
    if (flag == LANG) e.lang = rf_str_of(cli->value);
  }
  if (!cli->operand_count) rf_cli_usage_error(cli, "give a file of cases, or - for standard input");
  rf_cli_engine(cli);

  int exit_code = RF_EXIT_USAGE;
  const rf_cases *files = load_files(&e);
  if (files) {
    score_files(&e, files);
    rf_report_summarise(&e.report, &cli->arena);
    if (e.given[SWEEP]) rf_sweep(cli, &e.report);
    if (e.given[JSON]) rf_report_print_json(&e.report, &cli->arena, e.given[FAILURES]);
    else rf_report_print(&e.report, e.given[FAILURES]);
    rf_cli_flush();
    exit_code = passes(&e) ? RF_EXIT_OK : RF_EXIT_FAILED;
  }
  rf_cli_finish(cli);
  return exit_code;
}
