/* Takes a request from its headers, through its body, to its handler. */
#include "server/exchange.h"

#include "server/allowances.h"
#include "server/clock.h"

#include <stdlib.h>

/* Longer than any route, and than what the log shows. */
enum { MAX_NAME_BYTES = 1024 };

static rf_str copy_name(rf_arena *arena, const char *name) {
  return rf_arena_copy(arena, (rf_str){name, strnlen(name, MAX_NAME_BYTES)});
}

static rf_account open_account(const rf_server *server, rf_budget *budget) {
  return (rf_account){
      .claim.budget = budget, .pages = server->pages, .allowance = RF_CONNECTION_ALLOWANCE};
}

static rf_exchange *exchange_new(rf_server *server, struct MHD_Connection *http, const char *method,
                                 const char *path) {
  rf_connection *connection =
      rf_mhd.get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_exchange *exchange = connection ? RF_NEW(&arena, rf_exchange, 1) : NULL;
  if (!exchange) return NULL;
  *exchange = (rf_exchange){
      .arena = arena,
      .server = server,
      .http = http,
      .connection = connection,
      .started = rf_microseconds(),
      .body.account = open_account(server, server->bodies),
      .deciding.account = open_account(server, server->decisions),
  };
  exchange->method = copy_name(&exchange->arena, method);
  exchange->path = copy_name(&exchange->arena, path);
  return exchange;
}

static enum MHD_Result read_headers(rf_exchange *exchange) {
  if (exchange->arena.failed) return MHD_NO;
  rf_connection_enter(exchange->connection, RF_PHASE_TRANSFER);
  const char *declared = rf_request_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
  unsigned long long length = declared ? strtoull(declared, NULL, 10) : 0;

  bool refused = false;
  exchange->handler = rf_route(exchange, &refused);
  if (!refused && length > REPLYFIT_MAX_REQUEST_BYTES) {
    exchange->handler = rf_refuse_large_body;
    refused = true;
  }
  if (!refused) exchange->body.declared = (size_t)length;
  /* To answer now is to close the connection, which is only worth it to be spared a body. */
  exchange->body.is_unread =
      refused && (length || rf_request_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING));
  return exchange->body.is_unread ? exchange->handler(exchange) : MHD_YES;
}

static void end_wait(void *context, bool is_granted) {
  rf_exchange *exchange = context;
  if (!is_granted) exchange->handler = rf_refuse_for_memory;
  rf_mhd.resume_connection(exchange->http);
}

void rf_await_memory(rf_exchange *exchange, rf_claim *claim, size_t bytes) {
  rf_connection_enter(exchange->connection, RF_PHASE_DECIDING);
  exchange->has_paused = true;
  rf_mhd.suspend_connection(exchange->http);
  rf_claim_await(claim, bytes, end_wait, exchange);
}

enum MHD_Result rf_exchange_step(void *context, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **slot) {
  (void)version;
  rf_exchange *exchange = *slot;
  if (!exchange) {
    *slot = exchange = exchange_new(context, http, method, path);
    return exchange ? read_headers(exchange) : MHD_NO;
  }
  if (exchange->has_paused) rf_connection_enter(exchange->connection, RF_PHASE_TRANSFER);
  exchange->has_paused = false;
  if (!*upload_size) return exchange->handler(exchange);
  if (rf_body_take(exchange, (rf_str){upload, *upload_size})) *upload_size = 0;
  return MHD_YES;
}

void rf_exchange_end(void *context, struct MHD_Connection *http, void **slot,
                     enum MHD_RequestTerminationCode why) {
  rf_server *server = context;
  rf_exchange *exchange = *slot;
  if (!exchange) return;
  *slot = NULL;
  rf_connection_enter(exchange->connection, RF_PHASE_IDLE);
  if (exchange->body.is_unread)
    rf_linger_add(server->linger,
                  rf_mhd.get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
  if (!server->options->quiet)
    rf_log_exchange(exchange, exchange->status && why == MHD_REQUEST_TERMINATED_COMPLETED_OK);
  rf_body_free(&exchange->body);
  rf_deciding_free(&exchange->deciding);
  rf_arena_free(&exchange->arena);
}
