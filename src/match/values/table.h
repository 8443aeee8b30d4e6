/* The values of every option, from its label, its description and its attributes. */
#ifndef RF_MATCH_VALUES_TABLE_H
#define RF_MATCH_VALUES_TABLE_H

#include "match/scene.h"
#include "value/value.h"

/* The words of substance in an attribute's name, or in its text. */
typedef struct rf_wordset {
  const rf_thing *items;
  uint8_t count;
  bool negated; /* "no smoking" */
} rf_wordset;

/* An attribute's name. */
typedef struct rf_key {
  rf_str name;
  rf_subject subject;
  rf_wordset words;
} rf_key;

typedef struct rf_cell {
  rf_value value;    /* a range of dates or times is two cells */
  rf_str text;       /* that it was read from */
  const rf_key *key; /* NULL unless it is from an attribute */
  rf_wordset words;  /* of RF_KIND_TEXT */
  bool described;    /* it is from the description */
  bool opens_range;
} rf_cell;

typedef struct rf_row {
  rf_cell *cells;
  size_t count;
  rf_wordset described; /* the words of its description, less any that are negated */
} rf_row;

#define RF_FOR_CELLS(cell, row)                                                                    \
  for (const rf_cell *(cell) = (row)->cells; (cell) < (row)->cells + (row)->count; (cell)++)

/* What two dates can be put in order by, from the best to the worst. */
typedef enum rf_precision {
  RF_BY_YEAR,
  RF_BY_DAYS_AHEAD,
  RF_BY_MONTH,
  RF_BY_DAY,
  RF_BY_WEEKDAY,
  RF_BY_NOTHING
} rf_precision;

/* How the options' dates and times follow one another, where they do not say so in full. */
typedef struct rf_timeline {
  rf_precision precision;
  uint8_t first_weekday;
  bool turns_year; /* January comes after December */
  bool turns_day;  /* the small hours come after the evening */
  bool unsure_days, unsure_hours;
  bool several_weeks, several_months;
} rf_timeline;

/* The least and the most that options have of a kind, and the unit that they share, or 0. */
typedef struct rf_extent {
  double least, most, unit;
  bool seen, lacks_unit;
} rf_extent;

/* A number in a label that is no date, time or price. */
typedef struct rf_label_number {
  double amount, unit;
  bool is_bare;
} rf_label_number;

typedef struct rf_digest {
  rf_extent extents[RF_KIND_NUMBER];
  rf_label_number *numbers;
  const rf_cell **traits; /* the attributes that a word may ask for */
  size_t number_count, trait_count;
  bool lists_figures;
} rf_digest;

typedef struct rf_table {
  const rf_lexicon *lexicon;
  rf_row *rows; /* NULL until it is first needed */
  size_t count, cell_count, described_words;
  uint16_t holders[RF_KIND_LIMIT]; /* how many options have each kind */
  /* A filter of the attributes' words, by how they start; NULL if there are none. */
  uint64_t *beginnings;
  size_t attribute_words; /* counted for each option */
  rf_timeline timeline;
  rf_digest digest;
} rf_table;

/* Reads the scene's options, unless that was done. Returns false when memory runs out. */
bool rf_fill_table(rf_work *work, const rf_lexicon *lexicon, rf_table *table);

#endif
