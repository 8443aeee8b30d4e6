#include "pack/line.h"

#include "base/tuning.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "pack/phrase.h"
#include "text/distance.h"
#include "text/utf8.h"

bool rf_word_look_up(const rf_lexicon *lexicon, rf_word *word, rf_str text, uint32_t hash) {
  rf_word_id any = RF_WORD_NONE;
  word->flags = 0;
  /* Vietnamese "nợ" is no English no. */
  bool is_own =
      word->token.accents && lexicon->own_count && rf_pack_writes(lexicon->packs[0], &word->token);
  for (size_t i = 0; i < lexicon->count; i++) {
    rf_word_id id = is_own && i >= lexicon->own_count
                        ? RF_WORD_NONE
                        : rf_pack_find_word(lexicon->packs[i], text, hash, word->token.accents);
    uint8_t flags = rf_pack_words(lexicon->packs[i])[id].flags;
    if (flags & RF_WORD_ONLY_OF_MATTERS) id = RF_WORD_NONE;
    else word->flags |= flags;
    any |= word->ids[i] = id;
  }
  return word->known = any != RF_WORD_NONE;
}

static bool look_up_as(const rf_lexicon *lexicon, rf_word *word, rf_str text) {
  return text.length && rf_word_look_up(lexicon, word, text, rf_hash(text.data, text.length));
}

rf_grammar rf_grammar_of(const rf_lexicon *lexicon, const rf_word *word) {
  for (size_t i = 0; word->known && i < lexicon->count; i++)
    if (word->ids[i]) return lexicon->packs[i]->grammar;
  const rf_pack *writer = rf_pack_writing(lexicon, &word->token);
  return writer ? writer->grammar : 0;
}

rf_str rf_unstretch(rf_str text, size_t keep, char out[RF_MAX_WORD_BYTES]) {
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    size_t start = at;
    rf_utf8_next(text, &at);
    size_t width = at - start;
    size_t run = 1;
    for (; at + width <= text.length && !memcmp(text.data + at, text.data + start, width); run++)
      at += width;
    size_t kept = width * (run < 3 ? run : keep);
    if (length + kept > RF_MAX_WORD_BYTES) return (rf_str){out, 0};
    memcpy(out + length, text.data + start, kept);
    length += kept;
  }
  return (rf_str){out, length};
}

static void look_harder(const rf_lexicon *lexicon, rf_word *word) {
  rf_str text = rf_token_text(&word->token);
  if (rf_word_is(word, RF_TOKEN_STRETCHED)) {
    char plain[RF_MAX_WORD_BYTES];
    if (look_up_as(lexicon, word, rf_unstretch(text, 2, plain)) ||
        look_up_as(lexicon, word, rf_unstretch(text, 1, plain)))
      return;
  }
  rf_affixes joiners = rf_affixes_for(lexicon, &word->token, RF_AFFIX_JOINER);
  for (rf_str bare; !word->known && rf_affixes_strip_next(&joiners, text, &bare);)
    word->after_and = look_up_as(lexicon, word, bare);
  rf_affixes negations = rf_affixes_for(lexicon, &word->token, RF_AFFIX_NEGATING);
  for (rf_str bare; !word->known && rf_affixes_strip_next(&negations, text, &bare);)
    look_up_as(lexicon, word, negations.text);
}

void rf_word_read(const rf_lexicon *lexicon, rf_word *word) {
  if (!rf_word_look_up(lexicon, word, rf_token_text(&word->token), word->token.hash) &&
      (lexicon->has_prefixes || rf_word_is(word, RF_TOKEN_STRETCHED)))
    look_harder(lexicon, word);
}

/* "Dr. Jones" is one name. */
static void join_titles(rf_line *line) {
  for (rf_word *word = line->words; word + 1 < line->words + line->count; word++)
    if (word->flags & RF_WORD_IS_TITLE && word[1].token.pause == RF_PAUSE_SENTENCE &&
        !rf_word_is(word, RF_TOKEN_ASKED) &&
        word[1].token.start <= word->token.end + (rf_word_is_number(word + 1) ? 5U : 2U) &&
        !RF_WORD_HAS(line, word + 1, NO, YES, NEGATION, CONTRAST))
      word[1].token.pause = RF_PAUSE_NONE;
}

static bool is_ending_after_colon(const rf_lexicon *lexicon, const rf_word *word) {
  if (!rf_word_is(word, RF_TOKEN_JOINED) || word->token.start != word[-1].token.end + 1)
    return false;
  rf_affixes endings = rf_affixes_for(lexicon, &word->token, RF_AFFIX_AFTER_COLON);
  while (rf_affixes_next(&endings))
    if (rf_str_equal(endings.text, rf_token_text(&word->token))) return true;
  return false;
}

/* Spelling may ask for a mark where nobody pauses: Polish "jasne, że nie", and Swedish "2:a". */
static void drop_formal_pauses(rf_line *line) {
  for (rf_word *word = line->words + 1; word < line->words + line->count; word++)
    if (word->token.pause == RF_PAUSE_COMMA &&
        (word->flags & RF_WORD_TAKES_COMMA || is_ending_after_colon(line->lexicon, word)))
      word->token.pause = RF_PAUSE_NONE;
}

/* To a pack that has suffixes. */
static bool is_known(const void *context, rf_word *stem) {
  const rf_lexicon *lexicon = context;
  rf_word_look_up(lexicon, stem, rf_token_text(&stem->token), stem->token.hash);
  for (size_t i = 0; i < lexicon->count; i++)
    if (stem->ids[i] && rf_pack_has_affixes(lexicon->packs[i], RF_AFFIX_SUFFIX)) return true;
  return false;
}

/* Leaves room for as many suffixes of labels' words. Returns the flags of the new words. */
static unsigned cut_suffixes(rf_line *line) {
  unsigned flags = 0;
  for (size_t at = 0, left = RF_MAX_SUFFIXES / 2; left && at < line->count; at++) {
    if (!rf_line_cut_suffix(line, at, is_known, line->lexicon)) continue;
    flags |= line->words[at].flags | line->words[at + 1].flags;
    left--;
  }
  return flags;
}

/* Between two turns, a host's own work pushes the pack out of the processor's nearer caches. */
static void prefetch_words(const rf_pack *pack, const rf_tokens *tokens) {
  for (size_t i = 0; i < tokens->count; i++) {
    uint32_t slot = tokens->items[i].hash & (pack->word_slots.count - 1);
    const rf_pack_word *word = &rf_pack_words(pack)[rf_pack_word_slots(pack)[slot]];
    const rf_pack_node *node = &rf_pack_nodes(pack)[word->first];
    rf_prefetch(rf_pack_at(pack, word->offset));
    rf_prefetch(&rf_pack_edges(pack)[node->first_edge]);
    rf_prefetch(&rf_pack_edges(pack)[node->first_edge + node->edge_count / 2]);
    rf_prefetch(&rf_pack_meanings(pack)[node->meaning]);
  }
}

static bool read_line(rf_arena *arena, const rf_tokens *tokens, bool has_suffixes, rf_line *line) {
  line->count = 0;
  size_t needed = tokens->count + RF_MAX_TYPOS + (has_suffixes ? RF_MAX_SUFFIXES : 0);
  if (line->capacity < needed) {
    size_t capacity = needed + line->capacity;
    line->words = RF_NEW(arena, rf_word, capacity);
    line->capacity = line->words ? capacity : 0;
    if (!line->words) return false;
  }
  unsigned flags = 0;
  bool has_number = false;
  for (size_t i = 0; i < tokens->count; i++) {
    rf_word *word = &line->words[i];
    *word = (rf_word){.token = tokens->items[i]};
    rf_word_read(line->lexicon, word);
    flags |= word->flags;
    has_number |= rf_word_is_number(word);
  }
  line->count = tokens->count;
  if (has_suffixes) flags |= cut_suffixes(line);
  if (flags & RF_WORD_TAKES_COMMA || line->lexicon->has_colon_endings) drop_formal_pauses(line);
  if (flags & RF_WORD_IS_TITLE) join_titles(line);
  if (flags & RF_WORD_OPENS_NUMBER || (has_number && flags & RF_WORD_NUMERIC))
    rf_merge_numbers(line);
  return true;
}

bool rf_line_read(rf_arena *arena, const rf_tokens *tokens, rf_line *line) {
  prefetch_words(line->lexicon->packs[0], tokens);
  return read_line(arena, tokens, line->lexicon->has_suffixes, line);
}

bool rf_line_read_name(rf_arena *arena, const rf_tokens *tokens, rf_line *line) {
  return read_line(arena, tokens, false, line);
}

rf_line rf_line_of_matters(rf_arena *arena, const rf_line *line) {
  rf_word *words = RF_NEW(arena, rf_word, line->count);
  size_t count = words ? line->count : 0;
  for (rf_word *word = words; word && word < words + count; word++) {
    *word = line->words[word - words];
    for (size_t i = 0; i < line->lexicon->count; i++) {
      rf_word_id id = rf_pack_find_word(line->lexicon->packs[i], rf_token_text(&word->token),
                                        word->token.hash, word->token.accents);
      if (!(rf_pack_words(line->lexicon->packs[i])[id].flags & RF_WORD_ONLY_OF_MATTERS)) continue;
      word->ids[i] = id;
      word->known = true;
    }
  }
  return (rf_line){line->lexicon, words, count, count};
}

static bool cut_in_two(rf_line *line, size_t at, size_t length) {
  if (line->count == line->capacity) return false;
  rf_word *words = &line->words[at];
  memmove(words + 1, words, (line->count++ - at) * sizeof *words);
  rf_token *head = &words[0].token;
  rf_token *tail = &words[1].token;
  /* Where folding changed the length, each half stands for the whole in the source. */
  if (head->end - head->start == head->length)
    head->end = tail->start = head->start + (uint32_t)length;
  head->length = (uint32_t)length;
  head->flags &= (uint16_t)~RF_TOKEN_ASKED;
  tail->text += length;
  tail->length -= (uint32_t)length;
  tail->pause = RF_PAUSE_NONE;
  for (size_t i = 0; i < 2; i++) {
    rf_token *token = &words[i].token;
    token->hash = rf_hash(token->text, token->length);
    if (token->accents) token->accents = RF_ANY_ACCENTS;
    rf_word_look_up(line->lexicon, &words[i], rf_token_text(token), token->hash);
  }
  return true;
}

bool rf_line_split(rf_line *line, size_t at, size_t length) {
  if (!cut_in_two(line, at, length)) return false;
  rf_read_number_word(line, at);
  rf_read_number_word(line, at + 1);
  return true;
}

rf_word rf_with_suffix(const rf_line *line, size_t at) {
  const rf_word *stem = &line->words[at];
  if (at + 1 == line->count || !stem[1].is_suffix ||
      stem->token.text + stem->token.length != stem[1].token.text)
    return (rf_word){0};
  rf_word whole = {.token = stem->token};
  whole.token.kind = RF_TOKEN_WORD;
  whole.token.length += stem[1].token.length;
  whole.token.hash = rf_hash(whole.token.text, whole.token.length);
  whole.token.end = stem[1].token.end;
  whole.token.flags |= stem[1].token.flags & RF_TOKEN_ASKED;
  return whole;
}

bool rf_line_cut_suffix(rf_line *line, size_t at, rf_stem_test *is_stem, const void *context) {
  enum { SHORTEST_SURE_SUFFIX = 4 };
  rf_word *word = &line->words[at];
  if (word->known || word->token.kind != RF_TOKEN_WORD) return false;
  rf_affixes suffixes = rf_affixes_for(line->lexicon, &word->token, RF_AFFIX_SUFFIX);
  for (rf_str bare; rf_affixes_strip_next(&suffixes, rf_token_text(&word->token), &bare);) {
    rf_word stem = *word;
    stem.token.length = (uint32_t)bare.length;
    stem.token.hash = rf_hash(bare.data, bare.length);
    if (stem.token.accents) stem.token.accents = RF_ANY_ACCENTS;
    bool always_turns = rf_character_count(suffixes.text) >= SHORTEST_SURE_SUFFIX &&
                        rf_affix_has(&suffixes, RF_ROLES(NEGATION_AFTER, CONDITION));
    if (!(always_turns || is_stem(context, &stem)) || !cut_in_two(line, at, bare.length)) continue;
    word[1].token.flags = (uint16_t)((word[1].token.flags & RF_TOKEN_ASKED) | RF_TOKEN_JOINED);
    word[1].token.signs = 0;
    word[1].is_suffix = true;
    return true;
  }
  return false;
}
