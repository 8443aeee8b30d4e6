/* Compiles language packs into the C that defines rf_shipped_library. */
#include <errno.h>
#include <stdlib.h>

#include "base/tuning.h"
#include "packc/emit.h"
#include "packc/word_lists.h"

/* To packc, every pack is a new one. */
const rf_library rf_shipped_library = {0};

enum { MOST_WORD_LISTS = 64 };
static rf_word_list word_lists[MOST_WORD_LISTS + 1];
const rf_word_list *const rf_shipped_word_lists = word_lists;

static bool complain(const char *path) {
  fprintf(stderr, "packc: %s: %s\n", path, strerror(errno));
  return false;
}

/* Reads one byte past the limit, so that the compiler refuses a file that is too long. */
static bool read_source(rf_arena *arena, const char *path, rf_pack_source *source) {
  char *bytes = rf_arena_take(arena, RF_MAX_PACK_BYTES + 1);
  FILE *file = bytes ? fopen(path, "rb") : NULL;
  if (!file) return complain(path);
  *source =
      (rf_pack_source){rf_str_of(path), {bytes, fread(bytes, 1, RF_MAX_PACK_BYTES + 1, file)}};
  bool read = !ferror(file) || complain(path);
  fclose(file);
  return read;
}

static bool write_library(const char *path, const rf_library *library, bool squeezed) {
  const rf_language *english = rf_library_find(library, RF_STR("en"));
  if (!english) {
    fputs("packc: no pack has the tag en, which every library starts with\n", stderr);
    return false;
  }
  FILE *file = fopen(path, "w");
  if (!file) return complain(path);
  rf_emit_library(file, library, english, squeezed);
  bool written = !ferror(file);
  return (fclose(file) == 0 && written) || complain(path);
}

static bool is_word_list(const char *path) {
  const char *ending = strrchr(path, '.');
  return ending && strcmp(ending, ".words") == 0;
}

static bool add_word_list(rf_arena *arena, const rf_pack_source *source, size_t index) {
  if (index < MOST_WORD_LISTS && rf_word_list_read(arena, source->text, &word_lists[index]))
    return true;
  fprintf(stderr, "packc: %s: %s\n", source->name.data,
          index < MOST_WORD_LISTS ? "this is no word list from tools/generate_tables.py"
                                  : "there are too many word lists");
  return false;
}

static bool compile(rf_arena *arena, const char *output, char **paths, size_t count,
                    bool squeezed) {
  rf_pack_source *sources = RF_NEW(arena, rf_pack_source, count);
  if (!sources) return complain(output);
  size_t packs = 0;
  for (size_t i = 0; i < count; i++) {
    if (!read_source(arena, paths[i], &sources[packs])) return false;
    if (!is_word_list(paths[i])) packs++;
    else if (!add_word_list(arena, &sources[packs], i - packs)) return false;
  }
  rf_buffer errors = rf_buffer_make(arena);
  rf_library library;
  replyfit_status status = rf_library_build(arena, sources, packs, false, &errors, &library);
  if (status == REPLYFIT_OK) return write_library(output, &library, squeezed);
  const char *causes = status == REPLYFIT_INVALID_PACK ? rf_buffer_text(&errors).data : NULL;
  fprintf(stderr, "%s\n", causes ? causes : "packc: out of memory");
  return false;
}

int main(int argc, char **argv) {
  bool squeezed = argc > 1 && strcmp(argv[1], "--squeeze") == 0;
  argc -= squeezed;
  argv += squeezed;
  if (argc < 3) {
    fputs("usage: packc [--squeeze] OUTPUT.c PACK|WORD_LIST...\n", stderr);
    return 2;
  }
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  bool compiled = compile(&arena, argv[1], argv + 2, (size_t)argc - 2, squeezed);
  rf_arena_free(&arena);
  return compiled ? EXIT_SUCCESS : EXIT_FAILURE;
}
