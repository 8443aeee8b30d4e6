/* Replies that ask for something beside the question: no more messages, a person, more of the list,
 * or that the bot choose. */
#include "dialog/choice.h"

enum { SPARE_WORDS = 3, MOST_LABELS_READ = 40 };

bool rf_is_opt_out_keyword(const rf_case *c) {
  const rf_line *line = c->syntax->line;
  if (!line->count || c->syntax->mentions || !rf_word_is(line->words, RF_TOKEN_CAPITAL) ||
      rf_span_total(c->syntax) > 1)
    return false;
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_CHANNELS, 0, line->count, true);
  return RF_HAS(&phrase, OPT_OUT_KEYWORD) && phrase.end == line->count &&
         rf_is_in_capitals(c->reading->own.text);
}

bool rf_opts_out(const rf_case *c) {
  const rf_clause *clause = rf_clause_saying(c->syntax, RF_ROLES(EXIT_OPT_OUT), SPARE_WORDS);
  if (!clause || clause->is_question || clause->mentions) return false;
  /* Words after it may be abuse, but those before it make it someone else's doing. */
  const rf_span *span = clause->first;
  while (!RF_HAS(span, EXIT_OPT_OUT) && !span->unexplained && !RF_HAS(span, COMMAND)) span++;
  return RF_HAS(span, EXIT_OPT_OUT) && !rf_is_offered_verb(c->syntax, span);
}

/* Beside a yes it is no refusal, so that reply is asked about. */
bool rf_rule_opt_out_of_asking(const rf_case *c, rf_outcome *outcome) {
  if (!rf_is_opt_out_keyword(c) && (!rf_opts_out(c) || RF_HAS(c->syntax, YES, AGREE))) return false;
  *outcome = RF_OUTCOME(EXIT, DECLINE, "opt_out", NOTHING);
  return true;
}

/* These phrases count as unexplained themselves. */
static const rf_clause *asking_for(const rf_case *c, rf_roles roles, size_t spare) {
  const rf_clause *clause = rf_clause_saying(c->syntax, roles, 1 + spare);
  bool chooses = rf_hints_at_an_option(c->named);
  return clause && !clause->is_question && !clause->mentions && !chooses ? clause : NULL;
}

static rf_indexes options_offering_a_person(const rf_turn *turn) {
  rf_options options = turn->scene.options;
  uint8_t *marks = RF_NEW_ZEROED(turn->arena, uint8_t, options.count);
  if (!marks || options.count > MOST_LABELS_READ || rf_asks_approval(turn)) return (rf_indexes){0};
  for (size_t i = 0; i < options.count; i++) {
    /* Each transcript reads all the labels again, so their readings are not kept. */
    rf_arena scratch = rf_arena_make(&turn->arena->allocator);
    const rf_reading *label = rf_read_alone(&scratch, &turn->scene, options.items[i].label);
    marks[i] = label && rf_clause_saying(&label->syntax, RF_ROLES(HANDOFF), SIZE_MAX);
    turn->arena->failed |= scratch.failed;
    rf_arena_free(&scratch);
  }
  return rf_marked_options(turn->arena, &turn->scene, marks, 1);
}

bool rf_rule_handoff(const rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = asking_for(c, RF_ROLES(HANDOFF), SPARE_WORDS);
  if (!clause) return false;
  rf_indexes offering = options_offering_a_person(c->turn);
  if (!offering.count || rf_share_an_option(c->turn, offering, c->named->refused)) {
    *outcome = rf_passed_on(c, REPLYFIT_INTENT_HANDOFF);
  } else if (offering.count > 1) {
    *outcome = rf_tied(offering, "several_fit", RF_AMBIGUITY_NONE);
  } else {
    bool plain = clause->unexplained == 1 && !c->syntax->doubts &&
                 !RF_HAS(c->syntax, RF_WAVERING, CONDITION, DEFER, RETRACT, OR, CONTRAST) &&
                 !RF_HAS(clause, RF_DISMISSING, EXCEPT, NO);
    *outcome = rf_selection(c->turn, offering, plain ? RF_SCORE_TELLING : RF_SCORE_DOUBTFUL,
                            "handoff", false);
  }
  return true;
}

bool rf_rule_more(const rf_case *c, rf_outcome *outcome) {
  if (!asking_for(c, RF_ROLES(NEXT_PAGE), 1)) return false;
  *outcome = rf_passed_on(c, REPLYFIT_INTENT_MORE);
  outcome->attempt = RF_ATTEMPT_KEEPS;
  return true;
}

/* The recommended option, or else the first that is not risky, of those still in question. */
static rf_index default_option(const rf_case *c) {
  const rf_scene *scene = &c->turn->scene;
  rf_indexes among = scene->narrowed.count ? scene->narrowed : scene->shown;
  rf_indexes recommended = rf_recommended_options(c->turn->arena, scene, &c->reading->matched);
  for (size_t i = 0; i < recommended.count && i < RF_SHORT_LIST; i++)
    if ((!among.count || rf_indexes_have(among, recommended.items[i])) &&
        !rf_indexes_have(scene->ruled_out, recommended.items[i]))
      return recommended.items[i];
  for (size_t i = 0; i < (among.count ? among.count : scene->options.count); i++) {
    rf_index option = among.count ? among.items[i] : (rf_index)i;
    if (!scene->options.items[option].risky && !rf_indexes_have(scene->ruled_out, option))
      return option;
  }
  return RF_NO_OPTION;
}

static bool is_indifferent(const rf_case *c) {
  const rf_syntax *syntax = c->syntax;
  if (syntax->mentions || RF_HAS(syntax, CONDITION, EXCEPT, STALL)) return false;
  /* "Both are fine", where only one can be had. */
  bool likes_all = c->named->wants && !syntax->scene->multi && RF_HAS(syntax, APPROVE);
  return likes_all ||
         asking_for(c, RF_ROLES(HESITATE_INDIFFERENT, UNDERSTOOD_INDIFFERENT, RECOMMENDATION), 0);
}

bool rf_rule_indifferent(const rf_case *c, rf_outcome *outcome) {
  if (!is_indifferent(c)) return false;
  rf_index option = default_option(c);
  *outcome = RF_OUTCOME(INDIFFERENT, CLARIFY, "indifferent", WHICH);
  if (option != RF_NO_OPTION) {
    outcome->picks = rf_just(c->turn->arena, option);
    rf_ask_first(outcome, "indifferent",
                 c->turn->scene.options.items[option].risky ? RF_SAY_CONFIRM_RISKY
                                                            : RF_SAY_SUGGEST);
    outcome->intent = REPLYFIT_INTENT_INDIFFERENT;
  }
  outcome->ruled_out = c->turn->scene.ruled_out;
  outcome->attempt = RF_ATTEMPT_KEEPS;
  return true;
}
