#include "dialog/choice.h"
#include "match/shape.h"

enum { MOST_TARGETS_OFFERED = 50, MOST_TARGET_BYTES = RF_MAX_ASK_BYTES / 4 };

static bool within(const rf_state *state, uint32_t turns) {
  return state->phase != RF_PHASE_IDLE && state->counters[RF_TURNS_CLOSED] < turns;
}

static bool rule_cue(rf_case *c, rf_outcome *outcome) {
  if (!within(c->turn->state, c->turn->config->resume_turns) ||
      !rf_clause_saying(c->reading, RF_IS(RESUME) | RF_IS(SCOPE), SIZE_MAX))
    return false;
  *outcome = rf_judge_choice(c);
  outcome->reopens = true;
  return true;
}

static bool may_repair(const rf_case *c) {
  const rf_state *state = c->turn->state;
  return state->phase == RF_PHASE_CLOSED && within(state, c->turn->config->repair_turns) &&
         !c->reading->overwhelmed;
}

static bool rule_late_repair(rf_case *c, rf_outcome *outcome) {
  if (!may_repair(c)) return false;
  const rf_clause *clause = rf_clause_saying(c->reading, RF_IS(REPAIR) | RF_IS(OTHER), 0);
  rf_indexes chosen = c->turn->state->lists[RF_CHOSEN];
  bool refuses_choice = c->tally.refused.count && !c->reading->unexplained && chosen.count &&
                        rf_indexes_have(c->tally.refused, chosen.items[0]);
  if (!refuses_choice && (!clause || clause->is_question)) return false;
  *outcome = rf_judge_choice(c);
  return outcome->action != REPLYFIT_ACTION_PASS;
}

static bool rule_late_selection(rf_case *c, rf_outcome *outcome) {
  const rf_tally *tally = &c->tally;
  if (!may_repair(c)) return false;
  if (rf_rule_whole_reply(c, outcome)) return true;
  const rf_clause *opening = rf_opening_clause(c->reading);
  if (!tally->best || tally->wavering || tally->best->mention->evidence > RF_BY_POSITION ||
      tally->best->mention->setting > RF_FRAMED || tally->score < RF_SCORE_DESCRIBED ||
      (opening && opening->is_question))
    return false;
  return rf_rule_mention(c, outcome) && outcome->action != REPLYFIT_ACTION_CLARIFY;
}

/* Targets become a question only if they fit in one. */
static bool few_enough(rf_options targets, rf_indexes fitting) {
  size_t bytes = 0;
  for (size_t i = 0; i < fitting.count; i++) {
    const rf_option *target = &targets.items[fitting.items[i]];
    bytes += target->id.length + target->label.length + target->description.length;
    for (size_t j = 0; j < target->alias_count; j++) bytes += target->aliases[j].length + 1;
  }
  return fitting.count <= MOST_TARGETS_OFFERED && bytes <= MOST_TARGET_BYTES;
}

static bool is_command_or_title(const rf_reading *reading, const rf_tally *tally) {
  const rf_roles allowed = RF_SMALL_WORDS | RF_ASKING_FOR | RF_ASSENT | RF_IS(REQUEST) |
                           RF_IS(WANT_AFTER) | RF_IS(CHANGE);
  for (size_t at = 0; at < reading->piece_count; at++)
    if (reading->pieces[at].roles && !(reading->pieces[at].roles & allowed)) return false;
  if (!tally->best || tally->wavering || reading->unexplained || reading->overwhelmed) return false;
  if (reading->roles & RF_IS(OPEN)) return true;
  bool is_title = tally->best->mention->evidence == RF_BY_LABEL || tally->best->value > 1;
  return is_title && !(reading->roles & (RF_IS(APPROVE) | RF_IS(GLUE)));
}

static bool rule_command(rf_case *c, rf_outcome *outcome) {
  const rf_turn *turn = c->turn;
  rf_reading *reading = turn->targets.options.count ? RF_NEW(turn->arena, rf_reading, 1) : NULL;
  if (!reading || !rf_read(turn->arena, &turn->targets, c->reading->text, reading)) return false;
  rf_tally tally = rf_tally_mentions(reading);
  c->reading->overwhelmed |= reading->overwhelmed;
  if (reading->exact && !tally.best)
    tally =
        (rf_tally){.wanted = reading->exact->options, .score = RF_SCORE_EXACT, .as_written = true};
  else if (!is_command_or_title(reading, &tally)) return false;
  if (tally.wanted.count > 1) {
    *outcome = rf_tied(tally.wanted, "several_targets", RF_AMBIGUITY_NONE);
    if (!few_enough(turn->targets.options, tally.wanted)) return false;
  } else {
    if (!tally.wanted.count || tally.score < turn->config->execute_confidence ||
        (turn->targets.options.items[tally.wanted.items[0]].risky && !tally.as_written))
      return false;
    *outcome = RF_OUTCOME(COMMAND, OPEN, "command", NOTHING);
    outcome->picks = tally.wanted;
    outcome->confidence = tally.score;
  }
  outcome->among_targets = true;
  c->reading = reading;
  c->tally = tally;
  return true;
}

static bool rule_nothing_open(rf_case *c, rf_outcome *outcome) {
  (void)c;
  *outcome = RF_OUTCOME(NONE, PASS, "nothing_open", NOTHING);
  return true;
}

static const rf_rule RULES[] = {
    {"return_cue", rule_cue},
    {"repair", rule_late_repair},
    {"remembered_list", rule_late_selection},
    {"command", rule_command},
    {"nothing_open", rule_nothing_open},
};

rf_outcome rf_judge_closed(rf_case *c) { return rf_first_fit(RULES, c); }
