/* A file that `eval` writes besides its report. */
#ifndef RF_CLI_EVAL_OUTPUT_H
#define RF_CLI_EVAL_OUTPUT_H

#include "base/arena.h"

#include <stdio.h>

typedef struct rf_output {
  const char *path;
  const char *draft; /* takes the path's place once it is whole; NULL for a pipe or a device */
  FILE *file;
} rf_output;

/* Exits unless the file can be written, and is new, empty or starts with `opening`. A slip such as
 * `eval --html a.csv b.csv` must not cost anyone their cases. */
void rf_output_check(rf_arena *arena, const char *path, const char *opening);

/* Both exit if it cannot be written, and leave an earlier file as it was. */
rf_output rf_output_open(rf_arena *arena, const char *path);
void rf_output_close(rf_output *output);

#endif
