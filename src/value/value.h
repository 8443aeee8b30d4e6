/* Typed values, and the one reader that finds them in labels, attributes, prompts and replies. */
#ifndef RF_VALUE_VALUE_H
#define RF_VALUE_VALUE_H

#include "base/buffer.h"
#include "pack/kinds.h"
#include "pack/line.h"
#include "value/calendar.h"

typedef enum rf_relation {
  RF_EQUAL,
  RF_ABOUT,
  RF_DURING,  /* from `from`, up to but without `to` */
  RF_BETWEEN, /* with both */
  RF_UNDER,
  RF_UP_TO,
  RF_OVER,
  RF_AT_LEAST,
  /* These rank, and only the first has a point. */
  RF_CLOSEST,
  RF_LEAST,
  RF_MOST,
  RF_LESS,
  RF_MORE,
  RF_RELATION_COUNT
} rf_relation;

/* An amount is in the unit that rf_kind gives. That of a date is the part of a day in "2 hours
 * ago". */
typedef struct rf_point {
  double amount;
  rf_date date;
} rf_point;

/* What a number counts, what a price is paid for, or what a rating is out of. */
typedef struct rf_thing {
  rf_str word;   /* folded; empty if there is no thing, or only a number for it */
  int32_t group; /* the same for words that mean the same; or 0 */
  uint8_t script;
} rf_thing;

enum {
  RF_EITHER_HALF = 1 << 0,    /* a time with no am or pm, kept as the earlier */
  RF_READS_TWO_WAYS = 1 << 1, /* "3/4", or "1.299" where a point is a decimal point */
  RF_MAY_BE_HOUR = 1 << 2,    /* the day of "Tuesday 3" */
  RF_MAY_BE_LENGTH = 1 << 3,  /* of time: a time such as "2h15", or a distance such as "45m" */
  RF_IS_ORDINAL = 1 << 4,
  RF_IS_UNSURE = 1 << 5, /* the word may be another ("sat"), or the day another ("next Friday") */
  RF_HAS_ZONE = 1 << 6,
  RF_LACKS_UNIT = 1 << 7,       /* a bare number that only its name gave a kind */
  RF_IS_PERIOD = 1 << 8,        /* a time by its name, such as "morning" */
  RF_HAS_OPENER = 1 << 9,       /* a range such as "between 2 and 4", which is never of places */
  RF_HAS_HALF_DAY = 1 << 10,    /* a time that says am or pm */
  RF_SHOWS_DAY_FIRST = 1 << 11, /* "25/12" */
  RF_SHOWS_MONTH_FIRST = 1 << 12,
  RF_MAY_BE_CLOCK = 1 << 13,      /* "2.30" */
  RF_HAS_TWO_ENDS = 1 << 14,      /* a range that was written so, unlike "next week" */
  RF_LEADS_WITH_SYMBOL = 1 << 15, /* "$5", whose `start` lies before its first word */
};

/* What a pack's [aspect] numbers stand for, where the engine must know. */
enum { RF_ASPECT_START = 1, RF_ASPECT_END };

typedef struct rf_value {
  rf_point from, to; /* the same, unless it is a range */
  double unit;       /* what one of the unit that was written comes to; or 0 */
  rf_thing thing;
  rf_currency currency;
  int32_t aspect;
  uint32_t tail;        /* the last digits of a number, as many as `digits` */
  uint32_t start, stop; /* its bytes in the source */
  uint16_t first, end;  /* its words */
  rf_kinds kinds;       /* those that its words allow a bare number or a comparing word to be */
  uint16_t flags;
  int16_t zone; /* minutes ahead of UTC */
  uint8_t kind; /* RF_KIND_NUMBER for a comparing word too */
  uint8_t relation, digits;
  uint8_t rank, many; /* 2 in "the second cheapest"; 2 in "the two cheapest"; or 0 */
} rf_value;

typedef struct rf_values {
  rf_value *items;
  size_t count, capacity;
  bool cut; /* the text has more */
} rf_values;

/* What reading draws on. One serves any number of texts. */
typedef struct rf_value_reader {
  rf_arena *arena;
  rf_now now;
  rf_tokens scratch;
} rf_value_reader;

/* Whether rf_read_values could find anything. It costs far less. */
bool rf_may_state_values(const rf_line *line);
/* The same, not counting a number that stands bare. */
bool rf_may_state_typed_values(const rf_line *line);
/* Replaces `values` with the first `most` of `line`, which was read from `text`. */
void rf_read_values(rf_value_reader *reader, const rf_line *line, rf_str text, size_t most,
                    rf_values *values);

/* What some words say of a value beside them, or of an attribute that they name. */
typedef struct rf_subject {
  double unit;
  rf_currency currency;
  int32_t aspect;
  rf_kinds kinds;
  rf_thing thing;
} rf_subject;

/* Of an attribute's name, such as "price", "arrival" or "duration min". */
rf_subject rf_subject_of_name(const rf_line *name);
/* The word as a thing, if it can be one. */
rf_thing rf_thing_at(const rf_line *line, size_t at);
static inline rf_thing rf_thing_of(const rf_token *token, int32_t group) {
  return (rf_thing){rf_token_text(token), group, token->script};
}
static inline bool rf_is_thing(rf_thing thing) { return thing.group || thing.word.length; }
bool rf_same_thing(const rf_lexicon *lexicon, rf_thing a, rf_thing b);

/* Takes a bare number, or a range of two, as so many of `unit` of a kind. An hour has no unit, nor
 * has a day of the month. Returns false, and changes nothing, if it cannot be one. */
bool rf_take_as(rf_value *value, rf_kind kind, double unit);
/* Takes a value with RF_MAY_BE_LENGTH as a length of time. */
void rf_take_as_length(rf_value *value);

/* A date with its day and its month exchanged. */
rf_value rf_other_way_round(const rf_value *value);

static inline bool rf_is_range(const rf_value *value) {
  return value->relation == RF_DURING || value->relation == RF_BETWEEN;
}
/* "Monday to Thursday" and "2-4" may be a run of options, as "between 2 and 4" is not. */
static inline bool rf_runs_from_to(const rf_value *value) {
  return value->relation == RF_BETWEEN &&
         (value->flags & (RF_HAS_OPENER | RF_HAS_TWO_ENDS)) == RF_HAS_TWO_ENDS;
}
static inline bool rf_is_bound(const rf_value *value) {
  return value->relation >= RF_UNDER && value->relation <= RF_AT_LEAST;
}
static inline bool rf_ranks(const rf_value *value) { return value->relation >= RF_CLOSEST; }
static inline bool rf_is_comparative(const rf_value *value) { return value->relation >= RF_LESS; }

/* notation.c: appends the value as the trace shows it, such as "< 50 $" or "2027-01-06 Wed". */
void rf_write_value(rf_buffer *out, const rf_value *value);

#endif
