/* A compiled language pack: its words, and its phrases as a minimal automaton over those words.
 * The shipped packs are constant data made at build time, so an unused one is never paged in. */
#ifndef RF_PACK_PACK_H
#define RF_PACK_PACK_H

#include "pack/grammar.h"
#include "pack/role_set.h"
#include "pack/sounds.h"
#include "pack/templates.h"
#include "text/word_list.h"

/* Text in a pack's pool. Offsets, unlike pointers, need no work when a program starts. */
typedef struct rf_pack_text {
  uint32_t offset, length;
} rf_pack_text;

typedef uint16_t rf_word_id;
typedef uint16_t rf_node_id;

/* Word ids below RF_WORD_FIRST are the notation's own symbols. */
enum {
  RF_WORD_NONE,
  RF_WORD_START,   /* ^ */
  RF_WORD_END,     /* $ */
  RF_WORD_NUMBER,  /* {n} */
  RF_WORD_ORDINAL, /* {nth} */
  RF_WORD_FIRST
};

/* Node 0 is the dead end. */
enum { RF_NODE_NONE };

enum {
  RF_WORD_NEEDS_MARK = 1 << 0, /* listed in `accented`: matches only a token that had its accent */
  RF_WORD_NUMERIC = 1 << 1,    /* occurs in a numeric role */
  RF_WORD_OPENS_NUMBER = 1 << 2, /* as the first word of its phrase */
  RF_WORD_OPENS_VALUE = 1 << 3,  /* is the first of a phrase of units or values */
  RF_WORD_OF_VALUE = 1 << 4,     /* stands for a phrase that states a value without a number */
  RF_WORD_BESIDE_VALUE = 1 << 5, /* or for one that makes a value of a number */
  RF_WORD_IS_TITLE = 1 << 6,     /* listed in `titles`: the full stop after it ends no sentence */
  RF_WORD_ONLY_OF_MATTERS = 1 << 7, /* so to the rules it is unknown, and may be a "not" */
};

typedef struct rf_pack_word {
  uint32_t hash, offset;
  uint8_t length, flags;
  /* Where the word leads from RF_ROOT_PHRASES, and from there after ^: the two commonest steps. */
  rf_node_id first, first_at_start;
} rf_pack_word;

typedef struct rf_pack_edge {
  rf_node_id from;
  rf_word_id word;
  rf_node_id to;
} rf_pack_edge;

/* What a phrase that ends at a node means. */
typedef struct rf_pack_meaning {
  rf_roles roles;
  int32_t value; /* a section's integer, or its RF_SIGN bits */
} rf_pack_meaning;

typedef struct rf_pack_node {
  uint32_t exits;   /* rf_exit_bit of every word that leads on, to spare most look-ups */
  uint16_t meaning; /* 0, which has no roles, where no phrase ends */
} rf_pack_node;

/* A word of a correctable role. They are sorted by `characters`. */
typedef struct rf_pack_correctable {
  uint32_t letter_bits;
  rf_word_id word;
  uint16_t characters;
} rf_pack_correctable;

typedef enum rf_affix_kind {
  RF_AFFIX_PREFIX,   /* may stand before a label's word and leave it whole */
  RF_AFFIX_JOINER,   /* a prefix that means "and", which may also stand before the pack's words */
  RF_AFFIX_ENDING,   /* may differ between a reply's word and a label's */
  RF_AFFIX_STEM,     /* an ending that is only taken off to compare with descriptions */
  RF_AFFIX_OPPOSITE, /* a prefix that turns a word's meaning, and so is never a typo */
  RF_AFFIX_VERB,     /* a prefix that only changes a verb's form */
  RF_AFFIX_WEAK,     /* a letter that comes and goes among a verb's forms */
  RF_AFFIX_CONTRACTION,  /* what follows an apostrophe inside a word */
  RF_AFFIX_ABBREVIATION, /* a word, and as its replacement the way a label may shorten it */
  RF_AFFIX_VARIANT,      /* a word, and as its replacement the same word in another orthography */
  RF_AFFIX_KIND_COUNT
} rf_affix_kind;

typedef struct rf_pack_affix {
  rf_pack_text text, replacement; /* both folded; "ies>y" has a replacement */
} rf_pack_affix;

typedef struct rf_pack {
  const char *pool; /* every text in it that is not a word ends in NUL */
  rf_pack_text tag; /* in lower case, with hyphens */
  rf_pack_text name;
  rf_pack_text vowels;    /* folded; empty where the script does not write them */
  rf_pack_text keyboard;  /* its rows of keys as written, with spaces between them */
  rf_pack_text separator; /* between the items of a list; empty for a comma and a space */
  rf_pack_text sounds[RF_LIKENESS_COUNT];    /* rules, for rf_sound_rules_read */
  rf_pack_text templates[RF_TEMPLATE_COUNT]; /* empty where not worded */
  uint32_t scripts;                          /* a bit for each rf_script */
  rf_grammar grammar;
  const rf_word_list *word_list; /* or NULL */

  /* The affixes of kind k are those from affix_starts[k] to affix_starts[k + 1], longest first. */
  const rf_pack_affix *affixes;
  uint16_t affix_starts[RF_AFFIX_KIND_COUNT + 1];

  const rf_pack_word *words;
  const rf_word_id *word_slots; /* open addressing by hash */
  uint32_t word_count, word_mask;
  const rf_pack_correctable *correctables;
  uint32_t correctable_count;

  const rf_pack_node *nodes;
  const rf_pack_meaning *meanings;
  const rf_pack_edge *edges; /* open addressing by rf_edge_hash */
  uint32_t node_count, meaning_count, edge_mask;
  rf_node_id roots[RF_ROOT_COUNT];
} rf_pack;

static inline rf_str rf_pack_str(const rf_pack *pack, rf_pack_text text) {
  return (rf_str){pack->pool + text.offset, text.length};
}

static inline rf_str rf_pack_word_text(const rf_pack *pack, rf_word_id word) {
  return (rf_str){pack->pool + pack->words[word].offset, pack->words[word].length};
}

/* The notation's symbols have bits of their own. */
static inline uint32_t rf_exit_bit(rf_word_id word) {
  return 1U << (word < RF_WORD_FIRST ? word : RF_WORD_FIRST + word % (32U - RF_WORD_FIRST));
}

static inline uint32_t rf_edge_hash(rf_node_id from, rf_word_id word) {
  return (((uint32_t)from << 16 | word) * 2654435761U) >> 12;
}

/* The node that `word` leads to, or RF_NODE_NONE. */
static inline rf_node_id rf_pack_step(const rf_pack *pack, rf_node_id from, rf_word_id word) {
  if (!(pack->nodes[from].exits & rf_exit_bit(word))) return RF_NODE_NONE;
  for (uint32_t slot = rf_edge_hash(from, word);; slot++) {
    const rf_pack_edge *edge = &pack->edges[slot & pack->edge_mask];
    if (edge->from == RF_NODE_NONE || (edge->from == from && edge->word == word)) return edge->to;
  }
}

static inline const rf_pack_meaning *rf_pack_meaning_at(const rf_pack *pack, rf_node_id node) {
  return &pack->meanings[pack->nodes[node].meaning];
}

/* The id of a folded word, or RF_WORD_NONE. A word that had an accent prefers the entry that needs
 * one. */
static inline rf_word_id rf_pack_find_word(const rf_pack *pack, rf_str text, uint32_t hash,
                                           bool marked) {
  rf_word_id plain = RF_WORD_NONE;
  for (uint32_t slot = hash;; slot++) {
    rf_word_id id = pack->word_slots[slot & pack->word_mask];
    if (id == RF_WORD_NONE) return plain;
    const rf_pack_word *word = &pack->words[id];
    if (word->hash != hash || !rf_str_equal(rf_pack_word_text(pack, id), text)) continue;
    if (((word->flags & RF_WORD_NEEDS_MARK) != 0) == marked) return id;
    if (marked) plain = id;
  }
}

#endif
