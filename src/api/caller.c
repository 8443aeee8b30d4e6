/* What a host remembers from one model call to the next. */
#include "api/call.h"
#include "api/handles.h"

struct replyfit_caller {
  const replyfit_engine *engine;
  rf_health jobs[RF_JOB_COUNT];
  rf_vector_cache vectors;
};

replyfit_caller *replyfit_caller_new(const replyfit_engine *engine) {
  rf_allocator allocator = engine->arena.allocator;
  replyfit_caller *caller = allocator.allocate(allocator.context, sizeof *caller);
  if (caller)
    *caller = (replyfit_caller){
        .engine = engine, .vectors = {.allocator = allocator, .most_bytes = RF_VECTOR_CACHE_BYTES}};
  return caller;
}

void replyfit_caller_delete(replyfit_caller *caller) {
  if (!caller) return;
  rf_allocator allocator = caller->vectors.allocator;
  rf_vector_cache_free(&caller->vectors);
  allocator.release(allocator.context, caller);
}

replyfit_status replyfit_caller_next(replyfit_caller *caller, const replyfit_decision *decision,
                                     replyfit_call **call) {
  return rf_call_new(caller->engine, decision, &caller->vectors, call);
}

replyfit_status replyfit_caller_next_embedding(replyfit_caller *caller,
                                               const replyfit_decision *decision,
                                               replyfit_call **call) {
  return rf_call_new_own(caller->engine, decision, &caller->vectors, call);
}

bool replyfit_caller_admit(replyfit_caller *caller, replyfit_call *call, int64_t now_ms) {
  if (call->outcome.error.data) return false;
  if (call->is_own) return true;
  rf_health *health = &caller->jobs[call->job];
  call->was_admitted = rf_health_admits(health, now_ms, call->model->timeout_ms);
  if (!call->was_admitted) replyfit_call_fail(call, health->refusal);
  return call->was_admitted;
}

void replyfit_caller_record(replyfit_caller *caller, replyfit_call *call, int64_t now_ms,
                            int64_t unix_seconds) {
  if (rf_call_has_vectors(call)) rf_step_use_cache(call->step, &caller->vectors);
  if (!call->was_admitted) return;
  call->was_admitted = false;
  rf_health *health = &caller->jobs[call->job];
  uint32_t rest_ms = replyfit_call_rest_ms(call, health->failures + 1, unix_seconds);
  rf_health_record(health, now_ms, call->outcome.is_up ? NULL : call->outcome.error.data, rest_ms);
}
