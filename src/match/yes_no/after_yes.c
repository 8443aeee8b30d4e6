/* Whether what follows a yes puts it off, changes it or takes it back. */
#include "match/syntax/utterance.h"
#include "match/yes_no/steps.h"

#define QUALIFYING CONDITION, CONTRAST, CHANGE, DEFER, EXCEPT
#define OPPOSING RF_NEGATING, RF_REFUSING, NO, EXIT, OTHER, REJECT, RETRACT, UNDO

/* One span after the yes. */
typedef struct facts {
  const rf_syntax *syntax;
  const rf_span *span;
  const rf_clause *clause;
  bool opens_rest;
  bool insisted;     /* the yes was said in more than one way */
  bool other_matter; /* its clause has a subject of its own */
} facts;

static bool wavers(const facts *s) {
  return RF_HAS(s->span, RF_WAVERING) &&
         (!s->other_matter || (RF_HAS(s->span, STALL) && !s->clause->is_question));
}

/* "Yes, but is it free?" holds back, where "Yes, that's right, but where is it?" goes on. */
static bool holds_back(const facts *s) {
  return RF_HAS(s->span, CONTRAST) && s->clause->is_question && s->span == s->clause->first &&
         !s->insisted;
}

/* "Yes, after lunch". */
static bool sets_bound(const facts *s) {
  return s->opens_rest && RF_HAS(s->span, LINK_BOUND) &&
         (s->span->length == 1 || rf_is_unspaced(s->span)) &&
         !(rf_answers_prompt(s->syntax) && rf_is_in_prompt(s->syntax, s->span));
}

/* "Yes, only the logs" and "yes, just step 1" agree to a part. */
static bool limits_it(const facts *s) {
  const rf_span *next = rf_after(s->span);
  if (!s->opens_rest || !RF_HAS(s->span, GLUE_LIMITING) || !next || s->clause->is_question)
    return false;
  bool is_name = rf_is_unknown(next) && !next->echo && rf_word_is(next->word, RF_TOKEN_CAPITAL);
  return is_name || RF_HAS_JUST(next, ARTICLE) ||
         (!rf_is_number(next) && rf_is_number(rf_after(next)) && !RF_HAS(next, LINK));
}

static bool names_another_option(const facts *s) {
  return s->span->mention && !rf_is_by(s->span, RF_BY_POSITION) &&
         !rf_names_pending(s->syntax, s->span);
}

/* Whether an "if" hangs on other talk, and not on the yes: "Can I get a refund if it rains?" */
static bool hangs_on_other_talk(const facts *s) {
  const rf_clause *clause = s->clause;
  return clause->sentence && clause[-1].unexplained && clause[-1].sentence == clause->sentence;
}

static bool is_part_of_the_offer(const facts *s) {
  return rf_is_offered_verb(s->syntax, s->span) || rf_adds_detail(s->syntax, s->span);
}

/* "Yes if you tell me when" asks nothing, though one of its words can. */
static bool runs_into_if(const facts *s) {
  return s->opens_rest && !s->span->pause && RF_HAS(s->span, CONDITION) &&
         !RF_HAS(s->span, CONDITION_ASKING) && !s->clause->ends_asking;
}

static bool sets_terms(const facts *s) {
  if (!RF_HAS(s->span, QUALIFYING)) return false;
  bool binding =
      !s->clause->is_question &&
      (RF_HAS(s->span, CHANGE) || (RF_HAS(s->span, CONDITION) && !hangs_on_other_talk(s)));
  return (binding || !s->other_matter) && !is_part_of_the_offer(s);
}

static bool is_stated_word(const facts *s) {
  return !s->span->mention && !RF_HAS(s->span, QUALIFYING) && !s->clause->is_question;
}

/* "first", as in "let me eat first". */
static bool means_before_that(const facts *s) {
  const rf_span *span = s->span;
  const rf_word *word = span->word;
  const rf_span *before = rf_before(span);
  if (word->token.kind != RF_TOKEN_ORDINAL || word->token.value != 1 || !word->spelled ||
      !(rf_grammar_of(s->syntax->line->lexicon, word) & RF_FIRST_DEFERS))
    return false;
  return !RF_IS(before, ARTICLE, LINK) &&
         !(rf_is_unknown(before) && rf_word_is(before->word, RF_TOKEN_CAPITAL));
}

static bool puts_something_first(const facts *s) {
  return is_stated_word(s) && means_before_that(s) &&
         (!s->other_matter || RF_HAS(s->clause, WANT, RF_ORDERING));
}

static bool changes_detail(const facts *s) {
  if (!is_stated_word(s) || !s->span->unexplained || means_before_that(s)) return false;
  bool is_bare_day =
      RF_HAS(s->span, DATE) && s->span == s->clause->head && s->span + 1 == s->clause->end;
  return is_bare_day || rf_changes_prompt(s->syntax, s->span);
}

static bool opposes(const facts *s) {
  const rf_span *span = s->span;
  const rf_clause *clause = s->clause;
  if (!RF_HAS(span, OPPOSING) || clause->is_question) return false;
  if (RF_HAS(span, UNDO) && clause->ends_asking && clause->unexplained) return false;
  bool about_the_yes =
      !s->other_matter || RF_HAS(span, RETRACT) || (RF_HAS(span, EXIT) && !clause->unexplained);
  return about_the_yes && !is_part_of_the_offer(s);
}

/* "Yes, keep it", to "Delete the file?". */
static bool spares_it(const facts *s) {
  return RF_HAS(s->span, COMMAND_KEEPING) && !s->other_matter &&
         !rf_is_offered_verb(s->syntax, s->span) &&
         rf_prompt_next_saying(s->syntax->prompt, RF_ROLES(UNDO, EXIT), &(size_t){0});
}

/* For each span, the first that holds says what the answer becomes. Only a yes is heard further. */
static const struct {
  bool (*holds)(const facts *s);
  rf_said said;
  rf_doubts doubt;
} SEQUELS[] = {
    {wavers, RF_SAID_UNSURE, 0},
    {holds_back, RF_SAID_CONDITION, 0},
    {sets_bound, RF_SAID_CONDITION, 0},
    {limits_it, RF_SAID_CONDITION, 0},
    {names_another_option, RF_SAID_CONDITION, 0},
    {runs_into_if, RF_SAID_CONDITION, 0},
    {sets_terms, RF_SAID_CONDITION, 0},
    {puts_something_first, RF_SAID_CONDITION, 0},
    {changes_detail, RF_SAID_CONDITION, 0},
    {opposes, RF_SAID_YES, RF_DOUBT(OPPOSED)},
    {spares_it, RF_SAID_YES, RF_DOUBT(OPPOSED)},
};

static void doubt(rf_answer *yes, rf_doubts doubts) {
  yes->doubts |= doubts;
  if (doubts) yes->firmness = RF_FIRM_DOUBTFUL;
}

static void weigh_span(const facts *s, rf_answer *yes) {
  for (size_t i = 0; i < RF_COUNT(SEQUELS); i++) {
    if (!SEQUELS[i].holds(s)) continue;
    yes->said = SEQUELS[i].said;
    doubt(yes, SEQUELS[i].doubt);
    return;
  }
}

/* "yes, that's right", or "yes please". */
static bool is_insisted_on(const rf_syntax *syntax, const rf_answer *yes) {
  size_t ways = 0;
  for (const rf_span *span = syntax->first; span < yes->rest; span++)
    ways += RF_HAS(span, AGREE) ? 2U : RF_HAS(span, RF_ASSENT, COMMAND, POLITE);
  return ways > 1 && yes->firmness == RF_FIRM_EXPLICIT;
}

/* "Sure is cold" and "yes is a big word" only look like a yes and then a question. */
static bool runs_into_its_verb(const rf_syntax *syntax, const rf_span *rest) {
  if (!rf_before(rest)) return false;
  const rf_line *line = syntax->line;
  const rf_clause *clause = rest->clause;
  const rf_word *verb = rest->word;
  return clause->is_question && !clause->ends_asking && clause->unexplained &&
         verb + 1 < line->words + line->count && RF_WORD_HAS(line, verb, GLUE, REMARK) &&
         !RF_WORD_HAS(line, verb + 1, GLUE, REMARK);
}

/* Where no list tells real words, two unknown ones in the same breath may be an idiom that mocks
 * the yes. */
static bool runs_into_unknown_words(const rf_syntax *syntax, const rf_span *rest) {
  if (!rf_before(rest) || rest->clause->is_question) return false;
  size_t unknown = 0;
  for (const rf_span *span = rest; span < rest->clause->end; span++)
    unknown += rf_is_unchecked(syntax, span);
  return unknown > 1;
}

/* A preposition shows a sentence that small words have hidden: "right, about that". */
static bool hides_a_sentence(const rf_syntax *syntax) {
  RF_FOR_SPANS (span, syntax)
    if (RF_HAS_JUST(span, LINK) && !RF_HAS(span, LINK_BOUND) && !span[1].echo &&
        !(rf_answers_prompt(syntax) && rf_is_in_prompt(syntax, span)))
      return true;
  return false;
}

/* An "ok" with more behind it may only have been a way to start talking. */
static bool only_starts_talking(const rf_syntax *syntax, const rf_clause *own,
                                const rf_span *rest) {
  if (rest == syntax->end) return hides_a_sentence(syntax);
  const rf_clause *next = rest->clause;
  bool asks = next->is_question ||
              (next != own && (next->ends_asking || RF_HAS(next, REQUEST)) && next->first->pause);
  return !asks && !rf_is_detail(next, rest);
}

/* "Yes, I can hear you" answers no question but that one. */
static bool only_says_who_listens(const rf_syntax *syntax) {
  return RF_HAS(syntax, PRESENCE) &&
         !rf_prompt_next_saying(syntax->prompt, RF_ROLES(PRESENCE), &(size_t){0});
}

/* Another amount, day or time than the prompt's is a change, however either is spelt. */
static void weigh_values(const rf_syntax *syntax, const rf_clause *clause, bool insisted,
                         rf_answer *yes) {
  const rf_values *values = &syntax->conditions->values;
  for (size_t i = 0; i < values->count && rf_answers_prompt(syntax) && yes->said == RF_SAID_YES;
       i++) {
    const rf_value *value = &values->items[i];
    const rf_span *span = rf_span_of_word(syntax, &syntax->line->words[value->end - 1]);
    bool is_manners =
        RF_HAS(span, POLITE, RF_ASSENT, FILLER) && span->word <= &syntax->line->words[value->first];
    if (is_manners || span->clause->is_question ||
        (span->clause > clause && rf_is_other_matter(syntax, clause, span->clause, insisted)))
      continue;
    rf_stance stance = rf_prompt_stance_on(syntax->prompt, value);
    if (stance == RF_STATES_ANOTHER) yes->said = RF_SAID_CONDITION;
    if (stance == RF_STATES_ANOTHER && span < yes->rest)
      yes->rest = rf_span_of_word(syntax, &syntax->line->words[value->first]);
    doubt(yes, RF_DOUBT_IF(stance == RF_MAY_STATE_THE_SAME, OTHER_TERMS));
  }
}

rf_answer rf_weigh_after_yes(const rf_syntax *syntax, const rf_clause *clause, rf_answer yes) {
  bool insisted = is_insisted_on(syntax, &yes);
  doubt(&yes, RF_DOUBT_IF(!insisted && runs_into_its_verb(syntax, yes.rest), RUNS_ON));
  doubt(&yes, RF_DOUBT_IF(runs_into_unknown_words(syntax, yes.rest), RUNS_ON));
  for (const rf_span *span = yes.rest; span < syntax->end && yes.said == RF_SAID_YES; span++) {
    if (rf_is_phrase(span) && !RF_HAS(span, OPPOSING, RF_WAVERING, QUALIFYING, DATE, VAGUE,
                                      LINK_BOUND, COMMAND_KEEPING, GLUE_LIMITING))
      continue;
    bool other_matter =
        span->clause->is_question || (yes.firmness >= RF_FIRM_CLEAR &&
                                      rf_is_other_matter(syntax, clause, span->clause, insisted));
    weigh_span(&(facts){syntax, span, span->clause, span == yes.rest, insisted, other_matter},
               &yes);
  }
  if (yes.said == RF_SAID_YES && rf_changes_with_its_own_words(syntax))
    yes.said = RF_SAID_CONDITION;
  weigh_values(syntax, clause, insisted, &yes);
  if (yes.said != RF_SAID_YES) return yes;
  if (yes.firmness == RF_FIRM_OKAY)
    doubt(&yes, RF_DOUBT_IF(only_starts_talking(syntax, clause, yes.rest), RUNS_ON));
  doubt(&yes, RF_DOUBT_IF((syntax->unexplained || syntax->conditions->values.count) &&
                              rf_answers_prompt(syntax) && rf_prompt_is_too_long(syntax->prompt),
                          OTHER_TERMS));
  doubt(&yes, RF_DOUBT_IF(rf_may_want_it_kept(syntax), MAY_DECLINE));
  doubt(&yes, syntax->doubts | RF_DOUBT_IF(only_says_who_listens(syntax), ONLY_LISTENING));
  return yes;
}
