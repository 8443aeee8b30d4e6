#include "match/shape.h"

#include "pack/correction.h"
#include "text/distance.h"
#include "text/english_words.h"
#include "text/utf8.h"

enum { SHORTEST_WORD = 3, SHORTEST_SMASH = 5 };

static bool text_has(rf_str text, const char *letters, size_t length) {
  for (size_t at = 0; at + length <= text.length; at++)
    if (!memcmp(text.data + at, letters, length)) return true;
  return false;
}

static bool lacks_vowels(rf_str vowels, rf_str word) {
  for (size_t at = 0; at < word.length;) {
    size_t start = at;
    rf_utf8_next(word, &at);
    if (text_has(vowels, word.data + start, at - start)) return false;
  }
  return vowels.length > 0;
}

/* The row of a letter, counted from 1, and its column; or 0. */
static unsigned key_of(rf_str keyboard, uint32_t letter, int *column) {
  unsigned row = 1;
  *column = 0;
  for (size_t at = 0; at < keyboard.length; ++*column) {
    uint32_t key = rf_utf8_next(keyboard, &at);
    if (key == letter) return row;
    if (key != ' ') continue;
    row++;
    *column = -1;
  }
  return 0;
}

/* A smash runs along the keys, or, where real words can be ruled out, stays on the home row. */
static bool is_smash(rf_str keyboard, rf_str word, bool listed) {
  enum { HOME_ROW = 2 };
  size_t steps = 0;
  size_t neighbours = 0;
  size_t at_home = 0;
  unsigned last_row = 0;
  int last_column = 0;
  for (size_t at = 0; at < word.length; steps++) {
    int column;
    unsigned row = key_of(keyboard, rf_utf8_next(word, &at), &column);
    neighbours += row && row == last_row && column - last_column <= 1 && last_column - column <= 1;
    at_home += row == HOME_ROW;
    last_row = row;
    last_column = column;
  }
  return neighbours * 10 >= (steps - 1) * 7 || (listed && at_home * 10 >= steps * 8);
}

static bool is_gibberish(const rf_lexicon *lexicon, const rf_word *word, size_t shortest) {
  rf_str text = rf_token_text(&word->token);
  bool listed = rf_has_word_list(lexicon, word);
  if (word->known || word->token.kind != RF_TOKEN_WORD || text.length < shortest ||
      (listed && rf_is_english_word(word->token.hash)))
    return false;
  text = rf_utf8_cut(text, RF_MAX_WORD_BYTES);
  size_t characters = rf_character_count(text);
  for (size_t i = 0; i < lexicon->count && characters >= shortest; i++) {
    const rf_pack *pack = lexicon->packs[i];
    if (rf_pack_writes(pack, &word->token))
      return (characters >= SHORTEST_SMASH &&
              lacks_vowels(rf_pack_str(pack, pack->vowels), text)) ||
             is_smash(rf_pack_str(pack, pack->keyboard), text, listed);
  }
  return false;
}

bool rf_is_noise(const rf_reading *reading) {
  const rf_line *line = &reading->line;
  if (!line->count) return true;
  if (line->count == 1 && rf_character_count(rf_token_text(&line->words[0].token)) < SHORTEST_WORD)
    return true;
  size_t gibberish = 0;
  while (
      gibberish < line->count &&
      is_gibberish(line->lexicon, &line->words[gibberish],
                   rf_has_word_list(line->lexicon, &line->words[gibberish]) ? 4 : SHORTEST_SMASH))
    gibberish++;
  return gibberish * 2 > line->count || !rf_is_mostly_letters(reading->text);
}

bool rf_is_reaction(const rf_reading *reading) {
  const rf_line *line = &reading->line;
  if (line->count < 2 || !rf_word_is(&line->words[line->count - 1], RF_TOKEN_QUOTED)) return false;
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, 0, line->count, true);
  size_t at = 0;
  while (!rf_word_is(&line->words[at], RF_TOKEN_QUOTED)) at++;
  return phrase.roles & RF_IS(REACTION) && at >= phrase.end && at <= phrase.end + 2U;
}

/* An unknown word before an article is taken for a verb: "summarise the results". */
static bool opens_with_order(const rf_reading *reading, const rf_clause *clause) {
  const rf_piece *head = &reading->pieces[clause->head];
  return !(reading->roles & RF_WAVERING) && clause->head + 1 < clause->end && rf_is_unknown(head) &&
         !rf_word_is_number(rf_first_word(reading, head)) && head[1].roles & RF_IS(ARTICLE);
}

bool rf_is_new_request(const rf_reading *reading) {
  const rf_roles verbs = RF_IS(COMMAND) | RF_IS(EXIT);
  /* Two words are no order on the strength of a doubtful correction. */
  if (reading->line.count == 2 && (reading->line.words[0].typo == RF_TYPO_DOUBTFUL ||
                                   reading->line.words[1].typo == RF_TYPO_DOUBTFUL))
    return false;
  for (size_t i = 0; i < reading->clause_count; i++) {
    const rf_clause *clause = &reading->clauses[i];
    size_t words = clause->unexplained + clause->mentions + (clause->roles & verbs ? 1U : 0U);
    size_t verb = clause->head;
    while (verb < clause->end && reading->pieces[verb].roles & (RF_SMALL_WORDS | RF_ASSENT)) verb++;
    rf_roles opening = reading->lexicon.verb_last ? clause->roles
                       : verb < clause->end       ? reading->pieces[verb].roles
                                                  : 0;
    if (!clause->unexplained || clause->is_question) continue;
    if (opening & RF_ASKING_FOR && clause->roles & RF_IS(OPEN)) return true;
    if (words >= 2 && (opening & (RF_ORDERING | RF_IS(WANT) | RF_IS(WANT_AFTER) | verbs) ||
                       opens_with_order(reading, clause)))
      return true;
    if (opening & RF_IS(REQUEST) && clause->roles & RF_IS(OPEN)) return true;
  }
  return false;
}

const rf_clause *rf_opening_clause(const rf_reading *reading) {
  const rf_roles preamble =
      RF_LEAD_IN | RF_ASSENT | RF_IS(UNDERSTOOD) | RF_IS(STALL) | RF_IS(CONTRAST) | RF_IS(CHANGE);
  for (size_t at = 0; at < reading->piece_count; at++)
    if (!(reading->pieces[at].roles & preamble))
      return &reading->clauses[reading->pieces[at].clause];
  return NULL;
}

const rf_clause *rf_clause_saying(const rf_reading *reading, rf_roles roles, size_t unexplained) {
  for (size_t i = 0; reading->roles & roles && i < reading->clause_count; i++) {
    const rf_clause *clause = &reading->clauses[i];
    if (!(clause->roles & roles) || clause->unexplained > unexplained ||
        clause->roles & (RF_IS(NEGATION_AFTER) | RF_IS(CONDITION)))
      continue;
    size_t at = clause->first;
    while (!(reading->pieces[at].roles & (roles | RF_IS(NEGATION)))) at++;
    if (reading->pieces[at].roles & roles) return clause;
  }
  return NULL;
}

uint64_t rf_reading_fingerprint(const rf_reading *reading) {
  uint64_t hash = RF_FINGERPRINT_START;
  for (size_t at = 0; at < reading->line.count; at++) {
    const rf_word *word = &reading->line.words[at];
    hash = rf_fingerprint_more(hash, rf_token_text(&word->token));
    if (rf_word_is_number(word))
      hash = rf_fingerprint_more(hash + (uint32_t)word->token.value, RF_STR(" "));
  }
  return hash;
}
