/* Turns the reply's values and traits into conditions. */
#include "base/tuning.h"
#include "match/values/steps.h"
#include "pack/phrase.h"

typedef struct maker {
  rf_work *work;
  const rf_matched *matched;
  const rf_line *line;
  const rf_table *table;
  rf_condition *items;
  size_t count, capacity;
  size_t judging; /* those that count toward RF_MAX_CONDITIONS */
} maker;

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

bool rf_some_option_is(const rf_table *table, const rf_condition *condition, rf_fate at_least) {
  for (size_t i = 0; condition->standings && i < table->count; i++)
    if (condition->standings[i].fate >= at_least) return true;
  return false;
}

/* Titles hold days and hours by accident: "Friday the 13th" and "Saturday Night Fever" do not make
 * a list of films a list of days. There, the labels' own words are left to name them. */
static bool is_about_the_list(const maker *m, const rf_condition *condition, size_t judged) {
  const rf_value *value = &condition->value;
  bool fits = !rf_ranks(value) && rf_some_option_is(m->table, condition,
                                                    condition->kinds & RF_WHEN ? RF_FITS : RF_NEAR);
  /* "The latest" is the label "Latest news", and "May" may be "May Chen". */
  bool is_one_word =
      value->end - value->first == 1 && !rf_word_is_number(&m->line->words[value->first]);
  if (condition->is_literal && (value->relation >= RF_LEAST || (is_one_word && !fits)))
    return false;
  if (condition->kinds & ~RF_WHEN && judged >= 2) return true;
  if (2 * judged > m->table->count && (judged >= 2 || m->table->count == 1)) return true;
  return fits &&
         !(condition->kinds & RF_WHEN && (condition->is_literal || value->flags & RF_IS_PERIOD));
}

static rf_condition judged(const maker *m, rf_condition condition) {
  const rf_value *value = &condition.value;
  size_t count = condition.kinds ? rf_judge_options(m->work, m->table, &condition) : 0;
  condition.is_literal = is_literal(m, value);
  if (!count || !is_about_the_list(m, &condition, count)) condition.kinds = 0;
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
  m->judging += condition.kinds && !condition.is_bare;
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
  bool fits = day.kinds && rf_some_option_is(m->table, &day, RF_FITS);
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
  if (value->flags & RF_MAY_BE_HOUR && value->relation == RF_EQUAL) add_day_and_hour(m, *value);
  else add(m, judged(m, rf_settle_condition(m->work, m->line, m->table, value, words_taken(m))));
}

static void add_traits(maker *m, size_t end) {
  rf_condition condition;
  for (size_t at = words_taken(m);
       m->table->beginnings && at < end && m->judging <= RF_MAX_CONDITIONS; at++)
    if (rf_read_trait(m->work, m->matched, m->table, at, &condition) &&
        condition.value.first >= words_taken(m))
      add(m, condition);
}

/* "The cheapest with wifi". Only the words that follow a condition in its clause narrow it. */
static void add_described_traits(maker *m, size_t end) {
  const rf_condition *last = m->count ? &m->items[m->count - 1] : NULL;
  rf_condition condition;
  if (!last || !last->kinds || last->is_bare || last->value.relation == RF_EQUAL) return;
  for (size_t at = words_taken(m);
       m->table->described_words && at < end && !m->line->words[at].token.pause; at++)
    if (rf_read_described_trait(m->work, m->matched, m->table, at, &condition)) add(m, condition);
}

static bool has_attributes(rf_options options) {
  for (size_t i = 0; i < options.count; i++)
    if (options.items[i].attribute_count) return true;
  return false;
}

/* A bare number, or a "last", may be a value only where most labels have one. "One" is mostly no
 * number at all. */
static bool may_rival_a_value(const rf_matched *matched) {
  const rf_line *line = &matched->reply.line;
  if (2 * matched->catalog->holding_values <= matched->catalog->options.count) return false;
  for (const rf_word *word = line->words; word < line->words + line->count; word++)
    if (rf_word_is_number(word)
            ? !word->spelled || line->count == 1 || !RF_WORD_HAS(line, word, THING)
            : word->known && RF_WORD_HAS(line, word, POSITION))
      return true;
  return false;
}

/* "7 seats" is a count only where descriptions may have it. */
static bool may_count_what_is_described(const rf_scene *scene, const rf_line *line) {
  for (size_t at = 0; scene->options.items[0].description.length && at + 1 < line->count; at++) {
    const rf_word *word = &line->words[at];
    if (word->token.kind == RF_TOKEN_INTEGER && !word[1].token.pause &&
        !RF_WORD_HAS(line, word, THING) && rf_is_thing(rf_thing_at(line, at + 1)))
      return true;
  }
  return false;
}

/* "More" by itself compares nothing. */
static bool has_typed_value(const rf_values *values) {
  for (size_t i = 0; i < values->count; i++) {
    const rf_value *value = &values->items[i];
    bool is_plain =
        value->relation == RF_EQUAL || (value->relation >= RF_LEAST && !rf_is_thing(value->thing));
    if (value->kind != RF_KIND_NUMBER || value->kinds != RF_ANY_KIND || !is_plain) return true;
  }
  return false;
}

/* It is chosen whatever its values are, and however many. */
static bool is_a_label(rf_options options, rf_str reply) {
  for (size_t i = 0; i < options.count; i++)
    if (rf_str_equal(options.items[i].label, reply)) return true;
  return false;
}

static rf_values read_values(const rf_work *work, const rf_reply *reply) {
  rf_value_reader reader = {work->arena, .now = work->scene->now};
  rf_values values = {0};
  rf_read_values(&reader, &reply->line, reply->text, RF_MAX_REPLY_VALUES, &values);
  return values;
}

rf_conditions rf_read_stated_values(rf_work *work, const rf_matched *matched) {
  if (!work->scene->prompt.length || !rf_may_state_typed_values(&matched->reply.line))
    return (rf_conditions){0};
  rf_conditions found = {.values = read_values(work, &matched->reply)};
  work->overwhelmed |= found.values.cut;
  return found;
}

rf_conditions rf_read_conditions(rf_work *work, const rf_matched *matched, rf_table *table) {
  const rf_scene *scene = work->scene;
  const rf_line *line = &matched->reply.line;
  rf_conditions found = {0};
  if (!scene->options.count || scene->no_positions) return found;
  bool needs_table = has_attributes(scene->options) || may_rival_a_value(matched) ||
                     may_count_what_is_described(scene, line);
  if (!(needs_table || rf_may_state_typed_values(line)) ||
      is_a_label(scene->options, rf_trim(matched->reply.text)))
    return found;
  found.values = read_values(work, &matched->reply);
  if (!(needs_table || has_typed_value(&found.values)) ||
      !rf_fill_table(work, line->lexicon, table))
    return found;
  found.table = table;
  if (!table->cell_count) return found;
  maker m = {work, matched, line, .table = table};
  for (size_t i = 0; i < found.values.count; i++) {
    add_traits(&m, found.values.items[i].first);
    add_value(&m, &found.values.items[i]);
    if (!m.table->beginnings)
      add_described_traits(&m, i + 1 < found.values.count ? found.values.items[i + 1].first
                                                          : line->count);
  }
  add_traits(&m, line->count);
  work->overwhelmed |= m.judging > RF_MAX_CONDITIONS || (m.judging && found.values.cut);
  if (work->overwhelmed || work->arena->failed) return found;
  found.items = m.items;
  found.count = m.count;
  return found;
}
