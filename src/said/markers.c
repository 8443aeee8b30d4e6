#include "base/ascii.h"
#include "said/message.h"
#include "text/unicode.h"
#include "text/utf8.h"

static const uint_least32_t BULLETS[] = U"•·・●○◦▪▫■□‣⁃▸▹►▶➤➢→⇒◆◇☐-–—*+";
static const uint_least32_t CLOSERS[] = U".):]、】-–—";

/* ---- Marks that count ---- */

/* Its place in its alphabet, which `sign` names; or 0. Hebrew's is counted as far as yod. */
static uint32_t place_of_letter(const rf_token *token, uint32_t *sign) {
  static const rf_run ALPHABETS[] = {{'a', 'z'}, {U'а', U'и'}, {U'א', U'י'}};
  size_t end = 0;
  const uint32_t letter = rf_utf8_step(rf_token_text(token), &end);
  for (size_t i = 0; end == token->length && i < RF_COUNT(ALPHABETS); i++) {
    if (letter < ALPHABETS[i].first || letter > ALPHABETS[i].end) continue;
    *sign = ALPHABETS[i].first;
    return letter - *sign + 1;
  }
  return 0;
}

/* A keycap or a circled number needs nothing after it. */
static bool is_enclosed_number(const rf_bot_text *m, const rf_token *token) {
  const rf_str source = rf_str_between(rf_plain_text(&m->plain), token->start, token->end);
  size_t end = 0;
  const uint32_t code = source.length ? rf_utf8_step(source, &end) : 0;
  return (code >= U'①' && code <= U'⑳') || rf_str_holds(source, RF_STR("\xE2\x83\xA3"));
}

/* Reads a number or a letter into `mark`, and moves its body past it. */
static bool read_counter(const rf_bot_text *m, rf_run words, bool may_be_spelt,
                         rf_item_mark *mark) {
  if (mark->body >= words.end || rf_word_is_in(m, mark->body, RF_LITERAL)) return false;
  const rf_token *token = rf_token_at(m, mark->body);
  if (token->kind == RF_TOKEN_INTEGER) {
    mark->place = (uint32_t)token->value;
  } else if (!(mark->place = place_of_letter(token, &mark->sign))) {
    const rf_phrase number = rf_said_phrase(m, RF_ROOT_NUMBERS, (rf_run){mark->body, words.end}, 0);
    if (!may_be_spelt || !RF_HAS(&number, CARDINAL) || number.end != 1) return false;
    mark->place = (uint32_t)number.value;
  }
  mark->body++;
  return !(token->signs & ~RF_SIGN_HASH);
}

/* Moves the body's first byte past the punctuation that ends a mark, if there is some. */
static bool read_closer(const rf_bot_text *m, rf_run words, rf_item_mark *mark) {
  const rf_str text = rf_plain_text(&m->plain);
  size_t at = mark->body_byte = rf_token_at(m, mark->body - 1)->end;
  const size_t limit = mark->body < words.end ? rf_token_at(m, mark->body)->start : text.length;
  bool is_dash = false, is_closed = false;
  while (at < limit && text.data[at] != '\n') {
    const size_t start = at;
    if (rf_char_is_space(rf_char_of(rf_utf8_step(text, &at)))) continue;
    const rf_str character = rf_str_between(text, start, at);
    if (m->plain.marks[start] & RF_LITERAL || !rf_find_mark(character, CLOSERS)) break;
    is_dash = rf_find_mark(character, U"-–—");
    is_closed = rf_find_mark(character, U")]");
    mark->body_byte = (uint32_t)at;
  }
  if (mark->body_byte == rf_token_at(m, mark->body - 1)->end) return false;
  if (mark->body == words.end || is_closed || rf_is_unspaced(m, mark->body)) return true;
  /* "A-Team", "e.g." and "1 - 2 days" have no mark. */
  const bool is_wide = text.data[mark->body_byte - 1] & 0x80;
  return (is_wide || text.data[mark->body_byte] == ' ') &&
         !(is_dash && rf_word_is_number(&m->words[mark->body]));
}

static bool bold_ends_at(const rf_bot_text *m, uint32_t at) {
  return rf_word_is_in(m, at - 1, RF_IN_BOLD) && !rf_word_is_in(m, at, RF_IN_BOLD);
}

static rf_item_mark keyed_mark_at(const rf_bot_text *m, rf_run words, uint32_t at) {
  rf_item_mark mark = {RF_BY_KEYS, .body = at};
  if (!read_counter(m, words, false, &mark) || mark.sign || mark.body + 1 >= words.end ||
      rf_token_at(m, mark.body)->pause || !RF_MEANS(m, mark.body, LINK))
    return (rf_item_mark){0};
  mark.body_byte = rf_token_at(m, mark.body++)->end;
  return mark;
}

rf_item_mark rf_counting_mark_at(const rf_bot_text *m, rf_run words, uint32_t at) {
  if (at >= words.end) return (rf_item_mark){0};
  const rf_phrase name = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at, words.end}, false);
  if (RF_HAS(&name, ITEM_KEY)) return keyed_mark_at(m, words, at + name.end);
  const bool is_named = RF_HAS(&name, ITEM);
  rf_item_mark mark = {.body = is_named ? at + name.end : at};
  if (!read_counter(m, words, is_named || rf_is_unspaced(m, at), &mark)) return (rf_item_mark){0};
  mark.style = is_named ? RF_BY_NAMES : mark.sign ? RF_BY_LETTERS : RF_BY_NUMBERS;
  if (read_closer(m, words, &mark)) return mark;
  mark.body_byte = rf_token_at(m, mark.body - 1)->end;
  const bool stands_apart = is_named ? mark.body == words.end || bold_ends_at(m, mark.body) ||
                                           rf_word_is_in(m, mark.body, RF_IN_BRACKETS) ||
                                           rf_token_at(m, mark.body)->kind == RF_TOKEN_EMOJI
                                     : is_enclosed_number(m, rf_token_at(m, at));
  return stands_apart ? mark : (rf_item_mark){0};
}

/* ---- The mark that opens a line ---- */

static uint8_t title_of(const rf_bot_text *m, const rf_passage *p) {
  enum { DEEPEST_INDENT = 3 };
  if (p->block.indent > DEEPEST_INDENT) return 0;
  if (p->block.kind == RF_BLOCK_HEADING) return p->block.level;
  if (p->block.marker || p->block.kind != RF_BLOCK_TEXT) return 0;
  for (uint32_t at = p->words.first; at < p->words.end; at++)
    if (rf_token_at(m, at)->kind != RF_TOKEN_EMOJI)
      return rf_word_is_in(m, at, RF_IN_BOLD) ? RF_BOLD_TITLE : 0;
  return 0;
}

static uint32_t bullet_of(const rf_bot_text *m, const rf_passage *p, size_t *end) {
  const rf_str text = rf_text_of(m, p->bytes), all = rf_plain_text(&m->plain);
  size_t length = 0;
  const uint32_t code = text.length ? rf_utf8_step(text, &length) : 0;
  *end = (size_t)(text.data - all.data) + length;
  if (!length || !rf_find_mark((rf_str){text.data, length}, BULLETS) ||
      m->plain.marks[*end - 1] & RF_LITERAL || (code < 0x80 && rf_ascii_is_digit(all.data[*end])))
    return 0;
  return code;
}

static rf_item_mark mark_of(const rf_bot_text *m, const rf_passage *p) {
  rf_item_mark mark = {.body = p->words.first, .body_byte = p->bytes.first};
  const char marker = p->block.marker;
  if (p->block.quoted) return mark;
  if (marker || p->block.kind == RF_BLOCK_TABLE_ROW) {
    const bool is_ordered = marker == '.' || marker == ')';
    mark.style = is_ordered ? RF_BY_NUMBERS : marker ? RF_BY_BULLETS : RF_BY_ROWS;
    mark.sign = is_ordered ? 0 : (uint32_t)marker;
    mark.place = p->block.number;
    return mark;
  }
  if (!rf_run_length(p->words) || p->block.kind == RF_BLOCK_TABLE_HEAD ||
      m->plain.marks[p->bytes.first - (p->bytes.first > 0)] & RF_IN_QUOTES)
    return mark;
  size_t bullet_end;
  const bool opens_with_emoji = rf_token_at(m, mark.body)->kind == RF_TOKEN_EMOJI;
  if ((mark.sign = bullet_of(m, p, &bullet_end))) {
    if (rf_token_at(m, mark.body)->start < bullet_end)
      bullet_end = rf_token_at(m, mark.body++)->end;
    return (rf_item_mark){RF_BY_BULLETS, mark.sign, 0, mark.body, (uint32_t)bullet_end};
  }
  rf_item_mark counting = rf_counting_mark_at(m, p->words, mark.body + opens_with_emoji);
  if (!counting.style) counting = keyed_mark_at(m, p->words, mark.body);
  if (counting.style) return counting;
  mark.style = p->title ? RF_BY_TITLES : opens_with_emoji ? RF_BY_EMOJI : RF_UNMARKED;
  return mark;
}

/* ---- A list inside a line ---- */

typedef struct splitter {
  rf_bot_text *m;
  rf_passage *passages;
  size_t count, capacity;
} splitter;

static bool add_passage(splitter *s, const rf_passage *passage) {
  s->passages = rf_arena_extend(s->m->arena, s->passages, s->count, &s->capacity, sizeof *passage);
  if (s->passages) s->passages[s->count++] = *passage;
  return s->passages;
}

static bool stands_after_space(const rf_bot_text *m, uint32_t at) {
  return !rf_word_is(&m->words[at], RF_TOKEN_JOINED) || rf_token_at(m, at)->pause ||
         rf_is_unspaced(m, at - 1);
}

/* A number that ends a sentence looks like a mark, so the first must stand after a pause. */
static bool opens_inline_list(const rf_bot_text *m, rf_item_mark mark, uint32_t at) {
  if (!mark.style || mark.place != 1) return false;
  const rf_token *counter = rf_token_at(m, mark.body - 1);
  const rf_str closer = rf_str_between(rf_plain_text(&m->plain), counter->end, mark.body_byte);
  return rf_token_at(m, at)->pause || !closer.length || rf_find_mark(closer, U")");
}

/* The word at which the item after `previous` starts, which becomes `previous`; or the end. */
static uint32_t next_item(const rf_bot_text *m, rf_run words, rf_item_mark *previous) {
  for (uint32_t at = previous->body + 1; at < words.end; at++) {
    if (!stands_after_space(m, at)) continue;
    rf_item_mark mark = rf_counting_mark_at(m, words, at);
    if (!mark.style && previous->style == RF_BY_KEYS) mark = keyed_mark_at(m, words, at);
    if (mark.style != previous->style || mark.sign != previous->sign ||
        mark.place != previous->place + 1 || mark.body == words.end)
      continue;
    *previous = mark;
    return at;
  }
  return words.end;
}

static uint32_t first_item(const rf_bot_text *m, const rf_passage *p, rf_item_mark *mark) {
  *mark = p->mark;
  if (rf_style_counts(mark->style)) return mark->place == 1 ? p->words.first : p->words.end;
  if (p->block.depth || mark->style == RF_BY_BULLETS) return p->words.end;
  for (uint32_t at = p->words.first + 1; at < p->words.end; at++)
    if (stands_after_space(m, at) &&
        opens_inline_list(m, *mark = rf_counting_mark_at(m, p->words, at), at))
      return at;
  return p->words.end;
}

/* Ends the last passage before word `at`, and starts another there. */
static bool cut_at(splitter *s, uint32_t at, rf_item_mark mark) {
  rf_passage *last = &s->passages[s->count - 1], next = *last;
  const rf_str gap = rf_gap_before(s->m, at);
  const char *opener = rf_find_mark(gap, U"([¿¡");
  const uint32_t byte =
      rf_token_at(s->m, at)->start - (opener ? (uint32_t)(gap.data + gap.length - opener) : 0);
  next.words.first = last->words.end = at;
  next.bytes.first = last->bytes.end = byte;
  next.mark = mark.style ? mark : (rf_item_mark){.body = at, .body_byte = byte};
  next.block = (rf_block_line){.kind = RF_BLOCK_TEXT, .indent = last->block.indent};
  next.after_blank = !mark.style;
  next.is_inline = mark.style;
  next.title = 0;
  return add_passage(s, &next);
}

static bool add_with_inline_items(splitter *s, const rf_passage *p) {
  const rf_bot_text *m = s->m;
  if (!add_passage(s, p)) return false;
  if (p->block.kind != RF_BLOCK_TEXT) return true;
  rf_item_mark mark;
  const uint32_t first = first_item(m, p, &mark);
  rf_item_mark next = mark;
  uint32_t at = first < p->words.end ? next_item(m, p->words, &next) : first;
  if (at == p->words.end) return true;
  /* In a list of lines, a second mark on the first line is part of its text. */
  if (first == p->words.first && p + 1 < m->passages + m->passage_count &&
      p[1].mark.style == mark.style && p[1].mark.place == 2)
    return true;
  if (first > p->words.first && !cut_at(s, first, mark)) return false;
  for (; at < p->words.end; at = next_item(m, p->words, &next))
    if (!cut_at(s, at, next)) return false;
  /* The last item ends with its sentence. */
  for (at = next.body + 1; at < p->words.end; at++)
    if (rf_ends_sentence(m, at)) return cut_at(s, at, (rf_item_mark){0});
  return true;
}

bool rf_read_item_marks(rf_bot_text *m) {
  for (rf_passage *p = m->passages; p < m->passages + m->passage_count; p++) {
    p->title = title_of(m, p);
    p->mark = mark_of(m, p);
  }
  splitter s = {m, RF_NEW(m->arena, rf_passage, m->passage_count), 0, m->passage_count};
  if (!s.passages) return false;
  for (size_t i = 0; i < m->passage_count; i++)
    if (!add_with_inline_items(&s, &m->passages[i])) return false;
  m->passages = s.passages;
  m->passage_count = s.count;
  return true;
}
