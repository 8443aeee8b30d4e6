/* What each job asks of its model. */
#ifndef RF_PROVIDER_PROMPT_H
#define RF_PROVIDER_PROMPT_H

#include "dialog/decision.h"
#include "provider/provider.h"

rf_prompt rf_classifier_prompt(rf_consult consult);

/* For a decision that executes. The result means nothing if the arena has failed. */
rf_prompt rf_answer_prompt(rf_arena *arena, const rf_request *request, const rf_decision *decision);

#endif
