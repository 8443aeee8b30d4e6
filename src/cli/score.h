/* Holds decisions against labelled cases. */
#ifndef RF_CLI_SCORE_H
#define RF_CLI_SCORE_H

#include "cli/cases.h"
#include "cli/decider.h"

typedef enum rf_decided_by { RF_BY_RULES, RF_BY_EMBEDDING, RF_BY_CLASSIFIER } rf_decided_by;

typedef struct rf_result {
  const char *path;
  const rf_case *item;
  rf_str error; /* why the request was refused, in which case nothing below is set */
  replyfit_intent intent;
  replyfit_action action;
  double confidence;
  rf_str acted_on, suggested, reason;
  rf_str similarities; /* as JSON, if any were weighed */
  rf_str model_error;  /* why a model that was to be called gave nothing of use */
  rf_decided_by by;
  bool resolved;          /* acted on the expected answer */
  bool confirmed;         /* asked whether the expected answer was meant */
  bool wrongly_suggested; /* asked whether anything else was meant */
  bool wrong;             /* acted on anything else */
  bool mismatched;        /* has another intent or action than the case names */
} rf_result;

typedef struct rf_tally {
  size_t cases, answerable, resolved, confirmed, wrong_suggestions, wrong, mismatched, model_errors;
} rf_tally;

/* Returns false once it has reported why the file cannot be used. */
bool rf_load_cases(rf_cases *cases, rf_arena *arena, const char *path, rf_str default_lang);

/* The result's text lives in the arena. */
rf_result rf_score(const rf_decider *decider, rf_arena *arena, const char *path,
                   const rf_case *item);

/* Calls no model, and weighs `similarities` if they have data. */
rf_result rf_score_again(const replyfit_engine *engine, rf_arena *arena, const rf_case *item,
                         rf_str similarities);

/* "refused", "wrong", "mismatched" or "missed"; NULL if the case came out as expected. */
const char *rf_result_failure(const rf_result *result);

/* One line on standard output, starting with the case's file and line. */
void rf_result_print(const rf_result *result);

/* A refused case is not counted. */
void rf_tally_add(rf_tally *tally, const rf_result *result);

static inline double rf_percent(size_t part, size_t whole) {
  return whole ? 100.0 * (double)part / (double)whole : 0;
}

#endif
