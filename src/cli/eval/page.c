#include "cli/eval/page.h"

#include "cli/cli.h"

const rf_extent rf_whole_extent = {SIZE_MAX, SIZE_MAX, SIZE_MAX, SIZE_MAX, SIZE_MAX, SIZE_MAX, ""};

void rf_page_add(rf_page *page, rf_block block) {
  page->blocks = rf_cli_need(
      rf_arena_extend(page->arena, page->blocks, page->count, &page->capacity, sizeof block));
  page->blocks[page->count++] = block;
}

void rf_page_add_rest(rf_page *page, int depth, size_t count, size_t limit, const char *what) {
  if (count <= limit) return;
  rf_str text = rf_cli_format(page->arena, "and %zu more%s (%s lists all)", count - limit, what,
                              page->extent.for_all);
  rf_page_add(page, (rf_block){RF_BLOCK_NOTE, depth, .text = text});
}

bool rf_cell_value(const rf_column *column, const rf_tally *tally, double *value) {
  size_t part = tally->of[column->part], whole = tally->of[column->whole];
  *value = column->decimals ? rf_percent(part, whole) : (double)part;
  return !column->decimals || whole;
}

rf_str rf_cell_text(rf_arena *arena, const rf_column *column, const rf_tally *tally) {
  double value;
  if (!rf_cell_value(column, tally, &value)) return RF_STR("-");
  return rf_cli_format(arena, "%.*f%s", column->decimals, value, column->decimals ? "%" : "");
}

bool rf_is_alarming(const rf_column *column, const rf_tally *tally) {
  return (column->part == RF_IS_WRONG || column->part == RF_HAS_MODEL_ERROR) &&
         tally->of[column->part];
}
