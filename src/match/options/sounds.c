/* Matches by ear. A recogniser spells a name as it likes, so in a transcript even a word that a
 * label has may stand for another label's. */
#include "match/options/steps.h"

#include "base/tuning.h"
#include "pack/correction.h"
#include "pack/phrase.h"
#include "text/distance.h"

/* A word with any other role is itself, whatever it sounds like: "no" is not "Noah". */
#define PLAIN_WORDS COMMAND, UNDO, SYNONYM, REMARK

/* From how many sounds a word is near a label's that has the same ones, or all but one. */
typedef struct strictness {
  size_t equal, blurred;
} strictness;

static const strictness OF_NAME = {2, 3}, OF_REAL_WORD = {3, SIZE_MAX}, OF_PHRASE = {3, 5};

enum { LONGEST_PHRASE = 3, SHORTEST_BLURRED_SOUND = 4 };

/* The first pack that writes the script and has such rules; or NULL. */
static const rf_pack *pack_hearing(const rf_lexicon *lexicon, const rf_token *token,
                                   rf_likeness likeness) {
  for (size_t i = 0; token->kind == RF_TOKEN_WORD && i < lexicon->count; i++)
    if (rf_pack_writes(lexicon->packs[i], token) && lexicon->packs[i]->sounds[likeness].length)
      return lexicon->packs[i];
  return NULL;
}

static rf_sound_rules rules_of(rf_arena *arena, const rf_pack *pack, rf_likeness likeness) {
  return rf_sound_rules_read(arena, rf_pack_str(pack, pack->sounds[likeness]));
}

static rf_str sound_of(rf_arena *arena, rf_sound_rules rules, rf_str word) {
  const rf_sound sound = rf_sound_of(rules, word);
  return rf_sound_text(arena, &sound);
}

/* The labels' words are heard once, by the rules of the first word that asks. Returns NULL for a
 * word of another script. */
static const rf_heard *hear_terms(rf_work *work, rf_catalog *catalog, const rf_lexicon *lexicon,
                                  const rf_token *token, rf_likeness likeness) {
  const rf_pack *pack = pack_hearing(lexicon, token, likeness);
  rf_heard *heard = &catalog->heard[likeness];
  if (pack && !heard->pack) {
    *heard = (rf_heard){pack, rules_of(work->arena, pack, likeness),
                        RF_NEW_ZEROED(work->arena, rf_str, catalog->term_count)};
    for (size_t term = 1; heard->terms && term < catalog->term_count; term++)
      if (catalog->terms[term].token.kind == RF_TOKEN_WORD &&
          catalog->terms[term].weight == RF_WEIGHT_CONTENT)
        heard->terms[term] =
            sound_of(work->arena, heard->rules, rf_token_text(&catalog->terms[term].token));
  }
  return pack && pack == heard->pack && heard->terms ? heard : NULL;
}

/* What is listened for: one word, or several that a recogniser may have made of one. */
typedef struct utterance {
  const rf_word *word;
  size_t words;
  rf_str text;
  strictness needs;
} utterance;

static void match_by(rf_work *work, rf_catalog *catalog, const rf_lexicon *lexicon, utterance said,
                     rf_likeness likeness, rf_matches *matches) {
  const rf_heard *heard = hear_terms(work, catalog, lexicon, &said.word->token, likeness);
  rf_str sound = heard ? sound_of(work->arena, heard->rules, said.text) : (rf_str){0};
  bool is_near = likeness == RF_NEAR_SOUND;
  size_t letters = rf_character_count(sound);
  if (!letters || (is_near && letters < said.needs.equal) ||
      !rf_spend(work, catalog->term_count / 16))
    return;
  for (uint32_t term = 1; term < catalog->term_count; term++)
    if (rf_str_equal(heard->terms[term], sound))
      rf_add_match(matches, term, is_near ? RF_FIT_NEAR_SOUND : RF_FIT_SAME_SOUND, said.words);
  /* A long name may lose or change one consonant on the line. */
  if (matches->count || !is_near || letters < said.needs.blurred ||
      !rf_spend(work, catalog->term_count))
    return;
  for (uint32_t term = 1; term < catalog->term_count; term++)
    if (heard->terms[term].length >= SHORTEST_BLURRED_SOUND &&
        rf_edit_distance(sound, heard->terms[term], 1) == 1)
      rf_add_match(matches, term, RF_FIT_NEAR_SOUND, said.words);
}

static bool may_be_name(const rf_line *line, const rf_word *word) {
  return word->token.kind == RF_TOKEN_WORD && !word->typo && !rf_word_is(word, RF_TOKEN_UNSPACED) &&
         RF_HAS_ONLY(rf_word_meaning(line->lexicon, word), PLAIN_WORDS);
}

/* "Met for men": the longest run from `at` that sounds like one word of a label. */
static void match_phrase(rf_work *work, rf_catalog *catalog, const rf_line *line, size_t at,
                         rf_matches *matches) {
  const rf_word *word = &line->words[at];
  rf_buffer text = rf_buffer_make(work->arena);
  size_t lengths[LONGEST_PHRASE + 1], count = 0;
  do {
    rf_buffer_add(&text, rf_token_text(&word[count].token));
    lengths[++count] = text.length;
  } while (count < LONGEST_PHRASE && rf_word_follows(line, at + count) &&
           word[count].token.kind == RF_TOKEN_WORD &&
           RF_HAS_ONLY(rf_word_meaning(line->lexicon, &word[count]), PLAIN_WORDS, ARTICLE, LINK,
                       GLUE, AND, OR) &&
           !rf_catalog_find(catalog, &word[count].token));
  for (; count > 1 && !matches->count && !work->arena->failed; count--)
    match_by(work, catalog, line->lexicon,
             (utterance){word, count, {text.data, lengths[count]}, OF_PHRASE}, RF_NEAR_SOUND,
             matches);
}

/* A transcript that spells a name rightly once did not mishear it a few words on. */
static bool is_spelt_out(const rf_catalog *catalog, const rf_line *line, uint32_t term) {
  for (size_t at = 0; at < line->count; at++)
    if (line->words[at].token.hash == catalog->terms[term].token.hash) return true;
  return false;
}

void rf_match_sounds(rf_work *work, rf_catalog *catalog, const rf_line *line, size_t at,
                     rf_matches *matches) {
  const rf_word *word = &line->words[at];
  const rf_lexicon *lexicon = line->lexicon;
  utterance said = {word, 1, rf_token_text(&word->token),
                    word->known || rf_is_listed(lexicon, word) ? OF_REAL_WORD : OF_NAME};
  bool is_free = may_be_name(line, word) && line->count <= RF_MAX_TYPO_REPLY;
  if (matches->count || is_free) match_by(work, catalog, lexicon, said, RF_SAME_SOUND, matches);
  if (!is_free || matches->count) return;
  match_phrase(work, catalog, line, at, matches);
  if (!matches->count) match_by(work, catalog, lexicon, said, RF_NEAR_SOUND, matches);
  if (matches->count == 1 && is_spelt_out(catalog, line, matches->items[0].term))
    matches->count = 0;
}

rf_str rf_near_sound_of(rf_arena *arena, const rf_matched *matched, const rf_word *word) {
  const rf_heard *heard = &matched->catalog->heard[RF_NEAR_SOUND];
  const rf_pack *pack = pack_hearing(matched->reply.line.lexicon, &word->token, RF_NEAR_SOUND);
  if (!pack || matched->reply.line.count > RF_MAX_TYPO_REPLY) return (rf_str){0};
  return sound_of(arena, pack == heard->pack ? heard->rules : rules_of(arena, pack, RF_NEAR_SOUND),
                  rf_token_text(&word->token));
}
