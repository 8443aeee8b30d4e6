/* One HTTP POST to a model: built here, carried by the host, and read here again. */
#include "api/call.h"

#include "api/decision.h"
#include "provider/outcome.h"
#include "provider/prompt.h"

struct replyfit_call {
  rf_arena arena; /* holds the call */
  const rf_model *model;
  replyfit_job job;
  rf_str url, body, key_header;
  rf_retry_hint hint;
  rf_outcome outcome;
};

static const rf_model *model_for(const replyfit_engine *engine, replyfit_job job) {
  return engine->models && engine->models->jobs[job].provider ? &engine->models->jobs[job] : NULL;
}

bool rf_call_is_wanted(const replyfit_engine *engine, const replyfit_decision *decision,
                       replyfit_job *job) {
  if (!engine->models || decision->status != REPLYFIT_OK) return false;
  const rf_decision *made = &decision->decision;
  bool wants_verdict = made->consult.user.data && !decision->request.verdict.given;
  bool wants_answer = decision->request.answer && made->action == REPLYFIT_ACTION_EXECUTE &&
                      !made->answer.data && !made->answer_error.data;
  *job = wants_verdict ? REPLYFIT_JOB_CLASSIFY : REPLYFIT_JOB_ANSWER;
  return (wants_verdict || wants_answer) && model_for(engine, *job);
}

static rf_str join(rf_arena *arena, const char *first, rf_str second) {
  rf_buffer out = rf_buffer_make(arena);
  rf_buffer_add_text(&out, first);
  rf_buffer_add(&out, second);
  return rf_buffer_text(&out);
}

/* Gives the arena to the new call, or frees it. */
static replyfit_status build(rf_arena *arena, const rf_model *model, replyfit_job job,
                             const rf_prompt *prompt, replyfit_call **result) {
  replyfit_call *call = arena->failed ? NULL : RF_NEW(arena, replyfit_call, 1);
  if (call) {
    const rf_provider *provider = model->provider;
    rf_buffer url = rf_buffer_make(arena), body = rf_buffer_make(arena);
    rf_buffer_add(&url, model->base_url);
    provider->write_path(&url, model->name);
    provider->write_body(&body, model->name, prompt);
    *call = (replyfit_call){.model = model, .job = job};
    call->url = rf_buffer_text(&url);
    call->body = rf_buffer_text(&body);
    if (model->key.length) call->key_header = join(arena, provider->key_header, model->key);
    if (rf_model_lacks_key(model))
      call->outcome.error = join(arena, "no_key: set ", rf_str_of(provider->key_variable));
  }
  if (!call || arena->failed) {
    rf_arena_free(arena);
    return REPLYFIT_OUT_OF_MEMORY;
  }
  call->arena = *arena;
  *result = call;
  return REPLYFIT_OK;
}

replyfit_status replyfit_call_new(const replyfit_engine *engine, const replyfit_decision *decision,
                                  replyfit_call **call) {
  *call = NULL;
  replyfit_job job;
  if (!rf_call_is_wanted(engine, decision, &job)) return REPLYFIT_OK;
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  rf_prompt prompt = job == REPLYFIT_JOB_CLASSIFY
                         ? rf_classifier_prompt(decision->decision.consult)
                         : rf_answer_prompt(&arena, &decision->request, &decision->decision);
  return build(&arena, model_for(engine, job), job, &prompt, call);
}

static replyfit_status read_consult(rf_arena *arena, rf_str text, rf_consult *consult) {
  if (text.length > REPLYFIT_MAX_REQUEST_BYTES) return REPLYFIT_LIMIT_EXCEEDED;
  rf_json json = rf_json_open(arena, text);
  if (!rf_json_check(&json)) return json.status;
  rf_json schema = rf_json_member(json, "schema");
  consult->system = rf_member_text(json, "system");
  consult->user = rf_member_text(json, "user");
  if (rf_json_peek(&schema) == RF_JSON_OBJECT) consult->schema = rf_json_skip(&schema);
  if (arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  bool is_whole = consult->system.data && consult->user.data && consult->schema.data;
  return is_whole ? REPLYFIT_OK : REPLYFIT_INVALID_REQUEST;
}

replyfit_status replyfit_call_new_for_consult(const replyfit_engine *engine, const char *json,
                                              size_t length, replyfit_call **call) {
  *call = NULL;
  const rf_model *model = model_for(engine, REPLYFIT_JOB_CLASSIFY);
  if (!model) return REPLYFIT_OK;
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  rf_consult consult = {0};
  replyfit_status status = read_consult(&arena, (rf_str){json, length}, &consult);
  rf_prompt prompt = rf_classifier_prompt(consult);
  if (status == REPLYFIT_OK) return build(&arena, model, REPLYFIT_JOB_CLASSIFY, &prompt, call);
  rf_arena_free(&arena);
  return status;
}

void replyfit_call_delete(replyfit_call *call) {
  if (call) rf_arena_free(&call->arena);
}

replyfit_job replyfit_call_job(const replyfit_call *call) { return call->job; }

const char *replyfit_call_url(const replyfit_call *call) { return call->url.data; }

const char *replyfit_call_header(const replyfit_call *call, size_t index) {
  if (index == 0) return "Content-Type: application/json";
  return index == 1 ? call->key_header.data : NULL;
}

const char *replyfit_call_body(const replyfit_call *call, size_t *length) {
  if (length) *length = call->body.length;
  return call->body.data;
}

uint32_t replyfit_call_timeout_ms(const replyfit_call *call) { return call->model->timeout_ms; }

replyfit_status replyfit_call_read_header(replyfit_call *call, const char *name,
                                          const char *value) {
  rf_hint_read_header(&call->hint, rf_str_of(name), rf_str_of(value));
  return REPLYFIT_OK;
}

static replyfit_status settle(replyfit_call *call, rf_outcome outcome) {
  call->outcome = call->arena.failed ? (rf_outcome){.error = RF_STR("out_of_memory")} : outcome;
  return call->arena.failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK;
}

replyfit_status replyfit_call_read(replyfit_call *call, int http_status, const char *body,
                                   size_t length) {
  rf_str bytes = {body, length};
  return settle(call, rf_outcome_read(&call->arena, call->model, http_status, bytes, &call->hint));
}

replyfit_status replyfit_call_fail(replyfit_call *call, const char *cause) {
  rf_str error = rf_redact(&call->arena, call->model, rf_str_of(cause ? cause : ""));
  return settle(call, (rf_outcome){.error = error.length ? error : RF_STR("failed")});
}

const char *replyfit_call_text(const replyfit_call *call, size_t *length) {
  if (length) *length = call->outcome.text.length;
  return call->outcome.text.data;
}

const char *replyfit_call_error(const replyfit_call *call) { return call->outcome.error.data; }

const char *replyfit_call_error_detail(const replyfit_call *call) {
  return call->outcome.detail.data;
}

uint32_t replyfit_call_rest_ms(const replyfit_call *call, unsigned failures, int64_t unix_seconds) {
  const rf_outcome *outcome = &call->outcome;
  if (!outcome->error.data || outcome->is_up || rf_model_lacks_key(call->model)) return 0;
  return rf_rest_ms(call->hint, outcome->is_rate_limited, failures, unix_seconds);
}

replyfit_status replyfit_call_apply(const replyfit_call *call, replyfit_decision *decision) {
  replyfit_job wanted;
  if (!rf_call_is_wanted(decision->engine, decision, &wanted) || wanted != call->job)
    return REPLYFIT_OK;
  rf_str text = call->outcome.text, error = call->outcome.error;
  if (!text.data && !error.data) error = RF_STR("not_sent");
  return call->job == REPLYFIT_JOB_CLASSIFY ? rf_decision_apply_verdict(decision, text, error)
                                            : rf_decision_apply_answer(decision, text, error);
}
