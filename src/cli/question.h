/* The question that `ask` and `chat` are given as flags. */
#ifndef RF_CLI_QUESTION_H
#define RF_CLI_QUESTION_H

#include "base/buffer.h"
#include "cli/cli.h"

enum {
  RF_FLAG_OPTION,
  RF_FLAG_CONSENT,
  RF_FLAG_CALL,
  RF_FLAG_SAID,
  RF_FLAG_PROMPT,
  RF_FLAG_EXPLAIN,
  RF_FLAG_ID,
  RF_FLAG_EXPIRES,
  RF_FLAG_MULTI,
  RF_FLAG_NUMBERED,
  RF_FLAG_LETTERED,
  RF_FLAG_SPOKEN,
  RF_FLAG_TOPICS,
  RF_FLAG_REMEMBER,
  RF_FLAG_REQUIRED,
  RF_FLAG_RISKY,
  RF_FLAG_TARGET,
  RF_FLAG_ATTRIBUTE,
  RF_FLAG_EXAMPLE,
  RF_FLAG_RECOMMENDED,
  RF_FLAG_NOW,
  RF_FLAG_LANG,
  RF_FLAG_WHY,
  RF_QUESTION_FLAG_COUNT
};

/* The start of a command's table of flags. */
#define RF_QUESTION_FLAGS                                                                          \
  [RF_FLAG_OPTION] = {"option", "LABEL", "offer this option; repeatable"},                         \
  [RF_FLAG_CONSENT] = {"consent", NULL, "ask a yes/no question instead"},                          \
  [RF_FLAG_CALL] = {"call", "LABEL", "ask to approve this call of an agent; repeatable"},          \
  [RF_FLAG_SAID] = {"said", "TEXT", "find the question in this message of the bot"},               \
  [RF_FLAG_PROMPT] = {"prompt", "TEXT", "the bot's words"},                                        \
  [RF_FLAG_EXPLAIN] = {"explain", "TEXT", "its answer to \"what is this?\"; repeatable"},          \
  [RF_FLAG_ID] = {"id", "ID", "the question's id, as in \"/approve ID\""},                         \
  [RF_FLAG_EXPIRES] = {"expires", "TIME", "act on no reply after this time"},                      \
  [RF_FLAG_MULTI] = {"multi", NULL, "let a reply choose several"},                                 \
  [RF_FLAG_NUMBERED] = {"numbered", NULL, "the person saw numbers beside the options"},            \
  [RF_FLAG_LETTERED] = {"lettered", NULL, "the person saw letters beside the options"},            \
  [RF_FLAG_SPOKEN] = {"spoken", NULL, "the reply is a transcript of speech"},                      \
  [RF_FLAG_TOPICS] = {"topics", NULL, "the options are subjects, so a question may mean one"},     \
  [RF_FLAG_REMEMBER] = {"remember", NULL, "the host can keep an \"always\" or a \"never\""},       \
  [RF_FLAG_REQUIRED] = {"required", NULL, "pass nothing on until it is answered"},                 \
  [RF_FLAG_RISKY] = {"risky", NULL, "the question, or the call before it, is hard to undo"},       \
  [RF_FLAG_TARGET] = {"target", "LABEL", "something a command may open; repeatable"},              \
  [RF_FLAG_ATTRIBUTE] = {"attribute", "NAME=VALUE",                                                \
                         "a fact about the option before it; repeatable"},                         \
  [RF_FLAG_EXAMPLE] = {"example", "TEXT", "what people say for the option before it; repeatable"}, \
  [RF_FLAG_RECOMMENDED] = {"recommended", NULL, "the bot recommends the option before it"},        \
  [RF_FLAG_NOW] = {"now", "TIME", "the person's time, as 2027-01-04T09:00:00-05:00"},              \
  [RF_FLAG_LANG] = {"lang", "TAG", "the conversation's language (en)"},                            \
  [RF_FLAG_WHY] = {"why", NULL, "show how the reply was read"}

/* A request's fields. `ask`, `targets` and `state` are JSON text; NULL data leaves one out. */
typedef struct rf_question {
  rf_str ask, targets, state, lang, now;
  bool trace;
} rf_question;

typedef struct rf_question_flags {
  rf_buffer options, explain, targets;
  /* The option or target given last waits here, since its attributes may follow. */
  rf_buffer *open_list, attributes, examples;
  const char *open_label;
  bool is_recommended, is_risky;
  const char *prompt, *said, *id, *lang;
  rf_str now, expires;
  bool given[RF_QUESTION_FLAG_COUNT];
} rf_question_flags;

rf_question_flags rf_question_flags_make(rf_arena *arena);
/* Takes the flag that rf_cli_next has just returned, or exits if its value is bad. */
void rf_question_flags_take(const rf_cli *cli, rf_question_flags *flags, int flag);
/* Exits if the flags contradict each other. */
rf_question rf_question_from_flags(const rf_cli *cli, rf_question_flags *flags);

rf_str rf_question_request(rf_arena *arena, const rf_question *question, rf_str reply);

#endif
