#include "cli/display.h"

#include "cli/cli.h"
#include "cli/fields.h"
#include "text/utf8.h"

static rf_style style_of(replyfit_action action) {
  switch (action) {
  case REPLYFIT_ACTION_EXECUTE:
  case REPLYFIT_ACTION_ADVANCE:
  case REPLYFIT_ACTION_OPEN: return RF_GREEN;
  case REPLYFIT_ACTION_DECLINE:
  case REPLYFIT_ACTION_EXIT: return RF_RED;
  case REPLYFIT_ACTION_PASS:
  case REPLYFIT_ACTION_IGNORE: return RF_CYAN;
  default: return RF_YELLOW;
  }
}

static const char *text_of(const replyfit_decision *decision, replyfit_decision_text field) {
  return replyfit_decision_get(decision, field, NULL);
}

void rf_display_decision(const replyfit_decision *decision, const char *indent) {
  static const replyfit_decision_text SUBJECTS[] = {
      REPLYFIT_DECISION_CHOICE, REPLYFIT_DECISION_SUGGESTED, REPLYFIT_DECISION_TARGET};
  static const struct {
    replyfit_decision_text field;
    const char *name;
  } NOTES[] = {{REPLYFIT_DECISION_REST, "rest"},
               {REPLYFIT_DECISION_WARNING, "warning"},
               {REPLYFIT_DECISION_MODEL_ERROR, "model error"},
               {REPLYFIT_DECISION_ANSWER, "answer"},
               {REPLYFIT_DECISION_ANSWER_ERROR, "answer error"}};

  replyfit_action action = replyfit_decision_action(decision);
  rf_cli_style(style_of(action));
  printf("%s%s", indent, replyfit_action_name(action));
  const char *text;
  for (size_t i = 0; i < RF_COUNT(SUBJECTS); i++)
    if ((text = text_of(decision, SUBJECTS[i]))) rf_cli_printf(stdout, " \"%s\"", text);
  for (size_t i = 0; (text = replyfit_decision_item(decision, REPLYFIT_DECISION_CHOICES, i)); i++)
    rf_cli_printf(stdout, "%s \"%s\"", i ? "," : "", text);
  rf_cli_style(RF_DIM);
  printf("  (%s, %.2f, %s: %s)\n", replyfit_intent_name(replyfit_decision_intent(decision)),
         replyfit_decision_confidence(decision), text_of(decision, REPLYFIT_DECISION_SOURCE),
         text_of(decision, REPLYFIT_DECISION_REASON));
  rf_cli_style(RF_PLAIN);
  for (size_t i = 0; i < RF_COUNT(NOTES); i++)
    if ((text = text_of(decision, NOTES[i].field)))
      rf_cli_printf(stdout, "%s%s: %s\n", indent, NOTES[i].name, text);
}

static bool next_label(rf_json *options, rf_str *label) {
  if (!rf_json_next_item(options)) return false;
  if (rf_json_string(options, label)) return true;
  *label = rf_field_text(*options, "label");
  return rf_json_skip(options).data != NULL;
}

static bool fits_a_line(rf_json options) {
  enum { LINE = 80, AROUND_LABEL = sizeof "  [1] " - 1 };
  size_t width = 0;
  for (rf_str label; width <= LINE && next_label(&options, &label); width += AROUND_LABEL)
    for (size_t at = 0; at < label.length; width++) rf_utf8_next(label, &at);
  return width <= LINE;
}

void rf_display_list(rf_json options, const char *indent) {
  if (!rf_json_enter_array(&options)) return;
  bool one_line = fits_a_line(options);
  size_t count = 0;
  for (rf_str label; next_label(&options, &label); count++) {
    if (count && !one_line) putchar('\n');
    rf_cli_style(RF_DIM);
    printf("%s[%zu] ", count && one_line ? "  " : indent, count + 1);
    rf_cli_style(RF_PLAIN);
    rf_cli_write(stdout, label);
  }
  if (count) putchar('\n');
}

void rf_display_options(const replyfit_decision *decision, const char *indent) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_str json;
  json.data = replyfit_decision_json(decision, &json.length);
  rf_display_list(rf_json_member(rf_json_open(&arena, json), "options"), indent);
  if (arena.failed) rf_cli_need(NULL);
  rf_arena_free(&arena);
}
