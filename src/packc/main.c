/* Runs during the build, and compiles the shipped languages. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "pack/library.h"
#include "packc/packc.h"

/* To packc, every pack is a new one. */
const rf_library rf_shipped_library = {0};
const rf_alias rf_aliases[1] = {0};
const size_t rf_alias_count = 0;

const rf_pack *rf_shipped_pack(size_t index) {
  (void)index;
  return NULL;
}

bool rf_packc_complain(const char *subject, const char *cause) {
  fprintf(stderr, "packc: %s: %s\n", subject, cause);
  return false;
}

rf_str rf_packc_read(rf_arena *arena, const char *path) {
  FILE *file = fopen(path, "rb");
  long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  char *bytes = size >= 0 ? rf_arena_take(arena, (size_t)size + 1) : NULL;
  bool read =
      bytes && fseek(file, 0, SEEK_SET) == 0 && fread(bytes, 1, (size_t)size, file) == (size_t)size;
  if (!read) rf_packc_complain(path, strerror(errno));
  if (file) fclose(file);
  return read ? (rf_str){bytes, (size_t)size} : (rf_str){0};
}

bool rf_packc_write(const char *path, rf_str bytes) {
  if (!bytes.data) return rf_packc_complain(path, "out of memory");
  FILE *file = fopen(path, "wb");
  bool written = file && fwrite(bytes.data, 1, bytes.length, file) == bytes.length;
  return (file && fclose(file) == 0 && written) || rf_packc_complain(path, strerror(errno));
}

int main(int argc, char **argv) {
  bool compiles = argc > 4 && strcmp(argv[1], "compile") == 0;
  if (!compiles && (argc <= 5 || strcmp(argv[1], "list") != 0)) {
    fputs("usage: packc compile TAG OUTPUT.rfpack PACK|WORD_LIST...\n"
          "       packc list OUTPUT.c OUTPUT.bin ALIASES COMPILED_PACK...\n",
          stderr);
    return 2;
  }
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  bool done = compiles
                  ? rf_packc_compile(&arena, argv[2], argv[3], argv + 4, (size_t)argc - 4)
                  : rf_packc_list(&arena, argv[2], argv[3], argv[4], argv + 5, (size_t)argc - 5);
  rf_arena_free(&arena);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
