/* Adds up the words of descriptions, each of which is only a vote. */
#include "base/tuning.h"
#include "match/choice/steps.h"

static bool has_descriptions(rf_options options) {
  for (size_t i = 0; i < options.count; i++)
    if (options.items[i].description.length) return true;
  return false;
}

bool rf_needs_descriptions(const rf_syntax *syntax, const rf_preference *named) {
  bool label_speaks = named->wants != RF_WANTS_NOTHING &&
                      (!named->best || named->by_value || named->best->setting <= RF_FRAMED ||
                       named->score >= RF_SCORE_DESCRIBED);
  return !label_speaks && syntax->unexplained && has_descriptions(syntax->scene->options);
}

/* Neither a question nor a label in a remark describes what the person wants. "Its filling is
 * apple" does describe. */
static bool may_describe(const rf_span *span) {
  const bool is_remarked_on = rf_is_by(span, RF_BY_LABEL) && RF_HAS(span->clause, REMARK) &&
                              !(RF_IS(rf_before(span), REMARK) && RF_IS(rf_before(span), GLUE));
  return !span->clause->is_question && !is_remarked_on;
}

static rf_weighed_list find_votes(rf_work *work, const rf_syntax *syntax) {
  bool *stated = RF_NEW(work->arena, bool, rf_span_total(syntax));
  if (!stated) return (rf_weighed_list){0};
  RF_FOR_SPANS (span, syntax) stated[span - syntax->first] = may_describe(span);
  rf_mentions found = rf_find_described(
      work, syntax->matched, &(rf_spans){.first = syntax->first, .end = syntax->end}, stated);
  rf_weighed *votes = found.count ? RF_NEW(work->arena, rf_weighed, found.count) : NULL;
  if (!votes) return (rf_weighed_list){0};
  for (size_t i = 0; i < found.count; i++) {
    const rf_span *span = rf_span_of_word(syntax, found.items[i].word);
    rf_doubts doubts = rf_mismatches(syntax, span, &found.items[i]) |
                       RF_DOUBT_IF(span->may_be_negated, MAY_BE_NEGATED) |
                       RF_DOUBT_IF(span->retracted, OPPOSED);
    votes[i] = (rf_weighed){&found.items[i], span, doubts, RF_SCORE_TALKED_ABOUT, RF_LOOSE};
  }
  return (rf_weighed_list){votes, votes + found.count};
}

static rf_index option_of(const rf_weighed *vote) { return vote->mention->options.items[0]; }

/* In half votes, since two characters of a script without spaces count as one word. */
enum { VOTE = 2 };

typedef struct count {
  int for_it, against_it, for_others;
  rf_doubts doubts;
} count;

static count count_for(rf_weighed_list votes, rf_index option) {
  count found = {0};
  RF_FOR_WEIGHED (vote, votes) {
    int weight = rf_word_is(vote->mention->word, RF_TOKEN_UNSPACED) ? 1 : VOTE;
    bool own = option_of(vote) == option;
    if (vote->span->negated) found.against_it += own ? weight : 0;
    else *(own ? &found.for_it : &found.for_others) += weight;
    if (own) found.doubts |= vote->doubts;
  }
  return found;
}

/* 0 if the option has no lead. */
static double score_of(count votes) {
  enum { FIRM_LEAD = 2, MOST_STEPS = 3 };
  int lead = (votes.for_it - votes.against_it - votes.for_others) / VOTE;
  if (lead <= 0) return 0;
  if (lead < FIRM_LEAD + (votes.for_others > 0) || votes.against_it) return RF_SCORE_HINT;
  return RF_SCORE_DESCRIBED +
         RF_SCORE_DESCRIBED_STEP * (lead - FIRM_LEAD > MOST_STEPS ? MOST_STEPS : lead - FIRM_LEAD);
}

rf_preference rf_add_up_described(rf_work *work, const rf_syntax *syntax) {
  rf_preference total = {.mentions = find_votes(work, syntax)};
  const rf_weighed *best = NULL, *worst = NULL;
  int most = 0, least = 0;
  RF_FOR_WEIGHED (vote, total.mentions) {
    count votes = count_for(total.mentions, option_of(vote));
    int balance = votes.for_it - votes.against_it;
    if (balance > most) {
      best = vote;
      most = balance;
    } else if (balance < least) {
      worst = vote;
      least = balance;
    }
  }
  if (!best) {
    if (worst) total.refused = worst->mention->options;
    return total;
  }
  count votes = count_for(total.mentions, option_of(best));
  total.score = score_of(votes);
  if (total.score <= 0) return total;
  total.best = best;
  total.wants = RF_WANTS_ONE;
  total.wanted = best->mention->options;
  total.doubts = syntax->doubts | votes.doubts | rf_doubts_of_hedging(syntax);
  return total;
}
