/* The words around a value that make it a bound, and those that compare. */
#include "value/steps.h"

#define COMPARATIVE LESS, MORE

static const struct {
  rf_role role, following;
  rf_relation relation;
} RELATIONS[] = {
    {RF_ROLE_UNDER, RF_ROLE_UNDER_FOLLOWING, RF_UNDER},
    {RF_ROLE_UP_TO, RF_ROLE_UP_TO_FOLLOWING, RF_UP_TO},
    {RF_ROLE_OVER, RF_ROLE_OVER_FOLLOWING, RF_OVER},
    {RF_ROLE_AT_LEAST, RF_ROLE_AT_LEAST_FOLLOWING, RF_AT_LEAST},
    {RF_ROLE_ABOUT, RF_ROLE_ABOUT_FOLLOWING, RF_ABOUT},
    {RF_ROLE_CLOSEST, RF_ROLE_CLOSEST_FOLLOWING, RF_CLOSEST},
};

static rf_relation relation_of(const rf_phrase *phrase, bool following) {
  for (size_t i = 0; i < RF_COUNT(RELATIONS); i++)
    if (rf_roles_have(phrase->roles, following ? RELATIONS[i].following : RELATIONS[i].role))
      return RELATIONS[i].relation;
  return RF_EQUAL;
}

bool rf_read_plain_value(rf_cursor *c, size_t at, rf_value *value) {
  const rf_value blank = {.first = (uint16_t)at, .kinds = RF_ANY_KIND};
  if (at >= c->line->count) return false;
  *value = blank;
  if (rf_read_date(c, at, value)) return true;
  *value = blank;
  return c->skip_to <= at && (rf_read_time(c, at, value) || rf_read_period(c, at, value) ||
                              rf_read_amount(c, at, value));
}

bool rf_read_object(rf_cursor *c, size_t at, rf_value *value) {
  if (!rf_follows(c, at) && !RF_GAP_IS(c, at, ". ")) return false;
  if (rf_read_plain_value(c, at, value)) return true;
  const rf_phrase soft = rf_look(c, RF_ROOT_VALUES, at);
  size_t next = RF_HAS(&soft, ABOUT, HOUR_MARK, DATE_LINK) ? soft.end
                : RF_WORD_AT_HAS(c, at, ARTICLE) || rf_token_at(c, at)->signs & RF_SIGN_CURRENCIES
                    ? at + 1
                    : at;
  return next > at && rf_follows(c, next) && rf_read_plain_value(c, next, value);
}

static bool allows(rf_kinds kinds, const rf_value *value) {
  return value->kind == RF_KIND_NUMBER || kinds & rf_kind_bit(value->kind) ||
         (value->flags & RF_MAY_BE_LENGTH && kinds & RF_KIND(DURATION));
}

/* A bound on a range is a bound at one of its ends: "after the weekend". */
static bool relate(rf_value *value, rf_relation relation, rf_kinds kinds) {
  if (!allows(kinds, value) || (value->relation > RF_BETWEEN)) return false;
  if (value->flags & RF_MAY_BE_LENGTH && !(kinds & rf_kind_bit(value->kind)))
    rf_take_as_length(value);
  value->kinds &= kinds;
  if (rf_is_range(value) && (relation == RF_ABOUT || relation == RF_CLOSEST)) return true;
  bool at_end = relation == RF_OVER || relation == RF_UP_TO;
  if (at_end) value->from = value->to;
  if (at_end && value->relation == RF_DURING)
    relation = relation == RF_OVER ? RF_AT_LEAST : RF_UNDER;
  bool ends_day = value->kind == RF_KIND_TIME && value->from.amount <= 0 &&
                  (relation == RF_UNDER || relation == RF_UP_TO);
  if (ends_day && value->relation == RF_EQUAL) value->from.amount = RF_MINUTES_PER_DAY;
  value->to = value->from;
  value->relation = (uint8_t)relation;
  return true;
}

/* "4+", "<50" and ">= 4". */
static void take_signs(const rf_cursor *c, rf_value *value) {
  rf_str before = rf_gap_before(c, value->first);
  bool or_equal = rf_token_at(c, value->first)->signs & RF_SIGN_EQUALS;
  uint16_t signs = rf_token_at(c, value->first)->signs;
  /* An arrow leads from one time to another. */
  if (memchr(before.data, '-', before.length) || (value->kind == RF_KIND_TIME && c->taken))
    signs = 0;
  if (signs & RF_SIGN_LESS) relate(value, or_equal ? RF_UP_TO : RF_UNDER, RF_ANY_KIND);
  else if (signs & RF_SIGN_GREATER) relate(value, or_equal ? RF_AT_LEAST : RF_OVER, RF_ANY_KIND);
  else if (rf_str_starts(rf_gap_before(c, value->first + 1U), RF_STR("+")) &&
           value->kind != RF_KIND_DATE &&
           !(value->kind == RF_KIND_TIME &&
             rf_token_at(c, value->first + 1U)->kind >= RF_TOKEN_INTEGER))
    relate(value, RF_AT_LEAST, RF_ANY_KIND);
}

static rf_relation strict_bound(const rf_phrase *comparative) {
  return RF_HAS(comparative, LESS) ? RF_UNDER : RF_OVER;
}

/* "$50 or less", and a comparative that comes after what it is compared with. */
static void take_following(const rf_cursor *c, rf_value *value, bool after_than) {
  rf_phrase next = rf_look_on(c, RF_ROOT_VALUES, value->end);
  rf_relation relation = relation_of(&next, true);
  /* In "$20 at least 4 stars", the bound is the next value's. */
  rf_cursor ahead = *c;
  rf_value other;
  bool may_lead = relation && !(rf_token_at(c, value->end)->flags & RF_TOKEN_UNSPACED) &&
                  !RF_WORD_AT_HAS(c, value->end, OR, AND);
  if (may_lead && rf_read_object(&ahead, next.end, &other) && allows((rf_kinds)next.value, &other))
    return;
  if (RF_HAS(&next, LAST_DIGITS_FOLLOWING) && value->digits) {
    rf_set_amount(value, RF_KIND_DIGITS, value->tail, next.end);
    return;
  }
  if (!relation && (after_than || RF_HAS(&next, THAN))) {
    if (!after_than) next = rf_look_on(c, RF_ROOT_VALUES, next.end);
    relation = RF_HAS(&next, COMPARATIVE) ? strict_bound(&next) : RF_EQUAL;
  }
  /* The "until" that closes a range adds nothing to it. */
  bool closes_range =
      relation == RF_UP_TO && value->relation == RF_BETWEEN && value->flags & RF_HAS_TWO_ENDS;
  if (closes_range || (relation && relate(value, relation, (rf_kinds)next.value)))
    value->end = next.end;
}

/* The "about" of "how about", and the "after" of "I'm after the 3 pm one". */
static bool ends_a_request(const rf_cursor *c, size_t at, const rf_phrase *lead) {
  enum { REACH = 3 };
  if (!RF_HAS(lead, ABOUT, UNDER) && !(RF_HAS(lead, OVER) && RF_WORD_AT_HAS(c, lead->end, ARTICLE)))
    return false;
  for (size_t back = 1; back <= at && back <= REACH; back++) {
    const rf_phrase request = rf_look(c, RF_ROOT_PHRASES, at - back);
    if (RF_HAS(&request, WANT) && request.end == lead->end) return true;
  }
  return false;
}

/* "The day before Thursday" and "an hour after 1" are points, and no bounds. */
static bool follows_a_length(const rf_cursor *c, size_t at, const rf_value *value) {
  if (at < 2 || !rf_follows(c, at)) return false;
  const rf_phrase unit = rf_look(c, RF_ROOT_UNITS, at - 1);
  return RF_HAS(&unit, SECONDS) &&
         (unit.value >= RF_SECONDS_PER_DAY) == (value->kind == RF_KIND_DATE) &&
         (RF_WORD_AT_HAS(c, at - 2, ARTICLE) || rf_word_is_number(&c->line->words[at - 2]));
}

static bool read_led(rf_cursor *c, size_t at, const rf_phrase *lead, rf_value *value) {
  if (RF_HAS(lead, LAST_DIGITS) && !RF_HAS(lead, LAST_DIGITS_FOLLOWING)) {
    *value = (rf_value){0};
    if (rf_token_at(c, lead->end)->pause < RF_PAUSE_SENTENCE &&
        rf_read_digits(c, lead->end, value) && value->digits > 1)
      return true;
  }
  if (!RF_HAS(lead, BETWEEN, UNDER, UP_TO, OVER, AT_LEAST, ABOUT, CLOSEST, HOUR_MARK, THAN) ||
      !rf_read_object(c, lead->end, value))
    return false;
  if (rf_take_range(c, value, RF_HAS(lead, BETWEEN)) && RF_HAS(lead, BETWEEN)) return true;
  rf_relation relation = relation_of(lead, false);
  if (relation && value->kind == RF_KIND_NUMBER) rf_take_bare_rate(c, value);
  if (RF_HAS(lead, UNDER_DOUBTFUL) || (RF_HAS(lead, UNDER, OVER) && follows_a_length(c, at, value)))
    value->flags |= RF_IS_UNSURE;
  if (relation) return relate(value, relation, (rf_kinds)lead->value);
  if (RF_HAS(lead, HOUR_MARK) && value->kind == RF_KIND_NUMBER && value->first == lead->end &&
      !(value->flags & RF_IS_ORDINAL) &&
      (rf_token_at(c, lead->end)->kind == RF_TOKEN_INTEGER || value->flags & RF_MAY_BE_CLOCK)) {
    value->kinds = RF_KIND(TIME);
    take_following(c, value, false);
    return true;
  }
  if (!RF_HAS(lead, THAN)) return false;
  take_following(c, value, true);
  return rf_is_bound(value);
}

/* "Cheapest", "second cheapest", "cheaper", and "cheaper than $50", which is a bound. */
static bool read_comparing(rf_cursor *c, size_t at, rf_value *value) {
  enum { HIGHEST_RANK = 10 };
  const rf_token *number = rf_token_at(c, at);
  bool counts = number->kind == RF_TOKEN_INTEGER && number->value > 1 && rf_follows(c, at) &&
                RF_WORD_AT_HAS(c, at - 1, ARTICLE);
  bool numbered = (number->kind == RF_TOKEN_ORDINAL || counts) && number->value >= 1 &&
                  number->value <= HIGHEST_RANK;
  bool has_particle = numbered && rf_token_at(c, at + 1)->flags & RF_TOKEN_UNSPACED &&
                      RF_WORD_AT_HAS(c, at + 1, LINK, GLUE);
  rf_phrase word = numbered ? rf_look_on(c, RF_ROOT_VALUES, at + 1 + has_particle)
                            : rf_look(c, RF_ROOT_VALUES, at);
  /* "Closest to the station" is the closest. */
  if (RF_HAS(&word, CLOSEST) && !numbered)
    word = rf_phrase_at(c->line, RF_ROOT_VALUES, at, word.end - 1U > at ? word.end - 1U : at + 1,
                        false);
  if (!RF_HAS(&word, LEAST, MOST, COMPARATIVE)) return false;
  const rf_phrase than = rf_look_on(c, RF_ROOT_VALUES, word.end);
  bool has_noun = RF_HAS(&than, WARE, MEASURE) ||
                  (rf_follows(c, word.end) && RF_WORD_AT_HAS(c, word.end, THING));
  bool is_pointed_at = !rf_follows(c, at) || (RF_WORD_AT_HAS(c, at - 1, ARTICLE) &&
                                              !RF_WORD_AT_HAS(c, at - 1, ARTICLE_INDEFINITE));
  if (RF_HAS(&word, LESS_PLAIN, MORE_PLAIN) && !(has_noun && is_pointed_at)) return false;
  if (RF_HAS(&word, COMPARATIVE) && RF_HAS(&than, THAN) && !numbered &&
      rf_read_object(c, than.end, value) && !(value->flags & RF_IS_ORDINAL) &&
      relate(value, strict_bound(&word), (rf_kinds)word.value))
    return true;
  *value = (rf_value){.kind = RF_KIND_NUMBER, .kinds = (rf_kinds)word.value, .end = word.end};
  bool is_utmost =
      RF_HAS(&word, LEAST, MOST) || (numbered && !RF_HAS(&word, LESS_PLAIN, MORE_PLAIN));
  value->relation = (uint8_t)(RF_HAS(&word, LEAST, LESS) ? (is_utmost ? RF_LEAST : RF_LESS)
                                                         : (is_utmost ? RF_MOST : RF_MORE));
  if (numbered) *(counts ? &value->many : &value->rank) = (uint8_t)number->value;
  return true;
}

/* "3 days ago". */
static bool take_as_past(const rf_cursor *c, rf_value *value) {
  enum { MOST_DAYS = 30000 };
  double days = value->from.amount / RF_SECONDS_PER_DAY;
  if (value->flags & RF_MAY_BE_LENGTH)
    days = value->kind == RF_KIND_TIME ? days * 60 : days * 60 / 1000;
  else if (value->kind != RF_KIND_DURATION) return false;
  if (days < 0 || days > MOST_DAYS) return false;
  int16_t ahead = (int16_t)-days;
  rf_date date = c->reader->now.given ? rf_date_of(c->reader->now.day + ahead) : (rf_date){0};
  date.relative = true;
  date.days_ahead = ahead;
  value->from = value->to = (rf_point){-days - ahead, date};
  value->kind = RF_KIND_DATE;
  value->flags = 0;
  return true;
}

bool rf_read_related(rf_cursor *c, size_t at, rf_value *value) {
  rf_phrase ago = rf_look(c, RF_ROOT_UNITS, at);
  if (RF_HAS(&ago, AGO) && rf_follows(c, ago.end) && rf_read_plain_value(c, ago.end, value) &&
      take_as_past(c, value)) {
    value->first = (uint16_t)at;
    return true;
  }
  const rf_phrase lead = rf_look(c, RF_ROOT_VALUES, at);
  if ((!ends_a_request(c, at, &lead) && read_led(c, at, &lead, value)) ||
      read_comparing(c, at, value)) {
    value->first = (uint16_t)at;
    return true;
  }
  if (!rf_read_plain_value(c, at, value)) return false;
  if (value->kind == RF_KIND_NUMBER && rf_follows(c, at) && RF_WORD_AT_HAS(c, at - 1, ARTICLE))
    rf_take_bare_rate(c, value);
  ago = rf_look_on(c, RF_ROOT_UNITS, value->end);
  if (RF_HAS(&ago, AGO) && take_as_past(c, value)) value->end = ago.end;
  if (!rf_take_range(c, value, false)) take_signs(c, value);
  take_following(c, value, false);
  return true;
}
