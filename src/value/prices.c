/* The currency beside a number, and what the price is paid for. A token's signs cannot tell: a
 * symbol that stands apart, as in "45 € 2 stops", is counted to the word after it. */
#include "base/ascii.h"
#include "text/unicode.h"
#include "text/utf8.h"
#include "value/steps.h"

/* A currency's symbol in the gap beside a number. */
typedef struct symbol {
  uint32_t code; /* 0 if there is none */
  size_t start, stop;
  bool touches_last, touches_next; /* the words on the two sides of the gap */
} symbol;

/* A space, or the dash of "50,- €". */
static bool is_padding(rf_str gap, size_t at, rf_char character) {
  return character.kind == RF_CLASS_SPACE || character.kind == RF_CLASS_INVISIBLE ||
         (at < 2 && rf_str_starts(gap, RF_STR(",-")));
}

/* The symbol before word `at` that has nothing but padding between it and one end of the gap. */
static symbol symbol_in(const rf_cursor *c, size_t at, bool at_its_end) {
  enum { LONGEST_GAP = 16 };
  rf_str gap = rf_gap_before(c, at);
  size_t offset = (size_t)(gap.data - c->text.data);
  symbol found = {0};
  for (size_t next = 0; gap.length <= LONGEST_GAP && next < gap.length;) {
    size_t start = next;
    rf_char character = rf_char_of(rf_utf8_next(gap, &next));
    if (is_padding(gap, start, character)) continue;
    found = (symbol){0};
    if (character.kind == RF_CLASS_CURRENCY)
      found = (symbol){character.code, offset + start, offset + next, at && !start,
                       next == gap.length && at < c->line->count};
    if (!at_its_end) break;
  }
  return found.start >= c->taken ? found : (symbol){0};
}

/* With the letters of "R$", if they are there. */
static void take_leading(const rf_cursor *c, symbol sign, rf_value *value) {
  size_t before = value->first - 1U;
  rf_currency lettered = sign.touches_last && rf_token_at(c, before)->start >= c->taken
                             ? rf_currency_of(rf_source_of(c, before), sign.code)
                             : 0;
  value->currency = lettered ? lettered : rf_currency_of(RF_STR(""), sign.code);
  value->start = (uint32_t)sign.start;
  value->flags |= RF_LEADS_WITH_SYMBOL;
  if (lettered) value->first--;
}

/* Of a number that a pack's [unit] has merged with its currency's name. */
static rf_currency named_within(rf_cursor *c, size_t at) {
  static const uint32_t SYMBOLS[] = {'$', U'€', U'£', U'¥', U'₪', U'₽'};
  const rf_token *token = rf_token_at(c, at);
  rf_str source = rf_source_of(c, at);
  if (!(token->signs & RF_SIGN_CURRENCIES) ||
      (rf_ascii_is_digit(source.data[0]) && rf_ascii_is_digit(source.data[source.length - 1])))
    return 0;
  const rf_phrase name = rf_inner_unit(c, at);
  if (RF_HAS(&name, CURRENCY)) return (rf_currency)name.value;
  for (size_t i = 0; i < RF_COUNT(SYMBOLS); i++)
    if (token->signs & rf_sign_of(SYMBOLS[i])) return rf_currency_of(RF_STR(""), SYMBOLS[i]);
  return rf_currency_of(RF_STR(""), U'¤');
}

/* "/month" or "per night". */
static void take_rate(const rf_cursor *c, rf_value *value) {
  size_t at = value->end;
  rf_str gap = rf_ascii_trim(rf_gap_before(c, at));
  const rf_phrase per = rf_look_on(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&per, PER) && rf_follows(c, per.end)) at = per.end;
  else if (!RF_HAS(&per, SECONDS_WHOLE) && (!gap.length || gap.data[gap.length - 1] != '/')) return;
  if (rf_token_at(c, at)->kind != RF_TOKEN_WORD || at >= c->line->count) return;
  const rf_phrase unit = rf_look(c, RF_ROOT_UNITS, at);
  bool is_unit = RF_HAS(&unit, SECONDS, MILLIGRAMS, MILLILITRES, MILLIMETRES);
  /* In "$120 / nonstop", the slash only parts two details. */
  if (!is_unit && at == value->end &&
      rf_gap_before(c, at).data[rf_gap_before(c, at).length - 1] != '/')
    return;
  value->thing = rf_thing_of(rf_token_at(c, at), is_unit ? unit.value : 0);
  value->end = (uint16_t)(is_unit ? unit.end : at + 1);
}

bool rf_take_currency(rf_cursor *c, rf_value *value) {
  symbol before = symbol_in(c, value->first, true), after = symbol_in(c, value->end, false);
  bool leads_next = after.touches_next && rf_is_number_at(c, value->end) && !after.touches_last;
  const rf_phrase name = rf_look_on(c, RF_ROOT_UNITS, value->end);
  if (before.code && (before.touches_next || !after.code || leads_next)) {
    take_leading(c, before, value);
  } else if (after.code && !leads_next) {
    value->currency = rf_currency_of(RF_STR(""), after.code);
    value->stop = (uint32_t)after.stop;
  }
  if (RF_HAS(&name, CURRENCY) && (!value->currency || !rf_is_number_at(c, name.end))) {
    value->currency = (rf_currency)name.value;
    value->end = name.end;
  }
  if (!value->currency) value->currency = named_within(c, value->end - 1U);
  if (!value->currency && c->named != RF_KIND(PRICE)) return false;
  value->kind = RF_KIND_PRICE;
  value->unit = 1;
  take_rate(c, value);
  return true;
}

void rf_take_bare_rate(const rf_cursor *c, rf_value *value) {
  rf_value priced = *value;
  take_rate(c, &priced);
  const rf_phrase night = rf_look(c, RF_ROOT_VALUES, priced.end - 1U);
  if (priced.end == value->end || !(priced.thing.group || RF_HAS(&night, PERIOD))) return;
  *value = priced;
  value->kind = RF_KIND_PRICE;
}
