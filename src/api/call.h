/* Which model a decision is waiting for. */
#ifndef RF_API_CALL_H
#define RF_API_CALL_H

#include "provider/model.h"

/* Whether replyfit_call_new would make a call, and for which job. Allocates nothing. */
bool rf_call_is_wanted(const replyfit_engine *engine, const replyfit_decision *decision,
                       replyfit_job *job);

#endif
