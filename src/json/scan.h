/* Finds the bytes that matter in JSON strings, eight at a time. */
#ifndef RF_JSON_SCAN_H
#define RF_JSON_SCAN_H

#include "base/blocks.h"

/* Quotes, backslashes and control characters. The XOR puts the quote just above the controls. */
static inline uint64_t rf_mark_syntax(uint64_t word) {
  return rf_mark_below(word ^ RF_EACH_BYTE(2), ('"' ^ 2) + 1) | rf_mark_equal(word, '\\');
}

#endif
