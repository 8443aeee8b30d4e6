/* Matches by edit distance. */
#include "base/tuning.h"
#include "match/options/steps.h"
#include "pack/affixes.h"
#include "pack/correction.h"
#include "text/distance.h"

/* A typed word, ready to be measured against the labels' words. */
typedef struct suspect {
  const rf_lexicon *lexicon;
  const rf_word *word;
  rf_str text;
  size_t characters;
  uint32_t letters;
  bool listed; /* its language has a word list, which lacks it */
} suspect;

static unsigned edits_allowed(size_t characters, bool listed) {
  if (!listed) return characters >= RF_UNLISTED_TWO_EDITS ? 2 : characters >= RF_UNLISTED_ONE_EDIT;
  return (unsigned)(characters >= RF_LISTED_ONE_EDIT) + (characters >= RF_LISTED_TWO_EDITS) +
         (characters >= RF_LISTED_THREE_EDITS);
}

static rf_fit typo_fit(const suspect *typed, const rf_term *term, unsigned distance) {
  const rf_token *meant = &term->token;
  bool same_letters = term->letters == typed->letters;
  /* Short names and acronyms lie close together: "nfl" is no typo of "nhl". */
  bool replaced = typed->text.length == meant->length && !same_letters;
  if (meant->length <= RF_LONGEST_ACRONYM && (replaced || distance > 1) &&
      !rf_word_list_has(typed->lexicon->word_list, meant->hash))
    return RF_FIT_DOUBTFUL_TYPO;
  size_t enough = 1 + (size_t)RF_SURE_LETTERS_PER_EDIT * distance;
  return meant->length + (same_letters ? RF_SAME_LETTERS_WORTH : 0U) >= enough ? RF_FIT_TYPO
                                                                               : RF_FIT_WEAK_TYPO;
}

/* How many edits lead to `term`, if that is at most `most` and could be a slip; or 0. */
static unsigned measure(rf_work *work, const suspect *typed, rf_term *term, unsigned most,
                        rf_fit *fit) {
  rf_str text = rf_token_text(&term->token);
  size_t characters =
      term->token.script == RF_SCRIPT_LATIN ? text.length : rf_character_count(text);
  unsigned usual =
      edits_allowed(characters > typed->characters ? characters : typed->characters, typed->listed);
  /* Spelling by ear strays further, but starts right. */
  unsigned limit = usual + (typed->listed && typed->characters >= RF_SHORTEST_BY_EAR &&
                            text.data[0] == typed->text.data[0]);
  if (limit > most) limit = most;
  if (!limit || characters < 2 + limit / 2 || typed->characters > characters + limit ||
      characters > typed->characters + limit)
    return 0;
  if (!term->letters) term->letters = rf_letter_bits(text);
  if (!rf_letters_allow(typed->letters, term->letters, limit) ||
      !rf_spend(work, RF_WORK_PER_MEASURED_LETTER * characters))
    return 0;
  unsigned distance = rf_edit_distance(typed->text, text, limit);
  if (distance > limit ||
      (distance > 1 && rf_are_opposites(typed->lexicon, &typed->word->token, text)))
    return 0;
  *fit =
      typed->listed && distance <= usual ? typo_fit(typed, term, distance) : RF_FIT_DOUBTFUL_TYPO;
  return distance;
}

/* Returns how many edits away the nearest of the labels' words are, or 0. */
static unsigned match_nearest(rf_work *work, rf_catalog *catalog, const rf_lexicon *lexicon,
                              const rf_word *word, rf_matches *matches) {
  char room[RF_MAX_WORD_BYTES];
  rf_str text = rf_token_text(&word->token);
  if (rf_word_is(word, RF_TOKEN_STRETCHED)) text = rf_unstretch(text, 2, room);
  const suspect typed = {lexicon,
                         word,
                         text,
                         rf_character_count(text),
                         rf_letter_bits(text),
                         rf_has_word_list(lexicon, word)};
  unsigned best = RF_MOST_EDITS;
  for (uint32_t term = 1; term < catalog->term_count && rf_spend(work, RF_WORK_PER_TYPO_CANDIDATE);
       term++) {
    rf_term *meant = &catalog->terms[term];
    rf_fit fit = RF_FIT_DOUBTFUL_TYPO;
    unsigned distance =
        meant->token.script == word->token.script ? measure(work, &typed, meant, best, &fit) : 0;
    if (!distance) continue;
    if (distance < best) matches->count = 0;
    best = distance;
    rf_add_match(matches, term, fit, 1);
  }
  return matches->count ? best : 0;
}

/* Without a word list, most unknown words are real, so only a terse reply is worth correcting. */
static bool may_be_pack_word(const rf_line *line, const rf_word *word) {
  bool terse = line->count <= RF_TERSE_REPLY_WORDS;
  if (!rf_has_word_list(line->lexicon, word))
    return terse && rf_character_count(rf_token_text(&word->token)) >= RF_UNLISTED_ONE_EDIT;
  return terse || !rf_is_capitalised_name(line->lexicon, word);
}

void rf_match_typo(rf_work *work, rf_catalog *catalog, rf_line *line, size_t at,
                   rf_matches *matches) {
  const rf_word *word = &line->words[at];
  unsigned distance = matches ? match_nearest(work, catalog, line->lexicon, word, matches) : 0;
  if ((distance == 1 && !catalog->holding_numbers) || !may_be_pack_word(line, word)) return;
  if (rf_correct_word(line, at, distance ? 1 : 2) && matches && rf_word_is_number(word))
    rf_add_match(matches, rf_catalog_find(catalog, &word->token),
                 word->typo == RF_TYPO_SURE ? RF_FIT_TYPO : RF_FIT_DOUBTFUL_TYPO, 1);
}
