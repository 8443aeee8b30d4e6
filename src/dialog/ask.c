/* An ask as the matcher needs it. Labels such as "A. Refund" and "2) Exchange" say by themselves
 * how their list is counted. */
#include "dialog/ask.h"

#include "base/ascii.h"
#include "text/unicode.h"

typedef struct marker {
  uint32_t number, letter; /* one of them, or neither if the label has no marker */
  rf_str name;             /* what follows */
  bool by_stop;
} marker;

static bool is_keycap(const rf_reader *reader) {
  return rf_str_holds((rf_str){reader->text.data + reader->start, reader->end - reader->start},
                      RF_STR("\xE2\x83\xA3"));
}

static marker marker_of(rf_str label) {
  enum { LARGEST = 100000 };
  marker found = {0};
  rf_reader reader = rf_reader_make(label);
  if (reader.current.code == '(' || reader.current.code == '[') rf_reader_advance(&reader);
  bool is_closed = false;
  for (; reader.current.kind == RF_CLASS_DIGIT && found.number < LARGEST && !is_closed;
       rf_reader_advance(&reader)) {
    found.number = found.number * 10 + reader.current.code - '0';
    is_closed = is_keycap(&reader);
  }
  if (!found.number && reader.current.kind == RF_CLASS_LETTER) {
    found.letter = reader.current.code;
    rf_reader_advance(&reader);
  }
  if (reader.current.code == ' ') rf_reader_advance(&reader);
  uint32_t mark = reader.current.code;
  bool is_bracket = mark == ')' || mark == ']', is_dash = mark == '-' || mark == U'–';
  if (!is_closed && !is_bracket && !is_dash && mark != '.' && mark != ':') return (marker){0};
  if (!is_closed) rf_reader_advance(&reader);
  bool is_spaced = reader.current.code == ' ';
  if (is_spaced) rf_reader_advance(&reader);
  /* "1.5 kg", "1:30", "A-Team" and "1 - 2 days" have none. */
  bool goes_on = !is_closed && !is_bracket && reader.current.kind != RF_CLASS_UNSPACED &&
                 (!is_spaced || (is_dash && reader.current.kind == RF_CLASS_DIGIT));
  if (goes_on || reader.current.kind == RF_CLASS_END) return (marker){0};
  found.name = (rf_str){label.data + reader.start, label.length - reader.start};
  found.by_stop = mark == '.';
  return found;
}

/* Most labels show by their first two bytes that they have no marker. */
static bool may_have_marker(rf_str label) {
  return label.length > 2 &&
         !(rf_ascii_is_letter(label.data[0]) && rf_ascii_is_letter(label.data[1]));
}

static bool has_markers(const rf_ask *ask) {
  rf_options options = ask->options;
  if (options.count < 2 || !may_have_marker(options.items[0].label)) return false;
  marker first = marker_of(options.items[0].label);
  if (!first.letter && (first.number != 1 || ask->numbered == RF_NUMBERED_NO)) return false;
  for (uint32_t i = 1; i < options.count; i++) {
    marker next = marker_of(options.items[i].label);
    if (first.letter ? next.letter != first.letter + i : next.number != 1 + i) return false;
  }
  return true;
}

bool rf_has_fixed_places(const rf_ask *ask) {
  return ask->kind == RF_ASK_APPROVAL || ask->numbered == RF_NUMBERED_YES || ask->lettered ||
         ask->spoken || has_markers(ask);
}

static rf_str first_word(rf_str text) {
  if (!text.data) return RF_STR("");
  const char *space = memchr(text.data, ' ', text.length);
  return (rf_str){text.data, space ? (size_t)(space - text.data) : text.length};
}

/* The name becomes the label, and the label as it was shown one more alias. */
static rf_options without_markers(rf_arena *arena, rf_options options) {
  rf_option *items = RF_NEW(arena, rf_option, options.count);
  for (size_t i = 0; items && i < options.count; i++) {
    items[i] = options.items[i];
    rf_str *aliases = RF_NEW(arena, rf_str, items[i].alias_count + 1);
    if (!aliases) return options;
    for (size_t j = 0; j < items[i].alias_count; j++) aliases[j] = items[i].aliases[j];
    aliases[items[i].alias_count++] = items[i].label;
    items[i].aliases = aliases;
    items[i].label = marker_of(items[i].label).name;
  }
  return items ? (rf_options){items, options.count} : options;
}

rf_scene rf_scene_of(rf_arena *arena, const rf_ask *ask) {
  rf_scene scene = {.options = ask->options,
                    .prompt = ask->prompt,
                    .context = ask->context,
                    .ask_id = ask->id,
                    .of_calls = ask->kind == RF_ASK_APPROVAL,
                    .first_letter = ask->lettered ? 'a' : 0,
                    .multi = ask->multi,
                    .spoken = ask->spoken,
                    .numbers_shown = ask->numbered == RF_NUMBERED_YES,
                    .numbers_hidden = ask->numbered == RF_NUMBERED_NO};
  /* An older `state` may hold such a list in another order. */
  if (!ask->fixed_order || !has_markers(ask)) return scene;
  marker first = marker_of(ask->options.items[0].label),
         second = marker_of(ask->options.items[1].label);
  if (first.letter) scene.first_letter = first.letter;
  else scene.numbers_shown = true;
  /* "1. März" and "2. März" are dates as well. */
  if (!first.by_stop || first.letter ||
      !rf_str_equal(first_word(first.name), first_word(second.name)))
    scene.options = without_markers(arena, ask->options);
  return scene;
}
