/* Matches that need no correction. */
#include "base/tuning.h"
#include "match/options/steps.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "pack/phrase.h"
#include "text/distance.h"
#include "text/kana.h"

static const rf_str NOTHING = {0};

static uint32_t find_time(const rf_catalog *catalog, int32_t minutes) {
  rf_token time = {.kind = RF_TOKEN_TIME, .value = minutes};
  return rf_catalog_find(catalog, &time);
}

/* "6:30" may be 18:30, and "7" may be 7:00 or 19:00. */
static void match_times(const rf_catalog *catalog, const rf_word *word, rf_matches *matches) {
  int32_t value = word->token.value;
  if (word->token.kind == RF_TOKEN_INTEGER && value >= 0 && value <= 24 && !word->token.signs) {
    int32_t minutes = value * RF_MINUTES_PER_HOUR;
    rf_add_match(matches, find_time(catalog, minutes), RF_FIT_GUESS, 1);
    rf_add_match(matches, find_time(catalog, minutes + RF_MINUTES_PER_HALF_DAY), RF_FIT_GUESS, 1);
  } else if (word->token.kind == RF_TOKEN_TIME && !word->spelled) {
    uint32_t later = find_time(catalog, value + RF_MINUTES_PER_HALF_DAY);
    /* With "7:30 am" and "7:30 pm" both shown, "7:30" is neither. */
    bool both = later && matches->count && catalog->terms[matches->items[0].term].half_day_said;
    rf_add_match(matches, later, both ? RF_FIT_EXACT : RF_FIT_ENDING, 1);
  } else if (word->token.kind == RF_TOKEN_TIME) {
    uint32_t earlier = find_time(catalog, value - RF_MINUTES_PER_HALF_DAY);
    if (earlier && !catalog->terms[earlier].half_day_said)
      rf_add_match(matches, earlier, RF_FIT_GUESS, 1);
  }
}

static void match_endings(const rf_catalog *catalog, const rf_line *line, const rf_word *word,
                          rf_str text, rf_matches *matches) {
  if (text.length < 3 || !rf_catalog_may_start(catalog, text.data)) return;
  uint32_t term = rf_catalog_alike(catalog, text);
  for (size_t steps = 0; term && steps < RF_MAX_CHAIN; steps++) {
    if (!rf_match_to(matches, term) &&
        rf_same_but_ending(line->lexicon, &word->token, text,
                           rf_token_text(&catalog->terms[term].token), false))
      rf_add_match(matches, term, RF_FIT_ENDING, 1);
    term = catalog->terms[term].next_alike;
  }
}

static void match_prefixed(const rf_catalog *catalog, const rf_line *line, const rf_word *word,
                           rf_matches *matches) {
  rf_str text = rf_token_text(&word->token);
  for (rf_affix_kind kind = RF_AFFIX_PREFIX; kind <= RF_AFFIX_JOINER; kind++) {
    rf_affixes prefixes = rf_affixes_for(line->lexicon, &word->token, kind);
    for (rf_str bare; rf_affixes_strip_next(&prefixes, text, &bare);) {
      rf_add_match(matches, rf_catalog_find_text(catalog, bare, NOTHING), RF_FIT_EXACT, 1);
      if (prefixes.replacement.length)
        rf_add_match(matches, rf_catalog_find_text(catalog, prefixes.replacement, bare),
                     RF_FIT_EXACT, 1);
      match_endings(catalog, line, word, bare, matches);
    }
  }
  if (matches->count || rf_character_count(text) < 3) return;
  rf_affixes prefixes = rf_affixes_for(line->lexicon, &word->token, RF_AFFIX_PREFIX);
  while (rf_affixes_next(&prefixes))
    rf_add_match(matches, rf_catalog_find_text(catalog, prefixes.text, text), RF_FIT_ENDING, 1);
}

/* "wi fi" for "WiFi", but not "not e" for "Note". */
static void match_spaced(const rf_catalog *catalog, const rf_line *line, const rf_word *word,
                         rf_matches *matches) {
  if (word + 1 == line->words + line->count || word[1].token.pause ||
      word[1].token.kind != RF_TOKEN_WORD)
    return;
  uint32_t term =
      rf_catalog_find_text(catalog, rf_token_text(&word->token), rf_token_text(&word[1].token));
  if (term && !RF_WORD_HAS(line, word, NEGATION, NEGATION_AFTER, NO))
    rf_add_match(matches, term, RF_FIT_EXACT, 2);
}

/* A word in one kana may be spelt in the other. */
static void match_other_kana(const rf_catalog *catalog, const rf_word *word, rf_matches *matches) {
  char room[4];
  rf_str other = rf_other_kana(rf_token_text(&word->token), room);
  if (other.length)
    rf_add_match(matches, rf_catalog_find_text(catalog, other, NOTHING), RF_FIT_ENDING, 1);
}

/* "Doctor" for "Dr", but not the other way: "st" may be a saint or a street. */
static void match_abbreviated(const rf_catalog *catalog, const rf_line *line, const rf_word *word,
                              rf_matches *matches) {
  rf_affixes known = rf_affixes_for(line->lexicon, &word->token, RF_AFFIX_ABBREVIATION);
  while (rf_affixes_next_equal(&known, rf_token_text(&word->token)))
    rf_add_match(matches, rf_catalog_find_text(catalog, known.replacement, NOTHING), RF_FIT_EXACT,
                 1);
}

static void match_unstretched(const rf_catalog *catalog, const rf_word *word, rf_matches *matches) {
  for (size_t keep = 2; keep; keep--) {
    char room[RF_MAX_WORD_BYTES];
    rf_str plain = rf_unstretch(rf_token_text(&word->token), keep, room);
    if (plain.length)
      rf_add_match(matches, rf_catalog_find_text(catalog, plain, NOTHING), RF_FIT_TYPO, 1);
  }
}

/* A pronoun or a particle that its pack knows by its accents. */
static bool is_small_by_its_accents(const rf_line *line, const rf_word *word) {
  for (size_t i = 0; i < line->lexicon->count; i++)
    if (rf_pack_words(line->lexicon->packs[i])[word->ids[i]].accents)
      return RF_WORD_HAS(line, word, GLUE, ARTICLE, FILLER, POLITE, HUM);
  return false;
}

/* Vietnamese "bạn" is not "Bàn", though "ban" may be; and "mình", which is "I", is not Minh. */
static bool has_other_accents(const rf_line *line, const rf_word *word, const rf_token *term) {
  if (!word->token.accents || rf_same_accents(word->token.accents, term->accents)) return false;
  return term->accents ? rf_grammar_of(line->lexicon, word) & RF_DISTINCT_ACCENTS
                       : is_small_by_its_accents(line, word);
}

rf_matches rf_match_forms(const rf_catalog *catalog, const rf_line *line, const rf_word *word) {
  rf_matches matches = {0};
  if (word->token.kind != RF_TOKEN_WORD) {
    rf_add_match(&matches, rf_catalog_find(catalog, &word->token), RF_FIT_EXACT, 1);
    match_times(catalog, word, &matches);
    return matches;
  }
  if (rf_catalog_may_start(catalog, word->token.text)) {
    uint32_t term = rf_catalog_find(catalog, &word->token);
    if (term && has_other_accents(line, word, &catalog->terms[term].token)) return matches;
    rf_add_match(&matches, term, RF_FIT_EXACT, 1);
    if (word->token.script == RF_SCRIPT_KANA) match_other_kana(catalog, word, &matches);
    if (rf_word_is(word, RF_TOKEN_UNSPACED)) return matches;
    match_endings(catalog, line, word, rf_token_text(&word->token), &matches);
    match_spaced(catalog, line, word, &matches);
    if (rf_word_is(word, RF_TOKEN_STRETCHED)) match_unstretched(catalog, word, &matches);
  }
  if (!matches.count && !rf_word_is(word, RF_TOKEN_UNSPACED))
    match_abbreviated(catalog, line, word, &matches);
  if (line->lexicon->has_prefixes && !matches.count) match_prefixed(catalog, line, word, &matches);
  return matches;
}

/* Whether `text` is the words of a name from `use` on, run together. */
static bool spells_run(const rf_catalog *catalog, uint32_t use, rf_str text) {
  for (uint32_t end = catalog->names[catalog->uses[use].name].end; text.length; use++) {
    if (use == end) return false;
    const rf_token *token = &rf_term_of_use(catalog, use)->token;
    if (token->length > text.length || memcmp(token->text, text.data, token->length) != 0)
      return false;
    text = (rf_str){text.data + token->length, text.length - token->length};
  }
  return true;
}

bool rf_split_run(const rf_catalog *catalog, rf_line *line, size_t at) {
  const rf_word *word = &line->words[at];
  rf_str text = rf_token_text(&word->token);
  if (word->token.kind != RF_TOKEN_WORD || text.length > RF_MAX_WORD_BYTES ||
      !rf_catalog_may_start(catalog, text.data))
    return false;
  rf_token head = {.text = text.data, .hash = RF_HASH_START};
  while (head.length + 1 < text.length) {
    head.hash = rf_hash_byte(head.hash, (unsigned char)text.data[head.length++]);
    uint32_t term = rf_catalog_find(catalog, &head);
    uint32_t use = term ? catalog->terms[term].last_use : RF_NONE;
    for (size_t steps = 0; use && steps < RF_MAX_CHAIN; steps++, use = catalog->uses[use].previous)
      if (spells_run(catalog, use, text)) return rf_line_split(line, at, head.length);
  }
  return false;
}
