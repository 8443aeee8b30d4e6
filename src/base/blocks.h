/* Reads and tests text eight bytes at a time.
 *
 * A mark is the top bit of a byte. Only the first mark in a word can be relied on. */
#ifndef RF_BASE_BLOCKS_H
#define RF_BASE_BLOCKS_H

#include "base/str.h"

#define RF_EACH_BYTE(byte) (0x0101010101010101ULL * (byte))

enum { RF_WORD_BYTES = 8 };

/* The first byte is the lowest on any machine. Compilers make one load of this. */
static inline uint64_t rf_word_at(const char *text) {
  const unsigned char *b = (const unsigned char *)text;
  return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
         (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

/* The same for text of fewer than eight bytes, with zeros after it. It reads nothing beyond. */
static inline uint64_t rf_short_word_at(const char *text, size_t length) {
  const unsigned char *b = (const unsigned char *)text;
  if (length == 0) return 0;
  if (length < 4)
    return b[0] | (uint64_t)b[length / 2] << length / 2 * 8 |
           (uint64_t)b[length - 1] << (length - 1) * 8;
  const unsigned char *c = b + length - 4;
  uint32_t head = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
  uint32_t tail = c[0] | (uint32_t)c[1] << 8 | (uint32_t)c[2] << 16 | (uint32_t)c[3] << 24;
  return head | (uint64_t)tail << (length - 4) * 8;
}

/* Up to eight bytes of `text` from `at`, with zeros past its end. */
static inline uint64_t rf_word_within(rf_str text, size_t at) {
  size_t left = text.length - at;
  if (left >= RF_WORD_BYTES) return rf_word_at(text.data + at);
  if (!left) return 0;
  if (text.length < RF_WORD_BYTES) return rf_short_word_at(text.data + at, left);
  return rf_word_at(text.data + text.length - RF_WORD_BYTES) >> (RF_WORD_BYTES - left) * 8;
}

/* For words and keys, which are too short to repay a call of memcmp. */
static inline bool rf_short_equal(rf_str a, rf_str b) {
  size_t length = a.length;
  if (length != b.length) return false;
  if (length < RF_WORD_BYTES)
    return rf_short_word_at(a.data, length) == rf_short_word_at(b.data, length);
  size_t last = length - RF_WORD_BYTES;
  for (size_t at = 0; at < last; at += RF_WORD_BYTES)
    if (rf_word_at(a.data + at) != rf_word_at(b.data + at)) return false;
  return rf_word_at(a.data + last) == rf_word_at(b.data + last);
}

static inline bool rf_is_ascii(rf_str text) {
  uint64_t bits = 0;
  for (size_t at = 0; at < text.length; at += RF_WORD_BYTES) bits |= rf_word_within(text, at);
  return !(bits & RF_EACH_BYTE(0x80));
}

/* `limit` is at most 128. */
static inline uint64_t rf_mark_below(uint64_t word, unsigned limit) {
  return (word - RF_EACH_BYTE(limit)) & ~word & RF_EACH_BYTE(0x80);
}

static inline uint64_t rf_mark_equal(uint64_t word, unsigned byte) {
  return rf_mark_below(word ^ RF_EACH_BYTE(byte), 1);
}

/* Starts to fetch memory that is soon to be read, so that several waits for it overlap. */
static inline void rf_prefetch(const void *memory) {
#if defined(__GNUC__)
  __builtin_prefetch(memory);
#else
  (void)memory;
#endif
}

static inline unsigned rf_first_mark(uint64_t marks) {
#if defined(__GNUC__)
  return (unsigned)__builtin_ctzll(marks) / 8;
#else
  unsigned index = 0;
  for (; !(marks & 0x80); marks >>= 8) index++;
  return index;
#endif
}

#endif
