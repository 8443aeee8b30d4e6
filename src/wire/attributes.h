/* An option's attributes, from a request and to and from `state`. */
#ifndef RF_WIRE_ATTRIBUTES_H
#define RF_WIRE_ATTRIBUTES_H

#include "match/option.h"
#include "wire/fields.h"
#include "json/emitter.h"

/* Reads an object of strings, numbers and booleans. */
bool rf_attributes_read(rf_wire *wire, rf_option *option);

/* `state` has them as one array, [name, value, name, value, ...], since a host may reorder an
 * object's keys. It may respell a number too, so a number is its spelling in an array: ["1.50"]. */
bool rf_attributes_read_stored(rf_wire *wire, rf_option *option);
void rf_attributes_write_stored(rf_emitter *out, const rf_option *option);

/* Checks one that has only its type, name and text against those before it, and reads its number.
 */
bool rf_attribute_restore(rf_wire *wire, rf_attribute *items, size_t index);

#endif
