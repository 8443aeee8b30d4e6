#include "dialog/outcomes.h"
#include "match/assent.h"
#include "match/shape.h"

static rf_outcome explanation(rf_roles about) {
  if (about & RF_IS(DURATION))
    return RF_OUTCOME(QUESTION, EXPLAIN, "consent_duration", CONSENT_DURATION);
  if (about & RF_IS(EXAMPLE))
    return RF_OUTCOME(QUESTION, EXPLAIN, "consent_examples", CONSENT_EXAMPLES);
  return RF_OUTCOME(QUESTION, EXPLAIN, "consent_clarify", CONSENT_EXPLAIN);
}

static bool has_echo(const rf_reading *reading, const rf_clause *clause) {
  for (size_t at = clause->first; at < clause->end; at++)
    if (reading->pieces[at].echo) return true;
  return false;
}

/* A yes from someone who then asks what they are agreeing to is not yet consent. */
static rf_roles asked_after_yes(const rf_case *c, const rf_assent *assent) {
  rf_reading *reading = c->reading;
  const rf_ask *ask = &c->turn->state->ask;
  rf_roles answerable = RF_IS(CONFUSED) | (ask->duration.length ? RF_IS(DURATION) : 0) |
                        (ask->examples.length ? RF_IS(EXAMPLE) : 0);
  if (assent->firmness <= RF_FIRM_OKAY) answerable = RF_ABOUT_THE_ASKING | RF_IS(QUESTION);
  for (size_t i = 0; reading->roles & answerable && i < reading->clause_count; i++) {
    const rf_clause *clause = &reading->clauses[i];
    rf_roles about = clause->roles & answerable ? rf_asked_about_asking(reading, clause) : 0;
    if (about == RF_IS(QUESTION) && !has_echo(reading, clause)) continue;
    if (about & answerable && clause->first >= assent->rest && !clause->unexplained) return about;
  }
  return 0;
}

static double confidence_of(rf_firmness firmness, bool has_rest) {
  if (firmness == RF_FIRM_DOUBTFUL) return RF_SCORE_DOUBTFUL;
  if (firmness == RF_FIRM_EXPLICIT) return has_rest ? RF_SCORE_TELLING : RF_SCORE_EXACT;
  return RF_SCORE_IMPLIED;
}

static rf_outcome weigh_yes(const rf_case *c, rf_firmness firmness, bool has_rest) {
  const rf_state *state = c->turn->state;
  const rf_config *config = c->turn->config;
  rf_outcome outcome = RF_OUTCOME(AFFIRM, ADVANCE, "consent_yes", NOTHING);
  outcome.confidence = confidence_of(firmness, has_rest);
  if (firmness <= RF_FIRM_OKAY && state->counters[RF_JUST_EXPLAINED]) {
    rf_ask_first(&outcome, "understood_only", RF_SAY_CONSENT_CONFIRM);
    outcome.confidence = RF_SCORE_DOUBTFUL;
  } else if (state->ask.risky && (firmness < RF_FIRM_EXPLICIT || has_rest)) {
    rf_ask_first(&outcome, "risky_consent", RF_SAY_CONSENT_RISKY);
  } else if (state->counters[RF_LAPSED]) {
    rf_ask_first(&outcome, "question_lapsed", RF_SAY_CONSENT_CONFIRM);
  } else if (outcome.confidence < config->execute_confidence || firmness == RF_FIRM_DOUBTFUL) {
    rf_ask_first(&outcome, "weak_yes", RF_SAY_CONSENT_CONFIRM);
    outcome.attempt = RF_ATTEMPT_COUNTS;
    outcome.flags |= RF_FLAG(PREVENTED_LOW_CONFIDENCE_EXECUTE);
  }
  return outcome;
}

/* 1 for yes and 2 for no, where the person was shown those numbers. */
static bool rule_number(rf_case *c, rf_outcome *outcome) {
  const rf_reading *reading = c->reading;
  if (!c->turn->scene.numbers_shown) return false;
  int32_t number = 0;
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count;
       piece++) {
    const rf_token *token =
        &reading->line
             .words[piece->roles & RF_IS(NUMBERED) && piece->slot != RF_NO_SLOT ? piece->slot
                                                                                : piece->first]
             .token;
    if (token->kind == RF_TOKEN_INTEGER && !number && token->value) number = token->value;
    else if (!(piece->roles & (RF_LEAD_IN | RF_IS(WANT)))) return false;
  }
  if (number == 1) *outcome = weigh_yes(c, RF_FIRM_EXPLICIT, false);
  if (number == 2) *outcome = RF_OUTCOME(DECLINE, DECLINE, "consent_no", NOTHING);
  return number == 1 || number == 2;
}

static bool rule_question_on_consent(rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->reading);
  if (!clause) return false;
  rf_roles about = rf_asked_about_asking(c->reading, clause);
  for (size_t i = 0; !about && !clause->is_question && i < c->reading->clause_count; i++)
    about = rf_asked_about_asking(c->reading, &c->reading->clauses[i]) & RF_ABOUT_THE_ASKING;
  if (about) *outcome = explanation(about);
  return about != 0;
}

static rf_outcome condition(const rf_reading *reading, rf_str rest) {
  rf_outcome outcome = rf_unclear("consent_condition");
  outcome.say = RF_SAY_CONSENT_CONDITION;
  outcome.confidence = RF_SCORE_TIED;
  outcome.rest = rest.length ? rest : rf_trim(reading->text);
  return outcome;
}

static bool rule_answer(rf_case *c, rf_outcome *outcome) {
  rf_reading *reading = c->reading;
  rf_assent assent = rf_read_assent(reading, (rf_indexes){0});
  rf_str rest = rf_text_between(reading, assent.rest, reading->piece_count);
  bool after_yes = assent.said == RF_SAID_YES || assent.said == RF_SAID_UNSURE ||
                   assent.said == RF_SAID_CONDITION;
  rf_roles about = after_yes ? asked_after_yes(c, &assent) : 0;
  if (about) {
    *outcome = explanation(about);
    return true;
  }
  switch (assent.said) {
  case RF_SAID_NOTHING: return false;
  case RF_SAID_YES: *outcome = weigh_yes(c, assent.firmness, rest.length > 0); break;
  case RF_SAID_NO: *outcome = RF_OUTCOME(DECLINE, DECLINE, "consent_no", NOTHING); break;
  case RF_SAID_EXIT: *outcome = RF_OUTCOME(EXIT, DECLINE, "exit", NOTHING); break;
  case RF_SAID_BOTH: *outcome = rf_unclear("yes_and_no"); return true;
  case RF_SAID_UNSURE: *outcome = rf_hesitation(); return true;
  case RF_SAID_CONDITION:
    if (!assent.rest && (rf_rule_side_question(c, outcome) || rf_rule_hesitation(c, outcome)))
      return true;
    *outcome = condition(reading, rest);
    return true;
  }
  if (outcome->action == REPLYFIT_ACTION_DECLINE)
    outcome->confidence = confidence_of(assent.firmness, rest.length > 0);
  outcome->rest = rest;
  return true;
}

static const rf_rule RULES[] = {
    {"too_involved", rf_rule_overwhelmed}, {"consent_number", rule_number},
    {"consent_answer", rule_answer},       {"question", rule_question_on_consent},
    {"question", rf_rule_side_question},   {"hesitation", rf_rule_hesitation},
    {"new_topic", rf_rule_new_topic},      {"noise", rf_rule_noise},
    {"unclear", rf_rule_unclear},
};

rf_outcome rf_judge_consent(rf_case *c) { return rf_first_fit(RULES, c); }
