/* The options' labels and aliases, indexed by their words. */
#ifndef RF_MATCH_OPTIONS_CATALOG_H
#define RF_MATCH_OPTIONS_CATALOG_H

#include "match/option.h"
#include "pack/line.h"

/* Ends a chain, or stands for no entry. Index 0 of each array is left unused for it. */
enum { RF_NONE };

typedef enum rf_weight {
  RF_WEIGHT_ARTICLE, /* may be left out of a label, as may an emoji beside words */
  RF_WEIGHT_GLUE,    /* may be left out between other words */
  RF_WEIGHT_CONTENT
} rf_weight;

/* A distinct word. */
typedef struct rf_term {
  rf_token token;
  uint32_t next_in_bucket, next_alike;
  uint32_t last_use;
  uint32_t letters; /* rf_letter_bits, or 0 until a typo has needed them */
  uint16_t holders; /* how many options have it */
  uint8_t weight;
  bool of_value;           /* beside a number, it may make a value */
  bool half_day_said;      /* of a time */
  uint8_t last_transcript; /* the number of the latest whose reply has it */
} rf_term;

/* One word of one name. */
typedef struct rf_use {
  uint32_t term;
  uint32_t previous; /* the term's use before this one */
  unsigned name : 30;
  bool ordinal : 1;
  bool runs_on : 1; /* from the use before, in a script without spaces */
} rf_use;

/* A label or an alias. */
typedef struct rf_name {
  rf_str text;
  uint32_t first, end; /* its uses */
  uint32_t head_end;   /* of those before its details, as in "Redis: a cache"; or RF_NONE */
  rf_index option;
  uint16_t signs;
} rf_name;

/* How each term sounds, by one pack's rules. */
typedef struct rf_heard {
  const rf_pack *pack; /* NULL until a transcript needs them */
  rf_sound_rules rules;
  rf_str *terms;
} rf_heard;

typedef struct rf_catalog {
  rf_options options;
  rf_name *names;
  rf_use *uses;
  rf_term *terms;
  size_t name_count, use_count, term_count, bytes;
  uint32_t *buckets, *alike; /* terms by their hash, and by their first three bytes */
  rf_heard heard[RF_LIKENESS_COUNT];
  uint32_t mask;
  uint64_t initials;      /* a bit for each term's first byte, to spare look-ups */
  size_t holding_numbers; /* options whose label has a number */
  size_t holding_values;  /* those of them where it may be a date, a time or a price */
  bool has_numeric_label; /* some label is only a number */
  uint8_t transcripts;    /* how many have been matched against it */
  bool crowded;           /* a bucket or the index overflowed, so terms cannot be trusted */
} rf_catalog;

/* Returns false when memory runs out. */
bool rf_catalog_build(rf_arena *arena, const rf_lexicon *lexicon, rf_options options,
                      rf_catalog *catalog);

uint32_t rf_catalog_find(const rf_catalog *catalog, const rf_token *token);

/* The term spelt as `head` and then `tail`. */
uint32_t rf_catalog_find_text(const rf_catalog *catalog, rf_str head, rf_str tail);

/* The first of the terms that may start as `text` does; `next_alike` leads on. */
uint32_t rf_catalog_alike(const rf_catalog *catalog, rf_str text);

static inline bool rf_catalog_may_start(const rf_catalog *catalog, const char *text) {
  return (catalog->initials >> ((unsigned char)text[0] % 64)) & 1U;
}

static inline const rf_term *rf_term_of_use(const rf_catalog *catalog, uint32_t use) {
  return &catalog->terms[catalog->uses[use].term];
}

static inline rf_index rf_option_of_use(const rf_catalog *catalog, uint32_t use) {
  return catalog->names[catalog->uses[use].name].option;
}

#endif
