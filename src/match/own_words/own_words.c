#include "match/own_words/steps.h"

#include "base/ascii.h"
#include "base/tuning.h"

static bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

void rf_leave_out(rf_sieve *s, rf_str slice, rf_cause cause) {
  size_t start = (size_t)(slice.data - s->text);
  for (size_t at = start; at < start + slice.length; at++) {
    if (!s->causes[at]) s->causes[at] = (uint8_t)cause;
    if (s->text[at] != '\n') s->text[at] = ' ';
  }
}

static bool is_verbatim_name(const rf_scene *scene, rf_str text) {
  for (size_t i = 0; i < scene->options.count; i++) {
    const rf_option *option = &scene->options.items[i];
    if (rf_str_equal(option->label, text)) return true;
    for (size_t j = 0; j < option->alias_count; j++)
      if (rf_str_equal(option->aliases[j], text)) return true;
  }
  return false;
}

bool rf_may_be_a_name(rf_sieve *s, rf_str text) {
  if (s->names_compared > RF_MAX_NAMES_COMPARED) return true;
  for (size_t i = 0; i < s->scene->options.count; i++)
    s->names_compared += 1 + s->scene->options.items[i].alias_count;
  return is_verbatim_name(s->scene, text);
}

/* A text to look for by a rolling hash, since a name may hold nearly all of it at every byte. */
typedef struct sought {
  rf_str text;
  uint64_t hash, oldest_weight;
} sought;

static uint64_t small(char byte) { return (unsigned char)byte + (is_capital(byte) ? 0x20U : 0U); }

static sought sought_of(rf_str text) {
  sought found = {text, 0, 1};
  for (size_t at = 0; at < text.length; at++) {
    found.hash = found.hash * RF_ROLLING_BASE + small(text.data[at]);
    found.oldest_weight *= RF_ROLLING_BASE;
  }
  return found;
}

static bool holds_in_any_case(rf_str name, const sought *part) {
  size_t length = part->text.length;
  if (name.length < length) return false;
  uint64_t hash = sought_of((rf_str){name.data, length}).hash;
  for (size_t at = 0;; at++) {
    if (hash == part->hash && rf_ascii_same((rf_str){name.data + at, length}, part->text))
      return true;
    if (at + length == name.length) return false;
    hash = hash * RF_ROLLING_BASE +
           (small(name.data[at + length]) - part->oldest_weight * small(name.data[at]));
  }
}

bool rf_may_be_in_a_name(rf_sieve *s, rf_str text) {
  if (!s->searches_left) return true;
  s->searches_left--;
  const sought part = sought_of(text);
  for (size_t i = 0; i < s->scene->options.count; i++) {
    const rf_option *option = &s->scene->options.items[i];
    if (holds_in_any_case(option->label, &part)) return true;
    for (size_t j = 0; j < option->alias_count; j++)
      if (holds_in_any_case(option->aliases[j], &part)) return true;
  }
  return false;
}

/* Where line breaks were lost, a signature ends the reply in a name, after another capital. */
static bool may_end_in_signature(rf_str reply) {
  size_t at = reply.length, capitals = 0;
  while (at && rf_ascii_is_letter(reply.data[at - 1])) capitals += is_capital(reply.data[--at]);
  for (; capitals && at > 1; at--)
    if (reply.data[at - 1] == ',' || (is_capital(reply.data[at - 1]) && reply.data[at - 2] == ' '))
      return true;
  return false;
}

/* One look at the bytes spares most replies every step. */
static bool may_be_touched(rf_str reply) {
  static const bool MARKS[256] = {
      ['\n'] = true,
      ['\r'] = true,
      ['"'] = true,
      ['&'] = true,
      ['\''] = true,
      [':'] = true,
      ['<'] = true,
      ['>'] = true,
      ['@'] = true,
      ['~'] = true,
      /* The first bytes of other quotes and breaks, of strokes, and of wide marks */
      [0xC2] = true,
      [0xCC] = true,
      [0xB4] = true,
      [0xE2] = true,
      [0xE3] = true,
      [0xEF] = true};
  for (size_t at = 0; at < reply.length; at++) {
    unsigned char byte = (unsigned char)reply.data[at];
    if (!MARKS[byte]) continue;
    char before = (char)(at ? reply.data[at - 1] : ' ');
    bool is_plain = byte == '\''  ? rf_ascii_is_letter(before)
                    : byte == ':' ? rf_ascii_is_digit(before) && at + 1 < reply.length &&
                                        rf_ascii_is_digit(reply.data[at + 1])
                                  : byte == 0xB4 && before != '\xD7';
    if (!is_plain) return true;
  }
  /* An emoji and then words may be a reaction. */
  return (reply.length > sizeof "\xF0\x9F\x91\x8D" && reply.data[0] == '\xF0') ||
         may_end_in_signature(reply);
}

/* The end of the run of one cause that starts at `at`. It goes on over spaces that were kept. */
static size_t end_of_run(const rf_sieve *s, size_t at) {
  size_t end = at;
  for (size_t next = at; next < s->length; next++) {
    if (s->causes[next] == s->causes[at]) end = next + 1;
    else if (s->causes[next] || !rf_ascii_is_space(s->text[next])) break;
  }
  return end;
}

static void list_left_out(const rf_sieve *s, rf_own_words *own) {
  rf_left_out *items = NULL;
  size_t count = 0, capacity = 0;
  for (size_t at = 0; at < s->length;) {
    size_t end = s->causes[at] ? end_of_run(s, at) : at + 1;
    if (s->causes[at]) {
      items = rf_arena_extend(s->arena, items, count, &capacity, sizeof *items);
      if (!items) return;
      rf_str text = {own->source.data + s->origins[at], s->origins[end] - s->origins[at]};
      items[count++] = (rf_left_out){rf_ascii_trim(text), (rf_cause)s->causes[at]};
    }
    at = end;
  }
  own->left_out = items;
  own->left_out_count = count;
}

/* Leaves one space, or one line break, for each stretch that is left out and the spaces around it.
 */
static void close_up(rf_sieve *s) {
  size_t kept = 0;
  for (size_t at = 0; at < s->length;) {
    size_t end = at;
    bool is_gap = false, breaks = false;
    for (; end < s->length && rf_ascii_is_space(s->text[end]); end++) {
      is_gap |= s->causes[end] != RF_KEPT;
      breaks |= s->text[end] == '\n';
    }
    if (is_gap) s->text[at] = breaks ? '\n' : ' ';
    for (size_t last = is_gap || end == at ? at + 1 : end; at < last; at++, kept++) {
      s->text[kept] = s->text[at];
      s->origins[kept] = s->origins[at];
    }
    if (is_gap) at = end;
  }
  s->origins[kept] = s->origins[s->length];
  s->length = kept;
}

static void sift(rf_sieve *s) {
  rf_leave_out_struck(s);
  rf_leave_out_reactions(s);
  rf_cut_rows(s);
  rf_leave_out_quotations(s);
  rf_cut_rows(s);
  rf_leave_out_signatures(s);
  rf_unwrap_rows(s);
  rf_leave_out_addressees(s);
}

rf_own_words rf_find_own_words(rf_arena *arena, const rf_scene *scene, rf_str reply) {
  rf_own_words own = rf_all_own_words(reply);
  if (!(may_be_touched(reply) || rf_may_be_command(scene, rf_ascii_trim(reply))) ||
      is_verbatim_name(scene, rf_trim(reply)))
    return own;
  /* Only a short code of one letter grows, and by one byte. */
  size_t room = reply.length + reply.length / 3 + 1;
  rf_sieve s = {arena,
                scene,
                RF_NEW(arena, char, room),
                RF_NEW(arena, uint32_t, room),
                RF_NEW_ZEROED(arena, uint8_t, room),
                .reads_left = RF_MAX_READ_ROWS,
                .searches_left = RF_MAX_LABEL_SEARCHES};
  if (arena->failed) return own;
  rf_copy_decoded(&s, reply);
  if (s.length == reply.length || !is_verbatim_name(scene, rf_trim(rf_sieve_text(&s)))) sift(&s);
  rf_read_command(&s, &own);
  list_left_out(&s, &own);
  if (own.left_out_count) close_up(&s);
  own.text = rf_ascii_trim(rf_sieve_text(&s));
  own.origins = s.origins + (own.text.data - s.text);
  return own;
}

rf_str rf_as_written(const rf_own_words *own, size_t start, size_t end) {
  if (!own->origins) return (rf_str){own->text.data + start, end - start};
  return (rf_str){own->source.data + own->origins[start], own->origins[end] - own->origins[start]};
}

bool rf_only_reacts(const rf_own_words *own) {
  for (size_t i = 0; i < own->left_out_count; i++)
    if (own->left_out[i].cause == RF_AS_REACTION)
      return rf_spelling_of(own->text, RF_SPELLING_SYMBOLS) == RF_FINGERPRINT_START;
  return false;
}
