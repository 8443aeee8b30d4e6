/* Tells a real word ("cart") from a typo ("crad"). */
#ifndef RF_TEXT_ENGLISH_WORDS_H
#define RF_TEXT_ENGLISH_WORDS_H

#include "base/str.h"

/* Takes the rf_hash of a folded word. Never misses a listed word; rarely takes a typo for one. */
bool rf_is_english_word(uint32_t hash);

#endif
