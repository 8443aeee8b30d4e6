/* Words that compare, with any number that says which place, or how many. */
#include "value/steps.h"

enum { HIGHEST_RANK = 10 };

/* Reads the "second" of "second cheapest" or the "two" of "the two cheapest". Returns where the
 * comparing word must stand. */
static size_t read_rank(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_token *number = rf_token_at(c, at);
  if (number->value < 1 || number->value > HIGHEST_RANK) return at;
  if (number->kind == RF_TOKEN_ORDINAL) value->rank = (uint8_t)number->value;
  else if (number->kind == RF_TOKEN_INTEGER && number->value > 1 &&
           RF_WORD_BEFORE_HAS(c, at, ARTICLE))
    value->many = (uint8_t)number->value;
  else return at;
  bool has_particle =
      rf_token_at(c, at + 1)->flags & RF_TOKEN_UNSPACED && RF_WORD_AT_HAS(c, at + 1, LINK, GLUE);
  return at + 1 + has_particle;
}

/* With no value after it, "closest to" is the "closest" of "closest to the station". */
static rf_phrase comparing_word_at(const rf_cursor *c, size_t at) {
  const rf_phrase word = rf_look(c, RF_ROOT_VALUES, at);
  if (!RF_HAS(&word, CLOSEST) || word.end <= at + 1) return word;
  return rf_phrase_at(c->line, RF_ROOT_VALUES, at, word.end - 1U, false);
}

/* "The cheap one", but not "a cheap one" or "running late". */
static bool points_at_option(const rf_cursor *c, size_t at, size_t end) {
  const rf_phrase noun = rf_look_on(c, RF_ROOT_VALUES, end);
  if (!RF_HAS(&noun, WARE, MEASURE) && !RF_NEXT_WORD_HAS(c, end, THING)) return false;
  return !rf_follows(c, at) ||
         (RF_WORD_AT_HAS(c, at - 1, ARTICLE) && !RF_WORD_AT_HAS(c, at - 1, ARTICLE_INDEFINITE));
}

/* An ordinal after "than" is an option, which only the matcher knows. */
static bool read_bound(rf_cursor *c, const rf_phrase *comparative, rf_value *value) {
  const rf_phrase than = rf_look_on(c, RF_ROOT_VALUES, comparative->end);
  return RF_HAS(&than, THAN) && rf_read_object(c, than.end, value) &&
         !(value->flags & RF_IS_ORDINAL) &&
         rf_relate(value, rf_strict_bound(comparative), (rf_kinds)comparative->value);
}

bool rf_read_comparing(rf_cursor *c, size_t at, rf_value *value) {
  rf_value ranking = {.kind = RF_KIND_NUMBER};
  size_t start = read_rank(c, at, &ranking);
  bool numbered = start > at;
  const rf_phrase word = numbered ? rf_look_on(c, RF_ROOT_VALUES, start) : comparing_word_at(c, at);
  bool is_plain = RF_HAS(&word, LESS_PLAIN, MORE_PLAIN);
  if (!RF_HAS(&word, LEAST, MOST, LESS, MORE) || (is_plain && !points_at_option(c, at, word.end)))
    return false;
  if (RF_HAS(&word, LESS, MORE) && !numbered && read_bound(c, &word, value)) return true;
  bool is_utmost = RF_HAS(&word, LEAST, MOST) || (numbered && !is_plain);
  if (RF_HAS(&word, LEAST, LESS)) ranking.relation = is_utmost ? RF_LEAST : RF_LESS;
  else ranking.relation = is_utmost ? RF_MOST : RF_MORE;
  ranking.kinds = (rf_kinds)word.value;
  ranking.end = word.end;
  *value = ranking;
  return true;
}
