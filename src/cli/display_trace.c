/* What --why shows. */
#include "cli/cli.h"
#include "cli/display.h"
#include "cli/fields.h"

static void heading(const char *indent, const char *text) {
  rf_cli_style(RF_BOLD);
  printf("%s%s\n", indent, text);
  rf_cli_style(RF_PLAIN);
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
  rf_str role = rf_json_member_text(word, "role");
  add_name(&names, "", role);
  add_names(&names, "", rf_json_member(word, "roles"), role);
  add_names(&names, "", rf_json_member(word, "traits"), RF_STR(""));
  add_name(&names, "", rf_json_member_text(word, "setting"));
  if (rf_field_flag(word, "negated")) add_name(&names, "", RF_STR("negated"));
  add_names(&names, "?", rf_json_member(word, "doubts"), RF_STR(""));
  return rf_buffer_text(&names);
}

/* People's text comes last on each line, where its width and direction disturb no column. */
static void show_word(rf_json word, size_t width, const char *indent) {
  rf_str role = rf_json_member_text(word, "role"), read_as = rf_json_member_text(word, "read_as");
  rf_str option = rf_json_member_text(word, "option"), sound = rf_json_member_text(word, "sound");
  rf_str names = names_of(word);
  bool unsure = rf_str_equal(role, RF_STR("unexplained")) || rf_field_json(word, "doubts").data;
  rf_cli_style(rf_field_flag(word, "negated") ? RF_RED : unsure ? RF_YELLOW : RF_CYAN);
  printf("%s  %-*.*s  ", indent, (int)width, RF_SHOW(names));
  rf_cli_style(RF_PLAIN);
  rf_cli_write(stdout, rf_json_member_text(word, "text"));
  if (sound.length) rf_cli_printf(stdout, "  /%.*s/", RF_SHOW(sound));
  if (read_as.data) rf_cli_printf(stdout, "  read as \"%.*s\"", RF_SHOW(read_as));
  if (option.data) rf_cli_printf(stdout, "  -> %.*s", RF_SHOW(option));
  putchar('\n');
}

/* Takes the first line off `text`, without its end. */
static rf_str take_line(rf_str *text) {
  const char *end = memchr(text->data, '\n', text->length);
  rf_str line = {text->data, end ? (size_t)(end - text->data) : text->length};
  size_t taken = line.length + (end != NULL);
  *text = (rf_str){text->data + taken, text->length - taken};
  if (line.length && line.data[line.length - 1] == '\r') line.length--;
  return line;
}

/* Every line of the text stays in its column, so that none can pass for the command's own. */
static void show_left_out(rf_json list, const char *indent) {
  if (!rf_json_enter_array(&list)) return;
  heading(indent, "Left out");
  for (; rf_json_next_item(&list); rf_json_skip(&list)) {
    rf_str why = rf_json_member_text(list, "why");
    for (rf_str text = rf_json_member_text(list, "text"); text.length;) {
      rf_str line = take_line(&text);
      if (!line.length) continue;
      rf_cli_style(RF_CYAN);
      printf("%s  %-16.*s  ", indent, RF_SHOW(why));
      rf_cli_style(RF_DIM);
      rf_cli_write(stdout, line);
      rf_cli_style(RF_PLAIN);
      putchar('\n');
      why.length = 0;
    }
  }
}

static void show_reply_values(rf_json list, const char *indent) {
  if (!rf_json_enter_array(&list)) return;
  heading(indent, "Values");
  for (; rf_json_next_item(&list); rf_json_skip(&list)) {
    rf_str kind = rf_json_member_text(list, "kind");
    rf_cli_style(RF_CYAN);
    printf("%s  %-16.*s  ", indent, RF_SHOW(kind));
    rf_cli_style(RF_PLAIN);
    rf_cli_write(stdout, rf_json_member_text(list, "text"));
    fputs("  read as \"", stdout);
    rf_cli_write(stdout, rf_json_member_text(list, "value"));
    puts("\"");
  }
}

/* Each is named by its attribute, or else by its kind. */
static void show_option_values(rf_json list, const char *indent) {
  enum { LABEL_COLUMN = 32 };
  if (!rf_json_enter_array(&list)) return;
  rf_cli_style(RF_DIM);
  printf("%s%*s", indent, LABEL_COLUMN, "");
  for (size_t i = 0; rf_json_next_item(&list); i++, rf_json_skip(&list)) {
    rf_str attribute = rf_json_member_text(list, "attribute");
    if (i) fputs("; ", stdout);
    rf_cli_write(stdout, attribute.data ? attribute : rf_json_member_text(list, "kind"));
    fputs(": ", stdout);
    rf_cli_write(stdout, rf_json_member_text(list, "value"));
  }
  rf_cli_style(RF_PLAIN);
  putchar('\n');
}

static void show_bar(double share, rf_style style, const char *indent) {
  enum { BAR_WIDTH = 10 };
  rf_cli_style(style);
  printf("%s  ", indent);
  for (int i = 0; i < BAR_WIDTH; i++) putchar(i + 0.5 <= share * BAR_WIDTH ? '#' : '.');
  rf_cli_style(RF_PLAIN);
}

static void show_evidence(rf_json option, const char *indent) {
  double score = rf_field_number(option, "score");
  bool negated = rf_field_flag(option, "negated");
  rf_str evidence = rf_json_member_text(option, "evidence");
  rf_str condition = rf_json_member_text(option, "ruled_out_by");
  show_bar(score, negated ? RF_RED : score > 0 ? RF_GREEN : RF_DIM, indent);
  printf(" %.2f   %-12.*s", score, RF_SHOW(evidence));
  rf_cli_write(stdout, rf_json_member_text(option, "label"));
  if (condition.data) {
    fputs("  (ruled out by \"", stdout);
    rf_cli_write(stdout, condition);
    fputs("\")", stdout);
  }
  rf_str verdict = rf_json_member_text(option, "verdict");
  if (verdict.data) printf("  (%.*s)", RF_SHOW(verdict));
  puts(negated ? "  (negated)" : "");
  show_option_values(rf_json_member(option, "values"), indent);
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

/* A heading of their own, since a cosine is on another scale than the rules' scores. */
static void show_similarities(rf_json trace, const char *indent) {
  rf_json list = rf_json_member(trace, "options");
  if (!rf_field_json(trace, "suggest_similarity").data || !rf_json_enter_array(&list)) return;
  heading(indent, "Similarity");
  double least = rf_field_number(trace, "suggest_similarity");
  for (; rf_json_next_item(&list); rf_json_skip(&list)) {
    if (!rf_field_json(list, "similarity").data) continue;
    double similarity = rf_field_number(list, "similarity");
    show_bar(similarity, similarity >= least ? RF_GREEN : RF_DIM, indent);
    printf("%5.2f   ", similarity);
    rf_cli_write(stdout, rf_json_member_text(list, "label"));
    putchar('\n');
  }
  printf("%s  the closest is suggested from %.2f, if it leads by %.2f\n", indent, least,
         rf_field_number(trace, "suggest_margin"));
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
    show_left_out(rf_json_member(trace, "left_out"), indent);
    show_words(rf_json_member(trace, "words"), indent);
    show_reply_values(rf_json_member(trace, "values"), indent);
    show_options(rf_json_member(trace, "options"), indent);
    show_similarities(trace, indent);
    show_doubts(rf_json_member(trace, "doubts"), indent);
    rf_str said_rule = rf_json_member_text(trace, "said_rule");
    if (said_rule.data) {
      heading(indent, "Message");
      printf("%s  %.*s\n", indent, RF_SHOW(said_rule));
    }
    heading(indent, "Rule");
    rf_str rule = rf_json_member_text(trace, "rule");
    printf("%s  %.*s; a selection executes from %.2f and is confirmed from %.2f\n", indent,
           RF_SHOW(rule), rf_field_number(trace, "execute_confidence"),
           rf_field_number(trace, "confirm_confidence"));
  }
  if (arena.failed) rf_cli_need(NULL);
  rf_arena_free(&arena);
}
