#include "base/blocks.h"
#include "wire/attributes.h"
#include "wire/packing.h"
#include "wire/state.h"

/* A shorter list is left as it is, which an older release can read. */
enum { LONGEST_PLAIN_LIST = 32 };

static bool is_packed(const rf_ask *ask) {
  return ask->options.count > LONGEST_PLAIN_LIST && !ask->stays_plain;
}

static inline void write_hex(rf_emitter *out, const char *key, uint64_t value) {
  char text[RF_STATE_HEX_DIGITS];
  for (size_t i = RF_STATE_HEX_DIGITS; i--; value >>= 4) text[i] = "0123456789abcdef"[value & 15];
  rf_emit_plain_text(out, key, (rf_str){text, sizeof text});
}

static inline void write_unless_zero(rf_emitter *out, const char *key, unsigned number) {
  if (number) rf_emit_whole(out, key, number);
}

static void write_texts(rf_emitter *out, const char *key, const rf_str *texts, size_t count) {
  rf_begin_array(out, key);
  for (size_t i = 0; i < count; i++) rf_emit_text(out, NULL, texts[i]);
  rf_end_array(out);
}

static void write_flag(rf_emitter *out, bool flag) {
  if (flag) rf_emit_bool(out, NULL, true);
  else rf_emit_null(out, NULL);
}

static void write_option(rf_emitter *out, const rf_option *option) {
  bool own_id = !rf_short_equal(option->id, option->label);
  bool from_recommended = option->recommended || option->example_count;
  bool from_attributes = option->attribute_count || from_recommended;
  bool from_risky = option->risky || option->alias_count || from_attributes;
  bool from_description = option->description.data || from_risky;
  if (!own_id && !from_description) {
    rf_emit_text(out, NULL, option->label);
    return;
  }
  rf_begin_array(out, NULL);
  rf_emit_text(out, NULL, option->label);
  rf_emit_text_or_null(out, NULL, own_id ? option->id : (rf_str){0});
  if (from_description) rf_emit_text_or_null(out, NULL, option->description);
  if (from_risky) write_flag(out, option->risky);
  if (option->alias_count) write_texts(out, NULL, option->aliases, option->alias_count);
  else if (from_attributes) rf_emit_null(out, NULL);
  if (option->attribute_count) rf_attributes_write_stored(out, option);
  else if (from_attributes) rf_emit_null(out, NULL);
  if (from_recommended) write_flag(out, option->recommended);
  if (option->example_count) write_texts(out, NULL, option->examples, option->example_count);
  rf_end_array(out);
}

static void write_options(rf_emitter *out, const rf_ask *ask) {
  const rf_options options = ask->options;
  if (is_packed(ask)) {
    rf_emit_text(out, "options", rf_pack_options(out->text.arena, options));
    return;
  }
  rf_begin_array(out, "options");
  for (size_t i = 0; i < options.count; i++) write_option(out, &options.items[i]);
  rf_end_array(out);
}

static void write_ask(rf_emitter *out, const rf_ask *ask) {
  write_unless_zero(out, "kind", ask->kind);
  write_unless_zero(out, "numbered", ask->numbered);
  write_unless_zero(out, "flags", rf_ask_flags(ask));
  rf_emit_text(out, "id", ask->id);
  rf_emit_text(out, "prompt", ask->prompt);
  rf_emit_text(out, "duration", ask->duration);
  rf_emit_text(out, "examples", ask->examples);
  rf_emit_text(out, "expires", ask->expires);
  rf_emit_text(out, "context", ask->context);
  if (ask->explain_count) write_texts(out, "explain", ask->explain, ask->explain_count);
  if (ask->options.count) write_options(out, ask);
}

static void write_counters(rf_emitter *out, const uint32_t *counters) {
  size_t count = RF_COUNTER_COUNT;
  while (count && counters[count - 1] == 0) count--;
  if (!count) return;
  rf_begin_array(out, "counters");
  for (size_t i = 0; i < count; i++) rf_emit_whole(out, NULL, counters[i]);
  rf_end_array(out);
}

static void write_list(rf_emitter *out, rf_indexes list, bool may_pack) {
  if (may_pack && list.count > LONGEST_PLAIN_LIST) {
    rf_emit_text(out, NULL, rf_pack_places(out->text.arena, list));
    return;
  }
  rf_begin_array(out, NULL);
  for (size_t i = 0; i < list.count; i++) rf_emit_whole(out, NULL, list.items[i]);
  rf_end_array(out);
}

static void write_lists(rf_emitter *out, const rf_indexes *lists, bool may_pack) {
  size_t count = RF_LIST_COUNT;
  while (count && lists[count - 1].count == 0) count--;
  if (!count) return;
  rf_begin_array(out, "lists");
  for (size_t i = 0; i < count; i++) write_list(out, lists[i], may_pack);
  rf_end_array(out);
}

static inline void write_fingerprints(rf_emitter *out, const char *key, const uint64_t *items,
                                      size_t count) {
  if (!count) return;
  rf_begin_array(out, key);
  for (size_t i = 0; i < count; i++) write_hex(out, NULL, items[i]);
  rf_end_array(out);
}

static size_t heard_back_count(const rf_state *state) {
  size_t count = RF_HEARD_BACK_COUNT;
  while (count && !state->heard_back[count - 1]) count--;
  return count;
}

static void write_history(rf_emitter *out, const rf_state *state) {
  write_fingerprints(out, "messages", state->messages, state->message_count);
  write_fingerprints(out, "approvals", state->approvals, state->approval_count);
  write_fingerprints(out, "heard", state->heard_back, heard_back_count(state));
  if (!state->consulted_count) return;
  rf_begin_array(out, "consulted");
  for (size_t i = 0; i < state->consulted_count; i++) {
    rf_begin_array(out, NULL);
    write_hex(out, NULL, state->consulted[i].reply);
    if (state->consulted[i].suggested != RF_NO_OPTION)
      rf_emit_whole(out, NULL, state->consulted[i].suggested);
    rf_end_array(out);
  }
  rf_end_array(out);
}

static unsigned version_of_options(rf_options options) {
  unsigned version = 1;
  for (const rf_option *option = options.items; options.count--; option++) {
    if (option->example_count) return 6;
    if (option->recommended) version = 4;
    else if (option->attribute_count && version < 3) version = 3;
  }
  return version;
}

static unsigned version_of_the_rest(const rf_state *state) {
  const rf_ask *ask = &state->ask;
  if (ask->topics || state->lists[RF_EVER_RULED_OUT].count) return 6;
  if (ask->kind == RF_ASK_APPROVAL || ask->remember || ask->expires.data || ask->context.data ||
      state->counters[RF_MOVED_ON] || state->approval_count || heard_back_count(state))
    return 5;
  if (ask->lettered || ask->spoken) return 4;
  if (state->lists[RF_NARROWED].count) return 3;
  return state->counters[RF_JUST_AGREED] ? 2 : 1;
}

unsigned rf_state_version(const rf_state *state) {
  if (is_packed(&state->ask)) return 7;
  unsigned options = version_of_options(state->ask.options), rest = version_of_the_rest(state);
  return options > rest ? options : rest;
}

void rf_state_write(rf_emitter *out, const char *key, const rf_state *state) {
  rf_begin_object(out, key);
  rf_emit_whole(out, "v", rf_state_version(state));
  write_unless_zero(out, "phase", state->phase);
  write_ask(out, &state->ask);
  write_counters(out, state->counters);
  write_lists(out, state->lists, is_packed(&state->ask));
  write_history(out, state);
  write_hex(out, "check", rf_state_checksum(state));
  rf_end_object(out);
}
