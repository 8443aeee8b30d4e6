/* The models that the variables name, and how each is reached. */
#include "api/setup.h"

typedef const char *model_setter(rf_model *model, rf_str text);

static const struct {
  rf_variable model, extra_body, timeout;
  uint32_t default_timeout_ms;
  model_setter *set_name;
} JOBS[RF_JOB_COUNT] = {
    [REPLYFIT_JOB_CLASSIFY] = {RF_VARIABLE_CLASSIFIER_MODEL, RF_VARIABLE_CLASSIFIER_EXTRA_BODY,
                               RF_VARIABLE_CLASSIFIER_TIMEOUT, 2000, rf_model_set_name},
    [REPLYFIT_JOB_ANSWER] = {RF_VARIABLE_ANSWER_MODEL, RF_VARIABLE_ANSWER_EXTRA_BODY,
                             RF_VARIABLE_ANSWER_TIMEOUT, 30000, rf_model_set_name},
    [REPLYFIT_JOB_EMBED] = {RF_VARIABLE_EMBEDDING_MODEL, RF_VARIABLE_EMBEDDING_EXTRA_BODY,
                            RF_VARIABLE_CLASSIFIER_TIMEOUT, 2000, rf_model_set_embedder},
};

static replyfit_status set_from(replyfit_setup *setup, rf_arena *arena, size_t variable,
                                model_setter *set, rf_model *model) {
  rf_str value = rf_arena_copy(arena, setup->variables[variable]);
  if (arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  const char *problem = set(model, value);
  return problem ? rf_setup_refuse(setup, replyfit_variable_name(variable), problem) : REPLYFIT_OK;
}

/* The second may be NULL, and counts if it alone is set. */
static size_t variable_among(const replyfit_setup *setup, const char *name, const char *other) {
  size_t first = rf_variable_named(name), second = other ? rf_variable_named(other) : first;
  return !setup->variables[first].data && setup->variables[second].data ? second : first;
}

static replyfit_status set_address(replyfit_setup *setup, rf_arena *arena, size_t job,
                                   rf_model *model) {
  const rf_provider *provider = model->provider;
  size_t url =
      variable_among(setup, provider->base_url_variable, provider->other_base_url_variable);
  size_t key = variable_among(setup, provider->key_variable, provider->other_key_variable);
  if (job == REPLYFIT_JOB_EMBED) {
    /* OpenAI's key goes to no server but the one that it was set for. */
    bool has_own_url = setup->variables[RF_VARIABLE_EMBEDDING_BASE_URL].data;
    if (has_own_url) url = RF_VARIABLE_EMBEDDING_BASE_URL;
    if (has_own_url || setup->variables[RF_VARIABLE_EMBEDDING_KEY].data ||
        !setup->variables[key].data)
      key = RF_VARIABLE_EMBEDDING_KEY;
  }
  model->key_variable = replyfit_variable_name(key);
  model->base_url_variable = replyfit_variable_name(url);
  replyfit_status status = set_from(setup, arena, url, rf_model_set_base_url, model);
  return status == REPLYFIT_OK ? set_from(setup, arena, key, rf_model_set_key, model) : status;
}

replyfit_status rf_setup_models(replyfit_setup *setup, rf_arena *arena, rf_models *models) {
  replyfit_status status = REPLYFIT_OK;
  *models = (rf_models){0};
  for (size_t job = 0; job < RF_JOB_COUNT && status == REPLYFIT_OK; job++) {
    rf_model *model = &models->jobs[job];
    model->timeout_ms = JOBS[job].default_timeout_ms;
    rf_timeout_read(setup->variables[JOBS[job].timeout], &model->timeout_ms);
    if (!setup->variables[JOBS[job].model].data) continue;
    model->extra_body = rf_arena_copy(arena, setup->variables[JOBS[job].extra_body]);
    status = set_from(setup, arena, JOBS[job].model, JOBS[job].set_name, model);
    if (status == REPLYFIT_OK) status = set_address(setup, arena, job, model);
  }
  return status;
}
