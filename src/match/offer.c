/* What a prompt offers to do, and with which verb. */
#include "match/prompt_words.h"
#include "pack/affixes.h"

static void add_verb(rf_prompt *prompt, size_t at) {
  const rf_roles verbs = RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(EXIT) | RF_IS(CHANGE) | RF_IS(AGREE);
  if (at >= prompt->line.count || prompt->verb_count == RF_MOST_PROMPT_VERBS) return;
  const rf_word *word = &prompt->line.words[at];
  rf_roles roles = rf_phrase_at(&prompt->line, RF_ROOT_PHRASES, at, at + 1, true).roles;
  if (word->token.kind == RF_TOKEN_WORD && (!roles || roles & verbs))
    prompt->verbs[prompt->verb_count++] = word;
}

/* Whether a question mark ends the clause of word `at`. */
static bool is_asked(const rf_line *line, size_t at) {
  while (at + 1 < line->count && !line->words[at + 1].token.pause) at++;
  return rf_word_is(&line->words[at], RF_TOKEN_ASKED);
}

/* Reads a prompt without spaces phrase by phrase, for a verb that touches the last offer. */
static void find_unspaced_verb(rf_prompt *prompt) {
  const rf_line *line = &prompt->line;
  const rf_word *sentence = line->words;
  size_t after_offer = SIZE_MAX;
  for (size_t at = 0; at < line->count;) {
    if (line->words[at].token.pause == RF_PAUSE_SENTENCE) sentence = &line->words[at];
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    bool verb_last = line->lexicon->verb_last;
    size_t from = verb_last ? phrase.end : at;
    rf_phrase offer = {0};
    if (from < line->count)
      offer = rf_phrase_at(line, RF_ROOT_PROMPTS, from, line->count, sentence == &line->words[at]);
    bool leads = at == after_offer || (sentence == &line->words[at] && is_asked(line, at));
    if (phrase.roles & RF_IS(SYNONYM) && (verb_last ? offer.roles != 0 : leads)) {
      prompt->verb_group = phrase.value;
      prompt->offer = sentence;
    }
    if (!verb_last && offer.roles) at = after_offer = offer.end;
    else at = phrase.end;
  }
}

/* Where the verb comes last, what follows the offer is its object. */
static void take_closing_verb(rf_prompt *prompt, size_t last) {
  const rf_line *line = &prompt->line;
  if (!(rf_word_roles(line->lexicon, &line->words[last]) & (RF_IS(COMMAND) | RF_IS(OPEN)))) return;
  /* A particle may stand apart before it. */
  bool pair = last && rf_phrase_at(line, RF_ROOT_PHRASES, last - 1, last + 1, false).end > last &&
              rf_word_roles(line->lexicon, &line->words[last - 1]) & RF_IS(LINK);
  prompt->verbs[0] = &line->words[last - pair];
  prompt->verb_count = 1;
}

/* The verb follows an offer ("shall I send"), or else opens the question ("Erase it all?"). */
const rf_prompt *rf_prompt_with_verbs(rf_reading *reading) {
  rf_prompt *prompt = rf_prompt_of(reading);
  if (!prompt || prompt->verbs_found) return prompt;
  prompt->verbs_found = true;
  const rf_line *line = &prompt->line;
  size_t end = line->count;
  while (end && !rf_word_is(&line->words[end - 1], RF_TOKEN_ASKED)) end--;
  prompt->question_end = end ? end : line->count;
  if (line->count && rf_word_is(&line->words[line->count - 1], RF_TOKEN_UNSPACED)) {
    find_unspaced_verb(prompt);
    return prompt;
  }
  size_t sentence = 0;
  size_t question = line->count;
  for (size_t at = 0; at < prompt->question_end; at++) {
    if (line->words[at].token.pause == RF_PAUSE_SENTENCE) sentence = at;
    if (rf_word_is(&line->words[at], RF_TOKEN_ASKED)) question = sentence;
    rf_phrase offer = rf_phrase_at(line, RF_ROOT_PROMPTS, at, line->count, at == sentence);
    if (!offer.roles) continue;
    if (!prompt->offer) prompt->offer = &line->words[offer.end];
    add_verb(prompt, offer.end);
    at = offer.end - 1U;
  }
  if (!prompt->offer) add_verb(prompt, question);
  if (reading->lexicon.verb_last && question < line->count)
    take_closing_verb(prompt, prompt->question_end - 1);
  if (!prompt->offer) prompt->offer = prompt->verb_count ? &line->words[question] : NULL;
  return prompt;
}

/* "Book" is the verb of "Shall I reserve it?" and of "Shall I make a reservation?". */
static bool has_synonym(const rf_prompt *prompt, const rf_word *verb, int32_t group) {
  enum { VERB_AND_OBJECT = 3 };
  const rf_line *line = &prompt->line;
  size_t first = (size_t)(verb - line->words);
  for (size_t at = first; at < line->count && at < first + VERB_AND_OBJECT; at++) {
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (phrase.roles & RF_IS(SYNONYM)) return phrase.value == group;
    if (phrase.roles & RF_IS(UNDO)) break;
  }
  return false;
}

bool rf_is_prompt_verb(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = rf_prompt_with_verbs(reading);
  const rf_token *token = &rf_first_word(reading, piece)->token;
  if (prompt && prompt->verb_group)
    return piece->roles & RF_IS(SYNONYM) && piece->value == prompt->verb_group;
  for (size_t i = 0; prompt && i < prompt->verb_count; i++)
    if (rf_same_verb(&reading->lexicon, token, rf_token_text(&prompt->verbs[i]->token)) ||
        (piece->roles & RF_IS(SYNONYM) && has_synonym(prompt, prompt->verbs[i], piece->value)))
      return true;
  return false;
}

bool rf_offer_has(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = rf_prompt_with_verbs(reading);
  if (!prompt || !prompt->offer) return false;
  size_t offer = (size_t)(prompt->offer - prompt->line.words);
  return rf_prompt_find(prompt, rf_first_word(reading, piece), offer) < prompt->line.count;
}

bool rf_prompt_is_plain_offer(rf_reading *reading) {
  const rf_prompt *prompt = rf_prompt_with_verbs(reading);
  if (!prompt || !prompt->offer) return false;
  const rf_line *line = &prompt->line;
  for (size_t at = (size_t)(prompt->offer - line->words); at < prompt->question_end;) {
    bool unspaced = rf_word_is(&line->words[at], RF_TOKEN_UNSPACED);
    rf_phrase phrase = {.roles = rf_word_roles(line->lexicon, &line->words[at]),
                        .end = (uint16_t)(at + 1)};
    if (unspaced) phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (phrase.roles & (RF_NEGATING | RF_IS(EXCEPT) | RF_IS(NO) | RF_IS(OR))) return false;
    at = phrase.end;
  }
  return true;
}
