/* Text with a length, and the hash that every table and stored fingerprint uses. */
#ifndef RF_BASE_STR_H
#define RF_BASE_STR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* `data` is NULL for text that was left out, which differs from empty text. */
typedef struct rf_str {
  const char *data;
  size_t length;
} rf_str;

#define RF_STR(literal) ((rf_str){"" literal, sizeof(literal) - 1})
#define RF_COUNT(array) (sizeof(array) / sizeof((array)[0]))

static inline rf_str rf_str_of(const char *text) { return (rf_str){text, text ? strlen(text) : 0}; }

/* Empty when `to` is not past `from`, as between the tokens of one character ("½"), which share its
 * bytes. */
static inline rf_str rf_str_between(rf_str text, size_t from, size_t to) {
  return (rf_str){text.data + from, to > from ? to - from : 0};
}

static inline bool rf_str_equal(rf_str a, rf_str b) {
  return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool rf_str_starts(rf_str text, rf_str start) {
  return text.length >= start.length && rf_str_equal((rf_str){text.data, start.length}, start);
}

static inline bool rf_str_holds(rf_str text, rf_str part) {
  for (size_t at = 0; at + part.length <= text.length; at++)
    if (!part.length ||
        (text.data[at] == part.data[0] && !memcmp(text.data + at, part.data, part.length)))
      return true;
  return false;
}

/* FNV-1a, which a scanner can extend a byte at a time. */
#define RF_HASH_START 2166136261U

static inline uint32_t rf_hash_byte(uint32_t hash, unsigned char byte) {
  return (hash ^ byte) * 16777619U;
}

static inline uint32_t rf_hash_more(uint32_t hash, const char *text, size_t length) {
  for (size_t i = 0; i < length; i++) hash = rf_hash_byte(hash, (unsigned char)text[i]);
  return hash;
}

static inline uint32_t rf_hash(const char *text, size_t length) {
  return rf_hash_more(RF_HASH_START, text, length);
}

/* 64-bit FNV-1a. Stored states hold these values, so the function can never change. */
#define RF_FINGERPRINT_START 14695981039346656037ULL

static inline uint64_t rf_fingerprint_more(uint64_t hash, rf_str text) {
  for (size_t i = 0; i < text.length; i++)
    hash = (hash ^ (unsigned char)text.data[i]) * 1099511628211ULL;
  return hash;
}

static inline uint64_t rf_fingerprint(rf_str text) {
  return rf_fingerprint_more(RF_FINGERPRINT_START, text);
}

/* Of the rolling hash that finds one text in another. Stored states hold such hashes too. */
#define RF_ROLLING_BASE 0x9E3779B97F4A7C15ULL

#endif
