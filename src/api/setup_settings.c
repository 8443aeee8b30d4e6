/* Settings spelt as text, in a variable or a flag. They become JSON, so one reader checks all. */
#include "api/setup.h"

#include "base/ascii.h"
#include "text/utf8.h"
#include "json/writer.h"

bool rf_setting_to_bool(rf_str text, bool *value) {
  static const char *const NO_THEN_YES[] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
  for (size_t i = 0; i < RF_COUNT(NO_THEN_YES); i++) {
    if (!rf_ascii_is(text, NO_THEN_YES[i])) continue;
    *value = i % 2;
    return true;
  }
  return false;
}

static void write_list(rf_buffer *out, rf_str text) {
  const char *separator = "";
  rf_buffer_add_char(out, '[');
  for (size_t at = 0; at < text.length; at++) {
    rf_str item = {text.data + at, 0};
    for (; at < text.length && text.data[at] != ','; at++) item.length++;
    item = rf_ascii_trim(item);
    if (!item.length) continue;
    rf_buffer_add_text(out, separator);
    rf_json_write_string(out, item);
    separator = ",";
  }
  rf_buffer_add_char(out, ']');
}

static bool is_json(rf_arena *arena, rf_str text) {
  rf_json json = rf_json_open(arena, text);
  return rf_json_check(&json) && rf_json_peek(&json) != RF_JSON_NULL;
}

static bool is_bare_fraction(rf_str text) {
  uint32_t digits;
  return rf_ascii_skip(&text, ".") && rf_ascii_skip_number(&text, &digits) && !text.length;
}

/* What fits no type is written as a string, which the reader then refuses by name. */
static void write_value(rf_buffer *out, rf_config_key key, rf_str value) {
  bool is_switch =
      key == RF_CONFIG_CLASSIFIER || key == RF_CONFIG_AUTO_EXECUTE || key == RF_CONFIG_SUGGEST;
  bool is_on;
  if (is_switch && rf_setting_to_bool(value, &is_on)) {
    rf_buffer_add_text(out, is_on ? "true" : "false");
  } else if (is_json(out->arena, value)) {
    rf_buffer_add(out, value);
  } else if (is_bare_fraction(value)) {
    rf_buffer_add_char(out, '0');
    rf_buffer_add(out, value);
  } else if (key == RF_CONFIG_AUTO_EXECUTE_REASONS) {
    write_list(out, value);
  } else {
    rf_json_write_string(out, value);
  }
}

rf_str rf_setting_to_json(rf_arena *arena, rf_config_key key, rf_str value) {
  value = rf_utf8_mend(arena, value);
  if (!value.data) return value;
  rf_buffer json = rf_buffer_make(arena);
  rf_buffer_add_text(&json, "{\"");
  rf_buffer_add_text(&json, rf_config_key_name(key));
  rf_buffer_add_text(&json, "\":");
  write_value(&json, key, value);
  rf_buffer_add_char(&json, '}');
  return rf_buffer_text(&json);
}

const char *rf_setting_problem(rf_arena *scratch, rf_config_key key, rf_str value) {
  rf_str json = rf_setting_to_json(scratch, key, value), error;
  rf_config config = rf_default_config;
  unsigned given;
  if (scratch->failed) return NULL;
  replyfit_status status = rf_config_from_json(scratch, json, &config, &given, &error);
  return status == REPLYFIT_INVALID_CONFIG ? error.data : NULL;
}

replyfit_status replyfit_setup_set(replyfit_setup *setup, const char *key, const char *value) {
  rf_setup_begin(setup);
  rf_config_key which = 0;
  while (which < RF_CONFIG_KEY_COUNT && strcmp(key, rf_config_key_name(which)) != 0) which++;
  if (which == RF_CONFIG_KEY_COUNT) return rf_setup_refuse(setup, key, "unknown setting");
  rf_str text = rf_ascii_trim(rf_str_of(value ? value : ""));
  const char *problem = rf_setting_problem(&setup->scratch, which, text);
  if (problem) {
    setup->error = problem;
    return rf_setup_end(setup, REPLYFIT_INVALID_CONFIG);
  }
  rf_str json = rf_setting_to_json(&setup->scratch, which, text);
  return rf_setup_add_layer(setup, (rf_layer){RF_FROM_CALLER, "set directly", json});
}
