#include "said/message.h"
#include "text/distance.h"
#include "text/unicode.h"
#include "text/utf8.h"

static const uint_least32_t STOPS[] = U".!?。؟";
static const uint_least32_t QUESTION_MARKS[] = U"?؟";

static uint32_t offset_of(const rf_bot_text *m, const char *place) {
  return (uint32_t)(place - m->plain.text);
}

/* "Dr.", "J." and "approx." end nothing. */
static bool is_shortened(const rf_bot_text *m, uint32_t at) {
  const rf_word *word = &m->words[at];
  const rf_phrase phrase = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at, at + 1}, false);
  if (word->flags & RF_WORD_IS_TITLE || RF_HAS(&phrase, SHORTENED)) return true;
  const rf_phrase next = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at + 1, m->word_count}, true);
  return word->token.kind == RF_TOKEN_WORD && !rf_is_unspaced(m, at) &&
         rf_character_count(rf_token_text(&word->token)) == 1 && !rf_roles_any(next.roles);
}

/* "8. Januar" and "die 2. Option" have the full stop of an ordinal. */
static bool is_ordinal(const rf_bot_text *m, uint32_t at) {
  const rf_run next = {at + 1, m->word_count};
  if (rf_token_at(m, at)->kind != RF_TOKEN_INTEGER ||
      !(m->lexicon.packs[0]->grammar & RF_DAY_FIRST))
    return false;
  const rf_phrase unit = rf_said_phrase(m, RF_ROOT_UNITS, next, false);
  const rf_phrase name = rf_said_phrase(m, RF_ROOT_MESSAGES, next, true);
  return RF_HAS(&unit, MONTH) || (RF_HAS(&name, ITEM) && at && RF_MEANS(m, at - 1, ARTICLE));
}

bool rf_ends_sentence(const rf_bot_text *m, uint32_t at) {
  const rf_str gap = rf_gap_before(m, at);
  const char *stop = rf_find_mark(gap, STOPS), *end = gap.data + gap.length;
  if (!stop) return false;
  const rf_str rest = {stop, (size_t)(end - stop)};
  const rf_word *next = &m->words[at];
  const bool is_small = next->token.kind == RF_TOKEN_WORD &&
                        next->token.script <= RF_SCRIPT_CYRILLIC &&
                        !rf_word_is(next, RF_TOKEN_CAPITAL);
  const unsigned enclosure = m->plain.marks[offset_of(m, stop)] & (RF_LITERAL | RF_IN_BRACKETS);
  if (enclosure) return rf_word_is(next, RF_TOKEN_CAPITAL) && !rf_word_is_in(m, at, enclosure);
  if (rf_find_mark(rest, U"!?。؟")) return true;
  if (rf_word_is(next, RF_TOKEN_JOINED) && !next->token.pause) return false;
  if (rf_str_holds(rest, RF_STR("..")) || *stop != '.') return !is_small;
  if (rf_find_mark(rest, U",;")) return false;
  if (stop == gap.data && (is_shortened(m, at - 1) || is_ordinal(m, at - 1))) return false;
  /* A bot that writes in small letters still starts its questions with their words. */
  const rf_phrase opening = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at, m->word_count}, true);
  return !is_small || rf_word_is_in(m, at, RF_LITERAL) ||
         RF_HAS(&opening, PROPOSAL, POLAR, CHECK, WHICH, OPEN_QUESTION, TELL);
}

/* Past the stop before word `at`, and what closes after it. */
static uint32_t end_before(const rf_bot_text *m, uint32_t at) {
  const rf_str text = rf_plain_text(&m->plain);
  size_t end = offset_of(m, rf_find_mark(rf_gap_before(m, at), STOPS));
  const unsigned enclosure = m->plain.marks[end] & (RF_LITERAL | RF_IN_BRACKETS);
  for (size_t next = end; end < rf_token_at(m, at)->start; end = next) {
    const uint32_t code = rf_utf8_step(text, &next);
    if (code == ' ' ||
        !(m->plain.marks[end] & enclosure || rf_find_mark(rf_str_between(text, end, next), STOPS)))
      break;
  }
  return (uint32_t)end;
}

/* Brackets around all of a sentence set nothing aside. */
static void unbracket(rf_bot_text *m, const rf_sentence *s) {
  for (uint32_t at = s->words.first; at < s->words.end; at++)
    if (!rf_word_is_in(m, at, RF_IN_BRACKETS)) return;
  for (uint32_t at = s->bytes.first; at < s->bytes.end; at++)
    m->plain.marks[at] &= (uint8_t)~RF_IN_BRACKETS;
}

static void read_ending(const rf_bot_text *m, rf_sentence *s) {
  const rf_str text = rf_plain_text(&m->plain);
  for (size_t at = s->bytes.first, next = at; at < s->bytes.end; at = next) {
    const uint32_t code = rf_utf8_step(text, &next);
    if ((code != '?' && code < 0x80) || m->plain.marks[at] & (RF_LITERAL | RF_IN_BRACKETS))
      continue;
    s->has_question_mark |=
        code == U'¿' || rf_find_mark(rf_str_between(text, at, next), QUESTION_MARKS);
  }
  const rf_run ending = {rf_token_at(m, s->words.end - 1)->end, s->bytes.end};
  s->has_full_stop = !s->has_question_mark && rf_find_mark(rf_text_of(m, ending), STOPS);
}

/* Emoji at its ends are left out, and emoji alone are no sentence. */
static rf_run worded_part(const rf_bot_text *m, rf_run words) {
  while (words.first < words.end && rf_token_at(m, words.first)->kind == RF_TOKEN_EMOJI &&
         !(words.first + 1 < words.end && RF_MEANS(m, words.first + 1, OR)))
    words.first++;
  while (words.first < words.end && rf_token_at(m, words.end - 1)->kind == RF_TOKEN_EMOJI &&
         !(words.first + 1 < words.end && RF_MEANS(m, words.end - 2, OR)))
    words.end--;
  return words;
}

static bool add_sentence(rf_bot_text *m, rf_sentence sentence, size_t *capacity) {
  sentence.words = worded_part(m, sentence.words);
  if (!rf_run_length(sentence.words)) return true;
  m->sentences =
      rf_arena_extend(m->arena, m->sentences, m->sentence_count, capacity, sizeof sentence);
  if (!m->sentences) return false;
  unbracket(m, &sentence);
  read_ending(m, &sentence);
  rf_read_cues(m, &sentence);
  rf_read_form(m, &sentence);
  m->sentences[m->sentence_count++] = sentence;
  return true;
}

bool rf_read_sentences(rf_bot_text *m) {
  size_t capacity = 0;
  for (rf_passage *p = m->passages; p < m->passages + m->passage_count; p++) {
    rf_sentence next = {{p->mark.body_byte, 0}, {p->mark.body, 0}, .passage = p};
    p->sentences.first = (uint32_t)m->sentence_count;
    for (uint32_t at = p->mark.body + 1; at <= p->words.end; at++) {
      if (at < p->words.end && !rf_ends_sentence(m, at)) continue;
      next.words.end = at;
      next.bytes.end = at < p->words.end ? end_before(m, at) : p->bytes.end;
      if (!add_sentence(m, next, &capacity)) return false;
      next.words.first = at;
      next.bytes.first = next.bytes.end;
    }
    p->sentences.end = (uint32_t)m->sentence_count;
  }
  return true;
}
