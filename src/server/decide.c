/* POST /v1/decide. */
#include "server/clock.h"
#include "server/exchange.h"
#include "text/utf8.h"

static enum MHD_Result send_decision(rf_exchange *exchange) {
  const replyfit_decision *decision = exchange->decision;
  if (!decision) return rf_refuse_for_memory(exchange);
  rf_str json;
  json.data = replyfit_decision_json(decision, &json.length);

  replyfit_status status = replyfit_decision_status(decision);
  if (status == REPLYFIT_OK) {
    rf_metrics_count_decision(exchange->server->metrics, decision, exchange->waited,
                              rf_microseconds() - exchange->started);
    return rf_respond(exchange, MHD_HTTP_OK, RF_JSON_TYPE, json);
  }
  exchange->error_code = replyfit_status_name(status);
  bool too_large = status == REPLYFIT_LIMIT_EXCEEDED;
  return rf_respond(exchange, too_large ? MHD_HTTP_CONTENT_TOO_LARGE : MHD_HTTP_BAD_REQUEST,
                    RF_JSON_TYPE, json);
}

static void drop_decision(rf_exchange *exchange) {
  replyfit_decision_delete(exchange->decision);
  exchange->decision = NULL;
}

/* Runs on a worker. The exchange is its alone until the connection is resumed. */
static void call_models(void *context, rf_carrier *carrier) {
  rf_exchange *exchange = context;
  if (rf_carrier_complete(carrier, exchange->decision, 0) != REPLYFIT_OK) drop_decision(exchange);
  rf_connection_enter(exchange->connection, RF_PHASE_TRANSFER);
  rf_mhd.resume_connection(exchange->http);
}

/* With no worker free, the decision ends as it would if its calls had failed. */
static replyfit_status fail_calls(rf_server *server, replyfit_decision *decision) {
  for (;;) {
    replyfit_call *call = NULL;
    replyfit_status status = replyfit_call_new(server->engine, decision, &call);
    if (!call) return status;
    status = replyfit_call_fail(call, "overloaded: too many model calls are in flight");
    if (status == REPLYFIT_OK) status = replyfit_call_apply(call, decision);
    rf_metrics_count_call(server->metrics, call, 0);
    replyfit_call_delete(call);
    if (status != REPLYFIT_OK) return status;
  }
}

enum MHD_Result rf_serve_decision(rf_exchange *exchange) {
  rf_server *server = exchange->server;
  rf_connection_enter(exchange->connection, RF_PHASE_DECIDING);
  /* `curl -d @file` sends a file as it was saved. */
  rf_str json = exchange->json =
      rf_utf8_from_file(&exchange->arena, rf_buffer_text(&exchange->body));
  if (exchange->arena.failed) return rf_refuse_for_memory(exchange);
  replyfit_status status =
      replyfit_decide_json(server->engine, json.data, json.length, &exchange->decision);
  if (status != REPLYFIT_OK || !rf_net_is_wanted(server->net, exchange->decision))
    return send_decision(exchange);

  rf_worker *worker = rf_pool_reserve(server->pool);
  if (!worker) {
    if (fail_calls(server, exchange->decision) != REPLYFIT_OK) drop_decision(exchange);
    return send_decision(exchange);
  }
  exchange->waited = true;
  exchange->handler = send_decision;
  rf_mhd.suspend_connection(exchange->http);
  rf_worker_start(worker, call_models, exchange);
  return MHD_YES;
}
