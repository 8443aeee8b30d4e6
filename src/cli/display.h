/* Shows a decision to a person, on standard output. `indent` starts every line. */
#ifndef RF_CLI_DISPLAY_H
#define RF_CLI_DISPLAY_H

#include "json/reader.h"

/* The action, what it applies to and why; then any `rest`, warning or model error. */
void rf_display_decision(const replyfit_decision *decision, const char *indent);

/* The decision's `options`, if it has any. */
void rf_display_options(const replyfit_decision *decision, const char *indent);
/* An ask's options, numbered or lettered: on one line, or on one each if they are long. */
void rf_display_list(rf_str ask_json, const char *indent);

/* The decision's `trace`, if it has one. */
void rf_display_trace(const replyfit_decision *decision, const char *indent);

/* Ends the line that it goes on. With `has_lines`, a newline starts another, after `indent`. */
void rf_display_speech(rf_str text, bool has_lines, const char *indent);

/* Whether its `say` has a line for each call that waits. */
bool rf_display_lists_calls(const replyfit_decision *decision);

#endif
