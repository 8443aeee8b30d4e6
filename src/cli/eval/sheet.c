#include "cli/eval/sheet.h"

/* A column's own name, which wins over the others. Only a heading's letters are compared. */
static const struct {
  const char *name, *others;
} HEADINGS[RF_COLUMN_COUNT] = {
    [RF_COLUMN_REPLY] =
        {"reply", "replies|userreply|utterance|text|message|usermessage|input|userinput|response"},
    [RF_COLUMN_EXPECTED] = {"expected",
                            "expectedanswer|expectedchoice|expectedoption|expectedresult|expect|"
                            "gold|answer|correct|correctanswer|label"},
    [RF_COLUMN_OPTIONS] = {"options", "option|choices|menu|labels|optionsshown"},
    [RF_COLUMN_PROMPT] = {"prompt", "question"},
    [RF_COLUMN_SAID] = {"said", ""},
    [RF_COLUMN_LANG] = {"lang", "language|locale"},
    [RF_COLUMN_TAG] = {"tag", "tags|category|group"},
    [RF_COLUMN_INTENT] = {"intent", "expectedintent"},
    [RF_COLUMN_ACTION] = {"action", "expectedaction"},
    [RF_COLUMN_NOW] = {"now", ""},
    [RF_COLUMN_TOPICS] = {"topics", ""},
    [RF_COLUMN_CONVERSATION] = {"conversation", "conversationid|session|sessionid|chatid|threadid"},
    [RF_COLUMN_USER] = {"user", "userid|sender|senderid"},
    [RF_COLUMN_PICKED] = {"picked", "clicked"},
};

enum { ABSENT = RF_CSV_MAX_COLUMNS, MOST_TITLE_ROWS = 50 };

/* 2 for the column's own name and 1 for another. A remark in brackets is no part of a name. */
static int claim(rf_str heading, rf_sheet_column which) {
  char letters[32];
  size_t length = 0;
  for (size_t i = 0; i < heading.length && heading.data[i] != '(' && length < sizeof letters; i++)
    if (!strchr(" _-.:*'\r\n", heading.data[i])) letters[length++] = heading.data[i];
  rf_str name = {letters, length};
  return rf_is_one_of(name, HEADINGS[which].name) ? 2 : rf_is_one_of(name, HEADINGS[which].others);
}

/* A log's own intents and actions are no labels, and a labelled case is a reply by anyone. */
static bool is_read(const rf_sheet *t, rf_sheet_column which) {
  if (which == RF_COLUMN_INTENT || which == RF_COLUMN_ACTION) return !t->is_log;
  return t->is_log || (which != RF_COLUMN_PICKED && which != RF_COLUMN_USER);
}

/* A heading that may well mean something else is no mistake, even twice. */
static bool may_be_doubled(const rf_sheet *t, rf_sheet_column which) {
  return which == RF_COLUMN_NOW || which == RF_COLUMN_TOPICS || which == RF_COLUMN_USER ||
         (which == RF_COLUMN_CONVERSATION && !t->is_log);
}

bool rf_sheet_has(const rf_sheet *t, rf_sheet_column which) { return t->places[which] != ABSENT; }

static bool place_columns(rf_sheet *t) {
  t->doubled = NULL;
  for (rf_sheet_column which = 0; which < RF_COLUMN_COUNT; which++) {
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
  bool has_question = rf_sheet_has(t, RF_COLUMN_OPTIONS) || rf_sheet_has(t, RF_COLUMN_PROMPT) ||
                      rf_sheet_has(t, RF_COLUMN_SAID);
  return rf_sheet_has(t, RF_COLUMN_REPLY) &&
         (t->is_log ? has_question : rf_sheet_has(t, RF_COLUMN_EXPECTED));
}

/* The header is what shows the separator, and where any title ends. */
static bool find_header(rf_sheet *t, rf_arena *arena, rf_str text, bool is_log) {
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

rf_str rf_sheet_cell(const rf_sheet *t, rf_sheet_column which) {
  size_t place = t->places[which];
  return place < t->row.count && t->row.cells[place].length ? t->row.cells[place] : (rf_str){0};
}

/* As where two exports were pasted together. */
static bool repeats_header(const rf_sheet *t) {
  for (rf_sheet_column which = 0; which < RF_COLUMN_COUNT; which++) {
    bool tells = which == RF_COLUMN_REPLY ||
                 (t->is_log ? rf_sheet_has(t, which) : which == RF_COLUMN_EXPECTED);
    if (tells && !rf_str_equal(rf_sheet_cell(t, which), t->header.cells[t->places[which]]))
      return false;
  }
  return true;
}

/* One of them may be the labels or the options, under a name that we do not know. */
static void notice_unread_columns(rf_cases *cases, const rf_sheet *t) {
  rf_buffer names = rf_buffer_make(cases->arena);
  for (size_t place = 0; place < t->header.count; place++) {
    rf_sheet_column which = 0;
    while (which < RF_COLUMN_COUNT && t->places[which] != place) which++;
    if (which < RF_COLUMN_COUNT || !t->header.cells[place].length) continue;
    if (names.length) rf_buffer_add_text(&names, ", ");
    rf_buffer_add(&names, t->header.cells[place]);
  }
  if (names.length)
    rf_cases_notice(cases, RF_UNREAD_COLUMNS, t->header.line, rf_buffer_text(&names));
}

bool rf_sheet_open(rf_sheet *t, rf_cases *cases, rf_str text) {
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
  return true;
}

bool rf_sheet_next(rf_sheet *t, rf_arena *arena) {
  while (rf_csv_next(&t->csv, arena, &t->row))
    if (!repeats_header(t)) return true;
  return false;
}
