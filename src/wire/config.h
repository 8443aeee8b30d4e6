/* Settings, from JSON. */
#ifndef RF_WIRE_CONFIG_H
#define RF_WIRE_CONFIG_H

#include "dialog/config.h"

typedef enum rf_config_key {
  RF_CONFIG_EXECUTE_CONFIDENCE,
  RF_CONFIG_CONFIRM_CONFIDENCE,
  RF_CONFIG_CLASSIFIER,
  RF_CONFIG_AUTO_EXECUTE,
  RF_CONFIG_AUTO_EXECUTE_CONFIDENCE,
  RF_CONFIG_AUTO_EXECUTE_REASONS,
  RF_CONFIG_REPAIR_TURNS,
  RF_CONFIG_RESUME_TURNS,
  RF_CONFIG_MAX_ATTEMPTS,
  RF_CONFIG_SUGGEST,
  RF_CONFIG_SUGGEST_SIMILARITY,
  RF_CONFIG_SUGGEST_MARGIN,
  RF_CONFIG_TEMPLATES,
  RF_CONFIG_KEY_COUNT
} rf_config_key;

const char *rf_config_key_name(rf_config_key key);

/* Reads a JSON object over `config`, whose templates it adds to, keeping their text in the arena.
 * `*given` gets a bit for each rf_config_key that it held. Returns REPLYFIT_OK,
 * REPLYFIT_OUT_OF_MEMORY, or REPLYFIT_INVALID_CONFIG with `config` unchanged and `*error` set to a
 * message that ends in NUL, such as "max_attempts: must be a whole number from 1 to 100000". */
replyfit_status rf_config_from_json(rf_arena *arena, rf_str json, rf_config *config,
                                    unsigned *given, rf_str *error);

/* The same for a request's `config`. */
struct rf_wire;
bool rf_config_read(struct rf_wire *wire, rf_config *config);

#endif
