#include "request.h"

#include <math.h>

#include "base/blocks.h"
#include "base/tuning.h"
#include "json/writer.h"

static bool write_value(rf_buffer *out, PyObject *value, unsigned depth);

/* A lone surrogate has no UTF-8. */
static bool write_string(rf_buffer *out, PyObject *string) {
  Py_ssize_t length;
  const char *text = PyUnicode_AsUTF8AndSize(string, &length);
  if (!text || (size_t)length > REPLYFIT_MAX_REQUEST_BYTES) return false;
  rf_json_write_string(out, (rf_str){text, (size_t)length});
  return true;
}

static bool write_integer(rf_buffer *out, PyObject *integer) {
  int overflow;
  long long number = PyLong_AsLongLongAndOverflow(integer, &overflow);
  if (number < 0) rf_buffer_add_char(out, '-');
  rf_buffer_add_number(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
  return !overflow;
}

/* Spelt as `json` spells it, since an attribute's spelling is stored. */
static bool write_float(rf_buffer *out, double number) {
  char *text =
      isfinite(number) ? PyOS_double_to_string(number, 'r', 0, Py_DTSF_ADD_DOT_0, NULL) : NULL;
  if (!text) return false;
  rf_buffer_add_text(out, text);
  PyMem_Free(text);
  return true;
}

/* A request's objects lie scattered, and waiting for each in turn takes longer than writing it. */
static void prefetch_values(PyObject *object) {
  PyObject *key, *value;
  for (Py_ssize_t at = 0; PyDict_CheckExact(object) && PyDict_Next(object, &at, &key, &value);)
    rf_prefetch(value);
}

static bool write_dict(rf_buffer *out, PyObject *dict, unsigned depth) {
  PyObject *key, *value;
  prefetch_values(dict);
  rf_buffer_add_char(out, '{');
  for (Py_ssize_t at = 0, count = 0; PyDict_Next(dict, &at, &key, &value); count++) {
    if (count) rf_buffer_add_char(out, ',');
    if (!PyUnicode_CheckExact(key) || !write_string(out, key)) return false;
    rf_buffer_add_char(out, ':');
    if (!write_value(out, value, depth)) return false;
  }
  rf_buffer_add_char(out, '}');
  return true;
}

static bool write_items(rf_buffer *out, PyObject *items, unsigned depth) {
  enum { BATCH = 8 };
  bool is_list = PyList_CheckExact(items);
  Py_ssize_t count = is_list ? PyList_Size(items) : PyTuple_Size(items);
  PyObject *(*item)(PyObject *, Py_ssize_t) = is_list ? PyList_GetItem : PyTuple_GetItem;
  rf_buffer_add_char(out, '[');
  for (Py_ssize_t i = 0; i < count; i++) {
    for (Py_ssize_t next = i; i % BATCH == 0 && next < i + BATCH && next < count; next++)
      prefetch_values(item(items, next));
    if (i) rf_buffer_add_char(out, ',');
    if (!write_value(out, item(items, i), depth)) return false;
  }
  rf_buffer_add_char(out, ']');
  return true;
}

static bool write_value(rf_buffer *out, PyObject *value, unsigned depth) {
  if (out->length > REPLYFIT_MAX_REQUEST_BYTES || out->arena->failed) return false;
  if (PyUnicode_CheckExact(value)) return write_string(out, value);
  if (PyDict_CheckExact(value))
    return depth < RF_MAX_JSON_DEPTH && write_dict(out, value, depth + 1);
  if (PyList_CheckExact(value) || PyTuple_CheckExact(value))
    return depth < RF_MAX_JSON_DEPTH && write_items(out, value, depth + 1);
  if (PyLong_CheckExact(value)) return write_integer(out, value);
  if (PyFloat_CheckExact(value)) return write_float(out, PyFloat_AsDouble(value));
  if (value != Py_None && !PyBool_Check(value)) return false;
  rf_buffer_add_text(out, value == Py_None ? "null" : value == Py_True ? "true" : "false");
  return true;
}

bool rf_write_plain_request(rf_buffer *out, PyObject *request) {
  if (write_value(out, request, 0) && out->length <= REPLYFIT_MAX_REQUEST_BYTES &&
      !out->arena->failed)
    return true;
  PyErr_Clear();
  return false;
}
