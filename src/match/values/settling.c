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
  if (!rf_is_thing(name) ||
      !rf_spend(s->work, (s->table->cell_count + s->table->attribute_words) / 4))
    return 0;
  RF_FOR_EVERY_CELL (cell, s->table)
    if (cell->value.kind <= RF_KIND_NUMBER &&
        (cell->key || cell->described || name.group || compares) &&
        rf_cell_is_named(s->table, cell, name))
      kinds |= cell->value.kind == RF_KIND_NUMBER ? RF_KIND(COUNT) : rf_kind_bit(cell->value.kind);
  return kinds;
}

/* "The longest battery" may be of an attribute that has no unit. */
static rf_kinds kinds_allowed(const rf_value *value) {
  if (value->kind != RF_KIND_NUMBER) return rf_kind_bit(value->kind);
  bool of_extent = rf_ranks(value) && value->kinds & (RF_KIND(SIZE) | RF_KIND(DURATION)) &&
                   !(value->kinds & RF_WHEN);
  return of_extent ? value->kinds | RF_KIND(COUNT) : value->kinds;
}

static bool try_name(const settler *s, rf_condition *condition, rf_thing name, bool compares) {
  rf_value *value = &condition->value;
  rf_kinds kinds = kinds_allowed(value) & kinds_named(s, name, compares);
  if (!kinds) return false;
  condition->name = name;
  condition->kinds = value->kinds = kinds;
  if (value->kind == RF_KIND_NUMBER) value->thing = name;
  return true;
}

/* "Most legroom", "3 seats" and "battery over 10 hours". The reader has taken any measure. */
static void take_name(const settler *s, rf_condition *condition, size_t free_from) {
  rf_value *value = &condition->value;
  if (value->kind == RF_KIND_COUNT) {
    condition->name = value->thing;
  } else if (rf_word_follows(s->line, value->end) &&
             try_name(s, condition, rf_thing_at(s->line, value->end),
                      value->relation != RF_EQUAL)) {
    value->end++;
  } else if (value->first > free_from && rf_word_follows(s->line, value->first) &&
             s->table->beginnings) {
    size_t before = value->first - 1U;
    const rf_phrase word = rf_phrase_at(s->line, RF_ROOT_VALUES, before, value->first, false);
    if (!RF_HAS(&word, MEASURE) && try_name(s, condition, rf_thing_at(s->line, before), false))
      value->first--;
  }
}

/* "Under" and "over" are seldom said of a time, nor is any number past 24 where something else
 * could be meant. A cardinal is an hour before it is a day. */
static rf_kinds candidate_kinds(const settler *s, const rf_condition *condition) {
  const rf_value *bare = &condition->value;
  rf_kinds held = bare->kinds & held_kinds(s->table, 1);
  if (bare->flags & RF_IS_ORDINAL) return held & RF_KIND(DATE);
  rf_kinds kinds = condition->kinds ? condition->kinds : held & (rf_kinds)~RF_KIND(COUNT);
  bool suits_times =
      bare->relation == RF_ABOUT || bare->relation == RF_CLOSEST || bare->relation == RF_BETWEEN;
  if (kinds & ~RF_WHEN && !suits_times) kinds &= (rf_kinds)~RF_WHEN;
  if (kinds & ~RF_WHEN && bare->to.amount > 24) kinds &= (rf_kinds)~RF_KIND(TIME);
  return kinds & RF_KIND(TIME) ? kinds & (rf_kinds)~RF_KIND(DATE) : kinds;
}

/* A bare number is in the unit that all the options use, if they agree on one. */
static bool take_in_their_unit(rf_value *value, rf_kind kind, const rf_extent *has) {
  bool needs_unit =
      kind > RF_KIND_DATE && kind != RF_KIND_RATING && kind != RF_KIND_COUNT && !has->lacks_unit;
  if ((needs_unit && has->unit <= 0) || !rf_take_as(value, kind, has->unit)) return false;
  if (has->lacks_unit) value->flags |= RF_LACKS_UNIT;
  return true;
}

static bool lies_around(const rf_value *value, const rf_extent *has) {
  const double reach = 3, reach_of_ratings = 1.25;
  if (rf_kind_bit(value->kind) & RF_WHEN) return true;
  return value->to.amount * reach >= has->least &&
         value->from.amount <=
             has->most * (value->kind == RF_KIND_RATING ? reach_of_ratings : reach);
}

/* "Under 50" is a price and "over 4" a rating, by which the options' values lie around. */
static void settle_bare_bound(const settler *s, rf_condition *condition) {
  const rf_value bare = condition->value;
  rf_kinds kinds = candidate_kinds(s, condition);
  size_t plausible = 0, possible = 0;
  for (rf_kind kind = 0; kind < RF_KIND_NUMBER; kind++) {
    if (!(kinds & rf_kind_bit(kind))) continue;
    rf_value taken = bare;
    const rf_extent has = s->table->digest.extents[kind];
    if (!take_in_their_unit(&taken, kind, &has)) continue;
    bool around = lies_around(&taken, &has);
    if (!possible || (around && !plausible)) condition->value = taken;
    plausible += around;
    possible++;
  }
  condition->kinds = possible ? rf_kind_bit(condition->value.kind) : 0;
  condition->doubts |= RF_DOUBT_IF(possible > 1 && plausible != 1, READS_TWO_WAYS);
}

/* An hour with no am or pm takes the reading that lies nearer the options' times. */
static void settle_half_day(const settler *s, rf_condition *condition) {
  rf_value *time = &condition->value;
  double middle = (time->from.amount + time->to.amount) / 2;
  double nearest[2] = {RF_MINUTES_PER_DAY, RF_MINUTES_PER_DAY};
  if (!rf_spend(s->work, s->table->cell_count / 8)) return;
  RF_FOR_EVERY_CELL (cell, s->table)
    for (size_t half = 0; cell->value.kind == RF_KIND_TIME && half < 2; half++) {
      double gap =
          rf_distance(cell->value.from.amount, middle + (double)half * RF_MINUTES_PER_HALF_DAY);
      if (gap < nearest[half]) nearest[half] = gap;
    }
  double shift = nearest[1] < nearest[0] ? RF_MINUTES_PER_HALF_DAY : 0;
  condition->doubts |= RF_DOUBT_IF(nearest[0] == nearest[1], READS_TWO_WAYS);
  time->from.amount += shift;
  time->to.amount += shift;
  time->flags &= (uint16_t)~RF_EITHER_HALF;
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
