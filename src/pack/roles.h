/* What a phrase can do in a reply. Each role is a section of a pack, and each trait a section
 * within one, such as [link.bound]; docs/packs.md explains them. */
#ifndef RF_PACK_ROLES_H
#define RF_PACK_ROLES_H

/* What stands before the `=` on a section's lines. */
typedef enum rf_value_kind {
  RF_VALUE_NONE,
  RF_VALUE_INTEGER,
  RF_VALUE_SIGN,
  RF_VALUE_KINDS,   /* an rf_kinds */
  RF_VALUE_CURRENCY /* an rf_currency */
} rf_value_kind;

/* Phrases are looked up from one root at a time, so the same words may mean something else under
 * another: "min" is a unit after a number, and a bound before one. */
typedef enum rf_root {
  RF_ROOT_PHRASES,
  RF_ROOT_NUMBERS,
  RF_ROOT_PROMPTS,
  RF_ROOT_UNITS,
  RF_ROOT_VALUES,
  RF_ROOT_CHANNELS,
  RF_ROOT_CALLS,
  RF_ROOT_MESSAGES,
  RF_ROOT_MATTERS,
  RF_ROOT_COUNT
} rf_root;

/* No phrase may be on two sides. */
typedef enum rf_side { RF_SIDE_NONE, RF_SIDE_FOR, RF_SIDE_AGAINST, RF_SIDE_UNSURE } rf_side;

enum {
  RF_REQUIRED = 1 << 0,     /* a whole language needs phrases for it */
  RF_CORRECTABLE = 1 << 1,  /* a typo may be read as one of its words */
  RF_NUMERIC = 1 << 2,      /* found first, in labels too, and merged into one token */
  RF_IN_PROMPT = 1 << 3,    /* looked for in the bot's prompt, not in the reply */
  RF_OF_UNITS = 1 << 4,     /* looked for by the reader of values, mostly beside a number */
  RF_OF_VALUES = 1 << 5,    /* looked for by the reader of values, anywhere */
  RF_NO_NUMBER = 1 << 6,    /* it can state a value without a number beside it */
  RF_WITH_NUMBER = 1 << 7,  /* it makes a value of a number beside it */
  RF_OF_CHANNELS = 1 << 8,  /* looked for in what a mail client, an app or a host has added */
  RF_OF_CALLS = 1 << 9,     /* looked for in the reply to an approval, before any other */
  RF_OF_MESSAGES = 1 << 10, /* looked for in the bot's whole message, to find its question */
  RF_OF_MATTERS = 1 << 11,  /* looked for in a reply before its meaning is compared */
};

/* X(constant, section, value, side, flags) */
#define RF_EACH_ROLE(X)                                                                            \
  X(CARDINAL, "cardinal", INTEGER, NONE, RF_REQUIRED | RF_NUMERIC)                                 \
  X(ORDINAL, "ordinal", INTEGER, NONE, RF_REQUIRED | RF_NUMERIC | RF_CORRECTABLE)                  \
  X(NTH, "nth", NONE, NONE, RF_NUMERIC)                                                            \
  X(MORNING, "morning", INTEGER, NONE, RF_NUMERIC)                                                 \
  X(EVENING, "evening", INTEGER, NONE, RF_NUMERIC)                                                 \
  X(CLOCK, "clock", INTEGER, NONE, RF_NUMERIC)                                                     \
  X(UNIT, "unit", SIGN, NONE, RF_NUMERIC)                                                          \
  X(POSITION, "position", INTEGER, NONE, RF_REQUIRED | RF_CORRECTABLE)                             \
  X(NUMBERED, "numbered", NONE, NONE, RF_REQUIRED | RF_CORRECTABLE)                                \
  X(FROM_END, "from_end", NONE, NONE, 0)                                                           \
  X(MIDDLE, "middle", NONE, NONE, RF_CORRECTABLE)                                                  \
  X(HOMOPHONE, "homophone", INTEGER, NONE, 0)                                                      \
  X(DATE, "date", INTEGER, NONE, 0)                                                                \
  X(YES, "yes", NONE, FOR, RF_REQUIRED | RF_CORRECTABLE)                                           \
  X(AGREE, "agree", NONE, FOR, RF_REQUIRED)                                                        \
  X(OKAY, "okay", NONE, FOR, RF_REQUIRED)                                                          \
  X(APPROVE, "approve", NONE, FOR, RF_REQUIRED | RF_CORRECTABLE)                                   \
  X(UNDERSTOOD, "understood", NONE, NONE, RF_REQUIRED)                                             \
  X(NO, "no", NONE, AGAINST, RF_REQUIRED | RF_CORRECTABLE)                                         \
  X(REFUSE, "refuse", NONE, AGAINST, RF_REQUIRED)                                                  \
  X(DISLIKE, "dislike", NONE, AGAINST, 0)                                                          \
  X(NEGATION, "negation", NONE, AGAINST, RF_REQUIRED | RF_CORRECTABLE)                             \
  X(NEGATION_AFTER, "negation_after", NONE, AGAINST, 0)                                            \
  X(EXCEPT, "except", NONE, AGAINST, RF_CORRECTABLE)                                               \
  X(EXIT, "exit", NONE, AGAINST, RF_REQUIRED)                                                      \
  X(REJECT, "reject", NONE, AGAINST, RF_REQUIRED | RF_CORRECTABLE)                                 \
  X(REPAIR, "repair", NONE, AGAINST, RF_REQUIRED | RF_CORRECTABLE)                                 \
  X(OTHER, "other", NONE, NONE, RF_REQUIRED | RF_CORRECTABLE)                                      \
  X(RETRACT, "retract", NONE, AGAINST, 0)                                                          \
  X(HESITATE, "hesitate", NONE, UNSURE, RF_REQUIRED)                                               \
  X(HUM, "hum", NONE, NONE, 0)                                                                     \
  X(STALL, "stall", NONE, UNSURE, RF_REQUIRED)                                                     \
  X(DEFER, "defer", NONE, NONE, 0)                                                                 \
  X(CONDITION, "condition", NONE, NONE, RF_REQUIRED)                                               \
  X(CONTRAST, "contrast", NONE, NONE, RF_REQUIRED)                                                 \
  X(CHANGE, "change", NONE, NONE, 0)                                                               \
  X(BECAUSE, "because", NONE, NONE, 0)                                                             \
  X(QUESTION, "question", NONE, NONE, RF_REQUIRED)                                                 \
  X(QUESTION_ANYWHERE, "question_anywhere", NONE, NONE, 0)                                         \
  X(CONFUSED, "confused", NONE, NONE, RF_REQUIRED)                                                 \
  X(DURATION, "duration", NONE, NONE, RF_REQUIRED)                                                 \
  X(EXAMPLE, "example", NONE, NONE, RF_REQUIRED)                                                   \
  X(WANT, "want", NONE, NONE, RF_REQUIRED)                                                         \
  X(WANT_AFTER, "want_after", NONE, NONE, 0)                                                       \
  X(OPEN, "open", NONE, NONE, RF_REQUIRED | RF_CORRECTABLE)                                        \
  X(COMMAND, "command", NONE, NONE, 0)                                                             \
  X(UNDO, "undo", NONE, NONE, 0)                                                                   \
  X(REQUEST, "request", NONE, NONE, 0)                                                             \
  X(REMARK, "remark", NONE, NONE, 0)                                                               \
  X(RESUME, "resume", NONE, NONE, RF_REQUIRED)                                                     \
  X(SCOPE, "scope", NONE, NONE, 0)                                                                 \
  X(ALL, "all", NONE, NONE, RF_REQUIRED)                                                           \
  X(AND, "and", NONE, NONE, 0)                                                                     \
  X(OR, "or", NONE, NONE, 0)                                                                       \
  X(THING, "thing", NONE, NONE, RF_CORRECTABLE)                                                    \
  X(ARTICLE, "article", NONE, NONE, 0)                                                             \
  X(LINK, "link", NONE, NONE, 0)                                                                   \
  X(GLUE, "glue", NONE, NONE, 0)                                                                   \
  X(FILLER, "filler", NONE, NONE, 0)                                                               \
  X(POLITE, "polite", NONE, NONE, RF_REQUIRED | RF_CORRECTABLE)                                    \
  X(HANDOFF, "handoff", NONE, NONE, 0)                                                             \
  X(NEXT_PAGE, "next_page", NONE, NONE, 0)                                                         \
  X(RECOMMENDATION, "recommendation", NONE, NONE, 0)                                               \
  X(VAGUE, "vague", NONE, NONE, 0)                                                                 \
  X(PRESENCE, "presence", NONE, NONE, 0)                                                           \
  X(STATEMENT, "statement", NONE, NONE, 0)                                                         \
  X(SYNONYM, "synonym", INTEGER, NONE, 0)                                                          \
  X(WEEKDAY, "weekday", INTEGER, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)               \
  X(WEEKEND, "weekend", NONE, NONE, RF_OF_VALUES | RF_NO_NUMBER)                                   \
  X(WORKDAYS, "workdays", NONE, NONE, RF_OF_VALUES | RF_NO_NUMBER)                                 \
  X(WHICH_WEEKDAY, "which_weekday", INTEGER, NONE, RF_OF_VALUES)                                   \
  X(RELATIVE_DAY, "relative_day", INTEGER, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)     \
  X(RELATIVE_WEEK, "relative_week", INTEGER, NONE, RF_OF_VALUES | RF_NO_NUMBER)                    \
  X(RELATIVE_MONTH, "relative_month", INTEGER, NONE, RF_OF_VALUES | RF_NO_NUMBER)                  \
  X(MONTH, "month", INTEGER, NONE, RF_OF_UNITS | RF_NO_NUMBER | RF_CORRECTABLE)                    \
  X(DAY_OF_MONTH, "day_of_month", NONE, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                        \
  X(YEAR, "year", NONE, NONE, RF_OF_UNITS)                                                         \
  X(DATE_LINK, "date_link", NONE, NONE, RF_OF_VALUES)                                              \
  X(PERIOD, "period", NONE, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)                    \
  X(AGO, "ago", NONE, NONE, RF_OF_UNITS)                                                           \
  X(HOUR_MARK, "hour_mark", NONE, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                             \
  X(SECONDS, "seconds", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                               \
  X(MILLIMETRES, "millimetres", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                       \
  X(SQUARE_CENTIMETRES, "square_centimetres", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)         \
  X(MILLIGRAMS, "milligrams", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                         \
  X(MILLILITRES, "millilitres", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                       \
  X(BYTES, "bytes", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                                   \
  X(CURRENCY, "currency", CURRENCY, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                            \
  X(MULTIPLE, "multiple", INTEGER, NONE, RF_OF_UNITS)                                              \
  X(HALF, "half", NONE, NONE, RF_OF_UNITS)                                                         \
  X(PER, "per", NONE, NONE, RF_OF_UNITS)                                                           \
  X(COUNTED, "counted", INTEGER, NONE, RF_OF_UNITS | RF_WITH_NUMBER)                               \
  X(FREE, "free", NONE, NONE, RF_OF_VALUES)                                                        \
  X(LAST_DIGITS, "last_digits", NONE, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                         \
  X(MEASURE, "measure", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                \
  X(ASPECT, "aspect", INTEGER, NONE, RF_OF_VALUES)                                                 \
  X(WARE, "ware", NONE, NONE, RF_OF_VALUES)                                                        \
  X(LEAST, "least", KINDS, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)                     \
  X(MOST, "most", KINDS, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)                       \
  X(LESS, "less", KINDS, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)                       \
  X(MORE, "more", KINDS, NONE, RF_OF_VALUES | RF_NO_NUMBER | RF_CORRECTABLE)                       \
  X(THAN, "than", NONE, NONE, RF_OF_VALUES)                                                        \
  X(UNDER, "under", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                    \
  X(UP_TO, "up_to", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                    \
  X(OVER, "over", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                      \
  X(AT_LEAST, "at_least", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                              \
  X(ABOUT, "about", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                    \
  X(CLOSEST, "closest", KINDS, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                \
  X(BETWEEN, "between", NONE, NONE, RF_OF_VALUES | RF_WITH_NUMBER)                                 \
  X(SEEKING, "seeking", NONE, NONE, RF_OF_VALUES)                                                  \
  X(LACKING, "lacking", NONE, NONE, RF_OF_VALUES)                                                  \
  X(OPT_OUT_KEYWORD, "opt_out_keyword", NONE, NONE, RF_OF_CHANNELS)                                \
  X(RECOMMENDING, "recommending", NONE, NONE, RF_OF_CHANNELS)                                      \
  X(REACTION, "reaction", NONE, NONE, RF_OF_CHANNELS)                                              \
  X(ATTRIBUTION, "attribution", NONE, NONE, RF_OF_CHANNELS)                                        \
  X(BEFORE_DATE, "before_date", NONE, NONE, RF_OF_CHANNELS)                                        \
  X(MAIL_FIELD, "mail_field", NONE, NONE, RF_OF_CHANNELS)                                          \
  X(THREAD, "thread", NONE, NONE, RF_OF_CHANNELS)                                                  \
  X(SIGNATURE, "signature", NONE, NONE, RF_OF_CHANNELS)                                            \
  X(DISCLAIMER, "disclaimer", NONE, NONE, RF_OF_CHANNELS)                                          \
  X(SIGN_OFF, "sign_off", NONE, NONE, RF_OF_CHANNELS)                                              \
  X(GREETING, "greeting", NONE, NONE, RF_OF_CHANNELS)                                              \
  X(POSTSCRIPT, "postscript", NONE, NONE, RF_OF_CHANNELS)                                          \
  X(ALLOW, "allow", NONE, FOR, RF_OF_CALLS)                                                        \
  X(DENY, "deny", NONE, AGAINST, RF_OF_CALLS)                                                      \
  X(LASTING, "lasting", NONE, NONE, RF_OF_CALLS)                                                   \
  X(CONCERNING, "concerning", NONE, NONE, RF_OF_CALLS)                                             \
  X(ONCE, "once", NONE, NONE, RF_OF_CALLS)                                                         \
  X(ONLY, "only", NONE, NONE, RF_OF_CALLS)                                                         \
  X(REMAINING, "remaining", NONE, NONE, RF_OF_CALLS)                                               \
  X(THE_CALLS, "the_calls", NONE, NONE, RF_OF_CALLS)                                               \
  X(INSPECT, "inspect", NONE, NONE, RF_OF_CALLS)                                                   \
  X(CAVEAT, "caveat", NONE, NONE, RF_OF_CALLS)                                                     \
  X(COURTESY, "courtesy", NONE, NONE, RF_OF_CALLS)                                                 \
  X(PROPOSAL, "proposal", NONE, NONE, RF_OF_MESSAGES)                                              \
  X(POLAR, "polar", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(CHECK, "check", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(WHICH, "which", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(OPEN_QUESTION, "open_question", NONE, NONE, RF_OF_MESSAGES)                                    \
  X(TELL, "tell", NONE, NONE, RF_OF_MESSAGES)                                                      \
  X(CLOSING, "closing", NONE, NONE, RF_OF_MESSAGES)                                                \
  X(FOLLOW_UP, "follow_up", NONE, NONE, RF_OF_MESSAGES)                                            \
  X(SETTLED, "settled", NONE, NONE, RF_OF_MESSAGES)                                                \
  X(ALTERNATIVE, "alternative", NONE, NONE, RF_OF_MESSAGES)                                        \
  X(ASIDE, "aside", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(LEAD_IN, "lead_in", NONE, NONE, RF_OF_MESSAGES)                                                \
  X(ADDRESSEE, "addressee", NONE, NONE, RF_OF_MESSAGES)                                            \
  X(OFFERING, "offering", NONE, NONE, RF_OF_MESSAGES)                                              \
  X(REPORTING, "reporting", NONE, NONE, RF_OF_MESSAGES)                                            \
  X(POINTING, "pointing", NONE, NONE, RF_OF_MESSAGES)                                              \
  X(SECTION, "section", NONE, NONE, RF_OF_MESSAGES)                                                \
  X(FACET, "facet", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(PLACE, "place", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(PERSON, "person", NONE, NONE, RF_OF_MESSAGES)                                                  \
  X(ITEM, "item", NONE, NONE, RF_OF_MESSAGES)                                                      \
  X(SEVERAL, "several", NONE, NONE, RF_OF_MESSAGES)                                                \
  X(ADVICE, "advice", NONE, NONE, RF_OF_MESSAGES)                                                  \
  X(DRAFT, "draft", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(SHORTENED, "shortened", NONE, NONE, RF_OF_MESSAGES)                                            \
  X(IDIOM, "idiom", NONE, NONE, RF_OF_MESSAGES)                                                    \
  X(DISMISSAL, "dismissal", NONE, NONE, RF_OF_MATTERS)                                             \
  X(COMPLAINT, "complaint", NONE, NONE, RF_OF_MATTERS)                                             \
  X(OFFER, "offer", NONE, NONE, RF_IN_PROMPT)

/* X(constant, section, role). A phrase with the trait has its role too. */
#define RF_EACH_TRAIT(X)                                                                           \
  X(CARDINAL_SCALE, "cardinal.scale", CARDINAL)                                                    \
  X(CARDINAL_COUNTING, "cardinal.counting", CARDINAL)                                              \
  X(EVENING_NIGHT, "evening.night", EVENING)                                                       \
  X(EVENING_MIDDAY, "evening.midday", EVENING)                                                     \
  X(OKAY_ALONE, "okay.alone", OKAY)                                                                \
  X(OKAY_AMBIVALENT, "okay.ambivalent", OKAY)                                                      \
  X(EXCEPT_DETAIL, "except.detail", EXCEPT)                                                        \
  X(EXIT_FAREWELL, "exit.farewell", EXIT)                                                          \
  X(CONDITION_ASKING, "condition.asking", CONDITION)                                               \
  X(QUESTION_HELPER, "question.helper", QUESTION)                                                  \
  X(QUESTION_SOFT, "question_anywhere.soft", QUESTION_ANYWHERE)                                    \
  X(WANT_NEGATED, "want.negated", WANT)                                                            \
  X(WANT_KEEPING, "want.keeping", WANT)                                                            \
  X(COMMAND_AMENDING, "command.amending", COMMAND)                                                 \
  X(COMMAND_KEEPING, "command.keeping", COMMAND)                                                   \
  X(COMMAND_TELLING, "command.telling", COMMAND)                                                   \
  X(ALL_TWO, "all.two", ALL)                                                                       \
  X(LINK_BOUND, "link.bound", LINK)                                                                \
  X(LINK_RANGE, "link.range", LINK)                                                                \
  X(LINK_PLACE, "link.place", LINK)                                                                \
  X(ARTICLE_INDEFINITE, "article.indefinite", ARTICLE)                                             \
  X(ARTICLE_POINTING, "article.pointing", ARTICLE)                                                 \
  X(ARTICLE_POSSESSIVE, "article.possessive", ARTICLE)                                             \
  X(GLUE_LIMITING, "glue.limiting", GLUE)                                                          \
  X(GLUE_SUBJECT, "glue.subject", GLUE)                                                            \
  X(FILLER_CONCLUDING, "filler.concluding", FILLER)                                                \
  X(FILLER_WRY, "filler.wry", FILLER)                                                              \
  X(FILLER_GRUDGING, "filler.grudging", FILLER)                                                    \
  X(WEEKDAY_SHORT, "weekday.short", WEEKDAY)                                                       \
  X(MONTH_SHORT, "month.short", MONTH)                                                             \
  X(PERIOD_MORNING, "period.morning", PERIOD)                                                      \
  X(PERIOD_NOON, "period.noon", PERIOD)                                                            \
  X(PERIOD_AFTERNOON, "period.afternoon", PERIOD)                                                  \
  X(PERIOD_EVENING, "period.evening", PERIOD)                                                      \
  X(PERIOD_NIGHT, "period.night", PERIOD)                                                          \
  X(PERIOD_MIDNIGHT, "period.midnight", PERIOD)                                                    \
  X(SECONDS_WHOLE, "seconds.whole", SECONDS)                                                       \
  X(MILLIMETRES_OR_MINUTES, "millimetres.or_minutes", MILLIMETRES)                                 \
  X(COUNTED_NONE, "counted.none", COUNTED)                                                         \
  X(ASPECT_FOLLOWING, "aspect.following", ASPECT)                                                  \
  X(LESS_PLAIN, "less.plain", LESS)                                                                \
  X(MORE_PLAIN, "more.plain", MORE)                                                                \
  X(UNDER_DOUBTFUL, "under.doubtful", UNDER)                                                       \
  X(UNDER_FOLLOWING, "under.following", UNDER)                                                     \
  X(UP_TO_FOLLOWING, "up_to.following", UP_TO)                                                     \
  X(OVER_FOLLOWING, "over.following", OVER)                                                        \
  X(AT_LEAST_FOLLOWING, "at_least.following", AT_LEAST)                                            \
  X(ABOUT_FOLLOWING, "about.following", ABOUT)                                                     \
  X(CLOSEST_FOLLOWING, "closest.following", CLOSEST)                                               \
  X(LAST_DIGITS_FOLLOWING, "last_digits.following", LAST_DIGITS)                                   \
  X(LINK_PURPOSE, "link.purpose", LINK)                                                            \
  X(VAGUE_AMOUNT, "vague.amount", VAGUE)                                                           \
  X(EXIT_OPT_OUT, "exit.opt_out", EXIT)                                                            \
  X(HESITATE_INDIFFERENT, "hesitate.indifferent", HESITATE)                                        \
  X(UNDERSTOOD_INDIFFERENT, "understood.indifferent", UNDERSTOOD)                                  \
  X(REACTION_LINK, "reaction.link", REACTION)                                                      \
  X(REACTION_NOTICE, "reaction.notice", REACTION)                                                  \
  X(MAIL_FIELD_SENDER, "mail_field.sender", MAIL_FIELD)                                            \
  X(MAIL_FIELD_SURE, "mail_field.sure", MAIL_FIELD)                                                \
  X(SIGN_OFF_FORMAL, "sign_off.formal", SIGN_OFF)                                                  \
  X(PROPOSAL_VERB, "proposal.verb", PROPOSAL)                                                      \
  X(PROPOSAL_SOFT, "proposal.soft", PROPOSAL)                                                      \
  X(PROPOSAL_CONDITIONAL, "proposal.conditional", PROPOSAL)                                        \
  X(CHECK_TAG, "check.tag", CHECK)                                                                 \
  X(CHECK_REQUEST, "check.request", CHECK)                                                         \
  X(WHICH_NAMING, "which.naming", WHICH)                                                           \
  X(WHICH_LOOSE, "which.loose", WHICH)                                                             \
  X(WHICH_REQUEST, "which.request", WHICH)                                                         \
  X(OPEN_QUESTION_NAMING, "open_question.naming", OPEN_QUESTION)                                   \
  X(OPEN_QUESTION_EXPLAINING, "open_question.explaining", OPEN_QUESTION)                           \
  X(TELL_CONFIRMING, "tell.confirming", TELL)                                                      \
  X(ALTERNATIVE_LOOSE, "alternative.loose", ALTERNATIVE)                                           \
  X(ASIDE_EXAMPLE, "aside.example", ASIDE)                                                         \
  X(OFFERING_FRAME, "offering.frame", OFFERING)                                                    \
  X(OFFERING_OWN, "offering.own", OFFERING)                                                        \
  X(OFFERING_WEAK, "offering.weak", OFFERING)                                                      \
  X(FACET_TIME, "facet.time", FACET)                                                               \
  X(ITEM_KEY, "item.key", ITEM)                                                                    \
  X(ALLOW_CASUAL, "allow.casual", ALLOW)                                                           \
  X(ALLOW_ALWAYS, "allow.always", ALLOW)                                                           \
  X(ALLOW_ORDERING, "allow.ordering", ALLOW)                                                       \
  X(DENY_ALL, "deny.all", DENY)                                                                    \
  X(CONCERNING_FOLLOWING, "concerning.following", CONCERNING)                                      \
  X(DENY_ALWAYS, "deny.always", DENY)                                                              \
  X(ONLY_FOLLOWING, "only.following", ONLY)                                                        \
  X(CONCERNING_EXCEPTING, "concerning.excepting", CONCERNING)                                      \
  X(REMAINING_FOLLOWING, "remaining.following", REMAINING)                                         \
  X(INSPECT_EDITING, "inspect.editing", INSPECT)

typedef enum rf_role {
#define X(constant, ...) RF_ROLE_##constant,
  RF_EACH_ROLE(X) RF_EACH_TRAIT(X)
#undef X
  /* No pack lists these two traits. A phrase of RF_LONG_PHRASE_WORDS is too full to be the start of
     something else, and a verdict is a yes or a no that belongs to one of several options. */
  RF_ROLE_LONG,
  RF_ROLE_VERDICT,
  RF_ROLE_COUNT
} rf_role;

enum { RF_FIRST_TRAIT = RF_ROLE_OFFER + 1, RF_SECTION_COUNT = RF_ROLE_LONG };

/* A trait's row repeats nothing of its role's: read those from `role`. */
typedef struct rf_role_info {
  const char *section;
  rf_role role;
  rf_value_kind value;
  rf_side side;
  unsigned flags;
} rf_role_info;

extern const rf_role_info rf_role_table[RF_ROLE_COUNT];

static inline rf_root rf_root_of(const rf_role_info *role) {
  if (role->flags & RF_NUMERIC) return RF_ROOT_NUMBERS;
  if (role->flags & RF_IN_PROMPT) return RF_ROOT_PROMPTS;
  if (role->flags & RF_OF_CHANNELS) return RF_ROOT_CHANNELS;
  if (role->flags & RF_OF_CALLS) return RF_ROOT_CALLS;
  if (role->flags & RF_OF_MESSAGES) return RF_ROOT_MESSAGES;
  if (role->flags & RF_OF_MATTERS) return RF_ROOT_MATTERS;
  if (role->flags & RF_OF_UNITS) return RF_ROOT_UNITS;
  return role->flags & RF_OF_VALUES ? RF_ROOT_VALUES : RF_ROOT_PHRASES;
}

#endif
