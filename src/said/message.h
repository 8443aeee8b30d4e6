/* A message as the rules see it: lines of plain text, their words and sentences, and its lists. */
#ifndef RF_SAID_MESSAGE_H
#define RF_SAID_MESSAGE_H

#include "pack/phrase.h"
#include "said/blocks.h"
#include "said/plain.h"

/* From `first` to before `end`. */
typedef struct rf_run {
  uint32_t first, end;
} rf_run;

static inline uint32_t rf_run_length(rf_run run) {
  return run.end > run.first ? run.end - run.first : 0;
}

/* What a word does in the message. Every word of a phrase has its roles. */
typedef struct rf_cue {
  rf_roles roles;
  uint32_t end; /* of the phrase, or of the word alone */
  bool starts_phrase;
  bool opens_clause; /* so that ^ holds before it */
} rf_cue;

typedef enum rf_list_style {
  RF_UNMARKED,
  /* These count their items. */
  RF_BY_NUMBERS,
  RF_BY_LETTERS,
  RF_BY_NAMES, /* "Option 1:" */
  RF_BY_KEYS,  /* "Press 1 for" */

  RF_BY_BULLETS,
  RF_BY_ROWS,
  /* Prose may look like these. */
  RF_BY_TITLES, /* headings, or lines that open in bold */
  RF_BY_EMOJI,
  RF_BY_LINES, /* short lines under a question */
  RF_LIST_STYLE_COUNT
} rf_list_style;

static inline bool rf_style_counts(rf_list_style style) { return style && style < RF_BY_BULLETS; }

typedef struct rf_item_mark {
  rf_list_style style;
  uint32_t sign;  /* the bullet, or the first letter of the alphabet that counts */
  uint32_t place; /* the number, or the letter's place from 1 */
  uint32_t body;  /* the first word after it */
  uint32_t body_byte;
} rf_item_mark;

/* A line that is not blank, or a part of one that holds a whole list. */
typedef struct rf_passage {
  rf_block_line block;
  rf_run bytes, words, sentences; /* code and quotations have only bytes */
  rf_item_mark mark;
  uint8_t title; /* a heading's level, RF_BOLD_TITLE for a line in bold, or 0 */
  bool after_blank, is_inline;
} rf_passage;

enum { RF_BOLD_TITLE = 7 };

typedef enum rf_form {
  RF_STATEMENT,
  RF_COURTESY,
  RF_ASKS_OPENLY, /* or in a way that is not understood */
  RF_ASKS_WHICH,
  RF_ASKS_EITHER,
  RF_ASKS_YES_OR_NO
} rf_form;

struct rf_listing;

typedef struct rf_sentence {
  rf_run bytes, words;
  rf_run asked;   /* its words, less a courtesy at their end */
  rf_roles roles; /* of those, outside brackets */
  rf_roles bracketed;
  rf_form form;
  uint32_t topic; /* the word after a "which" that names its subject, or 0 */
  const rf_passage *passage;
  const struct rf_listing *list; /* that holds it, or NULL */
  bool has_question_mark, has_full_stop;
  bool demands;        /* it asks to be told something */
  bool is_involved;    /* it asks two things, or is too long to read */
  bool is_conditional; /* "let me know if ..." */
  bool is_drafted;
} rf_sentence;

static inline bool rf_asks(const rf_sentence *sentence) { return sentence->form > RF_COURTESY; }

static inline bool rf_has_alternative(const rf_sentence *s) {
  return rf_roles_meet(rf_roles_union(s->roles, s->bracketed), RF_ROLES(ALTERNATIVE));
}

/* An offer made in passing, with no question mark. */
static inline bool rf_is_soft_offer(const rf_sentence *s) {
  return !s->has_question_mark && RF_HAS(s, PROPOSAL_SOFT, PROPOSAL_CONDITIONAL);
}

/* "What do you think?" and "Let me know!" ask for whatever was offered. */
static inline bool rf_picks_loosely(const rf_sentence *s) {
  return s->form == RF_ASKS_WHICH &&
         (RF_HAS(s, WHICH_LOOSE) || !RF_HAS(s, WHICH) || s->is_conditional);
}

typedef struct rf_listing {
  rf_list_style style;
  rf_run *items; /* the passages of each */
  size_t count;
  rf_run sentences;
  const rf_passage *head; /* of a table */
  rf_roles lead;          /* of the words that introduce it */
  bool names_options;     /* those say "options", and not only "I can" or "here are" */
  bool is_offered;        /* its lead or its marks call it a list to choose from */
} rf_listing;

typedef struct rf_bot_text {
  rf_arena *arena;
  rf_lexicon lexicon;
  rf_plain plain;
  rf_word *words;
  rf_cue *cues;
  rf_passage *passages;
  rf_sentence *sentences;
  rf_listing *lists;
  uint32_t word_count;
  size_t passage_count, sentence_count, list_count;
} rf_bot_text;

/* message.c: takes the steps below, in order. Like them, it returns false if memory ran out. */
bool rf_read_bot_text(rf_arena *arena, const rf_library *library, const rf_language *language,
                      rf_str text, rf_bot_text *m);

/* passages.c: the plain text, its lines and their words. */
bool rf_read_passages(rf_bot_text *m, const rf_library *library, const rf_language *language,
                      rf_str text);

/* markers.c: what makes a line an item. A line that holds a whole list is cut into its items. */
bool rf_read_item_marks(rf_bot_text *m);

/* sentences.c */
bool rf_read_sentences(rf_bot_text *m);

/* cues.c: the phrases of a sentence. */
void rf_read_cues(rf_bot_text *m, const rf_sentence *sentence);

/* forms.c: whether a sentence asks, and how. */
void rf_read_form(const rf_bot_text *m, rf_sentence *sentence);

/* drafts.c: makes statements of the sentences of a letter. */
void rf_silence_drafts(rf_bot_text *m);

/* lists.c */
bool rf_read_lists(rf_bot_text *m);

/* markers.c: the number, letter or name that counts an item, at word `at` of `words`. */
rf_item_mark rf_counting_mark_at(const rf_bot_text *m, rf_run words, uint32_t at);

/* sentences.c: whether one ends before word `at`, which is not the first of its line. */
bool rf_ends_sentence(const rf_bot_text *m, uint32_t at);

/* words.c: looking at words and what lies between them. */

/* As many of the first of `words` as a phrase can take in. */
rf_line rf_said_line(const rf_bot_text *m, rf_run words);

/* The phrase that `words` start with. Its end counts from there. */
rf_phrase rf_said_phrase(const rf_bot_text *m, rf_root root, rf_run words, bool at_start);

/* The text before word `at`, back to the word before it. */
rf_str rf_gap_before(const rf_bot_text *m, uint32_t at);

/* The first character of `text` that folds to one of `characters`, or NULL. */
const char *rf_find_mark(rf_str text, const uint_least32_t *characters);

/* The first of `words` outside brackets that starts a phrase with one of `roles`; or their end. */
uint32_t rf_find_cue(const rf_bot_text *m, rf_run words, rf_roles roles);

/* The roles of those outside brackets. */
rf_roles rf_cues_in(const rf_bot_text *m, rf_run words);

/* Whether it says next to nothing by itself, as an article, a preposition or an emoji does. */
bool rf_is_small_word(const rf_bot_text *m, uint32_t at);

/* Less those at their ends, unless that leaves nothing. */
rf_run rf_without_emoji(const rf_bot_text *m, rf_run words);

bool rf_follows_and(const rf_bot_text *m, uint32_t at);

bool rf_is_in_a_pack(const rf_bot_text *m, uint32_t at);

/* Whether it is shown as code or in quotation marks, or has a capital that only a name explains. */
bool rf_is_name(const rf_bot_text *m, uint32_t at);

bool rf_has_number_or_name(const rf_bot_text *m, rf_run words);

bool rf_negates(const rf_bot_text *m, rf_run words);

bool rf_names_a_time(const rf_bot_text *m, rf_run words);

/* Whether `words` say no more than "something else". */
bool rf_asks_for_another(const rf_bot_text *m, rf_run words);

/* Whether `words` are a name such as "Price", alone or before a pause. */
bool rf_opens_with_facet(const rf_bot_text *m, rf_run words);

/* Whether the words at `a` and `b` are forms of one. Without spaces, it takes two characters. */
bool rf_same_said_word(const rf_bot_text *m, uint32_t a, uint32_t b);

/* The bytes of `words`, with the quotation marks, brackets and signs that belong to them. */
rf_run rf_bytes_of_words(const rf_bot_text *m, rf_run words);

#define RF_CUE_HAS(m, at, ...) RF_HAS(&(m)->cues[at], __VA_ARGS__)
#define RF_MEANS(m, at, ...)                                                                       \
  rf_meaning_has(rf_word_meaning(&(m)->lexicon, &(m)->words[at]), RF_ROLES(__VA_ARGS__))
#define RF_ANY_OF(set, ...) rf_roles_meet(set, RF_ROLES(__VA_ARGS__))

static inline const rf_token *rf_token_at(const rf_bot_text *m, uint32_t at) {
  return &m->words[at].token;
}

static inline bool rf_word_is_in(const rf_bot_text *m, uint32_t at, unsigned marks) {
  return (m->plain.marks[rf_token_at(m, at)->start] & marks) != 0;
}

static inline bool rf_is_unspaced(const rf_bot_text *m, uint32_t at) {
  return rf_word_is(&m->words[at], RF_TOKEN_UNSPACED);
}

static inline rf_str rf_text_of(const rf_bot_text *m, rf_run bytes) {
  return rf_trim(rf_str_between(rf_plain_text(&m->plain), bytes.first, bytes.end));
}

static inline bool rf_ends_in_colon(const rf_bot_text *m, rf_run words, uint32_t end_byte) {
  return rf_run_length(words) &&
         rf_find_mark(rf_text_of(m, (rf_run){rf_token_at(m, words.end - 1)->end, end_byte}), U":");
}

#endif
