/* What stands around a letter's own words: a greeting, a sign-off and a name, a card with titles
 * and numbers, a device's line, a footer, and a mail client's notice of a reaction. */
#include "match/own_words/steps.h"

#include "text/unicode.h"

enum {
  LONGEST_NAME = 4,
  LONGEST_UNSPACED_NAME = 12,
  LONGEST_DEVICE_TAIL = 16,
  SHORTEST_FOOTER = 20
};

typedef struct letter {
  rf_sieve *s;
  bool has_body;  /* some of the person's own words have been seen */
  bool is_signed; /* and a signature since the last of them */
} letter;

static bool is_cased(const rf_word *word) { return word->token.script <= RF_SCRIPT_CYRILLIC; }

/* Whether the words from `at` on may be a name. Not everyone gives theirs a capital. */
static bool is_name_from(const rf_row_facts *facts, size_t at, bool needs_capital) {
  const rf_line *line = &facts->line;
  if (at >= line->count) return false;
  const rf_word *first = &line->words[at];
  size_t longest = rf_word_is(first, RF_TOKEN_UNSPACED) ? LONGEST_UNSPACED_NAME : LONGEST_NAME;
  for (const rf_word *word = first; word < line->words + line->count; word++)
    if (rf_word_is_number(word)) return false;
  return line->count - at <= longest && first->token.kind == RF_TOKEN_WORD &&
         (!needs_capital || !is_cased(first) || rf_word_is(first, RF_TOKEN_CAPITAL));
}

static bool is_name_row(letter *l, rf_row *row) {
  if (row == l->s->rows_end) return false;
  const rf_row_facts *facts = rf_facts_of(l->s, row);
  if (facts->speaks || facts->affirms || RF_HAS(facts, SIGN_OFF, SIGNATURE, POSTSCRIPT))
    return false;
  return is_name_from(facts, 0, !l->has_body) || (l->has_body && facts->has_contact);
}

static rf_row *end_of_paragraph(const letter *l, rf_row *row) {
  while (!rf_is_break(l->s, ++row)) continue;
  return row;
}

/* The lines under a name, up to a blank one or one that speaks. */
static rf_row *end_of_card(const letter *l, rf_row *row) {
  for (rf_row *first = row; row == first ? row < l->s->rows_end : !rf_is_break(l->s, row); row++) {
    const rf_row_facts *facts = rf_facts_of(l->s, row);
    if (facts->speaks || (facts->affirms && row->opens_paragraph) ||
        RF_HAS(&facts->opening, POSTSCRIPT))
      break;
  }
  return row;
}

static bool opens_with_greeting(rf_sieve *s) {
  if (s->rows + 1 == s->rows_end) return false;
  const rf_row_facts *facts = rf_facts_of(s, s->rows);
  size_t name = facts->opening.end;
  return RF_HAS(&facts->opening, GREETING) && !facts->speaks && !facts->affirms &&
         (name == facts->line.count ||
          (is_name_from(facts, name, false) && !facts->line.words[name].token.pause)) &&
         (s->rows[1].opens_paragraph || rf_ends_with_mark(s->rows->text, ",:!")) &&
         !rf_may_be_a_name(s, s->rows->text);
}

/* Each of these returns the row after what it finds at `row`, or `row`. */

/* Gmail puts the emoji on a line above. */
static rf_row *notice(letter *l, rf_row *row) {
  const rf_line *line = &rf_facts_of(l->s, row)->line;
  bool is_emoji = line->count == 1 && line->words[0].token.kind == RF_TOKEN_EMOJI;
  rf_row *report = row + is_emoji;
  if (report == l->s->rows_end) return row;
  const rf_row_facts *facts = rf_facts_of(l->s, report);
  return RF_HAS(&facts->closing, REACTION_NOTICE) ? report + 1 : row;
}

static rf_row *device(letter *l, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(l->s, row);
  bool fits = RF_HAS(&facts->opening, SIGNATURE) && !facts->steers && !facts->affirms &&
              facts->line.count - facts->opening.end <= LONGEST_DEVICE_TAIL;
  return fits ? row + 1 : row;
}

/* A footer is full of ifs and nots, so it must be long, or stand where only a footer would. */
static rf_row *footer(letter *l, rf_row *row) {
  if (!row->opens_paragraph && !l->is_signed) return row;
  rf_row *end = end_of_paragraph(l, row);
  size_t words = 0;
  bool has_phrase = false;
  for (rf_row *part = row; part < end; part++) {
    const rf_row_facts *facts = rf_facts_of(l->s, part);
    has_phrase |= RF_HAS(facts, DISCLAIMER) &&
                  (part == row || (l->is_signed && words >= SHORTEST_FOOTER / 2));
    words += facts->line.count;
  }
  const rf_row_facts *first = rf_facts_of(l->s, row);
  if (!has_phrase || RF_HAS(&first->opening, POSTSCRIPT)) return row;
  return l->is_signed ||
                 (l->has_body && (words >= SHORTEST_FOOTER || RF_HAS(&first->opening, DISCLAIMER)))
             ? end
             : row;
}

/* "-- " above a signature is a standard of e-mail. A longer line may only part paragraphs. */
static rf_row *under_rule(letter *l, rf_row *row) {
  if (!rf_is_rule(row) || l->s->rows + 1 == l->s->rows_end) return row;
  return rf_str_equal(row->text, RF_STR("--")) && is_name_row(l, row + 1) ? end_of_card(l, row + 1)
                                                                          : row + 1;
}

/* "[image: logo]" and "[cid:logo.png]" stand where a picture was. */
static rf_row *picture(letter *l, rf_row *row) {
  bool is_picture = l->has_body && (rf_str_starts(row->text, RF_STR("[image:")) ||
                                    rf_str_starts(row->text, RF_STR("[cid:")));
  return is_picture && rf_ends_with_mark(row->text, "]") ? row + 1 : row;
}

static rf_row *sign_off(letter *l, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(l->s, row);
  if (!RF_HAS(&facts->opening, SIGN_OFF) || facts->speaks || facts->affirms) return row;
  bool is_formal = RF_HAS(&facts->opening, SIGN_OFF_FORMAL);
  size_t name = facts->opening.end;
  if (name < facts->line.count) {
    bool signs = is_name_from(facts, name, true) &&
                 (is_formal || (l->has_body && facts->line.words[name].token.pause));
    return !signs ? row : rf_is_break(l->s, row + 1) ? row + 1 : end_of_card(l, row + 1);
  }
  if (is_name_row(l, row + 1)) return end_of_card(l, row + 1);
  return is_formal ? row + 1 : row;
}

static bool starts_with_dash(const rf_row *row) {
  uint32_t code = rf_reader_make(row->text).current.code;
  return code == '-' || code == '~' || code == U'—' || code == U'–';
}

/* "- Ann", unless it is an item of a list. */
static rf_row *dashed_name(letter *l, rf_row *row) {
  bool signs = l->has_body && starts_with_dash(row) && rf_is_break(l->s, row + 1) &&
               is_name_row(l, row) && (row->opens_paragraph || !l->s->scene->multi) &&
               !starts_with_dash(row - 1) && !rf_ends_with_mark(row[-1].text, ":");
  return signs ? row + 1 : row;
}

static bool is_last_of_its_own(letter *l, rf_row *row) {
  return ++row == l->s->rows_end || device(l, row) > row || footer(l, row) > row;
}

/* A name alone at the end. After a yes it may replace the prompt's, unless the reply is plainly a
 * mail. */
static rf_row *bare_name(letter *l, rf_row *row) {
  const rf_scene *scene = l->s->scene;
  if (!l->has_body || !row->opens_paragraph || !(scene->options.count || l->s->is_mail) ||
      !is_name_row(l, row) || !is_last_of_its_own(l, row))
    return row;
  const rf_row_facts *facts = rf_facts_of(l->s, row);
  if (!is_name_from(facts, 0, true)) return row;
  for (size_t at = 0; at < facts->line.count; at++) {
    const rf_token *token = &facts->line.words[at].token;
    rf_str word = {row->text.data + token->start, token->end - token->start};
    if (!(token->flags & RF_TOKEN_CAPITAL) || rf_may_be_in_a_name(l->s, word)) return row;
  }
  return row + 1;
}

/* A paragraph of names and numbers. With no sign-off above, it must be a name over a contact or
 * over more names, since one line or a street may well be a correction. */
static rf_row *card(letter *l, rf_row *row) {
  if (!l->has_body || !(row->opens_paragraph || l->is_signed)) return row;
  rf_row *end = end_of_card(l, row);
  bool has_contact = false, only_names = end > row && rf_facts_of(l->s, row)->line.count > 1;
  for (rf_row *part = row; part < end; part++) {
    const rf_row_facts *facts = rf_facts_of(l->s, part);
    has_contact |= facts->has_contact;
    only_names = only_names && is_name_from(facts, 0, true) && !rf_may_be_a_name(l->s, part->text);
  }
  bool is_under_name = end > row + 1 && is_name_from(rf_facts_of(l->s, row), 0, true);
  bool has_columns = end > row && rf_str_holds(row->text, RF_STR(" | "));
  return (l->is_signed || is_under_name || has_columns) &&
                 (has_contact || only_names || (l->is_signed && has_columns))
             ? end
             : row;
}

static const struct {
  rf_row *(*find)(letter *l, rf_row *row);
  rf_cause cause;
} PARTS[] = {
    {notice, RF_AS_REACTION},       {device, RF_AS_SIGNATURE},  {footer, RF_AS_SIGNATURE},
    {under_rule, RF_AS_SIGNATURE},  {picture, RF_AS_SIGNATURE}, {sign_off, RF_AS_SIGNATURE},
    {dashed_name, RF_AS_SIGNATURE}, {card, RF_AS_SIGNATURE},    {bare_name, RF_AS_SIGNATURE}};

/* "P.S." itself, and a signature that has lost the line break before or after it. */
static void trim_own_row(letter *l, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(l->s, row);
  const rf_line *line = &facts->line;
  size_t after = facts->opening.end;
  if ((RF_HAS(&facts->opening, POSTSCRIPT) ||
       (l->has_body && RF_HAS(&facts->opening, SIGNATURE))) &&
      after < line->count &&
      (line->words[after].token.pause || !rf_word_is(&line->words[after], RF_TOKEN_JOINED))) {
    size_t end = line->words[after].token.start;
    while (!rf_word_is(&line->words[after], RF_TOKEN_JOINED) &&
           end > line->words[after - 1].token.end && row->text.data[end - 1] != ' ')
      end--;
    rf_leave_out(l->s, (rf_str){row->text.data, end}, RF_AS_SIGNATURE);
  }
  for (size_t at = 1; RF_HAS(facts, SIGNATURE, SIGN_OFF_FORMAL) && at < line->count; at++) {
    rf_phrase phrase = rf_channel_phrase(line, at);
    const rf_token *token = &line->words[at].token;
    bool stands_apart =
        token->pause || (RF_HAS(&phrase, SIGNATURE) && token->flags & RF_TOKEN_CAPITAL);
    if (!RF_HAS(&phrase, SIGNATURE, SIGN_OFF_FORMAL) || !stands_apart) continue;
    rf_str tail = {row->text.data + token->start, row->text.length - token->start};
    if ((phrase.end == line->count ||
         (is_name_from(facts, phrase.end, true) && !rf_read_facts(l->s, tail)->speaks)) &&
        !rf_may_be_a_name(l->s, tail))
      rf_leave_out(l->s, tail, RF_AS_SIGNATURE);
    return;
  }
}

void rf_leave_out_signatures(rf_sieve *s) {
  letter l = {.s = s};
  if (s->rows == s->rows_end) return;
  bool greets = opens_with_greeting(s);
  s->is_mail |= greets;
  for (rf_row *row = s->rows + greets; row != s->rows_end && s->reads_left;) {
    rf_row *end = row;
    size_t part = 0;
    while (part < RF_COUNT(PARTS) && (end = PARTS[part].find(&l, row)) == row) part++;
    if (end == row || (!l.has_body && rf_may_be_a_name(s, row->text))) {
      trim_own_row(&l, row++);
      l = (letter){s, .has_body = true};
      continue;
    }
    rf_leave_out_rows(s, row, end, PARTS[part].cause);
    l.is_signed |= PARTS[part].cause == RF_AS_SIGNATURE;
    row = end;
  }
  /* Above nothing else, a greeting is the reply. */
  if (greets && l.has_body) rf_leave_out_rows(s, s->rows, s->rows + 1, RF_AS_GREETING);
}
