#include <unicode/ucal.h>

#include "arena_support.h"
#include "value/calendar.h"

static int32_t day_of(int year, int month, int day) {
  return rf_day_number(
      (rf_date){.year = (int16_t)year, .month = (uint8_t)month, .day = (uint8_t)day});
}

static rf_now now_of(const char *text) { return rf_now_read(rf_str_of(text)); }

static void february_has_its_leap_day_by_the_gregorian_rule(void **state) {
  (void)state;
  assert_int_equal(rf_days_in_month(2023, 2), 28);
  assert_int_equal(rf_days_in_month(2024, 2), 29);
  assert_int_equal(rf_days_in_month(2000, 2), 29);
  assert_int_equal(rf_days_in_month(2100, 2), 28);
  assert_int_equal(rf_days_in_month(0, 2), 29);
}

/* Python's dates are checked in tests/properties, but over a few years only. */
static void every_day_of_eight_centuries_agrees_with_icu(void **state) {
  (void)state;
  const double ms_per_day = 86400e3;
  UErrorCode error = U_ZERO_ERROR;
  UCalendar *icu = ucal_open(u"UTC", -1, "en", UCAL_GREGORIAN, &error);
  for (int32_t day = day_of(1600, 1, 1); day <= day_of(2400, 12, 31); day++) {
    ucal_setMillis(icu, day * ms_per_day, &error);
    const rf_date date = rf_date_of(day);
    assert_int_equal(date.year, ucal_get(icu, UCAL_YEAR, &error));
    assert_int_equal(date.month, ucal_get(icu, UCAL_MONTH, &error) + 1);
    assert_int_equal(date.day, ucal_get(icu, UCAL_DATE, &error));
    assert_int_equal(date.weekday % 7 + UCAL_SUNDAY, ucal_get(icu, UCAL_DAY_OF_WEEK, &error));
    assert_int_equal(rf_day_number(date), day);
    if (rf_date_of(day + 1).day == 1)
      assert_int_equal(rf_days_in_month(date.year, date.month), date.day);
  }
  ucal_close(icu);
  assert_true(U_SUCCESS(error));
}

static void the_first_and_last_years_read_back(void **state) {
  (void)state;
  const rf_date first = rf_date_of(day_of(1, 1, 1)), last = rf_date_of(day_of(9999, 12, 31));
  assert_true(first.year == 1 && first.month == 1 && first.day == 1 && first.weekday == 1);
  assert_true(last.year == 9999 && last.month == 12 && last.day == 31 && last.weekday == 5);
}

static void now_is_the_day_as_written_whatever_its_offset(void **state) {
  (void)state;
  static const struct {
    const char *text;
    int zone;
  } ROWS[] = {
      {"2024-02-29T00:00:00+14:00", 14 * 60}, {"2024-02-29T23:59:59-12:00", -12 * 60},
      {"2024-02-29T12:00:00+05:45", 345},     {"2024-02-29T12:00:00-03:30", -210},
      {"2024-02-29T12:00:00+00:00", 0},       {"2024-02-29t23:59:60.123456+01:00", 60},
      {"2024-02-29 12:00:00+02:00", 2 * 60},  {"2024-02-29T12:00:00.123456789012+01:00", 60},
  };
  for (size_t i = 0; i < RF_COUNT(ROWS); i++) {
    const rf_now now = now_of(ROWS[i].text);
    if (!now.given || !now.own_zone || now.day != day_of(2024, 2, 29) || now.zone != ROWS[i].zone)
      fail_msg("%s is misread", ROWS[i].text);
  }
}

static void utc_does_not_tell_the_persons_day(void **state) {
  (void)state;
  static const char *const TEXTS[] = {"2027-01-05T12:00:00Z", "2027-01-05t12:00:00.5z",
                                      "2027-01-05T12:00:00-00:00"};
  for (size_t i = 0; i < RF_COUNT(TEXTS); i++) {
    const rf_now now = now_of(TEXTS[i]);
    if (!now.given || now.own_zone || now.day != day_of(2027, 1, 5))
      fail_msg("%s is misread", TEXTS[i]);
  }
}

static void anything_else_is_no_now(void **state) {
  (void)state;
  static const char *const TEXTS[] = {
      "",
      "Monday",
      "1799053200",
      "2027-01-05",
      "2027-01-05T12:00:00",
      "2027-1-5T12:00:00Z",
      "12027-01-05T12:00:00Z",
      "2027-00-05T12:00:00Z",
      "2027-13-05T12:00:00Z",
      "2027-01-00T12:00:00Z",
      "2027-04-31T12:00:00Z",
      "2100-02-29T12:00:00Z",
      "2027-01-05T24:00:00Z",
      "2027-01-05T12:60:00Z",
      "2027-01-05T12:00:61Z",
      "2027-01-05T12:00:00.Z",
      "2027-01-05T12:00:00+24:00",
      "2027-01-05T12:00:00+01:60",
      "2027-01-05T12:00:00+01",
      "2027-01-05T12:00:00Z ",
      " 2027-01-05T12:00:00Z",
  };
  assert_false(now_of(NULL).given);
  for (size_t i = 0; i < RF_COUNT(TEXTS); i++)
    if (now_of(TEXTS[i]).given) fail_msg("\"%s\" is taken for a time", TEXTS[i]);
}

static void a_now_that_is_cut_short_is_not_read_past_its_end(void **state) {
  (void)state;
  const rf_str whole = RF_STR("2027-01-05T12:00:00.5+01:00");
  for (size_t length = 0; length < whole.length; length++)
    assert_false(rf_now_read((rf_str){whole.data, length}).given);
  assert_true(rf_now_read(whole).given);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(february_has_its_leap_day_by_the_gregorian_rule),
      cmocka_unit_test(every_day_of_eight_centuries_agrees_with_icu),
      cmocka_unit_test(the_first_and_last_years_read_back),
      cmocka_unit_test(now_is_the_day_as_written_whatever_its_offset),
      cmocka_unit_test(utc_does_not_tell_the_persons_day),
      cmocka_unit_test(anything_else_is_no_now),
      cmocka_unit_test(a_now_that_is_cut_short_is_not_read_past_its_end),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
