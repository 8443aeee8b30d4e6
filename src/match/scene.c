#include "match/scene.h"

rf_index rf_option_at(const rf_scene *scene, int32_t place) {
  if (place < 1 || (size_t)place > rf_shown_count(scene)) return RF_NO_OPTION;
  return scene->shown.count ? scene->shown.items[place - 1] : (rf_index)(place - 1);
}

rf_indexes rf_marked_options(rf_arena *arena, const rf_scene *scene, const uint8_t *marks,
                             uint8_t bits) {
  size_t total = scene->options.count;
  rf_index *found = RF_NEW(arena, rf_index, total);
  bool *shown = RF_NEW_ZEROED(arena, bool, total);
  size_t count = 0;
  if (!found || !shown) return (rf_indexes){0};
  for (size_t i = 0; i < scene->shown.count; i++) {
    shown[scene->shown.items[i]] = true;
    if (marks[scene->shown.items[i]] & bits) found[count++] = scene->shown.items[i];
  }
  for (size_t i = 0; i < total; i++)
    if (marks[i] & bits && !shown[i]) found[count++] = (rf_index)i;
  return (rf_indexes){found, count};
}

rf_indexes rf_just(rf_arena *arena, rf_index option) {
  rf_index *item = RF_NEW(arena, rf_index, 1);
  if (item) *item = option;
  return (rf_indexes){item, item != NULL};
}

bool rf_indexes_have(rf_indexes indexes, rf_index option) {
  for (size_t i = 0; i < indexes.count; i++)
    if (indexes.items[i] == option) return true;
  return false;
}
