/* Every limit and weight. */
#ifndef RF_BASE_TUNING_H
#define RF_BASE_TUNING_H

/* Limits on input, inclusive, with text in UTF-8 bytes. */
enum {
  RF_MAX_JSON_DEPTH = 64,
  RF_MAX_REPLY_BYTES = 16 * 1024,
  RF_MAX_SAID_BYTES = 64 * 1024,
  RF_MAX_ALTERNATIVES = 10,
  RF_MAX_OPTIONS = 10000,
  RF_MAX_LABEL_BYTES = 1024,
  RF_MAX_ATTRIBUTES = 32, /* of one option */
  RF_MAX_ASK_BYTES = 512 * 1024,
  RF_MAX_CONFIG_BYTES = 1024 * 1024,
  RF_MAX_PACK_BYTES = 1024 * 1024,
  RF_MAX_PACK_PHRASES = 500000, /* after its patterns are spelt out */
  RF_MAX_PHRASE_WORDS = 24,
};

/* From this many words, a phrase has the trait `long`. */
enum { RF_LONG_PHRASE_WORDS = 3 };

/* What a conversation remembers. */
enum { RF_REMEMBERED_MESSAGES = 8, RF_REMEMBERED_CONSULTS = 8, RF_REMEMBERED_APPROVALS = 32 };

/* Bounds on the work of one reply. Past those on its words, its steps and its list, it is
 * asked about and never acted on. */
enum {
  RF_MAX_SUFFIXES = 64,       /* cut off in one line; the words after that stay unknown */
  RF_MAX_REPLY_WORDS = 1100,  /* more than the longest label has */
  RF_WORK_AT_LEAST = 20000,   /* steps of matching, for a reply and its alternatives together */
  RF_WORK_PER_LABEL_WORD = 6, /* and one for each byte */
  /* From labels, and again from values: what the largest ask in prose earns, or 10,000 options
   * with seven attributes. A step over more than that is slower. */
  RF_WORK_AT_MOST = 1200000,
  RF_WORK_PER_TRANSCRIPT = 2000,
  /* Steps alone would not bound the memory that these four take. A list's words may go on to one
   * for every two bytes, if folding leaves them as they are. */
  RF_MAX_LABEL_WORDS = 512 * 1024,
  RF_MAX_LABEL_TERMS = 128 * 1024,        /* distinct words of one list */
  RF_MAX_LABEL_FITS = 256 * 1024,         /* of a name to words of the reply, in all transcripts */
  RF_MAX_STANDINGS = 50 * RF_MAX_OPTIONS, /* of an option under a condition, likewise */
  RF_WORK_PER_TYPO_CANDIDATE = 2,
  RF_WORK_PER_MEASURED_LETTER = 4,
  RF_MAX_SEARCHED_BYTES =
      256 * 1024, /* of descriptions, past which no other transcript is looked up */
  RF_MAX_READ_ROWS =
      200, /* lines searched for a header or a signature; any more are the person's */
  RF_MAX_ROW_WORDS = 400,
  RF_MAX_NAMES_COMPARED = 400 * RF_MAX_OPTIONS, /* with rows; past this, a row may be a label */
  RF_MAX_LABEL_SEARCHES = 6,  /* for a short code, or a name that may be a signature */
  RF_MAX_RETYPED_BYTES = 120, /* of a reply that is tried on another keyboard layout */
  RF_MAX_PROMPT_WORDS = 200,
  RF_MAX_CONTEXT_WORDS = 2000, /* of the message that a yes is checked against */
  RF_MAX_DESCRIPTION_WORDS = 2000,
  RF_WORK_PER_OPTION_VALUE = 14,
  RF_MAX_CONDITIONS = 16, /* of one reply, on the options' values */
  RF_MAX_REPLY_VALUES = 64,
  RF_MAX_TEXT_VALUES = 16,     /* read from one label or description */
  RF_MAX_FACT_WORDS = 60,      /* of a description whose values are read */
  RF_MAX_ATTRIBUTE_WORDS = 16, /* of a name or a text that is read */
  RF_MAX_ATTRIBUTE_VALUES = 4,
  RF_MAX_CHAIN = 48,        /* entries walked in one hash bucket */
  RF_MAX_TYPOS = 6,         /* words that may be corrected */
  RF_MAX_TYPO_REPLY = 48,   /* words in a reply that is corrected at all */
  RF_FARTHEST_FRAME = 24,   /* pieces from a mention to the words that bear on it */
  RF_MAX_CLUES = 32,        /* words looked for in descriptions */
  RF_SHORT_LIST = 8,        /* labels that are looked through for a yes, a no or a verb */
  RF_MAX_NAMED_OPTIONS = 8, /* listed in `say` */
  RF_MAX_SPOKEN_OPTIONS = 5,
  RF_MAX_CONSULT_OPTIONS = 20,
  RF_MAX_CONSULT_TEXT = 240,  /* bytes of a label or description shown to the model */
  RF_MAX_CONSULT_PHRASES = 8, /* of an option's aliases, and of its examples */
  RF_MAX_CONSULT_REPLY = 2000,
  RF_MAX_TRACED_OPTIONS = 100,
};

/* Embeddings. */
enum {
  RF_MAX_EMBEDDED_BYTES = 500, /* of one text, to fit a model of 512 tokens in any script */
  RF_MAX_EMBEDDED_TEXTS = 32,  /* in one call, so that its answer stays under 1 MiB */
  RF_MAX_DIMENSIONS = 16384,
  RF_VECTOR_CACHE_BYTES = 32 * 1024 * 1024,
};

/* Finding the question in a bot's message. */
enum {
  RF_MAX_BLOCK_DEPTH = 16,    /* of lists and quotations; deeper marks are text */
  RF_MAX_INLINE_DEPTH = 16,   /* of emphasis and links */
  RF_WRAPPED_LINE_BYTES = 40, /* from which a line may have been broken to fit */
  RF_MAX_QUESTION_WORDS = 150,
  RF_FEWEST_PLAIN_QUESTION_WORDS = 3, /* of one that only its mark makes a question */
  RF_WORDS_PER_KNOWN_WORD = 4,        /* up to which a pack is taken to know the language */
  RF_FEWEST_STATED_DETAILS = 3,       /* numbers and names, in a request to confirm them */
  RF_MAX_SALUTATION_WORDS = 4,
  RF_MAX_PAIRED_WORDS = 6,     /* of an alternative that an "and" divides from another */
  RF_MAX_BARE_ITEM_WORDS = 12, /* of a line that is an item without a marker */
  RF_MAX_SERIAL_WORDS = 3,     /* of an alternative, where commas also set off clauses */
  RF_MAX_LEAD_SENTENCES = 2,   /* between a question and the options after it */
  RF_MAX_REMARK_SENTENCES = 8, /* between options and their question, or after both */
  RF_MAX_ALTERNATIVES_SAID = 12,
  RF_MAX_ADVISED_OPTIONS = 32, /* of a list whose labels are looked for in other sentences */
  RF_MAX_ADVISED_WORDS = 40,   /* of such a label, and of such a sentence */
  RF_MAX_ADVISING_SENTENCES = 4,
  RF_MAX_NAMED_COLUMNS = 8, /* of a table, that become attributes */
  RF_MAX_COLUMN_NAME_BYTES = 48,
  RF_MAX_ATTRIBUTED_ROWS = 100,
};

/* Typos. From how many letters a word bears each edit, with a word list and without one. */
enum {
  RF_MOST_EDITS = 3,
  RF_LISTED_ONE_EDIT = 3,
  RF_LISTED_TWO_EDITS = 5,
  RF_LISTED_THREE_EDITS = 8,
  RF_UNLISTED_ONE_EDIT = 4,
  RF_UNLISTED_TWO_EDITS = 8,
  RF_SHORTEST_BY_EAR = 6, /* bears one edit more, as a doubtful correction */
  RF_LONGEST_ACRONYM = 5,
  RF_SURE_LETTERS_PER_EDIT = 3, /* and one more, for a correction to be sure by itself */
  RF_SAME_LETTERS_WORTH = 2,    /* of those, if the edits keep the word's letters */
  RF_TERSE_REPLY_WORDS = 3,
  RF_LONGEST_LASTING_REPLY = 24, /* words of a yes or a no that is for good */
};

/* From how many characters the start of a label is that label cut short, with dots and without. */
enum { RF_SHORTEST_DOTTED_LABEL = 8, RF_SHORTEST_CUT_LABEL = 20 };

/* How far from "around 3" or "about $50" an option may lie and still be offered. */
#define RF_NEAR_MINUTES 60.0
#define RF_NEAR_SHARE 0.15

/* Confidence by the kind of evidence. The weakest link of a reading sets its confidence. */
#define RF_SCORE_EXACT 1.0
#define RF_SCORE_WHOLE 0.95   /* a whole label or a position */
#define RF_SCORE_TELLING 0.9  /* a badge, or all that sets a label apart; a yes or no with more */
#define RF_SCORE_INEXACT 0.85 /* a sure correction, or another ending */
#define RF_SCORE_IMPLIED 0.85 /* a yes or a no in other words */
#define RF_SCORE_FRAMED_HINT 0.8
#define RF_SCORE_DESCRIBED 0.76 /* two words of one description, and each more adds a step */
#define RF_SCORE_DESCRIBED_STEP 0.01
#define RF_SCORE_DOUBTFUL 0.65 /* a doubtful correction, or a reply that wavers */
#define RF_SCORE_HINT 0.6

/* Confidence by what stands around the evidence, where some of that is unexplained. */
#define RF_SCORE_ASKED 0.88   /* right after a request, or right before an approval */
#define RF_SCORE_ORDERED 0.78 /* a few words into a request */
#define RF_SCORE_LOOSE 0.58
#define RF_SCORE_TALKED_ABOUT 0.3

/* Confidence in a decision that acts on nothing. */
#define RF_SCORE_UNDERSTOOD 0.9
#define RF_SCORE_TIED 0.5
#define RF_SCORE_UNCLEAR 0.2

#endif
