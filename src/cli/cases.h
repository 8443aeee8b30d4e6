/* Labelled cases, from the bytes of a JSON Lines or CSV file. No I/O. */
#ifndef RF_CLI_CASES_H
#define RF_CLI_CASES_H

#include "json/reader.h"

typedef struct rf_case {
  size_t line;
  rf_str request; /* JSON text */
  rf_str
      expected; /* an id, "yes" or "no"; ids joined with | for several; NULL data for no action */
  rf_str reply, lang, tag;
  unsigned intents, actions; /* a bit for each that is acceptable, or 0 for any */
} rf_case;

typedef struct rf_cases {
  rf_arena *arena;
  rf_str default_lang; /* of CSV rows that name none */
  rf_case *items;
  size_t count, capacity;
  rf_buffer error;
  size_t error_line; /* 0 if the mistake is the whole file's */
} rf_cases;

/* Returns false at the first mistake, which `error` then describes, or if the arena has failed. */
bool rf_cases_read(rf_cases *cases, rf_arena *arena, rf_str bytes, rf_str default_lang);

/* ---- For the readers of the two formats ---- */

bool rf_cases_read_csv(rf_cases *cases, rf_str text);
bool rf_cases_add(rf_cases *cases, const rf_case *item);

/* Sets the error to `message`, with `detail` in place of its "%". Returns false. */
bool rf_cases_fail(rf_cases *cases, size_t line, const char *message, rf_str detail);

/* Turns `*expected` from an id, a label, or a spelling of yes or no into what the decision would
 * hold. `options` is at the ask's options, or at nothing for consent. */
bool rf_cases_resolve(rf_cases *cases, size_t line, rf_json options, rf_str *expected);

/* Whether `text` is one of the |-separated `words`, ignoring the case of ASCII letters. */
bool rf_is_one_of(rf_str text, const char *words);

/* Takes the text before the next | off `*list`; false once nothing is left. */
bool rf_next_part(rf_str *list, rf_str *part);

#endif
