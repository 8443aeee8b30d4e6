/* The input is one request, which is decided as text and again on a tape. */
#include "../support/tape.h"
#include "fuzz.h"

/* Each block is filled with other bytes, so a decision that reads what it never wrote varies. */
static void *allocate_dirty(void *context, size_t size) {
  unsigned char *filling = context;
  void *memory = malloc(size);
  return memory ? memset(memory, *filling = (unsigned char)~*filling, size) : NULL;
}

static void release(void *context, void *memory) {
  (void)context;
  free(memory);
}

/* jansson is stricter about text and the size of numbers, and agrees on everything else. */
static void require_same_syntax(rf_str text, replyfit_status status) {
  json_error_t error;
  json_t *value = json_loadb(text.data, text.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
  bool has_nul = memchr(text.data, 0, text.length) != NULL;
  if (value && !has_nul) REQUIRE(status != REPLYFIT_INVALID_JSON);
  if (!value && status == REPLYFIT_OK)
    REQUIRE(!is_utf8(text) || json_error_code(&error) == json_error_numeric_overflow ||
            json_error_code(&error) == json_error_null_byte_in_key ||
            strstr(error.text, "invalid Unicode"));
  json_decref(value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static unsigned char filling;
  static replyfit_engine *engine;
  if (!engine) {
    replyfit_setup *setup = replyfit_setup_new_with_allocator(allocate_dirty, release, &filling);
    engine = engine_of(setup);
    replyfit_setup_delete(setup);
  }
  rf_str request = {(const char *)data, size};
  filling = 0;
  replyfit_decision *first = sound_decision(engine, request), *second;
  filling = UINT8_MAX;
  rf_decide_on_tape(engine, request.data, request.length, &second);
  REQUIRE(second && is_same_on_tape(first->view.json, second));
  require_same_syntax(request, first->status);
  replyfit_decision_delete(first);
  return 0;
}
