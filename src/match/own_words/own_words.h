/* The first stage: the person's own, present words, without what a channel has put around them. */
#ifndef RF_MATCH_OWN_WORDS_H
#define RF_MATCH_OWN_WORDS_H

#include "match/scene.h"

/* Why some of a reply is left out. The trace shows these names, and docs/channels.md explains them.
 * X(constant, name) */
#define RF_EACH_CAUSE(X)                                                                           \
  X(QUOTATION, "quotation")                                                                        \
  X(THREAD, "thread")                                                                              \
  X(REACTION, "reaction")                                                                          \
  X(STRUCK, "struck")                                                                              \
  X(SIGNATURE, "signature")                                                                        \
  X(GREETING, "greeting")                                                                          \
  X(MENTION, "mention")                                                                            \
  X(ASK_ID, "ask_id")

typedef enum rf_cause {
  RF_KEPT,
#define X(constant, name) RF_AS_##constant,
  RF_EACH_CAUSE(X)
#undef X
      RF_CAUSE_COUNT
} rf_cause;

typedef struct rf_left_out {
  rf_str text; /* a slice of the reply as it came */
  rf_cause cause;
} rf_left_out;

typedef enum rf_command { RF_NO_COMMAND, RF_VERDICT_COMMAND, RF_OTHER_COMMAND } rf_command;

typedef struct rf_own_words {
  rf_str text;
  rf_str source; /* the reply as it came */
  /* For each byte of `text` and for its end, the offset in `source`. NULL where the two are one. */
  const uint32_t *origins;
  const rf_left_out *left_out;
  size_t left_out_count;
  rf_command command;
  rf_str other_id; /* one in a verdict's command that is not this question's */
  bool names_ask;  /* such a command has the ask's id */
} rf_own_words;

rf_own_words rf_find_own_words(rf_arena *arena, const rf_scene *scene, rf_str reply);

/* Text that no channel has touched, such as a label. */
static inline rf_own_words rf_all_own_words(rf_str text) {
  return (rf_own_words){.text = text, .source = text};
}

/* How the bytes of `text` from `start` up to `end` were written in the reply. */
rf_str rf_as_written(const rf_own_words *own, size_t start, size_t end);

/* Whether the reply reacts to a quoted message, and says nothing else. */
bool rf_only_reacts(const rf_own_words *own);

/* What the same keys would have typed on the layout of the scene's language; or, if the text is in
 * that language's script, on English's. NULL data if there is no such layout. */
rf_str rf_retype(rf_arena *arena, const rf_scene *scene, rf_str text);

#endif
