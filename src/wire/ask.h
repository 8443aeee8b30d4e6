/* An ask, from JSON. */
#ifndef RF_WIRE_ASK_H
#define RF_WIRE_ASK_H

#include "dialog/ask.h"
#include "wire/fields.h"

/* `ask` starts zeroed. */
bool rf_ask_read(rf_wire *wire, rf_ask *ask, rf_str *said);

bool rf_expires_read(rf_wire *wire, rf_ask *ask);

/* NULL, or why the ask is too large to travel in `state` beside itself. */
const char *rf_ask_excess(const rf_ask *ask);

#endif
