#include "pack/pattern.h"

#include "base/tuning.h"
#include "text/utf8.h"

/* These also bound the recursion, in reading and in spelling out. */
enum { MAX_NESTING = 32, MAX_PHRASE_PARTS = 128, MAX_PHRASE_BYTES = 512 };

/* Plain text, or else a group. */
typedef struct rf_part {
  rf_str text;
  const rf_choice *choices;
  const struct rf_part *next;
} rf_part;

typedef struct rf_macro {
  rf_str name;
  uint32_t file;
  rf_pattern pattern;
} rf_macro;

typedef struct pattern_reader {
  rf_report *report;
  rf_place place;
  const rf_macros *macros;
  rf_str text;
  size_t at;
} pattern_reader;

static uint32_t capped(uint64_t number) {
  return number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

static rf_extent one_then_other(rf_extent a, rf_extent b) {
  return (rf_extent){capped((uint64_t)a.phrases * b.phrases), capped((uint64_t)a.bytes + b.bytes),
                     capped((uint64_t)a.parts + b.parts + 1)};
}

static rf_extent one_or_other(rf_extent a, rf_extent b) {
  return (rf_extent){capped((uint64_t)a.phrases + b.phrases), a.bytes > b.bytes ? a.bytes : b.bytes,
                     a.parts > b.parts ? a.parts : b.parts};
}

static rf_macro *find_macro(const rf_macros *macros, rf_str name) {
  uint32_t hash = rf_hash(name.data, name.length);
  for (uint32_t id, tried = 0; (id = rf_index_next(&macros->index, hash, &tried));)
    if (rf_str_equal(macros->items[id - 1].name, name)) return &macros->items[id - 1];
  return NULL;
}

static bool is_one_of(char byte, const char *set) { return byte && strchr(set, byte); }

static rf_str rest_of(const pattern_reader *reader) {
  return (rf_str){reader->text.data + reader->at, reader->text.length - reader->at};
}

/* The next byte, or NUL at the end. */
static char peek(const pattern_reader *reader) {
  if (reader->at == reader->text.length) return '\0';
  return reader->text.data[reader->at];
}

static bool read_slot(pattern_reader *reader) {
  rf_str rest = rest_of(reader);
  const char *close = memchr(rest.data, '}', rest.length);
  rf_str slot = {rest.data, close ? (size_t)(close - rest.data) + 1 : rest.length};
  reader->at += slot.length;
  if (rf_str_equal(slot, RF_STR("{n}")) || rf_str_equal(slot, RF_STR("{nth}"))) return true;
  return rf_mistake(reader->report, reader->place,
                    "stray placeholder %q: a pattern may have {n} or {nth}", slot);
}

/* The tokenizer would drop a sign, and so turn "+1" into a phrase that matches "1". */
static bool read_character(pattern_reader *reader) {
  rf_str character = rest_of(reader);
  size_t start = reader->at;
  uint32_t code = rf_utf8_next(reader->text, &reader->at);
  character.length = reader->at - start;
  if (code == '$' || !rf_sign_of(code)) return true;
  return rf_mistake(reader->report, reader->place, "%q cannot be part of a phrase%s", character,
                    code == '#'   ? "; a comment needs a line of its own"
                    : code == '=' ? "; is this line in the right section?"
                                  : "");
}

static bool read_text(pattern_reader *reader, rf_part *part, rf_extent *extent) {
  size_t start = reader->at;
  while (peek(reader) && !is_one_of(peek(reader), "|()[]<>}"))
    if (!(peek(reader) == '{' ? read_slot(reader) : read_character(reader))) return false;
  part->text = (rf_str){reader->text.data + start, reader->at - start};
  *extent = (rf_extent){.phrases = 1, .bytes = (uint32_t)part->text.length};
  return true;
}

static bool read_macro(pattern_reader *reader, rf_pattern *pattern) {
  rf_str rest = rest_of(reader);
  const char *close = memchr(rest.data, '>', rest.length);
  if (!close) return rf_mistake(reader->report, reader->place, "\"<\" is never closed in %q", rest);
  rf_guess guess = {.unknown = {rest.data + 1, (size_t)(close - rest.data) - 1}};
  reader->at += guess.unknown.length + 2;
  const rf_macro *macro = find_macro(reader->macros, guess.unknown);
  if (macro) {
    *pattern = macro->pattern;
    /* A definition that had a mistake spoils its uses without another report. */
    return pattern->choices != NULL;
  }
  if (reader->report->count == RF_MAX_MISTAKES) return false;
  for (size_t i = 0; i < reader->macros->count; i++)
    rf_guess_offer(&guess, reader->macros->items[i].name);
  return rf_mistake_unknown(reader->report, reader->place, "macro", &guess);
}

static bool read_choices(pattern_reader *reader, unsigned depth, rf_pattern *pattern);

static bool read_group(pattern_reader *reader, unsigned depth, rf_pattern *pattern) {
  rf_str rest = rest_of(reader);
  bool optional = peek(reader) == '[';
  if (depth == MAX_NESTING)
    return rf_mistake(reader->report, reader->place, "brackets are nested more than %u deep",
                      (unsigned)MAX_NESTING);
  reader->at++;
  if (optional) {
    static const rf_choice nothing = {0};
    *pattern = (rf_pattern){&nothing, {.phrases = 1}};
  }
  if (!read_choices(reader, depth + 1, pattern)) return false;
  if (peek(reader) != (optional ? ']' : ')'))
    return rf_mistake(reader->report, reader->place, "%q is never closed in %q",
                      (rf_str){rest.data, 1}, rest);
  reader->at++;
  return true;
}

static bool read_part(pattern_reader *reader, unsigned depth, rf_part *part, rf_extent *extent) {
  if (!is_one_of(peek(reader), "([<")) return read_text(reader, part, extent);
  rf_pattern group = {0};
  bool read = peek(reader) == '<' ? read_macro(reader, &group) : read_group(reader, depth, &group);
  part->choices = group.choices;
  *extent = group.extent;
  return read;
}

static bool read_choice(pattern_reader *reader, unsigned depth, rf_choice *choice,
                        rf_extent *extent) {
  *extent = (rf_extent){.phrases = 1};
  for (const rf_part **link = &choice->parts; peek(reader) && !is_one_of(peek(reader), "|)]>}");) {
    rf_part *part = RF_NEW_ZEROED(reader->report->arena, rf_part, 1);
    rf_extent more = {0};
    if (!part || !read_part(reader, depth, part, &more)) return false;
    *extent = one_then_other(*extent, more);
    *link = part;
    link = &part->next;
  }
  return true;
}

/* Puts the choices that it reads before those that `pattern` has. */
static bool read_choices(pattern_reader *reader, unsigned depth, rf_pattern *pattern) {
  const rf_choice *earlier = pattern->choices;
  for (const rf_choice **link = &pattern->choices;; reader->at++) {
    rf_choice *choice = RF_NEW_ZEROED(reader->report->arena, rf_choice, 1);
    rf_extent extent;
    if (!choice || !read_choice(reader, depth, choice, &extent)) return false;
    pattern->extent = one_or_other(pattern->extent, extent);
    choice->next = earlier;
    *link = choice;
    link = &choice->next;
    if (peek(reader) != '|') return true;
  }
}

static bool read_whole(pattern_reader *reader, rf_pattern *pattern) {
  rf_report *report = reader->report;
  if (!read_choices(reader, 0, pattern)) return false;
  if (peek(reader))
    return rf_mistake(report, reader->place, "%q closes nothing",
                      (rf_str){rest_of(reader).data, 1});
  if (pattern->extent.phrases > RF_MAX_PACK_PHRASES)
    return rf_mistake(report, reader->place, "the pattern spells out more than %u phrases",
                      (unsigned)RF_MAX_PACK_PHRASES);
  if (pattern->extent.bytes > MAX_PHRASE_BYTES || pattern->extent.parts > MAX_PHRASE_PARTS)
    return rf_mistake(report, reader->place, "a phrase is longer than %u bytes or %u parts",
                      (unsigned)MAX_PHRASE_BYTES, (unsigned)MAX_PHRASE_PARTS);
  return true;
}

rf_pattern rf_pattern_read(rf_report *report, rf_place place, const rf_macros *macros,
                           rf_str text) {
  pattern_reader reader = {report, place, macros, text, 0};
  rf_pattern pattern = {0};
  return read_whole(&reader, &pattern) ? pattern : (rf_pattern){0};
}

static rf_macro *add_macro(rf_arena *arena, rf_macros *macros, rf_str name) {
  rf_macro *items =
      rf_arena_extend(arena, macros->items, macros->count, &macros->capacity, sizeof *items);
  if (!items) return NULL;
  macros->items = items;
  uint32_t id = (uint32_t)macros->count + 1;
  if (!rf_index_add(arena, &macros->index, rf_hash(name.data, name.length), id)) return NULL;
  return &items[macros->count++];
}

void rf_macros_define(rf_report *report, rf_place place, rf_macros *macros, rf_str name,
                      rf_str text) {
  for (size_t i = 0; i < name.length; i++)
    if (is_one_of(name.data[i], " \t|()[]<>{}")) {
      rf_mistake(report, place, "the name %q may have no space, bar or bracket", name);
      return;
    }
  rf_macro *macro = find_macro(macros, name);
  rf_pattern pattern = macro && macro->file == place.file ? macro->pattern : (rf_pattern){0};
  pattern_reader reader = {report, place, macros, text, 0};
  if (!read_whole(&reader, &pattern)) pattern = (rf_pattern){0};
  if (!macro) macro = add_macro(report->arena, macros, name);
  if (macro) *macro = (rf_macro){name, place.file, pattern};
}

/* What is left to spell once a group ends. */
typedef struct sequel {
  const rf_part *parts;
  const struct sequel *then;
} sequel;

typedef struct phrase_speller {
  rf_phrase_visitor *visit;
  void *context;
  char text[MAX_PHRASE_BYTES];
} phrase_speller;

static bool spell(phrase_speller *speller, size_t length, const rf_part *part, const sequel *then) {
  while (part ? part->text.data != NULL : then != NULL) {
    if (part) {
      memcpy(speller->text + length, part->text.data, part->text.length);
      length += part->text.length;
      part = part->next;
    } else {
      part = then->parts;
      then = then->then;
    }
  }
  if (!part) return speller->visit(speller->context, (rf_str){speller->text, length});
  sequel after = {part->next, then};
  for (const rf_choice *choice = part->choices; choice; choice = choice->next)
    if (!spell(speller, length, choice->parts, &after)) return false;
  return true;
}

void rf_choice_spell_out(const rf_choice *choice, rf_phrase_visitor *visit, void *context) {
  phrase_speller speller = {.visit = visit, .context = context};
  spell(&speller, 0, choice->parts, NULL);
}
