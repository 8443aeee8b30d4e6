/* Options named by their values. */
#include "base/tuning.h"
#include "match/mentions/labels.h"

#define COMPANIONS WARE, MEASURE, ASPECT

static rf_phrase value_phrase(const rf_finder *f, size_t at) {
  return at < f->line->count ? rf_phrase_at(f->line, RF_ROOT_VALUES, at, f->line->count, false)
                             : (rf_phrase){0};
}

static bool word_has(const rf_finder *f, size_t at, rf_roles roles) {
  return at < f->line->count &&
         rf_meaning_has(rf_word_meaning(f->line->lexicon, &f->line->words[at]), roles);
}

static bool follows(const rf_finder *f, size_t at) {
  return at < f->line->count && !f->line->words[at].token.pause;
}

static size_t index_of(const rf_finder *f, const rf_word *word) {
  return (size_t)(word - f->line->words);
}

/* ---- Which conditions take their words ---- */

bool rf_is_ware(const rf_finder *f, size_t at) {
  const rf_phrase noun = value_phrase(f, at);
  return follows(f, at) && (RF_HAS(&noun, WARE, MEASURE) || word_has(f, at, RF_ROLES(THING)));
}

static bool is_linked(const rf_finder *f, size_t at) {
  if (follows(f, at) && word_has(f, at - 1, RF_ROLES(ARTICLE))) at--;
  return follows(f, at) && word_has(f, at - 1, RF_ROLES(LINK));
}

/* The option that a bare number would be as a position, or RF_NO_OPTION. */
static rf_index rival_of(const rf_finder *f, const rf_condition *condition) {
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
  bool has_rival = rival_of(f, condition) != RF_NO_OPTION;
  if (value->flags & RF_IS_ORDINAL && value->relation == RF_EQUAL)
    return has_rival ? !rf_is_ware(f, value->end) && something_fits(f, condition)
                     : !rf_is_thing(value->thing);
  /* Without "between", "2 to 4" is places wherever it can be. */
  bool is_bare_range = value->relation == RF_BETWEEN && !(value->flags & RF_HAS_OPENER) &&
                       f->line->words[value->first].token.kind == RF_TOKEN_INTEGER &&
                       f->line->words[value->end - 1].token.kind == RF_TOKEN_INTEGER &&
                       value->kind == RF_KIND_TIME;
  if (is_bare_range && (f->scene->multi || f->scene->numbers_shown)) return false;
  if (!condition->is_bare) return true;
  bool pointed_at = follows(f, value->first) && word_has(f, value->first - 1U, RF_ROLES(ARTICLE));
  return !f->scene->multi && !(has_rival && f->scene->numbers_shown) &&
         something_fits(f, condition) &&
         (pointed_at || !(rf_is_thing(value->thing) || is_linked(f, value->first)));
}

/* A whole label keeps its words, unless the condition says more with them: "after Monday". */
static bool yields_to_label(const rf_alignment *labels, const rf_value *value, size_t count) {
  for (size_t at = 0; at < value->end && at < count; at++) {
    const rf_alignment *label = &labels[at];
    if (!label->names || label->end <= value->first || label->loose) continue;
    bool lists_ends = value->relation == RF_BETWEEN && !(value->flags & RF_HAS_OPENER) &&
                      !label->is_head && value->end - value->first > 1;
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
    if (follows(f, value->end) && word_has(f, value->end, RF_ROLES(THING)) &&
        labels[value->end].end == value->end + 1)
      labels[value->end].names = NULL;
    if (!at_word[value->first]) at_word[value->first] = condition;
    f->has_values |= !condition->is_bare || value->flags & RF_IS_ORDINAL;
  }
  return at_word;
}

/* ---- Their mentions ---- */

static void claim(rf_finder *f, rf_span *span, const rf_condition *const *conditions, size_t count,
                  rf_doubts doubts) {
  const rf_condition **kept = RF_NEW(f->work->arena, const rf_condition *, count);
  if (!kept) return;
  for (size_t i = 0; i < count; i++) kept[i] = conditions[i];
  const rf_sifted sifted = rf_sift(f->work, kept, count, NULL, false);
  bool is_span = count == 1 && kept[0]->value.relation == RF_BETWEEN &&
                 kept[0]->value.kind == RF_KIND_DATE && !(kept[0]->value.flags & RF_HAS_OPENER) &&
                 span->length > 2;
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
  both.doubts |= RF_DOUBT_IF(rf_is_integer(span), MAY_BE_QUANTITY);
  both.condition_count = 0;
  rf_claim(f, span, both);
}

static const rf_span *last_with_value_role(const rf_finder *f, const rf_span *span,
                                           rf_roles roles) {
  enum { REACH = 5 };
  const rf_span *before = rf_before(span);
  for (size_t left = REACH; before && left; left--, before = rf_before(before))
    for (size_t i = 0; i < before->length; i++)
      if (rf_roles_meet(value_phrase(f, index_of(f, before->word) + i).roles, roles)) return before;
  return NULL;
}

/* "The cheaper one", "the one that is cheaper", or in some languages "the flight more cheap". */
static bool has_definite_article(const rf_span *span) {
  const rf_span *before = rf_before(span);
  for (size_t left = 2; left && before && !RF_HAS(before, ARTICLE) &&
                        (RF_HAS(before, THING, GLUE) || !rf_is_phrase(before));
       left--)
    before = rf_before(before);
  bool opens_clause =
      RF_IS(before, ARTICLE_POINTING) && before + 1 < span && RF_HAS(before + 1, GLUE);
  return RF_IS(before, ARTICLE) && !RF_HAS(before, ARTICLE_INDEFINITE) && !opens_clause;
}

void rf_take_condition(rf_finder *f, rf_span *span, const rf_condition *condition) {
  const rf_value *value = &condition->value;
  span->length = (uint16_t)(value->end - value->first);
  /* "Tonight" is two conditions in one word. */
  bool has_twin = condition + 1 < f->conditions->items + f->conditions->count &&
                  condition[1].value.first == value->first && condition[1].kinds;
  const rf_condition *taken[] = {condition, condition + 1};
  rf_condition *superlative =
      rf_is_comparative(value) &&
              rf_grammar_of(f->line->lexicon, span->word) & RF_ARTICLE_SUPERLATIVES &&
              has_definite_article(span)
          ? RF_NEW(f->work->arena, rf_condition, 1)
          : NULL;
  if (superlative) {
    *superlative = *condition;
    superlative->value.relation = value->relation == RF_LESS ? RF_LEAST : RF_MOST;
    taken[0] = superlative;
  }
  claim(f, span, taken, 1U + has_twin, 0);
  add_rival(f, span, rival_of(f, condition));
}

bool rf_take_companion(const rf_finder *f, rf_span *span, const rf_phrase *phrase, size_t limit) {
  size_t at = index_of(f, span->word);
  rf_phrase noun = rf_phrase_at(f->line, RF_ROOT_VALUES, at, limit, false);
  bool after_value = rf_is_by(rf_before(span), RF_BY_VALUE);
  if (!RF_HAS(&noun, COMPANIONS) &&
      !rf_names_an_attribute(f->conditions->table, rf_thing_at(f->line, at)))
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

/* ---- Comparatives ---- */

static const rf_condition *comparative_of(const rf_span *span) {
  const rf_mention *mention = span->mention;
  return mention && mention->condition_count == 1 &&
                 rf_is_comparative(&mention->conditions[0]->value)
             ? mention->conditions[0]
             : NULL;
}

static bool is_than(const rf_finder *f, const rf_span *span, size_t *words) {
  const rf_phrase than = span ? value_phrase(f, index_of(f, span->word)) : (rf_phrase){0};
  *words = span ? than.end - index_of(f, span->word) : 0;
  return RF_HAS(&than, THAN);
}

/* Makes the spans from `first` to `last` one, and closes up those after them. */
static void merge(rf_finder *f, rf_span *first, const rf_span *last) {
  first->length = (uint16_t)(rf_last_word(last) + 1 - first->word);
  memmove(first + 1, last + 1, (size_t)(f->end - last) * sizeof *first);
  f->end -= last - first;
}

static bool names_one(const rf_span *span) {
  return span && span->mention && span->mention->options.count == 1;
}

/* "Cheaper than United", with its words in whichever order a language has them. Returns the span
 * that it has become, or NULL. */
static rf_span *read_comparison(rf_finder *f, rf_span *span, const rf_condition *comparative) {
  size_t words;
  const rf_span *first = span, *last = span, *mark = NULL;
  const rf_span *next = RF_IS(rf_after(span), THING) ? rf_after(span + 1) : rf_after(span),
                *before = rf_before(span);
  if (is_than(f, next, &words)) {
    for (mark = next; mark && mark->word < next->word + words;) mark = rf_after(mark);
    last = mark = RF_IS(mark, ARTICLE) ? rf_after(mark) : mark;
  } else if (names_one(before) && is_than(f, rf_before(before), &words)) {
    mark = before;
    first = before - 1;
  } else if ((last = last_with_value_role(f, span, RF_ROLES(THAN))) && is_than(f, last, &words) &&
             last->word + words == span->word) {
    first = mark = rf_before(last);
    last = span;
  } else {
    return NULL;
  }
  rf_condition *bound = names_one(mark) ? RF_NEW(f->work->arena, rf_condition, 1) : NULL;
  if (bound)
    *bound = rf_condition_beside(f->work, f->conditions->table, comparative,
                                 mark->mention->options.items[0]);
  if (!bound || !bound->kinds) {
    /* "Cheaper than that" compares with nothing that is known. */
    rf_recast(span, RF_ROLES(LINK, LINK_BOUND));
    return span;
  }
  rf_span *whole = f->first + (first - f->first);
  rf_doubts doubts = mark->mention->doubts;
  bound->value.first = (uint16_t)index_of(f, first->word);
  bound->value.end = (uint16_t)(index_of(f, rf_last_word(last)) + 1);
  merge(f, whole, last);
  claim(f, whole, (const rf_condition *[]){bound}, 1, doubts);
  return whole;
}

/* "Anything cheaper?" and "is there a later one" want other options. */
static bool seeks_others(rf_finder *f, rf_span *span) {
  const rf_span *seeking = last_with_value_role(f, span, RF_ROLES(SEEKING));
  if (!seeking || has_definite_article(span)) return false;
  for (rf_span *word = span; word >= seeking || RF_HAS(word, QUESTION, GLUE, WANT); word--) {
    rf_recast(word, word == span ? RF_ROLES(REJECT, SEEKING) : RF_ROLES(FILLER, SEEKING));
    if (word->pause) break;
  }
  return true;
}

static void read_comparatives(rf_finder *f) {
  for (rf_span *span = f->first; span < f->end; span++) {
    const rf_condition *comparative = comparative_of(span);
    rf_span *whole = comparative ? read_comparison(f, span, comparative) : NULL;
    if (whole) span = whole;
    else if (comparative && !seeks_others(f, span) && !has_definite_article(span) &&
             !RF_IS(rf_after(span), THING)) {
      /* By itself, "later" puts the matter off, and "cheaper" may ask for another list. */
      if (word_has(f, index_of(f, span->word), RF_ROLES(DEFER)))
        rf_recast(span, rf_word_meaning(f->line->lexicon, span->word)->roles);
      rf_add_doubts(f, span, RF_DOUBT(AMONG_SEVERAL));
    }
  }
}

/* ---- Runs ---- */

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
      merge(f, span, next);
      claim(f, span, all, count, run->doubts | more->doubts);
      next = rf_after(span);
    }
}

/* "The last train" may be the last in the list or the last to leave. */
static void square_ends(rf_finder *f) {
  const rf_table *table = f->conditions->table;
  bool among_values = rf_is_among_values(table, -1);
  for (rf_span *span = f->first; span < f->end; span++) {
    rf_span *noun = span + 1;
    if (!rf_is_by(span, RF_BY_POSITION) || !names_one(span) || rf_is_integer(span) ||
        !rf_after(span) || noun->mention)
      continue;
    const rf_phrase ware = value_phrase(f, index_of(f, noun->word));
    bool is_first = span->mention->place == 1;
    if (!RF_HAS(&ware, WARE, MEASURE) && !rf_is_unknown(noun)) continue;
    if (RF_HAS(&ware, WARE, MEASURE) && !span->mention->doubts && among_values &&
        ware.end == index_of(f, noun->word) + noun->length)
      noun->roles = RF_ROLES(THING, WARE);
    rf_condition *when =
        is_first || span->rank == -1 ? RF_NEW(f->work->arena, rf_condition, 1) : NULL;
    if (!when) continue;
    *when = rf_implied_condition(f->work, f->conditions->table,
                                 (rf_value){.relation = is_first ? RF_LEAST : RF_MOST,
                                            .kinds = RF_KIND(TIME) | RF_KIND(DATE)});
    rf_index there = span->mention->options.items[0];
    rf_span other = *span;
    if (when->kinds) claim(f, &other, (const rf_condition *[]){when}, 1, 0);
    if (!when->kinds || !other.mention || rf_indexes_have(other.mention->options, there)) continue;
    *span = other;
    add_rival(f, span, there);
  }
}

/* "Anything cheaper?" needs no prices on show. But "a longer one" may describe an option. */
static void find_other_wishes(rf_finder *f) {
  const rf_values *values = &f->conditions->values;
  rf_span *span = f->first;
  for (size_t i = 0; i < values->count; i++) {
    const rf_value *value = &values->items[i];
    if (!rf_is_comparative(value) || value->kinds == RF_ANY_KIND ||
        !(value->kinds & (RF_KIND(PRICE) | RF_KIND(TIME) | RF_KIND(RATING))))
      continue;
    while (index_of(f, rf_last_word(span)) + 1 < value->end) span++;
    if (!span->mention && !rf_after(span) && !RF_HAS(span, SEEKING, RF_DISMISSING, EXCEPT) &&
        RF_IS(rf_before(span), VAGUE, GLUE))
      seeks_others(f, span);
  }
}

void rf_join_values(rf_finder *f) {
  find_other_wishes(f);
  if (!f->conditions->table) return;
  read_comparatives(f);
  join_runs(f);
  square_ends(f);
}
