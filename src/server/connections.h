/* The open connections and their deadlines. libmicrohttpd's own timeout starts again with every
 * byte, so a client that drips its request would never meet it. */
#ifndef RF_SERVER_CONNECTIONS_H
#define RF_SERVER_CONNECTIONS_H

#include <stdint.h>

typedef struct rf_connections rf_connections;
typedef struct rf_connection rf_connection;

typedef enum rf_phase {
  RF_PHASE_IDLE,     /* until a request's headers are complete */
  RF_PHASE_TRANSFER, /* its body is coming in, or the response going out */
  RF_PHASE_DECIDING  /* no deadline: a model call and a wait for memory have their own */
} rf_phase;

rf_connections *rf_connections_new(void);
void rf_connections_delete(rf_connections *connections);

/* Starts watching a socket, until rf_connections_remove. Returns NULL if memory ran out. */
rf_connection *rf_connections_add(rf_connections *connections, int socket);
/* To be called before the socket is closed. Takes NULL. */
void rf_connections_remove(rf_connections *connections, rf_connection *connection);

void rf_connection_enter(rf_connection *connection, rf_phase phase);

/* Shuts down each socket that has been in its phase for longer than these microseconds, and
 * has those closed whose client has gone. */
void rf_connections_expire(rf_connections *connections, uint64_t idle, uint64_t transfer);

#endif
