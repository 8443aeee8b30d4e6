/* Numbers, dates and names that differ from the prompt's. */
#include "match/prompt_words.h"
#include "pack/numbers.h"

/* A number departs from a prompt that has others of its sort but not that one. A bare number may be
 * an hour, unless the next word says what it counts. */
static bool departs_in_number(const rf_prompt *prompt, const rf_token *typed, bool counts_things) {
  bool comparable = false;
  for (size_t at = 0; at < prompt->line.count; at++) {
    const rf_word *word = &prompt->line.words[at];
    const rf_token *asked = &word->token;
    if (!rf_word_is_number(word)) continue;
    bool hour = asked->kind == RF_TOKEN_TIME && typed->kind == RF_TOKEN_INTEGER && !counts_things;
    if (rf_same_number(asked, typed) ||
        (hour && asked->value % RF_MINUTES_PER_HALF_DAY == typed->value % 12 * RF_MINUTES_PER_HOUR))
      return false;
    bool counts = at + 1 < prompt->line.count && !word[1].token.pause && !word[1].known;
    if (!counts && rf_word_roles(prompt->line.lexicon, word) & RF_IS(THING)) continue;
    comparable |= hour || asked->kind != RF_TOKEN_TIME || typed->kind == RF_TOKEN_TIME;
  }
  return comparable;
}

static bool departs_in_date(const rf_prompt *prompt, int32_t date) {
  bool dated = false;
  for (size_t at = 0; at < prompt->line.count; at++) {
    rf_phrase phrase = rf_phrase_at(&prompt->line, RF_ROOT_PHRASES, at, prompt->line.count, false);
    if (!(phrase.roles & RF_IS(DATE))) continue;
    if (phrase.value == date) return false;
    dated = true;
    at = phrase.end - 1U;
  }
  return dated;
}

/* "to Dana", where the prompt has "to Omer". */
static bool departs_in_name(const rf_reading *reading, const rf_prompt *prompt, size_t at) {
  const rf_piece *article = rf_piece_before(reading, at);
  /* "For this event" points at what the prompt named. */
  if (rf_has_role(article, RF_IS(ARTICLE)) && !(article->roles & RF_IS(GLUE))) at--;
  const rf_piece *link = rf_piece_before(reading, at);
  if (!rf_has_role(link, RF_IS(LINK))) return false;
  const rf_line *line = &prompt->line;
  for (size_t i = 0; i + 1 < line->count; i++) {
    if (line->words[i].token.hash != rf_first_word(reading, link)->token.hash) continue;
    const rf_word *object = &line->words[i + 1];
    if (i + 2 < line->count && rf_word_roles(line->lexicon, object) & RF_IS(ARTICLE)) object++;
    bool is_verb = prompt->verb_count && object <= prompt->verbs[prompt->verb_count - 1];
    bool is_name = rf_word_is(object, RF_TOKEN_CAPITAL) ||
                   object->token.script != RF_SCRIPT_LATIN ||
                   link == &reading->pieces[reading->clauses[link->clause].head];
    if (is_name && !is_verb && !rf_word_is_number(object) && !rf_word_roles(line->lexicon, object))
      return true;
  }
  return false;
}

bool rf_departs_from_prompt(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  const rf_word *word = rf_first_word(reading, piece);
  const rf_prompt *prompt = rf_prompt_with_verbs(reading);
  if (!prompt) return false;
  const rf_clause *clause = &reading->clauses[piece->clause];
  if (piece->roles & RF_IS(DATE)) return departs_in_date(prompt, piece->value);
  if (!rf_word_is_number(word))
    return clause->unexplained <= 2 &&
           !(clause->roles & (RF_IS(WANT) | RF_IS(REQUEST)) && clause->ends_asking &&
             !(clause->roles & RF_IS(COMMAND))) &&
           departs_in_name(reading, prompt, at) && !rf_prompt_has(reading, piece);
  const rf_piece *next = rf_piece_after(reading, at);
  return departs_in_number(prompt, &word->token, next && rf_is_unknown(next));
}
