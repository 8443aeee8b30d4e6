/* An embedding model's part of a request and of a decision. */
#ifndef RF_WIRE_SIMILARITIES_H
#define RF_WIRE_SIMILARITIES_H

#include "dialog/decision.h"
#include "json/reader.h"

/* Neither fails: what is wrong goes into `error`. `json` is at a value that is well formed. */
rf_similarities rf_similarities_read(rf_json json);
rf_similarities rf_similarities_from_text(rf_arena *arena, rf_str text);

void rf_compare_write(rf_buffer *out, const rf_compare *compare);

#endif
