#include "server/linger.h"

#include "server/clock.h"

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#define LINGER_TIME (2 * RF_SECOND)

struct rf_linger {
  pthread_mutex_t lock;
  struct {
    int socket;
    uint64_t deadline;
  } kept[RF_MAX_LINGERING];
  size_t count;
};

rf_linger *rf_linger_new(void) {
  rf_linger *linger = malloc(sizeof *linger);
  if (linger) *linger = (rf_linger){.lock = PTHREAD_MUTEX_INITIALIZER};
  return linger;
}

void rf_linger_delete(rf_linger *linger) {
  for (size_t i = 0; linger && i < linger->count; i++) close(linger->kept[i].socket);
  free(linger);
}

void rf_linger_add(rf_linger *linger, int socket) {
  pthread_mutex_lock(&linger->lock);
  int copy = linger->count < RF_MAX_LINGERING ? dup(socket) : -1;
  if (copy >= 0) {
    linger->kept[linger->count].socket = copy;
    linger->kept[linger->count++].deadline = rf_microseconds() + LINGER_TIME;
  }
  pthread_mutex_unlock(&linger->lock);
}

/* Never blocks, since libmicrohttpd made the socket non-blocking. */
static bool may_send_more(int socket) {
  char discarded[65536];
  ssize_t length = read(socket, discarded, sizeof discarded);
  return length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));
}

size_t rf_linger_drain(rf_linger *linger, struct pollfd *watched) {
  uint64_t now = rf_microseconds();
  size_t count = 0;
  pthread_mutex_lock(&linger->lock);
  for (size_t i = 0; i < linger->count; i++) {
    int socket = linger->kept[i].socket;
    if (now < linger->kept[i].deadline && may_send_more(socket)) {
      watched[count] = (struct pollfd){.fd = socket, .events = POLLIN};
      linger->kept[count++] = linger->kept[i];
    } else {
      close(socket);
    }
  }
  linger->count = count;
  pthread_mutex_unlock(&linger->lock);
  return count;
}
