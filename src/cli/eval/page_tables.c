/* The figures. */
#include "cli/cli.h"
#include "cli/eval/page.h"

static const rf_column CASES[] = {
    {"cases", 7, .part = RF_IS_CASE},
    {"resolved", 10, RF_IS_RESOLVED, RF_IS_ANSWERABLE, 1, .panel = 1},
    {"confirmed", 11, RF_IS_CONFIRMED, RF_IS_ANSWERABLE, 1, .panel = 1},
    {"wrong", 9, RF_IS_WRONG, RF_IS_CASE, 2, .panel = 2},
    {0}};

static const rf_column REPLIES[] = {
    {"replies", 9, .part = RF_IS_LOGGED_REPLY},
    {"settled", 9, RF_IS_SETTLED, RF_IS_LOGGED_REPLY, 1, .panel = 1},
    {"asked again", 13, RF_IS_ASKED_AGAIN, RF_IS_LOGGED_REPLY, 1, .panel = 1},
    {"passed on", 11, RF_IS_PASSED_ON, RF_IS_LOGGED_REPLY, 1, .panel = 0},
    {"let go", 8, RF_IS_LET_GO, RF_IS_LOGGED_REPLY, 1, .panel = 0},
    {0}};

static const rf_column ACTIONS[] = {{"acted", 7, .part = RF_IS_ACTED_ON},
                                    {"right", 10, RF_IS_RIGHTLY_ACTED_ON, RF_IS_ACTED_ON, 1, 0},
                                    {0}};

static const rf_column SUGGESTIONS[] = {
    {"suggested", 11, .part = RF_IS_SUGGESTED},
    {"right", 9, .part = RF_IS_CONFIRMED, .panel = 1},
    {"wrong", 9, .part = RF_IS_WRONGLY_SUGGESTED, .panel = 1},
    {"precision", 11, RF_IS_CONFIRMED, RF_IS_SUGGESTED, 1, .panel = 2},
    {0}};

static const rf_column FAILED_CALLS[] = {{"cases", 7, .part = RF_HAS_MODEL_ERROR}, {0}};

static void add_figures(rf_page *page, const char *title, rf_figures table) {
  if (table.rows.count)
    rf_page_add(page, (rf_block){RF_BLOCK_TABLE, .text = rf_str_of(title), .table = table});
}

/* With room for one more. */
static rf_groups rows_for(rf_page *page, const rf_column *columns, rf_groups groups) {
  rf_groups rows = {rf_cli_need(RF_NEW(page->arena, rf_group, groups.count + 1)), 0};
  for (size_t i = 0; i < groups.count; i++)
    if (groups.items[i].tally.of[columns->part]) rows.items[rows.count++] = groups.items[i];
  return rows;
}

static void add_table(rf_page *page, const char *title, const rf_column *columns,
                      rf_groups groups) {
  add_figures(page, title, (rf_figures){columns, rows_for(page, columns, groups), false});
}

static void add_sweep(rf_page *page, const char *threshold, const rf_column *columns,
                      rf_groups rows) {
  add_figures(page, threshold, (rf_figures){columns, rows, true});
}

static void add_breakdown(rf_page *page, const rf_column *columns) {
  const rf_summary *summary = page->summary;
  rf_groups files = rows_for(page, columns, summary->files);
  if (files.count > 1) files.items[files.count++] = (rf_group){RF_STR("all files"), summary->total};
  add_table(page, "file", columns, files);
  rf_groups languages = rows_for(page, columns, summary->languages);
  if (languages.count > 1) add_table(page, "language", columns, languages);
  add_table(page, "tag", columns, summary->tags);
}

static void add_bands(rf_page *page) {
  rf_group bands[RF_BANDS];
  for (int band = 0; band < RF_BANDS; band++) {
    double from = (double)band / RF_BANDS, to = (double)(band + 1) / RF_BANDS;
    bands[band] = (rf_group){rf_cli_format(page->arena, "%.2f to %.2f", from, to),
                             page->summary->bands[band]};
  }
  add_table(page, "confidence of the rule", ACTIONS, (rf_groups){bands, RF_BANDS});
}

static void add_cases(rf_page *page) {
  const rf_summary *summary = page->summary;
  add_breakdown(page, CASES);
  add_bands(page);
  add_table(page, "by", SUGGESTIONS, summary->suggesters);
  add_sweep(page, "execute_confidence", CASES, summary->execute_sweep);
  add_sweep(page, "suggest_similarity", SUGGESTIONS, summary->similarity_sweep);
  add_sweep(page, "suggest_margin", SUGGESTIONS, summary->margin_sweep);
}

static void add_logs(rf_page *page) {
  const rf_summary *summary = page->summary;
  rf_groups questions = summary->questions;
  add_breakdown(page, REPLIES);
  rf_page_add(
      page,
      (rf_block){
          RF_BLOCK_NOTE,
          .text = RF_STR(
              "These have no label (\"expected\" or \"gold\"), so settled need not mean right.")});
  if (questions.count > page->extent.questions) questions.count = page->extent.questions;
  add_table(page, "question", REPLIES, questions);
  rf_page_add_rest(page, 0, summary->questions.count, questions.count, " with fewer unsettled");
  if (questions.count) add_sweep(page, "execute_confidence", REPLIES, summary->execute_sweep);
}

void rf_page_add_tables(rf_page *page) {
  const rf_summary *summary = page->summary;
  if (summary->total.of[RF_IS_CASE]) add_cases(page);
  if (summary->total.of[RF_IS_LOGGED_REPLY]) add_logs(page);
  add_table(page, "model error", FAILED_CALLS, summary->model_errors);
}

/* Beside the baseline's, if there is one. */
void rf_page_add_totals(rf_page *page) {
  const rf_summary *summary = page->summary;
  rf_group runs[2];
  size_t count = 0;
  const rf_baseline *baseline = summary->changes ? summary->changes->baseline : NULL;
  if (baseline) runs[count++] = (rf_group){rf_str_of(baseline->path), baseline->total};
  runs[count++] = (rf_group){RF_STR("this one"), summary->total};
  add_table(page, "run", CASES, (rf_groups){runs, count});
  add_table(page, "run", REPLIES, (rf_groups){runs, count});
}
