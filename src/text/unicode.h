/* Reads text as folded characters. tools/folding.py decides what each one folds to. */
#ifndef RF_TEXT_UNICODE_H
#define RF_TEXT_UNICODE_H

#include "base/str.h"

typedef enum rf_class {
  /* A reader counts these three as part of the character before them. */
  RF_CLASS_INVISIBLE,
  RF_CLASS_MODIFIER, /* of an emoji: a variation selector, a keycap or a flag's tag */
  RF_CLASS_ACCENT,   /* or a skin tone */

  RF_CLASS_SPACE,
  RF_CLASS_LINE_BREAK,
  RF_CLASS_LETTER,
  RF_CLASS_UNSPACED, /* a letter of a script without spaces */
  RF_CLASS_MARK,     /* one that folding keeps */
  RF_CLASS_DIGIT,
  RF_CLASS_EMOJI,
  RF_CLASS_SYMBOL,
  RF_CLASS_CURRENCY,
  RF_CLASS_QUOTE,
  RF_CLASS_COMMA,    /* or any short pause */
  RF_CLASS_SENTENCE, /* a long pause */
  RF_CLASS_END
} rf_class;

typedef struct rf_char {
  uint32_t code;
  uint32_t accents; /* a digest of those taken from it, in any order; 0 if none */
  uint8_t kind, script;
  bool capital;
  bool variant; /* from a letter such as ß, or the first digit of a number such as ② */
} rf_char;

/* Copy a reader to look ahead. */
typedef struct rf_reader {
  rf_str text;
  rf_char current;
  size_t start, end; /* the bytes that `current` came from */
  /* The table entry after `current`, its bytes, and the index of what else they fold to (or 0). */
  uint32_t next, next_index;
  size_t next_start, next_end;
} rf_reader;

/* Moves to the next character, which is RF_CLASS_END after the last. */
void rf_reader_advance(rf_reader *reader);

/* Puts a reader on the first character at or after `at`. */
void rf_reader_start(rf_reader *reader, rf_str text, size_t at);

static inline rf_reader rf_reader_make(rf_str text) {
  rf_reader reader;
  rf_reader_start(&reader, text, 0);
  return reader;
}

static inline rf_char rf_reader_peek(const rf_reader *reader) {
  rf_reader ahead = *reader;
  rf_reader_advance(&ahead);
  return ahead.current;
}

/* The first character that a code point folds to. */
rf_char rf_char_of(uint32_t code_point);

static inline bool rf_char_is_letter(rf_char character) {
  return character.kind == RF_CLASS_LETTER || character.kind == RF_CLASS_UNSPACED;
}

static inline bool rf_char_is_space(rf_char character) {
  return character.kind == RF_CLASS_SPACE || character.kind == RF_CLASS_LINE_BREAK;
}

#endif
