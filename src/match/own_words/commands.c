/* Typed commands, such as "/approve 7c1e". The id says which question one is for. */
#include "match/own_words/steps.h"

#include "base/ascii.h"
#include "pack/correction.h"

enum { SHORTEST_BARE_ID = 4 };

static bool has_digit(rf_str text) {
  for (size_t at = 0; at < text.length; at++)
    if (rf_ascii_is_digit(text.data[at])) return true;
  return false;
}

/* Moves `text` past its next word, which ends at a space or one of `stops`. */
static rf_str next_word(rf_str *text, const char *stops) {
  size_t start = 0;
  while (start < text->length && (rf_ascii_is_space(text->data[start]) || text->data[start] == ','))
    start++;
  size_t end = start;
  while (end < text->length && (unsigned char)text->data[end] > ' ' &&
         !strchr(stops, text->data[end]))
    end++;
  rf_str word = rf_str_between(*text, start, end);
  *text = rf_str_between(*text, end, text->length);
  return word;
}

static bool opens_command(rf_str text) {
  return text.length > 1 && (text.data[0] == '/' || text.data[0] == '!') &&
         (rf_ascii_is_letter(text.data[1]) || (unsigned char)text.data[1] > '~');
}

/* Without its slash, a command is two words, and the second has the shape of the ask's id. */
static bool is_bare_command(const rf_scene *scene, rf_str text) {
  if (scene->ask_id.length < SHORTEST_BARE_ID || text.length <= scene->ask_id.length) return false;
  next_word(&text, "");
  rf_str id = next_word(&text, "");
  return !text.length && id.length == scene->ask_id.length && has_digit(id) &&
         has_digit(scene->ask_id) && !strchr("$#", id.data[0]);
}

bool rf_may_be_command(const rf_scene *scene, rf_str text) {
  return (scene->of_calls || !scene->options.count) &&
         (opens_command(text) || is_bare_command(scene, text));
}

static bool is_verdict(rf_sieve *s, rf_str name) {
  const rf_line *line = &rf_read_facts(s, name)->line;
  if (!line->count) return false;
  rf_phrase own = rf_phrase_at(line, RF_ROOT_CALLS, 0, line->count, true);
  rf_phrase plain = rf_phrase_at(line, RF_ROOT_PHRASES, 0, line->count, true);
  return (RF_HAS(&own, ALLOW, DENY) && !RF_HAS(&own, ALLOW_ORDERING)) ||
         RF_HAS(&plain, YES, AGREE, OKAY, APPROVE, NO, REFUSE, EXIT);
}

/* By its id, or by numbers such as "2" and "1-3". */
static bool names_calls(const rf_scene *scene, rf_str word) {
  for (size_t i = 0; i < scene->options.count; i++)
    if (rf_str_equal(scene->options.items[i].id, word)) return true;
  rf_ascii_skip(&word, "#");
  for (uint32_t place;
       rf_ascii_skip_number(&word, &place) && place && place <= scene->options.count;)
    if (!rf_ascii_skip(&word, "-")) return !word.length;
  return false;
}

static bool is_a_word(rf_sieve *s, rf_str text) {
  const rf_line *line = &rf_read_facts(s, text)->line;
  const rf_word_list *list = line->count ? line->lexicon->word_list : NULL;
  return line->count && (line->words[0].known || rf_may_be_in_a_name(s, text) ||
                         (list && rf_word_list_has(list, line->words[0].token.hash)));
}

void rf_read_command(rf_sieve *s, rf_own_words *own) {
  enum { MOST_IDS = 20 };
  rf_str text = rf_ascii_trim(rf_sieve_text(s));
  if (!rf_may_be_command(s->scene, text)) return;
  bool is_marked = opens_command(text);
  rf_str name = next_word(&text, "@_");
  if (!is_verdict(s, name)) {
    if (is_marked) own->command = RF_OTHER_COMMAND;
    return;
  }
  own->command = RF_VERDICT_COMMAND;
  /* Telegram writes "/approve_7c1e@bot". */
  rf_str tail = text, joined = next_word(&tail, "@");
  if (text.length && text.data[0] == '@') tail = text;
  if (tail.length && tail.data[0] == '@') rf_leave_out(s, next_word(&tail, ""), RF_AS_MENTION);
  if (text.length && joined.data == text.data && joined.length) s->text[text.data - s->text] = ' ';
  for (size_t i = 0; i < MOST_IDS; i++) {
    rf_str word = next_word(&text, ",;:!");
    if (word.length && word.data[word.length - 1] == '.') word.length--;
    if (!word.length) return;
    if (names_calls(s->scene, word)) continue;
    if (s->scene->ask_id.data && rf_ascii_same(word, s->scene->ask_id)) {
      rf_leave_out(s, word, RF_AS_ASK_ID);
      own->names_ask = true;
      continue;
    }
    if (has_digit(word) || (!i && !rf_ascii_trim(text).length && !is_a_word(s, word))) {
      size_t at = (size_t)(word.data - s->text);
      own->other_id = rf_str_between(own->source, s->origins[at], s->origins[at + word.length]);
    }
    return;
  }
}
