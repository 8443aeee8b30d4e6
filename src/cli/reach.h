/* Which lines of a pack its examples reach. A compiled pack keeps no lines, so reach.c spells the
 * pack out again, reach_example.c finds what each example was read as, and reach_phrase.c marks
 * those phrases in the trie. */
#ifndef RF_CLI_REACH_H
#define RF_CLI_REACH_H

#include "cli/cli.h"
#include "pack/phrase.h"
#include "pack/report.h"

typedef struct rf_reach rf_reach;

/* For the one numbered `subject` of the `sources` that `library` was built from. */
rf_reach *rf_reach_new(rf_arena *arena, const rf_library *library, const rf_pack_source *sources,
                       size_t count, size_t subject);

/* Marks all that is reached by an example, which is a JSON request to that library's engine. */
void rf_reach_example(rf_reach *reach, const replyfit_engine *engine, rf_str request);

void rf_reach_said(rf_reach *reach, rf_arena *arena, const rf_library *library,
                   const rf_language *language, rf_str text);

/* Marks the phrase that rf_phrase_at takes from word `at` to `end`, if it is this pack's. */
void rf_reach_phrase(rf_reach *reach, const rf_line *line, rf_root root, size_t at, size_t end,
                     bool at_start);

/* Lists the lines of which no phrase is marked, and returns how many they are. */
size_t rf_reach_print(const rf_reach *reach, const char *path);

#endif
