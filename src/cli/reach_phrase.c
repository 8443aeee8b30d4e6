/* Finds in the trie the phrase that the matcher took. The matcher says only where a phrase ends and
 * what it means, which the same words may do with and without ^, $ or a slot. */
#include "base/tuning.h"
#include "cli/reach_trie.h"

typedef struct search {
  const rf_trie *trie;
  const rf_line *line;
  size_t pack_index, end;
  bool at_start, at_end; /* whether ^ and $ hold */

  /* Those with the most anchors, which the matcher takes together. Any word may be the slot. */
  uint32_t found[2 * (RF_MAX_PHRASE_WORDS + 1)];
  size_t count;
  unsigned anchors;
} search;

/* A typo is corrected in one pack only, which for a shipped language is its built-in copy. */
static rf_word_id id_of(const search *s, const rf_word *word) {
  const rf_lexicon *lexicon = s->line->lexicon;
  for (size_t i = 0; word->typo && i < lexicon->count; i++) {
    if (!word->ids[i]) continue;
    const rf_pack *pack = lexicon->packs[i];
    rf_str meant = rf_pack_word_text(pack, word->ids[i]);
    return rf_pack_find_word(lexicon->packs[s->pack_index], meant,
                             rf_hash(meant.data, meant.length),
                             rf_pack_words(pack)[word->ids[i]].accents);
  }
  return word->ids[s->pack_index];
}

static void consider(search *s, uint32_t node, unsigned anchors) {
  if (!node || !rf_roles_any(s->trie->nodes[node].roles) || anchors < s->anchors) return;
  if (anchors > s->anchors) s->count = 0;
  s->anchors = anchors;
  if (s->count < RF_COUNT(s->found)) s->found[s->count++] = node;
}

static void walk(search *s, uint32_t node, size_t at, unsigned anchors) {
  if (!node) return;
  if (at == s->end) {
    consider(s, node, anchors);
    if (s->at_end) consider(s, rf_trie_child(s->trie, node, RF_WORD_END), anchors + 1);
    return;
  }
  const rf_word *word = &s->line->words[at];
  rf_word_id slot = word->token.kind == RF_TOKEN_ORDINAL ? RF_WORD_ORDINAL : RF_WORD_NUMBER;
  if (rf_word_is_number(word)) walk(s, rf_trie_child(s->trie, node, slot), at + 1, anchors);
  walk(s, rf_trie_child(s->trie, node, id_of(s, word)), at + 1, anchors);
}

/* Whether what it finds from word `at` means what `phrase` does. */
static bool finds(search *s, rf_root root, size_t at, rf_phrase phrase) {
  uint32_t from = rf_trie_root(root);
  s->count = s->anchors = 0;
  walk(s, from, at, 0);
  if (s->at_start) walk(s, rf_trie_child(s->trie, from, RF_WORD_START), at, 1);
  rf_roles roles = RF_ROLES(LONG);
  for (size_t i = 0; i < s->count; i++)
    roles = rf_roles_union(roles, s->trie->nodes[s->found[i]].roles);
  return s->count && rf_roles_equal(roles, rf_roles_union(phrase.roles, RF_ROLES(LONG)));
}

/* Of two packs with the phrase, the earlier is the one that is read. */
static bool is_in_earlier_pack(const search *s, rf_root root, size_t at) {
  rf_lexicon earlier = *s->line->lexicon;
  rf_line line = *s->line;
  earlier.count = s->pack_index;
  line.lexicon = &earlier;
  rf_phrase phrase = rf_phrase_at(&line, root, at, s->end, s->at_start);
  return rf_roles_any(phrase.roles) && phrase.end == s->end;
}

void rf_reach_phrase(rf_reach *reach, const rf_line *line, rf_root root, size_t at, size_t end,
                     bool at_start) {
  search s = {.trie = &reach->draft.trie,
              .line = line,
              .end = end,
              .at_start = at_start,
              .at_end = end == line->count || line->words[end].token.pause};
  const rf_lexicon *lexicon = line->lexicon;
  while (s.pack_index < lexicon->count && lexicon->packs[s.pack_index] != reach->pack)
    s.pack_index++;
  if (s.pack_index == lexicon->count || is_in_earlier_pack(&s, root, at)) return;
  rf_phrase phrase = rf_phrase_at(line, root, at, end, at_start);
  if (phrase.end != end) return;
  if (!finds(&s, root, at, phrase)) {
    /* $ also holds short of a pause, as before a "please". */
    s.at_end = true;
    if (!finds(&s, root, at, phrase)) return;
  }
  for (size_t i = 0; i < s.count; i++) reach->taken[s.found[i]] = true;
}
