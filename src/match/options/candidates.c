#include "match/options/candidates.h"

/* Walks the options that hold any of a word's terms, from the last option to the first. */
typedef struct postings {
  const rf_catalog *catalog;
  uint32_t uses[RF_MAX_MATCHES];
  size_t count, most, steps;
} postings;

static postings postings_of(const rf_catalog *catalog, const rf_matches *matches, rf_fit worst) {
  postings walk = {.catalog = catalog};
  for (size_t i = 0; i < matches->count; i++) {
    if (matches->items[i].fit > worst) continue;
    const rf_term *term = &catalog->terms[matches->items[i].term];
    walk.uses[walk.count++] = term->last_use;
    walk.most += term->holders;
  }
  return walk;
}

static rf_index next_holder(postings *walk) {
  uint32_t latest = RF_NONE;
  for (size_t i = 0; i < walk->count; i++)
    if (walk->uses[i] > latest) latest = walk->uses[i];
  if (!latest) return RF_NO_OPTION;
  rf_index option = rf_option_of_use(walk->catalog, latest);
  for (size_t i = 0; i < walk->count; i++)
    for (; walk->uses[i] && rf_option_of_use(walk->catalog, walk->uses[i]) == option; walk->steps++)
      walk->uses[i] = walk->catalog->uses[walk->uses[i]].previous;
  return option;
}

bool rf_narrow_candidates(rf_work *work, const rf_matched *matched, const rf_word *word,
                          rf_fit worst, rf_indexes *options) {
  postings walk = postings_of(matched->catalog, rf_matches_of(matched, word), worst);
  size_t room = options->count && options->count < walk.most ? options->count : walk.most;
  rf_index *kept = room && !work->overwhelmed ? RF_NEW(work->arena, rf_index, room) : NULL;
  if (!kept) return false;
  size_t first = room;
  size_t before = options->count;
  for (rf_index option; (option = next_holder(&walk)) != RF_NO_OPTION;) {
    while (before && options->items[before - 1] > option) before--;
    if (!options->count || (before && options->items[before - 1] == option)) kept[--first] = option;
  }
  if (!rf_spend(work, walk.steps + options->count - before) || first == room) return false;
  *options = (rf_indexes){kept + first, room - first};
  return true;
}
