#include "tape.h"

typedef struct player {
  rf_known_names *known;
  const rf_tape_step *next;
  const char *texts;
  uint32_t text_start;
} player;

void rf_forget_names(rf_known_names *known) {
  for (size_t i = 0; i < RF_COUNT(known->slots); i++) Py_XDECREF(known->slots[i].string);
}

/* A later name may take the slot of an earlier one. */
static inline PyObject *string_of_name(rf_known_names *known, const char *name) {
  struct rf_known_name *slot =
      &known->slots[(uint64_t)(uintptr_t)name * 0x9E3779B97F4A7C15U >> (64 - RF_NAME_BITS)];
  if (slot->name != name) {
    PyObject *string = PyUnicode_InternFromString(name);
    if (!string) return NULL;
    Py_XDECREF(slot->string);
    *slot = (struct rf_known_name){name, string};
  }
  Py_INCREF(slot->string);
  return slot->string;
}

static PyObject *take_text(player *p, uint32_t end) {
  uint32_t start = p->text_start;
  p->text_start = end;
  return PyUnicode_FromStringAndSize(p->texts + start, (Py_ssize_t)(end - start));
}

static PyObject *parsed(PyObject *text) {
  PyObject *json = text ? PyImport_ImportModule("json") : NULL;
  PyObject *value = json ? PyObject_CallMethod(json, "loads", "O", text) : NULL;
  Py_XDECREF(json);
  Py_XDECREF(text);
  return value;
}

static PyObject *take_value(player *p);

/* Fills a dict or a list, which is NULL if it could not be made. */
static PyObject *fill(player *p, PyObject *container) {
  while (container && p->next->kind != RF_STEP_END) {
    const char *name = p->next->key;
    PyObject *value = take_value(p);
    PyObject *key = value && name ? string_of_name(p->known, name) : NULL;
    bool is_added = name ? key && PyDict_SetItem(container, key, value) == 0
                         : value && PyList_Append(container, value) == 0;
    Py_XDECREF(key);
    Py_XDECREF(value);
    if (!is_added) Py_CLEAR(container);
  }
  p->next++;
  return container;
}

static inline PyObject *number_of(double number) {
  long long whole = (long long)number;
  return (double)whole == number ? PyLong_FromLongLong(whole) : PyFloat_FromDouble(number);
}

static PyObject *take_value(player *p) {
  const rf_tape_step *step = p->next++;
  switch ((rf_step_kind)step->kind) {
  case RF_STEP_OBJECT: return fill(p, PyDict_New());
  case RF_STEP_ARRAY: return fill(p, PyList_New(0));
  case RF_STEP_FALSE: Py_RETURN_FALSE;
  case RF_STEP_TRUE: Py_RETURN_TRUE;
  case RF_STEP_NUMBER: return number_of(step->value.number);
  case RF_STEP_NAME: return string_of_name(p->known, step->value.name);
  case RF_STEP_TEXT: return take_text(p, step->value.end);
  case RF_STEP_JSON: return parsed(take_text(p, step->value.end));
  default: Py_RETURN_NONE;
  }
}

PyObject *rf_object_of_tape(rf_known_names *known, const rf_tape *tape) {
  return take_value(&(player){known, tape->steps, tape->texts.data, 0});
}
