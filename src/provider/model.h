/* A model that the operator has named, and how to reach it. */
#ifndef RF_PROVIDER_MODEL_H
#define RF_PROVIDER_MODEL_H

#include "provider/provider.h"

enum { RF_JOB_COUNT = REPLYFIT_JOB_ANSWER + 1 };

typedef struct rf_model {
  const rf_provider *provider; /* NULL if the job has no model */
  rf_str name, base_url, key;
  uint32_t timeout_ms;
} rf_model;

typedef struct rf_models {
  rf_model jobs[RF_JOB_COUNT];
} rf_models;

/* Each keeps a slice of `text` and returns NULL, or returns what is wrong without quoting it.
 * The name goes first. A base URL that is left out is the provider's own. */
const char *rf_model_set_name(rf_model *model, rf_str text);
const char *rf_model_set_base_url(rf_model *model, rf_str text);
const char *rf_model_set_key(rf_model *model, rf_str text);

bool rf_model_lacks_key(const rf_model *model);

/* Appends the base URL without its user and password. */
void rf_model_write_public_url(const rf_model *model, rf_buffer *out);

#endif
