/* Reads the block structure of GitHub-flavoured Markdown, a line at a time. HTML blocks and link
 * definitions are text. */
#ifndef RF_SAID_BLOCKS_H
#define RF_SAID_BLOCKS_H

#include "base/arena.h"

typedef enum rf_block_kind {
  RF_BLOCK_BLANK,
  RF_BLOCK_TEXT,
  RF_BLOCK_HEADING,
  RF_BLOCK_BREAK, /* a horizontal rule */
  RF_BLOCK_CODE,
  RF_BLOCK_TABLE_HEAD,
  RF_BLOCK_TABLE_ROW,
  RF_BLOCK_UNDERLINE, /* of a heading */
  RF_BLOCK_SYNTAX     /* a fence, or the line under a table's head */
} rf_block_kind;

typedef struct rf_block_line {
  rf_str text;      /* without the marks of its blocks */
  rf_str item_text; /* all after the mark of the outermost item that it opens */
  uint32_t indent;  /* in columns, before any of those marks */
  uint32_t number;  /* of the ordered item that it opens */
  char marker;      /* of the outermost item that it opens, one of - + * . ) ; or 0 */
  uint8_t kind;
  uint8_t level;  /* of a heading */
  uint8_t depth;  /* how many items hold it */
  uint8_t opened; /* how many of those start on it */
  bool quoted;
  bool continues; /* the paragraph of the line before */
} rf_block_line;

typedef struct rf_block_lines {
  rf_block_line *items;
  size_t count;
} rf_block_lines;

/* One for each line of `text`; none if memory ran out. */
rf_block_lines rf_read_blocks(rf_arena *arena, rf_str text);

/* Takes the next cell from a table's row, which starts as rf_row_cells gives it. */
bool rf_take_cell(rf_str *cells, rf_str *cell);

rf_str rf_row_cells(rf_str row);

#endif
