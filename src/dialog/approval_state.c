#include "dialog/approval.h"

void rf_set_standing(rf_turn *turn) {
  rf_indexes approved = turn->state->lists[RF_APPROVED], rejected = turn->state->lists[RF_REJECTED];
  uint8_t *standing = RF_NEW_ZEROED(turn->arena, uint8_t, turn->scene.options.count);
  if (!standing) return;
  for (size_t i = 0; i < approved.count; i++) standing[approved.items[i]] = RF_WAS_APPROVED;
  for (size_t i = 0; i < rejected.count; i++) standing[rejected.items[i]] = RF_WAS_REJECTED;
  turn->scene.standing = standing;
  for (size_t i = 0; i < turn->scene.options.count; i++) turn->scene.waiting_count += !standing[i];
}

/* The calls that are in neither list, in the order shown. */
static rf_indexes calls_besides(const rf_turn *turn, rf_indexes a, rf_indexes b) {
  size_t count = turn->scene.options.count;
  uint8_t *is_left = RF_NEW(turn->arena, uint8_t, count);
  if (!is_left) return (rf_indexes){0};
  memset(is_left, 1, count);
  for (size_t i = 0; i < a.count; i++) is_left[a.items[i]] = 0;
  for (size_t i = 0; i < b.count; i++) is_left[b.items[i]] = 0;
  return rf_marked_options(turn->arena, &turn->scene, is_left, 1);
}

rf_indexes rf_calls_left(const rf_turn *turn, const rf_outcome *outcome) {
  const rf_indexes *lists = turn->state->lists;
  return outcome->has_verdicts ? calls_besides(turn, outcome->approved, outcome->rejected)
                               : calls_besides(turn, lists[RF_APPROVED], lists[RF_REJECTED]);
}

void rf_keep_verdicts(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision) {
  rf_indexes left = rf_calls_left(turn, outcome);
  if (outcome->has_verdicts) {
    turn->state->lists[RF_APPROVED] = outcome->approved;
    turn->state->lists[RF_REJECTED] = outcome->rejected;
  }
  if (outcome->action == REPLYFIT_ACTION_CONFIRM) decision->options = outcome->picks;
  else if (outcome->action != REPLYFIT_ACTION_PASS || left.count < turn->scene.options.count)
    decision->options = left;
}

void rf_close_approval(const rf_turn *turn, rf_indexes approved, rf_decision *decision) {
  rf_state *state = turn->state;
  decision->settles_calls = true;
  decision->rejected = calls_besides(turn, approved, (rf_indexes){0});
  size_t dropped = state->approval_count == RF_REMEMBERED_APPROVALS;
  size_t kept = state->approval_count - dropped;
  uint64_t *closed = RF_NEW(turn->arena, uint64_t, kept + 1);
  if (!closed) return;
  for (size_t i = 0; i < kept; i++) closed[i] = state->approvals[dropped + i];
  closed[kept] = rf_fingerprint(state->ask.id);
  state->approvals = closed;
  state->approval_count = kept + 1;
}
