/* An engine's settings, languages and models as JSON. */
#include "api/setup.h"

#include "json/writer.h"

/* Starts an item, after a comma unless it is the first. */
static rf_buffer *member(rf_buffer *out, const char *name) {
  rf_json_write_comma(out);
  rf_json_write_string(out, rf_str_of(name));
  rf_buffer_add_char(out, ':');
  return out;
}

static void write_bool(rf_buffer *out, bool value) {
  rf_buffer_add_text(out, value ? "true" : "false");
}

static void write_reasons(rf_buffer *out, unsigned reasons) {
  rf_buffer_add_char(out, '[');
  for (rf_ambiguity reason = RF_AMBIGUITY_NONE + 1; reason < RF_AMBIGUITY_COUNT; reason++) {
    if (!(reasons >> reason & 1U)) continue;
    rf_json_write_comma(out);
    rf_json_write_string(out, rf_str_of(rf_ambiguity_name(reason)));
  }
  rf_buffer_add_char(out, ']');
}

static void write_templates(rf_buffer *out, const rf_str *templates) {
  rf_buffer_add_char(out, '{');
  for (rf_template which = 0; templates && which < RF_TEMPLATE_COUNT; which++)
    if (templates[which].data)
      rf_json_write_string(member(out, rf_template_name(which)), templates[which]);
  rf_buffer_add_char(out, '}');
}

static void write_value(rf_buffer *out, const rf_config *config, rf_config_key key) {
  switch (key) {
  case RF_CONFIG_EXECUTE_CONFIDENCE: rf_json_write_fraction(out, config->execute_confidence); break;
  case RF_CONFIG_CONFIRM_CONFIDENCE: rf_json_write_fraction(out, config->confirm_confidence); break;
  case RF_CONFIG_CLASSIFIER: write_bool(out, config->classifier); break;
  case RF_CONFIG_AUTO_EXECUTE: write_bool(out, config->auto_execute); break;
  case RF_CONFIG_AUTO_EXECUTE_CONFIDENCE:
    rf_json_write_fraction(out, config->auto_execute_confidence);
    break;
  case RF_CONFIG_AUTO_EXECUTE_REASONS: write_reasons(out, config->auto_execute_reasons); break;
  case RF_CONFIG_REPAIR_TURNS: rf_buffer_add_number(out, config->repair_turns); break;
  case RF_CONFIG_RESUME_TURNS: rf_buffer_add_number(out, config->resume_turns); break;
  case RF_CONFIG_MAX_ATTEMPTS: rf_buffer_add_number(out, config->max_attempts); break;
  case RF_CONFIG_SUGGEST: write_bool(out, config->suggest); break;
  case RF_CONFIG_SUGGEST_SIMILARITY: rf_json_write_fraction(out, config->suggest_similarity); break;
  case RF_CONFIG_SUGGEST_MARGIN: rf_json_write_fraction(out, config->suggest_margin); break;
  case RF_CONFIG_TEMPLATES: write_templates(out, config->templates); break;
  case RF_CONFIG_KEY_COUNT: break;
  }
}

static void write_settings(rf_buffer *out, const rf_config *config, const rf_origins *origins) {
  rf_buffer_add_char(out, '{');
  for (rf_config_key key = 0; key < RF_CONFIG_KEY_COUNT; key++) {
    const char *origin = origins->keys[key] ? origins->keys[key] : "default";
    rf_buffer_add_char(member(out, rf_config_key_name(key)), '{');
    write_value(member(out, "value"), config, key);
    rf_json_write_string(member(out, "origin"), rf_str_of(origin));
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, '}');
}

static void write_languages(rf_buffer *out, const rf_library *library) {
  rf_buffer_add_char(out, '[');
  for (size_t i = 0; i < library->count; i++) {
    const rf_language *language = &library->languages[i];
    const rf_pack *own = language->loaded;
    rf_json_write_comma(out);
    rf_buffer_add_char(out, '{');
    rf_json_write_string(member(out, "tag"), rf_str_of(language->tag));
    rf_json_write_string(member(out, "name"), language->shipped ? rf_str_of(language->name)
                                                                : rf_pack_str(own, own->name));
    rf_json_write_string(member(out, "level"),
                         rf_str_of(rf_level_names[own ? own->level : language->level]));
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void write_model(rf_buffer *out, const rf_model *model) {
  if (!model->provider) {
    rf_buffer_add_text(out, "null");
    return;
  }
  rf_buffer url = rf_buffer_make(out->arena);
  rf_model_write_public_url(model, &url);
  rf_buffer_add_char(out, '{');
  rf_json_write_string(member(out, "provider"), rf_str_of(model->provider->name));
  rf_json_write_string(member(out, "name"), model->name);
  rf_json_write_string(member(out, "base_url"), (rf_str){url.data, url.length});
  write_bool(member(out, "has_key"), model->key.length > 0);
  rf_buffer_add_number(member(out, "timeout_ms"), model->timeout_ms);
  rf_buffer_add_char(out, '}');
}

const char *rf_engine_describe(replyfit_engine *engine, const rf_origins *origins,
                               const rf_models *models) {
  const rf_model *classifier = &models->jobs[REPLYFIT_JOB_CLASSIFY];
  rf_buffer out = rf_buffer_make(&engine->arena);
  rf_buffer_add_text(&out, "{\"version\":\"" REPLYFIT_VERSION "\"");
  write_settings(member(&out, "settings"), &engine->config, origins);
  write_bool(member(&out, "auto_execute_forbidden"), engine->config.auto_execute_forbidden);
  rf_buffer_add_number(member(&out, "timeout_ms"), classifier->timeout_ms);
  write_languages(member(&out, "languages"), &engine->library);
  rf_buffer_add_char(member(&out, "models"), '{');
  write_model(member(&out, "classifier"), classifier);
  write_model(member(&out, "answer"), &models->jobs[REPLYFIT_JOB_ANSWER]);
  write_model(member(&out, "embedding"), &models->jobs[REPLYFIT_JOB_EMBED]);
  rf_buffer_add_text(&out, "}}");
  return rf_buffer_text(&out).data;
}
