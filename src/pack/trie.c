#include "pack/trie.h"

bool rf_trie_start(rf_trie *trie, rf_arena *arena) {
  *trie = (rf_trie){.arena = arena};
  trie->word_count = trie->word_capacity = RF_WORD_FIRST;
  trie->node_count = trie->node_capacity = RF_TRIE_FIRST;
  trie->words = RF_NEW_ZEROED(arena, rf_trie_word, trie->word_count);
  trie->nodes = RF_NEW_ZEROED(arena, rf_trie_node, trie->node_count);
  return trie->words && trie->nodes;
}

static rf_word_id find_word(const rf_trie *trie, rf_str text, uint32_t hash, uint16_t accents) {
  for (uint32_t id, tried = 0; (id = rf_index_next(&trie->word_index, hash, &tried));) {
    const rf_trie_word *word = &trie->words[id];
    if (rf_same_accents(word->accents, accents) && rf_str_equal(word->text, text))
      return (rf_word_id)id;
  }
  return RF_WORD_NONE;
}

static rf_word_id find_or_add_word(rf_trie *trie, rf_str text, uint32_t hash, uint16_t accents) {
  rf_word_id id = find_word(trie, text, hash, accents);
  if (id || trie->word_count > UINT16_MAX) return id;
  rf_trie_word *words = rf_arena_extend(trie->arena, trie->words, trie->word_count,
                                        &trie->word_capacity, sizeof *words);
  if (!words) return RF_WORD_NONE;
  trie->words = words;
  id = (rf_word_id)trie->word_count;
  words[id] = (rf_trie_word){rf_arena_copy(trie->arena, text), hash, accents, 0, false};
  if (!words[id].text.data || !rf_index_add(trie->arena, &trie->word_index, hash, id))
    return RF_WORD_NONE;
  trie->word_count++;
  return id;
}

rf_word_id rf_trie_word_id(rf_trie *trie, rf_str text, uint16_t accents) {
  uint32_t hash = rf_hash(text.data, text.length);
  rf_word_id accented = accents ? find_word(trie, text, hash, accents) : RF_WORD_NONE;
  return accented ? accented : find_or_add_word(trie, text, hash, 0);
}

rf_word_id rf_trie_exact_word(rf_trie *trie, rf_str text, uint16_t accents) {
  return find_or_add_word(trie, text, rf_hash(text.data, text.length), accents);
}

uint32_t rf_trie_child(const rf_trie *trie, uint32_t from, rf_word_id word) {
  /* Phrases are spelt out in order, so the newest child is mostly the one wanted. */
  uint32_t id = trie->nodes[from].first_child;
  if (!id || trie->nodes[id].word == word) return id;
  uint32_t hash = rf_index_mix(from, word);
  for (uint32_t tried = 0; (id = rf_index_next(&trie->node_index, hash, &tried));)
    if (trie->nodes[id].parent == from && trie->nodes[id].word == word) break;
  return id;
}

uint32_t rf_trie_step(rf_trie *trie, uint32_t from, rf_word_id word) {
  uint32_t id = rf_trie_child(trie, from, word);
  if (id || trie->node_count == RF_MAX_TRIE_NODES) return id;
  rf_trie_node *nodes = rf_arena_extend(trie->arena, trie->nodes, trie->node_count,
                                        &trie->node_capacity, sizeof *nodes);
  if (!nodes) return 0;
  trie->nodes = nodes;
  /* A child enters the index only when a newer one takes its place. */
  uint32_t older = nodes[from].first_child;
  if (older &&
      !rf_index_add(trie->arena, &trie->node_index, rf_index_mix(from, nodes[older].word), older))
    return 0;
  id = (uint32_t)trie->node_count++;
  nodes[id] = (rf_trie_node){.parent = from, .next_sibling = older, .word = word};
  nodes[from].first_child = id;
  return id;
}
