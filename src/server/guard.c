#include "server/guard.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>

static bool is_listed(const rf_names *names, const char *name) {
  for (size_t i = 0; i < names->count; i++)
    if (strcasecmp(names->items[i], name) == 0) return true;
  return false;
}

bool rf_guard_accepts_host(const rf_guard *guard, const char *host) {
  if (!guard->checks_host || !host) return true;
  bool bracketed = host[0] == '[';
  const char *start = bracketed ? host + 1 : host;
  size_t length = strcspn(start, bracketed ? "]" : ":");
  char name[256];
  if (length >= sizeof name) return false;
  memcpy(name, start, length);
  name[length] = '\0';

  struct in6_addr address;
  return inet_pton(bracketed ? AF_INET6 : AF_INET, name, &address) == 1 ||
         strcasecmp(name, "localhost") == 0 || is_listed(&guard->hosts, name);
}

/* What follows the scheme, or NULL if there is none. */
static const char *authority_of(const char *origin) {
  const char *separator = strstr(origin, "://");
  return separator && separator != origin ? separator + strlen("://") : NULL;
}

bool rf_is_origin(const char *text) {
  const char *authority = authority_of(text);
  return authority && *authority && !strpbrk(authority, "/?#@*, \t\r\n");
}

bool rf_guard_lists_origin(const rf_guard *guard, const char *origin) {
  return origin && is_listed(&guard->origins, origin);
}

bool rf_guard_accepts_origin(const rf_guard *guard, const char *origin, const char *host) {
  if (!origin || rf_guard_lists_origin(guard, origin)) return true;
  const char *authority = authority_of(origin);
  return authority && host && strcasecmp(authority, host) == 0;
}

/* The time taken does not depend on where the two differ. */
static bool equals_secret(const char *given, const char *secret) {
  size_t given_length = strlen(given), secret_length = strlen(secret);
  volatile size_t difference = given_length ^ secret_length;
  for (size_t i = 0; i < secret_length; i++)
    difference |= (unsigned char)(secret[i] ^ given[i < given_length ? i : 0]);
  return difference == 0;
}

bool rf_guard_accepts_token(const rf_guard *guard, const char *authorization) {
  static const char scheme[] = "Bearer ";
  if (!guard->token) return true;
  if (!authorization || strncasecmp(authorization, scheme, strlen(scheme)) != 0) return false;
  const char *given = authorization + strlen(scheme);
  return equals_secret(given + strspn(given, " "), guard->token);
}
