/* Integers, decimals, versions and times of day, each in one spelling. */
#include "text/scanner.h"

/* Moves past `separator` and the digits after it, and counts those. Stays put if there are none. */
static size_t skip_group(rf_reader *reader, uint32_t separator) {
  if (reader->current.code != separator) return 0;
  rf_reader ahead = *reader;
  size_t digits = 0;
  for (rf_reader_advance(&ahead); ahead.current.kind == RF_CLASS_DIGIT && !ahead.current.variant;
       rf_reader_advance(&ahead))
    digits++;
  if (digits) *reader = ahead;
  return digits;
}

static size_t next_group(const rf_reader *reader, uint32_t separator) {
  if (reader->current.code != separator) return 0;
  rf_reader ahead = *reader;
  return skip_group(&ahead, separator);
}

static void take_digits(rf_scanner *scanner, rf_token *token) {
  const rf_char *current = &scanner->reader.current;
  do rf_scan_take(scanner, token);
  while (current->kind == RF_CLASS_DIGIT && !current->variant);
}

/* Takes the digits after the current separator, which is written as `spelling` unless that is 0. */
static void take_group(rf_scanner *scanner, rf_token *token, char spelling) {
  if (spelling) rf_buffer_add_char(&scanner->folded, spelling);
  rf_reader_advance(&scanner->reader);
  take_digits(scanner, token);
}

static int32_t value_of(const char *digits, size_t count) {
  int32_t value = 0;
  for (size_t i = 0; i < count; i++) value = value * 10 + (digits[i] - '0');
  return value;
}

static bool take_minutes(rf_scanner *scanner, rf_token *token) {
  rf_buffer *text = &scanner->folded;
  if (text->length > 2 || next_group(&scanner->reader, ':') != 2) return false;
  int32_t hours = value_of(text->data, text->length);
  if (hours > 24 || rf_reader_peek(&scanner->reader).code > '5') return false;
  take_group(scanner, token, ':');
  token->kind = RF_TOKEN_TIME;
  token->value = hours * 60 + value_of(text->data + text->length - 2, 2);
  return true;
}

/* Whether commas group the digits ahead as in "1,000,000" or, in India, "10,00,000". */
static bool commas_group_thousands(rf_reader ahead) {
  size_t digits = skip_group(&ahead, ',');
  while (digits == 2) digits = skip_group(&ahead, ',');
  if (digits != 3) return false;
  while (digits == 3) digits = skip_group(&ahead, ',');
  return digits == 0;
}

/* As in "1.000,50". With no decimal comma to show it, a point may as well be a decimal point. */
static bool points_group_thousands(rf_reader ahead) {
  size_t digits = skip_group(&ahead, '.');
  if (digits != 3) return false;
  while (digits == 3) digits = skip_group(&ahead, '.');
  return digits == 0 && skip_group(&ahead, ',') && !next_group(&ahead, '.');
}

/* "1,5" is a decimal, but "1,2,3" and "1,2.5" are lists. */
static bool is_decimal_comma(rf_reader ahead) {
  return skip_group(&ahead, ',') && !next_group(&ahead, ',') && !next_group(&ahead, '.') &&
         !next_group(&ahead, ':');
}

/* Takes what follows the whole part. Returns whether the text now has a point in it. */
static bool take_fraction(rf_scanner *scanner, rf_token *token, bool may_be_thousands) {
  rf_buffer *text = &scanner->folded;
  size_t whole = text->length, groups = 0;
  for (; next_group(&scanner->reader, '.'); groups++) take_group(scanner, token, '.');
  if (!groups && !scanner->gap.listed && is_decimal_comma(scanner->reader))
    take_group(scanner, token, '.');
  if (text->length == whole) return false;
  /* Zeros count in a version, and in "1.000", which is a thousand in much of the world. */
  if (groups > 1 || (may_be_thousands && text->length - whole == 4)) return true;
  while (text->length > whole + 1 && text->data[text->length - 1] == '0') text->length--;
  if (text->length == whole + 1) text->length = whole;
  return text->length > whole;
}

static void drop_leading_zeros(rf_buffer *text, size_t start) {
  size_t first = start;
  while (first + 1 < text->length && text->data[first] == '0') first++;
  memmove(text->data + start, text->data + first, text->length - first);
  text->length -= first - start;
}

/* Takes the further groups of the whole part, if it has any. */
static bool take_thousands(rf_scanner *scanner, rf_token *token) {
  uint32_t separator = scanner->reader.current.code;
  bool grouped = separator == ',' ? commas_group_thousands(scanner->reader)
                                  : separator == '.' && points_group_thousands(scanner->reader);
  while (grouped && next_group(&scanner->reader, separator)) take_group(scanner, token, 0);
  return grouped;
}

/* A minus before a time is the dash of a range, as in "9:00 -10:00". */
static bool is_dash_before_time(rf_reader ahead) {
  return skip_group(&ahead, '-') && next_group(&ahead, ':') == 2;
}

bool rf_scan_is_at_number(const rf_scanner *scanner) {
  const rf_reader *reader = &scanner->reader;
  if (reader->current.kind == RF_CLASS_DIGIT) return true;
  if (scanner->gap.joined) return false;
  if (reader->current.code != '-') return next_group(reader, '.');
  rf_reader ahead = *reader;
  rf_reader_advance(&ahead);
  return next_group(&ahead, '.') || (next_group(reader, '-') && !is_dash_before_time(*reader));
}

void rf_scan_number(rf_scanner *scanner, rf_token *token) {
  rf_buffer *text = &scanner->folded;
  bool negative = scanner->reader.current.code == '-';
  if (negative) rf_scan_take(scanner, token);
  size_t start = text->length;
  if (scanner->reader.current.code == '.') rf_buffer_add_char(text, '0');
  else take_digits(scanner, token);
  bool may_be_thousands = text->length - start <= 3 && text->data[start] != '0';
  drop_leading_zeros(text, start);
  if (!negative && take_minutes(scanner, token)) return;
  if (may_be_thousands && !scanner->gap.listed && take_thousands(scanner, token))
    may_be_thousands = false;
  bool fraction = take_fraction(scanner, token, may_be_thousands);
  bool integer = !negative && !fraction && text->length <= RF_INTEGER_DIGITS;
  token->kind = integer ? RF_TOKEN_INTEGER : RF_TOKEN_NUMBER;
  if (integer) token->value = value_of(text->data, text->length);
}
