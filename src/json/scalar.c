#include "json/scalar.h"

#include "base/ascii.h"

#include "text/utf8.h"
#include "json/scan.h"

/* The four digits of a \u escape, or -1. */
static int32_t read_code_unit(const char *at) {
  int32_t unit = 0;
  for (int i = 0; i < 4; i++) {
    int digit = rf_hex_digit(at[i]);
    if (digit < 0) return -1;
    unit = unit * 16 + digit;
  }
  return unit;
}

/* What a one-letter escape stands for, or 0. */
static char unescaped(char letter) {
  switch (letter) {
  case '"':
  case '\\':
  case '/': return letter;
  case 'b': return '\b';
  case 'f': return '\f';
  case 'n': return '\n';
  case 'r': return '\r';
  case 't': return '\t';
  default: return 0;
  }
}

static const char *stop(const char *at, const char **error, const char *cause) {
  *error = cause;
  return at;
}

const char *rf_json_scan_string(const char *at, const char **error) {
  for (;;) {
    uint64_t marks;
    while (!(marks = rf_mark_syntax(rf_word_at(at)))) at += RF_WORD_BYTES;
    at += rf_first_mark(marks);
    if (*at == '"') return at + 1;
    if (*at != '\\') return stop(at, error, "a control character in a string");
    if (at[1] == 'u' && read_code_unit(at + 2) >= 0) at += 6;
    else if (unescaped(at[1])) at += 2;
    else return stop(at, error, "a bad escape in a string");
  }
}

/* Reads a \u escape, or a pair of them, and moves past it. */
static uint32_t read_code_point(const char **at) {
  uint32_t first = (uint32_t)read_code_unit(*at + 2);
  *at += 6;
  if (first < 0xD800 || first > 0xDFFF) return first;
  if (first >= 0xDC00 || (*at)[0] != '\\' || (*at)[1] != 'u') return 0xFFFD;
  uint32_t second = (uint32_t)read_code_unit(*at + 2);
  if (second < 0xDC00 || second > 0xDFFF) return 0xFFFD;
  *at += 6;
  return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

rf_str rf_json_decode_string(rf_arena *arena, rf_str body) {
  if (!memchr(body.data, '\\', body.length)) return rf_utf8_mend(arena, body);
  char *text = rf_arena_take(arena, body.length);
  if (!text) return (rf_str){0};
  size_t length = 0;
  for (const char *at = body.data, *end = at + body.length; at < end;) {
    if (*at != '\\') {
      text[length++] = *at++;
    } else if (at[1] == 'u') {
      length += rf_utf8_put(text + length, read_code_point(&at));
    } else {
      text[length++] = unescaped(at[1]);
      at += 2;
    }
  }
  return rf_utf8_mend(arena, (rf_str){text, length});
}

static const char *scan_digits(const char *at, const char **error) {
  if (!rf_ascii_is_digit(*at)) return stop(at, error, "expected a digit");
  while (rf_ascii_is_digit(*at)) at++;
  return at;
}

const char *rf_json_scan_number(const char *at, const char **error) {
  if (*at == '-') at++;
  at = *at == '0' ? at + 1 : scan_digits(at, error);
  if (!*error && *at == '.') at = scan_digits(at + 1, error);
  if (!*error && (*at == 'e' || *at == 'E'))
    at = scan_digits(at + (at[1] == '+' || at[1] == '-' ? 2 : 1), error);
  return at;
}

/* 5 to this power is the largest that leaves a spare bit in 64. */
enum { EXACT_PLACES = 27, BEYOND_ANY_DOUBLE = 400 };

/* digits / 10^places, rounded once. Some writers spell 0.85 as 0.84999999999999998, and that must
 * still reach a threshold of 0.85. */
static double divide_exactly(uint64_t digits, int places) {
  uint64_t fives = 1;
  for (int i = 0; i < places; i++) fives *= 5;
  double scale = 1 / (double)(1U << places);
  if ((digits | fives) >> 53 == 0) return (double)digits / (double)fives * scale;
  uint64_t quotient = digits / fives;
  uint64_t remainder = digits % fives;
  while (quotient >> 62 == 0) {
    remainder *= 2;
    quotient = quotient * 2 + (remainder >= fives);
    if (remainder >= fives) remainder -= fives;
    scale /= 2;
  }
  return (double)(quotient | (remainder != 0)) * scale;
}

static double scale_by_ten(uint64_t digits, int64_t exponent) {
  if (digits == 0) return 0;
  if (exponent > BEYOND_ANY_DOUBLE) exponent = BEYOND_ANY_DOUBLE;
  if (exponent < -BEYOND_ANY_DOUBLE) return 0;
  double value = (double)digits;
  if (exponent < 0) {
    int places = exponent < -EXACT_PLACES ? EXACT_PLACES : (int)-exponent;
    value = divide_exactly(digits, places);
    exponent += places;
  }
  for (; exponent < 0; exponent++) value /= 10;
  for (; exponent > 0; exponent--) value *= 10;
  return value;
}

static int64_t read_exponent(const char *at) {
  bool negative = *at == '-';
  int64_t exponent = 0;
  for (at += !rf_ascii_is_digit(*at); rf_ascii_is_digit(*at); at++)
    if (exponent < INT32_MAX) exponent = exponent * 10 + (*at - '0');
  return negative ? -exponent : exponent;
}

double rf_json_decode_number(const char *at) {
  bool negative = *at == '-';
  bool in_fraction = false;
  uint64_t digits = 0;
  int64_t exponent = 0;
  for (at += negative; rf_ascii_is_digit(*at) || (*at == '.' && !in_fraction); at++) {
    if (*at == '.') {
      in_fraction = true;
    } else if (digits < 1000000000000000000ULL) {
      digits = digits * 10 + (uint64_t)(*at - '0');
      exponent -= in_fraction;
    } else {
      exponent += !in_fraction;
    }
  }
  if (*at == 'e' || *at == 'E') exponent += read_exponent(at + 1);
  double value = scale_by_ten(digits, exponent);
  return negative ? -value : value;
}
