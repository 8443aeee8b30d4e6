/* Reads the word list that tools/generate_tables.py writes. */
#ifndef RF_PACKC_WORD_LISTS_H
#define RF_PACKC_WORD_LISTS_H

#include "pack/pack.h"

/* A copy of the pack that also holds the list; NULL if `text` is no word list. */
const rf_pack *rf_pack_with_word_list(rf_arena *arena, const rf_pack *pack, rf_str text);

#endif
