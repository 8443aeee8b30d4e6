#include "cli/cases.h"

#include "cli/csv.h"
#include "cli/fields.h"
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

bool rf_cases_add(rf_cases *cases, const rf_case *item) {
  rf_case *items =
      rf_arena_extend(cases->arena, cases->items, cases->count, &cases->capacity, sizeof *item);
  if (!items || cases->arena->failed) return false;
  cases->items = items;
  items[cases->count++] = *item;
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

static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

static bool equal_but_for_case(rf_str a, rf_str b) {
  for (size_t i = 0; a.length == b.length && i < a.length; i++)
    if (lower(a.data[i]) != lower(b.data[i])) return false;
  return a.length == b.length;
}

bool rf_is_one_of(rf_str text, const char *words) {
  for (rf_str list = rf_str_of(words), word; rf_next_part(&list, &word);)
    if (equal_but_for_case(text, word)) return true;
  return false;
}

static bool resolve_consent(rf_cases *cases, size_t line, rf_str *expected) {
  if (rf_is_one_of(*expected, "yes|y|true")) *expected = RF_STR("yes");
  else if (rf_is_one_of(*expected, "no|n|false")) *expected = RF_STR("no");
  else
    return rf_cases_fail(cases, line,
                         "a case without options expects yes, no or nothing, not \"%\"", *expected);
  return true;
}

bool rf_cases_resolve(rf_cases *cases, size_t line, rf_json options, rf_str *expected) {
  if (!rf_json_enter_array(&options)) return resolve_consent(cases, line, expected);
  enum { NO_FIT, LABEL_IN_ANY_CASE, LABEL, ID } best = NO_FIT, fit;
  rf_str found = {0};
  bool tied = false;
  while (best != ID && rf_json_next_item(&options)) {
    rf_str id = rf_field_text(options, "id"), label = rf_field_text(options, "label");
    if (!rf_json_string(&options, &label)) rf_json_skip(&options);
    if (!id.data) id = label;
    if (rf_str_equal(*expected, id)) fit = ID;
    else if (rf_str_equal(*expected, label)) fit = LABEL;
    else if (equal_but_for_case(*expected, label)) fit = LABEL_IN_ANY_CASE;
    else continue;
    if (fit < best) continue;
    tied = fit == best;
    best = fit;
    found = id;
  }
  if (!found.data)
    return rf_cases_fail(cases, line, "the expected answer \"%\" is none of the options",
                         *expected);
  if (tied)
    return rf_cases_fail(cases, line, "the expected answer \"%\" fits several options", *expected);
  *expected = found;
  return true;
}

/* A reply may answer a question that only `state` holds, or that a message asks, or name a target.
 */
static bool resolve_gold(rf_cases *cases, size_t line, rf_json request, rf_str *gold) {
  if (!rf_field_json(request, "ask").data || rf_field_json(request, "targets").data) return true;
  const rf_json ask = rf_json_member(request, "ask");
  bool rejects_every_call = rf_str_equal(rf_field_text(ask, "kind"), RF_STR("approval")) &&
                            rf_str_equal(*gold, RF_STR("no"));
  return rejects_every_call || rf_field_text(ask, "said").data ||
         rf_cases_resolve(cases, line, rf_json_member(ask, "options"), gold);
}

static bool read_gold(rf_cases *cases, rf_json request, rf_case *item) {
  rf_json gold = rf_json_member(request, "gold");
  if (rf_json_peek(&gold) == RF_JSON_NONE) gold = rf_json_member(request, "expected");
  if (rf_json_null(&gold)) return true;
  if (rf_json_string(&gold, &item->expected))
    return resolve_gold(cases, item->line, request, &item->expected);

  rf_buffer ids = rf_buffer_make(cases->arena);
  bool well_formed = rf_json_enter_array(&gold);
  for (rf_str id; well_formed && rf_json_next_item(&gold);) {
    well_formed = rf_json_string(&gold, &id);
    if (!well_formed) break;
    if (!resolve_gold(cases, item->line, request, &id)) return false;
    if (ids.length) rf_buffer_add_char(&ids, '|');
    rf_buffer_add(&ids, id);
  }
  if (ids.length) item->expected = (rf_str){ids.data, ids.length};
  return well_formed || rf_cases_fail(cases, item->line,
                                      "a case needs one \"gold\": an option's id, \"yes\", \"no\", "
                                      "or null if nothing may be acted on",
                                      RF_STR(""));
}

static bool read_json_case(rf_cases *cases, size_t line, rf_str text) {
  rf_json request = rf_json_open(cases->arena, text);
  if (!rf_json_check(&request)) {
    rf_cases_fail(cases, line, "each line must be one JSON object: ", RF_STR(""));
    rf_json_describe_error(&request, &cases->error);
    return false;
  }
  rf_case item = {.line = line,
                  .request = text,
                  .reply = rf_field_text(request, "reply"),
                  .lang = rf_field_text(request, "lang"),
                  .tag = rf_field_text(request, "tag")};
  return read_gold(cases, request, &item) && rf_cases_add(cases, &item);
}

static bool ends_line(rf_str text, size_t at) {
  return text.data[at] == '\n' ||
         (text.data[at] == '\r' && (at + 1 == text.length || text.data[at + 1] != '\n'));
}

static bool read_json_lines(rf_cases *cases, rf_str text) {
  for (size_t start = 0, end = 0, line = 1; start < text.length; start = ++end, line++) {
    while (end < text.length && !ends_line(text, end)) end++;
    rf_str json = rf_csv_trim((rf_str){text.data + start, end - start});
    if (json.length >= 3 && memcmp(json.data, "\xEF\xBB\xBF", 3) == 0)
      json = (rf_str){json.data + 3, json.length - 3};
    if (json.length && !read_json_case(cases, line, json)) return false;
  }
  return true;
}

/* Code pages cannot be told apart, and a wrong guess would quietly change the figures. */
static bool check_encoding(rf_cases *cases, rf_str text) {
  size_t bad = rf_utf8_check(text), line = 1;
  if (bad == text.length) return true;
  for (size_t at = 0; at < bad; at++) line += ends_line(text, at);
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
  if (body.length && !(body.data[0] == '{' ? read_json_lines : rf_cases_read_csv)(cases, text))
    return false;
  return cases->count || rf_cases_fail(cases, 0, "the file holds no cases", RF_STR(""));
}
