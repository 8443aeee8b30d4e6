#include "cli/eval/endings.h"

static const rf_ending UNKNOWN = {0}, NONE_OF_THEM = {.is_known = true};

/* A repeated or late message is no part of the conversation. */
static const rf_result *turn_after(const rf_result *r) {
  do r = r->next;
  while (r && r->action == REPLYFIT_ACTION_IGNORE && !r->item->is_labelled);
  return r;
}

/* The same question must stay open from a turn to its answer, and only be asked again between. */
static rf_ending ending_of(const rf_result *r) {
  if (r->error.data) return UNKNOWN;
  if (r->item->is_labelled) return (rf_ending){true, r->item->expected};
  if (r->intent == REPLYFIT_INTENT_REJECT_LIST) return NONE_OF_THEM;
  const rf_result *next = turn_after(r);
  if (r->acted_on.data)
    return next && next->intent == REPLYFIT_INTENT_REPAIR ? UNKNOWN
                                                          : (rf_ending){true, r->acted_on};
  bool goes_on = rf_is_miss(r) && r->action != REPLYFIT_ACTION_REFINE && next &&
                 next->question_key == r->question_key && next->kind != RF_RESULT_PASSED_ON;
  return goes_on ? next->ending : UNKNOWN;
}

void rf_find_endings(rf_results results) {
  for (size_t i = results.count; i--;) results.items[i].ending = ending_of(&results.items[i]);
}
