#include "dialog/heard_back.h"

#include "said/said.h"

/* A sought print is a rolling hash above the text's length. */
enum { LENGTH_BITS = 20, LENGTH_MASK = (1 << LENGTH_BITS) - 1 };

static uint64_t print_of(uint64_t hash, size_t length) {
  return (hash * RF_ROLLING_BASE & ~(uint64_t)LENGTH_MASK) | length;
}

uint64_t rf_sought_print(rf_str text) {
  if (!text.length || text.length > RF_MAX_SAID_BYTES) return 0;
  uint64_t hash = 0;
  for (size_t at = 0; at < text.length; at++)
    hash = hash * RF_ROLLING_BASE + (unsigned char)text.data[at];
  return print_of(hash, text.length);
}

static bool holds(rf_str text, uint64_t sought) {
  size_t length = sought & LENGTH_MASK;
  uint64_t hash = 0, oldest_weight = 1;
  for (size_t at = 0; length && at < text.length; at++) {
    hash = hash * RF_ROLLING_BASE + (unsigned char)text.data[at];
    if (at < length) oldest_weight *= RF_ROLLING_BASE;
    else hash -= oldest_weight * (unsigned char)text.data[at - length];
    if (at + 1 >= length && print_of(hash, length) == sought) return true;
  }
  return false;
}

static uint64_t fingerprint(rf_str text) { return text.data ? rf_fingerprint(rf_trim(text)) : 0; }

/* The same words under another id are another question. */
static bool is_same_message(const rf_request *request, uint64_t said) {
  const uint64_t *heard = request->state.heard_back;
  return said == heard[RF_ASKED_IN] &&
         (!request->ask.id.data || fingerprint(request->ask.id) == heard[RF_ASKED_AS]);
}

/* What was said without asking may open a message that does ask. A stale reply leaves the state as
 * it was, so its words are looked for as they are. */
static bool holds_last_say(const rf_turn *turn, bool asks) {
  const rf_state *state = turn->state;
  rf_str said = turn->request->said;
  if (holds(said, state->heard_back[RF_LAST_SAY])) return !asks || !state->counters[RF_LAPSED];
  return !asks && holds(said, rf_sought_print(rf_template_text(turn, RF_SAY_STALE)));
}

static bool has_question_mark(rf_str text) {
  return rf_str_holds(text, RF_STR("?")) || rf_str_holds(text, RF_STR("\xEF\xBC\x9F")) ||
         rf_str_holds(text, RF_STR("\xD8\x9F"));
}

/* An alias that was made from a message is only part of a label, and so too little for a risk. */
static void mark_risky(rf_arena *arena, rf_ask *ask, bool was_found) {
  rf_mark_risky(arena, ask);
  const size_t count = was_found ? ask->options.count : 0;
  rf_option *options = count ? RF_NEW(arena, rf_option, count) : NULL;
  for (size_t i = 0; options && i < count; i++) {
    options[i] = ask->options.items[i];
    options[i].aliases = NULL;
    options[i].alias_count = 0;
  }
  if (options) ask->options.items = options;
}

/* The host's own fields stand, and the message fills in the others. */
static rf_ask ask_of(rf_arena *arena, rf_ask ask, const rf_question *found) {
  ask.kind = found->kind == RF_QUESTION_OF_CHOICE ? RF_ASK_CHOICE : RF_ASK_CONSENT;
  ask.prompt = found->prompt;
  ask.options = found->options;
  if (ask.kind == RF_ASK_CONSENT && !rf_str_equal(found->context, found->prompt))
    ask.context = found->context;
  if (found->numbered && ask.numbered == RF_NUMBERED_UNKNOWN) ask.numbered = RF_NUMBERED_YES;
  ask.multi = ask.kind == RF_ASK_CHOICE && (ask.multi || found->multi);
  ask.lettered |= found->lettered;
  ask.fixed_order |= rf_has_fixed_places(&ask);
  if (ask.risky) mark_risky(arena, &ask, true);
  return ask;
}

rf_message rf_read_message(const rf_turn *turn) {
  const rf_request *request = turn->request;
  const rf_state *state = turn->state;
  uint64_t said = fingerprint(request->said);
  if (is_same_message(request, said))
    return (rf_message){RF_ASKS_AGAIN, .restates = true, .rule = "same_message"};
  if (said == state->heard_back[RF_WENT_ON_IN])
    return (rf_message){RF_GOES_ON, .restates = !state->ask.required, .rule = "same_message"};
  rf_question found =
      rf_find_question(turn->arena, turn->scene.library, turn->scene.language, request->said);
  bool asks = found.kind != RF_NO_QUESTION, open = state->phase == RF_PHASE_OPEN;
  if (open && holds_last_say(turn, asks))
    return (rf_message){RF_GOES_ON, .restates = true, .rule = "holds_last_say"};
  if (open && (state->ask.kind == RF_ASK_APPROVAL || state->ask.required)) {
    bool asks_another =
        asks ? !rf_str_equal(found.prompt, state->ask.prompt) : has_question_mark(request->said);
    return (rf_message){asks_another ? RF_INTERRUPTS : RF_GOES_ON, .rule = "beside_open_question"};
  }
  if (!asks) return (rf_message){RF_ASKS_NOTHING, .rule = found.rule};
  return (rf_message){RF_ASKS_ANEW, ask_of(turn->arena, request->ask, &found), true, found.rule};
}

/* A question that goes on may gain a guard, but loses none. */
static void add_guards(rf_arena *arena, rf_ask *ask, const rf_ask *given, bool was_found) {
  if (given->risky) mark_risky(arena, ask, was_found);
  if (!ask->expires.data) ask->expires = given->expires;
  ask->required |= given->required;
}

void rf_receive_message(const rf_turn *turn, const rf_message *message, rf_decision *decision) {
  rf_state *state = turn->state;
  uint64_t *heard = state->heard_back, said = fingerprint(turn->request->said);
  switch (message->bearing) {
  case RF_ASKS_ANEW:
  case RF_ASKS_NOTHING:
    if (message->bearing == RF_ASKS_ANEW) rf_start_over(state, &message->ask);
    else rf_move_on(state);
    heard[RF_ASKED_IN] = said;
    heard[RF_ASKED_AS] = fingerprint(turn->request->ask.id);
    heard[RF_WENT_ON_IN] = 0;
    break;
  case RF_ASKS_AGAIN: state->counters[RF_LAPSED] = 0; break;
  case RF_INTERRUPTS:
    state->counters[RF_LAPSED] = 1;
    state->lists[RF_PENDING] = (rf_indexes){0};
    heard[RF_WENT_ON_IN] = said;
    break;
  case RF_GOES_ON: heard[RF_WENT_ON_IN] = said; break;
  }
  if (!message->restates || state->phase != RF_PHASE_OPEN || state->ask.kind == RF_ASK_APPROVAL)
    return;
  if (message->bearing != RF_ASKS_ANEW)
    add_guards(turn->arena, &state->ask, &turn->request->ask, heard[RF_ASKED_IN] != 0);
  rf_ask *found = RF_NEW(turn->arena, rf_ask, 1);
  if (found) *found = state->ask;
  decision->found = found;
}
