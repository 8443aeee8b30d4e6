/* Shows a decision to a person, on standard output. `indent` starts every line. */
#ifndef RF_CLI_DISPLAY_H
#define RF_CLI_DISPLAY_H

#include "replyfit.h"

/* The action, what it applies to and why; then any `rest`, warning or model error. */
void rf_display_decision(const replyfit_decision *decision, const char *indent);

/* The decision's `options` on one line, if it has any. */
void rf_display_options(const replyfit_decision *decision, const char *indent);
void rf_display_option(size_t index, const char *label, size_t length, const char *indent);

/* The decision's `trace`, if it has one. */
void rf_display_trace(const replyfit_decision *decision, const char *indent);

#endif
