/* Writes the columns of squeezed.h as C. */
#ifndef RF_PACKC_COLUMNS_H
#define RF_PACKC_COLUMNS_H

#include <stdint.h>
#include <stdio.h>

static inline void rf_put_byte(FILE *out, unsigned byte) { fprintf(out, "%u,\n", byte); }

static inline void rf_put_number(FILE *out, uint32_t number) {
  for (; number > 0x7F; number >>= 7) rf_put_byte(out, (number & 0x7F) | 0x80);
  rf_put_byte(out, number);
}

static inline void rf_open_column(FILE *out, const char *field) {
  fprintf(out, ".%s = (const uint8_t[]){\n", field);
}

/* A C array may not be empty, so each ends with a zero. It also ends the pool's last word. */
static inline void rf_close_column(FILE *out) { fputs("0},\n", out); }

#endif
