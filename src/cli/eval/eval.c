#include "cli/eval/endings.h"
#include "cli/eval/gates.h"
#include "cli/eval/load.h"
#include "cli/eval/output.h"
#include "cli/eval/page.h"
#include "cli/eval/sweep.h"
#include "cli/fields.h"

enum {
  FAILURES,
  SWEEP,
  JSON,
  HTML,
  PROPOSALS,
  BASELINE,
  NO_WORSE,
  MAX_WRONG,
  MIN_RESOLVED,
  STRICT,
  LANG,
  MODELS,
  FLAG_COUNT
};

static const rf_cli_flag FLAGS[FLAG_COUNT] = {
    [FAILURES] = {"failures", NULL, "list every wrong action and miss, not just the commonest"},
    [SWEEP] = {"sweep", NULL, "show what each value of a threshold would do"},
    [JSON] = {"json", NULL, "write the report as JSON"},
    [HTML] = {"html", "FILE", "also write it as a page, with the sweep and proposals"},
    [PROPOSALS] = {"proposals", "FILE", "write aliases and pack lines that would save turns"},
    [BASELINE] = {"baseline", "FILE", "list what has changed since this --json report"},
    [NO_WORSE] = {"no-worse", NULL, "exit 1 if a case came out worse than in the baseline"},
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
        "Scores cases and logs, and shows what to fix. A file is CSV with the columns reply,\n"
        "options (A|B|C, or empty for a yes/no question) and expected; or JSON Lines of\n"
        "requests with \"gold\".\n\n"
        "  resolved   of the cases with an answer, those where it was acted on\n"
        "  confirmed  of the same, those where the person was asked if they meant it\n"
        "  wrong      of all cases, those where anything else was acted on\n\n"
        "Without those labels it is a log, whose replies are counted as settled, asked again,\n"
        "passed on or let go. Turns with the same \"conversation\" are played in order.\n\n"
        "--sweep tries each execute_confidence, and with an embedding model each\n"
        "suggest_similarity and suggest_margin.\n",
    .examples = "replyfit eval replies.csv --failures\n"
                "replyfit eval log.jsonl --proposals proposals.txt --html report.html\n"
                "replyfit eval replies.csv --models --sweep\n"
                "replyfit eval cases/*.jsonl --max-wrong 1 --min-resolved 85 --json > base.json\n"
                "replyfit eval cases/*.jsonl --baseline base.json --no-worse\n",
    .flags = FLAGS,
    .flag_count = FLAG_COUNT,
    .max_operands = SIZE_MAX,
};

#define NO_MODEL "no_model: set CLARIFICATION_CLASSIFIER_MODEL or REPLYFIT_EMBEDDING_MODEL"

typedef struct evaluation {
  rf_cli cli;
  bool given[FLAG_COUNT];
  const char *values[FLAG_COUNT];
  rf_limits limits;
  rf_output page, review;
  rf_cases *files;
  size_t case_count;
  rf_baseline baseline;
  rf_changes changes;
  rf_proposals proposals;
  rf_summary summary;
} evaluation;

static void read_flags(evaluation *e, int argc, char **argv) {
  rf_cli *cli = &e->cli;
  rf_cli_start(cli, &SYNTAX, argc, argv);
  e->limits.max_wrong = 100;
  for (int flag; (flag = rf_cli_next(cli)) >= 0;) {
    e->given[flag] = true;
    e->values[flag] = cli->value;
    if (flag == MAX_WRONG) e->limits.max_wrong = rf_cli_number(cli, 0, 100);
    if (flag == MIN_RESOLVED) e->limits.min_resolved = rf_cli_number(cli, 0, 100);
  }
  e->limits.is_strict = e->given[STRICT];
  e->limits.allows_no_worse = e->given[NO_WORSE];
  if (!cli->operand_count) rf_cli_usage_error(cli, "give a file of cases, or - for standard input");
  if (e->given[NO_WORSE] && !e->given[BASELINE])
    rf_cli_usage_error(cli, "--no-worse needs --baseline");
  if (e->given[HTML] && e->given[PROPOSALS] && strcmp(e->values[HTML], e->values[PROPOSALS]) == 0)
    rf_cli_usage_error(cli, "--html and --proposals need a file each");
  e->page = (rf_output){e->values[HTML], .comment_start = "<!--", .comment_end = " -->"};
  e->review = (rf_output){e->values[PROPOSALS], .comment_start = "#", .comment_end = ""};
  if (e->given[HTML]) rf_output_check(&e->page, &cli->arena);
  if (e->given[PROPOSALS]) rf_output_check(&e->review, &cli->arena);
}

/* A line without a label can be nothing but right, so a limit could not fail on it. */
static bool has_labels_for_limits(const evaluation *e, const char *path, const rf_cases *cases) {
  for (int flag = MAX_WRONG; cases->first_unlabelled_line && flag <= STRICT; flag++) {
    if (!e->given[flag]) continue;
    rf_cli_error("%s:%zu: a case needs %s for --%s", path, cases->first_unlabelled_line,
                 cases->is_table ? "the column \"expected\"" : "one \"gold\"", FLAGS[flag].name);
    return false;
  }
  return true;
}

/* Every file is read before any is scored, so that a mistake in the last wastes no model call. */
static bool load_files(evaluation *e) {
  rf_cli *cli = &e->cli;
  const replyfit_engine *engine = rf_cli_engine(cli);
  e->files = rf_cli_need(RF_NEW_ZEROED(&cli->arena, rf_cases, cli->operand_count));
  bool loaded =
      !e->given[BASELINE] || rf_load_baseline(&e->baseline, &cli->arena, e->values[BASELINE]);
  for (size_t i = 0; i < cli->operand_count; i++) {
    const char *path = cli->operands[i];
    if (!rf_load_cases(&e->files[i], &cli->arena, engine, path, rf_str_of(e->values[LANG])) ||
        !has_labels_for_limits(e, path, &e->files[i]))
      loaded = false;
    e->case_count += e->files[i].count;
  }
  return loaded;
}

/* The answering model changes no figure. */
static bool names_a_deciding_model(rf_cli *cli) {
  rf_json description = rf_json_open(&cli->arena, rf_str_of(replyfit_engine_describe(cli->engine)));
  rf_json models = rf_json_member(description, "models");
  return rf_field_json(models, "classifier").data || rf_field_json(models, "embedding").data;
}

static void score_files(evaluation *e) {
  rf_cli *cli = &e->cli;
  rf_results *results = &e->summary.results;
  results->items = rf_cli_need(RF_NEW(&cli->arena, rf_result, e->case_count));
  rf_decider decider = rf_decider_make(cli->engine, e->given[MODELS]);
  for (size_t file = 0; file < cli->operand_count; file++)
    rf_score_file(&decider, &cli->arena, cli->operands[file], &e->files[file], results,
                  e->case_count);
  rf_decider_free(&decider);
  rf_find_endings(*results);
  bool lacks_model = e->given[MODELS] && !names_a_deciding_model(cli);
  for (size_t i = 0; lacks_model && i < results->count; i++)
    if (!results->items[i].error.data) rf_note_model_error(&results->items[i], RF_STR(NO_MODEL));
}

static rf_groups tally_files(evaluation *e) {
  rf_cli *cli = &e->cli;
  rf_group *groups = rf_cli_need(RF_NEW_ZEROED(&cli->arena, rf_group, cli->operand_count));
  const rf_result *r = e->summary.results.items;
  for (size_t file = 0; file < cli->operand_count; file++) {
    groups[file].name = rf_str_of(cli->operands[file]);
    for (size_t i = 0; i < e->files[file].count; i++) rf_tally_add(&groups[file].tally, r++);
  }
  return (rf_groups){groups, cli->operand_count};
}

/* The changes come first, since they can make turns void. */
static void study(evaluation *e) {
  rf_cli *cli = &e->cli;
  rf_summary *summary = &e->summary;
  if (e->given[BASELINE]) {
    e->changes = rf_changes_since(&cli->arena, &e->baseline, summary->results);
    summary->changes = &e->changes;
  }
  summary->files = tally_files(e);
  rf_summarise(summary, &cli->arena);
  if (e->given[SWEEP] || e->given[HTML]) rf_sweep(cli, summary);
  if (e->given[PROPOSALS] || e->given[HTML]) {
    e->proposals = rf_propose(&cli->arena, cli->setup, cli->engine, summary->results);
    summary->proposals = &e->proposals;
  }
}

static void report(evaluation *e) {
  rf_arena *arena = &e->cli.arena;
  rf_summary asked_for = e->summary;
  if (!e->given[PROPOSALS]) asked_for.proposals = NULL;
  if (!e->given[SWEEP])
    asked_for.execute_sweep = asked_for.similarity_sweep = asked_for.margin_sweep = (rf_groups){0};
  (e->given[JSON] ? rf_print_json : rf_print_text)(&asked_for, arena, e->given[FAILURES]);
  rf_cli_flush();
  if (e->given[PROPOSALS]) {
    rf_output_open(&e->review);
    rf_write_proposals(e->review.stream, arena, &e->proposals);
    rf_output_close(&e->review, arena);
  }
  if (e->given[HTML]) {
    rf_output_open(&e->page);
    rf_write_html(e->page.stream, arena, &e->summary);
    rf_output_close(&e->page, arena);
  }
}

int rf_cli_eval(int argc, char **argv) {
  evaluation e = {0};
  read_flags(&e, argc, argv);
  int exit_code = RF_EXIT_USAGE;
  if (load_files(&e)) {
    score_files(&e);
    study(&e);
    report(&e);
    exit_code = rf_passes(&e.summary, &e.limits) ? RF_EXIT_OK : RF_EXIT_FAILED;
  }
  rf_cli_finish(&e.cli);
  return exit_code;
}
