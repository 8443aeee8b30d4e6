/* Which words of a reply belong to its conditions, and not to a label, a position or a phrase. */
#include "match/mentions/labels.h"
#include "match/mentions/values.h"

#define COMPANIONS WARE, MEASURE, ASPECT

bool rf_is_ware(const rf_finder *f, size_t at) {
  const rf_phrase noun = rf_value_phrase(f, at);
  return rf_word_follows(f->line, at) &&
         (RF_HAS(&noun, WARE, MEASURE) || rf_word_at_has(f, at, RF_ROLES(THING)));
}

static bool is_integer(const rf_finder *f, size_t at) {
  return f->line->words[at].token.kind == RF_TOKEN_INTEGER;
}

static bool is_linked(const rf_finder *f, size_t at) {
  if (rf_word_follows(f->line, at) && rf_word_at_has(f, at - 1, RF_ROLES(ARTICLE))) at--;
  return rf_word_follows(f->line, at) && rf_word_at_has(f, at - 1, RF_ROLES(LINK));
}

rf_index rf_rival_of(const rf_finder *f, const rf_condition *condition) {
  const rf_token *number = &f->line->words[condition->value.first].token;
  bool is_ordinal = number->kind == RF_TOKEN_ORDINAL;
  if (!(condition->is_bare || condition->value.flags & RF_IS_ORDINAL) ||
      condition->value.relation != RF_EQUAL || is_linked(f, condition->value.first) ||
      (!is_ordinal && (number->kind != RF_TOKEN_INTEGER || f->scene->numbers_hidden)))
    return RF_NO_OPTION;
  return rf_option_at(f->scene, number->value);
}

/* "The 12th" is a day, "the second one" a position, and "the 4th" may be either. */
static bool is_ordinal_a_value(const rf_finder *f, const rf_condition *condition) {
  if (rf_rival_of(f, condition) == RF_NO_OPTION) return !rf_is_thing(condition->value.thing);
  return !rf_is_ware(f, condition->value.end) &&
         (!condition->is_bare || rf_some_option_is(f->conditions->table, condition, RF_FITS));
}

/* "For 2" and "2 tickets" are quantities, where "for 4900" and "the 80 one" are not. */
static bool is_cardinal_a_value(const rf_finder *f, const rf_condition *condition) {
  enum { LARGEST_QUANTITY = 31 };
  const rf_value *value = &condition->value;
  bool is_on_screen = f->scene->numbers_shown && rf_rival_of(f, condition) != RF_NO_OPTION;
  if (f->scene->multi || is_on_screen ||
      !rf_some_option_is(f->conditions->table, condition, RF_FITS))
    return false;
  if (rf_word_follows(f->line, value->first) &&
      rf_word_at_has(f, value->first - 1U, RF_ROLES(ARTICLE)))
    return true;
  bool is_small = value->from.amount <= LARGEST_QUANTITY && is_integer(f, value->first);
  return !rf_is_thing(value->thing) && !(is_small && is_linked(f, value->first));
}

static bool is_meant_as_value(const rf_finder *f, const rf_condition *condition) {
  const rf_value *value = &condition->value;
  if (value->flags & RF_IS_ORDINAL && value->relation == RF_EQUAL)
    return is_ordinal_a_value(f, condition);
  if (condition->is_bare) return is_cardinal_a_value(f, condition);
  /* "2 to 4" is places wherever it can be. */
  bool is_bare_run = rf_runs_from_to(value) && value->kind == RF_KIND_TIME &&
                     is_integer(f, value->first) && is_integer(f, value->end - 1U);
  return !is_bare_run || !(f->scene->multi || f->scene->numbers_shown);
}

/* A whole label keeps its words, unless the condition says more with them: "after Monday". */
static bool yields_to_label(const rf_alignment *labels, const rf_value *value) {
  bool is_related = value->relation != RF_EQUAL && !(value->flags & RF_IS_PERIOD);
  for (size_t at = 0; at < value->end; at++) {
    const rf_alignment *label = &labels[at];
    if (!label->names || label->end <= value->first || label->loose) continue;
    bool covers = at <= value->first && label->end >= value->end;
    bool sticks_out = at < value->first || (label->end > value->end && !is_related);
    if (covers || sticks_out || (rf_runs_from_to(value) && !label->is_head)) return true;
  }
  return false;
}

const rf_condition **rf_place_conditions(rf_finder *f, rf_alignment *labels) {
  const rf_condition **at_word =
      f->conditions->count ? RF_NEW_ZEROED(f->work->arena, const rf_condition *, f->line->count)
                           : NULL;
  for (size_t i = 0; at_word && i < f->conditions->count; i++) {
    const rf_condition *condition = &f->conditions->items[i];
    const rf_value *value = &condition->value;
    if (!condition->kinds || !is_meant_as_value(f, condition) ||
        !rf_spend(f->work, value->end / 8U) || yields_to_label(labels, value))
      continue;
    for (size_t at = 0; at < value->end; at++)
      if (labels[at].end > value->first) labels[at].names = NULL;
    /* The "one" of "the afternoon one" is not the label "1:00". */
    if (rf_word_follows(f->line, value->end) && rf_word_at_has(f, value->end, RF_ROLES(THING)) &&
        labels[value->end].end == value->end + 1)
      labels[value->end].names = NULL;
    if (!at_word[value->first]) at_word[value->first] = condition;
    f->has_values |= !condition->is_bare || value->flags & RF_IS_ORDINAL;
  }
  return at_word;
}

static bool speaks_of(const rf_finder *f, rf_kinds kinds) {
  if (kinds & RF_WHEN) kinds |= RF_WHEN;
  for (size_t i = 0; i < f->conditions->count; i++)
    if (f->conditions->items[i].kinds & kinds) return true;
  return false;
}

/* "Away" is of a distance, and not of the day in "away Monday". Nor does "train" stand for any
 * option, where only some labels have it. */
static bool may_stand_for_option(const rf_finder *f, const rf_span *span, const rf_phrase *noun,
                                 bool after_value) {
  if (RF_HAS_JUST(noun, MEASURE)) return after_value || speaks_of(f, (rf_kinds)noun->value);
  if (RF_HAS(noun, MEASURE, ASPECT) || noun->end > rf_index_of_word(f, span->word) + 1) return true;
  const rf_term *term = rf_likeliest_term(f->matched, span->word);
  return !term || term->holders == f->scene->options.count;
}

/* The "show" of "the 3 pm show" is no verb. */
static bool outranks(const rf_phrase *noun, const rf_phrase *phrase, size_t at, bool after_value) {
  if (noun->end != phrase->end || noun->end > at + 1) return noun->end >= phrase->end;
  if (after_value) return RF_HAS_ONLY(phrase, COMMAND, OPEN, SYNONYM, VAGUE);
  return RF_HAS_ONLY(phrase, SYNONYM) || (RF_HAS(noun, ASPECT) && RF_HAS_ONLY(phrase, COMMAND));
}

bool rf_take_companion(const rf_finder *f, rf_span *span, const rf_phrase *phrase, size_t limit) {
  size_t at = rf_index_of_word(f, span->word);
  rf_phrase noun = rf_phrase_at(f->line, RF_ROOT_VALUES, at, limit, false);
  if (!RF_HAS(&noun, COMPANIONS)) {
    if (!rf_names_an_attribute(f->conditions->table, rf_thing_at(f->line, at))) return false;
    noun = (rf_phrase){.end = (uint16_t)(at + 1)};
  }
  bool after_value = rf_is_by(rf_before(span), RF_BY_VALUE);
  if (!may_stand_for_option(f, span, &noun, after_value) ||
      !outranks(&noun, phrase, at, after_value))
    return false;
  span->length = (uint16_t)(noun.end - at);
  span->roles = RF_ROLES(THING, WARE);
  return true;
}
