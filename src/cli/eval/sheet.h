/* A table of cases as a spreadsheet saves it: where its header is, and which column holds what. */
#ifndef RF_CLI_EVAL_SHEET_H
#define RF_CLI_EVAL_SHEET_H

#include "cli/eval/cases.h"
#include "cli/eval/csv.h"

typedef enum rf_sheet_column {
  RF_COLUMN_REPLY,
  RF_COLUMN_EXPECTED,
  RF_COLUMN_OPTIONS,
  RF_COLUMN_PROMPT,
  RF_COLUMN_SAID,
  RF_COLUMN_LANG,
  RF_COLUMN_TAG,
  RF_COLUMN_INTENT,
  RF_COLUMN_ACTION,
  RF_COLUMN_NOW,
  RF_COLUMN_TOPICS,
  RF_COLUMN_CONVERSATION,
  RF_COLUMN_USER,
  RF_COLUMN_PICKED,
  RF_COLUMN_COUNT
} rf_sheet_column;

typedef struct rf_sheet {
  rf_csv csv;
  rf_csv_row header, row;
  size_t places[RF_COLUMN_COUNT];
  const char *doubled; /* a column that two headings claim alike */
  bool is_log;
} rf_sheet;

/* Finds the header, or fails as rf_cases_fail does. */
bool rf_sheet_open(rf_sheet *sheet, rf_cases *cases, rf_str text);

/* Moves `row` on. Returns false at the end, or with the cause in `csv.error`. */
bool rf_sheet_next(rf_sheet *sheet, rf_arena *arena);

bool rf_sheet_has(const rf_sheet *sheet, rf_sheet_column which);

/* Its data is NULL if the cell is empty. */
rf_str rf_sheet_cell(const rf_sheet *sheet, rf_sheet_column which);

#endif
