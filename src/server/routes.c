/* Which handler a request gets, and the small handlers. */
#include "server/exchange.h"

#include <stdio.h>

static enum MHD_Result serve_health(rf_exchange *exchange) {
  return rf_respond(exchange, MHD_HTTP_OK, RF_JSON_TYPE, RF_STR("{\"status\":\"ok\"}"));
}

static enum MHD_Result serve_config(rf_exchange *exchange) {
  return rf_respond(exchange, MHD_HTTP_OK, RF_JSON_TYPE,
                    rf_str_of(replyfit_engine_describe(exchange->server->engine)));
}

static enum MHD_Result serve_metrics(rf_exchange *exchange) {
  rf_server *server = exchange->server;
  rf_readings readings = {
      .connections = server->connection_count,
      .model_calls = rf_pool_busy_count(server->pool),
      .dropped_log_lines = rf_log_dropped_count(server->log),
      .bodies = rf_budget_read(server->bodies),
      .decisions = rf_budget_read(server->decisions),
  };
  rf_buffer text = rf_buffer_make(&exchange->arena);
  rf_metrics_write(server->metrics, &readings, &text);
  if (exchange->arena.failed) return rf_refuse_for_memory(exchange);
  return rf_respond(exchange, MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8",
                    rf_buffer_text(&text));
}

static enum MHD_Result serve_asset(rf_exchange *exchange) {
  const rf_asset *asset = exchange->asset;
  return rf_respond(exchange, MHD_HTTP_OK, asset->type,
                    (rf_str){(const char *)asset->bytes, asset->length});
}

static enum MHD_Result serve_preflight(rf_exchange *exchange) {
  return rf_respond(exchange, MHD_HTTP_NO_CONTENT, NULL, RF_STR(""));
}

static enum MHD_Result refuse_host(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_FORBIDDEN, "forbidden_host",
                          "the Host header is not a name of this server; list it with "
                          "--allow-host, or set REPLYFIT_TOKEN");
}

static enum MHD_Result refuse_origin(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_FORBIDDEN, "forbidden_origin",
                          "the Origin header names another site; list it with --cors-origin");
}

static enum MHD_Result refuse_token(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_UNAUTHORIZED, "unauthorized",
                          "send the server's REPLYFIT_TOKEN as \"Authorization: Bearer TOKEN\"");
}

static enum MHD_Result refuse_path(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_NOT_FOUND, "not_found",
                          "no such path; /openapi.json lists them");
}

static enum MHD_Result refuse_method(rf_exchange *exchange) {
  char message[64];
  snprintf(message, sizeof message, "this path takes only %s", exchange->allowed_methods);
  return rf_respond_error(exchange, MHD_HTTP_METHOD_NOT_ALLOWED, "method_not_allowed", message);
}

typedef struct route {
  const char *path;
  rf_handler *handler;
  bool is_post, is_public;
} route;

static const route routes[] = {
    {"/v1/decide", rf_serve_decision, .is_post = true},
    {"/v1/config", serve_config, .is_public = false},
    {"/metrics", serve_metrics, .is_public = false},
    {"/healthz", serve_health, .is_public = true},
};
static const route asset_route = {NULL, serve_asset, .is_public = true};

static const route *find_route(rf_exchange *exchange) {
  for (size_t i = 0; i < RF_COUNT(routes); i++)
    if (strcmp(exchange->path.data, routes[i].path) == 0) return &routes[i];
  for (const rf_asset *asset = rf_assets; asset->path; asset++)
    if (strcmp(exchange->path.data, asset->path) == 0) {
      exchange->asset = asset;
      return &asset_route;
    }
  return NULL;
}

static bool has_method(const rf_exchange *exchange, const char *method) {
  return strcmp(exchange->method.data, method) == 0;
}

rf_handler *rf_route(rf_exchange *exchange, bool *refused) {
  const rf_guard *guard = &exchange->server->options->guard;
  const char *host = rf_request_header(exchange, MHD_HTTP_HEADER_HOST);
  const char *origin = rf_request_header(exchange, MHD_HTTP_HEADER_ORIGIN);
  const route *found = find_route(exchange);

  *refused = true;
  if (!rf_guard_accepts_host(guard, host)) return refuse_host;
  if (!rf_guard_accepts_origin(guard, origin, host)) return refuse_origin;
  if (!found) return refuse_path;
  exchange->allowed_methods = found->is_post ? "POST" : "GET, HEAD";
  bool is_preflight = has_method(exchange, "OPTIONS") && rf_guard_lists_origin(guard, origin);
  if (!is_preflight) {
    if (found->is_post ? !has_method(exchange, "POST")
                       : !has_method(exchange, "GET") && !has_method(exchange, "HEAD"))
      return refuse_method;
    if (!found->is_public &&
        !rf_guard_accepts_token(guard, rf_request_header(exchange, MHD_HTTP_HEADER_AUTHORIZATION)))
      return refuse_token;
  }
  *refused = false;
  return is_preflight ? serve_preflight : found->handler;
}
