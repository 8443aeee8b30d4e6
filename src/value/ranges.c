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
  if (last->from.amount <= first->from.amount)
    last->from.amount += last->flags & RF_EITHER_HALF &&
                                 last->from.amount + RF_MINUTES_PER_HALF_DAY > first->from.amount
                             ? RF_MINUTES_PER_HALF_DAY
                             : RF_MINUTES_PER_DAY;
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
         rf_token_at(c, last->end)->kind < RF_TOKEN_INTEGER &&
         (!first->first || rf_token_at(c, first->first - 1U)->kind < RF_TOKEN_INTEGER);
}

bool rf_take_range(rf_cursor *c, rf_value *value, bool opened) {
  size_t at = value->end;
  const rf_phrase link = rf_look_on(c, RF_ROOT_PHRASES, at);
  bool worded = RF_HAS(&link, LINK_RANGE) || (opened && RF_HAS(&link, AND, LINK));
  rf_value first = *value, last;
  rf_cursor ahead = *c;
  if (value->stop > ahead.taken) ahead.taken = value->stop;
  if (value->relation != RF_EQUAL ||
      !(worded ? rf_read_object(&ahead, link.end, &last)
               : is_dash(rf_gap_before(c, at)) && rf_read_plain_value(&ahead, at, &last)))
    return false;
  /* "The one up to 4 GB". */
  const rf_word *number = &c->line->words[first.first];
  if (!opened && first.kind == RF_KIND_NUMBER && number->spelled &&
      RF_WORD_HAS(c->line, number, THING) && !number->token.pause)
    return false;
  bool alike = first.kind == last.kind;
  /* "Room 4 - $120" and "Tue 5 - 9 am" only list two things. */
  if (!alike && !worded && !opened && rf_token_at(c, at)->pause &&
      memchr(rf_gap_before(c, at).data, ' ', rf_gap_before(c, at).length))
    return false;
  if (!alike && !opened && first.kind == RF_KIND_NUMBER && last.start) return false;
  if (last.relation != RF_EQUAL || !share_kind(&first, &last) || !share_kind(&last, &first) ||
      first.kind != last.kind ||
      (first.kind == RF_KIND_NUMBER && !opened && !may_be_hours(c, &first, &last)) ||
      first.kind == RF_KIND_DIGITS)
    return false;
  if (first.kind == RF_KIND_TIME) order_times(&first, &last);
  else if (first.kind != RF_KIND_DATE && first.kind != RF_KIND_NUMBER &&
           first.from.amount >= last.from.amount)
    return false;
  *value = first;
  value->to = last.from;
  value->thing = last.thing;
  value->end = last.end;
  value->stop = last.stop;
  value->relation = RF_BETWEEN;
  if (first.kind == RF_KIND_NUMBER && !opened) value->kinds = RF_KIND(TIME);
  value->flags |= RF_HAS_TWO_ENDS | (opened && !RF_HAS(&link, LINK_RANGE) ? RF_HAS_OPENER : 0) |
                  (last.flags & (RF_READS_TWO_WAYS | RF_IS_UNSURE | RF_MAY_BE_CLOCK));
  return true;
}
