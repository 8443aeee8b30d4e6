/* Cases from a table, as a spreadsheet saves it. */
#include "cli/eval/cases.h"
#include "cli/eval/csv.h"
#include "cli/fields.h"

typedef enum column {
  REPLY,
  EXPECTED,
  OPTIONS,
  PROMPT,
  SAID,
  LANG,
  TAG,
  INTENT,
  ACTION,
  NOW,
  TOPICS,
  CONVERSATION,
  USER,
  PICKED,
  COLUMNS
} column;

/* A column's own name, which wins over the others. Only a heading's letters are compared. */
static const struct {
  const char *name, *others;
} HEADINGS[COLUMNS] = {
    [REPLY] = {"reply",
               "replies|userreply|utterance|text|message|usermessage|input|userinput|response"},
    [EXPECTED] = {"expected", "expectedanswer|expectedchoice|expectedoption|expectedresult|expect|"
                              "gold|answer|correct|correctanswer|label"},
    [OPTIONS] = {"options", "option|choices|menu|labels|optionsshown"},
    [PROMPT] = {"prompt", "question"},
    [SAID] = {"said", ""},
    [LANG] = {"lang", "language|locale"},
    [TAG] = {"tag", "tags|category|group"},
    [INTENT] = {"intent", "expectedintent"},
    [ACTION] = {"action", "expectedaction"},
    [NOW] = {"now", ""},
    [TOPICS] = {"topics", ""},
    [CONVERSATION] = {"conversation", "conversationid|session|sessionid|chatid|threadid"},
    [USER] = {"user", "userid|sender|senderid"},
    [PICKED] = {"picked", "clicked"},
};

enum { ABSENT = RF_CSV_MAX_COLUMNS, MOST_TITLE_ROWS = 50 };

typedef struct table {
  rf_csv csv;
  rf_csv_row header, row;
  size_t places[COLUMNS];
  const char *doubled; /* a column that two headings claim alike */
  bool is_log;
} table;

/* 2 for the column's own name and 1 for another. A remark in brackets is no part of a name. */
static int claim(rf_str heading, column which) {
  char letters[32];
  size_t length = 0;
  for (size_t i = 0; i < heading.length && heading.data[i] != '(' && length < sizeof letters; i++)
    if (!strchr(" _-.:*'\r\n", heading.data[i])) letters[length++] = heading.data[i];
  rf_str name = {letters, length};
  return rf_is_one_of(name, HEADINGS[which].name) ? 2 : rf_is_one_of(name, HEADINGS[which].others);
}

/* A log's own intents and actions are no labels, and a labelled case is a reply by anyone. */
static bool is_read(const table *t, column which) {
  if (which == INTENT || which == ACTION) return !t->is_log;
  return t->is_log || (which != PICKED && which != USER);
}

/* A heading that may well mean something else is no mistake, even twice. */
static bool may_be_doubled(const table *t, column which) {
  return which == NOW || which == TOPICS || which == USER || (which == CONVERSATION && !t->is_log);
}

static bool has(const table *t, column which) { return t->places[which] != ABSENT; }

static bool place_columns(table *t) {
  t->doubled = NULL;
  for (column which = 0; which < COLUMNS; which++) {
    int best = 0;
    bool tied = false;
    t->places[which] = ABSENT;
    for (size_t place = 0; is_read(t, which) && place < t->header.count; place++) {
      int strength = claim(t->header.cells[place], which);
      if (!strength || strength < best) continue;
      tied = strength == best;
      best = strength;
      t->places[which] = place;
    }
    if (tied && !may_be_doubled(t, which)) t->doubled = HEADINGS[which].name;
  }
  bool has_question = has(t, OPTIONS) || has(t, PROMPT) || has(t, SAID);
  return has(t, REPLY) && (t->is_log ? has_question : has(t, EXPECTED));
}

/* The header is what shows the separator, and where any title ends. */
static bool find_header(table *t, rf_arena *arena, rf_str text, bool is_log) {
  t->is_log = is_log;
  for (const char *separator = ",;\t|"; *separator; separator++) {
    t->csv = (rf_csv){.text = text, .separator = *separator};
    for (int rows = 0; rows <= MOST_TITLE_ROWS; rows++) {
      t->csv.error = NULL;
      if (rf_csv_next(&t->csv, arena, &t->header) && place_columns(t)) return true;
    }
  }
  return false;
}

/* Its data is NULL if the cell is empty. */
static rf_str cell(const table *t, column which) {
  size_t place = t->places[which];
  return place < t->row.count && t->row.cells[place].length ? t->row.cells[place] : (rf_str){0};
}

static bool read_names(rf_cases *cases, const table *t, column which, unsigned *set) {
  for (rf_str list = cell(t, which), name; rf_next_part(&list, &name);) {
    unsigned value;
    if (!(which == INTENT ? rf_intent_named : rf_action_named)(name, &value))
      return rf_cases_fail(cases, t->row.line,
                           which == INTENT ? "\"%\" is not one of replyfit's intents"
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

static rf_str ask_json(rf_arena *arena, const table *t) {
  rf_str options = options_json(arena, cell(t, OPTIONS)), said = cell(t, SAID);
  rf_buffer ask = rf_put_open(arena, '{');
  if (said.data) rf_put_text(&ask, "said", said);
  else rf_put_text(&ask, "kind", rf_str_of(options.data ? "choice" : "consent"));
  rf_put_text(&ask, "prompt", cell(t, PROMPT));
  rf_put_json(&ask, "options", options);
  rf_put_flag(&ask, "topics", rf_is_one_of(cell(t, TOPICS), RF_YES_WORDS "|1|x"));
  return rf_put_close(&ask, '}');
}

static bool read_row(rf_cases *cases, const table *t) {
  size_t line = t->row.line;
  rf_str separator = t->csv.separator == '\t' ? RF_STR("tab") : (rf_str){&t->csv.separator, 1};
  if (t->row.count > t->header.count)
    return rf_cases_fail(cases, line,
                         "the row has more cells than the header; quote a cell that holds '%'",
                         separator);
  if (!t->row.has_separator)
    return rf_cases_fail(cases, line, "the row has no '%' between cells; start a comment with '# '",
                         separator);

  rf_str *gold = RF_NEW(cases->arena, rf_str, 1), picked = cell(t, PICKED);
  if (!gold) return false;
  *gold = cell(t, EXPECTED);
  bool names_a_question = cell(t, OPTIONS).data || cell(t, PROMPT).data || cell(t, SAID).data;
  rf_case item = {.line = line,
                  .reply = cell(t, REPLY).data ? cell(t, REPLY) : RF_STR(""),
                  .lang = cell(t, LANG).data ? cell(t, LANG) : cases->default_lang,
                  .tag = cell(t, TAG),
                  .conversation = cell(t, has(t, CONVERSATION) ? CONVERSATION : USER),
                  .is_labelled = !t->is_log,
                  .gold = gold,
                  .gold_count = gold->data != NULL,
                  .has_ask = true,
                  .ask_is_assumed =
                      !names_a_question && !rf_is_one_of(*gold, RF_YES_WORDS "|" RF_NO_WORDS)};
  if (!read_names(cases, t, INTENT, &item.intents) || !read_names(cases, t, ACTION, &item.actions))
    return false;

  if (is_one_long_option(cases->arena, cell(t, OPTIONS)))
    rf_cases_notice(cases, RF_ONE_LONG_OPTION, line, cell(t, OPTIONS));

  rf_buffer request = rf_put_open(cases->arena, '{');
  rf_put_json(&request, "ask", ask_json(cases->arena, t));
  if (picked.data) rf_put_text(&request, "picked", picked);
  else rf_put_text(&request, "reply", item.reply);
  rf_put_text(&request, "lang", item.lang);
  rf_put_text(&request, "now", cell(t, NOW));
  item.request = rf_put_close(&request, '}');
  return rf_cases_add(cases, &item);
}

/* As where two exports were pasted together. */
static bool repeats_header(const table *t) {
  for (column which = 0; which < COLUMNS; which++) {
    bool tells = which == REPLY || (t->is_log ? has(t, which) : which == EXPECTED);
    if (tells && !rf_str_equal(cell(t, which), t->header.cells[t->places[which]])) return false;
  }
  return true;
}

/* One of them may be the labels or the options, under a name that we do not know. */
static void notice_unread_columns(rf_cases *cases, const table *t) {
  rf_buffer names = rf_buffer_make(cases->arena);
  for (size_t place = 0; place < t->header.count; place++) {
    column which = 0;
    while (which < COLUMNS && t->places[which] != place) which++;
    if (which < COLUMNS || !t->header.cells[place].length) continue;
    if (names.length) rf_buffer_add_text(&names, ", ");
    rf_buffer_add(&names, t->header.cells[place]);
  }
  if (names.length)
    rf_cases_notice(cases, RF_UNREAD_COLUMNS, t->header.line, rf_buffer_text(&names));
}

bool rf_cases_read_csv(rf_cases *cases, rf_str text) {
  table *t = RF_NEW(cases->arena, table, 1);
  if (!t) return false;
  if (!find_header(t, cases->arena, text, false) && !find_header(t, cases->arena, text, true))
    return rf_cases_fail(cases, 0,
                         "found neither JSON Lines nor a CSV header with the columns \"reply\" and "
                         "\"expected\" (or, for a log, \"options\", \"prompt\" or \"said\"), "
                         "separated by , ; | or a tab",
                         RF_STR(""));
  if (t->doubled)
    return rf_cases_fail(cases, t->header.line, "two columns could be \"%\"; rename one of them",
                         rf_str_of(t->doubled));
  if (t->is_log) notice_unread_columns(cases, t);
  while (rf_csv_next(&t->csv, cases->arena, &t->row))
    if (!repeats_header(t) && !read_row(cases, t)) return false;
  return !t->csv.error || rf_cases_fail(cases, t->row.line, t->csv.error, RF_STR(""));
}
