/* A basic pack knows no "if", "but" or "under", so any word that it leaves may turn the reply. */
#ifndef RF_MATCH_BASICS_H
#define RF_MATCH_BASICS_H

#include "match/options/matches.h"

/* Whether the language asked for has only a basic pack, or else the word's script does. */
bool rf_is_left_to_basics(const rf_lexicon *lexicon, const rf_word *word);

/* Whether some word of such a language may only look like English: Czech "do", Hungarian "ha". */
bool rf_has_false_friend(const rf_matched *matched);

#endif
