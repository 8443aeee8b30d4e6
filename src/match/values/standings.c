/* Every option against one condition. */
#include "match/values/steps.h"
#include "pack/numbers.h"

#define WHEN (RF_KIND(DATE) | RF_KIND(TIME))

enum { MOST_CELLS = 8, FIRST_YEAR = 1900, LAST_YEAR = 2099 };

bool rf_wordset_has(const rf_table *table, rf_wordset words, rf_thing word) {
  for (size_t i = 0; i < words.count; i++)
    if (rf_same_thing(table->lexicon, words.items[i], word)) return true;
  return false;
}

bool rf_cell_is_named(const rf_table *table, const rf_cell *cell, rf_thing name) {
  if (cell->key) return rf_wordset_has(table, cell->key->words, name);
  return cell->value.kind != RF_KIND_PRICE && rf_is_thing(cell->value.thing) &&
         rf_same_thing(table->lexicon, cell->value.thing, name);
}

/* The values of one option that a condition speaks of. */
typedef struct subject {
  const rf_cell *cells[MOST_CELLS];
  size_t count;
  rf_doubts doubts;
} subject;

static bool is_of_kind(const rf_table *table, const rf_condition *condition, const rf_cell *cell,
                       rf_kind kind) {
  const rf_value *value = &cell->value;
  if (kind == RF_KIND_DIGITS) return value->digits > 2;
  if (rf_is_thing(condition->name) && !rf_cell_is_named(table, cell, condition->name)) return false;
  if (kind == RF_KIND_COUNT && value->kind == RF_KIND_NUMBER)
    return !(value->flags & RF_IS_ORDINAL);
  if (kind == RF_KIND_NUMBER)
    return value->digits == 4 && value->from.amount >= FIRST_YEAR &&
           value->from.amount <= LAST_YEAR;
  return value->kind == kind;
}

/* Higher for the value that the reply likelier means: one with the aspect that it names, or else
 * the "price" beside a "deposit". 0 for one that it cannot mean. */
static unsigned aptness(const rf_condition *condition, const rf_cell *cell) {
  int32_t said = condition->value.aspect, own = cell->value.aspect;
  if (said && (rf_kind_bit(cell->value.kind) & WHEN)) return own == said ? 2 : !own;
  bool principal = cell->key && !own && cell->key->subject.kinds & rf_kind_bit(cell->value.kind);
  return 1U + principal;
}

static subject subject_of(const rf_table *table, const rf_condition *condition, const rf_row *row,
                          rf_kind kind) {
  subject found = {0};
  unsigned best = 1;
  RF_FOR_CELLS(cell, row) {
    unsigned apt = is_of_kind(table, condition, cell, kind) ? aptness(condition, cell) : 0;
    if (apt < best) continue;
    if (apt > best) found.count = 0;
    best = apt;
    if (found.count == MOST_CELLS) found.count--;
    found.cells[found.count++] = cell;
  }
  int32_t aspect = condition->value.aspect;
  if (!found.count || !aspect || best > 1 || !(rf_kind_bit(kind) & WHEN) || aspect > RF_ASPECT_END)
    return found;
  /* Of two with no names, the first is the start. One alone is seldom the end. */
  found.doubts = RF_DOUBT_IF(found.count == 1 ? aspect == RF_ASPECT_END && kind == RF_KIND_TIME
                                              : found.count > 2,
                             TWO_VALUES);
  if (aspect == RF_ASPECT_END) found.cells[0] = found.cells[found.count - 1];
  found.count = 1;
  return found;
}

/* ---- Conditions that an option meets or fails ---- */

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
static bool judge_window(const subject *has, const rf_value *said, rf_standing *found) {
  if (has->count != 2 || !has->cells[0]->opens_range || said->kind != RF_KIND_TIME ||
      !rf_is_range(said))
    return false;
  double start = has->cells[0]->value.from.amount, end = has->cells[1]->value.from.amount;
  bool inside = start >= said->from.amount && end <= said->to.amount;
  *found = (rf_standing){.fate = inside ? RF_FITS : RF_RULED_OUT_BY_VALUE};
  return inside || end == said->from.amount || start == said->to.amount;
}

static rf_standing judge_subject(const rf_work *work, const rf_table *table, const subject *has,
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
    const subject has = subject_of(table, condition, row, kind);
    rf_standing one = judge_subject(work, table, &has, &said);
    if (condition->is_bare) one.doubts |= RF_DOUBT_IF(kind == RF_KIND_TIME, LOOSE_FIT);
    if (has.count && (!judged || one.fate > best.fate)) best = one;
    if (has.count && !best.ranked) best.ranked = &has.cells[0]->value;
    judged |= has.count > 0;
  }
  return best;
}

/* ---- Conditions that rank ---- */

static const rf_value *end_of(const subject *has, size_t last) {
  return &has->cells[last ? has->count - 1 : 0]->value;
}

/* In minutes. A date counts only where most options have one. */
static rf_standing rank_by_when(const rf_work *work, const rf_table *table,
                                const rf_condition *condition, const rf_row *row) {
  const rf_timeline *line = &table->timeline;
  const subject days = subject_of(table, condition, row, RF_KIND_DATE),
                times = subject_of(table, condition, row, RF_KIND_TIME);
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
  if (rf_kind_bit(kind) & WHEN && said->relation != RF_CLOSEST)
    return rank_by_when(work, table, condition, row);
  const subject has = subject_of(table, condition, row, kind);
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

/* "The shortest" may be by time or by distance, so a second kind gives the second key. */
static rf_standing rank_row(const rf_work *work, const rf_table *table,
                            const rf_condition *condition, const rf_row *row) {
  rf_standing found = {.fate = RF_UNTOLD};
  rf_kinds done = 0;
  for (rf_kind kind = 0; condition->kinds >> kind; kind++) {
    if (!(condition->kinds & ~done & rf_kind_bit(kind))) continue;
    rf_standing one = rank_by_kind(work, table, condition, row, kind);
    if (!done) found = one;
    else found.keys[1] = one.keys[0];
    found.doubts |= RF_DOUBT_IF(done && one.fate != RF_FITS, TWO_VALUES);
    done |= rf_kind_bit(kind) & WHEN ? WHEN : rf_kind_bit(kind);
  }
  bool descends = condition->value.relation == RF_MOST || condition->value.relation == RF_MORE;
  for (size_t i = 0; descends && i < 2; i++) found.keys[i] = -found.keys[i];
  return found;
}

size_t rf_judge_options(rf_work *work, const rf_table *table, rf_condition *condition) {
  rf_standing *standings = rf_spend(work, table->cell_count + table->count)
                               ? RF_NEW(work->arena, rf_standing, table->count)
                               : NULL;
  size_t judged = 0;
  for (size_t i = 0; standings && i < table->count; i++) {
    standings[i] = (rf_ranks(&condition->value) ? rank_row : judge_row)(work, table, condition,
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
