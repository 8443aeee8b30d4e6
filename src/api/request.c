/* A typed request is written out as JSON, so that both APIs go through the same checks. */
#include "api/decision.h"
#include "json/writer.h"

enum { TEXT_COUNT = REPLYFIT_REQUEST_SIMILARITIES + 1, FLAG_COUNT = REPLYFIT_ASK_TOPICS + 1 };

typedef enum field_owner { OF_REQUEST, OF_ASK, OF_OPTION } field_owner;
typedef enum field_form { AS_STRING, AS_LIST, AS_JSON } field_form;

typedef struct field_key {
  const char *name;
  field_owner owner;
  field_form form;
} field_key;

static const field_key TEXT_KEYS[TEXT_COUNT] = {
    [REPLYFIT_REQUEST_REPLY] = {"reply", OF_REQUEST, AS_STRING},
    [REPLYFIT_REQUEST_PICKED] = {"picked", OF_REQUEST, AS_STRING},
    [REPLYFIT_REQUEST_REPLY_TO] = {"reply_to", OF_REQUEST, AS_STRING},
    [REPLYFIT_REQUEST_MESSAGE_ID] = {"message_id", OF_REQUEST, AS_STRING},
    [REPLYFIT_REQUEST_LANG] = {"lang", OF_REQUEST, AS_STRING},
    [REPLYFIT_REQUEST_ALTERNATIVE] = {"alternatives", OF_REQUEST, AS_LIST},
    [REPLYFIT_ASK_ID] = {"id", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_PROMPT] = {"prompt", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_EXPLAIN] = {"explain", OF_ASK, AS_LIST},
    [REPLYFIT_ASK_DURATION] = {"duration", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_EXAMPLES] = {"examples", OF_ASK, AS_STRING},
    [REPLYFIT_OPTION_ALIAS] = {"aliases", OF_OPTION, AS_LIST},
    [REPLYFIT_OPTION_DESCRIPTION] = {"description", OF_OPTION, AS_STRING},
    [REPLYFIT_REQUEST_STATE] = {"state", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_CONFIG] = {"config", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_VERDICT] = {"verdict", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_ID] = {"id", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_NOW] = {"now", OF_REQUEST, AS_STRING},
    [REPLYFIT_ASK_SAID] = {"said", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_EXPIRES] = {"expires", OF_ASK, AS_STRING},
    [REPLYFIT_OPTION_EXAMPLE] = {"examples", OF_OPTION, AS_LIST},
    [REPLYFIT_REQUEST_SIMILARITIES] = {"similarities", OF_REQUEST, AS_JSON},
};

static const field_key FLAG_KEYS[FLAG_COUNT] = {
    [REPLYFIT_REQUEST_CLOSE] = {"close", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_ANSWER] = {"answer", OF_REQUEST, AS_JSON},
    [REPLYFIT_REQUEST_TRACE] = {"trace", OF_REQUEST, AS_JSON},
    [REPLYFIT_ASK_CONSENT] = {"kind", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_MULTI] = {"multi", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_NUMBERED] = {"numbered", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_FIXED_ORDER] = {"fixed_order", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_REQUIRED] = {"required", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_RISKY] = {"risky", OF_ASK, AS_JSON},
    [REPLYFIT_OPTION_RISKY] = {"risky", OF_OPTION, AS_JSON},
    [REPLYFIT_ASK_LETTERED] = {"lettered", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_SPOKEN] = {"spoken", OF_ASK, AS_JSON},
    [REPLYFIT_OPTION_RECOMMENDED] = {"recommended", OF_OPTION, AS_JSON},
    [REPLYFIT_ASK_APPROVAL] = {"kind", OF_ASK, AS_STRING},
    [REPLYFIT_ASK_REMEMBER] = {"remember", OF_ASK, AS_JSON},
    [REPLYFIT_ASK_TOPICS] = {"topics", OF_ASK, AS_JSON},
};

typedef struct option_list {
  rf_buffer objects; /* with commas between */
  rf_names_apart names;
} option_list;

struct replyfit_request {
  rf_arena arena; /* holds the handle */
  /* Each value as JSON, a list's without its brackets; empty if left out. Setting one again reuses
   * its memory, so a request that is kept for a whole conversation does not grow. */
  rf_buffer texts[TEXT_COUNT];
  const char *flags[FLAG_COUNT];
  /* The object added last is still open for OF_OPTION fields. */
  option_list options, targets, *open_list;
  rf_buffer attributes; /* of that object, without their braces */
  bool has_option_fields;
  replyfit_status status; /* the first failure of a setter */
  rf_buffer error;
};

replyfit_request *replyfit_request_new(const replyfit_engine *engine) {
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  replyfit_request *request = RF_NEW(&arena, replyfit_request, 1);
  if (!request) return NULL;
  rf_buffer empty = rf_buffer_make(&request->arena);
  option_list none = {empty, {empty, 0}};
  *request = (replyfit_request){
      .arena = arena, .options = none, .targets = none, .attributes = empty, .error = empty};
  for (size_t i = 0; i < TEXT_COUNT; i++) request->texts[i] = empty;
  return request;
}

void replyfit_request_delete(replyfit_request *request) {
  if (request) rf_arena_free(&request->arena);
}

static rf_str contents(const rf_buffer *buffer) { return (rf_str){buffer->data, buffer->length}; }

static replyfit_status outcome(const replyfit_request *request, replyfit_status status) {
  return request->arena.failed ? REPLYFIT_OUT_OF_MEMORY : status;
}

/* Keeps the first failure for replyfit_decide. `json`, if any, holds the rest of the cause. */
static replyfit_status fail(replyfit_request *request, replyfit_status status, const char *name,
                            const char *cause, const rf_json *json) {
  if (request->status == REPLYFIT_OK) {
    request->status = status;
    rf_buffer_add_text(&request->error, name);
    rf_buffer_add_text(&request->error, cause);
    if (json) rf_json_describe_error(json, &request->error);
  }
  return outcome(request, status);
}

static replyfit_status too_large(replyfit_request *request, const char *name) {
  return fail(request, REPLYFIT_LIMIT_EXCEEDED, name, ": makes the request larger than 4 MiB",
              NULL);
}

/* `key` is NULL for a value that is not in its enum. */
static replyfit_status begin_field(replyfit_request *request, const field_key *key) {
  if (!key) return fail(request, REPLYFIT_INVALID_REQUEST, "a setter", ": unknown field", NULL);
  if (key->owner != OF_OPTION) return REPLYFIT_OK;
  if (!request->open_list)
    return fail(request, REPLYFIT_INVALID_REQUEST, key->name, ": add an option first", NULL);
  request->has_option_fields = true;
  return REPLYFIT_OK;
}

/* Only one whole value may be pasted into the request, or it could set other fields. */
static replyfit_status set_json(replyfit_request *request, replyfit_request_text field,
                                rf_str text) {
  rf_arena scratch = rf_arena_make(&request->arena.allocator);
  rf_json json = rf_json_open(&scratch, text);
  json.depth = 1;
  rf_json_check(&json);
  rf_arena_free(&scratch);
  replyfit_status status = json.status;
  if (status == REPLYFIT_OUT_OF_MEMORY) {
    request->arena.failed = true;
  } else if (status == REPLYFIT_OK) {
    rf_buffer_add(&request->texts[field], text);
  } else if (field == REPLYFIT_REQUEST_VERDICT || field == REPLYFIT_REQUEST_SIMILARITIES) {
    rf_json_write_string(&request->texts[field], text); /* a model's mistake is not the host's */
  } else {
    if (field == REPLYFIT_REQUEST_STATE) status = REPLYFIT_INVALID_STATE;
    return fail(request, status, TEXT_KEYS[field].name, ": not valid JSON: ", &json);
  }
  return outcome(request, REPLYFIT_OK);
}

replyfit_status replyfit_request_set_bytes(replyfit_request *request, replyfit_request_text field,
                                           const char *text, size_t length) {
  const field_key *key = (unsigned)field < TEXT_COUNT ? &TEXT_KEYS[field] : NULL;
  replyfit_status status = begin_field(request, key);
  if (!key || status != REPLYFIT_OK) return status;
  rf_buffer *value = &request->texts[field];
  if (!text || key->form != AS_LIST) value->length = 0;
  if (!text) return outcome(request, REPLYFIT_OK);
  if (length > REPLYFIT_MAX_REQUEST_BYTES || value->length > REPLYFIT_MAX_REQUEST_BYTES)
    return too_large(request, key->name);
  if (key->form == AS_JSON) return set_json(request, field, (rf_str){text, length});
  if (value->length) rf_buffer_add_char(value, ',');
  rf_json_write_string(value, (rf_str){text, length});
  return outcome(request, REPLYFIT_OK);
}

replyfit_status replyfit_request_set_text(replyfit_request *request, replyfit_request_text field,
                                          const char *text) {
  return replyfit_request_set_bytes(request, field, text, rf_str_of(text).length);
}

replyfit_status replyfit_request_set_flag(replyfit_request *request, replyfit_request_flag flag,
                                          bool value) {
  const field_key *key = (unsigned)flag < FLAG_COUNT ? &FLAG_KEYS[flag] : NULL;
  replyfit_status status = begin_field(request, key);
  if (!key || status != REPLYFIT_OK) return status;
  if (flag == REPLYFIT_ASK_CONSENT) request->flags[flag] = value ? "\"consent\"" : NULL;
  else if (flag == REPLYFIT_ASK_APPROVAL) request->flags[flag] = value ? "\"approval\"" : NULL;
  else if (value) request->flags[flag] = "true";
  else request->flags[flag] = flag == REPLYFIT_ASK_NUMBERED ? "false" : NULL;
  return outcome(request, REPLYFIT_OK);
}

/* Writes the name, for the caller to write a value of `length` bytes after it. */
static replyfit_status begin_attribute(replyfit_request *request, const char *name, size_t length) {
  static const field_key KEY = {"attributes", OF_OPTION, AS_JSON};
  replyfit_status status = begin_field(request, &KEY);
  if (status != REPLYFIT_OK) return status;
  rf_buffer *out = &request->attributes;
  rf_str key = rf_str_of(name ? name : "");
  if (out->length + key.length + length > REPLYFIT_MAX_REQUEST_BYTES)
    return too_large(request, KEY.name);
  if (out->length) rf_buffer_add_char(out, ',');
  rf_json_write_string(out, key);
  rf_buffer_add_char(out, ':');
  return REPLYFIT_OK;
}

replyfit_status replyfit_request_add_text_attribute(replyfit_request *request, const char *name,
                                                    const char *text) {
  rf_str value = rf_str_of(text);
  replyfit_status status = begin_attribute(request, name, value.length);
  if (status != REPLYFIT_OK) return status;
  if (text) rf_json_write_string(&request->attributes, value);
  else RF_JSON_PUT(&request->attributes, "null");
  return outcome(request, REPLYFIT_OK);
}

replyfit_status replyfit_request_add_number_attribute(replyfit_request *request, const char *name,
                                                      double number) {
  replyfit_status status = begin_attribute(request, name, 0);
  if (status == REPLYFIT_OK) rf_json_write_number(&request->attributes, number);
  return outcome(request, status);
}

replyfit_status replyfit_request_add_flag_attribute(replyfit_request *request, const char *name,
                                                    bool value) {
  replyfit_status status = begin_attribute(request, name, 0);
  if (status == REPLYFIT_OK) rf_buffer_add_text(&request->attributes, value ? "true" : "false");
  return outcome(request, status);
}

static void write_key(rf_buffer *out, const char *name) {
  if (out->length && out->data[out->length - 1] != '{') rf_buffer_add_char(out, ',');
  rf_buffer_add_char(out, '"');
  rf_buffer_add_text(out, name);
  RF_JSON_PUT(out, "\":");
}

static void write_fields(rf_buffer *out, const replyfit_request *request, field_owner owner) {
  /* Backwards from the id, which must come early for a request that is too large to echo it. */
  for (size_t step = 0; step < TEXT_COUNT; step++) {
    size_t i = (TEXT_COUNT + REPLYFIT_REQUEST_ID - step) % TEXT_COUNT;
    if (request->texts[i].length == 0 || TEXT_KEYS[i].owner != owner) continue;
    write_key(out, TEXT_KEYS[i].name);
    if (TEXT_KEYS[i].form == AS_LIST) rf_buffer_add_char(out, '[');
    rf_buffer_add(out, contents(&request->texts[i]));
    if (TEXT_KEYS[i].form == AS_LIST) rf_buffer_add_char(out, ']');
  }
  for (size_t i = 0; i < FLAG_COUNT; i++) {
    if (!request->flags[i] || FLAG_KEYS[i].owner != owner) continue;
    write_key(out, FLAG_KEYS[i].name);
    rf_buffer_add_text(out, request->flags[i]);
  }
}

static void close_option(rf_buffer *out, const replyfit_request *request) {
  if (request->has_option_fields) write_fields(out, request, OF_OPTION);
  if (request->attributes.length) {
    write_key(out, "attributes");
    rf_buffer_add_char(out, '{');
    rf_buffer_add(out, contents(&request->attributes));
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, '}');
}

static replyfit_status add_entry(replyfit_request *request, option_list *list, rf_str id,
                                 rf_str label) {
  if (list->objects.length + list->names.records.length + id.length + label.length >
      REPLYFIT_MAX_REQUEST_BYTES)
    return too_large(request, list == &request->options ? "ask.options" : "targets");
  if (request->open_list) close_option(&request->open_list->objects, request);
  request->texts[REPLYFIT_OPTION_ALIAS].length = 0;
  request->texts[REPLYFIT_OPTION_EXAMPLE].length = 0;
  request->texts[REPLYFIT_OPTION_DESCRIPTION].length = 0;
  request->flags[REPLYFIT_OPTION_RISKY] = request->flags[REPLYFIT_OPTION_RECOMMENDED] = NULL;
  request->attributes.length = 0;
  request->has_option_fields = false;
  request->open_list = list;
  if (list->names.count) rf_buffer_add_char(&list->objects, ',');
  rf_buffer_add_char(&list->objects, '{');
  rf_names_apart_add(&list->names, label, id);
  return outcome(request, REPLYFIT_OK);
}

replyfit_status replyfit_request_add_option(replyfit_request *request, const char *id,
                                            const char *label) {
  return add_entry(request, &request->options, rf_str_of(id), rf_str_of(label));
}

replyfit_status replyfit_request_add_target(replyfit_request *request, const char *id,
                                            const char *label) {
  return add_entry(request, &request->targets, rf_str_of(id), rf_str_of(label));
}

static void write_list(rf_buffer *out, const replyfit_request *request, const char *name,
                       const option_list *list) {
  if (list->names.count == 0) return;
  write_key(out, name);
  rf_buffer_add_char(out, '[');
  rf_buffer_add(out, contents(&list->objects));
  if (list == request->open_list) close_option(out, request);
  rf_buffer_add_char(out, ']');
}

static void write_request(rf_buffer *out, const replyfit_request *request) {
  rf_buffer_add_char(out, '{');
  write_fields(out, request, OF_REQUEST);
  write_list(out, request, "targets", &request->targets);
  size_t before_ask = out->length;
  write_key(out, "ask");
  rf_buffer_add_char(out, '{');
  size_t inside_ask = out->length;
  write_fields(out, request, OF_ASK);
  write_list(out, request, "options", &request->options);
  if (out->length == inside_ask) out->length = before_ask;
  else rf_buffer_add_char(out, '}');
  rf_buffer_add_char(out, '}');
}

replyfit_status replyfit_decide(const replyfit_engine *engine, const replyfit_request *request,
                                replyfit_decision **decision) {
  replyfit_status status = outcome(request, request->status);
  if (status != REPLYFIT_OK)
    return rf_decision_refuse(engine, status, contents(&request->error), decision);
  rf_arena scratch = rf_arena_make(&engine->arena.allocator);
  rf_buffer json = rf_buffer_make(&scratch);
  write_request(&json, request);
  rf_request_text text = {contents(&json), &request->options.names, &request->targets.names};
  *decision = NULL;
  status = scratch.failed ? REPLYFIT_OUT_OF_MEMORY : rf_decision_make(engine, text, decision);
  rf_arena_free(&scratch);
  return status;
}
