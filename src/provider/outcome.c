#include "provider/outcome.h"

#include "base/ascii.h"
#include "text/utf8.h"

enum {
  MAX_CODE_BYTES = 40,
  MAX_DETAIL_BYTES = 400,
  TELLING_KEY_BYTES = 6, /* a shorter run could match by chance */
  REAL_KEY_BYTES = 12,   /* local servers take a placeholder, such as "ollama" */
};

/* Providers also quote a key in part, as "sk-ab***yz". */
static bool shows_key(rf_str word, rf_str key) {
  if (!key.length) return false;
  size_t run = key.length < TELLING_KEY_BYTES ? key.length : TELLING_KEY_BYTES;
  for (size_t at = 0; at + run <= key.length; at++)
    if (rf_str_holds(word, (rf_str){key.data + at, run})) return true;
  return rf_str_holds(word, RF_STR("**"));
}

static bool is_blank(char byte) { return (unsigned char)byte <= ' ' || byte == '\x7f'; }

rf_str rf_redact(rf_arena *arena, const rf_model *model, rf_str text) {
  rf_buffer out = rf_buffer_make(arena);
  text = rf_utf8_mend(arena, rf_utf8_cut(text, MAX_DETAIL_BYTES));
  for (size_t at = 0; text.data && at < text.length; at++) {
    rf_str word = {text.data + at, 0};
    for (; at < text.length && !is_blank(text.data[at]); at++) word.length++;
    if (word.length && out.length) rf_buffer_add_char(&out, ' ');
    rf_buffer_add(&out, shows_key(word, model->key) ? RF_STR("[key]") : word);
  }
  return rf_buffer_text(&out);
}

static bool is_plain_code(rf_str code, rf_str key) {
  if (!code.length || code.length > MAX_CODE_BYTES) return false;
  for (size_t i = 0; i < code.length; i++)
    if (!rf_ascii_is_letter(code.data[i]) && code.data[i] != '_') return false;
  return !shows_key(code, key);
}

static const char *meaning_of(int http_status, rf_str code) {
  if (http_status == 401 || rf_ascii_is(code, "api_key_invalid")) return "the key was refused";
  if (rf_ascii_is(code, "insufficient_quota")) return "the account is out of credit";
  if (http_status == 403) return "the key may not use this model";
  if (http_status == 404) return "unknown model, or a wrong base URL";
  if (http_status == 429) return "rate limited";
  if (http_status / 100 == 3) return "redirects are not followed";
  return http_status >= 500 ? "the provider failed" : "the request was refused";
}

/* A content filter, a schema or a length is about one request, and says nothing of the next. Gemini
 * also answers 400 for a bad key and for a country or an account that it does not serve. */
static bool is_about_the_request(int http_status, rf_str code) {
  return (http_status == 400 || http_status == 413 || http_status == 422) &&
         !rf_ascii_starts(code, "api_key_") && !rf_ascii_is(code, "failed_precondition");
}

static rf_outcome read_http_error(const rf_model *model, int http_status, rf_json body,
                                  rf_retry_hint *hint) {
  rf_complaint complaint = {0};
  if (rf_json_check(&body)) complaint = model->provider->read_complaint(body);
  rf_hint_read_seconds(hint, complaint.retry_seconds);

  rf_buffer error = rf_buffer_make(body.arena);
  rf_buffer_add_text(&error, "http_");
  rf_buffer_add_number(&error, http_status > 0 ? (uint64_t)http_status : 0);
  rf_buffer_add_text(&error, ": ");
  rf_buffer_add_text(&error, meaning_of(http_status, complaint.code));
  if (is_plain_code(complaint.code, model->key)) {
    rf_buffer_add_text(&error, " (");
    rf_buffer_add(&error, complaint.code);
    rf_buffer_add_char(&error, ')');
  }
  rf_outcome outcome = {.error = rf_buffer_text(&error),
                        .is_up = is_about_the_request(http_status, complaint.code),
                        .is_rate_limited = http_status == 429};
  if (complaint.message.length) outcome.detail = rf_redact(body.arena, model, complaint.message);
  return outcome;
}

/* Returns what is wrong with the answer, or NULL. */
static const char *read_text(const rf_model *model, rf_json body, rf_str *text) {
  rf_buffer joined = rf_buffer_make(body.arena);
  switch (model->provider->read_answer(body, &joined)) {
  case RF_FINISH_REFUSED: return "refused: the model would not answer";
  case RF_FINISH_CUT_OFF: return "cut_off: the answer reached the token limit";
  case RF_FINISH_MISSING: return "empty_answer: the body holds no answer";
  case RF_FINISH_OTHER: return "bad_answer: the model did not stop normally";
  case RF_FINISH_STOP: break;
  }
  *text = rf_buffer_text(&joined);
  if (!text->data || !rf_ascii_trim(*text).length) return "empty_answer: the model wrote nothing";
  bool holds_key = model->key.length >= REAL_KEY_BYTES && rf_str_holds(*text, model->key);
  return holds_key ? "bad_answer: it quotes the key" : NULL;
}

rf_outcome rf_outcome_read(rf_arena *arena, const rf_model *model, int http_status, rf_str body,
                           rf_retry_hint *hint, rf_batch *batch) {
  bool is_too_large = body.length > REPLYFIT_MAX_MODEL_BODY_BYTES;
  rf_json json = rf_json_open(arena, is_too_large || !body.data ? RF_STR("") : body);
  if (arena->failed) return (rf_outcome){0};
  if (http_status / 100 != 2) return read_http_error(model, http_status, json, hint);
  if (is_too_large) return (rf_outcome){.error = RF_STR("too_large: the body is over 1 MiB")};
  rf_str text = {0};
  const char *error = !rf_json_check(&json) ? "bad_answer: the body is not JSON"
                      : batch               ? rf_embeddings_read(json, batch)
                                            : read_text(model, json, &text);
  if (error) return (rf_outcome){.error = rf_str_of(error), .is_up = true};
  return (rf_outcome){.text = text, .is_up = true};
}
