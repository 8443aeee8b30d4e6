/* Which of the labels' words each word of the reply may be. */
#ifndef RF_MATCH_LINKS_H
#define RF_MATCH_LINKS_H

#include "match/reading.h"

typedef enum rf_fit {
  RF_FIT_EXACT,     /* but for spacing and prefixes */
  RF_FIT_ENDING,    /* or the other half of the day */
  RF_FIT_TYPO,      /* a sure correction */
  RF_FIT_WEAK_TYPO, /* sure only beside other words of the label */
  RF_FIT_DOUBTFUL_TYPO,
  RF_FIT_GUESS /* an hour given as a bare number */
} rf_fit;

typedef struct rf_link {
  uint32_t term;
  uint8_t fit;
  uint8_t words; /* how many of the reply's words spell it */
} rf_link;

enum { RF_MAX_LINKS = 5 };

typedef struct rf_links {
  rf_link items[RF_MAX_LINKS];
  size_t count;
} rf_links;

/* Links the words, and corrects those that are typos of a label's or a pack's. With no options
 * there are only the packs'. Returns false when memory runs out. */
bool rf_link_words(rf_reading *reading);

static inline const rf_link *rf_link_to(const rf_links *links, uint32_t term) {
  for (size_t i = 0; i < links->count; i++)
    if (links->items[i].term == term) return &links->items[i];
  return NULL;
}

static inline bool rf_fit_is_typo(unsigned fit) {
  return fit >= RF_FIT_TYPO && fit <= RF_FIT_DOUBTFUL_TYPO;
}

#endif
