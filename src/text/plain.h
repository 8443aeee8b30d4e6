/* Reads ASCII words and integers straight from the bytes, into the same tokens as the folding
 * reader would give. */
#ifndef RF_TEXT_PLAIN_H
#define RF_TEXT_PLAIN_H

#include "base/ascii.h"
#include "base/blocks.h"
#include "text/token.h"

enum { RF_LOWER_CASE_BIT = 0x20 };

static inline unsigned rf_byte_at(rf_str text, size_t at) {
  return at < text.length ? (unsigned char)text.data[at] : 0;
}

/* The arena rounds `lower` up to whole blocks, so it can be written a block at a time. */
static inline void rf_copy_in_lower_case(char *lower, rf_str text, size_t at, size_t end) {
  uint64_t block;
  _Static_assert(RF_ARENA_ALIGN % sizeof block == 0, "a block must fit the arena's rounding");
  for (; at < end && text.length - at >= sizeof block; at += sizeof block, lower += sizeof block) {
    memcpy(&block, text.data + at, sizeof block);
    block |= 0x0101010101010101U * RF_LOWER_CASE_BIT;
    memcpy(lower, &block, sizeof block);
  }
  while (at < end) *lower++ = (char)(text.data[at++] | RF_LOWER_CASE_BIT);
}

/* Returns where the word ends, or `start` if it needs the folding reader. */
static inline size_t rf_read_plain_word(rf_arena *arena, rf_str text, size_t start,
                                        rf_token *token) {
  uint32_t hash = RF_HASH_START;
  unsigned all_bits = RF_LOWER_CASE_BIT, previous = 0, byte;
  bool stretched = false;
  size_t at = start;
  for (; at < text.length; at++) {
    byte = (unsigned char)text.data[at];
    unsigned letter = byte | RF_LOWER_CASE_BIT;
    if (letter - 'a' > 'z' - 'a') break;
    all_bits &= byte;
    hash = rf_hash_byte(hash, (unsigned char)letter);
    if (letter == previous)
      stretched |=
          at > start + 1 && ((unsigned char)text.data[at - 2] | RF_LOWER_CASE_BIT) == letter;
    previous = letter;
  }
  byte = rf_byte_at(text, at);
  if (byte >= 0x80 || byte == '\'' || byte == '`') return start;
  *token = (rf_token){.text = text.data + start,
                      .length = (uint32_t)(at - start),
                      .hash = hash,
                      .flags = stretched ? RF_TOKEN_STRETCHED : 0,
                      .kind = RF_TOKEN_WORD,
                      .script = RF_SCRIPT_LATIN};
  if (all_bits) return at;
  char *lower = rf_arena_take(arena, at - start);
  if (!lower) return start;
  rf_copy_in_lower_case(lower, text, start, at);
  if (lower[0] != text.data[start]) token->flags |= RF_TOKEN_CAPITAL;
  token->text = lower;
  return at;
}

/* Returns where the integer ends, or `start` if it needs the folding reader. */
static inline size_t rf_read_plain_integer(rf_str text, size_t start, rf_token *token) {
  uint32_t hash = RF_HASH_START, value = 0;
  unsigned byte;
  size_t at = start;
  for (; rf_ascii_is_digit((char)(byte = rf_byte_at(text, at))); at++) {
    hash = rf_hash_byte(hash, (unsigned char)byte);
    value = value * 10 + (byte - '0');
  }
  if (byte >= 0x80 || byte == '.' || byte == ',' || byte == ':') return start;
  if (text.data[start] == '0' || at - start > RF_INTEGER_DIGITS) return start;
  *token = (rf_token){.text = text.data + start,
                      .length = (uint32_t)(at - start),
                      .hash = hash,
                      .value = (int32_t)value,
                      .kind = RF_TOKEN_INTEGER};
  return at;
}

/* A run of under sixteen ASCII letters, in lower case and with zeros after it. */
typedef struct rf_letters {
  uint64_t head, tail;
  size_t length; /* 0 if no such run starts there */
} rf_letters;

/* Keeps the letters that start a block, and says how many they are. */
static inline size_t rf_keep_letters(uint64_t *block) {
  uint64_t lower = (*block & RF_EACH_BYTE(0x7F)) | RF_EACH_BYTE(RF_LOWER_CASE_BIT);
  uint64_t others =
      (*block | ~(lower + RF_EACH_BYTE(0x80 - 'a')) | (lower + RF_EACH_BYTE(0x7F - 'z'))) &
      RF_EACH_BYTE(0x80);
  *block = lower & (others ? (others ^ (others - 1)) >> 8 : UINT64_MAX);
  return others ? rf_first_mark(others) : RF_WORD_BYTES;
}

static inline rf_letters rf_letters_at(rf_str text, size_t at) {
  rf_letters letters = {.head = rf_word_within(text, at)};
  letters.length = rf_keep_letters(&letters.head);
  if (letters.length < RF_WORD_BYTES) return letters;
  letters.tail = rf_word_within(text, at + RF_WORD_BYTES);
  size_t more = rf_keep_letters(&letters.tail);
  letters.length = more < RF_WORD_BYTES ? RF_WORD_BYTES + more : 0;
  return letters;
}

#endif
