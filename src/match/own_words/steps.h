/* The steps of rf_find_own_words, in their order. The first copies the reply, and the others blank
 * out parts of that copy. */
#ifndef RF_MATCH_OWN_WORDS_STEPS_H
#define RF_MATCH_OWN_WORDS_STEPS_H

#include "match/own_words/own_words.h"
#include "pack/phrase.h"

/* What the words of a row, or of any other stretch, show. */
typedef struct rf_row_facts {
  rf_roles roles;    /* of a channel's phrases anywhere in it */
  rf_phrase opening; /* the one that it starts with, if any */
  rf_phrase closing; /* the longest that it ends with */
  rf_line line;
  size_t attribution_at; /* the first word of that phrase, if it has one */
  bool steers;           /* some word may turn or limit an answer */
  bool speaks;           /* that, or it reads as a sentence and not as a name or an address */
  bool affirms;          /* it has a yes, which under a name may be a slogan's */
  bool is_dated;
  bool has_address; /* of e-mail */
  bool has_contact; /* that, a link or a phone number */
} rf_row_facts;

/* A line of the reply that is not blank. */
typedef struct rf_row {
  rf_str text;               /* in the copy, trimmed */
  const rf_row_facts *facts; /* NULL until they are needed */
  bool opens_paragraph;
  bool is_left_out;
} rf_row;

typedef struct rf_sieve {
  rf_arena *arena;
  const rf_scene *scene;
  char *text;
  uint32_t *origins; /* for each byte, and for the end */
  uint8_t *causes;   /* for each byte, an rf_cause */
  size_t length;
  rf_row *rows, *rows_end;
  size_t reads_left;    /* of stretches whose words may still be looked up */
  size_t searches_left; /* of the labels */
  size_t names_compared;
  bool is_mail; /* it has a thread or a greeting */
} rf_sieve;

/* markup.c: fills the copy, with entities, short codes and HTML read as what they stand for. */
void rf_copy_decoded(rf_sieve *s, rf_str reply);
/* struck.c */
void rf_leave_out_struck(rf_sieve *s);
/* reactions.c */
void rf_leave_out_reactions(rf_sieve *s);
/* rows.c: cuts what is left into rows, in place of any earlier ones. */
void rf_cut_rows(rf_sieve *s);
/* quotations.c: quoted lines, and a mail client's thread. */
void rf_leave_out_quotations(rf_sieve *s);
/* signatures.c: they, their footers, and a mail's greeting. */
void rf_leave_out_signatures(rf_sieve *s);
/* rows.c: undoes the line breaks that a mail client put inside sentences. */
void rf_unwrap_rows(rf_sieve *s);
/* addressee.c: the mentions of a bot at either end, unless they may be what the reply chooses. */
void rf_leave_out_addressees(rf_sieve *s);
/* commands.c: notes a typed command in `own`, and leaves out the ask's id. */
void rf_read_command(rf_sieve *s, rf_own_words *own);
bool rf_may_be_command(const rf_scene *scene, rf_str text);

/* What the steps share. */

static inline rf_str rf_sieve_text(const rf_sieve *s) { return (rf_str){s->text, s->length}; }

/* Turns a slice of the copy into spaces. */
void rf_leave_out(rf_sieve *s, rf_str slice, rf_cause cause);

/* The rows from `first` up to `end`. */
void rf_leave_out_rows(rf_sieve *s, rf_row *first, rf_row *end, rf_cause cause);

/* Whether it is a label or an alias, character for character. Past the sieve's limit, it may be. */
bool rf_may_be_a_name(rf_sieve *s, rf_str text);

/* Whether a label or an alias holds it, in any case of ASCII. Past the sieve's limit, they may. */
bool rf_may_be_in_a_name(rf_sieve *s, rf_str text);

/* row_facts.c. Past the sieve's limit, any text speaks and has no words. */
const rf_row_facts *rf_read_facts(rf_sieve *s, rf_str text);

static inline const rf_row_facts *rf_facts_of(rf_sieve *s, rf_row *row) {
  if (!row->facts) row->facts = rf_read_facts(s, row->text);
  return row->facts;
}

static inline rf_phrase rf_channel_phrase(const rf_line *line, size_t at) {
  return rf_phrase_at(line, RF_ROOT_CHANNELS, at, line->count, at == 0);
}

/* A line of dashes or the like. */
bool rf_is_rule(const rf_row *row);

/* Whether its last character folds to one of these ASCII marks. */
bool rf_ends_with_mark(rf_str text, const char *marks);

/* Whether it stands first in its paragraph, or the rows end there. */
static inline bool rf_is_break(const rf_sieve *s, const rf_row *row) {
  return row == s->rows_end || row->opens_paragraph;
}

#endif
