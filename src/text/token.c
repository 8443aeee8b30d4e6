/* The tokenizer's loop. What is not plain goes through the folding reader. */
#include "text/plain.h"
#include "text/scanner.h"

enum { SCRATCH_BYTES = 128 };

/* The place for one more token, or NULL if memory ran out. */
static inline rf_token *make_room(rf_scanner *scanner) {
  rf_tokens *tokens = scanner->tokens;
  if (tokens->count == tokens->capacity) {
    rf_token *items = rf_arena_extend(scanner->folded.arena, tokens->items, tokens->count,
                                      &tokens->capacity, sizeof *items);
    if (!items) return NULL;
    tokens->items = items;
    if (scanner->last) scanner->last = &items[tokens->count - 1];
  }
  return &tokens->items[tokens->count];
}

/* Adds the token that was read into its place, and hands it what the gap before it held. */
static inline void commit(rf_scanner *scanner, rf_token *token) {
  token->signs = scanner->gap.signs;
  token->pause = scanner->gap.pause;
  if (scanner->gap.joined) token->flags |= RF_TOKEN_JOINED;
  scanner->tokens->count++;
  scanner->tokens->scripts |= 1U << token->script;
  scanner->last = token;
  scanner->last_follows_stop = scanner->gap.inner_stop;
  scanner->gap = (rf_gap){.joined = true, .touching = true};
}

/* Takes a mark that ends a word before a space or the end, as rf_scan_separator would. */
static inline bool read_plain_pause(rf_scanner *scanner, rf_str text, size_t at) {
  char mark = text.data[at];
  rf_token *last = scanner->last;
  if ((mark != ',' && mark != '.' && mark != '?' && mark != '!') ||
      (at + 1 < text.length && text.data[at + 1] != ' ') || !last ||
      last->script != RF_SCRIPT_LATIN || scanner->last_follows_stop)
    return false;
  if (mark == '?') last->flags |= RF_TOKEN_ASKED;
  rf_gap_pause(&scanner->gap, mark == ',' ? RF_PAUSE_COMMA : RF_PAUSE_SENTENCE);
  return true;
}

/* Reads plain tokens, pauses and spaces from `at`, and returns where it had to stop. */
static inline size_t read_plain(rf_scanner *scanner, rf_str text, size_t at, size_t most) {
  while (at < text.length) {
    unsigned byte = (unsigned char)text.data[at];
    if (byte == ' ') {
      rf_gap_space(&scanner->gap);
      at++;
      continue;
    }
    bool letter = rf_ascii_is_letter((char)byte);
    if (!letter && !rf_ascii_is_digit((char)byte)) {
      if (!read_plain_pause(scanner, text, at)) break;
      at++;
      continue;
    }
    if (scanner->tokens->count == most) break;
    rf_token *token = make_room(scanner);
    if (!token) break;
    size_t end = letter ? rf_read_plain_word(scanner->folded.arena, text, at, token)
                        : rf_read_plain_integer(text, at, token);
    if (end == at) break;
    token->start = (uint32_t)at;
    token->end = (uint32_t)end;
    commit(scanner, token);
    at = end;
  }
  return at;
}

/* A vowel sign starts no word but a suffix. */
static bool starts_word(rf_char character) {
  return rf_char_is_letter(character) || (character.kind == RF_CLASS_MARK && character.script);
}

static bool read_folded_token(rf_scanner *scanner) {
  rf_token *token = make_room(scanner);
  if (!token) return false;
  const rf_reader *reader = &scanner->reader;
  *token = (rf_token){.start = (uint32_t)reader->start};
  scanner->folded.length = 0;
  if (starts_word(reader->current)) rf_scan_word(scanner, token);
  else if (reader->current.kind == RF_CLASS_EMOJI) rf_scan_emoji(scanner, token);
  else rf_scan_number(scanner, token);
  rf_str folded = {scanner->folded.data, scanner->folded.length};
  rf_str source = {reader->text.data + token->start, token->end - token->start};
  if (!rf_str_equal(folded, source)) source = rf_arena_copy(scanner->folded.arena, folded);
  if (scanner->folded.arena->failed) return false;
  token->text = source.data;
  token->length = (uint32_t)folded.length;
  token->hash = rf_hash(folded.data, folded.length);
  commit(scanner, token);
  return true;
}

static bool is_at_token(const rf_scanner *scanner) {
  rf_char current = scanner->reader.current;
  return starts_word(current) || current.kind == RF_CLASS_EMOJI || rf_scan_is_at_number(scanner);
}

/* Reads at least one character from `at`, and goes on until a plain token may start. Returns where
 * that is, or the end of the text if reading must stop. */
static size_t read_folded(rf_scanner *scanner, rf_str text, size_t at, size_t most) {
  rf_reader *reader = &scanner->reader;
  rf_reader_start(reader, text, at);
  while (reader->current.kind != RF_CLASS_END) {
    if (!is_at_token(scanner)) {
      rf_scan_separator(scanner);
    } else if (scanner->tokens->count == most) {
      scanner->tokens->cut = true;
      break;
    } else if (!read_folded_token(scanner)) {
      break;
    }
    unsigned byte = rf_byte_at(text, reader->start);
    if (rf_ascii_is_alphanumeric((char)byte)) return reader->start;
  }
  return text.length;
}

/* Most texts then need no more. */
static void make_first_room(rf_arena *arena, rf_str text, rf_tokens *tokens) {
  enum { BYTES_PER_TOKEN = 4, MOST_AT_FIRST = 64 };
  size_t likely = text.length / BYTES_PER_TOKEN + 2;
  if (likely > MOST_AT_FIRST) likely = MOST_AT_FIRST;
  tokens->items = RF_NEW(arena, rf_token, likely);
  tokens->capacity = tokens->items ? likely : 0;
}

bool rf_tokenize(rf_arena *arena, rf_str text, size_t limit, rf_tokens *tokens) {
  if (text.length > INT32_MAX) {
    text = rf_utf8_cut(text, INT32_MAX);
    tokens->cut = true;
  }
  /* Left uninitialised where it can be, because most texts never need the reader. */
  char scratch[SCRATCH_BYTES];
  rf_scanner scanner;
  scanner.folded = (rf_buffer){.arena = arena, .data = scratch, .capacity = sizeof scratch};
  scanner.tokens = tokens;
  scanner.last = NULL;
  scanner.gap = (rf_gap){.pause = RF_PAUSE_SENTENCE};
  scanner.open_quote = 0;
  if (!tokens->capacity) make_first_room(arena, text, tokens);
  size_t most = limit < SIZE_MAX - tokens->count ? tokens->count + limit : SIZE_MAX;
  for (size_t at = 0; at < text.length;) {
    at = read_plain(&scanner, text, at, most);
    if (at < text.length) at = read_folded(&scanner, text, at, most);
  }
  if (scanner.last) scanner.last->signs |= scanner.gap.signs;
  return !arena->failed;
}
