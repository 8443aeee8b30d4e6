/* Verdicts that each belong to their own options: "1 yes 2 no", or "yes to 1 and 3, no to 2". */
#include "match/syntax/steps.h"

#define AGAINST NO, REFUSE, DISLIKE, NEGATION_AFTER, EXCEPT, EXIT

static bool is_verdict(const rf_span *span) {
  return RF_HAS(span, RF_ASSENT, AGAINST) && !RF_HAS(span, RETRACT);
}

/* How mentions and verdicts take turns. */
typedef struct turns {
  const rf_span *first, *last;
  size_t changes;
  bool clear; /* nothing else negates, and no option has two verdicts that differ */
} turns;

static turns turns_from(const rf_syntax *syntax, const rf_span *from) {
  turns found = {.clear = true};
  for (const rf_span *span = from; span < syntax->end; span++) {
    if (!span->mention && !is_verdict(span)) {
      found.clear &= !RF_HAS(span, NEGATION, REPAIR, RETRACT, CHANGE);
      continue;
    }
    if (!found.first) found.first = span;
    else if (!span->mention != !found.last->mention) found.changes++;
    else found.clear &= RF_HAS(span, AGAINST) == RF_HAS(found.last, AGAINST);
    found.last = span;
  }
  return found;
}

/* "No, 2" is a repair, and "1 is fine" looks back. */
static bool may_all_lead(const turns *t) {
  for (const rf_span *span = t->first; span < t->last; span++)
    if (is_verdict(span) && (RF_HAS(span, NEGATION_AFTER, DISLIKE) ||
                             (RF_HAS(span, NO) && span[1].pause && span[1].mention)))
      return false;
  return true;
}

/* "Except" and "skip" only follow their option where they end the clause. */
static bool may_all_follow(const turns *t) {
  for (const rf_span *span = t->first; span <= t->last; span++)
    if (RF_HAS(span, EXCEPT) && !RF_HAS(span, NEGATION_AFTER) && rf_after(span) && !rf_before(span))
      return false;
  return true;
}

/* Walks from the verdicts towards their options. A verdict then says nothing of anything else. */
static void hand_out(rf_parser *p, const rf_span *from, const rf_span *to) {
  bool against = false;
  for (rf_span *span = rf_edit_span(p, from);; span += from < to ? 1 : -1) {
    if (is_verdict(span)) {
      against = RF_HAS(span, AGAINST);
      span->roles = RF_ROLES(FILLER, VERDICT);
    }
    if (span->mention) span->negated = against;
    if (span == to) return;
  }
}

/* Some words are a yes only where they stand alone, as one after its option does in a list that has
 * a no: "1 nein 2 ja". */
static void find_lone_yeses(rf_parser *p) {
  const rf_line *line = p->syntax.line;
  bool has_no = false;
  RF_FOR_SPANS (span, &p->syntax) has_no |= span->mention && RF_HAS(span + 1, NO);
  for (rf_span *span = p->spans + 1; has_no && span < p->syntax.end; span++) {
    if (!span[-1].mention || span->mention || is_verdict(span) ||
        (rf_after(span) && !span[1].mention))
      continue;
    size_t at = (size_t)(span->word - line->words);
    const rf_line alone = {line->lexicon, line->words, at + span->length, at + span->length};
    rf_phrase phrase = rf_phrase_at(&alone, RF_ROOT_PHRASES, at, alone.count, true);
    if (RF_HAS(&phrase, YES) && !RF_HAS(span, AND)) span->roles = phrase.roles;
  }
}

bool rf_mark_verdicts(rf_parser *p) {
  enum { CHANGES_OF_TWO_VERDICTS = 3 };
  if (rf_span_total(&p->syntax) <= CHANGES_OF_TWO_VERDICTS) return false;
  find_lone_yeses(p);
  turns t = turns_from(&p->syntax, p->syntax.first);
  if (t.changes < CHANGES_OF_TWO_VERDICTS) return false;
  /* A yes may open the reply, or a "sure" close it, apart from the rest. */
  if (t.changes % 2 == 0 && RF_HAS(t.first, RF_ASSENT) && t.first[1].pause)
    t = turns_from(&p->syntax, t.first + 1);
  bool lead = !t.first->mention;
  if (t.clear && t.changes % 2 && (lead ? may_all_lead(&t) : may_all_follow(&t))) {
    hand_out(p, lead ? t.first : t.last, lead ? t.last : t.first);
    return true;
  }
  p->syntax.doubts |= RF_DOUBT_IF(p->syntax.scene->multi, NO_VERDICT);
  return false;
}
