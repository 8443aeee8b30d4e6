/* Spells a double without printf, which heeds the locale and would swell the WebAssembly. */
#include "json/writer.h"

#include <float.h>

/* Whole numbers up to the first are exact in a double, as are powers of ten up to the second. */
#define EXACT_WHOLE 9007199254740992.0
enum { EXACT_PLACES = 22 };

static void write_decimal(rf_buffer *out, uint64_t digits, unsigned places) {
  char text[EXACT_PLACES + 2];
  size_t at = sizeof text;
  for (unsigned place = 0; digits || place <= places; place++, digits /= 10) {
    if (place && place == places) text[--at] = '.';
    text[--at] = (char)('0' + digits % 10);
  }
  rf_buffer_add(out, (rf_str){text + at, sizeof text - at});
}

/* With the fewest places that read back as the same double, if there are any. */
static bool write_exactly(rf_buffer *out, double number) {
  double scale = 1;
  for (unsigned places = 0; places <= EXACT_PLACES && number * scale <= EXACT_WHOLE; places++) {
    uint64_t digits = (uint64_t)(number * scale);
    if ((double)digits / scale < number) digits++;
    if ((double)digits / scale == number) {
      write_decimal(out, digits, places);
      return true;
    }
    scale *= 10;
  }
  return false;
}

static void write_rounded(rf_buffer *out, double number) {
  /* Rounded up, the largest doubles would read back as infinity. */
  if (number > 1.7976931348623e308) number = 1.7976931348623e308;
  int exponent = 0;
  for (; number >= 1e15; exponent++) number /= 10;
  for (; number < 1e14; exponent--) number *= 10;
  uint64_t digits = (uint64_t)(number + 0.5);
  for (; digits % 10 == 0; exponent++) digits /= 10;
  bool plain = exponent <= 0 && exponent >= -EXACT_PLACES;
  write_decimal(out, digits, plain ? (unsigned)-exponent : 0);
  if (plain) return;
  rf_buffer_add_text(out, exponent < 0 ? "e-" : "e");
  rf_buffer_add_number(out, (unsigned)(exponent < 0 ? -exponent : exponent));
}

void rf_json_write_number(rf_buffer *out, double number) {
  if (number < 0) rf_buffer_add_char(out, '-');
  double size = number < 0 ? -number : number;
  if (!(size <= DBL_MAX)) RF_JSON_PUT(out, "1e999");
  else if (!write_exactly(out, size)) write_rounded(out, size);
}
