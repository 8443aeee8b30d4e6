#include "dialog/compare.h"
#include "dialog/consult.h"
#include "dialog/outcomes.h"

/* What the gates know of a model's pick. */
typedef struct pick_facts {
  rf_ambiguity ambiguity;
  bool risky, list_cut, is_off_list;
} pick_facts;

/* The name of the first gate that it fails, past that of `confirm_confidence`. */
static const char *failed_gate(const rf_turn *turn, pick_facts pick) {
  const rf_config *config = turn->config;
  if (!config->auto_execute || config->auto_execute_forbidden) return "auto_execute_off";
  if (turn->request->verdict.confidence < config->auto_execute_confidence)
    return "below_auto_execute_confidence";
  if (!(config->auto_execute_reasons >> pick.ambiguity & 1U)) return "reason_not_allowed";
  if (pick.risky) return "risky_option";
  if (pick.list_cut) return "list_cut";
  if (pick.is_off_list) return "topic";
  return turn->state->counters[RF_LAPSED] ? "question_lapsed" : NULL;
}

static rf_outcome through_gates(const rf_turn *turn, rf_outcome pick, pick_facts facts) {
  if (turn->request->verdict.confidence < turn->config->confirm_confidence) {
    rf_outcome unclear = rf_unclear("low_confidence");
    unclear.flags = RF_FLAG(PREVENTED_LOW_CONFIDENCE_EXECUTE);
    return unclear;
  }
  const char *failed = failed_gate(turn, facts);
  if (failed) rf_suggest(turn, &pick, failed);
  return pick;
}

/* Returns false if the verdict names something that was not on offer. */
static bool weigh_pick(const rf_turn *turn, rf_shortlist offered, rf_outcome *outcome,
                       rf_str *choice) {
  rf_outcome pick = rf_outcome_of(turn->request->verdict.intent, REPLYFIT_ACTION_EXECUTE,
                                  "auto_execute", RF_SAY_NOTHING);
  pick_facts facts = {outcome->ambiguity, false, offered.is_cut, outcome->is_off_list};
  if (!rf_asks_consent(turn)) {
    size_t place = rf_place_named(turn, offered.options, *choice);
    if (place == offered.options.count) return false;
    pick.picks = (rf_indexes){offered.options.items + place, 1};
    const rf_option *option = &turn->scene.options.items[pick.picks.items[0]];
    *choice = option->id;
    facts.risky = option->risky;
  } else if (rf_str_equal(*choice, RF_STR("yes"))) {
    pick = RF_OUTCOME(AFFIRM, ADVANCE, "auto_execute", NOTHING);
    facts.risky = turn->state->ask.risky;
  } else if (rf_str_equal(*choice, RF_STR("no"))) {
    pick = RF_OUTCOME(DECLINE, DECLINE, "auto_execute", NOTHING);
  } else {
    return false;
  }
  *outcome = through_gates(turn, pick, facts);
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

/* Both models may fail in one turn. */
static void add_model_error(rf_arena *arena, rf_str error, rf_decision *decision) {
  rf_buffer errors = rf_buffer_make(arena);
  rf_buffer_add(&errors, decision->model_error);
  if (errors.length) rf_buffer_add_text(&errors, "; ");
  rf_buffer_add(&errors, error);
  decision->model_error = rf_buffer_text(&errors);
}

static rf_outcome weigh_verdict(const rf_case *c, rf_shortlist offered, rf_outcome rules,
                                rf_decision *decision) {
  const rf_verdict *verdict = &c->turn->request->verdict;
  rf_outcome outcome = rules;
  rf_str choice = verdict->choice_id, error = verdict->error;
  decision->flags |= RF_FLAG(CLARIFICATION_FIT_FALLBACK_USED);
  if (!error.data && choice.data && !weigh_pick(c->turn, offered, &outcome, &choice))
    error = RF_STR("choiceId is not among the options offered");
  if (error.data) {
    add_model_error(c->turn->arena, error, decision);
    return rules;
  }
  decision->verdict_valid = true;
  decision->verdict_choice = choice;
  if (rules.is_off_list && outcome.action != REPLYFIT_ACTION_CONFIRM) return rules;
  if (!choice.data) {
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
    outcome.attempt = RF_ATTEMPT_COUNTS;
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
  bool is_too_long = c->reading->matched.reply.text.length > RF_MAX_CONSULT_REPLY;
  if (!turn->config->classifier || is_too_long) outcome.ambiguity = RF_AMBIGUITY_NONE;
  uint64_t reply = outcome.ambiguity ? rf_reply_fingerprint(&c->reading->matched.reply) : 0;
  for (size_t i = 0; outcome.ambiguity && i < turn->state->consulted_count; i++)
    if (turn->state->consulted[i].reply == reply)
      return guard_loop(turn, outcome, turn->state->consulted[i].suggested);
  if (is_too_long || rf_weigh_meaning(c, &outcome, decision) || !outcome.ambiguity) return outcome;
  rf_shortlist offered =
      rf_asks_consent(turn) ? (rf_shortlist){0} : rf_consult_options(c, decision->cosines);
  if (!offered.options.count && !rf_asks_consent(turn)) return outcome;
  if (turn->request->verdict.given) outcome = weigh_verdict(c, offered, outcome, decision);
  else decision->consult = rf_consult_about(c, offered.options);
  bool picked = outcome.from_model && outcome.picks.count;
  remember(turn->state, (rf_consulted){reply, picked ? outcome.picks.items[0] : RF_NO_OPTION});
  return outcome;
}
