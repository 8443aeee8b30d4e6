/* A pack's large tables without what follows from the rest, for the npm package. Hash tables do
 * not compress, and would make it several times as large. bindings/js/unsqueeze.c reads this.
 *
 * It is in columns, so that like stands by like. A number has seven bits a byte, low bits first. */
#ifndef RF_PACKC_SQUEEZED_H
#define RF_PACKC_SQUEEZED_H

#include <stdint.h>

/* A word's bytes are all above this, so a count up to it also ends the word before. */
enum { RF_MOST_SHARED_BYTES = 31 };

/* Where a changed edge leads. The "last end" is that of the last change that removed nothing. */
typedef enum rf_end_code {
  RF_END_REMOVED,
  RF_END_LAST,
  RF_END_LAST_OF_WORD,                    /* of the last such change with the same word */
  RF_END_NEAR = RF_END_LAST_OF_WORD + 50, /* up to RF_END_FAR: the last end, plus the difference */
  RF_END_FAR = RF_END_NEAR + 50           /* plus the end's high byte; far_ends has its low one */
} rf_end_code;

typedef struct rf_squeezed_pack {
  /* The pool up to its first word. Then for each word, and once more to end the last: a byte for
   * how many it shares with the start of the word before, and the rest of its text. */
  const uint8_t *pool;
  uint32_t first_word_offset;
  /* For each word: twice its flags, and one more if it is correctable. */
  const uint8_t *word_flags;

  /* For each meaning: each of its roles plus one, then 0, then its value as 32 bits. */
  const uint8_t *meanings;
  /* For each node: 0 for the next meaning that no node has had, or else its meaning plus one. */
  const uint8_t *node_meanings;
  /* For each node: how far before it is one whose edges it copies, or 0; and how many changes it
   * makes to those. */
  const uint8_t *copies, *change_counts;
  /* For each change: its word, as a step up from the one before in that node; and an rf_end_code.
   */
  const uint8_t *change_words, *change_ends, *far_ends;
  uint32_t edge_count;
} rf_squeezed_pack;

/* In the order of the library's languages. */
extern const rf_squeezed_pack *const rf_squeezed_packs[];

#endif
