/* The numbers, days and names that a prompt states. */
#include "match/prompt/parts.h"
#include "pack/numbers.h"

/* "The one" states no number, but "one ticket" does. */
static bool states_number(const rf_line *line, size_t at) {
  const rf_word *word = &line->words[at];
  bool counts = at + 1 < line->count && !word[1].token.pause && !word[1].known;
  return counts || !RF_WORD_HAS(line, word, THING);
}

bool rf_prompt_has_other_number(rf_prompt *prompt, const rf_token *number, bool counts_things) {
  const rf_line *line = rf_prompt_line(prompt);
  bool comparable = false;
  for (size_t at = 0; at < line->count; at++) {
    const rf_token *asked = &line->words[at].token;
    if (!rf_word_is_number(&line->words[at])) continue;
    bool hour = asked->kind == RF_TOKEN_TIME && number->kind == RF_TOKEN_INTEGER && !counts_things;
    if (rf_same_number(asked, number) || (hour && asked->value % RF_MINUTES_PER_HALF_DAY ==
                                                      number->value % 12 * RF_MINUTES_PER_HOUR))
      return false;
    comparable |= states_number(line, at) &&
                  (hour || asked->kind != RF_TOKEN_TIME || number->kind == RF_TOKEN_TIME);
  }
  return comparable;
}

bool rf_prompt_has_other_day(rf_prompt *prompt, int32_t day) {
  const rf_line *line = rf_prompt_line(prompt);
  bool dated = false;
  for (size_t at = 0; at < line->count; at++) {
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, false);
    if (!RF_HAS(&phrase, DATE)) continue;
    if (phrase.value == day) return false;
    dated = true;
    at = phrase.end - 1U;
  }
  return dated;
}

bool rf_prompt_has_name_after(rf_prompt *prompt, const rf_word *link, bool any_word) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  for (size_t i = 0; i + 1 < line->count; i++) {
    if (line->words[i].token.hash != link->token.hash) continue;
    const rf_word *object = &line->words[i + 1];
    if (i + 2 < line->count && RF_WORD_HAS(line, object, ARTICLE)) object++;
    bool is_verb = offer->verb_count && object <= offer->verbs[offer->verb_count - 1];
    bool is_name =
        any_word || rf_word_is(object, RF_TOKEN_CAPITAL) || object->token.script != RF_SCRIPT_LATIN;
    if (is_name && !is_verb && !rf_word_is_number(object) &&
        !rf_roles_any(rf_word_meaning(line->lexicon, object)->roles))
      return true;
  }
  return false;
}
