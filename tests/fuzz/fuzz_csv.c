/* The input is a file of cases or a log for `replyfit eval`: CSV or JSON Lines, in any encoding. */
#include "cli/eval/gold.h"
#include "fuzz.h"

static void resolve(rf_cases *cases, rf_case *item) {
  replyfit_decision *decision = sound_decision(default_engine(), item->request);
  if (decision->status == REPLYFIT_OK && rf_resolve_gold(cases, item, decision))
    REQUIRE(item->expected.data || !item->gold_count);
  replyfit_decision_delete(decision);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_cases cases;
  if (rf_cases_read(&cases, &arena, (rf_str){(const char *)data, size}, RF_STR("en"))) {
    REQUIRE(cases.count > 0 && cases.error.length == 0);
    for (size_t i = 0; i < cases.count; i++) {
      REQUIRE(cases.items[i].line > (i ? cases.items[i - 1].line : 0));
      if (cases.items[i].recorded.reason.data) continue;
      REQUIRE(is_json(cases.items[i].request));
      resolve(&cases, &cases.items[i]);
    }
  } else {
    REQUIRE(cases.error.length && is_utf8(rf_buffer_text(&cases.error)));
  }
  rf_arena_free(&arena);
  return 0;
}
