/* A request, from JSON. */
#ifndef RF_WIRE_REQUEST_H
#define RF_WIRE_REQUEST_H

#include "dialog/request.h"
#include "wire/names_apart.h"

typedef struct rf_request_text {
  rf_str json;
  const rf_names_apart *option_names, *target_names; /* NULL where the JSON has them */
} rf_request_text;

/* Checks all but `picked`, and keeps nothing of `json`. `*id` is the request's id as it was
 * spelt, even after a failure if it could be read. `*error` is set on any failure but
 * REPLYFIT_OUT_OF_MEMORY. */
replyfit_status rf_request_from_json(rf_arena *arena, rf_request_text text, const rf_config *config,
                                     rf_request *request, rf_str *id, rf_str *error);

#endif
