/* A request's objects, as the JSON that the core reads. */
#ifndef RF_PYTHON_REQUEST_H
#define RF_PYTHON_REQUEST_H

#include "stable_abi.h"

#include "base/buffer.h"

/* Returns false, with no exception set, for anything but plain dicts, lists, tuples and JSON's
 * scalars, and for what is too large or too deep. Python's own encoder then takes the request, so
 * this need not know how a subclass is written or an error is worded. It runs no Python code. */
bool rf_write_plain_request(rf_buffer *out, PyObject *request);

#endif
