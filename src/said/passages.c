#include "base/ascii.h"
#include "base/tuning.h"
#include "said/message.h"
#include "text/unicode.h"

static bool is_shown(const rf_block_line *line) {
  return line->kind == RF_BLOCK_CODE || line->quoted;
}

static void add_cells(rf_plain *plain, rf_str row, uint8_t *scratch) {
  rf_str cell;
  for (rf_str cells = rf_row_cells(row); rf_take_cell(&cells, &cell);) {
    rf_plain_add_markdown(plain, cell, scratch);
    if (!cells.length) break;
    rf_plain_add(plain, RF_STR(";"), RF_CELL_BORDER);
    rf_plain_add(plain, RF_STR(" "), 0);
  }
}

static void add_text(rf_plain *plain, const rf_block_line *line, uint8_t *scratch) {
  const uint32_t start = plain->length;
  if (line->kind == RF_BLOCK_CODE) rf_plain_add(plain, line->text, 0);
  else if (line->kind >= RF_BLOCK_TABLE_HEAD) add_cells(plain, line->text, scratch);
  else if (line->kind != RF_BLOCK_BREAK) rf_plain_add_markdown(plain, line->text, scratch);
  if (is_shown(line)) memset(plain->marks + start, RF_IN_CODE, plain->length - start);
}

/* Whether a line goes on with the sentence of the one above, which was broken to fit. */
static bool is_wrapped(const rf_block_line *line) {
  enum { SHORTEST = 3 };
  if (!line->continues || line->text.length < SHORTEST) return false;
  const rf_str above = line[-1].text;
  const rf_reader reader = rf_reader_make(line->text);
  const char last = above.data[above.length - 1];
  return reader.current.kind == RF_CLASS_LETTER && !reader.current.capital &&
         reader.current.script <= RF_SCRIPT_CYRILLIC &&
         !rf_find_mark((rf_str){line->text.data + reader.end, 1}, U".):") &&
         !strchr(".:?!*", last) && (line->indent >= line[-1].indent + 2 || !line[-1].marker) &&
         (above.length >= RF_WRAPPED_LINE_BYTES || line->text.data[line->text.length - 1] == '?');
}

/* Markdown makes a heading of the text above a line of dashes, a row of any line under a table,
 * and two lists of "- 8. Mai". A bot means a rule, a sentence and a date. */
static void read_as_meant(rf_block_lines lines) {
  for (rf_block_line *line = lines.items; line < lines.items + lines.count; line++) {
    if (line->kind == RF_BLOCK_TABLE_ROW && !memchr(line->text.data, '|', line->text.length))
      line->kind = RF_BLOCK_TEXT;
    if (line->opened > 1 && line->kind == RF_BLOCK_TEXT && !line->quoted)
      line->text = line->item_text;
    if (line->kind != RF_BLOCK_UNDERLINE || line->text.data[0] != '-') continue;
    line->kind = RF_BLOCK_BREAK;
    rf_block_line *above = line;
    do (--above)->kind = RF_BLOCK_TEXT;
    while (above->continues);
  }
}

static void add_passages(rf_bot_text *m, rf_block_lines lines, uint8_t *scratch) {
  bool after_blank = true;
  for (rf_block_line *line = lines.items; line < lines.items + lines.count; line++) {
    if (line->kind >= RF_BLOCK_UNDERLINE && !line->marker) continue;
    if (line->kind == RF_BLOCK_BLANK && !line->marker) {
      after_blank = true;
      continue;
    }
    if (line->kind == RF_BLOCK_SYNTAX) line->text.length = 0;
    const bool joins = m->passage_count && is_wrapped(line);
    if (m->plain.length) rf_plain_add(&m->plain, joins ? RF_STR(" ") : RF_STR("\n"), 0);
    if (!joins)
      m->passages[m->passage_count++] =
          (rf_passage){*line, .bytes.first = m->plain.length, .after_blank = after_blank};
    add_text(&m->plain, line, scratch);
    m->passages[m->passage_count - 1].bytes.end = m->plain.length;
    after_blank = false;
  }
}

static bool tokenize(rf_bot_text *m, rf_tokens *tokens) {
  for (rf_passage *p = m->passages; p < m->passages + m->passage_count; p++) {
    const rf_str text = rf_str_between(rf_plain_text(&m->plain), p->bytes.first, p->bytes.end);
    p->words.first = (uint32_t)tokens->count;
    if (!is_shown(&p->block) && !rf_tokenize(m->arena, text, SIZE_MAX, tokens)) return false;
    p->words.end = (uint32_t)tokens->count;
    for (uint32_t at = p->words.first; at < p->words.end; at++) {
      tokens->items[at].start += p->bytes.first;
      tokens->items[at].end += p->bytes.first;
    }
  }
  return true;
}

/* Words that are only shown mean nothing here, but for the "yes" that the person is told to say. */
static void look_up(rf_bot_text *m, uint32_t at) {
  rf_word *word = &m->words[at];
  rf_word_read(&m->lexicon, word);
  if (!rf_word_is_in(m, at, RF_LITERAL)) return;
  const bool is_inside = at && word->token.pause && rf_word_is_in(m, at - 1, RF_LITERAL) &&
                         m->plain.marks[rf_token_at(m, at - 1)->end] & RF_LITERAL &&
                         !rf_find_mark(rf_gap_before(m, at), U"\"'”’」»\n");
  if (is_inside) word->token.pause = RF_PAUSE_NONE;
  if (!RF_MEANS(m, at, YES, NO)) *word = (rf_word){.token = word->token};
}

bool rf_read_passages(rf_bot_text *m, const rf_library *library, const rf_language *language,
                      rf_str text) {
  const rf_block_lines lines = rf_read_blocks(m->arena, text);
  /* Only the border of a cell grows, from one byte to two. */
  m->plain.text = RF_NEW(m->arena, char, 2 * text.length + 1);
  m->plain.marks = RF_NEW_ZEROED(m->arena, uint8_t, 2 * text.length + 1);
  m->passages = RF_NEW(m->arena, rf_passage, lines.count);
  uint8_t *scratch = RF_NEW(m->arena, uint8_t, text.length);
  if (m->arena->failed) return false;
  read_as_meant(lines);
  add_passages(m, lines, scratch);
  m->plain.text[m->plain.length] = '\0';
  rf_plain_mark_enclosures(&m->plain);

  rf_tokens tokens = {0};
  if (!tokenize(m, &tokens)) return false;
  m->lexicon = rf_lexicon_for(library, language, tokens.scripts);
  m->words = RF_NEW(m->arena, rf_word, tokens.count);
  m->cues = RF_NEW_ZEROED(m->arena, rf_cue, tokens.count);
  if (m->arena->failed) return false;
  for (m->word_count = 0; m->word_count < tokens.count; m->word_count++) {
    m->words[m->word_count] = (rf_word){.token = tokens.items[m->word_count]};
    look_up(m, m->word_count);
  }
  return true;
}
