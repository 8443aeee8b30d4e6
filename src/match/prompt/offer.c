/* What a prompt offers to do, and with which verb. */
#include "match/prompt/steps.h"
#include "pack/affixes.h"

static void add_verb(const rf_line *line, size_t at, rf_offer *offer) {
  if (at >= line->count || offer->verb_count == RF_MOST_OFFER_VERBS) return;
  const rf_word *word = &line->words[at];
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, at + 1, true);
  if (word->token.kind == RF_TOKEN_WORD &&
      (!rf_roles_any(phrase.roles) || RF_HAS(&phrase, COMMAND, OPEN, EXIT, CHANGE, AGREE)))
    offer->verbs[offer->verb_count++] = word;
}

/* Reads a prompt without spaces phrase by phrase, for a verb that touches the last offer. */
static void find_unspaced_verb(const rf_line *line, rf_offer *offer) {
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

/* Where the verb comes last, what follows the offer is its object. */
static void take_closing_verb(const rf_line *line, size_t last, rf_offer *offer) {
  const rf_word *verb = &line->words[last];
  if (!(rf_grammar_of(line->lexicon, verb) & RF_VERB_LAST) ||
      !RF_WORD_HAS(line, verb, COMMAND, OPEN))
    return;
  /* A particle may stand apart before it. */
  bool pair = last && rf_phrase_at(line, RF_ROOT_PHRASES, last - 1, last + 1, false).end > last &&
              RF_WORD_HAS(line, verb - 1, LINK);
  offer->verbs[0] = verb - pair;
  offer->verb_count = 1;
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
  if (!offer->first) add_verb(line, question, offer);
  /* "Charge your card and place the order?" offers both. */
  for (size_t at = question; offer->verb_count && at + 2 < offer->question_end; at++)
    if (RF_WORD_HAS(line, &line->words[at], AND) &&
        RF_WORD_HAS(line, &line->words[at + 1], COMMAND) &&
        RF_WORD_HAS(line, &line->words[at + 2], ARTICLE, GLUE))
      add_verb(line, at + 1, offer);
  if (question < line->count) take_closing_verb(line, offer->question_end - 1, offer);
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
    find_unspaced_verb(line, offer);
  else find_verbs(line, offer);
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
    if (rf_word_is(word, RF_TOKEN_UNSPACED))
      phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (RF_HAS(&phrase, NEGATION, NEGATION_AFTER, EXCEPT, NO, OR)) return false;
    at = phrase.end;
  }
  return true;
}
