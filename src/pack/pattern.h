/* The notation for phrases: a|b, (a|b), [optional] and <name>, freely nested. */
#ifndef RF_PACK_PATTERN_H
#define RF_PACK_PATTERN_H

#include "pack/index.h"
#include "pack/report.h"

/* Upper bounds on what a pattern spells out, known without spelling it. They stop at UINT32_MAX. */
typedef struct rf_extent {
  uint32_t phrases;
  uint32_t bytes, parts; /* of the longest phrase */
} rf_extent;

/* One of a pattern's alternatives. */
typedef struct rf_choice {
  const struct rf_part *parts;
  const struct rf_choice *next;
} rf_choice;

typedef struct rf_pattern {
  const rf_choice *choices;
  rf_extent extent;
} rf_pattern;

/* The names of [define]. A pattern keeps what a name meant when the pattern was read, so none can
 * contain itself. */
typedef struct rf_macros {
  struct rf_macro *items;
  size_t count, capacity;
  rf_hash_index index;
} rf_macros;

/* After a mistake, or when memory runs out, the pattern has no choices. */
rf_pattern rf_pattern_read(rf_report *report, rf_place place, const rf_macros *macros, rf_str text);

/* Adds to what `name` means in this file. An earlier file's meaning is replaced. */
void rf_macros_define(rf_report *report, rf_place place, rf_macros *macros, rf_str name,
                      rf_str text);

/* Calls `visit` with each phrase of one choice, until it returns false. */
typedef bool rf_phrase_visitor(void *context, rf_str phrase);
void rf_choice_spell_out(const rf_choice *choice, rf_phrase_visitor *visit, void *context);

#endif
