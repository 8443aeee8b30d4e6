#include "cli/cli.h"

#include <signal.h>

static const struct {
  const char *name;
  int (*run)(int argc, char **argv);
  const char *summary;
} COMMANDS[] = {
    {"ask", rf_cli_ask, "decide one reply"},
    {"chat", rf_cli_chat, "hold a conversation in the terminal"},
    {"run", rf_cli_run, "decide JSON requests, one a line"},
    {"eval", rf_cli_eval, "score cases or logs, and show what to fix"},
    {"pack", rf_cli_pack, "start or check a language pack"},
    {"doctor", rf_cli_doctor, "show the settings in force, and try the models"},
    {"serve", rf_cli_serve, "serve decisions over HTTP, with a playground"},
};

static void show_help(FILE *out) {
  fputs("Usage: replyfit COMMAND [FLAGS]\n\n"
        "Tells a chat or voice bot what a person's reply means, and what to do next.\n\n"
        "Commands:\n",
        out);
  for (size_t i = 0; i < RF_COUNT(COMMANDS); i++)
    fprintf(out, "  %-8s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
  fputs("\nFlags:\n"
        "  --help     show this, or after a command, its flags and examples\n"
        "  --version  show the version\n\n"
        "Examples:\n"
        "  replyfit ask \"the second one\" --option Tea --option Coffee\n"
        "  replyfit chat --demo workspace\n"
        "  replyfit run requests.jsonl\n\n"
        "Models are optional, and named by variables: see 'replyfit doctor --help'.\n"
        "Exit codes: 0 success, 1 a request or check failed, 2 wrong usage or settings.\n",
        out);
}

static bool is(const char *argument, const char *text) { return strcmp(argument, text) == 0; }

static int dispatch(int argc, char **argv) {
  for (size_t i = 0; i < RF_COUNT(COMMANDS); i++)
    if (is(argv[0], COMMANDS[i].name)) return COMMANDS[i].run(argc, argv);
  if (is(argv[0], "help") && argc > 1) return dispatch(2, (char *[]){argv[1], "--help", NULL});
  if (is(argv[0], "--help") || is(argv[0], "-h") || is(argv[0], "help")) show_help(stdout);
  else if (is(argv[0], "--version")) printf("replyfit %s\n", replyfit_version());
  else
    rf_cli_die(RF_EXIT_USAGE, "%s '%s'; try 'replyfit --help'",
               argv[0][0] == '-' ? "a command must come before" : "unknown command", argv[0]);
  return RF_EXIT_OK;
}

int main(int argc, char **argv) {
  /* A closed pipe or a file size limit is then a failed write, which is reported. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  setvbuf(stderr, NULL, _IOLBF, 0);
  if (argc < 2) {
    show_help(stderr);
    return RF_EXIT_USAGE;
  }
  int exit_code = dispatch(argc - 1, argv + 1);
  rf_cli_flush();
  return exit_code;
}
