/* Anyone can write a packed list, so each number is checked before it is used, and a short string
 * cannot stand for more than an ask may hold. */
#include "text/utf8.h"
#include "wire/attributes.h"
#include "wire/options.h"
#include "wire/packing.h"

/* As in wire/ask.c, each alias or example takes at least eight bytes of a request. */
enum {
  MOST_LISTED_TEXTS = REPLYFIT_MAX_REQUEST_BYTES / 8,
  LARGEST_NUMBER = 4 * RF_MAX_ASK_BYTES + 3
};

typedef struct unpacker {
  rf_wire *wire;
  const char *at, *end;
  char *to, *limit; /* the room that is left for the texts */
  size_t texts_left;
  rf_last_texts last;
  rf_str *words;
  size_t word_count, word_capacity;
} unpacker;

static bool damaged(unpacker *u) { return rf_wire_invalid(u->wire, "is damaged"); }

static bool begin(rf_wire *wire, unpacker *u) {
  rf_str packed;
  if (!rf_wire_text(wire, &packed)) return false;
  *u = (unpacker){wire, packed.data, packed.data + packed.length, .texts_left = MOST_LISTED_TEXTS};
  return true;
}

static inline bool take_number(unpacker *u, size_t most, size_t *number) {
  *number = 0;
  for (size_t scale = 1; u->at < u->end && scale <= LARGEST_NUMBER; scale *= RF_PACKED_BASE) {
    char digit = *u->at++;
    bool is_last = digit >= 'a';
    unsigned value = (unsigned)(digit - (is_last ? 'a' : 'A'));
    if (value >= RF_PACKED_BASE) break;
    *number += value * scale;
    if (is_last) return *number <= most || damaged(u);
  }
  return damaged(u);
}

static inline bool put(unpacker *u, rf_str piece) {
  if (piece.length > (size_t)(u->limit - u->to)) return damaged(u);
  if (piece.length) memcpy(u->to, piece.data, piece.length);
  u->to += piece.length;
  return true;
}

/* A piece cannot end inside a character, as the rest of that would be no digit. */
static inline bool take_piece(unpacker *u, size_t number) {
  size_t value = number / 4;
  if (number & RF_PIECE_IS_WORD)
    return value < u->word_count ? put(u, u->words[value]) : damaged(u);
  if (value > (size_t)(u->end - u->at)) return damaged(u);
  rf_str piece = {u->at, value};
  u->at += value;
  if (value >= RF_SHORTEST_PACKED_WORD && u->word_count < RF_MOST_PACKED_WORDS) {
    u->words = rf_arena_extend(u->wire->json.arena, u->words, u->word_count, &u->word_capacity,
                               sizeof piece);
    if (!u->words) return false;
    u->words[u->word_count++] = piece;
  }
  return put(u, piece);
}

static bool take_text(unpacker *u, rf_str *last, rf_str *text) {
  const char *start = u->to;
  size_t number;
  if (!take_number(u, 2 * last->length + 1, &number)) return false;
  rf_str shared = rf_utf8_cut(*last, number / 2);
  if (shared.length != number / 2) return damaged(u);
  if (!put(u, shared)) return false;
  while (number & RF_PIECE_FOLLOWS)
    if (!take_number(u, LARGEST_NUMBER, &number) || !take_piece(u, number)) return false;
  *text = *last = (rf_str){start, (size_t)(u->to - start)};
  return true;
}

static bool take_texts(unpacker *u, rf_str *last, const rf_str **texts, size_t *count) {
  size_t left = (size_t)(u->end - u->at), wanted;
  if (!take_number(u, left < u->texts_left ? left : u->texts_left, &wanted)) return false;
  u->texts_left -= wanted;
  rf_str *items = RF_NEW(u->wire->json.arena, rf_str, wanted);
  for (size_t i = 0; i < wanted; i++)
    if (!items || !take_text(u, last, &items[i])) return false;
  *texts = items;
  *count = wanted;
  return true;
}

static bool take_attributes(unpacker *u, rf_option *option) {
  size_t count, type;
  if (!take_number(u, RF_MAX_ATTRIBUTES, &count)) return false;
  rf_attribute *items = RF_NEW(u->wire->json.arena, rf_attribute, count);
  for (size_t i = 0; i < count; i++) {
    if (!items || !take_number(u, RF_OF_TRUTH, &type)) return false;
    items[i] = (rf_attribute){.type = (rf_attribute_type)type};
    if (!take_text(u, &u->last.names[i], &items[i].name) ||
        !take_text(u, &u->last.values[i], &items[i].text) ||
        !rf_attribute_restore(u->wire, items, i))
      return false;
  }
  option->attributes = items;
  option->attribute_count = (uint8_t)count;
  return true;
}

static bool take_option(unpacker *u, rf_option *option) {
  size_t parts, examples = 0;
  if (!take_number(u, RF_PACKED_EVERY_PART, &parts)) return false;
  *option =
      (rf_option){.risky = parts & RF_PACKED_RISKY, .recommended = parts & RF_PACKED_RECOMMENDED};
  rf_last_texts *last = &u->last;
  bool is_whole = take_text(u, &last->label, &option->label) &&
                  (!(parts & RF_PACKED_ID) || take_text(u, &last->id, &option->id)) &&
                  (!(parts & RF_PACKED_DESCRIPTION) ||
                   take_text(u, &last->description, &option->description)) &&
                  (!(parts & RF_PACKED_ALIASES) ||
                   take_texts(u, &last->alias, &option->aliases, &option->alias_count)) &&
                  (!(parts & RF_PACKED_ATTRIBUTES) || take_attributes(u, option)) &&
                  (!(parts & RF_PACKED_EXAMPLES) ||
                   take_texts(u, &last->example, &option->examples, &examples));
  option->example_count = (uint32_t)examples;
  return is_whole && rf_option_finish(u->wire, option);
}

bool rf_unpack_options(rf_wire *wire, rf_options *options) {
  unpacker u;
  size_t count, bytes;
  if (!begin(wire, &u) || !take_number(&u, RF_MAX_OPTIONS, &count) ||
      !take_number(&u, RF_MAX_ASK_BYTES, &bytes))
    return false;
  rf_option *items = RF_NEW(wire->json.arena, rf_option, count);
  u.to = RF_NEW(wire->json.arena, char, bytes);
  if (!items || !u.to) return false;
  u.limit = u.to + bytes;
  for (size_t i = 0; i < count; i++)
    if (!take_option(&u, &items[i])) return false;
  if (u.at != u.end || u.to != u.limit) return damaged(&u);
  *options = (rf_options){items, count};
  return rf_options_check_ids(wire, *options);
}

bool rf_unpack_places(rf_wire *wire, rf_indexes *places) {
  unpacker u;
  size_t count;
  if (!begin(wire, &u) || !take_number(&u, RF_MAX_OPTIONS, &count)) return false;
  rf_index *items = RF_NEW(wire->json.arena, rf_index, count);
  for (size_t done = 0, first, more; done < count;) {
    if (!items || !take_number(&u, RF_MAX_OPTIONS - 1, &first) ||
        !take_number(&u, count - done - 1, &more))
      return false;
    for (size_t i = 0; i <= more; i++) items[done++] = (rf_index)(first + i);
  }
  *places = (rf_indexes){count ? items : NULL, count};
  return u.at == u.end || damaged(&u);
}
