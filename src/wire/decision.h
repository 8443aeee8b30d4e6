/* Decisions and errors, to JSON. `id` is JSON text, or left out. */
#ifndef RF_WIRE_DECISION_H
#define RF_WIRE_DECISION_H

#include "dialog/decision.h"

/* Returns where the value of `state` starts. It runs up to the decision's closing brace. */
size_t rf_decision_write(rf_buffer *out, rf_str id, const rf_request *request,
                         const rf_decision *decision);

void rf_error_write(rf_buffer *out, rf_str id, replyfit_status status, rf_str message);

static inline rf_str rf_decision_source(const rf_decision *decision) {
  return decision->from_model ? RF_STR("model") : RF_STR("rule");
}

static inline rf_str rf_decision_scope(const rf_decision *decision) {
  return decision->for_good ? RF_STR("always") : (rf_str){0};
}

/* The decision's `ask`: what was found in `said`, in a form that a request takes. */
void rf_found_ask_write(rf_buffer *out, const rf_ask *ask);

#endif
