/* Text that grows in an arena. Once memory runs out, additions are dropped and the arena says so.
 */
#ifndef RF_BASE_BUFFER_H
#define RF_BASE_BUFFER_H

#include "base/arena.h"

typedef struct rf_buffer {
  rf_arena *arena;
  char *data;
  size_t length, capacity;
} rf_buffer;

static inline rf_buffer rf_buffer_make(rf_arena *arena) { return (rf_buffer){.arena = arena}; }

bool rf_buffer_grow(rf_buffer *buffer, size_t extra);

/* Makes room for `extra` more bytes and a NUL. */
static inline bool rf_buffer_reserve(rf_buffer *buffer, size_t extra) {
  return extra < buffer->capacity - buffer->length || rf_buffer_grow(buffer, extra);
}

static inline void rf_buffer_add(rf_buffer *buffer, rf_str text) {
  if (!text.length || !rf_buffer_reserve(buffer, text.length)) return;
  memcpy(buffer->data + buffer->length, text.data, text.length);
  buffer->length += text.length;
}

static inline void rf_buffer_add_text(rf_buffer *buffer, const char *text) {
  rf_buffer_add(buffer, rf_str_of(text));
}

static inline void rf_buffer_add_char(rf_buffer *buffer, char byte) {
  if (rf_buffer_reserve(buffer, 1)) buffer->data[buffer->length++] = byte;
}

void rf_buffer_add_number(rf_buffer *buffer, uint64_t number);

/* The text so far, ending in NUL. Its data is NULL if memory ran out. */
rf_str rf_buffer_text(rf_buffer *buffer);

#endif
