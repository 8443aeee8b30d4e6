/* Python's stable ABI, which each file includes before anything else. */
#ifndef RF_PYTHON_STABLE_ABI_H
#define RF_PYTHON_STABLE_ABI_H

#define Py_LIMITED_API 0x030A0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#endif
