/* Merges the trie's nodes that have the same future, and writes the tables of an rf_pack. */
#include "pack/draft.h"
#include "pack/tables.h"
#include "text/distance.h"

/* rf_edge_hash has 20 bits, and its table is at most half full. */
enum { MAX_EDGES = 1 << 19 };

typedef struct pack_layout {
  rf_draft *draft;
  const rf_trie *trie;
  rf_arena *arena;
  rf_pack *pack;
  rf_node_id *merged; /* the pack's node for each of the trie's */
  uint32_t *samples;  /* one of the trie's nodes for each of the pack's */
  uint32_t edge_count;
} pack_layout;

static rf_pack_meaning meaning_of(const pack_layout *layout, uint32_t id) {
  const rf_trie_node *node = &layout->trie->nodes[id];
  return (rf_pack_meaning){node->roles,
                           node->valued_by ? layout->draft->entries[node->valued_by - 1].value : 0};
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
    node = layout->pack->node_count++;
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
  layout->pack->node_count = 1;
  for (uint32_t id = (uint32_t)count - 1; id; id--)
    if (!merge_node(layout, &futures, id)) return false;
  for (unsigned root = 0; root < RF_ROOT_COUNT; root++)
    layout->pack->roots[root] = layout->merged[rf_trie_root((rf_root)root)];
  return true;
}

/* The mask of a table that `count` items fill at most half. */
static uint32_t mask_for(uint32_t count) {
  uint32_t size = 2;
  while (size < count * 2) size *= 2;
  return size - 1;
}

static bool write_meanings(pack_layout *layout, rf_pack_node *nodes) {
  rf_pack *pack = layout->pack;
  rf_pack_meaning *found = RF_NEW_ZEROED(layout->draft->arena, rf_pack_meaning, pack->node_count);
  if (!found) return false;
  rf_hash_index index = {0};
  pack->meaning_count = 1;
  for (uint32_t node = 1; node < pack->node_count; node++) {
    rf_pack_meaning meaning = meaning_of(layout, layout->samples[node]);
    if (!rf_roles_any(meaning.roles)) continue;
    uint32_t hash = hash_meaning(meaning), id, tried = 0;
    do id = rf_index_next(&index, hash, &tried);
    while (id && !same_meaning(found[id], meaning));
    if (!id) {
      id = pack->meaning_count++;
      found[id] = meaning;
      if (!rf_index_add(layout->draft->arena, &index, hash, id)) return false;
    }
    nodes[node].meaning = (uint16_t)id;
  }
  rf_pack_meaning *meanings = RF_NEW(layout->arena, rf_pack_meaning, pack->meaning_count);
  if (meanings) pack->meanings = memcpy(meanings, found, pack->meaning_count * sizeof *found);
  return meanings != NULL;
}

static bool write_automaton(pack_layout *layout) {
  rf_pack *pack = layout->pack;
  const rf_trie_node *trie_nodes = layout->trie->nodes;
  pack->edge_mask = mask_for(layout->edge_count);
  rf_pack_node *nodes = RF_NEW_ZEROED(layout->arena, rf_pack_node, pack->node_count);
  pack->nodes = nodes;
  pack->edges = RF_NEW_ZEROED(layout->arena, rf_pack_edge, pack->edge_mask + 1);
  if (!nodes || !pack->edges) return false;
  for (uint32_t node = 1; node < pack->node_count; node++) {
    uint32_t child = trie_nodes[layout->samples[node]].first_child;
    for (; child; child = trie_nodes[child].next_sibling)
      rf_pack_add_edge(
          pack, (rf_pack_edge){(rf_node_id)node, trie_nodes[child].word, layout->merged[child]});
  }
  return write_meanings(layout, nodes);
}

/* The pool starts with the NUL that every empty text shares. */
static rf_pack_text add_text(rf_buffer *pool, rf_str text) {
  if (!text.length) return (rf_pack_text){0};
  rf_pack_text added = {(uint32_t)pool->length, (uint32_t)text.length};
  rf_buffer_add(pool, text);
  rf_buffer_add_char(pool, '\0');
  return added;
}

static bool write_words(pack_layout *layout, rf_buffer *pool) {
  rf_pack *pack = layout->pack;
  pack->word_count = (uint32_t)layout->trie->word_count;
  pack->word_mask = mask_for(pack->word_count);
  rf_pack_word *words = RF_NEW_ZEROED(layout->arena, rf_pack_word, pack->word_count);
  pack->words = words;
  pack->word_slots = RF_NEW_ZEROED(layout->arena, rf_word_id, pack->word_mask + 1);
  if (!words || !pack->word_slots) return false;
  for (uint32_t id = RF_WORD_START; id < pack->word_count; id++) {
    const rf_trie_word *word = &layout->trie->words[id];
    words[id] = (rf_pack_word){.offset = (uint32_t)pool->length,
                               .length = (uint8_t)word->text.length,
                               .flags = word->flags};
    rf_buffer_add(pool, word->text);
  }
  return true;
}

static bool write_correctables(pack_layout *layout) {
  const rf_trie *trie = layout->trie;
  uint32_t starts[UINT8_MAX + 2] = {0}; /* of the words of each length */
  for (size_t id = 0; id < trie->word_count; id++)
    if (trie->words[id].correctable) starts[rf_character_count(trie->words[id].text) + 1]++;
  for (size_t i = 1; i < RF_COUNT(starts); i++) starts[i] += starts[i - 1];
  uint32_t count = starts[RF_COUNT(starts) - 1];

  rf_pack_correctable *sorted = RF_NEW_ZEROED(layout->arena, rf_pack_correctable, count + 1);
  if (!sorted) return false;
  for (size_t id = 0; id < trie->word_count; id++) {
    if (!trie->words[id].correctable) continue;
    rf_pack_correctable word = rf_pack_correctable_of(trie->words[id].text, (rf_word_id)id);
    sorted[starts[word.characters]++] = word;
  }
  layout->pack->correctables = sorted;
  layout->pack->correctable_count = count;
  return true;
}

static bool write_settings(pack_layout *layout, rf_buffer *pool) {
  const rf_draft *draft = layout->draft;
  rf_pack *pack = layout->pack;
  rf_pack_affix *affixes = RF_NEW_ZEROED(layout->arena, rf_pack_affix, draft->affix_count + 1);
  if (!affixes) return false;
  for (size_t i = 0; i < draft->affix_count; i++) {
    affixes[i].text = add_text(pool, draft->affixes[i].text);
    affixes[i].replacement = add_text(pool, draft->affixes[i].replacement);
    for (unsigned later = draft->affixes[i].kind + 1U; later <= RF_AFFIX_KIND_COUNT; later++)
      pack->affix_starts[later]++;
  }
  pack->affixes = affixes;
  pack->tag = add_text(pool, draft->tag);
  pack->name = add_text(pool, draft->name);
  pack->vowels = add_text(pool, draft->vowels);
  pack->keyboard = add_text(pool, draft->keyboard);
  pack->separator = add_text(pool, draft->separator);
  for (size_t i = 0; i < RF_LIKENESS_COUNT; i++) {
    /* A host's rules go before the shipped ones, so that they can respell a name for them. */
    rf_buffer rules = draft->sounds[i];
    rules.arena = draft->arena;
    if (draft->base) rf_buffer_add(&rules, rf_pack_str(draft->base, draft->base->sounds[i]));
    pack->sounds[i] = add_text(pool, (rf_str){rules.data, rules.length});
  }
  for (size_t i = 0; i < RF_TEMPLATE_COUNT; i++)
    pack->templates[i] = add_text(pool, draft->templates[i]);
  pack->scripts = draft->scripts;
  pack->grammar = draft->grammar;
  pack->word_list = draft->word_list;
  return true;
}

const rf_pack *rf_draft_lay_out(rf_draft *draft, rf_arena *arena) {
  pack_layout layout = {draft, &draft->trie, arena, .pack = RF_NEW_ZEROED(arena, rf_pack, 1)};
  rf_buffer pool = rf_buffer_make(draft->arena);
  rf_buffer_add_char(&pool, '\0');
  if (!layout.pack || !merge_nodes(&layout) || !write_automaton(&layout) ||
      !write_settings(&layout, &pool) || !write_words(&layout, &pool) ||
      !write_correctables(&layout) || draft->arena->failed)
    return NULL;
  layout.pack->pool = rf_arena_copy(arena, rf_buffer_text(&pool)).data;
  if (!layout.pack->pool) return NULL;
  rf_pack_index_words(layout.pack);
  return layout.pack;
}
