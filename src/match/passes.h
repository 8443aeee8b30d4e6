/* The passes that rf_read makes over a reply, in their order. */
#ifndef RF_MATCH_PASSES_H
#define RF_MATCH_PASSES_H

#include "match/reading.h"

/* `reply` without the mentions of a bot at its ends, unless they may be what it chooses. */
rf_str rf_strip_addressees(rf_str reply, rf_options options);

/* `reply` with a slash for each mark that joins a list, as in "1,3" and "tea+cake", unless a label
 * has such a mark. */
rf_str rf_part_lists(rf_arena *arena, rf_str reply, rf_options options);

/* Cuts the words into whole labels, phrases and unknown words. */
bool rf_cut_pieces(rf_reading *reading);

void rf_find_positions(rf_reading *reading);

/* Finds parts of labels, and squares them with the positions beside them. */
void rf_find_hints(rf_reading *reading);

bool rf_group_clauses(rf_reading *reading);

/* Works out whether each mention is wanted, refused or merely talked about, and scores it. */
void rf_weigh_mentions(rf_reading *reading);

/* The part of that which sets `negated` and `retracted`. */
void rf_mark_refusals(rf_reading *reading);

/* The option at a place on screen, counted from 1; or RF_NO_OPTION. */
rf_index rf_option_at(const rf_scene *scene, int32_t place);

static inline size_t rf_shown_count(const rf_scene *scene) {
  return scene->shown.count ? scene->shown.count : scene->options.count;
}

#endif
