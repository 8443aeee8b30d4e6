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

static void take_words(const rf_squeezed_pack *from, const rf_pack *pack) {
  const uint8_t *at = from->columns[RF_COLUMN_POOL], *flags = from->columns[RF_COLUMN_WORD_FLAGS];
  char *end = (char *)pack->pool;
  while (end < pack->pool + from->first_word_offset) *end++ = (char)*at++;
  const char *before = end;
  for (size_t i = RF_WORD_START; i < pack->word_count; i++) {
    const char *word = end;
    int drop_count = *at++;
    while (drop_count && before <= word - drop_count) *end++ = *before++;
    while (*at > RF_MOST_DROP_COUNT) *end++ = (char)*at++;
    ((rf_pack_word *)pack->words)[i] = (rf_pack_word){.offset = (uint32_t)(word - pack->pool),
                                                      .length = (uint8_t)(end - word),
                                                      .flags = (uint8_t)(take(&flags) / 2)};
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

typedef struct edge_list {
  const rf_pack_edge *next, *end;
} edge_list;

typedef struct node_reader {
  const rf_pack *pack;
  rf_squeezed_pack from;
  uint32_t last_node, meaning_count, last_meaning;
  rf_pack_edge *next_edge;
  edge_list *edges_of; /* each node's, by word */
  rf_change_history history;
} node_reader;

static uint32_t take_meaning(node_reader *r) {
  uint32_t code = take(&r->from.columns[RF_COLUMN_NODE_MEANINGS]);
  if (code == RF_MEANING_NONE) return 0;
  if (code == RF_MEANING_LAST) return r->last_meaning;
  if (code > RF_MEANING_NEW) return r->last_meaning = code - RF_MEANING_NEW;
  const uint8_t **at = &r->from.columns[RF_COLUMN_MEANINGS];
  rf_pack_meaning *meaning = (rf_pack_meaning *)&r->pack->meanings[++r->meaning_count];
  for (uint32_t role; (role = take(at));)
    meaning->roles = rf_roles_union(meaning->roles, rf_roles_of(role - 1));
  meaning->value = (int32_t)take(at);
  return r->last_meaning = r->meaning_count;
}

static uint32_t take_word(node_reader *r, uint32_t before) {
  const uint8_t **at = &r->from.columns[RF_COLUMN_CHANGE_WORDS];
  uint32_t code = take(at);
  if (code >= RF_WORD_FAR) return (code - RF_WORD_FAR) << 8 | *(*at)++;
  if (code >= RF_WORD_UNUSED) return rf_unused_word(&r->history, code - RF_WORD_UNUSED);
  return before + code;
}

static uint32_t take_end(node_reader *r, uint32_t word) {
  uint32_t code = take(&r->from.columns[RF_COLUMN_CHANGE_ENDS]);
  if (code >= RF_END_FAR) return (code - RF_END_FAR) << 8 | *r->from.columns[RF_COLUMN_FAR_ENDS]++;
  if (code >= RF_END_RECENT) return r->history.recent_ends[code - RF_END_RECENT];
  if (code == RF_END_LAST_OF_WORD) return r->history.last_ends[word];
  return code == RF_END_NEW ? ++r->last_node : RF_NODE_NONE;
}

static void add_edge(node_reader *r, rf_node_id node, rf_word_id word, rf_node_id end) {
  rf_pack_add_edge(r->pack, *r->next_edge++ = (rf_pack_edge){node, word, end});
}

static void take_edges(node_reader *r, rf_node_id node) {
  uint32_t count = take(&r->from.columns[RF_COLUMN_CHANGE_COUNTS]);
  edge_list copy = r->edges_of[count % 2 ? take(&r->from.columns[RF_COLUMN_COPIES]) : RF_NODE_NONE];
  r->edges_of[node].next = r->next_edge;
  rf_word_id word = RF_WORD_NONE;
  for (uint32_t left = count / 2; left; left--) {
    word = (rf_word_id)take_word(r, word);
    rf_node_id end = (rf_node_id)take_end(r, word);
    rf_remember_change(&r->history, word, end);
    for (; copy.next != copy.end && copy.next->word <= word; copy.next++)
      if (copy.next->word < word) add_edge(r, node, copy.next->word, copy.next->to);
    if (end) add_edge(r, node, word, end);
  }
  for (; copy.next != copy.end; copy.next++) add_edge(r, node, copy.next->word, copy.next->to);
  r->edges_of[node].end = r->next_edge;
}

/* Takes those from `first` to the last that is named so far, each followed by its new ends. */
static void take_nodes(node_reader *r, uint32_t first) {
  for (uint32_t node = first, last = r->last_node; node <= last; node++) {
    uint32_t first_new = r->last_node + 1;
    ((rf_pack_node *)r->pack->nodes)[node].meaning = (uint16_t)take_meaning(r);
    take_edges(r, (rf_node_id)node);
    take_nodes(r, first_new);
  }
}

static bool take_pack(const rf_squeezed_pack *from, const rf_pack *pack) {
  rf_pack_correctable *correctables = calloc(pack->correctable_count + 1, sizeof *correctables);
  rf_pack_edge *edges = calloc(from->edge_count + 1, sizeof *edges);
  node_reader r = {.pack = pack,
                   .from = *from,
                   .last_node = from->root_count,
                   .next_edge = edges,
                   .edges_of = calloc(pack->node_count, sizeof(edge_list)),
                   .history.last_ends = calloc(pack->word_count, sizeof(rf_node_id))};
  bool has_room = correctables && edges && r.edges_of && r.history.last_ends;
  if (has_room) {
    take_words(from, pack);
    take_correctables(from->columns[RF_COLUMN_WORD_FLAGS], pack, correctables);
    take_nodes(&r, 1);
    rf_pack_index_words(pack);
  }
  free(r.history.last_ends);
  free(r.edges_of);
  free(edges);
  free(correctables);
  return has_room;
}

bool replyfit_unsqueeze(void) {
  for (size_t i = 0; i < rf_shipped_library.count; i++)
    if (!take_pack(rf_squeezed_packs[i], rf_shipped_library.languages[i].shipped)) return false;
  return true;
}
