#include "wire/request.h"

#include "wire/ask.h"
#include "wire/config.h"
#include "wire/options.h"
#include "wire/similarities.h"
#include "wire/state.h"
#include "wire/verdict.h"

/* How much of a request that is too large is searched for its id. */
enum { ID_SEARCH_BYTES = 4096 };

/* An ask's are bounded by its size. Each takes far more memory than its few bytes. */
enum { MAX_TARGET_ALIASES = 100000, MAX_TARGET_ATTRIBUTES = 100000 };

static bool read_reply(rf_wire *wire, rf_str *reply) {
  return rf_wire_text(wire, reply) &&
         (reply->length <= RF_MAX_REPLY_BYTES || rf_wire_too_large(wire, "is longer than 16 KiB"));
}

static bool read_alternative(rf_wire *wire, size_t index, void *texts) {
  if (index == RF_MAX_ALTERNATIVES) return rf_wire_too_large(wire, "there may be at most 10");
  return read_reply(wire, (rf_str *)texts + index);
}

static bool read_alternatives(rf_wire *wire, rf_request *request) {
  rf_str *texts = RF_NEW(wire->json.arena, rf_str, RF_MAX_ALTERNATIVES);
  request->alternatives = texts;
  request->alternative_count = rf_wire_count(wire);
  return texts && rf_wire_list(wire, read_alternative, texts);
}

static bool read_targets(rf_wire *wire, rf_options *targets) {
  if (!rf_options_read(wire, rf_option_read_object, wire->target_names, targets)) return false;
  size_t aliases = 0;
  size_t attributes = 0;
  for (size_t i = 0; i < targets->count; i++) {
    aliases += targets->items[i].alias_count + targets->items[i].example_count;
    attributes += targets->items[i].attribute_count;
  }
  if (aliases > MAX_TARGET_ALIASES)
    return rf_wire_too_large(wire, "have more than 100000 aliases and examples in all");
  return attributes <= MAX_TARGET_ATTRIBUTES ||
         rf_wire_too_large(wire, "have more than 100000 attributes in all");
}

/* A log may use this name for something else, and must still replay. The last string counts. */
static bool read_now(rf_wire *wire, rf_str *now) {
  return rf_json_string(&wire->json, now) || rf_wire_skip(wire);
}

static bool read_verdict(rf_wire *wire, rf_verdict *verdict) {
  rf_json start = wire->json;
  if (!rf_wire_skip(wire)) return false;
  *verdict = rf_verdict_read(start);
  return true;
}

static bool read_similarities(rf_wire *wire, rf_similarities *similarities) {
  rf_json start = wire->json;
  if (!rf_wire_skip(wire)) return false;
  *similarities = rf_similarities_read(start);
  return true;
}

enum {
  REPLY,
  ASK,
  ID,
  STATE,
  LANG,
  CONFIG,
  PICKED,
  CLOSE,
  MESSAGE_ID,
  REPLY_TO,
  TARGETS,
  ALTERNATIVES,
  VERDICT,
  ANSWER,
  TRACE,
  NOW,
  SIMILARITIES
};

static const rf_str KEYS[] = {
    [REPLY] = RF_KEY("reply"),
    [ASK] = RF_KEY("ask"),
    [ID] = RF_KEY("id"),
    [STATE] = RF_KEY("state"),
    [LANG] = RF_KEY("lang"),
    [CONFIG] = RF_KEY("config"),
    [PICKED] = RF_KEY("picked"),
    [CLOSE] = RF_KEY("close"),
    [MESSAGE_ID] = RF_KEY("message_id"),
    [REPLY_TO] = RF_KEY("reply_to"),
    [TARGETS] = RF_KEY("targets"),
    [ALTERNATIVES] = RF_KEY("alternatives"),
    [VERDICT] = RF_KEY("verdict"),
    [ANSWER] = RF_KEY("answer"),
    [TRACE] = RF_KEY("trace"),
    [NOW] = RF_KEY("now"),
    [SIMILARITIES] = RF_KEY("similarities"),
};

typedef struct request_fields {
  rf_request *request;
  rf_str id;
} request_fields;

static bool read_field(rf_wire *wire, unsigned key, void *target) {
  request_fields *fields = target;
  rf_request *request = fields->request;
  switch (key) {
  case REPLY: return read_reply(wire, &request->reply);
  case ASK: return rf_ask_read(wire, &request->ask, &request->said);
  case ID: return (fields->id = rf_json_skip(&wire->json)).data != NULL;
  case STATE: return rf_state_read(wire, &request->state);
  case LANG: return rf_wire_name(wire, &request->lang);
  case CONFIG: return rf_config_read(wire, &request->config);
  case PICKED: return rf_wire_text(wire, &request->picked);
  case CLOSE: return rf_wire_flag(wire, &request->close);
  case MESSAGE_ID: return rf_wire_name(wire, &request->message_id);
  case REPLY_TO: return rf_wire_name(wire, &request->reply_to);
  case TARGETS: return read_targets(wire, &request->targets);
  case ALTERNATIVES: return read_alternatives(wire, request);
  case VERDICT: return read_verdict(wire, &request->verdict);
  case SIMILARITIES: return read_similarities(wire, &request->similarities);
  case ANSWER: return rf_wire_flag(wire, &request->answer);
  case NOW: return read_now(wire, &request->now);
  default: return rf_wire_flag(wire, &request->trace);
  }
}

static bool check_one_event(rf_wire *wire, const rf_request *request) {
  int events = (request->reply.data != NULL) + (request->picked.data != NULL) + request->close;
  if (events == 1 || (events == 0 && request->said.data)) return true;
  if (events == 0)
    return rf_wire_invalid_key(wire, "reply", "is missing; give one of reply, picked and close");
  return rf_wire_invalid_key(wire, request->close ? "close" : "picked",
                             "give only one of reply, picked and close");
}

/* Moves past an array or object that is nested too deep to read, by counting its brackets. */
static void skip_deep_value(rf_json *json) {
  size_t depth = 0;
  do {
    if (*json->at == '"') {
      rf_json_skip(json);
      continue;
    }
    if (*json->at == '[' || *json->at == '{') depth++;
    if (*json->at == ']' || *json->at == '}') depth--;
    json->at++;
  } while (depth && *json->at);
}

/* The id of a request that failed, unless broken JSON comes before its end. */
static rf_str find_id(rf_json json) {
  if (!rf_json_enter_object(&json)) return (rf_str){0};
  for (rf_str key; rf_json_next_key(&json, &key);) {
    if (rf_str_equal(key, KEYS[ID]) && rf_json_peek(&json) != RF_JSON_NULL) {
      rf_str id = rf_json_skip(&json);
      return json.at == json.end ? (rf_str){0} : id; /* a number there may have been cut */
    }
    rf_json value = json;
    if (rf_json_skip(&json).data || json.status != REPLYFIT_LIMIT_EXCEEDED) continue;
    json = value;
    skip_deep_value(&json);
  }
  return (rf_str){0};
}

static size_t bytes_of(const rf_names_apart *names) { return names ? names->records.length : 0; }

replyfit_status rf_request_from_json(rf_arena *arena, rf_request_text text, const rf_config *config,
                                     rf_request *request, rf_str *id, rf_str *error) {
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), true, read_field,
                                 1U << NOW | 1U << SIMILARITIES};
  rf_str json = text.json;
  if (json.length + bytes_of(text.option_names) + bytes_of(text.target_names) >
      REPLYFIT_MAX_REQUEST_BYTES) {
    *id = find_id(rf_json_open(
        arena, (rf_str){json.data, json.length < ID_SEARCH_BYTES ? json.length : ID_SEARCH_BYTES}));
    *error = RF_STR("the request is larger than 4 MiB");
    return arena->failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_LIMIT_EXCEEDED;
  }
  *request = (rf_request){.config = *config};
  request_fields fields = {.request = request};
  rf_wire wire = rf_wire_open(arena, json);
  wire.option_names = text.option_names;
  wire.target_names = text.target_names;
  rf_json start = wire.json;
  if (rf_wire_object(&wire, &SHAPE, &fields) && rf_json_finish(&wire.json) &&
      check_one_event(&wire, request) && !arena->failed) {
    *id = fields.id;
    return REPLYFIT_OK;
  }
  *id = find_id(start);
  return rf_wire_explain(&wire, start, error);
}
