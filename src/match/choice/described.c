/* Adds up the words of descriptions, each of which is only a vote. */
#include "base/tuning.h"
#include "match/choice/steps.h"

static bool has_descriptions(rf_options options) {
  for (size_t i = 0; i < options.count; i++)
    if (options.items[i].description.length) return true;
  return false;
}

bool rf_needs_descriptions(const rf_syntax *syntax, const rf_preference *named) {
  bool label_speaks =
      named->wants != RF_WANTS_NOTHING &&
      (!named->best || named->best->setting <= RF_FRAMED || named->score >= RF_SCORE_DESCRIBED);
  return !label_speaks && syntax->unexplained && has_descriptions(syntax->scene->options);
}

/* A question describes nothing that the person wants. */
static rf_weighed_list find_votes(rf_work *work, const rf_syntax *syntax) {
  bool *stated = RF_NEW(work->arena, bool, rf_span_total(syntax));
  if (!stated) return (rf_weighed_list){0};
  RF_FOR_SPANS (span, syntax) stated[span - syntax->first] = !span->clause->is_question;
  rf_mentions found = rf_find_described(
      work, syntax->matched, &(rf_spans){.first = syntax->first, .end = syntax->end}, stated);
  rf_weighed *votes = found.count ? RF_NEW(work->arena, rf_weighed, found.count) : NULL;
  if (!votes) return (rf_weighed_list){0};
  for (size_t i = 0; i < found.count; i++)
    votes[i] = (rf_weighed){&found.items[i], rf_span_of_word(syntax, found.items[i].word),
                            .score = RF_SCORE_TALKED_ABOUT, .setting = RF_LOOSE};
  return (rf_weighed_list){votes, votes + found.count};
}

static rf_index option_of(const rf_weighed *vote) { return vote->mention->options.items[0]; }

static bool is_against(const rf_weighed *vote) {
  for (const rf_span *span = vote->span->clause->first; span <= vote->span; span++)
    if (RF_HAS(span, NEGATION, EXCEPT, NO, REPAIR, RF_DISMISSING)) return true;
  return RF_HAS(vote->span->clause, NEGATION_AFTER);
}

typedef struct count {
  int for_it, against_it, for_others;
} count;

static count count_for(rf_weighed_list votes, rf_index option) {
  count found = {0};
  RF_FOR_WEIGHED (vote, votes) {
    if (option_of(vote) != option) found.for_others += !is_against(vote);
    else if (is_against(vote)) found.against_it++;
    else found.for_it++;
  }
  return found;
}

/* Two characters of a script without spaces count as one word. 0 if the option has no lead. */
static double score_of(count votes, bool unspaced) {
  enum { FIRM_LEAD = 2, MOST_STEPS = 3 };
  int lead = (votes.for_it - votes.against_it - votes.for_others) / (unspaced ? 2 : 1);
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
  total.score = score_of(count_for(total.mentions, option_of(best)), !best->mention->content_words);
  if (total.score <= 0) return total;
  total.best = best;
  total.wants = RF_WANTS_ONE;
  total.wanted = best->mention->options;
  total.doubts = RF_DOUBT_IF(RF_HAS(syntax, RF_WAVERING, CONDITION, RETRACT, DEFER), HEDGED);
  return total;
}
