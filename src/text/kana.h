/* Hiragana and katakana write the same syllables. */
#ifndef RF_TEXT_KANA_H
#define RF_TEXT_KANA_H

#include "text/utf8.h"

/* The first character of `text` in the other syllabary; empty if it is in neither. */
static inline rf_str rf_other_kana(rf_str text, char out[4]) {
  enum { FIRST_HIRAGANA = 0x3041, FIRST_KATAKANA = 0x30A1, SYLLABLES = 86 };
  size_t at = 0;
  uint32_t code = rf_utf8_next(text, &at);
  if (code - FIRST_HIRAGANA < SYLLABLES)
    return (rf_str){out, rf_utf8_put(out, code - FIRST_HIRAGANA + FIRST_KATAKANA)};
  if (code - FIRST_KATAKANA < SYLLABLES)
    return (rf_str){out, rf_utf8_put(out, code - FIRST_KATAKANA + FIRST_HIRAGANA)};
  return (rf_str){out, 0};
}

#endif
