#include "pack/lexicon.h"

static void add_pack(rf_lexicon *lexicon, const rf_pack *pack) {
  if (!pack) return;
  for (size_t i = 0; i < lexicon->count; i++)
    if (lexicon->packs[i] == pack) return;
  lexicon->packs[lexicon->count++] = pack;
  lexicon->has_prefixes |=
      pack->affix_starts[RF_AFFIX_ENDING] > 0 || rf_pack_has_affixes(pack, RF_AFFIX_NEGATING);
  lexicon->has_basics |= pack->level == RF_LEVEL_BASIC;
  lexicon->has_colon_endings |= rf_pack_has_affixes(pack, RF_AFFIX_AFTER_COLON);
  lexicon->has_suffixes |= rf_pack_has_affixes(pack, RF_AFFIX_SUFFIX);
}

/* Returns the scripts that it writes. */
static uint32_t add_language(rf_lexicon *lexicon, const rf_language *language) {
  if (!language || lexicon->count + 2 > RF_MAX_ACTIVE_PACKS) return 0;
  add_pack(lexicon, language->loaded);
  add_pack(lexicon, rf_shipped_pack_of(language));
  return rf_pack_of(language)->scripts;
}

rf_lexicon rf_lexicon_for(const rf_library *library, const rf_language *language,
                          uint32_t scripts) {
#define DEFAULT_TAG(constant, name, tag) tag,
  static const char DEFAULT_TAGS[RF_SCRIPT_COUNT][4] = {"", RF_EACH_SCRIPT(DEFAULT_TAG)};
  rf_lexicon lexicon = {0};
  scripts &= ~(add_language(&lexicon, language) | 1U << RF_SCRIPT_NONE);
  lexicon.own_count = lexicon.count;
  if (language) lexicon.word_list = rf_word_list_of(lexicon.packs[0]);
  scripts &= ~add_language(&lexicon, &library->languages[0]);
  /* Kana comes before Han, so Japanese takes both where a text has both. */
  for (unsigned script = 0; scripts >> script; script++)
    if (scripts >> script & 1U)
      scripts &= ~add_language(&lexicon, rf_library_find(library, rf_str_of(DEFAULT_TAGS[script])));
  return lexicon;
}
