/* Stored states hold this checksum, so its value for what they can hold must never change. A field
 * added later has to leave it alone while that field is zero. */
#include "base/blocks.h"
#include "wire/state.h"

/* One to one in each argument, so a change to a single word always shows. */
static inline uint64_t mix(uint64_t sum, uint64_t word) {
  sum = (sum ^ word) * 0x9E3779B97F4A7C15ULL;
  return sum ^ sum >> 29;
}

static inline uint64_t mix_text(uint64_t sum, rf_str text) {
  if (!text.data) return mix(sum, 0);
  sum = mix(sum, (uint64_t)text.length + 1);
  size_t at = 0;
  for (; text.length - at >= RF_WORD_BYTES; at += RF_WORD_BYTES)
    sum = mix(sum, rf_word_at(text.data + at));
  return mix(sum, rf_word_within(text, at));
}

static uint64_t mix_texts(uint64_t sum, const rf_str *texts, size_t count) {
  for (size_t i = 0; i < count; i++) sum = mix_text(sum, texts[i]);
  return mix(sum, count);
}

/* A number's spelling stands for it, since that is what is stored. */
static uint64_t mix_attributes(uint64_t sum, const rf_option *option) {
  for (size_t i = 0; i < option->attribute_count; i++) {
    const rf_attribute *attribute = &option->attributes[i];
    sum = mix_text(mix_text(mix(sum, attribute->type), attribute->name), attribute->text);
  }
  return mix(sum, option->attribute_count);
}

static uint64_t mix_ask(uint64_t sum, const rf_ask *ask) {
  const rf_str texts[] = {ask->id, ask->prompt, ask->duration, ask->examples};
  sum = mix(sum, (unsigned)ask->kind | (unsigned)ask->numbered << 8 | rf_ask_flags(ask) << 16);
  sum = mix_texts(sum, texts, RF_COUNT(texts));
  sum = mix_texts(sum, ask->explain, ask->explain_count);
  if (ask->expires.data) sum = mix_text(mix(sum, 1), ask->expires);
  if (ask->context.data) sum = mix_text(mix(sum, 2), ask->context);
  sum = mix(sum, ask->options.count);
  for (size_t i = 0; i < ask->options.count; i++) {
    const rf_option *option = &ask->options.items[i];
    sum = mix_text(sum, option->id);
    sum = mix_text(sum, option->label);
    sum = mix(sum, (uint64_t)option->alias_count << 2 | (option->description.data ? 2U : 0U) |
                       option->risky);
    if (option->description.data) sum = mix_text(sum, option->description);
    if (option->alias_count) sum = mix_texts(sum, option->aliases, option->alias_count);
    if (option->attribute_count) sum = mix_attributes(sum, option);
    if (option->recommended) sum = mix(sum, 1);
    if (option->example_count)
      sum = mix_texts(mix(sum, 2), option->examples, option->example_count);
  }
  return sum;
}

static uint64_t tagged(uint64_t tag, uint64_t place, uint64_t value) {
  return tag << 56 | place << 32 | value;
}

uint64_t rf_state_checksum(const rf_state *state) {
  uint64_t sum = mix_ask(mix(RF_FINGERPRINT_START, state->phase), &state->ask);
  for (size_t i = 0; i < RF_COUNTER_COUNT; i++)
    if (state->counters[i]) sum = mix(sum, tagged(1, i, state->counters[i]));
  for (size_t i = 0; i < RF_LIST_COUNT; i++)
    for (size_t j = 0; j < state->lists[i].count; j++)
      sum = mix(sum, tagged(2, i, state->lists[i].items[j]));
  for (size_t i = 0; i < state->message_count; i++)
    sum = mix(mix(sum, tagged(3, i, 0)), state->messages[i]);
  for (size_t i = 0; i < state->consulted_count; i++)
    sum = mix(mix(sum, tagged(4, i, state->consulted[i].suggested)), state->consulted[i].reply);
  for (size_t i = 0; i < state->approval_count; i++)
    sum = mix(mix(sum, tagged(5, i, 0)), state->approvals[i]);
  for (size_t i = 0; i < RF_HEARD_BACK_COUNT; i++)
    if (state->heard_back[i]) sum = mix(mix(sum, tagged(6, i, 0)), state->heard_back[i]);
  return sum;
}
