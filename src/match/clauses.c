#include "match/passes.h"

#define ALWAYS_OPENS (RF_IS(CONTRAST) | RF_IS(CONDITION) | RF_IS(BECAUSE) | RF_IS(RETRACT))
#define OPENS_UNLESS_NEGATED (RF_IS(QUESTION) | RF_ABOUT_THE_ASKING | RF_IS(REQUEST) | RF_IS(STALL))
#define OPENS_AFTER_ANSWER (RF_ASKING_FOR | RF_IS(COMMAND))
#define ANSWERING                                                                                  \
  (RF_ASSENT | RF_IS(NO) | RF_IS(REFUSE) | RF_IS(REPAIR) | RF_IS(REJECT) | RF_IS(UNDERSTOOD) |     \
   RF_IS(RETRACT) | RF_IS(STALL))

/* What the clause being built has had so far. */
typedef struct so_far {
  bool has_head;
  bool negating; /* a negation is still waiting for its object */
  bool answered; /* its last word of substance was an answer */
} so_far;

static bool opens_clause(const rf_reading *reading, size_t at, so_far seen) {
  const rf_piece *piece = &reading->pieces[at];
  if (rf_first_word(reading, piece)->token.pause) return true;
  if (rf_ends_reason(reading, piece - 1)) return true;
  if (!seen.has_head || rf_ends_reason(reading, piece)) return false;
  /* "Though" may close its clause instead. */
  if (piece->roles & ALWAYS_OPENS)
    return !(piece->roles & RF_IS(CONTRAST)) || rf_piece_after(reading, at) ||
           rf_is_unspaced(reading, piece);
  if (seen.negating) return false;
  if (piece->roles & OPENS_UNLESS_NEGATED) return true;
  /* A verb with no object is what "no transfer" refuses. */
  if (piece[-1].roles & RF_IS(NO) && !rf_piece_after(reading, at)) return false;
  return piece->roles & OPENS_AFTER_ANSWER && !reading->lexicon.verb_last &&
         (seen.answered || piece[-1].roles & RF_IS(AND));
}

/* Two characters of a script without spaces count as one word. */
static bool is_unexplained(const rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  if (piece->mention) return false;
  /* An amount, as in "two cups", is the host's to handle. */
  if (piece->roles == RF_IS(VAGUE) && piece->slot != RF_NO_SLOT) return true;
  if (piece->roles)
    return !(piece->roles &
             ~(RF_IS(REMARK) | RF_IS(DATE) | RF_IS(HOMOPHONE) | RF_IS(REACTION) | RF_IS(SYNONYM)));
  const rf_piece *before = rf_piece_before(reading, at);
  return !(before && before->unexplained && !before->roles &&
           rf_word_is(rf_first_word(reading, piece), RF_TOKEN_UNSPACED) &&
           rf_word_is(rf_first_word(reading, before), RF_TOKEN_UNSPACED));
}

static void add_piece(rf_reading *reading, rf_clause *clause, size_t at, so_far *seen) {
  rf_piece *piece = &reading->pieces[at];
  piece->clause = (uint16_t)(reading->clause_count - 1);
  piece->unexplained = is_unexplained(reading, at);
  clause->end = (uint16_t)(at + 1);
  clause->roles |= piece->roles;
  clause->unexplained += piece->unexplained;
  if (piece->mention) clause->mentions++;
  clause->ends_asking = rf_word_is(&reading->line.words[piece->end - 1], RF_TOKEN_ASKED);
  /* A mere particle leaves a polite request a request. */
  bool only_polite = piece->roles & RF_IS(GLUE) && clause->roles & RF_IS(REQUEST);
  clause->is_question |= piece->roles & RF_IS(QUESTION_ANYWHERE) && !only_polite;
  reading->roles |= piece->roles;
  reading->unexplained += piece->unexplained;
  reading->mentions += piece->mention != NULL;
  /* "Was Dumbo any good?" asks, where "was driving" tells. */
  clause->is_question |=
      clause->ends_asking && seen->has_head && reading->pieces[clause->head].roles == RF_IS(REMARK);
  bool leads_in = piece->roles & (RF_LEAD_IN | RF_IS(CONTRAST)) && !(piece->roles & ANSWERING);
  if (!seen->has_head && leads_in) clause->head = clause->end;
  if (!seen->has_head && !leads_in) {
    seen->has_head = true;
    clause->is_question |= (piece->roles & (RF_IS(QUESTION) | RF_ABOUT_THE_ASKING)) != 0;
  }
  if (!leads_in) seen->answered = piece->roles & ANSWERING;
  seen->negating = piece->roles & RF_IS(NEGATION) || (seen->negating && !piece->mention);
}

/* An "if" or a "when" that runs on from a question is part of that question. */
static void start_clause(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  rf_clause *clause = &reading->clauses[reading->clause_count++];
  uint8_t pause = rf_first_word(reading, piece)->token.pause;
  *clause = (rf_clause){.first = (uint16_t)at, .head = (uint16_t)at};
  if (!at) return;
  clause->sentence = (uint16_t)(clause[-1].sentence + (pause == RF_PAUSE_SENTENCE));
  clause->is_question =
      clause[-1].is_question &&
      (!pause || (pause == RF_PAUSE_COMMA && piece->roles & (RF_IS(AND) | RF_IS(OR)))) &&
      !(piece->roles & (RF_IS(CONTRAST) | RF_IS(RETRACT)));
}

/* "When" sets a condition, unless it opens a sentence that ends in a question mark, or that is the
 * whole reply and names an option. */
static void find_when_questions(rf_reading *reading) {
  for (rf_clause *clause = reading->clauses; clause < reading->clauses + reading->clause_count;
       clause++) {
    rf_piece *head = &reading->pieces[clause->first];
    if (!rf_has_all_roles(head, RF_IS(CONDITION) | RF_IS(VAGUE)) ||
        rf_first_word(reading, head)->token.pause != RF_PAUSE_SENTENCE)
      continue;
    clause->is_question |= clause->ends_asking || (reading->clause_count == 1 && clause->mentions);
  }
}

bool rf_group_clauses(rf_reading *reading) {
  reading->clauses = RF_NEW(reading->arena, rf_clause, reading->piece_count);
  if (!reading->clauses) return false;
  so_far seen = {0};
  for (size_t at = 0; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (at && piece->roles & RF_IS(CONTRAST) && reading->roles & RF_IS(ALL) && !reading->mentions)
      piece->roles = RF_IS(EXCEPT);
    if (!at || opens_clause(reading, at, seen)) {
      start_clause(reading, at);
      seen = (so_far){0};
    }
    add_piece(reading, &reading->clauses[reading->clause_count - 1], at, &seen);
  }
  if (reading->roles & RF_IS(CONDITION)) find_when_questions(reading);
  return true;
}
