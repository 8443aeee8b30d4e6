/* Stands in for wasi-libc's copying, filling and comparing, which spend most of a short run on
 * reaching an aligned address. WebAssembly needs none. */
#include <stdint.h>
#include <string.h>

typedef uint64_t __attribute__((aligned(1), may_alias)) chunk;

/* It copies upwards, which memmove relies on. */
static inline void copy(unsigned char *to, const unsigned char *from, size_t size) {
  if (size < sizeof(chunk)) {
    for (size_t at = 0; at < size; at++) to[at] = from[at];
    return;
  }
  /* The last chunk overlaps the one before it, and is read before anything is overwritten. */
  const size_t last_at = size - sizeof(chunk);
  const uint64_t last = *(const chunk *)(from + last_at);
  size_t at = 0;
  for (; at + 3 * sizeof(chunk) < last_at; at += 4 * sizeof(chunk))
    for (size_t i = 0; i < 4; i++) ((chunk *)(to + at))[i] = ((const chunk *)(from + at))[i];
  for (; at < last_at; at += sizeof(chunk)) *(chunk *)(to + at) = *(const chunk *)(from + at);
  *(chunk *)(to + last_at) = last;
}

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
  copy(to, from, size);
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  unsigned char *target = to;
  const unsigned char *source = from;
  if ((uintptr_t)to - (uintptr_t)from >= size) {
    copy(target, source, size);
    return to;
  }
  while (size >= sizeof(chunk)) {
    size -= sizeof(chunk);
    *(chunk *)(target + size) = *(const chunk *)(source + size);
  }
  while (size--) target[size] = source[size];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  unsigned char *target = to;
  uint64_t bytes = (unsigned char)byte * 0x0101010101010101U;
  for (; size >= 4 * sizeof(chunk); size -= 4 * sizeof(chunk), target += 4 * sizeof(chunk))
    for (size_t i = 0; i < 4; i++) ((chunk *)target)[i] = bytes;
  for (; size >= sizeof(chunk); size -= sizeof(chunk), target += sizeof(chunk))
    *(chunk *)target = bytes;
  while (size--) *target++ = (unsigned char)byte;
  return to;
}

int memcmp(const void *left, const void *right, size_t size) {
  const unsigned char *a = left, *b = right;
  size_t at = 0;
  while (at + sizeof(chunk) <= size && *(const chunk *)(a + at) == *(const chunk *)(b + at))
    at += sizeof(chunk);
  for (; at < size; at++)
    if (a[at] != b[at]) return a[at] - b[at];
  return 0;
}
