/* Which spans a negation covers, and which a later clause takes back. */
#include "base/tuning.h"
#include "match/syntax/steps.h"

/* A bare "no" or "not that" only negates what it touches. */
#define SOFT_NEGATORS NO, REPAIR
#define NEGATORS NEGATION, EXCEPT, RF_DISMISSING
#define LOOKING_BACK NEGATION_AFTER, DISLIKE

/* How negation runs through one clause. */
typedef struct scope {
  bool negating;
  bool spent;               /* it has had its object, so a new request ends it */
  const rf_span *unclaimed; /* the first span that a negation after it would reach back to */
} scope;

static void negate(rf_parser *p, const rf_span *first, const rf_span *end, bool surely) {
  for (rf_span *span = rf_edit_span(p, first); span < end; span++) {
    span->negated |= surely;
    span->may_be_negated |= !surely;
  }
}

static bool has_mention(const rf_span *first, const rf_span *end) {
  for (const rf_span *span = first; span < end && span - first < RF_FARTHEST_FRAME; span++)
    if (span->mention) return true;
  return false;
}

/* "Tea, not too hot" refuses something else than the tea. */
static void reach_back(rf_parser *p, const rf_span *negator, const rf_span *next,
                       const scope *now) {
  bool other_object = next && (rf_is_unknown(next) || negator->clause->end[-1].unexplained);
  bool excepting = RF_HAS(negator, EXCEPT, NO) && !RF_HAS(negator, RF_NEGATING);
  if (!(excepting && other_object))
    negate(p, now->unclaimed, negator, !other_object || RF_HAS(negator, LOOKING_BACK));
}

/* Where an object may come first or no pause shows, "A not B" can refuse either. Before a verb, it
 * is also about its subject: "Luna doesn't need one". */
static bool may_face_either_way(const rf_span *negator) {
  const rf_span *next = rf_after(negator);
  bool before_verb =
      RF_HAS(negator, WANT_NEGATED) || RF_IS(next, RF_ASKING_FOR, COMMAND) || rf_is_unknown(next);
  if (RF_HAS(negator, NEGATION) &&
      (negator->grammar & RF_VERB_LAST || (negator[-1].mention && before_verb)))
    return true;
  return rf_is_unspaced(negator) && negator->clause->head->mention && negator[-1].mention;
}

/* "No olives", and "not the one with nuts". */
static bool touches_object(const rf_span *negator, const rf_span *next) {
  if (!next || RF_HAS(negator, RETRACT)) return false;
  if (!rf_is_phrase(next)) return true;
  return RF_HAS(negator, REPAIR) &&
         !RF_HAS(next, ARTICLE, RF_LEAD_IN, RF_ASKING_FOR, RF_ORDERING, CHANGE);
}

/* "Won't do" looks back in "tea won't do", but not in "I won't do tea". */
static bool has_object_instead(const rf_span *negator, const rf_span *next) {
  if (RF_IS(next, RF_ASKING_FOR)) next = rf_after(next);
  if (RF_IS(next, ARTICLE)) next = rf_after(next);
  return RF_HAS(negator, NEGATION_AFTER) && !(negator->grammar & RF_VERB_LAST) &&
         !rf_is_unspaced(negator) && next && next->mention &&
         !has_mention(negator->clause->first, negator);
}

/* "Tea, wait no milk" may correct itself, or refuse the milk, though no place is refused like that.
 * Where only one may be chosen, so may "tea no milk". */
static bool may_refuse_or_correct(const rf_parser *p, const rf_span *negator, const rf_span *next) {
  if (!next || !next->mention) return false;
  if (RF_HAS(negator, RETRACT))
    return !rf_is_by(next, RF_BY_POSITION) &&
           RF_WORD_HAS(p->syntax.line, rf_last_word(negator), NO);
  const rf_span *before = negator;
  while (before > p->syntax.first && negator - before < RF_FARTHEST_FRAME && !before->mention)
    before--;
  return RF_HAS(negator, NO) && !p->syntax.scene->multi && before->mention && !before->negated;
}

static void read_negator(rf_parser *p, const rf_span *negator, scope *now) {
  const rf_span *end = negator->clause->end;
  const rf_span *next = negator + 1 < end ? negator + 1 : NULL;
  bool follows_mention = has_mention(now->unclaimed, negator);
  bool soft = RF_HAS(negator, SOFT_NEGATORS);
  /* With no label before it, it is about whatever words are there. */
  if (!follows_mention && RF_HAS(negator, LOOKING_BACK)) negate(p, now->unclaimed, negator, true);
  if (may_refuse_or_correct(p, negator, next)) {
    negate(p, next, end, false);
  } else if (follows_mention && (RF_HAS(negator, LOOKING_BACK) || !has_mention(negator + 1, end))) {
    reach_back(p, negator, next, now);
  } else if (RF_HAS(negator, NEGATORS) || has_object_instead(negator, next) ||
             (soft && touches_object(negator, next))) {
    if (follows_mention && may_face_either_way(negator)) negate(p, now->unclaimed, negator, false);
    *now = (scope){.negating = true};
  } else if (soft && RF_IS(next, RF_SMALL_WORDS)) {
    if (!RF_IS(next, ARTICLE, RF_LEAD_IN)) negate(p, negator + 1, end, false);
  }
  now->unclaimed = negator + 1;
}

/* A list of refused things runs on past its commas: "no olives, onions or cheese". */
static bool continues_list(const rf_syntax *syntax, const rf_clause *clause) {
  if (!clause->mentions || !RF_HAS_ONLY(clause, RF_SMALL_WORDS, OR)) return false;
  if (syntax->scene->multi && RF_HAS(syntax, ALL)) return true;
  return RF_HAS(clause, OR) || (RF_HAS(clause, AND) && clause->mentions > 1);
}

/* The clause before broke off short of its object: "I won't go w/ tea". */
static bool awaits_object(const rf_clause *clause) {
  const rf_span *last = clause->first - 1;
  return clause->first->pause == RF_PAUSE_COMMA && clause->mentions &&
         RF_HAS_ONLY(clause, RF_SMALL_WORDS) && RF_HAS(last, RF_ASKING_FOR, LINK) &&
         !(last->grammar & RF_VERB_LAST);
}

/* A transcript shows no pause in "not Boston, Austin". */
static bool may_follow_a_pause(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *before = rf_before(span);
  return syntax->scene->spoken && !syntax->scene->multi && span->mention && before &&
         before->mention;
}

/* The "for me" of Russian "pizza for me doesn't do" asks for nothing. */
static bool asks_anew(const rf_span *span, const scope *now) {
  bool follows_its_object = span->grammar & RF_VERB_LAST && !now->negating;
  return RF_HAS(span, RF_ASKING_FOR) && !follows_its_object && !RF_IS(rf_after(span), LOOKING_BACK);
}

static void read_negations(rf_parser *p) {
  scope now = {0};
  RF_FOR_CLAUSES (clause, &p->syntax) {
    now = (scope){.negating = now.negating && (now.spent ? continues_list(&p->syntax, clause)
                                                         : awaits_object(clause)),
                  .unclaimed = clause->first};
    RF_FOR_SPANS (span, clause) {
      if (RF_HAS(span, NEGATORS, SOFT_NEGATORS, NEGATION_AFTER)) read_negator(p, span, &now);
      else if (asks_anew(span, &now) && now.spent) now = (scope){.unclaimed = span};
      else if (now.negating) negate(p, span, span + 1, !may_follow_a_pause(&p->syntax, span));
      now.spent |= span->mention != NULL;
    }
  }
}

/* Whether a clause does nothing but take back what came before it. */
static bool takes_back(const rf_clause *clause) {
  if (RF_HAS(clause, RETRACT)) return true;
  return RF_HAS(clause, NO, REPAIR, RF_DISMISSING, OTHER, RF_NEGATING) && !clause->unexplained &&
         !clause->mentions && !clause->is_question;
}

static void read_retractions(rf_parser *p) {
  bool undone = false;
  bool named_later = false;
  for (rf_span *span = rf_edit_span(p, p->syntax.end); span > p->spans;) {
    span--;
    span->retracted = undone;
    named_later |= span->mention && !span->negated;
    undone |= span == span->clause->first && takes_back(span->clause);
    undone |= RF_HAS(span, CHANGE) && named_later && !p->syntax.scene->multi;
  }
}

void rf_mark_negations(rf_parser *p) {
  if (!RF_HAS(&p->syntax, NEGATORS, SOFT_NEGATORS, NEGATION_AFTER, RETRACT, OTHER, CHANGE)) return;
  read_negations(p);
  read_retractions(p);
}
