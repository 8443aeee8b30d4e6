/* The prompt as this stage's files know it. */
#ifndef RF_MATCH_PROMPT_STEPS_H
#define RF_MATCH_PROMPT_STEPS_H

#include "match/prompt/prompt.h"

enum { RF_MOST_OFFER_VERBS = 3 };

typedef struct rf_offer {
  const rf_word *first; /* of what is offered; NULL if nothing is */
  const rf_word *verbs[RF_MOST_OFFER_VERBS];
  size_t verb_count;
  size_t question_end; /* what follows the last question mark offers nothing */
  int32_t verb_group;  /* in a script without spaces, the verb is known only by its synonyms */
} rf_offer;

struct rf_prompt {
  rf_arena *arena;
  const rf_scene *scene;
  rf_str text;
  size_t most_words;
  rf_line line;
  rf_offer offer;
  rf_values values;
  rf_roles lacking; /* roles that it was searched for in vain */
  bool line_read, offer_read, values_read;
  bool cut; /* it has more words than `line` */
};

const rf_line *rf_prompt_line(rf_prompt *prompt);
const rf_offer *rf_prompt_offer(rf_prompt *prompt);

/* Whether a question mark ends the clause of word `at`. */
bool rf_is_asked(const rf_line *line, size_t at);

#endif
