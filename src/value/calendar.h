/* Days of the Gregorian calendar, and the host's word for what day it is. The core has no clock. */
#ifndef RF_VALUE_CALENDAR_H
#define RF_VALUE_CALENDAR_H

#include "base/str.h"

enum {
  RF_DAYS_PER_WEEK = 7,
  RF_MONTHS_PER_YEAR = 12,
  RF_MINUTES_PER_DAY = 24 * 60,
  RF_SECONDS_PER_DAY = 24 * 60 * 60
};

/* As much of a date as is known; the rest is 0. */
typedef struct rf_date {
  int16_t year;
  uint8_t month, day;
  uint8_t weekday;    /* 1 for Monday */
  bool relative;      /* it was said as "today" or the like */
  int16_t days_ahead; /* of one that is */
} rf_date;

static inline bool rf_is_full_date(rf_date date) { return date.year && date.month && date.day; }

/* With a year of 0, February has 29. */
int rf_days_in_month(int year, int month);
/* Days from 1 January 1970 to a full date, and back. */
int32_t rf_day_number(rf_date date);
rf_date rf_date_of(int32_t day_number);

typedef struct rf_now {
  int32_t day;  /* as a day number */
  int16_t zone; /* minutes ahead of UTC */
  bool given;
  bool own_zone; /* false for Z, which does not tell what day it is for the person */
} rf_now;

/* Reads RFC 3339. Anything else is not `given`. */
rf_now rf_now_read(rf_str text);

/* The same text as microseconds from 1970. Returns false if it is not RFC 3339. */
bool rf_instant_read(rf_str text, int64_t *instant);

/* Moves `text`, which stands after a time's minutes, past any seconds. */
void rf_skip_seconds(rf_str *text);
/* Moves `text` past "Z" or "+02:00", and gives that in minutes. */
bool rf_skip_zone(rf_str *text, int16_t *zone);

#endif
