/* The mistakes found in a set of pack files. */
#ifndef RF_PACK_REPORT_H
#define RF_PACK_REPORT_H

#include "pack/library.h"

enum { RF_MAX_MISTAKES = 50 };

typedef struct rf_place {
  uint32_t file, line; /* an index into the sources, and a line counted from 1 */
} rf_place;

typedef struct rf_pack_source {
  rf_str name, text;
  uint32_t family; /* see rf_pack_family; only a setup needs it */
} rf_pack_source;

typedef struct rf_report {
  rf_arena *arena;
  const rf_pack_source *sources;
  size_t count;
  struct {
    rf_place place;
    rf_str cause;
  } mistakes[RF_MAX_MISTAKES]; /* in order of place */
} rf_report;

/* Records a mistake and returns false. In `cause`, %s takes a const char *, %u an unsigned, %p an
 * rf_place, and %q an rf_str of the user's, which is quoted and made safe for a terminal. */
bool rf_mistake(rf_report *report, rf_place place, const char *cause, ...);

/* Appends a "name:line: cause" line for each mistake, with no newline after the last. */
void rf_report_write(const rf_report *report, rf_buffer *out);

/* Finds, among the names offered to it, the one that `unknown` most likely stands for. */
typedef struct rf_guess {
  rf_str unknown, nearest;
  unsigned distance;
} rf_guess;

void rf_guess_offer(rf_guess *guess, rf_str name);

/* Records that there is no such `kind` of thing, with the guess if there is one. */
bool rf_mistake_unknown(rf_report *report, rf_place place, const char *kind, const rf_guess *guess);

#endif
