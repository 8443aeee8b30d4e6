#include "dialog/choice.h"

enum { MOST_TARGETS_OFFERED = 50, MOST_TARGET_BYTES = RF_MAX_ASK_BYTES / 4 };

static bool within(const rf_state *state, uint32_t turns) {
  return state->phase != RF_PHASE_IDLE && state->counters[RF_TURNS_CLOSED] < turns;
}

/* Whether the reply opens by objecting, stalling or setting a limit: "wait", "but only fifty". */
static bool opens_with_reservation(const rf_syntax *syntax) {
  const rf_span *span = syntax->first;
  while (span < syntax->end && RF_HAS(span, RF_LEAD_IN, OKAY)) span++;
  if (span == syntax->end || (span->clause->is_question && !RF_HAS(span, STALL, CONTRAST)))
    return false;
  return RF_HAS(span, RETRACT, REPAIR, STALL, CONTRAST, NEGATION, EXCEPT, DEFER) ||
         (RF_HAS(span, GLUE_LIMITING) && rf_is_number(rf_after(span)));
}

static bool rule_taken_back(const rf_case *c, rf_outcome *outcome) {
  rf_said said = c->reading->answer.said;
  if (!c->turn->state->counters[RF_JUST_AGREED]) return false;
  const rf_clause *opening = rf_opening_clause(c->syntax);
  bool objects = said != RF_SAID_NOTHING && said != RF_SAID_YES &&
                 !RF_HAS(c->syntax, EXIT_FAREWELL) && !(opening && opening->is_question);
  if (!objects && !RF_HAS(c->syntax, RETRACT) && !opens_with_reservation(c->syntax)) return false;
  *outcome = RF_OUTCOME(REPAIR, PASS, "taken_back", NOTHING);
  return true;
}

/* What executed on the turn before is not executed, or offered, again. */
static bool is_fresh(const rf_case *c, const rf_outcome *outcome) {
  bool picks =
      outcome->action == REPLYFIT_ACTION_EXECUTE || outcome->action == REPLYFIT_ACTION_CONFIRM;
  return !picks || !rf_share_an_option(c->turn, outcome->picks, rf_just_executed(c->turn->state));
}

static bool rule_cue(const rf_case *c, rf_outcome *outcome) {
  if (!within(c->turn->state, c->turn->config->resume_turns) ||
      !rf_clause_saying(c->syntax, RF_ROLES(RESUME, SCOPE), SIZE_MAX))
    return false;
  *outcome = rf_judge_choice(c);
  outcome->reopens = true;
  return is_fresh(c, outcome);
}

static bool may_repair(const rf_case *c) {
  const rf_state *state = c->turn->state;
  return state->phase == RF_PHASE_CLOSED && within(state, c->turn->config->repair_turns) &&
         !c->reading->overwhelmed;
}

static bool rule_late_repair(const rf_case *c, rf_outcome *outcome) {
  if (!may_repair(c)) return false;
  const rf_clause *clause = rf_clause_saying(c->syntax, RF_ROLES(REPAIR, OTHER), 0);
  rf_indexes chosen = c->turn->state->lists[RF_CHOSEN];
  bool refuses_choice = c->named->refused.count && !c->syntax->unexplained && chosen.count &&
                        rf_indexes_have(c->named->refused, chosen.items[0]);
  if (!refuses_choice && (!clause || clause->is_question)) return false;
  *outcome = rf_judge_choice(c);
  return outcome->action != REPLYFIT_ACTION_PASS && is_fresh(c, outcome);
}

static bool rule_late_selection(const rf_case *c, rf_outcome *outcome) {
  const rf_preference *named = c->named;
  if (!may_repair(c) || c->turn->state->counters[RF_MOVED_ON]) return false;
  if (rf_rule_whole_reply(c, outcome)) return is_fresh(c, outcome);
  const rf_clause *opening = rf_opening_clause(c->syntax);
  if (!named->best || named->doubts || !rf_names_outright(named->best->mention) ||
      named->best->setting > RF_FRAMED || named->score < RF_SCORE_DESCRIBED ||
      (opening && opening->is_question))
    return false;
  return rf_rule_mention(c, outcome) && outcome->action != REPLYFIT_ACTION_CLARIFY &&
         is_fresh(c, outcome);
}

/* Targets become a question only if they fit in one. */
static bool few_enough(rf_options targets, rf_indexes fitting) {
  size_t bytes = 0;
  for (size_t i = 0; i < fitting.count; i++) {
    const rf_option *target = &targets.items[fitting.items[i]];
    bytes += target->id.length + target->label.length + target->description.length;
    for (size_t j = 0; j < target->alias_count; j++) bytes += target->aliases[j].length + 1;
    for (size_t j = 0; j < target->example_count; j++) bytes += target->examples[j].length + 1;
    for (size_t j = 0; j < target->attribute_count; j++)
      bytes += target->attributes[j].name.length + target->attributes[j].text.length;
  }
  return fitting.count <= MOST_TARGETS_OFFERED && bytes <= MOST_TARGET_BYTES;
}

static bool is_command_or_title(const rf_reading *reading) {
  const rf_syntax *syntax = &reading->syntax;
  const rf_weighed *best = reading->named.best;
  RF_FOR_SPANS (span, syntax)
    if (rf_is_phrase(span) &&
        !RF_HAS(span, RF_SMALL_WORDS, RF_ASKING_FOR, RF_ASSENT, REQUEST, WANT_AFTER, CHANGE))
      return false;
  if (!best || reading->named.doubts || syntax->unexplained || reading->overwhelmed) return false;
  if (RF_HAS(syntax, OPEN)) return true;
  bool is_title = best->mention->source == RF_BY_LABEL || best->mention->content_words > 1;
  return is_title && !RF_HAS(syntax, APPROVE, GLUE);
}

static bool rule_command(const rf_case *c, rf_outcome *outcome) {
  const rf_turn *turn = c->turn;
  const rf_reading *reading = c->as_command;
  if (!reading) return false;
  rf_preference named = reading->named;
  if (reading->exact && !named.best)
    named = (rf_preference){
        .wanted = reading->exact->options, .score = RF_SCORE_EXACT, .as_written = true};
  else if (!is_command_or_title(reading)) return false;
  if (named.wanted.count > 1) {
    *outcome = rf_tied(named.wanted, "several_targets", RF_AMBIGUITY_NONE);
    if (!few_enough(turn->targets.options, named.wanted)) return false;
  } else {
    if (!named.wanted.count || named.score < turn->config->execute_confidence ||
        (turn->targets.options.items[named.wanted.items[0]].risky && !named.as_written))
      return false;
    *outcome = RF_OUTCOME(COMMAND, OPEN, "command", NOTHING);
    outcome->picks = named.wanted;
    outcome->confidence = named.score;
  }
  outcome->among_targets = true;
  return true;
}

static bool rule_nothing_open(const rf_case *c, rf_outcome *outcome) {
  (void)c;
  *outcome = RF_OUTCOME(NONE, PASS, "nothing_open", NOTHING);
  return true;
}

static const rf_rule RULES[] = {
    {"taken_back", rule_taken_back}, {"return_cue", rule_cue},
    {"repair", rule_late_repair},    {"remembered_list", rule_late_selection},
    {"command", rule_command},       {"nothing_open", rule_nothing_open},
};

rf_outcome rf_judge_closed(const rf_case *c) { return rf_first_fit(RULES, c); }
