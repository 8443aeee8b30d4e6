/* A long list in `state`, as one string. A host then carries a fraction of the bytes, and makes one
 * object of it where it would make three for each option. Stored states hold this form.
 *
 * A number is in base 26, lowest digit first: A to Z, but a to z for the last digit.
 *
 *   options  how many, the bytes of all their texts, and each option
 *   option   a bit for each of its parts (rf_packed_part), its label, and those parts in order
 *   texts    how many, and each; attributes likewise, each as its type, its name and its text
 *   text     2 × the bytes that it shares with the start of the last text of the same part, + 1 if
 *            a piece follows
 *   piece    4 × its length, or 4 × the number of a word + 2; + 1 if another follows. A length is
 *            followed by that many bytes. The first 4096 of five or more are the words, from 0.
 *   places   how many, and each run of them as its first and how many more follow on from it */
#ifndef RF_WIRE_PACKING_H
#define RF_WIRE_PACKING_H

#include "base/tuning.h"
#include "match/option.h"
#include "wire/fields.h"

enum { RF_PACKED_BASE = 26, RF_MOST_PACKED_WORDS = 4096, RF_SHORTEST_PACKED_WORD = 5 };

/* The bits of a text's or a piece's number. */
enum { RF_PIECE_FOLLOWS = 1, RF_PIECE_IS_WORD = 2 };

typedef enum rf_packed_part {
  RF_PACKED_ID = 1, /* other than the label */
  RF_PACKED_DESCRIPTION = 2,
  RF_PACKED_ALIASES = 4,
  RF_PACKED_ATTRIBUTES = 8,
  RF_PACKED_RISKY = 16,
  RF_PACKED_RECOMMENDED = 32,
  RF_PACKED_EXAMPLES = 64,
  RF_PACKED_EVERY_PART = 127
} rf_packed_part;

/* The last text of each part. */
typedef struct rf_last_texts {
  rf_str label, id, description, alias, example;
  rf_str names[RF_MAX_ATTRIBUTES], values[RF_MAX_ATTRIBUTES];
} rf_last_texts;

/* The data of either is NULL if memory ran out. */
rf_str rf_pack_options(rf_arena *arena, rf_options options);
rf_str rf_pack_places(rf_arena *arena, rf_indexes places);

/* Each reads the string that `wire` is at. */
bool rf_unpack_options(rf_wire *wire, rf_options *options);
bool rf_unpack_places(rf_wire *wire, rf_indexes *places);

#endif
