#include "value/calendar.h"

#include "base/ascii.h"

/* Counted from March, a year ends with its leap day. The calendar repeats every 400 of them. */
enum { DAYS_PER_ERA = 146097, DAYS_BEFORE_1970 = 719468, THURSDAY = 4 };

int rf_days_in_month(int year, int month) {
  if (month != 2) return 30 + (month + month / 8) % 2;
  return year % 4 == 0 && (year % 100 || year % 400 == 0) ? 29 : 28;
}

static int32_t days_before(int32_t year) { return year * 365 + year / 4 - year / 100 + year / 400; }
static int32_t days_before_month(int32_t from_march) { return (153 * from_march + 2) / 5; }

int32_t rf_day_number(rf_date date) {
  int32_t from_march = (date.month + 9) % RF_MONTHS_PER_YEAR;
  return days_before(date.year - (date.month <= 2)) + days_before_month(from_march) + date.day - 1 -
         DAYS_BEFORE_1970;
}

rf_date rf_date_of(int32_t day_number) {
  int32_t days = day_number + DAYS_BEFORE_1970;
  int32_t year = (int32_t)((int64_t)days * 400 / DAYS_PER_ERA) + 1;
  while (days_before(year) > days) year--;
  int32_t in_year = days - days_before(year);
  int32_t from_march = (5 * in_year + 2) / 153;
  int32_t month = (from_march + 2) % RF_MONTHS_PER_YEAR + 1;
  int32_t weekday =
      (day_number % RF_DAYS_PER_WEEK + RF_DAYS_PER_WEEK + THURSDAY - 1) % RF_DAYS_PER_WEEK;
  return (rf_date){.year = (int16_t)(year + (month <= 2)),
                   .month = (uint8_t)month,
                   .day = (uint8_t)(in_year - days_before_month(from_march) + 1),
                   .weekday = (uint8_t)(weekday + 1)};
}

/* Moves past `before` and exactly so many digits, if their value is at most `most`. */
static bool skip_field(rf_str *text, const char *before, size_t digits, uint32_t most,
                       uint32_t *value) {
  rf_str rest = *text;
  if (!rf_ascii_skip(&rest, before)) return false;
  size_t length = rest.length;
  if (!rf_ascii_skip_number(&rest, value) || length - rest.length != digits || *value > most)
    return false;
  *text = rest;
  return true;
}

void rf_skip_seconds(rf_str *text) {
  uint32_t unused;
  if (!skip_field(text, ":", 2, 60, &unused)) return;
  rf_str rest = *text;
  if (rf_ascii_skip(&rest, ".") && rf_ascii_skip_number(&rest, &unused)) *text = rest;
}

bool rf_skip_zone(rf_str *text, int16_t *zone) {
  *zone = 0;
  if (rf_ascii_skip(text, "z")) return true;
  rf_str rest = *text;
  bool behind = rf_ascii_starts(rest, "-");
  uint32_t hours, minutes;
  if (!skip_field(&rest, behind ? "-" : "+", 2, 23, &hours) ||
      !skip_field(&rest, ":", 2, 59, &minutes))
    return false;
  *zone = (int16_t)((int)(hours * 60 + minutes) * (behind ? -1 : 1));
  *text = rest;
  return true;
}

rf_now rf_now_read(rf_str text) {
  uint32_t year, month, day, unused;
  if (!text.data || !skip_field(&text, "", 4, 9999, &year) ||
      !skip_field(&text, "-", 2, RF_MONTHS_PER_YEAR, &month) ||
      !skip_field(&text, "-", 2, 31, &day) || year < 2 || !month || !day ||
      (int)day > rf_days_in_month((int)year, (int)month))
    return (rf_now){0};
  if (!(skip_field(&text, "t", 2, 23, &unused) || skip_field(&text, " ", 2, 23, &unused)) ||
      !skip_field(&text, ":", 2, 59, &unused))
    return (rf_now){0};
  rf_skip_seconds(&text);
  /* RFC 3339 gives "-00:00" the same meaning as Z: the local offset is not known. */
  rf_now now = {.day = rf_day_number(
                    (rf_date){.year = (int16_t)year, .month = (uint8_t)month, .day = (uint8_t)day}),
                .given = true,
                .own_zone = !rf_ascii_starts(text, "z") && !rf_ascii_starts(text, "-00:00")};
  return rf_skip_zone(&text, &now.zone) && !text.length ? now : (rf_now){0};
}

bool rf_instant_read(rf_str text, int64_t *instant) {
  enum { BEFORE_HOUR = sizeof "2027-01-06T" - 1, MICROSECONDS = 1000000 };
  rf_now now = rf_now_read(text);
  if (!now.given) return false;
  uint32_t hour = 0, minute = 0, second = 0;
  text = rf_str_between(text, BEFORE_HOUR, text.length);
  skip_field(&text, "", 2, 23, &hour);
  skip_field(&text, ":", 2, 59, &minute);
  skip_field(&text, ":", 2, 60, &second);
  int64_t minutes = (int64_t)now.day * RF_MINUTES_PER_DAY + (int64_t)hour * 60 + minute - now.zone;
  *instant = (minutes * 60 + second) * MICROSECONDS;
  if (!rf_ascii_skip(&text, ".")) return true;
  for (size_t at = 0, worth = MICROSECONDS / 10; worth && rf_ascii_is_digit(text.data[at]);
       worth /= 10)
    *instant += (text.data[at++] - '0') * (int64_t)worth;
  return true;
}
