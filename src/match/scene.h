/* What a reply is read against, and the memory and the budget that reading it draws on. */
#ifndef RF_MATCH_SCENE_H
#define RF_MATCH_SCENE_H

#include "match/option.h"
#include "pack/library.h"
#include "value/calendar.h"

/* What earlier replies have made of a call. */
typedef enum rf_call_standing { RF_WAITING, RF_WAS_APPROVED, RF_WAS_REJECTED } rf_call_standing;

typedef struct rf_scene {
  const rf_library *library;
  const rf_language *language; /* NULL if it has no pack */
  rf_options options;
  rf_indexes shown;   /* the order that positions count in; empty for that of `options` */
  rf_indexes pending; /* what a yes would agree to, and so may name */
  rf_indexes narrowed, ruled_out; /* by the turn before, though all may still be shown */
  const uint8_t *standing;        /* of calls: an rf_call_standing for each */
  size_t waiting_count;
  rf_now now;
  rf_str prompt, ask_id;
  rf_str context;        /* the whole message that the prompt stood in, if that is known */
  uint32_t first_letter; /* folded, of those beside the options; 0 if there are none */
  bool multi, spoken;
  bool of_calls; /* the options wait to be approved */
  bool numbers_shown, numbers_hidden, no_positions;
} rf_scene;

static inline size_t rf_shown_count(const rf_scene *scene) {
  return scene->shown.count ? scene->shown.count : scene->options.count;
}

/* The option at a place on screen, counted from 1; or RF_NO_OPTION. */
rf_index rf_option_at(const rf_scene *scene, int32_t place);

/* The options whose mark has one of `bits`: first those shown, in that order, then the others. */
rf_indexes rf_marked_options(rf_arena *arena, const rf_scene *scene, const uint8_t *marks,
                             uint8_t bits);

/* Empty if memory has run out. */
rf_indexes rf_just(rf_arena *arena, rf_index option);

bool rf_indexes_have(rf_indexes indexes, rf_index option);

/* It keeps the work in step with the input's size. A reply's transcripts share one. */
typedef struct rf_budget {
  size_t steps_left;
  size_t searched_bytes; /* of descriptions */
  size_t standings;      /* of options under conditions */
  size_t fits;           /* of names to words */
} rf_budget;

/* All that a stage may change, apart from its own result. */
typedef struct rf_work {
  rf_arena *arena;
  const rf_scene *scene;
  rf_budget *budget;
  bool overwhelmed; /* the reply was not read to its end, so nothing in it can be trusted */
} rf_work;

static inline bool rf_spend(rf_work *work, size_t steps) {
  size_t *left = &work->budget->steps_left;
  work->overwhelmed |= steps > *left;
  *left = work->overwhelmed ? 0 : *left - steps;
  return !work->overwhelmed;
}

#endif
