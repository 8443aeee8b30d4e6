#include "cli/now.h"

#include "base/buffer.h"
#include "value/calendar.h"

#include <time.h>

static bool reads_with(rf_arena *arena, rf_str start, const char *ending) {
  rf_buffer whole = rf_buffer_make(arena);
  rf_buffer_add(&whole, start);
  rf_buffer_add_text(&whole, ending);
  if (arena->failed) rf_cli_need(NULL);
  return rf_now_read(rf_buffer_text(&whole)).given;
}

/* Found by seeing which part has to be made up before it reads. */
static const char *fault_of(rf_arena *arena, rf_str text) {
  enum { DATE_BYTES = sizeof "2027-01-04" - 1 };
  rf_str date = {text.data, text.length < DATE_BYTES ? text.length : DATE_BYTES};
  if (!reads_with(arena, date, "T00:00:00Z")) return "does not start with a date that exists";
  if (text.length == DATE_BYTES) return "has no time of day";
  if (reads_with(arena, text, "Z")) return "has no offset from UTC";
  return "has a bad time of day or offset";
}

rf_str rf_now_of_flag(const rf_cli *cli, const char *text) {
  rf_str now = rf_str_of(text);
  if (rf_now_read(now).given) return now;
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  const char *fault = fault_of(&scratch, now);
  rf_arena_free(&scratch);
  rf_cli_usage_error(cli, "--%s '%s' %s; write it as 2027-01-04T09:00:00-05:00", cli->flag, text,
                     fault);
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
