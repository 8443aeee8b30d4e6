/* What the reader's files share. Each rf_read_* reads one value that starts at word `at`, and sets
 * its `end`; or returns false. */
#ifndef RF_VALUE_STEPS_H
#define RF_VALUE_STEPS_H

#include "pack/phrase.h"
#include "value/value.h"

/* Every reader in turn asks about the same word or the next, so the last answers are kept. */
enum { RF_REMEMBERED_WORDS = 4 };
typedef struct rf_recent_phrases {
  rf_phrase phrases[2 * RF_REMEMBERED_WORDS];
  uint16_t after[2 * RF_REMEMBERED_WORDS]; /* one more than the word that each starts at; or 0 */
} rf_recent_phrases;

typedef struct rf_cursor {
  rf_recent_phrases *recent;
  rf_value_reader *reader;
  const rf_line *line;
  rf_str text;
  rf_grammar grammar; /* of the language asked for */
  size_t taken;       /* the bytes before this belong to earlier values */
  size_t skip_to;     /* the word after a date that does not exist */
  rf_kinds named;     /* by a word just before */
} rf_cursor;

/* numbers.c */
/* A doubtful mark is read as grouping thousands, and flagged if the language says otherwise. */
bool rf_read_number(const rf_cursor *c, size_t at, rf_value *value);
/* As they were written, with any zeros in front. */
void rf_add_digits(const rf_cursor *c, size_t at, rf_value *value);
/* The last digits of the numbers that follow one another from `at`. */
bool rf_read_digits(const rf_cursor *c, size_t at, rf_value *value);

/* amounts.c: a number, with its currency or its unit. */
bool rf_read_amount(rf_cursor *c, size_t at, rf_value *value);
/* Whether the word is an integer with no currency and no unit. */
bool rf_is_bare_integer(const rf_cursor *c, size_t at);
/* The unit among the words that were merged into a number, such as "7 francs". */
rf_phrase rf_inner_unit(rf_cursor *c, size_t at);
/* The kind that a unit measures, and how much it is; RF_KIND_NUMBER if the phrase is none. */
rf_kind rf_kind_of_unit(const rf_phrase *phrase, double *unit);

/* prices.c: makes a number a price, if a currency stands beside its words. */
bool rf_take_currency(rf_cursor *c, rf_value *value);
/* The same, for a bare number before a length of time: "20 a month". */
void rf_take_bare_rate(const rf_cursor *c, rf_value *value);

/* dates.c */
bool rf_read_date(rf_cursor *c, size_t at, rf_value *value);
/* numeric_dates.c: "2027-01-06", "6/1" or "6.1.2027", whether or not there is such a day. */
bool rf_read_numeric_date(const rf_cursor *c, size_t at, rf_value *value);

/* times.c */
bool rf_read_time(rf_cursor *c, size_t at, rf_value *value);
bool rf_read_period(const rf_cursor *c, size_t at, rf_value *value);

/* ranges.c: takes in the other end, if one follows. `opened` is after a word such as "between". */
bool rf_take_range(rf_cursor *c, rf_value *value, bool opened);

/* comparing.c: "cheapest", "second cheapest", "cheaper", and "cheaper than $50", which is a bound.
 */
bool rf_read_comparing(rf_cursor *c, size_t at, rf_value *value);

/* relations.c: a value with the words that make it a bound or a range; or a comparing word. */
bool rf_read_related(rf_cursor *c, size_t at, rf_value *value);
bool rf_read_plain_value(rf_cursor *c, size_t at, rf_value *value);
/* Past the "the" of "after the 4th", or the "about" of "under about 50". */
bool rf_read_object(rf_cursor *c, size_t at, rf_value *value);
/* Makes the value a bound, if it is of one of the kinds. */
bool rf_relate(rf_value *value, rf_relation relation, rf_kinds kinds);

static inline rf_relation rf_strict_bound(const rf_phrase *comparative) {
  return RF_HAS(comparative, LESS) ? RF_UNDER : RF_OVER;
}

static inline const rf_token *rf_token_at(const rf_cursor *c, size_t at) {
  static const rf_token PAST_THE_END = {.pause = RF_PAUSE_SENTENCE};
  return at < c->line->count ? &c->line->words[at].token : &PAST_THE_END;
}

static inline bool rf_follows(const rf_cursor *c, size_t at) {
  return rf_word_follows(c->line, at);
}

/* look.c: the longest phrase of that root at word `at`. */
const rf_phrase *rf_look_briefly(const rf_cursor *c, rf_root root, size_t at);

/* The same as a copy, which outlasts the next look. */
static inline rf_phrase rf_look(const rf_cursor *c, rf_root root, size_t at) {
  return *rf_look_briefly(c, root, at);
}

/* The same, unless a pause comes first. */
static inline rf_phrase rf_look_on(const rf_cursor *c, rf_root root, size_t at) {
  return rf_follows(c, at) ? rf_look(c, root, at) : (rf_phrase){0};
}

static inline rf_str rf_source_of(const rf_cursor *c, size_t at) {
  const rf_token *token = rf_token_at(c, at);
  return (rf_str){c->text.data + token->start, token->end - token->start};
}

/* What stands between the word at `at` and the one before it. */
static inline rf_str rf_gap_before(const rf_cursor *c, size_t at) {
  size_t from = at && at <= c->line->count ? rf_token_at(c, at - 1)->end : 0;
  size_t to = at == c->line->count ? c->text.length : rf_token_at(c, at)->start;
  return rf_str_between(c->text, from, to);
}

#define RF_GAP_IS(c, at, literal) rf_str_equal(rf_gap_before(c, at), RF_STR(literal))
#define RF_WORD_AT_HAS(c, at, ...)                                                                 \
  ((at) < (c)->line->count && RF_WORD_HAS((c)->line, &(c)->line->words[at], __VA_ARGS__))

/* The word before `at`, unless a pause comes between. */
#define RF_WORD_BEFORE_HAS(c, at, ...) (rf_follows(c, at) && RF_WORD_AT_HAS(c, (at)-1, __VA_ARGS__))
/* The word at `at`, likewise. */
#define RF_NEXT_WORD_HAS(c, at, ...) (rf_follows(c, at) && RF_WORD_AT_HAS(c, at, __VA_ARGS__))

static inline bool rf_is_number_at(const rf_cursor *c, size_t at) {
  return rf_token_at(c, at)->kind >= RF_TOKEN_INTEGER;
}

/* A number in words that may as well stand for a thing, as "one" does. */
static inline bool rf_may_be_pronoun(const rf_cursor *c, size_t at) {
  return RF_WORD_AT_HAS(c, at, THING) && c->line->words[at].spelled;
}

static inline void rf_set_amount(rf_value *value, rf_kind kind, double amount, size_t end) {
  value->kind = (uint8_t)kind;
  value->from.amount = value->to.amount = amount;
  value->end = (uint16_t)end;
}

#endif
