/* OpenAI's embeddings route, which Ollama, llama.cpp and most others also serve. */
#ifndef RF_PROVIDER_EMBEDDINGS_H
#define RF_PROVIDER_EMBEDDINGS_H

#include "base/tuning.h"
#include "provider/provider.h"
#include "provider/vectors.h"

/* The texts of one call, and then their vectors. */
typedef struct rf_batch {
  rf_str texts[RF_MAX_EMBEDDED_TEXTS];
  size_t count;
  float *values; /* end to end; NULL until all have been read and found sound */
  size_t dimensions;
} rf_batch;

static inline rf_vector rf_batch_vector(const rf_batch *batch, size_t index) {
  return (rf_vector){batch->values + index * batch->dimensions, batch->dimensions};
}

void rf_embeddings_write(rf_buffer *out, rf_str model, const rf_batch *batch);

/* Both fill in the vectors and return NULL, or return what is wrong. */
const char *rf_embeddings_read(rf_json body, rf_batch *batch);
const char *rf_embeddings_take(rf_arena *arena, const float *values, size_t count,
                               size_t dimensions, rf_batch *batch);

#endif
