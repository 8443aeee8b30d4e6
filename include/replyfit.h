/* replyfit: tells a chat or voice bot what a person's reply means.
 *
 * All text is UTF-8. A `const char *` without a length ends in NUL. Text passed in is copied; text
 * handed out ends in NUL and lives as long as the handle it came from. Every `_delete` takes NULL.
 * An engine may be shared by any number of threads; every other handle belongs to one at a time.
 * Enums may gain values at their end. The library does no I/O. */
#ifndef REPLYFIT_H
#define REPLYFIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define REPLYFIT_API __attribute__((visibility("default")))
#else
#define REPLYFIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define REPLYFIT_VERSION "1.0.0"

/* The largest JSON request, and the largest answer from a model, in bytes. */
#define REPLYFIT_MAX_REQUEST_BYTES 4194304
#define REPLYFIT_MAX_MODEL_BODY_BYTES 1048576

/* The version of the library that is loaded. */
REPLYFIT_API const char *replyfit_version(void);

typedef enum replyfit_status {
  REPLYFIT_OK,
  REPLYFIT_INVALID_JSON,
  REPLYFIT_INVALID_REQUEST,
  REPLYFIT_INVALID_STATE,
  REPLYFIT_LIMIT_EXCEEDED,
  REPLYFIT_OUT_OF_MEMORY,
  REPLYFIT_INVALID_PACK,
  REPLYFIT_INVALID_CONFIG
} replyfit_status;

/* The status as an error's `code` spells it, such as "invalid_json". */
REPLYFIT_API const char *replyfit_status_name(replyfit_status status);

/* ---- Setting up an engine ---- */

typedef struct replyfit_setup replyfit_setup;
typedef struct replyfit_engine replyfit_engine;

/* Allocates `size` bytes aligned as malloc does, or returns NULL. Threads call it at once. */
typedef void *replyfit_allocate_fn(void *context, size_t size);
typedef void replyfit_release_fn(void *context, void *memory);

/* Both return NULL when memory runs out. Every handle made from the setup uses its allocator. */
REPLYFIT_API replyfit_setup *replyfit_setup_new(void);
REPLYFIT_API replyfit_setup *replyfit_setup_new_with_allocator(replyfit_allocate_fn *allocate,
                                                               replyfit_release_fn *release,
                                                               void *context);
REPLYFIT_API void replyfit_setup_delete(replyfit_setup *setup);

/* Settings come from three places. In whatever order they are given, a value set directly beats a
 * variable, and a variable beats a file. `name` labels the file in messages. */
REPLYFIT_API replyfit_status replyfit_setup_read_config(replyfit_setup *setup, const char *name,
                                                        const char *json, size_t length);
REPLYFIT_API replyfit_status replyfit_setup_set_variable(replyfit_setup *setup, const char *name,
                                                         const char *value);
/* `key` is a `config` key, and `value` is spelt as in a variable: "0.8", "true", "a,b". */
REPLYFIT_API replyfit_status replyfit_setup_set(replyfit_setup *setup, const char *key,
                                                const char *value);

/* The variables that replyfit understands, for the host to look up; NULL past the last. */
REPLYFIT_API const char *replyfit_variable_name(size_t index);

/* Loads a language pack, or adds phrases to the language with the same tag. */
REPLYFIT_API replyfit_status replyfit_setup_add_pack(replyfit_setup *setup, const char *name,
                                                     const char *text, size_t length);
/* Checks a pack without loading it. One that stands for a whole language must also be complete. */
REPLYFIT_API replyfit_status replyfit_setup_check_pack(replyfit_setup *setup, const char *name,
                                                       const char *text, size_t length);

/* Why the last call on the setup failed. For a pack, one "name:line: cause" line a mistake. */
REPLYFIT_API const char *replyfit_setup_error(const replyfit_setup *setup);

/* Makes an engine, which keeps nothing of the setup. With a NULL setup it has the defaults. */
REPLYFIT_API replyfit_status replyfit_engine_new(replyfit_setup *setup, replyfit_engine **engine);
/* Delete an engine after the requests, decisions and calls made from it. */
REPLYFIT_API void replyfit_engine_delete(replyfit_engine *engine);

/* ---- Asking ---- */

typedef struct replyfit_request replyfit_request;
typedef struct replyfit_decision replyfit_decision;

/* The request's fields that hold text. STATE, CONFIG, VERDICT, SIMILARITIES and REQUEST_ID are JSON
 * text. */
typedef enum replyfit_request_text {
  REPLYFIT_REQUEST_REPLY,
  REPLYFIT_REQUEST_PICKED,
  REPLYFIT_REQUEST_REPLY_TO,
  REPLYFIT_REQUEST_MESSAGE_ID,
  REPLYFIT_REQUEST_LANG,
  REPLYFIT_REQUEST_ALTERNATIVE, /* each call adds one */
  REPLYFIT_ASK_ID,
  REPLYFIT_ASK_PROMPT,
  REPLYFIT_ASK_EXPLAIN, /* each call adds one */
  REPLYFIT_ASK_DURATION,
  REPLYFIT_ASK_EXAMPLES,
  REPLYFIT_OPTION_ALIAS, /* each call adds one to the option or target added last */
  REPLYFIT_OPTION_DESCRIPTION,
  REPLYFIT_REQUEST_STATE,
  REPLYFIT_REQUEST_CONFIG,
  REPLYFIT_REQUEST_VERDICT,
  REPLYFIT_REQUEST_ID,
  REPLYFIT_REQUEST_NOW,    /* RFC 3339, with the person's offset */
  REPLYFIT_ASK_SAID,       /* the bot's whole message, in place of a prompt and options */
  REPLYFIT_ASK_EXPIRES,    /* RFC 3339 */
  REPLYFIT_OPTION_EXAMPLE, /* each call adds one to the option added last */
  REPLYFIT_REQUEST_SIMILARITIES
} replyfit_request_text;

typedef enum replyfit_request_flag {
  REPLYFIT_REQUEST_CLOSE,
  REPLYFIT_REQUEST_ANSWER,
  REPLYFIT_REQUEST_TRACE,
  REPLYFIT_ASK_CONSENT,
  REPLYFIT_ASK_MULTI,
  REPLYFIT_ASK_NUMBERED,
  REPLYFIT_ASK_FIXED_ORDER,
  REPLYFIT_ASK_REQUIRED,
  REPLYFIT_ASK_RISKY,
  REPLYFIT_OPTION_RISKY, /* of the option or target added last */
  REPLYFIT_ASK_LETTERED,
  REPLYFIT_ASK_SPOKEN,
  REPLYFIT_OPTION_RECOMMENDED, /* of the option added last */
  REPLYFIT_ASK_APPROVAL,       /* the options are calls that wait */
  REPLYFIT_ASK_REMEMBER,
  REPLYFIT_ASK_TOPICS
} replyfit_request_flag;

/* Returns NULL when memory runs out. A setter's failure is also kept and reported by
 * replyfit_decide, so a caller may check that call alone. */
REPLYFIT_API replyfit_request *replyfit_request_new(const replyfit_engine *engine);
REPLYFIT_API void replyfit_request_delete(replyfit_request *request);
REPLYFIT_API replyfit_status replyfit_request_set_text(replyfit_request *request,
                                                       replyfit_request_text field,
                                                       const char *text);
/* The same for text that has a length and may hold NUL. */
REPLYFIT_API replyfit_status replyfit_request_set_bytes(replyfit_request *request,
                                                        replyfit_request_text field,
                                                        const char *text, size_t length);
REPLYFIT_API replyfit_status replyfit_request_set_flag(replyfit_request *request,
                                                       replyfit_request_flag flag, bool value);
/* With a NULL id, the label is the id. */
REPLYFIT_API replyfit_status replyfit_request_add_option(replyfit_request *request, const char *id,
                                                         const char *label);
REPLYFIT_API replyfit_status replyfit_request_add_target(replyfit_request *request, const char *id,
                                                         const char *label);
/* Each adds an attribute to the option or target added last. NULL text counts as left out. */
REPLYFIT_API replyfit_status replyfit_request_add_text_attribute(replyfit_request *request,
                                                                 const char *name,
                                                                 const char *text);
REPLYFIT_API replyfit_status replyfit_request_add_number_attribute(replyfit_request *request,
                                                                   const char *name, double number);
REPLYFIT_API replyfit_status replyfit_request_add_flag_attribute(replyfit_request *request,
                                                                 const char *name, bool value);

/* Both give the caller a decision to delete, which keeps nothing of the request. For a bad request
 * it holds the error; it is NULL only with REPLYFIT_OUT_OF_MEMORY. */
REPLYFIT_API replyfit_status replyfit_decide(const replyfit_engine *engine,
                                             const replyfit_request *request,
                                             replyfit_decision **decision);
REPLYFIT_API replyfit_status replyfit_decide_json(const replyfit_engine *engine, const char *json,
                                                  size_t length, replyfit_decision **decision);

/* ---- Reading a decision ---- */

typedef enum replyfit_intent {
  REPLYFIT_INTENT_NONE,
  REPLYFIT_INTENT_SELECT,
  REPLYFIT_INTENT_REPAIR,
  REPLYFIT_INTENT_REJECT_LIST,
  REPLYFIT_INTENT_HESITATE,
  REPLYFIT_INTENT_NEW_TOPIC,
  REPLYFIT_INTENT_NOISE,
  REPLYFIT_INTENT_ASK_CLARIFY,
  REPLYFIT_INTENT_SOFT_REJECT,
  REPLYFIT_INTENT_EXIT,
  REPLYFIT_INTENT_QUESTION,
  REPLYFIT_INTENT_RESUME,
  REPLYFIT_INTENT_AFFIRM,
  REPLYFIT_INTENT_DECLINE,
  REPLYFIT_INTENT_COMMAND,
  REPLYFIT_INTENT_MORE,
  REPLYFIT_INTENT_HANDOFF,
  REPLYFIT_INTENT_INDIFFERENT
} replyfit_intent;

/* A decision that holds an error reads as REPLYFIT_ACTION_IGNORE. */
typedef enum replyfit_action {
  REPLYFIT_ACTION_IGNORE,
  REPLYFIT_ACTION_PASS,
  REPLYFIT_ACTION_EXECUTE,
  REPLYFIT_ACTION_ADVANCE,
  REPLYFIT_ACTION_DECLINE,
  REPLYFIT_ACTION_OPEN,
  REPLYFIT_ACTION_CONFIRM,
  REPLYFIT_ACTION_CLARIFY,
  REPLYFIT_ACTION_REFINE,
  REPLYFIT_ACTION_EXPLAIN,
  REPLYFIT_ACTION_EXIT
} replyfit_action;

typedef enum replyfit_decision_text {
  REPLYFIT_DECISION_CHOICE,
  REPLYFIT_DECISION_SUGGESTED,
  REPLYFIT_DECISION_TARGET,
  REPLYFIT_DECISION_SAY,
  REPLYFIT_DECISION_REST,
  REPLYFIT_DECISION_SOURCE,
  REPLYFIT_DECISION_REASON,
  REPLYFIT_DECISION_ASK_ID,
  REPLYFIT_DECISION_AMBIGUITY,
  REPLYFIT_DECISION_CONSULT_SYSTEM,
  REPLYFIT_DECISION_CONSULT_USER,
  REPLYFIT_DECISION_CONSULT_SCHEMA, /* JSON text */
  REPLYFIT_DECISION_ANSWER,
  REPLYFIT_DECISION_ANSWER_ERROR,
  REPLYFIT_DECISION_MODEL_ERROR,
  REPLYFIT_DECISION_WARNING,
  REPLYFIT_DECISION_STATE, /* JSON text, for the next request */
  REPLYFIT_DECISION_ERROR, /* the message of a bad request */
  REPLYFIT_DECISION_SCOPE,
  REPLYFIT_DECISION_ASK,      /* JSON text: the question found in `said` */
  REPLYFIT_DECISION_ASK_KIND, /* and two of its fields */
  REPLYFIT_DECISION_ASK_PROMPT,
  REPLYFIT_DECISION_COMPARE /* JSON text */
} replyfit_decision_text;

typedef enum replyfit_decision_list {
  REPLYFIT_DECISION_CHOICES,
  REPLYFIT_DECISION_OPTIONS,
  REPLYFIT_DECISION_REJECTED,
  REPLYFIT_DECISION_ASK_IDS,     /* of the options found in `said` */
  REPLYFIT_DECISION_ASK_LABELS,  /* of the same, in the same order */
  REPLYFIT_DECISION_SUGGESTIONS, /* all that a confirm asks about, where several may be */
  REPLYFIT_DECISION_POSITIONS    /* what positions count in, where that is not the options */
} replyfit_decision_list;

typedef enum replyfit_telemetry_flag {
  REPLYFIT_PREVENTED_LOW_CONFIDENCE_EXECUTE,
  REPLYFIT_NEGATIVE_OVERRODE_LABEL_MATCH,
  REPLYFIT_ASKED_CONFIRM_INSTEAD_OF_EXECUTE,
  REPLYFIT_CLARIFICATION_FIT_FALLBACK_USED
} replyfit_telemetry_flag;

/* Names as the JSON spells them; NULL past the last value. */
REPLYFIT_API const char *replyfit_intent_name(replyfit_intent intent);
REPLYFIT_API const char *replyfit_action_name(replyfit_action action);
REPLYFIT_API const char *replyfit_telemetry_flag_name(replyfit_telemetry_flag flag);

REPLYFIT_API void replyfit_decision_delete(replyfit_decision *decision);
REPLYFIT_API replyfit_status replyfit_decision_status(const replyfit_decision *decision);
REPLYFIT_API replyfit_intent replyfit_decision_intent(const replyfit_decision *decision);
REPLYFIT_API replyfit_action replyfit_decision_action(const replyfit_decision *decision);
REPLYFIT_API double replyfit_decision_confidence(const replyfit_decision *decision);
REPLYFIT_API unsigned replyfit_decision_reasks(const replyfit_decision *decision);
REPLYFIT_API bool replyfit_decision_flag(const replyfit_decision *decision,
                                         replyfit_telemetry_flag flag);
/* NULL where the decision has no such field. `length` may be NULL. */
REPLYFIT_API const char *replyfit_decision_get(const replyfit_decision *decision,
                                               replyfit_decision_text field, size_t *length);
REPLYFIT_API size_t replyfit_decision_count(const replyfit_decision *decision,
                                            replyfit_decision_list list);
/* An option's id or label; NULL past the last. */
REPLYFIT_API const char *replyfit_decision_item(const replyfit_decision *decision,
                                                replyfit_decision_list list, size_t index);
/* The decision or the error as one line of JSON, without a newline. */
REPLYFIT_API const char *replyfit_decision_json(const replyfit_decision *decision, size_t *length);

/* Decides again as if the request had held this VERDICT or these SIMILARITIES; any other field is
 * an invalid request. Text read from the decision before is no longer valid. If it fails, the
 * decision stays as it was. */
REPLYFIT_API replyfit_status replyfit_decision_revise(replyfit_decision *decision,
                                                      replyfit_request_text field, const char *json,
                                                      size_t length);

/* ---- Calling a model ----
 *
 * A call is one HTTP POST that the host carries: replyfit builds it and reads the answer. */

typedef struct replyfit_call replyfit_call;

typedef enum replyfit_job {
  REPLYFIT_JOB_CLASSIFY,
  REPLYFIT_JOB_ANSWER,
  REPLYFIT_JOB_EMBED
} replyfit_job;

/* The engine's settings, where each came from, its languages and its models, as JSON. No keys. */
REPLYFIT_API const char *replyfit_engine_describe(const replyfit_engine *engine);

/* The call that a decision still wants. `*call` is NULL if it wants none or no model is named.
 * Apply it and ask again: a turn may want several, the embeddings first. */
REPLYFIT_API replyfit_status replyfit_call_new(const replyfit_engine *engine,
                                               const replyfit_decision *decision,
                                               replyfit_call **call);
/* The classifier's call for a `consult` given as JSON. `*call` is NULL if no model is named. */
REPLYFIT_API replyfit_status replyfit_call_new_for_consult(const replyfit_engine *engine,
                                                           const char *json, size_t length,
                                                           replyfit_call **call);
REPLYFIT_API void replyfit_call_delete(replyfit_call *call);

REPLYFIT_API replyfit_job replyfit_call_job(const replyfit_call *call);
REPLYFIT_API const char *replyfit_call_url(const replyfit_call *call);
/* "Name: value"; NULL past the last. One of them holds the key, so never log them. */
REPLYFIT_API const char *replyfit_call_header(const replyfit_call *call, size_t index);
REPLYFIT_API const char *replyfit_call_body(const replyfit_call *call, size_t *length);
/* All of a turn's EMBED and CLASSIFY calls share this time. An ANSWER has its own. */
REPLYFIT_API uint32_t replyfit_call_timeout_ms(const replyfit_call *call);
/* A text that an EMBED call wants a vector for; NULL past the last. `length` may be NULL. */
REPLYFIT_API const char *replyfit_call_input(const replyfit_call *call, size_t index,
                                             size_t *length);

/* Give the call each response header, then the status and body; or say why there was no answer. */
REPLYFIT_API replyfit_status replyfit_call_read_header(replyfit_call *call, const char *name,
                                                       const char *value);
REPLYFIT_API replyfit_status replyfit_call_read(replyfit_call *call, int http_status,
                                                const char *body, size_t length);
REPLYFIT_API replyfit_status replyfit_call_fail(replyfit_call *call, const char *cause);
/* In place of a body: one vector for each input, end to end. Any other count, and a vector that is
 * zero or not finite, leaves an error in the call. */
REPLYFIT_API replyfit_status replyfit_call_read_vectors(replyfit_call *call, const float *values,
                                                        size_t count, size_t dimensions);

/* The model's text, or why there is none; the other is NULL, and an EMBED call has no text. A call
 * that has an error from the start (no key) is not to be sent. */
REPLYFIT_API const char *replyfit_call_text(const replyfit_call *call, size_t *length);
REPLYFIT_API const char *replyfit_call_error(const replyfit_call *call);
/* The provider's own words on an HTTP error, without the key; or NULL. They may quote the reply. */
REPLYFIT_API const char *replyfit_call_error_detail(const replyfit_call *call);
/* How long to leave the provider alone, given how many calls in a row have failed, this one
 * included. `unix_seconds` is the time now, for a retry hint that is a date. */
REPLYFIT_API uint32_t replyfit_call_rest_ms(const replyfit_call *call, unsigned failures,
                                            int64_t unix_seconds);
/* Turns the decision that the call was made for into the final one. Text read from it before is
 * no longer valid. If memory runs out, the decision stays as it was. */
REPLYFIT_API replyfit_status replyfit_call_apply(const replyfit_call *call,
                                                 replyfit_decision *decision);

/* ---- Calling turn after turn ----
 *
 * A caller remembers which models are resting, and the options' vectors, in at most 32 MiB. Threads
 * that share one lock it for each of these functions, but not while a call is out. `now_ms` is from
 * any clock that never goes back. Delete it before its engine. */

typedef struct replyfit_caller replyfit_caller;

/* Returns NULL when memory runs out. */
REPLYFIT_API replyfit_caller *replyfit_caller_new(const replyfit_engine *engine);
REPLYFIT_API void replyfit_caller_delete(replyfit_caller *caller);

/* Like replyfit_call_new, but it asks for no vector that the caller remembers. */
REPLYFIT_API replyfit_status replyfit_caller_next(replyfit_caller *caller,
                                                  const replyfit_decision *decision,
                                                  replyfit_call **call);
/* The same for an embedding model of the host's own, which needs a caller to itself. The call has
 * inputs and no URL, and is never rested. `*call` is NULL if nothing is left to compare. */
REPLYFIT_API replyfit_status replyfit_caller_next_embedding(replyfit_caller *caller,
                                                            const replyfit_decision *decision,
                                                            replyfit_call **call);
/* Whether to send the call now. If not, the call holds the reason. */
REPLYFIT_API bool replyfit_caller_admit(replyfit_caller *caller, replyfit_call *call,
                                        int64_t now_ms);
/* Learns from a call that has ended, sent or not. It comes before replyfit_call_apply. */
REPLYFIT_API void replyfit_caller_record(replyfit_caller *caller, replyfit_call *call,
                                         int64_t now_ms, int64_t unix_seconds);

#ifdef __cplusplus
}
#endif

#endif
