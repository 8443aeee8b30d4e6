/* Responses and their headers. */
#include "server/exchange.h"
#include "json/writer.h"

static const char content_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

static bool add_header(struct MHD_Response *response, const char *name, const char *value) {
  return rf_mhd.add_response_header(response, name, value) == MHD_YES;
}

static bool add_cors_headers(const rf_exchange *exchange, struct MHD_Response *response) {
  const rf_guard *guard = &exchange->server->options->guard;
  if (!guard->origins.count) return true;
  if (!add_header(response, "Vary", "Origin")) return false;
  const char *origin = rf_request_header(exchange, MHD_HTTP_HEADER_ORIGIN);
  if (!rf_guard_lists_origin(guard, origin)) return true;
  if (!add_header(response, "Access-Control-Allow-Origin", origin)) return false;
  return exchange->status != MHD_HTTP_NO_CONTENT ||
         (add_header(response, "Access-Control-Allow-Methods", exchange->allowed_methods) &&
          add_header(response, "Access-Control-Allow-Headers", "Authorization, Content-Type") &&
          add_header(response, "Access-Control-Max-Age", "600"));
}

static bool add_headers(const rf_exchange *exchange, struct MHD_Response *response,
                        const char *type) {
  unsigned status = exchange->status;
  const char *const headers[][2] = {
      {"Content-Type", type},
      {"X-Content-Type-Options", "nosniff"},
      {"Cache-Control", "no-store"},
      {"Content-Security-Policy", exchange->asset ? content_policy : NULL},
      {"Allow", status == MHD_HTTP_METHOD_NOT_ALLOWED ? exchange->allowed_methods : NULL},
      {"WWW-Authenticate", status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : NULL},
      {"Retry-After", status == MHD_HTTP_SERVICE_UNAVAILABLE ? "1" : NULL},
      {"Connection", exchange->server->stopping ? "close" : NULL},
  };
  for (size_t i = 0; i < RF_COUNT(headers); i++)
    if (headers[i][1] && !add_header(response, headers[i][0], headers[i][1])) return false;
  return add_cors_headers(exchange, response);
}

enum MHD_Result rf_respond(rf_exchange *exchange, unsigned status, const char *type, rf_str body) {
  rf_body_free(&exchange->body);
  rf_connection_enter(exchange->connection, RF_PHASE_TRANSFER);
  struct MHD_Response *response =
      rf_mhd.create_response_from_buffer(body.length, (void *)body.data, MHD_RESPMEM_PERSISTENT);
  if (!response) return MHD_NO;
  exchange->status = status;
  rf_metrics_count_response(exchange->server->metrics, status);
  enum MHD_Result queued = add_headers(exchange, response, type)
                               ? rf_mhd.queue_response(exchange->http, status, response)
                               : MHD_NO;
  rf_mhd.destroy_response(response);
  return queued;
}

enum MHD_Result rf_respond_error(rf_exchange *exchange, unsigned status, const char *code,
                                 const char *message) {
  rf_buffer json = rf_buffer_make(&exchange->arena);
  rf_buffer_add_text(&json, "{\"error\":{\"code\":");
  rf_json_write_string(&json, rf_str_of(code));
  rf_buffer_add_text(&json, ",\"message\":");
  rf_json_write_string(&json, rf_str_of(message));
  rf_buffer_add_text(&json, "}}");
  rf_str body = rf_buffer_text(&json);
  if (exchange->arena.failed) return rf_refuse_for_memory(exchange);
  exchange->error_code = code;
  return rf_respond(exchange, status, RF_JSON_TYPE, body);
}

enum MHD_Result rf_refuse_for_memory(rf_exchange *exchange) {
  exchange->error_code = "out_of_memory";
  return rf_respond(exchange, MHD_HTTP_SERVICE_UNAVAILABLE, RF_JSON_TYPE,
                    RF_STR("{\"error\":{\"code\":\"out_of_memory\",\"message\":"
                           "\"the server has no memory for this request now; try again\"}}"));
}
