/* Cuts the words into pieces, from left to right. Small words wait for the piece that they lead to,
 * and start a remark if none comes. Each rf_take function moves past what it takes, and one that
 * returns false has taken nothing. */
#ifndef RF_MATCH_CALLS_CUTTER_H
#define RF_MATCH_CALLS_CUTTER_H

#include "match/calls/steps.h"

/* The words since the last piece. */
typedef struct rf_lead {
  rf_roles roles;
  size_t first; /* of those that are no courtesy; or RF_NO_WORD */
  rf_gap gap;
  bool padded; /* by a filler or "and then" */
} rf_lead;

#define RF_NO_WORD SIZE_MAX

typedef struct rf_cutter {
  const rf_hearing *h;
  rf_pieces pieces;
  rf_lead lead;
  size_t at;
  bool at_start;
  bool marks_numbers; /* the reply is a list: "1. yes" */
  bool has_yes, has_no;
} rf_cutter;

/* pieces.c: ends a piece before word `end`, with the lead as its first words. */
rf_piece *rf_add_piece(rf_cutter *c, rf_piece piece, size_t end);
void rf_take_remark(rf_cutter *c, size_t last_word, bool by_unknown_word);

/* lead.c: pauses, courtesy and small words. */
void rf_note_break(rf_cutter *c);
bool rf_take_small_words(rf_cutter *c, const rf_phrase *phrase);
void rf_settle_lead(rf_cutter *c);

/* take_verdict.c */
bool rf_take_verdict(rf_cutter *c, const rf_phrase *phrase);
rf_phrase rf_vote_at(const rf_cutter *c);
void rf_add_verdict(rf_cutter *c, rf_piece verdict, size_t end);
/* The no that the lead stands for. */
void rf_add_refusal(rf_cutter *c, rf_roles roles);

/* take_calls.c */
bool rf_take_naming(rf_cutter *c, const rf_phrase *phrase);
/* "All", "both", "the rest". */
void rf_take_wide_calls(rf_cutter *c, const rf_phrase *phrase);
bool rf_take_unknown_call(rf_cutter *c, const rf_phrase *phrase);

/* exceptions.c: of the calls that were named last. */
bool rf_follows_exception(const rf_cutter *c);
void rf_except_last_named(rf_cutter *c);

static inline rf_piece *rf_last_piece(const rf_cutter *c) {
  return c->pieces.end > c->pieces.first ? c->pieces.end - 1 : NULL;
}

/* The piece that the current word runs on from, or NULL. */
static inline rf_piece *rf_adjoining(const rf_cutter *c) {
  return c->lead.gap ? NULL : rf_last_piece(c);
}

static inline bool rf_follows_calls(const rf_cutter *c, const rf_piece *piece) {
  return piece > c->pieces.first && piece[-1].kind == RF_PIECE_CALLS && !piece->gap;
}

#endif
