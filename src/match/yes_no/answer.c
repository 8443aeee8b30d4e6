/* Finds the clause that answers, and folds in those around it. */
#include "match/yes_no/steps.h"

static bool gives_reason(const rf_clause *clause) { return rf_ends_reason(clause->end - 1); }

static bool is_plain(const rf_clause_answer *answer) {
  const rf_opening *o = &answer->opening;
  if (o->said_yes || o->said_no) return true;
  return rf_fills_clause(o) &&
         (answer->firmness == RF_FIRM_EXPLICIT || RF_HAS(o->clause, REFUSE) || rf_denies_prompt(o));
}

/* In "this track is awful, skip it", the pronoun is the track. */
static bool speaks_of_other_thing(const rf_clause *earlier, const rf_opening *o) {
  const rf_span *head = earlier->head;
  bool brings_subject = head + 1 < earlier->end && RF_HAS(head, ARTICLE) && head[1].unexplained;
  return brings_subject && !o->said_yes && !o->said_no && !o->own_verb &&
         RF_WORD_HAS(o->syntax->line, rf_last_word(o->clause->end - 1), GLUE);
}

/* "I am, indeed, moving out": the sentence goes on around it. */
static bool is_aside(const rf_syntax *syntax, const rf_clause *clause) {
  const rf_clause *next = rf_next_clause(syntax, clause);
  return clause > syntax->clauses && clause[-1].unexplained && clause->first->pause && next &&
         next->first->pause && clause[-1].sentence == clause->sentence &&
         next->sentence == clause->sentence && next->unexplained && !next->is_question;
}

/* After other talk, only a plain yes or no is an answer, and only if that talk left it standing. */
static bool survives_preamble(const rf_syntax *syntax, const rf_clause_answer *answer) {
  for (const rf_clause *earlier = syntax->clauses; earlier < answer->opening.clause; earlier++) {
    if (earlier->is_question || speaks_of_other_thing(earlier, &answer->opening)) return false;
    if (earlier->unexplained && !gives_reason(earlier) && !is_plain(answer)) return false;
    if (answer->said == RF_SAID_YES && RF_HAS(earlier, CONDITION, DEFER)) return false;
  }
  const rf_opening *o = &answer->opening;
  return o->said_no || o->own_verb || !is_aside(syntax, o->clause);
}

static rf_doubts doubts_before_yes(const rf_syntax *syntax, const rf_clause_answer *yes) {
  rf_doubts doubts = 0;
  for (const rf_clause *earlier = syntax->clauses; earlier < yes->opening.clause; earlier++) {
    bool objects =
        RF_HAS(earlier, RF_NEGATING) && (earlier->unexplained < 2 || !yes->opening.said_yes);
    bool excuses = gives_reason(earlier) && yes->firmness < RF_FIRM_EXPLICIT;
    doubts |= RF_DOUBT_IF(RF_HAS(earlier, HESITATE), HEDGED) | RF_DOUBT_IF(objects, OPPOSED) |
              RF_DOUBT_IF(excuses, MAY_DECLINE);
  }
  return doubts;
}

static rf_doubts doubts_around(const rf_syntax *syntax, const rf_clause_answer *answer) {
  const rf_opening *o = &answer->opening;
  bool asks = o->clause->ends_asking && rf_fills_clause(o) && !RF_HAS(o->clause, REQUEST);
  rf_doubts doubts = RF_DOUBT_IF(asks, ASKED) | RF_DOUBT_IF(o->typo == RF_TYPO_DOUBTFUL, LOOSE_FIT);
  return answer->said == RF_SAID_YES ? doubts | doubts_before_yes(syntax, answer) : doubts;
}

/* "Ok, book it" is firmer than its "ok". */
static void strengthen(rf_answer *total, const rf_clause_answer *more) {
  const rf_opening *o = &more->opening;
  if (o->clause->ends_asking || o->typo == RF_TYPO_DOUBTFUL) return;
  bool takes_up = o->own_verb && total->firmness == RF_FIRM_OKAY &&
                  more->firmness < RF_FIRM_CLEAR && rf_is_plain_offer(o->syntax->prompt);
  rf_firmness firmness = takes_up ? RF_FIRM_CLEAR : more->firmness;
  if (firmness > total->firmness) total->firmness = firmness;
}

/* Whether a yes after a no is more than manners. */
static bool reverses_no(const rf_clause_answer *yes) {
  const rf_opening *o = &yes->opening;
  if (o->said_yes) return true;
  if (!rf_fills_clause(o) || o->counts || rf_after(o->clause->end - 1) ||
      RF_IS(rf_before(o->clause->first), RF_REFUSING))
    return false;
  return o->own_verb
             ? !o->verb_has_subject && !RF_HAS(o->syntax, CHANGE, DEFER) && !o->syntax->unexplained
             : yes->firmness == RF_FIRM_EXPLICIT && !o->echoes;
}

static void fold_in(rf_answer *total, const rf_clause_answer *more) {
  if (total->said == RF_SAID_YES && more->said == RF_SAID_YES) strengthen(total, more);
  else if (total->said == RF_SAID_YES)
    total->said = total->firmness <= RF_FIRM_OKAY ? more->said : RF_SAID_BOTH;
  else if (more->said == RF_SAID_YES && reverses_no(more)) total->said = RF_SAID_BOTH;
}

/* A clause that only adds small words is part of the answer before it. */
static bool is_idle(const rf_opening *o) {
  return o->clause->head == o->clause->end || (rf_fills_clause(o) && !o->negations);
}

static bool answers_from_afar(const rf_opening *o) {
  return o->said_no || o->said_yes || o->own_verb || RF_HAS(o->clause, REFUSE);
}

static void add_later_clause(const rf_syntax *syntax, const rf_clause *clause, rf_answer *total) {
  if (RF_HAS(clause, CONTRAST)) return;
  const rf_clause_answer more = rf_answer_of_clause(syntax, clause);
  bool adjoining = total->rest == clause->first;
  if (adjoining && (more.said || is_idle(&more.opening)))
    total->rest = more.said ? more.end : clause->end;
  if (more.said && (adjoining || answers_from_afar(&more.opening))) fold_in(total, &more);
}

static bool only_leads_in(const rf_span *span) {
  return RF_HAS(span, RF_LEAD_IN) && RF_HAS_ONLY(span, RF_LEAD_IN, DATE) &&
         !RF_HAS(span, FILLER_GRUDGING);
}

static bool is_grudging(const rf_syntax *syntax, const rf_span *end) {
  for (const rf_span *span = syntax->first; span < end; span++)
    if (RF_HAS(span, FILLER_GRUDGING)) return true;
  return false;
}

/* Words that are not understood may turn round the ones that they run on from. A clause of nothing
 * else is only a correction. */
static bool runs_into_other_language(const rf_syntax *syntax) {
  RF_FOR_CLAUSES (clause, syntax)
    if (clause->has_other_language && (rf_roles_any(clause->roles) || clause->first->echo))
      return true;
  return false;
}

static rf_clause_answer first_answer(const rf_syntax *syntax) {
  RF_FOR_CLAUSES (clause, syntax) {
    rf_clause_answer answer = rf_answer_of_clause(syntax, clause);
    if (answer.said) return answer;
  }
  return (rf_clause_answer){0};
}

/* "Yeah, I have been sleeping badly" agrees with what the message observed before its question. */
static bool remarks_on_the_message(const rf_syntax *syntax, const rf_syntax *in_context,
                                   const rf_span *rest) {
  if (rest == syntax->end || !RF_HAS(rest->clause, REMARK) || rest->clause->is_question)
    return false;
  bool echoes = false;
  for (const rf_span *span = rest; span < syntax->end; span++) {
    if (RF_HAS(span, RF_ASSENT, POLITE, COMMAND)) return false;
    echoes |= rf_is_unknown(span) && !rf_is_number(span) && rf_is_in_prompt(in_context, span) &&
              !rf_is_in_prompt(syntax, span);
  }
  return echoes;
}

/* What follows a yes must go with the question, and then with the whole message that it stood in.
 */
static rf_answer weigh_yes(const rf_syntax *syntax, const rf_clause *own, rf_answer yes) {
  yes = rf_weigh_after_yes(syntax, own, yes);
  if (yes.said != RF_SAID_YES || (yes.rest == syntax->end && !syntax->conditions->values.count))
    return yes;
  rf_syntax in_context = *syntax;
  in_context.prompt = rf_prompt_context(syntax->prompt);
  if (!in_context.prompt) return yes;
  if (remarks_on_the_message(syntax, &in_context, yes.rest)) {
    yes.doubts |= RF_DOUBT(RUNS_ON);
    yes.firmness = RF_FIRM_DOUBTFUL;
  }
  return rf_weigh_after_yes(&in_context, own, yes);
}

rf_answer rf_read_answer(const rf_syntax *syntax) {
  const rf_clause_answer first = first_answer(syntax);
  if (!first.said || !survives_preamble(syntax, &first))
    return (rf_answer){.said =
                           RF_HAS(syntax, CONDITION, CHANGE) ? RF_SAID_CONDITION : RF_SAID_NOTHING,
                       .rest = syntax->first};
  rf_doubts clouds = doubts_around(syntax, &first);
  clouds |=
      RF_DOUBT_IF(first.said != RF_SAID_YES && syntax->doubts && runs_into_other_language(syntax),
                  UNKNOWN_LANGUAGE);
  if (clouds && first.said != RF_SAID_YES)
    return (rf_answer){RF_SAID_BOTH, .doubts = clouds, .rest = syntax->first};
  rf_answer total = {first.said, clouds ? RF_FIRM_DOUBTFUL : first.firmness, first.doubts | clouds,
                     first.end};
  const rf_clause *own = first.opening.clause;
  for (const rf_clause *later = own + 1; later < syntax->clauses_end && total.said != RF_SAID_BOTH;
       later++)
    add_later_clause(syntax, later, &total);
  if (total.said != RF_SAID_YES)
    total.firmness = first.opening.said_no ? RF_FIRM_EXPLICIT : RF_FIRM_CLEAR;
  if (total.firmness > RF_FIRM_DOUBTFUL) total.doubts = 0;
  while (only_leads_in(total.rest)) total.rest++;
  if (total.firmness == RF_FIRM_EXPLICIT && is_grudging(syntax, total.rest))
    total.firmness = RF_FIRM_CLEAR;
  return total.said == RF_SAID_YES ? weigh_yes(syntax, own, total) : total;
}
