#include "match/assent.h"

#include "match/prompt.h"

#define REFUSING (RF_IS(REFUSE) | RF_IS(REPAIR) | RF_IS(DISLIKE))
#define VERBS (RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(EXIT) | RF_IS(CHANGE))
/* What may stand in an answer without adding to it. */
#define HARMLESS                                                                                   \
  (RF_SMALL_WORDS | RF_IS(WANT) | RF_IS(WANT_AFTER) | RF_IS(REQUEST) | RF_IS(ALL) | RF_IS(CONTRAST))
#define QUALIFYING                                                                                 \
  (RF_IS(CONDITION) | RF_IS(CONTRAST) | RF_IS(CHANGE) | RF_IS(DEFER) | RF_IS(EXCEPT))

typedef struct listener {
  rf_reading *reading;
  rf_indexes agreeing;
  bool uses_prompt;
} listener;

/* What the opening words of one clause say. */
typedef struct lean {
  rf_firmness yes;
  bool said_yes, said_no; /* the interjections, which no negation reaches */
  bool refuses, exits, own_verb, verb_refused, echoes, wants, counts, muddled;
  bool verb_has_subject; /* "I'll send it" may mean that the bot need not */
  unsigned negations;
  uint8_t typo;
  size_t answer_end; /* the piece after the last that spoke for or against */
  size_t matter;     /* the first piece that is another matter */
  bool complete;     /* nothing else follows in the clause */
} lean;

static rf_firmness firmness_of(const listener *l, const rf_piece *piece) {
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

static bool agrees(const listener *l, const rf_piece *piece) {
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

static bool is_own_verb(const listener *l, const rf_piece *piece, const lean *so_far) {
  return l->uses_prompt && !so_far->own_verb && (rf_is_unknown(piece) || piece->roles & VERBS) &&
         rf_is_prompt_verb(l->reading, piece);
}

/* "Two" in "book two rooms", where the prompt left the number open. */
static bool is_open_quantity(const listener *l, size_t at, const lean *so_far) {
  const rf_piece *piece = &l->reading->pieces[at];
  const rf_piece *next = rf_piece_after(l->reading, at);
  return (so_far->own_verb || so_far->wants) && l->uses_prompt && !piece->echo && next &&
         next->echo && rf_first_word(l->reading, piece)->token.kind == RF_TOKEN_INTEGER;
}

/* Adds the piece to the lean, or returns false if it is another matter. */
static bool hear(const listener *l, size_t at, lean *heard) {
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
  } else if (piece->roles & (REFUSING | RF_IS(EXIT))) {
    heard->muddled |= heard->negations > 0;
    heard->exits |= (piece->roles & RF_IS(EXIT)) != 0;
    heard->refuses = true;
  } else if (is_open_quantity(l, at, heard)) {
    heard->counts = true;
    return true;
  } else if (piece->echo || agrees(l, piece) ||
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

static lean lean_of(const listener *l, size_t index) {
  const rf_clause *clause = &l->reading->clauses[index];
  lean heard = {.answer_end = clause->first};
  if (clause->is_question || clause->roles & RF_IS(BECAUSE)) return heard;
  if (l->uses_prompt) rf_mark_echoes(l->reading, index);
  size_t at = clause->first;
  while (at < clause->end && hear(l, at, &heard)) at++;
  heard.complete = at == clause->end;
  heard.matter = at;
  return heard;
}

/* Whether a preposition leads from `at` to a number or a day: "for two", "on Friday". */
static bool is_detail(const rf_reading *reading, const rf_clause *clause, size_t at) {
  if (at >= clause->end || !(reading->pieces[at].roles & RF_IS(LINK))) return false;
  while (at + 1 < clause->end && reading->pieces[at].roles & (RF_IS(LINK) | RF_IS(ARTICLE))) at++;
  return reading->pieces[at].roles & RF_IS(DATE) ||
         rf_word_is_number(rf_first_word(reading, &reading->pieces[at]));
}

/* The prompt's own words with details: "book it for two" and "I'd like four tickets", but not "book
 * a flight". All of it is left for the host, and for the check against the prompt. */
static rf_said said_with_details(const listener *l, const rf_clause *clause, lean *heard) {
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
               (heard->counts || left_open || is_detail(l->reading, clause, link)) &&
               !(l->reading->roles & (RF_IS(CHANGE) | RF_IS(STALL))) &&
               rf_prompt_is_plain_offer(l->reading);
  if (!heard->said_yes) heard->yes = plain ? RF_FIRM_CLEAR : RF_FIRM_DOUBTFUL;
  heard->answer_end = heard->counts ? clause->head + (size_t)heard->said_yes : link;
  return RF_SAID_YES;
}

/* An answer with more words behind it, in the same breath, counts where those cannot be its own
 * object or subject: "yes for two", "no I need three", but not "no clue" or "good to see you". */
static rf_said said_before_more(const listener *l, const rf_clause *clause, lean *heard) {
  const rf_piece *pieces = l->reading->pieces;
  size_t at = clause->head;
  while (at < heard->answer_end && pieces[at].roles & (RF_ASSENT | RF_LEAD_IN)) at++;
  if (at > clause->head) {
    bool goes_on = pieces[at].roles & RF_IS(EXCEPT) ||
                   (heard->yes >= RF_FIRM_CLEAR && pieces[at].roles & RF_IS(AND));
    bool stands =
        heard->said_yes || (!heard->negations && (goes_on || is_detail(l->reading, clause, at)));
    if (stands) heard->answer_end = at;
    if (stands) return RF_SAID_YES;
  }
  bool takes_up = heard->own_verb || (heard->wants && heard->echoes);
  if (takes_up && !heard->said_no && !heard->refuses)
    return heard->negations == 1 && heard->wants ? RF_SAID_NO : said_with_details(l, clause, heard);
  while (at + 1 < clause->end && pieces[at].roles & RF_IS(GLUE) && !(pieces[at].roles & REFUSING))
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

/* "Not on Friday", to a prompt that said so. */
static bool denies_prompt(const rf_reading *reading, const rf_clause *clause, const lean *heard) {
  const rf_piece *head = &reading->pieces[clause->head];
  return heard->echoes && !heard->yes && head->roles & RF_IS(NEGATION) &&
         reading->pieces[clause->end - 1].echo &&
         !(clause->roles & (RF_IS(GLUE) | RF_IS(CONTRAST)));
}

/* "Send it to me", where the prompt would send it to someone else. */
static bool redirects(const listener *l, const rf_clause *clause) {
  const rf_piece *last = &l->reading->pieces[clause->end - 1];
  return l->uses_prompt && clause->end - clause->first > 2 && last->roles & RF_IS(GLUE) &&
         last[-1].roles & RF_IS(LINK) && rf_offer_has(l->reading, last - 1) &&
         !rf_offer_has(l->reading, last);
}

static rf_said said_by(const listener *l, size_t index, lean *heard) {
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
    if (bare && denies_prompt(l->reading, clause, heard)) return RF_SAID_NO;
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

static bool is_empty(const rf_clause *clause) { return clause->head == clause->end; }

/* "first", as in "let me eat first". */
static bool is_first_things_first(const rf_reading *reading, size_t at) {
  const rf_word *word = rf_first_word(reading, &reading->pieces[at]);
  const rf_piece *before = rf_piece_before(reading, at);
  if (word->token.kind != RF_TOKEN_ORDINAL || word->token.value != 1 || !word->spelled)
    return false;
  return !before ||
         !(before->roles & (RF_IS(ARTICLE) | RF_IS(LINK)) ||
           (rf_is_unknown(before) && rf_word_is(rf_first_word(reading, before), RF_TOKEN_CAPITAL)));
}

static bool is_prompt_verb(const listener *l, const rf_piece *piece) {
  return l->uses_prompt && (rf_is_unknown(piece) || piece->roles & VERBS) &&
         rf_is_prompt_verb(l->reading, piece);
}

/* "Make it for two" and "with no ice" change nothing that the prompt did not name. The words after
 * them are still held against the prompt. */
static bool adds_detail(const listener *l, size_t at) {
  const rf_piece *piece = &l->reading->pieces[at];
  const rf_piece *next = rf_piece_after(l->reading, at);
  if (!l->uses_prompt || !next) return false;
  bool leaves_out =
      piece->roles & RF_IS(EXCEPT)
          ? piece->end - piece->first == 1 && piece->roles & RF_IS(LINK)
          : piece->roles & RF_IS(NO) && rf_has_role(rf_piece_before(l->reading, at), RF_IS(LINK));
  if (leaves_out) return rf_is_unknown(next) && !rf_prompt_includes(l->reading, next);
  bool detail = next->roles & (RF_IS(LINK) | RF_IS(DATE)) ||
                rf_word_is_number(rf_first_word(l->reading, next));
  return piece->roles & RF_IS(WANT) && piece->roles & RF_IS(COMMAND) && detail &&
         rf_prompt_is_plain_offer(l->reading);
}

/* Whether an "if" hangs on other talk, and not on the yes: "Can I get a refund if it rains?" */
static bool has_own_subject(const rf_reading *reading, const rf_clause *clause) {
  return clause > reading->clauses && clause[-1].unexplained &&
         clause[-1].sentence == clause->sentence && clause->sentence > reading->clauses[0].sentence;
}

/* Whether the piece, after a yes, puts the matter off or on other terms. */
static bool qualifies(const listener *l, size_t at, bool other_matter) {
  rf_reading *reading = l->reading;
  const rf_piece *piece = &reading->pieces[at];
  const rf_clause *clause = &reading->clauses[piece->clause];
  if (piece->mention) return piece->mention->evidence != RF_BY_POSITION && !agrees(l, piece);

  if (piece->roles & QUALIFYING) {
    bool binding = !clause->is_question &&
                   (piece->roles & RF_IS(CHANGE) ||
                    (piece->roles & RF_IS(CONDITION) && !has_own_subject(reading, clause)));
    return (binding || !other_matter) && !is_prompt_verb(l, piece) && !adds_detail(l, at);
  }
  if (clause->is_question) return false;
  if (is_first_things_first(reading, at))
    return !other_matter || clause->roles & (RF_IS(WANT) | RF_ORDERING);
  if (!piece->unexplained) return false;
  if (piece->roles & RF_IS(DATE) && at == clause->head && at + 1 == clause->end) return true;
  return l->uses_prompt && rf_departs_from_prompt(reading, at);
}

/* Whether the yes was said in more than one way: "yes, that's right", or "yes please". */
static bool is_insisted_on(const rf_reading *reading, const rf_assent *assent) {
  size_t ways = 0;
  for (const rf_piece *piece = reading->pieces; piece < reading->pieces + assent->rest; piece++)
    ways += piece->roles & RF_IS(AGREE)
                ? 2U
                : (piece->roles & (RF_ASSENT | RF_IS(COMMAND) | RF_IS(POLITE))) != 0;
  return ways > 1 && assent->firmness == RF_FIRM_EXPLICIT;
}

/* "Sure is cold" and "yes is a big word" only look like a yes and then a question. */
static bool runs_into_its_verb(const rf_reading *reading, size_t rest) {
  if (!rest || !rf_piece_after(reading, rest - 1)) return false;
  const rf_piece *piece = &reading->pieces[rest];
  const rf_clause *clause = &reading->clauses[piece->clause];
  const rf_word *verb = rf_first_word(reading, piece);
  return clause->is_question && !clause->ends_asking && clause->unexplained &&
         piece->first + 1U < reading->line.count &&
         rf_word_roles(&reading->lexicon, verb) & (RF_IS(GLUE) | RF_IS(REMARK)) &&
         !(rf_word_roles(&reading->lexicon, verb + 1) & (RF_IS(GLUE) | RF_IS(REMARK)));
}

/* Weighs what follows a yes, from the piece `rest` on. */
static void hear_out_yes(const listener *l, const rf_clause *answer, rf_assent *assent) {
  const rf_roles against = RF_NEGATING | REFUSING | RF_IS(NO) | RF_IS(EXIT) | RF_IS(OTHER) |
                           RF_IS(REJECT) | RF_IS(RETRACT) | RF_IS(UNDO);
  rf_reading *reading = l->reading;
  bool insisted = is_insisted_on(reading, assent);
  if (!insisted && runs_into_its_verb(reading, assent->rest)) assent->firmness = RF_FIRM_DOUBTFUL;
  for (size_t at = assent->rest; at < reading->piece_count; at++) {
    const rf_piece *piece = &reading->pieces[at];
    const rf_clause *clause = &reading->clauses[piece->clause];
    if (piece->roles &&
        !(piece->roles & (against | RF_WAVERING | QUALIFYING | RF_IS(DATE) | RF_IS(VAGUE))))
      continue;
    bool other_matter =
        clause->is_question || (assent->firmness >= RF_FIRM_CLEAR &&
                                rf_is_other_matter(reading, answer, clause, insisted));
    if (piece->roles & RF_WAVERING &&
        (!other_matter || (piece->roles & RF_IS(STALL) && !clause->is_question))) {
      assent->said = RF_SAID_UNSURE;
      return;
    }
    /* "Yes, but is it free?" holds back, where "Yes, that's right, but where is it?" goes on. */
    bool holds_back =
        piece->roles & RF_IS(CONTRAST) && clause->is_question && at == clause->first && !insisted;
    bool sets_bound = at == assent->rest && rf_has_all_roles(piece, RF_BOUND) &&
                      piece->end - piece->first == 1 &&
                      !(l->uses_prompt && rf_prompt_has(reading, piece));
    if (holds_back || sets_bound || qualifies(l, at, other_matter)) {
      assent->said = RF_SAID_CONDITION;
      return;
    }
    if (piece->roles & against &&
        (!other_matter || piece->roles & RF_IS(RETRACT) ||
         (piece->roles & RF_IS(EXIT) && !clause->unexplained)) &&
        !clause->is_question &&
        !(piece->roles & RF_IS(UNDO) && clause->ends_asking && clause->unexplained) &&
        !is_prompt_verb(l, piece) && !adds_detail(l, at))
      assent->firmness = RF_FIRM_DOUBTFUL;
  }
  if (assent->rest == reading->piece_count || assent->firmness != RF_FIRM_OKAY) return;
  /* An "ok" with more behind it may only have been a way to start talking. */
  const rf_clause *next = &reading->clauses[reading->pieces[assent->rest].clause];
  bool asks =
      next->is_question || (next != answer && (next->ends_asking || next->roles & RF_IS(REQUEST)) &&
                            rf_first_word(reading, &reading->pieces[next->first])->token.pause);
  if (!asks && !is_detail(reading, next, assent->rest)) assent->firmness = RF_FIRM_DOUBTFUL;
}

/* Folds a later clause that is wholly an answer into the first. Returns whether it was one. */
static bool hear_more(const listener *l, size_t index, rf_assent *assent) {
  lean heard;
  const rf_clause *clause = &l->reading->clauses[index];
  rf_said said = said_by(l, index, &heard);
  bool adjoining = assent->rest == clause->first;
  if (!adjoining && !heard.said_no && !heard.said_yes && !heard.own_verb &&
      !(clause->roles & RF_IS(REFUSE)))
    said = RF_SAID_NOTHING;
  if (said == RF_SAID_NOTHING || clause->roles & RF_IS(CONTRAST)) {
    bool idle = is_empty(clause) || (heard.complete && !heard.negations);
    if (adjoining && idle && !(clause->roles & RF_IS(CONTRAST))) assent->rest = clause->end;
    return false;
  }
  if (adjoining) assent->rest = heard.answer_end;
  if (assent->said == RF_SAID_YES && said == RF_SAID_YES) {
    bool asks = clause->ends_asking || heard.typo == RF_TYPO_DOUBTFUL;
    bool takes_up = heard.own_verb && assent->firmness == RF_FIRM_OKAY &&
                    heard.yes < RF_FIRM_CLEAR && rf_prompt_is_plain_offer(l->reading);
    rf_firmness firmness = takes_up ? RF_FIRM_CLEAR : heard.yes;
    if (firmness > assent->firmness && !asks) assent->firmness = firmness;
  } else if (assent->said == RF_SAID_YES) {
    assent->said = assent->firmness <= RF_FIRM_OKAY ? said : RF_SAID_BOTH;
  } else if (said == RF_SAID_YES &&
             (heard.said_yes || (heard.complete && heard.yes == RF_FIRM_EXPLICIT && !heard.echoes &&
                                 !rf_piece_after(l->reading, clause->end - 1U)))) {
    assent->said = RF_SAID_BOTH;
  }
  return true;
}

static bool gives_reason(const rf_reading *reading, const rf_clause *clause) {
  return rf_ends_reason(reading, &reading->pieces[clause->end - 1]);
}

/* After other talk, only a plain yes or no is an answer, and only if that talk left it standing. */
static bool survives_preamble(const rf_reading *reading, size_t index, rf_said said,
                              const lean *heard) {
  rf_roles before = 0;
  bool talk = false;
  for (size_t i = 0; i < index; i++) {
    before |= reading->clauses[i].roles;
    talk |= reading->clauses[i].unexplained && !gives_reason(reading, &reading->clauses[i]);
    if (reading->clauses[i].is_question) return false;
  }
  if (talk && !heard->said_yes && !heard->said_no &&
      !(heard->complete &&
        (heard->yes == RF_FIRM_EXPLICIT || reading->clauses[index].roles & RF_IS(REFUSE) ||
         denies_prompt(reading, &reading->clauses[index], heard))))
    return false;
  return said != RF_SAID_YES || !(before & (RF_IS(CONDITION) | RF_IS(DEFER)));
}

rf_assent rf_read_assent(rf_reading *reading, rf_indexes agreeing) {
  const listener l = {reading, agreeing, !reading->scene->options.count};
  rf_assent assent = {0};
  lean heard = {0};
  size_t index = 0;
  for (; index < reading->clause_count && !assent.said; index++)
    assent.said = said_by(&l, index, &heard);
  if (!assent.said || !survives_preamble(reading, index - 1, assent.said, &heard)) {
    const rf_roles terms = RF_IS(CONDITION) | RF_IS(CHANGE);
    return (rf_assent){.said = reading->roles & terms ? RF_SAID_CONDITION : RF_SAID_NOTHING};
  }
  const rf_clause *clause = &reading->clauses[index - 1];
  assent.rest = heard.answer_end;
  assent.corrected = heard.typo != RF_TYPO_NONE;
  bool asks = clause->ends_asking && heard.complete && !(clause->roles & RF_IS(REQUEST));
  bool clouded = asks || heard.typo == RF_TYPO_DOUBTFUL;
  for (const rf_clause *earlier = reading->clauses; earlier < clause; earlier++)
    clouded |= assent.said == RF_SAID_YES &&
               (earlier->roles & RF_IS(HESITATE) ||
                (gives_reason(reading, earlier) && heard.yes < RF_FIRM_EXPLICIT) ||
                (earlier->roles & RF_NEGATING && (earlier->unexplained < 2 || !heard.said_yes)));
  if (clouded && assent.said != RF_SAID_YES) return (rf_assent){.said = RF_SAID_BOTH};
  assent.firmness = clouded ? RF_FIRM_DOUBTFUL : heard.yes;

  for (; index < reading->clause_count && assent.said != RF_SAID_BOTH; index++)
    hear_more(&l, index, &assent);
  if (assent.said != RF_SAID_YES)
    assent.firmness = heard.said_no ? RF_FIRM_EXPLICIT : RF_FIRM_CLEAR;
  while (assent.rest < reading->piece_count && reading->pieces[assent.rest].roles & RF_LEAD_IN &&
         !(reading->pieces[assent.rest].roles & ~(RF_LEAD_IN | RF_IS(DATE))))
    assent.rest++;
  for (size_t at = 0; assent.firmness == RF_FIRM_EXPLICIT && at < assent.rest; at++)
    if (rf_has_all_roles(&reading->pieces[at], RF_HALF_HEARTED) &&
        !(reading->pieces[at].roles & RF_IS(LINK)))
      assent.firmness = RF_FIRM_CLEAR;
  if (assent.said == RF_SAID_YES) hear_out_yes(&l, clause, &assent);
  return assent;
}
