/* What a phone sends for a reaction: some words or an emoji around the message, which is in quotes,
 * may span lines, and may hold quotes of its own. */
#include "match/own_words/steps.h"

#include "base/ascii.h"
#include "text/utf8.h"

/* What the words outside the quotes come to. */
enum { OTHER_WORDS = 1, VERB = 2, EMOJI = 4, LINK = 8, LONGEST_FRAME = 120 };

typedef enum mark_kind { NO_MARK, DOUBLE, SINGLE, COLON } mark_kind;

typedef struct mark {
  size_t start, end;
  mark_kind kind;
} mark;

static mark_kind kind_of(uint32_t code) {
  switch (code) {
  case '"':
  case U'“':
  case U'”':
  case U'„':
  case U'«':
  case U'»':
  case U'「':
  case U'」':
  case U'״': return DOUBLE;
  case '\'':
  case U'‘':
  case U'’':
  case U'‚': return SINGLE;
  case ':':
  case U'：': return COLON;
  default: return NO_MARK;
  }
}

/* The first mark of `kind` from `at` up to `limit`; with NO_MARK, the first that opens a message.
 */
static mark next_mark(const rf_sieve *s, size_t at, size_t limit, mark_kind kind) {
  for (size_t from = at; at < limit;) {
    mark found = {.start = at, .kind = kind_of(rf_utf8_step(rf_sieve_text(s), &at))};
    found.end = at;
    bool is_apostrophe =
        found.kind == SINGLE && found.start > from && !rf_ascii_is_space(s->text[found.start - 1]);
    if (kind ? found.kind == kind : found.kind && !is_apostrophe) return found;
  }
  return (mark){limit, limit, NO_MARK};
}

static size_t line_end(const rf_sieve *s, size_t at) {
  const char *end = memchr(s->text + at, '\n', s->length - at);
  return end ? (size_t)(end - s->text) : s->length;
}

static unsigned frame_of(rf_sieve *s, size_t start, size_t end) {
  if (end - start > LONGEST_FRAME) return OTHER_WORDS;
  rf_str text = rf_trim((rf_str){s->text + start, end - start});
  if (!text.length) return 0;
  const rf_line *line = &rf_read_facts(s, text)->line;
  unsigned found = line->lexicon ? 0 : OTHER_WORDS;
  for (size_t at = 0; at < line->count;) {
    rf_phrase phrase = rf_channel_phrase(line, at);
    found |= line->words[at].token.kind == RF_TOKEN_EMOJI ? EMOJI
             : RF_HAS(&phrase, REACTION_LINK)             ? LINK
             : RF_HAS(&phrase, REACTION)                  ? VERB
                                                          : OTHER_WORDS;
    at = phrase.end;
  }
  return found;
}

static bool reacts(unsigned frame) {
  return !(frame & OTHER_WORDS) && (frame & VERB || (frame & EMOJI && frame & LINK));
}

/* Where the reaction that starts the line at `start` ends; or `start`. */
static size_t reaction_end(rf_sieve *s, size_t start) {
  mark open = next_mark(s, start, line_end(s, start), NO_MARK);
  unsigned lead = open.kind ? frame_of(s, start, open.start) : OTHER_WORDS;
  if (lead & OTHER_WORDS) return start;
  size_t marks = 1, closed = s->length;
  for (mark last = open; open.kind != COLON && s->reads_left;) {
    last = next_mark(s, last.end, s->length, open.kind);
    if (!last.kind) break;
    /* Apostrophes keep single marks from being counted in pairs. */
    if (++marks % 2 && open.kind == DOUBLE) continue;
    size_t end = line_end(s, last.end);
    mark next = next_mark(s, last.end, end, open.kind);
    unsigned tail = frame_of(s, last.end, next.start);
    if (!next.kind && !(tail & OTHER_WORDS)) return reacts(lead | tail) ? end : start;
    if (marks == 2 && !(tail & OTHER_WORDS)) lead |= tail;
    /* The first words in quotes may only name the reaction. */
    if (!reacts(lead) && !(marks == 2 && next.kind && lead)) return start;
    /* Disliked "Onion", with more on its line, was typed. */
    rf_str message = {s->text + open.end, last.start - open.end};
    if (marks == 2 && !next.kind && !(lead & EMOJI) && rf_may_be_a_name(s, message)) return start;
    closed = last.end;
  }
  /* A message that was cut short has no closing mark. */
  return !reacts(lead) ? start : marks % 2 && open.kind == DOUBLE ? s->length : closed;
}

void rf_leave_out_reactions(rf_sieve *s) {
  for (size_t at = 0; at < s->length && s->reads_left; at = line_end(s, at) + 1) {
    size_t end = s->text[at] == '>' ? at : reaction_end(s, at);
    rf_leave_out(s, (rf_str){s->text + at, end - at}, RF_AS_REACTION);
    at = end;
  }
}
