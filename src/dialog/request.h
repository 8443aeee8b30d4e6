/* One turn's input, already checked, with all its text in valid UTF-8. */
#ifndef RF_DIALOG_REQUEST_H
#define RF_DIALOG_REQUEST_H

#include "dialog/config.h"
#include "dialog/state.h"

/* A model's answer. Only its shape has been checked; the gates check the rest. */
typedef struct rf_verdict {
  bool given;
  rf_str error; /* why it cannot be used; then the fields below mean nothing */
  replyfit_intent intent;
  rf_str choice_id; /* only with select, which needs one, or repair */
  double confidence;
} rf_verdict;

typedef struct rf_similarity {
  rf_str id;
  double cosine;
} rf_similarity;

/* An embedding model's answer, likewise. */
typedef struct rf_similarities {
  bool given;
  rf_str error;
  const rf_similarity *items;
  size_t count;
} rf_similarities;

typedef struct rf_request {
  rf_str reply, picked; /* one of these two and `close` is set, or with `said` perhaps none */
  bool close, answer, trace;
  const rf_str *alternatives;
  size_t alternative_count;
  rf_str reply_to, message_id, lang;
  rf_str now;  /* as it was sent, so perhaps no time at all */
  rf_ask ask;  /* RF_ASK_NONE if left out, or if its question is still to be found */
  rf_str said; /* the message to find it in */
  rf_options targets;
  rf_state state;
  rf_config config; /* the engine's, with the request's overrides */
  rf_verdict verdict;
  rf_similarities similarities;
} rf_request;

#endif
