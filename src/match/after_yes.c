/* Whether what follows a yes puts it off, changes it or takes it back. */
#include "match/lean.h"
#include "match/prompt.h"

#define QUALIFYING                                                                                 \
  (RF_IS(CONDITION) | RF_IS(CONTRAST) | RF_IS(CHANGE) | RF_IS(DEFER) | RF_IS(EXCEPT))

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

static bool is_prompt_verb(const rf_listener *l, const rf_piece *piece) {
  return l->uses_prompt && (rf_is_unknown(piece) || piece->roles & RF_VERBS) &&
         rf_is_prompt_verb(l->reading, piece);
}

/* "Make it for two" and "with no ice" change nothing that the prompt did not name. The words after
 * them are still held against the prompt. */
static bool adds_detail(const rf_listener *l, size_t at) {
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
static bool qualifies(const rf_listener *l, size_t at, bool other_matter) {
  rf_reading *reading = l->reading;
  const rf_piece *piece = &reading->pieces[at];
  const rf_clause *clause = &reading->clauses[piece->clause];
  if (piece->mention)
    return piece->mention->evidence != RF_BY_POSITION && !rf_names_agreed(l, piece);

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

void rf_hear_out_yes(const rf_listener *l, const rf_clause *answer, rf_assent *assent) {
  const rf_roles against = RF_NEGATING | RF_REFUSING | RF_IS(NO) | RF_IS(EXIT) | RF_IS(OTHER) |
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
  if (assent->firmness != RF_FIRM_OKAY) return;
  if (assent->rest == reading->piece_count) {
    /* A preposition shows a sentence that small words have hidden: "right, about that". */
    for (size_t at = 0; at < reading->piece_count; at++)
      if (reading->pieces[at].roles == RF_IS(LINK) &&
          (at + 1 == reading->piece_count || !reading->pieces[at + 1].echo) &&
          !(l->uses_prompt && rf_prompt_has(reading, &reading->pieces[at])))
        assent->firmness = RF_FIRM_DOUBTFUL;
    return;
  }
  /* An "ok" with more behind it may only have been a way to start talking. */
  const rf_clause *next = &reading->clauses[reading->pieces[assent->rest].clause];
  bool asks =
      next->is_question || (next != answer && (next->ends_asking || next->roles & RF_IS(REQUEST)) &&
                            rf_first_word(reading, &reading->pieces[next->first])->token.pause);
  if (!asks && !rf_is_detail(reading, next, assent->rest)) assent->firmness = RF_FIRM_DOUBTFUL;
}
