/* Adds up a reply that speaks of values. Unlike names, which each stand for an option, conditions
 * must all hold of one. */
#include "base/tuning.h"
#include "match/choice/steps.h"

static bool is_conditional(const rf_weighed *item) { return item->mention->condition_count > 0; }

/* Words beside a condition narrow it, however little they would say by themselves. A number there
 * is a quantity. */
static bool takes_part(const rf_weighed *item, const rf_weighed *best) {
  const rf_span *span = item->span;
  if (span->negated || span->retracted || span->clause->is_question) return false;
  if (rf_is_by(span, RF_BY_POSITION) && rf_is_integer(span) && span->length == 1)
    return item == best || (item->setting <= RF_FRAMED && !RF_IS(rf_after(span), WARE));
  return span->clause == best->span->clause || item->score > RF_SCORE_TALKED_ABOUT;
}

bool rf_speaks_of_values(const rf_preference *total) {
  RF_FOR_WEIGHED (item, total->mentions)
    if (is_conditional(item) && takes_part(item, total->best)) return true;
  return false;
}

/* "Monday or Tuesday", and with `multi` "Monday and the cheapest", are several choices. */
static bool starts_another(const rf_syntax *syntax, const rf_weighed *first, const rf_weighed *item,
                           const rf_weighed *best) {
  const rf_weighed *last = item - 1;
  for (const rf_span *span = last->span + 1; span < item->span; span++)
    if (RF_HAS(span, OR) ||
        (syntax->scene->multi && RF_HAS(span, AND) && !RF_HAS(syntax, ALL) &&
         last->mention->options.count == 1 && item->mention->options.count == 1))
      return true;
  for (const rf_weighed *earlier = first; earlier < item; earlier++) {
    const rf_mention *a = earlier->mention, *b = item->mention;
    if (!takes_part(earlier, best)) continue;
    if (rf_names_outright(a) && rf_names_outright(b) && a->options.count && b->options.count &&
        !rf_indexes_have(a->options, b->options.items[0]))
      return true;
    for (size_t i = 0; i < a->condition_count; i++)
      for (size_t j = 0; j < b->condition_count; j++)
        if (rf_are_alternatives(a->conditions[i], b->conditions[j])) return true;
  }
  return false;
}

/* The mentions from `first` to `end`, which are all of one option. */
static rf_sifted sift_group(rf_work *work, const rf_preference *total, const rf_weighed *first,
                            const rf_weighed *end) {
  size_t options = work->scene->options.count, count = 0;
  const rf_condition *conditions[2 * RF_MAX_CONDITIONS];
  bool *barred = RF_NEW_ZEROED(work->arena, bool, 2 * options), named = false;
  if (!barred) return (rf_sifted){0};
  bool *mentioned = barred + options;
  for (size_t i = 0; i < total->refused.count; i++) barred[total->refused.items[i]] = true;
  for (const rf_weighed *item = first; item < end && rf_spend(work, options / 8); item++) {
    const rf_mention *mention = item->mention;
    if (!takes_part(item, total->best)) continue;
    for (size_t i = 0; i < mention->condition_count && count < RF_COUNT(conditions); i++)
      conditions[count++] = mention->conditions[i];
    if (is_conditional(item)) continue;
    named |= mention->options.count < options;
    memset(mentioned, 0, options);
    for (size_t i = 0; i < mention->options.count; i++) mentioned[mention->options.items[i]] = true;
    for (size_t i = 0; i < options; i++) barred[i] |= !mentioned[i];
  }
  return rf_sift(work, conditions, count, barred, named);
}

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
    bool is_quantity = rf_is_number(span) && rf_is_integer(span) &&
                       (in_purpose || rf_after(span)) && span + 1 != item->span;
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

/* A value that was only talked about, or that no option could be judged by, may still have been
 * meant. */
static rf_doubts doubts_of_others(const rf_syntax *syntax, const rf_preference *total) {
  const rf_conditions *conditions = syntax->conditions;
  rf_doubts doubts = 0;
  RF_FOR_WEIGHED (item, total->mentions) {
    for (size_t i = 0;
         item->span->negated && total->wanted.count && i < item->mention->condition_count; i++)
      doubts |= RF_DOUBT_IF(item->mention->conditions[i]->standings[total->wanted.items[0]].fate ==
                                RF_UNTOLD,
                            LACKS_VALUE);
    bool aside = item->mention->source != RF_BY_POSITION && !takes_part(item, total->best) &&
                 !item->span->negated && !item->span->retracted && !item->span->clause->is_question;
    doubts |= RF_DOUBT_IF(aside && (is_conditional(item) || item->mention->source == RF_BY_LABEL) &&
                              total->wanted.count &&
                              !rf_indexes_have(item->mention->options, total->wanted.items[0]),
                          OTHER_VALUE);
  }
  for (size_t i = 0; i < conditions->count; i++) {
    const rf_condition *condition = &conditions->items[i];
    const rf_value *value = &condition->value;
    const rf_span *span = rf_span_of_word(syntax, &syntax->line->words[value->end - 1]);
    bool is_typed = value->kind < RF_KIND_COUNT || rf_is_bound(value) ||
                    (rf_ranks(value) && !rf_is_comparative(value));
    bool is_twin = span->mention && span->mention->source == RF_BY_VALUE && !condition->kinds;
    doubts |= RF_DOUBT_IF(!condition->kinds && is_typed && (span->unexplained || is_twin) &&
                              !span->clause->is_question &&
                              rf_prompt_stance_on(syntax->prompt, value) != RF_STATES_THE_SAME,
                          LACKS_VALUE);
  }
  return doubts;
}

void rf_add_up_values(rf_work *work, const rf_syntax *syntax, rf_preference *total) {
  const rf_weighed *best = total->best, *first = NULL;
  uint8_t *marks = RF_NEW_ZEROED(work->arena, uint8_t, syntax->scene->options.count);
  size_t groups = 0;
  bool vague = false, lacking = false;
  for (const rf_weighed *item = total->mentions.first; marks && item <= total->mentions.end;
       item++) {
    bool is_end = item == total->mentions.end;
    if (!is_end && !takes_part(item, best)) continue;
    if (first && (is_end || starts_another(syntax, first, item, best))) {
      const rf_sifted group = sift_group(work, total, first, item);
      for (size_t i = 0; i < group.options.count; i++) marks[group.options.items[i]] = 1;
      vague |= group.options.count > 1 && !group.means_each && !first->mention->is_range;
      lacking |= !group.options.count;
      total->doubts |= group.doubts;
      groups++;
      first = NULL;
    }
    if (is_end || !rf_spend(work, rf_span_total(syntax))) break;
    if (!first) first = item;
    total->doubts |= item->doubts &
                     ~(is_conditional(item) ? 0 : RF_DOUBT(OTHER_VALUE) | RF_DOUBT(ORDINARY_WORD));
    if (is_conditional(item))
      total->doubts |= RF_DOUBT_IF(has_unknown_terms(item), UNKNOWN_TERMS) |
                       RF_DOUBT_IF(only_asks(item), ASKED) |
                       RF_DOUBT_IF(RF_HAS(syntax, STALL) &&
                                       item->mention->conditions[0]->value.kind == RF_KIND_DURATION,
                                   STALLED);
  }
  if (!marks) return;
  total->wanted = rf_marked_options(work->arena, syntax->scene, marks, 1);
  total->wants = !total->wanted.count                          ? RF_WANTS_WHAT_NONE_HAS
                 : total->wanted.count == 1                    ? RF_WANTS_ONE
                 : vague || (groups > 1 && RF_HAS(syntax, OR)) ? RF_WANTS_ONE_OF
                                                               : RF_WANTS_SEVERAL;
  total->doubts |=
      RF_DOUBT_IF(lacking && groups > 1, OTHER_VALUE) | doubts_of_others(syntax, total);
  total->by_value = true;
  total->as_written = false;
  total->score = best->score < RF_SCORE_TELLING ? best->score : RF_SCORE_TELLING;
}
