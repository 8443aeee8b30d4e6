/* Reads CSV a row at a time. No I/O. */
#ifndef RF_CLI_EVAL_CSV_H
#define RF_CLI_EVAL_CSV_H

#include "base/arena.h"

enum { RF_CSV_MAX_COLUMNS = 256 };

typedef struct rf_csv {
  rf_str text; /* UTF-8 */
  char separator;
  size_t at, lines_passed;
  const char *error; /* why rf_csv_next returned false, unless the text had ended */
} rf_csv;

typedef struct rf_csv_row {
  rf_str cells[RF_CSV_MAX_COLUMNS]; /* without quotes or surrounding space */
  size_t count;                     /* up to the last cell that is not empty */
  bool has_separator;
  size_t line; /* where the row starts */
} rf_csv_row;

/* The next row that is neither empty nor a comment. Cells lie in the text or in the arena. */
bool rf_csv_next(rf_csv *csv, rf_arena *arena, rf_csv_row *row);

/* Without the white space, no-break spaces included, at either end. */
rf_str rf_csv_trim(rf_str text);

#endif
