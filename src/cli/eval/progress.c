#include "cli/eval/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* At each hundredth of the steps, and each second where the steps are slow. */
static bool is_due(size_t done, size_t total) {
  static time_t last_shown;
  time_t now = time(NULL);
  if (done != total && now == last_shown && done * 100 / total == (done - 1) * 100 / total)
    return false;
  last_shown = now;
  return true;
}

void rf_show_progress(const char *title, size_t done, size_t total) {
  enum { WIDTH = 30 };
  if (!is_due(done, total) || !isatty(STDERR_FILENO)) return;
  char bar[WIDTH + 1] = {0};
  for (size_t i = 0; i < WIDTH; i++) bar[i] = i < done * WIDTH / total ? '#' : '.';
  if (done == total) fputs("\r\033[K", stderr);
  else fprintf(stderr, "\r%s [%s] %zu/%zu", title, bar, done, total);
  fflush(stderr);
}
