/* What the files on values share. */
#ifndef RF_MATCH_MENTIONS_VALUES_H
#define RF_MATCH_MENTIONS_VALUES_H

#include "base/tuning.h"
#include "match/mentions/steps.h"

/* value_words.c */
/* The option that a bare number would be as a position, or RF_NO_OPTION. */
rf_index rf_rival_of(const rf_finder *f, const rf_condition *condition);

/* values.c */
void rf_claim_conditions(rf_finder *f, rf_span *span, const rf_condition *const *conditions,
                         size_t count, rf_doubts doubts);
/* Makes the spans from `first` to `last` one, and closes up those after them. */
void rf_merge_spans(rf_finder *f, rf_span *first, const rf_span *last);

/* comparisons.c */
/* "The cheaper one", "the one that is cheaper", or in some languages "the flight more cheap". */
bool rf_has_definite_article(const rf_finder *f, const rf_span *span);
void rf_read_comparatives(rf_finder *f);

static inline rf_phrase rf_value_phrase(const rf_finder *f, size_t at) {
  return at < f->line->count ? rf_phrase_at(f->line, RF_ROOT_VALUES, at, f->line->count, false)
                             : (rf_phrase){0};
}

static inline bool rf_word_at_has(const rf_finder *f, size_t at, rf_roles roles) {
  return at < f->line->count &&
         rf_meaning_has(rf_word_meaning(f->line->lexicon, &f->line->words[at]), roles);
}

static inline size_t rf_index_of_word(const rf_finder *f, const rf_word *word) {
  return (size_t)(word - f->line->words);
}

static inline bool rf_names_one_option(const rf_span *span) {
  return span && span->mention && span->mention->options.count == 1;
}

#endif
