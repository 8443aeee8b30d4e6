#include "server/connections.h"

#include "server/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/socket.h>

/* A connection that is in use is never this long in one phase, so it costs no system call. */
#define QUIET_TIME (250 * RF_MILLISECOND)

struct rf_connection {
  rf_connection *next, **link_to_it;
  int socket;
  _Atomic uint64_t since;
  _Atomic rf_phase phase;
};

struct rf_connections {
  pthread_mutex_t lock;
  rf_connection *first;
};

rf_connections *rf_connections_new(void) {
  rf_connections *connections = malloc(sizeof *connections);
  if (connections) *connections = (rf_connections){.lock = PTHREAD_MUTEX_INITIALIZER};
  return connections;
}

void rf_connections_delete(rf_connections *connections) { free(connections); }

rf_connection *rf_connections_add(rf_connections *connections, int socket) {
  rf_connection *connection = calloc(1, sizeof *connection);
  if (!connection) return NULL;
  connection->socket = socket;
  rf_connection_enter(connection, RF_PHASE_IDLE);
  pthread_mutex_lock(&connections->lock);
  connection->next = connections->first;
  if (connection->next) connection->next->link_to_it = &connection->next;
  connection->link_to_it = &connections->first;
  connections->first = connection;
  pthread_mutex_unlock(&connections->lock);
  return connection;
}

void rf_connections_remove(rf_connections *connections, rf_connection *connection) {
  if (!connection) return;
  pthread_mutex_lock(&connections->lock);
  *connection->link_to_it = connection->next;
  if (connection->next) connection->next->link_to_it = connection->link_to_it;
  pthread_mutex_unlock(&connections->lock);
  free(connection);
}

/* The time is stored first and read last, so a new phase is never judged by an old start. */
void rf_connection_enter(rf_connection *connection, rf_phase phase) {
  atomic_store(&connection->since, rf_microseconds());
  atomic_store(&connection->phase, phase);
}

/* libmicrohttpd waits for edges, and misses a hang-up that arrives together with the last bytes.
 * Closing the side that has already ended makes a new edge, and leaves a response free to go. */
static void point_out_hang_up(int socket) {
  char byte;
  if (recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) == 0) shutdown(socket, SHUT_RD);
}

void rf_connections_expire(rf_connections *connections, uint64_t idle, uint64_t transfer) {
  uint64_t now = rf_microseconds();
  pthread_mutex_lock(&connections->lock);
  for (rf_connection *connection = connections->first; connection; connection = connection->next) {
    rf_phase phase = atomic_load(&connection->phase);
    if (phase == RF_PHASE_DECIDING) continue;
    uint64_t since = atomic_load(&connection->since);
    if (now > since + (phase == RF_PHASE_IDLE ? idle : transfer))
      shutdown(connection->socket, SHUT_RDWR);
    else if (now > since + QUIET_TIME) point_out_hang_up(connection->socket);
  }
  pthread_mutex_unlock(&connections->lock);
}
