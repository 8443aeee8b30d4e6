/* The spelling of JSON's strings and numbers. The text must be followed by eight zero bytes.
 *
 * Each scan returns where it stopped: past the value, or at a mistake with `*error` set. */
#ifndef RF_JSON_SCALAR_H
#define RF_JSON_SCALAR_H

#include "base/arena.h"

/* Starts anywhere inside a string that is not inside an escape. */
const char *rf_json_scan_string(const char *at, const char **error);

/* What stands between a scanned string's quotes, as valid UTF-8; NULL data if memory ran out. */
rf_str rf_json_decode_string(rf_arena *arena, rf_str body);

const char *rf_json_scan_number(const char *at, const char **error);

/* The nearest double for up to 19 digits and 27 decimal places, and a close one beyond. */
double rf_json_decode_number(const char *at);

/* -1 if it is none. */
static inline int rf_hex_digit(char byte) {
  if (byte >= '0' && byte <= '9') return byte - '0';
  int lower = byte | 0x20;
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

#endif
