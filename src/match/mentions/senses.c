/* What a word with several possible roles is, where it stands. */
#include "match/mentions/steps.h"
#include "match/options/label_words.h"

static bool is_content(const rf_span *span) {
  return span && (!rf_is_phrase(span) || RF_HAS(span, ARTICLE) || rf_is_number(span));
}

/* A label that is also a small word or a verb is that word where it has an object: "a coffee",
 * "after eight", "order a pizza". */
static bool has_object(const rf_phrase *phrase, const rf_span *next) {
  if (RF_HAS(phrase, ARTICLE, LINK, GLUE, OPEN, WANT, NO, RF_NEGATING, EXIT, QUESTION, ALL) &&
      is_content(next))
    return true;
  if (RF_HAS(phrase, COMMAND) && RF_IS(next, ARTICLE)) return true;
  return RF_HAS(phrase, GLUE) && next && !RF_HAS(next, RF_LEAD_IN, APPROVE);
}

/* Among things to do, the only label in "I'd like to purchase a car" is what is asked for. */
static bool is_verb_asked_for(const rf_finder *f, const rf_phrase *phrase, size_t labels) {
  return labels == 1 && RF_HAS(phrase, COMMAND) && !RF_HAS(phrase, EXIT) &&
         rf_lists_orders(f->matched);
}

/* A label that is also a yes or a no is that beside another label. */
static void settle_short_labels(rf_finder *f) {
  size_t labels = 0;
  RF_FOR_SPANS (span, f) labels += span->mention != NULL;
  for (rf_span *span = f->first; span < f->end; span++) {
    if (!rf_is_by(span, RF_BY_LABEL) || !rf_is_short_label(span->word, span->length)) continue;
    size_t at = (size_t)(span->word - f->line->words);
    rf_phrase phrase = rf_phrase_at(f->line, RF_ROOT_PHRASES, at, at + span->length, !at);
    if (is_verb_asked_for(f, &phrase, labels)) continue;
    bool answers = RF_HAS(&phrase, YES, NO, OKAY) && labels > 1 && !f->scene->multi;
    if (phrase.end != at + span->length || !(answers || has_object(&phrase, rf_after(span))))
      continue;
    rf_take_phrase(f, span, phrase);
    labels--;
  }
}

/* A verb after an article, or at the end with no object, is a noun: "the book", "a good book",
 * "nice try". */
static bool is_noun(const rf_span *span) {
  const rf_span *before = rf_before(span);
  if (!before || !RF_HAS(span, COMMAND, OPEN) || span->grammar & RF_VERB_LAST) return false;
  bool praised = RF_HAS(before, APPROVE) && RF_IS(rf_before(before), ARTICLE, WANT);
  return RF_HAS(before, ARTICLE) || praised ||
         (RF_HAS_ONLY(before, POSITION) && !RF_IS(rf_after(span), ARTICLE));
}

/* Whether a label and then a verb of its own follow. */
static bool is_before_subject(const rf_span *span) {
  const rf_span *label = rf_after(span);
  if (RF_IS(label, ARTICLE)) label = rf_after(label);
  const rf_span *verb = label && label->mention ? rf_after(label) : NULL;
  return rf_is_unknown(verb) || RF_IS(verb, COMMAND, GLUE, RF_ASKING_FOR, APPROVE);
}

static bool may_name_option(const rf_finder *f, const rf_span *span) {
  return span &&
         (span->mention || rf_is_number(span) ||
          (f->scene->options.count && rf_is_unknown(span) && rf_matches_a_label(f, span->word)));
}

/* A helping verb starts a question only before a label: "will Express arrive by noon". One that can
 * also ask for the label, as "do" can, needs that label to be a subject. */
static void settle_helper(const rf_finder *f, rf_span *span) {
  const rf_span *next = rf_after(span);
  if (RF_HAS(span, QUESTION_HELPER) && RF_HAS_ONLY(span, QUESTION, GLUE))
    span->roles = may_name_option(f, next) ? RF_ROLES(QUESTION) : RF_ROLES(GLUE);
  else if (RF_HAS(span, WANT) && span->length == 1 && span->grammar & RF_INVERSION &&
           RF_WORD_HAS(f->line, span->word, GLUE) && is_before_subject(span))
    span->roles = RF_ROLES(QUESTION);
}

/* A goodbye is an exit by itself, and a "please" is an okay. Beside an answer they are manners. */
static void settle_manners(rf_finder *f) {
  bool answered = false;
  for (rf_span *span = f->first; span < f->end; span++) {
    if (answered && RF_HAS(span, EXIT_FAREWELL))
      span->roles = rf_roles_drop(span->roles, RF_ROLES(EXIT));
    if (RF_HAS(span, OKAY_ALONE)) span->roles = rf_roles_drop(span->roles, RF_ROLES(OKAY));
    answered |= !RF_HAS(span, RF_LEAD_IN, OKAY);
  }
}

/* In "I want one ticket", "one" counts. */
static bool is_count(const rf_span *span) {
  return RF_HAS_JUST(span, THING) && rf_is_number(span) && rf_is_unknown(rf_after(span)) &&
         RF_IS(rf_before(span), WANT, COMMAND, LINK);
}

void rf_settle_senses(rf_finder *f) {
  if (rf_span_count(f) > 1) settle_short_labels(f);
  /* Most replies have no word that any of these could change. */
  struct {
    rf_roles roles;
  } present = {0};
  RF_FOR_SPANS (span, f) present.roles = rf_roles_union(present.roles, span->roles);
  for (rf_span *span = f->first; RF_HAS(&present, COMMAND, OPEN) && span < f->end; span++)
    if (is_noun(span))
      span->roles = rf_roles_drop(span->roles, RF_ROLES(COMMAND, OPEN, UNDO, SYNONYM));
  for (rf_span *span = f->first; RF_HAS(&present, QUESTION_HELPER, WANT) && span < f->end; span++)
    settle_helper(f, span);
  if (rf_span_count(f) > 1 && RF_HAS(&present, EXIT_FAREWELL, OKAY_ALONE)) settle_manners(f);
  for (rf_span *span = f->first; RF_HAS(&present, STATEMENT, THING) && span < f->end; span++) {
    /* "Details" and "answer" stand for what the bot said only where it wants a yes or a no. */
    if (f->scene->options.count) span->roles = rf_roles_drop(span->roles, RF_ROLES(STATEMENT));
    else if (is_count(span)) span->roles = (rf_roles){0};
  }
}
