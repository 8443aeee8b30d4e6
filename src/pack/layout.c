/* Merges the trie's nodes that have the same future, and writes the tables of an rf_pack. */
#include <stdlib.h>

#include "pack/draft.h"
#include "text/distance.h"

enum { MAX_EDGES = 1 << 19 };

typedef struct pack_layout {
  rf_draft *draft;
  const rf_trie *trie;
  rf_pack pack;       /* the header, which is written last */
  rf_buffer bytes;    /* the whole pack */
  rf_node_id *merged; /* the pack's node for each of the trie's */
  uint32_t *samples;  /* one of the trie's nodes for each of the pack's */
  uint32_t edge_count;
} pack_layout;

static rf_pack_meaning meaning_of(const pack_layout *layout, uint32_t id) {
  const rf_trie_node *node = &layout->trie->nodes[id];
  return (rf_pack_meaning){.roles = node->roles, .value = rf_draft_value_at(layout->draft, id)};
}

static bool same_meaning(rf_pack_meaning a, rf_pack_meaning b) {
  return rf_roles_equal(a.roles, b.roles) && a.value == b.value;
}

static uint32_t hash_meaning(rf_pack_meaning meaning) {
  uint64_t bits = meaning.roles.a + 3 * meaning.roles.b + 5 * meaning.roles.c + 7 * meaning.roles.d;
  return rf_index_mix(rf_index_mix((uint32_t)bits, (uint32_t)(bits >> 32)),
                      (uint32_t)meaning.value);
}

static bool same_future(const pack_layout *layout, uint32_t a, uint32_t b) {
  const rf_trie_node *nodes = layout->trie->nodes;
  uint32_t child = nodes[a].first_child, unmatched = nodes[b].first_child;
  for (; child && unmatched; child = nodes[child].next_sibling) {
    uint32_t twin = rf_trie_child(layout->trie, b, nodes[child].word);
    if (layout->merged[twin] != layout->merged[child]) return false;
    unmatched = nodes[unmatched].next_sibling;
  }
  return !child && !unmatched && same_meaning(meaning_of(layout, a), meaning_of(layout, b));
}

/* Its children must be merged already. */
static bool merge_node(pack_layout *layout, rf_hash_index *futures, uint32_t id) {
  const rf_trie_node *nodes = layout->trie->nodes;
  uint32_t hash = hash_meaning(meaning_of(layout, id)), children = 0;
  for (uint32_t child = nodes[id].first_child; child; child = nodes[child].next_sibling, children++)
    hash += rf_index_mix(nodes[child].word, layout->merged[child]);
  if (!children && !rf_roles_any(nodes[id].roles)) return true;

  uint32_t node, tried = 0;
  do node = rf_index_next(futures, hash, &tried);
  while (node && !same_future(layout, id, layout->samples[node]));
  if (!node) {
    node = layout->pack.nodes.count++;
    layout->edge_count += children;
    if (node > UINT16_MAX || layout->edge_count > MAX_EDGES)
      return rf_mistake(layout->draft->report, layout->draft->place,
                        "the pack's phrases are too varied: they need over %u states or %u steps",
                        (unsigned)UINT16_MAX, (unsigned)MAX_EDGES);
    layout->samples[node] = id;
    if (!rf_index_add(layout->draft->arena, futures, hash, node)) return false;
  }
  layout->merged[id] = (rf_node_id)node;
  return true;
}

static bool merge_nodes(pack_layout *layout) {
  size_t count = layout->trie->node_count;
  layout->merged = RF_NEW_ZEROED(layout->draft->arena, rf_node_id, count);
  layout->samples = RF_NEW_ZEROED(layout->draft->arena, uint32_t, count);
  if (!layout->merged || !layout->samples) return false;
  rf_hash_index futures = {0};
  layout->pack.nodes.count = 1;
  for (uint32_t id = (uint32_t)count - 1; id; id--)
    if (!merge_node(layout, &futures, id)) return false;
  for (unsigned root = 0; root < RF_ROOT_COUNT; root++)
    layout->pack.roots[root] = layout->merged[rf_trie_root((rf_root)root)];
  return true;
}

static void align(rf_buffer *bytes) {
  while (bytes->length % RF_PACK_ALIGNMENT && !bytes->arena->failed)
    rf_buffer_add_char(bytes, '\0');
}

static rf_pack_table add_table(pack_layout *layout, const void *items, size_t count, size_t size) {
  align(&layout->bytes);
  rf_pack_table table = {(uint32_t)layout->bytes.length, (uint32_t)count};
  if (count) rf_buffer_add(&layout->bytes, (rf_str){items, count * size});
  return table;
}

static rf_pack_text add_text(pack_layout *layout, rf_str text) {
  if (!text.length) return (rf_pack_text){0};
  rf_pack_text added = {(uint32_t)layout->bytes.length, (uint32_t)text.length};
  rf_buffer_add(&layout->bytes, text);
  rf_buffer_add_char(&layout->bytes, '\0');
  return added;
}

static bool write_meanings(pack_layout *layout, rf_pack_node *nodes) {
  uint32_t node_count = layout->pack.nodes.count, count = 1;
  rf_pack_meaning *found = RF_NEW_ZEROED(layout->draft->arena, rf_pack_meaning, node_count);
  if (!found) return false;
  rf_hash_index index = {0};
  for (uint32_t node = 1; node < node_count; node++) {
    rf_pack_meaning meaning = meaning_of(layout, layout->samples[node]);
    if (!rf_roles_any(meaning.roles)) continue;
    uint32_t hash = hash_meaning(meaning), id, tried = 0;
    do id = rf_index_next(&index, hash, &tried);
    while (id && !same_meaning(found[id], meaning));
    if (!id) {
      id = count++;
      found[id] = meaning;
      if (!rf_index_add(layout->draft->arena, &index, hash, id)) return false;
    }
    nodes[node].meaning = (uint16_t)id;
  }
  layout->pack.meanings = add_table(layout, found, count, sizeof *found);
  return true;
}

static int by_word(const void *a, const void *b) {
  return ((const rf_pack_edge *)a)->word - ((const rf_pack_edge *)b)->word;
}

static bool write_automaton(pack_layout *layout) {
  const rf_trie_node *trie_nodes = layout->trie->nodes;
  uint32_t node_count = layout->pack.nodes.count, count = 0;
  rf_pack_node *nodes = RF_NEW_ZEROED(layout->draft->arena, rf_pack_node, node_count);
  rf_pack_edge *edges = RF_NEW(layout->draft->arena, rf_pack_edge, layout->edge_count + 1);
  if (!nodes || !edges) return false;
  for (uint32_t node = 1; node < node_count; node++) {
    uint32_t first = count, child = trie_nodes[layout->samples[node]].first_child;
    for (; child; child = trie_nodes[child].next_sibling)
      edges[count++] = (rf_pack_edge){trie_nodes[child].word, layout->merged[child]};
    qsort(edges + first, count - first, sizeof *edges, by_word);
    nodes[node] = (rf_pack_node){.first_edge = first, .edge_count = (uint16_t)(count - first)};
  }
  if (!write_meanings(layout, nodes)) return false;
  layout->pack.nodes = add_table(layout, nodes, node_count, sizeof *nodes);
  layout->pack.edges = add_table(layout, edges, count, sizeof *edges);
  return true;
}

static bool write_words(pack_layout *layout) {
  const rf_trie *trie = layout->trie;
  rf_pack_word *words = RF_NEW_ZEROED(layout->draft->arena, rf_pack_word, trie->word_count);
  if (!words) return false;
  uint32_t phrases = rf_trie_root(RF_ROOT_PHRASES);
  uint32_t at_start = rf_trie_child(trie, phrases, RF_WORD_START);
  for (size_t id = RF_WORD_FIRST; id < trie->word_count; id++) {
    const rf_trie_word *word = &trie->words[id];
    words[id] = (rf_pack_word){
        .offset = (uint32_t)layout->bytes.length,
        .length = (uint8_t)word->text.length,
        .flags = word->flags,
        .accents = word->accents,
        .first = layout->merged[rf_trie_child(trie, phrases, (rf_word_id)id)],
        .first_at_start = layout->merged[rf_trie_child(trie, at_start, (rf_word_id)id)]};
    rf_buffer_add(&layout->bytes, word->text);
  }
  layout->pack.words = add_table(layout, words, trie->word_count, sizeof *words);
  return true;
}

static bool write_word_slots(pack_layout *layout) {
  const rf_trie *trie = layout->trie;
  size_t count = 2;
  while (count < 2 * trie->word_count) count *= 2;
  rf_word_id *slots = RF_NEW_ZEROED(layout->draft->arena, rf_word_id, count);
  if (!slots) return false;
  for (size_t id = RF_WORD_FIRST; id < trie->word_count; id++) {
    size_t slot = trie->words[id].hash;
    while (slots[slot & (count - 1)]) slot++;
    slots[slot & (count - 1)] = (rf_word_id)id;
  }
  layout->pack.word_slots = add_table(layout, slots, count, sizeof *slots);
  return true;
}

static bool write_correctables(pack_layout *layout) {
  const rf_trie *trie = layout->trie;
  uint32_t starts[UINT8_MAX + 2] = {0}; /* of the words of each length */
  for (size_t id = 0; id < trie->word_count; id++)
    if (trie->words[id].correctable) starts[rf_character_count(trie->words[id].text) + 1]++;
  for (size_t i = 1; i < RF_COUNT(starts); i++) starts[i] += starts[i - 1];
  uint32_t count = starts[RF_COUNT(starts) - 1];

  rf_pack_correctable *sorted = RF_NEW_ZEROED(layout->draft->arena, rf_pack_correctable, count + 1);
  if (!sorted) return false;
  for (size_t id = 0; id < trie->word_count; id++) {
    if (!trie->words[id].correctable) continue;
    rf_str text = trie->words[id].text;
    uint16_t characters = (uint16_t)rf_character_count(text);
    sorted[starts[characters]++] =
        (rf_pack_correctable){rf_letter_bits(text), (rf_word_id)id, characters};
  }
  layout->pack.correctables = add_table(layout, sorted, count, sizeof *sorted);
  return true;
}

static bool write_affixes(pack_layout *layout) {
  const rf_draft *draft = layout->draft;
  rf_pack_affix *affixes = RF_NEW_ZEROED(draft->arena, rf_pack_affix, draft->affix_count + 1);
  if (!affixes) return false;
  for (size_t i = 0; i < draft->affix_count; i++) {
    affixes[i].text = add_text(layout, draft->affixes[i].text);
    layout->pack.affix_bits[draft->affixes[i].kind] |= rf_affix_bit(draft->affixes[i].text);
    affixes[i].replacement = add_text(layout, draft->affixes[i].replacement);
    for (unsigned later = draft->affixes[i].kind + 1U; later <= RF_AFFIX_KIND_COUNT; later++)
      layout->pack.affix_starts[later]++;
  }
  layout->pack.affixes = add_table(layout, affixes, draft->affix_count, sizeof *affixes);
  return true;
}

static void write_settings(pack_layout *layout) {
  const rf_draft *draft = layout->draft;
  rf_pack *pack = &layout->pack;
  pack->tag = add_text(layout, draft->tag);
  pack->name = add_text(layout, draft->name);
  pack->vowels = add_text(layout, draft->vowels);
  pack->keyboard = add_text(layout, draft->keyboard);
  pack->separator = add_text(layout, draft->separator);
  for (size_t i = 0; i < RF_LIKENESS_COUNT; i++) {
    /* A host's rules go before the shipped ones, so that they can respell a name for them. */
    rf_buffer rules = draft->sounds[i];
    rules.arena = draft->arena;
    if (draft->base) rf_buffer_add(&rules, rf_pack_str(draft->base, draft->base->sounds[i]));
    pack->sounds[i] = add_text(layout, (rf_str){rules.data, rules.length});
  }
  for (size_t i = 0; i < RF_TEMPLATE_COUNT; i++)
    pack->templates[i] = add_text(layout, draft->templates[i]);
  pack->scripts = draft->scripts;
  pack->grammar = draft->grammar;
  pack->level = (uint8_t)draft->level;
  pack->uses_word_list = draft->uses_word_list;
}

const rf_pack *rf_draft_lay_out(rf_draft *draft, rf_arena *arena) {
  pack_layout layout;
  memset(&layout, 0, sizeof layout); /* the header's padding too, so that builds are alike */
  layout.draft = draft;
  layout.trie = &draft->trie;
  layout.bytes = rf_buffer_make(draft->arena);
  add_table(&layout, &layout.pack, 1, sizeof(rf_pack));
  if (!merge_nodes(&layout) || !write_affixes(&layout) || !write_words(&layout) ||
      !write_word_slots(&layout) || !write_correctables(&layout) || !write_automaton(&layout))
    return NULL;
  /* Last, so that a variant that only differs in its wording has the same tables. */
  write_settings(&layout);
  align(&layout.bytes);
  rf_pack *pack = draft->arena->failed ? NULL : rf_arena_take(arena, layout.bytes.length);
  if (!pack) return NULL;
  memcpy(layout.pack.magic, RF_PACK_MAGIC, sizeof layout.pack.magic);
  layout.pack.layout = RF_PACK_LAYOUT;
  layout.pack.size = (uint32_t)layout.bytes.length;
  memcpy(layout.bytes.data, &layout.pack, sizeof layout.pack);
  return memcpy(pack, layout.bytes.data, layout.bytes.length);
}
