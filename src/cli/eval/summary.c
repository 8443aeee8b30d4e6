#include "cli/eval/summary.h"

#include "cli/cli.h"
#include "text/token.h"

#include <stdlib.h>
#include <strings.h>

static rf_str language_of(const rf_result *r) {
  if (!r->request.data) return (rf_str){0};
  return r->item->lang.length ? r->item->lang : RF_STR("en");
}
static rf_str tag_of(const rf_result *r) { return r->item->tag; }
static rf_str question_of(const rf_result *r) {
  return r->item->is_labelled ? (rf_str){0} : r->question;
}
static rf_str model_error_of(const rf_result *r) { return r->model_error; }

static rf_str suggester_of(const rf_result *r) {
  static const char *const NAMES[] = {
      [RF_BY_RULES] = "rules", [RF_BY_EMBEDDING] = "embedding", [RF_BY_CLASSIFIER] = "classifier"};
  return rf_str_of(rf_is_marked(r, RF_IS_SUGGESTED) ? NAMES[r->by] : NULL);
}

static int by_name(const void *first, const void *second) {
  const rf_str a = ((const rf_group *)first)->name, b = ((const rf_group *)second)->name;
  int order = strncasecmp(a.data, b.data, a.length < b.length ? a.length : b.length);
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

static size_t unsettled_in(const rf_group *group) {
  return group->tally.of[RF_IS_ASKED_AGAIN] + group->tally.of[RF_IS_PASSED_ON];
}

static int most_unsettled_first(const void *first, const void *second) {
  size_t a = unsettled_in(first), b = unsettled_in(second);
  return a == b ? by_name(first, second) : a > b ? -1 : 1;
}

/* "Меню" and "меню" are one group. A result whose name is empty is in none. */
static rf_groups group_by(rf_results results, rf_arena *arena, rf_str (*name_of)(const rf_result *),
                          int (*compare)(const void *, const void *)) {
  rf_groups groups = {0};
  rf_map places = {.arena = arena};
  size_t capacity = 0;
  RF_FOR_RESULTS (r, results) {
    if (!r->marks || !name_of(r).length) continue;
    size_t *place = rf_map_at(&places, rf_spelling_of(name_of(r), RF_SPELLING_MARKS));
    if (!*place) {
      groups.items = rf_cli_need(
          rf_arena_extend(arena, groups.items, groups.count, &capacity, sizeof(rf_group)));
      groups.items[groups.count] = (rf_group){.name = name_of(r)};
      *place = ++groups.count;
    }
    rf_tally_add(&groups.items[*place - 1].tally, r);
  }
  if (groups.count) qsort(groups.items, groups.count, sizeof(rf_group), compare);
  return groups;
}

void rf_summarise(rf_summary *summary, rf_arena *arena) {
  const rf_results results = summary->results;
  RF_FOR_RESULTS (r, results) {
    rf_tally_add(&summary->total, r);
    summary->refused += r->kind == RF_RESULT_REFUSED;
    summary->compared += r->similarities.data != NULL;
    summary->linked += r->next != NULL;
    if (!rf_is_marked(r, RF_IS_ACTED_ON) || r->by != RF_BY_RULES) continue;
    size_t band = (size_t)(r->confidence * RF_BANDS + 1e-6); /* 0.85 is not quite 17/20 */
    rf_tally_add(&summary->bands[band < RF_BANDS ? band : RF_BANDS - 1], r);
  }
  summary->languages = group_by(results, arena, language_of, by_name);
  summary->tags = group_by(results, arena, tag_of, by_name);
  summary->questions = group_by(results, arena, question_of, most_unsettled_first);
  summary->suggesters = group_by(results, arena, suggester_of, by_name);
  summary->model_errors = group_by(results, arena, model_error_of, by_name);
  summary->misses = rf_causes_of(arena, results, true);
  summary->unsettled = rf_causes_of(arena, results, false);
}
