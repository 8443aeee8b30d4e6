/* Fills in what follows from a pack's words and edges: hashes, slots and shortcuts. The pack's
 * tables must be writable and start zeroed. */
#ifndef RF_PACK_TABLES_H
#define RF_PACK_TABLES_H

#include "pack/pack.h"

void rf_pack_add_edge(const rf_pack *pack, rf_pack_edge edge);

/* Needs every edge, and each word's text. */
void rf_pack_index_words(const rf_pack *pack);

rf_pack_correctable rf_pack_correctable_of(rf_str text, rf_word_id word);

#endif
