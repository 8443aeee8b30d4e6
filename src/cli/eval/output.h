/* A file that `eval` writes besides its report. Its last line is a fingerprint of the rest, by
 * which a later run knows that it holds nothing of anyone else's. */
#ifndef RF_CLI_EVAL_OUTPUT_H
#define RF_CLI_EVAL_OUTPUT_H

#include "base/arena.h"

#include <stdio.h>

typedef struct rf_output {
  const char *path;
  const char *comment_start, *comment_end;
  FILE *stream; /* to write to, between rf_output_open and rf_output_close */
  char *text;
  size_t length;
} rf_output;

/* Exits unless the file can be written, and is new, empty, or as `eval` left it. Neither a slip
 * such as `eval --html a.csv b.csv` nor a second run may cost anyone their cases or their notes. */
void rf_output_check(const rf_output *output, rf_arena *arena);

void rf_output_open(rf_output *output);

/* Exits if the file cannot be written, and then leaves an earlier one as it was. */
void rf_output_close(rf_output *output, rf_arena *arena);

#endif
