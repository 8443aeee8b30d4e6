#include "base/tuning.h"
#include "match/prompt/steps.h"
#include "pack/affixes.h"
#include "pack/numbers.h"

static rf_prompt *unread(rf_arena *arena, const rf_scene *scene, const rf_lexicon *lexicon,
                         rf_str text, size_t most_words) {
  rf_prompt *prompt = RF_NEW(arena, rf_prompt, 1);
  if (prompt) *prompt = (rf_prompt){arena, scene, text, most_words, .line.lexicon = lexicon};
  return prompt;
}

rf_prompt *rf_prompt_new(const rf_work *work, const rf_lexicon *lexicon) {
  return unread(work->arena, work->scene, lexicon, work->scene->prompt, RF_MAX_PROMPT_WORDS);
}

rf_prompt *rf_prompt_context(const rf_prompt *prompt) {
  const rf_scene *scene = prompt->scene;
  if (!scene->context.length) return NULL;
  return unread(prompt->arena, scene, prompt->line.lexicon, scene->context, RF_MAX_CONTEXT_WORDS);
}

/* Thai has no question mark, and other scripts without spaces often do without it. */
static void mark_closing_particle(rf_line *line) {
  rf_word *last = line->count ? &line->words[line->count - 1] : NULL;
  if (!last || !rf_word_is(last, RF_TOKEN_UNSPACED) || rf_word_is(last, RF_TOKEN_ASKED)) return;
  bool asks = false;
  for (size_t at = 0; at < line->count;) {
    const rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    asks = RF_HAS(&phrase, QUESTION_ANYWHERE) || (asks && RF_HAS(&phrase, POLITE, FILLER));
    at = phrase.end;
  }
  if (asks) last->token.flags |= RF_TOKEN_ASKED;
}

const rf_line *rf_prompt_line(rf_prompt *prompt) {
  if (prompt->line_read) return &prompt->line;
  prompt->line_read = true;
  rf_tokens tokens = {0};
  /* An absent prompt is read too, so that `words` points somewhere. */
  if (!prompt->text.length || rf_tokenize(prompt->arena, prompt->text, prompt->most_words, &tokens))
    rf_line_read(prompt->arena, &tokens, &prompt->line);
  mark_closing_particle(&prompt->line);
  prompt->cut = tokens.cut;
  return &prompt->line;
}

bool rf_prompt_is_too_long(rf_prompt *prompt) {
  if (prompt->text.length <= prompt->most_words) return false;
  rf_prompt_line(prompt);
  return prompt->cut;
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

size_t rf_prompt_find(rf_prompt *prompt, const rf_word *word, size_t from) {
  const rf_line *line = rf_prompt_line(prompt);
  for (size_t at = from; at < line->count; at++)
    if (same_word(line->lexicon, word, &line->words[at])) return at;
  return RF_NOT_IN_PROMPT;
}

bool rf_prompt_goes_on(rf_prompt *prompt, size_t at, const rf_word *word, size_t length) {
  const rf_line *line = rf_prompt_line(prompt);
  for (size_t i = 1; rf_word_is(word, RF_TOKEN_UNSPACED) && i < length; i++)
    if (at + i == line->count || !same_word(line->lexicon, &word[i], &line->words[at + i]))
      return false;
  return true;
}

bool rf_prompt_has(rf_prompt *prompt, const rf_word *word, size_t length) {
  size_t at = rf_prompt_find(prompt, word, 0);
  while (at != RF_NOT_IN_PROMPT && !rf_prompt_goes_on(prompt, at, word, length))
    at = rf_prompt_find(prompt, word, at + 1);
  return at != RF_NOT_IN_PROMPT;
}

bool rf_is_asked(const rf_line *line, size_t at) {
  while (at + 1 < line->count && !line->words[at + 1].token.pause) at++;
  return rf_word_is(&line->words[at], RF_TOKEN_ASKED);
}

bool rf_prompt_asks_about(rf_prompt *prompt, const rf_word *word) {
  size_t at = rf_prompt_find(prompt, word, 0);
  return at != RF_NOT_IN_PROMPT && rf_is_asked(&prompt->line, at);
}

const rf_word *rf_prompt_next_saying(rf_prompt *prompt, rf_roles roles, size_t *at) {
  const rf_line *line = rf_prompt_line(prompt);
  bool from_start = *at == 0;
  while (*at < line->count && rf_roles_any(rf_roles_minus(roles, prompt->lacking))) {
    const rf_word *word = &line->words[*at];
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, *at, line->count, word->token.pause);
    *at = phrase.end;
    if (rf_roles_meet(phrase.roles, roles)) return word;
  }
  if (from_start) prompt->lacking = rf_roles_union(prompt->lacking, roles);
  return NULL;
}

bool rf_prompt_leaves_out(rf_prompt *prompt, size_t at) {
  const rf_line *line = rf_prompt_line(prompt);
  if (at > 1 && RF_WORD_HAS(line, &line->words[at - 1], ARTICLE)) at--;
  return at && RF_WORD_HAS(line, &line->words[at - 1], EXCEPT, NO);
}
