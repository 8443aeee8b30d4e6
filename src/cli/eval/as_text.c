/* A report for the terminal. The figures come last, where a long list cannot push them off. */
#include "cli/cli.h"
#include "cli/eval/page.h"
#include "cli/fields.h"

static const rf_extent SHORT = {.turns = 10,
                                .causes = 5,
                                .groups = 3,
                                .turns_of_a_group = 1,
                                .changes = SIZE_MAX,
                                .questions = 20,
                                .for_all = "--failures"};

void rf_print_turn(rf_arena *arena, const rf_result *turn, rf_str remark) {
  const rf_str expected = rf_describe_expected(arena, turn), reply = turn->item->reply;
  const rf_str decided = rf_describe_decision(arena, turn);
  const char *failure = rf_result_failure(turn);
  rf_cli_printf(stdout, "%s:%zu: %s: ", turn->path, turn->item->line,
                failure ? failure : rf_describe_kind(arena, turn->kind).data);
  if (reply.data && !turn->error.data) rf_cli_printf(stdout, "\"%.*s\" got ", RF_SHOW(reply));
  rf_cli_write(stdout, decided);
  if (expected.data) rf_cli_printf(stdout, "; expected %.*s", RF_SHOW(expected));
  if (turn->model_error.data) rf_cli_printf(stdout, "; model error: %s", turn->model_error.data);
  if (remark.data) rf_cli_printf(stdout, "; %.*s", RF_SHOW(remark));
  putchar('\n');
}

static void print_line(rf_style style, rf_str text) {
  if (style != RF_PLAIN) rf_cli_style(style);
  rf_cli_write(stdout, text);
  if (style != RF_PLAIN) rf_cli_style(RF_PLAIN);
  putchar('\n');
}

static void print_row(rf_arena *arena, const rf_column *columns, const rf_group *row) {
  for (const rf_column *column = columns; column->heading; column++) {
    bool is_bad = rf_is_alarming(column, &row->tally);
    if (is_bad) rf_cli_style(RF_RED);
    printf("%*s", column->width, rf_cell_text(arena, column, &row->tally).data);
    if (is_bad) rf_cli_style(RF_PLAIN);
  }
  fputs("  ", stdout);
  print_line(RF_PLAIN, row->name);
}

static void print_table(rf_arena *arena, const rf_figures *table, rf_str title) {
  rf_buffer headings = rf_buffer_make(arena);
  for (const rf_column *column = table->columns; column->heading; column++)
    rf_buffer_add(&headings, rf_cli_format(arena, "%*s", column->width, column->heading));
  print_line(RF_BOLD, rf_cli_format(arena, "%.*s  %.*s", RF_SHOW(headings), RF_SHOW(title)));
  for (size_t i = 0; i < table->rows.count; i++)
    print_row(arena, table->columns, &table->rows.items[i]);
}

static void print_block(rf_arena *arena, const rf_block *block) {
  printf("%*s", 2 * block->depth, "");
  switch (block->kind) {
  case RF_BLOCK_HEADING: print_line(RF_BOLD, block->text); break;
  case RF_BLOCK_GROUP:
    print_line(block->depth ? RF_CYAN : RF_YELLOW,
               rf_cli_format(arena, "%zu × %.*s", block->count, RF_SHOW(block->text)));
    break;
  case RF_BLOCK_TURN: rf_print_turn(arena, block->turn, block->text); break;
  case RF_BLOCK_NOTE: print_line(RF_DIM, block->text); break;
  case RF_BLOCK_TABLE: print_table(arena, &block->table, block->text); break;
  }
}

void rf_print_text(const rf_summary *summary, rf_arena *arena, bool with_failures) {
  rf_page page = {arena, summary, .extent = with_failures ? rf_whole_extent : SHORT};
  rf_page_add_lists(&page);
  rf_page_add_changes(&page);
  rf_page_add_tables(&page);
  if (summary->changes) rf_page_add_totals(&page);
  for (size_t i = 0; i < page.count; i++) {
    const rf_block *block = &page.blocks[i];
    if (i && (block->kind == RF_BLOCK_HEADING || block->kind == RF_BLOCK_TABLE)) putchar('\n');
    print_block(arena, block);
  }
}
