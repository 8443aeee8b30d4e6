/* The options that several conditions leave. */
#include "match/values/steps.h"

enum { LEFT = 1, WON = 2, WON_EACH = 4, WON_ANY = 8 };

typedef struct sieve {
  rf_work *work;
  const rf_condition *const *conditions;
  size_t count, total;
  uint8_t *marks;
  rf_doubts doubts;
} sieve;

static bool is_tie(double a, double b) {
  return rf_distance(a, b) <= 1e-6 + rf_distance(a, 0) * 1e-12;
}

/* The worst that any condition, other than one that ranks, makes of an option. */
static rf_fate fate_of(const sieve *s, size_t option) {
  rf_fate worst = RF_FITS;
  for (size_t i = 0; i < s->count; i++) {
    rf_fate fate = s->conditions[i]->standings[option].fate;
    if (!rf_ranks(&s->conditions[i]->value) && fate < worst) worst = fate;
  }
  return worst;
}

/* A word that the labels have is simply not in the others. */
static bool leaves_untold(const sieve *s, size_t option) {
  for (size_t i = 0; i < s->count; i++)
    if (s->conditions[i]->standings[option].fate == RF_UNTOLD && !s->conditions[i]->is_literal)
      return true;
  return false;
}

/* Leaves those of the marked options that fare best, if that is at least `least`. */
static size_t keep_fitting(sieve *s, rf_fate least) {
  rf_fate best = least;
  size_t kept = 0;
  bool untold = false;
  for (size_t i = 0; i < s->total; i++)
    if (s->marks[i] && fate_of(s, i) > best) best = fate_of(s, i);
  for (size_t i = 0; i < s->total; i++) {
    if (!s->marks[i]) continue;
    rf_fate fate = fate_of(s, i);
    untold |= fate == RF_UNTOLD && (best == RF_UNTOLD || leaves_untold(s, i));
    s->marks[i] = fate == best;
    kept += fate == best;
  }
  s->doubts |= RF_DOUBT_IF(untold && kept, LACKS_VALUE);
  return kept;
}

/* What keeps the options' values from being compared with one another. */
static void compare_units(const sieve *s, const rf_condition *condition, bool *currencies_differ,
                          bool *rates_differ) {
  const rf_value *first = NULL;
  for (size_t i = 0; i < s->total; i++) {
    const rf_value *value = s->marks[i] & LEFT ? condition->standings[i].ranked : NULL;
    if (!value || (value->kind == RF_KIND_PRICE && value->from.amount <= 0)) continue;
    if (!first) first = value;
    *currencies_differ |= value->currency && first->currency && value->currency != first->currency;
    if (!first->currency && value->currency) first = value;
    bool has_rate = value->kind == RF_KIND_PRICE || value->kind == RF_KIND_RATING;
    *rates_differ |=
        (value->flags ^ first->flags) & (RF_LACKS_UNIT | RF_HAS_ZONE) ||
        (has_rate &&
         (value->thing.group != first->thing.group ||
          (!value->thing.group && !rf_str_equal(value->thing.word, first->thing.word))));
  }
}

static bool competes(const sieve *s, const rf_condition *condition, size_t option) {
  return s->marks[option] & LEFT && condition->standings[option].fate == RF_FITS;
}

/* The least key above `floor`, which may be NULL, and how many options have it. */
static size_t next_key(const sieve *s, const rf_condition *condition, size_t which,
                       const double *floor, double *key) {
  size_t count = 0;
  for (size_t i = 0; i < s->total; i++) {
    double own = condition->standings[i].keys[which];
    if (!competes(s, condition, i) || (floor && (own < *floor || is_tie(own, *floor)))) continue;
    if (count && is_tie(own, *key)) count++;
    else if (!count || own < *key) {
      *key = own;
      count = 1;
    }
  }
  return count;
}

/* The keys of the options at the places that the condition asks for. */
typedef struct places {
  double first, last;
  size_t count;
  bool after_tie;
} places;

static places places_by(const sieve *s, const rf_condition *condition, size_t which) {
  size_t rank = condition->value.rank ? condition->value.rank : 1,
         many = condition->value.many ? condition->value.many : 1;
  places found = {0};
  double key = 0;
  for (size_t place = 1; found.count < many && rf_spend(s->work, s->total / 8); place++) {
    const double floor = key;
    size_t count = next_key(s, condition, which, place > 1 ? &floor : NULL, &key);
    if (!count) break;
    found.after_tie |= place < rank && count > 1;
    if (place < rank) continue;
    if (!found.count) found.first = key;
    found.last = key;
    found.count += count;
  }
  return found;
}

static bool is_at(const places *p, double key) {
  return p->count &&
         (is_tie(key, p->first) || is_tie(key, p->last) || (key > p->first && key < p->last));
}

/* Marks the winners among those left. Returns whether they are as many as were asked for. */
static bool mark_winners(sieve *s, const rf_condition *condition) {
  bool currencies_differ = false, rates_differ = false;
  compare_units(s, condition, &currencies_differ, &rates_differ);
  const places by_first = places_by(s, condition, 0), by_last = places_by(s, condition, 1);
  size_t left = 0, ranked = 0;
  for (size_t i = 0; i < s->total; i++) ranked += competes(s, condition, i);
  for (size_t i = 0; i < s->total; i++) {
    const rf_standing *own = &condition->standings[i];
    if (!(s->marks[i] & LEFT)) continue;
    left++;
    bool wins = own->fate == RF_FITS && is_at(&by_first, own->keys[0]);
    if (wins || currencies_differ || !ranked) s->marks[i] |= WON;
    s->doubts |=
        own->doubts | RF_DOUBT_IF(own->fate != RF_FITS, LACKS_VALUE) |
        RF_DOUBT_IF(own->fate == RF_FITS && wins != is_at(&by_last, own->keys[1]), TWO_VALUES);
  }
  s->doubts |= RF_DOUBT_IF(rates_differ || currencies_differ, UNITS_DIFFER) |
               RF_DOUBT_IF(by_first.after_tie, READS_TWO_WAYS) |
               RF_DOUBT_IF(rf_is_comparative(&condition->value) && left > 2, AMONG_SEVERAL);
  return condition->value.many && by_first.count == condition->value.many && !currencies_differ;
}

/* Where two extremes have different winners, all of them are left to choose from. */
static bool take_extremes(sieve *s) {
  bool ranks = false, means_each = false, agree = false;
  for (size_t i = 0; i < s->total; i++) s->marks[i] |= s->marks[i] ? WON_EACH : 0;
  for (size_t c = 0; c < s->count; c++) {
    if (!rf_ranks(&s->conditions[c]->value)) continue;
    means_each = mark_winners(s, s->conditions[c]) && !ranks;
    ranks = true;
    for (size_t i = 0; i < s->total; i++)
      s->marks[i] =
          (uint8_t)(s->marks[i] & WON ? (s->marks[i] | WON_ANY) & ~WON : s->marks[i] & ~WON_EACH);
  }
  for (size_t i = 0; i < s->total; i++) agree |= (s->marks[i] & WON_EACH) != 0;
  for (size_t i = 0; i < s->total; i++)
    s->marks[i] = (s->marks[i] & (agree ? WON_EACH : WON_ANY)) != 0;
  return means_each;
}

static void mark_candidates(sieve *s, const bool *barred, bool in_view) {
  const rf_scene *scene = s->work->scene;
  rf_indexes view = scene->narrowed.count ? scene->narrowed : scene->shown;
  memset(s->marks, !in_view || !view.count, s->total);
  for (size_t i = 0; i < view.count; i++) s->marks[view.items[i]] = LEFT;
  for (size_t i = 0; in_view && i < scene->ruled_out.count; i++)
    s->marks[scene->ruled_out.items[i]] = 0;
  for (size_t i = 0; barred && i < s->total; i++)
    if (barred[i]) s->marks[i] = 0;
}

/* A day takes the place of the day that narrowed the list. Any other value only adds to it. */
static bool names_a_day(const sieve *s) {
  for (size_t i = 0; i < s->count; i++)
    if (s->conditions[i]->value.kind == RF_KIND_DATE &&
        s->conditions[i]->value.relation == RF_EQUAL)
      return true;
  return false;
}

static void gather_doubts(sieve *s) {
  for (size_t c = 0; c < s->count; c++) {
    const rf_condition *condition = s->conditions[c];
    s->doubts |= condition->doubts;
    if (rf_ranks(&condition->value)) continue;
    for (size_t i = 0; i < s->total; i++)
      s->doubts |= s->marks[i] ? condition->standings[i].doubts : 0;
  }
}

/* "Under 50" says nothing of a list in two currencies, nor "under $10" of months against years. */
static void doubt_mixed_units(sieve *s) {
  memset(s->marks, LEFT, s->total);
  for (size_t c = 0; c < s->count; c++) {
    const rf_value *said = &s->conditions[c]->value;
    bool currencies_differ = false, rates_differ = false;
    if (said->kind != RF_KIND_PRICE || said->relation == RF_EQUAL || rf_ranks(said)) continue;
    compare_units(s, s->conditions[c], &currencies_differ, &rates_differ);
    s->doubts |= RF_DOUBT_IF(currencies_differ || rates_differ, UNITS_DIFFER);
  }
}

rf_sifted rf_sift(rf_work *work, const rf_condition *const *conditions, size_t count,
                  const bool *barred, bool named) {
  sieve s = {work, conditions, count, .total = work->scene->options.count};
  s.marks = rf_spend(work, s.total * count / 2) ? RF_NEW(work->arena, uint8_t, s.total) : NULL;
  if (!s.marks) return (rf_sifted){0};
  doubt_mixed_units(&s);
  mark_candidates(&s, barred, true);
  if (!keep_fitting(&s, RF_NEAR)) {
    mark_candidates(&s, barred, false);
    keep_fitting(&s, named ? RF_UNTOLD : RF_NEAR);
    const rf_scene *scene = work->scene;
    bool has_view = scene->narrowed.count || scene->shown.count || scene->ruled_out.count;
    s.doubts |= RF_DOUBT_IF(has_view && !named && !names_a_day(&s), OUT_OF_VIEW);
  }
  gather_doubts(&s);
  bool means_each = take_extremes(&s);
  return (rf_sifted){rf_marked_options(work->arena, work->scene, s.marks, LEFT), s.doubts,
                     means_each};
}

rf_condition rf_condition_beside(rf_work *work, const rf_table *table,
                                 const rf_condition *comparative, rf_index option) {
  rf_condition bound = *comparative;
  const rf_standing *mark = &comparative->standings[option];
  rf_standing *standings =
      mark->fate == RF_FITS ? rf_new_standings(work, table, table->count) : NULL;
  if (!standings) return (rf_condition){0};
  for (size_t i = 0; i < table->count; i++) {
    rf_standing *own = &standings[i];
    *own = comparative->standings[i];
    if (own->fate != RF_FITS) continue;
    bool beats[2];
    for (size_t k = 0; k < 2; k++)
      beats[k] = own->keys[k] < mark->keys[k] && !is_tie(own->keys[k], mark->keys[k]);
    own->fate = own->ranked->currency != mark->ranked->currency && own->ranked->currency &&
                        mark->ranked->currency
                    ? RF_UNTOLD
                : beats[0] || beats[1] ? RF_FITS
                                       : RF_RULED_OUT_BY_VALUE;
    own->doubts |= mark->doubts | RF_DOUBT_IF(beats[0] != beats[1], TWO_VALUES);
  }
  bound.value.kind = mark->ranked->kind;
  bound.value.relation = comparative->value.relation == RF_LESS ? RF_UNDER : RF_OVER;
  bound.standings = standings;
  return bound;
}
