/* What the list as a whole says of each option's values. */
#include "match/values/steps.h"
#include "pack/numbers.h"

enum { LEAP_YEAR = 2000, DAYS_PER_LEAP_YEAR = 366, HOUR = RF_MINUTES_PER_HOUR };

static void count_holders(rf_table *table) {
  memset(table->holders, 0, sizeof table->holders);
  for (const rf_row *row = table->rows; row < table->rows + table->count; row++) {
    rf_kinds kinds = 0;
    RF_FOR_CELLS (cell, row)
      kinds |= rf_kind_bit(cell->value.kind) | (cell->value.digits > 2 ? RF_KIND(DIGITS) : 0U);
    for (unsigned kind = 0; kinds >> kind; kind++)
      table->holders[kind] = (uint16_t)(table->holders[kind] + (kinds >> kind & 1U));
  }
}

/* "45m" is minutes beside "2h 15m", and "free" is a price only beside others. */
static void settle_kinds(rf_table *table) {
  size_t prices = 0, sure_distances = 0;
  RF_FOR_EVERY_CELL (cell, table) {
    prices += cell->value.kind == RF_KIND_PRICE && !(cell->value.flags & RF_IS_UNSURE);
    sure_distances +=
        cell->value.kind == RF_KIND_DISTANCE && !(cell->value.flags & RF_MAY_BE_LENGTH);
  }
  for (rf_row *row = table->rows; row < table->rows + table->count; row++) {
    rf_value *length = NULL;
    bool has_duration = false;
    for (rf_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
      rf_value *value = &cell->value;
      has_duration |= value->kind == RF_KIND_DURATION;
      if (value->flags & RF_MAY_BE_LENGTH && !value->aspect &&
          (value->kind == RF_KIND_TIME || !sure_distances))
        length = value;
      if (value->kind == RF_KIND_PRICE && !prices) row->count--;
    }
    if (length && !has_duration && table->holders[RF_KIND_DURATION]) rf_take_as_length(length);
  }
}

/* One "25/12" shows that "03/04" beside it has its day first too. */
static void settle_date_order(rf_table *table, bool day_first) {
  bool shows_day_first = false, shows_month_first = false;
  RF_FOR_EVERY_CELL (cell, table) {
    shows_day_first |= (cell->value.flags & RF_SHOWS_DAY_FIRST) != 0;
    shows_month_first |= (cell->value.flags & RF_SHOWS_MONTH_FIRST) != 0;
  }
  if (shows_day_first == shows_month_first) return;
  RF_FOR_EVERY_CELL (cell, table) {
    rf_value *value = &cell->value;
    if (value->kind != RF_KIND_DATE || !(value->flags & RF_READS_TWO_WAYS)) continue;
    if (shows_day_first != day_first) *value = rf_other_way_round(value);
    value->flags &= (uint16_t)~RF_READS_TWO_WAYS;
  }
}

/* Beside "14:30", "9:30" is in the morning. Without such a sign, "2:30" is likelier after noon. */
static void settle_hours(rf_table *table) {
  bool has_24_hours = false, has_small_hours = false, has_late = false, shifted = false,
       unshifted = false;
  RF_FOR_EVERY_CELL (cell, table)
    has_24_hours |= cell->value.kind == RF_KIND_TIME &&
                    !(cell->value.flags & (RF_EITHER_HALF | RF_HAS_HALF_DAY | RF_IS_PERIOD)) &&
                    (int)cell->value.from.amount / HOUR != 12;
  RF_FOR_EVERY_CELL (cell, table) {
    rf_value *time = &cell->value;
    if (time->kind != RF_KIND_TIME || time->flags & RF_IS_PERIOD) continue;
    if (has_24_hours) time->flags &= (uint16_t)~RF_EITHER_HALF;
    bool shifts = time->flags & RF_EITHER_HALF && time->from.amount < 6 * HOUR &&
                  !(time->flags & RF_MAY_BE_LENGTH);
    if (shifts) time->to.amount = time->from.amount += RF_MINUTES_PER_HALF_DAY;
    *(shifts ? &shifted : &unshifted) = true;
    has_small_hours |= time->from.amount < 3 * HOUR && time->aspect != RF_ASPECT_END;
    has_late |= time->from.amount >= 21 * HOUR;
  }
  table->timeline.turns_day = has_small_hours && has_late && !table->holders[RF_KIND_DATE];
  table->timeline.unsure_hours = shifted && unshifted;
}

bool rf_place_date(const rf_timeline *line, rf_precision precision, rf_point point, double *place) {
  rf_date date = point.date;
  rf_date whole = {.year = LEAP_YEAR, .month = date.month, .day = date.day ? date.day : 1};
  switch (precision) {
  case RF_BY_YEAR:
    whole.year = date.year;
    if (!date.year || !date.month) return false;
    *place = rf_day_number(whole) + point.amount;
    return true;
  case RF_BY_DAYS_AHEAD:
    *place = date.days_ahead + point.amount;
    return date.relative && (date.days_ahead || !date.year);
  case RF_BY_MONTH:
    if (!date.month) return false;
    *place = rf_day_number(whole) + (line->turns_year && date.month <= 6 ? DAYS_PER_LEAP_YEAR : 0);
    return true;
  case RF_BY_DAY: *place = date.day; return date.day > 0;
  case RF_BY_WEEKDAY:
    *place = (date.weekday + RF_DAYS_PER_WEEK - (line->first_weekday ? line->first_weekday : 1)) %
             RF_DAYS_PER_WEEK;
    return date.weekday > 0;
  default: return false;
  }
}

/* The dates that have a precision, in the list's order. */
typedef struct spread {
  size_t count, steps_back;
  double least, most, first, last;
  uint8_t first_weekday, earliest_weekday, latest_weekday;
} spread;

static spread spread_of(rf_table *table, rf_precision precision) {
  spread found = {0};
  double place;
  RF_FOR_EVERY_CELL (cell, table) {
    if (cell->value.kind != RF_KIND_DATE ||
        !rf_place_date(&table->timeline, precision, cell->value.from, &place))
      continue;
    uint8_t weekday = cell->value.from.date.weekday;
    if (!found.count++)
      found = (spread){1, 0, place, place, place, place, weekday, weekday, weekday};
    found.steps_back += place < found.last;
    found.last = place;
    if (place < found.least) found.earliest_weekday = weekday;
    if (place < found.least) found.least = place;
    if (place > found.most) found.latest_weekday = weekday;
    if (place > found.most) found.most = place;
  }
  return found;
}

static void settle_days(rf_table *table) {
  rf_timeline *line = &table->timeline;
  spread best = {0};
  size_t with_years = 0;
  uint8_t month = 0;
  for (rf_precision precision = RF_BY_YEAR; precision < RF_BY_NOTHING; precision++) {
    spread dates = spread_of(table, precision);
    if (dates.count <= best.count) continue;
    best = dates;
    line->precision = precision;
  }
  RF_FOR_EVERY_CELL (cell, table) {
    const rf_date *date = &cell->value.from.date;
    with_years += date->year && !date->relative;
    line->several_months |= month && date->month && date->month != month;
    if (date->month) month = date->month;
  }
  /* "Fri, Sat, Mon" and "30th, 31st, 1st" run on into the next week or month. */
  bool turns = best.steps_back == 1 && best.last < best.first;
  line->turns_year =
      line->precision == RF_BY_MONTH && best.most - best.least > DAYS_PER_LEAP_YEAR / 2.0;
  if (line->turns_year) best = spread_of(table, RF_BY_MONTH);
  if (line->precision == RF_BY_WEEKDAY && turns && best.last + 3 < best.first)
    line->first_weekday = best.first_weekday;
  else if (best.earliest_weekday > best.latest_weekday) line->first_weekday = best.earliest_weekday;
  line->several_weeks = best.most - best.least >= RF_DAYS_PER_WEEK;
  line->unsure_days =
      line->turns_year || (line->precision != RF_BY_YEAR && with_years) ||
      (line->precision == RF_BY_WEEKDAY && line->first_weekday) ||
      (line->precision == RF_BY_DAY && (line->several_months || best.most - best.least > 15));
}

void rf_survey_table(rf_table *table) {
  count_holders(table);
  settle_kinds(table);
  count_holders(table);
  if (table->holders[RF_KIND_TIME]) settle_hours(table);
  if (!table->holders[RF_KIND_DATE]) return;
  settle_date_order(table, table->lexicon->packs[0]->grammar & RF_DAY_FIRST);
  settle_days(table);
}
