/* How far each mention can be trusted: no further than its source, its setting or any doubt allows.
 */
#include "base/tuning.h"
#include "match/choice/steps.h"

static double lower(double a, double b) { return a < b ? a : b; }

static bool is_count(const rf_span *span) {
  return span->length == 1 && rf_is_integer(span) && !rf_is_by(span, RF_BY_VALUE);
}

static double source_score(const rf_weighed *item) {
  const rf_mention *mention = item->mention;
  if (rf_names_outright(mention) && !mention->is_head) return RF_SCORE_WHOLE;
  if (mention->source != RF_BY_HINT) return RF_SCORE_TELLING;
  return item->setting == RF_FRAMED || mention->content_words > 2 ? RF_SCORE_FRAMED_HINT
                                                                  : RF_SCORE_HINT;
}

static bool is_shaky(const rf_weighed *item) {
  return item->mention->inexact && item->span->length == 1;
}

/* How many unexplained words it can stand among and still be worth a question. */
static size_t bearable_words(const rf_weighed *item) {
  if (is_count(item->span)) return 0;
  if (is_shaky(item) && item->doubts && item->span->clause->unexplained > 1) return 0;
  if (item->mention->source == RF_BY_LABEL) return SIZE_MAX;
  if (item->mention->source == RF_BY_VALUE)
    return RF_HAS(item->span->clause, RF_ASKING_FOR) ? SIZE_MAX : 1;
  return item->mention->source == RF_BY_POSITION ? 1 : item->mention->content_words;
}

/* Less than a whole label, as written, is easily an accident among unexplained words. */
static double setting_score(const rf_weighed *item) {
  const rf_mention *mention = item->mention;
  switch (item->setting) {
  case RF_ALONE:
  case RF_FRAMED: return RF_SCORE_EXACT;
  case RF_ASKED:
    if (is_shaky(item) || is_count(item->span) || rf_is_partial(mention)) return RF_SCORE_LOOSE;
    return mention->source == RF_BY_LABEL ? RF_SCORE_ASKED : RF_SCORE_ORDERED;
  case RF_ORDERED:
    if (is_count(item->span)) return RF_SCORE_TALKED_ABOUT;
    return is_shaky(item) ? RF_SCORE_LOOSE : RF_SCORE_ORDERED;
  case RF_LOOSE:
    return item->span->clause->unexplained <= bearable_words(item) ? RF_SCORE_LOOSE
                                                                   : RF_SCORE_TALKED_ABOUT;
  default: return RF_SCORE_TALKED_ABOUT;
  }
}

/* "The terminal one" is not "Terminal 1". */
static bool ends_in_pronoun(const rf_syntax *syntax, const rf_span *span) {
  const rf_word *last = rf_last_word(span);
  return rf_is_by(span, RF_BY_LABEL) && last->spelled && RF_IS(rf_before(span), ARTICLE) &&
         RF_WORD_HAS(syntax->line, last, THING);
}

/* A bare number after other talk is more likely a quantity, unless that talk was an apology. */
static bool is_count_after_talk(const rf_syntax *syntax, const rf_span *span) {
  return rf_is_by(span, RF_BY_POSITION) && is_count(span) && span->clause > syntax->clauses &&
         span->clause[-1].unexplained && !syntax->scene->numbers_shown &&
         !RF_HAS(syntax->first, POLITE);
}

static rf_weighed weigh(const rf_syntax *syntax, const rf_span *span) {
  rf_weighed item = {
      .mention = span->mention, .span = span, .setting = rf_setting_of(syntax, span)};
  item.doubts = span->mention->doubts | rf_mismatches(syntax, span, span->mention) |
                RF_DOUBT_IF(span->may_be_negated, MAY_BE_NEGATED) |
                RF_DOUBT_IF(ends_in_pronoun(syntax, span), MAY_BE_PRONOUN) |
                RF_DOUBT_IF(is_count_after_talk(syntax, span), MAY_BE_QUANTITY);
  item.score = lower(source_score(&item), setting_score(&item));
  if (item.mention->inexact) item.score = lower(item.score, RF_SCORE_INEXACT);
  if (item.doubts) item.score = lower(item.score, RF_SCORE_DOUBTFUL);
  return item;
}

rf_weighed_list rf_weigh_mentions(rf_arena *arena, const rf_syntax *syntax) {
  rf_weighed *first = syntax->mentions ? RF_NEW(arena, rf_weighed, syntax->mentions) : NULL;
  if (!first) return (rf_weighed_list){0};
  rf_weighed *end = first;
  RF_FOR_SPANS (span, syntax)
    if (span->mention) *end++ = weigh(syntax, span);
  return (rf_weighed_list){first, end};
}
