/* Which of a message's questions it leaves open, and what stands around that one. */
#ifndef RF_SAID_ASKING_H
#define RF_SAID_ASKING_H

#include "said/message.h"

typedef struct rf_asking {
  const rf_sentence *first; /* NULL if nothing is asked */
  const rf_sentence *last;  /* the same, unless a later sentence adds an "or" */
  rf_form form;
  rf_roles roles; /* of every sentence that is part of the asking */
  bool is_one_of_several;
  bool is_answered; /* or left behind, by what the message goes on to say */
} rf_asking;

/* asking.c */
rf_asking rf_read_asking(const rf_bot_text *m);

/* list_kinds.c */

/* The list that the sentence introduces; or NULL. */
const rf_listing *rf_list_after(const rf_bot_text *m, const rf_sentence *s);

/* The list that a question after it would be about; or NULL if there is none, or doubt. */
const rf_listing *rf_list_before(const rf_bot_text *m, const rf_sentence *s);

/* Whether it gives one thing's details, as "Date: ..." and "Total: ..." do. */
bool rf_lists_facts(const rf_bot_text *m, const rf_listing *list);

/* Whether each item gives a name and, after a colon, its value. */
bool rf_lists_values(const rf_bot_text *m, const rf_listing *list);

bool rf_lists_questions(const rf_bot_text *m, const rf_listing *list);

/* Whether its questions are ones that the person might ask, as "Where is my order?" is. */
bool rf_lists_the_persons_words(const rf_bot_text *m, const rf_listing *list);

/* Whether the word that joins its last two items has one of `roles`. */
bool rf_items_are_joined_by(const rf_bot_text *m, const rf_listing *list, rf_roles roles);

/* Whether its first item is a yes and another a no. */
bool rf_lists_yes_and_no(const rf_bot_text *m, const rf_listing *list);

/* Whether the list is of what a question asks for by name, as in "Which hotel?". */
bool rf_list_fits_topic(const rf_bot_text *m, const rf_listing *list, const rf_sentence *question);

/* Whether the list is offered as what a request such as "Please give the reason" asks for. */
bool rf_list_answers_request(const rf_bot_text *m, const rf_listing *list,
                             const rf_sentence *request);

bool rf_words_hold_topic(const rf_bot_text *m, rf_run words, const rf_sentence *question);

#endif
