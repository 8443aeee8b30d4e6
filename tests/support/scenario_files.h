/* Plays the files directly under tests/scenarios. */
#ifndef RF_TESTS_SCENARIO_FILES_H
#define RF_TESTS_SCENARIO_FILES_H

#include <glob.h>
#include <stdio.h>

#include "base/buffer.h"
#include "player.h"

static inline void play_file(const char *path, turn_fn *turn, void *context) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_buffer text = rf_buffer_make(&arena);
  FILE *file = fopen(path, "rb");
  if (!file) abort();
  for (int c; (c = getc(file)) != EOF;) rf_buffer_add_char(&text, (char)c);
  fclose(file);
  play(rf_buffer_text(&text), turn, context);
  rf_arena_free(&arena);
}

static inline glob_t scenario_files(void) {
  glob_t files;
  if (glob(TESTS_DIR "/scenarios/*.txt", 0, NULL, &files) != 0) abort();
  return files;
}

#endif
