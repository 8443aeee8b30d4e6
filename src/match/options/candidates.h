/* The options whose names hold every one of some words of the reply. */
#ifndef RF_MATCH_OPTIONS_CANDIDATES_H
#define RF_MATCH_OPTIONS_CANDIDATES_H

#include "match/options/matches.h"

/* Keeps those of `options` that also hold `word`, by a fit no worse than `worst`, in the ask's
 * order. Start with an empty list, which stands for all. If none holds it, this changes nothing and
 * returns false. */
bool rf_narrow_candidates(rf_work *work, const rf_matched *matched, const rf_word *word,
                          rf_fit worst, rf_indexes *options);

#endif
