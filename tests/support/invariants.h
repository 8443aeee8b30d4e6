/* What holds for every decision, whatever the request was. */
#ifndef RF_TESTS_INVARIANTS_H
#define RF_TESTS_INVARIANTS_H

#include "api/decision.h"
#include "text/utf8.h"
#include "wire/state.h"

#define RULE(condition)                                                                            \
  do {                                                                                             \
    if (!(condition)) return #condition;                                                           \
  } while (0)

static inline bool is_utf8(rf_str text) { return rf_utf8_check(text) == text.length; }

static inline bool has_control_character(rf_str text) {
  for (size_t at = 0; at < text.length;) {
    uint32_t c = rf_utf8_step(text, &at);
    if (c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E)) return true;
  }
  return false;
}

static inline bool is_json(rf_str text) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_json json = rf_json_open(&arena, text);
  bool valid = rf_json_check(&json);
  rf_arena_free(&arena);
  return valid && is_utf8(text);
}

static inline bool state_reads_back(rf_str text) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_wire wire = rf_wire_open(&arena, text);
  rf_emitter again = rf_text_emitter(&arena);
  rf_state state = {0};
  if (rf_state_read(&wire, &state)) rf_state_write(&again, NULL, &state);
  bool same = rf_str_equal(text, rf_emitted_text(&again));
  rf_arena_free(&arena);
  return same;
}

static inline const rf_option *option_named(rf_options options, rf_str id) {
  for (size_t i = 0; i < options.count; i++)
    if (rf_str_equal(options.items[i].id, id)) return &options.items[i];
  return NULL;
}

static inline const char *broken_action_rule(const rf_request *request, const rf_ask *ask,
                                             const rf_decision *made) {
  replyfit_action action = made->action;
  bool consent = ask->kind == RF_ASK_CONSENT;
  bool acts = action == REPLYFIT_ACTION_EXECUTE || action == REPLYFIT_ACTION_ADVANCE ||
              action == REPLYFIT_ACTION_OPEN;
  bool asks = action >= REPLYFIT_ACTION_CONFIRM && action <= REPLYFIT_ACTION_EXPLAIN;
  RULE(replyfit_action_name(action) && replyfit_intent_name(made->intent) && made->reason);
  RULE(made->confidence >= 0 && made->confidence <= 1);
  RULE((action == REPLYFIT_ACTION_EXECUTE) == (made->choice.data || made->choices.count));
  RULE((action == REPLYFIT_ACTION_CONFIRM) == (made->suggested.data != NULL));
  RULE(!made->suggestions.count ||
       rf_str_equal(made->suggested, made->listed.items[made->suggestions.items[0]].id));
  RULE(!made->positions.count ||
       (made->options.count && made->options.count < made->positions.count));
  RULE((action == REPLYFIT_ACTION_OPEN) == (made->target.data != NULL));
  RULE(consent || action != REPLYFIT_ACTION_ADVANCE);
  RULE(consent || ask->kind == RF_ASK_APPROVAL || action != REPLYFIT_ACTION_DECLINE);
  RULE(!made->for_good || (ask->remember && !asks));
  RULE(!asks || made->say.length);
  RULE(!acts || made->intent == REPLYFIT_INTENT_SELECT || made->intent == REPLYFIT_INTENT_REPAIR ||
       made->intent == REPLYFIT_INTENT_AFFIRM || made->intent == REPLYFIT_INTENT_COMMAND);
  RULE(!acts || !request->close);
  RULE(!made->consult.user.data || (request->config.classifier && !acts));
  RULE(!made->consult.user.data || is_json(made->consult.schema));
  if (!acts || !made->from_model) return NULL;
  RULE(request->verdict.given && !request->verdict.error.data && request->config.auto_execute);
  RULE(request->verdict.confidence >= request->config.auto_execute_confidence);
  RULE(!ask->risky);
  for (size_t i = 0; i < made->executed.count; i++)
    RULE(!made->listed.items[made->executed.items[i]].risky);
  return NULL;
}

static inline const char *broken_option_rule(const rf_request *request, const rf_ask *ask,
                                             const rf_decision *made) {
  RULE(!made->choice.data || (!ask->multi && option_named(ask->options, made->choice)));
  RULE(!made->target.data || option_named(request->targets, made->target));
  RULE(!made->suggested.data || ask->kind == RF_ASK_CONSENT ||
       option_named(ask->options, made->suggested) ||
       option_named(request->targets, made->suggested));
  for (size_t i = 0; i < made->choices.count; i++) {
    RULE((ask->multi || ask->kind == RF_ASK_APPROVAL) &&
         option_named(ask->options, made->listed.items[made->choices.items[i]].id));
    for (size_t j = 0; j < i; j++) RULE(made->choices.items[j] != made->choices.items[i]);
  }
  for (size_t i = 0; i < made->options.count; i++) {
    RULE(option_named(made->state.ask.options, made->listed.items[made->options.items[i]].id));
    for (size_t j = 0; j < i; j++) RULE(made->options.items[j] != made->options.items[i]);
  }
  for (size_t i = 0; i < made->state.ask.options.count; i++) {
    rf_str remembered = made->state.ask.options.items[i].id;
    RULE(option_named(ask->options, remembered) || option_named(request->targets, remembered));
  }
  return NULL;
}

/* An approval stays open, or ends with each call in one of the two lists. */
static inline const char *broken_approval_rule(const rf_ask *ask, const rf_decision *made) {
  if (ask->kind != RF_ASK_APPROVAL) return NULL;
  RULE(!made->from_model && !made->consult.user.data);
  RULE(made->settles_calls || !made->choices.count);
  if (!made->settles_calls) return NULL;
  RULE(made->state.phase == RF_PHASE_IDLE);
  RULE(made->choices.count + made->rejected.count == ask->options.count);
  for (size_t i = 0; i < made->choices.count; i++)
    RULE(!rf_indexes_have(made->rejected, made->choices.items[i]));
  return NULL;
}

/* The first rule that the decision breaks, as C, or NULL. */
static inline const char *broken_rule(const replyfit_decision *decision) {
  RULE(decision != NULL);
  RULE(is_json(decision->view.json));
  RULE(!has_control_character(decision->view.json));
  if (decision->status != REPLYFIT_OK) {
    RULE(decision->view.texts[REPLYFIT_DECISION_ERROR].length);
    RULE(replyfit_decision_action(decision) == REPLYFIT_ACTION_IGNORE);
    return NULL;
  }
  RULE(state_reads_back(decision->view.texts[REPLYFIT_DECISION_STATE]));
  const rf_request *request = &decision->request;
  const rf_decision *made = &decision->decision;
  bool duplicate = made->reason && strcmp(made->reason, "duplicate") == 0;
  RULE(!duplicate || rf_state_checksum(&made->state) == rf_state_checksum(&request->state));
  /* An approval that has closed is not taken in again. */
  bool is_spent = request->ask.kind == RF_ASK_APPROVAL &&
                  rf_approval_has_closed(&request->state, request->ask.id);
  const rf_ask *ask =
      request->ask.kind && !duplicate && !is_spent ? &request->ask : &request->state.ask;
  if (made->found) ask = made->found;
  const char *broken = broken_action_rule(request, ask, made);
  if (!broken) broken = broken_approval_rule(ask, made);
  return broken ? broken : broken_option_rule(request, ask, made);
}

#endif
