/* Replies that are no language. */
#include "match/reply/reply.h"

#include "pack/correction.h"
#include "text/distance.h"
#include "text/keyboard.h"
#include "text/unicode.h"
#include "text/utf8.h"

enum { SHORTEST_WORD = 3, SHORTEST_SMASH = 5 };

static bool lacks_vowels(rf_str vowels, rf_str word) {
  /* A pack may write two scripts, and the vowels of only one. */
  if (rf_reader_make(vowels).current.script != rf_reader_make(word).current.script) return false;
  for (size_t at = 0; at < word.length;) {
    size_t start = at;
    rf_utf8_next(word, &at);
    if (rf_str_holds(vowels, (rf_str){word.data + start, at - start})) return false;
  }
  return true;
}

/* A smash runs along the keys, or, where real words can be ruled out, stays on the home row. */
static bool is_smash(rf_str keyboard, rf_str word, bool listed) {
  enum { HOME_ROW = 2 };
  size_t steps = 0;
  size_t neighbours = 0;
  size_t at_home = 0;
  rf_key last = {0};
  for (size_t at = 0; at < word.length; steps++) {
    rf_key key = rf_key_of(keyboard, rf_utf8_next(word, &at));
    neighbours += key.row && key.row == last.row && key.column <= last.column + 1 &&
                  last.column <= key.column + 1;
    at_home += key.row == HOME_ROW;
    last = key;
  }
  return neighbours * 10 >= (steps - 1) * 7 || (listed && at_home * 10 >= steps * 8);
}

static bool is_gibberish(const rf_lexicon *lexicon, const rf_word *word, size_t shortest) {
  rf_str text = rf_token_text(&word->token);
  bool listed = rf_has_word_list(lexicon, word);
  if (word->known || word->token.kind != RF_TOKEN_WORD || text.length < shortest ||
      rf_is_listed(lexicon, word))
    return false;
  text = rf_utf8_cut(text, RF_MAX_WORD_BYTES);
  size_t characters = rf_character_count(text);
  const rf_pack *pack = rf_pack_writing(lexicon, &word->token);
  if (!pack || characters < shortest) return false;
  return (characters >= SHORTEST_SMASH && lacks_vowels(rf_pack_str(pack, pack->vowels), text)) ||
         is_smash(rf_pack_str(pack, pack->keyboard), text, listed);
}

bool rf_is_noise(const rf_reply *reply) {
  const rf_line *line = &reply->line;
  if (!line->count) return true;
  if (line->count == 1 && rf_character_count(rf_token_text(&line->words[0].token)) < SHORTEST_WORD)
    return true;
  size_t gibberish = 0;
  while (
      gibberish < line->count &&
      is_gibberish(line->lexicon, &line->words[gibberish],
                   rf_has_word_list(line->lexicon, &line->words[gibberish]) ? 4 : SHORTEST_SMASH))
    gibberish++;
  return gibberish * 2 > line->count || !rf_is_mostly_letters(reply->text);
}
