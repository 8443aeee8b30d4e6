/* Options named by their values. */
#include "match/mentions/values.h"

void rf_merge_spans(rf_finder *f, rf_span *first, const rf_span *last) {
  first->length = (uint16_t)(rf_last_word(last) + 1 - first->word);
  memmove(first + 1, last + 1, (size_t)(f->end - last) * sizeof *first);
  f->end -= last - first;
}

void rf_claim_conditions(rf_finder *f, rf_span *span, const rf_condition *const *conditions,
                         size_t count, rf_doubts doubts) {
  const rf_condition **kept = RF_NEW(f->work->arena, const rf_condition *, count);
  if (!kept) return;
  for (size_t i = 0; i < count; i++) kept[i] = conditions[i];
  const rf_sifted sifted = rf_sift(f->work, kept, count, NULL, false);
  bool is_span =
      count == 1 && kept[0]->value.kind == RF_KIND_DATE && rf_runs_from_to(&kept[0]->value);
  rf_claim(f, span,
           (rf_mention){.options = sifted.options,
                        .doubts = doubts,
                        .source = RF_BY_VALUE,
                        .conditions = kept,
                        .condition_count = (uint8_t)count,
                        .is_range = sifted.means_each || (is_span && f->scene->multi)});
}

/* Where a position and a value both fit and disagree, the mention is of both. */
static void add_rival(rf_finder *f, rf_span *span, rf_index rival) {
  if (!span->mention || rival == RF_NO_OPTION) return;
  rf_mention both = *span->mention;
  uint8_t *marks = RF_NEW_ZEROED(f->work->arena, uint8_t, f->scene->options.count);
  if (!marks) return;
  marks[rival] = 1;
  for (size_t i = 0; i < both.options.count; i++) marks[both.options.items[i]] = 1;
  both.options = rf_marked_options(f->work->arena, f->scene, marks, 1);
  both.doubts |= RF_DOUBT_IF(rf_is_integer(span), MAY_BE_QUANTITY) |
                 RF_DOUBT_IF(!span->mention->options.count, READS_TWO_WAYS);
  both.condition_count = 0;
  rf_claim(f, span, both);
}

/* In some languages "the more cheap" is the cheapest. */
static const rf_condition *with_article(rf_finder *f, const rf_span *span,
                                        const rf_condition *condition) {
  if (!rf_is_comparative(&condition->value) ||
      !(rf_grammar_of(f->line->lexicon, span->word) & RF_ARTICLE_SUPERLATIVES) ||
      !rf_has_definite_article(f, span))
    return condition;
  rf_condition *superlative = RF_NEW(f->work->arena, rf_condition, 1);
  if (!superlative) return condition;
  *superlative = *condition;
  superlative->value.relation = condition->value.relation == RF_LESS ? RF_LEAST : RF_MOST;
  return superlative;
}

void rf_take_condition(rf_finder *f, rf_span *span, const rf_condition *condition) {
  const rf_value *value = &condition->value;
  const rf_condition *taken[] = {with_article(f, span, condition), condition + 1};
  /* "Tonight" is two conditions in one word. */
  bool has_twin = taken[1] < f->conditions->items + f->conditions->count &&
                  taken[1]->value.first == value->first && taken[1]->kinds;
  span->length = (uint16_t)(value->end - value->first);
  rf_claim_conditions(f, span, taken, 1U + has_twin, 0);
  add_rival(f, span, rf_rival_of(f, condition));
}

/* "Tuesday morning" and "the cheapest one with 4 stars" are one mention each, so that a "not" is of
 * the whole. "Monday Tuesday" is two. */
static bool goes_with(const rf_mention *run, const rf_mention *next) {
  if (!run->condition_count || !next->condition_count ||
      run->condition_count + next->condition_count > RF_MAX_CONDITIONS)
    return false;
  for (size_t i = 0; i < run->condition_count; i++)
    if (rf_are_alternatives(run->conditions[i], next->conditions[0])) return false;
  return true;
}

static void join_runs(rf_finder *f) {
  for (rf_span *span = f->first; span < f->end; span++)
    for (const rf_span *next = rf_after(span); next && rf_is_by(span, RF_BY_VALUE);) {
      if (!rf_is_by(next, RF_BY_VALUE)) {
        bool is_small = RF_HAS(next, ARTICLE, THING, LINK) &&
                        !RF_HAS(next, LINK_BOUND, LINK_RANGE, EXCEPT, RF_NEGATING, NO);
        next = is_small ? rf_after(next) : NULL;
        continue;
      }
      const rf_mention *run = span->mention, *more = next->mention;
      if (!goes_with(run, more)) break;
      const rf_condition *all[RF_MAX_CONDITIONS];
      size_t count = 0;
      for (size_t i = 0; i < run->condition_count; i++) all[count++] = run->conditions[i];
      for (size_t i = 0; i < more->condition_count; i++) all[count++] = more->conditions[i];
      rf_merge_spans(f, span, next);
      rf_claim_conditions(f, span, all, count, run->doubts | more->doubts);
      next = rf_after(span);
    }
}

/* "The last train" may be the last in the list or the last to leave. */
static void square_with_time(rf_finder *f, rf_span *position) {
  bool is_first = position->mention->place == 1;
  rf_condition *when =
      is_first || position->rank == -1 ? RF_NEW(f->work->arena, rf_condition, 1) : NULL;
  if (!when) return;
  const rf_value extreme = {.relation = is_first ? RF_LEAST : RF_MOST, .kinds = RF_WHEN};
  *when = rf_implied_condition(f->work, f->conditions->table, extreme);
  if (!when->kinds) return;
  rf_index there = position->mention->options.items[0];
  rf_span by_time = *position;
  rf_claim_conditions(f, &by_time, (const rf_condition *[]){when}, 1, 0);
  if (rf_indexes_have(by_time.mention->options, there)) return;
  *position = by_time;
  add_rival(f, position, there);
}

/* Many languages put the noun first: "the flight the second". */
static rf_span *noun_of(rf_finder *f, rf_span *position) {
  if (rf_is_unknown(rf_before(position)) &&
      !(rf_grammar_of(f->line->lexicon, position[-1].word) & RF_INVERSION)) {
    const rf_phrase ware = rf_value_phrase(f, rf_index_of_word(f, position[-1].word));
    if (RF_HAS(&ware, WARE)) return position - 1;
  }
  return rf_after(position) ? position + 1 : NULL;
}

/* A position with a noun: "the second flight". */
static void read_positions_with_nouns(rf_finder *f) {
  bool lists_figures = rf_lists_figures(f->conditions->table);
  for (rf_span *span = f->first; span < f->end; span++) {
    if (!rf_is_by(span, RF_BY_POSITION) || !rf_names_one_option(span) || rf_is_integer(span))
      continue;
    rf_span *noun = noun_of(f, span);
    if (!noun || noun->mention) continue;
    size_t at = rf_index_of_word(f, noun->word);
    const rf_phrase ware = rf_value_phrase(f, at);
    bool is_ware = RF_HAS(&ware, WARE, MEASURE);
    if (is_ware && lists_figures && !span->mention->doubts && ware.end == at + noun->length)
      noun->roles = RF_ROLES(THING, WARE);
    if (is_ware || rf_is_unknown(noun)) square_with_time(f, span);
  }
}

void rf_join_values(rf_finder *f) {
  rf_read_comparatives(f);
  if (!f->conditions->table) return;
  join_runs(f);
  read_positions_with_nouns(f);
}
