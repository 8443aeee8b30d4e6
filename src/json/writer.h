/* Writes JSON values into a buffer. The caller writes the punctuation between them. */
#ifndef RF_JSON_WRITER_H
#define RF_JSON_WRITER_H

#include "base/buffer.h"

/* Quotes valid UTF-8. Control characters, C1 and line separators included, are escaped, so the
 * result is one line and safe on a terminal. */
void rf_json_write_string(rf_buffer *out, rf_str text);

/* A number from 0 to 1. */
void rf_json_write_fraction(rf_buffer *out, double fraction);

#endif
