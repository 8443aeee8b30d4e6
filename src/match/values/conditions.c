/* Turns the reply's values into conditions. What the options have settles what the words leave
 * open: the kind of a bare number, the half of the day, and which words are names. */
#include "base/tuning.h"
#include "match/values/steps.h"
#include "pack/numbers.h"
#include "pack/phrase.h"

#define WHEN (RF_KIND(DATE) | RF_KIND(TIME))

typedef struct maker {
  rf_work *work;
  const rf_matched *matched;
  const rf_line *line;
  const rf_table *table;
  rf_condition *items;
  size_t count, capacity;
} maker;

static rf_kinds held_kinds(const rf_table *table, size_t by_at_least) {
  rf_kinds kinds = 0;
  for (unsigned kind = 0; kind < RF_KIND_LIMIT; kind++)
    if (table->holders[kind] >= by_at_least) kinds |= rf_kind_bit(kind);
  return kinds;
}

/* The kinds of the values that a word names. Other words beside a number in a label are seldom
 * what it counts ("15 Pro"), and are left to the labels unless the reply compares them. */
static rf_kinds kinds_named(const maker *m, rf_thing name, bool compares) {
  rf_kinds kinds = 0;
  if (!rf_is_thing(name) || !rf_spend(m->work, m->table->cell_count / 4)) return 0;
  for (const rf_row *row = m->table->rows; row < m->table->rows + m->table->count; row++)
    RF_FOR_CELLS(cell, row)
  if (cell->value.kind <= RF_KIND_NUMBER && (cell->key || name.group || compares) &&
      rf_cell_is_named(m->table, cell, name))
    kinds |= cell->value.kind == RF_KIND_NUMBER ? RF_KIND(COUNT) : rf_kind_bit(cell->value.kind);
  return kinds;
}

/* "Most legroom", "3 seats" and "battery over 10 hours". */
static void take_name(const maker *m, rf_condition *condition, size_t free_from) {
  rf_value *value = &condition->value;
  rf_kinds allowed = value->kind == RF_KIND_NUMBER ? value->kinds : rf_kind_bit(value->kind);
  if (rf_ranks(value) && value->kinds & (RF_KIND(SIZE) | RF_KIND(DURATION)) &&
      !(value->kinds & WHEN))
    allowed |= RF_KIND(COUNT);
  bool taken = value->kind == RF_KIND_COUNT;
  size_t end = value->end;
  rf_thing after = taken ? value->thing
                   : end < m->line->count && !m->line->words[end].token.pause
                       ? rf_thing_at(m->line, end)
                       : (rf_thing){0};
  rf_kinds kinds = allowed & kinds_named(m, after, value->relation != RF_EQUAL);
  if (kinds || taken) {
    condition->name = after;
    value->end = (uint16_t)(end + !taken);
  } else if (value->first > free_from && !m->line->words[value->first].token.pause &&
             m->table->initials) {
    rf_thing before = rf_thing_at(m->line, value->first - 1U);
    kinds = allowed & kinds_named(m, before, false);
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

static extent extent_of(const maker *m, rf_kind kind, double goal) {
  extent found = {.nearest = {RF_MINUTES_PER_DAY, RF_MINUTES_PER_DAY}};
  if (!rf_spend(m->work, m->table->cell_count / 8)) return found;
  for (const rf_row *row = m->table->rows; row < m->table->rows + m->table->count; row++)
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
static void settle_bare_bound(const maker *m, rf_condition *condition) {
  enum { REACH = 3 };
  const rf_value bare = condition->value;
  rf_kinds kinds = condition->kinds
                       ? condition->kinds
                       : bare.kinds & held_kinds(m->table, 1) & (rf_kinds)~RF_KIND(COUNT);
  if (kinds & ~WHEN && bare.relation != RF_ABOUT && bare.relation != RF_CLOSEST &&
      bare.relation != RF_BETWEEN)
    kinds &= (rf_kinds)~WHEN;
  if (kinds & ~WHEN && bare.to.amount > 24) kinds &= (rf_kinds)~RF_KIND(TIME);
  if (bare.flags & RF_IS_ORDINAL) kinds = bare.kinds & held_kinds(m->table, 1) & RF_KIND(DATE);
  else if (kinds & RF_KIND(TIME)) kinds &= (rf_kinds)~RF_KIND(DATE);
  size_t plausible = 0, possible = 0;
  for (rf_kind kind = 0; kind < RF_KIND_NUMBER; kind++) {
    rf_value taken = bare;
    const extent has = kinds & rf_kind_bit(kind) ? extent_of(m, kind, 0) : (extent){0};
    bool needs_unit =
        kind > RF_KIND_DATE && kind != RF_KIND_RATING && kind != RF_KIND_COUNT && !has.lacks_unit;
    if (!(kinds & rf_kind_bit(kind)) || (needs_unit && has.unit <= 0) ||
        !rf_take_as(&taken, kind, has.unit))
      continue;
    if (has.lacks_unit) taken.flags |= RF_LACKS_UNIT;
    bool around = rf_kind_bit(kind) & WHEN ||
                  (taken.to.amount * REACH >= has.least &&
                   taken.from.amount <= has.most * (kind == RF_KIND_RATING ? 1.25 : REACH));
    if (around ? !plausible++ : !possible) condition->value = taken;
    possible++;
  }
  condition->kinds = possible ? rf_kind_bit(condition->value.kind) : 0;
  condition->doubts |= RF_DOUBT_IF(possible > 1 && plausible != 1, READS_TWO_WAYS);
}

/* An hour with no am or pm takes the reading that lies nearer the options' times. */
static void settle_half_day(const maker *m, rf_condition *condition) {
  rf_value *time = &condition->value;
  double middle = (time->from.amount + time->to.amount) / 2;
  const extent has = extent_of(m, RF_KIND_TIME, middle);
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
      has_one |= rf_kind_bit(value->kind) & (WHEN | RF_KIND(PRICE)) && !cell->described &&
                 !(value->flags & RF_IS_PERIOD) &&
                 (value->kind != RF_KIND_DATE || value->from.date.day);
      bool is_plain = value->kind > RF_KIND_DATE &&
                      value->from.amount == number * (value->unit > 0 ? value->unit : 1);
      if (is_plain && !cell->key && !cell->described) return false;
    }
    valued += has_one;
  }
  return 2 * valued > table->count;
}

static void settle_bare_number(const maker *m, rf_condition *condition) {
  const rf_value *value = &condition->value;
  const rf_word *word = &m->line->words[value->first];
  bool is_pronoun = word->spelled && RF_WORD_HAS(m->line, word, THING, ARTICLE);
  condition->is_bare = true;
  if (is_pronoun || value->end - value->first > 1 || !rf_spend(m->work, m->table->cell_count / 8) ||
      !rf_is_among_values(m->table, value->from.amount))
    return;
  condition->kinds = held_kinds(m->table, 1) & (WHEN | RF_KIND(PRICE));
}

static void settle_ranking(const maker *m, rf_condition *condition) {
  rf_kinds said = condition->value.kinds;
  if (condition->kinds || said == RF_ANY_KIND) return;
  condition->kinds = (said & WHEN ? said | WHEN : said) & held_kinds(m->table, 2);
  /* "The newest" of "Dune (1984)" and "Dune (2021)". */
  if (!condition->kinds && said & RF_KIND(DATE) && !(held_kinds(m->table, 1) & WHEN))
    condition->kinds = RF_KIND(NUMBER);
}

static void settle_kinds(const maker *m, rf_condition *condition) {
  rf_value *value = &condition->value;
  bool as_length = value->kind == RF_KIND_TIME && value->relation != RF_EQUAL &&
                   value->kinds & RF_KIND(DURATION);
  if (value->flags & RF_MAY_BE_LENGTH && m->table->holders[RF_KIND_DURATION] &&
      (as_length || !m->table->holders[value->kind]))
    rf_take_as_length(value);
  if (value->relation >= RF_LEAST) settle_ranking(m, condition);
  else if (value->kind != RF_KIND_NUMBER) condition->kinds = rf_kind_bit(value->kind);
  else if (value->relation == RF_EQUAL && value->kinds == RF_ANY_KIND)
    settle_bare_number(m, condition);
  else settle_bare_bound(m, condition);
  if (value->kind == RF_KIND_TIME && value->flags & RF_EITHER_HALF && value->relation > RF_ABOUT)
    settle_half_day(m, condition);
  condition->doubts |= RF_DOUBT_IF(value->flags & RF_IS_UNSURE, READS_TWO_WAYS) |
                       RF_DOUBT_IF(value->kind == RF_KIND_TIME && value->relation > RF_ABOUT &&
                                       m->table->timeline.unsure_hours,
                                   READS_TWO_WAYS);
}

static bool is_literal(const maker *m, const rf_value *value) {
  size_t first = value->kind == RF_KIND_DIGITS ? value->end - 1U : value->first;
  for (const rf_word *word = &m->line->words[first]; word < &m->line->words[value->end]; word++) {
    const rf_matches *matches = rf_matches_of(m->matched, word);
    bool is_small = !rf_word_is_number(word) && RF_WORD_HAS(m->line, word, ARTICLE, LINK) &&
                    !RF_WORD_HAS(m->line, word, LINK_BOUND);
    if (!is_small && !(matches->count && matches->items[0].fit <= RF_FIT_ENDING)) return false;
  }
  return true;
}

static bool something_fits(const maker *m, const rf_condition *condition) {
  for (size_t i = 0; condition->standings && i < m->table->count; i++)
    if (condition->standings[i].fate >= RF_NEAR) return true;
  return false;
}

/* One option's "Friday the 13th" does not make a list of films a list of days. */
static rf_condition judged(const maker *m, rf_condition condition) {
  const rf_value *value = &condition.value;
  size_t judged = condition.kinds ? rf_judge_options(m->work, m->table, &condition) : 0;
  bool speaks = judged >= 2 || (judged == m->table->count && judged) ||
                (!rf_ranks(value) && something_fits(m, &condition));
  condition.is_literal = is_literal(m, value);
  /* "The latest" is the label "Latest news". */
  if (!speaks || (condition.is_literal && value->relation >= RF_LEAST)) condition.kinds = 0;
  for (size_t at = value->first; at < value->end; at++)
    condition.doubts |= RF_DOUBT_IF(m->line->words[at].typo == RF_TYPO_DOUBTFUL, LOOSE_FIT);
  return condition;
}

static void add(maker *m, rf_condition condition) {
  rf_condition *items =
      rf_arena_extend(m->work->arena, m->items, m->count, &m->capacity, sizeof condition);
  if (!items) return;
  m->items = items;
  items[m->count++] = condition;
}

static size_t words_taken(const maker *m) {
  return m->count ? m->items[m->count - 1].value.end : 0;
}

/* "Tuesday 3" is at three, unless some Tuesday is the third. */
static void add_day_and_hour(maker *m, rf_value value) {
  rf_value hour = {.from.amount = value.from.date.day,
                   .to.amount = value.from.date.day,
                   .kind = RF_KIND_NUMBER,
                   .first = (uint16_t)(value.end - 1U),
                   .end = value.end,
                   .aspect = value.aspect};
  rf_condition day = judged(m, (rf_condition){value, .kinds = RF_KIND(DATE)});
  bool fits = false;
  for (size_t i = 0; day.kinds && i < m->table->count; i++)
    fits |= day.standings[i].fate == RF_FITS;
  if (fits || !m->table->holders[RF_KIND_TIME] ||
      m->line->words[hour.first].token.kind != RF_TOKEN_INTEGER ||
      !rf_take_as(&hour, RF_KIND_TIME, 0)) {
    add(m, day);
    return;
  }
  value.from.date.day = value.to.date.day = 0;
  value.end--;
  add(m, judged(m, (rf_condition){value, .kinds = RF_KIND(DATE)}));
  add(m, judged(m, (rf_condition){hour, .kinds = RF_KIND(TIME)}));
}

static void add_value(maker *m, const rf_value *value) {
  rf_condition condition = {.value = *value};
  if (value->flags & RF_MAY_BE_HOUR && value->relation == RF_EQUAL) {
    add_day_and_hour(m, *value);
    return;
  }
  take_name(m, &condition, words_taken(m));
  settle_kinds(m, &condition);
  add(m, judged(m, condition));
}

static void add_traits(maker *m, size_t end) {
  rf_condition condition;
  for (size_t at = words_taken(m); m->table->initials && at < end; at++)
    if (rf_read_trait(m->work, m->matched, m->table, at, &condition) &&
        condition.value.first >= words_taken(m))
      add(m, condition);
}

static bool has_attributes(rf_options options) {
  for (size_t i = 0; i < options.count; i++)
    if (options.items[i].attribute_count) return true;
  return false;
}

/* A bare number is a value only where labels have some. "One" is mostly no number at all. */
static bool is_worth_reading(const rf_matched *matched) {
  const rf_line *line = &matched->reply.line;
  for (const rf_word *word = line->words;
       matched->catalog->may_hold_values && word < line->words + line->count; word++)
    if (rf_word_is_number(word) ? !word->spelled || !RF_WORD_HAS(line, word, THING)
                                : word->known && RF_WORD_HAS(line, word, POSITION))
      return true;
  return rf_may_state_typed_values(line);
}

rf_conditions rf_read_conditions(rf_work *work, const rf_matched *matched, rf_table *table) {
  const rf_scene *scene = work->scene;
  const rf_line *line = &matched->reply.line;
  rf_conditions found = {0};
  bool attributed = has_attributes(scene->options);
  bool is_asked = scene->options.count ? !scene->no_positions : scene->prompt.length > 0;
  if (!is_asked || (!attributed && !is_worth_reading(matched))) return found;
  rf_value_reader reader = {work->arena, .now = scene->now};
  rf_read_values(&reader, line, matched->reply.text, RF_MAX_REPLY_VALUES, &found.values);
  work->overwhelmed |= found.values.cut && !scene->options.count;
  if (!scene->options.count) return found;
  if ((!found.values.count && !attributed && !matched->catalog->may_hold_values) ||
      !rf_fill_table(work, line->lexicon, table))
    return found;
  found.table = table;
  if (!table->cell_count) return found;
  maker m = {work, matched, line, .table = table};
  for (size_t i = 0; i < found.values.count; i++) {
    add_traits(&m, found.values.items[i].first);
    add_value(&m, &found.values.items[i]);
  }
  add_traits(&m, line->count);
  size_t judging = 0;
  for (size_t i = 0; i < m.count; i++) judging += m.items[i].kinds && !m.items[i].is_bare;
  work->overwhelmed |= judging > RF_MAX_CONDITIONS || (judging && found.values.cut);
  if (work->overwhelmed || work->arena->failed) return found;
  found.items = m.items;
  found.count = m.count;
  return found;
}
