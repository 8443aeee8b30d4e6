/* The reader of a bot's Markdown, against cmark-gfm. Every word of a generated document is
 * numbered, and both must put each in the same blocks. */
#include "text_support.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "said/blocks.h"
#include "said/plain.h"

enum { ROUNDS = 20000, MOST_LINES = 10, MOST_WORDS = 4 * MOST_LINES };

/* Where a word stands. */
typedef struct place {
  rf_block_kind kind; /* blank if it is not shown */
  int level, depth, column;
  bool quoted, in_code_span;
  bool opens_item;
  int number; /* of that item, if it starts an ordered list */
} place;

typedef struct document {
  rf_buffer text;
  uint32_t words;
  int line_ends, lines[MOST_WORDS]; /* so far; and of each word, from 1 */
  place ours[MOST_WORDS], theirs[MOST_WORDS];
} document;

#define ONE_OF(seed, pieces) ((pieces)[random_below(seed, RF_COUNT(pieces))])

/* Each W becomes the next numbered word. */
static void add_piece(document *d, const char *piece) {
  for (; *piece; piece++) {
    rf_buffer_add_char(&d->text, *piece);
    d->line_ends += *piece == '\n';
    if (*piece != 'W') continue;
    d->lines[d->words] = d->line_ends + 1;
    rf_buffer_add_number(&d->text, d->words++);
    rf_buffer_add_char(&d->text, 'x');
  }
}

/* Takes `text` past its next word. */
static bool take_word(rf_str *text, uint32_t *word) {
  const char *start = text->length ? memchr(text->data, 'W', text->length) : NULL;
  if (!start) return false;
  *text = rf_str_between(*text, (size_t)(start - text->data) + 1, text->length);
  return rf_ascii_skip_number(text, word);
}

/* ---- cmark-gfm ---- */

static bool is_a(cmark_node *node, const char *type) {
  return strcmp(cmark_node_get_type_string(node), type) == 0;
}

static place place_of(cmark_node *leaf) {
  place p = {RF_BLOCK_TEXT, .in_code_span = is_a(leaf, "code")};
  for (cmark_node *node = leaf; node; node = cmark_node_parent(node)) {
    if (is_a(node, "code_block")) p.kind = RF_BLOCK_CODE;
    if (is_a(node, "table_header")) p.kind = RF_BLOCK_TABLE_HEAD;
    if (is_a(node, "table_row")) p.kind = RF_BLOCK_TABLE_ROW;
    if (is_a(node, "heading")) p.kind = RF_BLOCK_HEADING;
    if (is_a(node, "heading")) p.level = cmark_node_get_heading_level(node);
    for (cmark_node *cell = node; is_a(node, "table_cell") && (cell = cmark_node_previous(cell));)
      p.column++;
    p.depth += is_a(node, "item");
    p.quoted |= is_a(node, "block_quote");
  }
  return p;
}

/* Those of a paragraph's first word, where it is the first thing in an item that nothing holds. */
static void note_item(cmark_node *leaf, int line, place *p) {
  cmark_node *paragraph = cmark_node_parent(leaf), *item = cmark_node_parent(paragraph);
  p->opens_item = p->kind == RF_BLOCK_TEXT && p->depth == 1 && !p->quoted && is_a(item, "item") &&
                  !cmark_node_previous(leaf) && cmark_node_get_start_line(item) == line;
  if (p->opens_item && !cmark_node_previous(item))
    p->number = cmark_node_get_list_start(cmark_node_parent(item));
}

static void ask_the_oracle(document *d) {
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
  cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser, d->text.data, d->text.length);
  cmark_node *root = cmark_parser_finish(parser);
  cmark_iter *walk = cmark_iter_new(root);
  while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
    cmark_node *node = cmark_iter_get_node(walk);
    if (!is_a(node, "text") && !is_a(node, "code") && !is_a(node, "code_block")) continue;
    rf_str text = rf_str_of(cmark_node_get_literal(node));
    for (uint32_t word, count = 0; take_word(&text, &word); count++) {
      d->theirs[word] = place_of(node);
      if (!count) note_item(node, d->lines[word], &d->theirs[word]);
    }
  }
  cmark_iter_free(walk);
  cmark_node_free(root);
  cmark_parser_free(parser);
}

/* ---- Blocks ---- */

static void write_line(document *d, uint64_t *seed) {
  static const char *const INDENTS[] = {"", "", "", "", "", " ", "  ", "  ", "   ", "    ", "\t"};
  static const char *const MARKS[] = {"- ", "- ", "* ",  "+  ", "1. ",    "2. ", "1) ", "10. ",
                                      "> ", ">",  "-\t", "  ",  "-     ", "-",   "1."};
  static const char *const LEAVES[] = {
      "W",     "W",     "W",     "W W",     "",          "",          "",         "# W", "### W #",
      "#W",    "```",   "```",   "````",    "~~~",       "``` W",     "---",      "***", "===",
      "- - -", "|W|W|", "W | W", "| W | W", "W \\| W|W", "|---|---|", ":-: | -:", "|-|", "| W |"};
  static const char *const ENDS[] = {"\n", "\n", "\n", "\n", "\r\n", " \n"};
  add_piece(d, ONE_OF(seed, INDENTS));
  for (int marks = 0; marks < 3 && !random_below(seed, 2); marks++)
    add_piece(d, ONE_OF(seed, MARKS));
  add_piece(d, ONE_OF(seed, LEAVES));
  add_piece(d, ONE_OF(seed, ENDS));
}

static void note_words(document *d, rf_str text, place p) {
  for (uint32_t word; take_word(&text, &word); p.opens_item = false) d->ours[word] = p;
}

/* cmark-gfm keeps the indent of a lazy line, and so finds an empty cell before its first bar. */
static bool may_be_lazy_head(const rf_block_line *line) {
  return line->kind == RF_BLOCK_TABLE_HEAD && line->continues && (line->depth || line->quoted) &&
         line->text.data[0] == '|' && line->text.data[-1] != '\n';
}

/* Returns whether the oracle can be trusted with the document. */
static bool read_blocks(rf_arena *arena, document *d) {
  const rf_block_lines lines = rf_read_blocks(arena, rf_buffer_text(&d->text));
  int columns = 0;
  for (const rf_block_line *line = lines.items; line < lines.items + lines.count; line++) {
    if (may_be_lazy_head(line)) return false;
    if (line->kind == RF_BLOCK_SYNTAX) continue;
    place p = {line->kind, line->level, line->depth, .quoted = line->quoted};
    p.opens_item = p.kind == RF_BLOCK_TEXT && p.depth == 1 && !p.quoted && line->opened;
    p.number = (int)line->number;
    if (p.kind != RF_BLOCK_TABLE_HEAD && p.kind != RF_BLOCK_TABLE_ROW) {
      note_words(d, line->text, p);
      continue;
    }
    /* Cells past the head's are not shown. */
    for (rf_str cells = rf_row_cells(line->text), cell; rf_take_cell(&cells, &cell); p.column++) {
      if (p.kind == RF_BLOCK_TABLE_HEAD) columns = p.column + 1;
      if (p.column < columns) note_words(d, cell, p);
    }
  }
  return true;
}

static bool are_same(const place *ours, const place *theirs) {
  return ours->kind == theirs->kind && ours->level == theirs->level &&
         ours->depth == theirs->depth && ours->column == theirs->column &&
         ours->quoted == theirs->quoted && ours->opens_item == theirs->opens_item &&
         (!theirs->number || ours->number == theirs->number);
}

static void lists_tables_code_and_quotations_are_those_of_cmark_gfm(void **state) {
  size_t seen[RF_BLOCK_SYNTAX] = {0};
  uint64_t seed = 1;
  for (int round = 0; round < ROUNDS; round++) {
    document d = {.text = rf_buffer_make(*state)};
    uint32_t lines = 1 + random_below(&seed, MOST_LINES - 1);
    /* Chance alone would seldom put a table's two lines together. */
    if (!random_below(&seed, 4)) add_piece(&d, "|W|W|\n|---|---|\n");
    while (lines--) write_line(&d, &seed);
    ask_the_oracle(&d);
    const bool is_comparable = read_blocks(*state, &d);
    for (uint32_t word = 0; is_comparable && word < d.words; word++) {
      if (!are_same(&d.ours[word], &d.theirs[word]))
        fail_msg("word %u of:\n%.*s", word, (int)d.text.length, d.text.data);
      seen[d.theirs[word].kind]++;
    }
    rf_arena_free(*state);
  }
  const rf_block_kind kinds[] = {RF_BLOCK_TEXT, RF_BLOCK_HEADING, RF_BLOCK_CODE,
                                 RF_BLOCK_TABLE_ROW};
  for (size_t i = 0; i < RF_COUNT(kinds); i++) assert_true(seen[kinds[i]] > ROUNDS / 20);
}

/* ---- Code in a line ---- */

static rf_plain plain_of(rf_arena *arena, rf_str line) {
  rf_plain plain = {RF_NEW(arena, char, line.length), RF_NEW(arena, uint8_t, line.length), 0};
  rf_plain_add_markdown(&plain, line, RF_NEW(arena, uint8_t, line.length));
  return plain;
}

static bool has_lone_backtick(const rf_plain *plain, size_t end) {
  for (size_t at = 0; at < end; at++)
    if (plain->text[at] == '`' && !(plain->marks[at] & RF_IN_CODE)) return true;
  return false;
}

static void code_spans_are_those_of_cmark_gfm(void **state) {
  static const char *const PIECES[] = {"W", "W", " ", "`", "`", "``", "\\", "*", "**", "?"};
  uint64_t seed = 2;
  for (int round = 0; round < ROUNDS; round++) {
    document d = {.text = rf_buffer_make(*state)};
    add_piece(&d, "W");
    for (uint32_t left = random_below(&seed, 12); left; left--)
      add_piece(&d, ONE_OF(&seed, PIECES));
    ask_the_oracle(&d);
    const rf_plain plain = plain_of(*state, rf_buffer_text(&d.text));
    rf_str text = rf_plain_text(&plain);
    uint32_t count = 0;
    for (uint32_t word; take_word(&text, &word); count++) {
      const size_t at = (size_t)(text.data - plain.text);
      const bool in_code = plain.marks[at] & RF_IN_CODE;
      /* After a backtick with no partner, cmark-gfm 0.29 misses a second span of one width. */
      if (in_code != d.theirs[word].in_code_span && !(in_code && has_lone_backtick(&plain, at)))
        fail_msg("word %u of: %.*s", word, (int)d.text.length, d.text.data);
    }
    assert_int_equal(count, d.words);
    rf_arena_free(*state);
  }
}

static void marks_of_emphasis_links_and_entities_are_left_out(void **state) {
  static const char *const CASES[][2] = {
      {"**Fix** it *now*, __or__ _later_", "Fix it now, or later"},
      {"[the docs](https://example.com/a_(b)) and ![a chart](c.png)", "the docs and a chart"},
      {"snake_case_name, 2 * 3 * 4 and [1]", "snake_case_name, 2 * 3 * 4 and [1]"},
      {"Q&amp;A<br>with <b>Ann</b> <ann@example.com>", "Q&A with Ann <ann@example.com>"},
      {"\\*literal\\* `**kept**`", "*literal* **kept**"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    const rf_plain plain = plain_of(*state, rf_str_of(CASES[i][0]));
    assert_string_equal(rf_arena_copy(*state, rf_plain_text(&plain)).data, CASES[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(lists_tables_code_and_quotations_are_those_of_cmark_gfm),
      WITH_ARENA(code_spans_are_those_of_cmark_gfm),
      WITH_ARENA(marks_of_emphasis_links_and_entities_are_left_out),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
