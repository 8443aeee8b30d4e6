/* What the tokenizer's files share. Each rf_scan_* starts on the reader's current character and
 * leaves the reader on the first one that it did not use. */
#ifndef RF_TEXT_SCANNER_H
#define RF_TEXT_SCANNER_H

#include "base/buffer.h"
#include "text/token.h"
#include "text/unicode.h"
#include "text/utf8.h"

/* What stands between the last token and the next. */
typedef struct rf_gap {
  uint16_t signs; /* waiting for the next token */
  uint8_t pause;
  bool joined;     /* there is a last token, and no space since */
  bool touching;   /* and nothing but signs since */
  bool listed;     /* it holds a comma straight after a number */
  bool inner_stop; /* it is a full stop between letters */
} rf_gap;

typedef struct rf_scanner {
  rf_reader reader;
  rf_buffer folded; /* the text of the token being read */
  rf_tokens *tokens;
  rf_token *last; /* of this text, or NULL */
  rf_gap gap;
  bool last_follows_stop;
  uint32_t open_quote; /* its kind, or 0 */
  size_t first_quoted;
} rf_scanner;

/* These add the token's text to `folded`, and set its kind, script, value, flags and end. */
void rf_scan_word(rf_scanner *scanner, rf_token *token);
void rf_scan_emoji(rf_scanner *scanner, rf_token *token);
void rf_scan_number(rf_scanner *scanner, rf_token *token);

/* Whether a digit, or the minus or point before one, is the current character. */
bool rf_scan_is_at_number(const rf_scanner *scanner);

/* Reads a space, symbol or mark of punctuation into the gap or onto the last token. */
void rf_scan_separator(rf_scanner *scanner);

static inline void rf_gap_pause(rf_gap *gap, rf_pause pause) {
  if (pause > gap->pause) gap->pause = (uint8_t)pause;
}

static inline void rf_gap_space(rf_gap *gap) { gap->joined = gap->touching = gap->listed = false; }

static inline void rf_scan_add(rf_scanner *scanner, uint32_t code_point) {
  rf_buffer *folded = &scanner->folded;
  if (code_point < 0x80) rf_buffer_add_char(folded, (char)code_point);
  else if (rf_buffer_reserve(folded, 4))
    folded->length += rf_utf8_put(folded->data + folded->length, code_point);
}

/* Makes the current character the token's last, and moves on. */
static inline void rf_scan_take(rf_scanner *scanner, rf_token *token) {
  rf_scan_add(scanner, scanner->reader.current.code);
  token->end = (uint32_t)scanner->reader.end;
  rf_reader_advance(&scanner->reader);
}

#endif
