/* Turns a JSON request into its final decision, calling the models that are named. */
#ifndef RF_CLI_DECIDER_H
#define RF_CLI_DECIDER_H

#include "base/buffer.h"
#include "net/carrier.h"

typedef struct rf_decider {
  const replyfit_engine *engine;
  rf_net *net; /* NULL to leave the models alone */
  rf_carrier *carrier;
} rf_decider;

rf_decider rf_decider_make(const replyfit_engine *engine, bool use_models);
void rf_decider_free(rf_decider *decider);

/* NULL if memory ran out. Standard output is flushed before a model is waited for. */
replyfit_decision *rf_decider_decide(const rf_decider *decider, const char *json, size_t length);

#endif
