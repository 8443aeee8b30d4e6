/* Cuts text into folded words, numbers and emoji.
 *
 * Folding removes case, width, accents, niqqud and invisible characters, and turns Hebrew final
 * letters and the Persian and Arabic variants of a letter into one form, and every script's digits
 * into ASCII. It keeps the marks that make another letter or syllable (kana voicing, Indic vowels).
 *
 * A token ends where letters meet digits ("2nd", "sample2") or another script. An apostrophe inside
 * a word is dropped ("dont"), unless three or more Latin letters follow it ("l", "entree"). In a
 * script without spaces, and in Hangul, every character is a token, but a Thai or Lao vowel stays
 * with its consonant. An emoji sequence is one token, less its skin
 * tones and variation selectors; a keycap is its digit. */
#ifndef RF_TEXT_TOKEN_H
#define RF_TEXT_TOKEN_H

#include "base/arena.h"
#include "text/script.h"

typedef enum rf_token_kind {
  RF_TOKEN_WORD,
  RF_TOKEN_EMOJI,
  RF_TOKEN_INTEGER, /* "7", "007", "1,000": the text is "7", "7", "1000" */
  RF_TOKEN_NUMBER,  /* any other: "-1", "1.5" (also for "1,50"), "1.2.3", over nine digits */
  RF_TOKEN_TIME,    /* "7:30", "07:30": the text is "7:30" and the value is in minutes */
  RF_TOKEN_ORDINAL  /* never from the tokenizer: only a pack knows "2nd" */
} rf_token_kind;

/* The strongest break between a token and the one before it. */
typedef enum rf_pause {
  RF_PAUSE_NONE,
  RF_PAUSE_COMMA,   /* a comma, colon, bracket, slash, ellipsis, or a dash that joins no words */
  RF_PAUSE_SENTENCE /* a full stop, semicolon, line break, ! or ? */
} rf_pause;

enum {
  RF_TOKEN_JOINED = 1 << 0,    /* no space stands between it and the token before */
  RF_TOKEN_CAPITAL = 1 << 2,   /* it starts with a capital */
  RF_TOKEN_ASKED = 1 << 3,     /* a question mark follows it, before the next token */
  RF_TOKEN_UNSPACED = 1 << 4,  /* one character of a script without spaces */
  RF_TOKEN_ELIDED = 1 << 5,    /* cut from the next token at an apostrophe */
  RF_TOKEN_QUOTED = 1 << 6,    /* inside double quotes, guillemets or corner brackets */
  RF_TOKEN_STRETCHED = 1 << 7, /* it has one letter three times in a row */
};

/* Symbols that change a meaning. One belongs to the token that it touches, the earlier if it
 * touches two; standing apart, to the next token, or else to the last. */
enum {
  RF_SIGN_PLUS = 1 << 0,
  RF_SIGN_HASH = 1 << 1,
  RF_SIGN_LESS = 1 << 2,
  RF_SIGN_GREATER = 1 << 3,
  RF_SIGN_EQUALS = 1 << 4,
  RF_SIGN_PERCENT = 1 << 5,
  RF_SIGN_AMPERSAND = 1 << 6,
  RF_SIGN_NOT_EQUAL = 1 << 7,
  RF_SIGN_DOLLAR = 1 << 8,
  RF_SIGN_EURO = 1 << 9,
  RF_SIGN_POUND = 1 << 10,
  RF_SIGN_YEN = 1 << 11,
  RF_SIGN_SHEKEL = 1 << 12,
  RF_SIGN_ROUBLE = 1 << 13,
  RF_SIGN_OTHER_CURRENCY = 1 << 14,
  RF_SIGN_CURRENCIES = RF_SIGN_DOLLAR | RF_SIGN_EURO | RF_SIGN_POUND | RF_SIGN_YEN |
                       RF_SIGN_SHEKEL | RF_SIGN_ROUBLE | RF_SIGN_OTHER_CURRENCY,
};

enum { RF_INTEGER_DIGITS = 9 };

/* In place of a digest: some accents, and no matter which. */
enum { RF_ANY_ACCENTS = UINT16_MAX };

typedef struct rf_token {
  const char *text; /* folded, with no NUL */
  uint32_t length;
  uint32_t hash;       /* rf_hash of the text */
  uint32_t start, end; /* its bytes in the source */
  int32_t value;       /* of an integer, an ordinal or a time */
  uint16_t signs;
  uint16_t flags;
  uint16_t accents; /* a digest of those that folding took from it, wherever they stood; or 0 */
  uint8_t kind, script, pause;
} rf_token;

typedef struct rf_tokens {
  rf_token *items;
  size_t count, capacity;
  uint32_t scripts; /* a bit for each rf_script seen */
  bool cut;         /* some text was left unread */
} rf_tokens;

static inline rf_str rf_token_text(const rf_token *token) {
  return (rf_str){token->text, token->length};
}

static inline bool rf_same_accents(uint16_t a, uint16_t b) {
  return a == b || (a && b && (a == RF_ANY_ACCENTS || b == RF_ANY_ACCENTS));
}

/* Appends at most `limit` tokens of `text`. The first has RF_PAUSE_SENTENCE. Returns false when
 * memory runs out. */
bool rf_tokenize(rf_arena *arena, rf_str text, size_t limit, rf_tokens *tokens);

/* The sign bits of one symbol, or 0. */
uint16_t rf_sign_of(uint32_t code_point);

/* Whether more than half of what is visible in `text` is letters. */
bool rf_is_mostly_letters(rf_str text);

/* Whether it has a capital, and no small letter. */
bool rf_is_in_capitals(rf_str text);

/* Ever stricter ways to compare two texts whose tokens are equal. */
typedef enum rf_spelling {
  RF_SPELLING_SYMBOLS, /* folded, but with every symbol and mark of punctuation; no spaces */
  RF_SPELLING_MARKS,   /* and with accents */
  RF_SPELLING_CASE,    /* and with case */
  RF_SPELLING_SPACES,  /* and with one space for each run of them between words */
  RF_SPELLING_COUNT
} rf_spelling;

/* A fingerprint of `text` as spelt at that level; RF_FINGERPRINT_START if nothing is visible. */
uint64_t rf_spelling_of(rf_str text, rf_spelling level);

/* `text` without spaces and invisible characters at its ends. */
rf_str rf_trim(rf_str text);

#endif
