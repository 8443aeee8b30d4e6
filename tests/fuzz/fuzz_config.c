/* The input is a config file. Each of its lines is also tried as NAME=VALUE, a variable or a key.
 */
#include "fuzz.h"

static const char SCENARIO[] = "menu Green tea | Black tea\n> tea\n+ not green\n+ saved pages\n"
                               "+ never mind\nask {}\n> what is this?\n";

static void require_accepted_or_explained(const replyfit_setup *setup, replyfit_status status) {
  if (status == REPLYFIT_OK) return;
  REQUIRE(status == REPLYFIT_INVALID_CONFIG);
  require_cause(setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_str text = {(const char *)data, size};
  replyfit_setup *setup = replyfit_setup_new();
  replyfit_status status = replyfit_setup_read_config(setup, "c", text.data, size);
  require_accepted_or_explained(setup, status);
  bool changed = status == REPLYFIT_OK;
  while (text.length) {
    rf_str line = take_until(&text, "\n");
    const char *name = rf_arena_copy(&arena, take_until(&line, "=")).data;
    const char *value = rf_arena_copy(&arena, line).data;
    status = (*name >= 'a' ? replyfit_setup_set : replyfit_setup_set_variable)(setup, name, value);
    require_accepted_or_explained(setup, status);
    changed = changed || status == REPLYFIT_OK;
  }
  replyfit_engine *engine = NULL;
  if (changed) require_accepted_or_explained(setup, replyfit_engine_new(setup, &engine));
  replyfit_setup_delete(setup);
  rf_arena_free(&arena);
  if (!engine) return 0;
  REQUIRE(is_json(rf_str_of(replyfit_engine_describe(engine))));
  play(rf_str_of(SCENARIO), sound_decision, engine);
  replyfit_engine_delete(engine);
  return 0;
}
