/* The input is a file of cases for `replyfit eval`: CSV or JSON Lines, in any encoding. */
#include "cli/cases.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_cases cases;
  if (rf_cases_read(&cases, &arena, (rf_str){(const char *)data, size}, RF_STR("en"))) {
    REQUIRE(cases.count > 0 && cases.error.length == 0);
    for (size_t i = 0; i < cases.count; i++) {
      REQUIRE(is_json(cases.items[i].request));
      REQUIRE(cases.items[i].line > (i ? cases.items[i - 1].line : 0));
    }
  } else {
    REQUIRE(cases.error.length && is_utf8(rf_buffer_text(&cases.error)));
  }
  rf_arena_free(&arena);
  return 0;
}
