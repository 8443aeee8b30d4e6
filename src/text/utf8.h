/* UTF-8, and files in the encodings that editors save. */
#ifndef RF_TEXT_UTF8_H
#define RF_TEXT_UTF8_H

#include "base/arena.h"

/* Reads the code point at `*at`, which is in `text`, and moves past it. A bad byte is U+FFFD. */
uint32_t rf_utf8_next(rf_str text, size_t *at);

/* The same, with no call for ASCII. */
static inline uint32_t rf_utf8_step(rf_str text, size_t *at) {
  unsigned char byte = (unsigned char)text.data[*at];
  if (byte >= 0x80) return rf_utf8_next(text, at);
  ++*at;
  return byte;
}

/* Writes up to four bytes and returns how many. */
size_t rf_utf8_put(char *out, uint32_t code_point);

/* The offset of the first bad byte, or the length if there is none. */
size_t rf_utf8_check(rf_str text);

/* `text` itself, or a copy with U+FFFD for each bad byte. Its data is NULL if memory ran out. */
rf_str rf_utf8_mend(rf_arena *arena, rf_str text);

/* The longest start of `text` within `limit` bytes that cuts no character. */
rf_str rf_utf8_cut(rf_str text, size_t limit);

/* A file's bytes without their BOM, and as UTF-8 if they were UTF-16, with a BOM or without. */
rf_str rf_utf8_from_file(rf_arena *arena, rf_str bytes);

#endif
