/* Starts threads with a stack of known size. The default is 128 KiB on musl and 512 KiB on macOS: a
 * decision takes 16 KiB, but name look-ups and TLS take what they like. */
#ifndef RF_SERVER_THREADS_H
#define RF_SERVER_THREADS_H

#include <pthread.h>
#include <stdbool.h>

#define RF_STACK_BYTES ((size_t)1 << 20)

static inline bool rf_thread_start(pthread_t *thread, void *(*run)(void *), void *argument) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  bool is_started = pthread_attr_setstacksize(&attributes, RF_STACK_BYTES) == 0 &&
                    pthread_create(thread, &attributes, run, argument) == 0;
  pthread_attr_destroy(&attributes);
  return is_started;
}

#endif
