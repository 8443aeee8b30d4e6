/* Words and emoji. */
#include "text/scanner.h"

enum { ELISION_LETTERS = 3, ZERO_WIDTH_JOINER = 0x200D, FIRST_TAG = 0xE0020 };

static bool continues_word(rf_char character, const rf_token *word) {
  return character.kind == RF_CLASS_LETTER && character.script == word->script &&
         !(word->flags & RF_TOKEN_UNSPACED);
}

/* Steps over an apostrophe, or the quote in a Hebrew acronym, if the word goes on after it. */
static void skip_apostrophe(rf_reader *reader, rf_token *word) {
  uint32_t code = reader->current.code;
  if (code != '\'' && (code != '"' || word->script != RF_SCRIPT_HEBREW)) return;
  rf_reader ahead = *reader;
  size_t letters = 0;
  for (; letters < ELISION_LETTERS; letters++) {
    rf_reader_advance(&ahead);
    if (!continues_word(ahead.current, word)) break;
  }
  if (letters == ELISION_LETTERS && word->script == RF_SCRIPT_LATIN) word->flags |= RF_TOKEN_ELIDED;
  else if (letters) rf_reader_advance(reader);
}

void rf_scan_word(rf_scanner *scanner, rf_token *token) {
  const rf_char *current = &scanner->reader.current;
  token->kind = RF_TOKEN_WORD;
  token->script = current->script;
  if (current->capital) token->flags |= RF_TOKEN_CAPITAL;
  if (current->kind == RF_CLASS_UNSPACED) token->flags |= RF_TOKEN_UNSPACED;
  uint32_t previous = 0, before_previous = 0;
  do {
    if (current->accents) token->flags |= RF_TOKEN_MARKED;
    if (current->code == previous && previous == before_previous)
      token->flags |= RF_TOKEN_STRETCHED;
    before_previous = previous;
    previous = current->code;
    rf_scan_take(scanner, token);
    skip_apostrophe(&scanner->reader, token);
  } while (current->kind == RF_CLASS_MARK || continues_word(*current, token));
}

static bool is_flag_half(uint32_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; }

/* Takes one emoji with the tags that name its region. Returns whether a joiner follows it. */
static bool take_emoji(rf_scanner *scanner, rf_token *token) {
  size_t at = scanner->reader.start;
  bool joiner = false;
  rf_scan_take(scanner, token);
  rf_utf8_next(scanner->reader.text, &at);
  while (at < token->end) {
    uint32_t code = rf_utf8_next(scanner->reader.text, &at);
    if (code >= FIRST_TAG && rf_char_of(code).kind == RF_CLASS_MODIFIER) rf_scan_add(scanner, code);
    joiner = code == ZERO_WIDTH_JOINER;
  }
  return joiner;
}

void rf_scan_emoji(rf_scanner *scanner, rf_token *token) {
  const rf_char *current = &scanner->reader.current;
  token->kind = RF_TOKEN_EMOJI;
  if (is_flag_half(current->code)) {
    rf_scan_take(scanner, token);
    if (is_flag_half(current->code)) rf_scan_take(scanner, token);
    return;
  }
  while (take_emoji(scanner, token) && current->kind == RF_CLASS_EMOJI)
    rf_scan_add(scanner, ZERO_WIDTH_JOINER);
}
