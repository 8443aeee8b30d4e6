/* Writes lines from a thread of its own, so that a slow reader of the log never slows a request.
 * Lines that no longer fit in its buffer are dropped, and counted. */
#ifndef RF_SERVER_LOG_H
#define RF_SERVER_LOG_H

#include "base/str.h"

typedef struct rf_log rf_log;

rf_log *rf_log_new(int fd);
/* Writes what is left, unless the reader has stopped reading. */
void rf_log_delete(rf_log *log);

/* `line` ends in a newline. */
void rf_log_write(rf_log *log, rf_str line);
uint64_t rf_log_dropped_count(rf_log *log);

#endif
