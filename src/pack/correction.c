#include "pack/correction.h"

#include "base/tuning.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "pack/phrase.h"
#include "text/distance.h"

bool rf_may_be_typo(const rf_lexicon *lexicon, const rf_word *word) {
  if (word->known || word->token.kind != RF_TOKEN_WORD || word->token.length < 3 ||
      word->token.length > RF_MAX_WORD_BYTES || rf_word_is(word, RF_TOKEN_UNSPACED))
    return false;
  return !rf_is_listed(lexicon, word);
}

/* Walks the correctable words near a typed one. */
typedef struct neighbours {
  const rf_lexicon *lexicon;
  const rf_word *word;
  rf_str typed;
  uint32_t letters;
  size_t characters, pack, next;
  unsigned limit;
  rf_str text; /* of the current one */
  const rf_pack_correctable *entry;
  unsigned distance;
} neighbours;

static neighbours neighbours_of(const rf_lexicon *lexicon, const rf_word *word, unsigned limit) {
  rf_str typed = rf_token_text(&word->token);
  return (neighbours){.lexicon = lexicon,
                      .word = word,
                      .typed = typed,
                      .letters = rf_letter_bits(typed),
                      .characters = rf_character_count(typed),
                      .limit = limit};
}

static size_t first_as_long(const rf_pack *pack, size_t characters) {
  size_t low = 0;
  for (size_t high = pack->correctables.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (rf_pack_correctables(pack)[middle].characters < characters) low = middle + 1;
    else high = middle;
  }
  return low;
}

/* A word that the language asked for lacks is likelier one of its own than a slip in English. */
static bool is_likelier_own(const neighbours *n) {
  const rf_lexicon *lexicon = n->lexicon;
  return !lexicon->word_list && lexicon->own_count && n->pack >= lexicon->own_count &&
         rf_pack_writes(lexicon->packs[0], &n->word->token);
}

/* Two edits are only believed where they keep the word's letters. */
static inline const rf_pack_correctable *next_with_like_letters(neighbours *n,
                                                                const rf_pack *pack) {
  const rf_pack_correctable *all = rf_pack_correctables(pack),
                            *end = all + pack->correctables.count;
  const size_t longest = n->characters + n->limit;
  const uint32_t letters = n->letters;
  for (const rf_pack_correctable *entry = all + n->next;
       entry < end && entry->characters <= longest; entry++) {
    uint32_t added = letters & ~entry->letter_bits;
    if (added & (added - 1) || !rf_letters_allow(letters, entry->letter_bits, 1)) continue;
    n->next = (size_t)(entry + 1 - all);
    return entry;
  }
  return NULL;
}

static bool next_neighbour(neighbours *n) {
  for (; n->pack < n->lexicon->count; n->pack++, n->next = 0) {
    const rf_pack *pack = n->lexicon->packs[n->pack];
    if (!rf_pack_writes(pack, &n->word->token) || is_likelier_own(n)) continue;
    if (!n->next && n->characters > n->limit)
      n->next = first_as_long(pack, n->characters - n->limit);
    while ((n->entry = next_with_like_letters(n, pack))) {
      unsigned limit = n->letters == n->entry->letter_bits ? n->limit : 1;
      n->text = rf_pack_word_text(pack, n->entry->word);
      n->distance = rf_edit_distance(n->typed, n->text, limit);
      if (n->distance && n->distance <= limit) return true;
    }
  }
  return false;
}

/* Fingers swap, double and drop letters more often than they hit a wrong one, or start wrong. */
static unsigned unlikeliness(const neighbours *n) {
  bool same_letters = n->letters == n->entry->letter_bits;
  unsigned slip = same_letters ? 0 : n->entry->characters > n->characters ? 2 : 3;
  return 4 * n->distance + slip + (n->typed.data[0] != n->text.data[0] ? 2U : 0U);
}

static bool split_in_two(rf_line *line, size_t at) {
  rf_word half = line->words[at];
  rf_str text = rf_token_text(&half.token);
  for (size_t cut = 3; cut + 3 <= text.length; cut++) {
    rf_str tail = {text.data + cut, text.length - cut};
    if (!rf_word_look_up(line->lexicon, &half, (rf_str){text.data, cut}, rf_hash(text.data, cut)))
      continue;
    bool naming = RF_WORD_HAS(line, &half, THING, POLITE);
    if (rf_word_look_up(line->lexicon, &half, tail, rf_hash(tail.data, tail.length)) &&
        (naming || RF_WORD_HAS(line, &half, THING, POLITE)))
      return rf_line_split(line, at, cut);
  }
  return false;
}

unsigned rf_correct_word(rf_line *line, size_t at, unsigned limit) {
  rf_word *word = &line->words[at];
  neighbours n = neighbours_of(line->lexicon, word, word->token.length > 5 ? limit : 1);
  neighbours best = {0};
  unsigned best_cost = UINT32_MAX;
  bool tied = false;
  while (next_neighbour(&n)) {
    unsigned cost = unlikeliness(&n);
    if (cost > best_cost || n.entry->characters < 3 ||
        rf_are_opposites(line->lexicon, &word->token, n.text))
      continue;
    tied = cost == best_cost && !rf_str_equal(n.text, best.text);
    best = n;
    best_cost = cost;
  }
  bool listed = rf_has_word_list(line->lexicon, word);
  if (!best.entry) return listed && limit > 1 && split_in_two(line, at);
  bool short_slip = best.characters <= 3 && best.letters != best.entry->letter_bits;
  word->typo = listed && !tied && !short_slip ? RF_TYPO_SURE : RF_TYPO_DOUBTFUL;
  word->ids[best.pack] = best.entry->word;
  word->known = true;
  word->flags = rf_pack_words(line->lexicon->packs[best.pack])[best.entry->word].flags;
  rf_read_number_word(line, at);
  return best.distance;
}

bool rf_is_near_harmless_word(const rf_lexicon *lexicon, const rf_word *word) {
  const rf_pack *const *packs = lexicon->packs;
  rf_str typed = rf_token_text(&word->token);
  unsigned limit = rf_character_count(typed) >= RF_UNLISTED_TWO_EDITS ? 2 : 1;
  bool near = false;
  for (size_t i = 0; rf_character_count(typed) >= RF_LISTED_TWO_EDITS && i < lexicon->count; i++)
    for (uint32_t id = RF_WORD_FIRST; id < packs[i]->words.count; id++) {
      rf_str known = rf_pack_word_text(packs[i], (rf_word_id)id);
      if (!known.length || known.data[0] != typed.data[0] ||
          rf_pack_words(packs[i])[id].flags & RF_WORD_ONLY_OF_MATTERS ||
          rf_edit_distance(typed, known, limit) > limit)
        continue;
      const rf_pack_meaning *meaning =
          rf_pack_meaning_at(packs[i], rf_pack_words(packs[i])[id].first);
      if (RF_HAS(meaning, NEGATION, NEGATION_AFTER, NO, REFUSE, DISLIKE, EXCEPT, HESITATE))
        return false;
      near = true;
    }
  return near;
}

bool rf_is_one_letter_from(const rf_line *line, size_t at, rf_roles roles) {
  rf_word words[RF_MAX_PHRASE_WORDS];
  if (line->count > RF_COUNT(words)) return false;
  const rf_line changed = {line->lexicon, memcpy(words, line->words, line->count * sizeof *words),
                           line->count, line->count};
  for (neighbours n = neighbours_of(line->lexicon, &line->words[at], 1); next_neighbour(&n);) {
    words[at] = line->words[at];
    words[at].ids[n.pack] = n.entry->word;
    words[at].known = true;
    rf_phrase phrase = rf_phrase_at(&changed, RF_ROOT_PHRASES, 0, line->count, true);
    if (rf_roles_meet(phrase.roles, roles) && phrase.end == line->count) return true;
  }
  return false;
}
