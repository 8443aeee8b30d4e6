#include "cli/eval/csv.h"

#include "base/buffer.h"

static size_t space_length(const char *at, size_t room) {
  if (room >= 2 && memcmp(at, "\xC2\xA0", 2) == 0) return 2;
  return room && (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n');
}

rf_str rf_csv_trim(rf_str text) {
  for (size_t n; (n = space_length(text.data, text.length)); text.length -= n) text.data += n;
  while (text.length) {
    const char *end = text.data + text.length;
    if (space_length(end - 1, 1)) text.length--;
    else if (text.length >= 2 && space_length(end - 2, 2) == 2) text.length -= 2;
    else break;
  }
  return text;
}

/* -1 past the end. */
static int peek(const rf_csv *csv, size_t ahead) {
  return csv->at + ahead < csv->text.length ? (unsigned char)csv->text.data[csv->at + ahead] : -1;
}

static void advance(rf_csv *csv) {
  csv->lines_passed += peek(csv, 0) == '\n' || (peek(csv, 0) == '\r' && peek(csv, 1) != '\n');
  csv->at++;
}

static bool at_line_end(const rf_csv *csv) {
  return peek(csv, 0) < 0 || peek(csv, 0) == '\r' || peek(csv, 0) == '\n';
}

static bool at_cell_end(const rf_csv *csv) {
  return at_line_end(csv) || peek(csv, 0) == csv->separator;
}

static void skip_spaces(rf_csv *csv) {
  while (!at_cell_end(csv) && (peek(csv, 0) == ' ' || peek(csv, 0) == '\t')) csv->at++;
}

static rf_str read_quoted(rf_csv *csv, rf_arena *arena) {
  rf_buffer cell = rf_buffer_make(arena);
  for (csv->at++; peek(csv, 0) != '"' || peek(csv, 1) == '"'; advance(csv)) {
    if (peek(csv, 0) < 0) {
      csv->error = "a quote is opened and never closed";
      return RF_STR("");
    }
    csv->at += peek(csv, 0) == '"';
    rf_buffer_add_char(&cell, csv->text.data[csv->at]);
  }
  csv->at++;
  skip_spaces(csv);
  if (!at_cell_end(csv))
    csv->error = "text follows a closing quote; inside quotes, write a quote as \"\"";
  return cell.length ? (rf_str){cell.data, cell.length} : RF_STR("");
}

static rf_str read_cell(rf_csv *csv, rf_arena *arena) {
  skip_spaces(csv);
  if (peek(csv, 0) == '"') return rf_csv_trim(read_quoted(csv, arena));
  size_t start = csv->at;
  while (!at_cell_end(csv)) csv->at++;
  return rf_csv_trim((rf_str){csv->text.data + start, csv->at - start});
}

/* "#2" and "# 2" are replies. */
static bool at_comment(const rf_csv *csv) {
  return peek(csv, 0) == '#' && peek(csv, 1) == ' ' && (peek(csv, 2) < '0' || peek(csv, 2) > '9');
}

static void read_cells(rf_csv *csv, rf_arena *arena, rf_csv_row *row) {
  for (size_t column = 0;; column++, csv->at++) {
    rf_str cell = read_cell(csv, arena);
    if (column < RF_CSV_MAX_COLUMNS) row->cells[column] = cell;
    else if (cell.length) csv->error = "the row has more than 256 columns";
    if (csv->error) return;
    if (cell.length) row->count = column + 1;
    row->has_separator = column > 0;
    if (at_line_end(csv)) return;
  }
}

bool rf_csv_next(rf_csv *csv, rf_arena *arena, rf_csv_row *row) {
  row->count = 0;
  while (!row->count && !csv->error && peek(csv, 0) >= 0) {
    row->line = csv->lines_passed + 1;
    if (!at_comment(csv)) read_cells(csv, arena, row);
    while (!at_line_end(csv)) csv->at++;
    if (peek(csv, 0) >= 0) advance(csv);
  }
  return row->count && !csv->error;
}
