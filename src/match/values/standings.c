/* Every option against one condition. */
#include "base/tuning.h"
#include "match/values/steps.h"

/* "10:00" in a window from 9:00 to 12:00. */
static bool lies_within(const rf_work *work, const rf_table *table, const rf_cell *first,
                        const rf_value *said) {
  rf_value after = *said, before = *said;
  after.relation = RF_AT_LEAST;
  before.relation = RF_UP_TO;
  if (said->kind == RF_KIND_TIME) {
    rf_value window = first->value;
    window.to = first[1].value.from;
    window.relation = RF_BETWEEN;
    return rf_judge_value(work->scene, table, &window, said).fate >= RF_NEAR;
  }
  return rf_judge_value(work->scene, table, &first->value, &before).fate == RF_FITS &&
         rf_judge_value(work->scene, table, &first[1].value, &after).fate == RF_FITS;
}

/* Windows that only touch share no time: 8:00 to 12:00 is not in the afternoon. Nor does its end
 * take it out of the morning. Returns false unless the subject is a window that ends so. */
static bool judge_window(const rf_cells *has, const rf_value *said, rf_standing *found) {
  if (has->count != 2 || !has->cells[0]->opens_range || said->kind != RF_KIND_TIME ||
      !rf_is_range(said))
    return false;
  double start = has->cells[0]->value.from.amount, end = has->cells[1]->value.from.amount;
  bool inside = start >= said->from.amount && end <= said->to.amount;
  *found = (rf_standing){.fate = inside ? RF_FITS : RF_RULED_OUT_BY_VALUE};
  return inside || end == said->from.amount || start == said->to.amount;
}

static rf_standing judge_subject(const rf_work *work, const rf_table *table, const rf_cells *has,
                                 const rf_value *said) {
  rf_standing window;
  if (judge_window(has, said, &window)) return window;
  rf_standing best = {.fate = has->count ? RF_RULED_OUT_BY_VALUE : RF_UNTOLD};
  bool split = false;
  for (size_t i = 0; i < has->count; i++) {
    const rf_cell *cell = has->cells[i];
    rf_standing one = rf_judge_value(work->scene, table, &cell->value, said);
    split |= one.fate != RF_FITS;
    if (!one.fate && said->relation == RF_EQUAL && cell->opens_range && i + 1 < has->count &&
        has->cells[i + 1] == cell + 1 && lies_within(work, table, cell, said))
      one = (rf_standing){.fate = RF_NEAR, .doubts = RF_DOUBT(LABEL_IS_A_BOUND)};
    one.doubts |= RF_DOUBT_IF(cell->value.flags & RF_IS_UNSURE && cell->value.kind != RF_KIND_DATE,
                              READS_TWO_WAYS);
    if (one.fate > best.fate) best = one;
  }
  /* A value that is named outright is the option's, whichever of its values it is. */
  best.doubts |=
      has->doubts |
      RF_DOUBT_IF(split && best.fate == RF_FITS && said->relation != RF_EQUAL, TWO_VALUES);
  return best;
}

static rf_standing judge_row(const rf_work *work, const rf_table *table,
                             const rf_condition *condition, const rf_row *row) {
  rf_standing best = {.fate = RF_UNTOLD};
  bool judged = false;
  for (rf_kind kind = 0; condition->kinds >> kind; kind++) {
    rf_value said = condition->value;
    if (!(condition->kinds & rf_kind_bit(kind)) ||
        (said.kind != kind && !rf_take_as(&said, kind, 0)))
      continue;
    const rf_cells has = rf_cells_meant(table, condition, row, kind);
    rf_standing one = judge_subject(work, table, &has, &said);
    if (condition->is_bare)
      one.doubts |= RF_DOUBT_IF((kind == RF_KIND_TIME && !(said.flags & RF_MAY_BE_CLOCK)) ||
                                    kind == RF_KIND_COUNT,
                                LOOSE_FIT);
    if (has.count && (!judged || one.fate > best.fate)) best = one;
    if (has.count && !best.ranked) best.ranked = &has.cells[0]->value;
    judged |= has.count > 0;
  }
  return best;
}

rf_standing *rf_new_standings(rf_work *work, const rf_table *table, size_t steps) {
  work->overwhelmed |= work->budget->standings + table->count > RF_MAX_STANDINGS;
  if (!rf_spend(work, steps)) return NULL;
  work->budget->standings += table->count;
  return RF_NEW(work->arena, rf_standing, table->count);
}

size_t rf_judge_options(rf_work *work, const rf_table *table, rf_condition *condition) {
  rf_standing *standings = rf_new_standings(work, table, table->cell_count + table->count);
  size_t judged = 0;
  for (size_t i = 0; standings && i < table->count; i++) {
    standings[i] = (rf_ranks(&condition->value) ? rf_rank_row : judge_row)(work, table, condition,
                                                                           &table->rows[i]);
    judged += standings[i].fate != RF_UNTOLD;
  }
  condition->standings = standings;
  return judged;
}

rf_condition rf_implied_condition(rf_work *work, const rf_table *table, rf_value value) {
  rf_condition condition = {value, .kinds = value.kinds};
  if (rf_judge_options(work, table, &condition) < 2) condition.kinds = 0;
  return condition;
}
