/* Lists that are typed without spaces. */
#include "match/reply/steps.h"

#include "base/ascii.h"

/* Whether the byte at `at` is a plus inside the text, or a comma between digits. */
static bool joins(rf_str text, size_t at, bool also_point) {
  if (!at || at + 1 == text.length) return false;
  char mark = text.data[at];
  return mark == '+' ||
         ((mark == ',' || (also_point && mark == '.')) && rf_ascii_is_digit(text.data[at - 1]) &&
          rf_ascii_is_digit(text.data[at + 1]));
}

static bool has_joint(rf_str text, bool also_point) {
  for (size_t at = 0; at < text.length; at++)
    if (joins(text, at, also_point)) return true;
  return false;
}

rf_str rf_part_lists(rf_arena *arena, rf_str reply, rf_options options) {
  if (!has_joint(reply, false)) return reply;
  for (size_t i = 0; i < options.count; i++) {
    rf_str label = options.items[i].label;
    if (has_joint(label, true) || memchr(label.data, '+', label.length)) return reply;
  }
  char *copy = RF_NEW(arena, char, reply.length);
  if (!copy) return reply;
  for (size_t at = 0; at < reply.length; at++)
    copy[at] = (char)(joins(reply, at, false) ? '/' : reply.data[at]);
  return (rf_str){copy, reply.length};
}
