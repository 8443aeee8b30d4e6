/* The input is a pack. If it loads, what follows a line "# play" is played in its language. */
#include "fuzz.h"

static void play_uncommented(replyfit_engine *engine, rf_str lines) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_buffer scenario = rf_buffer_make(&arena);
  while (lines.length) {
    take_until(&lines, "# ");
    rf_buffer_add(&scenario, take_until(&lines, "\n"));
    rf_buffer_add_char(&scenario, '\n');
  }
  play(rf_buffer_text(&scenario), sound_decision, engine);
  rf_arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_str text = {(const char *)data, size};
  replyfit_setup *setup = replyfit_setup_new();
  if (replyfit_setup_check_pack(setup, "p", text.data, size) != REPLYFIT_OK) require_cause(setup);
  replyfit_status status = replyfit_setup_add_pack(setup, "p", text.data, size);
  if (status == REPLYFIT_OK) {
    replyfit_engine *engine = engine_of(setup);
    take_until(&text, "# play\n");
    play_uncommented(engine, text);
    replyfit_engine_delete(engine);
  } else {
    REQUIRE(status == REPLYFIT_INVALID_PACK);
    require_cause(setup);
  }
  replyfit_setup_delete(setup);
  return 0;
}
