/* Calls that are named by their numbers, places or ids. */
#include "base/ascii.h"
#include "match/calls/steps.h"

/* Beyond this a number that no call has is likelier an amount than a slip. */
enum { LARGEST_SLIP = 9 };
enum {
  HARMLESS_SIGNS =
      RF_SIGN_HASH | RF_SIGN_PLUS | RF_SIGN_AMPERSAND | RF_SIGN_EQUALS | RF_SIGN_GREATER
};

/* The calls at the places from `low` to `high`; none if the list lacks one of them. */
static rf_piece between(const rf_hearing *h, int64_t low, int64_t high, size_t end) {
  rf_piece piece = {.end = (uint16_t)end};
  if (low < 1 || low > high || high > (int64_t)h->scene->options.count) return piece;
  size_t count = (size_t)(high - low + 1);
  rf_index *calls = rf_spend(h->work, count) ? RF_NEW(h->work->arena, rf_index, count) : NULL;
  for (size_t i = 0; calls && i < count; i++) calls[i] = (rf_index)((size_t)low - 1 + i);
  piece.calls = (rf_indexes){calls, calls ? count : 0};
  return piece;
}

/* The text from word `at` up to a space or a comma, less a closing stop. */
static rf_str chunk_at(const rf_hearing *h, size_t at, const char *stops) {
  rf_str text = h->matched->reply.text;
  size_t start = h->line->words[at].token.start, end = start;
  while (end < text.length && (unsigned char)text.data[end] > ' ' && !strchr(stops, text.data[end]))
    end++;
  return rf_str_between(text, start, end - (end > start && text.data[end - 1] == '.'));
}

static bool looks_like_id(rf_str text) {
  bool digit = false, letter = false;
  for (size_t at = 0; at < text.length; at++) {
    digit |= rf_ascii_is_digit(text.data[at]);
    letter |= rf_ascii_is_letter(text.data[at]);
  }
  return digit && letter;
}

/* An id such as "mail" counts only in a command, and a call's number goes before one such as "2".
 */
static rf_piece by_id(const rf_hearing *h, size_t at) {
  const rf_token *token = &h->line->words[at].token;
  if (token->flags & RF_TOKEN_JOINED && !h->own->command) return (rf_piece){0};
  rf_str id = chunk_at(h, at, ",;!?"), digits = id;
  uint32_t number = 0;
  rf_options options = h->scene->options;
  bool is_place =
      rf_ascii_skip_number(&digits, &number) && !digits.length && number && number <= options.count;
  if (is_place || (!h->own->command && !looks_like_id(id)) || !rf_spend(h->work, options.count / 4))
    return (rf_piece){0};
  for (size_t i = 0; i < options.count; i++) {
    if (!rf_str_equal(options.items[i].id, id)) continue;
    size_t end = at + 1;
    while (end < h->line->count && h->line->words[end].token.start < token->start + id.length)
      end++;
    return between(h, (int64_t)i + 1, (int64_t)i + 1, end);
  }
  return (rf_piece){0};
}

/* "1,3" is cut as one number. */
static rf_piece by_list(const rf_hearing *h, size_t at) {
  const rf_token *token = &h->line->words[at].token;
  rf_str text = rf_str_between(h->matched->reply.text, token->start, token->end);
  rf_index *calls = RF_NEW(h->work->arena, rf_index, text.length);
  size_t count = 0;
  for (uint32_t place; calls && rf_ascii_skip_number(&text, &place);) {
    if (!place || place > h->scene->options.count) break;
    calls[count++] = (rf_index)(place - 1);
    if (!text.length) return (rf_piece){.calls = {calls, count}, .end = (uint16_t)(at + 1)};
    if (!rf_ascii_skip(&text, ",")) break;
  }
  return (rf_piece){0};
}

static bool is_plain_integer(const rf_hearing *h, size_t at) {
  return at < h->line->count && h->line->words[at].token.kind == RF_TOKEN_INTEGER &&
         !(h->line->words[at].token.signs & ~(unsigned)HARMLESS_SIGNS);
}

/* "Approve two" may count calls, but not beside another number. */
static bool may_be_a_count(const rf_hearing *h, size_t at) {
  if (!h->line->words[at].spelled || h->scene->spoken) return false;
  for (size_t other = 0; other < h->line->count; other++)
    if (other != at && is_plain_integer(h, other)) return false;
  return true;
}

static rf_piece by_number(const rf_hearing *h, size_t at, const rf_piece *last) {
  const rf_word *words = h->line->words;
  int32_t low = words[at].token.value;
  if (is_plain_integer(h, at + 1) && words[at + 1].token.value > low) {
    rf_str joint = rf_text_before(h, at + 1), mark = rf_ascii_trim(joint);
    if (rf_str_equal(mark, RF_STR("-")) || rf_str_equal(mark, RF_STR("\xE2\x80\x93"))) {
      rf_piece range = between(h, low, words[at + 1].token.value, at + 2);
      range.doubted = joint.length > mark.length;
      return range;
    }
  }
  if (rf_word_follows(h->line, at + 1)) {
    rf_phrase link = rf_phrase_at(h->line, RF_ROOT_PHRASES, at + 1, h->line->count, false);
    if (RF_HAS(&link, LINK_RANGE) && is_plain_integer(h, link.end))
      return between(h, low, words[link.end].token.value, link.end + 1U);
  }
  rf_piece piece = between(h, low, low, at + 1);
  piece.doubted = may_be_a_count(h, at);
  bool is_slip = low <= LARGEST_SLIP || (last && RF_HAS(last, ALLOW, DENY));
  return piece.calls.count || is_slip ? piece : (rf_piece){0};
}

/* Whether a place means another call among those that wait than among all. */
static bool shifts(const rf_hearing *h, rf_indexes calls, bool from_end) {
  size_t count = h->scene->options.count;
  if (!calls.count || !rf_spend(h->work, count / 4)) return false;
  size_t end = from_end ? count : calls.items[calls.count - 1] + 1U, waiting = 0;
  for (size_t call = 0; call < count; call++) waiting += rf_is_waiting(h->scene, call);
  for (size_t call = from_end ? calls.items[0] : 0; waiting >= end || from_end; call++) {
    if (call == end) return false;
    if (!rf_is_waiting(h->scene, call)) return true;
  }
  return false;
}

/* "The second", "the last", "the first two". `place` is negative from the end. */
static rf_piece by_rank(const rf_hearing *h, int32_t place, size_t end) {
  int64_t total = (int64_t)h->scene->options.count;
  int64_t low = place < 0 ? total + 1 + place : place, high = low;
  if ((place == 1 || place == -1) && rf_word_follows(h->line, end) && is_plain_integer(h, end) &&
      h->line->words[end].token.value > 1) {
    int32_t more = h->line->words[end++].token.value - 1;
    if (place < 0) low -= more;
    else high += more;
    /* "The first 10" are not calls. */
    if (more >= total) return (rf_piece){0};
  }
  rf_piece piece = between(h, low, high, end);
  piece.doubted = shifts(h, piece.calls, place < 0);
  return piece;
}

static rf_piece by_letter(const rf_hearing *h, size_t at) {
  const rf_word *word = &h->line->words[at];
  int64_t place = (unsigned char)word->token.text[0] - (int64_t)h->scene->first_letter + 1;
  bool is_article = RF_WORD_HAS(h->line, word, ARTICLE) && rf_word_follows(h->line, at + 1) &&
                    !RF_WORD_HAS(h->line, word + 1, RF_ASSENT, NO, AND);
  rf_piece piece = between(h, place, place, at + 1);
  return piece.calls.count && !is_article ? piece : (rf_piece){0};
}

static rf_piece by_phrase(const rf_hearing *h, const rf_phrase *phrase) {
  int32_t slot = phrase->slot == RF_NO_SLOT ? 0 : h->line->words[phrase->slot].token.value;
  size_t count = h->scene->options.count;
  if (RF_HAS(phrase, NUMBERED)) return between(h, slot, slot, phrase->end);
  if (RF_HAS(phrase, FROM_END)) return by_rank(h, -slot, phrase->end);
  if (RF_HAS(phrase, POSITION)) return by_rank(h, phrase->value, phrase->end);
  return RF_HAS(phrase, MIDDLE) && count % 2 ? by_rank(h, (int32_t)(count + 1) / 2, phrase->end)
                                             : (rf_piece){0};
}

rf_piece rf_calls_by_place(const rf_hearing *h, size_t at, const rf_phrase *phrase,
                           const rf_piece *last) {
  const rf_word *word = &h->line->words[at];
  rf_piece piece = by_id(h, at);
  if (piece.end || RF_HAS(phrase, CAVEAT)) return piece;
  /* In "2 first" it says when. */
  bool follows_call = rf_is_kind(last, RF_PIECE_CALLS) && last->reach == RF_THOSE_NAMED;
  if (follows_call && !RF_HAS(phrase, NUMBERED) && word->token.kind != RF_TOKEN_INTEGER)
    return piece;
  piece = by_phrase(h, phrase);
  if (piece.end || phrase->end > at + 1) return piece;
  if (word->token.kind == RF_TOKEN_ORDINAL) {
    piece = by_rank(h, word->token.value, at + 1);
    /* "Approve first, then ask". */
    piece.doubted |= word->token.value == 1 && word->spelled && piece.calls.count == 1 &&
                     rf_grammar_of(h->line->lexicon, word) & RF_FIRST_DEFERS && at &&
                     !RF_WORD_HAS(h->line, word - 1, ARTICLE) && !rf_word_follows(h->line, at + 1);
  } else if (word->token.kind == RF_TOKEN_NUMBER) {
    if (!(word->token.signs & ~(unsigned)HARMLESS_SIGNS)) piece = by_list(h, at);
  } else if (is_plain_integer(h, at)) {
    piece = by_number(h, at, last);
  } else if (h->scene->first_letter && word->token.length == 1) {
    piece = by_letter(h, at);
  }
  piece.doubted |= word->typo != RF_TYPO_NONE;
  return piece;
}
