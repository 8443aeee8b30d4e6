/* Google's generateContent. */
#include "base/ascii.h"
#include "provider/model.h"
#include "json/writer.h"

static void write_path(rf_buffer *out, rf_str model) {
  static const char HEX[] = "0123456789ABCDEF";
  rf_ascii_skip(&model, "models/"); /* as the API's own list spells a name */
  rf_buffer_add_text(out, "/v1beta/models/");
  for (size_t i = 0; i < model.length; i++) {
    char byte = model.data[i];
    if (rf_ascii_is_alphanumeric(byte) || strchr("-._~", byte)) {
      rf_buffer_add_char(out, byte);
    } else {
      char escape[] = {'%', HEX[(unsigned char)byte >> 4], HEX[byte & 15]};
      rf_buffer_add(out, (rf_str){escape, sizeof escape});
    }
  }
  rf_buffer_add_text(out, ":generateContent");
}

#define LEVEL(name) "{\"thinkingLevel\":\"" name "\"}"
#define BUDGET(tokens) "{\"thinkingBudget\":" #tokens "}"

static const char *least_thinking(const rf_model *model, rf_arena *arena) {
  static const rf_least_thinking MODELS[] = {
      {"gemini-", "-image", NULL},
      {"gemini-2.5-pro", "", BUDGET(128)},
      {"gemini-2.5-flash", "", BUDGET(0)},
      {"gemini-2.", "", NULL},
      {"gemini-1.", "", NULL},
      {"gemini-3-flash", "", LEVEL("MINIMAL")},
      {"gemini-3.1-flash", "", LEVEL("MINIMAL")},
      {"gemini-3.5-flash", "", LEVEL("MINIMAL")},
      {"gemini-", "flash-lite", NULL}, /* these start from their least */
      {"gemini-", "", LEVEL("LOW")},
      {"", "", NULL},
  };
  /* A level beside the operator's budget would be refused. */
  rf_json extra = rf_json_open(arena, model->extra_body.data ? model->extra_body : RF_STR(""));
  rf_json own = rf_json_member(rf_json_member(extra, "generationConfig"), "thinkingConfig");
  if (rf_json_peek(&own) != RF_JSON_NONE) return NULL;
  rf_str name = model->name;
  rf_ascii_skip(&name, "models/");
  return rf_least_thinking_of(MODELS, name)->setting;
}

/* No temperature: some models refuse one. */
static void write_body(rf_buffer *out, const rf_model *model, const rf_prompt *prompt) {
  const char *thinking = prompt->is_urgent ? least_thinking(model, out->arena) : NULL;
  rf_buffer_add_text(out, "{\"systemInstruction\":{\"parts\":[{\"text\":");
  rf_json_write_string(out, prompt->system);
  rf_buffer_add_text(out, "}]},\"contents\":[{\"role\":\"user\",\"parts\":[{\"text\":");
  rf_json_write_string(out, prompt->user);
  rf_buffer_add_text(out, "}]}],\"generationConfig\":{\"maxOutputTokens\":");
  rf_buffer_add_number(out, prompt->max_tokens);
  if (thinking) {
    rf_buffer_add_text(out, ",\"thinkingConfig\":");
    rf_buffer_add_text(out, thinking);
  }
  if (prompt->schema.data) {
    rf_buffer_add_text(out, ",\"responseMimeType\":\"application/json\",\"responseJsonSchema\":");
    rf_buffer_add(out, prompt->schema);
  }
  rf_buffer_add_text(out, "}}");
}

static rf_finish read_finish(rf_str reason) {
  static const char *const REFUSALS[] = {"safety", "recitation", "blocklist", "prohibited_content",
                                         "spii"};
  for (size_t i = 0; i < RF_COUNT(REFUSALS); i++)
    if (rf_ascii_is(reason, REFUSALS[i])) return RF_FINISH_REFUSED;
  if (rf_ascii_is(reason, "max_tokens")) return RF_FINISH_CUT_OFF;
  return rf_ascii_is(reason, "stop") ? RF_FINISH_STOP : RF_FINISH_OTHER;
}

static rf_finish read_answer(rf_json body, rf_buffer *text) {
  if (rf_json_member_text(rf_json_member(body, "promptFeedback"), "blockReason").length)
    return RF_FINISH_REFUSED;
  rf_json candidate = rf_json_item(rf_json_member(body, "candidates"), 0);
  if (rf_json_peek(&candidate) != RF_JSON_OBJECT) return RF_FINISH_MISSING;
  rf_json parts = rf_json_member(rf_json_member(candidate, "content"), "parts");
  for (bool entered = rf_json_enter_array(&parts); entered && rf_json_next_item(&parts);) {
    rf_json thought = rf_json_member(parts, "thought");
    bool is_thought = false;
    rf_json_bool(&thought, &is_thought);
    if (!is_thought) rf_buffer_add(text, rf_json_member_text(parts, "text"));
    rf_json_skip(&parts);
  }
  return read_finish(rf_json_member_text(candidate, "finishReason"));
}

static rf_complaint read_complaint(rf_json body) {
  rf_json error = rf_json_member(body, "error");
  rf_complaint complaint = {.code = rf_json_member_text(error, "status"),
                            .message = rf_json_member_text(error, "message")};
  rf_json details = rf_json_member(error, "details");
  for (bool entered = rf_json_enter_array(&details); entered && rf_json_next_item(&details);) {
    rf_str delay = rf_json_member_text(details, "retryDelay"),
           reason = rf_json_member_text(details, "reason");
    if (delay.length) complaint.retry_seconds = (rf_str){delay.data, delay.length - strlen("s")};
    if (reason.length) complaint.code = reason; /* a bad key is only a 400 without it */
    rf_json_skip(&details);
  }
  return complaint;
}

const rf_provider rf_gemini = {
    .name = "gemini",
    .default_base_url = "https://generativelanguage.googleapis.com",
    .key_variable = "GEMINI_API_KEY",
    .base_url_variable = "GEMINI_BASE_URL",
    .other_key_variable = "GOOGLE_API_KEY",
    .other_base_url_variable = "GOOGLE_GEMINI_BASE_URL",
    .key_header = "x-goog-api-key: ",
    .write_path = write_path,
    .write_body = write_body,
    .read_answer = read_answer,
    .read_complaint = read_complaint,
};
