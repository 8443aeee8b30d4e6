/* replyfit._core: the C API with its handles in capsules. _core.pyi gives the signatures. */
#include "request.h"
#include "tape.h"

#include "api/decision.h"

static const char ENGINE[] = "replyfit.engine";
static const char DECISION[] = "replyfit.decision";
static const char CALLER[] = "replyfit.caller";
static const char CALL[] = "replyfit.call";

/* A shorter request is decided sooner than another thread could take the GIL and give it back. */
enum { RELEASE_GIL_FROM_BYTES = 4096, USUAL_REQUEST_BYTES = 2048 };

static PyObject *raise_status(replyfit_status status, const char *message) {
  if (status == REPLYFIT_OUT_OF_MEMORY) return PyErr_NoMemory();
  PyObject *module = PyImport_ImportModule("replyfit._error");
  if (!module) return NULL;
  PyObject *error =
      PyObject_CallMethod(module, "ReplyfitError", "sN", replyfit_status_name(status),
                          PyUnicode_DecodeUTF8(message, (Py_ssize_t)strlen(message), "replace"));
  if (error) PyErr_SetObject((PyObject *)Py_TYPE(error), error);
  Py_XDECREF(error);
  Py_DECREF(module);
  return NULL;
}

static PyObject *none_if_ok(replyfit_status status) {
  if (status != REPLYFIT_OK) return raise_status(status, replyfit_status_name(status));
  Py_RETURN_NONE;
}

static void delete_handle(const char *kind, void *handle) {
  if (kind == ENGINE) replyfit_engine_delete(handle);
  else if (kind == DECISION) replyfit_decision_delete(handle);
  else if (kind == CALLER) replyfit_caller_delete(handle);
  else replyfit_call_delete(handle);
}

static void delete_capsule(PyObject *capsule) {
  const char *kind = PyCapsule_GetName(capsule);
  delete_handle(kind, PyCapsule_GetPointer(capsule, kind));
  Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

/* The capsule owns the handle, and keeps the engine or caller that it came from alive. */
static PyObject *wrap(const char *kind, void *handle, PyObject *maker) {
  PyObject *capsule = PyCapsule_New(handle, kind, delete_capsule);
  if (capsule) PyCapsule_SetContext(capsule, Py_XNewRef(maker));
  else delete_handle(kind, handle);
  return capsule;
}

/* Converters for "O&". */
static int to_engine(PyObject *capsule, replyfit_engine **engine) {
  return (*engine = PyCapsule_GetPointer(capsule, ENGINE)) != NULL;
}

static int to_decision(PyObject *capsule, replyfit_decision **decision) {
  return (*decision = PyCapsule_GetPointer(capsule, DECISION)) != NULL;
}

static int to_caller(PyObject *capsule, replyfit_caller **caller) {
  return (*caller = PyCapsule_GetPointer(capsule, CALLER)) != NULL;
}

static int to_call(PyObject *capsule, replyfit_call **call) {
  return (*call = PyCapsule_GetPointer(capsule, CALL)) != NULL;
}

static PyObject *variable_name(PyObject *Py_UNUSED(module), PyObject *args) {
  Py_ssize_t index;
  if (!PyArg_ParseTuple(args, "n", &index)) return NULL;
  return Py_BuildValue("z", replyfit_variable_name((size_t)index));
}

typedef replyfit_status setup_step(replyfit_setup *, const char *, const char *, size_t);

static replyfit_status set_variable(replyfit_setup *setup, const char *name, const char *value,
                                    size_t Py_UNUSED(length)) {
  return replyfit_setup_set_variable(setup, name, value);
}

/* Gives `step` each (name, bytes) of the list. */
static bool set_up(replyfit_setup *setup, setup_step *step, PyObject *list) {
  for (Py_ssize_t i = 0; i < PyList_Size(list); i++) {
    const char *name, *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(PyList_GetItem(list, i), "sy#", &name, &text, &length)) return false;
    replyfit_status status = step(setup, name, text, (size_t)length);
    if (status == REPLYFIT_OK) continue;
    raise_status(status, replyfit_setup_error(setup));
    return false;
  }
  return !PyErr_Occurred();
}

static PyObject *engine_new(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *configs, *variables, *packs, *result = NULL;
  if (!PyArg_ParseTuple(args, "OOO", &configs, &variables, &packs)) return NULL;
  replyfit_setup *setup = replyfit_setup_new();
  if (!setup) return PyErr_NoMemory();
  if (set_up(setup, replyfit_setup_read_config, configs) &&
      set_up(setup, set_variable, variables) && set_up(setup, replyfit_setup_add_pack, packs)) {
    replyfit_engine *engine;
    replyfit_status status = replyfit_engine_new(setup, &engine);
    result = status == REPLYFIT_OK ? wrap(ENGINE, engine, NULL)
                                   : raise_status(status, replyfit_setup_error(setup));
  }
  replyfit_setup_delete(setup);
  return result;
}

static PyObject *engine_describe(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_engine *engine;
  return to_engine(capsule, &engine) ? PyBytes_FromString(replyfit_engine_describe(engine)) : NULL;
}

/* NULL, with an exception set, if the request is refused. */
static replyfit_decision *decide_json(const replyfit_engine *engine, const char *json,
                                      size_t length) {
  replyfit_decision *decision;
  PyThreadState *thread = length >= RELEASE_GIL_FROM_BYTES ? PyEval_SaveThread() : NULL;
  replyfit_status status = rf_decide_on_tape(engine, json, length, &decision);
  if (thread) PyEval_RestoreThread(thread);
  if (status == REPLYFIT_OK) return decision;
  raise_status(status,
               decision ? replyfit_decision_get(decision, REPLYFIT_DECISION_ERROR, NULL) : "");
  replyfit_decision_delete(decision);
  return NULL;
}

static replyfit_decision *decide_unusual(const replyfit_engine *engine, PyObject *request) {
  PyObject *module = PyImport_ImportModule("replyfit._json");
  PyObject *bytes = module ? PyObject_CallMethod(module, "to_json", "(O)", request) : NULL;
  replyfit_decision *decision =
      bytes ? decide_json(engine, PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes)) : NULL;
  Py_XDECREF(bytes);
  Py_XDECREF(module);
  return decision;
}

/* The arguments are an engine and a request. */
static replyfit_decision *decide_request(PyObject *const *args, Py_ssize_t count) {
  replyfit_engine *engine;
  if (count != 2) PyErr_BadArgument();
  if (count != 2 || !to_engine(args[0], &engine)) return NULL;
  char room[USUAL_REQUEST_BYTES];
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_buffer json = {.arena = &arena, .data = room, .capacity = sizeof room};
  replyfit_decision *decision = rf_write_plain_request(&json, args[1])
                                    ? decide_json(engine, json.data, json.length)
                                    : decide_unusual(engine, args[1]);
  rf_arena_free(&arena);
  return decision;
}

static PyObject *object_of(PyObject *module, const replyfit_decision *decision) {
  return rf_object_of_tape(PyModule_GetState(module), rf_decision_tape(decision));
}

static PyObject *decide(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
  replyfit_decision *decision = decide_request(args, count);
  return decision ? wrap(DECISION, decision, args[0]) : NULL;
}

static PyObject *decide_by_rules(PyObject *module, PyObject *const *args, Py_ssize_t count) {
  replyfit_decision *decision = decide_request(args, count);
  PyObject *result = decision ? object_of(module, decision) : NULL;
  replyfit_decision_delete(decision);
  return result;
}

static PyObject *decision_read(PyObject *module, PyObject *capsule) {
  replyfit_decision *decision;
  return to_decision(capsule, &decision) ? object_of(module, decision) : NULL;
}

static PyObject *decision_give_verdict(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_decision *decision;
  const char *json;
  Py_ssize_t length;
  if (!PyArg_ParseTuple(args, "O&y#", to_decision, &decision, &json, &length)) return NULL;
  return none_if_ok(
      replyfit_decision_revise(decision, REPLYFIT_REQUEST_VERDICT, json, (size_t)length));
}

static PyObject *wrap_call(replyfit_status status, replyfit_call *call, PyObject *args) {
  return call ? wrap(CALL, call, PyTuple_GetItem(args, 0)) : none_if_ok(status);
}

/* No function of a caller lets go of the GIL, which is thus the lock that threads need. */
static PyObject *caller_new(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_engine *engine;
  if (!to_engine(capsule, &engine)) return NULL;
  replyfit_caller *caller = replyfit_caller_new(engine);
  return caller ? wrap(CALLER, caller, capsule) : PyErr_NoMemory();
}

typedef replyfit_status call_maker(replyfit_caller *, const replyfit_decision *, replyfit_call **);

static PyObject *next_call(call_maker *make, PyObject *args) {
  replyfit_caller *caller;
  replyfit_decision *decision;
  if (!PyArg_ParseTuple(args, "O&O&", to_caller, &caller, to_decision, &decision)) return NULL;
  replyfit_call *call = NULL;
  replyfit_status status = make(caller, decision, &call);
  return wrap_call(status, call, args);
}

static PyObject *caller_next(PyObject *Py_UNUSED(module), PyObject *args) {
  return next_call(replyfit_caller_next, args);
}

static PyObject *caller_next_embedding(PyObject *Py_UNUSED(module), PyObject *args) {
  return next_call(replyfit_caller_next_embedding, args);
}

static PyObject *caller_admit(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_caller *caller;
  replyfit_call *call;
  long long now_ms;
  if (!PyArg_ParseTuple(args, "O&O&L", to_caller, &caller, to_call, &call, &now_ms)) return NULL;
  return PyBool_FromLong(replyfit_caller_admit(caller, call, now_ms));
}

static PyObject *caller_record(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_caller *caller;
  replyfit_call *call;
  long long now_ms, unix_seconds;
  if (!PyArg_ParseTuple(args, "O&O&LL", to_caller, &caller, to_call, &call, &now_ms, &unix_seconds))
    return NULL;
  replyfit_caller_record(caller, call, now_ms, unix_seconds);
  Py_RETURN_NONE;
}

static PyObject *call_new_for_consult(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_engine *engine;
  const char *json;
  Py_ssize_t length;
  if (!PyArg_ParseTuple(args, "O&y#", to_engine, &engine, &json, &length)) return NULL;
  replyfit_call *call = NULL;
  replyfit_status status = replyfit_call_new_for_consult(engine, json, (size_t)length, &call);
  return wrap_call(status, call, args);
}

static PyObject *call_job(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  return to_call(capsule, &call) ? PyLong_FromLong(replyfit_call_job(call)) : NULL;
}

static PyObject *call_timeout_ms(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  return to_call(capsule, &call) ? PyLong_FromUnsignedLong(replyfit_call_timeout_ms(call)) : NULL;
}

static PyObject *call_request(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  if (!to_call(capsule, &call)) return NULL;
  size_t length;
  const char *body = replyfit_call_body(call, &length);
  return Py_BuildValue("sy#", replyfit_call_url(call), body, (Py_ssize_t)length);
}

static PyObject *call_inputs(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  if (!to_call(capsule, &call)) return NULL;
  PyObject *texts = PyList_New(0);
  const char *input;
  for (size_t i = 0, length; texts && (input = replyfit_call_input(call, i, &length)); i++) {
    PyObject *text = PyUnicode_DecodeUTF8(input, (Py_ssize_t)length, "replace");
    if (!text || PyList_Append(texts, text) < 0) Py_CLEAR(texts);
    Py_XDECREF(text);
  }
  return texts;
}

static PyObject *call_header(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  Py_ssize_t index;
  if (!PyArg_ParseTuple(args, "O&n", to_call, &call, &index)) return NULL;
  return Py_BuildValue("z", replyfit_call_header(call, (size_t)index));
}

static PyObject *call_read_header(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  const char *name, *value;
  if (!PyArg_ParseTuple(args, "O&ss", to_call, &call, &name, &value)) return NULL;
  return none_if_ok(replyfit_call_read_header(call, name, value));
}

static PyObject *call_read(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  int http_status;
  const char *body;
  Py_ssize_t length;
  if (!PyArg_ParseTuple(args, "O&iy#", to_call, &call, &http_status, &body, &length)) return NULL;
  return none_if_ok(replyfit_call_read(call, http_status, body, (size_t)length));
}

static PyObject *call_read_vectors(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  const char *bytes;
  Py_ssize_t length, count;
  if (!PyArg_ParseTuple(args, "O&y#n", to_call, &call, &bytes, &length, &count)) return NULL;
  size_t dimensions = count > 0 ? (size_t)(length / count) / sizeof(float) : 0;
  /* The contents of a bytes object are aligned as a pointer is. */
  const void *values = bytes;
  return none_if_ok(replyfit_call_read_vectors(call, values, (size_t)count, dimensions));
}

static PyObject *call_fail(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  const char *cause;
  if (!PyArg_ParseTuple(args, "O&s", to_call, &call, &cause)) return NULL;
  return none_if_ok(replyfit_call_fail(call, cause));
}

static PyObject *call_text(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  if (!to_call(capsule, &call)) return NULL;
  size_t length = 0;
  const char *text = replyfit_call_text(call, &length);
  return Py_BuildValue("z#", text, (Py_ssize_t)length);
}

static PyObject *call_error(PyObject *Py_UNUSED(module), PyObject *capsule) {
  replyfit_call *call;
  return to_call(capsule, &call) ? Py_BuildValue("z", replyfit_call_error(call)) : NULL;
}

static PyObject *call_apply(PyObject *Py_UNUSED(module), PyObject *args) {
  replyfit_call *call;
  replyfit_decision *decision;
  if (!PyArg_ParseTuple(args, "O&O&", to_call, &call, to_decision, &decision)) return NULL;
  return none_if_ok(replyfit_call_apply(call, decision));
}

#define METHOD(name, flags)                                                                        \
  { #name, (PyCFunction)(void (*)(void))(name), flags, NULL }

static PyMethodDef METHODS[] = {
    METHOD(variable_name, METH_VARARGS),
    METHOD(engine_new, METH_VARARGS),
    METHOD(engine_describe, METH_O),
    METHOD(decide, METH_FASTCALL),
    METHOD(decide_by_rules, METH_FASTCALL),
    METHOD(decision_read, METH_O),
    METHOD(decision_give_verdict, METH_VARARGS),
    METHOD(caller_new, METH_O),
    METHOD(caller_next, METH_VARARGS),
    METHOD(caller_next_embedding, METH_VARARGS),
    METHOD(caller_admit, METH_VARARGS),
    METHOD(caller_record, METH_VARARGS),
    METHOD(call_new_for_consult, METH_VARARGS),
    METHOD(call_job, METH_O),
    METHOD(call_timeout_ms, METH_O),
    METHOD(call_request, METH_O),
    METHOD(call_inputs, METH_O),
    METHOD(call_header, METH_VARARGS),
    METHOD(call_read_header, METH_VARARGS),
    METHOD(call_read, METH_VARARGS),
    METHOD(call_read_vectors, METH_VARARGS),
    METHOD(call_fail, METH_VARARGS),
    METHOD(call_text, METH_O),
    METHOD(call_error, METH_O),
    METHOD(call_apply, METH_VARARGS),
    {0},
};

static void free_module(void *module) { rf_forget_names(PyModule_GetState(module)); }

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "replyfit._core",
                             .m_size = sizeof(rf_known_names), .m_methods = METHODS,
                             .m_free = free_module};

PyMODINIT_FUNC PyInit__core(void) {
  PyObject *module = PyModule_Create(&MODULE);
  if (module &&
      (PyModule_AddStringConstant(module, "VERSION", replyfit_version()) < 0 ||
       PyModule_AddIntConstant(module, "EMBED", REPLYFIT_JOB_EMBED) < 0 ||
       PyModule_AddIntConstant(module, "ANSWER", REPLYFIT_JOB_ANSWER) < 0 ||
       PyModule_AddIntConstant(module, "MAX_MODEL_BODY_BYTES", REPLYFIT_MAX_MODEL_BODY_BYTES) < 0))
    Py_CLEAR(module);
  return module;
}
