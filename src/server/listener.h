/* The listening socket. */
#ifndef RF_SERVER_LISTENER_H
#define RF_SERVER_LISTENER_H

#include <stdbool.h>
#include <sys/socket.h>

typedef struct rf_address {
  struct sockaddr_storage storage;
  socklen_t length;
} rf_address;

/* Returns NULL, or why `host` names no address. */
const char *rf_address_find(rf_address *address, const char *host, unsigned port);
bool rf_address_is_loopback(const rf_address *address);
/* Writes "127.0.0.1:8080" or "[::1]:8080". */
void rf_address_format(const rf_address *address, char *text, size_t size);

/* A non-blocking socket, or -1 with errno set. Port 0 in `address` becomes the port chosen. */
int rf_listen(rf_address *address);

#endif
