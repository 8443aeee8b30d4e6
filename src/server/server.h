/* The HTTP service. */
#ifndef RF_SERVER_SERVER_H
#define RF_SERVER_SERVER_H

#include "replyfit.h"
#include "server/guard.h"

typedef struct rf_server rf_server;

typedef struct rf_server_options {
  rf_guard guard;
  unsigned threads, max_connections, max_model_calls, timeout_seconds;
  size_t max_memory_bytes;
  bool quiet, log_replies;
} rf_server_options;

/* Starts the threads. Returns NULL if memory, threads or files ran out. The engine and the options
 * must outlive the server. */
rf_server *rf_server_new(const replyfit_engine *engine, const rf_server_options *options);
void rf_server_delete(rf_server *server);

/* Serves connections from `listener` until `stop_fd` is readable. It then closes the listener, and
 * returns when the requests in flight have been answered. */
void rf_server_run(rf_server *server, int listener, int stop_fd);

#endif
