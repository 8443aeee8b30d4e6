/* The languages that an engine knows. */
#ifndef RF_PACK_LIBRARY_H
#define RF_PACK_LIBRARY_H

#include "pack/pack.h"

/* A language has a shipped pack, a loaded one (all the host's files for its tag), or both. */
typedef struct rf_language {
  char tag[24];
  const rf_pack *loaded, *shipped;
  uint32_t own_scripts; /* those that no other language uses */
} rf_language;

static inline uint32_t rf_scripts_of(const rf_language *language) {
  return (language->loaded ? language->loaded : language->shipped)->scripts;
}

typedef struct rf_library {
  const rf_language *languages; /* English, which every reply may be in, is first */
  size_t count;
} rf_library;

extern const rf_library rf_shipped_library;

/* Those that a pack's `word_list` may name. The last has no name. */
extern const rf_word_list *const rf_shipped_word_lists;

typedef struct rf_pack_source {
  rf_str name, text;
} rf_pack_source;

/* Builds in `arena` the shipped languages together with the host's packs. Returns
 * REPLYFIT_INVALID_PACK with one "name:line: cause" line for each mistake in `errors`. With
 * `whole`, it is also a mistake for a language to lack a required role or a template. */
replyfit_status rf_library_build(rf_arena *arena, const rf_pack_source *sources, size_t count,
                                 bool whole, rf_buffer *errors, rf_library *library);

/* The language for a BCP 47 tag in any letter case, with - or _, dropping subtags from its end
 * until one fits; or NULL. */
const rf_language *rf_library_find(const rf_library *library, rf_str tag);

#endif
