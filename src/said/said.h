/* Finds the question that a bot's message leaves open, in time linear in its length. */
#ifndef RF_SAID_SAID_H
#define RF_SAID_SAID_H

#include "base/arena.h"
#include "match/option.h"
#include "pack/library.h"

typedef enum rf_question_kind {
  RF_NO_QUESTION,
  RF_QUESTION_OF_CHOICE,
  RF_QUESTION_OF_CONSENT
} rf_question_kind;

/* Its text is plain, and lives in the message or the arena. */
typedef struct rf_question {
  rf_question_kind kind;
  rf_str prompt;      /* the question or request itself */
  rf_str context;     /* of consent: all of the message, for a yes to be checked against */
  rf_options options; /* of a choice: two or more, with the ids "1", "2", ... */
  bool multi, numbered, lettered;
  const char *rule; /* what found it, or why there is none; for the trace */
} rf_question;

/* `message` is plain text or Markdown, in valid UTF-8. `language` is NULL if it has no pack. */
rf_question rf_find_question(rf_arena *arena, const rf_library *library,
                             const rf_language *language, rf_str message);

#endif
