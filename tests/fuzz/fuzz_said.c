/* The input's first line is a language's tag, and its second a reply. The rest is a bot's message,
 * whose question must be a sound ask, and one that the same message again continues. */
#include "base/tuning.h"
#include "fuzz.h"
#include "said/said.h"

static void require_text(rf_str text, size_t most) {
  REQUIRE(text.length && text.length <= most && is_utf8(text));
}

static void require_option(const rf_option *option, size_t place) {
  char id[24];
  snprintf(id, sizeof id, "%zu", place);
  REQUIRE(rf_str_equal(option->id, rf_str_of(id)));
  require_text(option->label, RF_MAX_LABEL_BYTES);
  if (option->description.data) require_text(option->description, SIZE_MAX);
  for (size_t i = 0; i < option->alias_count; i++)
    require_text(option->aliases[i], RF_MAX_LABEL_BYTES);
}

static void require_question(const rf_question *found) {
  size_t recommended = 0;
  REQUIRE(found->rule);
  REQUIRE(found->kind == RF_QUESTION_OF_CHOICE ? found->options.count > 1 : !found->options.count);
  if (found->kind != RF_NO_QUESTION) require_text(found->prompt, SIZE_MAX);
  if (found->kind == RF_QUESTION_OF_CONSENT) REQUIRE(rf_str_holds(found->context, found->prompt));
  for (size_t i = 0; i < found->options.count; i++) {
    require_option(&found->options.items[i], i + 1);
    recommended += found->options.items[i].recommended;
  }
  REQUIRE(recommended <= 1);
}

static json_t *decide(const json_t *request) {
  char *text = json_dumps(request, JSON_COMPACT);
  REQUIRE(text);
  replyfit_decision *decision = sound_decision(default_engine(), rf_str_of(text));
  json_t *decided = json_loads(replyfit_decision_json(decision, NULL), JSON_ALLOW_NUL, NULL);
  REQUIRE(decided);
  replyfit_decision_delete(decision);
  free(text);
  return decided;
}

static void converse(const rf_language *language, rf_str message, rf_str reply, bool asks) {
  json_t *request =
      json_pack("{s:{s:o},s:s}", "ask", "said", json_of(message), "lang", language->tag);
  json_t *asked = decide(request);
  REQUIRE(asks == (json_object_get(asked, "ask") != NULL));
  json_object_set(request, "state", json_object_get(asked, "state"));
  json_object_set_new(request, "reply", json_of(reply));
  json_t *answered = decide(request);
  REQUIRE(!asks || json_equal(json_object_get(asked, "ask"), json_object_get(answered, "ask")));
  json_decref(answered);
  json_decref(asked);
  json_decref(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  /* So that the sanitizer sees the end of every array. */
  arena.allocator.piecemeal = true;
  rf_str message = rf_utf8_mend(&arena, (rf_str){(const char *)data, size});
  const rf_language *language = language_of(take_until(&message, "\n"));
  const rf_str reply = take_until(&message, "\n");
  const rf_question found = rf_find_question(&arena, &rf_shipped_library, language, message);
  require_question(&found);
  if (rf_trim(message).length) converse(language, message, reply, found.kind != RF_NO_QUESTION);
  rf_arena_free(&arena);
  return 0;
}
