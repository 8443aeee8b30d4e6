/* The kinds of value that people choose by, and currencies, as a pack's lines name them. */
#ifndef RF_PACK_KINDS_H
#define RF_PACK_KINDS_H

#include "base/str.h"

/* A comment gives the unit that amounts are kept in. */
typedef enum rf_kind {
  RF_KIND_PRICE,
  RF_KIND_TIME, /* minutes after midnight */
  RF_KIND_DATE,
  RF_KIND_DURATION, /* seconds */
  RF_KIND_RATING,
  RF_KIND_SIZE,     /* bytes */
  RF_KIND_VOLUME,   /* millilitres */
  RF_KIND_WEIGHT,   /* milligrams */
  RF_KIND_DISTANCE, /* millimetres */
  RF_KIND_AREA,     /* square centimetres */
  RF_KIND_COUNT,    /* of some thing */
  /* No pack names these. */
  RF_KIND_NUMBER, /* with nothing to say what of */
  RF_KIND_DIGITS, /* the last of a card or a phone */
  RF_KIND_TEXT,   /* of an attribute */
  RF_KIND_TRUTH,  /* likewise */
  RF_KIND_LIMIT
} rf_kind;

enum { RF_NAMED_KINDS = RF_KIND_NUMBER };
extern const char *const rf_kind_names[RF_KIND_LIMIT];

/* A set of them. */
typedef uint16_t rf_kinds;
#define RF_KIND(name) ((rf_kinds)(1U << RF_KIND_##name))
#define RF_ANY_KIND ((rf_kinds)((1U << RF_NAMED_KINDS) - 1))

static inline rf_kinds rf_kind_bit(unsigned kind) { return (rf_kinds)(1U << kind); }

/* Of one kind's name, or of "any"; otherwise none. */
rf_kinds rf_kinds_named(rf_str name);

/* A symbol with up to two letters before it ("$", "CA$"), or a code of three letters; 0 for none.
 */
typedef uint32_t rf_currency;

/* `letters` are ASCII, in any case. Returns 0 if there are too many. */
rf_currency rf_currency_of(rf_str letters, uint32_t symbol);
rf_currency rf_currency_spelt(rf_str text);
/* Returns how many bytes it wrote. */
size_t rf_spell_currency(rf_currency currency, char out[8]);

/* Whether someone who says `said` may mean `shown`: "$" stands for "CA$" too, and none for any. */
bool rf_currency_covers(rf_currency said, rf_currency shown);

#endif
