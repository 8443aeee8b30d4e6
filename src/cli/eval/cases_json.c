/* Cases from JSON Lines: requests, with a label or without, or the server's log. */
#include "base/ascii.h"
#include "cli/eval/cases.h"
#include "cli/eval/csv.h"
#include "cli/fields.h"

/* A string's text, or a number or a boolean as it was spelt. */
static bool read_name(rf_json *json, rf_str *name) {
  rf_json_type type = rf_json_peek(json);
  if (type != RF_JSON_NUMBER && type != RF_JSON_BOOL) return rf_json_string(json, name);
  *name = rf_json_skip(json);
  return true;
}

/* From the surest. Those of one rank count together, since a chat may have many threads. */
static const char *const CONVERSATION_KEYS[] = {
    "conversation|conversation_id|conversationId",
    "session|session_id|sessionId|chat|chat_id|chatId|thread|thread_id|threadId",
    "user|user_id|userId|sender|sender_id|senderId"};

/* Each is an id, or an object that has one. */
static rf_str conversation_of(rf_json line) {
  rf_buffer ids[RF_COUNT(CONVERSATION_KEYS)];
  for (size_t rank = 0; rank < RF_COUNT(ids); rank++) ids[rank] = rf_buffer_make(line.arena);
  rf_str key, id;
  for (bool entered = rf_json_enter_object(&line); entered && rf_json_next_key(&line, &key);
       rf_json_skip(&line))
    for (size_t rank = 0; rank < RF_COUNT(ids); rank++) {
      if (!rf_is_one_of(key, CONVERSATION_KEYS[rank])) continue;
      rf_json value = line;
      if (rf_json_peek(&value) == RF_JSON_OBJECT) value = rf_json_member(value, "id");
      if (!read_name(&value, &id) || !id.length) continue;
      rf_buffer_add(&ids[rank], id);
      rf_buffer_add_char(&ids[rank], '\n');
    }
  for (size_t rank = 0; rank < RF_COUNT(ids); rank++)
    if (ids[rank].length) return rf_buffer_text(&ids[rank]);
  return (rf_str){0};
}

static bool read_gold(rf_cases *cases, rf_json line, rf_case *item) {
  rf_json gold = rf_json_member(line, "gold");
  if (rf_json_peek(&gold) == RF_JSON_NONE) gold = rf_json_member(line, "expected");
  item->is_labelled = rf_json_peek(&gold) != RF_JSON_NONE;
  if (!item->is_labelled || rf_json_null(&gold)) return true;

  rf_str *names = NULL;
  size_t capacity = 0;
  bool is_list = rf_json_enter_array(&gold);
  while (is_list ? rf_json_next_item(&gold) : !item->gold_count) {
    names = rf_arena_extend(cases->arena, names, item->gold_count, &capacity, sizeof *names);
    if (!names) return false;
    if (!read_name(&gold, &names[item->gold_count++]))
      return rf_cases_fail(cases, item->line,
                           "\"gold\" must be an option's id or label, a list of those, \"yes\", "
                           "\"no\", or null if nothing may be acted on",
                           RF_STR(""));
  }
  item->gold = names;
  item->gold_is_list = is_list;
  return true;
}

static bool is_of_servers_log(rf_json line) {
  return rf_field_json(line, "duration_ms").data && rf_json_member_text(line, "path").data &&
         !rf_field_json(line, "ask").data && !rf_field_json(line, "state").data &&
         !rf_field_json(line, "request").data;
}

/* A line for another route, or for a refused request, is no turn. */
static bool read_recorded(rf_cases *cases, size_t number, rf_json line) {
  unsigned intent, action;
  rf_case item = {.line = number, .reply = rf_json_member_text(line, "reply")};
  item.recorded.reason = rf_arena_copy(cases->arena, rf_json_member_text(line, "reason"));
  if (!rf_intent_named(rf_json_member_text(line, "intent"), &intent) ||
      !rf_action_named(rf_json_member_text(line, "action"), &action) || !item.recorded.reason.data)
    return true;
  item.recorded.intent = (replyfit_intent)intent;
  item.recorded.action = (replyfit_action)action;
  return rf_cases_add(cases, &item);
}

/* A host may log a request inside a record of its own. */
static bool wraps_a_request(rf_json line) {
  rf_json inner = rf_json_member(line, "request");
  return rf_json_peek(&inner) == RF_JSON_OBJECT && !rf_field_json(line, "reply").data &&
         !rf_field_json(line, "ask").data && !rf_field_json(line, "state").data;
}

static bool read_line(rf_cases *cases, size_t number, rf_str text) {
  rf_json line = rf_json_open(cases->arena, text);
  if (!rf_json_check(&line)) {
    rf_cases_fail(cases, number, "each line must be one JSON object: ", RF_STR(""));
    rf_json_describe_error(&line, &cases->error);
    return false;
  }
  if (is_of_servers_log(line)) return read_recorded(cases, number, line);
  bool is_wrapped = wraps_a_request(line);
  rf_json request = is_wrapped ? rf_json_member(line, "request") : line;
  rf_case item = {.line = number,
                  .request = is_wrapped ? rf_field_json(line, "request") : text,
                  .reply = rf_json_member_text(request, "reply"),
                  .lang = rf_json_member_text(request, "lang"),
                  .tag = rf_json_member_text(line, "tag"),
                  .conversation = conversation_of(line),
                  .has_ask = rf_field_json(request, "ask").data != NULL,
                  .has_targets = rf_field_json(request, "targets").data != NULL,
                  .has_state = rf_field_json(request, "state").data != NULL};
  if (cases->default_lang.data && !item.lang.length)
    rf_cases_notice(cases, RF_LANG_UNUSED, number, cases->default_lang);
  return read_gold(cases, line, &item) && rf_cases_add(cases, &item);
}

bool rf_cases_read_json_lines(rf_cases *cases, rf_str text) {
  for (size_t at = 0, number = 1; at < text.length; number++) {
    rf_str json = rf_csv_trim(rf_ascii_take_line(text, &at));
    if (rf_str_starts(json, RF_STR("\xEF\xBB\xBF")))
      json = (rf_str){json.data + 3, json.length - 3};
    if (!json.length || rf_str_starts(json, RF_SERVER_GREETING)) continue;
    if (!read_line(cases, number, json)) return false;
  }
  return true;
}
