#include "pack/phrase.h"

#include "base/tuning.h"

typedef struct search {
  const rf_line *line;
  const rf_pack *pack;
  size_t pack_index, limit;
  rf_phrase *best;    /* of this pack or an earlier one */
  unsigned best_rank; /* what a phrase of this pack must reach */
} search;

enum { RANKS_PER_WORD = 4 };

const rf_pack_meaning *rf_word_meaning(const rf_lexicon *lexicon, const rf_word *word) {
  static const rf_pack_meaning NOTHING = {0};
  for (size_t i = 0; word->known && i < lexicon->count; i++) {
    const rf_pack *pack = lexicon->packs[i];
    uint16_t meaning =
        word->ids[i] ? rf_pack_nodes(pack)[rf_pack_words(pack)[word->ids[i]].first].meaning : 0;
    if (meaning) return &rf_pack_meanings(pack)[meaning];
  }
  return &NOTHING;
}

/* The roles of the longest phrase from word `*at`, which is moved to its last word. Its $ is taken
 * on trust, since the caller goes on to look for the clause's end. */
static rf_roles skip_phrase(const rf_line *line, size_t *at) {
  const size_t first = *at;
  rf_roles roles = {0};
  for (size_t i = 0; i < line->lexicon->count; i++) {
    const rf_pack *pack = line->lexicon->packs[i];
    rf_node_id node = pack->roots[RF_ROOT_PHRASES];
    for (size_t last = first; last < line->count; last++) {
      const rf_word *word = &line->words[last];
      if (last > first && word->token.pause) break;
      node = rf_pack_step(pack, node, word->ids[i]);
      if (!node) break;
      const rf_pack_meaning *at_end =
          rf_pack_meaning_at(pack, rf_pack_step(pack, node, RF_WORD_END));
      rf_roles found = rf_roles_union(rf_pack_meaning_at(pack, node)->roles,
                                      rf_roles_common(at_end->roles, RF_ROLES(FILLER, POLITE)));
      if (!rf_roles_any(found) || (rf_roles_any(roles) && last <= *at)) continue;
      roles = found;
      *at = last;
    }
  }
  return roles;
}

/* Whether $ holds before word `at`: the clause ends there, or has only fillers left. In a script
 * without spaces, a space ends it too, and a filler is several words. */
static bool ends_before(const rf_line *line, size_t at) {
  for (size_t left = RF_MAX_PHRASE_WORDS; at < line->count && left; at++, left--) {
    const rf_word *next = &line->words[at];
    if (next->token.pause || next->token.kind == RF_TOKEN_EMOJI) return true;
    bool unspaced = rf_word_is(next, RF_TOKEN_UNSPACED);
    bool after_hangul = at && next[-1].token.script == RF_SCRIPT_HANGUL;
    if ((unspaced || after_hangul) && !rf_word_is(next, RF_TOKEN_JOINED)) return true;
    if (after_hangul && !unspaced) return true;
    rf_roles roles = rf_word_meaning(line->lexicon, next)->roles;
    if (unspaced || !rf_roles_meet(roles, RF_ROLES(POLITE, CONTRAST, BECAUSE, FILLER))) {
      roles = skip_phrase(line, &at);
      if (!unspaced) roles = rf_roles_common(roles, RF_ROLES(POLITE));
    }
    if (rf_roles_meet(roles, RF_ROLES(POLITE, CONTRAST, BECAUSE))) return true;
    if (!rf_roles_meet(roles, RF_ROLES(FILLER))) return false;
  }
  return true;
}

static inline void consider(search *s, rf_node_id node, size_t end, size_t slot, unsigned anchors) {
  unsigned rank = (unsigned)end * RANKS_PER_WORD + anchors;
  if (!rf_pack_nodes(s->pack)[node].meaning || rank < s->best_rank) return;
  const rf_pack_meaning *meaning = rf_pack_meaning_at(s->pack, node);
  if (rank == s->best_rank) s->best->roles = rf_roles_union(s->best->roles, meaning->roles);
  else
    *s->best = (rf_phrase){meaning->roles, meaning->value,   (uint16_t)end,
                           (uint16_t)slot, s->pack->grammar, (uint8_t)s->pack_index};
  s->best_rank = rank;
}

static rf_word_id slot_symbol(const rf_word *word) {
  return word->token.kind == RF_TOKEN_ORDINAL ? RF_WORD_ORDINAL : RF_WORD_NUMBER;
}

/* Goes on from `node`, which the words before `at` have led to. */
static void walk(search *s, rf_node_id node, size_t at, size_t slot, unsigned anchors) {
  for (; node; at++) {
    consider(s, node, at, slot, anchors);
    rf_node_id ended = rf_pack_step(s->pack, node, RF_WORD_END);
    if (ended && ends_before(s->line, at)) consider(s, ended, at, slot, anchors + 1);
    if (at == s->limit) return;
    const rf_word *word = &s->line->words[at];
    if (word->token.pause) return;
    if (rf_word_is_number(word))
      walk(s, rf_pack_step(s->pack, node, slot_symbol(word)), at + 1, at, anchors);
    rf_word_id id = word->ids[s->pack_index];
    node = id ? rf_pack_step(s->pack, node, id) : RF_NODE_NONE;
  }
}

static void search_pack(search *s, rf_root root, size_t at, bool at_start) {
  const rf_pack *pack = s->pack;
  const rf_word *word = &s->line->words[at];
  rf_word_id id = word->ids[s->pack_index];
  rf_node_id from = pack->roots[root];
  for (unsigned anchors = 0; anchors <= (unsigned)at_start; anchors++) {
    if (id && root == RF_ROOT_PHRASES) {
      const rf_pack_word *entry = &rf_pack_words(pack)[id];
      walk(s, anchors ? entry->first_at_start : entry->first, at + 1, RF_NO_SLOT, anchors);
      if (!rf_word_is_number(word)) continue;
    }
    rf_node_id node = anchors ? rf_pack_step(pack, from, RF_WORD_START) : from;
    if (id && root != RF_ROOT_PHRASES)
      walk(s, rf_pack_step(pack, node, id), at + 1, RF_NO_SLOT, anchors);
    if (rf_word_is_number(word))
      walk(s, rf_pack_step(pack, node, slot_symbol(word)), at + 1, at, anchors);
  }
}

/* Whether an earlier language's word only looks like this pack's: Polish "ten" is no number. */
static bool is_outranked(const rf_lexicon *lexicon, const rf_word *word, size_t pack_index) {
  for (size_t i = 0; i < lexicon->own_count && lexicon->own_count <= pack_index; i++) {
    const rf_pack *own = lexicon->packs[i];
    if (rf_pack_nodes(own)[rf_pack_words(own)[word->ids[i]].first].meaning) return true;
  }
  return false;
}

rf_phrase rf_phrase_at(const rf_line *line, rf_root root, size_t at, size_t limit, bool at_start) {
  rf_phrase longest = {.end = (uint16_t)(at + 1), .slot = RF_NO_SLOT};
  const rf_word *word = &line->words[at];
  if (!word->known && !rf_word_is_number(word)) return longest;
  bool of_values = root == RF_ROOT_NUMBERS || root == RF_ROOT_UNITS || root == RF_ROOT_VALUES;
  search s = {.line = line, .limit = limit, .best = &longest};
  for (; s.pack_index < line->lexicon->count; s.pack_index++) {
    if (!word->ids[s.pack_index] && !rf_word_is_number(word)) continue;
    s.pack = line->lexicon->packs[s.pack_index];
    /* This leaves the pack only its phrases of two words or more. */
    if (!s.best_rank && of_values && !rf_word_is_number(word) &&
        is_outranked(line->lexicon, word, s.pack_index))
      s.best_rank = (unsigned)(at + 2) * RANKS_PER_WORD - 1;
    search_pack(&s, root, at, at_start);
    /* A later pack's phrase must be longer, whatever its anchors. */
    if (s.best_rank) s.best_rank |= RANKS_PER_WORD - 1;
  }
  if (longest.end - at >= RF_LONG_PHRASE_WORDS)
    longest.roles = rf_roles_union(longest.roles, RF_ROLES(LONG));
  return longest;
}
