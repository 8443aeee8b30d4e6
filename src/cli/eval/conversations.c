#include "cli/eval/conversations.h"

#include "api/decision.h"
#include "cli/cli.h"
#include "cli/fields.h"
#include "wire/state.h"

typedef struct rf_left_behind {
  rf_str state; /* kept only where a later turn may need it */
  bool is_open;
} left_behind;

rf_conversations rf_conversations_of(rf_arena *arena, const rf_cases *cases) {
  return (rf_conversations){arena, cases, .by_name = {.arena = arena}, .by_state = {.arena = arena},
                            .left = rf_cli_need(RF_NEW_ZEROED(arena, left_behind, cases->count))};
}

static size_t place_of(const rf_conversations *all, const rf_case *item) {
  return (size_t)(item - all->cases->items);
}

/* A labelled case that has its question or targets stands by itself, whatever else its line holds.
 */
static bool takes_state(const rf_conversations *all, const rf_case *item) {
  bool stands_alone = !all->cases->first_unlabelled_line && (item->has_ask || item->has_targets);
  return !item->has_state && !stands_alone;
}

/* A logged line that names nothing to answer can only go on from the line before. */
static bool follows_on(const rf_conversations *all, size_t place) {
  if (!place || place == all->cases->count) return false;
  const rf_case *item = &all->cases->items[place];
  return !item->is_labelled && !item->has_ask && !item->has_state && !item->conversation.data &&
         !item[-1].conversation.data;
}

/* The place of the turn before, from 1; or 0. */
static size_t turn_before(rf_conversations *all, const rf_case *item) {
  if (item->conversation.data) return *rf_map_at(&all->by_name, rf_key_of(item->conversation));
  return follows_on(all, place_of(all, item)) ? place_of(all, item) : 0;
}

rf_str rf_request_in_turn(rf_conversations *all, const rf_case *item) {
  size_t before = turn_before(all, item);
  const left_behind left = before ? all->left[before - 1] : (left_behind){0};
  const bool goes_on = item->ask_is_assumed && left.is_open;
  if (before && !item->conversation.data && !all->first_follower) all->first_follower = item;
  if (item->ask_is_assumed && !goes_on && !item->is_labelled && !all->first_assumed)
    all->first_assumed = item;
  if (!before || !(goes_on || takes_state(all, item))) return item->request;
  rf_str request = item->request;
  if (goes_on) request = rf_with_member(all->arena, request, "ask", (rf_str){0});
  request = rf_with_member(all->arena, request, "state", left.state);
  rf_cli_need(request.data);
  return request;
}

/* Conversations at the same point of the same question have one state, so the latest is taken. */
static size_t take_turn_that_left(rf_conversations *all, const rf_state *state) {
  size_t *waiting = rf_map_at(&all->by_state, rf_state_checksum(state)), place = *waiting;
  *waiting = 0;
  return place;
}

const rf_case *rf_note_turn(rf_conversations *all, const rf_case *item,
                            const replyfit_decision *decision) {
  if (decision->status != REPLYFIT_OK) return NULL;
  const rf_state *state = &decision->decision.state;
  const size_t place = place_of(all, item);
  size_t before = turn_before(all, item);
  if (item->conversation.data) {
    *rf_map_at(&all->by_name, rf_key_of(item->conversation)) = place + 1;
  } else if (all->cases->first_unlabelled_line) {
    if (item->has_state) before = take_turn_that_left(all, &decision->request.state);
    *rf_map_at(&all->by_state, rf_state_checksum(state)) = place + 1;
  }
  left_behind *left = &all->left[place];
  left->is_open = state->phase == RF_PHASE_OPEN;
  if (item->conversation.data || follows_on(all, place + 1)) {
    left->state = rf_arena_copy(all->arena, decision->view.texts[REPLYFIT_DECISION_STATE]);
    rf_cli_need(left->state.data);
  }
  return before ? &all->cases->items[before - 1] : NULL;
}

void rf_report_guesses(const rf_conversations *all, const char *path) {
  if (all->first_follower)
    rf_cli_error("%s:%zu: a line with no ask, state or conversation is taken to follow the one "
                 "before it",
                 path, all->first_follower->line);
  if (all->first_assumed)
    rf_cli_error("%s:%zu: a row that names no question, and whose conversation has none open, is "
                 "taken to answer a yes/no question",
                 path, all->first_assumed->line);
}
