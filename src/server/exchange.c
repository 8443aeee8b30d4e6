/* Takes a request from its headers, through its body, to its handler. */
#include "server/exchange.h"

#include "server/clock.h"

#include <stdlib.h>

/* Bodies past the first size share the second, so that many large uploads cannot exhaust memory and
 * cannot crowd out ordinary requests either. */
enum { ORDINARY_BODY_BYTES = 64 << 10, ALL_LARGE_BODY_BYTES = 64 << 20 };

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
      .body = rf_buffer_make(&exchange->arena),
  };
  exchange->method = rf_arena_copy(&exchange->arena, rf_str_of(method));
  exchange->path = rf_arena_copy(&exchange->arena, rf_str_of(path));
  return exchange;
}

static enum MHD_Result refuse_large_body(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                          replyfit_status_name(REPLYFIT_LIMIT_EXCEEDED),
                          "the request is larger than 4 MiB");
}

static enum MHD_Result read_headers(rf_exchange *exchange) {
  if (exchange->arena.failed) return MHD_NO;
  rf_connection_enter(exchange->connection, RF_PHASE_TRANSFER);
  const char *declared = rf_request_header(exchange, MHD_HTTP_HEADER_CONTENT_LENGTH);
  unsigned long long length = declared ? strtoull(declared, NULL, 10) : 0;

  bool refused = false;
  exchange->handler = rf_route(exchange, &refused);
  if (!refused && length > REPLYFIT_MAX_REQUEST_BYTES) {
    exchange->handler = refuse_large_body;
    refused = true;
  }
  /* To answer now is to close the connection, which is only worth it to be spared a body. */
  exchange->body_unread =
      refused && (length || rf_request_header(exchange, MHD_HTTP_HEADER_TRANSFER_ENCODING));
  return exchange->body_unread ? exchange->handler(exchange) : MHD_YES;
}

static bool claim_room(rf_exchange *exchange, size_t size) {
  if (exchange->body.length + size <= ORDINARY_BODY_BYTES) return true;
  exchange->large_body_bytes += size;
  return atomic_fetch_add(&exchange->server->large_body_bytes, size) + size <= ALL_LARGE_BODY_BYTES;
}

/* libmicrohttpd cannot respond in the middle of a body, so a refusal waits for its end. */
static void read_body(rf_exchange *exchange, rf_str part) {
  if (exchange->handler != rf_serve_decision) return;
  if (part.length > REPLYFIT_MAX_REQUEST_BYTES - exchange->body.length)
    exchange->handler = refuse_large_body;
  else if (claim_room(exchange, part.length) && rf_buffer_reserve(&exchange->body, part.length))
    rf_buffer_add(&exchange->body, part);
  else exchange->handler = rf_refuse_for_memory;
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
  if (!*upload_size) return exchange->handler(exchange);
  read_body(exchange, (rf_str){upload, *upload_size});
  *upload_size = 0;
  return MHD_YES;
}

void rf_exchange_end(void *context, struct MHD_Connection *http, void **slot,
                     enum MHD_RequestTerminationCode why) {
  rf_server *server = context;
  rf_exchange *exchange = *slot;
  if (!exchange) return;
  *slot = NULL;
  rf_connection_enter(exchange->connection, RF_PHASE_IDLE);
  if (exchange->body_unread)
    rf_linger_add(server->linger,
                  rf_mhd.get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
  if (!server->options->quiet)
    rf_log_exchange(exchange, exchange->status && why == MHD_REQUEST_TERMINATED_COMPLETED_OK);
  if (exchange->large_body_bytes) server->large_body_bytes -= exchange->large_body_bytes;
  replyfit_decision_delete(exchange->decision);
  rf_arena_free(&exchange->arena);
}
