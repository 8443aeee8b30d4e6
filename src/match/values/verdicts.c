/* One value that was shown, against one that was said. */
#include "base/tuning.h"
#include "match/values/steps.h"
#include "pack/numbers.h"

static const double FAR = 1e300;

static rf_standing standing(rf_fate fate, rf_doubts doubts) {
  return (rf_standing){.fate = fate, .doubts = doubts};
}
static rf_standing fits_if(bool holds, rf_doubts doubts) {
  return standing(holds ? RF_FITS : RF_RULED_OUT_BY_VALUE, doubts);
}

/* ---- Amounts ---- */

typedef struct interval {
  double low, high;
} interval;

/* A bound that is kept reaches a hair further, and one that is left out a hair less, so that
 * converting units cannot tip it. */
static interval interval_of(const rf_value *value, double shift) {
  double from = value->from.amount + shift, to = value->to.amount + shift;
  double hair = 1e-6 + rf_distance(from, 0) * 1e-9;
  switch (value->relation) {
  case RF_UNDER: return (interval){-FAR, from - 3 * hair};
  case RF_UP_TO: return (interval){-FAR, from + hair};
  case RF_OVER: return (interval){from + 3 * hair, FAR};
  case RF_AT_LEAST: return (interval){from - hair, FAR};
  case RF_DURING: return (interval){from - hair, to - 3 * hair};
  default: return (interval){from - hair, to + hair};
  }
}

static bool overlap(interval a, interval b) { return a.low <= b.high && b.low <= a.high; }
static bool is_point(const rf_value *value) { return value->relation <= RF_ABOUT; }

static bool is_near(const rf_value *shown, const rf_value *said, double shift) {
  double gap = rf_distance(shown->from.amount + shift, said->from.amount);
  if (said->relation == RF_ABOUT)
    return gap <=
           (said->kind == RF_KIND_TIME ? RF_NEAR_MINUTES : RF_NEAR_SHARE * said->from.amount);
  bool is_round = said->from.amount < 1e15 && said->from.amount > 0 &&
                  said->from.amount == (double)(int64_t)said->from.amount;
  return said->relation == RF_EQUAL && said->kind == RF_KIND_PRICE && is_round &&
         (gap < 1 || (gap == 1 && (int64_t)said->from.amount % 10 == 0 &&
                      shown->from.amount < said->from.amount));
}

/* `shift` moves the shown value. */
static rf_standing judge_amount(const rf_value *shown, const rf_value *said, double shift) {
  interval has = interval_of(shown, shift), wanted = interval_of(said, 0);
  if (!overlap(has, wanted))
    return is_point(shown) && is_near(shown, said, shift) ? standing(RF_NEAR, RF_DOUBT(ONLY_NEAR))
                                                          : fits_if(false, 0);
  bool within = has.low + 1e-3 >= wanted.low && has.high - 1e-3 <= wanted.high;
  if (is_point(shown) ||
      (within && (rf_is_range(shown) ||
                  (shown->relation == said->relation && shown->from.amount == said->from.amount))))
    return standing(RF_FITS, 0);
  return standing(is_point(said) ? RF_NEAR : RF_FITS, RF_DOUBT(LABEL_IS_A_BOUND));
}

static rf_standing better(rf_standing a, rf_standing b) { return b.fate > a.fate ? b : a; }

/* ---- Times ---- */

static rf_standing judge_time(const rf_value *shown, const rf_value *said) {
  double past_midnight =
      shown->from.amount >= RF_MINUTES_PER_DAY && is_point(said) ? -RF_MINUTES_PER_DAY : 0;
  rf_standing found = judge_amount(shown, said, past_midnight);
  if (said->to.amount > RF_MINUTES_PER_DAY ||
      (is_point(said) && said->to.amount == RF_MINUTES_PER_DAY))
    found = better(found, judge_amount(shown, said, RF_MINUTES_PER_DAY));
  bool either = said->flags & RF_EITHER_HALF;
  if (found.fate == RF_FITS || !(either || (shown->flags & RF_EITHER_HALF && !rf_is_bound(said))))
    return found;
  double shift = either || shown->from.amount >= RF_MINUTES_PER_HALF_DAY ? -RF_MINUTES_PER_HALF_DAY
                                                                         : RF_MINUTES_PER_HALF_DAY;
  rf_standing other_half = judge_amount(shown, said, shift);
  if (!either && other_half.fate == RF_FITS)
    other_half = standing(RF_NEAR, RF_DOUBT(READS_TWO_WAYS));
  return better(found, other_half);
}

/* ---- Dates ---- */

/* A date with no year has the weekday of the nearest such day, if one is clearly nearest. */
static rf_date with_weekday(rf_date date, rf_now now) {
  enum { MOST_DAYS_AWAY = 150 };
  for (int ahead = -1; ahead <= 1 && now.given && date.month && date.day && !date.weekday;
       ahead++) {
    rf_date near = {
        .year = (int16_t)(rf_date_of(now.day).year + ahead), .month = date.month, .day = date.day};
    if (date.day <= rf_days_in_month(near.year, near.month) &&
        rf_distance(rf_day_number(near), now.day) <= MOST_DAYS_AWAY)
      date.weekday = rf_date_of(rf_day_number(near)).weekday;
  }
  return date;
}

static bool clash(int a, int b) { return a && b && a != b; }

static rf_standing judge_same_day(rf_date shown, rf_date said) {
  if (shown.relative && said.relative && !(shown.day && said.day))
    return fits_if(shown.days_ahead == said.days_ahead, 0);
  /* Of a day that was worked out, the date says more than the weekday. */
  if (said.relative && shown.day && shown.month) said.weekday = 0;
  if (clash(shown.year, said.year) || clash(shown.month, said.month) ||
      clash(shown.day, said.day) || clash(shown.weekday, said.weekday))
    return fits_if(false, 0);
  bool same_weekday = shown.weekday && said.weekday;
  if (said.relative && !said.day)
    return standing(same_weekday ? RF_NEAR : RF_UNTOLD, RF_DOUBT(UNKNOWN_DAY));
  if (said.day       ? shown.day || (said.relative && same_weekday)
      : said.weekday ? same_weekday
                     : said.month && shown.month)
    return standing(RF_FITS, 0);
  return standing(same_weekday || (said.month && shown.month) ? RF_NEAR : RF_UNTOLD,
                  RF_DOUBT(LACKS_VALUE));
}

/* How many days the shown date lies after the said one. Returns false if nothing tells. */
static bool days_after(const rf_timeline *line, rf_point shown, rf_point said, double *days,
                       rf_doubts *doubts) {
  enum { HALF_A_YEAR = 183 };
  const rf_timeline plain = {.first_weekday = line->first_weekday};
  if (!said.date.day && said.date.month) shown.date.day = 0;
  shown.amount = said.amount = 0;
  for (rf_precision by = RF_BY_YEAR; by < RF_BY_NOTHING; by++) {
    double a, b;
    if (!rf_place_date(&plain, by, shown, &a) || !rf_place_date(&plain, by, said, &b)) continue;
    bool turns = by == RF_BY_MONTH && rf_distance(a, b) > HALF_A_YEAR;
    *days = turns ? b - a : a - b;
    *doubts |= RF_DOUBT_IF(
        turns || (by == RF_BY_DAY && line->several_months) ||
            (by == RF_BY_WEEKDAY && (line->several_weeks || line->unsure_days || said.date.day)),
        UNKNOWN_DAY);
    return true;
  }
  return false;
}

static rf_standing judge_date(const rf_timeline *line, rf_point shown, const rf_value *said) {
  rf_date first = said->from.date, last = said->to.date;
  if (is_point(said)) return judge_same_day(shown.date, first);
  if (rf_is_range(said) && !first.day && !first.month && first.weekday && last.weekday &&
      shown.date.weekday)
    return fits_if((shown.date.weekday + RF_DAYS_PER_WEEK - first.weekday) % RF_DAYS_PER_WEEK <=
                       (last.weekday + RF_DAYS_PER_WEEK - first.weekday) % RF_DAYS_PER_WEEK,
                   0);
  rf_doubts doubts = 0;
  double after_first, after_last;
  if (!days_after(line, shown, said->from, &after_first, &doubts) ||
      !days_after(line, shown, said->to, &after_last, &doubts))
    return standing(RF_UNTOLD, 0);
  if (rf_is_range(said)) return fits_if(after_first >= 0 && after_last <= 0, doubts);
  const rf_value bound = {.relation = said->relation},
                 days = {.from.amount = after_first, .to.amount = after_first};
  return fits_if(judge_amount(&days, &bound, 0).fate == RF_FITS, doubts);
}

static rf_standing judge_day(const rf_scene *scene, const rf_timeline *line, const rf_value *shown,
                             const rf_value *said) {
  rf_point day = shown->from;
  bool by_weekday = said->from.date.weekday && !said->from.date.day;
  if (by_weekday) day.date = with_weekday(day.date, scene->now);
  rf_standing found = judge_date(line, day, said);
  /* "Tue 5/1" is a Tuesday whichever way it is read. */
  bool two_ways =
      (shown->flags | said->flags) & RF_READS_TWO_WAYS && !(by_weekday && shown->from.date.weekday);
  /* Written alike, they are the same day whichever way they are read. */
  if (two_ways && shown->flags & said->flags & RF_READS_TWO_WAYS && is_point(said) &&
      found.fate == RF_FITS)
    return found;
  if (two_ways) {
    const rf_value turned = rf_other_way_round(said->flags & RF_READS_TWO_WAYS ? said : shown);
    found = better(found, said->flags & RF_READS_TWO_WAYS ? judge_date(line, day, &turned)
                                                          : judge_date(line, turned.from, said));
    if (found.fate == RF_FITS && is_point(said)) found.fate = RF_NEAR;
  }
  bool by_now = shown->from.date.relative != said->from.date.relative && scene->now.given;
  /* A weekday with no date is the coming one, and says nothing of another week. */
  int32_t ahead = said->from.date.relative && rf_is_full_date(said->from.date)
                      ? rf_day_number(said->from.date) - scene->now.day
                      : 0;
  bool other_week = !shown->from.date.day && (ahead < 0 || ahead >= RF_DAYS_PER_WEEK);
  found.doubts |= RF_DOUBT_IF(other_week, UNKNOWN_DAY) | RF_DOUBT_IF(two_ways, READS_TWO_WAYS) |
                  RF_DOUBT_IF(by_now && !scene->now.own_zone, UNKNOWN_DAY) |
                  RF_DOUBT_IF(rf_is_bound(shown), LABEL_IS_A_BOUND);
  return found;
}

/* ---- Any kind ---- */

static rf_standing judge_digits(const rf_value *shown, const rf_value *said) {
  uint32_t modulus = 1;
  for (size_t i = 0; i < said->digits && i < shown->digits; i++) modulus *= 10;
  return fits_if(shown->tail % modulus == said->tail % modulus,
                 RF_DOUBT_IF(shown->digits < said->digits, LACKS_VALUE));
}

rf_standing rf_judge_value(const rf_scene *scene, const rf_table *table, const rf_value *shown,
                           const rf_value *said) {
  if (said->kind == RF_KIND_DIGITS) return judge_digits(shown, said);
  if (said->kind == RF_KIND_DATE) return judge_day(scene, &table->timeline, shown, said);
  if (!rf_currency_covers(said->currency, shown->currency) ||
      (shown->flags ^ said->flags) & RF_LACKS_UNIT)
    return standing(RF_UNTOLD, 0);
  rf_standing found =
      said->kind == RF_KIND_TIME ? judge_time(shown, said) : judge_amount(shown, said, 0);
  bool other_rate = said->kind == RF_KIND_PRICE && rf_is_thing(said->thing) &&
                    rf_is_thing(shown->thing) &&
                    !rf_same_thing(table->lexicon, said->thing, shown->thing);
  if (other_rate) return standing(RF_UNTOLD, 0);
  /* A time in UTC is no one's time of day, unless the person's offset is none. */
  bool other_zone = shown->flags & RF_HAS_ZONE &&
                    (scene->now.own_zone ? shown->zone != scene->now.zone : !shown->zone);
  found.doubts |=
      RF_DOUBT_IF(other_zone || ((shown->flags ^ said->flags) & RF_READS_TWO_WAYS), READS_TWO_WAYS);
  return found;
}
