/* Which of an option's values a condition speaks of. */
#include "match/values/steps.h"

enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };

bool rf_wordset_has(const rf_table *table, rf_wordset words, rf_thing word) {
  for (size_t i = 0; i < words.count; i++)
    if (rf_same_thing(table->lexicon, words.items[i], word)) return true;
  return false;
}

bool rf_cell_is_named(const rf_table *table, const rf_cell *cell, rf_thing name) {
  if (cell->key && rf_wordset_has(table, cell->key->words, name)) return true;
  return cell->value.kind != RF_KIND_PRICE && rf_is_thing(cell->value.thing) &&
         rf_same_thing(table->lexicon, cell->value.thing, name);
}

static bool is_of_kind(const rf_table *table, const rf_condition *condition, const rf_cell *cell,
                       rf_kind kind) {
  const rf_value *value = &cell->value;
  if (kind == RF_KIND_DIGITS) return value->digits > 2;
  if (rf_is_thing(condition->name) && !rf_cell_is_named(table, cell, condition->name)) return false;
  if (condition->is_bare && kind == RF_KIND_COUNT) return value->kind == kind && !cell->key;
  if (kind == RF_KIND_COUNT && value->kind == RF_KIND_NUMBER)
    return !(value->flags & RF_IS_ORDINAL);
  if (kind == RF_KIND_NUMBER)
    return value->digits == 4 && value->from.amount >= FIRST_YEAR &&
           value->from.amount <= LAST_YEAR;
  if (kind == RF_KIND_DURATION && !table->holders[kind] && rf_ranks(&condition->value))
    return value->kind == RF_KIND_TIME && value->flags & RF_MAY_BE_LENGTH && !value->aspect;
  return value->kind == kind;
}

/* Higher for the value that the reply likelier means: one with the aspect that it names, or else
 * the "price" beside a "deposit". 0 for one that it cannot mean. */
static unsigned aptness(const rf_condition *condition, const rf_cell *cell) {
  int32_t said = condition->value.aspect, own = cell->value.aspect;
  if (said && (rf_kind_bit(cell->value.kind) & RF_WHEN)) return own == said ? 2 : !own;
  bool principal = cell->key && !own && cell->key->subject.kinds & rf_kind_bit(cell->value.kind);
  return 1U + principal;
}

rf_cells rf_cells_meant(const rf_table *table, const rf_condition *condition, const rf_row *row,
                        rf_kind kind) {
  rf_cells found = {0};
  unsigned best = 1;
  RF_FOR_CELLS (cell, row) {
    unsigned apt = is_of_kind(table, condition, cell, kind) ? aptness(condition, cell) : 0;
    if (apt < best) continue;
    if (apt > best) found.count = 0;
    best = apt;
    if (found.count == RF_MOST_CELLS_MEANT) found.count--;
    found.cells[found.count++] = cell;
  }
  int32_t aspect = condition->value.aspect;
  if (!found.count || !aspect || best > 1 || !(rf_kind_bit(kind) & RF_WHEN) ||
      aspect > RF_ASPECT_END)
    return found;
  /* Of two with no names, the first is the start. One alone is seldom the end. */
  found.doubts = RF_DOUBT_IF(found.count == 1 ? aspect == RF_ASPECT_END && kind == RF_KIND_TIME
                                              : found.count > 2,
                             TWO_VALUES);
  if (aspect == RF_ASPECT_END) found.cells[0] = found.cells[found.count - 1];
  found.count = 1;
  return found;
}
