#include "dialog/approval.h"
#include "dialog/heard_back.h"

static void count_up(rf_state *state, rf_counter counter) {
  if (state->counters[counter] < RF_COUNTER_MAX) state->counters[counter]++;
}

static void count_run(rf_state *state, rf_counter counter, bool goes_on) {
  if (goes_on) count_up(state, counter);
  else state->counters[counter] = 0;
}

static void enter(rf_state *state, rf_phase phase) {
  state->phase = phase;
  memset(state->counters, 0, sizeof state->counters);
  state->lists[RF_PENDING] = state->lists[RF_RULED_OUT] = state->lists[RF_NARROWED] =
      state->lists[RF_EVER_RULED_OUT] = (rf_indexes){0};
}

void rf_start_over(rf_state *state, const rf_ask *ask) {
  enter(state, ask->kind == RF_ASK_NONE ? RF_PHASE_IDLE : RF_PHASE_OPEN);
  state->ask = *ask;
  state->lists[RF_SHOWN] = state->lists[RF_CHOSEN] = state->lists[RF_APPROVED] =
      state->lists[RF_REJECTED] = (rf_indexes){0};
  state->heard_back[RF_LAST_SAY] = 0;
  state->consulted_count = 0;
}

void rf_receive_ask(rf_state *state, const rf_ask *ask) {
  if (!rf_is_same_ask(&state->ask, ask)) {
    rf_start_over(state, ask);
    memset(state->heard_back, 0, sizeof state->heard_back);
    return;
  }
  state->ask = *ask;
  if (state->phase != RF_PHASE_OPEN) enter(state, RF_PHASE_OPEN);
  if (ask->fixed_order) state->lists[RF_SHOWN] = (rf_indexes){0};
  if (ask->kind == RF_ASK_CHOICE && !ask->multi && state->lists[RF_PENDING].count > 1)
    state->lists[RF_PENDING].count = 0;
  state->counters[RF_LAPSED] = 0;
}

static void close_ask(rf_state *state, rf_phase phase, rf_indexes chosen) {
  if (state->ask.kind != RF_ASK_CHOICE) {
    rf_start_over(state, &(rf_ask){0});
    return;
  }
  enter(state, phase);
  state->lists[RF_CHOSEN] = chosen;
}

void rf_move_on(rf_state *state) {
  if (state->phase == RF_PHASE_OPEN) close_ask(state, RF_PHASE_CLOSED, (rf_indexes){0});
  state->counters[RF_MOVED_ON] = state->phase != RF_PHASE_IDLE;
  state->heard_back[RF_LAST_SAY] = 0;
}

/* The options on screen, with `first`, if it is one, moved to the front. */
static rf_indexes listed(const rf_turn *turn, rf_index first) {
  rf_indexes shown = turn->state->lists[RF_SHOWN];
  size_t total = shown.count ? shown.count : turn->state->ask.options.count;
  rf_index *order = RF_NEW(turn->arena, rf_index, total + 1);
  size_t count = 0;
  if (!order) return (rf_indexes){0};
  if (first != RF_NO_OPTION) order[count++] = first;
  for (size_t i = 0; i < total; i++) {
    rf_index option = shown.count ? shown.items[i] : (rf_index)i;
    if (option != first) order[count++] = option;
  }
  return (rf_indexes){order, count};
}

static void redraw(const rf_turn *turn, const rf_outcome *outcome) {
  rf_indexes *shown = &turn->state->lists[RF_SHOWN];
  if (turn->state->ask.fixed_order) {
    rf_indexes *narrowed = &turn->state->lists[RF_NARROWED];
    if (outcome->listing == RF_LIST_PICKS) *narrowed = outcome->picks;
    if (outcome->listing == RF_LIST_WHOLE) *narrowed = (rf_indexes){0};
    return;
  }
  if (outcome->listing == RF_LIST_PICKS) *shown = outcome->picks;
  if (outcome->listing == RF_LIST_PICK_FIRST && outcome->picks.count)
    *shown = listed(turn, outcome->picks.items[0]);
  if (outcome->listing == RF_LIST_WHOLE && shown->count < turn->state->ask.options.count)
    *shown = (rf_indexes){0};
}

/* The targets that a command could mean become the open choice. */
static void ask_among_targets(const rf_turn *turn, rf_outcome *outcome) {
  size_t count = outcome->picks.count;
  rf_option *options = RF_NEW(turn->arena, rf_option, count);
  if (!options) {
    outcome->picks.count = 0;
    return;
  }
  for (size_t i = 0; i < count; i++)
    options[i] = turn->targets.options.items[outcome->picks.items[i]];
  rf_start_over(turn->state, &(rf_ask){.kind = RF_ASK_CHOICE, .options = {options, count}});
  outcome->picks = listed(turn, RF_NO_OPTION);
  outcome->among_targets = false;
}

static bool asks_again(replyfit_action action) {
  return action == REPLYFIT_ACTION_CONFIRM || action == REPLYFIT_ACTION_CLARIFY ||
         action == REPLYFIT_ACTION_EXPLAIN;
}

/* A confirmation may still be answered with a yes, so it gets one try more. */
static bool is_one_too_many(const rf_turn *turn, const rf_outcome *outcome) {
  uint32_t allowed = turn->config->max_attempts + (outcome->action == REPLYFIT_ACTION_CONFIRM);
  return outcome->attempt == RF_ATTEMPT_COUNTS && turn->state->counters[RF_ATTEMPTS] >= allowed;
}

static void count_turn(rf_state *state, const rf_outcome *outcome) {
  if (outcome->attempt != RF_ATTEMPT_KEEPS)
    count_run(state, RF_ATTEMPTS, outcome->attempt == RF_ATTEMPT_COUNTS);
  count_run(state, RF_NOISES, outcome->intent == REPLYFIT_INTENT_NOISE);
  count_run(state, RF_HESITATIONS, outcome->intent == REPLYFIT_INTENT_HESITATE);
  if (outcome->bare_no) count_up(state, RF_BARE_NOS);
  if (outcome->say == RF_SAY_EXPLAIN || outcome->say == RF_SAY_CONSENT_EXPLAIN)
    count_up(state, RF_EXPLANATIONS);
  state->counters[RF_JUST_EXPLAINED] = outcome->action == REPLYFIT_ACTION_EXPLAIN;
}

/* Embeddings cannot see a "not", so they would offer a refused option again on any later turn. */
static void note_refused(const rf_turn *turn, rf_indexes ruled_out) {
  rf_indexes *refused = &turn->state->lists[RF_EVER_RULED_OUT];
  uint8_t *marks = RF_NEW_ZEROED(turn->arena, uint8_t, turn->scene.options.count);
  if (!marks) return;
  for (size_t i = 0; i < refused->count; i++) marks[refused->items[i]] = 1;
  for (size_t i = 0; i < ruled_out.count; i++) marks[ruled_out.items[i]] = 1;
  *refused = rf_marked_options(turn->arena, &turn->scene, marks, 1);
}

static void stay_open(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision) {
  rf_state *state = turn->state;
  bool asking = asks_again(outcome->action);
  bool is_choice = state->ask.kind == RF_ASK_CHOICE;
  state->counters[RF_LAPSED] = !asking && !is_choice;
  state->lists[RF_PENDING] =
      outcome->action == REPLYFIT_ACTION_CONFIRM ? outcome->picks : (rf_indexes){0};
  state->lists[RF_RULED_OUT] = outcome->ruled_out;
  if (is_choice && turn->config->suggest && outcome->ruled_out.count && !outcome->may_complain)
    note_refused(turn, outcome->ruled_out);
  state->lists[RF_CHOSEN] = (rf_indexes){0};
  if (rf_asks_approval(turn)) rf_keep_verdicts(turn, outcome, decision);
  if (!asking) return;
  count_up(state, RF_REASKS);
  if (!is_choice) return;
  redraw(turn, outcome);
  decision->options =
      state->lists[RF_NARROWED].count ? state->lists[RF_NARROWED] : listed(turn, RF_NO_OPTION);
}

static void age(const rf_turn *turn) {
  rf_state *state = turn->state;
  if (state->phase == RF_PHASE_IDLE) return;
  count_up(state, RF_TURNS_CLOSED);
  uint32_t turns = state->counters[RF_TURNS_CLOSED];
  if (turns >= turn->config->resume_turns && turns >= turn->config->repair_turns)
    rf_start_over(state, &(rf_ask){0});
}

static void report(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision) {
  const rf_ask *ask = &turn->state->ask;
  decision->intent = outcome->intent;
  decision->action = outcome->action;
  decision->confidence = outcome->confidence;
  decision->reason = outcome->reason;
  decision->from_model = outcome->from_model;
  decision->ambiguity = outcome->ambiguity;
  decision->flags |= outcome->flags;
  decision->rest = outcome->rest.length ? outcome->rest : (rf_str){0};
  decision->listed = outcome->among_targets ? turn->targets.options : ask->options;
  decision->reasks = turn->state->counters[RF_REASKS] + asks_again(outcome->action);
  if (!outcome->among_targets) decision->ask_id = ask->id;
  rf_str picked =
      outcome->picks.count ? decision->listed.items[outcome->picks.items[0]].id : (rf_str){0};
  if (outcome->action == REPLYFIT_ACTION_OPEN) decision->target = picked;
  if (outcome->action == REPLYFIT_ACTION_CONFIRM)
    decision->suggested = rf_asks_consent(turn) ? RF_STR("yes") : picked;
  bool takes_several = ask->multi || rf_asks_approval(turn);
  if (outcome->action == REPLYFIT_ACTION_CONFIRM && takes_several)
    decision->suggestions = outcome->picks;
  decision->for_good = outcome->for_good && ask->remember;
  if (outcome->action != REPLYFIT_ACTION_EXECUTE) return;
  decision->prompt = ask->prompt;
  decision->executed = outcome->picks;
  if (takes_several) decision->choices = outcome->picks;
  else decision->choice = picked;
}

/* The phase that the outcome closes the question into, or RF_PHASE_COUNT if it does not. */
static rf_phase phase_after(const rf_turn *turn, const rf_outcome *outcome) {
  switch (outcome->action) {
  case REPLYFIT_ACTION_EXECUTE: return RF_PHASE_CLOSED;
  case REPLYFIT_ACTION_ADVANCE:
  case REPLYFIT_ACTION_DECLINE:
  case REPLYFIT_ACTION_REFINE:
  case REPLYFIT_ACTION_EXIT: return RF_PHASE_DROPPED;
  default: break;
  }
  if (outcome->say == RF_SAY_EXPIRED) return RF_PHASE_IDLE;
  bool leaves_list = outcome->intent == REPLYFIT_INTENT_NEW_TOPIC &&
                     outcome->action == REPLYFIT_ACTION_PASS &&
                     turn->state->ask.kind == RF_ASK_CHOICE;
  return turn->state->phase == RF_PHASE_OPEN && (turn->request->close || leaves_list)
             ? RF_PHASE_CLOSED
             : RF_PHASE_COUNT;
}

void rf_transition(const rf_turn *turn, rf_outcome outcome, rf_decision *decision) {
  rf_state *state = turn->state;
  if (outcome.among_targets && outcome.action != REPLYFIT_ACTION_OPEN)
    ask_among_targets(turn, &outcome);
  if (state->phase != RF_PHASE_OPEN && (asks_again(outcome.action) || outcome.reopens))
    enter(state, RF_PHASE_OPEN);
  bool open = state->phase == RF_PHASE_OPEN;
  if (open) count_turn(state, &outcome);
  if (is_one_too_many(turn, &outcome)) {
    rf_ambiguity ambiguity = outcome.ambiguity;
    outcome = RF_OUTCOME(EXIT, EXIT, "max_attempts", GIVE_UP);
    outcome.ambiguity = ambiguity;
  }
  report(turn, &outcome, decision);
  rf_word_decision(turn, &outcome, decision);
  bool agrees = outcome.action == REPLYFIT_ACTION_ADVANCE ||
                (outcome.action == REPLYFIT_ACTION_EXECUTE && rf_asks_approval(turn));
  rf_phase next = phase_after(turn, &outcome);
  if (next == RF_PHASE_COUNT) {
    if (!open) age(turn);
    else if (outcome.action != REPLYFIT_ACTION_IGNORE) stay_open(turn, &outcome, decision);
  } else {
    rf_indexes chosen = decision->executed;
    if (rf_asks_approval(turn)) rf_close_approval(turn, chosen, decision);
    if (next == RF_PHASE_IDLE) rf_start_over(state, &(rf_ask){0});
    else close_ask(state, next, chosen);
  }
  state->counters[RF_JUST_AGREED] = agrees;
  if (state->phase != RF_PHASE_OPEN) state->heard_back[RF_LAST_SAY] = 0;
  else if (outcome.action != REPLYFIT_ACTION_IGNORE)
    state->heard_back[RF_LAST_SAY] = rf_sought_print(decision->say);
}
