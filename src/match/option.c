#include "match/option.h"

static int compare_ids(rf_str a, rf_str b) {
  if (a.length != b.length) return a.length < b.length ? -1 : 1;
  return memcmp(a.data, b.data, a.length);
}

/* A stable merge sort. */
static void sort_places(const rf_option *items, rf_index *places, rf_index *spare, size_t count) {
  if (count < 2) return;
  size_t half = count / 2;
  sort_places(items, places, spare, half);
  sort_places(items, places + half, spare, count - half);
  memcpy(spare, places, half * sizeof *places);
  for (size_t left = 0, right = half, out = 0; left < half; out++) {
    bool take_right =
        right < count && compare_ids(items[places[right]].id, items[spare[left]].id) < 0;
    places[out] = take_right ? places[right++] : spare[left++];
  }
}

void rf_sort_by_id(rf_options options, rf_index *places) {
  for (size_t i = 0; i < options.count; i++) places[i] = (rf_index)i;
  sort_places(options.items, places, places + options.count, options.count);
}

rf_index rf_find_by_id(rf_options options, const rf_index *places, rf_str id) {
  for (size_t low = 0, high = options.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    int order = compare_ids(options.items[places[middle]].id, id);
    if (!order) return places[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return RF_NO_OPTION;
}

bool rf_next_text(const rf_option *option, size_t *at, rf_str *text) {
  const size_t description = 1 + option->alias_count;
  while (*at <= description + option->example_count) {
    size_t i = (*at)++;
    *text = i == 0             ? option->label
            : i < description  ? option->aliases[i - 1]
            : i == description ? option->description
                               : option->examples[i - description - 1];
    if (text->length) return true;
  }
  return false;
}
