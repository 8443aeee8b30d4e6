#include "cli/eval/cases.h"

#include "base/ascii.h"
#include "cli/eval/csv.h"
#include "text/utf8.h"

bool rf_cases_fail(rf_cases *cases, size_t line, const char *message, rf_str detail) {
  enum { LONGEST_DETAIL = 200 };
  cases->error_line = line;
  for (; *message; message++) {
    if (*message == '%') rf_buffer_add(&cases->error, rf_utf8_cut(detail, LONGEST_DETAIL));
    else rf_buffer_add_char(&cases->error, *message);
  }
  return false;
}

void rf_cases_notice(rf_cases *cases, rf_notice_kind kind, size_t line, rf_str detail) {
  if (!cases->notices[kind].line) cases->notices[kind] = (rf_notice){line, detail};
}

bool rf_cases_add(rf_cases *cases, const rf_case *item) {
  rf_case *items =
      rf_arena_extend(cases->arena, cases->items, cases->count, &cases->capacity, sizeof *item);
  if (!items || cases->arena->failed) return false;
  cases->items = items;
  items[cases->count++] = *item;
  if (!item->is_labelled && !cases->first_unlabelled_line)
    cases->first_unlabelled_line = item->line;
  return true;
}

bool rf_next_part(rf_str *list, rf_str *part) {
  if (!list->length) return false;
  const char *bar = memchr(list->data, '|', list->length);
  size_t length = bar ? (size_t)(bar - list->data) : list->length;
  *part = rf_csv_trim((rf_str){list->data, length});
  length += bar != NULL;
  *list = (rf_str){list->data + length, list->length - length};
  return true;
}

bool rf_is_one_of(rf_str text, const char *words) {
  for (rf_str list = rf_str_of(words), word; rf_next_part(&list, &word);)
    if (rf_ascii_same(text, word)) return true;
  return false;
}

bool rf_intent_named(rf_str name, unsigned *intent) {
  const char *known;
  for (*intent = 0; (known = replyfit_intent_name((replyfit_intent)*intent)); ++*intent)
    if (rf_is_one_of(name, known)) break;
  return known != NULL;
}

bool rf_action_named(rf_str name, unsigned *action) {
  const char *known;
  for (*action = 0; (known = replyfit_action_name((replyfit_action)*action)); ++*action)
    if (rf_is_one_of(name, known)) break;
  return known != NULL;
}

/* Code pages cannot be told apart, and a wrong guess would quietly change the figures. */
static bool check_encoding(rf_cases *cases, rf_str text) {
  size_t bad = rf_utf8_check(text), line = 0;
  if (bad == text.length) return true;
  for (size_t at = 0; at <= bad; line++) rf_ascii_take_line(text, &at);
  return rf_cases_fail(cases, line,
                       "this is not UTF-8 but Windows-1252 or another code page; save the file as "
                       "UTF-8 (in a spreadsheet, \"CSV UTF-8\")",
                       RF_STR(""));
}

bool rf_cases_read(rf_cases *cases, rf_arena *arena, rf_str bytes, rf_str default_lang) {
  *cases = (rf_cases){.arena = arena, .default_lang = default_lang, .error = rf_buffer_make(arena)};
  if (rf_str_starts(bytes, RF_STR("PK\3\4")) || rf_str_starts(bytes, RF_STR("\xD0\xCF\x11\xE0")))
    return rf_cases_fail(cases, 0, "this is a workbook or an archive; save it as CSV", RF_STR(""));
  rf_str text = rf_utf8_from_file(arena, bytes);
  if (arena->failed || !check_encoding(cases, text)) return false;

  rf_str body = rf_csv_trim(text);
  if (rf_str_starts(body, RF_STR("[")) &&
      rf_str_starts(rf_csv_trim((rf_str){body.data + 1, body.length - 1}), RF_STR("{")))
    return rf_cases_fail(cases, 0, "this is a JSON array; write one case a line, without it",
                         RF_STR(""));
  cases->is_table = !rf_str_starts(body, RF_STR("{")) && !rf_str_starts(body, RF_SERVER_GREETING);
  if (body.length && !(cases->is_table ? rf_cases_read_csv : rf_cases_read_json_lines)(cases, text))
    return false;
  return cases->count || rf_cases_fail(cases, 0, "the file holds no cases", RF_STR(""));
}
