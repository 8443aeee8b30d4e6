/* The words around a value that make it a bound. */
#include "value/steps.h"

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
  bool is_small = RF_WORD_AT_HAS(c, at, ARTICLE) || rf_token_at(c, at)->signs & RF_SIGN_CURRENCIES;
  size_t next = RF_HAS(&soft, ABOUT, HOUR_MARK, DATE_LINK) ? soft.end : at + is_small;
  return next > at && rf_follows(c, next) && rf_read_plain_value(c, next, value);
}

static bool allows(rf_kinds kinds, const rf_value *value) {
  return value->kind == RF_KIND_NUMBER || kinds & rf_kind_bit(value->kind) ||
         (value->flags & RF_MAY_BE_LENGTH && kinds & RF_KIND(DURATION));
}

/* A bound on a range is a bound at one of its ends: "after the weekend". */
bool rf_relate(rf_value *value, rf_relation relation, rf_kinds kinds) {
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

/* The plus of "4+", but not of a time zone. */
static bool is_followed_by_plus(const rf_cursor *c, const rf_value *value) {
  size_t next = value->first + 1U;
  if (!rf_str_starts(rf_gap_before(c, next), RF_STR("+")) || value->kind == RF_KIND_DATE)
    return false;
  return value->kind != RF_KIND_TIME || !rf_is_number_at(c, next);
}

/* "4+", "<50" and ">= 4". An arrow only leads from one time to another. */
static void take_signs(const rf_cursor *c, rf_value *value) {
  rf_str before = rf_gap_before(c, value->first);
  bool is_arrow =
      memchr(before.data, '-', before.length) || (value->kind == RF_KIND_TIME && c->taken);
  unsigned signs = is_arrow ? 0U : rf_token_at(c, value->first)->signs;
  bool or_equal = signs & RF_SIGN_EQUALS;
  if (signs & RF_SIGN_LESS) rf_relate(value, or_equal ? RF_UP_TO : RF_UNDER, RF_ANY_KIND);
  else if (signs & RF_SIGN_GREATER) rf_relate(value, or_equal ? RF_AT_LEAST : RF_OVER, RF_ANY_KIND);
  else if (is_followed_by_plus(c, value)) rf_relate(value, RF_AT_LEAST, RF_ANY_KIND);
}

/* In "$20 at least 4 stars", the bound at `at` is the next value's. */
static bool leads_another(const rf_cursor *c, size_t at, const rf_phrase *bound) {
  if (rf_token_at(c, at)->flags & RF_TOKEN_UNSPACED || RF_WORD_AT_HAS(c, at, OR, AND)) return false;
  rf_cursor ahead = *c;
  rf_value other;
  return rf_read_object(&ahead, bound->end, &other) && allows((rf_kinds)bound->value, &other);
}

/* A comparative that comes after what it is compared with. */
static void take_comparative(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase word = rf_look_on(c, RF_ROOT_VALUES, at);
  if (RF_HAS(&word, LESS, MORE) && rf_relate(value, rf_strict_bound(&word), (rf_kinds)word.value))
    value->end = word.end;
}

/* "$50 or less". The "until" that closes a range adds nothing to it. */
static void take_following(const rf_cursor *c, rf_value *value) {
  const rf_phrase next = rf_look_on(c, RF_ROOT_VALUES, value->end);
  rf_relation relation = relation_of(&next, true);
  if (relation && leads_another(c, value->end, &next)) return;
  bool closes_range =
      relation == RF_UP_TO && value->relation == RF_BETWEEN && value->flags & RF_HAS_TWO_ENDS;
  if (RF_HAS(&next, LAST_DIGITS_FOLLOWING) && value->digits)
    rf_set_amount(value, RF_KIND_DIGITS, value->tail, next.end);
  else if (!relation && RF_HAS(&next, THAN)) take_comparative(c, next.end, value);
  else if (closes_range || (relation && rf_relate(value, relation, (rf_kinds)next.value)))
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

static bool read_last_digits(const rf_cursor *c, const rf_phrase *lead, rf_value *value) {
  *value = (rf_value){0};
  return RF_HAS(lead, LAST_DIGITS) && !RF_HAS(lead, LAST_DIGITS_FOLLOWING) &&
         rf_token_at(c, lead->end)->pause < RF_PAUSE_SENTENCE &&
         rf_read_digits(c, lead->end, value) && value->digits > 1;
}

/* "At 3" and "at 2.30", but not "at a 4.4" or "at the 3rd". */
static bool is_marked_hour(const rf_cursor *c, const rf_phrase *lead, const rf_value *value) {
  if (!RF_HAS(lead, HOUR_MARK) || value->kind != RF_KIND_NUMBER || value->first != lead->end ||
      value->flags & RF_IS_ORDINAL)
    return false;
  return rf_token_at(c, lead->end)->kind == RF_TOKEN_INTEGER || value->flags & RF_MAY_BE_CLOCK;
}

/* A value after a phrase that says what to make of it. */
static bool read_led(rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase lead = rf_look(c, RF_ROOT_VALUES, at);
  if (!rf_roles_any(lead.roles) || ends_a_request(c, at, &lead)) return false;
  if (read_last_digits(c, &lead, value)) return true;
  rf_relation relation = relation_of(&lead, false);
  if (!(relation || RF_HAS(&lead, BETWEEN, HOUR_MARK, THAN)) || !rf_read_object(c, lead.end, value))
    return false;
  if (rf_take_range(c, value, RF_HAS(&lead, BETWEEN)) && RF_HAS(&lead, BETWEEN)) return true;
  if (relation) {
    /* "Come by in the morning" sets no bound. */
    if (RF_WORD_HAS(c->line, &c->line->words[lead.end], LINK_PLACE)) return false;
    if (value->kind == RF_KIND_NUMBER) rf_take_bare_rate(c, value);
    if (RF_HAS(&lead, UNDER_DOUBTFUL) ||
        (RF_HAS(&lead, UNDER, OVER) && follows_a_length(c, at, value)))
      value->flags |= RF_IS_UNSURE;
    return rf_relate(value, relation, (rf_kinds)lead.value);
  }
  if (is_marked_hour(c, &lead, value)) {
    value->kinds = RF_KIND(TIME);
    take_following(c, value);
    return true;
  }
  if (RF_HAS(&lead, THAN)) take_comparative(c, value->end, value);
  return rf_is_bound(value);
}

/* "3 days ago". */
static bool take_as_past(const rf_cursor *c, rf_value *value) {
  enum { MOST_DAYS = 30000 };
  rf_value length = *value;
  if (length.flags & RF_MAY_BE_LENGTH) rf_take_as_length(&length);
  double days = length.from.amount / RF_SECONDS_PER_DAY;
  if (length.kind != RF_KIND_DURATION || days < 0 || days > MOST_DAYS) return false;
  int16_t ahead = (int16_t)-days;
  const rf_now *now = &c->reader->now;
  if (now->given && now->day + ahead < rf_day_number((rf_date){.year = 1, .month = 1, .day = 1}))
    return false;
  rf_date date = now->given ? rf_date_of(now->day + ahead) : (rf_date){0};
  date.relative = true;
  date.days_ahead = ahead;
  value->from = value->to = (rf_point){-days - ahead, date};
  value->kind = RF_KIND_DATE;
  value->flags = 0;
  return true;
}

/* Some languages put their "ago" first. */
static bool read_past(rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase ago = rf_look(c, RF_ROOT_UNITS, at);
  return RF_HAS(&ago, AGO) && rf_follows(c, ago.end) && rf_read_plain_value(c, ago.end, value) &&
         take_as_past(c, value);
}

/* As for most of the words that only begin some phrase of values, such as "the" and "in". */
static bool surely_starts_nothing(const rf_cursor *c, size_t at) {
  const rf_token *token = rf_token_at(c, at);
  return token->kind == RF_TOKEN_WORD && token->length > 1 &&
         !rf_roles_any(rf_look(c, RF_ROOT_VALUES, at).roles) &&
         !rf_roles_any(rf_look(c, RF_ROOT_UNITS, at).roles);
}

bool rf_read_related(rf_cursor *c, size_t at, rf_value *value) {
  if (surely_starts_nothing(c, at)) return false;
  if (read_past(c, at, value) || read_led(c, at, value) || rf_read_comparing(c, at, value)) {
    value->first = (uint16_t)at;
    return true;
  }
  if (!rf_read_plain_value(c, at, value)) return false;
  if (value->kind == RF_KIND_NUMBER && RF_WORD_BEFORE_HAS(c, at, ARTICLE))
    rf_take_bare_rate(c, value);
  const rf_phrase ago = rf_look_on(c, RF_ROOT_UNITS, value->end);
  if (RF_HAS(&ago, AGO) && take_as_past(c, value)) value->end = ago.end;
  if (!rf_take_range(c, value, false)) take_signs(c, value);
  take_following(c, value);
  return true;
}
