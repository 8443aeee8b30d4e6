#include "match/holders.h"

/* Walks the options that hold any of a word's terms, from the last option to the first. */
typedef struct postings {
  const rf_catalog *catalog;
  uint32_t uses[RF_MAX_LINKS];
  size_t count, most, steps;
} postings;

static postings postings_of(const rf_catalog *catalog, const rf_links *links, rf_fit worst) {
  postings walk = {.catalog = catalog};
  for (size_t i = 0; i < links->count; i++) {
    if (links->items[i].fit > worst) continue;
    const rf_term *term = &catalog->terms[links->items[i].term];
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

bool rf_holders_narrow(rf_holders *holders, size_t at, rf_fit worst) {
  rf_reading *reading = holders->reading;
  postings walk = postings_of(&reading->catalog, &reading->links[at], worst);
  size_t room = holders->options && holders->count < walk.most ? holders->count : walk.most;
  rf_index *kept = room && !reading->overwhelmed ? RF_NEW(reading->arena, rf_index, room) : NULL;
  if (!kept) return false;
  size_t first = room;
  size_t before = holders->options ? holders->count : 0;
  for (rf_index option; (option = next_holder(&walk)) != RF_NO_OPTION;) {
    while (before && holders->options[before - 1] > option) before--;
    if (!holders->options || (before && holders->options[before - 1] == option))
      kept[--first] = option;
  }
  if (!rf_spend(reading, walk.steps + holders->count - before) || first == room) return false;
  holders->options = kept + first;
  holders->count = room - first;
  return true;
}
