/* Cases from the rows of a table. */
#include "cli/eval/sheet.h"
#include "cli/fields.h"

static bool read_names(rf_cases *cases, const rf_sheet *t, rf_sheet_column which, unsigned *set) {
  for (rf_str list = rf_sheet_cell(t, which), name; rf_next_part(&list, &name);) {
    unsigned value;
    if (!(which == RF_COLUMN_INTENT ? rf_intent_named : rf_action_named)(name, &value))
      return rf_cases_fail(cases, t->row.line,
                           which == RF_COLUMN_INTENT ? "\"%\" is not one of replyfit's intents"
                                                     : "\"%\" is not one of replyfit's actions",
                           name);
    *set |= 1U << value;
  }
  return true;
}

/* A JSON array, for options that need more than a label; or labels with | between them. */
static rf_str options_json(rf_arena *arena, rf_str labels) {
  if (!labels.length) return (rf_str){0};
  if (labels.data[0] == '[') {
    rf_json json = rf_json_open(arena, labels);
    if (rf_json_check(&json)) return labels;
  }
  rf_buffer list = rf_put_open(arena, '[');
  for (rf_str label; rf_next_part(&labels, &label);)
    if (label.length) rf_put_item(&list, label);
  return rf_put_close(&list, ']');
}

static bool is_one_long_option(rf_arena *arena, rf_str labels) {
  if (!labels.length || memchr(labels.data, '|', labels.length)) return false;
  bool has_parts = false;
  for (const char *mark = ",;\n"; *mark; mark++)
    has_parts |= memchr(labels.data, *mark, labels.length) != NULL;
  return has_parts && options_json(arena, labels).data != labels.data;
}

static rf_str ask_json(rf_arena *arena, const rf_sheet *t) {
  rf_str options = options_json(arena, rf_sheet_cell(t, RF_COLUMN_OPTIONS)),
         prompt = rf_sheet_cell(t, RF_COLUMN_PROMPT), said = rf_sheet_cell(t, RF_COLUMN_SAID);
  rf_buffer ask = rf_put_open(arena, '{');
  /* Beside a question, `said` may be a column of the table's own. */
  if (said.data && !options.data && !prompt.data) rf_put_text(&ask, "said", said);
  else rf_put_text(&ask, "kind", rf_str_of(options.data ? "choice" : "consent"));
  rf_put_text(&ask, "prompt", prompt);
  rf_put_json(&ask, "options", options);
  rf_put_flag(&ask, "topics",
              rf_is_one_of(rf_sheet_cell(t, RF_COLUMN_TOPICS), RF_YES_WORDS "|1|x"));
  return rf_put_close(&ask, '}');
}

static bool read_row(rf_cases *cases, const rf_sheet *t) {
  size_t line = t->row.line;
  rf_str separator = t->csv.separator == '\t' ? RF_STR("tab") : (rf_str){&t->csv.separator, 1};
  if (t->row.count > t->header.count)
    return rf_cases_fail(cases, line,
                         "the row has more cells than the header; quote a cell that holds '%'",
                         separator);
  if (!t->row.has_separator)
    return rf_cases_fail(cases, line, "the row has no '%' between cells; start a comment with '# '",
                         separator);

  rf_str *gold = RF_NEW(cases->arena, rf_str, 1), picked = rf_sheet_cell(t, RF_COLUMN_PICKED);
  if (!gold) return false;
  *gold = rf_sheet_cell(t, RF_COLUMN_EXPECTED);
  bool names_a_question = rf_sheet_cell(t, RF_COLUMN_OPTIONS).data ||
                          rf_sheet_cell(t, RF_COLUMN_PROMPT).data ||
                          rf_sheet_cell(t, RF_COLUMN_SAID).data;
  rf_case item = {
      .line = line,
      .reply =
          rf_sheet_cell(t, RF_COLUMN_REPLY).data ? rf_sheet_cell(t, RF_COLUMN_REPLY) : RF_STR(""),
      .lang = rf_sheet_cell(t, RF_COLUMN_LANG).data ? rf_sheet_cell(t, RF_COLUMN_LANG)
                                                    : cases->default_lang,
      .tag = rf_sheet_cell(t, RF_COLUMN_TAG),
      .conversation = rf_sheet_cell(
          t, rf_sheet_has(t, RF_COLUMN_CONVERSATION) ? RF_COLUMN_CONVERSATION : RF_COLUMN_USER),
      .is_labelled = !t->is_log,
      .gold = gold,
      .gold_count = gold->data != NULL,
      .has_ask = true,
      .ask_is_assumed = !names_a_question && !rf_is_one_of(*gold, RF_YES_WORDS "|" RF_NO_WORDS)};
  if (!read_names(cases, t, RF_COLUMN_INTENT, &item.intents) ||
      !read_names(cases, t, RF_COLUMN_ACTION, &item.actions))
    return false;

  if (is_one_long_option(cases->arena, rf_sheet_cell(t, RF_COLUMN_OPTIONS)))
    rf_cases_notice(cases, RF_ONE_LONG_OPTION, line, rf_sheet_cell(t, RF_COLUMN_OPTIONS));

  rf_buffer request = rf_put_open(cases->arena, '{');
  rf_put_json(&request, "ask", ask_json(cases->arena, t));
  if (picked.data) rf_put_text(&request, "picked", picked);
  else rf_put_text(&request, "reply", item.reply);
  rf_put_text(&request, "lang", item.lang);
  rf_put_text(&request, "now", rf_sheet_cell(t, RF_COLUMN_NOW));
  item.request = rf_put_close(&request, '}');
  return rf_cases_add(cases, &item);
}

bool rf_cases_read_csv(rf_cases *cases, rf_str text) {
  rf_sheet *t = RF_NEW(cases->arena, rf_sheet, 1);
  if (!t || !rf_sheet_open(t, cases, text)) return false;
  while (rf_sheet_next(t, cases->arena))
    if (!read_row(cases, t)) return false;
  return !t->csv.error || rf_cases_fail(cases, t->row.line, t->csv.error, RF_STR(""));
}
