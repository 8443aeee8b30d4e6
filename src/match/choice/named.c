/* Adds up the mentions by name and by place. */
#include "base/tuning.h"
#include "match/choice/steps.h"

enum { WANTED = 1, REFUSED = 2, FITS_LATEST = 4, FITS_ALL = 8 };

typedef struct sum {
  rf_work *work;
  const rf_syntax *syntax;
  uint8_t *marks; /* for each option */
  rf_preference total;
} sum;

static void mark(sum *s, rf_indexes options, uint8_t bit) {
  if (!rf_spend(s->work, options.count / 4)) return;
  for (size_t i = 0; i < options.count; i++) s->marks[options.items[i]] |= bit;
}

static rf_indexes marked(const sum *s, uint8_t bit) {
  return rf_marked_options(s->work->arena, s->syntax->scene, s->marks, bit);
}

static bool is_refusal(const rf_weighed *item) {
  const rf_clause *clause = item->span->clause;
  rf_mention_source source = item->mention->source;
  return item->span->negated && !clause->is_question &&
         (source == RF_BY_LABEL || source == RF_BY_VALUE || !clause->unexplained ||
          (clause->unexplained == 1 && source != RF_BY_HINT));
}

static bool stands(const rf_weighed *item) {
  return !item->span->negated && !item->span->retracted;
}

static bool is_live(const rf_weighed *item) {
  return stands(item) && item->score > RF_SCORE_TALKED_ABOUT;
}

/* Beside a clear answer, part of a label among other words is an accident. So is a bare number in
 * another clause, where the reply has more to say. */
static bool counts_beside(const rf_syntax *syntax, const rf_weighed *item, const rf_weighed *best) {
  if (!is_live(item)) return false;
  if (item == best || item->mention->source == RF_BY_LABEL || best->score < RF_SCORE_DESCRIBED)
    return true;
  bool quantity = item->mention->source == RF_BY_POSITION && best->mention->source == RF_BY_LABEL &&
                  syntax->unexplained && !syntax->scene->multi && rf_is_integer(item->span);
  return item->setting <= RF_FRAMED && !quantity;
}

static bool is_as_written(const rf_weighed *item) {
  return !item->mention->inexact && !item->mention->is_head && !item->doubts &&
         item->setting <= RF_FRAMED && rf_names_outright(item->mention);
}

/* Clears FITS_ALL from the options that this mention does not fit, and says how many keep it. */
static size_t intersect(sum *s, rf_indexes fitting, rf_indexes among) {
  size_t kept = 0;
  mark(s, fitting, FITS_LATEST);
  if (!rf_spend(s->work, among.count / 4)) return 0;
  for (size_t i = 0; i < among.count; i++) {
    uint8_t *bits = &s->marks[among.items[i]];
    if (!(*bits & FITS_LATEST) || *bits & REFUSED) *bits &= (uint8_t)~FITS_ALL;
    kept += (*bits & FITS_ALL) != 0;
  }
  for (size_t i = 0; i < fitting.count; i++) s->marks[fitting.items[i]] &= (uint8_t)~FITS_LATEST;
  return kept;
}

/* After the list was narrowed, words that fit one of those shown mean that one. */
static rf_indexes fitting_all(const sum *s) {
  rf_indexes fitting = marked(s, FITS_ALL);
  rf_indexes shown = s->syntax->scene->shown;
  size_t in_view = 0;
  for (size_t i = 0; i < shown.count; i++) in_view += (s->marks[shown.items[i]] & FITS_ALL) != 0;
  if (in_view && fitting.count) fitting.count = in_view;
  return fitting;
}

/* Whether a whole label stands in the reply that is neither wanted nor refused. */
static bool names_another(const sum *s) {
  RF_FOR_WEIGHED (item, s->total.mentions)
    if (item->mention->source == RF_BY_LABEL && stands(item) &&
        !(s->marks[item->mention->options.items[0]] & (WANTED | REFUSED)))
      return true;
  return false;
}

static void add_up_wants(sum *s) {
  const rf_syntax *syntax = s->syntax;
  rf_preference *total = &s->total;
  const rf_weighed *best = total->best;
  double weakest = best->score;
  bool vague = false;
  bool has_range = false;
  size_t fitting = 0;
  mark(s, best->mention->options, FITS_ALL);
  RF_FOR_WEIGHED (item, total->mentions) {
    if (!counts_beside(syntax, item, best)) continue;
    const rf_mention *mention = item->mention;
    if (!mention->options.count) {
      total->wants = RF_WANTS_NO_SUCH_PLACE;
      return;
    }
    mark(s, mention->options, WANTED);
    fitting = intersect(s, mention->options, best->mention->options);
    vague |= mention->options.count > 1 && !mention->is_range;
    has_range |= mention->is_range;
    total->as_written &= is_as_written(item);
    if (item->score < weakest) weakest = item->score;
  }
  for (size_t i = 0; i < syntax->scene->options.count; i++)
    if (s->marks[i] & REFUSED) s->marks[i] = REFUSED;
  bool listed = vague && syntax->scene->multi && RF_HAS(syntax, AND) && syntax->mentions > 1;
  bool apart = !fitting || has_range || listed;
  total->wanted = apart ? marked(s, WANTED) : fitting_all(s);
  total->score = apart ? weakest : best->score;
  if (total->wanted.count > 1) total->wants = apart && !vague ? RF_WANTS_SEVERAL : RF_WANTS_ONE_OF;
  else if (total->wanted.count) total->wants = RF_WANTS_ONE;
  total->doubts = syntax->doubts | rf_second_thoughts(syntax, best) |
                  RF_DOUBT_IF(names_another(s), OTHER_LABEL);
}

/* "all" or "both", with nothing else in its clause but exceptions. */
static bool wants_all(const rf_syntax *syntax) {
  if (!RF_HAS(syntax, ALL) || syntax->unexplained) return false;
  RF_FOR_SPANS (span, syntax) {
    if (span->clause->is_question) break;
    if (RF_HAS(span, NEGATION_AFTER) && span > syntax->first && span[-1].mention) continue;
    if (RF_HAS(span, RF_NEGATING, RF_DISMISSING, RF_WAVERING, EXCEPT)) break;
    if (RF_HAS(span, ALL)) return !RF_HAS(span->clause, NEGATION_AFTER) || span->clause->mentions;
  }
  return false;
}

/* Whether "both" or "all three" is said of another number of options. */
static bool miscounts(const rf_syntax *syntax, size_t count) {
  RF_FOR_SPANS (span, syntax) {
    if (RF_HAS(span, ALL_TWO) && count != 2) return true;
    if (RF_HAS(span, ALL) && span->slot && span->slot->token.value != (int32_t)count) return true;
  }
  return false;
}

static void add_all(sum *s) {
  const rf_syntax *syntax = s->syntax;
  rf_preference *total = &s->total;
  for (size_t place = 1; place <= rf_shown_count(syntax->scene); place++) {
    uint8_t *bits = &s->marks[rf_option_at(syntax->scene, (int32_t)place)];
    if (!(*bits & REFUSED)) *bits = WANTED;
  }
  total->wanted = marked(s, WANTED);
  total->wants = total->wanted.count ? RF_WANTS_SEVERAL : RF_WANTS_NOTHING;
  total->score = RF_SCORE_TELLING;
  total->as_written = false;
  RF_FOR_CLAUSES (clause, syntax)
    total->doubts |=
        RF_DOUBT_IF(RF_HAS(clause, ALL) && rf_is_other_order(syntax, clause, false), OTHER_ORDER);
  total->doubts |= syntax->doubts | rf_doubts_of_hedging(syntax) |
                   RF_DOUBT_IF(RF_HAS(syntax, OR), ALTERNATIVE) |
                   RF_DOUBT_IF(RF_HAS(syntax, EXCEPT, RF_NEGATING, NO) && !total->refused.count,
                               UNMET_EXCEPTION) |
                   RF_DOUBT_IF(miscounts(syntax, total->wanted.count), MISCOUNTED);
}

static const rf_weighed *best_of(rf_weighed_list mentions) {
  const rf_weighed *best = NULL;
  RF_FOR_WEIGHED (item, mentions)
    if (is_live(item) && (!best || item->score > best->score)) best = item;
  return best;
}

/* Returns whether anything is refused, if only a place that the list lacks. */
static bool add_up_refusals(sum *s) {
  bool refusing = false;
  RF_FOR_WEIGHED (item, s->total.mentions) {
    bool withdrawn = item->span->retracted && !s->total.best && item->score > RF_SCORE_TALKED_ABOUT;
    if (!withdrawn && !is_refusal(item)) continue;
    mark(s, item->mention->options, REFUSED);
    refusing = true;
  }
  if (refusing) s->total.refused = marked(s, REFUSED);
  return refusing;
}

rf_preference rf_add_up_named(rf_work *work, const rf_syntax *syntax) {
  sum s = {work, syntax, .total.as_written = true};
  bool all = wants_all(syntax);
  if (syntax->mentions || all)
    s.marks = RF_NEW_ZEROED(work->arena, uint8_t, syntax->scene->options.count);
  if (!s.marks) return s.total;
  s.total.mentions = rf_weigh_mentions(work->arena, syntax);
  s.total.best = best_of(s.total.mentions);
  bool refusing = add_up_refusals(&s);
  if (s.total.best && rf_speaks_of_values(&s.total)) {
    rf_add_up_values(work, syntax, &s.total);
    s.total.doubts |= syntax->doubts | rf_second_thoughts(syntax, s.total.best);
  } else if (s.total.best) add_up_wants(&s);
  else if (all && (syntax->scene->multi || !refusing)) add_all(&s);
  bool all_that_fit =
      all && s.total.wants == RF_WANTS_ONE_OF && (syntax->mentions == 1 || s.total.by_value);
  if (all_that_fit) s.total.wants = RF_WANTS_SEVERAL;
  s.total.doubts |=
      RF_DOUBT_IF(all_that_fit && miscounts(syntax, s.total.wanted.count), MISCOUNTED);
  return s.total;
}
