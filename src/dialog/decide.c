#include "dialog/approval.h"
#include "dialog/heard_back.h"
#include "match/options/label_words.h"

static void set_scenes(rf_turn *turn, const rf_library *library, const rf_language *language) {
  const rf_indexes *lists = turn->state->lists;
  rf_scene *scene = &turn->scene;
  *scene = rf_scene_of(turn->arena, &turn->state->ask);
  scene->library = library;
  scene->language = language;
  scene->shown = lists[RF_SHOWN];
  scene->pending = lists[RF_PENDING];
  scene->narrowed = lists[RF_NARROWED];
  scene->ruled_out = lists[RF_RULED_OUT];
  scene->now = rf_now_read(turn->request->now);
  if (scene->of_calls) rf_set_standing(turn);
  turn->targets = (rf_scene){.library = library,
                             .language = language,
                             .options = turn->request->targets,
                             .no_positions = true};
}

static bool may_be_yes_or_no(const rf_turn *turn, const rf_reading *reading) {
  if (turn->scene.of_calls) return false;
  if (reading->exact) return turn->scene.pending.count > 0;
  const rf_syntax *syntax = &reading->syntax;
  return turn->scene.options.count && rf_span_total(syntax) > 1 &&
         (syntax->mentions || RF_HAS(syntax, RF_ASSENT, NO)) &&
         rf_some_label_opens_with(&reading->matched, RF_ROLES(YES, NO));
}

/* Returns false when memory runs out. */
static bool read_case(const rf_turn *turn, rf_str reply, rf_case *c) {
  const rf_reading *reading = rf_read(turn->arena, &turn->scene, &turn->groundwork[0], reply);
  *c = (rf_case){.turn = turn};
  if (!reading) return false;
  *c = (rf_case){turn, reading, &reading->syntax, .named = &reading->named};
  rf_str text = reading->matched.reply.text;
  if (may_be_yes_or_no(turn, reading)) c->as_words = rf_read_alone(turn->arena, &turn->scene, text);
  if (turn->targets.options.count && turn->state->phase != RF_PHASE_OPEN)
    c->as_command = rf_read(turn->arena, &turn->targets, &turn->groundwork[1], reply);
  return !turn->arena->failed;
}

static rf_outcome stale(void) { return RF_OUTCOME(NONE, IGNORE, "stale_reply", STALE); }

/* With nothing open, a command with an id that was never ours is the host's. */
static bool is_for_another_ask(const rf_turn *turn, const rf_own_words *own) {
  return own->other_id.data && (turn->state->phase == RF_PHASE_OPEN ||
                                rf_approval_has_closed(turn->state, own->other_id));
}

rf_outcome rf_judge(const rf_turn *turn, rf_str reply, rf_case *c) {
  if (!read_case(turn, reply, c)) return rf_unclear("out_of_memory");
  if (turn->state->phase != RF_PHASE_IDLE && rf_only_reacts(&c->reading->own))
    return RF_OUTCOME(NONE, IGNORE, "reaction", NOTHING);
  if (is_for_another_ask(turn, &c->reading->own)) return stale();
  if (turn->state->phase != RF_PHASE_OPEN) return rf_judge_closed(c);
  if (rf_asks_approval(turn)) return rf_judge_approval(c);
  return rf_asks_consent(turn) ? rf_judge_consent(c) : rf_judge_choice(c);
}

/* Returns false if the click is on nothing that the question offers. */
static bool judge_click(const rf_turn *turn, rf_outcome *outcome) {
  rf_str picked = turn->request->picked;
  rf_options options = turn->scene.options;
  rf_index option = RF_NO_OPTION;
  for (size_t i = options.count; i--;)
    if (rf_str_equal(options.items[i].id, picked)) option = (rf_index)i;
  bool yes = rf_str_equal(picked, RF_STR("yes")), no = rf_str_equal(picked, RF_STR("no"));
  if (rf_asks_approval(turn) && (yes || no || option != RF_NO_OPTION)) {
    *outcome = rf_judge_call_click(turn, !no, no ? RF_NO_OPTION : option);
    return true;
  }
  if (option != RF_NO_OPTION) {
    *outcome = rf_selection(turn, rf_just(turn->arena, option), RF_SCORE_EXACT, "picked", true);
    return true;
  }
  /* A closed approval's calls are forgotten, but their buttons are still on the screen. */
  bool may_be_old_call = turn->state->phase == RF_PHASE_IDLE && turn->state->approval_count;
  if (options.count || !(yes || no || may_be_old_call)) return false;
  if (!rf_asks_consent(turn)) *outcome = stale();
  else if (yes) *outcome = RF_OUTCOME(AFFIRM, ADVANCE, "picked", NOTHING);
  else *outcome = RF_OUTCOME(DECLINE, DECLINE, "picked", NOTHING);
  outcome->confidence = RF_SCORE_EXACT;
  return true;
}

static bool was_seen(const rf_state *state, rf_str id) {
  return rf_is_remembered(state->messages, state->message_count, id);
}

static void note_seen(rf_state *state, rf_str id) {
  uint64_t message = rf_fingerprint(id);
  if (state->message_count == RF_REMEMBERED_MESSAGES)
    memmove(state->messages, state->messages + 1, --state->message_count * sizeof message);
  state->messages[state->message_count++] = message;
}

/* A second click on what has just executed. */
static bool is_double_click(const rf_request *request, const rf_ask *given) {
  const rf_state *state = &request->state;
  rf_indexes done = given->kind == RF_ASK_NONE && request->picked.data ? rf_just_executed(state)
                                                                       : (rf_indexes){0};
  for (size_t i = 0; i < done.count; i++)
    if (rf_str_equal(state->ask.options.items[done.items[i]].id, request->picked)) return true;
  return false;
}

/* A message that only goes on with a question may have an id of its own. */
static bool is_stale(const rf_request *request, const rf_ask *given, const rf_message *message) {
  const rf_ask *ask = given->kind == RF_ASK_NONE ? &request->state.ask : given;
  return request->reply_to.data && !rf_str_equal(request->reply_to, ask->id) &&
         !(message->restates && rf_str_equal(request->reply_to, request->ask.id));
}

/* What is no turn counts nothing. */
static void set_aside(const rf_turn *turn, rf_outcome outcome, rf_decision *decision) {
  decision->intent = outcome.intent;
  decision->action = outcome.action;
  decision->reason = outcome.reason;
  decision->confidence = RF_SCORE_EXACT;
  rf_word_decision(turn, &outcome, decision);
  decision->ask_id = turn->state->ask.id;
  decision->reasks = turn->state->counters[RF_REASKS];
  if (turn->request->trace) decision->trace = rf_trace_of(&(rf_case){.turn = turn}, &outcome, NULL);
}

static rf_str why_unclickable(const rf_turn *turn) {
  if (turn->state->phase == RF_PHASE_IDLE)
    return RF_STR("picked: no question is open or remembered");
  if (rf_asks_consent(turn)) return RF_STR("picked: must be \"yes\" or \"no\" for consent");
  return rf_asks_approval(turn) ? RF_STR("picked: must be \"yes\", \"no\" or a call's id")
                                : RF_STR("picked: no option has this id");
}

/* Once a list has closed, most replies are about something else. */
static bool answers_the_ask(const rf_turn *turn, const rf_outcome *outcome) {
  return turn->state->phase == RF_PHASE_OPEN ||
         (outcome->action != REPLYFIT_ACTION_PASS && outcome->action != REPLYFIT_ACTION_IGNORE &&
          !outcome->among_targets);
}

/* Returns false if it takes a `now` to tell, and there is none. */
static bool heed_expiry(const rf_turn *turn, rf_outcome *outcome) {
  rf_str expires = turn->state->ask.expires;
  int64_t end = 0, now = 0;
  if (!expires.data || turn->request->close || !answers_the_ask(turn, outcome)) return true;
  if (!rf_instant_read(turn->request->now, &now) || !rf_instant_read(expires, &end)) return false;
  if (now <= end) return true;
  *outcome = RF_OUTCOME(NONE, IGNORE, "expired", EXPIRED);
  outcome->confidence = RF_SCORE_EXACT;
  return true;
}

static replyfit_status take_turn(const rf_turn *turn, rf_decision *decision, rf_str *error) {
  const rf_request *request = turn->request;
  rf_case c = {.turn = turn};
  rf_outcome outcome;
  if (request->close) {
    outcome = RF_OUTCOME(NONE, IGNORE, "closed", NOTHING);
    outcome.confidence = RF_SCORE_EXACT;
  } else if (request->reply.data) {
    outcome = rf_judge(turn, request->reply, &c);
    if (request->alternative_count) outcome = rf_weigh_alternatives(turn, outcome);
    if (turn->arena->failed) return REPLYFIT_OUT_OF_MEMORY;
    outcome = rf_weigh_other_layout(&c, outcome);
  } else if (!judge_click(turn, &outcome)) {
    *error = why_unclickable(turn);
    return REPLYFIT_INVALID_REQUEST;
  }
  if (c.reading && outcome.say == RF_SAY_STALE) {
    set_aside(turn, outcome, decision);
    return REPLYFIT_OK;
  }
  if (!heed_expiry(turn, &outcome)) {
    *error = RF_STR("now: the ask has `expires`, so give the time in RFC 3339, such as "
                    "\"2027-01-06T12:00:00Z\"");
    return REPLYFIT_INVALID_REQUEST;
  }
  if (c.reading && !rf_asks_approval(turn)) outcome = rf_weigh_model(&c, outcome, decision);
  if (turn->arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  if (request->message_id.data) note_seen(turn->state, request->message_id);
  if (request->trace) decision->trace = rf_trace_of(&c, &outcome, decision->cosines);
  rf_transition(turn, outcome, decision);
  return REPLYFIT_OK;
}

/* Takes in the request's ask or message. Returns true if the request is no turn, and why. */
static bool receive(const rf_turn *turn, const rf_message *message, rf_decision *decision,
                    rf_outcome *aside) {
  const rf_request *request = turn->request;
  const rf_ask *given = request->said.data ? &message->ask : &request->ask;
  if (!request->reply.data && !request->picked.data && !request->close) {
    rf_receive_message(turn, message, decision);
    *aside = RF_OUTCOME(NONE, IGNORE, decision->found ? "asked" : "no_question", NOTHING);
    return true;
  }
  bool spent = given->kind == RF_ASK_APPROVAL && rf_approval_has_closed(turn->state, given->id);
  bool late = spent || is_stale(request, given, message);
  if ((request->message_id.data && was_seen(turn->state, request->message_id)) ||
      (!late && is_double_click(request, given))) {
    *aside = RF_OUTCOME(NONE, IGNORE, "duplicate", NOTHING);
    return true;
  }
  if (request->said.data) {
    if (!late || message->bearing != RF_ASKS_AGAIN) rf_receive_message(turn, message, decision);
  } else if (given->kind != RF_ASK_NONE && !spent &&
             !(late && rf_is_same_ask(&request->state.ask, given))) {
    rf_receive_ask(turn->state, given);
  }
  if (late) *aside = stale();
  return late;
}

/* The host must know the lists that the next reply's values and positions will be read against. */
static void report_open_list(rf_arena *arena, const rf_state *state, rf_decision *decision) {
  rf_indexes redrawn = state->lists[RF_SHOWN], narrowed = state->lists[RF_NARROWED];
  if (redrawn.count || narrowed.count) decision->options = redrawn.count ? redrawn : narrowed;
  if (!decision->options.count) return;
  decision->listed = state->ask.options;
  size_t count = state->ask.options.count;
  if (redrawn.count || decision->options.count == count) return;
  rf_index *all = RF_NEW(arena, rf_index, count);
  if (!all) return;
  for (size_t i = 0; i < count; i++) all[i] = (rf_index)i;
  decision->positions = (rf_indexes){all, count};
}

replyfit_status rf_decide(rf_arena *arena, const rf_library *library, const rf_request *request,
                          rf_decision *decision, rf_str *error) {
  *decision = (rf_decision){.state = request->state};
  rf_groundwork groundwork[2] = {0};
  const rf_language *language =
      request->lang.data ? rf_library_find(library, request->lang) : &library->languages[0];
  rf_turn turn = {.arena = arena,
                  .groundwork = groundwork,
                  .request = request,
                  .config = &request->config,
                  .state = &decision->state,
                  .scene = {.library = library, .language = language}};
  decision->warning = rf_language_warning(&turn);
  const rf_message message = request->said.data ? rf_read_message(&turn) : (rf_message){0};
  if (arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  rf_outcome aside;
  bool is_no_turn = receive(&turn, &message, decision, &aside);
  set_scenes(&turn, library, language);
  if (arena->failed) return REPLYFIT_OUT_OF_MEMORY;
  replyfit_status status = REPLYFIT_OK;
  if (is_no_turn) set_aside(&turn, aside, decision);
  else status = take_turn(&turn, decision, error);
  if (decision->trace) decision->trace->said_rule = message.rule;
  if (turn.state->phase == RF_PHASE_OPEN) report_open_list(arena, turn.state, decision);
  return arena->failed ? REPLYFIT_OUT_OF_MEMORY : status;
}
