/* Mentions of the bot, as chat apps write them. */
#include "match/own_words/steps.h"

enum { LONGEST_ADDRESSEE = 100, MOST_ADDRESSEES = 4 };

static size_t length_through(rf_str text, rf_str close) {
  for (size_t at = 0; at < text.length && at < LONGEST_ADDRESSEE; at++)
    if (rf_str_starts((rf_str){text.data + at, text.length - at}, close)) return at + close.length;
  return 0;
}

/* The length of the "@bot", "<@U1>" or "<at>Bot</at>" that `text` starts with, or 0. */
static size_t addressee_length(rf_str text) {
  if (rf_str_starts(text, RF_STR("<@"))) return length_through(text, RF_STR(">"));
  if (rf_str_starts(text, RF_STR("<at>")) || rf_str_starts(text, RF_STR("<at ")))
    return length_through(text, RF_STR("</at>"));
  /* "@7pm" is a time. */
  if (text.length < 2 || text.data[0] != '@' || (unsigned char)text.data[1] < 'A') return 0;
  size_t length = 1;
  while (length < text.length && (unsigned char)text.data[length] > ' ' &&
         !strchr(",:;", text.data[length]))
    length++;
  return length;
}

/* How the labels' own mentions are spelt. NULL until a reply has one to compare. */
typedef struct spellings {
  uint64_t *items;
  size_t count;
} spellings;

static spellings spell_labels(rf_arena *arena, rf_options options) {
  spellings found = {RF_NEW(arena, uint64_t, options.count), 0};
  for (size_t i = 0; found.items && i < options.count; i++) {
    rf_str label = options.items[i].label;
    const char *sign = memchr(label.data, '@', label.length);
    if (!sign) continue;
    label = (rf_str){sign, label.length - (size_t)(sign - label.data)};
    label.length = addressee_length(label);
    found.items[found.count++] = rf_spelling_of(label, RF_SPELLING_SYMBOLS);
  }
  return found;
}

static bool may_be_chosen(const rf_sieve *s, spellings *labels, rf_str addressee) {
  if (!labels->items) *labels = spell_labels(s->arena, s->scene->options);
  uint64_t spelling = rf_spelling_of(addressee, RF_SPELLING_SYMBOLS);
  for (size_t i = 0; i < labels->count; i++)
    if (labels->items[i] == spelling) return true;
  return false;
}

static size_t last_addressee(rf_str text) {
  for (size_t length = 2; length <= text.length && length <= LONGEST_ADDRESSEE; length++) {
    const char *start = text.data + text.length - length;
    bool apart = length == text.length || *start == '<' || (unsigned char)start[-1] <= ' ';
    if (apart && addressee_length((rf_str){start, length}) == length) return length;
  }
  return 0;
}

void rf_leave_out_addressees(rf_sieve *s) {
  if (!memchr(s->text, '@', s->length) && !memchr(s->text, '<', s->length)) return;
  spellings labels = {0};
  for (size_t round = 0; round < MOST_ADDRESSEES; round++) {
    rf_str reply = rf_trim(rf_sieve_text(s));
    rf_str mention = {reply.data, addressee_length(reply)};
    if (!mention.length || may_be_chosen(s, &labels, mention)) {
      mention.length = last_addressee(reply);
      mention.data += reply.length - mention.length;
    }
    if (!mention.length || may_be_chosen(s, &labels, mention)) return;
    rf_leave_out(s, mention, RF_AS_MENTION);
  }
}
