/* A number as it was written: its amount, and its last digits. */
#include "base/ascii.h"
#include "value/steps.h"

enum { THOUSAND = 1000, TAIL_DIGITS = 9, TAIL_LIMIT = 1000000000 };

static bool is_amount(const rf_token *token) {
  return token->kind == RF_TOKEN_INTEGER || token->kind == RF_TOKEN_NUMBER;
}

static void add_digit(rf_value *value, unsigned digit) {
  value->tail = (uint32_t)(((uint64_t)value->tail * 10 + digit) % TAIL_LIMIT);
  if (value->digits < TAIL_DIGITS) value->digits++;
}

void rf_add_digits(const rf_cursor *c, size_t at, rf_value *value) {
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
    rf_add_digits(c, end, value);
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

bool rf_read_number(const rf_cursor *c, size_t at, rf_value *value) {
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
  /* The packs multiply only integers: "1.5 million". */
  if (token->kind == RF_TOKEN_NUMBER && rf_follows(c, end) && c->line->words[end].scale)
    amount *= rf_token_at(c, end++)->value;
  const rf_phrase next = rf_look_on(c, RF_ROOT_UNITS, end);
  if (RF_HAS(&next, MULTIPLE, HALF)) {
    amount = RF_HAS(&next, HALF) ? amount + 0.5 : amount * next.value;
    end = next.end;
  }
  rf_set_amount(value, RF_KIND_NUMBER, amount, end);
  return true;
}
