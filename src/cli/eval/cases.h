/* Labelled cases and logged turns, from the bytes of a JSON Lines or CSV file. No I/O. */
#ifndef RF_CLI_EVAL_CASES_H
#define RF_CLI_EVAL_CASES_H

#include "json/reader.h"

typedef struct rf_case {
  size_t line;
  rf_str request; /* JSON text; NULL data if `recorded` stands in for it */
  rf_str reply, lang, tag, conversation;
  bool is_labelled;
  const rf_str *gold; /* the names of the answer, as they were written */
  size_t gold_count;
  bool gold_is_list;
  /* What gold.h makes of those: an id, "yes" or "no"; ids joined with | in the ask's order for
   * several; NULL data for no action. */
  rf_str expected;
  unsigned intents, actions; /* a bit for each that is acceptable, or 0 for any */
  bool has_ask, has_targets, has_state;
  bool ask_is_assumed; /* a row that names no question is consent, unless one is open */
  /* The server's log has each decision, and not the question. */
  struct {
    replyfit_intent intent;
    replyfit_action action;
    rf_str reason;
  } recorded;
} rf_case;

/* What may be a mistake, and is said once for a file. */
typedef enum rf_notice_kind {
  RF_UNREAD_COLUMNS,
  RF_ONE_LONG_OPTION,
  RF_LANG_UNUSED,
  RF_NOTICE_KIND_COUNT
} rf_notice_kind;

typedef struct rf_notice {
  size_t line; /* 0 if there is none */
  rf_str detail;
} rf_notice;

typedef struct rf_cases {
  rf_arena *arena;
  rf_str default_lang; /* of CSV rows that name none */
  rf_case *items;
  size_t count, capacity;
  size_t first_unlabelled_line; /* or 0 */
  bool is_table;
  rf_notice notices[RF_NOTICE_KIND_COUNT];
  rf_buffer error;
  size_t error_line; /* 0 if the mistake is the whole file's */
} rf_cases;

/* Returns false at the first mistake, which `error` then describes, or if the arena has failed. */
bool rf_cases_read(rf_cases *cases, rf_arena *arena, rf_str bytes, rf_str default_lang);

/* Sets the error to `message`, with `detail` in place of its "%". Returns false. */
bool rf_cases_fail(rf_cases *cases, size_t line, const char *message, rf_str detail);

#define RF_YES_WORDS "yes|y|true"
#define RF_NO_WORDS "no|n|false"

/* Whether `text` is one of the |-separated `words`, ignoring the case of ASCII letters. */
bool rf_is_one_of(rf_str text, const char *words);

/* Takes the text before the next | off `*list`; false once nothing is left. */
bool rf_next_part(rf_str *list, rf_str *part);

/* ---- For the readers of the two formats ---- */

/* What the server says before its log, where the two went to one file. */
#define RF_SERVER_GREETING RF_STR("listening on http")

bool rf_cases_read_csv(rf_cases *cases, rf_str text);
bool rf_cases_read_json_lines(rf_cases *cases, rf_str text);
bool rf_cases_add(rf_cases *cases, const rf_case *item);
void rf_cases_notice(rf_cases *cases, rf_notice_kind kind, size_t line, rf_str detail);

/* These return false if `name` is none of replyfit's. */
bool rf_intent_named(rf_str name, unsigned *intent);
bool rf_action_named(rf_str name, unsigned *action);

#endif
