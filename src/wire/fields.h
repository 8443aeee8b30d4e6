/* Reads typed fields from JSON, and says which one is wrong and why.
 *
 * Every function returns false on failure. The path to the field is put together only then, as
 * the callers return, so that a good request pays nothing for it. */
#ifndef RF_WIRE_FIELDS_H
#define RF_WIRE_FIELDS_H

#include "wire/names_apart.h"
#include "json/reader.h"

typedef struct rf_wire {
  rf_json json;
  replyfit_status status;
  const char *cause;
  rf_str path;
  const rf_names_apart *option_names, *target_names; /* NULL where the JSON has them */
} rf_wire;

static inline rf_wire rf_wire_open(rf_arena *arena, rf_str text) {
  return (rf_wire){.json = rf_json_open(arena, text)};
}

bool rf_wire_invalid(rf_wire *wire, const char *cause);
bool rf_wire_too_large(rf_wire *wire, const char *cause);

/* These put a step in front of a failure's path. */
bool rf_wire_at_key(rf_wire *wire, rf_str key);
bool rf_wire_at_item(rf_wire *wire, size_t index);

static inline bool rf_wire_invalid_key(rf_wire *wire, const char *key, const char *cause) {
  return rf_wire_invalid(wire, cause) || rf_wire_at_key(wire, rf_str_of(key));
}

/* Words a failure, and returns its status. `start` is the reader before it read anything: a
 * mistake in the JSON itself, wherever it is, comes before any other. */
replyfit_status rf_wire_explain(const rf_wire *wire, rf_json start, rf_str *message);

/* Text from the input, made short and free of control characters for a message. */
void rf_wire_quote(rf_buffer *out, rf_str text);

#define RF_KEY(literal)                                                                            \
  { "" literal, sizeof(literal) - 1 }

typedef struct rf_shape {
  const rf_str *keys; /* at most 32 */
  unsigned key_count;
  bool skips_unknown_keys;
  /* Reads the value of the key at that place in `keys`. It is never null. */
  bool (*read)(rf_wire *wire, unsigned key, void *target);
  uint32_t repeatable_keys; /* a bit for each that may appear twice */
} rf_shape;

/* Reads an object, in which a null counts as left out and a known key appears once. */
bool rf_wire_object(rf_wire *wire, const rf_shape *shape, void *target);

typedef bool rf_item_fn(rf_wire *wire, size_t index, void *target);

bool rf_wire_list(rf_wire *wire, rf_item_fn *read, void *target);

/* The length of the list that the reader is at, or 0. */
size_t rf_wire_count(const rf_wire *wire);

static inline bool rf_wire_text(rf_wire *wire, rf_str *text) {
  return rf_json_string(&wire->json, text) || rf_wire_invalid(wire, "must be a string");
}

/* Text that counts as left out when it is empty. */
bool rf_wire_name(rf_wire *wire, rf_str *name);
bool rf_wire_texts(rf_wire *wire, const rf_str **texts, size_t *count);
bool rf_wire_flag(rf_wire *wire, bool *flag);
bool rf_wire_fraction(rf_wire *wire, double *fraction);
bool rf_wire_whole(rf_wire *wire, uint32_t least, uint32_t most, uint32_t *number);

static inline bool rf_wire_skip(rf_wire *wire) { return rf_json_skip(&wire->json).data != NULL; }

#endif
