/* One request and its response, and the parts of the server that they use. */
#ifndef RF_SERVER_EXCHANGE_H
#define RF_SERVER_EXCHANGE_H

#include "server/account.h"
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
  rf_pages *pages;
  /* A request that holds a body may wait for a decision's memory, and never the other way round. */
  rf_budget *bodies, *decisions;
  atomic_uint connection_count;
  atomic_bool stopping;
};

typedef struct rf_exchange rf_exchange;

/* Queues a response, or suspends the connection to be called again. */
typedef enum MHD_Result rf_handler(rf_exchange *exchange);

typedef struct rf_body {
  rf_account account;
  char *data;
  size_t length, capacity;
  size_t declared; /* 0 if it comes in chunks */
  bool is_unread;
} rf_body;

/* All that outlasts a decision. */
typedef struct rf_result {
  replyfit_status status;
  size_t json_length, log_length;
  char text[]; /* the response, then the decision's fields for the log */
} rf_result;

/* A decision in the making, and then its result. */
typedef struct rf_deciding {
  rf_account account;
  const replyfit_engine *engine; /* the server's, allocating from the account */
  rf_arena scratch;
  rf_str json; /* the body as UTF-8 */
  replyfit_decision *decision;
  const char *model_refusal; /* once set, why no model is called */
  rf_result *result;
} rf_deciding;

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

  rf_body body;
  rf_deciding deciding;
  bool has_paused; /* for memory, so the client's time starts again */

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

/* Suspends the connection until the claim is granted. If that takes too long, the handler becomes a
 * refusal. */
void rf_await_memory(rf_exchange *exchange, rf_claim *claim, size_t bytes);

static inline const char *rf_request_header(const rf_exchange *exchange, const char *name) {
  return rf_mhd.lookup_connection_value(exchange->http, MHD_HEADER_KIND, name);
}

/* ---- routes.c ---- */

/* The handler for a request's headers. `*refused` is set if it only sends an error. */
rf_handler *rf_route(rf_exchange *exchange, bool *refused);

/* ---- body.c ---- */

/* Returns false if the connection now waits for memory, and must offer the part again. */
bool rf_body_take(rf_exchange *exchange, rf_str part);
void rf_body_free(rf_body *body);
rf_handler rf_refuse_large_body;

/* ---- decide.c ---- */

rf_handler rf_serve_decision;
void rf_deciding_free(rf_deciding *deciding);

/* ---- response.c ---- */

#define RF_JSON_TYPE "application/json"

/* `type` is NULL for a response with no body. `body` must last as long as the exchange. */
enum MHD_Result rf_respond(rf_exchange *exchange, unsigned status, const char *type, rf_str body);
enum MHD_Result rf_respond_error(rf_exchange *exchange, unsigned status, const char *code,
                                 const char *message);
rf_handler rf_refuse_for_memory;

/* ---- log_line.c ---- */

/* The fields that the exchange's decision adds to its line; empty if it adds none. */
rf_str rf_log_describe_decision(rf_arena *arena, const rf_exchange *exchange);
/* `delivered` is whether the whole response was sent. */
void rf_log_exchange(rf_exchange *exchange, bool delivered);

#endif
