#include "dialog/choice.h"

#include "match/links.h"
#include "match/shape.h"
#include "pack/correction.h"

static bool wants_something(const rf_case *c) { return c->tally.kind != RF_WANTS_NOTHING; }

static bool rule_return_cue(rf_case *c, rf_outcome *outcome) {
  const rf_reading *reading = c->reading;
  const rf_roles cues = RF_IS(RESUME) | RF_IS(SCOPE);
  if (!rf_clause_saying(reading, cues, 0) || reading->mentions || reading->unexplained ||
      reading->roles & (RF_DISMISSING | RF_IS(OTHER) | RF_IS(ALL)))
    return false;
  *outcome = RF_OUTCOME(RESUME, CLARIFY, "return_cue", RESUME);
  outcome->listing = RF_LIST_WHOLE;
  return true;
}

/* The options with a name that begins with the reply's word of exit. */
static rf_indexes begun_by_exit(const rf_reading *reading, const rf_clause *clause) {
  const rf_catalog *catalog = &reading->catalog;
  const rf_piece *piece = &reading->pieces[clause->first];
  while (!(piece->roles & RF_IS(EXIT))) piece++;
  bool one_word = rf_word_roles(&reading->lexicon, rf_first_word(reading, piece)) & RF_IS(EXIT);
  size_t words = one_word ? 1U : (size_t)(piece->end - piece->first);
  uint8_t *marks = RF_NEW_ZEROED(reading->arena, uint8_t, catalog->options.count);
  if (!marks) return (rf_indexes){0};
  for (const rf_name *name = catalog->names; name < catalog->names + catalog->name_count; name++) {
    uint32_t use = name->first;
    size_t same = 0;
    if (use < name->end && rf_term_of_use(catalog, use)->token.kind == RF_TOKEN_EMOJI) use++;
    while (same < words && use < name->end &&
           rf_link_to(&reading->links[piece->first + same], catalog->uses[use++].term))
      same++;
    marks[name->option] |= same == words;
  }
  return rf_marked_options(reading->arena, reading->scene, marks, 1);
}

static bool rule_exit(rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_clause_saying(c->reading, RF_IS(EXIT), 0);
  if (!clause || clause->is_question || clause->mentions || wants_something(c) ||
      c->reading->roles & RF_IS(HESITATE))
    return false;
  rf_indexes begun = begun_by_exit(c->reading, clause);
  rf_indexes asked = c->turn->state->lists[RF_PENDING];
  if (!begun.count || (asked.count && asked.items[0] == begun.items[0])) {
    *outcome = RF_OUTCOME(EXIT, EXIT, "exit", EXIT);
    outcome->rest = rf_rest_beside(c->reading, NULL);
    return true;
  }
  *outcome = rf_tied(begun, "exit_or_option", RF_AMBIGUITY_NONE);
  if (begun.count > 1) return true;
  outcome->listing = RF_LIST_AS_SHOWN;
  rf_ask_first(outcome, "exit_or_option", RF_SAY_EXIT_OR_OPTION);
  return true;
}

/* A short reply with one word that means nothing there, and a letter away from a rejection. */
static bool nearly_rejects(rf_reading *reading) {
  enum { MOST_WORDS = 5 };
  if (reading->unexplained != 1 || reading->mentions || reading->line.count < 2 ||
      reading->line.count > MOST_WORDS)
    return false;
  const rf_piece *piece = reading->pieces;
  while (!piece->unexplained) piece++;
  return rf_is_one_letter_from(&reading->line, piece->first, RF_IS(REJECT));
}

static bool rule_rejection(rf_case *c, rf_outcome *outcome) {
  if (wants_something(c) && c->tally.score >= RF_SCORE_HINT) return false;
  const rf_clause *clause = rf_clause_saying(c->reading, RF_IS(REJECT), 2);
  if (clause ? clause->is_question || (clause->mentions && c->tally.refused.count &&
                                       c->tally.refused.count < c->turn->scene.options.count)
             : !nearly_rejects(c->reading))
    return false;
  *outcome = rf_list_rejected("list_rejected");
  if (clause) outcome->rest = rf_rest_beside(c->reading, NULL);
  return true;
}

static bool rule_about_the_list(rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->reading);
  rf_roles about = clause ? rf_asked_about_asking(c->reading, clause) : 0;
  const rf_ask *ask = &c->turn->state->ask;
  if (!about || (about & RF_IS(DURATION) && !ask->duration.length) ||
      (about == RF_IS(QUESTION) && clause->roles & ~(RF_IS(QUESTION) | RF_IS(THING) | RF_LEAD_IN)))
    return false;
  /* "Which ones? Oh, the second" has found its own answer. */
  if (wants_something(c) && c->tally.score >= RF_SCORE_DESCRIBED) {
    *outcome = rf_selection(c->turn, c->tally.wanted, RF_SCORE_DOUBTFUL, "wavering", false);
    if (c->tally.kind == RF_WANTS_ONE && outcome->action == REPLYFIT_ACTION_CONFIRM) return true;
  }
  *outcome = RF_OUTCOME(QUESTION, EXPLAIN, "list_question", EXPLAIN);
  if (about & RF_IS(DURATION)) outcome->say = RF_SAY_CONSENT_DURATION;
  else if (about & RF_IS(EXAMPLE) && ask->examples.length) outcome->say = RF_SAY_CONSENT_EXAMPLES;
  outcome->listing = RF_LIST_WHOLE;
  return true;
}

static const rf_rule RULES[] = {
    {"too_involved", rf_rule_overwhelmed},
    {"confirmation", rf_rule_pending},
    {"whole_reply", rf_rule_whole_reply},
    {"return_cue", rule_return_cue},
    {"exit", rule_exit},
    {"rejection", rule_rejection},
    {"repair", rf_rule_repair},
    {"yes_or_no", rf_rule_yes_or_no},
    {"question", rule_about_the_list},
    {"question", rf_rule_side_question},
    {"description", rf_rule_description},
    {"mention", rf_rule_mention},
    {"hesitation", rf_rule_hesitation},
    {"new_topic", rf_rule_new_topic},
    {"noise", rf_rule_noise},
    {"unclear", rf_rule_unclear},
};

rf_outcome rf_judge_choice(rf_case *c) {
  rf_outcome outcome = rf_first_fit(RULES, c);
  if (c->tally.refused.count) outcome.flags |= RF_FLAG(NEGATIVE_OVERRODE_LABEL_MATCH);
  return outcome;
}
