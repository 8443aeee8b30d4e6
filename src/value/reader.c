/* Walks a line for its values, and gives each the names that stand beside it. */
#include "value/steps.h"

bool rf_may_state_values(const rf_line *line) {
  for (const rf_word *word = line->words; word < line->words + line->count; word++)
    if (rf_word_is_number(word) || word->flags & RF_WORD_OF_VALUE ||
        (word->token.kind == RF_TOKEN_EMOJI && word->flags & RF_WORD_BESIDE_VALUE))
      return true;
  return false;
}

static bool is_typed_number(const rf_line *line, size_t at) {
  enum { REACH = 4 };
  const rf_word *word = &line->words[at];
  if (word->token.kind == RF_TOKEN_TIME ||
      (word->token.kind == RF_TOKEN_ORDINAL && !word->spelled && at &&
       RF_WORD_HAS(line, word - 1, ARTICLE)) ||
      word->token.kind == RF_TOKEN_NUMBER || word->token.signs)
    return true;
  if (at && rf_word_is_number(word - 1) && rf_word_is(word, RF_TOKEN_JOINED)) return true;
  /* "The one about birds" has no number, and "about one" has. */
  size_t reach = word->spelled && RF_WORD_HAS(line, word, THING) ? 1 : REACH;
  if (reach == 1 && at && RF_WORD_HAS(line, word - 1, ARTICLE) && at + 1 < line->count &&
      RF_WORD_HAS(line, word + 1, LINK))
    return false;
  for (size_t i = at > reach ? at - reach : 0; i < line->count && i <= at + reach; i++)
    if (line->words[i].flags & RF_WORD_BESIDE_VALUE) return true;
  return false;
}

bool rf_may_state_typed_values(const rf_line *line) {
  for (size_t at = 0; at < line->count; at++)
    if (line->words[at].flags & RF_WORD_OF_VALUE ||
        (rf_word_is_number(&line->words[at]) && is_typed_number(line, at)))
      return true;
  return false;
}

enum { MOST_WORDS_BETWEEN = 2 };

/* The last measure or aspect that no value has followed yet. An aspect lasts to the next pause. */
typedef struct heading {
  size_t first, end; /* no words, once others have come between it and a value */
  int32_t aspect;
  rf_kinds kinds;
} heading;

/* "Price: 120", "dep. 8:00" and "arrives at 9". */
static bool reaches(const rf_cursor *c, const heading *name, size_t at) {
  if (name->first == name->end || at - name->end > MOST_WORDS_BETWEEN) return false;
  if (at == name->end)
    return rf_follows(c, at) ||
           memchr(rf_gap_before(c, at).data, ':', rf_gap_before(c, at).length) ||
           (name->aspect && RF_GAP_IS(c, at, ". "));
  return RF_WORD_BEFORE_HAS(c, at, LINK, GLUE, ARTICLE);
}

static bool starts_value(rf_cursor *c, size_t at) {
  rf_cursor ahead = *c;
  rf_value unused;
  ahead.named = 0;
  if (RF_NEXT_WORD_HAS(c, at, LINK_PLACE)) at++;
  return rf_token_at(c, at)->pause < RF_PAUSE_SENTENCE && !RF_GAP_IS(c, at, ", ") &&
         rf_read_related(&ahead, at, &unused) && !rf_ranks(&unused);
}

static bool take_aspect_after(rf_cursor *c, const rf_phrase *name, rf_value *value) {
  if (!RF_HAS(name, ASPECT_FOLLOWING) && (value->aspect || starts_value(c, name->end)))
    return false;
  value->aspect = name->value;
  return true;
}

/* "The fastest time" is a length of time all the same. */
static bool take_measure_after(rf_kinds measure, rf_value *value) {
  bool is_open = value->kind == RF_KIND_NUMBER && value->relation != RF_EQUAL;
  if (!is_open || !(value->kinds & measure))
    return rf_ranks(value) ? measure == RF_KIND(TIME) : measure & rf_kind_bit(value->kind);
  value->kinds &= measure;
  return true;
}

/* "Lowest price", "4 or more stars" and "the 8:00 departure". */
static void take_names_after(rf_cursor *c, rf_value *value) {
  for (;;) {
    const rf_phrase name = rf_look_on(c, RF_ROOT_VALUES, value->end);
    if (!(RF_HAS(&name, ASPECT) && take_aspect_after(c, &name, value)) &&
        !(RF_HAS(&name, MEASURE) && take_measure_after((rf_kinds)name.value, value)))
      break;
    value->end = name.end;
  }
  if (value->kind == RF_KIND_NUMBER && value->relation != RF_EQUAL && rf_follows(c, value->end) &&
      !rf_is_thing(value->thing))
    value->thing = rf_thing_at(c->line, value->end);
}

/* The "time" of "any time after 3" is left to stand for the option. */
static void take_heading(const heading *name, rf_value *value) {
  rf_kinds own = value->kind == RF_KIND_NUMBER ? value->kinds : rf_kind_bit(value->kind);
  value->aspect = name->aspect;
  if (name->first == name->end || (name->kinds && !(name->kinds & own))) return;
  if (name->aspect || (value->kind != RF_KIND_TIME && value->kind != RF_KIND_DATE))
    value->first = (uint16_t)name->first;
  if (name->kinds) value->kinds &= name->kinds;
}

/* Returns the word after the measure or aspect at `at`, or after that word if there is none. */
static size_t read_heading(const rf_cursor *c, size_t at, heading *name) {
  const rf_phrase phrase = rf_look(c, RF_ROOT_VALUES, at);
  if (!RF_HAS(&phrase, MEASURE, ASPECT)) return at + 1;
  if (name->first == name->end) name->first = at;
  name->end = phrase.end;
  name->kinds = RF_HAS(&phrase, MEASURE) ? (rf_kinds)phrase.value : 0;
  if (RF_HAS(&phrase, ASPECT)) name->aspect = phrase.value;
  return phrase.end;
}

static bool is_stray_ideograph(const rf_cursor *c, size_t at) {
  return rf_token_at(c, at)->script == RF_SCRIPT_HAN && !c->line->words[at].known;
}

/* Without spaces, the one character for "morning" is also the start of "breakfast". */
static bool is_inside_a_word(const rf_cursor *c, const rf_value *value) {
  if (value->end - value->first > 1 || rf_token_at(c, value->first)->script != RF_SCRIPT_HAN ||
      rf_word_is_number(&c->line->words[value->first]))
    return false;
  return (RF_GAP_IS(c, value->end, "") && is_stray_ideograph(c, value->end)) ||
         (value->first && RF_GAP_IS(c, value->first, "") &&
          is_stray_ideograph(c, value->first - 1U));
}

static bool add(rf_cursor *c, rf_value value, size_t most, rf_values *values) {
  values->cut = values->count == most;
  rf_value *items = values->cut ? NULL
                                : rf_arena_extend(c->reader->arena, values->items, values->count,
                                                  &values->capacity, sizeof value);
  if (!items) return false;
  uint32_t start = rf_token_at(c, value.first)->start, stop = rf_token_at(c, value.end - 1U)->end;
  if (!(value.flags & RF_LEADS_WITH_SYMBOL) || start < value.start) value.start = start;
  if (stop > value.stop) value.stop = stop;
  values->items = items;
  items[values->count++] = value;
  c->taken = value.stop;
  return true;
}

/* "Tonight" is a day and a time. */
static bool add_period_within(rf_cursor *c, const rf_value *date, size_t most, rf_values *values) {
  if (date->kind != RF_KIND_DATE || date->relation != RF_EQUAL) return true;
  for (size_t at = date->first; at < date->end; at++) {
    rf_value period = {.first = date->first};
    if (!rf_read_period(c, at, &period) || period.end > date->end) continue;
    period.end = date->end;
    return add(c, period, most, values);
  }
  return true;
}

/* A single letter may be the T of a timestamp. */
static bool may_open_value(const rf_word *word) {
  return word->flags & RF_WORD_OPENS_VALUE || rf_word_is_number(word) ||
         (word->token.length == 1 && rf_word_is(word, RF_TOKEN_JOINED));
}

/* "Tuesday 14.30"; or "14.30" alone, where a decimal would have a comma. */
static bool is_dotted_time(const rf_cursor *c, const rf_values *values, const rf_value *value) {
  if (value->kind != RF_KIND_NUMBER || !(value->flags & RF_MAY_BE_CLOCK)) return false;
  if (!values->count) return c->line->count == 1 && c->grammar & RF_DECIMAL_COMMA;
  const rf_value *last = &values->items[values->count - 1];
  return last->kind == RF_KIND_DATE && last->end == value->first;
}

void rf_read_values(rf_value_reader *reader, const rf_line *line, rf_str text, size_t most,
                    rf_values *values) {
  rf_recent_phrases recent;
  memset(recent.after, 0, sizeof recent.after);
  rf_cursor c = {&recent, reader, line, text, .grammar = line->lexicon->packs[0]->grammar};
  heading name = {0};
  values->count = 0;
  values->cut = false;
  for (size_t at = 0; at < line->count;) {
    bool may_open = may_open_value(&line->words[at]);
    bool lasts = may_open ? reaches(&c, &name, at) : rf_follows(&c, at);
    if (!lasts) name = (heading){.aspect = rf_follows(&c, at) ? name.aspect : 0};
    c.named = name.kinds;
    rf_value value;
    if (!may_open || !rf_read_related(&c, at, &value) || is_inside_a_word(&c, &value)) {
      size_t next = read_heading(&c, at, &name);
      at = c.skip_to > at ? c.skip_to : next;
      continue;
    }
    if (is_dotted_time(&c, values, &value)) rf_take_as(&value, RF_KIND_TIME, 0);
    take_heading(&name, &value);
    take_names_after(&c, &value);
    if (!add(&c, value, most, values) || !add_period_within(&c, &value, most, values)) return;
    name = (heading){.aspect = name.aspect};
    at = value.end;
  }
}
