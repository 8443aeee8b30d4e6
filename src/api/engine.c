/* Makes an engine from a setup. */
#include "api/setup.h"

static replyfit_status apply(replyfit_engine *engine, rf_origins *origins, rf_layer layer) {
  if (!layer.json.data) return REPLYFIT_OUT_OF_MEMORY;
  unsigned given = 0;
  rf_str error;
  replyfit_status status =
      rf_config_from_json(&engine->arena, layer.json, &engine->config, &given, &error);
  for (unsigned key = 0; key < RF_CONFIG_KEY_COUNT; key++)
    if (given >> key & 1U) origins->keys[key] = layer.origin;
  return status;
}

static replyfit_status apply_layers(replyfit_engine *engine, rf_origins *origins,
                                    const replyfit_setup *setup, rf_source source) {
  replyfit_status status = REPLYFIT_OK;
  for (size_t i = 0; i < setup->layer_count && status == REPLYFIT_OK; i++)
    if (setup->layers[i].source == source) status = apply(engine, origins, setup->layers[i]);
  return status;
}

static replyfit_status apply_variables(replyfit_engine *engine, rf_origins *origins,
                                       replyfit_setup *setup) {
  replyfit_status status = REPLYFIT_OK;
  for (rf_config_key key = 0; key < RF_CONFIG_KEY_COUNT && status == REPLYFIT_OK; key++) {
    size_t variable = rf_variable_in_force(setup, key);
    if (!setup->variables[variable].data) continue;
    rf_str json = rf_setting_to_json(&setup->scratch, key, setup->variables[variable]);
    rf_layer layer = {RF_FROM_VARIABLE, replyfit_variable_name(variable), json};
    status = apply(engine, origins, layer);
  }
  return status;
}

/* The variable's `false` beats even a value set directly, so a rollback needs no new code. */
static void apply_kill_switch(rf_config *config, rf_origins *origins, const replyfit_setup *setup) {
  size_t variable = rf_variable_in_force(setup, RF_CONFIG_AUTO_EXECUTE);
  bool is_on;
  if (rf_setting_to_bool(setup->variables[variable], &is_on) && !is_on) {
    config->auto_execute = false;
    origins->keys[RF_CONFIG_AUTO_EXECUTE] = replyfit_variable_name(variable);
  }
  config->auto_execute_forbidden = origins->keys[RF_CONFIG_AUTO_EXECUTE] && !config->auto_execute;
}

static replyfit_status configure(replyfit_engine *engine, rf_origins *origins,
                                 replyfit_setup *setup) {
  if (setup->variables[RF_VARIABLE_CLASSIFIER_MODEL].data) {
    engine->config.classifier = true;
    origins->keys[RF_CONFIG_CLASSIFIER] = replyfit_variable_name(RF_VARIABLE_CLASSIFIER_MODEL);
  }
  if (setup->variables[RF_VARIABLE_EMBEDDING_MODEL].data) {
    engine->config.suggest = true;
    origins->keys[RF_CONFIG_SUGGEST] = replyfit_variable_name(RF_VARIABLE_EMBEDDING_MODEL);
  }
  replyfit_status status = apply_layers(engine, origins, setup, RF_FROM_FILE);
  if (status == REPLYFIT_OK) status = apply_variables(engine, origins, setup);
  if (status == REPLYFIT_OK) status = apply_layers(engine, origins, setup, RF_FROM_CALLER);
  apply_kill_switch(&engine->config, origins, setup);
  return status;
}

static replyfit_status fill(replyfit_engine *engine, replyfit_setup *setup) {
  rf_arena *arena = &engine->arena;
  rf_origins origins = {0};
  rf_models *models = RF_NEW(arena, rf_models, 1);
  if (!models || setup->arena.failed) return REPLYFIT_OUT_OF_MEMORY;
  replyfit_status status = configure(engine, &origins, setup);
  if (status == REPLYFIT_OK) status = rf_setup_models(setup, arena, models);
  if (status != REPLYFIT_OK) return status;
  if (setup->pack_count)
    engine->library = rf_library_copy(arena, &setup->library, &rf_shipped_library);
  if (arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  engine->models = models;
  engine->description = rf_engine_describe(engine, &origins, models);
  return arena->failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK;
}

static replyfit_status engine_new(replyfit_setup *setup, replyfit_engine **result) {
  rf_setup_begin(setup);
  rf_arena arena = rf_arena_make(&setup->arena.allocator);
  replyfit_engine *engine = RF_NEW(&arena, replyfit_engine, 1);
  if (!engine) return rf_setup_end(setup, REPLYFIT_OUT_OF_MEMORY);
  *engine =
      (replyfit_engine){.arena = arena, .library = rf_shipped_library, .config = rf_default_config};
  replyfit_status status = rf_setup_end(setup, fill(engine, setup));
  if (status == REPLYFIT_OK) *result = engine;
  else replyfit_engine_delete(engine);
  return status;
}

replyfit_status replyfit_engine_new(replyfit_setup *setup, replyfit_engine **engine) {
  *engine = NULL;
  if (setup) return engine_new(setup, engine);
  /* An empty setup takes no memory, so there is nothing to free. */
  rf_arena empty = rf_arena_make(&rf_system_allocator);
  return engine_new(&(replyfit_setup){.arena = empty, .scratch = empty}, engine);
}

void replyfit_engine_delete(replyfit_engine *engine) {
  if (engine) rf_arena_free(&engine->arena);
}

const char *replyfit_engine_describe(const replyfit_engine *engine) { return engine->description; }
