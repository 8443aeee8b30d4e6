/* Puts out a JSON value part by part, either as text or as a tape.
 *
 * A tape is a list of steps, from which a package builds its language's objects without parsing.
 * `key` is a string literal that needs no escapes, or NULL for an array's item or the whole value.
 */
#ifndef RF_JSON_EMITTER_H
#define RF_JSON_EMITTER_H

#include "json/writer.h"

/* bindings/js/src/tape.ts has these values, and the layout of a step. */
typedef enum rf_step_kind {
  RF_STEP_END, /* of an object or an array */
  RF_STEP_OBJECT,
  RF_STEP_ARRAY,
  RF_STEP_NULL,
  RF_STEP_FALSE,
  RF_STEP_TRUE,
  RF_STEP_NUMBER,
  RF_STEP_NAME,
  RF_STEP_TEXT,
  RF_STEP_JSON /* a text that is JSON in its turn */
} rf_step_kind;

/* A key or a name is at the same address in every tape, so a package need convert it only once. */
typedef struct rf_tape_step {
  uint32_t kind;
  const char *key;
  union {
    double number;
    const char *name;
    uint32_t end; /* of its text, which starts where the text of the steps before it ends */
  } value;
} rf_tape_step;

typedef struct rf_tape {
  const rf_tape_step *steps;
  rf_str texts;
} rf_tape;

typedef struct rf_emitter {
  rf_buffer text;  /* the JSON, with a comma after each value so far; or the tape's texts */
  rf_buffer steps; /* has no arena unless it is a tape that is made */
} rf_emitter;

static inline rf_emitter rf_text_emitter(rf_arena *arena) {
  return (rf_emitter){.text = rf_buffer_make(arena)};
}

static inline rf_emitter rf_tape_emitter(rf_arena *arena) {
  return (rf_emitter){rf_buffer_make(arena), rf_buffer_make(arena)};
}

/* What was put out. Its data, or its steps, are NULL if memory ran out. */
rf_str rf_emitted_text(rf_emitter *out);
rf_tape rf_emitted_tape(rf_emitter *out);

/* The rest of the emitter's workings are here so that a key's length is known at compile time. */
static inline bool rf_emits_tape(const rf_emitter *out) { return out->steps.arena != NULL; }

void rf_tape_add(rf_emitter *out, rf_step_kind kind, const char *key);
void rf_tape_add_name(rf_emitter *out, const char *key, const char *name);
void rf_tape_add_number(rf_emitter *out, const char *key, double number);
void rf_tape_add_text(rf_emitter *out, const char *key, const char *text, size_t length);

/* Writes the key, if there is one, and what follows it. */
static inline void rf_emit_key(rf_emitter *out, const char *key, rf_str next) {
  size_t length = key ? strlen(key) : 0;
  if (!rf_buffer_reserve(&out->text, length + 3 + next.length)) return;
  char *at = out->text.data + out->text.length;
  out->text.length += (key ? length + 3 : 0) + next.length;
  if (key) {
    *at++ = '"';
    memcpy(at, key, length); /* NOLINT(bugprone-not-null-terminated-result): it is part of a text */
    at += length;
    *at++ = '"';
    *at++ = ':';
  }
  memcpy(at, next.data, next.length);
}

static inline void rf_emit_literal(rf_emitter *out, const char *key, rf_step_kind kind,
                                   rf_str spelt) {
  if (rf_emits_tape(out)) rf_tape_add(out, kind, key);
  else rf_emit_key(out, key, spelt);
}

static inline void rf_emit_end(rf_emitter *out, rf_str spelt) {
  rf_buffer *text = &out->text;
  if (!rf_emits_tape(out) && text->length && text->data[text->length - 1] == ',') text->length--;
  rf_emit_literal(out, NULL, RF_STEP_END, spelt);
}

static inline void rf_begin_object(rf_emitter *out, const char *key) {
  rf_emit_literal(out, key, RF_STEP_OBJECT, RF_STR("{"));
}

static inline void rf_begin_array(rf_emitter *out, const char *key) {
  rf_emit_literal(out, key, RF_STEP_ARRAY, RF_STR("["));
}

static inline void rf_end_object(rf_emitter *out) { rf_emit_end(out, RF_STR("},")); }
static inline void rf_end_array(rf_emitter *out) { rf_emit_end(out, RF_STR("],")); }

static inline void rf_emit_null(rf_emitter *out, const char *key) {
  rf_emit_literal(out, key, RF_STEP_NULL, RF_STR("null,"));
}

static inline void rf_emit_bool(rf_emitter *out, const char *key, bool value) {
  if (value) rf_emit_literal(out, key, RF_STEP_TRUE, RF_STR("true,"));
  else rf_emit_literal(out, key, RF_STEP_FALSE, RF_STR("false,"));
}

/* These write a value and its comma. */
void rf_emit_bare_whole(rf_buffer *text, uint32_t number);
void rf_emit_bare_fraction(rf_buffer *text, double fraction);
void rf_emit_bare_name(rf_buffer *text, const char *name);

static inline void rf_emit_whole(rf_emitter *out, const char *key, uint32_t number) {
  if (rf_emits_tape(out)) {
    rf_tape_add_number(out, key, number);
    return;
  }
  rf_emit_key(out, key, RF_STR(""));
  rf_emit_bare_whole(&out->text, number);
}

/* A number from 0 to 1, rounded as rf_json_write_fraction rounds it. */
static inline void rf_emit_fraction(rf_emitter *out, const char *key, double fraction) {
  if (rf_emits_tape(out)) {
    rf_tape_add_number(out, key, rf_json_rounded_fraction(fraction));
    return;
  }
  rf_emit_key(out, key, RF_STR(""));
  rf_emit_bare_fraction(&out->text, fraction);
}

/* A string literal that needs no escapes; or nothing, if it is NULL. */
static inline void rf_emit_name(rf_emitter *out, const char *key, const char *name) {
  if (!name) return;
  if (rf_emits_tape(out)) {
    rf_tape_add_name(out, key, name);
    return;
  }
  rf_emit_key(out, key, RF_STR("\""));
  rf_emit_bare_name(&out->text, name);
}

/* Valid UTF-8; or nothing, if it is left out. */
static inline void rf_emit_text(rf_emitter *out, const char *key, rf_str text) {
  if (!text.data) return;
  if (rf_emits_tape(out)) {
    rf_tape_add_text(out, key, text.data, text.length);
    return;
  }
  if (key) rf_emit_key(out, key, RF_STR(""));
  rf_json_write_string(&out->text, text);
  rf_buffer_add_char(&out->text, ',');
}

/* A text that needs no escapes. */
static inline void rf_emit_plain_text(rf_emitter *out, const char *key, rf_str text) {
  if (rf_emits_tape(out)) {
    rf_tape_add_text(out, key, text.data, text.length);
    return;
  }
  rf_emit_key(out, key, RF_STR("\""));
  rf_buffer_add(&out->text, text);
  RF_JSON_PUT(&out->text, "\",");
}

static inline void rf_emit_text_or_null(rf_emitter *out, const char *key, rf_str text) {
  if (text.data) rf_emit_text(out, key, text);
  else rf_emit_null(out, key);
}

/* The caller writes one value's JSON to the buffer that the first gives, and then calls the second.
 */
rf_buffer *rf_begin_json(rf_emitter *out, const char *key);
void rf_end_json(rf_emitter *out, const char *key);

#endif
