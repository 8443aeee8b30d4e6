#include "dialog/choice.h"

rf_outcome rf_tied(rf_indexes candidates, const char *reason, rf_ambiguity ambiguity) {
  rf_outcome outcome = RF_OUTCOME(SOFT_REJECT, CLARIFY, reason, SEVERAL);
  if (candidates.count == 2) outcome.say = RF_SAY_EITHER;
  outcome.confidence = RF_SCORE_TIED;
  outcome.picks = candidates;
  outcome.listing = RF_LIST_PICKS;
  outcome.attempt = RF_ATTEMPT_COUNTS;
  outcome.ambiguity = ambiguity;
  return outcome;
}

bool rf_rule_whole_reply(rf_case *c, rf_outcome *outcome) {
  const rf_mention *exact = c->reading->exact;
  if (!exact) return false;
  rf_indexes fitting = c->tally.wanted.count ? c->tally.wanted : exact->options;
  if (fitting.count > 1) *outcome = rf_tied(fitting, "same_label", RF_MULTI_MATCH_NO_EXACT_WINNER);
  else
    *outcome = rf_selection(c->turn, fitting, exact->inexact ? RF_SCORE_INEXACT : RF_SCORE_EXACT,
                            "exact_label", !exact->inexact);
  return true;
}

static const char *reason_for(const rf_piece *best) {
  static const char *const REASONS[] = {[RF_BY_LABEL] = "label",
                                        [RF_BY_POSITION] = "position",
                                        [RF_BY_BADGE] = "badge",
                                        [RF_BY_TELLING_WORDS] = "telling_words",
                                        [RF_BY_HINT] = "hint"};
  return !best ? "all" : best->mention->corrected ? "typo" : REASONS[best->mention->evidence];
}

static bool follows_repair(const rf_case *c) {
  const rf_roles repairing = RF_IS(NO) | RF_IS(REPAIR) | RF_IS(RETRACT);
  return (c->reading->roles & repairing || c->tally.refused.count) && !c->turn->scene.multi;
}

static rf_outcome select_wanted(const rf_case *c) {
  const rf_tally *tally = &c->tally;
  const rf_mention *best = tally->best ? tally->best->mention : NULL;
  bool wavers = tally->wavering && tally->score > RF_SCORE_DOUBTFUL;
  rf_outcome outcome =
      rf_selection(c->turn, tally->wanted, wavers ? RF_SCORE_DOUBTFUL : tally->score,
                   wavers ? "wavering" : reason_for(tally->best),
                   tally->as_written && !tally->wavering && !c->reading->unexplained);
  if (outcome.attempt == RF_ATTEMPT_COUNTS && best && !tally->wavering) {
    outcome.ambiguity =
        best->corrected && best->doubtful ? RF_TYPO_AMBIGUOUS : RF_NO_DETERMINISTIC_MATCH;
    if (outcome.say == RF_SAY_CONFIRM && best->corrected) outcome.say = RF_SAY_CONFIRM_TYPO;
    else if (outcome.say == RF_SAY_CONFIRM && best->evidence == RF_BY_HINT)
      outcome.say = RF_SAY_CONFIRM_HINT;
  }
  if (outcome.action == REPLYFIT_ACTION_EXECUTE && follows_repair(c))
    outcome.intent = REPLYFIT_INTENT_REPAIR;
  if (outcome.action != REPLYFIT_ACTION_CLARIFY)
    outcome.rest = rf_rest_beside(c->reading, tally->best);
  return outcome;
}

static rf_outcome ask_among_fitting(const rf_case *c) {
  const rf_mention *best = c->tally.best->mention;
  rf_ambiguity ambiguity = best->rivalled ? RF_NO_DETERMINISTIC_MATCH
                           : best->corrected && best->evidence == RF_BY_LABEL ? RF_TYPO_AMBIGUOUS
                           : c->reading->roles & RF_IS(OPEN) ? RF_COMMAND_SELECTION_COLLISION
                                                             : RF_MULTI_MATCH_NO_EXACT_WINNER;
  return rf_tied(c->tally.wanted, best->rivalled ? "near_label" : "several_fit", ambiguity);
}

bool rf_rule_mention(rf_case *c, rf_outcome *outcome) {
  const rf_tally *tally = &c->tally;
  bool offers_alternatives = c->reading->roles & RF_IS(OR);
  switch (tally->kind) {
  case RF_WANTS_NOTHING: return false;
  case RF_WANTS_ONE: *outcome = select_wanted(c); break;
  case RF_WANTS_ONE_OF: *outcome = ask_among_fitting(c); break;
  case RF_WANTS_NO_SUCH_PLACE:
    *outcome = rf_unclear("position_out_of_range");
    outcome->say = RF_SAY_OUT_OF_RANGE;
    break;
  case RF_WANTS_SEVERAL:
    if (c->turn->scene.multi && (!offers_alternatives || tally->refused.count > 1)) {
      *outcome = select_wanted(c);
      break;
    }
    /* The numbers just used must still mean the same options, so the list stays as it is. */
    *outcome = rf_tied(tally->wanted, "several_named", RF_AMBIGUITY_NONE);
    outcome->listing = RF_LIST_AS_SHOWN;
    outcome->say = offers_alternatives ? RF_SAY_ASK_CLOSER : RF_SAY_ONE_ONLY;
    break;
  }
  if (!outcome->rule && tally->best)
    outcome->rule = tally->best->mention->evidence == RF_BY_POSITION ? "position" : "label";
  return true;
}

/* A label outweighs any description, but part of one is only as good as a description's words. */
static bool label_speaks(const rf_tally *tally) {
  return tally->kind != RF_WANTS_NOTHING &&
         (!tally->best || tally->best->mention->setting <= RF_FRAMED ||
          tally->score >= RF_SCORE_DESCRIBED);
}

bool rf_rule_description(rf_case *c, rf_outcome *outcome) {
  rf_reading *reading = c->reading;
  if (label_speaks(&c->tally) || !reading->unexplained) return false;
  c->described = rf_read_descriptions(reading);
  const rf_described *found = &c->described;
  if (found->refused != RF_NO_OPTION) {
    *outcome = rf_repaired(c, rf_just(reading->arena, found->refused), "negated_description");
    return true;
  }
  if (found->best == RF_NO_OPTION || rf_indexes_have(c->tally.refused, found->best)) return false;
  const rf_roles doubts = RF_WAVERING | RF_IS(CONDITION) | RF_IS(RETRACT) | RF_IS(DEFER);
  bool wavers = reading->roles & doubts && found->score > RF_SCORE_DOUBTFUL;
  *outcome = rf_selection(c->turn, rf_just(reading->arena, found->best),
                          wavers ? RF_SCORE_DOUBTFUL : found->score, "description", false);
  if (outcome->attempt == RF_ATTEMPT_COUNTS) outcome->ambiguity = RF_NO_DETERMINISTIC_MATCH;
  return true;
}
