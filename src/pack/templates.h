/* The names of everything that replyfit says. A pack words them, and a host may replace them. */
#ifndef RF_PACK_TEMPLATES_H
#define RF_PACK_TEMPLATES_H

#include "base/buffer.h"

/* X(constant, name, first placeholder, second placeholder) */
#define RF_TEMPLATES(X)                                                                            \
  X(CONFIRM, "confirm", "option", NULL)                                                            \
  X(CONFIRM_TYPO, "confirm_typo", "option", NULL)                                                  \
  X(CONFIRM_HINT, "confirm_hint", "option", NULL)                                                  \
  X(CONFIRM_RISKY, "confirm_risky", "option", NULL)                                                \
  X(EXIT_OR_OPTION, "exit_or_option", "option", NULL)                                              \
  X(EITHER, "either", "first", "second")                                                           \
  X(SEVERAL, "several", NULL, NULL)                                                                \
  X(ONE_ONLY, "one_only", NULL, NULL)                                                              \
  X(WHICH, "which", NULL, NULL)                                                                    \
  X(OUT_OF_RANGE, "out_of_range", "count", NULL)                                                   \
  X(ASK_HOW, "ask_how", NULL, NULL)                                                                \
  X(ASK_CLOSER, "ask_closer", NULL, NULL)                                                          \
  X(ASK_DESCRIBE, "ask_describe", NULL, NULL)                                                      \
  X(HESITATE, "hesitate", NULL, NULL)                                                              \
  X(HESITATE_AGAIN, "hesitate_again", NULL, NULL)                                                  \
  X(REPAIR, "repair", NULL, NULL)                                                                  \
  X(REFINE, "refine", NULL, NULL)                                                                  \
  X(NEW_TOPIC, "new_topic", NULL, NULL)                                                            \
  X(NOISE, "noise", NULL, NULL)                                                                    \
  X(NOISE_HINT, "noise_hint", NULL, NULL)                                                          \
  X(EXPLAIN, "explain", "options", NULL)                                                           \
  X(EXPLAIN_AGAIN, "explain_again", "options", NULL)                                               \
  X(RESUME, "resume", NULL, NULL)                                                                  \
  X(REQUIRED, "required", NULL, NULL)                                                              \
  X(EXIT, "exit", NULL, NULL)                                                                      \
  X(GIVE_UP, "give_up", NULL, NULL)                                                                \
  X(STALE, "stale", NULL, NULL)                                                                    \
  X(CONSENT_PROMPT, "consent_prompt", NULL, NULL)                                                  \
  X(CONSENT_ASK, "consent_ask", NULL, NULL)                                                        \
  X(CONSENT_ASK_AGAIN, "consent_ask_again", NULL, NULL)                                            \
  X(CONSENT_ASK_LAST, "consent_ask_last", NULL, NULL)                                              \
  X(CONSENT_CONFIRM, "consent_confirm", NULL, NULL)                                                \
  X(CONSENT_RISKY, "consent_risky", NULL, NULL)                                                    \
  X(CONSENT_HESITATE, "consent_hesitate", NULL, NULL)                                              \
  X(CONSENT_CONDITION, "consent_condition", NULL, NULL)                                            \
  X(CONSENT_HINT, "consent_hint", NULL, NULL)                                                      \
  X(CONSENT_EXPLAIN, "consent_explain", NULL, NULL)                                                \
  X(CONSENT_EXPLAIN_AGAIN, "consent_explain_again", NULL, NULL)                                    \
  X(CONSENT_DURATION, "consent_duration", NULL, NULL)                                              \
  X(CONSENT_EXAMPLES, "consent_examples", NULL, NULL)                                              \
  X(AGAIN, "again", NULL, NULL)                                                                    \
  X(NONE_FITS, "none_fits", NULL, NULL)                                                            \
  X(SUGGEST, "suggest", "option", NULL)                                                            \
  X(SPOKEN_OPTIONS, "spoken_options", "options", NULL)                                             \
  X(SPOKEN_SOME, "spoken_some", "options", NULL)                                                   \
  X(EXPIRED, "expired", NULL, NULL)                                                                \
  X(APPROVAL_ASK, "approval_ask", NULL, NULL)                                                      \
  X(APPROVAL_HOW, "approval_how", NULL, NULL)                                                      \
  X(APPROVAL_CHANGE, "approval_change", NULL, NULL)

typedef enum rf_template {
#define X(constant, name, first, second) RF_SAY_##constant,
  RF_TEMPLATES(X)
#undef X
      RF_TEMPLATE_COUNT
} rf_template;

/* A pack that was whole stays so when a template is added. */
enum { RF_REQUIRED_TEMPLATES = RF_SAY_NONE_FITS };

/* What such a pack says in its place; for a required one, itself. */
rf_template rf_template_stand_in(rf_template which);

const char *rf_template_name(rf_template which);

/* RF_TEMPLATE_COUNT if there is no such name. */
rf_template rf_template_find(rf_str name);

/* The first `{name}` in `text` that the template cannot fill; its data is NULL if there is none. */
rf_str rf_template_stray_placeholder(rf_template which, rf_str text);

/* Appends `text` with its placeholders filled. The values are never read as templates. */
void rf_template_fill(rf_buffer *out, rf_template which, rf_str text, rf_str first, rf_str second);

#endif
