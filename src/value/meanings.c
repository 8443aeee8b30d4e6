/* What a bare number or a plain word comes to, once something else has said what it is about. */
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "value/steps.h"

rf_thing rf_thing_at(const rf_line *line, size_t at) {
  if (at >= line->count || line->words[at].token.kind != RF_TOKEN_WORD) return (rf_thing){0};
  const rf_word *word = &line->words[at];
  const rf_phrase counted = rf_phrase_at(line, RF_ROOT_UNITS, at, line->count, false);
  const rf_phrase other = rf_phrase_at(line, RF_ROOT_VALUES, at, line->count, false);
  rf_thing thing = rf_thing_of(&word->token, RF_HAS(&counted, COUNTED) ? counted.value : 0);
  bool is_plain =
      RF_HAS_ONLY(rf_word_meaning(line->lexicon, word), COMMAND, OPEN, UNDO, SYNONYM, STATEMENT) &&
      RF_HAS_ONLY(&other, WARE, MEASURE, ASPECT, FREE);
  return (thing.group || is_plain) && !RF_HAS(&counted, COUNTED_NONE) ? thing : (rf_thing){0};
}

bool rf_same_thing(const rf_lexicon *lexicon, rf_thing a, rf_thing b) {
  if (a.group || b.group) return a.group == b.group;
  if (a.word.length && b.word.length && a.word.data[0] != b.word.data[0]) return false;
  const rf_token token = {.script = a.script};
  return rf_str_equal(a.word, b.word) || rf_same_but_ending(lexicon, &token, a.word, b.word, false);
}

rf_subject rf_subject_of_name(const rf_line *name) {
  rf_subject subject = {0};
  for (size_t at = 0; at < name->count; at++) {
    const rf_phrase word = rf_phrase_at(name, RF_ROOT_VALUES, at, name->count, false);
    const rf_phrase unit = rf_phrase_at(name, RF_ROOT_UNITS, at, name->count, false);
    double amount;
    rf_kind kind = rf_kind_of_unit(&unit, &amount);
    /* "Nights" and "days" alone are things to count, and "price per day" is a price. */
    if (kind != RF_KIND_NUMBER &&
        (!subject.kinds || subject.kinds & (rf_kind_bit(kind) | RF_KIND(TIME))) &&
        !(RF_HAS(&word, MEASURE) && name->count == 1)) {
      subject.kinds = rf_kind_bit(kind);
      subject.unit = amount;
    } else if (RF_HAS(&word, MEASURE) && !subject.kinds) {
      subject.kinds = (rf_kinds)word.value;
    }
    if (RF_HAS(&unit, CURRENCY)) subject.currency = (rf_currency)unit.value;
    if (RF_HAS(&word, ASPECT)) subject.aspect = word.value;
    rf_thing thing = rf_thing_at(name, at);
    if (rf_is_thing(thing) && !subject.thing.group) subject.thing = thing;
    if (RF_HAS(&word, MEASURE, ASPECT)) at = word.end - 1U;
  }
  return subject;
}

static bool is_whole(double amount, int least, int most) {
  return amount >= least && amount <= most && amount == (int)amount;
}

/* The minutes after midnight of "3", "2.30" or "1430"; or -1. */
static int minutes_of(double amount, bool dotted) {
  if (amount < 0 || amount >= 2400) return -1;
  if (is_whole(amount, 0, 24)) return (int)amount * RF_MINUTES_PER_HOUR;
  int digits = (int)(dotted ? amount * 100 + 0.5 : amount);
  bool is_clock = (dotted || is_whole(amount, 100, 2359)) && digits < 2400 &&
                  digits % 100 < RF_MINUTES_PER_HOUR;
  return is_clock ? digits / 100 * RF_MINUTES_PER_HOUR + digits % 100 : -1;
}

/* "3" is either half of the day. A range runs forwards: "between 11 and 2". */
static bool take_as_hours(rf_value *value) {
  int from = minutes_of(value->from.amount, value->flags & RF_MAY_BE_CLOCK),
      to = minutes_of(value->to.amount, value->flags & RF_MAY_BE_CLOCK);
  if (from < 0 || to < 0 || value->flags & RF_IS_ORDINAL) return false;
  if (from >= RF_MINUTES_PER_HOUR && from < RF_MINUTES_PER_HALF_DAY &&
      to <= RF_MINUTES_PER_HALF_DAY)
    value->flags |= RF_EITHER_HALF;
  if (to < from)
    to += to + RF_MINUTES_PER_HALF_DAY > from ? RF_MINUTES_PER_HALF_DAY : RF_MINUTES_PER_DAY;
  value->from.amount = from;
  value->to.amount = to;
  return true;
}

static bool take_as_days(rf_value *value) {
  if (!is_whole(value->from.amount, 1, 31) || !is_whole(value->to.amount, 1, 31)) return false;
  value->from = (rf_point){.date.day = (uint8_t)value->from.amount};
  value->to = (rf_point){.date.day = (uint8_t)value->to.amount};
  return true;
}

bool rf_take_as(rf_value *value, rf_kind kind, double unit) {
  if (kind == RF_KIND_TIME   ? !take_as_hours(value)
      : kind == RF_KIND_DATE ? !take_as_days(value)
                             : value->flags & RF_IS_ORDINAL)
    return false;
  if (kind != RF_KIND_TIME && kind != RF_KIND_DATE && unit > 0) {
    value->from.amount *= unit;
    value->to.amount *= unit;
    value->unit = unit;
  }
  if (kind != RF_KIND_COUNT) value->thing = (rf_thing){0};
  value->kind = (uint8_t)kind;
  return true;
}

void rf_take_as_length(rf_value *value) {
  /* From minutes of the day, or from metres. */
  double factor = value->kind == RF_KIND_TIME ? 60 : 60.0 / 1000;
  value->unit = value->kind == RF_KIND_TIME ? 60 * RF_MINUTES_PER_HOUR : 60;
  value->from.amount *= factor;
  value->to.amount *= factor;
  value->kind = RF_KIND_DURATION;
  value->flags &= (uint16_t) ~(RF_MAY_BE_LENGTH | RF_EITHER_HALF);
}

static void turn_round(rf_date *date) {
  if (date->day > RF_MONTHS_PER_YEAR || !date->day) return;
  *date = (rf_date){.year = date->year, .month = date->day, .day = date->month};
  if (date->year) date->weekday = rf_date_of(rf_day_number(*date)).weekday;
}

rf_value rf_other_way_round(const rf_value *value) {
  rf_value turned = *value;
  turn_round(&turned.from.date);
  turn_round(&turned.to.date);
  return turned;
}
