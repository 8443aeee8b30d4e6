/* One turn in progress. rf_judge reads the reply, rules turn that into an outcome and change
 * nothing, and rf_transition moves the conversation on. */
#ifndef RF_DIALOG_TURN_H
#define RF_DIALOG_TURN_H

#include "dialog/decision.h"
#include "match/reading.h"

typedef struct rf_turn {
  rf_arena *arena;
  const rf_request *request;
  const rf_config *config;
  rf_state *state;
  rf_scene scene, targets;
  rf_groundwork *groundwork; /* one for each of those */
} rf_turn;

/* How an outcome bears on the count of unclear replies in a row. */
typedef enum rf_attempt { RF_ATTEMPT_ENDS, RF_ATTEMPT_KEEPS, RF_ATTEMPT_COUNTS } rf_attempt;

/* What the list looks like when it is asked again. */
typedef enum rf_listing {
  RF_LIST_AS_SHOWN,
  RF_LIST_WHOLE,
  RF_LIST_PICKS,
  RF_LIST_PICK_FIRST
} rf_listing;

typedef struct rf_outcome {
  replyfit_intent intent;
  replyfit_action action;
  const char *reason;
  double confidence;
  rf_template say;               /* RF_SAY_NOTHING for none */
  rf_indexes picks;              /* what is executed, opened, confirmed or chosen among */
  rf_indexes ruled_out;          /* all that the person has refused in a row */
  rf_indexes approved, rejected; /* with `has_verdicts`: all so far, in the ask's order */
  rf_str rest;
  rf_attempt attempt;
  rf_listing listing;
  rf_ambiguity ambiguity;
  unsigned flags;
  bool from_model, bare_no, has_verdicts;
  bool may_paraphrase; /* the rules found no option in the reply, but its meaning may be one */
  bool is_off_list;    /* they took it for no answer at all, so a model may at most suggest one */
  bool
      may_complain; /* what is `ruled_out` may be the very topic that the person has trouble with */
  bool for_good;    /* the yes or no is to be remembered */
  bool among_targets; /* `picks` are targets */
  bool reopens;       /* a cue has brought the list back, whatever else happens */
  const char *rule;
} rf_outcome;

#define RF_SAY_NOTHING RF_TEMPLATE_COUNT
#define RF_FLAG(name) (1U << REPLYFIT_##name)

/* A reply under judgement, read in every way that a rule may need. */
typedef struct rf_case {
  const rf_turn *turn;
  const rf_reading *reading;    /* against the question that is open or remembered */
  const rf_syntax *syntax;      /* of that reading */
  const rf_preference *named;   /* likewise */
  const rf_reading *as_command; /* against the targets, if there are any and nothing is open */
  const rf_reading *as_words;   /* without the options, where a yes or a no may be a label's word */
} rf_case;

/* A rule fills in the outcome and returns true if it fits. */
typedef struct rf_rule {
  const char *name;
  bool (*fits)(const rf_case *c, rf_outcome *outcome);
} rf_rule;

/* The outcome of the first rule that fits. The last must fit anything. */
rf_outcome rf_first_fit(const rf_rule *rules, const rf_case *c);

rf_outcome rf_judge_choice(const rf_case *c);
rf_outcome rf_judge_consent(const rf_case *c);
/* With no question open: a return to the remembered list, a command, or nothing. */
rf_outcome rf_judge_closed(const rf_case *c);

/* Reads one transcript of the reply and judges it. */
rf_outcome rf_judge(const rf_turn *turn, rf_str reply, rf_case *c);

/* The outcome once the other transcripts have had their say. */
rf_outcome rf_weigh_alternatives(const rf_turn *turn, rf_outcome outcome);

/* The outcome once a reply that fits nothing has been tried on another keyboard layout. */
rf_outcome rf_weigh_other_layout(const rf_case *c, rf_outcome outcome);

/* Offers a compare and a consult, or weighs their answers, where the rules were unsure. */
rf_outcome rf_weigh_model(const rf_case *c, rf_outcome outcome, rf_decision *decision);

/* Takes in the request's ask, as the open question again or as a new one. */
void rf_receive_ask(rf_state *state, const rf_ask *ask);

/* Makes `ask` the open question, and forgets everything about the last. */
void rf_start_over(rf_state *state, const rf_ask *ask);

/* The bot has said something that asks nothing. */
void rf_move_on(rf_state *state);

/* Moves the state on and fills in the decision. It may turn the outcome into giving up. */
void rf_transition(const rf_turn *turn, rf_outcome outcome, rf_decision *decision);

rf_str rf_template_text(const rf_turn *turn, rf_template which);

/* What the host should know of a language that has no full pack; or nothing. */
rf_str rf_language_warning(const rf_turn *turn);

/* Sets `say`, and a warning if that falls back to English. */
void rf_word_decision(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision);

/* `cosines` may be NULL. */
rf_trace *rf_trace_of(const rf_case *c, const rf_outcome *outcome, const double *cosines);

#endif
