/* The question on screen. */
#ifndef RF_DIALOG_ASK_H
#define RF_DIALOG_ASK_H

#include "match/scene.h"

/* Stored states hold these values: add to the end only. */
typedef enum rf_ask_kind {
  RF_ASK_NONE,
  RF_ASK_CHOICE,
  RF_ASK_CONSENT,
  RF_ASK_APPROVAL,
  RF_ASK_KIND_COUNT
} rf_ask_kind;

typedef enum rf_numbered { RF_NUMBERED_UNKNOWN, RF_NUMBERED_YES, RF_NUMBERED_NO } rf_numbered;

typedef struct rf_ask {
  rf_ask_kind kind;
  rf_numbered numbered;
  bool multi, fixed_order, required, risky, lettered, spoken, remember, topics;
  bool stays_plain; /* it was read from a `state` that had not packed it, and is handed back so */
  rf_str id, prompt, duration, examples;
  rf_str expires; /* in RFC 3339 */
  rf_str context; /* of consent that was found in a message: all of that, as plain text */
  const rf_str *explain;
  size_t explain_count;
  rf_options options; /* none for consent, and else at least one */
} rf_ask;

/* As JSON spells it. */
const char *rf_ask_kind_name(rf_ask_kind kind);

/* Consent is marked itself, and a list by each of its options. */
void rf_mark_risky(rf_arena *arena, rf_ask *ask);

/* Whether `b` continues the question `a`. */
bool rf_is_same_ask(const rf_ask *a, const rf_ask *b);

/* Whether the person knows the options by their places, so that their order must not change. */
bool rf_has_fixed_places(const rf_ask *ask);

/* All of a scene that the ask settles. Its options are the ask's, in that order. */
rf_scene rf_scene_of(rf_arena *arena, const rf_ask *ask);

#endif
