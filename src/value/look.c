#include "value/steps.h"

/* Only such phrases as "{n} 月" start with a number, and then a word of the packs follows. */
static bool may_open(const rf_line *line, rf_root root, size_t at) {
  const rf_word *word = &line->words[at];
  if (word->flags & RF_WORD_OPENS_VALUE) return true;
  return root == RF_ROOT_UNITS && rf_word_is_number(word) && at + 1 < line->count && word[1].known;
}

rf_phrase rf_look(const rf_cursor *c, rf_root root, size_t at) {
  const rf_line *line = c->line;
  if (at >= line->count) return (rf_phrase){0};
  if (root == RF_ROOT_PHRASES)
    return rf_phrase_at(line, root, at, line->count, line->words[at].token.pause);
  if (!may_open(line, root, at)) return (rf_phrase){.end = (uint16_t)(at + 1)};
  size_t slot = 2 * (at % RF_REMEMBERED_WORDS) + (root == RF_ROOT_UNITS);
  if (c->recent->after[slot] != at + 1) {
    c->recent->phrases[slot] =
        rf_phrase_at(line, root, at, line->count, line->words[at].token.pause);
    c->recent->after[slot] = (uint16_t)(at + 1);
  }
  return c->recent->phrases[slot];
}
