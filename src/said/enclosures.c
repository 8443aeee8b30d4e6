/* Quotation marks, brackets and web addresses. */
#include "base/ascii.h"
#include "said/plain.h"
#include "text/unicode.h"
#include "text/utf8.h"

typedef struct pair {
  uint32_t opens, closes, also_closes;
  bool is_in_words; /* as an apostrophe, for inches or in an abbreviation */
} pair;

static const pair QUOTES[] = {
    {'"', '"', U'”', true},       {'\'', '\'', '\'', true},     {U'‘', U'’', U'’', true},
    {U'״', U'״', U'״', true},     {U'“', U'”', '"', false},     {U'„', U'“', U'”', false},
    {U'«', U'»', U'»', false},    {U'»', U'«', U'«', false},    {U'「', U'」', U'」', false},
    {U'『', U'』', U'』', false}, {U'《', U'》', U'》', false},
};

/* A character, with those beside it. */
typedef struct place {
  uint32_t before, code, after;
  size_t start, end;
} place;

static bool advance(const rf_plain *plain, place *p) {
  const rf_str text = rf_plain_text(plain);
  if (p->end == text.length) return false;
  p->before = p->end ? p->code : '\n';
  p->start = p->end;
  p->code = rf_utf8_step(text, &p->end);
  size_t next = p->end;
  p->after = next < text.length ? rf_utf8_step(text, &next) : '\n';
  return true;
}

static void mark(rf_plain *plain, size_t start, size_t end, unsigned marks) {
  while (start < end) plain->marks[start++] |= (uint8_t)marks;
}

static bool is_in_spaced_word(uint32_t code) {
  const uint8_t kind = rf_char_of(code).kind;
  return kind == RF_CLASS_LETTER || kind == RF_CLASS_DIGIT;
}

static const pair *quote_opened(const place *p) {
  for (const pair *quote = QUOTES; quote < QUOTES + RF_COUNT(QUOTES); quote++)
    if (quote->opens == p->code &&
        !(quote->is_in_words &&
          (is_in_spaced_word(p->before) || rf_char_is_space(rf_char_of(p->after)))))
      return quote;
  return NULL;
}

static bool closes(const pair *quote, const place *p) {
  return (p->code == quote->closes || p->code == quote->also_closes) &&
         !(quote->is_in_words && is_in_spaced_word(p->before) && is_in_spaced_word(p->after));
}

static bool is_apostrophe(const pair *quote) { return quote->opens == '\''; }

/* A quotation that is never closed runs to its line's end. One that opens a line or follows a
 * colon, as a draft does, runs on over lines. */
static void mark_quotations(rf_plain *plain) {
  const pair *open = NULL;
  size_t start = 0;
  bool runs_on = false;
  for (place p = {0}; advance(plain, &p);) {
    if (plain->marks[p.start] & RF_IN_CODE) continue;
    if (!open) {
      open = quote_opened(&p);
      start = p.start;
      runs_on = open && !is_apostrophe(open) &&
                (p.before == '\n' || (start > 1 && plain->text[start - 2] == ':'));
    } else if (closes(open, &p)) {
      mark(plain, start, p.end, RF_IN_QUOTES);
      open = NULL;
    } else if (p.code == '\n' && !runs_on) {
      if (!is_apostrophe(open)) mark(plain, start, p.start, RF_IN_QUOTES);
      open = NULL;
    }
  }
  if (open && !is_apostrophe(open)) mark(plain, start, plain->length, RF_IN_QUOTES);
}

static void mark_brackets(rf_plain *plain) {
  size_t start = 0, depth = 0;
  for (place p = {0}; advance(plain, &p);) {
    if (p.code == '\n') depth = 0;
    if (plain->marks[p.start] & RF_LITERAL) continue;
    if (p.code == '(' || p.code == '[' || p.code == U'（') {
      if (!depth++) start = p.start;
    } else if ((p.code == ')' || p.code == ']' || p.code == U'）') && depth && !--depth) {
      mark(plain, start, p.end, RF_IN_BRACKETS);
    }
  }
}

/* The punctuation at an address's end is the sentence's. */
static void mark_addresses(rf_plain *plain) {
  const rf_str text = rf_plain_text(plain);
  for (size_t at = 0; at < text.length; at++) {
    if (!rf_str_starts(rf_str_between(text, at, text.length), RF_STR("://"))) continue;
    size_t start = at, end = at;
    while (start && rf_ascii_is_letter(text.data[start - 1])) start--;
    for (; at < text.length && rf_ascii_is_visible(text.data[at]); at++)
      if (!strchr(".,;:!?)\"'", text.data[at])) end = at + 1;
    mark(plain, start, end, RF_IN_CODE);
  }
}

void rf_plain_mark_enclosures(rf_plain *plain) {
  mark_addresses(plain);
  mark_quotations(plain);
  mark_brackets(plain);
}
