/* What a prompt offers to do, and with which verb. */
#include "match/prompt/steps.h"
#include "pack/affixes.h"

static void add_verb(const rf_line *line, size_t at, rf_offer *offer) {
  if (at >= line->count || offer->verb_count == RF_MOST_OFFER_VERBS) return;
  const rf_word *word = &line->words[at];
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, true);
  if (!RF_HAS(&phrase, COMMAND)) phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, at + 1, true);
  if (word->token.kind == RF_TOKEN_WORD &&
      (!rf_roles_any(phrase.roles) || RF_HAS(&phrase, COMMAND, OPEN, EXIT, CHANGE, AGREE)))
    offer->verbs[offer->verb_count++] = word;
}

/* Reads a prompt phrase by phrase, for a verb that touches the last offer. */
static void find_touching_verb(const rf_line *line, rf_offer *offer) {
  const rf_word *sentence = line->words;
  size_t after_offer = SIZE_MAX;
  for (size_t at = 0; at < line->count;) {
    if (line->words[at].token.pause == RF_PAUSE_SENTENCE) sentence = &line->words[at];
    bool opens = sentence == &line->words[at];
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    bool verb_last = rf_grammar_of(line->lexicon, &line->words[at]) & RF_VERB_LAST;
    size_t from = verb_last ? phrase.end : at;
    rf_phrase offering = {0};
    if (from < line->count)
      offering = rf_phrase_at(line, RF_ROOT_PROMPTS, from, line->count, opens);
    bool leads = at == after_offer || (opens && rf_is_asked(line, at));
    if (RF_HAS(&phrase, SYNONYM) && (verb_last ? RF_HAS(&offering, OFFER) : leads)) {
      offer->verb_group = phrase.value;
      offer->first = sentence;
    }
    if (!verb_last && RF_HAS(&offering, OFFER)) at = after_offer = offering.end;
    else at = phrase.end;
  }
}

static bool ends_in_verb(const rf_line *line, const rf_offer *offer) {
  return offer->question_end &&
         rf_grammar_of(line->lexicon, &line->words[offer->question_end - 1]) & RF_VERB_LAST;
}

/* Where the longest phrase with one of `roles` starts that ends the question; or its end. */
static size_t closing_phrase(const rf_line *line, size_t end, rf_root root, rf_roles roles) {
  enum { MOST_WORDS = 4 };
  for (size_t at = end > MOST_WORDS ? end - MOST_WORDS : 0; at < end; at++) {
    rf_phrase phrase = rf_phrase_at(line, root, at, end, false);
    if (phrase.end == end && rf_roles_meet(phrase.roles, roles)) return at;
  }
  return end;
}

/* Where the verb comes last, what follows the offer is its object. The verb may be several words:
 * a particle or a noun may stand apart before it. */
static void take_closing_verb(const rf_line *line, rf_offer *offer) {
  size_t end = offer->question_end;
  size_t at = closing_phrase(line, end, RF_ROOT_PHRASES, RF_ROLES(COMMAND, OPEN));
  if (at == end) return;
  bool ends_in_own_verb = RF_WORD_HAS(line, &line->words[end - 1], COMMAND, OPEN);
  bool is_particle = at + 2 == end && RF_WORD_HAS(line, &line->words[at], LINK);
  offer->verbs[0] = &line->words[ends_in_own_verb && !is_particle ? end - 1 : at];
  offer->verb_count = 1;
}

/* The offer may be an ending or a particle after its verb: Turkish "sileyim mi?". */
static bool find_verb_before_offer(const rf_line *line, rf_offer *offer) {
  find_touching_verb(line, offer);
  if (offer->verb_group) return true;
  size_t at = closing_phrase(line, offer->question_end, RF_ROOT_PROMPTS, RF_ROLES(OFFER));
  if (at == offer->question_end || line->words[at].token.pause) return false;
  add_verb(line, at - 1, offer);
  while (line->words[at].token.pause != RF_PAUSE_SENTENCE && at) at--;
  offer->first = &line->words[at];
  return true;
}

/* The verb follows an offer ("shall I send"), or else opens the question ("Erase it all?"). */
static void find_verbs(const rf_line *line, rf_offer *offer) {
  size_t sentence = 0;
  size_t question = line->count;
  for (size_t at = 0; at < offer->question_end; at++) {
    if (line->words[at].token.pause == RF_PAUSE_SENTENCE) sentence = at;
    if (rf_word_is(&line->words[at], RF_TOKEN_ASKED)) question = sentence;
    rf_phrase offering = rf_phrase_at(line, RF_ROOT_PROMPTS, at, line->count, at == sentence);
    if (!RF_HAS(&offering, OFFER)) continue;
    if (!offer->first) offer->first = &line->words[offering.end];
    add_verb(line, offering.end, offer);
    at = offering.end - 1U;
  }
  bool opens_with_object = question + 2 < offer->question_end && ends_in_verb(line, offer) &&
                           !line->words[question].known;
  if (!offer->first && !opens_with_object) add_verb(line, question, offer);
  /* "Charge your card and place the order?" offers both. */
  for (size_t at = question; offer->verb_count && at + 2 < offer->question_end; at++)
    if (RF_WORD_HAS(line, &line->words[at], AND) &&
        RF_WORD_HAS(line, &line->words[at + 1], COMMAND) &&
        RF_WORD_HAS(line, &line->words[at + 2], ARTICLE, GLUE))
      add_verb(line, at + 1, offer);
  if (question < line->count && ends_in_verb(line, offer)) take_closing_verb(line, offer);
  if (!offer->first && offer->verb_count) offer->first = &line->words[question];
}

const rf_offer *rf_prompt_offer(rf_prompt *prompt) {
  rf_offer *offer = &prompt->offer;
  if (prompt->offer_read) return offer;
  prompt->offer_read = true;
  const rf_line *line = rf_prompt_line(prompt);
  size_t end = line->count;
  while (end && !rf_word_is(&line->words[end - 1], RF_TOKEN_ASKED)) end--;
  offer->question_end = end ? end : line->count;
  if (line->count && rf_word_is(&line->words[line->count - 1], RF_TOKEN_UNSPACED))
    find_touching_verb(line, offer);
  else if (!ends_in_verb(line, offer) || !find_verb_before_offer(line, offer))
    find_verbs(line, offer);
  return offer;
}

/* "Book" is the verb of "Shall I reserve it?" and of "Shall I make a reservation?". */
static bool has_synonym(const rf_line *line, const rf_word *verb, int32_t group) {
  enum { VERB_AND_OBJECT = 3 };
  size_t first = (size_t)(verb - line->words);
  for (size_t at = first; at < line->count && at < first + VERB_AND_OBJECT; at++) {
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (RF_HAS(&phrase, SYNONYM)) return phrase.value == group;
    if (RF_HAS(&phrase, UNDO)) break;
  }
  return false;
}

bool rf_offer_has_verb(rf_prompt *prompt, const rf_word *word, const int32_t *group) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  if (offer->verb_group) return group && *group == offer->verb_group;
  for (size_t i = 0; i < offer->verb_count; i++)
    if (rf_same_verb(line->lexicon, &word->token, rf_token_text(&offer->verbs[i]->token)) ||
        (group && has_synonym(line, offer->verbs[i], *group)))
      return true;
  return false;
}

bool rf_offer_opens_with(rf_prompt *prompt, const rf_word *word, size_t length) {
  const rf_line *line = rf_prompt_line(prompt);
  for (size_t at = 0; at + length <= line->count; at++) {
    size_t same = 0;
    while (same < length && line->words[at + same].token.hash == word[same].token.hash) same++;
    if (same == length && line->words[at].token.pause && rf_is_asked(line, at)) return true;
  }
  return false;
}

bool rf_offer_has(rf_prompt *prompt, const rf_word *word) {
  const rf_word *first = rf_prompt_offer(prompt)->first;
  return first &&
         rf_prompt_find(prompt, word, (size_t)(first - prompt->line.words)) != RF_NOT_IN_PROMPT;
}

bool rf_is_plain_offer(rf_prompt *prompt) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  if (!offer->first) return false;
  for (size_t at = (size_t)(offer->first - line->words); at < offer->question_end;) {
    const rf_word *word = &line->words[at];
    rf_phrase phrase = {.roles = rf_word_meaning(line->lexicon, word)->roles,
                        .end = (uint16_t)(at + 1)};
    /* A "not" may be the particle that closes the question. */
    const rf_phrase here = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (rf_word_is(word, RF_TOKEN_UNSPACED) || RF_HAS(&here, QUESTION_ANYWHERE)) phrase = here;
    if (RF_HAS(&phrase, NEGATION, NEGATION_AFTER, EXCEPT, NO, OR)) return false;
    at = phrase.end;
  }
  return true;
}

bool rf_offer_undoes(rf_prompt *prompt) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  size_t at = offer->first ? (size_t)(offer->first - line->words) : 0;
  const rf_word *verb = rf_prompt_next_saying(prompt, RF_ROLES(UNDO, EXIT), &at);
  return verb && verb < &line->words[offer->question_end];
}
