/* The trace of a reply to an approval. */
#ifndef RF_DIALOG_TRACE_CALLS_H
#define RF_DIALOG_TRACE_CALLS_H

#include "dialog/turn.h"

/* Fills in the words and the options. */
void rf_trace_calls(const rf_case *c, rf_trace *trace);

#endif
