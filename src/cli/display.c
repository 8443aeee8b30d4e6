#include "cli/display.h"

#include "api/decision.h"
#include "cli/cli.h"
#include "text/utf8.h"
#include "wire/ask.h"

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

/* The question that `said` left open. */
static void show_found(const replyfit_decision *decision, const char *indent) {
  const char *kind = text_of(decision, REPLYFIT_DECISION_ASK_KIND), *label;
  if (!kind) return;
  rf_cli_printf(stdout, "%sasked: %s \"%s\"\n", indent, kind,
                text_of(decision, REPLYFIT_DECISION_ASK_PROMPT));
  for (size_t i = 0; (label = replyfit_decision_item(decision, REPLYFIT_DECISION_ASK_LABELS, i));
       i++)
    rf_cli_printf(stdout, "%s  \"%zu\": %s\n", indent, i + 1, label);
}

void rf_display_speech(rf_str text, bool has_lines, const char *indent) {
  for (const char *end; has_lines && (end = memchr(text.data, '\n', text.length));) {
    size_t length = (size_t)(end - text.data);
    rf_cli_write(stdout, (rf_str){text.data, length});
    text = rf_str_between(text, length + 1, text.length);
    printf("\n%s", text.length && text.data[0] != '\n' ? indent : "");
  }
  rf_cli_write(stdout, text);
  putchar('\n');
}

bool rf_display_lists_calls(const replyfit_decision *decision) {
  return decision->decision.state.ask.kind == RF_ASK_APPROVAL;
}

void rf_display_decision(const replyfit_decision *decision, const char *indent) {
  static const replyfit_decision_text SUBJECTS[] = {
      REPLYFIT_DECISION_CHOICE, REPLYFIT_DECISION_SUGGESTED, REPLYFIT_DECISION_TARGET};
  static const struct {
    replyfit_decision_text field;
    const char *name;
  } NOTES[] = {
      {REPLYFIT_DECISION_SCOPE, "scope"},     {REPLYFIT_DECISION_REST, "rest"},
      {REPLYFIT_DECISION_WARNING, "warning"}, {REPLYFIT_DECISION_MODEL_ERROR, "model error"},
      {REPLYFIT_DECISION_ANSWER, "answer"},   {REPLYFIT_DECISION_ANSWER_ERROR, "answer error"}};

  replyfit_action action = replyfit_decision_action(decision);
  rf_cli_style(style_of(action));
  printf("%s%s", indent, replyfit_action_name(action));
  const char *text;
  for (size_t i = 0; i < RF_COUNT(SUBJECTS); i++)
    if ((text = text_of(decision, SUBJECTS[i]))) rf_cli_printf(stdout, " \"%s\"", text);
  /* The first is `suggested`. */
  for (size_t i = 1; (text = replyfit_decision_item(decision, REPLYFIT_DECISION_SUGGESTIONS, i));
       i++)
    rf_cli_printf(stdout, ", \"%s\"", text);
  for (size_t i = 0; (text = replyfit_decision_item(decision, REPLYFIT_DECISION_CHOICES, i)); i++)
    rf_cli_printf(stdout, "%s \"%s\"", i ? "," : "", text);
  rf_cli_style(RF_DIM);
  printf("  (%s, %.2f, %s: %s)\n", replyfit_intent_name(replyfit_decision_intent(decision)),
         replyfit_decision_confidence(decision), text_of(decision, REPLYFIT_DECISION_SOURCE),
         text_of(decision, REPLYFIT_DECISION_REASON));
  rf_cli_style(RF_PLAIN);
  for (size_t i = 0; (text = replyfit_decision_item(decision, REPLYFIT_DECISION_REJECTED, i)); i++)
    rf_cli_printf(stdout, "%s%s \"%s\"", i ? "" : indent, i ? "," : "rejected:", text);
  if (replyfit_decision_item(decision, REPLYFIT_DECISION_REJECTED, 0)) putchar('\n');
  show_found(decision, indent);
  for (size_t i = 0; i < RF_COUNT(NOTES); i++)
    if ((text = text_of(decision, NOTES[i].field)))
      rf_cli_printf(stdout, "%s%s: %s\n", indent, NOTES[i].name, text);
}

/* The options of `ask` that are listed: those in `shown`, or all of them if it is empty. */
typedef struct listing {
  const rf_ask *ask;
  rf_indexes shown;
} listing;

static size_t count_of(listing list) {
  return list.shown.count ? list.shown.count : list.ask->options.count;
}

static size_t option_at(listing list, size_t row) {
  return list.shown.count ? list.shown.items[row] : row;
}

static bool fits_a_line(listing list) {
  enum { LINE = 80, AROUND_LABEL = sizeof "  [1] " - 1 };
  size_t width = 0;
  for (size_t row = 0; width <= LINE && row < count_of(list); row++, width += AROUND_LABEL) {
    rf_str label = list.ask->options.items[option_at(list, row)].label;
    for (size_t at = 0; at < label.length; width++) rf_utf8_next(label, &at);
  }
  return width <= LINE;
}

/* In a list of fixed order an option keeps its place, however few are left. */
static void show_place(listing list, size_t row) {
  enum { LETTERS = 26 };
  size_t place = list.ask->fixed_order ? option_at(list, row) : row;
  rf_cli_style(RF_DIM);
  if (list.ask->lettered && place < LETTERS) printf("[%c] ", (int)('A' + place));
  else printf("[%zu] ", place + 1);
  rf_cli_style(RF_PLAIN);
}

static void show_list(listing list, const char *indent) {
  rf_options options = list.ask->options;
  bool one_line = fits_a_line(list);
  bool labels_show_places = rf_has_fixed_places(&(rf_ask){.options = options});
  for (size_t row = 0; row < count_of(list); row++) {
    if (row && !one_line) putchar('\n');
    fputs(row && one_line ? "  " : indent, stdout);
    if (!labels_show_places) show_place(list, row);
    rf_cli_write(stdout, options.items[option_at(list, row)].label);
  }
  if (options.count) putchar('\n');
}

void rf_display_list(rf_str ask_json, const char *indent) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_wire wire = rf_wire_open(&arena, ask_json);
  rf_ask ask = {0};
  if (rf_ask_read(&wire, &ask, &(rf_str){0})) show_list((listing){.ask = &ask}, indent);
  if (arena.failed) rf_cli_need(NULL);
  rf_arena_free(&arena);
}

void rf_display_options(const replyfit_decision *decision, const char *indent) {
  const rf_decision *made = &decision->decision;
  rf_ask ask = made->state.ask;
  ask.options = made->listed;
  if (made->options.count && !rf_display_lists_calls(decision))
    show_list((listing){&ask, made->options}, indent);
}
