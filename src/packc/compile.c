#include <stdio.h>

#include "pack/loading.h"
#include "packc/packc.h"
#include "packc/word_lists.h"

static bool is_word_list(const char *path) {
  const char *ending = strrchr(path, '.');
  return ending && strcmp(ending, ".words") == 0;
}

static const rf_pack *compile(rf_arena *arena, const char *tag, const rf_pack_source *sources,
                              size_t count) {
  rf_buffer errors = rf_buffer_make(arena);
  rf_library library = {0};
  replyfit_status status = rf_library_load(arena, sources, count, false, &errors, &library);
  if (status != REPLYFIT_OK) {
    const char *causes = status == REPLYFIT_INVALID_PACK ? rf_buffer_text(&errors).data : NULL;
    fprintf(stderr, "%s\n", causes ? causes : "packc: out of memory");
    return NULL;
  }
  const rf_language *language = rf_library_find(&library, rf_str_of(tag));
  if (language && strlen(language->tag) == strlen(tag)) return language->loaded;
  rf_packc_complain(tag, "no pack in this folder has its name as the tag");
  return NULL;
}

bool rf_packc_compile(rf_arena *arena, const char *tag, const char *output, char **paths,
                      size_t count) {
  rf_pack_source *sources = RF_NEW(arena, rf_pack_source, count), word_list = {0};
  if (!sources) return rf_packc_complain(tag, "out of memory");
  size_t packs = 0;
  for (size_t i = 0; i < count; i++) {
    rf_pack_source *source = is_word_list(paths[i]) ? &word_list : &sources[packs++];
    *source = (rf_pack_source){.name = rf_str_of(paths[i]), .text = rf_packc_read(arena, paths[i])};
    if (!source->text.data) return false;
  }
  const rf_pack *pack = compile(arena, tag, sources, packs);
  if (!pack) return false;
  if (word_list.text.data) pack = rf_pack_with_word_list(arena, pack, word_list.text);
  if (!pack)
    return rf_packc_complain(word_list.name.data,
                             "this is no word list from tools/generate_tables.py");
  return rf_packc_write(output, (rf_str){(const char *)pack, pack->size});
}
