/* Time for measuring, which never jumps. */
#ifndef RF_SERVER_CLOCK_H
#define RF_SERVER_CLOCK_H

#include <stdint.h>
#include <time.h>

#define RF_MILLISECOND UINT64_C(1000)
#define RF_SECOND UINT64_C(1000000)

static inline uint64_t rf_microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * RF_SECOND + (uint64_t)now.tv_nsec / 1000;
}

#endif
