#include "json/emitter.h"

rf_str rf_emitted_text(rf_emitter *out) {
  if (out->text.length) out->text.length--;
  return rf_buffer_text(&out->text);
}

rf_tape rf_emitted_tape(rf_emitter *out) {
  rf_str texts = rf_buffer_text(&out->text);
  const void *steps = texts.data ? out->steps.data : NULL;
  return (rf_tape){steps, texts};
}

/* NULL if memory ran out. */
static inline rf_tape_step *add_step(rf_emitter *out, rf_step_kind kind, const char *key) {
  if (!rf_buffer_reserve(&out->steps, sizeof(rf_tape_step))) return NULL;
  rf_tape_step *step = (void *)(out->steps.data + out->steps.length);
  out->steps.length += sizeof *step;
  step->kind = kind;
  step->key = key;
  return step;
}

void rf_tape_add(rf_emitter *out, rf_step_kind kind, const char *key) {
  rf_tape_step *step = add_step(out, kind, key);
  if (step) step->value.end = (uint32_t)out->text.length;
}

void rf_tape_add_name(rf_emitter *out, const char *key, const char *name) {
  rf_tape_step *step = add_step(out, RF_STEP_NAME, key);
  if (step) step->value.name = name;
}

void rf_tape_add_number(rf_emitter *out, const char *key, double number) {
  rf_tape_step *step = add_step(out, RF_STEP_NUMBER, key);
  if (step) step->value.number = number;
}

void rf_tape_add_text(rf_emitter *out, const char *key, const char *text, size_t length) {
  rf_buffer_add(&out->text, (rf_str){text, length});
  rf_tape_add(out, RF_STEP_TEXT, key);
}

void rf_emit_bare_whole(rf_buffer *text, uint32_t number) {
  if (number < 10) rf_buffer_add_char(text, (char)('0' + number));
  else rf_buffer_add_number(text, number);
  rf_buffer_add_char(text, ',');
}

void rf_emit_bare_fraction(rf_buffer *text, double fraction) {
  rf_json_write_fraction(text, fraction);
  rf_buffer_add_char(text, ',');
}

void rf_emit_bare_name(rf_buffer *text, const char *name) {
  rf_buffer_add_text(text, name);
  RF_JSON_PUT(text, "\",");
}

rf_buffer *rf_begin_json(rf_emitter *out, const char *key) {
  if (!rf_emits_tape(out)) rf_emit_key(out, key, RF_STR(""));
  return &out->text;
}

void rf_end_json(rf_emitter *out, const char *key) {
  if (rf_emits_tape(out)) rf_tape_add(out, RF_STEP_JSON, key);
  else rf_buffer_add_char(&out->text, ',');
}
