#include "cli/now.h"

#include <time.h>

rf_str rf_now_of_flag(const rf_cli *cli, const char *text) {
  (void)cli;
  return rf_str_of(text);
}

rf_str rf_now_of_clock(rf_arena *arena) {
  char text[sizeof "2027-01-04T09:00:00+00:00"];
  time_t seconds = time(NULL);
  struct tm local;
  tzset();
  if (!localtime_r(&seconds, &local)) return (rf_str){0};
  size_t length = strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S%z", &local);
  if (length != sizeof text - 2) return (rf_str){0};
  /* strftime writes +0530 for +05:30. */
  memmove(text + length - 1, text + length - 2, 2);
  text[length - 2] = ':';
  return rf_arena_copy(arena, (rf_str){text, length + 1});
}
