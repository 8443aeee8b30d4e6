/* The input is "STATUS HEADER: VALUE" and then a body. It is read as each provider's answer to each
 * job, and the body also as a verdict, as similarities and as a consult. Nothing is sent. */
#include "fuzz.h"

#define KEY "zq-81f3kwx7vjq9"
#define ASK "\"ask\":{\"options\":[\"Calendar\",\"Bookmarks\",{\"label\":\"Bin\",\"risky\":true}]}"

static replyfit_engine *engine_for(const char *model, const char *embedder) {
  const char *const variables[][2] = {{"CLARIFICATION_CLASSIFIER_MODEL", model},
                                      {"ANSWER_MODEL", model},
                                      {"GEMINI_API_KEY", KEY},
                                      {"REPLYFIT_EMBEDDING_MODEL", embedder},
                                      {"REPLYFIT_EMBEDDING_EXTRA_BODY", "{\"dimensions\":2}"},
                                      {"OPENAI_API_KEY", KEY},
                                      {"GEMINI_BASE_URL", "http://127.0.0.1:1"},
                                      {"OPENAI_BASE_URL", "http://127.0.0.1:1/v1"},
                                      {"REPLYFIT_AUTO_EXECUTE", "true"}};
  replyfit_setup *setup = replyfit_setup_new();
  for (size_t i = 0; i < RF_COUNT(variables); i++)
    REQUIRE(replyfit_setup_set_variable(setup, variables[i][0], variables[i][1]) == REPLYFIT_OK);
  replyfit_engine *engine = engine_of(setup);
  replyfit_setup_delete(setup);
  return engine;
}

typedef struct response {
  int status;
  const char *header, *value;
  rf_str body;
} response;

static void answer(replyfit_engine *engine, rf_str request, const response *heard) {
  replyfit_decision *decision = sound_decision(engine, request);
  replyfit_call *call;
  REQUIRE(replyfit_call_new(engine, decision, &call) == REPLYFIT_OK && call);
  replyfit_call_read_header(call, heard->header, heard->value);
  replyfit_call_read(call, heard->status, heard->body.data, heard->body.length);
  const char *detail = replyfit_call_error_detail(call);
  bool embeds = replyfit_call_job(call) == REPLYFIT_JOB_EMBED;
  REQUIRE(embeds || !replyfit_call_text(call, NULL) != !replyfit_call_error(call));
  REQUIRE(heard->status / 100 == 2 || replyfit_call_error(call));
  REQUIRE(!detail || (!strstr(detail, KEY) && is_utf8(rf_str_of(detail))));
  REQUIRE(replyfit_call_rest_ms(call, (unsigned)heard->body.length % 40, 1700000000) <= 3600000);
  REQUIRE(replyfit_call_apply(call, decision) == REPLYFIT_OK);
  require_sound(decision);
  REQUIRE(!embeds || replyfit_decision_action(decision) != REPLYFIT_ACTION_EXECUTE);
  REQUIRE(!strstr(replyfit_decision_json(decision, NULL), KEY));
  replyfit_call_delete(call);
  replyfit_decision_delete(decision);
}

static void send_as(replyfit_request_text field, const replyfit_engine *engine, rf_str text) {
  replyfit_request *request = replyfit_request_new(engine);
  replyfit_request_add_option(request, NULL, "Calendar");
  replyfit_request_add_option(request, NULL, "Bookmarks");
  replyfit_request_set_text(request, REPLYFIT_REQUEST_REPLY, "saved pages");
  replyfit_request_set_bytes(request, field, text.data, text.length);
  replyfit_decision *decision;
  REQUIRE(replyfit_decide(engine, request, &decision) == REPLYFIT_OK);
  require_sound(decision);
  REQUIRE(field == REPLYFIT_REQUEST_VERDICT ||
          replyfit_decision_action(decision) != REPLYFIT_ACTION_EXECUTE);
  replyfit_decision_delete(decision);
  replyfit_request_delete(request);
}

static void send_as_consult(const replyfit_engine *engine, rf_str consult) {
  replyfit_call *call;
  replyfit_status status =
      replyfit_call_new_for_consult(engine, consult.data, consult.length, &call);
  REQUIRE((status == REPLYFIT_OK) == (call != NULL));
  replyfit_call_delete(call);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static replyfit_engine *engines[3];
  if (!engines[0]) {
    engines[0] = engine_for("gemini:small", NULL);
    engines[1] = engine_for("openai:small", NULL);
    engines[2] = engine_for("openai:small", "tiny");
  }
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  response heard = {.body = {(const char *)data, size}};
  rf_str head = take_until(&heard.body, "\n");
  heard.status = (int)(strtol(rf_arena_copy(&arena, take_until(&head, " ")).data, NULL, 10) % 1000);
  heard.header = rf_arena_copy(&arena, take_until(&head, ":")).data;
  heard.value = rf_arena_copy(&arena, head).data;
  for (size_t i = 0; i < RF_COUNT(engines); i++) {
    answer(engines[i], RF_STR("{" ASK ",\"reply\":\"saved pages\"}"), &heard);
    answer(engines[i], RF_STR("{" ASK ",\"picked\":\"Bin\",\"answer\":true}"), &heard);
    send_as_consult(engines[i], heard.body);
  }
  send_as(REPLYFIT_REQUEST_VERDICT, engines[0], heard.body);
  send_as(REPLYFIT_REQUEST_SIMILARITIES, engines[2], heard.body);
  rf_arena_free(&arena);
  return 0;
}
