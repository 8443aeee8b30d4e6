#include "wire/verdict.h"

#include "base/ascii.h"
#include "text/utf8.h"
#include "wire/fields.h"

enum { MAX_ERROR_BYTES = 200 };

static rf_verdict unusable(rf_str cause) { return (rf_verdict){.given = true, .error = cause}; }

rf_str rf_model_failure(rf_arena *arena, rf_str error) {
  if (error.length == 0) return RF_STR("the model call failed");
  return rf_arena_copy(arena, rf_utf8_cut(rf_utf8_mend(arena, error), MAX_ERROR_BYTES));
}

rf_verdict rf_verdict_from_error(rf_arena *arena, rf_str error) {
  return unusable(rf_model_failure(arena, error));
}

static bool read_intent(rf_wire *wire, rf_verdict *verdict) {
  rf_str name;
  if (!rf_wire_text(wire, &name)) return false;
  for (int intent = REPLYFIT_INTENT_SELECT; intent <= REPLYFIT_INTENT_ASK_CLARIFY; intent++) {
    verdict->intent = (replyfit_intent)intent;
    if (rf_str_equal(name, rf_str_of(replyfit_intent_name(verdict->intent)))) return true;
  }
  return rf_wire_invalid(wire, "is not one that a verdict may have");
}

enum { INTENT, CHOICE_ID, CONFIDENCE };

static bool read_field(rf_wire *wire, unsigned key, void *target) {
  rf_verdict *verdict = target;
  switch (key) {
  case INTENT: return read_intent(wire, verdict);
  case CHOICE_ID: return rf_wire_text(wire, &verdict->choice_id);
  default: return rf_wire_fraction(wire, &verdict->confidence);
  }
}

static bool read_verdict(rf_wire *wire, rf_verdict *verdict) {
  static const rf_str KEYS[] = {
      [INTENT] = RF_KEY("intent"),
      [CHOICE_ID] = RF_KEY("choiceId"),
      [CONFIDENCE] = RF_KEY("confidence"),
  };
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), true, read_field, 0};
  if (!rf_wire_object(wire, &SHAPE, verdict)) return false;
  if (verdict->intent == REPLYFIT_INTENT_NONE)
    return rf_wire_invalid_key(wire, "intent", "is missing");
  if (verdict->confidence < 0) return rf_wire_invalid_key(wire, "confidence", "is missing");
  if (verdict->intent == REPLYFIT_INTENT_SELECT)
    return verdict->choice_id.data || rf_wire_invalid_key(wire, "choiceId", "select needs one");
  return verdict->intent == REPLYFIT_INTENT_REPAIR || !verdict->choice_id.data ||
         rf_wire_invalid_key(wire, "choiceId", "goes only with select or repair");
}

/* `json` is at a value that is known to be well formed. */
static rf_verdict from_value(rf_json json) {
  rf_wire wire = {.json = json};
  rf_verdict verdict = {.given = true, .confidence = -1};
  if (read_verdict(&wire, &verdict)) return verdict;
  rf_wire_at_key(&wire, RF_STR("verdict"));
  rf_buffer cause = rf_buffer_make(json.arena);
  rf_buffer_add(&cause, wire.path);
  rf_buffer_add_text(&cause, ": ");
  rf_buffer_add_text(&cause, wire.cause);
  return unusable(rf_buffer_text(&cause));
}

/* What a Markdown fence holds, if it is all of the text. Words beside it might take it back. */
static rf_str without_fence(rf_str text) {
  rf_str inner = rf_ascii_trim(text);
  if (!rf_ascii_starts(inner, "`") && !rf_ascii_starts(inner, "~~~")) return text;
  const char mark = inner.data[0];
  while (inner.length && inner.data[0] == mark) inner = rf_str_between(inner, 1, inner.length);
  if (!inner.length || inner.data[inner.length - 1] != mark) return text;
  while (inner.data[inner.length - 1] == mark) inner.length--;
  inner = rf_ascii_trim(inner);
  rf_ascii_skip(&inner, "json");
  return inner;
}

rf_verdict rf_verdict_from_text(rf_arena *arena, rf_str text) {
  rf_json json = rf_json_open(arena, without_fence(text));
  if (rf_json_check(&json)) return from_value(json);
  rf_buffer cause = rf_buffer_make(arena);
  rf_buffer_add_text(&cause, "verdict: not valid JSON: ");
  rf_json_describe_error(&json, &cause);
  return unusable(rf_buffer_text(&cause));
}

rf_verdict rf_verdict_read(rf_json json) {
  rf_str text = {0};
  if (rf_json_string(&json, &text)) return rf_verdict_from_text(json.arena, text);
  rf_json members = json;
  if (!rf_json_enter_object(&members)) return from_value(json);
  for (rf_str key; rf_json_next_key(&members, &key); rf_json_skip(&members)) {
    if (!rf_str_equal(key, RF_STR("error")) || rf_json_peek(&members) == RF_JSON_NULL) continue;
    rf_json_string(&members, &text);
    return rf_verdict_from_error(json.arena, text);
  }
  return from_value(json);
}

rf_verdict rf_verdict_from_json(rf_arena *arena, rf_str text) {
  rf_json json = rf_json_open(arena, text);
  return rf_json_check(&json) ? rf_verdict_read(json) : rf_verdict_from_text(arena, text);
}
