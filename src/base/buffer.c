#include "base/buffer.h"

bool rf_buffer_grow(rf_buffer *buffer, size_t extra) {
  size_t needed = extra > SIZE_MAX / 4 ? SIZE_MAX : buffer->length + extra + 1;
  size_t capacity = buffer->capacity < 64 ? 128 : buffer->capacity * 2;
  if (capacity < needed) capacity = needed;
  char *data = buffer->arena->failed ? NULL : rf_arena_take(buffer->arena, capacity);
  if (!data) return false;
  if (buffer->length) memcpy(data, buffer->data, buffer->length);
  buffer->data = data;
  buffer->capacity = capacity;
  return true;
}

void rf_buffer_add_number(rf_buffer *buffer, uint64_t number) {
  char digits[20];
  size_t first = sizeof digits;
  do {
    digits[--first] = (char)('0' + number % 10);
    number /= 10;
  } while (number);
  rf_buffer_add(buffer, (rf_str){digits + first, sizeof digits - first});
}

rf_str rf_buffer_text(rf_buffer *buffer) {
  if (!rf_buffer_reserve(buffer, 0) || buffer->arena->failed) return (rf_str){0};
  buffer->data[buffer->length] = '\0';
  return (rf_str){buffer->data, buffer->length};
}
