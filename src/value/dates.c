/* Dates, put together from their parts in any order. */
#include "base/ascii.h"
#include "pack/correction.h"
#include "value/steps.h"

enum { FIRST_YEAR = 1900, LAST_YEAR = 2199, LONGEST_MONTH = 31, FRIDAY = 5, SATURDAY, SUNDAY };

/* The parts so far. Those that a date has room for are in the value's. */
typedef struct parts {
  rf_cursor *c;
  rf_value *value;
  rf_date *date;
  size_t count;
  uint8_t last_weekday; /* of the weekend or the working days */
  bool has_which, has_week, has_month_ahead;
  int32_t which, weeks_ahead, months_ahead;
  bool bare_day;        /* a cardinal, with no month to vouch for it yet */
  const rf_word *shaky; /* a name that is another word too */
} parts;

/* Whether little enough stands before the word for it to go on with a date: "Mi., 6. Jan." */
static bool adjoins(const rf_cursor *c, size_t at) {
  enum { LONGEST_GAP = 4 };
  rf_str gap = rf_gap_before(c, at);
  /* The mark of an abbreviation in Hebrew. */
  if (!rf_ascii_skip(&gap, "\xD7\xB3")) rf_ascii_skip(&gap, "'");
  if (at >= c->line->count || gap.length > LONGEST_GAP) return false;
  bool shortened = rf_token_at(c, at - 1)->length <= LONGEST_GAP + 2;
  for (size_t i = 0; i < gap.length; i++)
    if (gap.data[i] == '.' ? !shortened : rf_token_at(c, at)->pause && !strchr(", ()", gap.data[i]))
      return false;
  return true;
}

static size_t past_link(const rf_cursor *c, size_t at) {
  const rf_phrase link = rf_look(c, RF_ROOT_VALUES, at);
  return RF_HAS(&link, DATE_LINK) && rf_follows(c, link.end) ? link.end : at;
}

/* "I sat down" and "the sun is out", but not "let's do sat" or "the sun one". */
static bool is_in_a_sentence(const rf_cursor *c, size_t at) {
  const rf_word *word = &c->line->words[at];
  if (rf_word_is(word, RF_TOKEN_CAPITAL) || !rf_is_listed(c->line->lexicon, word) ||
      !RF_WORD_BEFORE_HAS(c, at, GLUE, ARTICLE, REMARK))
    return false;
  const rf_phrase next = rf_look_on(c, RF_ROOT_VALUES, at + 1);
  if (rf_roles_any(next.roles) || RF_NEXT_WORD_HAS(c, at + 1, THING) ||
      (rf_follows(c, at + 1) && rf_is_number_at(c, at + 1)))
    return false;
  if (at < 2 || RF_WORD_AT_HAS(c, at - 1, ARTICLE, REMARK)) return true;
  return !rf_roles_any(rf_phrase_at(c->line, RF_ROOT_PHRASES, at - 2, at, false).roles);
}

static bool is_another_word_too(const rf_cursor *c, size_t at, const rf_phrase *name) {
  const rf_word *word = &c->line->words[at];
  /* Arabic's Monday is also its "both", but hardly where the options are days. */
  if (rf_word_is_number(word) ||
      !RF_HAS_ONLY(rf_word_meaning(c->line->lexicon, word), DATE, REMARK, ALL))
    return true;
  return RF_HAS(name, WEEKDAY_SHORT, MONTH_SHORT) &&
         (rf_word_is(word, RF_TOKEN_UNSPACED) || is_in_a_sentence(c, at));
}

static void note_name(parts *p, size_t at, const rf_phrase *name) {
  if (name->end == at + 1 && is_another_word_too(p->c, at, name)) p->shaky = &p->c->line->words[at];
}

/* A pack may give any number, and the calendar's arithmetic must not overflow. */
static bool is_near(const rf_phrase *relative) {
  return relative->value >= INT8_MIN && relative->value <= INT8_MAX;
}

/* Each of these returns the word after the part that it read at `at`, or 0. */

static size_t read_day_name(parts *p, size_t at) {
  const rf_phrase name = rf_look(p->c, RF_ROOT_VALUES, at);
  rf_date *date = p->date;
  if (RF_HAS(&name, WEEKDAY, WEEKEND, WORKDAYS) && !date->weekday) {
    bool valid = name.value >= 1 && name.value <= SUNDAY;
    date->weekday = (uint8_t)(RF_HAS(&name, WEEKEND) ? SATURDAY : valid ? name.value : 1);
    p->last_weekday = RF_HAS(&name, WEEKEND) ? SUNDAY : RF_HAS(&name, WORKDAYS) ? FRIDAY : 0;
    note_name(p, at, &name);
  } else if (RF_HAS(&name, RELATIVE_DAY) && !date->relative && is_near(&name)) {
    date->relative = true;
    date->days_ahead = (int16_t)name.value;
  } else if (RF_HAS(&name, RELATIVE_WEEK) && !p->has_week && is_near(&name)) {
    p->has_week = true;
    p->weeks_ahead = name.value;
  } else if (RF_HAS(&name, RELATIVE_MONTH) && !p->has_month_ahead && is_near(&name)) {
    p->has_month_ahead = true;
    p->months_ahead = name.value;
  } else {
    return 0;
  }
  return name.end;
}

/* Without spaces, the "week" of "next week" may also start the weekday: 下周三. */
static size_t read_week_of_weekday(parts *p, size_t at) {
  const rf_phrase week = rf_look(p->c, RF_ROOT_VALUES, at);
  if (!RF_HAS(&week, RELATIVE_WEEK) || p->has_week || !is_near(&week)) return 0;
  const rf_phrase day = rf_look(p->c, RF_ROOT_VALUES, week.end - 1U);
  if (!RF_HAS(&day, WEEKDAY, WEEKEND) || day.end <= week.end) return 0;
  p->has_week = true;
  p->weeks_ahead = week.value;
  return week.end - 1U;
}

/* "Next" stands before its weekday, or in some languages right after it. */
static size_t read_which(parts *p, size_t at) {
  const rf_phrase which = rf_look(p->c, RF_ROOT_VALUES, at);
  if (!RF_HAS(&which, WHICH_WEEKDAY) || p->has_which) return 0;
  const rf_phrase next = rf_look_on(p->c, RF_ROOT_VALUES, which.end);
  bool leads = !p->count && RF_HAS(&next, WEEKDAY, WEEKEND);
  bool trails = p->count == 1 && p->date->weekday && rf_follows(p->c, at) && which.value;
  if (!leads && !trails) return 0;
  p->has_which = true;
  p->which = which.value;
  return which.end;
}

/* A month's name, or a number with the word for its part: "1月". */
static size_t read_named_part(parts *p, size_t at) {
  const rf_phrase name = rf_look(p->c, RF_ROOT_UNITS, at);
  if (!RF_HAS(&name, MONTH, DAY_OF_MONTH, YEAR)) return 0;
  int32_t number = name.slot == RF_NO_SLOT ? name.value : rf_token_at(p->c, name.slot)->value;
  rf_date *date = p->date;
  /* "Mar" is March after its day, and Tuesday before it. */
  const rf_phrase other = rf_look(p->c, RF_ROOT_VALUES, at);
  if (RF_HAS(&other, WEEKDAY) && other.end == name.end && !date->day && !date->weekday) return 0;
  if (RF_HAS(&name, MONTH) && !date->month && number >= 1 && number <= RF_MONTHS_PER_YEAR) {
    date->month = (uint8_t)number;
    note_name(p, at, &name);
  } else if (RF_HAS(&name, DAY_OF_MONTH) && !date->day && number >= 1 && number <= LONGEST_MONTH) {
    date->day = (uint8_t)number;
  } else if (RF_HAS(&name, YEAR) && !date->year && number >= FIRST_YEAR && number <= LAST_YEAR) {
    date->year = (int16_t)number;
  } else {
    return 0;
  }
  return name.end;
}

static size_t read_numeric(parts *p, size_t at) {
  if (p->date->day || p->date->month || !rf_is_number_at(p->c, at) ||
      !rf_read_numeric_date(p->c, at, p->value))
    return 0;
  return p->value->end;
}

static bool month_follows(const rf_cursor *c, size_t at, bool is_ordinal) {
  if (!adjoins(c, at) || RF_GAP_IS(c, at, ", ")) return false;
  at = past_link(c, at);
  const rf_phrase month = rf_look(c, RF_ROOT_UNITS, at), ahead = rf_look(c, RF_ROOT_VALUES, at);
  return (RF_HAS(&month, MONTH) && month.slot == RF_NO_SLOT) ||
         (is_ordinal && RF_HAS(&ahead, RELATIVE_MONTH));
}

/* A number belongs to a date only beside its other parts. Italian "prima di" is no first. */
static bool may_belong(const parts *p, size_t at, bool before_month) {
  const rf_cursor *c = p->c;
  bool is_ordinal = rf_token_at(c, at)->kind == RF_TOKEN_ORDINAL;
  bool after_weekday = p->date->weekday && (is_ordinal || rf_follows(c, at));
  if (!(before_month || p->date->month || after_weekday)) return false;
  const rf_phrase other = rf_look(c, RF_ROOT_VALUES, at);
  if (RF_HAS(&other, UNDER, LEAST, LESS) && other.end > at + 1) return false;
  return is_ordinal || rf_is_bare_integer(c, at);
}

/* Not the 2 of "March, 2 nights" or of "Tuesday 2 tickets". */
static bool is_day_of_what_precedes(const parts *p, size_t at) {
  const rf_cursor *c = p->c;
  if (p->date->month) return rf_follows(c, at) || rf_str_starts(rf_gap_before(c, at), RF_STR("."));
  return rf_token_at(c, at)->kind == RF_TOKEN_ORDINAL || !rf_follows(c, at + 1) ||
         !rf_is_thing(rf_thing_at(c->line, at + 1));
}

static size_t read_number(parts *p, size_t at) {
  const rf_token *number = rf_token_at(p->c, at);
  rf_date *date = p->date;
  bool is_ordinal = number->kind == RF_TOKEN_ORDINAL;
  if ((!is_ordinal && number->kind != RF_TOKEN_INTEGER) || date->year) return 0;
  bool before_month = !date->month && month_follows(p->c, at + 1, is_ordinal);
  if (!may_belong(p, at, before_month)) return 0;
  if (date->month && number->value >= FIRST_YEAR && number->value <= LAST_YEAR) {
    date->year = (int16_t)number->value;
    return at + 1;
  }
  if (date->day || number->value < 1 || number->value > LONGEST_MONTH ||
      rf_may_be_pronoun(p->c, at))
    return 0;
  if (!before_month && !is_day_of_what_precedes(p, at)) return 0;
  date->day = (uint8_t)number->value;
  p->bare_day = !is_ordinal;
  return at + 1;
}

typedef size_t part_reader(parts *p, size_t at);

static size_t read_part(parts *p, size_t at) {
  static part_reader *const READERS[] = {read_numeric,         read_named_part, read_number,
                                         read_week_of_weekday, read_which,      read_day_name};
  size_t end = 0;
  for (size_t i = 0; !end && i < RF_COUNT(READERS); i++) end = READERS[i](p, at);
  p->count += end > 0;
  return end;
}

/* "Sat" and "may" are dates beside a number, after a preposition or an article, or by themselves.
 * In lower case they stay in doubt. */
static bool vouch_for_name(parts *p, size_t at) {
  const rf_cursor *c = p->c;
  size_t end = p->value->end;
  bool beside_number = p->count > 1 || (adjoins(c, end) && rf_is_number_at(c, end));
  if (rf_word_is_number(p->shaky)) {
    /* "Segunda" is Monday, and also the second. */
    p->value->flags |= beside_number ? 0 : RF_IS_ORDINAL;
    return true;
  }
  if (rf_word_is(p->shaky, RF_TOKEN_UNSPACED))
    return beside_number || (!rf_follows(c, at) && !rf_follows(c, end));
  bool led = RF_WORD_BEFORE_HAS(c, at, LINK, ARTICLE);
  bool whole = p->date->month && p->date->day;
  if (!whole && !rf_word_is(p->shaky, RF_TOKEN_CAPITAL) && c->line->count > 1)
    p->value->flags |= RF_IS_UNSURE;
  return beside_number || led || c->line->count == 1;
}

static void set_days(rf_value *value, int32_t first, int32_t last) {
  value->from.date = rf_date_of(first);
  value->to.date = rf_date_of(last);
  value->from.date.relative = value->to.date.relative = true;
  value->relation = first < last ? RF_BETWEEN : RF_EQUAL;
}

/* "Next week", "Tuesday next week" and "this Friday". People differ on "next Friday" until this
 * week's has passed, so there it is only the weekday, in doubt. */
static void place_in_week(parts *p, rf_now now) {
  rf_value *value = p->value;
  int32_t today = rf_date_of(now.day).weekday, first = p->date->weekday ? p->date->weekday : 1;
  int32_t last = p->last_weekday ? p->last_weekday : p->date->weekday ? first : SUNDAY;
  bool plain = p->has_week || !p->which || (p->which > 0 && last <= today);
  if (!now.given || !plain) {
    value->flags |= p->has_week || p->which ? RF_IS_UNSURE : 0;
    return;
  }
  int32_t weeks = p->has_week ? p->weeks_ahead : last < today || p->which;
  int32_t sunday_before = now.day - today + weeks * RF_DAYS_PER_WEEK;
  set_days(value, sunday_before + first, sunday_before + last);
}

static void place_in_month(parts *p, rf_now now) {
  rf_date today = rf_date_of(now.day);
  int32_t months = today.year * RF_MONTHS_PER_YEAR + today.month - 1 + p->months_ahead;
  if (!now.given) p->value->flags |= RF_IS_UNSURE;
  if (!now.given || months < RF_MONTHS_PER_YEAR) return;
  p->date->year = (int16_t)(months / RF_MONTHS_PER_YEAR);
  p->date->month = (uint8_t)(months % RF_MONTHS_PER_YEAR + 1);
}

/* Fills in what follows from the parts. Returns false if there is no such day. */
static bool complete(parts *p) {
  rf_value *value = p->value;
  rf_date *date = p->date;
  rf_now now = p->c->reader->now;
  if (p->has_month_ahead && !date->month) place_in_month(p, now);
  if (date->month > RF_MONTHS_PER_YEAR ||
      (date->month && date->day > rf_days_in_month(date->year, date->month)))
    return false;
  if (date->relative && now.given && !date->day) {
    rf_date said = *date;
    *date = rf_date_of(now.day + said.days_ahead);
    date->relative = true;
    date->days_ahead = said.days_ahead;
    if (said.weekday && said.weekday != date->weekday) value->flags |= RF_IS_UNSURE;
  }
  if (rf_is_full_date(*date) && !date->weekday)
    date->weekday = rf_date_of(rf_day_number(*date)).weekday;
  value->to = value->from;
  if (p->last_weekday && !date->day) {
    value->to.date.weekday = p->last_weekday;
    value->relation = RF_BETWEEN;
  }
  if ((p->has_week || p->has_which) && !date->day) place_in_week(p, now);
  if (p->bare_day && !date->month) value->flags |= RF_MAY_BE_HOUR;
  return true;
}

bool rf_read_date(rf_cursor *c, size_t at, rf_value *value) {
  parts p = {c, value, .date = &value->from.date};
  size_t end = at;
  for (size_t next = read_part(&p, at); next;) {
    end = next;
    next = adjoins(c, end) ? read_part(&p, end) : 0;
    if (!next && rf_follows(c, end) && past_link(c, end) > end)
      next = read_part(&p, past_link(c, end));
  }
  value->kind = RF_KIND_DATE;
  value->end = (uint16_t)end;
  if (!p.count || (p.shaky && !vouch_for_name(&p, at))) return false;
  if (complete(&p)) return true;
  c->skip_to = end;
  return false;
}
