/* The environment's variables: those of the settings, and those that name the models. */
#include "api/setup.h"

#include "base/ascii.h"

static const char *const NAMES[RF_VARIABLE_COUNT] = {
    [RF_CONFIG_EXECUTE_CONFIDENCE] = "REPLYFIT_EXECUTE_CONFIDENCE",
    [RF_CONFIG_CONFIRM_CONFIDENCE] = "REPLYFIT_CONFIRM_CONFIDENCE",
    [RF_CONFIG_CLASSIFIER] = "REPLYFIT_CLASSIFIER",
    [RF_CONFIG_AUTO_EXECUTE] = "REPLYFIT_AUTO_EXECUTE",
    [RF_CONFIG_AUTO_EXECUTE_CONFIDENCE] = "REPLYFIT_AUTO_EXECUTE_CONFIDENCE",
    [RF_CONFIG_AUTO_EXECUTE_REASONS] = "REPLYFIT_AUTO_EXECUTE_REASONS",
    [RF_CONFIG_REPAIR_TURNS] = "REPLYFIT_REPAIR_TURNS",
    [RF_CONFIG_RESUME_TURNS] = "REPLYFIT_RESUME_TURNS",
    [RF_CONFIG_MAX_ATTEMPTS] = "REPLYFIT_MAX_ATTEMPTS",
    [RF_CONFIG_SUGGEST] = "REPLYFIT_SUGGEST",
    [RF_CONFIG_SUGGEST_SIMILARITY] = "REPLYFIT_SUGGEST_SIMILARITY",
    [RF_CONFIG_SUGGEST_MARGIN] = "REPLYFIT_SUGGEST_MARGIN",
    [RF_CONFIG_TEMPLATES] = "REPLYFIT_TEMPLATES",
    [RF_VARIABLE_NEXT_AUTO_EXECUTE] = "NEXT_PUBLIC_LLM_AUTO_EXECUTE_ENABLED",
    [RF_VARIABLE_NEXT_CLASSIFIER] = "NEXT_PUBLIC_CLARIFICATION_LLM_FALLBACK",
    [RF_VARIABLE_CLASSIFIER_MODEL] = "CLARIFICATION_CLASSIFIER_MODEL",
    [RF_VARIABLE_ANSWER_MODEL] = "ANSWER_MODEL",
    [RF_VARIABLE_CLASSIFIER_TIMEOUT] = "REPLYFIT_MODEL_TIMEOUT_MS",
    [RF_VARIABLE_ANSWER_TIMEOUT] = "REPLYFIT_ANSWER_TIMEOUT_MS",
    [RF_VARIABLE_GEMINI_KEY] = "GEMINI_API_KEY",
    [RF_VARIABLE_GEMINI_BASE_URL] = "GEMINI_BASE_URL",
    [RF_VARIABLE_OPENAI_KEY] = "OPENAI_API_KEY",
    [RF_VARIABLE_OPENAI_BASE_URL] = "OPENAI_BASE_URL",
    [RF_VARIABLE_GOOGLE_KEY] = "GOOGLE_API_KEY",
    [RF_VARIABLE_GOOGLE_BASE_URL] = "GOOGLE_GEMINI_BASE_URL",
    [RF_VARIABLE_EMBEDDING_MODEL] = "REPLYFIT_EMBEDDING_MODEL",
    [RF_VARIABLE_EMBEDDING_BASE_URL] = "REPLYFIT_EMBEDDING_BASE_URL",
    [RF_VARIABLE_EMBEDDING_KEY] = "REPLYFIT_EMBEDDING_API_KEY",
    [RF_VARIABLE_CLASSIFIER_EXTRA_BODY] = "REPLYFIT_CLASSIFIER_EXTRA_BODY",
    [RF_VARIABLE_ANSWER_EXTRA_BODY] = "REPLYFIT_ANSWER_EXTRA_BODY",
    [RF_VARIABLE_EMBEDDING_EXTRA_BODY] = "REPLYFIT_EMBEDDING_EXTRA_BODY",
};

enum { MAX_TIMEOUT_MS = 3600000, MAX_EXTRA_BODY_BYTES = 16 * 1024 };

const char *replyfit_variable_name(size_t index) {
  return index < RF_VARIABLE_COUNT ? NAMES[index] : NULL;
}

size_t rf_variable_named(const char *name) {
  size_t variable = 0;
  while (variable < RF_VARIABLE_COUNT && strcmp(name, NAMES[variable]) != 0) variable++;
  return variable;
}

const char *rf_timeout_read(rf_str text, uint32_t *ms) {
  bool is_valid = rf_ascii_skip_number(&text, ms) && !text.length && *ms && *ms <= MAX_TIMEOUT_MS;
  return is_valid ? NULL : "must be a whole number of milliseconds from 1 to 3600000";
}

static const char *check_extra_body(rf_arena *scratch, rf_str text) {
  if (text.length > MAX_EXTRA_BODY_BYTES) return "is longer than 16 KiB";
  rf_json json = rf_json_open(scratch, text);
  return rf_json_check(&json) && rf_json_peek(&json) == RF_JSON_OBJECT
             ? NULL
             : "must be a JSON object, such as {\"temperature\": 0}";
}

/* Keys and base URLs are shared with other programs, so they are checked only if a model needs
 * them. */
static const char *problem_with(rf_arena *scratch, size_t variable, rf_str value) {
  uint32_t ms;
  bool is_on;
  switch (variable) {
  case RF_VARIABLE_NEXT_AUTO_EXECUTE:
  case RF_VARIABLE_NEXT_CLASSIFIER:
    return rf_setting_to_bool(value, &is_on) ? NULL : "must be true or false";
  case RF_VARIABLE_CLASSIFIER_MODEL:
  case RF_VARIABLE_ANSWER_MODEL: return rf_model_set_name(&(rf_model){0}, value);
  case RF_VARIABLE_EMBEDDING_MODEL: return rf_model_set_embedder(&(rf_model){0}, value);
  case RF_VARIABLE_CLASSIFIER_EXTRA_BODY:
  case RF_VARIABLE_ANSWER_EXTRA_BODY:
  case RF_VARIABLE_EMBEDDING_EXTRA_BODY: return check_extra_body(scratch, value);
  case RF_VARIABLE_CLASSIFIER_TIMEOUT:
  case RF_VARIABLE_ANSWER_TIMEOUT: return rf_timeout_read(value, &ms);
  default:
    if (variable >= RF_CONFIG_KEY_COUNT) return NULL;
    return rf_setting_problem(scratch, (rf_config_key)variable, value);
  }
}

replyfit_status replyfit_setup_set_variable(replyfit_setup *setup, const char *name,
                                            const char *value) {
  rf_setup_begin(setup);
  size_t variable = rf_variable_named(name);
  if (variable == RF_VARIABLE_COUNT) return rf_setup_refuse(setup, name, "unknown variable");
  rf_str text = rf_ascii_trim(rf_str_of(value));
  const char *problem = text.length ? problem_with(&setup->scratch, variable, text) : NULL;
  if (problem) return rf_setup_refuse(setup, name, problem);
  setup->variables[variable] = text.length ? rf_arena_copy(&setup->arena, text) : (rf_str){0};
  return rf_setup_end(setup, REPLYFIT_OK);
}

size_t rf_variable_in_force(const replyfit_setup *setup, rf_config_key key) {
  if (key != RF_CONFIG_AUTO_EXECUTE && key != RF_CONFIG_CLASSIFIER) return key;
  size_t alias =
      key == RF_CONFIG_CLASSIFIER ? RF_VARIABLE_NEXT_CLASSIFIER : RF_VARIABLE_NEXT_AUTO_EXECUTE;
  bool own_is_on, alias_is_on;
  if (!rf_setting_to_bool(setup->variables[alias], &alias_is_on)) return key;
  if (!rf_setting_to_bool(setup->variables[key], &own_is_on)) return alias;
  return own_is_on && !alias_is_on ? alias : key;
}
