/* Builds the objects of a decision from its tape. */
#ifndef RF_PYTHON_TAPE_H
#define RF_PYTHON_TAPE_H

#include "stable_abi.h"

#include "json/emitter.h"

enum { RF_NAME_BITS = 10 };

/* The tapes' keys and names so far, by a hash of their addresses. It starts zeroed. */
typedef struct rf_known_names {
  struct rf_known_name {
    const char *name;
    PyObject *string;
  } slots[1 << RF_NAME_BITS];
} rf_known_names;

void rf_forget_names(rf_known_names *known);

/* What json.loads would make of the same value as text; or NULL, with an exception set. */
PyObject *rf_object_of_tape(rf_known_names *known, const rf_tape *tape);

#endif
