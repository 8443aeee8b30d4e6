/* The steps of rf_add_up_named, in their order. */
#ifndef RF_MATCH_CHOICE_STEPS_H
#define RF_MATCH_CHOICE_STEPS_H

#include "match/choice/choice.h"

/* setting.c */
rf_setting rf_setting_of(const rf_syntax *syntax, const rf_span *span);

/* scores.c: every mention with a span of its own, in the reply's order. */
rf_weighed_list rf_weigh_mentions(rf_arena *arena, const rf_syntax *syntax);

/* second_thoughts.c: what the rest of the reply says against `best`. */
rf_doubts rf_second_thoughts(const rf_syntax *syntax, const rf_weighed *best);

#endif
