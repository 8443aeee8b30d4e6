/* What a unit or a thing beside a number makes of it. */
#include "pack/numbers.h"
#include "value/steps.h"

enum { THOUSAND = 1000, HIGHEST_POWER = 9, MILLIMETRES_PER_INCH = 25, SECONDS_PER_HOUR = 3600 };

rf_kind rf_kind_of_unit(const rf_phrase *phrase, double *unit) {
  *unit = phrase->value;
  if (phrase->value <= 0 || RF_HAS(phrase, SECONDS_WHOLE)) return RF_KIND_NUMBER;
  if (RF_HAS(phrase, SECONDS)) return RF_KIND_DURATION;
  if (RF_HAS(phrase, MILLIMETRES)) return RF_KIND_DISTANCE;
  if (RF_HAS(phrase, SQUARE_CENTIMETRES)) return RF_KIND_AREA;
  if (RF_HAS(phrase, MILLIGRAMS)) return RF_KIND_WEIGHT;
  if (RF_HAS(phrase, MILLILITRES)) return RF_KIND_VOLUME;
  if (!RF_HAS(phrase, BYTES) || phrase->value > HIGHEST_POWER) return RF_KIND_NUMBER;
  *unit = 1;
  for (int32_t power = 0; power < phrase->value; power++) *unit *= THOUSAND;
  return RF_KIND_SIZE;
}

rf_phrase rf_inner_unit(rf_cursor *c, size_t at) {
  enum { MOST_WORDS = 6 };
  rf_tokens *tokens = &c->reader->scratch;
  rf_word words[MOST_WORDS];
  tokens->count = 0;
  if (!rf_tokenize(c->reader->arena, rf_source_of(c, at), MOST_WORDS, tokens))
    return (rf_phrase){0};
  const rf_line inner = {c->line->lexicon, words, tokens->count, tokens->count};
  for (size_t i = 0; i < inner.count; i++) {
    words[i] = (rf_word){.token = tokens->items[i]};
    rf_word_read(inner.lexicon, &words[i]);
  }
  for (size_t i = 0; i < inner.count; i++) {
    rf_phrase unit = rf_phrase_at(&inner, RF_ROOT_UNITS, i, inner.count, false);
    if (RF_HAS(&unit, SECONDS, CURRENCY)) return unit;
  }
  return (rf_phrase){0};
}

bool rf_is_bare_integer(const rf_cursor *c, size_t at) {
  if (rf_token_at(c, at)->kind != RF_TOKEN_INTEGER) return false;
  rf_cursor ahead = *c;
  rf_value value = {.first = (uint16_t)at, .end = (uint16_t)(at + 1)};
  const rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, at + 1);
  return (RF_HAS(&next, MONTH, COUNTED_NONE) ||
          RF_HAS_ONLY(&next, PER, HALF, DAY_OF_MONTH, YEAR)) &&
         !rf_take_currency(&ahead, &value);
}

/* The smaller part of "2h 15m", "2h15" or "1 hour and 30 minutes", or the half of "2 hours and a
 * half". */
static bool add_smaller_part(const rf_cursor *c, rf_value *value, double *last_unit) {
  size_t at = value->end;
  rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&next, HALF)) {
    rf_set_amount(value, value->kind, value->from.amount + *last_unit / 2, next.end);
    return false;
  }
  if (RF_NEXT_WORD_HAS(c, at, AND)) at++;
  const rf_token *number = rf_token_at(c, at);
  if (number->pause || number->kind != RF_TOKEN_INTEGER) return false;
  double unit;
  next = rf_look_on(c, RF_ROOT_UNITS, at + 1);
  rf_kind kind = rf_kind_of_unit(&next, &unit);
  bool in_minutes =
      value->kind == RF_KIND_DURATION && *last_unit == SECONDS_PER_HOUR &&
      (RF_HAS(&next, MILLIMETRES_OR_MINUTES) || (kind == RF_KIND_NUMBER && RF_GAP_IS(c, at, "")));
  if (in_minutes) unit = RF_MINUTES_PER_HOUR;
  if ((kind != value->kind && !in_minutes) || unit * number->value >= *last_unit) return false;
  rf_set_amount(value, value->kind, value->from.amount + unit * number->value,
                kind == RF_KIND_NUMBER ? at + 1 : next.end);
  *last_unit = unit;
  return true;
}

static bool take_unit(const rf_cursor *c, rf_value *value) {
  const rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, value->end);
  double unit;
  rf_kind kind = rf_kind_of_unit(&next, &unit);
  rf_str gap = rf_gap_before(c, value->end);
  bool in_inches =
      (rf_str_starts(gap, RF_STR("\"")) || rf_str_starts(gap, RF_STR("\xE2\x80\xB3")) ||
       rf_str_starts(gap, RF_STR("\xE2\x80\x9D"))) &&
      !(rf_token_at(c, value->end - 1U)->flags & RF_TOKEN_QUOTED);
  if (in_inches) {
    value->unit = MILLIMETRES_PER_INCH;
    rf_set_amount(value, RF_KIND_DISTANCE, value->from.amount * value->unit, value->end);
    return true;
  }
  if (kind == RF_KIND_NUMBER) return false;
  rf_set_amount(value, kind, value->from.amount * unit, next.end);
  value->unit = unit;
  if (RF_HAS(&next, MILLIMETRES_OR_MINUTES)) value->flags |= RF_MAY_BE_LENGTH;
  while (add_smaller_part(c, value, &unit)) continue;
  return true;
}

/* "4.5 stars", "4.5/5", or a number after "rated". */
static bool take_rating(const rf_cursor *c, rf_value *value) {
  const rf_token *top = rf_token_at(c, value->end);
  bool scaled = RF_GAP_IS(c, value->end, "/") && top->kind == RF_TOKEN_INTEGER &&
                (top->value == 5 || top->value == 10) && value->from.amount <= top->value;
  size_t end = value->end + (size_t)scaled;
  const rf_phrase name = rf_look_on(c, RF_ROOT_VALUES, end);
  /* "The one rated 4.7" has no rating of 1. */
  bool leads_on = c->line->words[value->end - 1].spelled && rf_follows(c, name.end) &&
                  rf_is_number_at(c, name.end);
  bool named = RF_HAS(&name, MEASURE) && name.value == RF_KIND(RATING) && !leads_on;
  if (!scaled && !named && c->named != RF_KIND(RATING)) return false;
  /* Out of five is the usual scale. */
  if (scaled && top->value != 5) value->thing.group = top->value;
  rf_set_amount(value, RF_KIND_RATING, value->from.amount, named ? name.end : end);
  return true;
}

/* A row of stars. */
static bool read_stars(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_token *star = rf_token_at(c, at);
  if (star->kind != RF_TOKEN_EMOJI) return false;
  const rf_phrase name = rf_look(c, RF_ROOT_VALUES, at);
  size_t end = at + 1;
  while (RF_HAS(&name, MEASURE) && rf_follows(c, end) && rf_token_at(c, end)->hash == star->hash)
    end++;
  rf_set_amount(value, RF_KIND_RATING, (double)(end - at), end);
  return end - at > 1;
}

/* "Half an hour" and "nonstop". */
static bool read_without_number(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase phrase = rf_look(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&phrase, COUNTED_NONE)) {
    rf_set_amount(value, RF_KIND_COUNT, 0, phrase.end);
    value->thing = rf_thing_of(rf_token_at(c, at), phrase.value);
    return true;
  }
  if (!RF_HAS(&phrase, SECONDS_WHOLE)) return read_stars(c, at, value);
  rf_set_amount(value, RF_KIND_DURATION, phrase.value, phrase.end);
  value->unit = phrase.value < SECONDS_PER_HOUR ? RF_MINUTES_PER_HOUR : SECONDS_PER_HOUR;
  return true;
}

/* A thing that the packs know makes it a count. Any other word only may be what it counts. */
static void take_thing(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, value->end);
  if (rf_follows(c, value->end)) value->thing = rf_thing_at(c->line, value->end);
  if (RF_HAS(&next, COUNTED) && !RF_HAS(&next, COUNTED_NONE)) {
    rf_set_amount(value, RF_KIND_COUNT, value->from.amount, next.end);
    return;
  }
  value->thing.group = 0;
  for (; at < value->end && rf_is_number_at(c, at); at++) rf_add_digits(c, at, value);
}

bool rf_read_amount(rf_cursor *c, size_t at, rf_value *value) {
  const rf_token *token = rf_token_at(c, at);
  if (read_without_number(c, at, value)) return true;
  if (token->kind == RF_TOKEN_ORDINAL) {
    rf_set_amount(value, RF_KIND_NUMBER, token->value, at + 1);
    value->flags |= RF_IS_ORDINAL;
    if (rf_follows(c, at + 1)) value->thing = rf_thing_at(c->line, at + 1);
    if (!c->line->words[at].spelled) rf_add_digits(c, at, value);
    return true;
  }
  const rf_phrase lead = rf_look(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&lead, CURRENCY) && rf_follows(c, lead.end) && rf_read_number(c, lead.end, value)) {
    value->currency = (rf_currency)lead.value;
    return rf_take_currency(c, value);
  }
  if (!rf_read_number(c, at, value))
    return token->kind == RF_TOKEN_NUMBER && rf_read_digits(c, at, value);
  if (rf_take_currency(c, value)) return true;
  /* "Am 6." */
  if (c->grammar & RF_DAY_FIRST && token->kind == RF_TOKEN_INTEGER &&
      RF_WORD_BEFORE_HAS(c, at, LINK_PLACE, ARTICLE) &&
      rf_str_starts(rf_gap_before(c, at + 1), RF_STR(".")))
    value->flags |= RF_IS_ORDINAL;
  /* Only in a price is a fraction of three digits unlikely. */
  if (value->flags & RF_READS_TWO_WAYS)
    rf_set_amount(value, RF_KIND_NUMBER, value->from.amount / THOUSAND, value->end);
  if (token->signs & RF_SIGN_PERCENT) value->thing.word = RF_STR("%");
  else if (!take_unit(c, value) && !take_rating(c, value)) take_thing(c, at, value);
  return true;
}
