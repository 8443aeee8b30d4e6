/* What the options have settles what a value's words leave open: the kind of a bare number, the
 * half of the day, and which words beside it are names. */
#include "match/values/steps.h"
#include "pack/numbers.h"
#include "pack/phrase.h"

typedef struct settler {
  rf_work *work;
  const rf_line *line;
  const rf_table *table;
} settler;

static rf_kinds held_kinds(const rf_table *table, size_t by_at_least) {
  rf_kinds kinds = 0;
  for (unsigned kind = 0; kind < RF_KIND_LIMIT; kind++)
    if (table->holders[kind] >= by_at_least) kinds |= rf_kind_bit(kind);
  return kinds;
}

/* The kinds of the values that a word names. Other words beside a number in a label are seldom
 * what it counts ("15 Pro"), and are left to the labels unless the reply compares them. */
static rf_kinds kinds_named(const settler *s, rf_thing name, bool compares) {
  rf_kinds kinds = 0;
  if (!rf_is_thing(name) || !rf_spend(s->work, s->table->cell_count / 4)) return 0;
  for (const rf_row *row = s->table->rows; row < s->table->rows + s->table->count; row++)
    RF_FOR_CELLS(cell, row)
  if (cell->value.kind <= RF_KIND_NUMBER &&
      (cell->key || cell->described || name.group || compares) &&
      rf_cell_is_named(s->table, cell, name))
    kinds |= cell->value.kind == RF_KIND_NUMBER ? RF_KIND(COUNT) : rf_kind_bit(cell->value.kind);
  return kinds;
}

/* "Most legroom", "3 seats" and "battery over 10 hours". */
static void take_name(const settler *s, rf_condition *condition, size_t free_from) {
  rf_value *value = &condition->value;
  rf_kinds allowed = value->kind == RF_KIND_NUMBER ? value->kinds : rf_kind_bit(value->kind);
  if (rf_ranks(value) && value->kinds & (RF_KIND(SIZE) | RF_KIND(DURATION)) &&
      !(value->kinds & RF_WHEN))
    allowed |= RF_KIND(COUNT);
  bool taken = value->kind == RF_KIND_COUNT;
  size_t end = value->end;
  rf_thing after = taken ? value->thing
                   : end < s->line->count && !s->line->words[end].token.pause
                       ? rf_thing_at(s->line, end)
                       : (rf_thing){0};
  rf_kinds kinds = allowed & kinds_named(s, after, value->relation != RF_EQUAL);
  if (kinds || taken) {
    condition->name = after;
    value->end = (uint16_t)(end + !taken);
  } else if (value->first > free_from && !s->line->words[value->first].token.pause &&
             s->table->initials) {
    rf_thing before = rf_thing_at(s->line, value->first - 1U);
    const rf_phrase word =
        rf_phrase_at(s->line, RF_ROOT_VALUES, value->first - 1U, value->first, false);
    kinds = RF_HAS(&word, MEASURE) ? 0 : allowed & kinds_named(s, before, false);
    if (kinds) condition->name = before;
    if (kinds) value->first--;
  }
  if (kinds) condition->kinds = value->kinds = kinds;
  if (kinds && value->kind == RF_KIND_NUMBER) value->thing = condition->name;
}

/* The least and the most that options have of a kind, and the unit that they share, or 0. */
typedef struct extent {
  double least, most, unit, nearest[2];
  bool seen, lacks_unit;
} extent;

static extent extent_of(const settler *s, rf_kind kind, double goal) {
  extent found = {.nearest = {RF_MINUTES_PER_DAY, RF_MINUTES_PER_DAY}};
  if (!rf_spend(s->work, s->table->cell_count / 8)) return found;
  for (const rf_row *row = s->table->rows; row < s->table->rows + s->table->count; row++)
    RF_FOR_CELLS(cell, row) {
      const rf_value *value = &cell->value;
      if (value->kind != kind) continue;
      if (!found.seen || value->from.amount < found.least) found.least = value->from.amount;
      if (!found.seen || value->to.amount > found.most) found.most = value->to.amount;
      found.unit = !found.seen || found.unit == value->unit ? value->unit : 0;
      found.lacks_unit |= (value->flags & RF_LACKS_UNIT) != 0;
      found.seen = true;
      for (size_t half = 0; half < 2; half++) {
        double gap = rf_distance(value->from.amount, goal + (double)half * RF_MINUTES_PER_HALF_DAY);
        if (gap < found.nearest[half]) found.nearest[half] = gap;
      }
    }
  return found;
}

/* "Under 50" is a price and "over 4" a rating, by which the options' values lie around. */
static void settle_bare_bound(const settler *s, rf_condition *condition) {
  enum { REACH = 3 };
  const rf_value bare = condition->value;
  rf_kinds kinds = condition->kinds
                       ? condition->kinds
                       : bare.kinds & held_kinds(s->table, 1) & (rf_kinds)~RF_KIND(COUNT);
  if (kinds & ~RF_WHEN && bare.relation != RF_ABOUT && bare.relation != RF_CLOSEST &&
      bare.relation != RF_BETWEEN)
    kinds &= (rf_kinds)~RF_WHEN;
  if (kinds & ~RF_WHEN && bare.to.amount > 24) kinds &= (rf_kinds)~RF_KIND(TIME);
  if (bare.flags & RF_IS_ORDINAL) kinds = bare.kinds & held_kinds(s->table, 1) & RF_KIND(DATE);
  else if (kinds & RF_KIND(TIME)) kinds &= (rf_kinds)~RF_KIND(DATE);
  size_t plausible = 0, possible = 0;
  for (rf_kind kind = 0; kind < RF_KIND_NUMBER; kind++) {
    rf_value taken = bare;
    const extent has = kinds & rf_kind_bit(kind) ? extent_of(s, kind, 0) : (extent){0};
    bool needs_unit =
        kind > RF_KIND_DATE && kind != RF_KIND_RATING && kind != RF_KIND_COUNT && !has.lacks_unit;
    if (!(kinds & rf_kind_bit(kind)) || (needs_unit && has.unit <= 0) ||
        !rf_take_as(&taken, kind, has.unit))
      continue;
    if (has.lacks_unit) taken.flags |= RF_LACKS_UNIT;
    bool around = rf_kind_bit(kind) & RF_WHEN ||
                  (taken.to.amount * REACH >= has.least &&
                   taken.from.amount <= has.most * (kind == RF_KIND_RATING ? 1.25 : REACH));
    if (around ? !plausible++ : !possible) condition->value = taken;
    possible++;
  }
  condition->kinds = possible ? rf_kind_bit(condition->value.kind) : 0;
  condition->doubts |= RF_DOUBT_IF(possible > 1 && plausible != 1, READS_TWO_WAYS);
}

/* An hour with no am or pm takes the reading that lies nearer the options' times. */
static void settle_half_day(const settler *s, rf_condition *condition) {
  rf_value *time = &condition->value;
  double middle = (time->from.amount + time->to.amount) / 2;
  const extent has = extent_of(s, RF_KIND_TIME, middle);
  double shift = has.nearest[1] < has.nearest[0] ? RF_MINUTES_PER_HALF_DAY : 0;
  condition->doubts |= RF_DOUBT_IF(has.nearest[0] == has.nearest[1], READS_TWO_WAYS);
  time->from.amount += shift;
  time->to.amount += shift;
  time->flags &= (uint16_t)~RF_EITHER_HALF;
}

bool rf_is_among_values(const rf_table *table, double number) {
  size_t valued = 0;
  for (const rf_row *row = table->rows; row < table->rows + table->count; row++) {
    bool has_one = false;
    RF_FOR_CELLS(cell, row) {
      const rf_value *value = &cell->value;
      has_one |= rf_kind_bit(value->kind) & (RF_WHEN | RF_KIND(PRICE)) && !cell->described &&
                 !(value->flags & RF_IS_PERIOD) &&
                 (value->kind != RF_KIND_DATE || value->from.date.day);
      bool is_plain = value->kind > RF_KIND_DATE &&
                      value->from.amount == number * (value->unit > 0 ? value->unit : 1);
      /* The 2 of "2 stops" is no name, so as a place in the list it stays in doubt. */
      bool may_be_place = value->kind != RF_KIND_NUMBER && number <= (double)table->count;
      if (is_plain && !may_be_place && !cell->key && !cell->described) return false;
    }
    valued += has_one;
  }
  return 2 * valued > table->count;
}

static void settle_bare_number(const settler *s, rf_condition *condition) {
  const rf_value *value = &condition->value;
  const rf_word *word = &s->line->words[value->first];
  bool is_pronoun = word->spelled && RF_WORD_HAS(s->line, word, THING, ARTICLE);
  condition->is_bare = true;
  if (is_pronoun || value->end - value->first > 2 || !rf_spend(s->work, s->table->cell_count / 8) ||
      !rf_is_among_values(s->table, value->from.amount))
    return;
  condition->kinds = held_kinds(s->table, 1) & (RF_WHEN | RF_KIND(PRICE) | RF_KIND(COUNT));
}

static void settle_ranking(const settler *s, rf_condition *condition) {
  rf_kinds said = condition->value.kinds;
  if (condition->kinds || said == RF_ANY_KIND) return;
  condition->kinds = (said & RF_WHEN ? said | RF_WHEN : said) & held_kinds(s->table, 2);
  /* In some languages "2h15" is a time as well. */
  if (!condition->kinds && said & RF_KIND(DURATION) && !s->table->holders[RF_KIND_DURATION]) {
    condition->kinds = RF_KIND(DURATION);
    condition->doubts |= RF_DOUBT(READS_TWO_WAYS);
  }
  /* "The newest" of "Dune (1984)" and "Dune (2021)". */
  if (!condition->kinds && said & RF_KIND(DATE) && !(held_kinds(s->table, 1) & RF_WHEN))
    condition->kinds = RF_KIND(NUMBER);
}

static void settle_kinds(const settler *s, rf_condition *condition) {
  rf_value *value = &condition->value;
  bool as_length = value->kind == RF_KIND_TIME && value->relation != RF_EQUAL &&
                   value->kinds & RF_KIND(DURATION);
  if (value->flags & RF_MAY_BE_LENGTH && s->table->holders[RF_KIND_DURATION] &&
      (as_length || !s->table->holders[value->kind]))
    rf_take_as_length(value);
  if (value->relation >= RF_LEAST) settle_ranking(s, condition);
  else if (value->kind != RF_KIND_NUMBER) condition->kinds = rf_kind_bit(value->kind);
  else if (value->relation == RF_EQUAL && value->kinds == RF_ANY_KIND)
    settle_bare_number(s, condition);
  else settle_bare_bound(s, condition);
  if (value->kind == RF_KIND_TIME && value->flags & RF_EITHER_HALF && value->relation > RF_ABOUT)
    settle_half_day(s, condition);
  condition->doubts |= RF_DOUBT_IF(value->flags & RF_IS_UNSURE, READS_TWO_WAYS) |
                       RF_DOUBT_IF(value->kind == RF_KIND_TIME && value->relation > RF_ABOUT &&
                                       s->table->timeline.unsure_hours,
                                   READS_TWO_WAYS);
}

rf_condition rf_settle_condition(rf_work *work, const rf_line *line, const rf_table *table,
                                 const rf_value *value, size_t free_from) {
  const settler s = {work, line, table};
  rf_condition condition = {.value = *value};
  take_name(&s, &condition, free_from);
  settle_kinds(&s, &condition);
  return condition;
}
