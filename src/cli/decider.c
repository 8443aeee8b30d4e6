#include "cli/decider.h"

#include "cli/cli.h"

rf_decider rf_decider_make(const replyfit_engine *engine, bool use_models) {
  rf_decider decider = {.engine = engine};
  if (use_models) {
    decider.net = rf_cli_need(rf_net_new(engine, NULL, NULL));
    decider.carrier = rf_cli_need(rf_carrier_new(decider.net));
  }
  return decider;
}

void rf_decider_free(rf_decider *decider) {
  if (!decider->net) return;
  rf_carrier_delete(decider->carrier);
  rf_net_delete(decider->net);
}

replyfit_decision *rf_decider_decide(const rf_decider *decider, const char *json, size_t length) {
  replyfit_decision *decision = NULL;
  replyfit_status status = replyfit_decide_json(decider->engine, json, length, &decision);
  if (status != REPLYFIT_OK || !decider->net || !rf_net_is_wanted(decider->net, decision))
    return decision;
  rf_cli_flush();
  if (rf_carrier_complete(decider->carrier, decision, 0) == REPLYFIT_OK) return decision;
  replyfit_decision_delete(decision);
  return NULL;
}
