/* A bar on standard error, if that is a terminal. */
#ifndef RF_CLI_EVAL_PROGRESS_H
#define RF_CLI_EVAL_PROGRESS_H

#include <stddef.h>

/* Call it after each step. The last one clears the bar. */
void rf_show_progress(const char *title, size_t done, size_t total);

#endif
