/* What a phrase can do in a reply. Each role is a section of a pack; docs/packs.md explains them.
 */
#ifndef RF_PACK_ROLES_H
#define RF_PACK_ROLES_H

#include <stdint.h>

/* What stands before the `=` on a section's lines. */
typedef enum rf_value_kind { RF_VALUE_NONE, RF_VALUE_INTEGER, RF_VALUE_SIGN } rf_value_kind;

/* No phrase may be on two sides. */
typedef enum rf_side { RF_SIDE_NONE, RF_SIDE_FOR, RF_SIDE_AGAINST, RF_SIDE_UNSURE } rf_side;

enum {
  RF_ROLE_REQUIRED = 1 << 0,    /* a whole language needs phrases for it */
  RF_ROLE_CORRECTABLE = 1 << 1, /* a typo may be read as one of its words */
  RF_ROLE_NUMERIC = 1 << 2,     /* found first, in labels too, and merged into one token */
  RF_ROLE_IN_PROMPT = 1 << 3,   /* looked for in the bot's prompt, not in the reply */
};

/* X(constant, section, value, side, traits) */
#define RF_ROLES(X)                                                                                \
  X(CARDINAL, "cardinal", INTEGER, NONE, RF_ROLE_REQUIRED | RF_ROLE_NUMERIC)                       \
  X(ORDINAL, "ordinal", INTEGER, NONE, RF_ROLE_REQUIRED | RF_ROLE_NUMERIC | RF_ROLE_CORRECTABLE)   \
  X(NTH, "nth", NONE, NONE, RF_ROLE_NUMERIC)                                                       \
  X(MORNING, "morning", INTEGER, NONE, RF_ROLE_NUMERIC)                                            \
  X(EVENING, "evening", INTEGER, NONE, RF_ROLE_NUMERIC)                                            \
  X(CLOCK, "clock", INTEGER, NONE, RF_ROLE_NUMERIC)                                                \
  X(UNIT, "unit", SIGN, NONE, RF_ROLE_NUMERIC)                                                     \
  X(POSITION, "position", INTEGER, NONE, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                   \
  X(NUMBERED, "numbered", NONE, NONE, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                      \
  X(FROM_END, "from_end", NONE, NONE, 0)                                                           \
  X(MIDDLE, "middle", NONE, NONE, RF_ROLE_CORRECTABLE)                                             \
  X(HOMOPHONE, "homophone", INTEGER, NONE, 0)                                                      \
  X(DATE, "date", INTEGER, NONE, 0)                                                                \
  X(YES, "yes", NONE, FOR, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                                 \
  X(AGREE, "agree", NONE, FOR, RF_ROLE_REQUIRED)                                                   \
  X(OKAY, "okay", NONE, FOR, RF_ROLE_REQUIRED)                                                     \
  X(APPROVE, "approve", NONE, FOR, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                         \
  X(UNDERSTOOD, "understood", NONE, NONE, RF_ROLE_REQUIRED)                                        \
  X(NO, "no", NONE, AGAINST, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                               \
  X(REFUSE, "refuse", NONE, AGAINST, RF_ROLE_REQUIRED)                                             \
  X(DISLIKE, "dislike", NONE, AGAINST, 0)                                                          \
  X(NEGATION, "negation", NONE, AGAINST, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                   \
  X(NEGATION_AFTER, "negation_after", NONE, AGAINST, 0)                                            \
  X(EXCEPT, "except", NONE, AGAINST, RF_ROLE_CORRECTABLE)                                          \
  X(EXIT, "exit", NONE, AGAINST, RF_ROLE_REQUIRED)                                                 \
  X(REJECT, "reject", NONE, AGAINST, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                       \
  X(REPAIR, "repair", NONE, AGAINST, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                       \
  X(OTHER, "other", NONE, NONE, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                            \
  X(RETRACT, "retract", NONE, AGAINST, 0)                                                          \
  X(HESITATE, "hesitate", NONE, UNSURE, RF_ROLE_REQUIRED)                                          \
  X(HUM, "hum", NONE, NONE, 0)                                                                     \
  X(STALL, "stall", NONE, UNSURE, RF_ROLE_REQUIRED)                                                \
  X(DEFER, "defer", NONE, NONE, 0)                                                                 \
  X(CONDITION, "condition", NONE, NONE, RF_ROLE_REQUIRED)                                          \
  X(CONTRAST, "contrast", NONE, NONE, RF_ROLE_REQUIRED)                                            \
  X(CHANGE, "change", NONE, NONE, 0)                                                               \
  X(BECAUSE, "because", NONE, NONE, 0)                                                             \
  X(QUESTION, "question", NONE, NONE, RF_ROLE_REQUIRED)                                            \
  X(QUESTION_ANYWHERE, "question_anywhere", NONE, NONE, 0)                                         \
  X(CONFUSED, "confused", NONE, NONE, RF_ROLE_REQUIRED)                                            \
  X(DURATION, "duration", NONE, NONE, RF_ROLE_REQUIRED)                                            \
  X(EXAMPLE, "example", NONE, NONE, RF_ROLE_REQUIRED)                                              \
  X(WANT, "want", NONE, NONE, RF_ROLE_REQUIRED)                                                    \
  X(WANT_AFTER, "want_after", NONE, NONE, 0)                                                       \
  X(OPEN, "open", NONE, NONE, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                              \
  X(COMMAND, "command", NONE, NONE, 0)                                                             \
  X(UNDO, "undo", NONE, NONE, 0)                                                                   \
  X(REQUEST, "request", NONE, NONE, 0)                                                             \
  X(REMARK, "remark", NONE, NONE, 0)                                                               \
  X(RESUME, "resume", NONE, NONE, RF_ROLE_REQUIRED)                                                \
  X(SCOPE, "scope", NONE, NONE, 0)                                                                 \
  X(ALL, "all", NONE, NONE, RF_ROLE_REQUIRED)                                                      \
  X(AND, "and", NONE, NONE, 0)                                                                     \
  X(OR, "or", NONE, NONE, 0)                                                                       \
  X(THING, "thing", NONE, NONE, RF_ROLE_CORRECTABLE)                                               \
  X(ARTICLE, "article", NONE, NONE, 0)                                                             \
  X(LINK, "link", NONE, NONE, 0)                                                                   \
  X(GLUE, "glue", NONE, NONE, 0)                                                                   \
  X(FILLER, "filler", NONE, NONE, 0)                                                               \
  X(POLITE, "polite", NONE, NONE, RF_ROLE_REQUIRED | RF_ROLE_CORRECTABLE)                          \
  X(REACTION, "reaction", NONE, NONE, 0)                                                           \
  X(VAGUE, "vague", NONE, NONE, 0)                                                                 \
  X(SYNONYM, "synonym", INTEGER, NONE, 0)                                                          \
  X(OFFER, "offer", NONE, NONE, RF_ROLE_IN_PROMPT)

typedef enum rf_role {
#define X(constant, section, value, side, traits) RF_ROLE_##constant,
  RF_ROLES(X)
#undef X
      RF_ROLE_COUNT
} rf_role;

/* A set of roles. */
typedef uint64_t rf_roles;
#define RF_IS(constant) ((rf_roles)1 << RF_ROLE_##constant)

_Static_assert(RF_ROLE_COUNT <= 64, "a set of roles is one 64-bit word");

typedef struct rf_role_info {
  const char *section;
  rf_value_kind value;
  rf_side side;
  unsigned traits;
} rf_role_info;

extern const rf_role_info rf_role_table[RF_ROLE_COUNT];

#endif
