/* One HTTP POST to a model: built here, carried by the host, and read here again. */
#include "api/call.h"

#include "api/decision.h"
#include "provider/merge_patch.h"
#include "provider/prompt.h"

static const rf_model *model_for(const replyfit_engine *engine, replyfit_job job) {
  return engine->models->jobs[job].provider ? &engine->models->jobs[job] : NULL;
}

static bool wants(const replyfit_decision *decision, replyfit_job job) {
  const rf_decision *made = &decision->decision;
  if (decision->status != REPLYFIT_OK) return false;
  if (job == REPLYFIT_JOB_EMBED) return made->compare.reply.data;
  if (job == REPLYFIT_JOB_CLASSIFY) return made->consult.user.data;
  return decision->request.answer && made->action == REPLYFIT_ACTION_EXECUTE &&
         !made->answer.data && !made->answer_error.data;
}

bool rf_call_is_wanted(const replyfit_engine *engine, const replyfit_decision *decision,
                       replyfit_job *job) {
  static const replyfit_job ORDER[] = {REPLYFIT_JOB_EMBED, REPLYFIT_JOB_CLASSIFY,
                                       REPLYFIT_JOB_ANSWER};
  for (size_t i = 0; i < RF_COUNT(ORDER); i++) {
    *job = ORDER[i];
    if (model_for(engine, *job) && wants(decision, *job)) return true;
  }
  return false;
}

static rf_str with_extra_body(rf_arena *arena, rf_str body, rf_str extra) {
  if (!extra.data || !body.data) return body;
  rf_buffer merged = rf_buffer_make(arena);
  rf_json target = rf_json_open(arena, body), patch = rf_json_open(arena, extra);
  if (!arena->failed) rf_merge_patch(&merged, target, patch);
  return rf_buffer_text(&merged);
}

/* `prompt` is NULL for an EMBED call. */
static void address(rf_arena *arena, replyfit_call *call, const rf_prompt *prompt) {
  const rf_model *model = call->model;
  rf_buffer url = rf_buffer_make(arena), body = rf_buffer_make(arena);
  rf_buffer_add(&url, model->base_url);
  if (prompt) {
    model->provider->write_path(&url, model->name);
    model->provider->write_body(&body, model, prompt);
  } else {
    rf_buffer_add_text(&url, "/embeddings");
    rf_embeddings_write(&body, model->name, &call->step->batch);
  }
  rf_buffer_add(&url, model->query);
  call->url = rf_buffer_text(&url);
  call->body = with_extra_body(arena, rf_buffer_text(&body), model->extra_body);
  rf_model_key_headers(arena, model, call->key_headers);
  if (!rf_model_lacks_key(model)) return;
  rf_buffer error = rf_buffer_make(arena);
  rf_buffer_add_text(&error, "no_key: set ");
  rf_buffer_add_text(&error, model->key_variable);
  call->outcome.error = rf_buffer_text(&error);
}

/* Gives the arena to a new call made from `plan`, or frees it. */
static replyfit_status build(rf_arena *arena, replyfit_call plan, const rf_prompt *prompt,
                             replyfit_call **result) {
  if (!arena->failed && !plan.is_own) address(arena, &plan, prompt);
  replyfit_call *call = RF_NEW(arena, replyfit_call, 1);
  if (!call || arena->failed) {
    rf_arena_free(arena);
    return REPLYFIT_OUT_OF_MEMORY;
  }
  *call = plan;
  call->arena = *arena;
  *result = call;
  return REPLYFIT_OK;
}

static replyfit_status new_embedding(const replyfit_engine *engine,
                                     const replyfit_decision *decision, rf_vector_cache *cache,
                                     bool is_own, replyfit_call **call) {
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  replyfit_call plan = {
      .model = &engine->models->jobs[REPLYFIT_JOB_EMBED],
      .job = REPLYFIT_JOB_EMBED,
      .step = rf_step_plan(&arena, &decision->decision.compare, &decision->comparison, cache),
      .is_own = is_own};
  return build(&arena, plan, NULL, call);
}

replyfit_status rf_call_new_own(const replyfit_engine *engine, const replyfit_decision *decision,
                                rf_vector_cache *cache, replyfit_call **call) {
  *call = NULL;
  if (!wants(decision, REPLYFIT_JOB_EMBED)) return REPLYFIT_OK;
  return new_embedding(engine, decision, cache, true, call);
}

replyfit_status rf_call_new(const replyfit_engine *engine, const replyfit_decision *decision,
                            rf_vector_cache *cache, replyfit_call **call) {
  *call = NULL;
  replyfit_job job;
  if (!rf_call_is_wanted(engine, decision, &job)) return REPLYFIT_OK;
  if (job == REPLYFIT_JOB_EMBED) return new_embedding(engine, decision, cache, false, call);
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  rf_prompt prompt = job == REPLYFIT_JOB_CLASSIFY
                         ? rf_classifier_prompt(decision->decision.consult)
                         : rf_answer_prompt(&arena, &decision->request, &decision->decision);
  return build(&arena, (replyfit_call){.model = model_for(engine, job), .job = job}, &prompt, call);
}

replyfit_status replyfit_call_new(const replyfit_engine *engine, const replyfit_decision *decision,
                                  replyfit_call **call) {
  return rf_call_new(engine, decision, NULL, call);
}

static replyfit_status read_consult(rf_arena *arena, rf_str text, rf_consult *consult) {
  if (text.length > REPLYFIT_MAX_REQUEST_BYTES) return REPLYFIT_LIMIT_EXCEEDED;
  rf_json json = rf_json_open(arena, text);
  if (!rf_json_check(&json)) return json.status;
  rf_json schema = rf_json_member(json, "schema");
  consult->system = rf_json_member_text(json, "system");
  consult->user = rf_json_member_text(json, "user");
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
  if (status == REPLYFIT_OK)
    return build(&arena, (replyfit_call){.model = model, .job = REPLYFIT_JOB_CLASSIFY}, &prompt,
                 call);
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
  return index <= RF_MAX_KEY_HEADERS ? call->key_headers[index - 1].data : NULL;
}

const char *replyfit_call_body(const replyfit_call *call, size_t *length) {
  if (length) *length = call->body.length;
  return call->body.data;
}

uint32_t replyfit_call_timeout_ms(const replyfit_call *call) { return call->model->timeout_ms; }

const char *replyfit_call_input(const replyfit_call *call, size_t index, size_t *length) {
  rf_str text =
      call->step && index < call->step->batch.count ? call->step->batch.texts[index] : (rf_str){0};
  if (length) *length = text.length;
  return text.data;
}

replyfit_status replyfit_call_read_header(replyfit_call *call, const char *name,
                                          const char *value) {
  rf_hint_read_header(&call->hint, rf_str_of(name), rf_str_of(value));
  return REPLYFIT_OK;
}

static replyfit_status settle(replyfit_call *call, rf_outcome outcome) {
  if (call->step && !outcome.error.data && !call->arena.failed)
    outcome.error = rf_str_of(rf_step_check(call->step));
  call->outcome = call->arena.failed ? (rf_outcome){.error = RF_STR("out_of_memory")} : outcome;
  return call->arena.failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK;
}

replyfit_status replyfit_call_read(replyfit_call *call, int http_status, const char *body,
                                   size_t length) {
  if (call->is_own) return REPLYFIT_INVALID_REQUEST;
  return settle(call,
                rf_outcome_read(&call->arena, call->model, http_status, (rf_str){body, length},
                                &call->hint, call->step ? &call->step->batch : NULL));
}

replyfit_status replyfit_call_read_vectors(replyfit_call *call, const float *values, size_t count,
                                           size_t dimensions) {
  if (!call->step) return REPLYFIT_INVALID_REQUEST;
  const char *error =
      rf_embeddings_take(&call->arena, values, count, dimensions, &call->step->batch);
  return settle(call, (rf_outcome){.error = rf_str_of(error), .is_up = true});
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
  if (!outcome->error.data || outcome->is_up || call->is_own || rf_model_lacks_key(call->model))
    return 0;
  return rf_rest_ms(call->hint, outcome->is_rate_limited, failures, unix_seconds);
}

replyfit_status replyfit_call_apply(const replyfit_call *call, replyfit_decision *decision) {
  if (!wants(decision, call->job)) return REPLYFIT_OK;
  rf_str text = call->outcome.text, error = call->outcome.error;
  if (!text.data && !error.data && !rf_call_has_vectors(call)) error = RF_STR("not_sent");
  if (call->step) return rf_decision_apply_step(decision, call->step, error);
  return call->job == REPLYFIT_JOB_CLASSIFY ? rf_decision_apply_verdict(decision, text, error)
                                            : rf_decision_apply_answer(decision, text, error);
}
