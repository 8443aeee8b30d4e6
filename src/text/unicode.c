#include "text/unicode.h"

#include "text/utf8.h"

#include "text/unicode.inc"

/* A code point folds to a run of atoms. From its lowest bit an atom holds a code point (0 for the
 * source's own), a class, a script and three flags. */
enum { CLASS_SHIFT = 21, SCRIPT_SHIFT = 25, CAPITAL_SHIFT = 29, VARIANT_SHIFT, LAST_SHIFT };

enum {
  FIRST_LEAD = 0x1100,
  LEADS = 19,
  FIRST_VOWEL = 0x1161,
  VOWELS = 21,
  NO_TAIL = 0x11A7,
  TAILS = 28,
  FIRST_SYLLABLE = 0xAC00
};

static size_t first_atom(uint32_t code_point) {
  if (code_point < 0x80) return code_point;
  size_t branch = roots[code_point >> (LEAF_BITS + BRANCH_BITS)];
  size_t leaf = branches[branch << BRANCH_BITS | (code_point >> LEAF_BITS) % (1U << BRANCH_BITS)];
  return leaves[leaf << LEAF_BITS | code_point % (1U << LEAF_BITS)];
}

static inline rf_char unpack(uint32_t atom, uint32_t source) {
  uint32_t code = atom % (1U << CLASS_SHIFT);
  return (rf_char){.code = code ? code : source,
                   .kind = atom >> CLASS_SHIFT & 15,
                   .script = atom >> SCRIPT_SHIFT & 15,
                   .capital = atom >> CAPITAL_SHIFT & 1,
                   .variant = atom >> VARIANT_SHIFT & 1};
}

rf_char rf_char_of(uint32_t code_point) {
  if (code_point > 0x10FFFF) code_point = 0xFFFD;
  return unpack(atoms[first_atom(code_point)], code_point);
}

static uint32_t compose_hangul(uint32_t base, uint32_t jamo) {
  if (base - FIRST_LEAD < LEADS && jamo - FIRST_VOWEL < VOWELS)
    return FIRST_SYLLABLE + ((base - FIRST_LEAD) * VOWELS + jamo - FIRST_VOWEL) * TAILS;
  uint32_t syllable = base - FIRST_SYLLABLE;
  bool open = syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0;
  return open && jamo > NO_TAIL && jamo < NO_TAIL + TAILS ? base + jamo - NO_TAIL : 0;
}

/* The one character that two make, or 0. */
static uint32_t compose(uint32_t base, rf_char next) {
  if (next.kind == RF_CLASS_LETTER) return compose_hangul(base, next.code);
  if (next.kind != RF_CLASS_ACCENT && next.kind != RF_CLASS_MARK) return 0;
  for (size_t i = 0; i < RF_COUNT(compositions) && compositions[i][0] <= base; i++)
    if (compositions[i][0] == base && compositions[i][1] == next.code) return compositions[i][2];
  return 0;
}

/* Makes `next` part of `character` if it belongs there. */
static bool absorb(rf_char *character, rf_char next) {
  uint32_t composed = compose(character->code, next);
  if (composed) character->code = composed;
  else if (next.kind == RF_CLASS_ACCENT) character->accents += next.code * next.code;
  return composed || next.kind <= RF_CLASS_ACCENT;
}

typedef struct position {
  size_t start, end, pending;
} position;

static inline rf_char read_atom(rf_str text, position *at) {
  uint32_t source = 0;
  size_t index = at->pending;
  if (!index) {
    at->start = at->end;
    if (at->end == text.length) return (rf_char){.kind = RF_CLASS_END};
    source = (unsigned char)text.data[at->end];
    if (source < 0x80) at->end++;
    else source = rf_utf8_next(text, &at->end);
    index = first_atom(source);
  }
  at->pending = atoms[index] >> LAST_SHIFT ? 0 : index + 1;
  return unpack(atoms[index], source);
}

/* Nothing in ASCII is absorbed, which spares most text a look ahead. */
static bool may_absorb(rf_str text, position at) {
  return at.pending || (at.end < text.length && (unsigned char)text.data[at.end] >= 0x80);
}

void rf_reader_advance(rf_reader *reader) {
  position at = {reader->pending_start, reader->end, reader->pending};
  rf_char character;
  do character = read_atom(reader->text, &at);
  while (character.kind <= RF_CLASS_ACCENT);
  reader->start = at.start;
  while (may_absorb(reader->text, at)) {
    position ahead = at;
    if (!absorb(&character, read_atom(reader->text, &ahead))) break;
    at = ahead;
  }
  reader->current = character;
  reader->end = at.end;
  reader->pending = at.pending;
  reader->pending_start = at.start;
}
