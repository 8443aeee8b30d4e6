/* What the commands share: their flags, their engine, and safe printing. */
#ifndef RF_CLI_CLI_H
#define RF_CLI_CLI_H

#include "base/arena.h"

#include <stdio.h>

#define RF_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

enum { RF_EXIT_OK, RF_EXIT_FAILED, RF_EXIT_USAGE };

/* Each takes the arguments from its own name on, and returns the exit code. Standard output is
 * flushed and checked for it afterwards. SIGPIPE is ignored. */
int rf_cli_run(int argc, char **argv);
int rf_cli_ask(int argc, char **argv);
int rf_cli_chat(int argc, char **argv);
int rf_cli_eval(int argc, char **argv);
int rf_cli_pack(int argc, char **argv);
int rf_cli_doctor(int argc, char **argv);
int rf_cli_serve(int argc, char **argv);

/* ---- Flags ---- */

typedef struct rf_cli_flag {
  const char *name;  /* without its dashes */
  const char *value; /* what --help calls its value; NULL if it takes none */
  const char *help;
} rf_cli_flag;

/* A command's flags and its --help. Every line of `about` and `examples` ends in a newline. */
typedef struct rf_cli_syntax {
  const char *name;  /* "run" */
  const char *usage; /* "[FLAGS] [FILE]" */
  const char *about, *examples;
  const rf_cli_flag *flags;
  size_t flag_count;
  size_t max_operands;
} rf_cli_syntax;

typedef struct rf_cli {
  const rf_cli_syntax *syntax;
  const char *flag, *value; /* of the flag that rf_cli_next returned last */
  const char **operands;
  size_t operand_count;
  char **next, **end;
  bool flags_ended;
  replyfit_setup *setup;
  replyfit_engine *engine;
  rf_arena arena; /* for whatever lives as long as the command */
} rf_cli;

void rf_cli_start(rf_cli *cli, const rf_cli_syntax *syntax, int argc, char **argv);

/* The index in `flags` of the next flag that is the command's own, or -1 after the last. On its way
 * it gathers operands, applies the common flags, and exits for --help or a mistake. */
int rf_cli_next(rf_cli *cli);

/* The last flag's value as a number within the bounds; anything else is a usage error. */
long rf_cli_integer(const rf_cli *cli, long least, long most);
double rf_cli_number(const rf_cli *cli, double least, double most);

/* The engine of the common flags and the environment, once rf_cli_next has returned -1. Bad
 * settings are reported, and exit with RF_EXIT_USAGE. */
const replyfit_engine *rf_cli_engine(rf_cli *cli);

/* Frees the engine and the arena. */
void rf_cli_finish(rf_cli *cli);

/* ---- Printing ---- */

/* Control characters, bidi overrides and bad UTF-8 are written as escapes; so is a newline. */
void rf_cli_write(FILE *out, rf_str text);

/* fprintf that escapes likewise, but for newlines: as many are kept as `format` begins and ends
 * with, and it may have no others. */
RF_PRINTF(2) void rf_cli_printf(FILE *out, const char *format, ...);

/* sprintf into the arena. It exits if memory runs out. */
RF_PRINTF(2) rf_str rf_cli_format(rf_arena *arena, const char *format, ...);

/* Writes each line of `text` likewise, after `prefix`. */
void rf_cli_print_lines(FILE *out, const char *prefix, const char *text);

/* These write "replyfit: MESSAGE" and a newline to standard error. */
RF_PRINTF(1) void rf_cli_error(const char *format, ...);
RF_PRINTF(2) _Noreturn void rf_cli_die(int exit_code, const char *format, ...);
RF_PRINTF(2) _Noreturn void rf_cli_usage_error(const rf_cli *cli, const char *format, ...);

/* Returns `memory`, or exits with "out of memory" if it is NULL. */
void *rf_cli_need(const void *memory);

/* Flushes standard output, or exits saying why it could not be written. */
void rf_cli_flush(void);

typedef enum rf_style { RF_PLAIN, RF_BOLD, RF_DIM, RF_GREEN, RF_YELLOW, RF_RED, RF_CYAN } rf_style;

/* Switches standard output's style, if it is a terminal and NO_COLOR is not set. */
void rf_cli_style(rf_style style);

#endif
