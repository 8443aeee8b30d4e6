/* Reads a person's lines: with editing and history on a terminal that has libedit, plainly on one
 * that has not, and echoed from a pipe. */
#ifndef RF_CLI_EDITOR_H
#define RF_CLI_EDITOR_H

#include "base/arena.h"

typedef struct rf_editor rf_editor;

rf_editor *rf_editor_new(rf_arena *arena, const char *prompt);
void rf_editor_delete(rf_editor *editor);

/* Whether a person is typing. */
bool rf_editor_is_live(const rf_editor *editor);

/* The next line that is not blank, valid until the next call; false at the end of input. */
bool rf_editor_read(rf_editor *editor, rf_str *line);

#endif
