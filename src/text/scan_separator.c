/* What stands between tokens: spaces, pauses, quotes and signs. */
#include "text/distance.h"
#include "text/scanner.h"

static uint16_t sign_of_char(rf_char symbol) {
  switch (symbol.code) {
  case '+': return RF_SIGN_PLUS;
  case '#':
  case U'♯': return RF_SIGN_HASH;
  case '<': return RF_SIGN_LESS;
  case '>': return RF_SIGN_GREATER;
  case '=': return RF_SIGN_EQUALS;
  case U'≤':
  case U'≦':
  case U'≯': return RF_SIGN_LESS | RF_SIGN_EQUALS;
  case U'≥':
  case U'≧':
  case U'≮': return RF_SIGN_GREATER | RF_SIGN_EQUALS;
  case U'≠': return RF_SIGN_NOT_EQUAL;
  case '%': return RF_SIGN_PERCENT;
  case '&': return RF_SIGN_AMPERSAND;
  case '$': return RF_SIGN_DOLLAR;
  case U'€': return RF_SIGN_EURO;
  case U'£': return RF_SIGN_POUND;
  case U'¥': return RF_SIGN_YEN;
  case U'₪': return RF_SIGN_SHEKEL;
  case U'₽': return RF_SIGN_ROUBLE;
  default: return symbol.kind == RF_CLASS_CURRENCY ? RF_SIGN_OTHER_CURRENCY : 0;
  }
}

uint16_t rf_sign_of(uint32_t code_point) {
  char bytes[4];
  rf_str symbol = {bytes, rf_utf8_put(bytes, code_point)};
  return sign_of_char(rf_reader_make(symbol).current);
}

static void add_signs(rf_scanner *scanner, uint16_t signs) {
  if (scanner->gap.touching) scanner->last->signs |= signs;
  else scanner->gap.signs |= signs;
}

/* Languages disagree on which of a pair opens, so both count as one kind. */
static uint32_t quote_kind(uint32_t code) {
  switch (code) {
  case U'»': return U'«';
  case U'」': return U'「';
  case U'』': return U'『';
  default: return code;
  }
}

static void read_quote(rf_scanner *scanner, uint32_t code) {
  rf_tokens *tokens = scanner->tokens;
  bool means_inches =
      code == '"' && scanner->gap.touching && !(scanner->last->flags & RF_TOKEN_UNSPACED);
  if (scanner->open_quote == quote_kind(code)) {
    for (size_t i = scanner->first_quoted; i < tokens->count; i++)
      tokens->items[i].flags |= RF_TOKEN_QUOTED;
    scanner->open_quote = 0;
  } else if (!scanner->open_quote && !means_inches) {
    scanner->open_quote = quote_kind(code);
    scanner->first_quoted = tokens->count;
  }
}

/* Skips more of the same, as in an ellipsis or a long dash. Returns whether there was any. */
static bool skip_repeats(rf_reader *reader, uint32_t code) {
  bool repeated = reader->current.code == code;
  while (reader->current.code == code) rf_reader_advance(reader);
  return repeated;
}

static rf_pause read_stop(rf_scanner *scanner) {
  if (skip_repeats(&scanner->reader, '.')) return RF_PAUSE_COMMA;
  const rf_token *last = scanner->last;
  if (!scanner->gap.touching || last->kind != RF_TOKEN_WORD) return RF_PAUSE_SENTENCE;
  if (last->script == RF_SCRIPT_THAI) return RF_PAUSE_NONE; /* it only abbreviates */
  rf_char next = scanner->reader.current;
  bool initial = rf_character_count(rf_token_text(last)) == 1;
  if (next.kind != RF_CLASS_LETTER)
    return initial && scanner->last_follows_stop ? RF_PAUSE_NONE : RF_PAUSE_SENTENCE;
  if (next.capital && !initial) return RF_PAUSE_SENTENCE;
  scanner->gap.inner_stop = true;
  return RF_PAUSE_NONE;
}

static rf_pause read_hyphen(rf_scanner *scanner) {
  if (skip_repeats(&scanner->reader, '-')) return RF_PAUSE_COMMA;
  rf_char next = scanner->reader.current;
  bool joins = scanner->gap.touching && scanner->last->kind != RF_TOKEN_EMOJI &&
               (rf_char_is_letter(next) || next.kind == RF_CLASS_DIGIT);
  return joins ? RF_PAUSE_NONE : RF_PAUSE_COMMA;
}

static rf_pause read_punctuation(rf_scanner *scanner, rf_char mark) {
  rf_token *last = scanner->last;
  if (mark.code == '.') return read_stop(scanner);
  if (mark.code == '-') return read_hyphen(scanner);
  if (mark.code == '?' && last) last->flags |= RF_TOKEN_ASKED;
  if (mark.code == ',')
    scanner->gap.listed = scanner->gap.touching && last->kind >= RF_TOKEN_INTEGER;
  if (mark.kind == RF_CLASS_QUOTE) read_quote(scanner, mark.code);
  if (mark.kind == RF_CLASS_SENTENCE || mark.kind == RF_CLASS_LINE_BREAK) return RF_PAUSE_SENTENCE;
  return mark.kind == RF_CLASS_COMMA ? RF_PAUSE_COMMA : RF_PAUSE_NONE;
}

void rf_scan_separator(rf_scanner *scanner) {
  rf_char mark = scanner->reader.current;
  rf_reader_advance(&scanner->reader);
  uint16_t signs = sign_of_char(mark);
  if (mark.code == '!' && skip_repeats(&scanner->reader, '=')) signs = RF_SIGN_NOT_EQUAL;
  if (signs) {
    add_signs(scanner, signs);
    return;
  }
  rf_gap_pause(&scanner->gap, read_punctuation(scanner, mark));
  scanner->gap.touching = false;
  if (rf_char_is_space(mark)) rf_gap_space(&scanner->gap);
}
