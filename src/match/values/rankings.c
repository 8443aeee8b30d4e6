/* The keys by which a condition such as "cheapest" puts the options in order. */
#include "match/values/steps.h"
#include "pack/numbers.h"

static const rf_value *end_of(const rf_cells *has, size_t last) {
  return &has->cells[last ? has->count - 1 : 0]->value;
}

/* In minutes. A date counts only where most options have one. */
static rf_standing rank_by_when(const rf_work *work, const rf_table *table,
                                const rf_condition *condition, const rf_row *row) {
  const rf_timeline *line = &table->timeline;
  const rf_cells days = rf_cells_meant(table, condition, row, RF_KIND_DATE),
                 times = rf_cells_meant(table, condition, row, RF_KIND_TIME);
  bool by_day = 2 * table->holders[RF_KIND_DATE] > table->holders[RF_KIND_TIME];
  rf_standing found = {RF_FITS, .doubts = days.doubts | times.doubts};
  if (!(by_day ? days.count : times.count)) return (rf_standing){.fate = RF_UNTOLD};
  for (size_t last = 0; last < 2; last++) {
    double day = 0, minutes = 0;
    const rf_value *date = days.count ? end_of(&days, last) : NULL,
                   *time = times.count ? end_of(&times, last) : NULL;
    if (by_day && date && !rf_place_date(line, line->precision, date->from, &day))
      return (rf_standing){.fate = RF_UNTOLD};
    if (time) minutes = time->from.amount - time->zone;
    /* An arrival that seems to come before its departure is on the next day. */
    bool overnight = time && days.count < 2 && time->from.amount < end_of(&times, 0)->from.amount;
    if (overnight || (time && line->turns_day && time->from.amount < 3 * RF_MINUTES_PER_HOUR))
      minutes += RF_MINUTES_PER_DAY;
    found.keys[last] = day * RF_MINUTES_PER_DAY + minutes;
    found.ranked = time ? time : date;
    bool by_now =
        date && date->from.date.relative && work->scene->now.given && !work->scene->now.own_zone;
    found.doubts |=
        RF_DOUBT_IF(date && (!by_day || line->unsure_days || by_now), UNKNOWN_DAY) |
        RF_DOUBT_IF((date && date->flags & RF_READS_TWO_WAYS) ||
                        (time && (line->turns_day || line->unsure_hours)),
                    READS_TWO_WAYS) |
        RF_DOUBT_IF((date && rf_is_bound(date)) || (time && rf_is_bound(time)), LABEL_IS_A_BOUND);
  }
  return found;
}

static double key_of(const rf_table *table, const rf_value *said, const rf_value *value,
                     size_t last) {
  double amount = last ? value->to.amount : value->from.amount;
  /* "Under $50" is less than "$50 to $100". */
  amount += value->relation == RF_UNDER ? -1e-3 : value->relation == RF_OVER ? 1e-3 : 0;
  if (said->relation != RF_CLOSEST) return amount;
  double goal = said->from.amount;
  for (rf_precision by = RF_BY_YEAR; said->kind == RF_KIND_DATE; by++)
    if (by == RF_BY_NOTHING || (rf_place_date(&table->timeline, by, value->from, &amount) &&
                                rf_place_date(&table->timeline, by, said->from, &goal)))
      break;
  double gap = rf_distance(amount, goal);
  return said->kind == RF_KIND_TIME && gap > RF_MINUTES_PER_HALF_DAY ? RF_MINUTES_PER_DAY - gap
                                                                     : gap;
}

static rf_standing rank_by_kind(const rf_work *work, const rf_table *table,
                                const rf_condition *condition, const rf_row *row, rf_kind kind) {
  const rf_value *said = &condition->value;
  if (rf_kind_bit(kind) & RF_WHEN && said->relation != RF_CLOSEST)
    return rank_by_when(work, table, condition, row);
  const rf_cells has = rf_cells_meant(table, condition, row, kind);
  if (!has.count || !rf_currency_covers(said->currency, end_of(&has, 0)->currency))
    return (rf_standing){.fate = RF_UNTOLD};
  rf_standing found = {RF_FITS, has.doubts, .ranked = end_of(&has, 0)};
  for (size_t last = 0; last < 2; last++) {
    const rf_value *value = end_of(&has, last);
    found.keys[last] = key_of(table, said, value, last);
    found.doubts |= RF_DOUBT_IF(rf_is_bound(value), LABEL_IS_A_BOUND) |
                    RF_DOUBT_IF(value->flags & RF_READS_TWO_WAYS, READS_TWO_WAYS) |
                    RF_DOUBT_IF(has.count > 2, TWO_VALUES);
  }
  return found;
}

rf_standing rf_rank_row(const rf_work *work, const rf_table *table, const rf_condition *condition,
                        const rf_row *row) {
  rf_standing found = {.fate = RF_UNTOLD};
  rf_kinds done = 0;
  for (rf_kind kind = 0; condition->kinds >> kind; kind++) {
    if (!(condition->kinds & ~done & rf_kind_bit(kind))) continue;
    rf_standing one = rank_by_kind(work, table, condition, row, kind);
    if (!done) found = one;
    else found.keys[1] = one.keys[0];
    found.doubts |= RF_DOUBT_IF(done && one.fate != RF_FITS, TWO_VALUES);
    done |= rf_kind_bit(kind) & RF_WHEN ? RF_WHEN : rf_kind_bit(kind);
  }
  bool descends = condition->value.relation == RF_MOST || condition->value.relation == RF_MORE;
  for (size_t i = 0; descends && i < 2; i++) found.keys[i] = -found.keys[i];
  return found;
}
