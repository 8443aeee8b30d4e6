#include "dialog/choice.h"

rf_outcome rf_repaired(const rf_case *c, rf_indexes refused, const char *reason) {
  const rf_turn *turn = c->turn;
  size_t total = turn->scene.options.count;
  rf_outcome outcome = RF_OUTCOME(REPAIR, CLARIFY, reason, REPAIR);
  outcome.listing = RF_LIST_WHOLE;
  outcome.may_complain = turn->state->ask.topics && c->syntax->mentions &&
                         !rf_dismisses_something(turn->arena, c->syntax);
  uint8_t *marks = RF_NEW(turn->arena, uint8_t, total);
  if (!marks) return outcome;
  enum { LEFT = 1, OUT = 2 };
  memset(marks, LEFT, total);
  rf_indexes earlier = turn->state->lists[RF_RULED_OUT];
  for (size_t i = 0; i < earlier.count; i++) marks[earlier.items[i]] = OUT;
  for (size_t i = 0; i < refused.count; i++) marks[refused.items[i]] = OUT;
  outcome.ruled_out = rf_marked_options(turn->arena, &turn->scene, marks, OUT);
  if (outcome.ruled_out.count == total && total > 1) return rf_list_rejected("all_ruled_out");
  rf_indexes left = rf_marked_options(turn->arena, &turn->scene, marks, LEFT);
  size_t left_shown = 0;
  for (size_t i = 0; i < turn->scene.shown.count; i++)
    left_shown += marks[turn->scene.shown.items[i]] == LEFT;
  if (refused.count && (left.count == 1 || (left_shown == 1 && left.count))) {
    outcome.picks = (rf_indexes){left.items, 1};
    outcome.listing = RF_LIST_AS_SHOWN;
    outcome.confidence = RF_SCORE_DOUBTFUL;
    rf_ask_first(&outcome, "one_left", RF_SAY_CONFIRM);
  }
  return outcome;
}

static rf_outcome confirmed(const rf_turn *turn, const rf_reading *reading) {
  const rf_answer *yes = &reading->answer;
  rf_str rest = rf_text_between(&reading->syntax, yes->rest, reading->syntax.end);
  bool explicit = yes->firmness == RF_FIRM_EXPLICIT && !rest.length;
  rf_outcome outcome =
      rf_selection(turn, turn->scene.pending, RF_SCORE_EXACT, "confirmed", explicit);
  if (yes->firmness == RF_FIRM_DOUBTFUL) {
    rf_ask_first(&outcome, "wavering", RF_SAY_CONFIRM);
    outcome.confidence = RF_SCORE_DOUBTFUL;
    outcome.attempt = RF_ATTEMPT_COUNTS;
  }
  outcome.rest = rest;
  return outcome;
}

bool rf_rule_pending(const rf_case *c, rf_outcome *outcome) {
  rf_indexes pending = c->turn->scene.pending;
  if (!pending.count) return false;
  /* A yes or a no answers the confirmation even where it is also a label. */
  bool is_label = c->reading->exact != NULL;
  const rf_reading *reading = is_label ? c->as_words : c->reading;
  const rf_syntax *syntax = &reading->syntax;
  if (is_label && (!RF_HAS(syntax, YES, NO) || syntax->unexplained)) return false;
  bool names_other = rf_hints_at_an_option(&reading->named);
  if (reading->answer.said == RF_SAID_NO && !names_other && !RF_HAS(syntax, REJECT, EXIT)) {
    *outcome = rf_repaired(c, pending.count == 1 ? pending : (rf_indexes){0}, "not_confirmed");
    return !rf_is_new_request(syntax);
  }
  if (reading->answer.said != RF_SAID_YES ||
      rf_share_an_option(c->turn, c->named->refused, pending))
    return false;
  *outcome = confirmed(c->turn, reading);
  return true;
}

/* "The other one", which is only plain after a choice between two. */
static rf_outcome the_other_one(const rf_case *c, rf_indexes meant) {
  const rf_turn *turn = c->turn;
  rf_indexes chosen = turn->state->lists[RF_CHOSEN];
  if (chosen.count != 1 || turn->scene.options.count != 2 || turn->state->lists[RF_PENDING].count)
    return rf_repaired(c, meant, "other_one");
  bool plain = !c->syntax->unexplained && !RF_HAS(c->syntax, HESITATE, CONDITION, DEFER);
  /* A "wait" before it only opens the repair. */
  bool said = false;
  RF_FOR_SPANS (span, c->syntax) {
    bool stalls = RF_HAS(span, STALL) && (said || RF_HAS(span, LONG));
    plain &= span->typo != RF_TYPO_DOUBTFUL && !stalls;
    said |= RF_HAS(span, OTHER);
  }
  rf_outcome outcome =
      rf_selection(turn, rf_just(turn->arena, chosen.items[0] == 0),
                   plain ? RF_SCORE_TELLING : RF_SCORE_DOUBTFUL, "other_one", false);
  outcome.intent = REPLYFIT_INTENT_REPAIR;
  return outcome;
}

bool rf_rule_repair(const rf_case *c, rf_outcome *outcome) {
  const rf_state *state = c->turn->state;
  if (c->named->wants != RF_WANTS_NOTHING) return false;
  rf_indexes meant =
      state->lists[RF_PENDING].count ? state->lists[RF_PENDING] : state->lists[RF_CHOSEN];
  if (meant.count > 1) meant = (rf_indexes){0};
  const rf_clause *other = rf_clause_saying(c->syntax, RF_ROLES(OTHER), 0);
  const rf_clause *repair = rf_clause_saying(c->syntax, RF_ROLES(REPAIR), 0);
  bool refuses_choice = !c->named->refused.count ||
                        (meant.count && rf_indexes_have(c->named->refused, meant.items[0]));
  if (other && !other->is_question && !RF_HAS(other, RF_DISMISSING) && refuses_choice)
    *outcome = the_other_one(c, meant);
  else if (c->named->refused.count) *outcome = rf_repaired(c, c->named->refused, "negated");
  else if (repair && !repair->is_question && !c->syntax->unexplained)
    *outcome = rf_repaired(c, meant, "repair");
  else if (repair && !repair->is_question) {
    /* What follows may describe the option that was meant. */
    if (rf_rule_description(c, outcome)) return true;
    *outcome = rf_repaired(c, meant, "repair");
    outcome->rest = rf_rest_beside(c->syntax, c->named, NULL);
  } else return false;
  return true;
}

bool rf_rule_yes_or_no(const rf_case *c, rf_outcome *outcome) {
  const rf_syntax *syntax = c->syntax;
  const rf_answer *answer = &c->reading->answer;
  const rf_turn *turn = c->turn;
  bool yes = answer->said == RF_SAID_YES;
  if (syntax->mentions || c->named->wants || (!yes && answer->said != RF_SAID_NO)) return false;
  double score = !yes || answer->firmness >= RF_FIRM_OKAY ? RF_SCORE_TELLING : RF_SCORE_DOUBTFUL;
  bool bare = answer->rest == syntax->end && !syntax->unexplained;
  rf_index option = rf_label_saying(c, answer->said);
  if (option == RF_NO_OPTION && yes && bare && turn->scene.options.count == 1) option = 0;
  if (option != RF_NO_OPTION) {
    *outcome = rf_selection(turn, rf_just(turn->arena, option), score, yes ? "yes" : "no", false);
    outcome->rest = rf_text_between(syntax, answer->rest, syntax->end);
  } else if (!bare || (yes && rf_span_total(syntax) == 1 && rf_is_emoji(syntax->first))) {
    return false;
  } else if (yes) {
    *outcome = rf_unclear("yes_to_a_list");
    outcome->say = RF_SAY_WHICH;
  } else if (turn->state->counters[RF_BARE_NOS]) {
    *outcome = rf_list_rejected("second_no");
  } else {
    *outcome = rf_repaired(c, turn->state->lists[RF_CHOSEN], "bare_no");
    outcome->bare_no = true;
  }
  return true;
}
