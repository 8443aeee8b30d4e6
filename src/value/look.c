#include "value/steps.h"

/* Only such phrases as "{n} 月" start with a number, and then a word of the packs follows. */
static bool may_open(const rf_line *line, rf_root root, size_t at) {
  const rf_word *word = &line->words[at];
  if (word->flags & RF_WORD_OPENS_VALUE) return true;
  return root == RF_ROOT_UNITS && rf_word_is_number(word) && at + 1 < line->count && word[1].known;
}

const rf_phrase *rf_look_briefly(const rf_cursor *c, rf_root root, size_t at) {
  const rf_line *line = c->line;
  rf_recent_phrases *recent = c->recent;
  size_t slot = 2 * (at % RF_REMEMBERED_WORDS) + (root == RF_ROOT_UNITS);
  if (root != RF_ROOT_PHRASES && recent->after[slot] == at + 1) return &recent->phrases[slot];
  rf_phrase *phrase = &recent->phrases[slot];
  if (at >= line->count) *phrase = (rf_phrase){0};
  else if (root != RF_ROOT_PHRASES && !may_open(line, root, at))
    *phrase = (rf_phrase){.end = (uint16_t)(at + 1)};
  else *phrase = rf_phrase_at(line, root, at, line->count, line->words[at].token.pause);
  recent->after[slot] = root == RF_ROOT_PHRASES ? 0 : (uint16_t)(at + 1);
  return phrase;
}
