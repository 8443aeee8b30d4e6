/* How far one folded word is from another. */
#ifndef RF_TEXT_DISTANCE_H
#define RF_TEXT_DISTANCE_H

#include "base/str.h"

/* The characters that must be added, dropped, replaced or swapped with their neighbour; or
 * `limit + 1` if that is over `limit`, or if the words differ and one is over 64 characters. */
unsigned rf_edit_distance(rf_str a, rf_str b, unsigned limit);

/* A word's characters, each hashed to one bit. An edit changes at most two bits, so most pairs can
 * be told apart without measuring them. */
uint32_t rf_letter_bits(rf_str word);

size_t rf_character_count(rf_str word);

#endif
