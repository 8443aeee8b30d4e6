#include "dialog/choice.h"
#include "match/assent.h"
#include "match/shape.h"

enum { MOST_YES_NO_OPTIONS = 8 };

rf_outcome rf_repaired(const rf_case *c, rf_indexes refused, const char *reason) {
  const rf_turn *turn = c->turn;
  size_t total = turn->scene.options.count;
  rf_outcome outcome = RF_OUTCOME(REPAIR, CLARIFY, reason, REPAIR);
  outcome.listing = RF_LIST_WHOLE;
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

static bool may_say_yes_or_no(const rf_reading *reading) {
  return reading->roles & (RF_ASSENT | RF_DISMISSING | RF_NEGATING | RF_IS(NO) | RF_IS(REPAIR));
}

bool rf_rule_pending(rf_case *c, rf_outcome *outcome) {
  rf_indexes pending = c->turn->state->lists[RF_PENDING];
  rf_reading *reading = c->reading;
  if (!pending.count) return false;
  /* A yes or a no answers the confirmation even where it is also a label. */
  rf_reading plain;
  rf_scene no_options = {.library = reading->scene->library, .language = reading->scene->language};
  if (reading->exact) {
    if (!rf_read(reading->arena, &no_options, reading->text, &plain) ||
        !(plain.roles & (RF_IS(YES) | RF_IS(NO))) || plain.unexplained)
      return false;
    reading = &plain;
  }
  if (!may_say_yes_or_no(reading)) return false;
  rf_assent assent = rf_read_assent(reading, pending);
  bool names_other = reading == c->reading && c->tally.kind && c->tally.score >= RF_SCORE_HINT;
  if (assent.said == RF_SAID_NO && !names_other &&
      !(reading->roles & (RF_IS(REJECT) | RF_IS(EXIT)))) {
    bool turns_away = rf_is_new_request(reading);
    *outcome = rf_repaired(c, pending.count == 1 ? pending : (rf_indexes){0}, "not_confirmed");
    return !turns_away;
  }
  if (assent.said != RF_SAID_YES) return false;
  for (size_t i = 0;
       reading == c->reading && i < c->tally.refused.count && rf_spend(reading, pending.count / 8);
       i++)
    if (rf_indexes_have(pending, c->tally.refused.items[i])) return false;
  if (reading->overwhelmed) return rf_rule_overwhelmed(c, outcome);
  rf_str rest = rf_text_between(reading, assent.rest, reading->piece_count);
  bool explicit = assent.firmness == RF_FIRM_EXPLICIT && !rest.length;
  *outcome = rf_selection(c->turn, pending, RF_SCORE_EXACT, "confirmed", explicit);
  if (assent.firmness == RF_FIRM_DOUBTFUL) {
    rf_ask_first(outcome, "wavering", RF_SAY_CONFIRM);
    outcome->confidence = RF_SCORE_DOUBTFUL;
    outcome->attempt = RF_ATTEMPT_COUNTS;
  }
  outcome->rest = rest;
  return true;
}

/* "The other one", which is only plain after a choice between two. */
static rf_outcome the_other_one(const rf_case *c, rf_indexes meant) {
  const rf_turn *turn = c->turn;
  rf_indexes chosen = turn->state->lists[RF_CHOSEN];
  if (chosen.count != 1 || turn->scene.options.count != 2 || turn->state->lists[RF_PENDING].count)
    return rf_repaired(c, meant, "other_one");
  const rf_reading *reading = c->reading;
  bool plain = !reading->unexplained &&
               !(reading->roles & (RF_IS(HESITATE) | RF_IS(CONDITION) | RF_IS(DEFER)));
  /* A "wait" before it only opens the repair. */
  bool said = false;
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count;
       piece++) {
    bool stalls = piece->roles & RF_IS(STALL) && (said || piece->end - piece->first > 2);
    plain &= piece->typo != RF_TYPO_DOUBTFUL && !stalls;
    said |= (piece->roles & RF_IS(OTHER)) != 0;
  }
  rf_outcome outcome =
      rf_selection(turn, rf_just(turn->arena, chosen.items[0] == 0),
                   plain ? RF_SCORE_TELLING : RF_SCORE_DOUBTFUL, "other_one", false);
  outcome.intent = REPLYFIT_INTENT_REPAIR;
  return outcome;
}

bool rf_rule_repair(rf_case *c, rf_outcome *outcome) {
  const rf_reading *reading = c->reading;
  const rf_state *state = c->turn->state;
  if (c->tally.kind != RF_WANTS_NOTHING) return false;
  rf_indexes meant =
      state->lists[RF_PENDING].count ? state->lists[RF_PENDING] : state->lists[RF_CHOSEN];
  if (meant.count > 1) meant = (rf_indexes){0};
  const rf_clause *other = rf_clause_saying(reading, RF_IS(OTHER), 0);
  const rf_clause *repair = rf_clause_saying(reading, RF_IS(REPAIR), 0);
  bool refuses_choice =
      !c->tally.refused.count || (meant.count && rf_indexes_have(c->tally.refused, meant.items[0]));
  if (other && !other->is_question && !(other->roles & RF_DISMISSING) && refuses_choice)
    *outcome = the_other_one(c, meant);
  else if (c->tally.refused.count) *outcome = rf_repaired(c, c->tally.refused, "negated");
  else if (repair && !repair->is_question && !reading->unexplained)
    *outcome = rf_repaired(c, meant, "repair");
  else if (repair && !repair->is_question) {
    /* What follows may describe the option that was meant. */
    if (rf_rule_description(c, outcome)) return true;
    *outcome = rf_repaired(c, meant, "repair");
    outcome->rest = rf_rest_beside(reading, NULL);
  } else return false;
  return true;
}

/* The one option whose label says `said`, in a list that has both a yes and a no. */
static rf_index label_saying(const rf_case *c, rf_said said) {
  const rf_scene *scene = &c->turn->scene;
  const rf_scene no_options = {.library = scene->library, .language = scene->language};
  size_t counts[2] = {0};
  rf_index found = RF_NO_OPTION;
  for (size_t i = 0; scene->options.count <= MOST_YES_NO_OPTIONS && i < scene->options.count; i++) {
    rf_reading label;
    if (!rf_read(c->turn->arena, &no_options, scene->options.items[i].label, &label) ||
        !(label.roles & (RF_IS(YES) | RF_IS(NO))))
      continue;
    rf_said says = rf_read_assent(&label, (rf_indexes){0}).said;
    if (says == RF_SAID_YES || says == RF_SAID_NO) counts[says == RF_SAID_YES]++;
    if (says == said) found = (rf_index)i;
  }
  return counts[said == RF_SAID_YES] == 1 && counts[said != RF_SAID_YES] ? found : RF_NO_OPTION;
}

bool rf_rule_yes_or_no(rf_case *c, rf_outcome *outcome) {
  rf_reading *reading = c->reading;
  const rf_turn *turn = c->turn;
  if (reading->mentions || c->tally.kind || !may_say_yes_or_no(reading)) return false;
  rf_assent assent = rf_read_assent(reading, (rf_indexes){0});
  bool yes = assent.said == RF_SAID_YES;
  if (!yes && assent.said != RF_SAID_NO) return false;
  double score = !yes || assent.firmness >= RF_FIRM_OKAY ? RF_SCORE_TELLING : RF_SCORE_DOUBTFUL;
  bool bare = assent.rest == reading->piece_count && !reading->unexplained;
  rf_index option = label_saying(c, assent.said);
  if (option == RF_NO_OPTION && yes && bare && turn->scene.options.count == 1) option = 0;
  if (option != RF_NO_OPTION) {
    *outcome = rf_selection(turn, rf_just(turn->arena, option), score, yes ? "yes" : "no", false);
    outcome->rest = rf_text_between(reading, assent.rest, reading->piece_count);
  } else if (!bare ||
             (reading->piece_count == 1 &&
              rf_first_word(reading, reading->pieces)->token.kind == RF_TOKEN_EMOJI && yes)) {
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
