#include "text/utf8.h"

#include "base/blocks.h"

enum { REPLACEMENT = 0xFFFD, SNIFFED_UNITS = 256 };

static bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

static bool is_surrogate(uint32_t code_point) { return code_point - 0xD800 < 0x800; }

uint32_t rf_utf8_next(rf_str text, size_t *at) {
  uint32_t lead = (unsigned char)text.data[(*at)++];
  if (lead < 0x80) return lead;
  if (lead >= 0xC2 && lead < 0xE0 && *at < text.length && is_continuation(text.data[*at]))
    return (lead & 0x1F) << 6 | ((unsigned char)text.data[(*at)++] & 0x3FU);
  size_t more = lead < 0xF0 ? 2 : 3;
  if (lead < 0xE0 || lead > 0xF4 || more > text.length - *at) return REPLACEMENT;
  uint32_t code_point = lead & (0x3FU >> more);
  for (size_t i = *at; i < *at + more; i++) {
    if (!is_continuation(text.data[i])) return REPLACEMENT;
    code_point = code_point << 6 | ((unsigned char)text.data[i] & 0x3FU);
  }
  if (code_point < (more == 2 ? 0x800 : 0x10000) || code_point > 0x10FFFF ||
      is_surrogate(code_point))
    return REPLACEMENT;
  *at += more;
  return code_point;
}

size_t rf_utf8_put(char *out, uint32_t code_point) {
  static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  if (code_point > 0x10FFFF || is_surrogate(code_point)) code_point = REPLACEMENT;
  size_t more = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  for (size_t i = more; i > 0; i--, code_point >>= 6) out[i] = (char)(0x80 | (code_point & 0x3F));
  out[0] = (char)(leads[more] | code_point);
  return more + 1;
}

size_t rf_utf8_check(rf_str text) {
  size_t at = 0;
  while (at < text.length) {
    if (!(rf_word_within(text, at) & RF_EACH_BYTE(0x80))) {
      at += RF_WORD_BYTES;
    } else if ((unsigned char)text.data[at] < 0x80) {
      at++;
    } else {
      size_t start = at;
      rf_utf8_next(text, &at);
      if (at == start + 1) return start;
    }
  }
  return text.length;
}

rf_str rf_utf8_mend(rf_arena *arena, rf_str text) {
  size_t at = rf_utf8_check(text);
  if (at == text.length) return text;
  char *mended = rf_arena_array(arena, text.length + 1, 3);
  if (!mended) return (rf_str){0};
  memcpy(mended, text.data, at);
  size_t length = at;
  while (at < text.length) length += rf_utf8_put(mended + length, rf_utf8_next(text, &at));
  mended[length] = '\0';
  return (rf_str){mended, length};
}

rf_str rf_utf8_cut(rf_str text, size_t limit) {
  if (text.length <= limit) return text;
  size_t length = limit;
  while (length > 0 && limit - length < 3 && is_continuation(text.data[length])) length--;
  return (rf_str){text.data, length};
}

/* `high` is the place of a UTF-16 unit's high byte: 0 for big-endian, 1 for little-endian. */
static uint32_t unit_at(rf_str bytes, size_t index, size_t high) {
  const unsigned char *unit = (const unsigned char *)bytes.data + 2 * index;
  return (uint32_t)unit[high] << 8 | unit[1 - high];
}

/* The high bytes of alphabets are controls that no UTF-8 text is full of. Other scripts give
 * themselves away by newlines among bytes that are not UTF-8, or by a last byte of zero. */
static bool looks_like_utf16(rf_str bytes, size_t high) {
  size_t units = bytes.length / 2, sniffed = units < SNIFFED_UNITS ? units : SNIFFED_UNITS;
  size_t alphabetic = 0, ascii = 0, swapped_ascii = 0, newlines = 0;
  for (size_t i = 0; i < sniffed; i++) {
    uint32_t unit = unit_at(bytes, i, high);
    if (!unit) return false;
    alphabetic += unit < 0x900;
    ascii += unit < 0x80;
    swapped_ascii += (unit & 0x80FF) == 0;
    newlines += unit == '\n';
  }
  if (ascii < swapped_ascii) return false;
  if (alphabetic * 2 > sniffed) return true;
  if (!newlines || bytes.length % 2) return false;
  return bytes.data[bytes.length - 1] == '\0' || rf_utf8_check(bytes) < bytes.length;
}

static rf_str from_utf16(rf_arena *arena, rf_str bytes, size_t high) {
  size_t units = bytes.length / 2, length = 0;
  char *text = rf_arena_array(arena, units + 2, 3);
  if (!text) return (rf_str){0};
  for (size_t i = unit_at(bytes, 0, high) == 0xFEFF; i < units; i++) {
    uint32_t code_point = unit_at(bytes, i, high);
    if (code_point - 0xD800 < 0x400 && i + 1 < units) {
      uint32_t low = unit_at(bytes, i + 1, high) - 0xDC00;
      if (low < 0x400) {
        code_point = 0x10000 + ((code_point - 0xD800) << 10) + low;
        i++;
      }
    }
    length += rf_utf8_put(text + length, code_point);
  }
  if (bytes.length % 2) length += rf_utf8_put(text + length, REPLACEMENT);
  text[length] = '\0';
  return (rf_str){text, length};
}

rf_str rf_utf8_from_file(rf_arena *arena, rf_str bytes) {
  if (bytes.length < 2) return bytes;
  if (bytes.length >= 3 && memcmp(bytes.data, "\xEF\xBB\xBF", 3) == 0)
    return (rf_str){bytes.data + 3, bytes.length - 3};
  for (size_t high = 0; high < 2; high++)
    if (unit_at(bytes, 0, high) == 0xFEFF) return from_utf16(arena, bytes, high);
  if (looks_like_utf16(bytes, 1)) return from_utf16(arena, bytes, 1);
  if (looks_like_utf16(bytes, 0)) return from_utf16(arena, bytes, 0);
  return bytes;
}
