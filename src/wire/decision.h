/* Decisions and errors, to JSON. `id` is JSON text, or left out. */
#ifndef RF_WIRE_DECISION_H
#define RF_WIRE_DECISION_H

#include "dialog/decision.h"
#include "json/emitter.h"

/* Returns where in the text the value of `state` starts. It runs up to the closing brace. */
size_t rf_decision_write(rf_emitter *out, rf_str id, const rf_request *request,
                         const rf_decision *decision);

void rf_error_write(rf_emitter *out, rf_str id, replyfit_status status, rf_str message);

static inline const char *rf_decision_source(const rf_decision *decision) {
  return decision->from_model ? "model" : "rule";
}

static inline const char *rf_decision_scope(const rf_decision *decision) {
  return decision->for_good ? "always" : NULL;
}

/* The decision's `ask`: what was found in `said`, in a form that a request takes. */
void rf_found_ask_write(rf_emitter *out, const char *key, const rf_ask *ask);

#endif
