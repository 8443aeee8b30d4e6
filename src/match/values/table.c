#include "base/ascii.h"
#include "base/tuning.h"
#include "match/values/steps.h"
#include "pack/phrase.h"

enum { MOST_CELLS = 2 * (2 * RF_MAX_TEXT_VALUES + RF_MAX_ATTRIBUTES * RF_MAX_ATTRIBUTE_VALUES) };

typedef struct filler {
  rf_table *table;
  rf_value_reader reader;
  rf_tokens tokens;
  rf_line line;
  rf_values values;
  const rf_key *keys[RF_MAX_ATTRIBUTES]; /* those of the option before, which most share */
  rf_cell *cells;                        /* of the option being read */
  size_t count, capacity;
  rf_str free_of_charge; /* its word that says so */
} filler;

/* Prose, unlike a list of facts, holds values of many things besides the option. */
static bool read_line(filler *f, rf_str text, size_t most_words) {
  f->tokens.count = f->line.count = 0;
  f->tokens.cut = false;
  return text.length && rf_tokenize(f->reader.arena, text, most_words, &f->tokens) &&
         !f->tokens.cut && rf_line_read(f->reader.arena, &f->tokens, &f->line);
}

static void add_cell(filler *f, rf_cell cell) {
  rf_cell *cells = f->count < MOST_CELLS ? rf_arena_extend(f->reader.arena, f->cells, f->count,
                                                           &f->capacity, sizeof cell)
                                         : NULL;
  if (!cells) return;
  f->cells = cells;
  cells[f->count++] = cell;
}

/* A name says what a bare number is: "rating": 4.5. */
static void give_kind(rf_value *value, const rf_subject *subject) {
  if (value->kind != RF_KIND_NUMBER) {
    if (value->flags & RF_MAY_BE_LENGTH && subject->kinds == RF_KIND(DURATION))
      rf_take_as_length(value);
    return;
  }
  for (rf_kind kind = 0; kind < RF_KIND_COUNT; kind++) {
    if (subject->kinds != rf_kind_bit(kind) || kind == RF_KIND_TIME || kind == RF_KIND_DATE ||
        !rf_take_as(value, kind, subject->unit))
      continue;
    value->currency = subject->currency;
    if (kind != RF_KIND_PRICE && kind != RF_KIND_RATING && subject->unit <= 0)
      value->flags |= RF_LACKS_UNIT;
    return;
  }
  if (!rf_is_thing(subject->thing)) return;
  value->kind = RF_KIND_COUNT;
  value->thing = subject->thing;
}

static void add_value(filler *f, rf_cell cell) {
  rf_value *value = &cell.value;
  if (rf_ranks(value)) return;
  give_kind(value, cell.key ? &cell.key->subject : &(rf_subject){.kinds = value->kinds});
  if (cell.key && cell.key->subject.aspect) value->aspect = cell.key->subject.aspect;
  bool two_ends =
      value->relation == RF_BETWEEN && (value->kind == RF_KIND_TIME || value->kind == RF_KIND_DATE);
  if (!two_ends) {
    add_cell(f, cell);
    return;
  }
  value->relation = RF_EQUAL;
  rf_cell last = cell;
  last.value.from = value->to;
  value->to = value->from;
  cell.opens_range = true;
  add_cell(f, cell);
  add_cell(f, last);
}

/* The groups of a phone's or a card's number come to one row of digits. */
static void join_digits(rf_values *values, size_t at, const rf_line *line) {
  enum { MOST_DIGITS = 9 };
  rf_value *last = &values->items[at];
  if (!at || !last->digits || !last[-1].digits || last[-1].end != last->first ||
      line->words[last->first].token.pause)
    return;
  uint64_t tail = last[-1].tail;
  for (size_t i = 0; i < last->digits; i++) tail *= 10;
  last->tail = (uint32_t)((tail + last->tail) % 1000000000U);
  last->digits =
      (uint8_t)(last->digits + last[-1].digits < MOST_DIGITS ? last->digits + last[-1].digits
                                                             : MOST_DIGITS);
  last[-1].digits = 0;
}

/* Returns whether its words state a value, beyond a number that stands among others. */
static bool add_values(filler *f, rf_str text, size_t most, rf_cell blank) {
  if (!rf_may_state_values(&f->line)) return false;
  rf_read_values(&f->reader, &f->line, text, most, &f->values);
  for (size_t i = 0; i < f->values.count; i++) join_digits(&f->values, i, &f->line);
  bool stated = false;
  for (size_t i = 0; i < f->values.count; i++) {
    const rf_value *value = &f->values.items[i];
    if (blank.key && value->kind == RF_KIND_NUMBER &&
        (value->first || value->end + rf_is_thing(value->thing) < (int)f->line.count) &&
        !value->digits)
      continue;
    blank.value = *value;
    blank.text = (rf_str){text.data + value->start, value->stop - value->start};
    add_value(f, blank);
    stated |= !value->first && value->end == f->line.count && !rf_ranks(value);
  }
  return stated;
}

static void note_free(filler *f, rf_str text) {
  for (size_t at = 0; at < f->line.count && !f->free_of_charge.length; at++) {
    const rf_phrase word = rf_phrase_at(&f->line, RF_ROOT_VALUES, at, f->line.count, false);
    const rf_token *first = &f->line.words[at].token;
    if (RF_HAS(&word, FREE))
      f->free_of_charge =
          (rf_str){text.data + first->start, f->line.words[word.end - 1].token.end - first->start};
  }
}

static void add_text(filler *f, rf_str text, bool described) {
  if (!read_line(f, text, described ? RF_MAX_FACT_WORDS : RF_MAX_REPLY_WORDS)) return;
  add_values(f, text, RF_MAX_TEXT_VALUES, (rf_cell){.described = described});
  if (!described || f->line.count <= 2) note_free(f, text);
}

static bool is_negation(const rf_line *line, size_t at) {
  if (!line->words[at].known) return false;
  const rf_phrase prefix = rf_phrase_at(line, RF_ROOT_VALUES, at, at + 1, false);
  return RF_HAS(&prefix, LACKING) ||
         RF_WORD_HAS(line, &line->words[at], NO, NEGATION, NEGATION_AFTER, EXCEPT);
}

static rf_wordset words_of_line(filler *f) {
  if (!f->table->beginnings)
    f->table->beginnings = RF_NEW_ZEROED(f->reader.arena, uint64_t, RF_BEGINNING_BITS / 64);
  rf_thing *items = f->table->beginnings ? RF_NEW(f->reader.arena, rf_thing, f->line.count) : NULL;
  rf_wordset words = {.items = items};
  for (size_t at = 0; items && at < f->line.count; at++) {
    rf_thing word = rf_thing_at(&f->line, at);
    words.negated |= is_negation(&f->line, at);
    if (!rf_is_thing(word)) continue;
    items[words.count++] = word;
    f->table->beginnings[rf_beginning_of(word) / 64] |= (uint64_t)1 << rf_beginning_of(word) % 64;
  }
  return words;
}

/* "departureTime" is two words. */
static rf_str parted(rf_arena *arena, rf_str name) {
  rf_buffer words = rf_buffer_make(arena);
  for (size_t i = 0; i < name.length; i++) {
    bool hump = i && name.data[i - 1] >= 'a' && name.data[i - 1] <= 'z' && name.data[i] >= 'A' &&
                name.data[i] <= 'Z';
    if (hump) rf_buffer_add_char(&words, ' ');
    rf_buffer_add_char(&words,
                       (char)(name.data[i] == '_' || name.data[i] == '.' ? ' ' : name.data[i]));
  }
  return (rf_str){words.data, words.length};
}

static const rf_key *key_of(filler *f, size_t place, rf_str name) {
  if (f->keys[place] && rf_str_equal(f->keys[place]->name, name)) return f->keys[place];
  rf_key *key = RF_NEW_ZEROED(f->reader.arena, rf_key, 1);
  if (!key) return NULL;
  key->name = name;
  if (read_line(f, parted(f->reader.arena, name), RF_MAX_ATTRIBUTE_WORDS)) {
    key->subject = rf_subject_of_name(&f->line);
    key->words = words_of_line(f);
  }
  return f->keys[place] = key;
}

static void add_attribute(filler *f, const rf_attribute *attribute, const rf_key *key) {
  rf_cell cell = {.value = {.from.amount = attribute->number, .to.amount = attribute->number},
                  .text = attribute->text,
                  .key = key};
  if (attribute->type != RF_OF_TEXT) {
    cell.value.kind = attribute->type == RF_OF_NUMBER ? RF_KIND_NUMBER : RF_KIND_TRUTH;
    if (attribute->number >= 100 && attribute->number < 1e9) {
      cell.value.tail = (uint32_t)attribute->number;
      for (uint32_t rest = cell.value.tail; rest; rest /= 10) cell.value.digits++;
    }
    add_value(f, cell);
    return;
  }
  if (!read_line(f, attribute->text, RF_MAX_ATTRIBUTE_WORDS) || !f->line.count ||
      add_values(f, attribute->text, RF_MAX_ATTRIBUTE_VALUES, (rf_cell){.key = key}))
    return;
  if (key->subject.kinds == RF_KIND(PRICE)) note_free(f, attribute->text);
  bool is_answer = f->line.count == 1 && RF_WORD_HAS(&f->line, f->line.words, YES, NO);
  cell.value.kind = is_answer ? RF_KIND_TRUTH : RF_KIND_TEXT;
  cell.value.from.amount = is_answer && RF_WORD_HAS(&f->line, f->line.words, YES);
  if (!is_answer) cell.words = words_of_line(f);
  add_cell(f, cell);
}

/* An attribute wins over the label, and the label over the description. But a "deposit" is not the
 * price, nor an arrival the departure. A time by the clock says more than "morning" beside it. */
static bool overrides(const filler *f, const rf_cell *winner, const rf_cell *cell) {
  const rf_value *a = &winner->value, *b = &cell->value;
  if (a->kind != b->kind || a->kind >= RF_KIND_NUMBER ||
      (a->kind == RF_KIND_COUNT && !rf_same_thing(f->table->lexicon, a->thing, b->thing)))
    return false;
  if ((a->flags ^ b->flags) & RF_IS_PERIOD) return b->flags & RF_IS_PERIOD;
  if (a->aspect != b->aspect && a->aspect && (b->aspect || a->aspect == RF_ASPECT_END))
    return false;
  if (!winner->key) return !winner->described && cell->described;
  return !cell->key && (a->kind != RF_KIND_PRICE || winner->key->subject.kinds & RF_KIND(PRICE));
}

static void keep_row(filler *f, rf_row *row) {
  row->cells = RF_NEW(f->reader.arena, rf_cell, f->count + 1);
  if (!row->cells) return;
  rf_kinds kinds = 0;
  for (const rf_cell *cell = f->cells; cell && cell < f->cells + f->count; cell++) {
    bool kept = true;
    for (size_t i = 0; kept && i < f->count; i++) kept = !overrides(f, &f->cells[i], cell);
    if (kept) row->cells[row->count++] = *cell;
    if (cell->key) f->table->attribute_words += (size_t)cell->words.count + cell->key->words.count;
    kinds |= kept ? rf_kind_bit(cell->value.kind) : 0;
  }
  if (f->free_of_charge.length && !(kinds & RF_KIND(PRICE)))
    row->cells[row->count++] = (rf_cell){.value = {.kind = RF_KIND_PRICE, .flags = RF_IS_UNSURE},
                                         .text = f->free_of_charge};
  f->table->cell_count += row->count;
}

/* Those that follow "no" in their part of the text are left out. */
static rf_wordset affirmed_words(filler *f) {
  rf_thing *items = RF_NEW(f->reader.arena, rf_thing, f->line.count);
  rf_wordset words = {.items = items};
  bool negated = false;
  for (size_t at = 0; items && at < f->line.count; at++) {
    const rf_word *word = &f->line.words[at];
    if (word->token.pause) negated = false;
    negated |= is_negation(&f->line, at);
    /* "Wifi not included". */
    for (size_t back = at; negated && words.count && back-- &&
                           items[words.count - 1].word.data == f->line.words[back].token.text &&
                           !f->line.words[back + 1].token.pause;)
      words.count--;
    if (!negated && word->token.kind == RF_TOKEN_WORD)
      items[words.count++] = rf_thing_of(&word->token, 0);
  }
  return words;
}

bool rf_fill_table(rf_work *work, const rf_lexicon *lexicon, rf_table *table) {
  if (table->rows) return !work->arena->failed;
  rf_options options = work->scene->options;
  *table = (rf_table){.lexicon = lexicon,
                      .rows = RF_NEW_ZEROED(work->arena, rf_row, options.count),
                      .count = options.count};
  filler f = {table, {work->arena, .now = work->scene->now}, .line.lexicon = lexicon};
  if (!table->rows) return false;
  for (size_t i = 0; i < options.count && !work->arena->failed; i++) {
    const rf_option *option = &options.items[i];
    f.count = f.free_of_charge.length = 0;
    add_text(&f, option->label, false);
    add_text(&f, option->description, true);
    if (f.line.count) table->rows[i].described = affirmed_words(&f);
    table->described_words += table->rows[i].described.count;
    for (size_t place = 0; place < option->attribute_count; place++) {
      const rf_key *key = key_of(&f, place, option->attributes[place].name);
      if (key) add_attribute(&f, &option->attributes[place], key);
    }
    keep_row(&f, &table->rows[i]);
  }
  if (work->arena->failed) return false;
  rf_survey_table(table);
  rf_digest_table(work->arena, table);
  size_t earned = RF_WORK_PER_OPTION_VALUE * (table->cell_count + options.count) +
                  table->described_words + table->attribute_words;
  work->budget->steps_left += earned < RF_WORK_AT_MOST ? earned : RF_WORK_AT_MOST;
  return !work->arena->failed;
}
