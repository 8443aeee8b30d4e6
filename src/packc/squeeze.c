#include "packc/squeeze.h"

static void put(FILE *out, uint32_t number) {
  for (; number > 0x7F; number >>= 7) fprintf(out, "%u,", (unsigned)(number & 0x7F) | 0x80);
  fprintf(out, "%u,\n", (unsigned)number);
}

static void put_step(FILE *out, uint16_t *last, uint16_t value) {
  put(out, (uint16_t)(value - *last));
  *last = value;
}

typedef enum edge_column { COUNTS, WORDS, ENDS } edge_column;

static void put_edges(FILE *out, const rf_pack *pack, edge_column column) {
  rf_node_id last_end = RF_NODE_NONE;
  for (uint32_t node = 0; node < pack->node_count; node++) {
    rf_word_id last_word = RF_WORD_NONE;
    uint32_t count = 0;
    for (uint32_t word = RF_WORD_START; word < pack->word_count; word++) {
      rf_node_id end = rf_pack_step(pack, (rf_node_id)node, (rf_word_id)word);
      if (!end) continue;
      count++;
      if (column == WORDS) put_step(out, &last_word, (rf_word_id)word);
      if (column == ENDS) put_step(out, &last_end, end);
    }
    if (column == COUNTS) put(out, count);
  }
}

void rf_squeeze_pack(FILE *out, const rf_pack *pack) {
  put(out, pack->words[RF_WORD_START].offset);
  for (size_t i = RF_WORD_START; i < pack->word_count; i++) put(out, pack->words[i].length);
  for (size_t i = RF_WORD_START; i < pack->word_count; i++) put(out, pack->words[i].flags);
  rf_word_id last = RF_WORD_NONE;
  for (size_t i = 0; i < pack->correctable_count; i++)
    put_step(out, &last, pack->correctables[i].word);
  for (size_t i = 0; i < pack->node_count; i++) put(out, pack->nodes[i].meaning);
  put_edges(out, pack, COUNTS);
  put_edges(out, pack, WORDS);
  put_edges(out, pack, ENDS);
}
