/* Whether one clause leans to yes or to no. */
#include "match/lean.h"

#include "match/prompt.h"

/* What may stand in an answer without adding to it. */
#define HARMLESS                                                                                   \
  (RF_SMALL_WORDS | RF_IS(WANT) | RF_IS(WANT_AFTER) | RF_IS(REQUEST) | RF_IS(ALL) | RF_IS(CONTRAST))

static rf_firmness firmness_of(const rf_listener *l, const rf_piece *piece) {
  rf_reading *reading = l->reading;
  /* "That's okay" agrees with a summary, but may turn down an offer. */
  if (piece->roles & RF_IS(UNDERSTOOD) && piece->roles & RF_IS(OKAY) && l->uses_prompt &&
      rf_prompt_is_plain_offer(reading))
    return RF_FIRM_DOUBTFUL;
  bool emoji = rf_first_word(reading, piece)->token.kind == RF_TOKEN_EMOJI;
  if (piece->roles & (RF_IS(YES) | RF_IS(AGREE)))
    return emoji || piece->typo ? RF_FIRM_CLEAR : RF_FIRM_EXPLICIT;
  if (piece->roles & RF_IS(APPROVE)) return RF_FIRM_CLEAR;
  return piece->roles & RF_IS(OKAY) ? RF_FIRM_OKAY : RF_FIRM_DOUBTFUL;
}

bool rf_names_agreed(const rf_listener *l, const rf_piece *piece) {
  const rf_mention *mention = piece->mention;
  return mention && mention->options.count == 1 &&
         rf_indexes_have(l->agreeing, mention->options.items[0]);
}

/* Where one word is both "no" and "not", it is "no" unless it has something to negate. */
static bool is_no(const rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  if (!(piece->roles & RF_IS(NO))) return false;
  const rf_piece *next = rf_piece_after(reading, at);
  return !(piece->roles & RF_IS(NEGATION)) || !next ||
         next->roles & (RF_LEAD_IN | RF_IS(NO) | RF_IS(REFUSE));
}

static bool is_own_verb(const rf_listener *l, const rf_piece *piece, const rf_lean *so_far) {
  return l->uses_prompt && !so_far->own_verb && (rf_is_unknown(piece) || piece->roles & RF_VERBS) &&
         rf_is_prompt_verb(l->reading, piece);
}

/* "Two" in "book two rooms", where the prompt left the number open. */
static bool is_open_quantity(const rf_listener *l, size_t at, const rf_lean *so_far) {
  const rf_piece *piece = &l->reading->pieces[at];
  const rf_piece *next = rf_piece_after(l->reading, at);
  return (so_far->own_verb || so_far->wants) && l->uses_prompt && !piece->echo && next &&
         next->echo && rf_first_word(l->reading, piece)->token.kind == RF_TOKEN_INTEGER;
}

/* Adds the piece to the lean, or returns false if it is another matter. */
static bool hear(const rf_listener *l, size_t at, rf_lean *heard) {
  const rf_piece *piece = &l->reading->pieces[at];
  rf_firmness firmness = RF_FIRM_NOT;
  if (is_no(l->reading, at)) {
    heard->muddled |= heard->negations > 0;
    heard->said_no = true;
  } else if (piece->roles & RF_NEGATING) {
    heard->negations++;
    heard->wants |= (piece->roles & RF_IS(WANT)) != 0;
  } else if (piece->roles & (RF_ASSENT | RF_IS(UNDERSTOOD))) {
    firmness = firmness_of(l, piece);
    heard->said_yes |= piece->roles & RF_IS(YES) && !heard->negations;
  } else if (is_own_verb(l, piece, heard)) {
    heard->own_verb = true;
    heard->verb_refused = heard->said_no || heard->refuses;
    heard->verb_has_subject = rf_has_all_roles(rf_piece_before(l->reading, at), RF_SUBJECT);
    heard->exits |= piece->roles & RF_IS(EXIT) && !rf_piece_after(l->reading, at);
  } else if (piece->roles & (RF_REFUSING | RF_IS(EXIT))) {
    heard->muddled |= heard->negations > 0;
    heard->exits |= (piece->roles & RF_IS(EXIT)) != 0;
    heard->refuses = true;
  } else if (is_open_quantity(l, at, heard)) {
    heard->counts = true;
    return true;
  } else if (piece->echo || rf_names_agreed(l, piece) ||
             (heard->own_verb && piece->roles == RF_IS(SYNONYM))) {
    heard->echoes = true;
  } else {
    heard->wants |= (piece->roles & (RF_IS(WANT) | RF_IS(WANT_AFTER))) != 0;
    return piece->roles & HARMLESS && !piece->unexplained;
  }
  if (firmness > heard->yes) heard->yes = firmness;
  if (piece->typo > heard->typo) heard->typo = piece->typo;
  heard->answer_end = at + 1;
  return true;
}

static rf_lean lean_of(const rf_listener *l, size_t index) {
  const rf_clause *clause = &l->reading->clauses[index];
  rf_lean heard = {.answer_end = clause->first};
  if (clause->is_question || clause->roles & RF_IS(BECAUSE)) return heard;
  if (l->uses_prompt) rf_mark_echoes(l->reading, index);
  size_t at = clause->first;
  while (at < clause->end && hear(l, at, &heard)) at++;
  heard.complete = at == clause->end;
  heard.matter = at;
  return heard;
}

bool rf_is_detail(const rf_reading *reading, const rf_clause *clause, size_t at) {
  if (at >= clause->end || !(reading->pieces[at].roles & RF_IS(LINK))) return false;
  while (at + 1 < clause->end && reading->pieces[at].roles & (RF_IS(LINK) | RF_IS(ARTICLE))) at++;
  return reading->pieces[at].roles & RF_IS(DATE) ||
         rf_word_is_number(rf_first_word(reading, &reading->pieces[at]));
}

/* The prompt's own words with details: "book it for two" and "I'd like four tickets", but not "book
 * a flight". All of it is left for the host, and for the check against the prompt. */
static rf_said said_with_details(const rf_listener *l, const rf_clause *clause, rf_lean *heard) {
  const rf_piece *pieces = l->reading->pieces;
  if (heard->negations || heard->said_no || heard->refuses) return RF_SAID_NOTHING;
  size_t link = heard->complete ? clause->end - 1U : heard->matter;
  while (link > clause->head && !(pieces[link].roles & RF_IS(LINK))) link--;
  bool has_object =
      heard->echoes || (link && pieces[link - 1].roles &
                                    (RF_IS(GLUE) | RF_IS(THING) | RF_IS(SYNONYM) | RF_IS(COMMAND)));
  if (!heard->complete && (!(pieces[link].roles & RF_IS(LINK)) || !has_object))
    return RF_SAID_NOTHING;
  bool left_open = heard->own_verb && pieces[link].roles & RF_IS(LINK) &&
                   !(clause->roles & RF_IS(REMARK)) && !rf_offer_has(l->reading, &pieces[link]);
  /* "On the speaker in the bedroom" may be another speaker than the prompt's. */
  for (size_t at = clause->head; left_open && at + 1 < link; at++)
    left_open = !(pieces[at].roles & RF_IS(LINK) && pieces[link - 1].echo &&
                  rf_offer_has(l->reading, &pieces[at]));
  bool plain = !heard->verb_has_subject &&
               (heard->counts || left_open || rf_is_detail(l->reading, clause, link)) &&
               !(l->reading->roles & (RF_IS(CHANGE) | RF_IS(STALL))) &&
               rf_prompt_is_plain_offer(l->reading);
  if (!heard->said_yes) heard->yes = plain ? RF_FIRM_CLEAR : RF_FIRM_DOUBTFUL;
  heard->answer_end = heard->counts ? clause->head + (size_t)heard->said_yes : link;
  return RF_SAID_YES;
}

/* An answer with more words behind it, in the same breath, counts where those cannot be its own
 * object or subject: "yes for two", "no I need three", but not "no clue" or "good to see you". */
static rf_said said_before_more(const rf_listener *l, const rf_clause *clause, rf_lean *heard) {
  const rf_piece *pieces = l->reading->pieces;
  size_t at = clause->head;
  while (at < heard->answer_end && pieces[at].roles & (RF_ASSENT | RF_LEAD_IN)) at++;
  if (at > clause->head) {
    bool goes_on = pieces[at].roles & RF_IS(EXCEPT) ||
                   (heard->yes >= RF_FIRM_CLEAR && pieces[at].roles & RF_IS(AND));
    bool stands =
        heard->said_yes || (!heard->negations && (goes_on || rf_is_detail(l->reading, clause, at)));
    if (stands) heard->answer_end = at;
    if (stands) return RF_SAID_YES;
  }
  bool takes_up = heard->own_verb || (heard->wants && heard->echoes);
  if (takes_up && !heard->said_no && !heard->refuses)
    return heard->negations == 1 && heard->wants ? RF_SAID_NO : said_with_details(l, clause, heard);
  while (at + 1 < clause->end && pieces[at].roles & RF_IS(GLUE) &&
         !(pieces[at].roles & RF_REFUSING))
    at++;
  if (at + 1 >= clause->end ||
      !(is_no(l->reading, at) || pieces[at].roles & (RF_IS(REFUSE) | RF_IS(DISLIKE))))
    return RF_SAID_NOTHING;
  const rf_piece *next = &pieces[at + 1];
  heard->answer_end = at + 1;
  bool apart =
      !rf_is_unknown(next) || next->echo || rf_word_is_number(rf_first_word(l->reading, next));
  if (pieces[at].roles & RF_IS(DISLIKE))
    apart = next->roles & (RF_IS(WANT) | RF_IS(AND) | RF_IS(GLUE));
  else if (pieces[at].end - pieces[at].first > 2) apart = true;
  return apart ? RF_SAID_NO : RF_SAID_NOTHING;
}

bool rf_denies_prompt(const rf_reading *reading, const rf_clause *clause, const rf_lean *heard) {
  const rf_piece *head = &reading->pieces[clause->head];
  return heard->echoes && !heard->yes && head->roles & RF_IS(NEGATION) &&
         reading->pieces[clause->end - 1].echo &&
         !(clause->roles & (RF_IS(GLUE) | RF_IS(CONTRAST)));
}

/* "Send it to me", where the prompt would send it to someone else. */
static bool redirects(const rf_listener *l, const rf_clause *clause) {
  const rf_piece *last = &l->reading->pieces[clause->end - 1];
  return l->uses_prompt && clause->end - clause->first > 2 && last->roles & RF_IS(GLUE) &&
         last[-1].roles & RF_IS(LINK) && rf_offer_has(l->reading, last - 1) &&
         !rf_offer_has(l->reading, last);
}

rf_said rf_said_by(const rf_listener *l, size_t index, rf_lean *heard) {
  const rf_clause *clause = &l->reading->clauses[index];
  *heard = lean_of(l, index);
  if (heard->answer_end == clause->first) return RF_SAID_NOTHING;
  if (!heard->complete) return said_before_more(l, clause, heard);
  if (heard->counts && !heard->negations && !heard->said_no)
    return said_with_details(l, clause, heard);
  heard->answer_end = clause->end;
  bool repeats = heard->own_verb || (heard->echoes && heard->wants);
  if (heard->muddled || heard->negations > 1)
    return heard->said_no && !heard->muddled ? RF_SAID_NO : RF_SAID_BOTH;
  if (heard->said_no || heard->refuses || heard->negations) {
    if (heard->said_yes ||
        (!heard->negations &&
         (heard->yes == RF_FIRM_EXPLICIT || (repeats && !heard->said_no && !heard->verb_refused))))
      return RF_SAID_BOTH;
    /* A negation alone is a no in "I don't" and "I don't want it", but not in a statement. */
    bool bare = !heard->said_no && !heard->refuses && !heard->own_verb && !heard->wants &&
                heard->yes < RF_FIRM_OKAY;
    if (bare && rf_denies_prompt(l->reading, clause, heard)) return RF_SAID_NO;
    if (bare && (heard->yes || heard->echoes || clause->end - clause->head > 3 ||
                 (clause->roles & RF_IS(VAGUE) &&
                  !rf_has_all_roles(&l->reading->pieces[clause->first], RF_SUBJECT))))
      return RF_SAID_NOTHING;
    return heard->exits && !heard->said_no ? RF_SAID_EXIT : RF_SAID_NO;
  }
  if (repeats && heard->yes < RF_FIRM_EXPLICIT) {
    /* A bare "cancel" may call off the cancelling. */
    bool plain = !heard->exits && !heard->verb_has_subject && !redirects(l, clause) &&
                 (!l->uses_prompt || rf_prompt_is_plain_offer(l->reading));
    rf_firmness firmness = !plain            ? RF_FIRM_DOUBTFUL
                           : heard->own_verb ? RF_FIRM_EXPLICIT
                                             : RF_FIRM_CLEAR;
    if (firmness > heard->yes) heard->yes = firmness;
  }
  return heard->yes ? RF_SAID_YES : RF_SAID_NOTHING;
}
