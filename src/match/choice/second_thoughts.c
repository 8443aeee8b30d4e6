/* Whether the rest of a reply doubts the option that it names. */
#include "match/choice/steps.h"
#include "match/syntax/utterance.h"

#define OWN_MATTER RF_ASKING_FOR, RF_ORDERING, LINK, BECAUSE

static bool starts_matter(const rf_clause *clause) {
  return RF_HAS(clause->first, POLITE) ||
         (rf_is_number(clause->head) && clause->head->word->token.signs) ||
         RF_HAS(clause, APPROVE, WANT_AFTER) || RF_HAS(clause->head, OWN_MATTER) ||
         rf_roles_meet(clause->closing_roles, RF_ROLES(OWN_MATTER));
}

static bool objects(const rf_clause *clause) {
  return RF_HAS(clause, RF_NEGATING, DISLIKE) && !clause->mentions;
}

/* "I don't eat meat, steak" may be going on about what it does not want. */
static rf_doubts doubt_before(const rf_clause *clause, const rf_weighed *best) {
  const rf_clause *own = best->span->clause;
  /* "Let me" stalls with whatever it leads to. */
  if (clause + 1 == own && RF_IS(rf_before(own->first), STALL) && own->first[-1].length > 1 &&
      RF_HAS(own->first, COMMAND))
    return RF_DOUBT(STALLED);
  bool runs_into_it = best->setting == RF_ALONE && clause + 1 == own && clause->unexplained &&
                      own->first->pause < RF_PAUSE_SENTENCE;
  /* As in "any branch but Leeds". */
  bool may_except = RF_HAS(own->first, CONTRAST) && !own->first->pause;
  return RF_DOUBT_IF(runs_into_it && (may_except || (objects(clause) && !RF_HAS(clause, POLITE))),
                     MAY_BE_NEGATED);
}

/* With nothing that asks for it, a label may be only what the next clause is about. A "please"
 * asks, and so does a label that is an order. */
static bool is_bare(const rf_syntax *syntax, const rf_span *span) {
  bool is_order = rf_is_by(span, RF_BY_LABEL) && span->length > 2 &&
                  RF_WORD_HAS(syntax->line, span->word, COMMAND, OPEN, EXIT, EXCEPT);
  return span->clause->ends_asking || !(is_order || RF_IS(rf_after(span), POLITE));
}

static rf_doubts doubt_after(const rf_syntax *syntax, const rf_clause *clause,
                             const rf_weighed *best, bool bare) {
  enum { WORDS_OF_ANOTHER_OBJECT = 3 };
  const rf_clause *own = best->span->clause;

  /* "The wallet, what do you mean?" only says what is not understood. */
  bool is_puzzled = best->setting == RF_ALONE && RF_HAS(clause, CONFUSED) && !clause->unexplained &&
                    !clause->mentions;
  if (clause->is_question) return RF_DOUBT_IF((bare && own->ends_asking) || is_puzzled, ASKED);
  bool other_matter = !bare && rf_is_other_matter(syntax, own, clause, false);
  if (RF_HAS(clause, STALL) && (other_matter || !clause->mentions)) return RF_DOUBT(STALLED);
  if (other_matter) return RF_DOUBT_IF(RF_HAS(clause, DISLIKE), OPPOSED);
  if (RF_HAS(clause, DISLIKE, REFUSE, CHANGE) && !clause->mentions) return RF_DOUBT(OPPOSED);
  if (RF_HAS(clause, CONTRAST))
    return RF_DOUBT_IF(!clause->mentions || clause->unexplained, OPPOSED);
  if (objects(clause) && !RF_HAS(clause, BECAUSE))
    return RF_DOUBT_IF(bare || clause->unexplained < WORDS_OF_ANOTHER_OBJECT, OPPOSED);
  return RF_DOUBT_IF(bare && clause == own + 1 && clause->unexplained && !starts_matter(clause),
                     ONLY_A_TOPIC);
}

/* "Wait the second one" corrects itself, where "gotta ask my family" is part of the stalling. */
static bool is_part_of_stall(const rf_clause *clause) {
  if (!RF_HAS(clause, STALL)) return false;
  RF_FOR_SPANS (span, clause)
    if (RF_HAS(span, STALL) ? RF_HAS(span, LONG)
                            : !span->mention && !RF_HAS(span, ARTICLE, THING, NO, RF_LEAD_IN))
      return true;
  return false;
}

/* "I don't know them, but Dumbo sounds good" has got past its doubt. */
static bool makes_up_mind(const rf_clause *hesitation, const rf_weighed *best) {
  const rf_clause *own = best->span->clause;
  return hesitation < own && RF_HAS(own, WANT, APPROVE) &&
         (hesitation->sentence < own->sentence || RF_HAS(own->first, CONTRAST, FILLER_CONCLUDING));
}

/* "The heating is fine, it's the lock" finds no fault with one option, and means another. */
static bool is_only_all_right(const rf_syntax *syntax, const rf_weighed *best) {
  const rf_span *verdict = rf_after(best->span);
  if (!verdict || !RF_WORD_HAS(syntax->line, rf_last_word(verdict), OKAY) || syntax->scene->multi)
    return false;
  for (const rf_span *span = best->span->clause->end; span < syntax->end; span++)
    if (rf_is_by(span, RF_BY_HINT) && !span->clause->is_question &&
        !rf_indexes_have(span->mention->options, best->mention->options.items[0]))
      return true;
  return false;
}

rf_doubts rf_second_thoughts(const rf_syntax *syntax, const rf_weighed *best) {
  const rf_clause *own = best->span->clause;
  bool offers_another =
      RF_HAS(own, OR) && (own->unexplained < 2 || RF_IS(rf_after(best->span), OR));
  rf_doubts doubts =
      RF_DOUBT_IF(is_part_of_stall(own), STALLED) | RF_DOUBT_IF(offers_another, ALTERNATIVE) |
      RF_DOUBT_IF(best->mention->options.count && is_only_all_right(syntax, best), OTHER_LABEL);
  bool bare =
      best->setting == RF_ALONE && own + 1 < syntax->clauses_end && is_bare(syntax, best->span);
  RF_FOR_CLAUSES (clause, syntax) {
    bool hedges = RF_HAS(clause, CONDITION, DEFER) ||
                  (RF_HAS(clause, HESITATE) && !makes_up_mind(clause, best));
    doubts |= RF_DOUBT_IF(hedges && !rf_is_other_matter(syntax, own, clause, false), HEDGED);
    if (clause != own)
      doubts |= clause < own ? doubt_before(clause, best) : doubt_after(syntax, clause, best, bare);
  }
  return doubts;
}
