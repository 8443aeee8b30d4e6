/* Reads a provider's HTTP answer. */
#ifndef RF_PROVIDER_OUTCOME_H
#define RF_PROVIDER_OUTCOME_H

#include "provider/embeddings.h"
#include "provider/model.h"
#include "provider/rest.h"

/* Its texts end in NUL and never hold the key. */
typedef struct rf_outcome {
  rf_str text;
  rf_str error;  /* "name" or "name: our own words", so it can go into telemetry */
  rf_str detail; /* the provider's words, which may quote the reply */
  bool is_up;    /* the provider did its part, even if this one answer is of no use */
  bool is_rate_limited;
} rf_outcome;

/* It holds vectors for `batch`, or with a NULL one text. The result means nothing if the arena has
 * failed. */
rf_outcome rf_outcome_read(rf_arena *arena, const rf_model *model, int http_status, rf_str body,
                           rf_retry_hint *hint, rf_batch *batch);

/* `text`, cut short, as one line of UTF-8 without any word that shows part of the model's key. */
rf_str rf_redact(rf_arena *arena, const rf_model *model, rf_str text);

#endif
