/* The input is a state, then a reply on each further line. A wrong checksum is put right, since
 * anyone can compute one. */
#include "fuzz.h"

static rf_str with_right_checksum(rf_arena *arena, rf_str text) {
  rf_wire wire = rf_wire_open(arena, text);
  rf_state state = {0};
  if (rf_state_read(&wire, &state) || !wire.cause || !strstr(wire.cause, "damaged")) return text;
  rf_emitter out = rf_text_emitter(arena);
  rf_state_write(&out, NULL, &state);
  return rf_emitted_text(&out);
}

static void reply_to(rf_str state, rf_str reply) {
  replyfit_request *request = replyfit_request_new(default_engine());
  replyfit_request_set_bytes(request, REPLYFIT_REQUEST_STATE, state.data, state.length);
  replyfit_request_set_bytes(request, REPLYFIT_REQUEST_REPLY, reply.data, reply.length);
  replyfit_request_set_text(request, REPLYFIT_REQUEST_CONFIG, "{\"classifier\":true}");
  replyfit_request_set_text(request, REPLYFIT_REQUEST_MESSAGE_ID, "m");
  replyfit_request_set_text(request, REPLYFIT_REQUEST_NOW, "2027-01-04T09:00:00Z");
  replyfit_decision *decision;
  replyfit_status status = replyfit_decide(default_engine(), request, &decision);
  require_sound(decision);
  REQUIRE(status == REPLYFIT_OK || status == REPLYFIT_INVALID_STATE);
  replyfit_decision_delete(decision);
  replyfit_request_delete(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_str input = {(const char *)data, size};
  rf_str state = with_right_checksum(&arena, take_until(&input, "\n"));
  do reply_to(state, take_until(&input, "\n"));
  while (input.length);
  rf_arena_free(&arena);
  return 0;
}
