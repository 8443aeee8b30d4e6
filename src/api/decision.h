/* What a decision's handle holds, and the ways in which a model's call changes it. */
#ifndef RF_API_DECISION_H
#define RF_API_DECISION_H

#include "api/comparison.h"
#include "api/handles.h"
#include "wire/request.h"
#include "json/emitter.h"

enum {
  RF_DECISION_TEXT_COUNT = REPLYFIT_DECISION_COMPARE + 1,
  RF_DECISION_LIST_COUNT = REPLYFIT_DECISION_POSITIONS + 1
};

/* What the accessors hand out. All of it ends in NUL. */
typedef struct rf_decision_view {
  rf_str json;
  rf_str texts[RF_DECISION_TEXT_COUNT];
  const char **items[RF_DECISION_LIST_COUNT];
  size_t counts[RF_DECISION_LIST_COUNT];
} rf_decision_view;

struct replyfit_decision {
  rf_arena arena; /* holds the handle */
  const replyfit_engine *engine;
  replyfit_status status;
  rf_str id;            /* the request's, as JSON text */
  rf_request request;   /* meaningless unless `status` is REPLYFIT_OK */
  rf_decision decision; /* zeroed unless `status` is REPLYFIT_OK */
  rf_comparison comparison;
  rf_decision_view view;
  bool is_on_tape; /* then the view has only the text of an error */
  rf_tape tape;
};

replyfit_status rf_decision_make(const replyfit_engine *engine, rf_request_text text,
                                 replyfit_decision **decision);

/* For the packages: like replyfit_decide_json, but the decision is only to be had as a tape, which
 * lasts until it is changed or deleted. */
replyfit_status rf_decide_on_tape(const replyfit_engine *engine, const char *json, size_t length,
                                  replyfit_decision **decision);
const rf_tape *rf_decision_tape(const replyfit_decision *decision);

/* A decision that holds an error. Returns `status`, or REPLYFIT_OUT_OF_MEMORY. */
replyfit_status rf_decision_refuse(const replyfit_engine *engine, replyfit_status status,
                                   rf_str message, replyfit_decision **decision);

/* Both take a model's text, or, if `error` has data, why there is none. They copy it and mend its
 * UTF-8. They return REPLYFIT_OK, or REPLYFIT_OUT_OF_MEMORY with the decision as it was. A
 * decision that holds an error stays as it is. */
replyfit_status rf_decision_apply_verdict(replyfit_decision *decision, rf_str text, rf_str error);
replyfit_status rf_decision_apply_answer(replyfit_decision *decision, rf_str text, rf_str error);

/* The same for one step towards `similarities`, which is not read if `error` has data. */
replyfit_status rf_decision_apply_step(replyfit_decision *decision, const rf_comparison_step *step,
                                       rf_str error);

#endif
