/* Gathers what a clause's opening words say for and against. */
#include "match/yes_no/steps.h"

/* What may stand in an answer without adding to it. */
#define HARMLESS RF_SMALL_WORDS, WANT, WANT_AFTER, REQUEST, ALL, CONTRAST, STATEMENT

bool rf_names_pending(const rf_syntax *syntax, const rf_span *span) {
  const rf_mention *mention = span->mention;
  return mention && mention->options.count == 1 &&
         rf_indexes_have(syntax->scene->pending, mention->options.items[0]);
}

bool rf_is_no(const rf_span *span) {
  const rf_span *next = rf_after(span);
  return RF_HAS(span, NO) &&
         (!RF_HAS(span, NEGATION) || !next || RF_HAS(next, RF_LEAD_IN, NO, REFUSE));
}

/* "That's okay" agrees with a summary, but may turn down an offer; and "no changes" is no yes to
 * "Any changes?". */
static bool may_decline(const rf_syntax *syntax, const rf_span *span) {
  enum { SHORTEST_NOUN = 4 };
  if (RF_HAS(span, OKAY_AMBIVALENT)) return rf_is_plain_offer(syntax->prompt);
  const rf_word *last = rf_last_word(span);
  if (span->length == 1 || !(RF_WORD_HAS(syntax->line, span->word, NO, NEGATION) ||
                             RF_WORD_HAS(syntax->line, last, NO, RF_NEGATING)))
    return false;
  for (const rf_word *word = span->word; word <= last; word++)
    if (word->token.length >= SHORTEST_NOUN &&
        !RF_WORD_HAS(syntax->line, word, NO, RF_NEGATING, RF_SMALL_WORDS) &&
        rf_prompt_asks_about(syntax->prompt, word))
      return true;
  return false;
}

static void hear_yes(rf_opening *o, const rf_span *span) {
  rf_firmness firmness = RF_FIRM_DOUBTFUL;

  if (rf_answers_prompt(o->syntax) && may_decline(o->syntax, span))
    o->doubts |= RF_DOUBT(MAY_DECLINE);
  else if (RF_HAS(span, YES, AGREE))
    firmness = rf_is_emoji(span) || span->typo ? RF_FIRM_CLEAR : RF_FIRM_EXPLICIT;
  else if (RF_HAS(span, APPROVE)) firmness = RF_FIRM_CLEAR;
  else if (RF_HAS(span, OKAY)) firmness = RF_FIRM_OKAY;
  else o->doubts |= RF_DOUBT(ONLY_UNDERSTOOD);
  if (firmness > o->yes) o->yes = firmness;
  o->said_yes |= RF_HAS(span, YES) && !o->negations;
}

static void hear_own_verb(rf_opening *o, const rf_span *span) {
  o->own_verb = true;
  /* "No transfer" refuses it, where "no cancel it" may be asking for it. */
  bool has_object = span->length > 1 || RF_IS(rf_after(span), GLUE, ARTICLE);
  o->verb_refused = o->refuses || (o->said_no && !has_object && !RF_HAS(span, EXIT));
  o->verb_has_subject = RF_IS(rf_before(span), GLUE_SUBJECT);
  o->exits |= RF_HAS(span, EXIT) && !rf_after(span);
}

/* "I need the correct one" finds nothing correct, and "good question" agrees to nothing. */
static bool only_describes(const rf_opening *o, const rf_span *span) {
  if (RF_HAS(span, APPROVE, OKAY) && span->length == 1 && RF_IS(rf_after(span), STATEMENT))
    return true;
  return o->wants && RF_IS(rf_before(span), ARTICLE) && RF_IS(rf_after(span), THING, STATEMENT);
}

/* Returns whether the span speaks for or against. */
static bool hear_verdict(rf_opening *o, const rf_span *span) {
  if (rf_is_no(span)) {
    o->muddled |= o->negations > 0;
    o->said_no = true;
  } else if (RF_HAS(span, RF_NEGATING)) {
    o->muddled |= RF_HAS(span, NEGATION_AFTER) && o->refuses && RF_IS(rf_before(span), EXIT);
    o->negations++;
    o->wants |= RF_HAS(span, WANT_NEGATED);
  } else if (RF_HAS(span, RF_ASSENT, UNDERSTOOD) && !only_describes(o, span)) {
    hear_yes(o, span);
  } else if (!o->own_verb && rf_is_offered_verb(o->syntax, span)) {
    hear_own_verb(o, span);
  } else if (RF_HAS(span, RF_REFUSING, EXIT)) {
    o->muddled |= o->negations > 0;
    o->exits |= RF_HAS(span, EXIT);
    o->refuses = true;
  } else {
    return false;
  }
  return true;
}

/* "Two" in "book two rooms". */
static bool is_open_quantity(const rf_opening *o, const rf_span *span) {
  const rf_span *next = rf_after(span);
  return (o->own_verb || o->wants) && rf_answers_prompt(o->syntax) && rf_is_integer(span) &&
         !span->echo && next && next->echo;
}

/* Whatever the word in "that is utterly wrong", it is wrong. Before "right" it could be a "hardly".
 */
static bool strengthens_fault(const rf_opening *o, const rf_span *span) {
  return rf_is_unknown(span) && span > o->clause->first && RF_HAS(span - 1, GLUE) &&
         !RF_HAS(span - 1, ARTICLE) && RF_IS(rf_after(span), DISLIKE) && !rf_after(span + 1);
}

/* Returns false if the span is another matter. */
static bool hear(rf_opening *o, const rf_span *span) {
  if (!hear_verdict(o, span)) {
    if (is_open_quantity(o, span)) return o->counts = true;
    if (!span->echo && !rf_names_pending(o->syntax, span) &&
        !(o->own_verb && RF_HAS_JUST(span, SYNONYM))) {
      o->wants |= RF_HAS(span, WANT, WANT_AFTER);
      return (RF_HAS(span, HARMLESS) && !span->unexplained) || strengthens_fault(o, span);
    }
    o->echoes = true;
  }
  if (span->typo > o->typo) o->typo = span->typo;
  o->answer_end = span + 1;
  return true;
}

rf_opening rf_read_opening(const rf_syntax *syntax, const rf_clause *clause) {
  rf_opening o = {syntax, clause, .answer_end = clause->first, .matter = clause->first};
  if (clause->is_question || RF_HAS(clause, BECAUSE)) return o;
  while (o.matter < clause->end && hear(&o, o.matter)) o.matter++;
  return o;
}
