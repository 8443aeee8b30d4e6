#include "pack/report.h"

#include <stdarg.h>

#include "text/distance.h"
#include "text/utf8.h"

enum { QUOTED_BYTES = 80, NAME_BYTES = 4096 };

/* Controls, line separators, and the marks that reorder the text around them. */
static bool is_unsafe(uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x61C || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static void add_safely(rf_buffer *out, rf_str text, size_t limit) {
  rf_str shown = rf_utf8_cut(text, limit);
  for (size_t at = 0; at < shown.length;) {
    uint32_t code = rf_utf8_next(shown, &at);
    char bytes[4];
    if (code == '\t') code = ' ';
    rf_buffer_add(out, (rf_str){bytes, rf_utf8_put(bytes, is_unsafe(code) ? 0xFFFD : code)});
  }
  if (shown.length < text.length) rf_buffer_add_text(out, "...");
}

static void add_place(rf_buffer *out, const rf_report *report, rf_place place) {
  rf_str name = report->sources[place.file].name;
  add_safely(out, name.length ? name : RF_STR("pack"), NAME_BYTES);
  rf_buffer_add_char(out, ':');
  rf_buffer_add_number(out, place.line);
}

static void add_quoted(rf_buffer *out, rf_str text) {
  rf_buffer_add_char(out, '"');
  add_safely(out, text, QUOTED_BYTES);
  rf_buffer_add_char(out, '"');
}

static bool is_before(rf_place a, rf_place b) {
  return a.file != b.file ? a.file < b.file : a.line < b.line;
}

bool rf_mistake(rf_report *report, rf_place place, const char *cause, ...) {
  if (report->count == RF_MAX_MISTAKES) return false;
  rf_buffer out = rf_buffer_make(report->arena);
  va_list values;
  va_start(values, cause);
  /* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it misses va_start in all but one file. */
  for (; *cause; cause++) {
    if (*cause != '%') rf_buffer_add_char(&out, *cause);
    else if (*++cause == 's') rf_buffer_add_text(&out, va_arg(values, const char *));
    else if (*cause == 'u') rf_buffer_add_number(&out, va_arg(values, unsigned));
    else if (*cause == 'p') add_place(&out, report, va_arg(values, rf_place));
    else add_quoted(&out, va_arg(values, rf_str));
  }
  /* NOLINTEND(clang-analyzer-valist.Uninitialized) */
  va_end(values);

  /* A parent's file is read again for each regional variant. */
  rf_str text = {out.data, out.length};
  for (size_t i = 0; i < report->count; i++)
    if (!is_before(place, report->mistakes[i].place) &&
        !is_before(report->mistakes[i].place, place) &&
        rf_str_equal(text, report->mistakes[i].cause))
      return false;

  size_t at = report->count++;
  for (; at && is_before(place, report->mistakes[at - 1].place); at--)
    report->mistakes[at] = report->mistakes[at - 1];
  report->mistakes[at].place = place;
  report->mistakes[at].cause = text;
  return false;
}

void rf_report_write(const rf_report *report, rf_buffer *out) {
  for (size_t i = 0; i < report->count; i++) {
    if (i) rf_buffer_add_char(out, '\n');
    add_place(out, report, report->mistakes[i].place);
    rf_buffer_add_text(out, ": ");
    rf_buffer_add(out, report->mistakes[i].cause);
  }
}

void rf_guess_offer(rf_guess *guess, rf_str name) {
  unsigned limit = guess->unknown.length < 5 ? 1 : guess->unknown.length < 9 ? 2 : 3;
  unsigned distance = rf_edit_distance(guess->unknown, name, limit);
  if (distance > limit || (guess->nearest.data && distance >= guess->distance)) return;
  guess->nearest = name;
  guess->distance = distance;
}

bool rf_mistake_unknown(rf_report *report, rf_place place, const char *kind,
                        const rf_guess *guess) {
  if (!guess->nearest.data) return rf_mistake(report, place, "unknown %s %q", kind, guess->unknown);
  return rf_mistake(report, place, "unknown %s %q; did you mean %q?", kind, guess->unknown,
                    guess->nearest);
}
