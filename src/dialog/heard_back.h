/* What a `said` does to the conversation. A host may send its last message on every turn, so many
 * are the same message again, or replyfit's own words. */
#ifndef RF_DIALOG_HEARD_BACK_H
#define RF_DIALOG_HEARD_BACK_H

#include "dialog/turn.h"

typedef enum rf_bearing {
  RF_ASKS_ANEW,
  RF_ASKS_NOTHING,
  RF_ASKS_AGAIN, /* it is the message that asked, whether or not that is still open */
  RF_GOES_ON,    /* it leaves the question as it is */
  RF_INTERRUPTS  /* it asks something else beside a question that it may not replace */
} rf_bearing;

typedef struct rf_message {
  rf_bearing bearing;
  rf_ask ask;       /* RF_ASK_NONE unless it asks anew */
  bool restates;    /* what it asks is the open question */
  const char *rule; /* for the trace */
} rf_message;

/* Reads the request's `said`, and changes nothing. */
rf_message rf_read_message(const rf_turn *turn);

/* Takes it into the state, and gives the decision the question that it leaves open. */
void rf_receive_message(const rf_turn *turn, const rf_message *message, rf_decision *decision);

/* A fingerprint by which `text` can be found inside another; 0 if it is empty. */
uint64_t rf_sought_print(rf_str text);

#endif
