/* Fills the shipped packs' tables from the form that src/packc/squeezed.h describes. */
#include <stdlib.h>

#include "pack/library.h"
#include "pack/tables.h"
#include "packc/squeezed.h"

/* Must be called once, before anything else. Returns false if memory runs out. */
bool replyfit_unsqueeze(void);

static inline uint32_t take(const uint8_t **at) {
  uint32_t number = 0;
  for (unsigned shift = 0;; shift += 7) {
    uint8_t byte = *(*at)++;
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return number;
  }
}

static void take_words(rf_squeezed_pack from, const rf_pack *pack) {
  char *pool = memcpy((char *)pack->pool, from.pool, from.first_word_offset);
  const uint8_t *at = from.pool + from.first_word_offset;
  char *end = pool + from.first_word_offset;
  const char *before = end;
  for (size_t i = RF_WORD_START; i < pack->word_count; i++) {
    const char *word = end;
    for (unsigned shared = *at++; shared; shared--) *end++ = *before++;
    while (*at > RF_MOST_SHARED_BYTES) *end++ = (char)*at++;
    ((rf_pack_word *)pack->words)[i] =
        (rf_pack_word){.offset = (uint32_t)(word - pool),
                       .length = (uint8_t)(end - word),
                       .flags = (uint8_t)(take(&from.word_flags) / 2)};
    before = word;
  }
}

/* Sorts them as pack/layout.c does: by length, and then by word. */
static void take_correctables(const uint8_t *flags, const rf_pack *pack, rf_pack_correctable *all) {
  uint32_t starts[UINT8_MAX + 2] = {0}; /* of the words of each length */
  size_t count = 0;
  for (uint32_t id = RF_WORD_START; id < pack->word_count; id++) {
    if (take(&flags) % 2 == 0) continue;
    all[count] = rf_pack_correctable_of(rf_pack_word_text(pack, (rf_word_id)id), (rf_word_id)id);
    starts[all[count++].characters + 1]++;
  }
  for (size_t i = 1; i < RF_COUNT(starts); i++) starts[i] += starts[i - 1];
  for (size_t i = 0; i < count; i++)
    ((rf_pack_correctable *)pack->correctables)[starts[all[i].characters]++] = all[i];
}

static void take_meanings(rf_squeezed_pack from, const rf_pack *pack) {
  for (size_t i = 0; i < pack->meaning_count; i++) {
    rf_pack_meaning *meaning = (rf_pack_meaning *)&pack->meanings[i];
    for (uint32_t role; (role = take(&from.meanings));)
      meaning->roles = rf_roles_union(meaning->roles, rf_roles_of(role - 1));
    meaning->value = (int32_t)take(&from.meanings);
  }
  uint32_t unused = 1;
  for (size_t i = 0; i < pack->node_count; i++) {
    uint32_t number = take(&from.node_meanings);
    ((rf_pack_node *)pack->nodes)[i].meaning = (uint16_t)(number ? number - 1 : unused++);
  }
}

/* `last_ends` is by word, with the last of any under RF_WORD_NONE. */
static inline rf_node_id take_end(rf_squeezed_pack *from, rf_node_id *last_ends, rf_word_id word) {
  uint32_t code = take(&from->change_ends), end = last_ends[RF_WORD_NONE];
  if (code == RF_END_REMOVED) return RF_NODE_NONE;
  if (code >= RF_END_FAR) end = (code - RF_END_FAR) << 8 | *from->far_ends++;
  else if (code > RF_END_LAST_OF_WORD) end += code - RF_END_NEAR;
  else if (code == RF_END_LAST_OF_WORD) end = last_ends[word];
  return last_ends[RF_WORD_NONE] = last_ends[word] = (rf_node_id)end;
}

/* Lists the edges by node and then by word. `starts` gets the place of each node's first. */
static void take_edges(rf_squeezed_pack from, const rf_pack *pack, rf_pack_edge *edges,
                       rf_pack_edge **starts, rf_node_id *last_ends) {
  for (uint32_t node = 0; node < pack->node_count; node++) {
    starts[node] = edges;
    uint32_t back = take(&from.copies);
    const rf_pack_edge *copy = starts[node - back];
    const rf_pack_edge *last = back ? starts[node - back + 1] : copy;
    rf_word_id word = RF_WORD_NONE;
    for (uint32_t left = take(&from.change_counts); left; left--) {
      word = (rf_word_id)(word + take(&from.change_words));
      rf_node_id end = take_end(&from, last_ends, word);
      for (; copy < last && copy->word <= word; copy++)
        if (copy->word < word) *edges++ = (rf_pack_edge){(rf_node_id)node, copy->word, copy->to};
      if (end) *edges++ = (rf_pack_edge){(rf_node_id)node, word, end};
    }
    for (; copy < last; copy++) *edges++ = (rf_pack_edge){(rf_node_id)node, copy->word, copy->to};
  }
}

static bool take_pack(rf_squeezed_pack from, const rf_pack *pack) {
  rf_pack_correctable *correctables = calloc(pack->correctable_count + 1, sizeof *correctables);
  rf_pack_edge **starts = calloc(pack->node_count + 1, sizeof(rf_pack_edge *));
  rf_pack_edge *edges = calloc(from.edge_count + 1, sizeof *edges);
  rf_node_id *last_ends = calloc(pack->word_count, sizeof *last_ends);
  bool has_room = correctables && starts && edges && last_ends;
  if (has_room) {
    take_words(from, pack);
    take_correctables(from.word_flags, pack, correctables);
    take_meanings(from, pack);
    take_edges(from, pack, edges, starts, last_ends);
    for (size_t i = 0; i < from.edge_count; i++) rf_pack_add_edge(pack, edges[i]);
    rf_pack_index_words(pack);
  }
  free(last_ends);
  free(edges);
  free(starts);
  free(correctables);
  return has_room;
}

bool replyfit_unsqueeze(void) {
  for (size_t i = 0; i < rf_shipped_library.count; i++)
    if (!take_pack(*rf_squeezed_packs[i], rf_shipped_library.languages[i].shipped)) return false;
  return true;
}
