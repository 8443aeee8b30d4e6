#include "match/syntax/utterance.h"

const rf_clause *rf_opening_clause(const rf_syntax *syntax) {
  RF_FOR_SPANS (span, syntax)
    if (!RF_HAS(span, RF_LEAD_IN, RF_ASSENT, UNDERSTOOD, STALL, CONTRAST, CHANGE) &&
        !(RF_HAS(span, REQUEST) && RF_IS(rf_after(span), RF_ABOUT_THE_ASKING)))
      return span->clause;
  return NULL;
}

const rf_clause *rf_clause_saying(const rf_syntax *syntax, rf_roles roles, size_t unexplained) {
  if (!rf_roles_meet(syntax->roles, roles)) return NULL;
  RF_FOR_CLAUSES (clause, syntax) {
    if (!rf_roles_meet(clause->roles, roles) || clause->unexplained > unexplained ||
        RF_HAS(clause, NEGATION_AFTER, CONDITION))
      continue;
    const rf_span *span = clause->first;
    while (!rf_span_is(span, roles) && !RF_HAS(span, NEGATION)) span++;
    if (rf_span_is(span, roles)) return clause;
  }
  return NULL;
}

/* An unknown word before an article is taken for a verb: "summarise the results". */
static bool opens_with_order(const rf_syntax *syntax, const rf_clause *clause) {
  const rf_span *head = clause->head;
  return !RF_HAS(syntax, RF_WAVERING) && head + 1 < clause->end && rf_is_unknown(head) &&
         !rf_is_number(head) && RF_HAS(head + 1, ARTICLE) && head[1].grammar & RF_VERB_FIRST;
}

/* The roles of whatever stands where the clause's own verb would. */
static rf_roles verb_roles(const rf_clause *clause) {
  const rf_span *verb = clause->head;
  while (verb < clause->end && RF_HAS(verb, RF_SMALL_WORDS, RF_ASSENT)) verb++;
  return verb < clause->end ? rf_roles_union(verb->roles, clause->closing_roles)
                            : clause->closing_roles;
}

static bool is_request(const rf_syntax *syntax, const rf_clause *clause) {
  rf_roles verb = verb_roles(clause);
  if (RF_HAS(clause, OPEN) && rf_roles_meet(verb, RF_ROLES(RF_ASKING_FOR, REQUEST))) return true;
  /* Not wanting an option is about the list. */
  if (clause->mentions && rf_roles_meet(verb, RF_ROLES(WANT_NEGATED))) return false;
  size_t words = clause->unexplained + clause->mentions + (RF_HAS(clause, COMMAND, EXIT) ? 1U : 0U);
  return words >= 2 && (rf_roles_meet(verb, RF_ROLES(RF_ORDERING, WANT, WANT_AFTER, EXIT)) ||
                        opens_with_order(syntax, clause));
}

bool rf_is_new_request(const rf_syntax *syntax) {
  const rf_word *words = syntax->line->words;
  /* Two words are no order on the strength of a doubtful correction. */
  if (syntax->line->count == 2 &&
      (words[0].typo == RF_TYPO_DOUBTFUL || words[1].typo == RF_TYPO_DOUBTFUL))
    return false;
  RF_FOR_CLAUSES (clause, syntax)
    if (clause->unexplained && !clause->is_question && is_request(syntax, clause)) return true;
  return false;
}

unsigned rf_asked_about_asking(const rf_syntax *syntax, const rf_clause *clause) {
  enum { WORDS_OF_A_PLAIN_QUESTION = 4 };
  if (!clause->is_question || clause->mentions) return 0;
  unsigned about = (RF_HAS(clause, CONFUSED) ? RF_ASKS_MEANING : 0U) |
                   (RF_HAS(clause, DURATION) ? RF_ASKS_DURATION : 0U) |
                   (RF_HAS(clause, EXAMPLE) ? RF_ASKS_EXAMPLE : 0U);
  /* A long phrase is plain enough to bear a word or two more. */
  size_t spare = RF_HAS(clause, DURATION, EXAMPLE)                            ? 1
                 : about && clause->head->length >= WORDS_OF_A_PLAIN_QUESTION ? 2
                                                                              : 0;
  if (clause->unexplained > spare && clause->unexplained > spare + rf_count_echoes(syntax, clause))
    return 0;
  if (about) return about;
  return RF_HAS(clause, COMMAND, OPEN) && syntax->scene->options.count ? 0 : RF_ASKS_IN_ITS_WORDS;
}

enum { FARTHEST_CLAUSE = 8, OWN_WORDS = 2 };

static const rf_clause *start_of_sentence(const rf_syntax *syntax, const rf_clause *answer,
                                          const rf_clause *clause) {
  const rf_clause *opening = clause;
  while (opening > syntax->clauses && opening - 1 != answer &&
         opening[-1].sentence == clause->sentence && clause - opening < FARTHEST_CLAUSE)
    opening--;
  return opening;
}

/* A sentence that opens with a "but" or a "not" speaks of the one before it. */
static bool looks_back(const rf_clause *opening) {
  for (const rf_span *span = opening->first; span <= opening->head && span < opening->end; span++)
    if (RF_HAS(span, CONTRAST, CONDITION, CHANGE, DEFER, EXCEPT, RF_NEGATING, RF_WAVERING))
      return true;
  return false;
}

bool rf_is_other_matter(const rf_syntax *syntax, const rf_clause *answer, const rf_clause *clause,
                        bool insisted) {
  if (clause->is_question) return true;
  if (clause == answer || (clause->sentence == answer->sentence && !insisted)) return false;
  const rf_clause *opening = start_of_sentence(syntax, answer, clause);
  bool after_talk = opening > answer + 1 && opening[-1].sentence != answer->sentence &&
                    opening[-1].unexplained + opening[-1].is_question >= OWN_WORDS;
  if (!after_talk && looks_back(opening)) return false;
  size_t own_words = after_talk || (insisted && clause->sentence != answer->sentence);
  for (const rf_clause *part = opening;
       part < syntax->clauses_end && part->sentence == clause->sentence &&
       part - clause < FARTHEST_CLAUSE;
       part++)
    own_words += part->unexplained;
  bool only_objects = RF_HAS(clause, RF_NEGATING, DEFER, RF_DISMISSING) && !clause->unexplained;
  return own_words >= OWN_WORDS && !only_objects;
}
