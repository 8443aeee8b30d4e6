/* A pack's words and phrases as they are gathered, before equal endings are shared. */
#ifndef RF_PACK_TRIE_H
#define RF_PACK_TRIE_H

#include "pack/index.h"
#include "pack/pack.h"

typedef struct rf_trie_word {
  rf_str text;
  uint32_t hash;
  uint16_t accents; /* this and the flags as in rf_pack_word */
  uint8_t flags;
  bool correctable;
} rf_trie_word;

/* A node comes after its parent. 0 stands for no node. */
typedef struct rf_trie_node {
  rf_roles roles;
  uint32_t parent, first_child, next_sibling;
  /* The entries, counted from 1, that gave the phrase its value and its side; or 0. */
  uint32_t valued_by, sided_by;
  rf_word_id word;  /* that leads here */
  bool in_format_1; /* a file of that format lists the phrase */
} rf_trie_node;

/* The roots come first, each at one more than its rf_root. */
enum { RF_TRIE_FIRST = RF_ROOT_COUNT + 1 };
static inline uint32_t rf_trie_root(rf_root root) { return (uint32_t)root + 1; }

enum { RF_MAX_TRIE_NODES = 1 << 20 };

typedef struct rf_trie {
  rf_arena *arena;
  rf_trie_word *words;
  rf_trie_node *nodes;
  size_t word_count, word_capacity, node_count, node_capacity;
  rf_hash_index word_index, node_index;
} rf_trie;

bool rf_trie_start(rf_trie *trie, rf_arena *arena);

/* The next three add what is new, and return 0 when the trie is full or memory runs out. */

/* A word that had accents is a word apart only if rf_trie_exact_word has listed it. */
rf_word_id rf_trie_word_id(rf_trie *trie, rf_str text, uint16_t accents);
rf_word_id rf_trie_exact_word(rf_trie *trie, rf_str text, uint16_t accents);
uint32_t rf_trie_step(rf_trie *trie, uint32_t from, rf_word_id word);

/* The child that `word` leads to, or 0. */
uint32_t rf_trie_child(const rf_trie *trie, uint32_t from, rf_word_id word);

#endif
