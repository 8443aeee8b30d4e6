/* Gathers a request's body. */
#include "server/allowances.h"
#include "server/exchange.h"

enum MHD_Result rf_refuse_large_body(rf_exchange *exchange) {
  return rf_respond_error(exchange, MHD_HTTP_CONTENT_TOO_LARGE,
                          replyfit_status_name(REPLYFIT_LIMIT_EXCEEDED),
                          "the request is larger than 4 MiB");
}

void rf_body_free(rf_body *body) {
  rf_account_release(&body->account, body->data);
  body->data = NULL;
  body->length = body->capacity = 0;
  rf_account_settle(&body->account);
}

/* A large body claims all its room in one step, as bodies that each held a part could wait on one
 * another for ever. It does so only once it has proved large: to declare a size costs nothing. */
static bool make_room(rf_body *body, size_t length) {
  if (length <= body->capacity) return true;
  size_t capacity = body->declared >= length ? body->declared : REPLYFIT_MAX_REQUEST_BYTES;
  if (length <= RF_ORDINARY_BYTES && capacity > RF_ORDINARY_BYTES) capacity = RF_ORDINARY_BYTES;
  char *data = rf_account_allocate(&body->account, capacity);
  if (!data) return false;
  if (body->length) memcpy(data, body->data, body->length);
  rf_account_release(&body->account, body->data);
  rf_account_settle(&body->account);
  body->data = data;
  body->capacity = capacity;
  return true;
}

/* libmicrohttpd cannot respond in the middle of a body, so a refusal waits for its end. */
bool rf_body_take(rf_exchange *exchange, rf_str part) {
  rf_body *body = &exchange->body;
  if (exchange->handler != rf_serve_decision) return true;
  body->account.denied = 0;
  if (part.length > REPLYFIT_MAX_REQUEST_BYTES - body->length) {
    exchange->handler = rf_refuse_large_body;
  } else if (make_room(body, body->length + part.length)) {
    memcpy(body->data + body->length, part.data, part.length);
    body->length += part.length;
  } else if (body->account.denied) {
    rf_await_memory(exchange, &body->account.claim, body->account.denied);
    return false;
  } else {
    exchange->handler = rf_refuse_for_memory;
  }
  if (exchange->handler != rf_serve_decision) rf_body_free(body);
  return true;
}
