/* Times of day, by the clock or by name. */
#include "base/ascii.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "value/steps.h"

/* The "T" of "2027-01-06T14:30". */
static bool is_time_mark(const rf_cursor *c, size_t at) {
  return at && rf_ascii_is(rf_source_of(c, at), "t") && RF_GAP_IS(c, at, "") &&
         RF_GAP_IS(c, at + 1, "") && rf_token_at(c, at + 1)->kind == RF_TOKEN_TIME;
}

/* Seconds and a zone are cut into words of their own, which belong to the time. */
static void take_stamp(const rf_cursor *c, bool may_have_zone, rf_value *value) {
  size_t stop = rf_token_at(c, value->end - 1U)->end;
  rf_str rest = {c->text.data + stop, c->text.length - stop};
  rf_skip_seconds(&rest);
  if (may_have_zone && rf_skip_zone(&rest, &value->zone)) value->flags |= RF_HAS_ZONE;
  while (value->end < c->line->count &&
         rf_token_at(c, value->end)->start < c->text.length - rest.length)
    value->end++;
}

/* The minutes after an hour in words: "14h20", "14 Uhr 20". */
static void take_minutes(const rf_cursor *c, rf_value *value) {
  const rf_token *minutes = rf_token_at(c, value->end);
  const rf_phrase unit = rf_look_on(c, RF_ROOT_UNITS, value->end + 1U);
  bool named = (RF_HAS(&unit, SECONDS) && unit.value == RF_MINUTES_PER_HOUR) ||
               RF_HAS(&unit, MILLIMETRES_OR_MINUTES);
  if (minutes->pause || minutes->kind != RF_TOKEN_INTEGER ||
      minutes->value >= RF_MINUTES_PER_HOUR ||
      !(named || RF_GAP_IS(c, value->end, "") ||
        (rf_is_bare_integer(c, value->end) && !rf_follows(c, value->end + 1U) &&
         minutes->value >= 10)))
    return;
  rf_set_amount(value, RF_KIND_TIME, value->from.amount + minutes->value,
                named ? unit.end : value->end + 1U);
}

bool rf_read_time(rf_cursor *c, size_t at, rf_value *value) {
  bool stamped = is_time_mark(c, at);
  at += stamped;
  const rf_token *token = rf_token_at(c, at);
  if (token->kind != RF_TOKEN_TIME) return false;
  rf_str source = rf_source_of(c, at);
  bool half_said = c->line->words[at].spelled;
  bool worded = !memchr(source.data, ':', source.length);
  int32_t minutes = token->value < 0 ? token->value + RF_MINUTES_PER_DAY : token->value;
  rf_set_amount(value, RF_KIND_TIME, minutes, at + 1);
  if (!worded) take_stamp(c, stamped, value);
  else if (minutes % RF_MINUTES_PER_HOUR == 0) take_minutes(c, value);
  if (!half_said && source.data[0] != '0' && minutes < RF_MINUTES_PER_HALF_DAY && minutes > 0)
    value->flags |= RF_EITHER_HALF;
  /* "Both 6:30s". */
  if (RF_GAP_IS(c, value->end, "") && rf_follows(c, value->end) &&
      rf_pack_has_affix(c->line->lexicon->packs[0], RF_AFFIX_ENDING,
                        rf_token_text(rf_token_at(c, value->end))) &&
      !rf_follows(c, value->end + 1U))
    value->end++;
  if (half_said) value->flags |= RF_HAS_HALF_DAY;
  if (half_said) return true;

  /* "2:15 h" is a length of time, and in some languages "2h15" may be. */
  const rf_phrase after = rf_look_on(c, RF_ROOT_UNITS, value->end);
  const rf_phrase inner = worded ? rf_inner_unit(c, at) : (rf_phrase){0};
  bool in_hours = RF_HAS(&after, SECONDS) && after.value == RF_MINUTES_PER_HOUR * 60;
  if (in_hours) value->end = after.end;
  if (in_hours && worded) take_minutes(c, value);
  /* No one gives the time as "2 h 15 min". */
  bool names_minutes = value->end > at + 2 &&
                       rf_token_at(c, value->end - 1U)->script == RF_SCRIPT_LATIN &&
                       RF_HAS(&inner, SECONDS);
  if (in_hours || RF_HAS(&inner, SECONDS)) value->flags |= RF_MAY_BE_LENGTH;
  if (c->named == RF_KIND(DURATION) || (in_hours && worded) || names_minutes)
    rf_take_as_length(value);
  return true;
}

/* In the order of the day. Night ends on the next. */
static const struct {
  rf_role period;
  int from, to;
} HOURS[] = {
    {RF_ROLE_PERIOD_MIDNIGHT, 0, 0},  {RF_ROLE_PERIOD_MORNING, 0, 12},
    {RF_ROLE_PERIOD_NOON, 12, 12},    {RF_ROLE_PERIOD_AFTERNOON, 12, 17},
    {RF_ROLE_PERIOD_EVENING, 17, 24}, {RF_ROLE_PERIOD_NIGHT, 18, 29},
};

bool rf_read_period(const rf_cursor *c, size_t at, rf_value *value) {
  const rf_phrase name = rf_look(c, RF_ROOT_VALUES, at);
  bool found = false;
  for (size_t i = 0; RF_HAS(&name, PERIOD) && i < RF_COUNT(HOURS); i++) {
    if (!rf_roles_have(name.roles, HOURS[i].period)) continue;
    if (!found) rf_set_amount(value, RF_KIND_TIME, HOURS[i].from * RF_MINUTES_PER_HOUR, name.end);
    value->to.amount = HOURS[i].to * RF_MINUTES_PER_HOUR;
    found = true;
  }
  if (found && value->from.amount < value->to.amount) {
    value->relation = RF_DURING;
    value->flags |= RF_IS_PERIOD;
  }
  return found;
}
