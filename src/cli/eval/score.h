/* Decides cases, and holds each decision against its label. */
#ifndef RF_CLI_EVAL_SCORE_H
#define RF_CLI_EVAL_SCORE_H

#include "cli/decider.h"
#include "cli/eval/clues.h"
#include "cli/eval/conversations.h"
#include "cli/eval/identity.h"

typedef enum rf_decided_by { RF_BY_RULES, RF_BY_EMBEDDING, RF_BY_CLASSIFIER } rf_decided_by;

/* What a result is counted as. */
typedef enum rf_mark {
  RF_IS_CASE, /* labelled, and not refused */
  RF_IS_ANSWERABLE,
  RF_IS_RESOLVED,          /* acted on the expected answer */
  RF_IS_CONFIRMED,         /* asked whether the expected answer was meant */
  RF_IS_WRONGLY_SUGGESTED, /* asked whether anything else was meant */
  RF_IS_SUGGESTED,         /* either of those */
  RF_IS_WRONG,             /* acted on anything else */
  RF_IS_MISMATCHED,        /* has another intent or action than the case names */
  RF_IS_ACTED_ON,
  RF_IS_RIGHTLY_ACTED_ON,
  RF_IS_LOGGED_REPLY, /* and then one of the next four */
  RF_IS_SETTLED,
  RF_IS_ASKED_AGAIN,
  RF_IS_PASSED_ON,
  RF_IS_LET_GO,
  RF_HAS_MODEL_ERROR,
  RF_MARK_COUNT
} rf_mark;

/* Those of labelled cases come first, from the worst to the best. */
typedef enum rf_result_kind {
  RF_RESULT_REFUSED,
  RF_RESULT_WRONG,
  RF_RESULT_MISMATCHED,
  RF_RESULT_MISSED,
  RF_RESULT_CONFIRMED, /* missed, but the expected answer was suggested */
  RF_RESULT_RIGHT,
  RF_RESULT_SETTLED,
  RF_RESULT_ASKED_AGAIN,
  RF_RESULT_PASSED_ON,
  RF_RESULT_LET_GO,
  RF_RESULT_NO_REPLY, /* a logged click, close or message of the bot, or a void turn */
  RF_RESULT_KIND_COUNT
} rf_result_kind;

extern const char *const rf_result_kind_names[RF_RESULT_KIND_COUNT];

typedef struct rf_ending {
  bool is_known;
  rf_str answer; /* NULL data if nothing was to be acted on */
} rf_ending;

static inline bool rf_is_ending(rf_ending ending, rf_str answer) {
  return ending.answer.data && rf_str_equal(ending.answer, answer);
}

typedef struct rf_result {
  const char *path;
  const rf_case *item;
  rf_str request; /* as it was decided, with any state */
  rf_result_kind kind;
  unsigned marks;
  rf_identity identity;
  rf_str error; /* why the request was refused, in which case nothing below is set */
  replyfit_intent intent;
  replyfit_action action;
  double confidence;
  rf_str acted_on, suggested, reason;
  rf_str similarities; /* as JSON, if any were weighed */
  rf_str model_error;  /* why a model that was to be called gave nothing of use */
  rf_decided_by by;
  rf_clues clues; /* of a miss */
  rf_str question;
  uint64_t question_key;
  bool options_were_found;      /* in a message, so the host cannot give them aliases */
  const struct rf_result *next; /* in its conversation */
  rf_ending ending;
} rf_result;

typedef struct rf_results {
  rf_result *items;
  size_t count;
} rf_results;

typedef struct rf_tally {
  size_t of[RF_MARK_COUNT];
} rf_tally;

/* Scores the file's cases into `results`, whose text lives in the arena. `total` is the number of
 * cases in all files, for the progress bar. */
void rf_score_file(const rf_decider *decider, rf_arena *arena, const char *path,
                   const rf_cases *cases, rf_results *results, size_t total);

/* Calls no model, and weighs `similarities` if they have data. */
void rf_tally_again(rf_tally *tally, const replyfit_engine *engine, const rf_result *result,
                    rf_str similarities);

void rf_note_model_error(rf_result *result, rf_str cause);

void rf_tally_add(rf_tally *tally, const rf_result *result);

/* "refused", "wrong", "mismatched" or "missed"; NULL if it came out as expected, or has no label.
 */
const char *rf_result_failure(const rf_result *result);

/* Whether the reply was left unsettled, and no label says that it should be. */
bool rf_is_miss(const rf_result *result);

static inline bool rf_is_marked(const rf_result *result, rf_mark mark) {
  return result->marks >> mark & 1U;
}

/* What was acted on, or else suggested. */
static inline rf_str rf_subject_of(const rf_result *result) {
  return result->acted_on.data ? result->acted_on : result->suggested;
}

static inline double rf_percent(size_t part, size_t whole) {
  return whole ? 100.0 * (double)part / (double)whole : 0;
}

#define RF_FOR_RESULTS(result, results)                                                            \
  for (const rf_result *(result) = (results).items; (result) < (results).items + (results).count;  \
       (result)++)

#endif
