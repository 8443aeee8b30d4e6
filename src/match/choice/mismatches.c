/* Where the words around a mention say something else than its label does. */
#include "base/tuning.h"
#include "match/choice/steps.h"
#include "match/options/label_words.h"
#include "pack/numbers.h"

typedef struct facts {
  const rf_syntax *syntax;
  const rf_span *span;
  const rf_mention *mention;
  const rf_name *label;
  bool is_part;               /* it is less than a whole label or its head */
  bool is_described_by_value; /* and not by its own words */
  bool points_at_it;          /* "the laptop one" is the option, whatever it says */
} facts;

static bool is_left_out(const facts *m, const rf_term *term) {
  return term && !rf_is_in_reply(m->syntax->matched, term);
}

/* "To the locker, please" says what the verb of "Redirect to the locker" does. */
static bool opens_with_labels_link(const facts *m) {
  const rf_span *link = rf_before_article(m->span);
  if (link != m->span->clause->head || !RF_IS(link, LINK) || m->span->clause->unexplained)
    return false;
  const rf_term *own = rf_term_with_role(m->syntax->matched, m->label, RF_ROLES(LINK));
  return own && own->token.hash == link->word->token.hash;
}

/* "I want my subscription" is not "Cancel my subscription", and nor is "my subscription is fine".
 */
static bool leaves_out_verb(const facts *m) {
  /* A value names no object, so only a verb that does away with one is missed. */
  if (m->mention->source == RF_BY_VALUE &&
      !rf_term_with_role(m->syntax->matched, m->label, RF_ROLES(UNDO, EXIT, EXCEPT)))
    return false;
  return m->is_part && !m->points_at_it && !opens_with_labels_link(m) &&
         RF_HAS(m->span->clause, RF_ASKING_FOR, RF_ORDERING, RF_ASSENT, WANT_AFTER) &&
         is_left_out(m, rf_verb_of(m->syntax->matched, m->label));
}

/* "I want sugar" is not "No sugar". */
static bool leaves_out_negation(const facts *m) {
  return m->is_part && !m->is_described_by_value &&
         is_left_out(m, rf_term_with_role(m->syntax->matched, m->label,
                                          RF_ROLES(NEGATION, NO, EXCEPT_DETAIL)));
}

/* One word of a longer label is in any number of sentences: "speak up", "I need your help". */
static bool is_ordinary_word(const facts *m) {
  const rf_span *span = m->span;
  const rf_mention *mention = m->mention;
  if (!rf_is_partial(mention) || mention->content_words > 1 || m->points_at_it) return false;
  const rf_term *opening = rf_term_of_use(m->syntax->matched->catalog, m->label->first);
  bool someones_own = mention->source == RF_BY_HINT && RF_IS(rf_before(span), ARTICLE_POSSESSIVE) &&
                      is_left_out(m, opening);
  bool after_talk = span->clause > m->syntax->clauses && span->clause[-1].unexplained &&
                    !span->pause && !span->clause->first->pause;
  return someones_own || after_talk || RF_IS(rf_after(span), LINK);
}

/* The Polish "lot" is any flight, and only in capitals is it surely the airline. */
static bool is_common_noun(const facts *m) {
  const rf_span *span = m->span;
  const rf_token *name = &rf_term_of_use(m->syntax->matched->catalog, m->label->first)->token;
  if (span->length > 1 || !span->clause->unexplained || rf_word_is(span->word, RF_TOKEN_CAPITAL) ||
      name->hash != span->word->token.hash)
    return false;
  const rf_line *line = m->syntax->line;
  size_t at = (size_t)(span->word - line->words);
  const rf_phrase noun = rf_phrase_at(line, RF_ROOT_VALUES, at, at + 1, false);
  const rf_str label = m->label->text;
  return RF_HAS(&noun, WARE) && label.length > 1 && label.data[1] >= 'A' && label.data[1] <= 'Z';
}

static bool is_same_sort(const rf_token *a, const rf_token *b) {
  if (a->kind < RF_TOKEN_INTEGER || (a->kind == RF_TOKEN_TIME) != (b->kind == RF_TOKEN_TIME))
    return false;
  return a->kind == RF_TOKEN_TIME || (a->signs && b->signs) ||
         (a->length == b->length && a->length > 2);
}

static bool has_other_number(const facts *m, const rf_token *typed) {
  const rf_catalog *catalog = m->syntax->matched->catalog;
  for (uint32_t use = m->label->first;
       use < m->label->end && use - m->label->first < RF_FARTHEST_FRAME; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    if (is_same_sort(&term->token, typed) && is_left_out(m, term)) return true;
  }
  return false;
}

/* "14:00 on Wednesday" is not "Tuesday 14:00", nor "the Visa ending 9999" "Visa 4242". */
static bool gives_other_value(const facts *m) {
  const rf_clause *clause = m->span->clause;
  if ((!clause->unexplained && clause->mentions < 2) || m->mention->source == RF_BY_VALUE)
    return false;
  RF_FOR_NEAR_SPANS (span, clause) {
    if (!span->unexplained && !(span->mention && !span->mention->options.count)) continue;
    if (RF_HAS(span, DATE) && ((m->is_part && m->mention->source != RF_BY_DESCRIPTION) ||
                               rf_term_with_role(m->syntax->matched, m->label, RF_ROLES(DATE))))
      return true;
    if (rf_is_number(span) && has_other_number(m, &span->word->token)) return true;
  }
  return false;
}

static const struct {
  bool (*holds)(const facts *m);
  rf_doubts doubt;
} MISMATCHES[] = {
    {leaves_out_verb, RF_DOUBT(VERB_LEFT_OUT)},  {leaves_out_negation, RF_DOUBT(NEGATION_LEFT_OUT)},
    {is_ordinary_word, RF_DOUBT(ORDINARY_WORD)}, {is_common_noun, RF_DOUBT(ORDINARY_WORD)},
    {gives_other_value, RF_DOUBT(OTHER_VALUE)},
};

static bool is_pointed_at(const rf_span *span, const rf_mention *mention) {
  return RF_IS(rf_after(span), THING) ||
         (mention->source == RF_BY_DESCRIPTION && RF_HAS(span->clause, THING)) ||
         (RF_HAS(span->clause, THING) && RF_IS(rf_before_article(span), LINK));
}

rf_doubts rf_mismatches(const rf_syntax *syntax, const rf_span *span, const rf_mention *mention) {
  if (mention->options.count != 1 || mention->source == RF_BY_POSITION ||
      mention->source == RF_BY_RECOMMENDATION)
    return 0;
  const facts m = {syntax,
                   span,
                   mention,
                   rf_label_of(syntax->matched->catalog, mention->options.items[0]),
                   .is_part = mention->source != RF_BY_LABEL,
                   .is_described_by_value = mention->condition_count &&
                                            !(mention->conditions[0]->is_literal &&
                                              mention->conditions[0]->value.kind == RF_KIND_DATE),
                   .points_at_it = is_pointed_at(span, mention)};
  rf_doubts doubts = 0;
  for (size_t i = 0; m.label->first < m.label->end && i < RF_COUNT(MISMATCHES); i++)
    if (MISMATCHES[i].holds(&m)) doubts |= MISMATCHES[i].doubt;
  return doubts;
}
