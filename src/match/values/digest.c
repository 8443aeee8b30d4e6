/* What a reply may ask of the whole table at each of its words. Cells are large, so this is
 * gathered once. */
#include "match/values/steps.h"

/* A weekday or a "morning" shows no number that a position could be taken for. */
static bool shows_figure(const rf_cell *cell) {
  const rf_value *value = &cell->value;
  if (cell->described || value->flags & RF_IS_PERIOD) return false;
  return value->kind == RF_KIND_DATE ? value->from.date.day > 0
                                     : value->kind == RF_KIND_TIME || value->kind == RF_KIND_PRICE;
}

static void widen(rf_extent *extent, const rf_value *value) {
  if (!extent->seen || value->from.amount < extent->least) extent->least = value->from.amount;
  if (!extent->seen || value->to.amount > extent->most) extent->most = value->to.amount;
  extent->unit = !extent->seen || extent->unit == value->unit ? value->unit : 0;
  extent->lacks_unit |= (value->flags & RF_LACKS_UNIT) != 0;
  extent->seen = true;
}

static bool is_label_number(const rf_cell *cell) {
  return !cell->key && !cell->described && cell->value.kind > RF_KIND_DATE;
}

static bool is_trait(const rf_cell *cell) {
  return cell->key && cell->value.kind >= RF_KIND_TEXT &&
         (cell->words.count || cell->key->words.count);
}

void rf_digest_table(rf_arena *arena, rf_table *table) {
  rf_digest *digest = &table->digest;
  size_t with_figures = 0, number_count = 0, trait_count = 0;
  for (const rf_row *row = table->rows; row < table->rows + table->count; row++) {
    bool has_figure = false;
    RF_FOR_CELLS (cell, row) {
      has_figure |= shows_figure(cell);
      number_count += is_label_number(cell);
      trait_count += is_trait(cell);
      if (cell->value.kind < RF_KIND_NUMBER)
        widen(&digest->extents[cell->value.kind], &cell->value);
    }
    with_figures += has_figure;
  }
  digest->lists_figures = 2 * with_figures > table->count;
  if (!number_count && !trait_count) return;
  digest->numbers = RF_NEW(arena, rf_label_number, number_count);
  digest->traits = RF_NEW(arena, const rf_cell *, trait_count);
  if (!digest->numbers || !digest->traits) return;
  RF_FOR_EVERY_CELL (cell, table) {
    const rf_value *value = &cell->value;
    if (is_label_number(cell))
      digest->numbers[digest->number_count++] = (rf_label_number){
          value->from.amount, value->unit > 0 ? value->unit : 1, value->kind == RF_KIND_NUMBER};
    if (is_trait(cell)) digest->traits[digest->trait_count++] = cell;
  }
}

bool rf_lists_figures(const rf_table *table) { return table->digest.lists_figures; }

/* As "Gate 2" and "256 GB" do. The 2 of "2 stops" names nothing, and may as well be a position. */
static bool names_by_number(const rf_table *table, const rf_label_number *own, double number) {
  return own->amount == number * own->unit && (own->is_bare || number > (double)table->count);
}

bool rf_is_among_values(const rf_table *table, double number) {
  const rf_digest *digest = &table->digest;
  for (size_t i = 0; digest->lists_figures && i < digest->number_count; i++)
    if (names_by_number(table, &digest->numbers[i], number)) return false;
  return digest->lists_figures;
}
