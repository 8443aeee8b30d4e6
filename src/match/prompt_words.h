/* The bot's prompt as words, for the files behind prompt.h. It is read when first needed. */
#ifndef RF_MATCH_PROMPT_WORDS_H
#define RF_MATCH_PROMPT_WORDS_H

#include "match/prompt.h"

enum { RF_MOST_PROMPT_VERBS = 3 };

typedef struct rf_prompt {
  rf_line line;
  const rf_word *verbs[RF_MOST_PROMPT_VERBS];
  size_t verb_count;
  const rf_word *offer; /* the first word of what is offered */
  size_t question_end;  /* what follows the last question mark offers nothing */
  int32_t verb_group;   /* in a script without spaces, the verb is known only by its synonyms */
  bool verbs_found;
} rf_prompt;

/* Both give NULL when memory runs out. */
rf_prompt *rf_prompt_of(rf_reading *reading);
const rf_prompt *rf_prompt_with_verbs(rf_reading *reading);

/* Where the prompt has the word, at or after `from`; or its word count. */
size_t rf_prompt_find(const rf_prompt *prompt, const rf_word *typed, size_t from);

#endif
