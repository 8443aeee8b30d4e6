/* A pack's large tables without what follows from the rest, for the npm package. Hash tables do
 * not compress, and would make it several times as large. bindings/js/unsqueeze.c reads this.
 *
 * It is in columns, so that like stands by like. A number has seven bits a byte, low bits first.
 * Nodes and meanings are numbered anew, in the order that they are first named. */
#ifndef RF_PACKC_SQUEEZED_H
#define RF_PACKC_SQUEEZED_H

#include "pack/pack.h"

/* A word's bytes are all above this, so a count up to it also ends the word before. */
enum { RF_MOST_DROP_COUNT = 31 };

typedef enum rf_meaning_code {
  RF_MEANING_NONE,
  RF_MEANING_LAST, /* that of the last node that had one */
  RF_MEANING_NEW   /* the next of `meanings`; or, plus its number, an earlier one */
} rf_meaning_code;

/* The word of a changed edge. A lower code is a step up from the word of the node's last change. */
typedef enum rf_word_code {
  RF_WORD_UNUSED = 32,             /* plus how many to skip: see rf_unused_word */
  RF_WORD_FAR = RF_WORD_UNUSED + 8 /* plus the word's high byte; its low one follows */
} rf_word_code;

/* Where a changed edge leads. */
typedef enum rf_end_code {
  RF_END_REMOVED,
  RF_END_NEW,
  RF_END_LAST_OF_WORD,
  RF_END_RECENT,                  /* plus its place among the recent ends */
  RF_END_FAR = RF_END_RECENT + 16 /* plus the end's high byte; far_ends has its low one */
} rf_end_code;

/* What the writer and the reader both know of the changes so far. */
typedef struct rf_change_history {
  rf_node_id recent_ends[RF_END_FAR - RF_END_RECENT]; /* the latest first */
  rf_node_id *last_ends;                              /* by word */
  uint32_t newest_word;
} rf_change_history;

static inline void rf_remember_change(rf_change_history *history, uint32_t word, rf_node_id end) {
  if (!end) return;
  if (!history->last_ends[word]) history->newest_word = word;
  history->last_ends[word] = end;
  rf_node_id moved = end;
  for (size_t i = 0; i < RF_COUNT(history->recent_ends); i++) {
    rf_node_id displaced = history->recent_ends[i];
    history->recent_ends[i] = moved;
    if (displaced == end) break;
    moved = displaced;
  }
}

/* The first word above the newest that no edge has had, after `skip` such. There must be one. */
static inline uint32_t rf_unused_word(const rf_change_history *history, uint32_t skip) {
  uint32_t word = history->newest_word + 1;
  while (history->last_ends[word] || skip--) word++;
  return word;
}

typedef enum rf_column {
  /* The pool up to its first word. Then for each word, and once more to end the last: a byte that
   * is 0, or one more than how many bytes to drop from the word before; and what to add. */
  RF_COLUMN_POOL,
  /* For each word: twice its flags, and one more if it is correctable. */
  RF_COLUMN_WORD_FLAGS,
  /* For each meaning but the empty one: each of its roles plus one, 0, and its value as 32 bits. */
  RF_COLUMN_MEANINGS,
  /* For each node, depth first from each root, a node's new ends following it in order: an
   * rf_meaning_code; and twice the count of its changes, plus one if it makes them to a copy of the
   * edges of an earlier node, which is then the next of the copies. */
  RF_COLUMN_NODE_MEANINGS,
  RF_COLUMN_CHANGE_COUNTS,
  RF_COLUMN_COPIES,
  /* For each change: an rf_word_code and an rf_end_code. */
  RF_COLUMN_CHANGE_WORDS,
  RF_COLUMN_CHANGE_ENDS,
  RF_COLUMN_FAR_ENDS,
  RF_COLUMN_COUNT
} rf_column;

typedef struct rf_squeezed_pack {
  const uint8_t *columns[RF_COLUMN_COUNT];
  uint32_t first_word_offset, root_count, edge_count;
} rf_squeezed_pack;

/* In the order of the library's languages. */
extern const rf_squeezed_pack *const rf_squeezed_packs[];

#endif
