/* The input is a scenario, so every conversation under tests/scenarios is a seed. Each turn is also
 * decided with one of its allocations failing. */
#include "api/handles.h"
#include "fuzz.h"

enum { USUAL_ALLOCATIONS = 96 };

static size_t until_failure;

static void *allocate_or_fail(void *context, size_t size) {
  (void)context;
  return until_failure && !--until_failure ? NULL : malloc(size);
}

static replyfit_decision *decide_short_of_memory_first(void *engine, rf_str request) {
  replyfit_engine failing = *(replyfit_engine *)engine;
  failing.arena.allocator.allocate = allocate_or_fail;
  failing.arena.allocator.piecemeal = true;
  until_failure = 1 + rf_hash(request.data, request.length) % USUAL_ALLOCATIONS;
  replyfit_decision *decision;
  replyfit_status status = replyfit_decide_json(&failing, request.data, request.length, &decision);
  REQUIRE((status == REPLYFIT_OUT_OF_MEMORY) == !until_failure);
  replyfit_decision_delete(decision);
  return sound_decision(engine, request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  play((rf_str){(const char *)data, size}, decide_short_of_memory_first, default_engine());
  return 0;
}
