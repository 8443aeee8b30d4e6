#include "dialog/consult.h"
#include "dialog/outcomes.h"

/* The name of the first gate that a model's pick fails, past that of `confirm_confidence`. */
static const char *failed_gate(const rf_turn *turn, rf_ambiguity ambiguity, bool risky) {
  const rf_config *config = turn->config;
  if (!config->auto_execute || config->auto_execute_forbidden) return "auto_execute_off";
  if (turn->request->verdict.confidence < config->auto_execute_confidence)
    return "below_auto_execute_confidence";
  if (!(config->auto_execute_reasons >> ambiguity & 1U)) return "reason_not_allowed";
  if (risky) return "risky_option";
  return turn->state->counters[RF_LAPSED] ? "question_lapsed" : NULL;
}

static rf_outcome through_gates(const rf_turn *turn, rf_outcome pick, rf_ambiguity ambiguity,
                                bool risky) {
  if (turn->request->verdict.confidence < turn->config->confirm_confidence) {
    rf_outcome unclear = rf_unclear("low_confidence");
    unclear.flags = RF_FLAG(PREVENTED_LOW_CONFIDENCE_EXECUTE);
    return unclear;
  }
  const char *failed = failed_gate(turn, ambiguity, risky);
  if (!failed) return pick;
  rf_ask_first(&pick, failed, rf_asks_consent(turn) ? RF_SAY_CONSENT_CONFIRM : RF_SAY_CONFIRM);
  pick.listing = RF_LIST_PICK_FIRST;
  pick.attempt = RF_ATTEMPT_COUNTS;
  return pick;
}

/* Returns false if the verdict names something that was not on offer. */
static bool weigh_pick(const rf_turn *turn, rf_indexes offered, rf_outcome *outcome) {
  const rf_verdict *verdict = &turn->request->verdict;
  rf_outcome pick =
      rf_outcome_of(verdict->intent, REPLYFIT_ACTION_EXECUTE, "auto_execute", RF_SAY_NOTHING);
  bool risky = false;
  if (!rf_asks_consent(turn)) {
    size_t i = 0;
    while (i < offered.count &&
           !rf_str_equal(turn->scene.options.items[offered.items[i]].id, verdict->choice_id))
      i++;
    if (i == offered.count) return false;
    pick.picks = (rf_indexes){offered.items + i, 1};
    risky = turn->scene.options.items[offered.items[i]].risky;
  } else if (rf_str_equal(verdict->choice_id, RF_STR("yes"))) {
    pick = RF_OUTCOME(AFFIRM, ADVANCE, "auto_execute", NOTHING);
    risky = turn->state->ask.risky;
  } else if (rf_str_equal(verdict->choice_id, RF_STR("no"))) {
    pick = RF_OUTCOME(DECLINE, DECLINE, "auto_execute", NOTHING);
  } else {
    return false;
  }
  *outcome = through_gates(turn, pick, outcome->ambiguity, risky);
  return true;
}

static rf_outcome other_intent(const rf_case *c, replyfit_intent intent) {
  rf_outcome outcome = rf_unclear(NULL);
  if (intent == REPLYFIT_INTENT_NEW_TOPIC) outcome = rf_passed_on(c, intent);
  else if (intent == REPLYFIT_INTENT_HESITATE) outcome = rf_hesitation();
  else if (intent == REPLYFIT_INTENT_NOISE) outcome = rf_noise();
  else if (intent == REPLYFIT_INTENT_REJECT_LIST && !rf_asks_consent(c->turn))
    outcome = rf_list_rejected(NULL);
  else if (intent == REPLYFIT_INTENT_REPAIR && !rf_asks_consent(c->turn))
    outcome.say = RF_SAY_REPAIR;
  outcome.intent = intent;
  outcome.reason = "model_intent";
  return outcome;
}

static rf_outcome weigh_verdict(const rf_case *c, rf_indexes offered, rf_outcome rules,
                                rf_decision *decision) {
  const rf_verdict *verdict = &c->turn->request->verdict;
  rf_outcome outcome = rules;
  decision->flags |= RF_FLAG(CLARIFICATION_FIT_FALLBACK_USED);
  decision->model_error = verdict->error;
  if (verdict->error.data) return rules;
  if (verdict->choice_id.data && !weigh_pick(c->turn, offered, &outcome)) {
    decision->model_error = RF_STR("choiceId is not among the options offered");
    return rules;
  }
  decision->verdict_valid = true;
  if (!verdict->choice_id.data) {
    if (verdict->confidence < c->turn->config->execute_confidence) return rules;
    outcome = other_intent(c, verdict->intent);
  }
  outcome.from_model = true;
  outcome.confidence = verdict->confidence;
  outcome.ambiguity = rules.ambiguity;
  outcome.reopens = rules.reopens;
  outcome.rule = "model";
  return outcome;
}

/* A reply that the model has seen before gets what it got then, short of acting. */
static rf_outcome guard_loop(const rf_turn *turn, rf_outcome rules, rf_index suggested) {
  rf_outcome outcome = rules;
  if (suggested != RF_NO_OPTION && !rf_indexes_have(turn->state->lists[RF_RULED_OUT], suggested)) {
    outcome.picks = rf_just(turn->arena, suggested);
    outcome.listing = turn->state->lists[RF_PENDING].count || !turn->state->lists[RF_CHOSEN].count
                          ? RF_LIST_PICK_FIRST
                          : RF_LIST_AS_SHOWN;
    rf_ask_first(&outcome, NULL, RF_SAY_CONFIRM);
  }
  outcome.reason = outcome.rule = "loop_guard";
  return outcome;
}

static void remember(rf_state *state, rf_consulted consulted) {
  if (state->consulted_count == RF_REMEMBERED_CONSULTS)
    memmove(state->consulted, state->consulted + 1, --state->consulted_count * sizeof consulted);
  state->consulted[state->consulted_count++] = consulted;
}

rf_outcome rf_weigh_model(const rf_case *c, rf_outcome outcome, rf_decision *decision) {
  const rf_turn *turn = c->turn;
  if (!turn->config->classifier || c->reading->matched.reply.text.length > RF_MAX_CONSULT_REPLY)
    outcome.ambiguity = RF_AMBIGUITY_NONE;
  if (!outcome.ambiguity) return outcome;
  uint64_t reply = rf_reply_fingerprint(&c->reading->matched.reply);
  for (size_t i = 0; i < turn->state->consulted_count; i++)
    if (turn->state->consulted[i].reply == reply)
      return guard_loop(turn, outcome, turn->state->consulted[i].suggested);
  rf_indexes offered = rf_asks_consent(turn) ? (rf_indexes){0} : rf_consult_options(c);
  if (!offered.count && !rf_asks_consent(turn)) return outcome;
  if (turn->request->verdict.given) outcome = weigh_verdict(c, offered, outcome, decision);
  else decision->consult = rf_consult_about(c, offered);
  bool picked = outcome.from_model && outcome.picks.count;
  remember(turn->state, (rf_consulted){reply, picked ? outcome.picks.items[0] : RF_NO_OPTION});
  return outcome;
}
