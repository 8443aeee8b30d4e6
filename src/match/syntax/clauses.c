/* Where clauses begin, and which of them are questions. */
#include "match/syntax/steps.h"

#define ANSWERING RF_ASSENT, NO, REFUSE, REPAIR, REJECT, UNDERSTOOD, RETRACT, STALL

/* What the clause being built has had so far. */
typedef struct so_far {
  bool has_head;
  bool negating; /* a negation is still waiting for its object */
  bool answered; /* its last word of substance was an answer */
} so_far;

/* After other talk, "and Dumbo sounds good" and "so let's take it" are clauses of their own. */
static bool draws_conclusion(const rf_span *span) {
  const rf_clause *talk = span[-1].clause;
  if (!RF_HAS(span, AND, FILLER_CONCLUDING) || !talk->unexplained || talk->is_question)
    return false;
  const rf_span *next = rf_after(span);
  if (RF_HAS(span, FILLER_CONCLUDING) && RF_IS(next, RF_ASKING_FOR, RF_ORDERING)) return true;
  if (RF_IS(next, ARTICLE)) next = rf_after(next);
  return !talk->mentions && rf_is_by(next, RF_BY_LABEL) &&
         RF_IS(rf_after(next), APPROVE, WANT_AFTER, POLITE);
}

/* A space is the only comma that Thai has, and after a yes it is surely one. */
static bool is_spaced_from_yes(const rf_span *span) {
  const rf_clause *before = span[-1].clause;
  return span[-1].word->token.script == RF_SCRIPT_THAI &&
         !rf_word_is(span->word, RF_TOKEN_JOINED) && RF_HAS(before, YES) &&
         RF_HAS_ONLY(before, RF_ASSENT, RF_LEAD_IN) && !before->unexplained && !before->mentions &&
         !RF_HAS(span, RF_ASSENT, RF_LEAD_IN, RF_NEGATING, QUESTION_ANYWHERE);
}

static bool opens_clause(const rf_span *span, so_far seen) {
  if (span->pause || rf_ends_reason(span - 1) || is_spaced_from_yes(span)) return true;
  if (!seen.has_head || rf_ends_reason(span)) return false;
  /* "Though" may close its clause instead. */
  if (RF_HAS(span, CONTRAST)) return rf_after(span) || rf_is_unspaced(span);
  /* An "if" that follows its clause, as a postposition does, is part of it. */
  if (RF_HAS(span, CONDITION) && span->grammar & RF_POSTPOSITIONS &&
      (span[-1].clause->mentions || !seen.answered))
    return false;
  if (RF_HAS(span, CONDITION, BECAUSE, RETRACT)) return true;
  if (seen.negating) return false;
  if (RF_HAS(span, QUESTION, RF_ABOUT_THE_ASKING, REQUEST, STALL)) return true;
  if (draws_conclusion(span)) return true;
  /* A verb with no object is what "no transfer" refuses. */
  if (RF_HAS(span - 1, NO) && !rf_after(span)) return false;
  return RF_HAS(span, RF_ASKING_FOR, COMMAND) && !(span->grammar & RF_VERB_LAST) &&
         (seen.answered || RF_HAS(span - 1, AND));
}

static bool is_unexplained(const rf_span *span) {
  if (span->mention) return false;
  /* An amount, as in "two cups", is the host's to handle. */
  if (RF_HAS(span, VAGUE_AMOUNT) && RF_HAS_ONLY(span, VAGUE) && span->slot) return true;
  if (rf_is_phrase(span))
    return RF_HAS_ONLY(span, REMARK, DATE, HOMOPHONE, SYNONYM, RF_ASKING_BESIDE);
  /* Two characters of a script without spaces count as one word. */
  const rf_span *before = rf_before(span);
  return !(rf_is_unknown(before) && before->unexplained && rf_is_unspaced(span) &&
           rf_is_unspaced(before));
}

static bool makes_question(const rf_clause *clause, const rf_span *span, bool is_head) {
  /* A soft particle leaves a polite request a request. */
  if (RF_HAS(span, QUESTION_ANYWHERE) && !(RF_HAS(span, QUESTION_SOFT) && RF_HAS(clause, REQUEST)))
    return true;
  if (is_head) return RF_HAS(span, QUESTION, RF_ABOUT_THE_ASKING);
  /* "Was Dumbo any good?" asks, where "was driving" tells. */
  return clause->ends_asking && clause->head < span && RF_HAS_JUST(clause->head, REMARK);
}

static void add_span(rf_syntax *syntax, rf_clause *clause, rf_span *span, so_far *seen) {
  span->clause = clause;
  span->unexplained = is_unexplained(span);
  clause->end = span + 1;
  clause->roles = rf_roles_union(clause->roles, span->roles);
  if (span->grammar & RF_VERB_LAST)
    clause->closing_roles = rf_roles_union(clause->closing_roles, span->roles);
  clause->unexplained += span->unexplained;
  if (span->mention) clause->mentions++;
  clause->has_values |= rf_is_by(span, RF_BY_VALUE);
  clause->ends_asking = rf_word_is(rf_last_word(span), RF_TOKEN_ASKED);
  syntax->roles = rf_roles_union(syntax->roles, span->roles);
  syntax->unexplained += span->unexplained;
  syntax->mentions += span->mention != NULL;
  bool leads_in = RF_HAS(span, RF_LEAD_IN, CONTRAST) && !RF_HAS(span, ANSWERING);
  if (!seen->has_head && leads_in) clause->head = clause->end;
  clause->is_question |= makes_question(clause, span, !seen->has_head && !leads_in);
  seen->has_head |= !leads_in;
  if (!leads_in) seen->answered = RF_HAS(span, ANSWERING);
  seen->negating = RF_HAS(span, NEGATION) || (seen->negating && !span->mention);
}

/* An "if" or a "when" that runs on from a question is part of that question. */
static rf_clause clause_after(const rf_clause *last, const rf_span *span) {
  rf_clause clause = {.first = span, .head = span};
  if (!last) return clause;
  bool runs_on = !span->pause || (span->pause == RF_PAUSE_COMMA && RF_HAS(span, AND, OR));
  clause.sentence = (uint16_t)(last->sentence + (span->pause == RF_PAUSE_SENTENCE));
  clause.is_question = last->is_question && runs_on && !RF_HAS(span, CONTRAST, RETRACT);
  return clause;
}

/* "When" sets a condition, unless it opens a sentence that ends in a question mark, or that is the
 * whole reply and names an option. */
static void find_when_questions(rf_parser *p) {
  bool alone = p->syntax.clauses + 1 == p->syntax.clauses_end;
  for (rf_clause *clause = p->clauses; clause < p->syntax.clauses_end; clause++)
    if (RF_HAS(clause->first, CONDITION_ASKING) && clause->first->pause == RF_PAUSE_SENTENCE)
      clause->is_question |= clause->ends_asking || (alone && clause->mentions);
}

/* Without inversion, a statement about an option asks by its question mark: "gold has a lounge?".
 */
static void find_asked_statements(rf_parser *p) {
  if (p->syntax.line->lexicon->packs[0]->grammar & RF_INVERSION) return;
  for (rf_clause *clause = p->clauses; clause < p->syntax.clauses_end; clause++)
    if (clause->ends_asking && clause->mentions == 1 && clause->unexplained &&
        !RF_HAS(clause, RF_ASKING_FOR, RF_ORDERING, RF_ASSENT, WANT_AFTER, POLITE, RF_NEGATING))
      clause->is_question |= clause->unexplained > 1 || RF_HAS(clause->head, REMARK);
}

/* "All but the last", unlike "all good, but I'll take the last". */
static bool leaves_out_of_all(const rf_syntax *syntax, const rf_span *span) {
  return RF_HAS(span, CONTRAST) && RF_HAS(syntax, ALL) && !syntax->mentions &&
         !RF_IS(rf_after(span), WANT);
}

void rf_group_clauses(rf_parser *p) {
  rf_syntax *syntax = &p->syntax;
  rf_clause *clause = NULL;
  so_far seen = {0};
  for (rf_span *span = p->spans; span < syntax->end; span++) {
    if (leaves_out_of_all(syntax, span)) span->roles = RF_ROLES(EXCEPT);
    /* Arabic's Monday is also its "both", but only where there are options. */
    if (RF_HAS(span, DATE) && rf_answers_prompt(syntax))
      span->roles = rf_roles_drop(span->roles, RF_ROLES(ALL));
    if (!clause || opens_clause(span, seen)) {
      rf_clause *next = rf_edit_clause(p, syntax->clauses_end++);
      *next = clause_after(clause, span);
      clause = next;
      seen = (so_far){0};
    }
    add_span(syntax, clause, span, &seen);
  }
  if (RF_HAS(syntax, CONDITION_ASKING)) find_when_questions(p);
  if (syntax->mentions && syntax->unexplained) find_asked_statements(p);
}
