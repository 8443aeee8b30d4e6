/* Mentions of the bot, as chat apps write them. */
#include "match/reply/steps.h"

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

static bool may_be_chosen(rf_str addressee, rf_options options) {
  uint64_t spelling = rf_spelling_of(addressee, RF_SPELLING_SYMBOLS);
  for (size_t i = 0; i < options.count; i++) {
    rf_str label = options.items[i].label;
    const char *sign = memchr(label.data, '@', label.length);
    if (!sign) continue;
    label = (rf_str){sign, label.length - (size_t)(sign - label.data)};
    label.length = addressee_length(label);
    if (rf_spelling_of(label, RF_SPELLING_SYMBOLS) == spelling) return true;
  }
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

rf_str rf_strip_addressees(rf_str reply, rf_options options) {
  if (!memchr(reply.data, '@', reply.length) && !memchr(reply.data, '<', reply.length))
    return reply;
  for (size_t round = 0; round < MOST_ADDRESSEES; round++) {
    reply = rf_trim(reply);
    size_t length = addressee_length(reply);
    if (length && !may_be_chosen((rf_str){reply.data, length}, options)) {
      reply = (rf_str){reply.data + length, reply.length - length};
      continue;
    }
    length = last_addressee(reply);
    if (!length || may_be_chosen((rf_str){reply.data + reply.length - length, length}, options))
      break;
    reply.length -= length;
  }
  return reply;
}
