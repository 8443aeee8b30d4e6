/* Whether a mention is asked for or merely talked about, and so its score. */
#include "base/tuning.h"
#include "match/links.h"
#include "match/passes.h"
#include "match/prompt.h"

#define APPROVING (RF_IS(APPROVE) | RF_IS(WANT_AFTER) | RF_IS(OKAY) | RF_IS(AGREE))

enum { MOST_WORDS_INTO_A_REQUEST = 3 };

/* What lies to one side of a mention, up to the nearest frame. */
typedef struct side {
  rf_roles frame;
  unsigned unexplained;
  bool linked; /* a preposition stands between the mention and an unexplained word */
  bool remark, modified;
  bool engulfed; /* the frame may be the end of a longer word, or someone else's wish */
} side;

static side look(const rf_reading *reading, size_t at, int step, rf_roles frames) {
  const rf_clause *clause = &reading->clauses[reading->pieces[at].clause];
  side found = {0};
  bool link = false;
  bool moved_on = false; /* past an "and" or a "that", a verb has another subject */
  for (int i = (int)at + step, left = RF_FARTHEST_FRAME;
       i >= clause->first && i < clause->end && left; i += step, left--) {
    const rf_piece *piece = &reading->pieces[i];
    found.frame = piece->roles & frames;
    if (found.frame) {
      found.engulfed = i > clause->first && rf_is_unspaced(reading, piece) &&
                       (rf_is_unknown(piece - 1) || piece[-1].roles & RF_IS(REMARK));
      break;
    }
    bool talk = piece->mention && piece->mention->evidence == RF_BY_POSITION && clause->unexplained;
    found.unexplained += piece->unexplained || talk;
    found.remark |=
        !moved_on && piece->roles & RF_IS(REMARK) && (piece->unexplained || found.unexplained);
    moved_on |= step > 0 && found.unexplained && piece->roles & (RF_IS(AND) | RF_IS(ARTICLE));
    found.modified |= rf_is_unknown(piece) && !piece->echo && i == (int)at + step;
    found.linked |= link && piece->unexplained;
    link |= (piece->roles & RF_IS(LINK)) != 0;
  }
  return found;
}

/* "Delete the draft" does not choose the draft, unless deleting is what the bot asked about. */
static bool is_other_order(rf_reading *reading, const rf_clause *clause,
                           const rf_mention *mention) {
  rf_roles verbs = mention->evidence > RF_BY_BADGE ? RF_IS(COMMAND) | RF_IS(UNDO) : RF_IS(UNDO);
  for (size_t at = clause->first;
       clause->roles & verbs && at < clause->end && at < (size_t)clause->first + RF_FARTHEST_FRAME;
       at++)
    if (reading->pieces[at].roles & verbs && !rf_prompt_has(reading, &reading->pieces[at]))
      return true;
  return false;
}

/* Whether the next clause asks for "that one", or approves of it, and says nothing else. */
static bool is_taken_up(const rf_reading *reading, const rf_clause *clause) {
  const rf_roles asking = RF_ASKING_FOR | RF_IS(APPROVE) | RF_IS(COMMAND);
  const rf_clause *next = clause + 1;
  if (next == reading->clauses + reading->clause_count || next->unexplained || next->is_question ||
      next->roles & ~(asking | RF_SMALL_WORDS | RF_IS(REQUEST) | RF_IS(SYNONYM)))
    return false;
  return next->roles & asking && next->roles & RF_IS(ARTICLE) && next->roles & RF_IS(GLUE);
}

/* A label with a detail or a word for its kind, and no sentence around it: "Economy for two", "the
 * savings account, please". */
static bool is_terse_answer(const rf_reading *reading, size_t at, side right) {
  const rf_clause *clause = &reading->clauses[reading->pieces[at].clause];
  /* Many languages mark a question by nothing but its end. */
  if (clause->ends_asking && !right.frame) return false;
  if (clause->head < at && reading->pieces[clause->head].roles & RF_IS(GLUE) && !right.frame &&
      !reading->lexicon.verb_last)
    return false;
  const rf_piece *next = rf_piece_after(reading, at);
  if (next && rf_is_unknown(next)) next = rf_piece_after(reading, at + 1);
  bool detail = rf_has_role(next, RF_IS(LINK));
  if (!right.modified && rf_has_role(next, RF_IS(DATE))) return right.unexplained == 1;
  if (!right.modified) return detail && right.unexplained <= 2;
  if (detail) {
    const rf_piece *object = rf_piece_after(reading, (size_t)(next - reading->pieces));
    return object && rf_word_is_number(rf_first_word(reading, object));
  }
  return clause->unexplained == 1 && rf_has_role(rf_piece_before(reading, at), RF_IS(ARTICLE)) &&
         (clause->roles & RF_IS(LINK) ||
          (reading->unexplained == 1 && reading->roles & (RF_IS(POLITE) | RF_IS(YES))));
}

/* "After Monday" is not Monday, and "thanks for the support" asks for nothing. */
static bool is_set_aside_by_link(const rf_reading *reading, size_t at) {
  if (rf_has_role(rf_piece_before(reading, at), RF_IS(ARTICLE))) at--;
  const rf_piece *link = rf_piece_before(reading, at);
  if (!rf_has_role(link, RF_IS(LINK))) return false;
  const rf_piece *manners = rf_piece_before(reading, at - 1);
  return rf_has_all_roles(link, RF_BOUND) ||
         (rf_has_role(manners, RF_IS(POLITE)) &&
          manners - reading->pieces <= reading->clauses[link->clause].head);
}

/* Whether one of the pieces speaks of the past or of other people. */
static bool has_remark(const rf_reading *reading, size_t first, size_t end) {
  for (size_t at = first; at < end && at < first + RF_FARTHEST_FRAME; at++)
    if (reading->pieces[at].unexplained && reading->pieces[at].roles & RF_IS(REMARK)) return true;
  return false;
}

/* "I'll email you" tells what the person does, and so does "I" before a word with a prefix that
 * says where. "I'll walk" is an answer. */
static bool is_own_doing(const rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  if (!rf_has_all_roles(rf_piece_before(reading, at), RF_SUBJECT) || piece->end - piece->first > 1)
    return false;
  const rf_links *links = &reading->links[piece->first];
  bool prefixed = links->count && links->items[0].fit == RF_FIT_EXACT &&
                  reading->catalog.terms[links->items[0].term].token.length <
                      rf_first_word(reading, piece)->token.length;
  return prefixed || rf_has_role(rf_piece_after(reading, at), RF_IS(GLUE));
}

/* "I heard you can pay cash" runs on from who said so. */
static bool is_reported(const rf_reading *reading, const rf_clause *clause) {
  const rf_piece *before = rf_piece_before(reading, clause->first);
  return before && before->unexplained && before->roles & RF_IS(REMARK);
}

static rf_setting setting_of(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  const rf_clause *clause = &reading->clauses[piece->clause];
  if (clause->is_question || clause->roles & RF_IS(BECAUSE)) return RF_TALKED_ABOUT;
  if (is_own_doing(reading, at) || is_reported(reading, clause) ||
      is_other_order(reading, clause, piece->mention) || is_set_aside_by_link(reading, at))
    return RF_LOOSE;
  if (!clause->unexplained) {
    rf_roles framing = RF_ASKING_FOR | RF_ORDERING | APPROVING | RF_IS(THING);
    if (clause->roles & framing) return RF_FRAMED;
    /* "You're an agent?" asks, though no word of it does. */
    return clause->ends_asking && reading->pieces[clause->head].roles & RF_IS(GLUE) ? RF_LOOSE
                                                                                    : RF_ALONE;
  }
  side left = look(reading, at, -1, RF_ASKING_FOR | RF_ORDERING);
  rf_roles verbs_after = reading->lexicon.verb_last ? RF_ORDERING | RF_IS(OPEN) : 0;
  /* In "Dumbo is the film I want", the request comes last. */
  bool ends_wanting = reading->pieces[clause->end - 1].roles & RF_IS(WANT);
  side right = look(reading, at, 1, APPROVING | verbs_after | (ends_wanting ? RF_IS(WANT) : 0));
  bool whole = piece->mention->evidence == RF_BY_LABEL;
  if (rf_is_unspaced(reading, piece) && (left.modified || right.modified || left.engulfed))
    return RF_LOOSE;
  if (left.frame && !left.remark) {
    if ((!whole && right.modified) || has_remark(reading, clause->first, at)) return RF_LOOSE;
    if (!left.unexplained) return right.remark && !right.frame ? RF_LOOSE : RF_ASKED;
    return whole && left.unexplained <= MOST_WORDS_INTO_A_REQUEST ? RF_ORDERED : RF_LOOSE;
  }
  if (whole && reading->mentions == 1 && is_taken_up(reading, clause)) return RF_ORDERED;
  if (left.remark ||
      (clause->roles & RF_IS(REMARK) && !right.frame && (!whole || left.unexplained)))
    return clause->roles & (RF_IS(APPROVE) | RF_IS(WANT)) ? RF_LOOSE : RF_TALKED_ABOUT;
  if (left.unexplained || right.remark || has_remark(reading, at, clause->end)) return RF_LOOSE;
  /* "For me" and "ok" lean on the words before them: "Monday is a nightmare for me". */
  if (right.frame && right.unexplained && !reading->lexicon.verb_last &&
      !(right.frame & (RF_IS(APPROVE) | RF_IS(WANT))))
    return whole && is_terse_answer(reading, at, right) ? RF_ORDERED : RF_LOOSE;
  if (right.frame && (whole || !right.modified) && right.unexplained <= 1) return RF_ASKED;
  return whole && (right.frame || is_terse_answer(reading, at, right)) ? RF_ORDERED : RF_LOOSE;
}

static double lower(double a, double b) { return a < b ? a : b; }

static double evidence_score(const rf_piece *piece) {
  const rf_mention *mention = piece->mention;
  switch (mention->evidence) {
  case RF_BY_LABEL:
  case RF_BY_POSITION: return RF_SCORE_WHOLE;
  case RF_BY_BADGE:
  case RF_BY_TELLING_WORDS: return RF_SCORE_TELLING;
  default:
    return mention->setting == RF_FRAMED || piece->value > 2 ? RF_SCORE_FRAMED_HINT : RF_SCORE_HINT;
  }
}

static bool is_count(const rf_reading *reading, const rf_piece *piece) {
  return piece->end - piece->first == 1 &&
         rf_first_word(reading, piece)->token.kind == RF_TOKEN_INTEGER;
}

/* Less than a whole label, as written, is easily an accident among unexplained words. */
static double setting_score(const rf_reading *reading, const rf_piece *piece) {
  const rf_mention *mention = piece->mention;
  bool one_word = piece->end - piece->first == 1;
  bool shaky = mention->inexact && one_word;
  bool count = is_count(reading, piece);
  size_t unexplained = reading->clauses[piece->clause].unexplained;
  switch (mention->setting) {
  case RF_ALONE:
  case RF_FRAMED: return RF_SCORE_EXACT;
  case RF_ASKED:
    if (shaky || count || mention->evidence > RF_BY_BADGE) return RF_SCORE_LOOSE;
    return mention->evidence == RF_BY_LABEL ? RF_SCORE_ASKED : RF_SCORE_ORDERED;
  case RF_ORDERED: return count ? RF_SCORE_TALKED_ABOUT : shaky ? RF_SCORE_LOOSE : RF_SCORE_ORDERED;
  case RF_LOOSE: {
    size_t bearable = count || (shaky && mention->doubtful && unexplained > 1) ? 0
                      : mention->evidence == RF_BY_LABEL                       ? SIZE_MAX
                      : mention->evidence == RF_BY_POSITION                    ? 1
                                                            : (size_t)piece->value;
    return unexplained <= bearable ? RF_SCORE_LOOSE : RF_SCORE_TALKED_ABOUT;
  }
  default: return RF_SCORE_TALKED_ABOUT;
  }
}

/* A bare number after other talk is more likely a quantity, unless that talk was an apology. */
static bool follows_talk(const rf_reading *reading, const rf_piece *piece) {
  const rf_clause *before = piece->clause ? &reading->clauses[piece->clause - 1] : NULL;
  return before && before->unexplained && !reading->scene->numbers_shown &&
         !rf_has_role(reading->pieces, RF_IS(POLITE));
}

static void score(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  rf_mention *mention = piece->mention;
  const rf_word *last = &reading->line.words[piece->end - 1];
  /* "The terminal one" is not "Terminal 1". */
  mention->doubtful |= mention->evidence == RF_BY_LABEL && last->spelled &&
                       rf_has_role(rf_piece_before(reading, at), RF_IS(ARTICLE)) &&
                       rf_word_roles(&reading->lexicon, last) & RF_IS(THING);
  mention->doubtful |= mention->evidence == RF_BY_POSITION && is_count(reading, piece) &&
                       follows_talk(reading, piece);
  mention->setting = setting_of(reading, at);
  mention->score = lower(evidence_score(piece), setting_score(reading, piece));
  if (mention->inexact) mention->score = lower(mention->score, RF_SCORE_INEXACT);
  if (mention->doubtful) mention->score = lower(mention->score, RF_SCORE_DOUBTFUL);
}

/* "The second film" and "my savings account" are plain when the bot spoke of films or accounts. */
static void explain_by_prompt(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  const rf_clause *clause = &reading->clauses[piece->clause];
  if (!piece->mention || !clause->unexplained || clause->is_question || is_count(reading, piece))
    return;
  side left = look(reading, at, -1, RF_ASKING_FOR | RF_ORDERING);
  if (piece->mention->evidence == RF_BY_LABEL && left.frame && !left.unexplained) return;
  rf_piece *const beside[] = {rf_piece_before(reading, at), rf_piece_after(reading, at)};
  for (size_t i = 0; i < RF_COUNT(beside); i++)
    if (beside[i] && rf_is_unknown(beside[i]) && rf_prompt_has(reading, beside[i]) &&
        !(rf_is_unspaced(reading, beside[i]) && piece->mention->evidence != RF_BY_POSITION))
      rf_mark_echo(reading, beside[i]);
}

void rf_weigh_mentions(rf_reading *reading) {
  for (size_t at = 0; at < reading->piece_count; at++) explain_by_prompt(reading, at);
  rf_mark_refusals(reading);
  for (size_t at = 0; at < reading->piece_count; at++)
    if (reading->pieces[at].mention) score(reading, at);
}
