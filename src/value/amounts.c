/* Numbers, and what a unit or a thing beside one makes of it. */
#include "base/ascii.h"
#include "pack/numbers.h"
#include "value/steps.h"

enum { THOUSAND = 1000, TAIL_DIGITS = 9, TAIL_LIMIT = 1000000000, SECONDS_PER_HOUR = 3600 };

static bool is_amount(const rf_token *token) {
  return token->kind == RF_TOKEN_INTEGER || token->kind == RF_TOKEN_NUMBER;
}

rf_kind rf_kind_of_unit(const rf_phrase *phrase, double *unit) {
  *unit = phrase->value;
  if (phrase->value <= 0 || RF_HAS(phrase, SECONDS_WHOLE)) return RF_KIND_NUMBER;
  if (RF_HAS(phrase, SECONDS)) return RF_KIND_DURATION;
  if (RF_HAS(phrase, MILLIMETRES)) return RF_KIND_DISTANCE;
  if (RF_HAS(phrase, MILLIGRAMS)) return RF_KIND_WEIGHT;
  if (RF_HAS(phrase, MILLILITRES)) return RF_KIND_VOLUME;
  if (!RF_HAS(phrase, BYTES) || phrase->value > TAIL_DIGITS) return RF_KIND_NUMBER;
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
  return (RF_HAS(&next, MONTH) || RF_HAS_ONLY(&next, PER, HALF, DAY_OF_MONTH, YEAR)) &&
         !rf_take_currency(&ahead, &value);
}

static void add_digit(rf_value *value, unsigned digit) {
  value->tail = (uint32_t)(((uint64_t)value->tail * 10 + digit) % TAIL_LIMIT);
  if (value->digits < TAIL_DIGITS) value->digits++;
}

/* As they were written, with any zeros in front. */
static void add_digits(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_word *word = &c->line->words[at];
  rf_str source = rf_source_of(c, at);
  if (word->spelled && word->token.value >= 10 && word->token.value < 100)
    add_digit(value, (unsigned)word->token.value / 10);
  if (word->spelled && word->token.value >= 0 && word->token.value < 100)
    add_digit(value, (unsigned)word->token.value % 10);
  if (!rf_ascii_is_digit(source.data[0])) source = rf_token_text(&word->token);
  for (size_t i = 0; !word->spelled && i < source.length; i++)
    if (rf_ascii_is_digit(source.data[i])) add_digit(value, (unsigned)(source.data[i] - '0'));
}

bool rf_read_digits(const rf_cursor *c, size_t at, rf_value *value) {
  enum { MOST_GROUPS = 8 };
  size_t end = at;
  value->tail = value->digits = 0;
  for (; end - at < MOST_GROUPS && is_amount(rf_token_at(c, end)) &&
         (end == at || rf_follows(c, end));
       end++)
    add_digits(c, end, value);
  rf_set_amount(value, RF_KIND_DIGITS, value->tail, end);
  return value->digits > 0;
}

/* Returns how many digits follow the point, or -1 if the token is no one number. */
static int read_decimal(const rf_token *token, double *amount) {
  enum { MOST_BYTES = 16 };
  bool negative = token->text[0] == '-';
  double digits = 0, divisor = 1;
  int places = -1;
  if (token->length > MOST_BYTES) return -1;
  for (size_t i = negative; i < token->length; i++) {
    if (token->text[i] == '.') {
      /* Only thousands have several points: "1.234.567". */
      if (places >= 0 && (places != 3 || (token->length - i) % 4)) return -1;
      divisor = places >= 0 ? 0 : 1;
      places = 0;
      continue;
    }
    digits = digits * 10 + (token->text[i] - '0');
    divisor *= places >= 0 ? 10 : 1;
    places += places >= 0;
  }
  *amount = (negative ? -digits : digits) / (divisor > 0 ? divisor : 1);
  return places < 0 || divisor <= 0 ? 0 : places;
}

/* The one mark of "1.299" or "1,299", which may group thousands or start a fraction; or NUL. */
static char doubtful_mark(rf_str source) {
  uint32_t whole, part;
  size_t at = 0;
  while (at < source.length && !rf_ascii_is_digit(source.data[at])) at++;
  source = (rf_str){source.data + at, source.length - at};
  if (!rf_ascii_skip_number(&source, &whole) || !whole || whole >= THOUSAND || source.length < 4)
    return '\0';
  char mark = source.data[0];
  rf_str rest = {source.data + 1, source.length - 1};
  if ((mark != '.' && mark != ',') || !rf_ascii_skip_number(&rest, &part) ||
      source.length - rest.length != 4)
    return '\0';
  bool goes_on = rest.length > 1 && (rest.data[0] == '.' || rest.data[0] == ',') &&
                 rf_ascii_is_digit(rest.data[1]);
  return (char)(goes_on ? '\0' : mark);
}

/* Whether the word is the next three digits of "1 299" or "1'299". A space that does not break
 * groups digits in any language. */
static bool is_next_group(const rf_cursor *c, size_t at) {
  rf_str source = rf_source_of(c, at);
  size_t length = source.length;
  uint32_t unused;
  if (!is_amount(rf_token_at(c, at)) || !rf_ascii_skip_number(&source, &unused) ||
      length - source.length != 3)
    return false;
  return RF_GAP_IS(c, at, "\xC2\xA0") || RF_GAP_IS(c, at, "\xE2\x80\xAF") ||
         RF_GAP_IS(c, at, "\xE2\x80\x89") || RF_GAP_IS(c, at, "'") ||
         RF_GAP_IS(c, at, "\xE2\x80\x99") ||
         (c->grammar & RF_SPACED_THOUSANDS && RF_GAP_IS(c, at, " "));
}

static bool amount_of(const rf_token *token, double *amount) {
  *amount = token->value;
  return token->kind == RF_TOKEN_INTEGER ||
         (token->kind == RF_TOKEN_NUMBER && read_decimal(token, amount) >= 0);
}

/* A doubtful mark is read as grouping thousands, and flagged if the language says otherwise. */
static bool read_number(const rf_cursor *c, size_t at, rf_value *value) {
  enum { MOST_GROUPS = 4 };
  const rf_token *token = rf_token_at(c, at);
  double amount, group;
  if (!amount_of(token, &amount)) return false;
  char mark = doubtful_mark(rf_source_of(c, at));
  if (mark == '.') amount = (double)(int64_t)(amount * THOUSAND + 0.5);
  if (mark && (mark == ',') == ((c->grammar & RF_DECIMAL_COMMA) != 0))
    value->flags |= RF_READS_TWO_WAYS;
  rf_str source = rf_source_of(c, at);
  if (source.length >= 4 && source.length <= 5 && source.data[source.length - 3] == '.')
    value->flags |= RF_MAY_BE_CLOCK;
  size_t end = at + 1;
  bool may_grow = token->kind == RF_TOKEN_INTEGER && amount < THOUSAND && amount > 0;
  for (; may_grow && end - at < MOST_GROUPS && is_next_group(c, end) &&
         amount_of(rf_token_at(c, end), &group);
       end++)
    amount = amount * THOUSAND + group;
  const rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, end);
  if (RF_HAS(&next, MULTIPLE, HALF)) {
    amount = RF_HAS(&next, HALF) ? amount + 0.5 : amount * next.value;
    end = next.end;
  }
  rf_set_amount(value, RF_KIND_NUMBER, amount, end);
  return true;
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
  if (rf_follows(c, at) && RF_WORD_AT_HAS(c, at, AND)) at++;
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
  bool named = RF_HAS(&name, MEASURE) && name.value == RF_KIND(RATING);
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
    value->thing =
        (rf_thing){rf_token_text(rf_token_at(c, at)), phrase.value, rf_token_at(c, at)->script};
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
  for (; at < value->end && is_amount(rf_token_at(c, at)); at++) add_digits(c, at, value);
}

bool rf_read_amount(rf_cursor *c, size_t at, rf_value *value) {
  const rf_token *token = rf_token_at(c, at);
  if (read_without_number(c, at, value)) return true;
  if (token->kind == RF_TOKEN_ORDINAL) {
    rf_set_amount(value, RF_KIND_NUMBER, token->value, at + 1);
    value->flags |= RF_IS_ORDINAL;
    return true;
  }
  const rf_phrase lead = rf_look(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&lead, CURRENCY) && rf_follows(c, lead.end) && read_number(c, lead.end, value)) {
    value->currency = (rf_currency)lead.value;
    return rf_take_currency(c, value);
  }
  if (!read_number(c, at, value))
    return token->kind == RF_TOKEN_NUMBER && rf_read_digits(c, at, value);
  if (rf_take_currency(c, value)) return true;
  /* Only in a price is a fraction of three digits unlikely. */
  if (value->flags & RF_READS_TWO_WAYS)
    rf_set_amount(value, RF_KIND_NUMBER, value->from.amount / THOUSAND, value->end);
  if (token->signs & RF_SIGN_PERCENT) value->thing.word = RF_STR("%");
  else if (!take_unit(c, value) && !take_rating(c, value)) take_thing(c, at, value);
  return true;
}
