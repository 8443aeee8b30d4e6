/* A decision's `trace`, to JSON. */
#ifndef RF_WIRE_TRACE_H
#define RF_WIRE_TRACE_H

#include "dialog/decision.h"
#include "json/emitter.h"

void rf_trace_write(rf_emitter *out, const rf_request *request, const rf_trace *trace);

#endif
