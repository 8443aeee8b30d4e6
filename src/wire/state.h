/* `state`, to and from JSON. Hosts store it, so every release must read what any other wrote.
 *
 * - v: the oldest version of the format that holds it. 2 added RF_JUST_AGREED; 3 attributes and
 *   RF_NARROWED; 4 lettered, spoken and recommended; 5 approvals, remember, expires and what `said`
 *   needs; 6 topics, examples and RF_EVER_RULED_OUT; and 7 packed lists.
 * - phase, kind, numbered: an rf_phase, an rf_ask_kind and an rf_numbered
 * - flags: a bit for each rf_ask_flag
 * - id, prompt, duration, examples, explain, expires, context: the ask's
 * - options: each a label that is its own id, or [label, id, description, risky, aliases,
 *   attributes, recommended, examples] with null for what is left out and nothing after the last
 *   that is not. A long list is one string instead: see packing.h.
 * - counters: by rf_counter
 * - lists: by rf_list; a long one is packed too
 * - messages, approvals: fingerprints
 * - consulted: each [fingerprint], or [fingerprint, the place of the option suggested]
 * - heard: fingerprints, by rf_heard_back
 * - check: a checksum of what the rest means, however a host has respelt it
 *
 * A key that would be zero or empty is left out, as are such items at the end of `counters`,
 * `lists` and `heard`. A 64-bit value is a string of 16 hex digits, since JavaScript would round a
 * number. */
#ifndef RF_WIRE_STATE_H
#define RF_WIRE_STATE_H

#include "dialog/state.h"
#include "wire/fields.h"
#include "json/emitter.h"

enum { RF_STATE_VERSION = 7, RF_STATE_HEX_DIGITS = 16 };

typedef enum rf_ask_flag {
  RF_ASK_IS_MULTI = 1,
  RF_ASK_IS_FIXED_ORDER = 2,
  RF_ASK_IS_REQUIRED = 4,
  RF_ASK_IS_RISKY = 8,
  RF_ASK_IS_LETTERED = 16,
  RF_ASK_IS_SPOKEN = 32,
  RF_ASK_REMEMBERS = 64,
  RF_ASK_HAS_TOPICS = 128,
  RF_ASK_EVERY_FLAG = 255
} rf_ask_flag;

static inline unsigned rf_ask_flags(const rf_ask *ask) {
  return (ask->multi ? RF_ASK_IS_MULTI : 0U) | (ask->fixed_order ? RF_ASK_IS_FIXED_ORDER : 0U) |
         (ask->required ? RF_ASK_IS_REQUIRED : 0U) | (ask->risky ? RF_ASK_IS_RISKY : 0U) |
         (ask->lettered ? RF_ASK_IS_LETTERED : 0U) | (ask->spoken ? RF_ASK_IS_SPOKEN : 0U) |
         (ask->remember ? RF_ASK_REMEMBERS : 0U) | (ask->topics ? RF_ASK_HAS_TOPICS : 0U);
}

/* `state` starts zeroed. A failure is REPLYFIT_INVALID_STATE. */
bool rf_state_read(rf_wire *wire, rf_state *state);

void rf_state_write(rf_emitter *out, const char *key, const rf_state *state);

/* The oldest format that holds it. */
unsigned rf_state_version(const rf_state *state);

/* Finds damage, not forgery. */
uint64_t rf_state_checksum(const rf_state *state);

#endif
