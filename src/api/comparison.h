/* From a decision's `compare` to its `similarities`, in as many calls as its texts take. */
#ifndef RF_API_COMPARISON_H
#define RF_API_COMPARISON_H

#include "dialog/decision.h"
#include "provider/embeddings.h"

/* What a decision has learnt so far. Starts zeroed. */
typedef struct rf_comparison {
  rf_vector reply;
  float *cosines; /* for each of the options' texts in order; RF_NO_COSINE until it is known */
  size_t text_count;
} rf_comparison;

/* One of those texts. */
typedef struct rf_compared_text {
  rf_str text;
  size_t place;
  float cosine;
} rf_compared_text;

/* One call's share. It keeps nothing of the decision. */
typedef struct rf_comparison_step {
  rf_batch batch;
  bool embeds_reply; /* as the batch's first text */
  rf_vector reply;
  size_t places[RF_MAX_EMBEDDED_TEXTS]; /* of the batch's other texts */
  rf_compared_text *cached;
  size_t cached_count;
} rf_comparison_step;

/* `cache` may be NULL. The result means nothing if the arena has failed. */
rf_comparison_step *rf_step_plan(rf_arena *arena, const rf_compare *compare,
                                 const rf_comparison *so_far, rf_vector_cache *cache);

/* Call it once the batch has its vectors. Returns what is wrong with them, or NULL. */
const char *rf_step_check(rf_comparison_step *step);

/* For a step that has passed that check: keeps its new vectors, and compares those it left out. */
void rf_step_use_cache(rf_comparison_step *step, rf_vector_cache *cache);

/* Adds such a step. Returns `similarities` as JSON once all is known, and until then NULL data. */
rf_str rf_comparison_add(rf_arena *arena, const rf_compare *compare, rf_comparison *so_far,
                         const rf_comparison_step *step);

#endif
