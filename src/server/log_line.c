/* The line of JSON that a request leaves in the log. */
#include "server/clock.h"
#include "server/exchange.h"
#include "text/utf8.h"
#include "json/reader.h"
#include "json/writer.h"

enum { MAX_NAME_BYTES = 200 };

static void add_key(rf_buffer *line, const char *key) {
  rf_buffer_add_text(line, ",\"");
  rf_buffer_add_text(line, key);
  rf_buffer_add_text(line, "\":");
}

static void add_string(rf_buffer *line, const char *key, rf_str value) {
  if (!value.data) return;
  add_key(line, key);
  rf_json_write_string(line, value);
}

/* For text off the wire, which may be of any length and need not be UTF-8. */
static void add_name(rf_buffer *line, const char *key, rf_str name) {
  add_string(line, key, rf_utf8_mend(line->arena, rf_utf8_cut(name, MAX_NAME_BYTES)));
}

static void add_thousandths(rf_buffer *line, uint64_t count) {
  for (uint64_t place = 100; place; place /= 10)
    rf_buffer_add_char(line, (char)('0' + count / place % 10));
}

/* Formatting a date takes a lock in libc, so each thread does it once a second. */
static void add_time(rf_buffer *line) {
  static _Thread_local time_t second;
  static _Thread_local char text[32];
  struct timespec now;
  struct tm parts;
  clock_gettime(CLOCK_REALTIME, &now);
  if (now.tv_sec != second && gmtime_r(&now.tv_sec, &parts))
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S.", &parts);
  second = now.tv_sec;
  rf_buffer_add_text(line, text);
  add_thousandths(line, (uint64_t)now.tv_nsec / 1000000);
  rf_buffer_add_char(line, 'Z');
}

static void add_field(rf_buffer *line, const char *key, const replyfit_decision *decision,
                      replyfit_decision_text field) {
  add_string(line, key, rf_str_of(replyfit_decision_get(decision, field, NULL)));
}

static bool has_hosts_own_model(rf_arena *arena, rf_str request) {
  rf_json json = rf_json_open(arena, request);
  rf_json verdict = rf_json_member(json, "verdict");
  rf_json similarities = rf_json_member(json, "similarities");
  return rf_json_peek(&verdict) == RF_JSON_OBJECT || rf_json_peek(&similarities) == RF_JSON_OBJECT;
}

/* Two causes are joined by "; ", but in an error that the host sent, that may be any text. */
static rf_str names_of_causes(rf_arena *arena, const char *error, rf_str request) {
  const char *joint = strstr(error, "; ");
  rf_buffer names = rf_buffer_make(arena);
  rf_buffer_add(&names, (rf_str){error, strcspn(error, ":;")});
  if (joint && !has_hosts_own_model(arena, request))
    rf_buffer_add(&names, (rf_str){joint, strcspn(joint, ":")});
  return rf_buffer_text(&names);
}

/* A model's error can quote what the model was sent, so it counts as reply text. */
static void add_model_error(rf_buffer *line, const char *key, const rf_exchange *exchange,
                            replyfit_decision_text field) {
  rf_str cause = rf_str_of(replyfit_decision_get(exchange->deciding.decision, field, NULL));
  if (cause.data && !exchange->server->options->log_replies)
    cause = names_of_causes(line->arena, cause.data, exchange->deciding.json);
  add_name(line, key, cause);
}

static void add_decision(rf_buffer *line, const rf_exchange *exchange) {
  const replyfit_decision *decision = exchange->deciding.decision;
  add_string(line, "intent", rf_str_of(replyfit_intent_name(replyfit_decision_intent(decision))));
  add_string(line, "action", rf_str_of(replyfit_action_name(replyfit_decision_action(decision))));
  add_key(line, "confidence");
  rf_json_write_fraction(line, replyfit_decision_confidence(decision));
  add_field(line, "source", decision, REPLYFIT_DECISION_SOURCE);
  add_field(line, "reason", decision, REPLYFIT_DECISION_REASON);
  add_model_error(line, "model_error", exchange, REPLYFIT_DECISION_MODEL_ERROR);
  add_model_error(line, "answer_error", exchange, REPLYFIT_DECISION_ANSWER_ERROR);
  if (!exchange->server->options->log_replies) return;

  rf_json request = rf_json_open(line->arena, exchange->deciding.json);
  rf_json member = rf_json_member(request, "reply");
  rf_str reply;
  if (rf_json_string(&member, &reply)) add_string(line, "reply", reply);
}

rf_str rf_log_describe_decision(rf_arena *arena, const rf_exchange *exchange) {
  if (exchange->server->options->quiet ||
      replyfit_decision_status(exchange->deciding.decision) != REPLYFIT_OK)
    return RF_STR("");
  rf_buffer fields = rf_buffer_make(arena);
  add_decision(&fields, exchange);
  return rf_buffer_text(&fields);
}

void rf_log_exchange(rf_exchange *exchange, bool delivered) {
  rf_buffer line = rf_buffer_make(&exchange->arena);
  rf_buffer_add_text(&line, "{\"time\":\"");
  add_time(&line);
  rf_buffer_add_char(&line, '"');
  add_name(&line, "method", exchange->method);
  add_name(&line, "path", exchange->path);
  if (exchange->status) {
    add_key(&line, "status");
    rf_buffer_add_number(&line, exchange->status);
  }
  if (!delivered) rf_buffer_add_text(&line, ",\"aborted\":true");
  uint64_t duration = rf_microseconds() - exchange->started;
  add_key(&line, "duration_ms");
  rf_buffer_add_number(&line, duration / RF_MILLISECOND);
  rf_buffer_add_char(&line, '.');
  add_thousandths(&line, duration);

  add_string(&line, "error", rf_str_of(exchange->error_code));
  const rf_result *result = exchange->deciding.result;
  if (result)
    rf_buffer_add(&line, (rf_str){result->text + result->json_length, result->log_length});
  rf_buffer_add_text(&line, "}\n");
  rf_str text = rf_buffer_text(&line);
  if (!exchange->arena.failed) rf_log_write(exchange->server->log, text);
}
