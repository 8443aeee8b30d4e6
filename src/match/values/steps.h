/* What this stage's files share. */
#ifndef RF_MATCH_VALUES_STEPS_H
#define RF_MATCH_VALUES_STEPS_H

#include "match/values/conditions.h"

#define RF_FOR_EVERY_CELL(cell, table)                                                             \
  for (const rf_row *row = (table)->rows; row < (table)->rows + (table)->count; row++)             \
    for (rf_cell * (cell) = row->cells; (cell) < row->cells + row->count; (cell)++)

/* timeline.c: settles, from the list as a whole, what one option's values leave open. */
void rf_survey_table(rf_table *table);
/* The date's place in days, on a line that only dates of the same precision share. */
bool rf_place_date(const rf_timeline *line, rf_precision precision, rf_point point, double *place);

/* digest.c: fills in the digest of a table that has been surveyed. */
void rf_digest_table(rf_arena *arena, rf_table *table);

/* settling.c: the condition that a value sets. The words from `free_from` on are no other's. */
rf_condition rf_settle_condition(rf_work *work, const rf_line *line, const rf_table *table,
                                 const rf_value *value, size_t free_from);

/* subjects.c */

enum { RF_MOST_CELLS_MEANT = 8 };

/* The values of one option that a condition speaks of. */
typedef struct rf_cells {
  const rf_cell *cells[RF_MOST_CELLS_MEANT];
  size_t count;
  rf_doubts doubts;
} rf_cells;

rf_cells rf_cells_meant(const rf_table *table, const rf_condition *condition, const rf_row *row,
                        rf_kind kind);
/* Whether the cell is of a thing, or from an attribute, that has this word. */
bool rf_cell_is_named(const rf_table *table, const rf_cell *cell, rf_thing name);
bool rf_wordset_has(const rf_table *table, rf_wordset words, rf_thing word);

/* rankings.c */
/* "The shortest" may be by time or by distance, so a second kind gives the second key. */
rf_standing rf_rank_row(const rf_work *work, const rf_table *table, const rf_condition *condition,
                        const rf_row *row);

/* standings.c: fills in the condition's standings, and returns how many options it can judge. */
size_t rf_judge_options(rf_work *work, const rf_table *table, rf_condition *condition);
/* Room for a standing of each option, at the price of `steps`; or NULL. */
rf_standing *rf_new_standings(rf_work *work, const rf_table *table, size_t steps);
/* traits.c: the condition that the word at `at` sets by being an attribute's text or name. */
bool rf_read_trait(rf_work *work, const rf_matched *matched, const rf_table *table, size_t at,
                   rf_condition *condition);

/* The same for a word that descriptions have, which says too little unless it narrows a value. */
bool rf_read_described_trait(rf_work *work, const rf_matched *matched, const rf_table *table,
                             size_t at, rf_condition *condition);

enum { RF_BEGINNING_BITS = 4096 };

/* Words that differ only by an ending share their first three bytes. */
static inline size_t rf_beginning_of(rf_thing word) {
  return rf_hash(word.word.data, word.word.length < 3 ? word.word.length : 3) % RF_BEGINNING_BITS;
}

static inline bool rf_may_be_in_attribute(const rf_table *table, rf_thing word) {
  size_t bit = rf_beginning_of(word);
  return table->beginnings && word.word.length && table->beginnings[bit / 64] >> bit % 64 & 1U;
}

static inline double rf_distance(double a, double b) { return a < b ? b - a : a - b; }

#endif
