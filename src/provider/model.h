/* A model that the operator has named, and how to reach it. */
#ifndef RF_PROVIDER_MODEL_H
#define RF_PROVIDER_MODEL_H

#include "provider/provider.h"

enum { RF_JOB_COUNT = REPLYFIT_JOB_EMBED + 1, RF_MAX_KEY_HEADERS = 2 };

struct rf_model {
  const rf_provider *provider; /* NULL if the job has no model */
  rf_str name, base_url, key;
  rf_str query;      /* Azure's "?api-version=...", which goes after the route */
  rf_str extra_body; /* the operator's JSON object, to merge into each request */
  const char *key_variable, *base_url_variable;
  uint32_t timeout_ms;
};

typedef struct rf_models {
  rf_model jobs[RF_JOB_COUNT];
} rf_models;

/* Each keeps a slice of `text` and returns NULL, or returns what is wrong without quoting it.
 * The name goes first. A base URL that is left out is the provider's own. */
const char *rf_model_set_name(rf_model *model, rf_str text);
const char *rf_model_set_embedder(rf_model *model, rf_str text);
const char *rf_model_set_base_url(rf_model *model, rf_str text);
const char *rf_model_set_key(rf_model *model, rf_str text);

bool rf_model_lacks_key(const rf_model *model);

bool rf_model_is_on_azure(const rf_model *model);

/* Each is "Name: value", or left out. */
void rf_model_key_headers(rf_arena *arena, const rf_model *model, rf_str *headers);

/* Appends the base URL without its user, password and query. */
void rf_model_write_public_url(const rf_model *model, rf_buffer *out);

#endif
