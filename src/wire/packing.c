#include "wire/packing.h"

#include "base/blocks.h"
#include "text/utf8.h"

enum { SLOT_BITS = 12, LONGEST_NUMBER = 7 };

typedef struct packer {
  rf_buffer out;
  rf_last_texts last;
  rf_str *words;
  size_t word_count, word_capacity;
  uint16_t *slots; /* by a word's hash, its number plus one; a later word may push it out */
} packer;

static inline void add_number(rf_buffer *out, size_t number) {
  if (!rf_buffer_reserve(out, LONGEST_NUMBER)) return;
  char *at = out->data + out->length;
  for (; number >= RF_PACKED_BASE; number /= RF_PACKED_BASE)
    *at++ = (char)('A' + number % RF_PACKED_BASE);
  *at++ = (char)('a' + number);
  out->length = (size_t)(at - out->data);
}

/* It ends between characters, so that the pieces are UTF-8. */
static inline size_t shared_start(rf_str text, rf_str last) {
  size_t most = text.length < last.length ? text.length : last.length, at = 0;
  while (most - at >= RF_WORD_BYTES && rf_word_at(text.data + at) == rf_word_at(last.data + at))
    at += RF_WORD_BYTES;
  while (at < most && text.data[at] == last.data[at]) at++;
  return rf_utf8_cut(text, at).length;
}

/* From `at` to just past a space. A word too short to gain by its number takes in the next. */
static inline rf_str word_at(rf_str text, size_t at) {
  for (size_t end = at + RF_SHORTEST_PACKED_WORD - 1; end < text.length; end += RF_WORD_BYTES) {
    uint64_t spaces = rf_mark_equal(rf_word_within(text, end), ' ');
    if (spaces) return rf_str_between(text, at, end + rf_first_mark(spaces) + 1);
  }
  return rf_str_between(text, at, text.length);
}

static inline uint16_t *slot_of(const packer *p, rf_str word) {
  size_t tail = word.length > RF_WORD_BYTES ? word.length - RF_WORD_BYTES : 0;
  uint64_t ends = rf_word_within(word, 0) + 31 * rf_word_within(word, tail);
  return &p->slots[ends * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS)];
}

static inline void add_bytes(packer *p, rf_str text, size_t from, size_t to) {
  if (from == to) return;
  add_number(&p->out, 4 * (to - from) + (to < text.length));
  rf_buffer_add(&p->out, rf_str_between(text, from, to));
}

static bool add_word(packer *p, rf_str word, uint16_t *slot) {
  if (p->word_count == RF_MOST_PACKED_WORDS) return false;
  rf_str *words =
      rf_arena_extend(p->out.arena, p->words, p->word_count, &p->word_capacity, sizeof *words);
  if (!words) return false;
  p->words = words;
  words[p->word_count++] = word;
  *slot = (uint16_t)p->word_count;
  return true;
}

/* Once no more words are numbered, new ones run together, so packing never adds much to a text. */
static void add_text(packer *p, rf_str text, rf_str *last) {
  size_t at = shared_start(text, *last), written = at;
  *last = text;
  add_number(&p->out, 2 * at + (at < text.length));
  while (text.length - at >= RF_SHORTEST_PACKED_WORD) {
    rf_str word = word_at(text, at);
    uint16_t *slot = slot_of(p, word);
    size_t end = at + word.length;
    if (*slot && rf_short_equal(p->words[*slot - 1], word)) {
      add_bytes(p, text, written, at);
      add_number(&p->out, 4 * ((size_t)*slot - 1) + RF_PIECE_IS_WORD + (end < text.length));
      written = end;
    } else if (add_word(p, word, slot)) {
      add_bytes(p, text, written, end);
      written = end;
    }
    at = end;
  }
  add_bytes(p, text, written, text.length);
}

static void add_texts(packer *p, const rf_str *texts, size_t count, rf_str *last) {
  add_number(&p->out, count);
  for (size_t i = 0; i < count; i++) add_text(p, texts[i], last);
}

static void add_attributes(packer *p, const rf_option *option) {
  add_number(&p->out, option->attribute_count);
  for (size_t i = 0; i < option->attribute_count; i++) {
    add_number(&p->out, option->attributes[i].type);
    add_text(p, option->attributes[i].name, &p->last.names[i]);
    add_text(p, option->attributes[i].text, &p->last.values[i]);
  }
}

static inline unsigned parts_of(const rf_option *option) {
  return (rf_str_equal(option->id, option->label) ? 0U : RF_PACKED_ID) |
         (option->description.data ? RF_PACKED_DESCRIPTION : 0U) |
         (option->alias_count ? RF_PACKED_ALIASES : 0U) |
         (option->attribute_count ? RF_PACKED_ATTRIBUTES : 0U) |
         (option->risky ? RF_PACKED_RISKY : 0U) |
         (option->recommended ? RF_PACKED_RECOMMENDED : 0U) |
         (option->example_count ? RF_PACKED_EXAMPLES : 0U);
}

static void add_option(packer *p, const rf_option *option) {
  unsigned parts = parts_of(option);
  add_number(&p->out, parts);
  add_text(p, option->label, &p->last.label);
  if (parts & RF_PACKED_ID) add_text(p, option->id, &p->last.id);
  if (parts & RF_PACKED_DESCRIPTION) add_text(p, option->description, &p->last.description);
  if (parts & RF_PACKED_ALIASES) add_texts(p, option->aliases, option->alias_count, &p->last.alias);
  if (parts & RF_PACKED_ATTRIBUTES) add_attributes(p, option);
  if (parts & RF_PACKED_EXAMPLES)
    add_texts(p, option->examples, option->example_count, &p->last.example);
}

static size_t bytes_of(const rf_option *option) {
  size_t bytes = option->label.length + option->description.length;
  if (!rf_str_equal(option->id, option->label)) bytes += option->id.length;
  for (size_t i = 0; i < option->alias_count; i++) bytes += option->aliases[i].length;
  for (size_t i = 0; i < option->example_count; i++) bytes += option->examples[i].length;
  for (size_t i = 0; i < option->attribute_count; i++)
    bytes += option->attributes[i].name.length + option->attributes[i].text.length;
  return bytes;
}

rf_str rf_pack_options(rf_arena *arena, rf_options options) {
  packer p = {rf_buffer_make(arena), .slots = RF_NEW_ZEROED(arena, uint16_t, 1U << SLOT_BITS)};
  size_t bytes = 0;
  for (size_t i = 0; i < options.count; i++) bytes += bytes_of(&options.items[i]);
  if (!p.slots || !rf_buffer_reserve(&p.out, bytes)) return (rf_str){0};
  add_number(&p.out, options.count);
  add_number(&p.out, bytes);
  for (size_t i = 0; i < options.count; i++) add_option(&p, &options.items[i]);
  return rf_buffer_text(&p.out);
}

rf_str rf_pack_places(rf_arena *arena, rf_indexes places) {
  rf_buffer out = rf_buffer_make(arena);
  add_number(&out, places.count);
  for (size_t i = 0; i < places.count;) {
    size_t first = i++;
    while (i < places.count && places.items[i] == places.items[i - 1] + 1) i++;
    add_number(&out, places.items[first]);
    add_number(&out, i - first - 1);
  }
  return rf_buffer_text(&out);
}
