/* What a message asks, before it is put as a question. */
#ifndef RF_SAID_FINDING_H
#define RF_SAID_FINDING_H

#include "said/asking.h"
#include "said/offer.h"

/* With no options and no consent, the message has no question. */
typedef struct rf_finding {
  rf_asking asking;
  rf_offering offering;
  const rf_listing *list; /* that the options are from, if any */
  bool is_consent;
  const char *rule;
} rf_finding;

/* rules.c */
rf_finding rf_apply_said_rules(const rf_bot_text *m);

#endif
