/* The values that were read, for the trace. */
#ifndef RF_DIALOG_TRACE_VALUES_H
#define RF_DIALOG_TRACE_VALUES_H

#include "dialog/turn.h"

rf_trace_values rf_trace_reply_values(rf_arena *arena, const rf_reading *reading);
/* Sets `values` and `ruled_out_by`. `table` is filled if the reply gave no cause to. */
void rf_trace_option_values(rf_arena *arena, const rf_reading *reading, rf_table *table,
                            rf_index option, rf_trace_option *traced);

#endif
