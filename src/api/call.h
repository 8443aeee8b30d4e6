/* Which model a decision is waiting for, and what a call's handle holds. */
#ifndef RF_API_CALL_H
#define RF_API_CALL_H

#include "api/comparison.h"
#include "provider/outcome.h"

struct replyfit_call {
  rf_arena arena; /* holds the call */
  const rf_model *model;
  replyfit_job job;
  rf_str url, body;
  rf_str key_headers[RF_MAX_KEY_HEADERS];
  rf_comparison_step *step; /* of an EMBED call */
  bool is_own;              /* for the host's own model, so `model` gives only the time budget */
  bool was_admitted;
  rf_retry_hint hint;
  rf_outcome outcome;
};

/* Whether replyfit_call_new would make a call, and for which job. Allocates nothing. */
bool rf_call_is_wanted(const replyfit_engine *engine, const replyfit_decision *decision,
                       replyfit_job *job);

/* Like replyfit_call_new. `cache` may be NULL. */
replyfit_status rf_call_new(const replyfit_engine *engine, const replyfit_decision *decision,
                            rf_vector_cache *cache, replyfit_call **call);

/* The next EMBED call for the host's own model, if there is anything to compare. */
replyfit_status rf_call_new_own(const replyfit_engine *engine, const replyfit_decision *decision,
                                rf_vector_cache *cache, replyfit_call **call);

static inline bool rf_call_has_vectors(const replyfit_call *call) {
  return call->step && call->step->batch.values && !call->outcome.error.data;
}

#endif
