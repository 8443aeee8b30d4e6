/* Options and targets, from JSON. */
#ifndef RF_WIRE_OPTIONS_H
#define RF_WIRE_OPTIONS_H

#include "match/option.h"
#include "wire/fields.h"

/* Reads and checks a list whose items are labels, or what `read_other` reads into a zeroed option.
 * An option with no id gets its label as one. */
typedef bool rf_option_fn(rf_wire *wire, rf_option *option);
bool rf_options_read(rf_wire *wire, rf_option_fn *read_other, const rf_names_apart *names,
                     rf_options *options);

/* An option as a request spells it. */
bool rf_option_read_object(rf_wire *wire, rf_option *option);

/* The place of an option whose id an earlier one has, or the count if there is none. The time is
 * linear, and at worst n log n for ids made to collide. Check the arena for failure. */
size_t rf_options_find_repeat(rf_arena *arena, rf_options options);

bool rf_examples_read(rf_wire *wire, rf_option *option);

/* The checks of rf_options_read, for a list that is read in another way. The first also gives an
 * option that has no id its label for one. */
bool rf_option_finish(rf_wire *wire, rf_option *option);
bool rf_options_check_ids(rf_wire *wire, rf_options options);

#endif
