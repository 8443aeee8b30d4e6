/* The two halves of `replyfit pack`. Each returns an exit code. */
#ifndef RF_CLI_PACK_H
#define RF_CLI_PACK_H

#include "cli/cli.h"

int rf_cli_pack_new(int argc, char **argv);
int rf_cli_pack_check(int argc, char **argv);

/* The tag of a pack file in lower case; NULL data if it has no valid one. */
rf_str rf_cli_pack_tag(rf_arena *arena, rf_str text);

#endif
