#include "match/prompt.h"

#include "base/tuning.h"
#include "pack/affixes.h"
#include "pack/numbers.h"

enum { MOST_VERBS = 3 };

typedef struct rf_prompt {
  rf_line line;
  const rf_word *verbs[MOST_VERBS];
  size_t verb_count;
  const rf_word *offer; /* the first word of what is offered */
  size_t question_end;  /* what follows the last question mark offers nothing */
  int32_t verb_group;   /* in a script without spaces, the verb is known only by its synonyms */
  bool verbs_found;
} rf_prompt;

static rf_prompt *prompt_of(rf_reading *reading) {
  if (reading->prompt) return reading->prompt;
  rf_prompt *prompt = RF_NEW_ZEROED(reading->arena, rf_prompt, 1);
  rf_tokens tokens = {0};
  if (!prompt) return NULL;
  prompt->line.lexicon = &reading->lexicon;
  if (reading->scene->prompt.length &&
      rf_tokenize(reading->arena, reading->scene->prompt, RF_MAX_PROMPT_WORDS, &tokens))
    rf_line_read(reading->arena, &tokens, &prompt->line);
  return reading->prompt = prompt;
}

static bool same_word(const rf_lexicon *lexicon, const rf_word *typed, const rf_word *asked) {
  if (rf_word_is_number(typed)) return rf_same_number(&typed->token, &asked->token);
  rf_str a = rf_token_text(&typed->token);
  rf_str b = rf_token_text(&asked->token);
  if (a.data[0] == b.data[0] &&
      (rf_str_equal(a, b) || rf_same_but_ending(lexicon, &typed->token, a, b, true)))
    return true;
  return rf_same_but_prefix(lexicon, &typed->token, &asked->token);
}

/* Where the prompt has the word, at or after `from`; or its word count. */
static size_t find_word(const rf_prompt *prompt, const rf_word *typed, size_t from) {
  while (from < prompt->line.count &&
         !same_word(prompt->line.lexicon, typed, &prompt->line.words[from]))
    from++;
  return from;
}

/* One character says too little, so without spaces the whole piece must be at `at`. */
static bool has_rest_at(const rf_reading *reading, const rf_prompt *prompt, const rf_piece *piece,
                        size_t at) {
  const rf_word *typed = rf_first_word(reading, piece);
  for (size_t i = 1; rf_is_unspaced(reading, piece) && piece->first + i < piece->end; i++)
    if (at + i == prompt->line.count ||
        !same_word(&reading->lexicon, &typed[i], &prompt->line.words[at + i]))
      return false;
  return true;
}

bool rf_prompt_has(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = prompt_of(reading);
  if (!prompt) return false;
  size_t at = find_word(prompt, rf_first_word(reading, piece), 0);
  while (at < prompt->line.count && !has_rest_at(reading, prompt, piece, at))
    at = find_word(prompt, rf_first_word(reading, piece), at + 1);
  return at < prompt->line.count;
}

static bool is_left_out(const rf_prompt *prompt, size_t at) {
  const rf_line *line = &prompt->line;
  if (at > 1 && rf_word_roles(line->lexicon, &line->words[at - 1]) & RF_IS(ARTICLE)) at--;
  return at && rf_word_roles(line->lexicon, &line->words[at - 1]) & (RF_IS(EXCEPT) | RF_IS(NO));
}

void rf_mark_echo(rf_reading *reading, rf_piece *piece) {
  piece->echo = true;
  reading->clauses[piece->clause].unexplained -= piece->unexplained;
  reading->unexplained -= piece->unexplained;
  piece->unexplained = false;
}

void rf_mark_echoes(rf_reading *reading, size_t clause_index) {
  rf_clause *clause = &reading->clauses[clause_index];
  const rf_prompt *prompt = clause->unexplained ? prompt_of(reading) : NULL;
  size_t from = 0;
  for (size_t at = clause->first; prompt && at < clause->end; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (!piece->unexplained && !rf_is_unknown(piece)) continue;
    size_t found = find_word(prompt, rf_first_word(reading, piece), from);
    if (found == prompt->line.count && rf_word_is_number(rf_first_word(reading, piece))) continue;
    if (found == prompt->line.count || !has_rest_at(reading, prompt, piece, found) ||
        (is_left_out(prompt, found) && !(clause->roles & (RF_IS(EXCEPT) | RF_IS(NO)))))
      return;
    from = found + 1;
    rf_mark_echo(reading, piece);
  }
}

static void add_verb(rf_prompt *prompt, size_t at) {
  const rf_roles verbs = RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(EXIT) | RF_IS(CHANGE) | RF_IS(AGREE);
  if (at >= prompt->line.count || prompt->verb_count == MOST_VERBS) return;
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
    bool leads = !verb_last && (at == after_offer || sentence == &line->words[at]);
    if (phrase.roles & RF_IS(SYNONYM) &&
        (verb_last ? offer.roles != 0 : leads && is_asked(line, at))) {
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
static const rf_prompt *with_verbs(rf_reading *reading) {
  rf_prompt *prompt = prompt_of(reading);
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
  const rf_prompt *prompt = with_verbs(reading);
  const rf_token *token = &rf_first_word(reading, piece)->token;
  if (prompt && prompt->verb_group)
    return piece->roles & RF_IS(SYNONYM) && piece->value == prompt->verb_group;
  for (size_t i = 0; prompt && i < prompt->verb_count; i++)
    if (rf_same_verb(&reading->lexicon, token, rf_token_text(&prompt->verbs[i]->token)) ||
        (piece->roles & RF_IS(SYNONYM) && has_synonym(prompt, prompt->verbs[i], piece->value)))
      return true;
  return false;
}

bool rf_prompt_includes(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = prompt_of(reading);
  size_t at = prompt ? find_word(prompt, rf_first_word(reading, piece), 0) : 0;
  return prompt && at < prompt->line.count && !is_left_out(prompt, at);
}

bool rf_offer_has(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = with_verbs(reading);
  if (!prompt || !prompt->offer) return false;
  size_t offer = (size_t)(prompt->offer - prompt->line.words);
  return find_word(prompt, rf_first_word(reading, piece), offer) < prompt->line.count;
}

bool rf_prompt_is_plain_offer(rf_reading *reading) {
  const rf_prompt *prompt = with_verbs(reading);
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
  const rf_prompt *prompt = with_verbs(reading);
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
