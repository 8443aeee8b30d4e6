/* The numbers, days and names that a prompt states. */
#include "match/prompt/steps.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "text/address.h"

/* "The one" states no number, but "one ticket" does. */
static bool states_number(const rf_line *line, size_t at) {
  const rf_word *word = &line->words[at];
  bool counts = rf_word_follows(line, at + 1) && !word[1].known;
  return counts || !RF_WORD_HAS(line, word, THING);
}

/* "7" may be either half of the day, and "19" only one. */
static bool is_its_hour(const rf_token *time, int32_t hour) {
  if (hour > 12) return hour < 24 && time->value == hour * RF_MINUTES_PER_HOUR;
  return time->value % RF_MINUTES_PER_HALF_DAY == hour % 12 * RF_MINUTES_PER_HOUR;
}

bool rf_prompt_has_other_number(rf_prompt *prompt, const rf_token *number, bool counts_things) {
  const rf_line *line = rf_prompt_line(prompt);
  bool comparable = false;
  for (size_t at = 0; at < line->count; at++) {
    const rf_token *asked = &line->words[at].token;
    if (!rf_word_is_number(&line->words[at])) continue;
    bool hour = asked->kind == RF_TOKEN_TIME && number->kind == RF_TOKEN_INTEGER && !counts_things;
    if (rf_same_number(asked, number) || (hour && is_its_hour(asked, number->value))) return false;
    comparable |= states_number(line, at) &&
                  (hour || asked->kind != RF_TOKEN_TIME || number->kind == RF_TOKEN_TIME);
  }
  return comparable;
}

bool rf_prompt_pairs_otherwise(rf_prompt *prompt, const rf_word *value, const rf_word *neighbour,
                               int side) {
  const rf_line *line = rf_prompt_line(prompt);
  bool is_number = rf_word_is_number(value);
  bool paired = false;
  for (size_t at = 0; (at = rf_prompt_find(prompt, neighbour, at)) != RF_NOT_IN_PROMPT; at++) {
    if (side > 0 ? !at : at + 1 == line->count) continue;
    const rf_word *stated = &line->words[at] - side;
    if (is_number ? !rf_word_is_number(stated) : !RF_WORD_HAS(line, stated, DATE)) continue;
    if (is_number ? rf_same_number(&stated->token, &value->token)
                  : rf_word_meaning(line->lexicon, stated)->value ==
                        rf_word_meaning(line->lexicon, value)->value)
      return false;
    paired = true;
  }
  return paired;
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

bool rf_prompt_has_other_currency(rf_prompt *prompt, uint16_t signs) {
  if (!(signs & RF_SIGN_CURRENCIES)) return false;
  const rf_line *line = rf_prompt_line(prompt);
  uint16_t stated = 0;
  for (size_t at = 0; at < line->count; at++) stated |= line->words[at].token.signs;
  return stated & RF_SIGN_CURRENCIES && signs & RF_SIGN_CURRENCIES & ~stated;
}

bool rf_prompt_has_other_half_day(rf_prompt *prompt, bool evening) {
  const rf_line *line = rf_prompt_line(prompt);
  bool timed = false;
  for (const rf_word *word = line->words; word < line->words + line->count; word++) {
    bool is_late = word->token.value >= RF_MINUTES_PER_HALF_DAY;
    if (word->token.kind != RF_TOKEN_TIME || !(word->spelled || is_late)) continue;
    if (is_late == evening) return false;
    timed = true;
  }
  return timed;
}

bool rf_prompt_has_other_address(rf_prompt *prompt, rf_str address) {
  uint64_t typed = rf_spelling_of(address, RF_SPELLING_SYMBOLS);
  bool addressed = false;
  size_t at = 0;
  for (rf_str stated; (stated = rf_next_address(prompt->text, &at)).length; addressed = true)
    if (rf_spelling_of(stated, RF_SPELLING_SYMBOLS) == typed) return false;
  return addressed;
}

static bool is_of_substance(const rf_line *line, const rf_word *word) {
  return !rf_word_is_number(word) && !rf_roles_any(rf_word_meaning(line->lexicon, word)->roles);
}

static bool may_be_name(const rf_word *word) {
  return rf_word_is(word, RF_TOKEN_CAPITAL) || word->token.script != RF_SCRIPT_LATIN;
}

/* What the preposition at `at` leads to, if that is a word of substance and no verb; or NULL. */
static const rf_word *object_of(rf_prompt *prompt, size_t at) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  const rf_word *object = &line->words[at + 1];
  /* Past an article or a house number. "This event" names nothing. */
  bool leads_on =
      rf_word_is_number(object)
          ? at + 2 < line->count && rf_is_capitalised_name(line->lexicon, object + 1)
          : RF_WORD_HAS(line, object, ARTICLE) && !RF_WORD_HAS(line, object, ARTICLE_POINTING);
  if (at + 2 < line->count && leads_on) object++;
  /* What leads up to the offer states nothing of it, names aside. */
  bool is_verb =
      offer->verb_count && object < offer->first && !rf_is_capitalised_name(line->lexicon, object);
  for (size_t i = 0; i < offer->verb_count; i++) is_verb |= object == offer->verbs[i];
  return !is_verb && is_of_substance(line, object) ? object : NULL;
}

bool rf_prompt_has_name_after(rf_prompt *prompt, const rf_word *link, bool any_word) {
  const rf_line *line = rf_prompt_line(prompt);
  bool of_place = RF_WORD_HAS(line, link, LINK_PLACE);
  for (size_t at = 0; at + 1 < line->count; at++) {
    const rf_word *word = &line->words[at];
    if (word->token.hash != link->token.hash &&
        !(of_place && any_word && RF_WORD_HAS(line, word, LINK_PLACE)))
      continue;
    const rf_word *object = object_of(prompt, at);
    if (object && (any_word || may_be_name(object))) return true;
  }
  return false;
}

bool rf_prompt_has_name_after_to(rf_prompt *prompt) {
  const rf_line *line = rf_prompt_line(prompt);
  for (size_t at = 0; at + 1 < line->count; at++)
    if (RF_WORD_HAS(line, &line->words[at], LINK_RANGE) && object_of(prompt, at)) return true;
  return false;
}

bool rf_prompt_has_name_behind(rf_prompt *prompt, rf_str prefix) {
  const rf_offer *offer = rf_prompt_offer(prompt);
  const rf_line *line = &prompt->line;
  const rf_word *word = offer->verb_count ? offer->verbs[offer->verb_count - 1] + 1 : line->words;
  for (; word < line->words + line->count; word++)
    if (!word->known && rf_str_starts(rf_token_text(&word->token), prefix)) return true;
  return false;
}

bool rf_has_link_behind(const rf_line *line, const rf_word *word) {
  if (!is_of_substance(line, word)) return false;
  size_t next = (size_t)(word - line->words) + 1;
  rf_phrase after = {0};
  if (rf_word_follows(line, next))
    after = rf_phrase_at(line, RF_ROOT_PHRASES, next, line->count, false);
  if (after.grammar & RF_POSTPOSITIONS && RF_HAS(&after, LINK)) return true;
  return rf_grammar_of(line->lexicon, word) & RF_POSTPOSITIONS &&
         rf_has_suffix(line->lexicon, &word->token, rf_token_text(&word->token), RF_ROLES(LINK));
}

bool rf_prompt_has_name_before_link(rf_prompt *prompt) {
  const rf_line *line = rf_prompt_line(prompt);
  for (const rf_word *word = line->words; word < line->words + line->count; word++)
    if (rf_has_link_behind(line, word)) return true;
  return false;
}

bool rf_prompt_name_goes_on(rf_prompt *prompt, const rf_word *word, int side) {
  const rf_line *line = rf_prompt_line(prompt);
  size_t at = rf_prompt_find(prompt, word, 0);
  if (at == RF_NOT_IN_PROMPT || (side < 0 ? !at : at + 1 == line->count)) return false;
  const rf_word *left = &line->words[side < 0 ? at - 1 : at];
  return rf_word_is(left, RF_TOKEN_CAPITAL) && !left->token.pause &&
         rf_word_is(left + 1, RF_TOKEN_CAPITAL) && !left[1].token.pause;
}

bool rf_prompt_names_someone(rf_prompt *prompt) {
  const rf_line *line = rf_prompt_line(prompt);
  for (size_t at = 0; at + 1 < line->count; at++) {
    const rf_word *word = &line->words[at];
    const rf_word *object = RF_WORD_HAS(line, word, LINK) ? object_of(prompt, at) : NULL;
    if (object && rf_is_capitalised_name(line->lexicon, object)) return true;
    /* A case ending may do a preposition's work. */
    if (rf_grammar_of(line->lexicon, word + 1) & RF_CASE_ENDINGS && !word[1].known &&
        rf_is_capitalised_name(line->lexicon, word + 1))
      return true;
  }
  return false;
}

bool rf_prompt_has_name_right_after(rf_prompt *prompt, const rf_word *word) {
  const rf_line *line = rf_prompt_line(prompt);
  size_t at = rf_prompt_find(prompt, word, 0);
  return at != RF_NOT_IN_PROMPT && at + 1 < line->count && !line->words[at + 1].known &&
         rf_is_capitalised_name(line->lexicon, &line->words[at + 1]);
}
