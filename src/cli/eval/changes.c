/* Pairs this run's cases with a baseline's, and says which way each has gone. */
#include "cli/cli.h"
#include "cli/eval/baseline.h"

#include <stdlib.h>

const char *const rf_direction_names[RF_DIRECTION_COUNT] = {
    [RF_WORSE] = "worse", [RF_BETTER] = "better", [RF_OTHERWISE] = "changed"};

/* Cases are paired by ever less, so that twins may swap lines, and a menu may be edited. */
typedef enum likeness { SAME_OUTCOME, SAME_QUESTION, SAME_REPLY, LIKENESS_COUNT } likeness;

static uint64_t key_of(const rf_entry *entry, likeness by) {
  uint64_t key = entry->identity.reply + (by == SAME_REPLY ? 0 : entry->identity.question * 3);
  if (by != SAME_OUTCOME) return key;
  key = rf_key_more(key, rf_str_of(rf_result_kind_names[entry->kind]));
  return rf_key_more(rf_key_more(key, entry->action), entry->subject);
}

/* Those with one key are paired in order. */
static uint64_t next_key(rf_map *seen, uint64_t key) { return key + (*rf_map_at(seen, key))++; }

/* For each result, its entry in the baseline, or NULL. */
static const rf_entry **pair(rf_arena *arena, const rf_baseline *baseline, rf_results results) {
  const rf_entry **was = rf_cli_need(RF_NEW_ZEROED(arena, const rf_entry *, results.count));
  bool *is_taken = rf_cli_need(RF_NEW_ZEROED(arena, bool, baseline->count + 1));
  for (likeness by = 0; by < LIKENESS_COUNT; by++) {
    rf_map places = {.arena = arena}, seen_then = places, seen_now = places;
    for (size_t i = 0; i < baseline->count; i++)
      if (!is_taken[i])
        *rf_map_at(&places, next_key(&seen_then, key_of(&baseline->entries[i], by))) = i + 1;
    for (size_t i = 0; i < results.count; i++) {
      if (was[i] || results.items[i].kind == RF_RESULT_NO_REPLY) continue;
      const rf_entry is = rf_entry_of(&results.items[i]);
      size_t place = *rf_map_at(&places, next_key(&seen_now, key_of(&is, by)));
      if (!place || is_taken[place - 1]) continue;
      was[i] = &baseline->entries[place - 1];
      is_taken[place - 1] = true;
    }
  }
  return was;
}

static bool is_same(const rf_entry *a, const rf_entry *b) {
  return a->kind == b->kind && rf_str_equal(a->action, b->action) &&
         rf_str_equal(a->subject, b->subject);
}

/* A log has no labels, but the baseline tells how its conversations ended. */
static rf_direction direction_in_log(const rf_entry *was, const rf_entry *is) {
  if (was->kind == RF_RESULT_SETTLED || is->kind <= RF_RESULT_WRONG) return RF_WORSE;
  if (is->kind != RF_RESULT_SETTLED || !was->ending.is_known) return RF_OTHERWISE;
  return rf_is_ending(was->ending, is->subject) ? RF_BETTER : RF_WORSE;
}

static rf_direction direction_of(const rf_entry *was, const rf_entry *is) {
  if (!was) return RF_WORSE;
  if (was->kind > RF_RESULT_RIGHT || is->kind > RF_RESULT_RIGHT) return direction_in_log(was, is);
  if (was->kind == is->kind) return RF_OTHERWISE;
  return is->kind < was->kind ? RF_WORSE : RF_BETTER;
}

/* Once a turn is settled, nobody is asked again, so the turns that answered that are void. */
static void void_follow_ups(rf_results results, const rf_entry **was, const rf_result *settled) {
  const rf_entry *before = was[settled - results.items];
  for (const rf_result *next = settled->next; next; next = next->next) {
    if (!before || before->kind != RF_RESULT_ASKED_AGAIN || next->item->is_labelled) return;
    rf_result *moot = &results.items[next - results.items];
    before = was[moot - results.items];
    moot->kind = RF_RESULT_NO_REPLY;
    moot->marks = 0;
  }
}

static int worst_first(const void *first, const void *second) {
  const rf_change *a = first, *b = second;
  if (a->direction != b->direction) return a->direction < b->direction ? -1 : 1;
  if (a->result->kind != b->result->kind) return a->result->kind < b->result->kind ? -1 : 1;
  return (a->result > b->result) - (a->result < b->result);
}

rf_changes rf_changes_since(rf_arena *arena, const rf_baseline *baseline, rf_results results) {
  rf_changes changes = {.baseline = baseline};
  changes.items = rf_cli_need(RF_NEW(arena, rf_change, results.count));
  if (!baseline->has_entries) return changes;
  const rf_entry **paired = pair(arena, baseline, results);
  RF_FOR_RESULTS (r, results) {
    const rf_entry is = rf_entry_of(r), *was = paired[r - results.items];
    changes.shared += was != NULL;
    if (r->kind == RF_RESULT_NO_REPLY) continue;
    changes.added += !was;
    if (was ? is_same(was, &is) : r->kind != RF_RESULT_WRONG) continue;
    if (r->kind == RF_RESULT_SETTLED) void_follow_ups(results, paired, r);
    rf_direction direction = direction_of(was, &is);
    changes.items[changes.count++] = (rf_change){r, was, direction};
    changes.counts[direction]++;
  }
  changes.removed = baseline->count - changes.shared;
  qsort(changes.items, changes.count, sizeof(rf_change), worst_first);
  return changes;
}
