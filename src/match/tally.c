#include "match/tally.h"

#include "base/tuning.h"

enum { WANTED = 1, REFUSED = 2, FITS_LATEST = 4, FITS_ALL = 8 };

rf_indexes rf_marked_options(rf_arena *arena, const rf_scene *scene, const uint8_t *marks,
                             uint8_t bits) {
  size_t total = scene->options.count;
  rf_index *found = RF_NEW(arena, rf_index, total);
  bool *shown = RF_NEW_ZEROED(arena, bool, total);
  size_t count = 0;
  if (!found || !shown) return (rf_indexes){0};
  for (size_t i = 0; i < scene->shown.count; i++) {
    shown[scene->shown.items[i]] = true;
    if (marks[scene->shown.items[i]] & bits) found[count++] = scene->shown.items[i];
  }
  for (size_t i = 0; i < total; i++)
    if (marks[i] & bits && !shown[i]) found[count++] = (rf_index)i;
  return (rf_indexes){found, count};
}

static void mark(rf_reading *reading, uint8_t *marks, rf_indexes options, uint8_t bit) {
  if (!rf_spend(reading, options.count / 4)) return;
  for (size_t i = 0; i < options.count; i++) marks[options.items[i]] |= bit;
}

static bool is_refusal(const rf_reading *reading, const rf_piece *piece) {
  const rf_mention *mention = piece->mention;
  const rf_clause *clause = &reading->clauses[piece->clause];
  return mention && mention->negated && !clause->is_question &&
         (mention->evidence == RF_BY_LABEL || !clause->unexplained ||
          (clause->unexplained == 1 && mention->evidence != RF_BY_HINT));
}

static bool is_live(const rf_piece *piece) {
  const rf_mention *mention = piece->mention;
  return mention && !mention->negated && !mention->retracted &&
         mention->score > RF_SCORE_TALKED_ABOUT;
}

/* Beside a clear answer, part of a label among other words is an accident. So is a bare number in
 * another clause, where the reply has more to say. */
static bool counts_beside(const rf_reading *reading, const rf_piece *piece, const rf_piece *best) {
  const rf_mention *mention = piece->mention;
  if (!is_live(piece)) return false;
  if (piece == best || mention->evidence == RF_BY_LABEL ||
      best->mention->score < RF_SCORE_DESCRIBED)
    return true;
  bool quantity = mention->evidence == RF_BY_POSITION && best->mention->evidence == RF_BY_LABEL &&
                  reading->unexplained && !reading->scene->multi &&
                  rf_first_word(reading, piece)->token.kind == RF_TOKEN_INTEGER;
  return mention->setting <= RF_FRAMED && !quantity;
}

static bool starts_matter(const rf_reading *reading, const rf_clause *clause) {
  const rf_roles own_matter = RF_ASKING_FOR | RF_ORDERING | RF_IS(LINK) | RF_IS(BECAUSE);
  return clause->is_question || reading->pieces[clause->first].roles & RF_IS(POLITE) ||
         clause->roles & (RF_IS(APPROVE) | RF_IS(WANT_AFTER)) ||
         reading->pieces[clause->head].roles & own_matter ||
         (reading->lexicon.verb_last && clause->roles & own_matter);
}

/* Whether a clause other than the mention's own doubts it, or shows that it was only a topic. */
static bool casts_doubt(const rf_reading *reading, const rf_clause *clause, const rf_piece *best) {
  const rf_clause *own = &reading->clauses[best->clause];
  bool bare = best->mention->setting == RF_ALONE;
  bool against = clause->roles & (RF_NEGATING | RF_IS(DISLIKE)) && !clause->mentions;
  if (clause < own)
    return bare && clause + 1 == own && against && clause->unexplained &&
           rf_first_word(reading, &reading->pieces[own->first])->token.pause < RF_PAUSE_SENTENCE &&
           !(clause->roles & RF_IS(POLITE));
  if (clause->is_question) return bare && own->ends_asking;
  if (!bare && rf_is_other_matter(reading, own, clause, false))
    return clause->roles & (RF_IS(STALL) | RF_IS(DISLIKE));
  if (clause->roles & (RF_IS(STALL) | RF_IS(DISLIKE) | RF_IS(REFUSE) | RF_IS(CHANGE)) &&
      !clause->mentions)
    return true;
  if (clause->roles & RF_IS(CONTRAST)) return !clause->mentions || clause->unexplained;
  if (against && !(clause->roles & RF_IS(BECAUSE))) return bare || clause->unexplained < 3;
  return bare && clause == own + 1 && clause->unexplained && !starts_matter(reading, clause);
}

/* "Wait the second one" corrects itself, where "gotta ask my family" is part of the stalling. */
static bool is_part_of_stall(const rf_reading *reading, const rf_clause *clause) {
  const rf_roles answering = RF_IS(STALL) | RF_IS(ARTICLE) | RF_IS(THING) | RF_IS(NO) | RF_LEAD_IN;
  for (size_t at = clause->first; clause->roles & RF_IS(STALL) && at < clause->end; at++) {
    const rf_piece *piece = &reading->pieces[at];
    if (piece->roles & RF_IS(STALL) ? piece->end - piece->first > 2
                                    : !piece->mention && !(piece->roles & answering))
      return true;
  }
  return false;
}

static bool wavers(const rf_reading *reading, const rf_piece *best, const uint8_t *marks) {
  const rf_clause *own = &reading->clauses[best->clause];
  size_t at = (size_t)(best - reading->pieces);
  if (is_part_of_stall(reading, own)) return true;
  if (own->roles & RF_IS(OR) &&
      (own->unexplained < 2 || rf_has_role(rf_piece_after(reading, at), RF_IS(OR))))
    return true;
  for (const rf_clause *clause = reading->clauses;
       clause < reading->clauses + reading->clause_count; clause++) {
    bool hedges = clause->roles & (RF_IS(HESITATE) | RF_IS(CONDITION) | RF_IS(DEFER));
    if (hedges && !rf_is_other_matter(reading, own, clause, false)) return true;
    if (clause != own && casts_doubt(reading, clause, best)) return true;
  }
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count;
       piece++) {
    const rf_mention *other = piece->mention;
    if (other && other->evidence == RF_BY_LABEL && !other->negated && !other->retracted &&
        !(marks[other->options.items[0]] & (WANTED | REFUSED)))
      return true;
  }
  return false;
}

/* Clears FITS_ALL from the options that this mention does not fit, and says how many keep it. */
static size_t intersect(rf_reading *reading, uint8_t *marks, const rf_mention *mention,
                        rf_indexes among) {
  size_t kept = 0;
  mark(reading, marks, mention->options, FITS_LATEST);
  if (!rf_spend(reading, among.count / 4)) return 0;
  for (size_t i = 0; i < among.count; i++) {
    uint8_t *bits = &marks[among.items[i]];
    if (!(*bits & FITS_LATEST) || *bits & REFUSED) *bits &= (uint8_t)~FITS_ALL;
    kept += (*bits & FITS_ALL) != 0;
  }
  for (size_t i = 0; i < mention->options.count; i++)
    marks[mention->options.items[i]] &= (uint8_t)~FITS_LATEST;
  return kept;
}

/* After the list was narrowed, words that fit one of those shown mean that one. */
static rf_indexes prefer_shown(const rf_scene *scene, const uint8_t *marks, rf_indexes fitting) {
  size_t shown = 0;
  for (size_t i = 0; i < scene->shown.count; i++)
    shown += (marks[scene->shown.items[i]] & FITS_ALL) != 0;
  if (shown && fitting.count) fitting.count = shown;
  return fitting;
}

static void add_up_wants(rf_reading *reading, uint8_t *marks, rf_tally *tally) {
  const rf_mention *best = tally->best->mention;
  double weakest = best->score;
  bool vague = false;
  bool spans = false;
  size_t fitting = 0;
  mark(reading, marks, best->options, FITS_ALL);
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count;
       piece++) {
    if (!counts_beside(reading, piece, tally->best)) continue;
    const rf_mention *mention = piece->mention;
    if (!mention->options.count) {
      tally->kind = RF_WANTS_NO_SUCH_PLACE;
      return;
    }
    mark(reading, marks, mention->options, WANTED);
    fitting = intersect(reading, marks, mention, best->options);
    vague |= mention->options.count > 1 && !mention->spans;
    spans |= mention->spans;
    tally->as_written &= !mention->inexact && !mention->doubtful && mention->setting <= RF_FRAMED &&
                         mention->evidence <= RF_BY_POSITION;
    if (mention->score < weakest) weakest = mention->score;
  }
  for (size_t i = 0; i < reading->scene->options.count; i++)
    if (marks[i] & REFUSED) marks[i] = REFUSED;
  bool apart =
      !fitting || spans ||
      (vague && reading->scene->multi && reading->roles & RF_IS(AND) && reading->mentions > 1);
  tally->wanted =
      rf_marked_options(reading->arena, reading->scene, marks, apart ? WANTED : FITS_ALL);
  if (!apart) tally->wanted = prefer_shown(reading->scene, marks, tally->wanted);
  tally->score = apart ? weakest : best->score;
  tally->kind = !tally->wanted.count       ? RF_WANTS_NOTHING
                : tally->wanted.count == 1 ? RF_WANTS_ONE
                : apart && !vague          ? RF_WANTS_SEVERAL
                                           : RF_WANTS_ONE_OF;
  tally->wavering = wavers(reading, tally->best, marks);
}

/* "all" or "both", with nothing else in its clause but exceptions. */
static bool wants_all(const rf_reading *reading) {
  for (size_t i = 0; reading->roles & RF_IS(ALL) && i < reading->piece_count; i++) {
    const rf_piece *piece = &reading->pieces[i];
    const rf_clause *clause = &reading->clauses[piece->clause];
    bool leaves_out = piece->roles & RF_IS(NEGATION_AFTER) && i && piece[-1].mention;
    if (leaves_out && !clause->is_question) continue;
    if (piece->roles & (RF_NEGATING | RF_DISMISSING | RF_WAVERING) || clause->is_question) break;
    if (piece->roles & RF_IS(ALL))
      return !reading->unexplained && !(clause->roles & RF_IS(NEGATION_AFTER) && !clause->mentions);
  }
  return false;
}

/* Whether "both" or "all three" is said of another number of options. */
static bool miscounts(const rf_reading *reading, size_t count) {
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count;
       piece++) {
    if (rf_has_all_roles(piece, RF_IS(ALL) | RF_IS(VAGUE)) && count != 2) return true;
    if (piece->roles & RF_IS(ALL) && piece->slot != RF_NO_SLOT &&
        reading->line.words[piece->slot].token.value != (int32_t)count)
      return true;
  }
  return false;
}

static void add_all(rf_reading *reading, uint8_t *marks, rf_tally *tally) {
  const rf_scene *scene = reading->scene;
  for (size_t i = 0; i < (scene->shown.count ? scene->shown.count : scene->options.count); i++) {
    size_t option = scene->shown.count ? scene->shown.items[i] : i;
    if (!(marks[option] & REFUSED)) marks[option] = WANTED;
  }
  tally->wanted = rf_marked_options(reading->arena, scene, marks, WANTED);
  tally->kind = tally->wanted.count ? RF_WANTS_SEVERAL : RF_WANTS_NOTHING;
  tally->score = RF_SCORE_TELLING;
  tally->as_written = false;
  const rf_roles doubts =
      RF_WAVERING | RF_IS(CONDITION) | RF_IS(RETRACT) | RF_IS(DEFER) | RF_IS(OR);
  bool unmet_exception =
      reading->roles & (RF_IS(EXCEPT) | RF_NEGATING | RF_IS(NO)) && !tally->refused.count;
  tally->wavering =
      reading->roles & doubts || unmet_exception || miscounts(reading, tally->wanted.count);
}

rf_tally rf_tally_mentions(rf_reading *reading) {
  rf_tally tally = {.as_written = true};
  bool all = wants_all(reading);
  uint8_t *marks = reading->mentions || all
                       ? RF_NEW_ZEROED(reading->arena, uint8_t, reading->scene->options.count)
                       : NULL;
  if (!marks) return tally;
  const rf_piece *const end = reading->pieces + reading->piece_count;
  for (const rf_piece *piece = reading->pieces; piece < end; piece++)
    if (is_live(piece) && (!tally.best || piece->mention->score > tally.best->mention->score))
      tally.best = piece;
  bool refusing = false;
  for (const rf_piece *piece = reading->pieces; piece < end; piece++) {
    bool withdrawn = piece->mention && piece->mention->retracted && !tally.best &&
                     piece->mention->score > RF_SCORE_TALKED_ABOUT;
    if (!withdrawn && !is_refusal(reading, piece)) continue;
    mark(reading, marks, piece->mention->options, REFUSED);
    refusing = true;
  }
  if (refusing) tally.refused = rf_marked_options(reading->arena, reading->scene, marks, REFUSED);
  if (tally.best) add_up_wants(reading, marks, &tally);
  else if (all && (reading->scene->multi || !refusing)) add_all(reading, marks, &tally);
  bool all_that_fit = all && tally.kind == RF_WANTS_ONE_OF && reading->mentions == 1;
  if (all_that_fit) tally.kind = RF_WANTS_SEVERAL;
  return tally;
}

static bool is_matter(const rf_reading *reading, const rf_piece *piece) {
  const rf_clause *clause = &reading->clauses[piece->clause];
  return piece->unexplained || clause->is_question ||
         (piece->mention && piece->mention->score <= RF_SCORE_TALKED_ABOUT &&
          !piece->mention->negated) ||
         (piece->roles & (RF_IS(COMMAND) | RF_IS(OPEN)) && !clause->mentions);
}

rf_str rf_rest_beside(const rf_reading *reading, const rf_piece *chosen) {
  size_t own = chosen ? (size_t)(chosen - reading->pieces) : 0;
  size_t first = 0;
  size_t end = reading->piece_count;
  while (first < end && !is_matter(reading, &reading->pieces[first])) first++;
  while (end > first && !is_matter(reading, &reading->pieces[end - 1])) end--;
  if (first == end) return (rf_str){0};
  const rf_clause *opening = &reading->clauses[reading->pieces[first].clause];
  size_t stop =
      end > own ? reading->piece_count : reading->clauses[reading->pieces[end - 1].clause].end;
  if (first <= own || opening->first > own) return rf_text_between(reading, opening->head, stop);
  while (first > own + 1 &&
         reading->pieces[first - 1].roles &
             (RF_IS(ARTICLE) | RF_IS(LINK) | RF_IS(GLUE) | RF_IS(EXCEPT) | RF_IS(NO)))
    first--;
  return rf_text_between(reading, first, stop);
}
