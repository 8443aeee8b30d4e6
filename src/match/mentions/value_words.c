/* Which words of a reply belong to its conditions, and not to a label, a position or a phrase. */
#include "match/mentions/labels.h"
#include "match/mentions/values.h"

#define COMPANIONS WARE, MEASURE, ASPECT

bool rf_is_ware(const rf_finder *f, size_t at) {
  const rf_phrase noun = rf_value_phrase(f, at);
  return rf_word_follows(f, at) &&
         (RF_HAS(&noun, WARE, MEASURE) || rf_word_at_has(f, at, RF_ROLES(THING)));
}

static bool is_linked(const rf_finder *f, size_t at) {
  if (rf_word_follows(f, at) && rf_word_at_has(f, at - 1, RF_ROLES(ARTICLE))) at--;
  return rf_word_follows(f, at) && rf_word_at_has(f, at - 1, RF_ROLES(LINK));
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

static bool something_fits(const rf_finder *f, const rf_condition *condition) {
  for (size_t i = 0; i < f->scene->options.count; i++)
    if (condition->standings[i].fate == RF_FITS) return true;
  return false;
}

/* "The second one" is a position, "for 2" and "2 tickets" are quantities, and "the 12th" is a day.
 */
static bool is_meant_as_value(const rf_finder *f, const rf_condition *condition) {
  const rf_value *value = &condition->value;
  bool has_rival = rf_rival_of(f, condition) != RF_NO_OPTION;
  if (value->flags & RF_IS_ORDINAL && value->relation == RF_EQUAL)
    return has_rival
               ? !rf_is_ware(f, value->end) && (!condition->is_bare || something_fits(f, condition))
               : !rf_is_thing(value->thing);
  /* Without "between", "2 to 4" is places wherever it can be. */
  bool is_bare_range = value->relation == RF_BETWEEN && !(value->flags & RF_HAS_OPENER) &&
                       f->line->words[value->first].token.kind == RF_TOKEN_INTEGER &&
                       f->line->words[value->end - 1].token.kind == RF_TOKEN_INTEGER &&
                       value->kind == RF_KIND_TIME;
  if (is_bare_range && (f->scene->multi || f->scene->numbers_shown)) return false;
  if (!condition->is_bare) return true;
  enum { MOST_PEOPLE = 31 };
  bool may_be_quantity = value->from.amount <= MOST_PEOPLE &&
                         f->line->words[value->first].token.kind == RF_TOKEN_INTEGER;
  bool pointed_at =
      rf_word_follows(f, value->first) && rf_word_at_has(f, value->first - 1U, RF_ROLES(ARTICLE));
  return !f->scene->multi && !(has_rival && f->scene->numbers_shown) &&
         something_fits(f, condition) &&
         (pointed_at ||
          !(rf_is_thing(value->thing) || (may_be_quantity && is_linked(f, value->first))));
}

/* A whole label keeps its words, unless the condition says more with them: "after Monday". */
static bool yields_to_label(const rf_alignment *labels, const rf_value *value, size_t count) {
  for (size_t at = 0; at < value->end && at < count; at++) {
    const rf_alignment *label = &labels[at];
    if (!label->names || label->end <= value->first || label->loose) continue;
    bool lists_ends =
        (value->flags & (RF_HAS_OPENER | RF_HAS_TWO_ENDS)) == RF_HAS_TWO_ENDS && !label->is_head;
    bool qualified =
        value->relation != RF_EQUAL && !(value->flags & RF_IS_PERIOD) && at > value->first;
    if (lists_ends || (!qualified && (at < value->first || label->end > value->end)) ||
        (at <= value->first && label->end >= value->end))
      return true;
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
        !rf_spend(f->work, value->end / 8U) || yields_to_label(labels, value, f->line->count))
      continue;
    for (size_t at = 0; at < value->end; at++)
      if (labels[at].end > value->first) labels[at].names = NULL;
    /* The "one" of "the afternoon one" is not the label "1:00". */
    if (rf_word_follows(f, value->end) && rf_word_at_has(f, value->end, RF_ROLES(THING)) &&
        labels[value->end].end == value->end + 1)
      labels[value->end].names = NULL;
    if (!at_word[value->first]) at_word[value->first] = condition;
    f->has_values |= !condition->is_bare || value->flags & RF_IS_ORDINAL;
  }
  return at_word;
}

static bool speaks_of(const rf_finder *f, rf_kinds kinds) {
  if (kinds & (RF_KIND(DATE) | RF_KIND(TIME))) kinds |= RF_KIND(DATE) | RF_KIND(TIME);
  for (size_t i = 0; i < f->conditions->count; i++)
    if (f->conditions->items[i].kinds & kinds) return true;
  return false;
}

bool rf_take_companion(const rf_finder *f, rf_span *span, const rf_phrase *phrase, size_t limit) {
  size_t at = rf_index_of_word(f, span->word);
  rf_phrase noun = rf_phrase_at(f->line, RF_ROOT_VALUES, at, limit, false);
  bool after_value = rf_is_by(rf_before(span), RF_BY_VALUE);
  if (!RF_HAS(&noun, COMPANIONS) &&
      !rf_names_an_attribute(f->conditions->table, rf_thing_at(f->line, at)))
    return false;
  /* "Away" is of a distance, and not of the day in "away Monday". */
  if (RF_HAS_JUST(&noun, MEASURE) && !after_value && !speaks_of(f, (rf_kinds)noun.value))
    return false;
  if (!RF_HAS(&noun, COMPANIONS)) noun.end = (uint16_t)(at + 1);
  bool is_free = RF_HAS_ONLY(phrase, SYNONYM) ||
                 (after_value && RF_HAS_ONLY(phrase, COMMAND, OPEN, SYNONYM, VAGUE)) ||
                 (RF_HAS(&noun, ASPECT) && RF_HAS_ONLY(phrase, COMMAND));
  const rf_term *term = rf_likeliest_term(f->matched, span->word);
  bool tells_apart = noun.end == at + 1 && term && term->holders < f->scene->options.count &&
                     !RF_HAS(&noun, MEASURE, ASPECT);
  if (tells_apart || noun.end < phrase->end ||
      (!is_free && noun.end == at + 1 && phrase->end == noun.end))
    return false;
  span->length = (uint16_t)(noun.end - at);
  span->roles = RF_ROLES(THING, WARE);
  return true;
}
