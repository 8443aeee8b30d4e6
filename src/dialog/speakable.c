#include "dialog/speakable.h"

#include "base/ascii.h"
#include "text/utf8.h"

enum { LONGEST_MARKUP = 300 };

static bool is_alphanumeric(rf_str text, size_t at) {
  return at < text.length && rf_ascii_is_alphanumeric(text.data[at]);
}

/* The offset after the next `mark`, if that is near; or 0. */
static size_t past(rf_str text, size_t at, char mark) {
  size_t left = text.length - at;
  const char *found = memchr(text.data + at, mark, left < LONGEST_MARKUP ? left : LONGEST_MARKUP);
  return found ? (size_t)(found - text.data) + 1 : 0;
}

/* Where the markup at `at` ends; or 0 if there is none. */
static size_t end_of_markup(rf_str text, size_t at) {
  rf_str rest = {text.data + at, text.length - at};
  switch (rest.data[0]) {
  case '`': return at + 1;
  case '*':
  case '_':
  case '~': return is_alphanumeric(text, at - 1) && is_alphanumeric(text, at + 1) ? 0 : at + 1;
  case '#': return !is_alphanumeric(text, at - 1) && !is_alphanumeric(text, at + 1) ? at + 1 : 0;
  case '<':
    return rest.length > 1 && (rf_ascii_is_letter(rest.data[1]) || rest.data[1] == '/')
               ? past(text, at, '>')
               : 0;
  case '[': {
    size_t end = past(text, at, ']');
    return end && end < text.length && text.data[end] == '(' ? at + 1 : 0;
  }
  case ']': return rf_str_starts(rest, RF_STR("](")) ? past(text, at, ')') : 0;
  default: return 0;
  }
}

rf_str rf_without_markup(rf_arena *arena, rf_str text) {
  rf_buffer plain = rf_buffer_make(arena);
  rf_buffer_reserve(&plain, text.length);
  for (size_t at = 0; at < text.length;) {
    size_t end = end_of_markup(text, at);
    if (!end) rf_buffer_add_char(&plain, text.data[at]);
    at = end ? end : at + 1;
  }
  return rf_buffer_text(&plain);
}

void rf_add_as_one_line(rf_buffer *out, rf_str text) {
  for (size_t at = 0; at < text.length;) {
    size_t start = at;
    if (rf_breaks_the_line(rf_utf8_next(text, &at))) rf_buffer_add_char(out, ' ');
    else rf_buffer_add(out, rf_str_between(text, start, at));
  }
}
