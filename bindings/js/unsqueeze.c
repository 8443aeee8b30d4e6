/* Fills the shipped packs' tables from the form that src/packc/squeeze.h describes. */
#include "pack/library.h"
#include "pack/tables.h"

/* From packc --squeeze, in the order of the library's languages. */
extern const uint8_t *const rf_squeezed_packs[];

/* Must be called once, before anything else. */
void replyfit_unsqueeze(void);

static uint32_t take(const uint8_t **at) {
  uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    uint8_t byte = *(*at)++;
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return number;
  }
}

static uint16_t take_step(const uint8_t **at, uint16_t last) { return (uint16_t)(last + take(at)); }

static void take_words(const uint8_t **at, const rf_pack *pack) {
  rf_pack_word *words = (rf_pack_word *)pack->words;
  uint32_t offset = take(at);
  for (size_t i = RF_WORD_START; i < pack->word_count; offset += words[i++].length)
    words[i] = (rf_pack_word){.offset = offset, .length = (uint8_t)take(at)};
  for (size_t i = RF_WORD_START; i < pack->word_count; i++) words[i].flags = (uint8_t)take(at);
  rf_word_id word = RF_WORD_NONE;
  for (size_t i = 0; i < pack->correctable_count; i++) {
    word = take_step(at, word);
    ((rf_pack_correctable *)pack->correctables)[i] =
        rf_pack_correctable_of(rf_pack_word_text(pack, word), word);
  }
}

static void take_automaton(const uint8_t *counts, const rf_pack *pack) {
  for (size_t i = 0; i < pack->node_count; i++)
    ((rf_pack_node *)pack->nodes)[i].meaning = (uint16_t)take(&counts);
  const uint8_t *words = counts;
  size_t edge_count = 0;
  for (size_t i = 0; i < pack->node_count; i++) edge_count += take(&words);
  const uint8_t *ends = words;
  for (; edge_count; ends++) edge_count -= *ends < 0x80;
  for (rf_pack_edge edge = {0}; edge.from < pack->node_count; edge.from++) {
    edge.word = RF_WORD_NONE;
    for (uint32_t left = take(&counts); left; left--) {
      edge.word = take_step(&words, edge.word);
      edge.to = take_step(&ends, edge.to);
      rf_pack_add_edge(pack, edge);
    }
  }
}

void replyfit_unsqueeze(void) {
  for (size_t i = 0; i < rf_shipped_library.count; i++) {
    const rf_pack *pack = rf_shipped_library.languages[i].shipped;
    const uint8_t *at = rf_squeezed_packs[i];
    take_words(&at, pack);
    take_automaton(at, pack);
    rf_pack_index_words(pack);
  }
}
