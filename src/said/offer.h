/* The options that a message offers. */
#ifndef RF_SAID_OFFER_H
#define RF_SAID_OFFER_H

#include "match/option.h"
#include "said/message.h"

/* It has no options if they could not all be read. */
typedef struct rf_offering {
  rf_option *options; /* without ids */
  rf_run *names;      /* the words of each label */
  size_t count;
  bool numbered, lettered;
} rf_offering;

/* options.c */

/* Room for `count` options, unless they are too few or too many. */
rf_offering rf_offering_new(const rf_bot_text *m, size_t count);

/* Labels an option with `words`, cut to the limit. Returns false if there are none. */
bool rf_name_option(const rf_bot_text *m, rf_offering *offering, size_t option, rf_run words);

void rf_give_alias(const rf_bot_text *m, rf_option *option, rf_run words);

/* Whether two of its first labels are the same. */
bool rf_has_twins(const rf_offering *offering);

/* A bit for each option that `words` name, by its place or by words that only its label has. */
uint32_t rf_options_named(const rf_bot_text *m, const rf_offering *offering, rf_run words);

/* items.c */
rf_offering rf_offering_of_list(const rf_bot_text *m, const rf_listing *list);

/* tables.c */
rf_offering rf_offering_of_table(const rf_bot_text *m, const rf_listing *table);

/* alternatives.c: "tea or coffee", from `first` to `last`. With `and_divides`, an "and"
 * parts them too. */
rf_offering rf_offering_of_alternatives(const rf_bot_text *m, const rf_sentence *first,
                                        const rf_sentence *last, bool and_divides);

/* aliases.c */
void rf_give_own_words(const rf_bot_text *m, rf_offering *offering);

/* advice.c: marks the one option that is recommended, if there is one. `list` may be NULL. */
void rf_mark_recommended(const rf_bot_text *m, const rf_listing *list, rf_offering *offering);

#endif
