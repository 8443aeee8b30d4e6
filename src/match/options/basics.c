#include "match/options/basics.h"

#include "pack/phrase.h"

enum { SHORTEST_TELLING_WORD = 3 };

bool rf_is_left_to_basics(const rf_lexicon *lexicon, const rf_word *word) {
  const rf_pack *writer = rf_pack_writing(lexicon, &word->token);
  return lexicon->packs[0]->level == RF_LEVEL_BASIC || (writer && writer->level == RF_LEVEL_BASIC);
}

static bool is_own(const rf_lexicon *lexicon, const rf_word *word) {
  for (size_t i = 0; i < lexicon->own_count; i++)
    if (word->ids[i]) return true;
  return false;
}

bool rf_has_false_friend(const rf_matched *matched) {
  const rf_line *line = &matched->reply.line;
  const rf_lexicon *lexicon = line->lexicon;
  bool has_own = false, has_english = false, has_doubtful = false;
  for (const rf_word *word = line->words; word < line->words + line->count; word++) {
    bool is_in_label = matched->matches && rf_matches_of(matched, word)->count;
    if (!word->known || word->token.kind != RF_TOKEN_WORD || is_in_label) continue;
    if (word->typo && rf_is_left_to_basics(lexicon, word)) return true;
    if (lexicon->packs[0]->level != RF_LEVEL_BASIC ||
        !rf_pack_writes(lexicon->packs[0], &word->token))
      continue;
    const rf_pack_meaning *meaning = rf_word_meaning(lexicon, word);
    /* Units and their like are much the same in every language. */
    if (word->flags & RF_WORD_OPENS_VALUE && !rf_roles_any(meaning->roles)) continue;
    if (is_own(lexicon, word)) {
      has_own = true;
      continue;
    }
    has_english |= word->token.length >= SHORTEST_TELLING_WORD;
    has_doubtful |= !RF_HAS(meaning, YES, OKAY, NO, POLITE);
  }
  return has_doubtful && (has_own || !has_english);
}
