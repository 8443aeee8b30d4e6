#include "wire/attributes.h"
#include "wire/state.h"
#include "json/writer.h"

static void write_hex(rf_buffer *out, uint64_t value) {
  char text[RF_STATE_HEX_DIGITS + 2];
  text[0] = text[RF_STATE_HEX_DIGITS + 1] = '"';
  for (size_t i = RF_STATE_HEX_DIGITS; i > 0; i--, value >>= 4)
    text[i] = "0123456789abcdef"[value & 15];
  rf_buffer_add(out, (rf_str){text, sizeof text});
}

static inline void write_number(rf_buffer *out, unsigned number) {
  if (number < 10) rf_buffer_add_char(out, (char)('0' + number));
  else rf_buffer_add_number(out, number);
}

static inline void write_unless_zero(rf_buffer *out, rf_str lead, unsigned number) {
  if (!number) return;
  rf_buffer_add(out, lead);
  write_number(out, number);
}

/* Writes `lead`, which ends in '[', before the first item and a comma before the others. */
static inline void begin_item(rf_buffer *out, rf_str lead, size_t index) {
  if (index) rf_buffer_add_char(out, ',');
  else rf_buffer_add(out, lead);
}

static inline void end_items(rf_buffer *out, size_t count) {
  if (count) rf_buffer_add_char(out, ']');
}

static void write_texts(rf_buffer *out, rf_str lead, const rf_str *texts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    begin_item(out, lead, i);
    rf_json_write_string(out, texts[i]);
  }
  end_items(out, count);
}

static void write_flag(rf_buffer *out, bool flag) {
  rf_buffer_add(out, flag ? RF_STR(",true") : RF_STR(",null"));
}

static void write_option(rf_buffer *out, const rf_option *option) {
  bool own_id = !rf_str_equal(option->id, option->label);
  bool from_recommended = option->recommended || option->example_count;
  bool from_attributes = option->attribute_count || from_recommended;
  bool from_risky = option->risky || option->alias_count || from_attributes;
  bool from_description = option->description.data || from_risky;
  if (!own_id && !from_description) {
    rf_json_write_string(out, option->label);
    return;
  }
  rf_json_write_member(out, RF_STR("["), option->label);
  if (own_id) rf_json_write_member(out, RF_STR(","), option->id);
  else RF_JSON_PUT(out, ",null");
  if (option->description.data) rf_json_write_member(out, RF_STR(","), option->description);
  else if (from_risky) RF_JSON_PUT(out, ",null");
  if (from_risky) write_flag(out, option->risky);
  if (option->alias_count) write_texts(out, RF_STR(",["), option->aliases, option->alias_count);
  else if (from_attributes) RF_JSON_PUT(out, ",null");
  if (from_attributes) rf_buffer_add(out, option->attribute_count ? RF_STR(",") : RF_STR(",null"));
  if (option->attribute_count) rf_attributes_write_stored(out, option);
  if (from_recommended) write_flag(out, option->recommended);
  write_texts(out, RF_STR(",["), option->examples, option->example_count);
  rf_buffer_add_char(out, ']');
}

static void write_ask(rf_buffer *out, const rf_ask *ask) {
  write_unless_zero(out, RF_STR(",\"kind\":"), ask->kind);
  write_unless_zero(out, RF_STR(",\"numbered\":"), ask->numbered);
  write_unless_zero(out, RF_STR(",\"flags\":"), rf_ask_flags(ask));
  rf_json_write_member(out, RF_STR(",\"id\":"), ask->id);
  rf_json_write_member(out, RF_STR(",\"prompt\":"), ask->prompt);
  rf_json_write_member(out, RF_STR(",\"duration\":"), ask->duration);
  rf_json_write_member(out, RF_STR(",\"examples\":"), ask->examples);
  rf_json_write_member(out, RF_STR(",\"expires\":"), ask->expires);
  rf_json_write_member(out, RF_STR(",\"context\":"), ask->context);
  write_texts(out, RF_STR(",\"explain\":["), ask->explain, ask->explain_count);
  for (size_t i = 0; i < ask->options.count; i++) {
    begin_item(out, RF_STR(",\"options\":["), i);
    write_option(out, &ask->options.items[i]);
  }
  end_items(out, ask->options.count);
}

static void write_counters(rf_buffer *out, const uint32_t *counters) {
  size_t count = RF_COUNTER_COUNT;
  while (count && counters[count - 1] == 0) count--;
  for (size_t i = 0; i < count; i++) {
    begin_item(out, RF_STR(",\"counters\":["), i);
    write_number(out, counters[i]);
  }
  end_items(out, count);
}

static void write_lists(rf_buffer *out, const rf_indexes *lists) {
  size_t count = RF_LIST_COUNT;
  while (count && lists[count - 1].count == 0) count--;
  for (size_t i = 0; i < count; i++) {
    begin_item(out, RF_STR(",\"lists\":["), i);
    rf_buffer_add_char(out, '[');
    for (size_t j = 0; j < lists[i].count; j++) {
      if (j) rf_buffer_add_char(out, ',');
      write_number(out, lists[i].items[j]);
    }
    rf_buffer_add_char(out, ']');
  }
  end_items(out, count);
}

static void write_fingerprints(rf_buffer *out, rf_str lead, const uint64_t *items, size_t count) {
  for (size_t i = 0; i < count; i++) {
    begin_item(out, lead, i);
    write_hex(out, items[i]);
  }
  end_items(out, count);
}

static size_t heard_back_count(const rf_state *state) {
  size_t count = RF_HEARD_BACK_COUNT;
  while (count && !state->heard_back[count - 1]) count--;
  return count;
}

static void write_history(rf_buffer *out, const rf_state *state) {
  write_fingerprints(out, RF_STR(",\"messages\":["), state->messages, state->message_count);
  write_fingerprints(out, RF_STR(",\"approvals\":["), state->approvals, state->approval_count);
  write_fingerprints(out, RF_STR(",\"heard\":["), state->heard_back, heard_back_count(state));
  for (size_t i = 0; i < state->consulted_count; i++) {
    begin_item(out, RF_STR(",\"consulted\":["), i);
    rf_buffer_add_char(out, '[');
    write_hex(out, state->consulted[i].reply);
    if (state->consulted[i].suggested != RF_NO_OPTION) {
      rf_buffer_add_char(out, ',');
      write_number(out, state->consulted[i].suggested);
    }
    rf_buffer_add_char(out, ']');
  }
  end_items(out, state->consulted_count);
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
  unsigned options = version_of_options(state->ask.options), rest = version_of_the_rest(state);
  return options > rest ? options : rest;
}

void rf_state_write(rf_buffer *out, const rf_state *state) {
  write_unless_zero(out, RF_STR("{\"v\":"), rf_state_version(state));
  write_unless_zero(out, RF_STR(",\"phase\":"), state->phase);
  write_ask(out, &state->ask);
  write_counters(out, state->counters);
  write_lists(out, state->lists);
  write_history(out, state);
  RF_JSON_PUT(out, ",\"check\":");
  write_hex(out, rf_state_checksum(state));
  rf_buffer_add_char(out, '}');
}
