#include "dialog/outcomes.h"

enum { ABOUT_THE_ASKING = RF_ASKS_MEANING | RF_ASKS_DURATION | RF_ASKS_EXAMPLE };

static rf_outcome explanation(unsigned about) {
  if (about & RF_ASKS_DURATION)
    return RF_OUTCOME(QUESTION, EXPLAIN, "consent_duration", CONSENT_DURATION);
  if (about & RF_ASKS_EXAMPLE)
    return RF_OUTCOME(QUESTION, EXPLAIN, "consent_examples", CONSENT_EXAMPLES);
  return RF_OUTCOME(QUESTION, EXPLAIN, "consent_clarify", CONSENT_EXPLAIN);
}

/* A yes from someone who then asks what they are agreeing to is not yet consent. */
static unsigned asked_after_yes(const rf_case *c, const rf_answer *answer) {
  const rf_ask *ask = &c->turn->state->ask;
  unsigned answerable = RF_ASKS_MEANING | (ask->duration.length ? RF_ASKS_DURATION : 0U) |
                        (ask->examples.length ? RF_ASKS_EXAMPLE : 0U);
  bool weak = answer->firmness <= RF_FIRM_OKAY;
  if (weak) answerable = ABOUT_THE_ASKING | RF_ASKS_IN_ITS_WORDS;
  RF_FOR_CLAUSES (clause, c->syntax) {
    if (clause->first < answer->rest ||
        !(RF_HAS(clause, RF_ABOUT_THE_ASKING) || (weak && RF_HAS(clause, QUESTION))))
      continue;
    unsigned about = rf_asked_about_asking(c->syntax, clause);
    if (about == RF_ASKS_IN_ITS_WORDS && !clause->unexplained) continue;
    if (about & answerable && clause->unexplained == rf_count_echoes(c->syntax, clause))
      return about;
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
static bool rule_number(const rf_case *c, rf_outcome *outcome) {
  if (!c->turn->scene.numbers_shown) return false;
  int32_t number = 0;
  RF_FOR_SPANS (span, c->syntax) {
    const rf_token *token =
        &(RF_HAS(span, NUMBERED) && span->slot ? span->slot : span->word)->token;
    if (token->kind == RF_TOKEN_INTEGER && !number && token->value) number = token->value;
    else if (!RF_HAS(span, RF_LEAD_IN, WANT)) return false;
  }
  if (number == 1) *outcome = weigh_yes(c, RF_FIRM_EXPLICIT, false);
  if (number == 2) *outcome = RF_OUTCOME(DECLINE, DECLINE, "consent_no", NOTHING);
  return number == 1 || number == 2;
}

static bool rule_question_on_consent(const rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->syntax);
  if (!clause) return false;
  unsigned about = rf_asked_about_asking(c->syntax, clause);
  for (const rf_clause *any = c->syntax->clauses;
       !about && !clause->is_question && any < c->syntax->clauses_end; any++)
    about = rf_asked_about_asking(c->syntax, any) & ABOUT_THE_ASKING;
  if (about) *outcome = explanation(about);
  return about != 0;
}

static rf_outcome condition(const rf_reading *reading, rf_str rest) {
  rf_outcome outcome = rf_unclear("consent_condition");
  outcome.say = RF_SAY_CONSENT_CONDITION;
  outcome.confidence = RF_SCORE_TIED;
  outcome.rest = rest.length ? rest : rf_trim(reading->matched.reply.text);
  return outcome;
}

static bool rule_answer(const rf_case *c, rf_outcome *outcome) {
  const rf_answer *answer = &c->reading->answer;
  rf_str rest = rf_text_between(c->syntax, answer->rest, c->syntax->end);
  bool after_yes = answer->said == RF_SAID_YES || answer->said == RF_SAID_UNSURE ||
                   answer->said == RF_SAID_CONDITION;
  unsigned about = after_yes ? asked_after_yes(c, answer) : 0;
  if (about) {
    *outcome = explanation(about);
    return true;
  }
  switch (answer->said) {
  case RF_SAID_NOTHING: return false;
  case RF_SAID_YES: *outcome = weigh_yes(c, answer->firmness, rest.length > 0); break;
  case RF_SAID_NO: *outcome = RF_OUTCOME(DECLINE, DECLINE, "consent_no", NOTHING); break;
  case RF_SAID_EXIT: *outcome = RF_OUTCOME(EXIT, DECLINE, "exit", NOTHING); break;
  case RF_SAID_BOTH: *outcome = rf_unclear("yes_and_no"); return true;
  case RF_SAID_UNSURE: *outcome = rf_hesitation(); return true;
  case RF_SAID_CONDITION:
    if (answer->rest == c->syntax->first &&
        (rf_rule_side_question(c, outcome) || rf_rule_hesitation(c, outcome)))
      return true;
    *outcome = condition(c->reading, rest);
    return true;
  }
  if (outcome->action == REPLYFIT_ACTION_DECLINE)
    outcome->confidence = confidence_of(answer->firmness, rest.length > 0);
  outcome->rest = rest;
  return true;
}

/* "Always", "never", "yes, and don't ask again". */
static bool rule_for_good(const rf_case *c, rf_outcome *outcome) {
  const rf_ruling *ruling = c->reading->ruling;
  const rf_piece *verdict = ruling && ruling->for_good ? ruling->blanket : NULL;
  if (!verdict || verdict->asked || verdict->doubted) return false;
  *outcome = verdict->kind == RF_PIECE_YES ? weigh_yes(c, (rf_firmness)verdict->firmness, false)
                                           : RF_OUTCOME(DECLINE, DECLINE, "consent_no", NOTHING);
  outcome->for_good = outcome->action != REPLYFIT_ACTION_CONFIRM && !c->turn->state->ask.risky;
  return true;
}

static const rf_rule RULES[] = {
    {"too_involved", rf_rule_overwhelmed},
    {"consent_number", rule_number},
    {"exit", rf_rule_opt_out_of_asking},
    {"for_good", rule_for_good},
    {"consent_answer", rule_answer},
    {"handoff", rf_rule_handoff},
    {"question", rule_question_on_consent},
    {"question", rf_rule_side_question},
    {"hesitation", rf_rule_hesitation},
    {"new_topic", rf_rule_new_topic},
    {"noise", rf_rule_noise},
    {"unclear", rf_rule_unclear},
};

rf_outcome rf_judge_consent(const rf_case *c) { return rf_first_fit(RULES, c); }
