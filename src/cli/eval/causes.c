#include "cli/eval/causes.h"

#include "cli/cli.h"
#include "text/token.h"

#include <stdlib.h>

/* A set of misses: how many there are, and the first, which decides a tie. */
typedef struct rank {
  size_t count, first;
} rank;

typedef struct miss {
  const rf_result *result;
  uint64_t cause_key, group_key;
  rank cause, group;
} miss;

static uint64_t key_of_clue(const rf_result *r, size_t i) {
  return rf_spelling_of(r->clues.items[i], RF_SPELLING_SYMBOLS) * 2 + r->clues.are_doubts;
}

static void choose_groups(miss *misses, size_t count, rf_arena *scratch) {
  rf_map uses = {.arena = scratch};
  for (const miss *m = misses; m < misses + count; m++)
    for (size_t i = 0; i < m->result->clues.count; i++)
      ++*rf_map_at(&uses, m->cause_key + key_of_clue(m->result, i));
  for (miss *m = misses; m < misses + count; m++) {
    size_t most = 0;
    m->group_key = m->cause_key;
    for (size_t i = 0; i < m->result->clues.count; i++) {
      uint64_t key = m->cause_key + key_of_clue(m->result, i);
      size_t used = *rf_map_at(&uses, key);
      /* The key breaks a tie, so that the same words in another order stay together. */
      if (used < most || (used == most && key < m->group_key)) continue;
      most = used;
      m->group_key = key;
    }
  }
}

static rank *rank_at(miss *m, bool of_cause) { return of_cause ? &m->cause : &m->group; }

static void rank_sets(miss *misses, size_t count, rf_arena *scratch, bool of_cause) {
  rf_map firsts = {.arena = scratch};
  for (size_t i = 0; i < count; i++) {
    size_t *first = rf_map_at(&firsts, of_cause ? misses[i].cause_key : misses[i].group_key);
    if (!*first) *first = i + 1;
    rank_at(&misses[i], of_cause)->first = *first - 1;
    rank_at(&misses[*first - 1], of_cause)->count++;
  }
  for (miss *m = misses; m < misses + count; m++)
    *rank_at(m, of_cause) = *rank_at(&misses[rank_at(m, of_cause)->first], of_cause);
}

static int compare_ranks(rank a, rank b) {
  if (a.count != b.count) return a.count > b.count ? -1 : 1;
  return (a.first > b.first) - (a.first < b.first);
}

static int commonest_first(const void *first, const void *second) {
  const miss *a = first, *b = second;
  int order = compare_ranks(a->cause, b->cause);
  if (!order) order = compare_ranks(a->group, b->group);
  return order ? order : (a->result > b->result) - (a->result < b->result);
}

static bool has_clue(const rf_result *r, uint64_t key) {
  for (size_t i = 0; i < r->clues.count; i++)
    if (key_of_clue(r, i) == key) return true;
  return false;
}

static rf_alike group_of(rf_arena *arena, const miss *misses) {
  const rf_result *first = misses->result;
  rf_str *shared = rf_cli_need(RF_NEW(arena, rf_str, first->clues.count + 1));
  rf_alike group = {{shared, 0, first->clues.are_doubts},
                    rf_cli_need(RF_NEW(arena, const rf_result *, misses->group.count)),
                    misses->group.count};
  for (size_t i = 0; i < group.count; i++) group.results[i] = misses[i].result;
  for (size_t clue = 0; clue < first->clues.count; clue++) {
    const uint64_t key = key_of_clue(first, clue);
    size_t having = 1;
    while (having < group.count && has_clue(group.results[having], key)) having++;
    if (having == group.count) shared[group.clues.count++] = first->clues.items[clue];
  }
  return group;
}

rf_miss_causes rf_causes_of(rf_arena *arena, rf_results results, bool labelled) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  miss *misses = rf_cli_need(RF_NEW(&scratch, miss, results.count + 1));
  size_t count = 0, cause_count = 0, group_count = 0;
  RF_FOR_RESULTS (r, results)
    if (rf_is_miss(r) && r->item->is_labelled == labelled)
      misses[count++] = (miss){.result = r, .cause_key = rf_key_of(r->reason)};
  choose_groups(misses, count, &scratch);
  rank_sets(misses, count, &scratch, true);
  rank_sets(misses, count, &scratch, false);
  for (size_t i = 0; i < count; i++) {
    cause_count += misses[i].cause.first == i;
    group_count += misses[i].group.first == i;
  }
  qsort(misses, count, sizeof *misses, commonest_first);

  rf_miss_causes causes = {rf_cli_need(RF_NEW(arena, rf_miss_cause, cause_count + 1)), 0, count};
  rf_alike *group = rf_cli_need(RF_NEW(arena, rf_alike, group_count + 1));
  for (size_t at = 0; at < count;) {
    rf_miss_cause *cause = &causes.items[causes.count++];
    *cause = (rf_miss_cause){misses[at].result->reason, misses[at].cause.count, group, 0};
    for (size_t end = at + cause->count; at < end; at += group++->count, cause->group_count++)
      *group = group_of(arena, &misses[at]);
  }
  rf_arena_free(&scratch);
  return causes;
}
