#include "said/blocks.h"

#include "base/ascii.h"
#include "base/tuning.h"

enum { TAB_COLUMNS = 4, CODE_INDENT = 4, SHORTEST_RUN = 3, DEEPEST_HEADING = 6, MOST_DIGITS = 9 };

/* A quotation, or a list's item. */
typedef struct container {
  size_t width; /* the indent of an item's content; 0 for a quotation */
  bool is_empty;
} container;

typedef enum open_leaf { NO_LEAF, PARAGRAPH, TABLE, FENCED_CODE } open_leaf;

typedef struct block_reader {
  container open[RF_MAX_BLOCK_DEPTH];
  size_t depth;
  open_leaf leaf;
  rf_str fence;
  rf_block_line *paragraph; /* the first line of the open one */
} block_reader;

/* `rest` starts at a visible character, in `column`. Blocks own the columns before `base`. */
typedef struct cursor {
  rf_str rest;
  size_t column, base;
} cursor;

static size_t indent_of(const cursor *c) { return c->column - c->base; }

/* Moves past `count` marks and the spaces after them. */
static void pass_marks(cursor *c, size_t count) {
  c->base = c->column += count;
  for (; count < c->rest.length && rf_ascii_is_blank(c->rest.data[count]); count++)
    c->column += c->rest.data[count] == '\t' ? TAB_COLUMNS - c->column % TAB_COLUMNS : 1;
  c->rest = rf_str_between(c->rest, count, c->rest.length);
}

static size_t run_of(rf_str text, char mark) {
  size_t length = 0;
  while (length < text.length && text.data[length] == mark) length++;
  return length;
}

static bool starts_with_one_of(rf_str text, const char *marks) {
  return text.length && text.data[0] && strchr(marks, text.data[0]);
}

static bool ends_mark(rf_str text, size_t at) {
  return at == text.length || rf_ascii_is_blank(text.data[at]);
}

/* ---- Tables ---- */

rf_str rf_row_cells(rf_str row) {
  row = rf_ascii_trim(row);
  return rf_str_between(row, starts_with_one_of(row, "|"), row.length);
}

bool rf_take_cell(rf_str *cells, rf_str *cell) {
  if (!cells->length) return false;
  size_t end = 0;
  while (end < cells->length && (cells->data[end] != '|' || (end && cells->data[end - 1] == '\\')))
    end++;
  *cell = rf_ascii_trim(rf_str_between(*cells, 0, end));
  *cells = rf_str_between(*cells, end + (end < cells->length), cells->length);
  return true;
}

static bool is_alignment(rf_str cell) {
  size_t colon = starts_with_one_of(cell, ":");
  size_t end = colon + run_of(rf_str_between(cell, colon, cell.length), '-');
  return end > colon && (end == cell.length || (end + 1 == cell.length && cell.data[end] == ':'));
}

static bool underlines_head(rf_str line, rf_str head) {
  rf_str marks = rf_row_cells(line), names = rf_row_cells(head), cell;
  if (!marks.length) return false;
  while (rf_take_cell(&marks, &cell))
    if (!is_alignment(cell) || !rf_take_cell(&names, &cell)) return false;
  return !names.length;
}

/* ---- Other leaves ---- */

static bool is_break(rf_str text) {
  if (!starts_with_one_of(text, "-*_")) return false;
  size_t count = 0;
  for (size_t at = 0; at < text.length; at++) {
    if (text.data[at] == text.data[0]) count++;
    else if (!rf_ascii_is_blank(text.data[at])) return false;
  }
  return count >= SHORTEST_RUN;
}

static bool underlines_heading(rf_str text) {
  return starts_with_one_of(text, "=-") && run_of(text, text.data[0]) == text.length;
}

static rf_str opening_fence(rf_str text) {
  size_t length = starts_with_one_of(text, "`~") ? run_of(text, text.data[0]) : 0;
  bool opens = length >= SHORTEST_RUN &&
               (text.data[0] == '~' || !memchr(text.data + length, '`', text.length - length));
  return (rf_str){text.data, opens ? length : 0};
}

static bool closes_fence(const cursor *c, rf_str fence) {
  return indent_of(c) < CODE_INDENT && c->rest.length >= fence.length &&
         run_of(c->rest, fence.data[0]) == c->rest.length;
}

static bool read_heading(rf_str text, rf_block_line *line) {
  size_t level = run_of(text, '#'), end = text.length;
  if (!level || level > DEEPEST_HEADING || !ends_mark(text, level)) return false;
  while (end > level && text.data[end - 1] == '#') end--;
  if (!rf_ascii_is_blank(text.data[end - 1])) end = text.length;
  line->text = rf_ascii_trim(rf_str_between(text, level, end));
  line->level = (uint8_t)level;
  return true;
}

/* ---- Containers ---- */

static bool pass_quote_mark(cursor *c) {
  if (indent_of(c) >= CODE_INDENT || !starts_with_one_of(c->rest, ">")) return false;
  pass_marks(c, 1);
  if (indent_of(c)) c->base++;
  return true;
}

static bool stays_in(const container *open, cursor *c) {
  if (!open->width) return pass_quote_mark(c);
  if (indent_of(c) < open->width) return !c->rest.length && !open->is_empty;
  c->base += open->width;
  return true;
}

/* Returns the item's width, or 0 if none starts here. */
static size_t pass_item_mark(cursor *c, bool interrupts, rf_block_line *line) {
  rf_str after = c->rest;
  uint32_t number = 1;
  bool ordered = rf_ascii_skip_number(&after, &number);
  size_t length = c->rest.length - after.length + 1, start = c->base;
  if (indent_of(c) >= CODE_INDENT || !starts_with_one_of(after, ordered ? ".)" : "-+*") ||
      length > MOST_DIGITS + 1 || !ends_mark(after, 1) || is_break(c->rest) ||
      (interrupts && (number != 1 || after.length == 1)))
    return 0;
  if (!line->opened++) {
    line->marker = after.data[0];
    line->number = ordered ? number : 0;
  }
  pass_marks(c, length);
  if (line->opened == 1) line->item_text = c->rest;
  if (!c->rest.length) return c->base + 1 - start;
  c->base = indent_of(c) > CODE_INDENT ? c->base + 1 : c->column;
  return c->base - start;
}

/* Opens those that start on the line, inside the first `kept`. Returns how many then hold it. */
static size_t open_containers(block_reader *r, cursor *c, size_t kept, rf_block_line *line) {
  for (; kept < RF_MAX_BLOCK_DEPTH; r->depth = ++kept) {
    size_t width = 0;
    if (!pass_quote_mark(c)) {
      width = pass_item_mark(c, r->leaf == PARAGRAPH && kept == r->depth, line);
      if (!width) break;
    }
    if (kept) r->open[kept - 1].is_empty = false;
    r->open[kept] = (container){width, true};
    r->leaf = NO_LEAF;
  }
  return kept;
}

/* ---- Lines ---- */

/* `is_inside` says that every open container goes on. */
static rf_block_kind read_leaf(block_reader *r, const cursor *c, bool is_inside,
                               rf_block_line *line) {
  const open_leaf before = r->leaf;
  const rf_str text = c->rest;
  const bool may_underline = before == PARAGRAPH && is_inside;
  r->leaf = NO_LEAF;
  if (!text.length) return RF_BLOCK_BLANK;
  if (indent_of(c) >= CODE_INDENT) {
    if (before != PARAGRAPH) return RF_BLOCK_CODE;
  } else if (read_heading(text, line)) {
    return RF_BLOCK_HEADING;
  } else if ((r->fence = opening_fence(text)).length) {
    r->leaf = FENCED_CODE;
    return RF_BLOCK_SYNTAX;
  } else if (may_underline && underlines_heading(text)) {
    for (rf_block_line *above = r->paragraph; above < line; above++) {
      above->kind = RF_BLOCK_HEADING;
      above->level = text.data[0] == '=' ? 1 : 2;
    }
    return RF_BLOCK_UNDERLINE;
  } else if (is_break(text)) {
    return RF_BLOCK_BREAK;
  } else if (may_underline && underlines_head(text, line[-1].text)) {
    line[-1].kind = RF_BLOCK_TABLE_HEAD;
    r->leaf = TABLE;
    return RF_BLOCK_SYNTAX;
  } else if (before == TABLE && is_inside && rf_row_cells(text).length) {
    r->leaf = TABLE;
    return RF_BLOCK_TABLE_ROW;
  }
  r->leaf = PARAGRAPH;
  line->continues = before == PARAGRAPH;
  if (!line->continues) r->paragraph = line;
  return RF_BLOCK_TEXT;
}

static void read_line(block_reader *r, rf_str text, rf_block_line *line) {
  while (text.length && rf_ascii_is_blank(text.data[text.length - 1])) text.length--;
  cursor c = {.rest = text};
  pass_marks(&c, 0);
  *line = (rf_block_line){.indent = (uint32_t)c.column};
  size_t kept = 0;
  while (kept < r->depth && stays_in(&r->open[kept], &c)) kept++;
  if (r->leaf == FENCED_CODE && kept == r->depth) {
    line->text = c.rest;
    line->kind = closes_fence(&c, r->fence) ? RF_BLOCK_SYNTAX : RF_BLOCK_CODE;
    if (line->kind == RF_BLOCK_SYNTAX) r->leaf = NO_LEAF;
  } else {
    kept = open_containers(r, &c, kept, line);
    line->text = c.rest;
    line->kind = (uint8_t)read_leaf(r, &c, kept == r->depth, line);
    /* A paragraph that goes on keeps its containers open, even without their marks. */
    if (!line->continues) r->depth = kept;
    if (r->depth && c.rest.length) r->open[r->depth - 1].is_empty = false;
  }
  for (size_t i = 0; i < r->depth; i++) {
    if (r->open[i].width) line->depth++;
    else line->quoted = true;
  }
}

rf_block_lines rf_read_blocks(rf_arena *arena, rf_str text) {
  size_t count = 0;
  for (size_t at = 0; at < text.length; rf_ascii_take_line(text, &at)) count++;
  rf_block_line *lines = RF_NEW(arena, rf_block_line, count);
  if (!lines) return (rf_block_lines){0};
  block_reader reader = {0};
  for (size_t i = 0, at = 0; i < count; i++)
    read_line(&reader, rf_ascii_take_line(text, &at), &lines[i]);
  return (rf_block_lines){lines, count};
}
