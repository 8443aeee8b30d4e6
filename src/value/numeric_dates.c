/* Dates in digits alone. */
#include "base/ascii.h"
#include "value/steps.h"

typedef struct fields {
  uint32_t values[3];
  size_t digits[3], count;
  char mark;
  size_t stop;
} fields;

/* The tokenizer has cut "6/1/2027" into three words and left "6.1.2027" one, so this reads bytes.
 */
static fields read_fields(rf_str text, size_t start) {
  fields found = {0};
  rf_str rest = {text.data + start, text.length - start};
  for (;;) {
    size_t length = rest.length;
    if (found.count == RF_COUNT(found.values)) return (fields){0};
    if (!rf_ascii_skip_number(&rest, &found.values[found.count])) return (fields){0};
    found.digits[found.count++] = length - rest.length;
    found.stop = text.length - rest.length;
    if (rest.length < 2 || !rf_ascii_is_digit(rest.data[1])) return found;
    if (rest.data[0] == ':') return (fields){0};
    if (found.mark ? rest.data[0] != found.mark : !strchr("-/.", rest.data[0]) || !rest.data[0])
      return found;
    found.mark = rest.data[0];
    rest = (rf_str){rest.data + 1, rest.length - 1};
  }
}

/* Two numbers with a dash are a range, and with a point a decimal, unless another point closes
 * them. */
static bool has_shape_of_date(const rf_cursor *c, const fields *f) {
  if (f->count == 3 && f->digits[0] == 4) return f->digits[1] <= 2 && f->digits[2] <= 2;
  if (f->count < 2 || f->digits[0] > 2 || f->digits[1] > 2) return false;
  if (f->count == 3)
    return f->digits[2] == 4 || (f->digits[2] == 2 && (f->mark == '/' || f->digits[1] == 2));
  if (f->mark == '/') return c->named != RF_KIND(RATING);
  return f->mark == '.' && c->grammar & RF_DECIMAL_COMMA && f->stop < c->text.length &&
         c->text.data[f->stop] == '.';
}

static uint8_t capped(uint32_t number) {
  return number && number < UINT8_MAX ? (uint8_t)number : UINT8_MAX;
}

bool rf_read_numeric_date(const rf_cursor *c, size_t at, rf_value *value) {
  const fields f = read_fields(c->text, rf_token_at(c, at)->start);
  if (!has_shape_of_date(c, &f) || rf_token_at(c, at)->signs & RF_SIGN_CURRENCIES) return false;
  size_t end = at;
  while (end < c->line->count && rf_token_at(c, end)->start < f.stop) end++;
  if (f.count == 2) {
    /* "1/2 lb" and "4/5 stars". */
    const rf_phrase unit = rf_look_on(c, RF_ROOT_UNITS, end),
                    name = rf_look_on(c, RF_ROOT_VALUES, end);
    double unused;
    if (rf_kind_of_unit(&unit, &unused) != RF_KIND_NUMBER ||
        (RF_HAS(&name, MEASURE) && name.value == RF_KIND(RATING)))
      return false;
  }
  rf_date *date = &value->from.date;
  value->end = (uint16_t)end;
  if (f.digits[0] == 4) {
    date->year = (int16_t)f.values[0];
    date->month = capped(f.values[1]);
    date->day = capped(f.values[2]);
    return true;
  }
  bool either = f.values[0] <= RF_MONTHS_PER_YEAR && f.values[1] <= RF_MONTHS_PER_YEAR;
  bool day_first =
      either ? c->grammar & RF_DAY_FIRST || f.mark == '.' : f.values[0] > RF_MONTHS_PER_YEAR;
  if (either && f.values[0] != f.values[1] && f.mark != '.') value->flags |= RF_READS_TWO_WAYS;
  if (!either) value->flags |= day_first ? RF_SHOWS_DAY_FIRST : RF_SHOWS_MONTH_FIRST;
  if (f.count == 3) date->year = (int16_t)(f.values[2] + (f.digits[2] == 2 ? 2000 : 0));
  date->month = capped(f.values[day_first]);
  date->day = capped(f.values[!day_first]);
  return true;
}
