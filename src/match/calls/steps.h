/* The steps of rf_read_ruling, in their order. */
#ifndef RF_MATCH_CALLS_STEPS_H
#define RF_MATCH_CALLS_STEPS_H

#include "match/calls/ruling.h"

#define RF_FOR_PIECES(piece, pieces)                                                               \
  for (rf_piece * (piece) = (pieces)->first; (piece) < (pieces)->end; (piece)++)

#define RF_SAYING_NO DENY, NO, REFUSE, DISLIKE, EXIT, REJECT, REPAIR
/* What says when or how, and so may be about any verdict near it. */
#define RF_TIMING CONDITION, DEFER, DATE, LINK, CONCERNING

typedef struct rf_hearing {
  rf_work *work;
  const rf_scene *scene;
  const rf_own_words *own;
  const rf_matched *matched;
  const rf_line *line;
} rf_hearing;

/* pieces.c: cuts the words into calls, verdicts and remarks. */
rf_pieces rf_cut_pieces(const rf_hearing *h);

/* places.c: the calls that a number, a place or an id at word `at` names. Its `end` is 0 if there
 * is none. `last` is the piece that it runs on from, or NULL. */
rf_piece rf_calls_by_place(const rf_hearing *h, size_t at, const rf_phrase *phrase,
                           const rf_piece *last);
/* naming.c: likewise, by a label's words. */
rf_piece rf_calls_by_words(const rf_hearing *h, size_t at);
/* remarks.c: the remark from word `first`, which goes on to the next pause after word `at`. */
rf_piece rf_read_remark(const rf_hearing *h, size_t first, size_t at);

/* binding.c: gives the calls their owners. */
void rf_bind_calls(rf_pieces *pieces);

/* The verdicts as they are added up. */
typedef struct rf_tally {
  rf_work *work;
  const rf_scene *scene;
  rf_ruling *ruling;
  uint8_t *verdicts;
  const rf_piece **sources; /* for each call, the statement that last spoke of it */
} rf_tally;

/* verdicts.c */
void rf_add_up_verdicts(rf_tally *t);
/* reservations.c: what remarks and questions take away from them. */
void rf_weigh_remarks(rf_tally *t);

/* What the steps share. */

/* The phrase at word `at`: that of an approval, unless an ordinary one is longer. */
rf_phrase rf_call_phrase(const rf_line *line, size_t at, bool at_start);

/* The reply's text between word `at` and the one before it. */
static inline rf_str rf_text_before(const rf_hearing *h, size_t at) {
  const rf_word *words = h->line->words;
  return rf_str_between(h->matched->reply.text, at ? words[at - 1].token.end : 0,
                        words[at].token.start);
}

/* Whether it bears on a verdict, and so outweighs a label that holds the same word. */
static inline bool rf_steers(const rf_phrase *phrase) {
  return RF_HAS(phrase, RF_ASSENT, RF_NEGATING, RF_DISMISSING, RF_WAVERING, NO, ALLOW, DENY) ||
         RF_HAS(phrase, ALL, ONLY, REMAINING, EXCEPT, CONTRAST, CONDITION, OR, INSPECT, CAVEAT,
                POLITE, ONCE, LASTING);
}

static inline bool rf_is_verdict(const rf_piece *piece) {
  return piece && piece->kind >= RF_PIECE_YES && piece->kind <= RF_PIECE_UNSURE;
}

static inline bool rf_is_remark(const rf_piece *piece) {
  return piece && piece->kind >= RF_PIECE_REMARK;
}

static inline bool rf_is_kind(const rf_piece *piece, rf_piece_kind kind) {
  return piece && piece->kind == kind;
}

/* The word "no", which unlike "reject" takes no object. */
static inline bool rf_is_plain_no(const rf_piece *piece) {
  return rf_is_kind(piece, RF_PIECE_NO) && RF_HAS(piece, NO, REFUSE) && !RF_HAS(piece, NEGATION);
}

/* The verdict that calls belong to; themselves if they need none or have none. */
static inline const rf_piece *rf_statement_of(const rf_piece *piece) {
  return piece->owner ? piece->owner : piece;
}

static inline bool rf_is_allowed(unsigned verdict) { return verdict >= RF_IN_DOUBT; }

static inline void rf_note_snag(rf_ruling *ruling, rf_snag snag) {
  if (snag > ruling->snag) ruling->snag = snag;
}

/* Whether an earlier reply has left the call without a verdict. */
static inline bool rf_is_waiting(const rf_scene *scene, size_t call) {
  return scene->standing[call] == RF_WAITING;
}

#endif
