/* A compiled language pack: its words, and its phrases as a minimal automaton over those words.
 *
 * It is one run of bytes that starts with an rf_pack and holds no pointer, so it is used where it
 * lies and an unused one is never paged in. Only the version that wrote it reads it. */
#ifndef RF_PACK_PACK_H
#define RF_PACK_PACK_H

#include "base/blocks.h"
#include "pack/grammar.h"
#include "pack/role_set.h"
#include "pack/sounds.h"
#include "pack/templates.h"
#include "text/word_list.h"

/* Every offset counts from the start of the pack. */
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

/* The roles whose every phrase has a {n} or an {nth}. */
#define RF_NEEDING_SLOT                                                                            \
  NTH, MORNING, EVENING, CLOCK, UNIT, NUMBERED, FROM_END, VAGUE_AMOUNT, DAY_OF_MONTH, YEAR

/* Node 0 is the dead end. */
enum { RF_NODE_NONE };

enum {
  RF_WORD_TAKES_COMMA = 1 << 0,  /* listed in `comma_words`: a comma before it is no pause */
  RF_WORD_NUMERIC = 1 << 1,      /* occurs in a numeric role */
  RF_WORD_OPENS_NUMBER = 1 << 2, /* as the first word of its phrase */
  RF_WORD_OPENS_VALUE = 1 << 3,  /* is the first of a phrase of units or values */
  RF_WORD_OF_VALUE = 1 << 4,     /* stands for a phrase that states a value without a number */
  RF_WORD_BESIDE_VALUE = 1 << 5, /* or for one that makes a value of a number */
  RF_WORD_IS_TITLE = 1 << 6,     /* listed in `titles`: the full stop after it ends no sentence */
  RF_WORD_ONLY_OF_MATTERS = 1 << 7, /* so to the rules it is unknown, and may be a "not" */
};

typedef struct rf_pack_word {
  uint32_t offset;
  uint8_t length, flags;
  uint16_t accents; /* that a token must have had, as in rf_token; 0 if it needs none */
  /* Where the word leads from RF_ROOT_PHRASES, and from there after ^: the two commonest steps. */
  rf_node_id first, first_at_start;
} rf_pack_word;

typedef struct rf_pack_edge {
  rf_word_id word;
  rf_node_id to; /* lower than the node that it leaves */
} rf_pack_edge;

/* What a phrase that ends at a node means. */
typedef struct rf_pack_meaning {
  rf_roles roles;
  int32_t value; /* a section's integer, or its RF_SIGN bits */
  int32_t padding;
} rf_pack_meaning;

typedef struct rf_pack_node {
  uint32_t first_edge; /* its edges are sorted by word */
  uint16_t edge_count;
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
  RF_AFFIX_SUFFIX,   /* a word that is written onto the end of another */
  RF_AFFIX_NEGATING, /* a prefix that makes any word the negation that it is by itself */
  RF_AFFIX_AFTER_COLON,  /* an ending that is written behind a colon */
  RF_AFFIX_CONTRACTION,  /* what follows an apostrophe inside a word */
  RF_AFFIX_ABBREVIATION, /* a word, and as its replacement the way a label may shorten it */
  RF_AFFIX_VARIANT,      /* a word, and as its replacement the same word in another orthography */
  RF_AFFIX_KIND_COUNT
} rf_affix_kind;

typedef struct rf_pack_affix {
  rf_pack_text text, replacement; /* both folded; "ies>y" has a replacement */
} rf_pack_affix;

typedef enum rf_level {
  RF_LEVEL_FULL,
  RF_LEVEL_BASIC, /* it lacks the words that could turn a reply's meaning */
  RF_LEVEL_COUNT
} rf_level;

typedef struct rf_pack_table {
  uint32_t offset, count;
} rf_pack_table;

/* Its NUL ends every empty text, whose offset is 0. */
#define RF_PACK_MAGIC "\0rfp"

enum { RF_PACK_ALIGNMENT = 8 };

typedef struct rf_pack {
  char magic[4];
  uint32_t layout;  /* RF_PACK_LAYOUT */
  uint32_t size;    /* of the whole, a multiple of RF_PACK_ALIGNMENT */
  uint32_t scripts; /* a bit for each rf_script */

  /* bindings/js/compress-pack.mjs lists their fields, to compress them as columns. */
  rf_pack_table affixes, words, correctables, nodes, edges, meanings;
  rf_pack_table word_slots; /* open addressing by rf_hash; a power of two */
  uint32_t word_list;       /* the offset of English's rf_word_list; 0 in any other pack */

  rf_grammar grammar;
  uint8_t level;
  uint8_t uses_word_list;

  /* Each of these ends in NUL, as do the affixes. */
  rf_pack_text tag; /* in lower case, with hyphens */
  rf_pack_text name;
  rf_pack_text vowels;    /* folded; empty where the script does not write them */
  rf_pack_text keyboard;  /* its rows of keys as written, with spaces between them */
  rf_pack_text separator; /* between the items of a list; empty for a comma and a space */
  rf_pack_text sounds[RF_LIKENESS_COUNT];    /* rules, for rf_sound_rules_read */
  rf_pack_text templates[RF_TEMPLATE_COUNT]; /* empty where not worded */

  /* The affixes of kind k are those from affix_starts[k] to affix_starts[k + 1], longest first. */
  uint16_t affix_starts[RF_AFFIX_KIND_COUNT + 1];
  rf_node_id roots[RF_ROOT_COUNT];
  uint64_t affix_bits[RF_AFFIX_KIND_COUNT]; /* the rf_affix_bit of each, to spare most searches */
} rf_pack;

/* Differs between byte orders, and between most versions that number things differently. */
#define RF_PACK_LAYOUT ((uint32_t)(sizeof(rf_pack) << 16 | RF_ROLE_COUNT << 8 | RF_SCRIPT_COUNT))

static inline const void *rf_pack_at(const rf_pack *pack, uint32_t offset) {
  return (const char *)pack + offset;
}

static inline rf_str rf_pack_str(const rf_pack *pack, rf_pack_text text) {
  return (rf_str){rf_pack_at(pack, text.offset), text.length};
}

static inline const rf_pack_affix *rf_pack_affixes(const rf_pack *pack) {
  return rf_pack_at(pack, pack->affixes.offset);
}

static inline const rf_pack_word *rf_pack_words(const rf_pack *pack) {
  return rf_pack_at(pack, pack->words.offset);
}

static inline const rf_pack_correctable *rf_pack_correctables(const rf_pack *pack) {
  return rf_pack_at(pack, pack->correctables.offset);
}

static inline const rf_pack_node *rf_pack_nodes(const rf_pack *pack) {
  return rf_pack_at(pack, pack->nodes.offset);
}

static inline const rf_pack_edge *rf_pack_edges(const rf_pack *pack) {
  return rf_pack_at(pack, pack->edges.offset);
}

static inline const rf_pack_meaning *rf_pack_meanings(const rf_pack *pack) {
  return rf_pack_at(pack, pack->meanings.offset);
}

static inline const rf_word_id *rf_pack_word_slots(const rf_pack *pack) {
  return rf_pack_at(pack, pack->word_slots.offset);
}

static inline bool rf_pack_has_affixes(const rf_pack *pack, rf_affix_kind kind) {
  return pack->affix_starts[kind] < pack->affix_starts[kind + 1];
}

/* `text` must not be empty. */
static inline uint64_t rf_affix_bit(rf_str text) {
  return (uint64_t)1 << ((unsigned char)text.data[0] + 7 * text.length) % 64;
}

static inline rf_str rf_pack_word_text(const rf_pack *pack, rf_word_id id) {
  const rf_pack_word *word = &rf_pack_words(pack)[id];
  return (rf_str){rf_pack_at(pack, word->offset), word->length};
}

/* The node that `word` leads to, or RF_NODE_NONE. */
static inline rf_node_id rf_pack_step(const rf_pack *pack, rf_node_id from, rf_word_id word) {
  const rf_pack_node *node = &rf_pack_nodes(pack)[from];
  const rf_pack_edge *edge = rf_pack_edges(pack) + node->first_edge;
  /* The notation's symbols, which are asked for at every step, sort first. */
  if (!node->edge_count || word < edge->word) return RF_NODE_NONE;
  for (size_t count = node->edge_count; count > 1; count -= count / 2)
    if (edge[count / 2].word <= word) edge += count / 2;
  return edge->word == word ? edge->to : RF_NODE_NONE;
}

static inline const rf_pack_meaning *rf_pack_meaning_at(const rf_pack *pack, rf_node_id node) {
  return &rf_pack_meanings(pack)[rf_pack_nodes(pack)[node].meaning];
}

/* The id of a folded word, or RF_WORD_NONE. A word that had accents prefers the entry that needs
 * them, and where accents tell words apart it takes no other. */
static inline rf_word_id rf_pack_find_word(const rf_pack *pack, rf_str text, uint32_t hash,
                                           uint16_t accents) {
  rf_word_id plain = RF_WORD_NONE;
  for (uint32_t slot = hash;; slot++) {
    rf_word_id id = rf_pack_word_slots(pack)[slot & (pack->word_slots.count - 1)];
    if (id == RF_WORD_NONE) return plain;
    if (!rf_short_equal(rf_pack_word_text(pack, id), text)) continue;
    uint16_t needed = rf_pack_words(pack)[id].accents;
    if (rf_same_accents(needed, accents)) return id;
    if (!needed && (accents == RF_ANY_ACCENTS || !(pack->grammar & RF_DISTINCT_ACCENTS)))
      plain = id;
  }
}

#endif
