/* Inline Markdown to plain text. The first pass gives each byte a fate, and the second copies. */
#include "base/ascii.h"
#include "base/tuning.h"
#include "said/plain.h"
#include "text/codes.h"
#include "text/utf8.h"

/* All from DROPPED on are left out. */
enum fate { KEPT, VERBATIM, CODE, DROPPED, BOLD_STARTS, BOLD_ENDS, LITERAL_STARTS, LITERAL_ENDS };

enum { LONGEST_TICKS = 8, LONGEST_TAG = 256 };

/* A bracket or a run of emphasis marks that waits for its partner. */
typedef struct opener {
  size_t at, length;
} opener;

typedef struct inline_reader {
  rf_str line;
  uint8_t *fates;
  opener openers[RF_MAX_INLINE_DEPTH];
  size_t opener_count;
  /* What has been searched for in vain, so that no search is made twice. */
  bool lacks_ticks[LONGEST_TICKS + 1];
  size_t no_target_before;
} inline_reader;

static char byte_at(const inline_reader *r, size_t at) {
  if (at >= r->line.length) return ' ';
  return r->line.data[at];
}

static size_t run_at(const inline_reader *r, size_t at) {
  size_t end = at;
  while (end < r->line.length && r->line.data[end] == r->line.data[at]) end++;
  return end - at;
}

static void set_fate(inline_reader *r, size_t at, size_t length, enum fate fate) {
  memset(r->fates + at, fate > DROPPED ? DROPPED : (int)fate, length);
  if (length) r->fates[at] = (uint8_t)fate;
}

/* Each of these reads what starts at `at`, and returns where to go on. */

static size_t read_escape(inline_reader *r, size_t at) {
  char next = byte_at(r, at + 1);
  if (at + 1 == r->line.length) r->fates[at] = DROPPED;
  if (!rf_ascii_is_visible(next) || rf_ascii_is_in_word(next)) return at + 1;
  r->fates[at] = DROPPED;
  r->fates[at + 1] = VERBATIM;
  return at + 2;
}

static size_t read_code(inline_reader *r, size_t at) {
  const size_t ticks = run_at(r, at), start = at + ticks;
  if (ticks > LONGEST_TICKS || r->lacks_ticks[ticks]) return start;
  for (size_t end = start, run; end < r->line.length; end += run) {
    run = run_at(r, end);
    if (r->line.data[end] != '`' || run != ticks) continue;
    size_t padding = end - start > 2 && byte_at(r, start) == ' ' && byte_at(r, end - 1) == ' ';
    set_fate(r, at, end + ticks - at, DROPPED);
    set_fate(r, start + padding, end - start - 2 * padding, CODE);
    return end + ticks;
  }
  r->lacks_ticks[ticks] = true;
  return start;
}

static void push_opener(inline_reader *r, size_t at, size_t length) {
  if (r->opener_count < RF_MAX_INLINE_DEPTH) r->openers[r->opener_count++] = (opener){at, length};
}

/* The latest opener with that mark, which closes all after it; or NULL. */
static opener *pop_opener(inline_reader *r, char mark) {
  for (size_t i = r->opener_count; i--;) {
    if (r->line.data[r->openers[i].at] != mark) continue;
    r->opener_count = i;
    return &r->openers[i];
  }
  return NULL;
}

/* Returns how many of the `length` marks at `at` closed something. */
static size_t close_emphasis(inline_reader *r, size_t at, size_t length) {
  const char mark = r->line.data[at];
  size_t used = 0;
  for (opener *start; used < length && (start = pop_opener(r, mark));) {
    size_t width = start->length > 1 && length - used > 1 ? 2 : 1;
    start->length -= width;
    enum fate starts = mark == '~' ? LITERAL_STARTS : BOLD_STARTS;
    set_fate(r, start->at + start->length, width, width == 1 ? DROPPED : starts);
    set_fate(r, at + used, width, width == 1 ? DROPPED : starts + 1);
    used += width;
    if (start->length) r->opener_count++;
  }
  return used;
}

/* Looser than Markdown about punctuation beside a mark, as in "**名前：**太郎". */
static size_t read_emphasis(inline_reader *r, size_t at) {
  const size_t length = run_at(r, at), end = at + length;
  const char mark = r->line.data[at], before = byte_at(r, at - 1), after = byte_at(r, end);
  if (mark == '~' && length != 2) return end;
  bool closes = !rf_ascii_is_space(before) && !(mark == '_' && rf_ascii_is_in_word(after));
  bool opens = !rf_ascii_is_space(after) && !(mark == '_' && rf_ascii_is_in_word(before));
  size_t used = closes ? close_emphasis(r, at, length) : 0;
  if (opens && used < length) push_opener(r, at + used, length - used);
  return end;
}

static size_t read_link_end(inline_reader *r, size_t at) {
  const opener *start = pop_opener(r, '[');
  if (!start || byte_at(r, at + 1) != '(' || at < r->no_target_before) return at + 1;
  for (size_t end = at + 1, depth = 0; end < r->line.length; end++) {
    depth += r->line.data[end] == '(';
    if (r->line.data[end] != ')' || --depth) continue;
    size_t is_image = byte_at(r, start->at - 1) == '!';
    set_fate(r, start->at - is_image, 1 + is_image, DROPPED);
    set_fate(r, at, end + 1 - at, DROPPED);
    return end + 1;
  }
  r->no_target_before = r->line.length;
  return at + 1;
}

static size_t read_tag(inline_reader *r, size_t at) {
  static const struct {
    const char *name;
    enum fate fate;
  } TAGS[] = {{"b", BOLD_STARTS},       {"strong", BOLD_STARTS},
              {"code", LITERAL_STARTS}, {"s", LITERAL_STARTS},
              {"del", LITERAL_STARTS},  {"pre", LITERAL_STARTS},
              {"q", LITERAL_STARTS},    {"blockquote", LITERAL_STARTS},
              {"i", DROPPED},           {"em", DROPPED},
              {"u", DROPPED},           {"a", DROPPED},
              {"p", DROPPED},           {"br", DROPPED}};
  const size_t is_end = byte_at(r, at + 1) == '/', name = at + 1 + is_end;
  size_t end = name;
  while (rf_ascii_is_letter(byte_at(r, end))) end++;
  for (size_t i = 0; i < RF_COUNT(TAGS); i++) {
    if (!rf_ascii_is(rf_str_between(r->line, name, end), TAGS[i].name)) continue;
    while (end - at < LONGEST_TAG && byte_at(r, end) != '>' && byte_at(r, end) != '<') end++;
    if (byte_at(r, end) != '>') break;
    set_fate(r, at, end + 1 - at, TAGS[i].fate + (TAGS[i].fate > DROPPED && is_end));
    return end + 1;
  }
  return at + 1;
}

static size_t read_markup(inline_reader *r, size_t at) {
  switch (r->line.data[at]) {
  case '\\': return read_escape(r, at);
  case '`': return read_code(r, at);
  case '*':
  case '_':
  case '~': return read_emphasis(r, at);
  case '[': push_opener(r, at, 1); return at + 1;
  case ']': return read_link_end(r, at);
  case '<': return read_tag(r, at);
  default: return at + 1;
  }
}

/* Returns how many bytes of the line it stood for. */
static size_t add_character(rf_plain *plain, rf_str rest, enum fate fate, unsigned marks) {
  const rf_code entity = fate == KEPT && rest.data[0] == '&' ? rf_entity_at(rest) : (rf_code){0};
  char bytes[4];
  if (entity.length && entity.character >= ' ') {
    rf_plain_add(plain, (rf_str){bytes, rf_utf8_put(bytes, entity.character)}, marks);
    return entity.length;
  }
  rf_plain_add(plain, (rf_str){rest.data, 1}, fate == CODE ? marks | RF_IN_CODE : marks);
  return 1;
}

void rf_plain_add_markdown(rf_plain *plain, rf_str line, uint8_t *scratch) {
  inline_reader reader = {line, memset(scratch, KEPT, line.length), .opener_count = 0};
  for (size_t at = 0; at < line.length;) at = read_markup(&reader, at);
  int bold = 0, literal = 0;
  for (size_t at = 0; at < line.length;) {
    const enum fate fate = scratch[at];
    const rf_str rest = rf_str_between(line, at, line.length);
    bold += (fate == BOLD_STARTS) - (fate == BOLD_ENDS);
    literal += (fate == LITERAL_STARTS) - (fate == LITERAL_ENDS);
    unsigned marks = (bold > 0 ? RF_IN_BOLD : 0) | (literal > 0 ? RF_IN_CODE : 0);
    if (fate == DROPPED && rf_ascii_starts(rest, "<br")) rf_plain_add(plain, RF_STR(" "), marks);
    at += fate >= DROPPED ? 1 : add_character(plain, rest, fate, marks);
  }
}
