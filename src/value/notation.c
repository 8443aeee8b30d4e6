/* Values as the trace shows them. */
#include "pack/numbers.h"
#include "value/value.h"

static void write_padded(rf_buffer *out, const char *before, uint64_t number, unsigned digits) {
  rf_buffer_add_text(out, before);
  for (uint64_t reach = 10; digits > 1; digits--, reach *= 10)
    if (number < reach) rf_buffer_add_char(out, '0');
  rf_buffer_add_number(out, number);
}

/* To three places at most. */
static void write_amount(rf_buffer *out, double amount) {
  const double largest = 1e15;
  if (amount < 0) rf_buffer_add_char(out, '-');
  amount = amount < 0 ? -amount : amount;
  uint64_t thousandths = (uint64_t)((amount < largest ? amount : largest) * 1000 + 0.5);
  rf_buffer_add_number(out, thousandths / 1000);
  uint64_t fraction = thousandths % 1000;
  unsigned places = 3;
  for (; fraction && fraction % 10 == 0; places--) fraction /= 10;
  if (fraction) write_padded(out, ".", fraction, places);
}

/* A part that is not known is a question mark. */
static void write_date(rf_buffer *out, rf_date date) {
  static const char WEEKDAYS[] = "MonTueWedThuFriSatSun";
  size_t start = out->length;
  if (date.year) write_padded(out, "", (uint64_t)date.year, 4);
  else if (date.month || date.day) rf_buffer_add_text(out, "?");
  if (date.month) write_padded(out, "-", date.month, 2);
  else if (date.day) rf_buffer_add_text(out, "-?");
  if (date.day) write_padded(out, "-", date.day, 2);
  if (date.relative && !date.day) {
    rf_buffer_add_text(out, date.days_ahead < 0 ? "today" : "today+");
    write_amount(out, date.days_ahead);
  }
  if (date.weekday && out->length > start) rf_buffer_add_char(out, ' ');
  if (date.weekday) rf_buffer_add(out, (rf_str){WEEKDAYS + (size_t)3 * (date.weekday - 1U), 3});
  if (out->length == start) rf_buffer_add_text(out, "?");
}

static const struct {
  const char *name;
  double amount;
} UNITS[RF_KIND_LIMIT] = {
    [RF_KIND_DURATION] = {" min", 60}, [RF_KIND_SIZE] = {" MB", 1e6},
    [RF_KIND_VOLUME] = {" ml", 1},     [RF_KIND_AREA] = {" m2", 1e4},
    [RF_KIND_WEIGHT] = {" g", 1e3},    [RF_KIND_DISTANCE] = {" m", 1e3},
};

static void write_point(rf_buffer *out, const rf_value *value, rf_point point) {
  bool has_unit = UNITS[value->kind].name && !(value->flags & RF_LACKS_UNIT);
  if (value->kind == RF_KIND_DATE) {
    write_date(out, point.date);
  } else if (value->kind == RF_KIND_TIME) {
    write_padded(out, "", (uint64_t)point.amount / RF_MINUTES_PER_HOUR, 2);
    write_padded(out, ":", (uint64_t)point.amount % RF_MINUTES_PER_HOUR, 2);
  } else if (value->kind == RF_KIND_DIGITS) {
    write_padded(out, "", value->tail, value->digits);
  } else {
    write_amount(out, has_unit ? point.amount / UNITS[value->kind].amount : point.amount);
    if (has_unit) rf_buffer_add_text(out, UNITS[value->kind].name);
  }
}

void rf_write_value(rf_buffer *out, const rf_value *value) {
  static const char *const LEADS[RF_RELATION_COUNT] = {
      [RF_EQUAL] = "",      [RF_ABOUT] = "~ ",     [RF_DURING] = "",
      [RF_BETWEEN] = "",    [RF_UNDER] = "< ",     [RF_UP_TO] = "<= ",
      [RF_OVER] = "> ",     [RF_AT_LEAST] = ">= ", [RF_CLOSEST] = "closest to ",
      [RF_LEAST] = "least", [RF_MOST] = "most",    [RF_LESS] = "less",
      [RF_MORE] = "more"};
  rf_buffer_add_text(out, LEADS[value->relation]);
  if (value->rank > 1) write_padded(out, " #", value->rank, 1);
  if (value->many) write_padded(out, " x", value->many, 1);
  if (value->relation <= RF_CLOSEST) write_point(out, value, value->from);
  if (rf_is_range(value)) {
    rf_buffer_add_text(out, " .. ");
    write_point(out, value, value->to);
  }
  if (value->flags & RF_EITHER_HALF) rf_buffer_add_text(out, " am/pm");
  if (value->currency) {
    char spelling[8];
    rf_buffer_add_char(out, ' ');
    rf_buffer_add(out, (rf_str){spelling, rf_spell_currency(value->currency, spelling)});
  }
  if (!value->thing.word.length || (value->kind != RF_KIND_PRICE && value->kind != RF_KIND_COUNT))
    return;
  rf_buffer_add_char(out, value->kind == RF_KIND_PRICE ? '/' : ' ');
  rf_buffer_add(out, value->thing.word);
}
