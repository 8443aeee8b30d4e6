/* One turn's result. Its text lives in the request, the packs or the arena, and need not end in
 * NUL; text with NULL data is a field that is left out. */
#ifndef RF_DIALOG_DECISION_H
#define RF_DIALOG_DECISION_H

#include "dialog/request.h"
#include "pack/library.h"

/* Below every cosine. */
#define RF_NO_COSINE (-4.0)

/* Names of our own; left out when there are none. */
typedef struct rf_trace_names {
  const char **items;
  size_t count;
} rf_trace_names;

/* A stretch of the reply and how it was read. */
typedef struct rf_trace_word {
  rf_str text;      /* a slice of the request's reply */
  const char *role; /* a pack's section, "label", "hint", "description", "number", "unexplained" */
  rf_str read_as;   /* what a typo, a sound-alike, an entity or a short code was taken for */
  rf_str sound;     /* of a transcript's word, by the pack's `near_sounds` */
  rf_str option;    /* the id of the one option that it points to */
  rf_trace_names roles, traits, doubts;
  const char *setting; /* of a mention; or NULL */
  bool negated;        /* it points to an option, and is negated or taken back */
} rf_trace_word;

/* Some of the reply that is not the person's own words. */
typedef struct rf_trace_left_out {
  rf_str text; /* a slice of the request's reply */
  const char *why;
} rf_trace_left_out;

/* A value that was read from the reply or from an option. */
typedef struct rf_trace_value {
  rf_str text;      /* the words that it was read from */
  const char *kind; /* one of rf_kind_names */
  rf_str value;     /* in one notation, such as "< 50 $", "2027-01-06 Wed" or "least" */
  rf_str attribute; /* the name of the one that it came from, if any */
} rf_trace_value;

/* Left out when there are none. */
typedef struct rf_trace_values {
  const rf_trace_value *items;
  size_t count;
} rf_trace_values;

typedef struct rf_trace_option {
  rf_str id, label;
  const char
      *evidence; /* "none", "label", "position", "badge", "hint", "typo", "description", "value" */
  rf_trace_values values;
  rf_str ruled_out_by; /* the reply's words for the first condition that it fails */
  const char *verdict; /* what the reply makes of a call; or NULL */
  double score;
  double similarity; /* RF_NO_COSINE if it was not compared */
  bool negated;
} rf_trace_option;

typedef struct rf_trace {
  const rf_trace_word *words;
  const rf_trace_option *options;
  const rf_trace_left_out *left_out;
  size_t word_count, option_count, left_out_count;
  rf_trace_values values; /* of the reply */
  const char *rule;       /* the step that decided */
  const char *said_rule;  /* what was made of `said`, and why; or NULL */
  rf_trace_names doubts;  /* about the choice or the yes as a whole */
  bool was_compared;      /* without which the options' `similarity` means nothing */
} rf_trace;

typedef struct rf_consult {
  rf_str system, user;
  rf_str schema; /* JSON text */
} rf_consult;

typedef struct rf_compare {
  rf_str reply;
  rf_options listed; /* what `options` index */
  rf_indexes options;
} rf_compare;

typedef struct rf_decision {
  replyfit_intent intent;
  replyfit_action action;
  double confidence;
  const char *reason;
  bool from_model;
  rf_str choice, suggested, target; /* ids */
  rf_options listed;                /* what `choices` and `options` index */
  rf_indexes choices, options;      /* left out when empty */
  rf_indexes rejected, suggestions, positions;
  bool settles_calls;  /* an approval has closed, so `rejected` is given even when empty */
  bool for_good;       /* `scope` is "always" */
  const rf_ask *found; /* the question that `said` leaves open, or NULL */
  rf_str say, rest, ask_id, warning;
  uint32_t reasks;
  rf_ambiguity ambiguity;
  rf_consult consult;    /* offered if `user` is set */
  rf_compare compare;    /* offered if `reply` is set */
  const double *cosines; /* for each option, if the request's were weighed */
  unsigned flags;        /* a bit for each replyfit_telemetry_flag */
  bool verdict_valid;    /* the request's verdict goes into the telemetry */
  rf_str verdict_choice; /* with the id in place of any stand-in */
  rf_str model_error;
  rf_str answer, answer_error; /* set later, by the answering model's call */
  rf_str prompt;               /* of the ask that was answered, for the answering model */
  rf_indexes executed;         /* in `listed`: the choice or the choices */
  rf_trace *trace;
  rf_state state;
} rf_decision;

/* Returns REPLYFIT_OK, REPLYFIT_OUT_OF_MEMORY, or REPLYFIT_INVALID_REQUEST with `*error` set, for
 * a `picked` that is no option or a `now` that `expires` lacks. */
replyfit_status rf_decide(rf_arena *arena, const rf_library *library, const rf_request *request,
                          rf_decision *decision, rf_str *error);

#endif
