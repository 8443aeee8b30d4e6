/* Quoted lines, and the header under which a mail client repeats the thread. A client's language
 * need not be the conversation's, so an address and a date are enough to know a header by. */
#include "match/own_words/steps.h"

#include "text/distance.h"
#include "text/unicode.h"

enum { MOST_ATTRIBUTION_ROWS = 3, LONGEST_FIELD_NAME = 4, WRAPPED_FROM = 60 };

static bool has_quote_mark(const rf_sieve *s, const rf_row *row) {
  return row < s->rows_end && !row->is_left_out && rf_reader_make(row->text).current.code == '>';
}

/* Alone in its paragraph, "> 500" may be a label; and as the whole reply, ">500" is a bound. */
static bool is_quoted(rf_sieve *s, const rf_row *row) {
  if (!has_quote_mark(s, row)) return false;
  if (!row->opens_paragraph || !rf_is_break(s, row + 1)) return true;
  rf_reader reader = rf_reader_make(row->text);
  rf_char next = rf_reader_peek(&reader);
  bool is_bound = next.kind == RF_CLASS_DIGIT || next.kind == RF_CLASS_CURRENCY || next.code == '=';
  return !(is_bound && s->rows + 1 == s->rows_end) &&
         !(row == s->rows && rf_may_be_a_name(s, row->text));
}

/* The prompt on a line of its own, perhaps in quotes, was pasted there. */
static bool is_prompt(rf_sieve *s, const rf_row *row) {
  enum { SHORTEST_PROMPT = 12 };
  rf_str prompt = s->scene->prompt;
  rf_reader reader = rf_reader_make(row->text);
  size_t quote = reader.current.kind == RF_CLASS_QUOTE ? reader.end : 0;
  return s->rows + 1 < s->rows_end && prompt.length >= SHORTEST_PROMPT &&
         row->text.length == prompt.length + 2 * quote &&
         rf_str_equal((rf_str){row->text.data + quote, prompt.length}, prompt) &&
         !rf_may_be_a_name(s, row->text);
}

/* A client that wraps a long quoted line may put no mark before the rest of it. */
static bool is_spill(const rf_sieve *s, const rf_row *quoted) {
  return !rf_is_break(s, quoted + 1) && !rf_is_break(s, quoted + 2) &&
         has_quote_mark(s, quoted + 2) && rf_character_count(quoted->text) >= WRAPPED_FROM &&
         !rf_ends_with_mark(quoted->text, ".?!:");
}

/* Returns the row after the quotation. In chat apps a lone ">>> " quotes all that follows. */
static rf_row *leave_out_quoted(rf_sieve *s, rf_row *first) {
  rf_row *end = first;
  while (has_quote_mark(s, end)) end += is_spill(s, end) ? 2 : 1;
  if (end == first + 1 && rf_str_starts(first->text, RF_STR(">>> "))) end = s->rows_end;
  rf_leave_out_rows(s, first, end, RF_AS_QUOTATION);
  return end;
}

/* "From: Ann" */
static bool is_field(rf_sieve *s, rf_row *row) {
  if (row == s->rows_end || has_quote_mark(s, row)) return false;
  rf_reader reader = rf_reader_make(row->text);
  while (reader.current.kind != RF_CLASS_END && reader.current.kind != RF_CLASS_DIGIT &&
         reader.current.code != ':')
    rf_reader_advance(&reader);
  if (reader.current.code != ':') return false;
  const rf_line *line = &rf_facts_of(s, row)->line;
  return line->count && (line->count <= LONGEST_FIELD_NAME ||
                         line->words[LONGEST_FIELD_NAME].token.start > reader.start);
}

static bool has_bracketed_address(rf_sieve *s, rf_row *row) {
  return rf_facts_of(s, row)->has_address &&
         (rf_str_holds(row->text, RF_STR(">")) || rf_str_holds(row->text, RF_STR("mailto:")));
}

/* A person may list "To:" and "Subject:" too, but does not start with the sender. */
static rf_row *end_of_fields(rf_sieve *s, rf_row *first) {
  if (!is_field(s, first)) return first;
  const rf_row_facts *sender = rf_facts_of(s, first);
  bool is_sender = RF_HAS(&sender->opening, MAIL_FIELD_SENDER);
  if (!is_sender && !has_bracketed_address(s, first)) return first;
  size_t named = 0;
  bool is_sure = sender->has_address, is_dated = false;
  rf_row *end = first;
  for (; is_field(s, end); end++) {
    const rf_row_facts *facts = rf_facts_of(s, end);
    named += RF_HAS(&facts->opening, MAIL_FIELD);
    is_sure |= RF_HAS(&facts->opening, MAIL_FIELD_SURE);
    is_dated |= facts->is_dated;
  }
  bool runs_together = sender->has_address && RF_HAS(sender, MAIL_FIELD_SURE);
  return (is_sender ? is_sure && (named > 1 || runs_together) : end - first > 2 && is_dated)
             ? end
             : first;
}

/* "-----Original Message-----", or any words between such dashes above a field. */
static bool is_thread_title(rf_sieve *s, rf_row *row) {
  if (rf_str_starts(row->text, RF_STR("-----")) && rf_ends_with_mark(row->text, "-") &&
      is_field(s, row + 1) && is_field(s, row + 2))
    return true;
  if (s->rows + 1 == s->rows_end) return false;
  const rf_row_facts *facts = rf_facts_of(s, row);
  return RF_HAS(&facts->opening, THREAD) && facts->opening.end == facts->line.count;
}

/* What some rows show together. */
typedef struct attribution {
  bool has_verb, opens, is_dated, has_address, is_bracketed, steers, speaks;
} attribution;

static void add_row(rf_sieve *s, attribution *a, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(s, row);
  const rf_line *line = &facts->line;
  /* "As I wrote" is the person's own. */
  size_t verb = facts->attribution_at;
  a->has_verb |= RF_HAS(facts, ATTRIBUTION) &&
                 !(verb && !facts->has_address && RF_WORD_HAS(line, &line->words[verb - 1], GLUE));
  a->is_dated |= facts->is_dated;
  a->has_address |= facts->has_address;
  a->is_bracketed |= has_bracketed_address(s, row);
  a->steers |= facts->steers;
  a->speaks |= facts->speaks || facts->affirms;
}

static bool attributes(const attribution *a, bool has_colon, bool quotes_follow) {
  if (a->is_bracketed && a->is_dated) return has_colon || (a->has_verb && quotes_follow);
  if (a->steers || !a->has_verb) return false;
  if (a->opens || a->is_dated || a->has_address) return has_colon || (a->opens && quotes_follow);
  return has_colon && quotes_follow && !a->speaks;
}

/* Some phones put the thread on the line that attributes it. */
static bool runs_into_thread(rf_sieve *s, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(s, row);
  if (!RF_HAS(facts, ATTRIBUTION)) return false;
  size_t end =
      facts->line.words[rf_channel_phrase(&facts->line, facts->attribution_at).end - 1].token.end;
  rf_row head = {.text = {row->text.data, end}};
  return end < row->text.length && row->text.data[end] == ':' && has_bracketed_address(s, &head) &&
         head.facts->is_dated;
}

/* "On Tuesday, Ann wrote:", which may be wrapped after its date. */
static rf_row *end_of_attribution(rf_sieve *s, rf_row *first) {
  if (runs_into_thread(s, first)) return first + 1;
  const rf_row_facts *facts = rf_facts_of(s, first);
  attribution a = {.opens = RF_HAS(&facts->opening, BEFORE_DATE)};
  for (rf_row *row = first; row - first < MOST_ATTRIBUTION_ROWS;) {
    add_row(s, &a, row);
    bool has_colon = rf_ends_with_mark(row++->text, ":");
    if (attributes(&a, has_colon, has_quote_mark(s, row))) return row;
    if (!facts->is_dated || (facts->steers && !a.opens) || rf_is_break(s, row) ||
        has_quote_mark(s, row) || rf_facts_of(s, row)->is_dated)
      break;
  }
  return first;
}

/* Where a line break was lost, the person's words run into the header's first. */
static rf_str without_own_words(rf_sieve *s, rf_row *row) {
  const rf_row_facts *facts = rf_facts_of(s, row);
  for (size_t at = 1; !rf_roles_any(facts->opening.roles) && at < facts->line.count; at++) {
    const rf_word *word = &facts->line.words[at];
    rf_phrase phrase = rf_channel_phrase(&facts->line, at);
    if (RF_HAS(&phrase, BEFORE_DATE) && rf_word_is(word, RF_TOKEN_CAPITAL))
      return (rf_str){row->text.data + word->token.start, row->text.length - word->token.start};
  }
  return row->text;
}

static rf_row *end_of_header(rf_sieve *s, rf_row *first) {
  rf_row *end = first;
  for (rf_row *row = first; row < s->rows_end && !has_quote_mark(s, row);) {
    rf_row *next = is_thread_title(s, row) ? row + 1 : end_of_fields(s, row);
    if (next == row) next = end_of_attribution(s, row);
    if (next != row) row = end = next;
    else if (row == end && rf_is_rule(row)) row++;
    else break;
  }
  return end;
}

/* A thread without marks runs to the end. A last postscript may be the person's, if they wrote
 * above and it is not the prompt's. */
static rf_row *end_of_thread(rf_sieve *s, const rf_row *header) {
  rf_row *last = s->rows_end - 1;
  while (last > header && !last->opens_paragraph) last--;
  bool is_own = header > s->rows && last > header &&
                RF_HAS(&rf_facts_of(s, last)->opening, POSTSCRIPT) &&
                !rf_str_holds(s->scene->prompt, last->text);
  return is_own ? last : s->rows_end;
}

void rf_leave_out_quotations(rf_sieve *s) {
  for (rf_row *row = s->rows; row != s->rows_end;) {
    if (is_quoted(s, row)) {
      row = leave_out_quoted(s, row);
      continue;
    }
    rf_row *end = end_of_header(s, row);
    if (end == row) {
      if (is_prompt(s, row)) rf_leave_out_rows(s, row, row + 1, RF_AS_QUOTATION);
      row++;
      continue;
    }
    s->is_mail = true;
    if (!has_quote_mark(s, end)) end = end_of_thread(s, row);
    rf_leave_out(s, without_own_words(s, row), RF_AS_THREAD);
    rf_leave_out_rows(s, row + 1, end, RF_AS_THREAD);
    row = end;
  }
}
