/* Who may call: the token, and the checks that keep other sites' pages out. Each function takes a
 * header's value, or NULL where the request has none. */
#ifndef RF_SERVER_GUARD_H
#define RF_SERVER_GUARD_H

#include <stdbool.h>
#include <stddef.h>

typedef struct rf_names {
  const char **items;
  size_t count;
} rf_names;

typedef struct rf_guard {
  const char *token; /* NULL if none is needed */
  rf_names origins, hosts;
  bool checks_host;
} rf_guard;

/* A site can point its own name at this machine (DNS rebinding), so only addresses, "localhost" and
 * listed names pass. */
bool rf_guard_accepts_host(const rf_guard *guard, const char *host);

/* A request with no Origin comes from no page. Otherwise it must be our own page's, or listed. */
bool rf_guard_accepts_origin(const rf_guard *guard, const char *origin, const char *host);
bool rf_guard_lists_origin(const rf_guard *guard, const char *origin);

bool rf_guard_accepts_token(const rf_guard *guard, const char *authorization);

/* Whether the text is an origin as a browser sends it: a scheme and a host, with no path. */
bool rf_is_origin(const char *text);

#endif
