#include "text/codes.h"

#include "base/ascii.h"

#include "text/codes.inc"

enum { LONGEST_ENTITY = 12, LONGEST_SHORT_CODE = 60, FIRST_OF_NEXT_PLANE = 0xF000 };

static uint32_t look_up(const char *code, size_t length) {
  uint32_t hash = rf_hash(code, length);
  size_t low = 0;
  for (size_t high = RF_COUNT(CODE_HASHES) - 1; low < high;) {
    size_t middle = (low + high) / 2;
    if (CODE_HASHES[middle] < hash) low = middle + 1;
    else high = middle;
  }
  uint32_t character = CODE_HASHES[low] == hash ? CODE_CHARACTERS[low] : 0;
  return character >= FIRST_OF_NEXT_PLANE ? character + 0x10000 : character;
}

/* 0 unless the digits are those of a character that a text may hold. */
static uint32_t numbered(rf_str digits) {
  unsigned base = rf_ascii_skip(&digits, "x") ? 16 : 10;
  uint64_t value = 0;
  for (size_t i = 0; i < digits.length; i++) {
    char digit = digits.data[i];
    unsigned worth =
        rf_ascii_is_digit(digit) ? (unsigned)(digit - '0') : (unsigned)(digit | 0x20) - 'a' + 10;
    if (worth >= base) return 0;
    value = value * base + worth;
  }
  return value > 0x10FFFF || (value >= 0xD800 && value < 0xE000) ? 0 : (uint32_t)value;
}

rf_code rf_entity_at(rf_str text) {
  bool is_number = rf_str_starts(text, RF_STR("&#"));
  size_t end = is_number ? 2 : 1;
  while (end < text.length && end < LONGEST_ENTITY && rf_ascii_is_alphanumeric(text.data[end]))
    end++;
  if (end >= text.length || text.data[0] != '&' || text.data[end] != ';') return (rf_code){0};
  uint32_t character =
      is_number ? numbered((rf_str){text.data + 2, end - 2}) : look_up(text.data, end + 1);
  return (rf_code){character ? end + 1 : 0, character};
}

static bool is_of_name(char byte) {
  return (byte >= 'a' && byte <= 'z') || rf_ascii_is_digit(byte) || byte == '_' || byte == '-' ||
         byte == '+';
}

rf_code rf_short_code_at(rf_str text, size_t at) {
  size_t end = at + 1;
  while (end < text.length && end - at < LONGEST_SHORT_CODE && is_of_name(text.data[end])) end++;
  if (text.data[at] != ':' || end == at + 1 || end == text.length || text.data[end++] != ':')
    return (rf_code){0};
  /* Neither "10:30:00" nor "a:b:c" holds one. */
  if (end < text.length && rf_ascii_is_alphanumeric(text.data[end]) && at &&
      rf_ascii_is_alphanumeric(text.data[at - 1]))
    return (rf_code){0};
  return (rf_code){end - at, look_up(text.data + at, end - at)};
}
