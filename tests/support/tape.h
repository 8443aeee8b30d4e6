/* Plays a tape back as JSON text, to hold it to what is written as text in the first place. */
#ifndef TESTS_SUPPORT_TAPE_H
#define TESTS_SUPPORT_TAPE_H

#include "api/decision.h"

/* Plays one value, and returns the step after it. `*start` is where its text starts. */
static inline const rf_tape_step *play_step(rf_buffer *out, const rf_tape_step *step,
                                            const char *texts, uint32_t *start) {
  if (step->key) {
    rf_json_write_string(out, rf_str_of(step->key));
    rf_buffer_add_char(out, ':');
  }
  if (step->kind == RF_STEP_OBJECT || step->kind == RF_STEP_ARRAY) {
    const char *brackets = step->kind == RF_STEP_OBJECT ? "{}" : "[]";
    rf_buffer_add_char(out, brackets[0]);
    for (const rf_tape_step *first = ++step; step->kind != RF_STEP_END;) {
      if (step != first) rf_buffer_add_char(out, ',');
      step = play_step(out, step, texts, start);
    }
    rf_buffer_add_char(out, brackets[1]);
  } else if (step->kind == RF_STEP_TEXT || step->kind == RF_STEP_JSON) {
    rf_str text = {texts + *start, step->value.end - *start};
    *start = step->value.end;
    (step->kind == RF_STEP_TEXT ? rf_json_write_string : rf_buffer_add)(out, text);
  } else if (step->kind == RF_STEP_NAME) {
    rf_json_write_string(out, rf_str_of(step->value.name));
  } else if (step->kind == RF_STEP_NUMBER) {
    rf_json_write_number(out, step->value.number);
  } else {
    rf_buffer_add_text(out, step->kind == RF_STEP_NULL   ? "null"
                            : step->kind == RF_STEP_TRUE ? "true"
                                                         : "false");
  }
  return step + 1;
}

static inline rf_str text_of_tape(rf_arena *arena, rf_tape tape) {
  rf_buffer out = rf_buffer_make(arena);
  play_step(&out, tape.steps, tape.texts.data, &(uint32_t){0});
  return rf_buffer_text(&out);
}

static inline size_t step_count(const rf_tape_step *steps) {
  size_t count = 0, depth = 0;
  do {
    uint32_t kind = steps[count++].kind;
    depth += kind == RF_STEP_OBJECT || kind == RF_STEP_ARRAY;
    depth -= kind == RF_STEP_END;
  } while (depth);
  return count;
}

/* Deletes the decision first, so that AddressSanitizer finds a key or a name that is no literal. */
static inline bool is_same_on_tape(rf_str json, replyfit_decision *decision) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_tape tape = *rf_decision_tape(decision);
  size_t count = step_count(tape.steps);
  tape.steps = memcpy(RF_NEW(&arena, rf_tape_step, count), tape.steps, count * sizeof *tape.steps);
  tape.texts = rf_arena_copy(&arena, tape.texts);
  replyfit_decision_delete(decision);
  bool is_same = rf_str_equal(json, text_of_tape(&arena, tape));
  rf_arena_free(&arena);
  return is_same;
}

#endif
