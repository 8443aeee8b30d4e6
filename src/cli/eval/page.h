/* A report as a run of blocks. page_lists.c and page_tables.c say what is on it; as_text.c and
 * as_html.c how it looks. */
#ifndef RF_CLI_EVAL_PAGE_H
#define RF_CLI_EVAL_PAGE_H

#include "cli/eval/summary.h"

/* A count, or with `whole` a percentage. */
typedef struct rf_column {
  const char *heading;
  int width; /* as text */
  rf_mark part, whole;
  int decimals; /* 0 for a count */
  int panel;    /* of a plot, from 1; or 0 */
} rf_column;

typedef struct rf_figures {
  const rf_column *columns; /* the last has no heading, and the first says which rows count */
  rf_groups rows;
  bool is_sweep;
} rf_figures;

typedef enum rf_block_kind {
  RF_BLOCK_HEADING,
  RF_BLOCK_GROUP, /* it holds the deeper blocks that follow */
  RF_BLOCK_TURN,
  RF_BLOCK_NOTE,
  RF_BLOCK_TABLE
} rf_block_kind;

typedef struct rf_block {
  rf_block_kind kind;
  int depth;
  rf_str text; /* for a turn, any remark on it; for a table, what its rows are */
  size_t count;
  const rf_result *turn;
  rf_figures table;
} rf_block;

/* How much of each list is shown. */
typedef struct rf_extent {
  size_t turns, causes, groups, turns_of_a_group, changes, questions;
  const char *for_all; /* the flag that shows more */
} rf_extent;

extern const rf_extent rf_whole_extent;

typedef struct rf_page {
  rf_arena *arena;
  const rf_summary *summary;
  rf_extent extent;
  rf_block *blocks;
  size_t count, capacity;
} rf_page;

void rf_page_add(rf_page *page, rf_block block);
/* A note on what a limit has left out, if anything. */
void rf_page_add_rest(rf_page *page, int depth, size_t count, size_t limit, const char *what);

void rf_page_add_totals(rf_page *page);
void rf_page_add_lists(rf_page *page);
void rf_page_add_tables(rf_page *page);
void rf_page_add_changes(rf_page *page);

/* Returns false if the percentage is of nothing. */
bool rf_cell_value(const rf_column *column, const rf_tally *tally, double *value);
rf_str rf_cell_text(rf_arena *arena, const rf_column *column, const rf_tally *tally);
bool rf_is_alarming(const rf_column *column, const rf_tally *tally);

/* A turn in words: `execute "Tea" (select, 1.00, label)`, and `"Coffee"`; the latter has no data
 * for a logged turn. */
rf_str rf_describe_decision(rf_arena *arena, const rf_result *turn);
rf_str rf_describe_expected(rf_arena *arena, const rf_result *turn);
rf_str rf_describe_reason(rf_arena *arena, rf_str reason);
rf_str rf_describe_kind(rf_arena *arena, rf_result_kind kind);

/* One line on standard output, starting with the turn's file and line. */
void rf_print_turn(rf_arena *arena, const rf_result *turn, rf_str remark);

/* Each writes a whole report. */
void rf_print_text(const rf_summary *summary, rf_arena *arena, bool with_failures);
void rf_print_json(const rf_summary *summary, rf_arena *arena, bool with_failures);
void rf_write_html(FILE *out, rf_arena *arena, const rf_summary *summary);

/* A sweep as inline SVG. Its rows are named by numbers, so it holds no user's text. */
void rf_write_plot(FILE *out, const rf_figures *table, const char *threshold);

#endif
