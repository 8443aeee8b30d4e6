/* Stands in for wasi-libc's copying and filling, which spend most of a short run on reaching an
 * aligned address. WebAssembly needs none. */
#include <stdint.h>
#include <string.h>

typedef uint64_t __attribute__((aligned(1), may_alias)) chunk;

/* It copies upwards, which memmove relies on. */
static inline void copy(unsigned char *to, const unsigned char *from, size_t size) {
  size_t at = 0;
  for (; at + 2 * sizeof(chunk) <= size; at += 2 * sizeof(chunk)) {
    ((chunk *)(to + at))[0] = ((const chunk *)(from + at))[0];
    ((chunk *)(to + at))[1] = ((const chunk *)(from + at))[1];
  }
  if (size & sizeof(chunk)) {
    *(chunk *)(to + at) = *(const chunk *)(from + at);
    at += sizeof(chunk);
  }
  for (; at < size; at++) to[at] = from[at];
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
  size_t at = 0;
  for (; at + 2 * sizeof(chunk) <= size; at += 2 * sizeof(chunk))
    ((chunk *)(target + at))[0] = ((chunk *)(target + at))[1] = bytes;
  if (size & sizeof(chunk)) {
    *(chunk *)(target + at) = bytes;
    at += sizeof(chunk);
  }
  for (; at < size; at++) target[at] = (unsigned char)byte;
  return to;
}
