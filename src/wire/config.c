#include "wire/config.h"

#include "wire/fields.h"

/* Each placeholder may repeat a list's labels, so their number bounds the size of `say`. */
enum { MAX_TURNS = 100000, MAX_PLACEHOLDERS = 16 };

static const rf_str KEYS[] = {
    [RF_CONFIG_EXECUTE_CONFIDENCE] = RF_KEY("execute_confidence"),
    [RF_CONFIG_CONFIRM_CONFIDENCE] = RF_KEY("confirm_confidence"),
    [RF_CONFIG_CLASSIFIER] = RF_KEY("classifier"),
    [RF_CONFIG_AUTO_EXECUTE] = RF_KEY("auto_execute"),
    [RF_CONFIG_AUTO_EXECUTE_CONFIDENCE] = RF_KEY("auto_execute_confidence"),
    [RF_CONFIG_AUTO_EXECUTE_REASONS] = RF_KEY("auto_execute_reasons"),
    [RF_CONFIG_REPAIR_TURNS] = RF_KEY("repair_turns"),
    [RF_CONFIG_RESUME_TURNS] = RF_KEY("resume_turns"),
    [RF_CONFIG_MAX_ATTEMPTS] = RF_KEY("max_attempts"),
    [RF_CONFIG_SUGGEST] = RF_KEY("suggest"),
    [RF_CONFIG_SUGGEST_SIMILARITY] = RF_KEY("suggest_similarity"),
    [RF_CONFIG_SUGGEST_MARGIN] = RF_KEY("suggest_margin"),
    [RF_CONFIG_TEMPLATES] = RF_KEY("templates"),
    [RF_CONFIG_KEY_COUNT] = RF_KEY("meta"),
};

const char *rf_config_key_name(rf_config_key key) { return KEYS[key].data; }

static bool refuse_reason(rf_wire *wire) {
  rf_buffer cause = rf_buffer_make(wire->json.arena);
  for (rf_ambiguity reason = RF_AMBIGUITY_NONE + 1; reason < RF_AMBIGUITY_COUNT; reason++) {
    rf_buffer_add_text(&cause, cause.length ? ", " : "must be one of ");
    rf_buffer_add_text(&cause, rf_ambiguity_name(reason));
  }
  return rf_wire_invalid(wire, rf_buffer_text(&cause).data);
}

static bool read_reason(rf_wire *wire, size_t index, void *target) {
  (void)index;
  rf_str name;
  if (!rf_wire_text(wire, &name)) return false;
  for (rf_ambiguity reason = RF_AMBIGUITY_NONE + 1; reason < RF_AMBIGUITY_COUNT; reason++) {
    if (!rf_str_equal(name, rf_str_of(rf_ambiguity_name(reason)))) continue;
    *(unsigned *)target |= 1U << reason;
    return true;
  }
  return refuse_reason(wire);
}

static bool check_template(rf_wire *wire, rf_template which, rf_str text) {
  size_t braces = 0;
  bool blank = true;
  for (size_t i = 0; i < text.length; i++) {
    braces += text.data[i] == '{';
    blank = blank && (unsigned char)text.data[i] <= ' ';
  }
  if (blank) return rf_wire_invalid(wire, "must not be empty");
  if (braces > MAX_PLACEHOLDERS) return rf_wire_too_large(wire, "has more than 16 placeholders");
  rf_str stray = rf_template_stray_placeholder(which, text);
  if (!stray.data) return true;
  rf_buffer cause = rf_buffer_make(wire->json.arena);
  rf_buffer_add_text(&cause, "this template has no placeholder ");
  rf_wire_quote(&cause, stray);
  return rf_wire_invalid(wire, rf_buffer_text(&cause).data);
}

static bool read_template(rf_wire *wire, rf_str name, rf_str *templates, bool *seen) {
  rf_template which = rf_template_find(name);
  if (which == RF_TEMPLATE_COUNT)
    return rf_json_null(&wire->json) || rf_wire_invalid(wire, "unknown template");
  if (seen[which]) return rf_wire_invalid(wire, "appears twice");
  seen[which] = true;
  return rf_json_null(&wire->json) ||
         (rf_wire_text(wire, &templates[which]) && check_template(wire, which, templates[which]));
}

static bool read_templates(rf_wire *wire, rf_config *config) {
  if (!rf_json_enter_object(&wire->json)) return rf_wire_invalid(wire, "must be an object");
  rf_str *templates = RF_NEW_ZEROED(wire->json.arena, rf_str, RF_TEMPLATE_COUNT);
  if (!templates) return false;
  if (config->templates) memcpy(templates, config->templates, RF_TEMPLATE_COUNT * sizeof(rf_str));
  config->templates = templates;
  bool seen[RF_TEMPLATE_COUNT] = {0};
  for (rf_str name; rf_json_next_key(&wire->json, &name);)
    if (!read_template(wire, name, templates, seen)) return rf_wire_at_key(wire, name);
  return wire->json.status == REPLYFIT_OK;
}

typedef struct overrides {
  rf_config config;
  unsigned given;
} overrides;

static bool read_setting(rf_wire *wire, unsigned key, void *target) {
  overrides *read = target;
  rf_config *config = &read->config;
  if (key == RF_CONFIG_KEY_COUNT) return rf_wire_skip(wire);
  read->given |= 1U << key;
  switch (key) {
  case RF_CONFIG_EXECUTE_CONFIDENCE: return rf_wire_fraction(wire, &config->execute_confidence);
  case RF_CONFIG_CONFIRM_CONFIDENCE: return rf_wire_fraction(wire, &config->confirm_confidence);
  case RF_CONFIG_CLASSIFIER: return rf_wire_flag(wire, &config->classifier);
  case RF_CONFIG_AUTO_EXECUTE: return rf_wire_flag(wire, &config->auto_execute);
  case RF_CONFIG_AUTO_EXECUTE_CONFIDENCE:
    return rf_wire_fraction(wire, &config->auto_execute_confidence);
  case RF_CONFIG_AUTO_EXECUTE_REASONS:
    config->auto_execute_reasons = 0;
    return rf_wire_list(wire, read_reason, &config->auto_execute_reasons);
  case RF_CONFIG_REPAIR_TURNS: return rf_wire_whole(wire, 0, MAX_TURNS, &config->repair_turns);
  case RF_CONFIG_RESUME_TURNS: return rf_wire_whole(wire, 0, MAX_TURNS, &config->resume_turns);
  case RF_CONFIG_MAX_ATTEMPTS: return rf_wire_whole(wire, 1, MAX_TURNS, &config->max_attempts);
  case RF_CONFIG_SUGGEST: return rf_wire_flag(wire, &config->suggest);
  case RF_CONFIG_SUGGEST_SIMILARITY: return rf_wire_fraction(wire, &config->suggest_similarity);
  case RF_CONFIG_SUGGEST_MARGIN: return rf_wire_fraction(wire, &config->suggest_margin);
  default: return read_templates(wire, config);
  }
}

static bool read_overrides(rf_wire *wire, overrides *read) {
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), false, read_setting, 0};
  const unsigned ladder = 1U << RF_CONFIG_EXECUTE_CONFIDENCE | 1U << RF_CONFIG_CONFIRM_CONFIDENCE;
  rf_config *config = &read->config;
  if (!rf_wire_object(wire, &SHAPE, read)) return false;
  if ((read->given & ladder) == ladder && config->confirm_confidence > config->execute_confidence)
    return rf_wire_invalid_key(wire, "confirm_confidence", "must not be above execute_confidence");
  if (config->auto_execute_forbidden) config->auto_execute = false;
  return true;
}

bool rf_config_read(rf_wire *wire, rf_config *config) {
  overrides read = {*config, 0};
  if (!read_overrides(wire, &read)) return false;
  *config = read.config;
  return true;
}

replyfit_status rf_config_from_json(rf_arena *arena, rf_str json, rf_config *config,
                                    unsigned *given, rf_str *error) {
  rf_wire wire = rf_wire_open(arena, json);
  rf_json start = wire.json;
  overrides read = {*config, 0};
  if (!read_overrides(&wire, &read) || !rf_json_finish(&wire.json) || arena->failed) {
    rf_wire_explain(&wire, start, error);
    return arena->failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_INVALID_CONFIG;
  }
  *config = read.config;
  *given = read.given;
  return REPLYFIT_OK;
}
