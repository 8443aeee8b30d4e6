#include "pack/kinds.h"

#include "base/ascii.h"
#include "text/unicode.h"
#include "text/utf8.h"

const char *const rf_kind_names[RF_KIND_LIMIT] = {
    [RF_KIND_PRICE] = "price",       [RF_KIND_TIME] = "time",     [RF_KIND_DATE] = "date",
    [RF_KIND_DURATION] = "duration", [RF_KIND_RATING] = "rating", [RF_KIND_SIZE] = "size",
    [RF_KIND_VOLUME] = "volume",     [RF_KIND_WEIGHT] = "weight", [RF_KIND_DISTANCE] = "distance",
    [RF_KIND_AREA] = "area",         [RF_KIND_COUNT] = "count",   [RF_KIND_NUMBER] = "number",
    [RF_KIND_DIGITS] = "digits",     [RF_KIND_TEXT] = "text",     [RF_KIND_TRUTH] = "flag",
};

rf_kinds rf_kinds_named(rf_str name) {
  for (unsigned kind = 0; kind < RF_NAMED_KINDS; kind++)
    if (rf_str_equal(name, rf_str_of(rf_kind_names[kind]))) return rf_kind_bit(kind);
  return rf_str_equal(name, RF_STR("any")) ? RF_ANY_KIND : 0;
}

/* The letters stand above the symbol, five bits each. */
enum { SYMBOL_BITS = 16, SYMBOL_MASK = (1 << SYMBOL_BITS) - 1, LETTER_BITS = 5, CODE_LETTERS = 3 };

rf_currency rf_currency_of(rf_str letters, uint32_t symbol) {
  if (symbol ? letters.length >= CODE_LETTERS : letters.length != CODE_LETTERS) return 0;
  uint32_t packed = 0;
  for (size_t i = 0; i < letters.length; i++) {
    if (!rf_ascii_is_letter(letters.data[i])) return 0;
    packed = packed << LETTER_BITS | ((uint32_t)letters.data[i] & 31U);
  }
  return packed << SYMBOL_BITS | (symbol > SYMBOL_MASK ? U'¤' : symbol);
}

rf_currency rf_currency_spelt(rf_str text) {
  size_t at = 0;
  while (at < text.length && rf_ascii_is_letter(text.data[at])) at++;
  rf_str letters = {text.data, at};
  if (at == text.length) return rf_currency_of(letters, 0);
  rf_char symbol = rf_char_of(rf_utf8_next(text, &at));
  return at == text.length && symbol.kind == RF_CLASS_CURRENCY
             ? rf_currency_of(letters, symbol.code)
             : 0;
}

size_t rf_spell_currency(rf_currency currency, char out[8]) {
  size_t length = 0;
  for (unsigned place = CODE_LETTERS; place--;) {
    unsigned letter = currency >> (SYMBOL_BITS + place * LETTER_BITS) & 31U;
    if (letter) out[length++] = (char)('A' - 1 + letter);
  }
  return currency & SYMBOL_MASK ? length + rf_utf8_put(out + length, currency & SYMBOL_MASK)
                                : length;
}

bool rf_currency_covers(rf_currency said, rf_currency shown) {
  return !said || !shown || said == shown || said == (shown & SYMBOL_MASK) ||
         shown == (said & SYMBOL_MASK);
}
