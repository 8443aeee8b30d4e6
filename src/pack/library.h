/* The languages that an engine knows, and which of them a tag means. */
#ifndef RF_PACK_LIBRARY_H
#define RF_PACK_LIBRARY_H

#include "pack/pack.h"

enum { RF_TAG_BYTES = 24, RF_LANGUAGE_NAME_BYTES = 64, RF_ALIAS_BYTES = 16 };

/* A language has a shipped pack, a loaded one (all the host's files for its tag), or both. It
 * repeats the shipped pack's name and level, so that to list the languages reads no pack. */
typedef struct rf_language {
  char tag[RF_TAG_BYTES];
  char name[RF_LANGUAGE_NAME_BYTES];
  uint8_t level;
  uint16_t shipped; /* the place in rf_shipped_library whose pack it has, from 1; or 0 */
  const rf_pack *loaded;
} rf_language;

typedef struct rf_library {
  /* English, which every reply may be in, is first. The others are sorted by tag. */
  const rf_language *languages;
  size_t count;
} rf_library;

/* A tag that starts with `from` means the same with `to` in its place. */
typedef struct rf_alias {
  char from[RF_ALIAS_BYTES], to[RF_ALIAS_BYTES];
} rf_alias;

/* packc writes these three. The aliases are sorted. */
extern const rf_library rf_shipped_library;
extern const rf_alias rf_aliases[];
extern const size_t rf_alias_count;

/* The pack of the language at `index` of rf_shipped_library. A native build embeds them all; the
 * npm package loads each when it is first asked for, and gives NULL if it was not imported. */
const rf_pack *rf_shipped_pack(size_t index);

static inline const rf_pack *rf_shipped_pack_of(const rf_language *language) {
  return language->shipped ? rf_shipped_pack(language->shipped - 1U) : NULL;
}

/* The pack whose settings count. Not NULL for a language that rf_library_find has given. */
static inline const rf_pack *rf_pack_of(const rf_language *language) {
  return language->loaded ? language->loaded : rf_shipped_pack_of(language);
}

/* English's list, if the pack uses it; or NULL. */
static inline const rf_word_list *rf_word_list_of(const rf_pack *pack) {
  const rf_pack *english = !pack->uses_word_list ? NULL
                           : pack->word_list     ? pack
                                                 : rf_shipped_pack(0);
  return english && english->word_list ? rf_pack_at(english, english->word_list) : NULL;
}

/* The language for a BCP 47 tag in any letter case, with - or _. Subtags are dropped from its end
 * until it is a language's tag or an alias. NULL if none fits. */
const rf_language *rf_library_look_up(const rf_library *library, rf_str tag);

/* The same, but NULL too if the language has no pack at hand. */
const rf_language *rf_library_find(const rf_library *library, rf_str tag);

/* A tag's character in lower case, with a hyphen for an underscore. */
static inline char rf_tag_character(char byte) {
  return (char)(byte == '_' ? '-' : byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

#endif
