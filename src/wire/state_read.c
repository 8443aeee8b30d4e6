#include "wire/ask.h"
#include "wire/attributes.h"
#include "wire/options.h"
#include "wire/packing.h"
#include "wire/state.h"
#include "json/scalar.h"

static bool too_many(rf_wire *wire) { return rf_wire_invalid(wire, "is one too many"); }

static bool read_hex(rf_wire *wire, uint64_t *value) {
  rf_str text;
  if (!rf_wire_text(wire, &text)) return false;
  size_t digits = 0;
  for (*value = 0; digits < text.length && rf_hex_digit(text.data[digits]) >= 0; digits++)
    *value = *value << 4 | (uint64_t)rf_hex_digit(text.data[digits]);
  return (digits == text.length && digits == RF_STATE_HEX_DIGITS) ||
         rf_wire_invalid(wire, "must be 16 hex digits");
}

static bool read_index(rf_wire *wire, rf_index *index) {
  uint32_t number;
  if (!rf_wire_whole(wire, 0, RF_MAX_OPTIONS - 1, &number)) return false;
  *index = (rf_index)number;
  return true;
}

/* The parts of a stored option that follow its texts. */
enum { RISKY = 3, ALIASES, ATTRIBUTES, RECOMMENDED, OPTION_EXAMPLES };

static bool read_option_part(rf_wire *wire, size_t index, void *target) {
  rf_option *option = target;
  rf_str *texts[] = {&option->label, &option->id, &option->description};
  if (index > OPTION_EXAMPLES) return too_many(wire);
  if (rf_json_null(&wire->json)) return true;
  if (index < RF_COUNT(texts)) return rf_wire_text(wire, texts[index]);
  if (index == RISKY) return rf_wire_flag(wire, &option->risky);
  if (index == RECOMMENDED) return rf_wire_flag(wire, &option->recommended);
  if (index == OPTION_EXAMPLES) return rf_examples_read(wire, option);
  if (index == ATTRIBUTES) return rf_attributes_read_stored(wire, option);
  return rf_wire_texts(wire, &option->aliases, &option->alias_count);
}

static bool read_option(rf_wire *wire, rf_option *option) {
  return rf_wire_list(wire, read_option_part, option);
}

static bool is_packed(rf_wire *wire) { return rf_json_peek(&wire->json) == RF_JSON_STRING; }

static bool read_counter(rf_wire *wire, size_t index, void *target) {
  rf_state *state = target;
  if (index == RF_COUNTER_COUNT) return too_many(wire);
  return rf_wire_whole(wire, 0, RF_COUNTER_MAX, &state->counters[index]);
}

static bool read_list_item(rf_wire *wire, size_t index, void *items) {
  return read_index(wire, (rf_index *)items + index);
}

static bool read_list(rf_wire *wire, size_t index, void *target) {
  rf_state *state = target;
  if (index == RF_LIST_COUNT) return too_many(wire);
  if (is_packed(wire)) return rf_unpack_places(wire, &state->lists[index]);
  size_t count = rf_wire_count(wire);
  rf_index *items = RF_NEW(wire->json.arena, rf_index, count);
  state->lists[index] = (rf_indexes){count ? items : NULL, count};
  return items && rf_wire_list(wire, read_list_item, items);
}

static bool read_message(rf_wire *wire, size_t index, void *target) {
  rf_state *state = target;
  if (index == RF_REMEMBERED_MESSAGES) return too_many(wire);
  return read_hex(wire, &state->messages[state->message_count++]);
}

static bool read_approval(rf_wire *wire, size_t index, void *items) {
  return index == RF_REMEMBERED_APPROVALS ? too_many(wire)
                                          : read_hex(wire, (uint64_t *)items + index);
}

static bool read_approvals(rf_wire *wire, rf_state *state) {
  uint64_t *items = RF_NEW(wire->json.arena, uint64_t, RF_REMEMBERED_APPROVALS);
  state->approvals = items;
  state->approval_count = rf_wire_count(wire);
  return items && rf_wire_list(wire, read_approval, items);
}

static bool read_heard_back(rf_wire *wire, size_t index, void *items) {
  return index == RF_HEARD_BACK_COUNT ? too_many(wire) : read_hex(wire, (uint64_t *)items + index);
}

static bool read_consulted_part(rf_wire *wire, size_t index, void *target) {
  rf_consulted *consulted = target;
  if (index == 0) return read_hex(wire, &consulted->reply);
  return index == 1 ? read_index(wire, &consulted->suggested) : too_many(wire);
}

static bool read_consulted(rf_wire *wire, size_t index, void *target) {
  rf_state *state = target;
  if (index == RF_REMEMBERED_CONSULTS) return too_many(wire);
  rf_consulted *consulted = &state->consulted[state->consulted_count++];
  consulted->suggested = RF_NO_OPTION;
  return rf_wire_list(wire, read_consulted_part, consulted);
}

enum {
  VERSION,
  PHASE,
  KIND,
  CHECK,
  PROMPT,
  OPTIONS,
  COUNTERS,
  LISTS,
  ID,
  FLAGS,
  NUMBERED,
  MESSAGES,
  CONSULTED,
  EXPLAIN,
  DURATION,
  EXAMPLES,
  HEARD,
  APPROVALS,
  EXPIRES,
  CONTEXT
};

static const rf_str KEYS[] = {
    [VERSION] = RF_KEY("v"),
    [PHASE] = RF_KEY("phase"),
    [KIND] = RF_KEY("kind"),
    [CHECK] = RF_KEY("check"),
    [PROMPT] = RF_KEY("prompt"),
    [OPTIONS] = RF_KEY("options"),
    [COUNTERS] = RF_KEY("counters"),
    [LISTS] = RF_KEY("lists"),
    [ID] = RF_KEY("id"),
    [FLAGS] = RF_KEY("flags"),
    [NUMBERED] = RF_KEY("numbered"),
    [MESSAGES] = RF_KEY("messages"),
    [CONSULTED] = RF_KEY("consulted"),
    [EXPLAIN] = RF_KEY("explain"),
    [DURATION] = RF_KEY("duration"),
    [EXAMPLES] = RF_KEY("examples"),
    [HEARD] = RF_KEY("heard"),
    [APPROVALS] = RF_KEY("approvals"),
    [EXPIRES] = RF_KEY("expires"),
    [CONTEXT] = RF_KEY("context"),
};

typedef struct stored {
  rf_state *state;
  uint32_t version, phase, kind, numbered, flags;
  uint64_t checksum;
} stored;

static bool read_field(rf_wire *wire, unsigned key, void *target) {
  stored *read = target;
  rf_state *state = read->state;
  rf_ask *ask = &state->ask;
  switch (key) {
  case VERSION: return rf_wire_whole(wire, 1, RF_STATE_VERSION, &read->version);
  case PHASE: return rf_wire_whole(wire, 0, RF_PHASE_COUNT - 1, &read->phase);
  case KIND: return rf_wire_whole(wire, 0, RF_ASK_KIND_COUNT - 1, &read->kind);
  case NUMBERED: return rf_wire_whole(wire, 0, RF_NUMBERED_NO, &read->numbered);
  case FLAGS: return rf_wire_whole(wire, 0, RF_ASK_EVERY_FLAG, &read->flags);
  case ID: return rf_wire_text(wire, &ask->id);
  case PROMPT: return rf_wire_text(wire, &ask->prompt);
  case DURATION: return rf_wire_text(wire, &ask->duration);
  case EXAMPLES: return rf_wire_text(wire, &ask->examples);
  case EXPLAIN: return rf_wire_texts(wire, &ask->explain, &ask->explain_count);
  case OPTIONS:
    ask->stays_plain = !is_packed(wire);
    return ask->stays_plain ? rf_options_read(wire, read_option, NULL, &ask->options)
                            : rf_unpack_options(wire, &ask->options);
  case COUNTERS: return rf_wire_list(wire, read_counter, state);
  case LISTS: return rf_wire_list(wire, read_list, state);
  case MESSAGES: return rf_wire_list(wire, read_message, state);
  case CONSULTED: return rf_wire_list(wire, read_consulted, state);
  case HEARD: return rf_wire_list(wire, read_heard_back, state->heard_back);
  case APPROVALS: return read_approvals(wire, state);
  case EXPIRES: return rf_expires_read(wire, ask);
  case CONTEXT: return rf_wire_text(wire, &ask->context);
  default: return read_hex(wire, &read->checksum);
  }
}

static void unpack(const stored *read) {
  rf_ask *ask = &read->state->ask;
  read->state->phase = (rf_phase)read->phase;
  ask->kind = (rf_ask_kind)read->kind;
  ask->numbered = (rf_numbered)read->numbered;
  ask->multi = read->flags & RF_ASK_IS_MULTI;
  ask->fixed_order = read->flags & RF_ASK_IS_FIXED_ORDER;
  ask->required = read->flags & RF_ASK_IS_REQUIRED;
  ask->risky = read->flags & RF_ASK_IS_RISKY;
  ask->lettered = read->flags & RF_ASK_IS_LETTERED;
  ask->spoken = read->flags & RF_ASK_IS_SPOKEN;
  ask->remember = read->flags & RF_ASK_REMEMBERS;
  ask->topics = read->flags & RF_ASK_HAS_TOPICS;
}

static bool holds_distinct_options(rf_arena *arena, rf_indexes list, size_t option_count) {
  if (list.count == 0) return true;
  bool *seen = RF_NEW_ZEROED(arena, bool, option_count);
  for (size_t i = 0; i < list.count; i++) {
    if (!seen || list.items[i] >= option_count || seen[list.items[i]]) return false;
    seen[list.items[i]] = true;
  }
  return true;
}

/* Anyone can compute a checksum, so what the engine relies on is checked as well. */
static bool check_invariants(rf_wire *wire, const rf_state *state) {
  size_t option_count = state->ask.options.count;
  if ((state->phase == RF_PHASE_IDLE) != (state->ask.kind == RF_ASK_NONE))
    return rf_wire_invalid_key(wire, "phase", "does not go with its ask");
  bool is_approval = state->ask.kind == RF_ASK_APPROVAL;
  size_t verdicts = state->lists[RF_APPROVED].count + state->lists[RF_REJECTED].count;
  if (is_approval ? state->phase != RF_PHASE_OPEN || verdicts >= option_count : verdicts > 0)
    return rf_wire_invalid_key(wire, "lists", "do not go with the ask's kind");
  if ((state->ask.kind == RF_ASK_CHOICE || is_approval) != (option_count > 0))
    return rf_wire_invalid_key(wire, "options", "do not go with the ask's kind");
  for (size_t i = 0; i < RF_LIST_COUNT; i++)
    if (!holds_distinct_options(wire->json.arena, state->lists[i], option_count))
      return rf_wire_invalid_key(wire, "lists", "must hold distinct options of the ask");
  for (size_t i = 0; i < state->consulted_count; i++) {
    rf_index suggested = state->consulted[i].suggested;
    if (suggested != RF_NO_OPTION && suggested >= option_count)
      return rf_wire_invalid_key(wire, "consulted", "names no option of the ask");
  }
  return true;
}

static bool read_state(rf_wire *wire, rf_state *state) {
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), false, read_field, 0};
  stored read = {.state = state};
  if (!rf_wire_object(wire, &SHAPE, &read)) return false;
  unpack(&read);
  if (read.version == rf_state_version(state) && read.checksum == rf_state_checksum(state))
    return check_invariants(wire, state);
  return rf_wire_invalid(wire, "is damaged; send the last decision's state unchanged");
}

/* The version says more than whichever key a newer or a foreign state fails on. */
static void blame_version(rf_wire *wire, rf_json start) {
  rf_json member = rf_json_member(start, "v");
  double version = 0;
  rf_json_number(&member, &version);
  bool known = version >= 1 && version <= RF_STATE_VERSION && version == (int)version;
  if (known || rf_json_peek(&start) != RF_JSON_OBJECT) return;
  _Static_assert(RF_STATE_VERSION == 7, "the message below names it");
  wire->path = (rf_str){0};
  wire->cause = version > RF_STATE_VERSION
                    ? "was written by a newer replyfit; this one reads up to format version 7"
                    : "is no replyfit state; send the last decision's, or leave it out to begin";
}

bool rf_state_read(rf_wire *wire, rf_state *state) {
  rf_json start = wire->json;
  if (read_state(wire, state)) return true;
  blame_version(wire, start);
  wire->status = REPLYFIT_INVALID_STATE;
  return false;
}
