/* All that one turn leaves for the next. A zeroed state is a new conversation. */
#ifndef RF_DIALOG_STATE_H
#define RF_DIALOG_STATE_H

#include "base/tuning.h"
#include "dialog/ask.h"

/* Stored states hold these values: add to the end only. */
typedef enum rf_phase {
  RF_PHASE_IDLE,    /* there is no ask */
  RF_PHASE_OPEN,    /* the ask awaits an answer */
  RF_PHASE_CLOSED,  /* by a selection, a new topic or the host; it can be repaired */
  RF_PHASE_DROPPED, /* by an exit or a rejection; only a cue brings it back */
  RF_PHASE_COUNT
} rf_phase;

/* Stored in this order: add to the end only. One that a state lacks is 0. */
typedef enum rf_counter {
  RF_REASKS,       /* times asked again, for any cause */
  RF_ATTEMPTS,     /* unclear replies in a row */
  RF_TURNS_CLOSED, /* turns since the ask closed */
  RF_BARE_NOS,
  RF_NOISES,      /* in a row */
  RF_HESITATIONS, /* in a row */
  RF_EXPLANATIONS,
  RF_JUST_EXPLAINED, /* 1 if the last turn explained */
  RF_LAPSED,         /* 1 if the host may have said something else since it asked for consent */
  RF_JUST_AGREED,    /* 1 if the last turn advanced or approved */
  RF_MOVED_ON,       /* 1 if the bot has said something else since the list closed */
  RF_COUNTER_COUNT
} rf_counter;

/* Counters stop here. */
#define RF_COUNTER_MAX 1000000U

/* Stored in this order: add to the end only. Each holds distinct options of the ask. */
typedef enum rf_list {
  RF_SHOWN,     /* as last shown, where that is not all of them in the ask's order */
  RF_PENDING,   /* what a yes would execute */
  RF_CHOSEN,    /* what was last executed */
  RF_RULED_OUT, /* what the last turn's repair refused */
  RF_NARROWED,  /* those that a tie left, where the list cannot be redrawn */
  RF_APPROVED,  /* the verdicts so far, in the ask's order */
  RF_REJECTED,
  RF_EVER_RULED_OUT, /* with `suggest`: all that were ruled out since the ask opened, in the order
                        shown */
  RF_LIST_COUNT
} rf_list;

/* A reply that went to the model, and the option that its verdict put first, or RF_NO_OPTION. */
typedef struct rf_consulted {
  uint64_t reply;
  rf_index suggested;
} rf_consulted;

/* Fingerprints of what the bot said, by which a `said` is known again; 0 where there is none.
 * Stored in this order: add to the end only. */
typedef enum rf_heard_back {
  RF_LAST_SAY,   /* of the last decision, while its question is open */
  RF_ASKED_IN,   /* the message that was last searched for a question */
  RF_ASKED_AS,   /* the id that came with it */
  RF_WENT_ON_IN, /* a later message that left the question as it was */
  RF_HEARD_BACK_COUNT
} rf_heard_back;

typedef struct rf_state {
  rf_ask ask; /* RF_ASK_NONE exactly when idle */
  rf_phase phase;
  uint32_t counters[RF_COUNTER_COUNT];
  rf_indexes lists[RF_LIST_COUNT];
  size_t message_count, consulted_count, approval_count;
  uint64_t messages[RF_REMEMBERED_MESSAGES]; /* fingerprints of their ids, oldest first */
  rf_consulted consulted[RF_REMEMBERED_CONSULTS];
  const uint64_t *approvals; /* likewise, of those that have closed */
  uint64_t heard_back[RF_HEARD_BACK_COUNT];
} rf_state;

/* What the last turn executed, if its list has not been asked again since. */
static inline rf_indexes rf_just_executed(const rf_state *state) {
  bool last_turn = state->phase == RF_PHASE_CLOSED && !state->counters[RF_TURNS_CLOSED];
  return last_turn ? state->lists[RF_CHOSEN] : (rf_indexes){0};
}

static inline bool rf_is_remembered(const uint64_t *fingerprints, size_t count, rf_str id) {
  uint64_t sought = rf_fingerprint(id);
  for (size_t i = 0; i < count; i++)
    if (fingerprints[i] == sought) return true;
  return false;
}

static inline bool rf_approval_has_closed(const rf_state *state, rf_str id) {
  return rf_is_remembered(state->approvals, state->approval_count, id);
}

#endif
