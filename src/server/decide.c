/* POST /v1/decide. What a decision takes is not known until it is made. One that finds no room is
 * dropped, waits for more than it was denied, and is made again from the body. */
#include "server/allowances.h"
#include "server/clock.h"
#include "server/engine_view.h"
#include "server/exchange.h"
#include "text/utf8.h"

/* The first guess for a large body. Menus take from 20 to 100 times their JSON. */
enum { DECISION_BYTES_PER_BODY_BYTE = 80 };

enum { FIRST_SCRATCH_BYTES = 1536 };

static const char TOO_MANY_CALLS[] = "overloaded: too many model calls are in flight";
static const char NO_ROOM_FOR_CALLS[] = "overloaded: no memory is free to wait on a model";

static size_t lesser(size_t a, size_t b) { return a < b ? a : b; }

static void drop_decision(rf_deciding *deciding) {
  replyfit_decision_delete(deciding->decision);
  deciding->decision = NULL;
  rf_arena_free(&deciding->scratch);
}

void rf_deciding_free(rf_deciding *deciding) {
  drop_decision(deciding);
  rf_account_release(&deciding->account, deciding->result);
  deciding->result = NULL;
  rf_account_settle(&deciding->account);
}

static enum MHD_Result send_result(rf_exchange *exchange) {
  const rf_result *result = exchange->deciding.result;
  rf_str json = {result->text, result->json_length};
  if (result->status == REPLYFIT_OK) return rf_respond(exchange, MHD_HTTP_OK, RF_JSON_TYPE, json);
  exchange->error_code = replyfit_status_name(result->status);
  bool too_large = result->status == REPLYFIT_LIMIT_EXCEEDED;
  return rf_respond(exchange, too_large ? MHD_HTTP_CONTENT_TOO_LARGE : MHD_HTTP_BAD_REQUEST,
                    RF_JSON_TYPE, json);
}

static rf_result *copy_result(rf_exchange *exchange) {
  rf_deciding *deciding = &exchange->deciding;
  rf_str json, log_fields = rf_log_describe_decision(&deciding->scratch, exchange);
  json.data = replyfit_decision_json(deciding->decision, &json.length);
  if (deciding->scratch.failed) return NULL;

  size_t size = sizeof(rf_result) + json.length + log_fields.length;
  /* The client may hold the result for long, so the thread's allowance must not cover it. */
  if (size > RF_ORDINARY_BYTES) deciding->account.allowance = RF_CONNECTION_ALLOWANCE;
  rf_result *result = rf_account_allocate(&deciding->account, size);
  if (!result) return NULL;
  *result =
      (rf_result){replyfit_decision_status(deciding->decision), json.length, log_fields.length};
  memcpy(result->text, json.data, json.length);
  memcpy(result->text + json.length, log_fields.data, log_fields.length);
  return result;
}

/* Frees all but the result, since the client may be slow to take it. */
static bool conclude(rf_exchange *exchange, bool waited) {
  rf_deciding *deciding = &exchange->deciding;
  deciding->result = copy_result(exchange);
  if (!deciding->result) return false;
  if (deciding->result->status == REPLYFIT_OK)
    rf_metrics_count_decision(exchange->server->metrics, deciding->decision, waited,
                              rf_microseconds() - exchange->started);
  drop_decision(deciding);
  rf_account_settle(&deciding->account);
  rf_body_free(&exchange->body);
  exchange->handler = send_result;
  return true;
}

/* Runs on a worker. The exchange is its alone until the connection is resumed. */
static void call_models(void *context, rf_carrier *carrier) {
  rf_exchange *exchange = context;
  rf_deciding *deciding = &exchange->deciding;
  if (rf_carrier_complete(carrier, deciding->decision, 0) != REPLYFIT_OK ||
      !conclude(exchange, true)) {
    rf_deciding_free(deciding);
    deciding->model_refusal = NO_ROOM_FOR_CALLS;
  }
  rf_mhd.resume_connection(exchange->http);
}

/* A wait on a model is long, and the model's answer makes the decision grow. So it starts only
 * while nothing queues for memory and a third of the budget stays free. */
static bool has_room_to_wait(rf_account *account) {
  account->allowance = RF_MODEL_CALL_ALLOWANCE;
  if (!rf_account_cover(account, account->held)) return false;
  rf_account_settle(account);
  if (!account->claim.bytes) return true;
  rf_budget_use use = rf_budget_read(account->claim.budget);
  return !use.waiting && use.claimed_bytes <= rf_budget_limit(account->claim.budget) / 3 * 2;
}

/* Returns false with the model's refusal set. */
static bool hand_to_worker(rf_exchange *exchange) {
  rf_deciding *deciding = &exchange->deciding;
  if (deciding->model_refusal) return false;
  bool has_room = has_room_to_wait(&deciding->account);
  rf_worker *worker = has_room ? rf_pool_reserve(exchange->server->pool) : NULL;
  if (!worker) {
    deciding->model_refusal = has_room ? TOO_MANY_CALLS : NO_ROOM_FOR_CALLS;
    deciding->account.allowance = RF_THREAD_ALLOWANCE;
    return false;
  }
  rf_mhd.suspend_connection(exchange->http);
  rf_worker_start(worker, call_models, exchange);
  return true;
}

/* The decision ends as it would if its calls had failed. */
static bool fail_calls(rf_deciding *deciding, rf_metrics *metrics) {
  for (;;) {
    replyfit_call *call = NULL;
    replyfit_status status = replyfit_call_new(deciding->engine, deciding->decision, &call);
    if (!call) return status == REPLYFIT_OK;
    status = replyfit_call_fail(call, deciding->model_refusal);
    if (status == REPLYFIT_OK) status = replyfit_call_apply(call, deciding->decision);
    if (status == REPLYFIT_OK) rf_metrics_count_call(metrics, call, 0);
    replyfit_call_delete(call);
    if (status != REPLYFIT_OK) return false;
  }
}

/* It starts in the exchange's own block, so that an ordinary request needs no other. */
static rf_arena make_scratch(rf_exchange *exchange) {
  rf_allocator allocator = rf_account_allocator(&exchange->deciding.account);
  rf_arena scratch = rf_arena_make(&allocator);
  scratch.next = rf_arena_take(&exchange->arena, FIRST_SCRATCH_BYTES);
  scratch.room = scratch.next ? FIRST_SCRATCH_BYTES : 0;
  return scratch;
}

static bool make_decision(rf_exchange *exchange) {
  rf_deciding *deciding = &exchange->deciding;
  const rf_body *body = &exchange->body;
  deciding->scratch = make_scratch(exchange);
  deciding->engine = rf_engine_view(&deciding->scratch, exchange->server->engine);
  /* `curl -d @file` sends a file as it was saved. */
  deciding->json =
      rf_utf8_from_file(&deciding->scratch, (rf_str){body->data ? body->data : "", body->length});
  if (!deciding->scratch.failed)
    replyfit_decide_json(deciding->engine, deciding->json.data, deciding->json.length,
                         &deciding->decision);
  return deciding->decision != NULL;
}

static enum MHD_Result refuse_for_size(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_SERVICE_UNAVAILABLE,
                          replyfit_status_name(REPLYFIT_OUT_OF_MEMORY),
                          "this request needs more memory than the server's --max-memory allows");
}

static enum MHD_Result try_again_with_more(rf_exchange *exchange) {
  rf_account *account = &exchange->deciding.account;
  size_t limit = rf_budget_limit(account->claim.budget);
  rf_deciding_free(&exchange->deciding);
  if (!account->denied) return rf_refuse_for_memory(exchange);
  if (account->denied > limit) return refuse_for_size(exchange);
  /* To ask for the whole budget would be to wait for every slow reader, with the queue behind. */
  size_t margin = lesser(account->denied, (limit - account->denied) / 2);
  rf_await_memory(exchange, &account->claim, account->denied + margin);
  return MHD_YES;
}

/* It spares a large request a false start. The cap keeps a wrong guess from stopping others. */
static size_t first_guess(const rf_exchange *exchange) {
  if (exchange->body.length <= RF_ORDINARY_BYTES) return 0;
  return lesser(exchange->body.length * DECISION_BYTES_PER_BODY_BYTE,
                rf_budget_limit(exchange->server->decisions) / 4);
}

enum MHD_Result rf_serve_decision(rf_exchange *exchange) {
  rf_server *server = exchange->server;
  rf_deciding *deciding = &exchange->deciding;
  rf_connection_enter(exchange->connection, RF_PHASE_DECIDING);
  deciding->account.allowance = RF_THREAD_ALLOWANCE;
  deciding->account.denied = 0;
  if (!deciding->account.claim.bytes &&
      !rf_claim_raise(&deciding->account.claim, first_guess(exchange))) {
    rf_await_memory(exchange, &deciding->account.claim, first_guess(exchange));
    return MHD_YES;
  }

  if (!make_decision(exchange)) return try_again_with_more(exchange);
  if (rf_net_is_wanted(server->net, deciding->decision)) {
    if (hand_to_worker(exchange)) return MHD_YES;
    if (!fail_calls(deciding, server->metrics)) return try_again_with_more(exchange);
  }
  return conclude(exchange, false) ? send_result(exchange) : try_again_with_more(exchange);
}
