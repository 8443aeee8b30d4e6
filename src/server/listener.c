#include "server/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char *rf_address_find(rf_address *address, const char *host, unsigned port) {
  char service[16];
  snprintf(service, sizeof service, "%u", port);
  struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
  int status = getaddrinfo(host, service, &hints, &found);
  if (status != 0) return gai_strerror(status);

  /* Every client can reach IPv4, so it wins where a name has both kinds. */
  const struct addrinfo *chosen = found;
  while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
  if (chosen->ai_family != AF_INET) chosen = found;
  *address = (rf_address){.length = chosen->ai_addrlen};
  memcpy(&address->storage, chosen->ai_addr, chosen->ai_addrlen);
  freeaddrinfo(found);
  return NULL;
}

bool rf_address_is_loopback(const rf_address *address) {
  const struct sockaddr_in6 *ipv6 = (const struct sockaddr_in6 *)&address->storage;
  const struct sockaddr_in *ipv4 = (const struct sockaddr_in *)&address->storage;
  if (address->storage.ss_family == AF_INET6) return IN6_IS_ADDR_LOOPBACK(&ipv6->sin6_addr);
  return ntohl(ipv4->sin_addr.s_addr) >> 24 == 127;
}

void rf_address_format(const rf_address *address, char *text, size_t size) {
  char host[80] = "", port[8] = "";
  getnameinfo((const struct sockaddr *)&address->storage, address->length, host, sizeof host, port,
              sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
  snprintf(text, size, address->storage.ss_family == AF_INET6 ? "[%s]:%s" : "%s:%s", host, port);
}

int rf_listen(rf_address *address) {
  struct sockaddr *name = (struct sockaddr *)&address->storage;
  int listener = socket(address->storage.ss_family, SOCK_STREAM, 0);
  if (listener < 0) return -1;
  const int on = 1;
  if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
      bind(listener, name, address->length) == 0 && listen(listener, SOMAXCONN) == 0 &&
      fcntl(listener, F_SETFL, O_NONBLOCK) == 0 &&
      getsockname(listener, name, &address->length) == 0)
    return listener;
  int cause = errno;
  close(listener);
  errno = cause;
  return -1;
}
