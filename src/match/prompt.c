/* The words of a reply that repeat the prompt. */
#include "base/tuning.h"
#include "match/prompt_words.h"
#include "pack/affixes.h"
#include "pack/numbers.h"

rf_prompt *rf_prompt_of(rf_reading *reading) {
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

size_t rf_prompt_find(const rf_prompt *prompt, const rf_word *typed, size_t from) {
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
  const rf_prompt *prompt = rf_prompt_of(reading);
  if (!prompt) return false;
  size_t at = rf_prompt_find(prompt, rf_first_word(reading, piece), 0);
  while (at < prompt->line.count && !has_rest_at(reading, prompt, piece, at))
    at = rf_prompt_find(prompt, rf_first_word(reading, piece), at + 1);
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
  const rf_prompt *prompt = clause->unexplained ? rf_prompt_of(reading) : NULL;
  size_t from = 0;
  for (size_t at = clause->first; prompt && at < clause->end; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (!piece->unexplained && !rf_is_unknown(piece)) continue;
    size_t found = rf_prompt_find(prompt, rf_first_word(reading, piece), from);
    if (found == prompt->line.count && rf_word_is_number(rf_first_word(reading, piece))) continue;
    if (found == prompt->line.count || !has_rest_at(reading, prompt, piece, found) ||
        (is_left_out(prompt, found) && !(clause->roles & (RF_IS(EXCEPT) | RF_IS(NO)))))
      return;
    from = found + 1;
    rf_mark_echo(reading, piece);
  }
}

bool rf_prompt_includes(rf_reading *reading, const rf_piece *piece) {
  const rf_prompt *prompt = rf_prompt_of(reading);
  size_t at = prompt ? rf_prompt_find(prompt, rf_first_word(reading, piece), 0) : 0;
  return prompt && at < prompt->line.count && !is_left_out(prompt, at);
}
