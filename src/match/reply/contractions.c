/* A slip of the finger, an HTML entity or a wrong encoding can stand where an apostrophe was. What
 * is left is always the start of a word, something that is no word, and a contraction's ending. */
#include "base/ascii.h"
#include "match/reply/steps.h"
#include "pack/affixes.h"
#include "pack/phrase.h"

enum { LONGEST_ENDING = 2, LONGEST_HEAD = 12, LONGEST_DAMAGE = 24, MOST_DAMAGED_TOKENS = 6 };

typedef struct mender {
  const rf_lexicon *lexicon;
  rf_str text;
  rf_word word;
  char spelling[LONGEST_HEAD + LONGEST_ENDING];
} mender;

/* How many letters end the token in the source, if they are a contraction's ending; or 0. */
static size_t ending_length(const mender *m, const rf_token *token) {
  const char *end = m->text.data + token->end;
  size_t length = 0;
  while (length <= LONGEST_ENDING && length < token->end && rf_ascii_is_letter(*(end - 1 - length)))
    length++;
  if (!length || length > LONGEST_ENDING || length == token->end) return 0;
  for (size_t i = 0; length <= token->length && i < m->lexicon->count; i++)
    if (rf_pack_has_affix(m->lexicon->packs[i], RF_AFFIX_CONTRACTION,
                          (rf_str){token->text + token->length - length, length}))
      return length;
  return 0;
}

/* Damage leaves the ending a token of its own, or else is not ASCII. */
static bool may_end_contraction(const mender *m, const rf_token *token) {
  if (token->script != RF_SCRIPT_LATIN || token->end < 3) return false;
  if (token->accents && m->lexicon->packs[0]->grammar & RF_DISTINCT_ACCENTS) return false;
  const char *end = m->text.data + token->end;
  return token->length <= LONGEST_ENDING || token->accents || (unsigned char)end[-2] > 0x7F ||
         (unsigned char)end[-3] > 0x7F;
}

static size_t copy_letters(char *out, rf_str text, size_t from, size_t end) {
  size_t length = 0;
  for (; from + length < end && rf_ascii_is_letter(text.data[from + length]); length++)
    out[length] = (char)(text.data[from + length] | ('a' - 'A'));
  return length;
}

/* Whether the letters that start `head` and those that end `last` make a word of the packs. A space
 * between them only hides a negation, since "it s" may well name size S. */
static bool join(mender *m, const rf_token *head, const rf_token *last, size_t ending) {
  size_t ending_at = last->end - ending;
  size_t length =
      copy_letters(m->spelling, m->text, head->start,
                   head->start + LONGEST_HEAD < ending_at ? head->start + LONGEST_HEAD : ending_at);
  rf_str damage = {m->text.data + head->start + length, ending_at - head->start - length};
  if (!length || damage.length > LONGEST_DAMAGE || rf_ascii_is_letter(damage.data[0])) return false;
  size_t spaces = 0;
  for (size_t i = 0; i < damage.length; i++) spaces += (unsigned char)damage.data[i] <= ' ';
  bool spaced_apart = spaces > (size_t)(damage.data[0] == ' ') +
                                   (damage.length > 1 && damage.data[damage.length - 1] == ' ') ||
                      (spaces > 1 && damage.length > 2 && rf_ascii_is_letter(damage.data[1]));
  length += copy_letters(m->spelling + length, m->text, ending_at, last->end);
  if (spaced_apart) return false;
  m->word = (rf_word){.token = *head};
  m->word.token.flags &= (uint16_t) ~(RF_TOKEN_ASKED | RF_TOKEN_ELIDED);
  m->word.token.accents = 0;
  m->word.token.length = (uint32_t)length;
  m->word.token.hash = rf_hash(m->spelling, length);
  return rf_word_look_up(m->lexicon, &m->word, (rf_str){m->spelling, length}, m->word.token.hash) &&
         (!spaces || RF_WORD_HAS(m, &m->word, NEGATION));
}

static rf_token mended(rf_arena *arena, const mender *m, const rf_token *last) {
  rf_token token = m->word.token;
  token.text = rf_arena_copy(arena, (rf_str){m->spelling, token.length}).data;
  token.end = last->end;
  token.signs = 0;
  token.flags |= last->flags & RF_TOKEN_ASKED;
  return token.text ? token : *last;
}

/* How many of the `count` tokens make up a word that ends with the last one; or 0. */
static size_t find_head(mender *m, const rf_token *items, size_t count, size_t ending,
                        bool negation_only) {
  const rf_token *last = &items[count - 1];
  /* Damage inside one token is a letter with an accent, which folding has not made a word. */
  size_t nearest = negation_only && last->accents && last->length > ending + 1 ? 1 : 2;
  for (size_t back = nearest; back <= count && back <= MOST_DAMAGED_TOKENS; back++) {
    if (items[count - back].end + LONGEST_DAMAGE < last->start) break;
    if (join(m, &items[count - back], last, ending) &&
        (!negation_only || RF_WORD_HAS(m, &m->word, NEGATION)))
      return back;
  }
  return 0;
}

void rf_mend_contractions(rf_arena *arena, const rf_lexicon *lexicon, rf_str text,
                          rf_tokens *tokens) {
  mender m = {.lexicon = lexicon, .text = text};
  rf_token *items = tokens->items;
  size_t kept = 0;
  for (size_t at = 0; at < tokens->count; at++) {
    if (kept < at) items[kept] = items[at];
    const rf_token *last = &items[kept++];
    size_t ending = may_end_contraction(&m, last) ? ending_length(&m, last) : 0;
    /* The nearest word need not be the right one: "don=E2=80=99t" ends as French "et" does. */
    size_t back = ending ? find_head(&m, items, kept, ending, true) : 0;
    if (ending && !back) back = find_head(&m, items, kept, ending, false);
    if (!back) continue;
    items[kept - back] = mended(arena, &m, last);
    kept -= back - 1;
  }
  tokens->count = kept;
}
