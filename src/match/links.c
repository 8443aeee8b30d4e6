#include "match/links.h"

#include "base/tuning.h"
#include "pack/affixes.h"
#include "pack/correction.h"
#include "pack/numbers.h"
#include "text/distance.h"
#include "text/english_words.h"
#include "text/kana.h"

static const rf_str NOTHING = {0};

static void add_link(rf_links *links, uint32_t term, rf_fit fit, size_t words) {
  if (term && links->count < RF_MAX_LINKS && !rf_link_to(links, term))
    links->items[links->count++] = (rf_link){term, (uint8_t)fit, (uint8_t)words};
}

static uint32_t find_time(const rf_catalog *catalog, int32_t minutes) {
  rf_token time = {.kind = RF_TOKEN_TIME, .value = minutes};
  return rf_catalog_find(catalog, &time);
}

/* "6:30" may be 18:30, and "7" may be 7:00 or 19:00. */
static void link_times(const rf_catalog *catalog, const rf_word *word, rf_links *links) {
  int32_t value = word->token.value;
  if (word->token.kind == RF_TOKEN_INTEGER && value <= 24 && !word->token.signs) {
    int32_t minutes = value * RF_MINUTES_PER_HOUR;
    add_link(links, find_time(catalog, minutes), RF_FIT_GUESS, 1);
    add_link(links, find_time(catalog, minutes + RF_MINUTES_PER_HALF_DAY), RF_FIT_GUESS, 1);
  } else if (word->token.kind == RF_TOKEN_TIME && !word->spelled) {
    uint32_t later = find_time(catalog, value + RF_MINUTES_PER_HALF_DAY);
    /* With "7:30 am" and "7:30 pm" both shown, "7:30" is neither. */
    bool both = later && links->count && catalog->terms[links->items[0].term].half_day_said;
    add_link(links, later, both ? RF_FIT_EXACT : RF_FIT_ENDING, 1);
  } else if (word->token.kind == RF_TOKEN_TIME) {
    uint32_t earlier = find_time(catalog, value - RF_MINUTES_PER_HALF_DAY);
    if (earlier && !catalog->terms[earlier].half_day_said)
      add_link(links, earlier, RF_FIT_GUESS, 1);
  }
}

static void link_endings(const rf_reading *reading, const rf_word *word, rf_str text,
                         rf_links *links) {
  const rf_catalog *catalog = &reading->catalog;
  if (text.length < 3 || !rf_catalog_may_start(catalog, text.data)) return;
  uint32_t term = rf_catalog_alike(catalog, text);
  for (size_t steps = 0; term && steps < RF_MAX_CHAIN; steps++) {
    if (!rf_link_to(links, term) &&
        rf_same_but_ending(&reading->lexicon, &word->token, text,
                           rf_token_text(&catalog->terms[term].token), false))
      add_link(links, term, RF_FIT_ENDING, 1);
    term = catalog->terms[term].next_alike;
  }
}

static void link_prefixed(const rf_reading *reading, const rf_word *word, rf_links *links) {
  rf_str text = rf_token_text(&word->token);
  for (rf_affix_kind kind = RF_AFFIX_PREFIX; kind <= RF_AFFIX_JOINER; kind++) {
    rf_affixes prefixes = rf_affixes_for(&reading->lexicon, &word->token, kind);
    for (rf_str bare; rf_affixes_strip_next(&prefixes, text, &bare);) {
      add_link(links, rf_catalog_find_text(&reading->catalog, bare, NOTHING), RF_FIT_EXACT, 1);
      link_endings(reading, word, bare, links);
    }
  }
  if (links->count || rf_character_count(text) < 3) return;
  rf_affixes prefixes = rf_affixes_for(&reading->lexicon, &word->token, RF_AFFIX_PREFIX);
  while (rf_affixes_next(&prefixes))
    add_link(links, rf_catalog_find_text(&reading->catalog, prefixes.text, text), RF_FIT_ENDING, 1);
}

/* "wi fi" for "WiFi", but not "not e" for "Note". */
static void link_spaced(const rf_reading *reading, size_t at, rf_links *links) {
  const rf_word *word = &reading->line.words[at];
  if (at + 1 == reading->line.count || word[1].token.pause || word[1].token.kind != RF_TOKEN_WORD)
    return;
  uint32_t term = rf_catalog_find_text(&reading->catalog, rf_token_text(&word->token),
                                       rf_token_text(&word[1].token));
  if (term && !(rf_word_roles(&reading->lexicon, word) & (RF_NEGATING | RF_IS(NO))))
    add_link(links, term, RF_FIT_EXACT, 2);
}

/* A word in one kana may be spelt in the other. */
static void link_other_kana(const rf_catalog *catalog, const rf_word *word, rf_links *links) {
  char room[4];
  rf_str other = rf_other_kana(rf_token_text(&word->token), room);
  if (other.length)
    add_link(links, rf_catalog_find_text(catalog, other, NOTHING), RF_FIT_ENDING, 1);
}

static void link_word(const rf_reading *reading, size_t at) {
  const rf_catalog *catalog = &reading->catalog;
  const rf_word *word = &reading->line.words[at];
  rf_links *links = &reading->links[at];
  links->count = 0;
  if (word->token.kind != RF_TOKEN_WORD) {
    add_link(links, rf_catalog_find(catalog, &word->token), RF_FIT_EXACT, 1);
    link_times(catalog, word, links);
    return;
  }
  if (rf_catalog_may_start(catalog, word->token.text)) {
    add_link(links, rf_catalog_find(catalog, &word->token), RF_FIT_EXACT, 1);
    if (word->token.script == RF_SCRIPT_KANA) link_other_kana(catalog, word, links);
    if (rf_word_is(word, RF_TOKEN_UNSPACED)) return;
    link_endings(reading, word, rf_token_text(&word->token), links);
    link_spaced(reading, at, links);
    for (size_t keep = 2; keep && rf_word_is(word, RF_TOKEN_STRETCHED); keep--) {
      char room[RF_MAX_WORD_BYTES];
      rf_str plain = rf_unstretch(rf_token_text(&word->token), keep, room);
      if (plain.length)
        add_link(links, rf_catalog_find_text(catalog, plain, NOTHING), RF_FIT_TYPO, 1);
    }
  }
  if (reading->lexicon.has_prefixes && !links->count) link_prefixed(reading, word, links);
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

/* Cuts the first of a label's words off one such as "checkout" or "paneld". */
static bool split_run(rf_reading *reading, size_t at) {
  const rf_catalog *catalog = &reading->catalog;
  const rf_word *word = &reading->line.words[at];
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
      if (spells_run(catalog, use, text)) return rf_line_split(&reading->line, at, head.length);
  }
  return false;
}

static unsigned edits_allowed(size_t characters, bool listed) {
  if (!listed) return characters < 4 ? 0 : characters < 8 ? 1 : 2;
  return characters < 3 ? 0 : characters < 5 ? 1 : characters < 8 ? 2 : 3;
}

static rf_fit typo_fit(const rf_token *meant, size_t typed_length, unsigned distance,
                       bool same_letters) {
  /* Short names and acronyms lie close together: "nfl" is no typo of "nhl". */
  bool replaced = typed_length == meant->length && !same_letters;
  if (meant->length <= 5 && (replaced || distance > 1) && !rf_is_english_word(meant->hash))
    return RF_FIT_DOUBTFUL_TYPO;
  size_t enough = distance == 1 ? 4 : distance == 2 ? 7 : 10;
  return meant->length + (same_letters ? 2 : 0) >= enough ? RF_FIT_TYPO : RF_FIT_WEAK_TYPO;
}

/* A typed word, ready to be measured against the labels' words. */
typedef struct suspect {
  const rf_word *word;
  rf_str text;
  size_t characters;
  uint32_t letters;
  bool listed;
} suspect;

/* How many edits lead to `meant`, if that is at most `most` and could be a slip; or 0. */
static unsigned measure(rf_reading *reading, const suspect *typed, rf_term *term, unsigned most,
                        rf_fit *fit) {
  const rf_token *meant = &term->token;
  rf_str text = rf_token_text(meant);
  size_t characters = meant->script == RF_SCRIPT_LATIN ? text.length : rf_character_count(text);
  unsigned usual =
      edits_allowed(characters > typed->characters ? characters : typed->characters, typed->listed);
  /* Spelling by ear strays further, but starts right. */
  unsigned limit =
      usual + (typed->listed && typed->characters > 5 && text.data[0] == typed->text.data[0]);
  if (limit > most) limit = most;
  if (!limit || characters < 2 + limit / 2 || typed->characters > characters + limit ||
      characters > typed->characters + limit)
    return 0;
  if (!term->letters) term->letters = rf_letter_bits(text);
  uint32_t letters = term->letters;
  if (!rf_letters_allow(typed->letters, letters, limit) || !rf_spend(reading, 4 * characters))
    return 0;
  unsigned distance = rf_edit_distance(typed->text, text, limit);
  if (distance > limit ||
      (distance > 1 && rf_are_opposites(&reading->lexicon, &typed->word->token, text)))
    return 0;
  *fit = typed->listed && distance <= usual
             ? typo_fit(meant, typed->text.length, distance, letters == typed->letters)
             : RF_FIT_DOUBTFUL_TYPO;
  return distance;
}

/* Links the nearest of the labels' words, and returns how many edits away they are, or 0. */
static unsigned link_typo(rf_reading *reading, const rf_word *word, rf_links *links) {
  const rf_catalog *catalog = &reading->catalog;
  char room[RF_MAX_WORD_BYTES];
  rf_str text = rf_token_text(&word->token);
  if (rf_word_is(word, RF_TOKEN_STRETCHED)) text = rf_unstretch(text, 2, room);
  const suspect typed = {word, text, rf_character_count(text), rf_letter_bits(text),
                         rf_has_word_list(&reading->lexicon, word)};
  unsigned best = 3;
  for (uint32_t term = 1; term < catalog->term_count && rf_spend(reading, 2); term++) {
    rf_term *meant = &catalog->terms[term];
    rf_fit fit = RF_FIT_DOUBTFUL_TYPO;
    unsigned distance =
        meant->token.script == word->token.script ? measure(reading, &typed, meant, best, &fit) : 0;
    if (!distance) continue;
    if (distance < best) links->count = 0;
    best = distance;
    add_link(links, term, fit, 1);
  }
  return links->count ? best : 0;
}

/* Without a word list, most unknown words are real, so only a terse reply is worth correcting. */
static bool may_be_pack_word(const rf_reading *reading, const rf_word *word) {
  if (!rf_has_word_list(&reading->lexicon, word))
    return reading->line.count <= 3 && rf_character_count(rf_token_text(&word->token)) >= 4;
  return word->token.pause || !rf_word_is(word, RF_TOKEN_CAPITAL) || reading->line.count <= 3;
}

static void correct(rf_reading *reading, size_t at) {
  rf_word *word = &reading->line.words[at];
  rf_links *links = reading->links ? &reading->links[at] : NULL;
  unsigned distance = links ? link_typo(reading, word, links) : 0;
  if (distance == 1 && !reading->catalog.holding_numbers) return;
  if (!may_be_pack_word(reading, word)) return;
  if (!rf_correct_word(&reading->line, at, distance ? 1 : 2) || !links) return;
  if (rf_word_is_number(word))
    add_link(links, rf_catalog_find(&reading->catalog, &word->token),
             word->typo == RF_TYPO_SURE ? RF_FIT_TYPO : RF_FIT_DOUBTFUL_TYPO, 1);
}

bool rf_link_words(rf_reading *reading) {
  rf_line *line = &reading->line;
  if (reading->scene->options.count) {
    reading->links = RF_NEW(reading->arena, rf_links, line->capacity);
    if (!reading->links) return false;
  }
  size_t typos_left = line->count <= RF_MAX_TYPO_REPLY ? RF_MAX_TYPOS : 0;
  for (size_t at = 0; at < line->count; at++) {
    rf_links *links = reading->links ? &reading->links[at] : NULL;
    if (links) {
      link_word(reading, at);
      if (!links->count && typos_left && split_run(reading, at)) link_word(reading, at);
    }
    if (typos_left && !(links && links->count) && rf_may_be_typo(line->lexicon, &line->words[at])) {
      typos_left--;
      correct(reading, at);
    }
    for (size_t i = 0; links && i < links->count; i++)
      reading->catalog.terms[links->items[i].term].last_reading = reading->number;
  }
  return true;
}
