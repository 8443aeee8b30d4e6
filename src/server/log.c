#include "server/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { CAPACITY = 2 << 20, GATHER_MS = 5, PATIENCE_MS = 500 };

/* One buffer fills while the other is written. */
struct rf_log {
  pthread_mutex_t lock;
  pthread_cond_t woken;
  pthread_t thread;
  int fd;
  atomic_bool stopping;
  _Atomic uint64_t dropped;
  size_t filling, length;
  char buffers[2][CAPACITY];
};

/* A pipe that polls as writable takes PIPE_BUF bytes without blocking. */
static void write_out(rf_log *log, rf_str text) {
  size_t at = 0;
  while (at < text.length) {
    struct pollfd out = {.fd = log->fd, .events = POLLOUT};
    if (poll(&out, 1, PATIENCE_MS) <= 0) {
      if (log->stopping) break;
      continue;
    }
    size_t left = text.length - at;
    ssize_t written = write(log->fd, text.data + at, left < PIPE_BUF ? left : PIPE_BUF);
    if (written >= 0) at += (size_t)written;
    else if (errno != EINTR && errno != EAGAIN) break;
  }
  for (; at < text.length; at++)
    if (text.data[at] == '\n') log->dropped++;
}

static void *write_until_stopped(void *argument) {
  rf_log *log = argument;
  for (;;) {
    pthread_mutex_lock(&log->lock);
    while (!log->length && !log->stopping) pthread_cond_wait(&log->woken, &log->lock);
    rf_str text = {log->buffers[log->filling], log->length};
    log->filling ^= 1;
    log->length = 0;
    pthread_mutex_unlock(&log->lock);
    if (!text.length) return NULL;
    write_out(log, text);
    poll(NULL, 0, GATHER_MS);
  }
}

rf_log *rf_log_new(int fd) {
  rf_log *log = calloc(1, sizeof *log);
  if (!log) return NULL;
  log->fd = fd;
  if (pthread_mutex_init(&log->lock, NULL) == 0 && pthread_cond_init(&log->woken, NULL) == 0 &&
      pthread_create(&log->thread, NULL, write_until_stopped, log) == 0)
    return log;
  free(log);
  return NULL;
}

void rf_log_delete(rf_log *log) {
  if (!log) return;
  pthread_mutex_lock(&log->lock);
  log->stopping = true;
  pthread_cond_signal(&log->woken);
  pthread_mutex_unlock(&log->lock);
  pthread_join(log->thread, NULL);
  free(log);
}

void rf_log_write(rf_log *log, rf_str line) {
  pthread_mutex_lock(&log->lock);
  if (line.length > CAPACITY - log->length) {
    log->dropped++;
  } else {
    if (!log->length) pthread_cond_signal(&log->woken);
    memcpy(log->buffers[log->filling] + log->length, line.data, line.length);
    log->length += line.length;
  }
  pthread_mutex_unlock(&log->lock);
}

uint64_t rf_log_dropped_count(rf_log *log) { return log->dropped; }
