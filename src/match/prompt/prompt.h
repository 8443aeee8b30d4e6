/* The fifth stage: what the bot's question states. Most replies never need it, so each of these
 * reads the prompt when it is first asked. */
#ifndef RF_MATCH_PROMPT_H
#define RF_MATCH_PROMPT_H

#include "match/values/conditions.h"
#include "pack/phrase.h"

typedef struct rf_prompt rf_prompt;

/* NULL when memory runs out. */
rf_prompt *rf_prompt_new(const rf_work *work, const rf_lexicon *lexicon);

/* The whole message that it stood in, as a prompt of its own; NULL if that is not known. */
rf_prompt *rf_prompt_context(const rf_prompt *prompt);

/* prompt.c: its words. */

/* Whether its end goes unread, so that no detail can be held against it. */
bool rf_prompt_is_too_long(rf_prompt *prompt);

#define RF_NOT_IN_PROMPT SIZE_MAX

/* Where the prompt has `word`, in any of its forms, at or after `from`; or RF_NOT_IN_PROMPT. */
size_t rf_prompt_find(rf_prompt *prompt, const rf_word *word, size_t from);

/* One character says too little, so without spaces all `length` words must stand at `at`. */
bool rf_prompt_goes_on(rf_prompt *prompt, size_t at, const rf_word *word, size_t length);

bool rf_prompt_has(rf_prompt *prompt, const rf_word *word, size_t length);

/* Whether it has the word in a clause that ends in a question mark. */
bool rf_prompt_asks_about(rf_prompt *prompt, const rf_word *word);

/* Whether its word at `at` names something that is left out, as in "without ice". */
bool rf_prompt_leaves_out(rf_prompt *prompt, size_t at);

/* The first word of its next phrase with one of `roles`, from word `*at` on; or NULL. */
const rf_word *rf_prompt_next_saying(rf_prompt *prompt, rf_roles roles, size_t *at);

/* offer.c: what it offers to do. */

/* Whether a word is the verb of the offer. `group` points to its [synonym] group, if it has one. */
bool rf_offer_has_verb(rf_prompt *prompt, const rf_word *word, const int32_t *group);

/* Whether these words are the ones with which it opens a clause, as "shall I" is. */
bool rf_offer_opens_with(rf_prompt *prompt, const rf_word *word, size_t length);

bool rf_offer_has(rf_prompt *prompt, const rf_word *word);

/* Whether it offers to do something, and negates nothing, so that its words mean yes. */
bool rf_is_plain_offer(rf_prompt *prompt);

/* Whether it offers to do away with something, so that to want that thing is no yes. */
bool rf_offer_undoes(rf_prompt *prompt);

/* stated.c: its values of the same kind as one in the reply. Of several, the last here counts. */

typedef enum rf_stance {
  RF_STATES_NOTHING,
  RF_STATES_ANOTHER,
  RF_MAY_STATE_THE_SAME,
  RF_STATES_THE_SAME
} rf_stance;

rf_stance rf_prompt_stance_on(rf_prompt *prompt, const rf_value *said);

/* details.c: whether it states another value than the reply's. */

/* A bare number may be an hour, unless it `counts_things`. */
bool rf_prompt_has_other_number(rf_prompt *prompt, const rf_token *number, bool counts_things);

/* Whether it has `neighbour` on that `side` of a number or a day, 1 or -1, but never of `value`:
 * the "rooms" of "2 rooms for 3 nights" is not beside a 3. */
bool rf_prompt_pairs_otherwise(rf_prompt *prompt, const rf_word *value, const rf_word *neighbour,
                               int side);

bool rf_prompt_has_other_day(rf_prompt *prompt, int32_t day);

bool rf_prompt_has_other_currency(rf_prompt *prompt, uint16_t signs);

/* Whether it has times, and none in that half of the day. */
bool rf_prompt_has_other_half_day(rf_prompt *prompt, bool evening);

/* Whether it has e-mail addresses, and not this one. */
bool rf_prompt_has_other_address(rf_prompt *prompt, rf_str address);

/* Whether a name follows this preposition in it, or, for one of place, any other of place. With
 * `any_word`, any word of substance will do. */
bool rf_prompt_has_name_after(rf_prompt *prompt, const rf_word *link, bool any_word);

/* The same, where the preposition is written onto the front of its word. */
bool rf_prompt_has_name_behind(rf_prompt *prompt, rf_str prefix);

/* Whether a word of substance follows any word for "to". */
bool rf_prompt_has_name_after_to(rf_prompt *prompt);

/* Whether it has `word` before a name with a capital, as a title or a noun may be. */
bool rf_prompt_has_name_right_after(rf_prompt *prompt, const rf_word *word);

/* Whether a word of substance has a postposition or a case ending; and whether the prompt has one.
 */
bool rf_has_link_behind(const rf_line *line, const rf_word *word);
bool rf_prompt_has_name_before_link(rf_prompt *prompt);

/* Whether `word` is part of a name in it that goes on to that `side`, 1 or -1. */
bool rf_prompt_name_goes_on(rf_prompt *prompt, const rf_word *word, int side);

/* Whether a preposition leads to a name anywhere in it. */
bool rf_prompt_names_someone(rf_prompt *prompt);

#endif
