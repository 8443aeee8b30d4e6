/* The steps of rf_add_up_named, in their order. */
#ifndef RF_MATCH_CHOICE_STEPS_H
#define RF_MATCH_CHOICE_STEPS_H

#include "match/choice/choice.h"

static inline rf_doubts rf_doubts_of_hedging(const rf_syntax *syntax) {
  return RF_DOUBT_IF(RF_HAS(syntax, RF_WAVERING, CONDITION, RETRACT, DEFER), HEDGED);
}

/* surroundings.c */
rf_setting rf_setting_of(const rf_syntax *syntax, const rf_span *span);

/* mismatches.c */
rf_doubts rf_mismatches(const rf_syntax *syntax, const rf_span *span, const rf_mention *mention);

/* orders.c: whether an order in the clause does something else with its object than the bot asked
 * about. `any` counts every order, and not only those that do away with it. */
bool rf_is_other_order(const rf_syntax *syntax, const rf_clause *clause, bool any);

/* scores.c: every mention with a span of its own, in the reply's order. */
rf_weighed_list rf_weigh_mentions(rf_arena *arena, const rf_syntax *syntax);

/* valued.c: fills in what is wanted, where `total` has its mentions, its best and its refusals. */
bool rf_speaks_of_values(const rf_preference *total);
void rf_add_up_values(rf_work *work, const rf_syntax *syntax, rf_preference *total);

/* value_doubts.c: of a mention by value; of one that took no part in choosing, though it may have
 * been meant to; and of values that no option could be judged by. */
rf_doubts rf_doubts_of_condition(const rf_syntax *syntax, const rf_weighed *item);
rf_doubts rf_doubts_of_bystander(const rf_weighed *item, rf_index chosen);
rf_doubts rf_doubts_of_unjudged(const rf_syntax *syntax);

/* second_thoughts.c: what the rest of the reply says against `best`. */
rf_doubts rf_second_thoughts(const rf_syntax *syntax, const rf_weighed *best);

#endif
