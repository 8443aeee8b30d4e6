/* Words and emoji. */
#include "text/scanner.h"

enum { ELISION_LETTERS = 3, ZERO_WIDTH_JOINER = 0x200D, FIRST_TAG = 0xE0020 };

static bool continues_word(rf_char character, const rf_token *word) {
  return character.kind == RF_CLASS_LETTER && character.script == word->script &&
         !(word->flags & RF_TOKEN_UNSPACED);
}

/* Thai and Lao, whose blocks are laid out alike, write some vowels as letters before or after
 * their consonant. No word ends between the two. */
static bool continues_cluster(uint32_t previous, rf_char next, const rf_token *word) {
  enum { BLOCK = 0x80, SARA_A = 0x30, SARA_AA = 0x32, SARA_E = 0x40, SARA_AI = 0x44 };
  if (next.script != word->script ||
      (next.script != RF_SCRIPT_THAI && next.script != RF_SCRIPT_LAO))
    return false;
  bool leads = previous % BLOCK >= SARA_E && previous % BLOCK <= SARA_AI;
  return leads || next.code % BLOCK == SARA_A || next.code % BLOCK == SARA_AA;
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
  uint32_t previous = 0, before_previous = 0, accents = 0;
  do {
    accents += current->accents;
    if (current->code == previous && previous == before_previous)
      token->flags |= RF_TOKEN_STRETCHED;
    before_previous = previous;
    previous = current->code;
    rf_scan_take(scanner, token);
    skip_apostrophe(&scanner->reader, token);
  } while (current->kind == RF_CLASS_MARK || continues_word(*current, token) ||
           continues_cluster(previous, *current, token));
  if (accents) token->accents = (uint16_t)(accents % (RF_ANY_ACCENTS - 1U) + 1U);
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
