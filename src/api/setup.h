/* What a setup gathers, each part checked as it is given, until an engine is made from it. */
#ifndef RF_API_SETUP_H
#define RF_API_SETUP_H

#include "api/handles.h"
#include "pack/loading.h"
#include "provider/model.h"
#include "wire/config.h"

/* Weakest first. */
typedef enum rf_source { RF_FROM_FILE, RF_FROM_VARIABLE, RF_FROM_CALLER } rf_source;

/* Some settings from one place, as a JSON object. */
typedef struct rf_layer {
  rf_source source;
  const char *origin;
  rf_str json;
} rf_layer;

/* The first RF_CONFIG_KEY_COUNT variables are those of the config keys, in their order. */
typedef enum rf_variable {
  RF_VARIABLE_NEXT_AUTO_EXECUTE = RF_CONFIG_KEY_COUNT,
  RF_VARIABLE_NEXT_CLASSIFIER,
  RF_VARIABLE_CLASSIFIER_MODEL,
  RF_VARIABLE_ANSWER_MODEL,
  RF_VARIABLE_CLASSIFIER_TIMEOUT,
  RF_VARIABLE_ANSWER_TIMEOUT,
  RF_VARIABLE_GEMINI_KEY,
  RF_VARIABLE_GEMINI_BASE_URL,
  RF_VARIABLE_OPENAI_KEY,
  RF_VARIABLE_OPENAI_BASE_URL,
  RF_VARIABLE_GOOGLE_KEY,
  RF_VARIABLE_GOOGLE_BASE_URL,
  RF_VARIABLE_EMBEDDING_MODEL,
  RF_VARIABLE_EMBEDDING_BASE_URL,
  RF_VARIABLE_EMBEDDING_KEY,
  RF_VARIABLE_CLASSIFIER_EXTRA_BODY,
  RF_VARIABLE_ANSWER_EXTRA_BODY,
  RF_VARIABLE_EMBEDDING_EXTRA_BODY,
  RF_VARIABLE_COUNT
} rf_variable;

struct replyfit_setup {
  rf_arena arena;   /* holds the setup */
  rf_arena scratch; /* lasts until the next call, and holds its error */
  const char *error;
  rf_str variables[RF_VARIABLE_COUNT]; /* trimmed; left out if unset */
  rf_layer *layers;                    /* from files and the caller, in the order given */
  size_t layer_count, layer_capacity;
  rf_pack_source *packs;
  size_t pack_count, pack_capacity;
  rf_library library; /* with those packs, if there are any */
};

/* Where each setting came from; NULL for a default. */
typedef struct rf_origins {
  const char *keys[RF_CONFIG_KEY_COUNT];
} rf_origins;

/* Every call on a setup starts with `begin`, and returns what `end` or `refuse` does. The error
 * becomes "subject: cause". */
void rf_setup_begin(replyfit_setup *setup);
replyfit_status rf_setup_end(replyfit_setup *setup, replyfit_status status);
replyfit_status rf_setup_refuse(replyfit_setup *setup, const char *subject, const char *cause);

/* Keeps a copy of a layer that has been checked. */
replyfit_status rf_setup_add_layer(replyfit_setup *setup, rf_layer layer);

/* Makes in the scratch arena a library with one more pack, which is left just past the others and
 * still the caller's. */
replyfit_status rf_setup_try_pack(replyfit_setup *setup, const char *name, rf_str text, bool whole,
                                  rf_library *library);

/* A JSON object that sets `key` to a value spelt as in a variable. */
rf_str rf_setting_to_json(rf_arena *arena, rf_config_key key, rf_str value);

/* False unless `text` is a yes or a no. */
bool rf_setting_to_bool(rf_str text, bool *value);

/* "key: cause" if the value is not one that `key` takes; otherwise NULL. */
const char *rf_setting_problem(rf_arena *scratch, rf_config_key key, rf_str value);

/* RF_VARIABLE_COUNT if there is no such name. */
size_t rf_variable_named(const char *name);

/* Returns what is wrong, or NULL. */
const char *rf_timeout_read(rf_str text, uint32_t *ms);

/* The variable whose value counts for a config key. */
size_t rf_variable_in_force(const replyfit_setup *setup, rf_config_key key);

/* Fills `models`, with its text in `arena`; a job with no model still has its time budget. */
replyfit_status rf_setup_models(replyfit_setup *setup, rf_arena *arena, rf_models *models);

/* The text of replyfit_engine_describe, or NULL if memory ran out. */
const char *rf_engine_describe(replyfit_engine *engine, const rf_origins *origins,
                               const rf_models *models);

#endif
