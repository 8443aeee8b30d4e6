#include "pack/tables.h"

#include "text/distance.h"

void rf_pack_add_edge(const rf_pack *pack, rf_pack_edge edge) {
  rf_pack_edge *edges = (rf_pack_edge *)pack->edges;
  uint32_t slot = rf_edge_hash(edge.from, edge.word);
  while (edges[slot & pack->edge_mask].from) slot++;
  edges[slot & pack->edge_mask] = edge;
  ((rf_pack_node *)pack->nodes)[edge.from].exits |= rf_exit_bit(edge.word);
}

void rf_pack_index_words(const rf_pack *pack) {
  rf_word_id *slots = (rf_word_id *)pack->word_slots;
  rf_node_id at_start = rf_pack_step(pack, pack->roots[RF_ROOT_PHRASES], RF_WORD_START);
  for (uint32_t id = RF_WORD_START; id < pack->word_count; id++) {
    rf_pack_word *word = (rf_pack_word *)&pack->words[id];
    word->hash = rf_hash(pack->pool + word->offset, word->length);
    word->first = rf_pack_step(pack, pack->roots[RF_ROOT_PHRASES], (rf_word_id)id);
    word->first_at_start = rf_pack_step(pack, at_start, (rf_word_id)id);
    uint32_t slot = word->hash;
    while (slots[slot & pack->word_mask]) slot++;
    if (id >= RF_WORD_FIRST) slots[slot & pack->word_mask] = (rf_word_id)id;
  }
}

rf_pack_correctable rf_pack_correctable_of(rf_str text, rf_word_id word) {
  return (rf_pack_correctable){rf_letter_bits(text), word, (uint16_t)rf_character_count(text)};
}
