/* Two values that are the ends of one: "2-4 pm", "between $50 and $100". */
#include "pack/numbers.h"
#include "value/steps.h"

static bool is_dash(rf_str gap) {
  static const char *const DASHES[] = {"-", "\xE2\x80\x93", "\xE2\x80\x94",
                                       "~", "\xE3\x80\x9C", "\xEF\xBD\x9E"};
  for (size_t i = 0; i < RF_COUNT(DASHES); i++) {
    rf_str dash = rf_str_of(DASHES[i]);
    for (size_t at = 0; at < gap.length && at < 6; at++)
      if (rf_str_starts((rf_str){gap.data + at, gap.length - at}, dash)) return true;
  }
  return false;
}

/* An end with no am or pm lies on the side that makes the range run forwards: "11-2 pm". */
static void order_times(rf_value *first, rf_value *last) {
  if (first->flags & RF_EITHER_HALF && !(last->flags & RF_EITHER_HALF)) {
    if (first->from.amount + RF_MINUTES_PER_HALF_DAY < last->from.amount &&
        last->flags & RF_HAS_HALF_DAY)
      first->from.amount += RF_MINUTES_PER_HALF_DAY;
    first->flags &= (uint16_t)~RF_EITHER_HALF;
  }
  if (last->from.amount > first->from.amount) return;
  bool same_day = last->flags & RF_EITHER_HALF &&
                  last->from.amount + RF_MINUTES_PER_HALF_DAY > first->from.amount;
  last->from.amount += same_day ? RF_MINUTES_PER_HALF_DAY : RF_MINUTES_PER_DAY;
}

/* One end may leave the unit, or the month, to the other. */
static bool share_kind(rf_value *bare, const rf_value *other) {
  if (bare->kind != RF_KIND_NUMBER || other->kind == RF_KIND_NUMBER) return true;
  if ((other->kind == RF_KIND_DATE && !other->from.date.day) ||
      !rf_take_as(bare, other->kind, other->unit))
    return false;
  bare->currency = other->currency;
  bare->from.date.month = other->from.date.month;
  bare->from.date.year = other->from.date.year;
  return true;
}

/* "10-12" and "2 to 4", but not the groups of a longer number. */
static bool may_be_hours(const rf_cursor *c, const rf_value *first, const rf_value *last) {
  return first->from.amount <= 24 && last->from.amount <= 24 &&
         !((first->flags | last->flags) & RF_IS_ORDINAL) && !rf_is_thing(last->thing) &&
         !rf_is_number_at(c, last->end) &&
         (!first->first || !rf_is_number_at(c, first->first - 1U));
}

/* Whether the two are only neighbours: "the one up to 4 GB", "Room 4 - $120", "Tue 5 - 9 am". */
static bool only_adjoin(const rf_cursor *c, const rf_value *first, const rf_value *last,
                        bool dashed) {
  bool is_bare = first->kind == RF_KIND_NUMBER;
  if (is_bare && rf_may_be_pronoun(c, first->first) && rf_follows(c, first->first)) return true;
  if (first->kind == last->kind) return is_bare && !may_be_hours(c, first, last);
  rf_str gap = rf_gap_before(c, first->end);

  return (dashed && !rf_follows(c, first->end) && memchr(gap.data, ' ', gap.length)) ||
         (is_bare && last->flags & RF_LEADS_WITH_SYMBOL);
}

/* Gives both ends one kind. Returns false if they make no range. */
static bool match_ends(rf_value *first, rf_value *last) {
  if (last->relation != RF_EQUAL || !share_kind(first, last) || !share_kind(last, first) ||
      first->kind != last->kind)
    return false;
  switch (first->kind) {
  case RF_KIND_TIME: order_times(first, last); return true;
  case RF_KIND_DATE:
  case RF_KIND_NUMBER: return true;
  case RF_KIND_DIGITS: return false;
  default: return first->from.amount < last->from.amount;
  }
}

bool rf_take_range(rf_cursor *c, rf_value *value, bool opened) {
  size_t at = value->end;
  const rf_phrase link = rf_look_on(c, RF_ROOT_PHRASES, at);
  bool worded = RF_HAS(&link, LINK_RANGE) || (opened && RF_HAS(&link, AND, LINK));
  if (value->relation != RF_EQUAL || !(worded || is_dash(rf_gap_before(c, at)))) return false;
  rf_value first = *value, last;
  rf_cursor ahead = *c;
  if (value->stop > ahead.taken) ahead.taken = value->stop;
  if (!(worded ? rf_read_object(&ahead, link.end, &last) : rf_read_plain_value(&ahead, at, &last)))
    return false;
  if ((!opened && only_adjoin(c, &first, &last, !worded)) || !match_ends(&first, &last))
    return false;
  *value = first;
  value->to = last.from;
  value->thing = last.thing;
  value->end = last.end;
  value->stop = last.stop;
  value->relation = RF_BETWEEN;
  if (first.kind == RF_KIND_NUMBER && !opened) value->kinds = RF_KIND(TIME);
  if (opened && !RF_HAS(&link, LINK_RANGE)) value->flags |= RF_HAS_OPENER;
  value->flags |=
      RF_HAS_TWO_ENDS | (last.flags & (RF_READS_TWO_WAYS | RF_IS_UNSURE | RF_MAY_BE_CLOCK));
  return true;
}
