/* replyfit serve */
#include "cli/cli.h"
#include "server/listener.h"
#include "server/mhd.h"
#include "server/server.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
  HOST,
  PORT,
  THREADS,
  NO_AUTH,
  CORS_ORIGIN,
  ALLOW_HOST,
  MAX_CONNECTIONS,
  MAX_MODEL_CALLS,
  MAX_MEMORY,
  TIMEOUT,
  LOG_REPLIES,
  QUIET
};

enum { MAX_THREADS = 256 };

/* A quarter of the least must hold the largest body. */
enum { MIB = 1 << 20, LEAST_MEMORY_MIB = 32, MOST_MEMORY_MIB = SIZE_MAX > UINT32_MAX ? MIB : 1024 };

static const rf_cli_flag flags[] = {
    [HOST] = {"host", "HOST", "listen on this address (127.0.0.1)"},
    [PORT] = {"port", "N", "listen on this port; 0 picks a free one (8080)"},
    [THREADS] = {"threads", "N", "threads that serve requests (one a core)"},
    [NO_AUTH] = {"no-auth", NULL, "allow a non-loopback host without a token"},
    [CORS_ORIGIN] = {"cors-origin", "ORIGIN", "let this site's pages call; repeatable"},
    [ALLOW_HOST] = {"allow-host", "NAME", "accept this Host header; repeatable"},
    [MAX_CONNECTIONS] = {"max-connections", "N", "connections open at once (1024)"},
    [MAX_MODEL_CALLS] = {"max-model-calls", "N", "model calls in flight at once (256)"},
    [MAX_MEMORY] = {"max-memory", "MIB", "memory that large requests share (256)"},
    [TIMEOUT] = {"timeout", "SECONDS", "limit on idling, sending and receiving (30)"},
    [LOG_REPLIES] = {"log-replies", NULL, "put each reply's text in the log"},
    [QUIET] = {"quiet", NULL, "log no requests"},
};

static const rf_cli_syntax syntax = {
    .name = "serve",
    .usage = "[FLAGS]",
    .about = "Serves decisions at POST /v1/decide, and a playground at /. If REPLYFIT_TOKEN is\n"
             "set, callers must send it as a bearer token. Each request is logged to standard\n"
             "error as a line of JSON. SIGTERM stops it after the requests in flight.\n",
    .examples = "replyfit serve\n"
                "curl localhost:8080/v1/decide -d '{\"ask\": {\"kind\": \"consent\"}, "
                "\"reply\": \"sure\"}'\n"
                "REPLYFIT_TOKEN=$(openssl rand -hex 32) replyfit serve --host 0.0.0.0\n",
    .flags = flags,
    .flag_count = RF_COUNT(flags),
};

typedef struct settings {
  rf_server_options server;
  const char *host;
  unsigned port;
  bool no_auth;
} settings;

static unsigned core_count(void) {
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
  return cores < 1 ? 1 : cores > MAX_THREADS ? MAX_THREADS : (unsigned)cores;
}

static unsigned read_count(const rf_cli *cli, long most) {
  return (unsigned)rf_cli_integer(cli, 1, most);
}

static size_t read_memory(const rf_cli *cli) {
  return (size_t)rf_cli_integer(cli, LEAST_MEMORY_MIB, MOST_MEMORY_MIB) * MIB;
}

static const char *read_origin(const rf_cli *cli) {
  if (!rf_is_origin(cli->value))
    rf_cli_usage_error(cli,
                       "--cors-origin takes one origin with no path or wildcard, such as "
                       "https://app.example, not \"%s\"",
                       cli->value);
  return cli->value;
}

static const char *read_host_name(const rf_cli *cli) {
  if (!*cli->value || strpbrk(cli->value, ":/*, "))
    rf_cli_usage_error(cli, "--allow-host takes one name with no scheme or port, not \"%s\"",
                       cli->value);
  return cli->value;
}

static const char *read_token(void) {
  const char *token = getenv("REPLYFIT_TOKEN");
  if (!token || !*token) return NULL;
  for (const unsigned char *at = (const unsigned char *)token; *at; at++)
    if (*at <= ' ' || *at > '~')
      rf_cli_die(RF_EXIT_USAGE, "REPLYFIT_TOKEN must be printable ASCII, with no space or newline");
  return token;
}

static settings read_settings(rf_cli *cli, size_t argument_count) {
  settings chosen = {
      .server = {.threads = core_count(),
                 .max_connections = 1024,
                 .max_model_calls = 256,
                 .max_memory_bytes = (size_t)256 * MIB,
                 .timeout_seconds = 30},
      .host = "127.0.0.1",
      .port = 8080,
  };
  rf_server_options *server = &chosen.server;
  rf_names *origins = &server->guard.origins, *hosts = &server->guard.hosts;
  origins->items = rf_cli_need(RF_NEW(&cli->arena, const char *, argument_count));
  hosts->items = rf_cli_need(RF_NEW(&cli->arena, const char *, argument_count));
  for (int flag; (flag = rf_cli_next(cli)) >= 0;) {
    switch (flag) {
    case HOST: chosen.host = cli->value; break;
    case PORT: chosen.port = (unsigned)rf_cli_integer(cli, 0, 65535); break;
    case THREADS: server->threads = read_count(cli, MAX_THREADS); break;
    case NO_AUTH: chosen.no_auth = true; break;
    case CORS_ORIGIN: origins->items[origins->count++] = read_origin(cli); break;
    case ALLOW_HOST: hosts->items[hosts->count++] = read_host_name(cli); break;
    case MAX_CONNECTIONS: server->max_connections = read_count(cli, 1000000); break;
    case MAX_MODEL_CALLS: server->max_model_calls = read_count(cli, 10000); break;
    case MAX_MEMORY: server->max_memory_bytes = read_memory(cli); break;
    case TIMEOUT: server->timeout_seconds = read_count(cli, 86400); break;
    case LOG_REPLIES: server->log_replies = true; break;
    case QUIET: server->quiet = true; break;
    }
  }
  server->guard.token = read_token();
  return chosen;
}

/* Finds the address to listen on, and sets the guard to suit it. */
static rf_address choose_address(settings *chosen) {
  rf_address address;
  const char *problem = rf_address_find(&address, chosen->host, chosen->port);
  if (problem) rf_cli_die(RF_EXIT_USAGE, "--host %s: %s", chosen->host, problem);

  rf_guard *guard = &chosen->server.guard;
  bool is_loopback = rf_address_is_loopback(&address);
  if (!is_loopback && !guard->token && !chosen->no_auth)
    rf_cli_die(RF_EXIT_USAGE,
               "other machines can reach %s: set REPLYFIT_TOKEN, or pass --no-auth to let anyone "
               "call",
               chosen->host);
  guard->checks_host = guard->hosts.count || (is_loopback && !guard->token);
  return address;
}

/* The usual soft limit, 1024 files or 256 on macOS, is less than the connections and model calls
 * need. macOS calls its hard limit infinite and refuses that, so smaller ones are tried in turn. */
static void raise_file_limit(void) {
  const rlim_t plenty = (rlim_t)1 << 21;
  struct rlimit files;
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  const rlim_t before = files.rlim_cur;
  files.rlim_cur = files.rlim_max < plenty ? files.rlim_max : plenty;
  while (files.rlim_cur > before && setrlimit(RLIMIT_NOFILE, &files) != 0) files.rlim_cur /= 2;
}

static int stop_pipe[2];

static void request_stop(int signal_number) {
  (void)signal_number;
  int saved = errno;
  ssize_t written = write(stop_pipe[1], "", 1);
  (void)written;
  errno = saved;
}

/* Each signal is caught once, so that a second one ends the process at once. */
static bool catch_stop_signals(void) {
  struct sigaction action = {.sa_handler = request_stop, .sa_flags = (int)SA_RESETHAND};
  sigemptyset(&action.sa_mask);
  return pipe(stop_pipe) == 0 && sigaction(SIGTERM, &action, NULL) == 0 &&
         sigaction(SIGINT, &action, NULL) == 0;
}

static int serve(const replyfit_engine *engine, const rf_server_options *options,
                 rf_address *address) {
  char name[96];
  int listener = rf_listen(address), cause = errno;
  rf_address_format(address, name, sizeof name);
  if (listener < 0) {
    rf_cli_error("cannot listen on %s: %s", name,
                 cause == EADDRINUSE ? "the port is in use; choose another with --port"
                                     : strerror(cause));
    return RF_EXIT_FAILED;
  }
  raise_file_limit();
  rf_server *server = catch_stop_signals() ? rf_server_new(engine, options) : NULL;
  if (!server) {
    rf_cli_error("cannot start the server: %s", strerror(errno));
    close(listener);
    return RF_EXIT_FAILED;
  }
  printf("listening on http://%s\n", name);
  rf_cli_flush();
  rf_server_run(server, listener, stop_pipe[0]);
  rf_server_delete(server);
  return RF_EXIT_OK;
}

int rf_cli_serve(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &syntax, argc, argv);
  settings chosen = read_settings(&cli, (size_t)argc);
  rf_address address = choose_address(&chosen);
  const char *missing = rf_mhd_load();
  if (missing) rf_cli_die(RF_EXIT_FAILED, "serve needs libmicrohttpd: %s", missing);
  int exit_code = serve(rf_cli_engine(&cli), &chosen.server, &address);
  rf_cli_finish(&cli);
  return exit_code;
}
