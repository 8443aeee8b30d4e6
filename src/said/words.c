#include "base/tuning.h"
#include "pack/affixes.h"
#include "said/message.h"
#include "text/unicode.h"
#include "text/utf8.h"

rf_line rf_said_line(const rf_bot_text *m, rf_run words) {
  /* A phrase counts its words in 16 bits, and its $ may look past as many fillers again. */
  const size_t most = 2 * (size_t)RF_MAX_PHRASE_WORDS;
  const size_t count = rf_run_length(words) < most ? rf_run_length(words) : most;
  return (rf_line){&m->lexicon, m->words + words.first, count, count};
}

rf_phrase rf_said_phrase(const rf_bot_text *m, rf_root root, rf_run words, bool at_start) {
  if (!rf_run_length(words)) return (rf_phrase){0};
  const rf_line line = rf_said_line(m, words);
  return rf_phrase_at(&line, root, 0, line.count, at_start);
}

rf_str rf_gap_before(const rf_bot_text *m, uint32_t at) {
  return rf_str_between(rf_plain_text(&m->plain), at ? rf_token_at(m, at - 1)->end : 0,
                        rf_token_at(m, at)->start);
}

const char *rf_find_mark(rf_str text, const uint_least32_t *characters) {
  for (size_t at = 0; at < text.length;) {
    const char *start = text.data + at;
    const uint32_t code = rf_utf8_step(text, &at);
    const uint32_t folded = code < 0x80 ? code : rf_char_of(code).code;
    for (const uint_least32_t *wanted = characters; *wanted; wanted++)
      if (*wanted == code || *wanted == folded) return start;
  }
  return NULL;
}

uint32_t rf_find_cue(const rf_bot_text *m, rf_run words, rf_roles roles) {
  for (uint32_t at = words.first; at < words.end; at++)
    if (m->cues[at].starts_phrase && rf_roles_meet(m->cues[at].roles, roles) &&
        !rf_word_is_in(m, at, RF_IN_BRACKETS))
      return at;
  return words.end;
}

rf_roles rf_cues_in(const rf_bot_text *m, rf_run words) {
  rf_roles roles = {0};
  for (uint32_t at = words.first; at < words.end; at++)
    if (!rf_word_is_in(m, at, RF_IN_BRACKETS)) roles = rf_roles_union(roles, m->cues[at].roles);
  return roles;
}

bool rf_is_small_word(const rf_bot_text *m, uint32_t at) {
  return rf_token_at(m, at)->kind == RF_TOKEN_EMOJI ||
         RF_MEANS(m, at, ARTICLE, LINK, GLUE, FILLER, POLITE, AND, THING);
}

rf_run rf_without_emoji(const rf_bot_text *m, rf_run words) {
  while (rf_run_length(words) > 1 && rf_token_at(m, words.first)->kind == RF_TOKEN_EMOJI)
    words.first++;
  while (rf_run_length(words) > 1 && rf_token_at(m, words.end - 1)->kind == RF_TOKEN_EMOJI)
    words.end--;
  return words;
}

bool rf_follows_and(const rf_bot_text *m, uint32_t at) {
  return m->words[at].after_and || (at && !rf_token_at(m, at)->pause && RF_MEANS(m, at - 1, AND));
}

bool rf_is_in_a_pack(const rf_bot_text *m, uint32_t at) {
  for (size_t i = 0; i < m->lexicon.count; i++)
    if (m->words[at].ids[i]) return true;
  return false;
}

bool rf_is_name(const rf_bot_text *m, uint32_t at) {
  return rf_word_is_in(m, at, RF_LITERAL) ||
         (rf_token_at(m, at)->length > 1 && rf_is_capitalised_name(&m->lexicon, &m->words[at]));
}

bool rf_has_number_or_name(const rf_bot_text *m, rf_run words) {
  for (uint32_t at = words.first; at < words.end; at++)
    if (rf_word_is_number(&m->words[at]) || rf_is_name(m, at)) return true;
  return false;
}

bool rf_names_a_time(const rf_bot_text *m, rf_run words) {
  for (uint32_t at = words.first; at < words.end; at++) {
    const rf_run rest = {at, words.end};
    const rf_phrase value = rf_said_phrase(m, RF_ROOT_VALUES, rest, false);
    const rf_phrase unit = rf_said_phrase(m, RF_ROOT_UNITS, rest, false);
    const rf_phrase hour = rf_said_phrase(m, RF_ROOT_NUMBERS, rest, false);
    if (rf_token_at(m, at)->kind == RF_TOKEN_TIME || RF_HAS(&unit, MONTH, DAY_OF_MONTH) ||
        RF_HAS(&value, WEEKDAY, RELATIVE_DAY, PERIOD) || RF_HAS(&hour, MORNING, EVENING, CLOCK))
      return true;
  }
  return false;
}

bool rf_negates(const rf_bot_text *m, rf_run words) {
  for (uint32_t at = words.first; at < words.end; at++)
    if (RF_MEANS(m, at, NEGATION, NEGATION_AFTER, EXCEPT, NO)) return true;
  return false;
}

bool rf_asks_for_another(const rf_bot_text *m, rf_run words) {
  const rf_phrase phrase = rf_said_phrase(m, RF_ROOT_PHRASES, words, true);
  return RF_HAS(&phrase, REJECT, OTHER) && phrase.end == rf_run_length(words) && phrase.end > 1;
}

bool rf_opens_with_facet(const rf_bot_text *m, rf_run words) {
  if (!rf_run_length(words) || !RF_CUE_HAS(m, words.first, FACET)) return false;
  const uint32_t end = m->cues[words.first].end;
  return end >= words.end || rf_token_at(m, end)->pause;
}

static bool same_text(const rf_bot_text *m, uint32_t a, uint32_t b) {
  return a < m->word_count && b < m->word_count &&
         rf_str_equal(rf_token_text(rf_token_at(m, a)), rf_token_text(rf_token_at(m, b)));
}

bool rf_same_said_word(const rf_bot_text *m, uint32_t a, uint32_t b) {
  const rf_token *x = rf_token_at(m, a), *y = rf_token_at(m, b);
  if (rf_is_unspaced(m, a)) return same_text(m, a, b) && same_text(m, a + 1, b + 1);
  if (x->length > RF_MAX_WORD_BYTES || y->length > RF_MAX_WORD_BYTES) return false;
  if (same_text(m, a, b)) return true;
  if (x->kind != RF_TOKEN_WORD || x->script != y->script) return false;
  return (x->text[0] == y->text[0] &&
          rf_same_but_ending(&m->lexicon, x, rf_token_text(x), rf_token_text(y), true)) ||
         rf_same_but_prefix(&m->lexicon, x, y);
}

static bool belongs_to_words(const rf_bot_text *m, size_t at, uint32_t code, unsigned marks) {
  return code != '\n' && (m->plain.marks[at] & (RF_LITERAL | marks) || rf_sign_of(code));
}

rf_run rf_bytes_of_words(const rf_bot_text *m, rf_run words) {
  const rf_str text = rf_plain_text(&m->plain);
  rf_run bytes = {rf_token_at(m, words.first)->start, rf_token_at(m, words.end - 1)->end};
  /* A bracket is kept where the words start or end in one, but are not all inside it. */
  const unsigned opening = m->plain.marks[bytes.first] & RF_IN_BRACKETS;
  const unsigned closing = m->plain.marks[bytes.end - 1] & RF_IN_BRACKETS;
  const size_t limit = words.end < m->word_count ? rf_token_at(m, words.end)->start : text.length;
  for (size_t at = bytes.end; at < limit;) {
    const size_t start = at;
    const uint32_t code = rf_utf8_step(text, &at);
    if (code == ' ' && !(m->plain.marks[start] & RF_LITERAL)) continue;
    bool is_apart = start > bytes.end;
    if (is_apart ? !(rf_sign_of(code) & RF_SIGN_CURRENCIES)
                 : !belongs_to_words(m, start, code, closing & ~opening))
      break;
    bytes.end = (uint32_t)at;
  }
  const uint32_t word_start = bytes.first;
  bytes.first -= (uint32_t)rf_gap_before(m, words.first).length;
  for (size_t at = bytes.first; at < word_start;) {
    const size_t start = at;
    if (!belongs_to_words(m, start, rf_utf8_step(text, &at), opening & ~closing))
      bytes.first = (uint32_t)at;
  }
  return bytes;
}
