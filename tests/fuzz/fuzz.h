/* What the fuzz targets share. */
#ifndef RF_TESTS_FUZZ_H
#define RF_TESTS_FUZZ_H

#include <stdio.h>

#include "../support/invariants.h"
#include "../support/player.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline _Noreturn void report(const char *rule, const char *detail) {
  fprintf(stderr, "does not hold: %s\n%s\n", rule, detail);
  abort();
}

#define REQUIRE(condition) ((condition) ? (void)0 : report(#condition, ""))

static inline void require_sound(const replyfit_decision *decision) {
  const char *rule = broken_rule(decision);
  if (rule) report(rule, decision ? replyfit_decision_json(decision, NULL) : "");
}

/* A turn_fn whose context is the engine. */
static inline replyfit_decision *sound_decision(void *engine, rf_str request) {
  replyfit_decision *decision;
  replyfit_decide_json(engine, request.data, request.length, &decision);
  require_sound(decision);
  return decision;
}

static inline replyfit_engine *engine_of(replyfit_setup *setup) {
  replyfit_engine *engine;
  REQUIRE(replyfit_engine_new(setup, &engine) == REPLYFIT_OK);
  REQUIRE(is_json(rf_str_of(replyfit_engine_describe(engine))));
  return engine;
}

static inline replyfit_engine *default_engine(void) {
  static replyfit_engine *engine;
  if (!engine) engine = engine_of(NULL);
  return engine;
}

/* A tag that has no pack picks some language, so that changing it seldom wastes a run. */
static inline const rf_language *language_of(rf_str tag) {
  const rf_library *shipped = &rf_shipped_library;
  const rf_language *found = rf_library_find(shipped, tag);
  size_t byte = tag.length ? (unsigned char)tag.data[0] : 0;
  return found ? found : &shipped->languages[byte % shipped->count];
}

static inline json_t *json_of(rf_str text) {
  return json_stringn(text.length ? text.data : "", text.length);
}

static inline void require_cause(const replyfit_setup *setup) {
  rf_str cause = rf_str_of(replyfit_setup_error(setup));
  REQUIRE(cause.length && is_utf8(cause));
}

#endif
