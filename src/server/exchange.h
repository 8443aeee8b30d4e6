/* One request and its response, and the parts of the server that they use. */
#ifndef RF_SERVER_EXCHANGE_H
#define RF_SERVER_EXCHANGE_H

#include "server/assets.h"
#include "server/connections.h"
#include "server/linger.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/pool.h"
#include "server/server.h"

#include "server/mhd.h"
#include <stdatomic.h>

struct rf_server {
  const replyfit_engine *engine;
  const rf_server_options *options;
  struct MHD_Daemon *daemon;
  rf_connections *connections;
  rf_linger *linger;
  rf_metrics *metrics;
  rf_log *log;
  rf_net *net;
  rf_pool *pool;
  atomic_uint connection_count;
  atomic_size_t large_body_bytes;
  atomic_bool stopping;
};

typedef struct rf_exchange rf_exchange;

/* Queues a response, or suspends the connection to be called again. */
typedef enum MHD_Result rf_handler(rf_exchange *exchange);

struct rf_exchange {
  rf_arena arena; /* holds the exchange */
  rf_server *server;
  struct MHD_Connection *http;
  rf_connection *connection;
  rf_str method, path;
  uint64_t started;

  rf_handler *handler;         /* runs when the body is complete */
  const char *allowed_methods; /* NULL for an unknown path */
  const rf_asset *asset;

  rf_buffer body;
  size_t large_body_bytes; /* its share of the server's */
  bool body_unread;

  rf_str json; /* the body as UTF-8 */
  replyfit_decision *decision;
  bool waited; /* on a model */

  unsigned status;        /* 0 until a response is queued */
  const char *error_code; /* of that response */
};

/* ---- exchange.c ---- */

/* libmicrohttpd's callbacks, whose context is the server. */
enum MHD_Result rf_exchange_step(void *context, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **slot);
void rf_exchange_end(void *context, struct MHD_Connection *http, void **slot,
                     enum MHD_RequestTerminationCode why);

static inline const char *rf_request_header(const rf_exchange *exchange, const char *name) {
  return rf_mhd.lookup_connection_value(exchange->http, MHD_HEADER_KIND, name);
}

/* ---- routes.c ---- */

/* The handler for a request's headers. `*refused` is set if it only sends an error. */
rf_handler *rf_route(rf_exchange *exchange, bool *refused);

/* ---- decide.c ---- */

rf_handler rf_serve_decision;

/* ---- response.c ---- */

#define RF_JSON_TYPE "application/json"

/* `type` is NULL for a response with no body. */
enum MHD_Result rf_respond(rf_exchange *exchange, unsigned status, const char *type, rf_str body);
enum MHD_Result rf_respond_error(rf_exchange *exchange, unsigned status, const char *code,
                                 const char *message);
rf_handler rf_refuse_for_memory;

/* ---- log_line.c ---- */

/* `delivered` is whether the whole response was sent. */
void rf_log_exchange(rf_exchange *exchange, bool delivered);

#endif
