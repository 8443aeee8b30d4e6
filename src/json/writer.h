/* Writes JSON values into a buffer. The caller writes the punctuation between them. */
#ifndef RF_JSON_WRITER_H
#define RF_JSON_WRITER_H

#include "json/reader.h"

/* Quotes valid UTF-8. Control characters, line separators and bidi overrides are escaped, so the
 * result is one line and safe on a terminal. */
void rf_json_write_string(rf_buffer *out, rf_str text);

/* A number from 0 to 1, to 15 places at most. */
void rf_json_write_fraction(rf_buffer *out, double fraction);

/* What a parser reads from that. */
double rf_json_rounded_fraction(double fraction);

/* Exact for a whole number up to 2^53 or a decimal of up to 15 digits, and otherwise rounded to 15.
 * Infinity and NaN become a number too large for a double. */
void rf_json_write_number(rf_buffer *out, double number);

/* Copies valid JSON as it was spelt, but on one line, with its UTF-8 mended and the same escapes.
 */
void rf_json_write_line(rf_buffer *out, rf_str json);

/* Writes a comma, unless an object or an array has just been opened. */
void rf_json_write_comma(rf_buffer *out);

#define RF_JSON_PUT(out, literal) rf_buffer_add(out, RF_STR(literal))

/* Writes `lead`, such as `,"say":`, and the string; or nothing if the text is left out. */
static inline void rf_json_write_member(rf_buffer *out, rf_str lead, rf_str text) {
  if (!text.data) return;
  rf_buffer_add(out, lead);
  rf_json_write_string(out, text);
}

#endif
