/* Follows the conversations of one file, whose turns may lie among each other's. Take its cases in
 * order: decide what rf_request_in_turn gives, and show the decision to rf_note_turn. */
#ifndef RF_CLI_EVAL_CONVERSATIONS_H
#define RF_CLI_EVAL_CONVERSATIONS_H

#include "cli/eval/cases.h"
#include "cli/eval/map.h"

typedef struct rf_conversations {
  rf_arena *arena;
  const rf_cases *cases;
  rf_map by_name, by_state; /* the place of a conversation's last turn, from 1 */
  struct rf_left_behind *left;
  const rf_case *first_follower, *first_assumed; /* of the two kinds of guess */
} rf_conversations;

rf_conversations rf_conversations_of(rf_arena *arena, const rf_cases *cases);

/* The case's request, with the state that its conversation has come to if it needs one. */
rf_str rf_request_in_turn(rf_conversations *conversations, const rf_case *item);

/* Returns the turn before it in its conversation, or NULL. */
const rf_case *rf_note_turn(rf_conversations *conversations, const rf_case *item,
                            const replyfit_decision *decision);

/* Says on standard error where a log left it to guess which question a turn answers. */
void rf_report_guesses(const rf_conversations *conversations, const char *path);

#endif
