/* Prefixes and endings, by the packs that write a word's script. */
#ifndef RF_PACK_AFFIXES_H
#define RF_PACK_AFFIXES_H

#include "pack/lexicon.h"

/* Walks the affixes of one kind. */
typedef struct rf_affixes {
  const rf_lexicon *lexicon;
  const rf_token *token;
  rf_affix_kind kind;
  size_t pack, next;
  rf_str text, replacement; /* of the current one */
} rf_affixes;

static inline rf_affixes rf_affixes_for(const rf_lexicon *lexicon, const rf_token *token,
                                        rf_affix_kind kind) {
  return (rf_affixes){.lexicon = lexicon, .token = token, .kind = kind};
}

static inline bool rf_pack_has_affix(const rf_pack *pack, rf_affix_kind kind, rf_str text) {
  if (!(pack->affix_bits[kind] & rf_affix_bit(text))) return false;
  for (size_t at = pack->affix_starts[kind]; at < pack->affix_starts[kind + 1]; at++) {
    rf_str affix = rf_pack_str(pack, rf_pack_affixes(pack)[at].text);
    if (affix.data[0] == text.data[0] && rf_str_equal(affix, text)) return true;
  }
  return false;
}

bool rf_affixes_next(rf_affixes *affixes);

/* The same, but only to one that is `text`, which must not be empty. */
bool rf_affixes_next_equal(rf_affixes *affixes, rf_str text);

/* Moves to the next affix that begins `text`, or as a suffix ends it, and leaves a word behind. */
bool rf_affixes_strip_next(rf_affixes *affixes, rf_str text, rf_str *bare);

/* Whether the current affix, as a word of its pack, has one of `roles`. */
bool rf_affix_has(const rf_affixes *affixes, rf_roles roles);

/* Whether `text`, in the token's script, ends in a suffix with one of `roles`. */
bool rf_has_suffix(const rf_lexicon *lexicon, const rf_token *token, rf_str text, rf_roles roles);

/* Whether two words of the token's script differ only by endings; `loosely`, also by stems. */
bool rf_same_but_ending(const rf_lexicon *lexicon, const rf_token *token, rf_str a, rf_str b,
                        bool loosely);

/* Whether an affix makes one word the opposite of the other, as in "install" and "uninstall". */
bool rf_are_opposites(const rf_lexicon *lexicon, const rf_token *token, rf_str other);

/* Whether two words are forms of one verb, such as its infinitive and its imperative. */
bool rf_same_verb(const rf_lexicon *lexicon, const rf_token *token, rf_str other);

/* Whether one is the other behind a prefix. */
bool rf_same_but_prefix(const rf_lexicon *lexicon, const rf_token *a, const rf_token *b);

#endif
