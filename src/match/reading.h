/* A reply, read once: its words, cut into pieces that each play a role, grouped into clauses. The
 * rules look at this and never at the text. */
#ifndef RF_MATCH_READING_H
#define RF_MATCH_READING_H

#include "match/catalog.h"
#include "pack/phrase.h"

/* What may stand before the start of a clause and leave it a start. */
#define RF_LEAD_IN (RF_IS(FILLER) | RF_IS(POLITE) | RF_IS(HUM) | RF_IS(AND) | RF_IS(SCOPE))
/* What says nothing by itself. */
#define RF_SMALL_WORDS                                                                             \
  (RF_IS(ARTICLE) | RF_IS(GLUE) | RF_IS(LINK) | RF_IS(THING) | RF_IS(VAGUE) | RF_LEAD_IN)
#define RF_ASSENT (RF_IS(YES) | RF_IS(AGREE) | RF_IS(OKAY) | RF_IS(APPROVE))
#define RF_NEGATING (RF_IS(NEGATION) | RF_IS(NEGATION_AFTER))
#define RF_DISMISSING (RF_IS(REFUSE) | RF_IS(REJECT) | RF_IS(EXIT) | RF_IS(DISLIKE))
#define RF_WAVERING (RF_IS(HESITATE) | RF_IS(STALL))
#define RF_ABOUT_THE_ASKING (RF_IS(CONFUSED) | RF_IS(DURATION) | RF_IS(EXAMPLE))
#define RF_ASKING_FOR (RF_IS(WANT) | RF_IS(OPEN))
#define RF_ORDERING (RF_IS(COMMAND) | RF_IS(REQUEST))

/* Pairs of roles that say together what neither says alone; docs/packs.md lists them. */
#define RF_BOUND (RF_IS(LINK) | RF_IS(VAGUE))
#define RF_SUBJECT (RF_IS(GLUE) | RF_IS(VAGUE))
#define RF_HALF_HEARTED (RF_IS(FILLER) | RF_IS(VAGUE))

typedef enum rf_evidence {
  RF_BY_LABEL,
  RF_BY_POSITION,
  RF_BY_BADGE,
  RF_BY_TELLING_WORDS,
  RF_BY_HINT
} rf_evidence;

/* What stands around a mention in its clause, from the most to the least like an answer. */
typedef enum rf_setting {
  RF_ALONE,   /* nothing that matters */
  RF_FRAMED,  /* only words that ask for it or approve of it */
  RF_ASKED,   /* those, right beside it, and also unexplained words */
  RF_ORDERED, /* a request, with a few unexplained words between */
  RF_LOOSE,
  RF_TALKED_ABOUT
} rf_setting;

/* Words that point to one option, or to several that they cannot tell apart. */
typedef struct rf_mention {
  rf_indexes options; /* none for a position that the list lacks */
  rf_evidence evidence;
  rf_setting setting;
  double score;
  bool inexact;   /* an ending, a small word or a typo differs from the label */
  bool corrected; /* by a typo */
  bool doubtful;  /* it may mean something else */
  bool rivalled;  /* the first option's label is whole, but the others hold the words as typed */
  bool spans;     /* it means every one of its options, as "1-3" does */
  bool negated, retracted;
} rf_mention;

typedef struct rf_piece {
  rf_roles roles; /* none for a mention or an unexplained word */
  rf_mention *mention;
  int32_t value;
  uint16_t first, end, slot; /* words */
  uint16_t clause;
  uint8_t typo;
  bool unexplained; /* it counts as an unexplained word */
  bool echo;        /* it repeats a word of the bot's prompt */
} rf_piece;

typedef struct rf_clause {
  rf_roles roles;
  uint16_t first, end; /* pieces */
  uint16_t head;       /* the first piece past any lead-in, or `end` */
  uint16_t sentence;
  uint16_t unexplained, mentions;
  bool is_question;
  bool ends_asking; /* with a question mark */
} rf_clause;

/* What the transcripts of one reply share, so that ten cost little more than one. Starts zeroed. */
typedef struct rf_groundwork {
  rf_catalog catalog; /* built by the first reading */
  size_t work_left;
  size_t searched_bytes; /* of descriptions */
  uint8_t readings;
} rf_groundwork;

/* What a reply is read against. */
typedef struct rf_scene {
  const rf_library *library;
  const rf_language *language; /* NULL if it has no pack */
  rf_groundwork *groundwork;
  rf_options options;
  rf_indexes shown; /* the order that positions count in; empty for that of `options` */
  rf_str prompt;
  bool multi;
  bool numbers_shown, numbers_hidden, no_positions;
} rf_scene;

typedef struct rf_reading {
  rf_arena *arena;
  const rf_scene *scene;
  rf_str text; /* the reply, less any mention of the bot */
  rf_lexicon lexicon;
  rf_line line;
  rf_catalog catalog;
  struct rf_links *links; /* for each word, if there are options */
  rf_piece *pieces;
  rf_clause *clauses;
  size_t piece_count, clause_count;
  rf_roles roles; /* of all its pieces */
  size_t unexplained, mentions;
  const rf_mention *exact;  /* if the whole reply is a label as it stands */
  struct rf_prompt *prompt; /* read when first needed */
  uint8_t number;           /* among the scene's readings, from 1 */
  bool overwhelmed;         /* it was not read to its end, so nothing in it can be trusted */
} rf_reading;

/* Returns false when memory runs out. `reading` must not be moved afterwards. */
bool rf_read(rf_arena *arena, const rf_scene *scene, rf_str reply, rf_reading *reading);

/* Takes from the budget that keeps the work in step with the input's size. */
static inline bool rf_spend(rf_reading *reading, size_t steps) {
  size_t *left = &reading->scene->groundwork->work_left;
  reading->overwhelmed |= steps > *left;
  *left = reading->overwhelmed ? 0 : *left - steps;
  return !reading->overwhelmed;
}

static inline const rf_word *rf_first_word(const rf_reading *reading, const rf_piece *piece) {
  return &reading->line.words[piece->first];
}

/* Whether it is a word or number that no phrase or label accounts for. */
static inline bool rf_is_unknown(const rf_piece *piece) { return !piece->roles && !piece->mention; }

static inline bool rf_is_unspaced(const rf_reading *reading, const rf_piece *piece) {
  return rf_word_is(rf_first_word(reading, piece), RF_TOKEN_UNSPACED);
}

/* Whether it is a "because" that is written onto the end of its reason. */
static inline bool rf_ends_reason(const rf_reading *reading, const rf_piece *piece) {
  const rf_word *word = rf_first_word(reading, piece);
  return piece->roles & RF_IS(BECAUSE) && reading->lexicon.verb_last && !word->token.pause &&
         rf_word_is(word, RF_TOKEN_JOINED);
}

/* The piece after `at`, unless a pause or the end comes first. */
static inline rf_piece *rf_piece_after(const rf_reading *reading, size_t at) {
  if (at + 1 >= reading->piece_count) return NULL;
  rf_piece *next = &reading->pieces[at + 1];
  return rf_first_word(reading, next)->token.pause ? NULL : next;
}

static inline rf_piece *rf_piece_before(const rf_reading *reading, size_t at) {
  return at && rf_piece_after(reading, at - 1) ? &reading->pieces[at - 1] : NULL;
}

static inline bool rf_has_role(const rf_piece *piece, rf_roles roles) {
  return piece && piece->roles & roles;
}

static inline bool rf_has_all_roles(const rf_piece *piece, rf_roles roles) {
  return piece && (piece->roles & roles) == roles;
}

/* The reply's text from piece `first` up to piece `end`; NULL data if that is empty. */
rf_str rf_text_between(const rf_reading *reading, size_t first, size_t end);

/* A mention of `count` options for the caller to fill in, or NULL when memory runs out. */
rf_mention *rf_mention_new(rf_reading *reading, rf_evidence evidence, size_t count,
                           rf_index **options);

/* Whether a clause belongs to a later sentence than `answer` and has a subject of its own, so that
 * its ifs, buts and nots are not about the answer. Less will do if the answer was `insisted` on. */
bool rf_is_other_matter(const rf_reading *reading, const rf_clause *answer, const rf_clause *clause,
                        bool insisted);

bool rf_indexes_have(rf_indexes indexes, rf_index option);

#endif
