/* Turns a list's items into options. */
#include "base/buffer.h"
#include "base/tuning.h"
#include "said/offer.h"
#include "text/utf8.h"

/* How an item is counted, by its own mark or by one inside it, as in "- Option A: ...". */
static rf_item_mark innermost_mark(const rf_bot_text *m, const rf_passage *p, size_t index) {
  const rf_item_mark inner = rf_counting_mark_at(m, p->words, p->mark.body);
  const bool is_initial = inner.style == RF_BY_LETTERS && rf_style_counts(p->mark.style);
  return inner.place == index + 1 && !is_initial ? inner : p->mark;
}

static bool has_inner_marks(const rf_bot_text *m, const rf_listing *list) {
  for (size_t i = 0; i < list->count; i++) {
    const rf_passage *p = &m->passages[list->items[i].first];
    if (innermost_mark(m, p, i).body == p->mark.body) return false;
  }
  return true;
}

/* Whether a colon or a dash sets the words from `at` apart from the name before them. */
static bool starts_details(const rf_bot_text *m, uint32_t at) {
  const rf_str gap = rf_gap_before(m, at);
  const char *mark = rf_find_mark(gap, U":-–—|→");
  if (!mark || m->plain.marks[mark - m->plain.text] & (RF_LITERAL | RF_IN_BRACKETS)) return false;
  const bool is_spaced = !rf_word_is(&m->words[at], RF_TOKEN_JOINED);
  if (rf_find_mark(gap, U":—")) return rf_token_at(m, at)->pause != RF_PAUSE_NONE;
  /* "9 AM - 10 AM" is one name. */
  const bool is_range =
      rf_word_is_number(&m->words[at]) && !rf_token_at(m, at)->signs &&
      (rf_word_is_number(&m->words[at - 1]) || (at > 1 && rf_word_is_number(&m->words[at - 2])));
  return is_spaced && mark > gap.data && !is_range;
}

static bool is_note(const rf_bot_text *m, uint32_t at) {
  return RF_CUE_HAS(m, at, ADVICE) && m->cues[at].starts_phrase && m->cues[at].opens_clause;
}

/* Whether the name among `words` ends before word `at`. A dash in its bold part does not. */
static bool ends_name(const rf_bot_text *m, rf_run words, uint32_t at) {
  const bool was_bold = rf_word_is_in(m, at - 1, RF_IN_BOLD),
             is_bold = rf_word_is_in(m, at, RF_IN_BOLD);
  if (was_bold && !is_bold && rf_word_is_in(m, at, RF_IN_BRACKETS)) return true;
  const bool is_in_bold_part = was_bold && is_bold && !rf_word_is_in(m, words.end - 1, RF_IN_BOLD);
  return rf_ends_sentence(m, at) || (starts_details(m, at) && !is_in_bold_part);
}

/* The words of a name: up to its details, or without `splits` to the end of its line. */
static rf_run name_in(const rf_bot_text *m, rf_run words, bool splits) {
  words = rf_without_emoji(m, words);
  bool has_word = false;
  for (uint32_t at = words.first + 1; at < words.end; at++) {
    /* A price or a time alone is too little for a name. */
    has_word |= !rf_word_is_number(&m->words[at - 1]);
    if (is_note(m, at) || (splits && has_word && ends_name(m, words, at))) words.end = at;
  }
  while (rf_run_length(words) > 1 && (rf_token_at(m, words.end - 1)->kind == RF_TOKEN_EMOJI ||
                                      RF_CUE_HAS(m, words.end - 1, ALTERNATIVE)))
    words.end--;
  if (rf_run_length(words) > 1 && RF_CUE_HAS(m, words.first, ALTERNATIVE) &&
      m->cues[words.first].end < words.end)
    words.first = m->cues[words.first].end;
  return words;
}

/* "**Fix it now** and run the tests" is also called by its bold words, and any other name by those
 * before its brackets. */
static rf_run short_name(const rf_bot_text *m, rf_run name) {
  const bool is_bold = rf_word_is_in(m, name.first, RF_IN_BOLD);
  uint32_t end = name.first;
  while (end < name.end &&
         (is_bold ? rf_word_is_in(m, end, RF_IN_BOLD) : !rf_word_is_in(m, end, RF_IN_BRACKETS)))
    end++;
  return (rf_run){name.first, end};
}

/* The first byte of word `at`, or of the bracket that opens before it, after byte `from`. */
static uint32_t start_of_details(const rf_bot_text *m, uint32_t at, uint32_t from) {
  uint32_t start = rf_bytes_of_words(m, (rf_run){at, at + 1}).first;
  while (start > from && m->plain.marks[start - 1] & RF_IN_BRACKETS) start--;
  return start;
}

/* The item's text after its name. The title of a group of later items is no part of it. */
static rf_str description_of(const rf_bot_text *m, rf_run item, rf_run name, rf_str label) {
  const rf_passage *first = &m->passages[item.first], *last = first;
  while (last + 1 < m->passages + item.end &&
         (first->title || !last[1].title || last[1].block.indent > first->block.indent))
    last++;
  uint32_t at = name.end;
  while (at < last->words.end && (rf_token_at(m, at)->kind == RF_TOKEN_EMOJI ||
                                  (at + 1 == last->words.end && RF_CUE_HAS(m, at, ALTERNATIVE))))
    at++;
  rf_run bytes = {(uint32_t)(label.data + label.length - m->plain.text), last->bytes.end};
  if (bytes.first >= rf_token_at(m, name.end - 1)->end)
    bytes.first = at < last->words.end ? start_of_details(m, at, bytes.first) : bytes.end;
  const rf_str text = rf_text_of(m, bytes);
  return text.length ? text : (rf_str){0};
}

static bool read_item(const rf_bot_text *m, const rf_listing *list, size_t i, bool is_inner,
                      bool splits, rf_offering *offering) {
  const rf_passage *p = &m->passages[list->items[i].first];
  const rf_item_mark mark = is_inner ? innermost_mark(m, p, i) : p->mark;
  rf_run name = name_in(m, (rf_run){mark.body, p->words.end}, splits);
  /* "Option 1" alone on its line is the only name that the item has. */
  const bool is_nameless = !rf_run_length(name) || is_note(m, name.first);
  if (is_nameless && mark.style == RF_BY_NAMES)
    name = (rf_run){is_inner ? p->mark.body : p->words.first, mark.body};
  if (!rf_name_option(m, offering, i, name)) return false;
  rf_option *option = &offering->options[i];
  option->description = description_of(m, list->items[i], name, option->label);
  if (splits) rf_give_alias(m, option, short_name(m, name));
  return true;
}

static bool read_items(const rf_bot_text *m, const rf_listing *list, bool is_inner, bool splits,
                       rf_offering *offering) {
  for (size_t i = 0; i < list->count; i++) {
    offering->options[i] = (rf_option){0};
    if (!read_item(m, list, i, is_inner, splits, offering)) return false;
  }
  return true;
}

/* Markdown counts a list whose numbers are all 1. */
static bool counts_from_one(const rf_bot_text *m, const rf_listing *list) {
  const bool are_all_one = m->passages[list->items[1].first].mark.place == 1;
  for (size_t i = 0; i < list->count; i++)
    if (m->passages[list->items[i].first].mark.place != (are_all_one ? 1 : i + 1)) return false;
  return true;
}

/* An ask can only say that it counts 1, 2, 3 or a, b, c. Any other mark goes into its label. */
static void put_mark_in_label(const rf_bot_text *m, const rf_item_mark *mark, rf_option *option) {
  rf_buffer label = rf_buffer_make(m->arena);
  char letter[4];
  if (mark->sign)
    rf_buffer_add(&label, (rf_str){letter, rf_utf8_put(letter, mark->sign + mark->place - 1)});
  else rf_buffer_add_number(&label, mark->place);
  rf_buffer_add_text(&label, ". ");
  rf_buffer_add(&label, rf_utf8_cut(option->label, RF_MAX_LABEL_BYTES - label.length));
  option->label = rf_buffer_text(&label);
}

static void read_counting(const rf_bot_text *m, const rf_listing *list, bool is_inner,
                          rf_offering *offering) {
  const rf_passage *first = &m->passages[list->items[0].first];
  const rf_item_mark marks[] = {first->mark, is_inner ? innermost_mark(m, first, 0) : first->mark};
  for (size_t layer = 0; layer <= is_inner; layer++) {
    if (!rf_style_counts(marks[layer].style)) continue;
    const bool is_regular = layer || counts_from_one(m, list);
    offering->numbered |= is_regular && !marks[layer].sign;
    offering->lettered |= is_regular && marks[layer].sign == 'a';
    if (is_regular && (!marks[layer].sign || marks[layer].sign == 'a')) continue;
    for (size_t i = 0; i < list->count; i++) {
      const rf_passage *p = &m->passages[list->items[i].first];
      const rf_item_mark mark = layer ? innermost_mark(m, p, i) : p->mark;
      put_mark_in_label(m, &mark, &offering->options[i]);
    }
  }
}

rf_offering rf_offering_of_list(const rf_bot_text *m, const rf_listing *list) {
  if (list->style == RF_BY_ROWS) return rf_offering_of_table(m, list);
  rf_offering offering = rf_offering_new(m, list->count);
  const bool is_inner = offering.count && has_inner_marks(m, list);
  if (!offering.count || !read_items(m, list, is_inner, true, &offering)) return (rf_offering){0};
  /* In "Order: A17" and "Order: B42", the details are the names. */
  if (rf_has_twins(&offering)) read_items(m, list, is_inner, false, &offering);
  read_counting(m, list, is_inner, &offering);
  return offering;
}
