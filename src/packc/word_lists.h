/* Reads a language's word list, as tools/generate_tables.py writes it: a line of comment, then its
 * name, script and seed, then its slots in hexadecimal. */
#ifndef RF_PACKC_WORD_LISTS_H
#define RF_PACKC_WORD_LISTS_H

#include "text/word_list.h"

/* Returns false if `text` is no such file, or memory runs out. */
bool rf_word_list_read(rf_arena *arena, rf_str text, rf_word_list *list);

#endif
