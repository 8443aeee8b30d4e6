/* Tests of ASCII text, with no locale. */
#ifndef RF_BASE_ASCII_H
#define RF_BASE_ASCII_H

#include "base/str.h"

static inline bool rf_ascii_is_digit(char byte) { return byte >= '0' && byte <= '9'; }

static inline bool rf_ascii_is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool rf_ascii_is_alphanumeric(char byte) {
  return rf_ascii_is_letter(byte) || rf_ascii_is_digit(byte);
}

static inline bool rf_ascii_is_blank(char byte) { return byte == ' ' || byte == '\t'; }

static inline bool rf_ascii_is_space(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Not a space, a control character or part of a wider character. */
static inline bool rf_ascii_is_visible(char byte) { return byte > ' ' && byte <= '~'; }

static inline rf_str rf_ascii_trim(rf_str text) {
  while (text.length && rf_ascii_is_space(text.data[text.length - 1])) text.length--;
  while (text.length && rf_ascii_is_space(text.data[0]))
    text = (rf_str){text.data + 1, text.length - 1};
  return text;
}

/* Moves `text` past `lower`, if it starts with that in any letter case. */
static inline bool rf_ascii_skip(rf_str *text, const char *lower) {
  size_t at = 0;
  for (; lower[at]; at++) {
    if (at == text->length) return false;
    char byte = text->data[at];
    if ((rf_ascii_is_letter(byte) ? byte | 0x20 : byte) != lower[at]) return false;
  }
  *text = (rf_str){text->data + at, text->length - at};
  return true;
}

static inline bool rf_ascii_starts(rf_str text, const char *lower) {
  return rf_ascii_skip(&text, lower);
}

static inline bool rf_ascii_is(rf_str text, const char *lower) {
  return rf_ascii_skip(&text, lower) && !text.length;
}

/* Whether they are equal but for the case of ASCII letters. It looks from the end, where the labels
 * of a long list differ. */
static inline bool rf_ascii_same(rf_str a, rf_str b) {
  if (a.length != b.length) return false;
  for (size_t at = a.length; at--;)
    if (a.data[at] != b.data[at] &&
        !(rf_ascii_is_letter(a.data[at]) && (a.data[at] ^ b.data[at]) == 0x20))
      return false;
  return true;
}

/* Moves `text` past its leading digits, if any. Their value stops at UINT32_MAX. */
static inline bool rf_ascii_skip_number(rf_str *text, uint32_t *value) {
  uint64_t sum = 0;
  size_t at = 0;
  for (; at < text->length && rf_ascii_is_digit(text->data[at]); at++) {
    sum = sum * 10 + (uint64_t)(text->data[at] - '0');
    if (sum > UINT32_MAX) sum = UINT32_MAX;
  }
  if (!at) return false;
  *value = (uint32_t)sum;
  *text = (rf_str){text->data + at, text->length - at};
  return true;
}

/* A letter, a digit or part of a wider character. */
static inline bool rf_ascii_is_in_word(char byte) {
  return rf_ascii_is_alphanumeric(byte) || (unsigned char)byte > 0x7F;
}

/* The line that starts at `*at`, which moves past its LF, CR or CRLF. */
static inline rf_str rf_ascii_take_line(rf_str text, size_t *at) {
  size_t start = *at;
  while (*at < text.length && text.data[*at] != '\n' && text.data[*at] != '\r') ++*at;
  rf_str line = {text.data + start, *at - start};
  if (*at < text.length && text.data[*at] == '\r') ++*at;
  if (*at < text.length && text.data[*at] == '\n') ++*at;
  return line;
}

#endif
