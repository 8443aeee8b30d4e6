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

/* What the groups of mentions come to. */
typedef struct harvest {
  uint8_t *marks; /* for each option */
  size_t groups;
  bool vague, lacking; /* some group fits several options; or none */
  rf_doubts doubts;
} harvest;

static void add_group(rf_work *work, const rf_preference *total, const rf_weighed *first,
                      const rf_weighed *end, harvest *all) {
  const rf_sifted group = sift_group(work, total, first, end);
  for (size_t i = 0; i < group.options.count; i++) all->marks[group.options.items[i]] = 1;
  all->vague |= group.options.count > 1 && !group.means_each && !first->mention->is_range;
  all->lacking |= !group.options.count;
  all->doubts |= group.doubts;
  all->groups++;
}

static rf_wants wants_of(const rf_syntax *syntax, const harvest *all, size_t count) {
  if (count < 2) return count ? RF_WANTS_ONE : RF_WANTS_WHAT_NONE_HAS;
  return all->vague || (all->groups > 1 && RF_HAS(syntax, OR)) ? RF_WANTS_ONE_OF : RF_WANTS_SEVERAL;
}

/* The conditions have now checked what a label's words alone left in doubt. */
static rf_doubts doubts_of(const rf_syntax *syntax, const rf_preference *total,
                           const rf_weighed *item) {
  if (!takes_part(item, total->best))
    return total->wanted.count ? rf_doubts_of_bystander(item, total->wanted.items[0]) : 0;
  if (is_conditional(item)) return item->doubts | rf_doubts_of_condition(syntax, item);
  return item->doubts & ~(RF_DOUBT(OTHER_VALUE) | RF_DOUBT(ORDINARY_WORD));
}

void rf_add_up_values(rf_work *work, const rf_syntax *syntax, rf_preference *total) {
  harvest all = {.marks = RF_NEW_ZEROED(work->arena, uint8_t, syntax->scene->options.count)};
  const rf_weighed *first = NULL;
  RF_FOR_WEIGHED (item, total->mentions) {
    if (!all.marks || !rf_spend(work, rf_span_total(syntax))) return;
    if (!takes_part(item, total->best) ||
        (first && !starts_another(syntax, first, item, total->best)))
      continue;
    if (first) add_group(work, total, first, item, &all);
    first = item;
  }
  if (!first) return;
  add_group(work, total, first, total->mentions.end, &all);
  total->wanted = rf_marked_options(work->arena, syntax->scene, all.marks, 1);
  total->wants = wants_of(syntax, &all, total->wanted.count);
  total->doubts = all.doubts | RF_DOUBT_IF(all.lacking && all.groups > 1, OTHER_VALUE) |
                  rf_doubts_of_unjudged(syntax);
  RF_FOR_WEIGHED (item, total->mentions) total->doubts |= doubts_of(syntax, total, item);
  total->by_value = true;
  total->as_written = false;
  total->score = total->best->score < RF_SCORE_TELLING ? total->best->score : RF_SCORE_TELLING;
}
