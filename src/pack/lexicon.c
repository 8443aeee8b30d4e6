#include "pack/lexicon.h"

static void add_pack(rf_lexicon *lexicon, const rf_pack *pack) {
  if (!pack) return;
  for (size_t i = 0; i < lexicon->count; i++)
    if (lexicon->packs[i] == pack) return;
  lexicon->packs[lexicon->count++] = pack;
  lexicon->has_prefixes |= pack->affix_starts[RF_AFFIX_ENDING] > 0;
}

static void add_language(rf_lexicon *lexicon, const rf_language *language) {
  add_pack(lexicon, language->loaded);
  add_pack(lexicon, language->shipped);
}

rf_lexicon rf_lexicon_for(const rf_library *library, const rf_language *language,
                          uint32_t scripts) {
  rf_lexicon lexicon = {0};
  const rf_language *english = &library->languages[0];
  if (language) {
    add_language(&lexicon, language);
    lexicon.word_list = lexicon.count ? lexicon.packs[0]->word_list : NULL;
  }
  /* Each language brings up to two packs, and English must still fit. */
  for (size_t i = 1; i < library->count && lexicon.count + 4 <= RF_MAX_ACTIVE_PACKS; i++)
    if (library->languages[i].own_scripts & scripts) add_language(&lexicon, &library->languages[i]);
  add_language(&lexicon, english);
  return lexicon;
}
