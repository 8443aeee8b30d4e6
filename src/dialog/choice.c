#include "dialog/choice.h"

#include "match/options/label_words.h"
#include "pack/correction.h"

static bool wants_something(const rf_case *c) { return c->named->wants != RF_WANTS_NOTHING; }

static bool rule_return_cue(const rf_case *c, rf_outcome *outcome) {
  const rf_syntax *syntax = c->syntax;
  if (!rf_clause_saying(syntax, RF_ROLES(RESUME, SCOPE), 0) || syntax->mentions ||
      syntax->unexplained || RF_HAS(syntax, RF_DISMISSING, OTHER, ALL))
    return false;
  *outcome = RF_OUTCOME(RESUME, CLARIFY, "return_cue", RESUME);
  outcome->listing = RF_LIST_WHOLE;
  return true;
}

/* The options with a name that begins with the reply's word of exit. */
static rf_indexes begun_by_exit(const rf_case *c, const rf_clause *clause) {
  const rf_span *span = clause->first;
  while (!RF_HAS(span, EXIT)) span++;
  size_t words = RF_WORD_HAS(c->syntax->line, span->word, EXIT) ? 1U : span->length;
  return rf_options_begun_by(c->turn->arena, &c->turn->scene, &c->reading->matched, span->word,
                             words);
}

static bool rule_exit(const rf_case *c, rf_outcome *outcome) {
  /* A carrier acts on its keyword, even where that begins a label. */
  if (rf_is_opt_out_keyword(c)) {
    *outcome = RF_OUTCOME(EXIT, EXIT, "opt_out", NOTHING);
    return true;
  }
  bool opts_out = rf_opts_out(c);
  const rf_clause *clause = rf_clause_saying(c->syntax, RF_ROLES(EXIT), opts_out ? SIZE_MAX : 0);
  if (!clause || clause->is_question || clause->mentions || wants_something(c) ||
      RF_HAS(c->syntax, HESITATE))
    return false;
  rf_indexes begun = begun_by_exit(c, clause);
  rf_indexes asked = c->turn->state->lists[RF_PENDING];
  if (!begun.count || (asked.count && asked.items[0] == begun.items[0])) {
    *outcome = opts_out ? RF_OUTCOME(EXIT, EXIT, "opt_out", NOTHING)
                        : RF_OUTCOME(EXIT, EXIT, "exit", EXIT);
    if (!opts_out) outcome->rest = rf_rest_beside(c->syntax, c->named, NULL);
    return true;
  }
  *outcome = rf_tied(begun, "exit_or_option", RF_AMBIGUITY_NONE);
  if (begun.count > 1) return true;
  outcome->listing = RF_LIST_AS_SHOWN;
  rf_ask_first(outcome, "exit_or_option", RF_SAY_EXIT_OR_OPTION);
  return true;
}

/* A short reply with one word that means nothing there, and a letter away from a rejection. */
static bool nearly_rejects(const rf_syntax *syntax) {
  enum { MOST_WORDS = 5 };
  const rf_line *line = syntax->line;
  if (syntax->unexplained != 1 || syntax->mentions || line->count < 2 || line->count > MOST_WORDS)
    return false;
  const rf_span *span = syntax->first;
  while (!span->unexplained) span++;
  return rf_is_one_letter_from(line, (size_t)(span->word - line->words), RF_ROLES(REJECT));
}

static bool rule_rejection(const rf_case *c, rf_outcome *outcome) {
  if (rf_hints_at_an_option(c->named)) return false;
  const rf_clause *clause = rf_clause_saying(c->syntax, RF_ROLES(REJECT), 2);
  if (clause ? clause->is_question ||
                   (clause->mentions && !RF_HAS(clause, SEEKING) && c->named->refused.count &&
                    c->named->refused.count < c->turn->scene.options.count)
             : !nearly_rejects(c->syntax))
    return false;
  *outcome = rf_list_rejected("list_rejected");
  if (clause) outcome->rest = rf_rest_beside(c->syntax, c->named, NULL);
  return true;
}

/* "Which one?" */
static bool is_bare_question(const rf_clause *clause) {
  return RF_HAS_ONLY(clause, QUESTION, THING, RF_LEAD_IN) && !RF_HAS(clause, FILLER_GRUDGING);
}

static bool rule_about_the_list(const rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->syntax);
  unsigned about = clause ? rf_asked_about_asking(c->syntax, clause) : 0;
  const rf_ask *ask = &c->turn->state->ask;
  if (!about || (about & RF_ASKS_DURATION && !ask->duration.length) ||
      (about == RF_ASKS_IN_ITS_WORDS && !is_bare_question(clause)))
    return false;
  /* "Which ones? Oh, the second" has found its own answer. */
  if (wants_something(c) && c->named->score >= RF_SCORE_DESCRIBED) {
    *outcome = rf_selection(c->turn, c->named->wanted, RF_SCORE_DOUBTFUL, "wavering", false);
    if (c->named->wants == RF_WANTS_ONE && outcome->action == REPLYFIT_ACTION_CONFIRM) return true;
  }
  *outcome = RF_OUTCOME(QUESTION, EXPLAIN, "list_question", EXPLAIN);
  if (about & RF_ASKS_DURATION) outcome->say = RF_SAY_CONSENT_DURATION;
  else if (about & RF_ASKS_EXAMPLE && ask->examples.length) outcome->say = RF_SAY_CONSENT_EXAMPLES;
  outcome->listing = RF_LIST_WHOLE;
  *outcome = rf_perhaps_a_topic(c, *outcome, 1); /* "Help! I lost my card!" */
  return true;
}

static const rf_rule RULES[] = {
    {"too_involved", rf_rule_overwhelmed},
    {"confirmation", rf_rule_pending},
    {"whole_reply", rf_rule_whole_reply},
    {"yes_or_no", rf_rule_reworded_label},
    {"return_cue", rule_return_cue},
    {"exit", rule_exit},
    {"handoff", rf_rule_handoff},
    {"more", rf_rule_more},
    {"indifferent", rf_rule_indifferent},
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

/* Once the bot has asked something else beside a gate, a yes may be to that. */
static bool may_answer_another(const rf_case *c) {
  const rf_line *line = c->syntax->line;
  return c->turn->state->counters[RF_LAPSED] && line->count &&
         (!c->syntax->mentions || RF_WORD_HAS(line, line->words, RF_ASSENT, NO));
}

rf_outcome rf_judge_choice(const rf_case *c) {
  rf_outcome outcome = rf_first_fit(RULES, c);
  if (outcome.action == REPLYFIT_ACTION_EXECUTE && may_answer_another(c))
    rf_ask_first(&outcome, "question_lapsed", RF_SAY_CONFIRM);
  if (c->named->refused.count) outcome.flags |= RF_FLAG(NEGATIVE_OVERRODE_LABEL_MATCH);
  return outcome;
}
