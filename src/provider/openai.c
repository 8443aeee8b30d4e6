/* OpenAI's chat completions, which llama.cpp, Ollama and vLLM also serve. */
#include "base/ascii.h"
#include "provider/model.h"
#include "json/writer.h"

static void write_path(rf_buffer *out, rf_str model) {
  (void)model;
  rf_buffer_add_text(out, "/chat/completions");
}

/* OpenAI's own models, and last any other. */
static const rf_least_thinking MODELS[] = {
    {"gpt-", "-chat", NULL},
    {"gpt-", "-pro", NULL},
    {"gpt-", "-codex", "\"low\""},
    {"gpt-oss", "", "\"low\""},
    {"gpt-5.", "", "\"none\""},
    {"gpt-5", "", "\"minimal\""},
    {"gpt-6-luna", "", "\"none\""},
    {"gpt-6", "", "\"low\""},
    {"gpt-", "", NULL},
    {"o1-", "", NULL},
    {"o1", "", "\"low\""},
    {"o3", "", "\"low\""},
    {"o4", "", "\"low\""},
    {"", "", NULL},
};

/* Ollama reads only that field, and OpenAI's newer models refuse it, behind a proxy too. */
static bool needs_max_tokens(const rf_model *model, const rf_least_thinking *row) {
  bool is_hosted_only = *row->name_starts && !rf_ascii_starts(model->name, "gpt-oss");
  bool has_ollama_tag =
      rf_str_holds(model->name, RF_STR(":")) && !rf_ascii_starts(model->name, "ft:");
  return !is_hosted_only && !rf_model_is_on_azure(model) &&
         (has_ollama_tag || rf_ascii_starts(model->base_url, "http://"));
}

/* No temperature: some models refuse one. */
static void write_body(rf_buffer *out, const rf_model *model, const rf_prompt *prompt) {
  const rf_least_thinking *row = rf_least_thinking_of(MODELS, model->name);
  rf_buffer_add_text(out, "{\"model\":");
  rf_json_write_string(out, model->name);
  rf_buffer_add_text(out, ",\"messages\":[{\"role\":\"system\",\"content\":");
  rf_json_write_string(out, prompt->system);
  rf_buffer_add_text(out, "},{\"role\":\"user\",\"content\":");
  rf_json_write_string(out, prompt->user);
  rf_buffer_add_text(out, "}],\"max_completion_tokens\":");
  rf_buffer_add_number(out, prompt->max_tokens);
  if (needs_max_tokens(model, row)) {
    rf_buffer_add_text(out, ",\"max_tokens\":");
    rf_buffer_add_number(out, prompt->max_tokens);
  }
  if (prompt->is_urgent && row->setting) {
    rf_buffer_add_text(out, ",\"reasoning_effort\":");
    rf_buffer_add_text(out, row->setting);
  }
  if (prompt->schema.data) {
    rf_buffer_add_text(out, ",\"response_format\":{\"type\":\"json_schema\",\"json_schema\":"
                            "{\"name\":\"verdict\",\"strict\":true,\"schema\":");
    rf_buffer_add(out, prompt->schema);
    rf_buffer_add_text(out, "}}");
  }
  rf_buffer_add_char(out, '}');
}

static rf_finish read_answer(rf_json body, rf_buffer *text) {
  rf_json choice = rf_json_item(rf_json_member(body, "choices"), 0);
  if (rf_json_peek(&choice) != RF_JSON_OBJECT) return RF_FINISH_MISSING;
  rf_json message = rf_json_member(choice, "message");
  rf_str reason = rf_json_member_text(choice, "finish_reason");
  if (rf_json_member_text(message, "refusal").length || rf_ascii_is(reason, "content_filter"))
    return RF_FINISH_REFUSED;
  if (rf_ascii_is(reason, "length")) return RF_FINISH_CUT_OFF;
  rf_buffer_add(text, rf_json_member_text(message, "content"));
  return rf_ascii_is(reason, "stop") ? RF_FINISH_STOP : RF_FINISH_OTHER;
}

static rf_complaint read_complaint(rf_json body) {
  rf_json error = rf_json_member(body, "error");
  rf_str code = rf_json_member_text(error, "code"); /* a number or null on local servers */
  return (rf_complaint){.code = code.length ? code : rf_json_member_text(error, "type"),
                        .message = rf_json_member_text(error, "message")};
}

const rf_provider rf_openai = {
    .name = "openai",
    .default_base_url = "https://api.openai.com/v1",
    .key_variable = "OPENAI_API_KEY",
    .base_url_variable = "OPENAI_BASE_URL",
    .key_header = "Authorization: Bearer ",
    .may_be_keyless = true,
    .write_path = write_path,
    .write_body = write_body,
    .read_answer = read_answer,
    .read_complaint = read_complaint,
};
