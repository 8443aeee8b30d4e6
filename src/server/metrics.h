/* Counters that any thread may raise, and their Prometheus text. */
#ifndef RF_SERVER_METRICS_H
#define RF_SERVER_METRICS_H

#include "base/buffer.h"
#include "server/budget.h"

typedef struct rf_metrics rf_metrics;

/* What other parts of the server know at the moment of a scrape. */
typedef struct rf_readings {
  uint64_t connections, model_calls, dropped_log_lines;
  rf_budget_use bodies, decisions;
} rf_readings;

rf_metrics *rf_metrics_new(void);
void rf_metrics_delete(rf_metrics *metrics);

void rf_metrics_count_response(rf_metrics *metrics, unsigned status);
/* `waited` is whether the request was handed to a model. */
void rf_metrics_count_decision(rf_metrics *metrics, const replyfit_decision *decision, bool waited,
                               uint64_t microseconds);
/* An rf_call_observer, whose context is the metrics. */
void rf_metrics_count_call(void *context, const replyfit_call *call, double seconds);

void rf_metrics_write(const rf_metrics *metrics, const rf_readings *readings, rf_buffer *out);

#endif
