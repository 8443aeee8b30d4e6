/* The stage for an approval: what a reply makes of each call. It accounts for every word, and one
 * that is no verdict, call or courtesy is a remark, which no approval survives. */
#ifndef RF_MATCH_CALLS_RULING_H
#define RF_MATCH_CALLS_RULING_H

#include "match/options/matches.h"
#include "match/own_words/own_words.h"
#include "match/yes_no/answer.h"

/* The trace shows these names. X(constant, name) */
#define RF_EACH_VERDICT(X)                                                                         \
  X(HELD, "held")         /* it waits, whatever was said of it before */                           \
  X(REFUSED, "rejected")  /* by a no */                                                            \
  X(CHANGED, "changed")   /* and so rejected */                                                    \
  X(IN_DOUBT, "doubtful") /* it may have been approved */                                          \
  X(ALLOWED, "approved")                                                                           \
  X(ALLOWED_OUTRIGHT, "explicit") /* as a risky call must be */

typedef enum rf_call_verdict {
  RF_UNTOUCHED,
#define X(constant, name) RF_##constant,
  RF_EACH_VERDICT(X)
#undef X
} rf_call_verdict;

/* What keeps a reply from being taken as it stands. A later one says more. */
typedef enum rf_snag {
  RF_NO_SNAG,
  RF_WAVERS,
  RF_WANTS_CHANGE,
  RF_WANTS_TO_KNOW,
  RF_NO_SUCH_CALL,
  RF_TANGLED /* it is not clear which verdict is for which call */
} rf_snag;

typedef enum rf_piece_kind {
  RF_PIECE_CALLS,
  RF_PIECE_YES,
  RF_PIECE_NO,
  RF_PIECE_UNSURE,
  RF_PIECE_REMARK,
  RF_PIECE_EDIT,
  RF_PIECE_QUESTION
} rf_piece_kind;

/* How far a piece stands from the one before it. */
typedef enum rf_gap { RF_GAP_NONE, RF_GAP_AND, RF_GAP_COMMA, RF_GAP_SENTENCE, RF_GAP_LINE } rf_gap;

typedef enum rf_call_reach { RF_THOSE_NAMED, RF_EVERY_CALL, RF_THE_OTHERS } rf_call_reach;

/* Some words of the reply that are one thing. */
typedef struct rf_piece {
  rf_roles roles;               /* of all its phrases */
  rf_roles opening;             /* of a remark's first */
  rf_indexes calls;             /* that it names, or that a remark mentions */
  const struct rf_piece *owner; /* of calls: the verdict or remark that is about them, or NULL */
  uint16_t first, end;          /* its words */
  uint8_t kind, gap, reach, firmness;
  bool owns_calls;
  bool doubted, asked;
  bool only;      /* it leaves out the other calls */
  bool excepted;  /* from the "all" before it */
  bool contrasts; /* it follows a "but", or is an "except" */
  bool after_or;
  bool by_words;  /* of a label, and not by a number */
  bool is_plural; /* the last of those has an ending that the labels lack */
  bool is_verb;   /* a label's own, with no object */
  bool is_order;  /* that verb with its object: "send the email" */
  bool has_news;  /* of a remark: some word is neither a small one nor names a call */
} rf_piece;

typedef struct rf_pieces {
  rf_piece *first, *end;
  bool retracts; /* it takes back what came before, which is left out */
  bool lasting;  /* "always", "don't ask again" */
  bool once;
  bool tangled;
} rf_pieces;

typedef struct rf_ruling {
  rf_line line;
  rf_pieces pieces;
  const uint8_t *verdicts; /* an rf_call_verdict for each call */
  rf_indexes asked_about;
  rf_str rest;
  rf_snag snag;
  const rf_piece *blanket; /* the yes or no that is for no call in particular, or NULL */
  bool speaks_of_calls;
  bool calls_off; /* by "cancel" or "stop" */
  bool for_good;  /* one lasting verdict is all that it says */
} rf_ruling;

/* A scene without options has no calls, and then only `blanket` and `for_good` tell anything. */
rf_ruling rf_read_ruling(rf_work *work, const rf_own_words *own, const rf_matched *matched);

/* A click on yes or no; `call` is RF_NO_OPTION if it is for no one call. */
rf_ruling rf_ruling_of_click(rf_arena *arena, const rf_scene *scene, bool is_yes, rf_index call);

/* Whether some phrase in it says that a verdict is for good. */
bool rf_may_be_for_good(const rf_line *line);

#endif
