/* Carries a decision's model calls over libcurl, with one reused connection. */
#ifndef RF_NET_CARRIER_H
#define RF_NET_CARRIER_H

#include "replyfit.h"

/* Shared by all threads: the engine, which providers are resting, and the vectors. Loads nothing
 * and touches no network until the first call. */
typedef struct rf_net rf_net;

/* One thread's connections. */
typedef struct rf_carrier rf_carrier;

/* Told of every call once it has ended, whether it was sent or not. */
typedef void rf_call_observer(void *context, const replyfit_call *call, double seconds);

/* The `_new` functions return NULL when memory runs out. `observer` may be NULL. */
rf_net *rf_net_new(const replyfit_engine *engine, rf_call_observer *observer, void *context);
void rf_net_delete(rf_net *net);
rf_carrier *rf_carrier_new(rf_net *net);
void rf_carrier_delete(rf_carrier *carrier);

/* Whether rf_carrier_complete has anything to do. Never blocks. */
bool rf_net_is_wanted(const rf_net *net, const replyfit_decision *decision);

/* Makes the calls that the decision wants and turns it into the final one. A failed call leaves a
 * safe decision, so the only error is REPLYFIT_OUT_OF_MEMORY. Time since `waited_ms` ago counts
 * against the budget of the embeddings and the classifier. */
replyfit_status rf_carrier_complete(rf_carrier *carrier, replyfit_decision *decision,
                                    uint32_t waited_ms);

#endif
