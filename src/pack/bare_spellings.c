/* People leave out accents even where those tell words apart. A phrase then keeps its meaning,
 * unless the pack lists that spelling itself, or phrases that mean different things share it. */
#include "pack/draft.h"

/* Returns false when the trie is full. */
static bool add_bare_words(rf_trie *trie, size_t count, rf_word_id *bare) {
  for (size_t id = 0; id < count; id++) {
    const rf_trie_word accented = trie->words[id];
    size_t first_new = trie->word_count;
    bare[id] = accented.accents ? rf_trie_exact_word(trie, accented.text, 0) : (rf_word_id)id;
    if (id && !bare[id]) return false;
    rf_trie_word *word = &trie->words[bare[id]];
    unsigned hidden = accented.flags & (bare[id] >= first_new ? UINT8_MAX : word->flags);
    word->flags = (uint8_t)(((word->flags | accented.flags) & ~(unsigned)RF_WORD_ONLY_OF_MATTERS) |
                            (hidden & RF_WORD_ONLY_OF_MATTERS));
  }
  return true;
}

static bool add_bare_nodes(rf_trie *trie, size_t count, const rf_word_id *bare_words,
                           uint32_t *bare) {
  for (uint32_t id = 0; id < count; id++) {
    bare[id] = id < RF_TRIE_FIRST ? id
                                  : rf_trie_step(trie, bare[trie->nodes[id].parent],
                                                 bare_words[trie->nodes[id].word]);
    if (id && !bare[id]) return false;
  }
  return true;
}

static bool mean_the_same(const rf_draft *draft, uint32_t a, uint32_t b) {
  return rf_roles_equal(draft->trie.nodes[a].roles, draft->trie.nodes[b].roles) &&
         rf_draft_value_at(draft, a) == rf_draft_value_at(draft, b);
}

static void lend_meanings(rf_draft *draft, size_t count, const uint32_t *bare) {
  rf_trie_node *nodes = draft->trie.nodes;
  uint32_t *lenders = RF_NEW_ZEROED(draft->arena, uint32_t, draft->trie.node_count);
  bool *is_shared = RF_NEW_ZEROED(draft->arena, bool, draft->trie.node_count);
  if (!lenders || !is_shared) return;
  for (uint32_t id = RF_TRIE_FIRST; id < count; id++) {
    if (!rf_roles_any(nodes[id].roles) || rf_roles_any(nodes[bare[id]].roles)) continue;
    if (!lenders[bare[id]]) lenders[bare[id]] = id;
    is_shared[bare[id]] |= !mean_the_same(draft, id, lenders[bare[id]]);
  }
  for (uint32_t id = RF_TRIE_FIRST; id < draft->trie.node_count; id++) {
    if (!lenders[id] || is_shared[id]) continue;
    nodes[id].roles = nodes[lenders[id]].roles;
    nodes[id].valued_by = nodes[lenders[id]].valued_by;
    nodes[id].in_format_1 = nodes[lenders[id]].in_format_1;
  }
}

void rf_draft_add_bare_spellings(rf_draft *draft) {
  if (!(draft->grammar & RF_DISTINCT_ACCENTS)) return;
  rf_trie *trie = &draft->trie;
  size_t word_count = trie->word_count, node_count = trie->node_count;
  rf_word_id *words = RF_NEW(draft->arena, rf_word_id, word_count);
  uint32_t *nodes = RF_NEW(draft->arena, uint32_t, node_count);
  if (!words || !nodes) return;
  if (add_bare_words(trie, word_count, words) && add_bare_nodes(trie, node_count, words, nodes))
    lend_meanings(draft, node_count, nodes);
  else if (!draft->arena->failed)
    rf_mistake(draft->report, draft->place,
               "the pack is too large to be spelt without accents too");
}
