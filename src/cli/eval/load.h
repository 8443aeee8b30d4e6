/* Reads a file of cases, and checks its languages and labels against the engine. */
#ifndef RF_CLI_EVAL_LOAD_H
#define RF_CLI_EVAL_LOAD_H

#include "cli/eval/cases.h"

enum { RF_MAX_EVAL_FILE_BYTES = 256 * 1024 * 1024 };

/* Returns false once it has reported why the file cannot be used. It calls no model. */
bool rf_load_cases(rf_cases *cases, rf_arena *arena, const replyfit_engine *engine,
                   const char *path, rf_str default_lang);

#endif
