/* A message as plain text, with what the markup said about each byte. */
#ifndef RF_SAID_PLAIN_H
#define RF_SAID_PLAIN_H

#include "base/arena.h"

enum {
  RF_IN_CODE = 1 << 0, /* or in a web address, or struck through */
  RF_IN_QUOTES = 1 << 1,
  RF_IN_BRACKETS = 1 << 2,
  RF_IN_BOLD = 1 << 3,
  RF_CELL_BORDER = 1 << 4,
  RF_LITERAL = RF_IN_CODE | RF_IN_QUOTES /* shown, and not said */
};

typedef struct rf_plain {
  char *text;
  uint8_t *marks;
  uint32_t length;
} rf_plain;

static inline rf_str rf_plain_text(const rf_plain *plain) {
  return (rf_str){plain->text, plain->length};
}

/* Its maker has left room. */
static inline void rf_plain_add(rf_plain *plain, rf_str text, unsigned marks) {
  memcpy(plain->text + plain->length, text.data, text.length);
  memset(plain->marks + plain->length, (int)marks, text.length);
  plain->length += (uint32_t)text.length;
}

/* inline.c: adds a line without its emphasis, links, tags and escapes, which never makes it longer.
 * `scratch` has a byte for each of the line's. */
void rf_plain_add_markdown(rf_plain *plain, rf_str line, uint8_t *scratch);

/* enclosures.c: marks what stands in quotation marks or brackets, and web addresses. */
void rf_plain_mark_enclosures(rf_plain *plain);

#endif
