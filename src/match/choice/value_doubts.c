/* What the words around a reply's conditions say against taking them at face value. */
#include "match/choice/steps.h"

/* Words that nothing accounts for may be one more condition: "the cheapest with breakfast". Those
 * that say how many, or for whom, are none; nor is the talk that leads up to a plain value. */
static bool has_unknown_terms(const rf_weighed *item) {
  const rf_clause *clause = item->span->clause;
  bool is_plain = true, in_purpose = false;
  for (size_t i = 0; i < item->mention->condition_count; i++)
    is_plain &= item->mention->conditions[i]->value.relation == RF_EQUAL;
  for (const rf_span *span = clause->first; clause->unexplained && span < clause->end; span++) {
    if (RF_HAS(span, LINK, AND) || span->mention)
      in_purpose = RF_HAS(span, LINK_PURPOSE) || (in_purpose && RF_HAS(span, AND));
    bool is_quantity =
        rf_is_integer(span) && (in_purpose || rf_after(span)) && span + 1 != item->span;
    bool leads_up = span + 1 < item->span && is_plain && !RF_HAS(span, DATE);
    if (span->unexplained && !is_quantity && !leads_up && !(in_purpose && span > item->span))
      return true;
  }
  return false;
}

/* "Anything after 3?" asks what there is, where "can I have the 3:40?" asks for it. */
static bool only_asks(const rf_weighed *item) {
  const rf_clause *clause = item->span->clause;
  if (!clause->ends_asking) return false;
  for (size_t i = 0; i < item->mention->condition_count; i++) {
    const rf_value *value = &item->mention->conditions[i]->value;
    if (rf_is_bound(value) || value->relation == RF_BETWEEN || value->relation == RF_ABOUT)
      return true;
    if (value->kind != RF_KIND_DATE && value->kind != RF_KIND_TIME &&
        !RF_HAS(clause, RF_ASKING_FOR, RF_ORDERING, THING))
      return true;
  }
  return RF_HAS(clause, VAGUE) || (RF_HAS(clause, GLUE) && !RF_HAS(clause, RF_ASKING_FOR, REQUEST));
}

/* "Hang on, four minutes". */
static bool only_stalls(const rf_syntax *syntax, const rf_weighed *item) {
  return RF_HAS(syntax, STALL) && item->mention->conditions[0]->value.kind == RF_KIND_DURATION;
}

rf_doubts rf_doubts_of_condition(const rf_syntax *syntax, const rf_weighed *item) {
  return RF_DOUBT_IF(has_unknown_terms(item), UNKNOWN_TERMS) | RF_DOUBT_IF(only_asks(item), ASKED) |
         RF_DOUBT_IF(only_stalls(syntax, item), STALLED);
}

rf_doubts rf_doubts_of_bystander(const rf_weighed *item, rf_index chosen) {
  const rf_mention *mention = item->mention;
  bool untold = false;
  for (size_t i = 0; i < mention->condition_count; i++)
    untold |= mention->conditions[i]->standings[chosen].fate == RF_UNTOLD;
  if (item->span->negated) return RF_DOUBT_IF(untold, LACKS_VALUE);
  if (item->span->retracted || item->span->clause->is_question) return 0;
  bool is_firm = mention->condition_count || mention->source == RF_BY_LABEL;
  return RF_DOUBT_IF(is_firm && !rf_indexes_have(mention->options, chosen), OTHER_VALUE);
}

/* A count or a comparative is too often part of other talk. */
static bool may_be_meant(const rf_value *value) {
  return value->kind < RF_KIND_COUNT || rf_is_bound(value) ||
         (rf_ranks(value) && !rf_is_comparative(value));
}

rf_doubts rf_doubts_of_unjudged(const rf_syntax *syntax) {
  for (size_t i = 0; i < syntax->conditions->count; i++) {
    const rf_condition *condition = &syntax->conditions->items[i];
    if (condition->kinds || !may_be_meant(&condition->value)) continue;
    const rf_span *span = rf_span_of_word(syntax, &syntax->line->words[condition->value.end - 1]);
    bool is_left_over = span->unexplained || rf_is_by(span, RF_BY_VALUE);
    if (is_left_over && !span->clause->is_question &&
        rf_prompt_stance_on(syntax->prompt, &condition->value) != RF_STATES_THE_SAME)
      return RF_DOUBT(LACKS_VALUE);
  }
  return 0;
}
