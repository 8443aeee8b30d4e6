#include "text/unicode.h"

#include "text/script.h"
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

enum { DOT_ABOVE = 0x307 };

static size_t first_atom(uint32_t code_point) {
  if (code_point < 0x80) return code_point;
  size_t branch = roots[code_point >> (LEAF_BITS + BRANCH_BITS)];
  size_t leaf = branches[branch << BRANCH_BITS | (code_point >> LEAF_BITS) % (1U << BRANCH_BITS)];
  return leaves[leaf << LEAF_BITS | code_point % (1U << LEAF_BITS)];
}

static uint32_t code_of(uint32_t atom) { return atom % (1U << CLASS_SHIFT); }

static uint8_t class_of(uint32_t atom) { return atom >> CLASS_SHIFT & 15; }

static uint32_t atom_at(size_t index, uint32_t source) {
  return code_of(atoms[index]) ? atoms[index] : atoms[index] | source;
}

/* An atom has no room for the scripts after RF_SCRIPT_OTHER. */
static uint8_t rarer_script(uint32_t code_point) {
  size_t low = 0;
  for (size_t high = RF_COUNT(script_starts); high - low > 1;) {
    size_t middle = (low + high) / 2;
    if (script_starts[middle] >> 8 <= code_point) low = middle;
    else high = middle;
  }
  return (uint8_t)script_starts[low];
}

static inline void unpack(uint32_t atom, rf_char *character) {
  character->code = code_of(atom);
  character->accents = 0;
  character->kind = class_of(atom);
  character->script = atom >> SCRIPT_SHIFT & 15;
  if (character->script == RF_SCRIPT_OTHER) character->script = rarer_script(character->code);
  character->capital = atom >> CAPITAL_SHIFT & 1;
  character->variant = atom >> VARIANT_SHIFT & 1;
}

rf_char rf_char_of(uint32_t code_point) {
  if (code_point > 0x10FFFF) code_point = 0xFFFD;
  rf_char character;
  unpack(atom_at(first_atom(code_point), code_point), &character);
  return character;
}

static uint32_t compose_hangul(uint32_t base, uint32_t jamo) {
  if (base - FIRST_LEAD < LEADS && jamo - FIRST_VOWEL < VOWELS)
    return FIRST_SYLLABLE + ((base - FIRST_LEAD) * VOWELS + jamo - FIRST_VOWEL) * TAILS;
  uint32_t syllable = base - FIRST_SYLLABLE;
  bool open = syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0;
  return open && jamo > NO_TAIL && jamo < NO_TAIL + TAILS ? base + jamo - NO_TAIL : 0;
}

/* The one character that two make, or 0. */
static uint32_t compose(uint32_t base, uint32_t atom) {
  uint32_t next = code_of(atom);
  if (class_of(atom) == RF_CLASS_UNSPACED) return compose_hangul(base, next);
  if (class_of(atom) != RF_CLASS_ACCENT && class_of(atom) != RF_CLASS_MARK) return 0;
  for (size_t i = 0; i < RF_COUNT(compositions) && compositions[i][0] <= base; i++)
    if (compositions[i][0] == base && compositions[i][1] == next) return compositions[i][2];
  return 0;
}

/* Makes `atom` part of `character` if it belongs there. */
static bool absorb(rf_char *character, uint32_t atom) {
  uint32_t composed = compose(character->code, atom);
  /* The dot of Turkish İ only keeps it the capital of i. */
  bool is_own_dot = character->code == 'i' && code_of(atom) == DOT_ABOVE;
  if (composed) character->code = composed;
  else if (class_of(atom) == RF_CLASS_ACCENT && !is_own_dot)
    character->accents += code_of(atom) * code_of(atom);
  return composed || class_of(atom) <= RF_CLASS_ACCENT;
}

static inline void look_ahead(rf_reader *reader) {
  uint32_t source = 0;
  size_t index = reader->next_index;
  if (!index) {
    size_t at = reader->next_start = reader->next_end;
    if (at == reader->text.length) {
      reader->next = (uint32_t)RF_CLASS_END << CLASS_SHIFT;
      return;
    }
    source = rf_utf8_step(reader->text, &at);
    reader->next_end = at;
    index = first_atom(source);
  }
  reader->next = atom_at(index, source);
  reader->next_index = reader->next >> LAST_SHIFT ? 0 : (uint32_t)index + 1;
}

void rf_reader_advance(rf_reader *reader) {
  unpack(reader->next, &reader->current);
  reader->start = reader->next_start;
  do {
    reader->end = reader->next_end;
    look_ahead(reader);
  } while (code_of(reader->next) >= 0x80 && absorb(&reader->current, reader->next));
}

void rf_reader_start(rf_reader *reader, rf_str text, size_t at) {
  reader->text = text;
  reader->next_end = at;
  reader->next_index = 0;
  do look_ahead(reader);
  while (class_of(reader->next) <= RF_CLASS_ACCENT);
  rf_reader_advance(reader);
}
