/* A setup's life, its config files and its packs. */
#include "api/setup.h"

#include "text/utf8.h"

static replyfit_setup *setup_new(const rf_allocator *allocator) {
  rf_arena arena = rf_arena_make(allocator);
  replyfit_setup *setup = RF_NEW(&arena, replyfit_setup, 1);
  if (setup)
    *setup = (replyfit_setup){.arena = arena, .scratch = rf_arena_make(allocator), .error = ""};
  return setup;
}

replyfit_setup *replyfit_setup_new(void) { return setup_new(&rf_system_allocator); }

replyfit_setup *replyfit_setup_new_with_allocator(replyfit_allocate_fn *allocate,
                                                  replyfit_release_fn *release, void *context) {
  return setup_new(&(rf_allocator){.allocate = allocate, .release = release, .context = context});
}

void replyfit_setup_delete(replyfit_setup *setup) {
  if (!setup) return;
  rf_arena_free(&setup->scratch);
  rf_arena_free(&setup->arena);
}

const char *replyfit_setup_error(const replyfit_setup *setup) {
  return setup ? setup->error : "out of memory";
}

void rf_setup_begin(replyfit_setup *setup) {
  rf_arena_free(&setup->scratch);
  setup->error = "";
}

replyfit_status rf_setup_end(replyfit_setup *setup, replyfit_status status) {
  if (status != REPLYFIT_OUT_OF_MEMORY && !setup->arena.failed && !setup->scratch.failed)
    return status;
  setup->arena.failed = true; /* so that no engine is ever made without a setting it was given */
  setup->error = "out of memory";
  return REPLYFIT_OUT_OF_MEMORY;
}

/* A `line` of 0 is left out. */
static replyfit_status refuse_at(replyfit_setup *setup, const char *subject, size_t line,
                                 const char *cause) {
  rf_buffer message = rf_buffer_make(&setup->scratch);
  rf_buffer_add(&message, rf_utf8_mend(&setup->scratch, rf_str_of(subject)));
  if (line) {
    rf_buffer_add_char(&message, ':');
    rf_buffer_add_number(&message, line);
  }
  rf_buffer_add_text(&message, ": ");
  rf_buffer_add_text(&message, cause);
  setup->error = rf_buffer_text(&message).data;
  return rf_setup_end(setup, REPLYFIT_INVALID_CONFIG);
}

replyfit_status rf_setup_refuse(replyfit_setup *setup, const char *subject, const char *cause) {
  return refuse_at(setup, subject, 0, cause);
}

replyfit_status rf_setup_add_layer(replyfit_setup *setup, rf_layer layer) {
  rf_arena *arena = &setup->arena;
  layer.origin = rf_arena_copy(arena, rf_utf8_mend(arena, rf_str_of(layer.origin))).data;
  layer.json = rf_arena_copy(arena, layer.json);
  rf_layer *layers = rf_arena_extend(arena, setup->layers, setup->layer_count,
                                     &setup->layer_capacity, sizeof layer);
  if (layers) {
    setup->layers = layers;
    layers[setup->layer_count++] = layer;
  }
  return rf_setup_end(setup, REPLYFIT_OK);
}

/* ---- Config files ---- */

static size_t line_at(rf_str text, size_t offset) {
  size_t line = 1;
  for (size_t i = 0; i < offset && i < text.length; i++) {
    bool is_lone_return =
        text.data[i] == '\r' && (i + 1 == text.length || text.data[i + 1] != '\n');
    line += text.data[i] == '\n' || is_lone_return;
  }
  return line;
}

/* The offset of the value that `error` is about: it starts with a path such as "templates.exit". */
static size_t offset_of_mistake(rf_json json, rf_str error) {
  size_t offset = (size_t)(json.at - json.start);
  rf_str key;
  for (bool entered = rf_json_enter_object(&json); entered && rf_json_next_key(&json, &key);) {
    if (key.length < error.length && rf_str_equal(key, (rf_str){error.data, key.length})) {
      rf_str rest = {error.data + key.length + 1, error.length - key.length - 1};
      if (strchr(".:[", error.data[key.length])) return offset_of_mistake(json, rest);
    }
    rf_json_skip(&json);
  }
  return offset;
}

replyfit_status replyfit_setup_read_config(replyfit_setup *setup, const char *name,
                                           const char *json, size_t length) {
  rf_setup_begin(setup);
  rf_arena *scratch = &setup->scratch;
  if (!name) name = "config";
  if (length > RF_MAX_CONFIG_BYTES) return rf_setup_refuse(setup, name, "is larger than 1 MiB");
  rf_str text = rf_utf8_from_file(scratch, json ? (rf_str){json, length} : RF_STR(""));
  if (scratch->failed) return rf_setup_end(setup, REPLYFIT_OUT_OF_MEMORY);
  size_t valid = rf_utf8_check(text);
  if (valid < text.length)
    return refuse_at(setup, name, line_at(text, valid), "is not UTF-8; save the file as UTF-8");
  rf_json reader = rf_json_open(scratch, text);
  if (!rf_json_check(&reader))
    return refuse_at(setup, name, line_at(text, reader.error_offset), reader.error);

  rf_config config = rf_default_config;
  unsigned given;
  rf_str error;
  replyfit_status status = rf_config_from_json(scratch, text, &config, &given, &error);
  if (status == REPLYFIT_INVALID_CONFIG)
    return refuse_at(setup, name, line_at(text, offset_of_mistake(reader, error)), error.data);
  if (status != REPLYFIT_OK) return rf_setup_end(setup, status);
  return rf_setup_add_layer(setup, (rf_layer){RF_FROM_FILE, name, text});
}

/* ---- Packs ---- */

/* Files for one language share their macros, so those are read again. */
replyfit_status rf_setup_try_pack(replyfit_setup *setup, const char *name, rf_str text, bool whole,
                                  rf_library *library) {
  rf_setup_begin(setup);
  rf_pack_source *packs = rf_arena_extend(&setup->arena, setup->packs, setup->pack_count,
                                          &setup->pack_capacity, sizeof *packs);
  rf_pack_source *related = RF_NEW(&setup->scratch, rf_pack_source, setup->pack_count + 1);
  if (packs) setup->packs = packs;
  if (!packs || !related) return rf_setup_end(setup, REPLYFIT_OUT_OF_MEMORY);
  rf_pack_source *added = &packs[setup->pack_count];
  *added = (rf_pack_source){.name = rf_str_of(name ? name : "pack"),
                            .text = text.data ? text : RF_STR("")};
  added->family = rf_pack_family(&setup->scratch, added);
  size_t count = 0;
  for (const rf_pack_source *pack = packs; pack <= added; pack++)
    if (pack->family == added->family) related[count++] = *pack;

  rf_buffer errors = rf_buffer_make(&setup->scratch);
  *library = setup->pack_count ? setup->library : rf_shipped_library;
  replyfit_status status =
      rf_library_load(&setup->scratch, related, count, whole, &errors, library);
  if (errors.length && errors.data[errors.length - 1] == '\n') errors.length--;
  setup->error = rf_buffer_text(&errors).data;
  return rf_setup_end(setup, status);
}

replyfit_status replyfit_setup_check_pack(replyfit_setup *setup, const char *name, const char *text,
                                          size_t length) {
  rf_library library;
  return rf_setup_try_pack(setup, name, (rf_str){text, length}, true, &library);
}

replyfit_status replyfit_setup_add_pack(replyfit_setup *setup, const char *name, const char *text,
                                        size_t length) {
  rf_library library;
  replyfit_status status = rf_setup_try_pack(setup, name, (rf_str){text, length}, false, &library);
  if (status != REPLYFIT_OK) return status;
  rf_pack_source *pack = &setup->packs[setup->pack_count];
  pack->name = rf_arena_copy(&setup->arena, pack->name);
  pack->text = rf_arena_copy(&setup->arena, pack->text);
  library = rf_library_copy(&setup->arena, &library, &setup->library);
  if (setup->arena.failed) return rf_setup_end(setup, REPLYFIT_OUT_OF_MEMORY);
  setup->library = library;
  setup->pack_count++;
  return rf_setup_end(setup, REPLYFIT_OK);
}
