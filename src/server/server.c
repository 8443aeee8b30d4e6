/* Starts libmicrohttpd, hands it connections, and stops it. Accepting them here keeps one count for
 * all its threads, and lets the port close while requests are still being answered. */
#include "server/clock.h"
#include "server/exchange.h"
#include "server/threads.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { TICK_MS = 100, SHORT_TICK_MS = 10 };

/* What a client is given once the server is stopping. */
#define LAST_IDLE_TIME (250 * RF_MILLISECOND)
#define LAST_TRANSFER_TIME (5 * RF_SECOND)

static void track_connection(void *context, struct MHD_Connection *http, void **slot,
                             enum MHD_ConnectionNotificationCode event) {
  rf_server *server = context;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    int socket = rf_mhd.get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *slot = rf_connections_add(server->connections, socket);
    if (!*slot) shutdown(socket, SHUT_RDWR);
  } else {
    rf_connections_remove(server->connections, *slot);
    server->connection_count--;
  }
}

static struct MHD_Daemon *start_daemon(rf_server *server) {
  const rf_server_options *options = server->options;
  /* libmicrohttpd divides its limit among the threads; this one leaves ours to decide. */
  unsigned limit = (options->max_connections + 1) * options->threads;
  return rf_mhd.start_daemon(
      MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL,
      NULL, rf_exchange_step, server,                                           //
      MHD_OPTION_NOTIFY_COMPLETED, rf_exchange_end, server,                     //
      MHD_OPTION_NOTIFY_CONNECTION, track_connection, server,                   //
      MHD_OPTION_THREAD_POOL_SIZE, options->threads > 1 ? options->threads : 0, //
      MHD_OPTION_THREAD_STACK_SIZE, RF_STACK_BYTES,                             //
      MHD_OPTION_CONNECTION_LIMIT, limit, MHD_OPTION_END);
}

rf_server *rf_server_new(const replyfit_engine *engine, const rf_server_options *options) {
  rf_server *server = calloc(1, sizeof *server);
  if (!server) return NULL;
  server->engine = engine;
  server->options = options;
  server->connections = rf_connections_new();
  server->linger = rf_linger_new();
  server->metrics = rf_metrics_new();
  server->log = rf_log_new(STDERR_FILENO);
  server->net = rf_net_new(engine, rf_metrics_count_call, server->metrics);
  server->pool = rf_pool_new(server->net, options->max_model_calls);
  server->pages = rf_pages_new();
  server->bodies = rf_budget_new(options->max_memory_bytes / 4);
  server->decisions = rf_budget_new(options->max_memory_bytes / 4 * 3);
  if (server->connections && server->linger && server->metrics && server->log && server->net &&
      server->pool && server->pages && server->bodies && server->decisions)
    server->daemon = start_daemon(server);
  if (server->daemon) return server;
  rf_server_delete(server);
  return NULL;
}

void rf_server_delete(rf_server *server) {
  if (!server) return;
  rf_pool_delete(server->pool);
  if (server->daemon) rf_mhd.stop_daemon(server->daemon);
  rf_net_delete(server->net);
  rf_budget_delete(server->decisions);
  rf_budget_delete(server->bodies);
  rf_pages_delete(server->pages);
  rf_log_delete(server->log);
  rf_metrics_delete(server->metrics);
  rf_linger_delete(server->linger);
  rf_connections_delete(server->connections);
  free(server);
}

/* Returns false if there is no room for more, which then wait in the kernel's queue. */
static bool accept_waiting(rf_server *server, int listener) {
  while (server->connection_count < server->options->max_connections) {
    struct sockaddr_storage peer;
    socklen_t length = sizeof peer;
    int socket = accept(listener, (struct sockaddr *)&peer, &length);
    if (socket < 0) return errno == EAGAIN || errno == ECONNABORTED;
    server->connection_count++;
    if (rf_mhd.add_connection(server->daemon, socket, (struct sockaddr *)&peer, length) != MHD_YES)
      server->connection_count--;
  }
  return false;
}

/* Sleeps until there is work or the time is up; a descriptor of -1 is not watched. Returns whether
 * `stop_fd` is readable. */
static bool wait_for_work(rf_server *server, int listener, int stop_fd, int milliseconds) {
  struct pollfd watched[2 + RF_MAX_LINGERING] = {{.fd = stop_fd, .events = POLLIN},
                                                 {.fd = listener, .events = POLLIN}};
  size_t count = 2 + rf_linger_drain(server->linger, watched + 2);
  return poll(watched, (nfds_t)count, milliseconds) > 0 && watched[0].revents;
}

static uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }

static void enforce_deadlines(rf_server *server, uint64_t idle, uint64_t transfer) {
  rf_connections_expire(server->connections, idle, transfer);
  rf_budget_expire(server->bodies, transfer);
  rf_budget_expire(server->decisions, transfer);
}

/* Whether `period` has passed since it last said so. */
static bool is_due(uint64_t *next, uint64_t period) {
  uint64_t now = rf_microseconds();
  if (now < *next) return false;
  *next = now + period;
  return true;
}

void rf_server_run(rf_server *server, int listener, int stop_fd) {
  const uint64_t timeout = server->options->timeout_seconds * RF_SECOND;
  uint64_t next_sweep = 0, next_trim = 0;
  for (bool stop = false; !stop;) {
    stop = accept_waiting(server, listener) ? wait_for_work(server, listener, stop_fd, TICK_MS)
                                            : wait_for_work(server, -1, stop_fd, SHORT_TICK_MS);
    if (is_due(&next_sweep, TICK_MS * RF_MILLISECOND)) enforce_deadlines(server, timeout, timeout);
    if (is_due(&next_trim, RF_SECOND)) rf_pages_trim(server->pages);
  }

  server->stopping = true;
  accept_waiting(server, listener);
  close(listener);
  while (server->connection_count) {
    enforce_deadlines(server, LAST_IDLE_TIME, lesser(timeout, LAST_TRANSFER_TIME));
    wait_for_work(server, -1, -1, SHORT_TICK_MS);
  }
}
