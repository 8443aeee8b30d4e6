/* A model's verdict, from JSON. A bad one is no failure: its `error` says why, in words of ours.
 * Check the arena for failure. */
#ifndef RF_WIRE_VERDICT_H
#define RF_WIRE_VERDICT_H

#include "dialog/request.h"
#include "json/reader.h"

rf_verdict rf_verdict_from_text(rf_arena *arena, rf_str text);

/* The host's reason for having none, which is copied, mended and cut short. */
rf_verdict rf_verdict_from_error(rf_arena *arena, rf_str error);

/* A request's `verdict`: the model's text, that text parsed, or {"error": ...}. */
rf_verdict rf_verdict_read(rf_json json);

/* As a request would hold it; what is not JSON is taken for the model's text. */
rf_verdict rf_verdict_from_json(rf_arena *arena, rf_str text);

/* A copy of why a model gave no answer, made fit for the telemetry. */
rf_str rf_model_failure(rf_arena *arena, rf_str error);

#endif
