/* How well some words of a name tell its option from the others. */
#ifndef RF_MATCH_MENTIONS_TELLING_H
#define RF_MATCH_MENTIONS_TELLING_H

#include "match/mentions/steps.h"

/* Whether the span's words hold all that sets one of the option's names apart. */
bool rf_tells_apart(rf_finder *f, const rf_span *span, rf_index option);

/* Whether one of them is a letter or a number that only one option has, and that names it. */
bool rf_has_badge(const rf_finder *f, const rf_span *span, size_t content_words);

#endif
