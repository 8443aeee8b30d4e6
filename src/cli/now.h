/* A request's `now`, from a flag or the clock. */
#ifndef RF_CLI_NOW_H
#define RF_CLI_NOW_H

#include "cli/cli.h"

/* The engine would ignore a time that it cannot read, so a flag's is a usage error. */
rf_str rf_now_of_flag(const rf_cli *cli, const char *text);

/* The machine's local time with its offset; NULL data if it has none to give. */
rf_str rf_now_of_clock(rf_arena *arena);

#endif
