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
  return (rf_conversations){arena,
                            cases,
                            {.arena = arena},
                            {.arena = arena},
                            rf_cli_need(RF_NEW_ZEROED(arena, left_behind, cases->count))};
}

static size_t place_of(const rf_conversations *all, const rf_case *item) {
  return (size_t)(item - all->cases->items);
}

/* A labelled case that has its question stands by itself, whatever else its line holds. */
static bool takes_state(const rf_conversations *all, const rf_case *item) {
  return !item->has_state && (!item->has_ask || all->cases->first_unlabelled_line);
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
  if (!before || !takes_state(all, item)) return item->request;
  const left_behind *left = &all->left[before - 1];
  rf_str request = item->request;
  if (item->ask_is_assumed && left->is_open)
    request = rf_with_member(all->arena, request, "ask", (rf_str){0});
  request = rf_with_member(all->arena, request, "state", left->state);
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
