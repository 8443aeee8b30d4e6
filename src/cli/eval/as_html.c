/* A report as one page, which loads nothing and runs nothing. */
#include "cli/cli.h"
#include "cli/embedded.h"
#include "cli/eval/page.h"

/* So that a browser still opens the page of a very long log. */
static const rf_extent EXTENT = {.turns = 500,
                                 .causes = SIZE_MAX,
                                 .groups = 100,
                                 .turns_of_a_group = 10,
                                 .changes = 500,
                                 .questions = 100,
                                 .for_all = "--failures"};

static void write_text(FILE *out, rf_str text) {
  size_t start = 0;
  for (size_t at = 0; at < text.length; at++) {
    if (!text.data[at] || !strchr("<>&\"'", text.data[at])) continue;
    rf_cli_write(out, rf_str_between(text, start, at));
    fprintf(out, "&#%d;", text.data[at]);
    start = at + 1;
  }
  if (start < text.length) rf_cli_write(out, rf_str_between(text, start, text.length));
}

static void write_between(FILE *out, const char *before, rf_str text, const char *after) {
  fputs(before, out);
  write_text(out, text);
  fputs(after, out);
}

static void write_turn(FILE *out, rf_arena *arena, const rf_block *block) {
  const rf_result *turn = block->turn;
  const rf_str expected = rf_describe_expected(arena, turn);
  fprintf(out, "<p class=\"turn %s\">", rf_result_kind_names[turn->kind]);
  if (turn->question.data) write_between(out, "<small><bdi>", turn->question, "</bdi></small>");
  if (turn->item->reply.data) write_between(out, "<q><bdi>", turn->item->reply, "</bdi></q> ");
  write_between(out, "<span>got ", rf_describe_decision(arena, turn), "");
  if (expected.data) write_between(out, "; expected ", expected, "");
  if (turn->model_error.data) write_between(out, "; model error: ", turn->model_error, "");
  if (block->text.data) write_between(out, "; ", block->text, "");
  write_between(out, "</span> <small>", rf_str_of(turn->path), "");
  fprintf(out, ":%zu</small></p>\n", turn->item->line);
}

static void write_table(FILE *out, rf_arena *arena, const rf_block *block) {
  const rf_figures *table = &block->table;
  if (table->is_sweep) rf_write_plot(out, table, block->text.data);
  write_between(out, "<div class=\"figures\"><table>\n<tr><th>", block->text, "</th>");
  for (const rf_column *column = table->columns; column->heading; column++)
    fprintf(out, "<th>%s</th>", column->heading);
  for (const rf_group *row = table->rows.items; row < table->rows.items + table->rows.count;
       row++) {
    write_between(out, "</tr>\n<tr><td><bdi>", row->name, "</bdi></td>");
    for (const rf_column *column = table->columns; column->heading; column++)
      fprintf(out, "<td%s>%s</td>", rf_is_alarming(column, &row->tally) ? " class=\"bad\"" : "",
              rf_cell_text(arena, column, &row->tally).data);
  }
  fputs("</tr>\n</table></div>\n", out);
}

static void write_block(FILE *out, rf_arena *arena, const rf_block *block) {
  switch (block->kind) {
  case RF_BLOCK_HEADING: write_between(out, "<h2>", block->text, "</h2>\n"); break;
  case RF_BLOCK_GROUP:
    fprintf(out, "<details><summary><b>%zu</b> ", block->count);
    write_between(out, "", block->text, "</summary>\n");
    break;
  case RF_BLOCK_TURN: write_turn(out, arena, block); break;
  case RF_BLOCK_NOTE: write_between(out, "<p class=\"note\">", block->text, "</p>\n"); break;
  case RF_BLOCK_TABLE: write_table(out, arena, block); break;
  }
}

void rf_write_html(FILE *out, rf_arena *arena, const rf_summary *summary) {
  rf_page page = {arena, summary, .extent = EXTENT};
  rf_page_add_totals(&page);
  rf_page_add_changes(&page);
  rf_page_add_lists(&page);
  rf_page_add(&page, (rf_block){RF_BLOCK_HEADING, .text = RF_STR("Figures")});
  rf_page_add_tables(&page);

  fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>replyfit "
        "eval</title>\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<style>\n",
        out);
  fwrite(rf_embedded_report_style.data, 1, rf_embedded_report_style.length, out);
  fputs("</style>\n<h1>replyfit eval</h1>\n", out);
  int open_groups = 0;
  for (size_t i = 0; i <= page.count; i++) {
    const rf_block *block = i < page.count ? &page.blocks[i] : NULL;
    for (; open_groups > (block ? block->depth : 0); open_groups--) fputs("</details>\n", out);
    if (!block) break;
    write_block(out, arena, block);
    open_groups += block->kind == RF_BLOCK_GROUP;
  }
  fputs("</html>\n", out);
}
