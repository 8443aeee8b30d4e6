/* Most replies state no value, and one look at their words' flags shows that. So each phrase of a
 * value flags one of its words: the one that other phrases use least, and never its "in" or "the".
 */
#include "pack/draft.h"
#include "text/distance.h"

/* A shorter word is too near others to be the goal of a correction. */
enum { SHORTEST_CORRECTED = 6 };

/* The flags of all the roles that end at a node. Of the units, only [seconds.whole] and
 * [counted.none] stand without a number. */
static unsigned flags_of(const rf_trie_node *node) {
  unsigned flags = 0;
  for (unsigned role = 0; role < RF_FIRST_TRAIT; role++)
    if (rf_roles_have(node->roles, role)) flags |= rf_role_table[role].flags;
  return RF_HAS(node, SECONDS_WHOLE, COUNTED_NONE) ? flags | RF_NO_NUMBER : flags;
}

static rf_trie_word *key_word(rf_trie *trie, const uint32_t *uses, uint32_t node) {
  rf_word_id best = RF_WORD_NONE;
  for (; node >= RF_TRIE_FIRST; node = trie->nodes[node].parent) {
    rf_word_id word = trie->nodes[node].word;
    bool is_longer = trie->words[word].text.length > trie->words[best].text.length;
    if (word >= RF_WORD_FIRST &&
        (!best || uses[word] < uses[best] || (uses[word] == uses[best] && is_longer)))
      best = word;
  }
  return best ? &trie->words[best] : NULL;
}

void rf_draft_mark_key_words(rf_draft *draft) {
  rf_trie *trie = &draft->trie;
  uint32_t *uses = RF_NEW_ZEROED(draft->arena, uint32_t, trie->word_count);
  bool *is_plain = RF_NEW_ZEROED(draft->arena, bool, trie->node_count);
  if (!uses || !is_plain) return;
  is_plain[rf_trie_root(RF_ROOT_PHRASES)] = true;
  for (uint32_t node = RF_TRIE_FIRST; node < trie->node_count; node++) {
    is_plain[node] = is_plain[trie->nodes[node].parent];
    uses[trie->nodes[node].word] += is_plain[node];
  }
  for (uint32_t node = RF_TRIE_FIRST; node < trie->node_count; node++) {
    unsigned flags = is_plain[node] ? 0 : flags_of(&trie->nodes[node]);
    rf_trie_word *word =
        flags & (RF_NO_NUMBER | RF_WITH_NUMBER) ? key_word(trie, uses, node) : NULL;
    if (!word) continue;
    word->flags |= flags & RF_NO_NUMBER ? RF_WORD_OF_VALUE : RF_WORD_BESIDE_VALUE;
    word->correctable |=
        flags & RF_CORRECTABLE && rf_character_count(word->text) >= SHORTEST_CORRECTED;
  }
}
