#include "cli/display.h"

#include "cli/cli.h"
#include "cli/fields.h"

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

void rf_display_option(size_t index, const char *label, size_t length, const char *indent) {
  rf_cli_style(RF_DIM);
  printf("%s[%zu] ", index ? "  " : indent, index + 1);
  rf_cli_style(RF_PLAIN);
  rf_cli_write(stdout, (rf_str){label, length});
}

void rf_display_options(const replyfit_decision *decision, const char *indent) {
  size_t i = 0;
  for (const char *id; (id = replyfit_decision_item(decision, REPLYFIT_DECISION_OPTIONS, i)); i++)
    rf_display_option(i, id, strlen(id), indent);
  if (i) putchar('\n');
}

static void heading(const char *indent, const char *text) {
  rf_cli_style(RF_BOLD);
  printf("%s%s\n", indent, text);
  rf_cli_style(RF_PLAIN);
}

static bool is_negated(rf_json holder) {
  return rf_str_equal(rf_field_json(holder, "negated"), RF_STR("true"));
}

static void add_name(rf_buffer *names, const char *mark, rf_str name) {
  if (!name.data) return;
  if (names->length) rf_buffer_add_text(names, ", ");
  rf_buffer_add_text(names, mark);
  rf_buffer_add(names, name);
}

/* Adds the names in an array, but for `said`. */
static void add_names(rf_buffer *names, const char *mark, rf_json list, rf_str said) {
  if (!rf_json_enter_array(&list)) return;
  for (rf_str name; rf_json_next_item(&list) && rf_json_string(&list, &name);)
    if (!rf_str_equal(name, said)) add_name(names, mark, name);
}

/* All that the trace calls a word, with its chief role first. */
static rf_str names_of(rf_json word) {
  rf_buffer names = rf_buffer_make(word.arena);
  rf_str role = rf_field_text(word, "role");
  add_name(&names, "", role);
  add_names(&names, "", rf_json_member(word, "roles"), role);
  add_names(&names, "", rf_json_member(word, "traits"), RF_STR(""));
  add_name(&names, "", rf_field_text(word, "setting"));
  if (is_negated(word)) add_name(&names, "", RF_STR("negated"));
  add_names(&names, "?", rf_json_member(word, "doubts"), RF_STR(""));
  return rf_buffer_text(&names);
}

/* People's text comes last on each line, where its width and direction disturb no column. */
static void show_word(rf_json word, size_t width, const char *indent) {
  rf_str role = rf_field_text(word, "role"), read_as = rf_field_text(word, "read_as");
  rf_str option = rf_field_text(word, "option"), names = names_of(word);
  bool unsure = rf_str_equal(role, RF_STR("unexplained")) || rf_field_json(word, "doubts").data;
  rf_cli_style(is_negated(word) ? RF_RED : unsure ? RF_YELLOW : RF_CYAN);
  printf("%s  %-*.*s  ", indent, (int)width, RF_SHOW(names));
  rf_cli_style(RF_PLAIN);
  rf_cli_write(stdout, rf_field_text(word, "text"));
  if (read_as.data) rf_cli_printf(stdout, "  read as \"%.*s\"", RF_SHOW(read_as));
  if (option.data) rf_cli_printf(stdout, "  -> %.*s", RF_SHOW(option));
  putchar('\n');
}

static void show_evidence(rf_json option, const char *indent) {
  enum { BAR_WIDTH = 10 };
  double score = rf_field_number(option, "score");
  bool negated = is_negated(option);
  rf_str evidence = rf_field_text(option, "evidence");
  rf_cli_style(negated ? RF_RED : score > 0 ? RF_GREEN : RF_DIM);
  printf("%s  ", indent);
  for (int i = 0; i < BAR_WIDTH; i++) putchar(i + 0.5 <= score * BAR_WIDTH ? '#' : '.');
  rf_cli_style(RF_PLAIN);
  printf(" %.2f   %-12.*s", score, RF_SHOW(evidence));
  rf_cli_write(stdout, rf_field_text(option, "label"));
  puts(negated ? "  (negated)" : "");
}

static void show_words(rf_json list, const char *indent) {
  size_t width = 16;
  if (!rf_json_enter_array(&list)) return;
  for (rf_json word = list; rf_json_next_item(&word); rf_json_skip(&word)) {
    size_t length = names_of(word).length;
    if (length > width) width = length;
  }
  for (size_t i = 0; rf_json_next_item(&list); i++, rf_json_skip(&list)) {
    if (i == 0) heading(indent, "Words");
    show_word(list, width, indent);
  }
}

static void show_options(rf_json list, const char *indent) {
  if (!rf_json_enter_array(&list)) return;
  for (size_t i = 0; rf_json_next_item(&list); i++, rf_json_skip(&list)) {
    if (i == 0) heading(indent, "Evidence");
    show_evidence(list, indent);
  }
}

static void show_doubts(rf_json list, const char *indent) {
  rf_buffer names = rf_buffer_make(list.arena);
  add_names(&names, "", list, RF_STR(""));
  if (!names.length) return;
  heading(indent, "Doubts");
  rf_cli_style(RF_YELLOW);
  printf("%s  %.*s\n", indent, RF_SHOW(names));
  rf_cli_style(RF_PLAIN);
}

void rf_display_trace(const replyfit_decision *decision, const char *indent) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_str json;
  json.data = replyfit_decision_json(decision, &json.length);
  rf_json trace = rf_json_member(rf_json_open(&arena, json), "trace");
  if (rf_json_peek(&trace) == RF_JSON_OBJECT) {
    show_words(rf_json_member(trace, "words"), indent);
    show_options(rf_json_member(trace, "options"), indent);
    show_doubts(rf_json_member(trace, "doubts"), indent);
    heading(indent, "Rule");
    rf_str rule = rf_field_text(trace, "rule");
    printf("%s  %.*s; a selection executes from %.2f and is confirmed from %.2f\n", indent,
           RF_SHOW(rule), rf_field_number(trace, "execute_confidence"),
           rf_field_number(trace, "confirm_confidence"));
  }
  if (arena.failed) rf_cli_need(NULL);
  rf_arena_free(&arena);
}
