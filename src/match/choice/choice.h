/* The eighth stage: the options that a reply wants and refuses. */
#ifndef RF_MATCH_CHOICE_H
#define RF_MATCH_CHOICE_H

#include "base/tuning.h"
#include "match/syntax/syntax.h"

/* What stands around a mention in its clause, from the most to the least like an answer. */
typedef enum rf_setting {
  RF_ALONE,   /* nothing that matters */
  RF_FRAMED,  /* only words that ask for it or approve of it */
  RF_ASKED,   /* those, right beside it, and also unexplained words */
  RF_ORDERED, /* a request, with a few unexplained words between */
  RF_LOOSE,
  RF_TALKED_ABOUT,
  RF_SETTING_COUNT
} rf_setting;

/* A mention, weighed where it stands. */
typedef struct rf_weighed {
  const rf_mention *mention;
  const rf_span *span;
  rf_doubts doubts; /* the mention's own, and those of its place */
  double score;
  rf_setting setting;
} rf_weighed;

typedef struct rf_weighed_list {
  const rf_weighed *first, *end;
} rf_weighed_list;

#define RF_FOR_WEIGHED(item, list)                                                                 \
  for (const rf_weighed *(item) = (list).first; (item) < (list).end; (item)++)

typedef enum rf_wants {
  RF_WANTS_NOTHING,
  RF_WANTS_ONE,
  RF_WANTS_ONE_OF,  /* its words fit several options */
  RF_WANTS_SEVERAL, /* it names several */
  RF_WANTS_NO_SUCH_PLACE,
  RF_WANTS_WHAT_NONE_HAS /* no option meets its conditions */
} rf_wants;

/* What some mentions come to, taken together. */
typedef struct rf_preference {
  rf_weighed_list mentions;
  const rf_weighed *best;     /* the one that speaks most clearly; NULL for "all" */
  rf_indexes wanted, refused; /* in the order shown */
  rf_doubts doubts;           /* that the rest of the reply casts on it */
  double score;
  rf_wants wants;
  bool by_value;
  bool as_written; /* every option wanted was named by its exact label or position */
} rf_preference;

static inline bool rf_hints_at_an_option(const rf_preference *preference) {
  return preference->wants && preference->score >= RF_SCORE_HINT;
}

/* Of the mentions that have spans of their own. */
rf_preference rf_add_up_named(rf_work *work, const rf_syntax *syntax);

/* Whether descriptions may say more. A label outweighs any, but part of one is only as good as a
 * description's words. */
bool rf_needs_descriptions(const rf_syntax *syntax, const rf_preference *named);

/* Of the words of descriptions. It wants one option or refuses one, or neither. */
rf_preference rf_add_up_described(rf_work *work, const rf_syntax *syntax);

/* The part of the reply that is no part of choosing `chosen`, which may be NULL; NULL data if there
 * is none. */
rf_str rf_rest_beside(const rf_syntax *syntax, const rf_preference *named,
                      const rf_weighed *chosen);

#endif
