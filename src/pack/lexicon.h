/* The packs that one reply is read with. */
#ifndef RF_PACK_LEXICON_H
#define RF_PACK_LEXICON_H

#include "pack/library.h"

enum { RF_MAX_ACTIVE_PACKS = 6 };

typedef struct rf_lexicon {
  const rf_pack *packs[RF_MAX_ACTIVE_PACKS]; /* where two fit equally well, the earlier wins */
  size_t count;
  size_t own_count;              /* the first so many are those of the language asked for */
  const rf_word_list *word_list; /* of the language asked for, or NULL */

  bool has_prefixes, has_suffixes, has_colon_endings, has_basics;
} rf_lexicon;

/* The request's language, which may be NULL, English, and the default language of each of
 * `scripts` that those do not write. */
rf_lexicon rf_lexicon_for(const rf_library *library, const rf_language *language, uint32_t scripts);

static inline bool rf_pack_writes(const rf_pack *pack, const rf_token *token) {
  return (pack->scripts >> token->script) & 1U;
}

/* The first pack that writes the token's script, or NULL. */
static inline const rf_pack *rf_pack_writing(const rf_lexicon *lexicon, const rf_token *token) {
  for (size_t i = 0; i < lexicon->count; i++)
    if (rf_pack_writes(lexicon->packs[i], token)) return lexicon->packs[i];
  return NULL;
}

#endif
