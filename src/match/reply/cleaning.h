/* What is done to a reply's text before it is cut into words. */
#ifndef RF_MATCH_REPLY_CLEANING_H
#define RF_MATCH_REPLY_CLEANING_H

#include "match/option.h"
#include "text/token.h"

/* `reply` without the mentions of a bot at its ends, unless they may be what it chooses. */
rf_str rf_strip_addressees(rf_str reply, rf_options options);

/* `reply` with a slash for each mark that joins a list, as in "1,3" and "tea+cake", unless a label
 * has such a mark. */
rf_str rf_part_lists(rf_arena *arena, rf_str reply, rf_options options);

#endif
