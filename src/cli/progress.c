#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

void rf_show_progress(const char *title, size_t done, size_t total) {
  enum { WIDTH = 30 };
  bool has_moved = done == total || done * 100 / total != (done - 1) * 100 / total;
  if (!has_moved || !isatty(STDERR_FILENO)) return;
  char bar[WIDTH + 1] = {0};
  for (size_t i = 0; i < WIDTH; i++) bar[i] = i < done * WIDTH / total ? '#' : '.';
  if (done == total) fputs("\r\033[K", stderr);
  else fprintf(stderr, "\r%s [%s] %zu/%zu", title, bar, done, total);
  fflush(stderr);
}
