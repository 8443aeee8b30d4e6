/* Gathers marked lines into lists, and gives each item the lines under it. */
#include "base/tuning.h"
#include "said/message.h"

typedef struct gatherer {
  rf_bot_text *m;
  rf_run *items; /* for all lists */
  size_t item_count;
  /* Where a search for each style has failed, so that no line is searched twice. */
  uint32_t tried[RF_LIST_STYLE_COUNT];
} gatherer;

static bool has_asking_sentence(const rf_bot_text *m, const rf_passage *p) {
  for (uint32_t i = p->sentences.first; i < p->sentences.end; i++)
    if (m->sentences[i].form != RF_STATEMENT) return true;
  return false;
}

static bool is_lead(const rf_bot_text *m, const rf_passage *p) {
  return rf_ends_in_colon(m, p->words, p->bytes.end);
}

/* "Summary" and "Your options" head a part of the message. */
static bool is_section(const rf_bot_text *m, const rf_passage *p) {
  rf_roles roles = {0};
  size_t others = 0;
  for (uint32_t at = p->mark.body; at < p->words.end; at++) {
    if (rf_token_at(m, at)->kind == RF_TOKEN_EMOJI || rf_word_is_in(m, at, RF_IN_BRACKETS))
      continue;
    if (p->title == RF_BOLD_TITLE && !rf_word_is_in(m, at, RF_IN_BOLD)) break;
    roles = rf_roles_union(roles, m->cues[at].roles);
    others += !rf_roles_any(m->cues[at].roles) && !rf_is_small_word(m, at);
  }
  return (others <= 1 && RF_ANY_OF(roles, OFFERING)) ||
         (!others && RF_ANY_OF(roles, SECTION, REPORTING, ADVICE));
}

/* "Pros:" and "Price:" belong to the item above. */
static bool is_facet(const rf_bot_text *m, const rf_passage *p) {
  return rf_run_length(p->sentences) &&
         rf_opens_with_facet(m, m->sentences[p->sentences.first].words);
}

/* ---- Which lines are items ---- */

static bool is_bare_item(const rf_bot_text *m, const rf_passage *p) {
  if (p == m->passages || p->block.kind != RF_BLOCK_TEXT || rf_run_length(p->sentences) != 1 ||
      rf_run_length(p->words) > RF_MAX_BARE_ITEM_WORDS || is_lead(m, p) ||
      m->sentences[p->sentences.first].has_full_stop)
    return false;
  if (p[-1].mark.style == RF_BY_LINES) return !p->after_blank;
  return !p[-1].mark.style && rf_run_length(p[-1].sentences) &&
         (is_lead(m, p - 1) || m->sentences[p[-1].sentences.end - 1].has_question_mark);
}

static rf_list_style settled_style(const rf_bot_text *m, const rf_passage *p) {
  const rf_list_style style = p->mark.style;
  if (style && style < RF_BY_TITLES) return style;
  if (!rf_run_length(p->sentences) || has_asking_sentence(m, p) ||
      m->sentences[p->sentences.first].is_drafted)
    return RF_UNMARKED;
  if (style == RF_BY_TITLES) return is_section(m, p) || is_facet(m, p) ? RF_UNMARKED : style;
  if (style == RF_BY_EMOJI)
    return is_lead(m, p) || RF_ANY_OF(rf_cues_in(m, p->words), OFFERING) ? RF_UNMARKED : style;
  return is_bare_item(m, p) ? RF_BY_LINES : RF_UNMARKED;
}

/* ---- One list ---- */

static bool is_indented(const rf_passage *first, const rf_passage *p) {
  return p->block.indent >= first->block.indent + 2;
}

static bool is_sibling(const rf_passage *first, const rf_passage *p) {
  if (p->mark.style != first->mark.style || p->mark.sign != first->mark.sign) return false;
  if (first->block.marker && p->block.marker)
    return p->block.depth - p->block.opened == first->block.depth - first->block.opened;
  return !is_indented(first, p) && !is_indented(p, first) &&
         (p->title == first->title || p->mark.style == RF_BY_NAMES);
}

/* Whether a line that is no sibling may stand between two items. */
static bool may_stand_between(const rf_bot_text *m, const rf_passage *first, const rf_passage *p) {
  const rf_list_style style = first->mark.style;
  if (style == RF_BY_ROWS || style == RF_BY_LINES) return false;
  if (is_indented(first, p)) return true;
  if (!p->mark.style && rf_run_length(p->sentences) &&
      m->sentences[p->sentences.end - 1].has_question_mark)
    return false;
  if (rf_style_counts(style)) return true;
  if (style == RF_BY_TITLES)
    return !p->title || p->title > first->title || (p->title == first->title && is_facet(m, p));
  if (p->mark.style) return p->mark.style == RF_BY_BULLETS && !p->after_blank;
  return !p->after_blank && !p->title && !is_lead(m, p) && !has_asking_sentence(m, p);
}

/* Whether a counted sibling goes on with the list. `is_apart` says that prose stands before it. */
static bool counts_on(const rf_passage *last, const rf_passage *p, bool is_apart) {
  if (!rf_style_counts(p->mark.style) || p->mark.place == last->mark.place + 1) return true;
  return !is_apart && p->mark.style == RF_BY_NUMBERS &&
         (p->mark.place != 1 || last->mark.place == 1);
}

/* An item's paragraphs that are not indented. */
static uint32_t loose_paragraphs(const rf_bot_text *m, rf_run item) {
  const rf_passage *first = &m->passages[item.first];
  uint32_t count = 0;
  for (const rf_passage *p = first + 1; p < m->passages + item.end; p++)
    if (!is_indented(first, p) && p->block.kind != RF_BLOCK_BREAK)
      count += !count || p->after_blank;
  return count;
}

/* Only an indent shows where the last item ends, so it has no more paragraphs than another. */
static uint32_t end_of_last_item(const rf_bot_text *m, uint32_t start, uint32_t paragraphs) {
  const rf_passage *first = &m->passages[start], *p = first + 1;
  for (uint32_t count = 0; p < m->passages + m->passage_count; p++) {
    const bool asks = !p->mark.style && has_asking_sentence(m, p);
    if (is_indented(first, p) && !(asks && p->after_blank)) continue;
    if (p->block.kind == RF_BLOCK_BREAK || asks || is_sibling(first, p)) break;
    if (!is_facet(m, p) && (p->title || (is_lead(m, p) && p->after_blank))) break;
    const bool is_sublist = p->mark.style == RF_BY_BULLETS && !p->after_blank && first->title;
    count += !count || p->after_blank;
    if (count > paragraphs && !is_sublist) break;
  }
  return (uint32_t)(p - m->passages);
}

/* Returns where it stopped looking. */
static uint32_t gather(const rf_bot_text *m, uint32_t start, rf_listing *list) {
  const rf_passage *first = &m->passages[start];
  uint32_t at = start + 1, last = start, paragraphs = 0;
  for (bool is_apart = false; at < m->passage_count; at++) {
    const rf_passage *p = &m->passages[at];
    if (!is_sibling(first, p)) {
      if (!may_stand_between(m, first, p)) break;
      is_apart |= !is_indented(first, p) && !p->mark.style && (p->after_blank || is_lead(m, p));
      continue;
    }
    if (!counts_on(&m->passages[last], p, is_apart)) break;
    list->items[list->count++] = (rf_run){last, at};
    const uint32_t loose = loose_paragraphs(m, (rf_run){last, at});
    if (loose > paragraphs) paragraphs = loose;
    last = at;
    is_apart = false;
  }
  if (list->count)
    list->items[list->count++] = (rf_run){last, end_of_last_item(m, last, paragraphs)};
  return at;
}

/* Titles may also head sections, or groups of options. They are items only if all have the same
 * shape, and the lines under them read as descriptions. */
static bool titles_are_items(const rf_bot_text *m, const rf_listing *list) {
  enum { WORDS_OF_A_DESCRIPTION = 3 };
  size_t with_bullets = 0, bullets = 0, descriptions = 0;
  for (const rf_run *item = list->items; item < list->items + list->count; item++) {
    const size_t before = bullets;
    for (const rf_passage *p = &m->passages[item->first + 1]; p < m->passages + item->end; p++) {
      if (rf_style_counts(p->mark.style) || p->mark.style == RF_BY_ROWS ||
          has_asking_sentence(m, p))
        return false;
      if (p->mark.style != RF_BY_BULLETS || p->mark.body >= p->words.end) continue;
      bullets++;
      descriptions += is_facet(m, p) || (rf_run_length(p->words) >= WORDS_OF_A_DESCRIPTION &&
                                         !rf_word_is_number(&m->words[p->mark.body]) &&
                                         !rf_word_is_in(m, p->mark.body, RF_IN_BOLD));
    }
    with_bullets += bullets > before;
  }
  return !bullets || (with_bullets == list->count && 2 * descriptions >= bullets);
}

/* "Here are" and "I can" also introduce facts and steps, unless the items finish the sentence. */
static bool lead_offers(const rf_bot_text *m, const rf_listing *list) {
  if (list->style == RF_BY_NAMES || list->style == RF_BY_KEYS) return true;
  if (!RF_ANY_OF(list->lead, OFFERING) || RF_ANY_OF(list->lead, ASIDE_EXAMPLE)) return false;
  if (list->names_options) return true;
  const rf_sentence *last = &m->sentences[list->sentences.first - 1];
  return !RF_ANY_OF(list->lead, REPORTING) && (RF_ANY_OF(list->lead, OFFERING_FRAME) ||
                                               RF_CUE_HAS(m, last->words.end - 1, OFFERING_OWN));
}

/* From the nearest of the sentences before it that says what kind of list it is. */
static void read_lead(const rf_bot_text *m, rf_listing *list) {
  for (uint32_t at = list->sentences.first; at-- > 0 && !rf_roles_any(list->lead);) {
    const rf_sentence *s = &m->sentences[at];
    if (s->list || list->sentences.first - at > RF_MAX_LEAD_SENTENCES) break;
    if (!RF_HAS(s, OFFERING, REPORTING, ASIDE_EXAMPLE, WHICH)) continue;
    list->lead = s->roles;
    for (uint32_t word = s->words.first; word < s->words.end; word++)
      list->names_options |= RF_CUE_HAS(m, word, OFFERING) &&
                             !RF_CUE_HAS(m, word, OFFERING_FRAME, OFFERING_OWN, OFFERING_WEAK);
  }
  list->is_offered = lead_offers(m, list);
}

/* Returns the passage after the list that starts at `start`, or after that passage. */
static uint32_t add_list(gatherer *g, uint32_t start) {
  rf_bot_text *m = g->m;
  const rf_passage *first = &m->passages[start];
  rf_listing list = {first->mark.style, g->items + g->item_count, .count = 0};
  if (!list.style || start < g->tried[list.style]) return start + 1;
  const uint32_t searched = gather(m, start, &list);
  if (!list.count || (list.style == RF_BY_TITLES && !titles_are_items(m, &list))) {
    /* The lines under a lone title may be a list of titles themselves. */
    if (list.count || list.style != RF_BY_TITLES) g->tried[list.style] = searched;
    return start + 1;
  }
  const uint32_t end = list.items[list.count - 1].end;
  list.sentences = (rf_run){first->sentences.first, m->passages[end - 1].sentences.end};
  list.head = start && first[-1].block.kind == RF_BLOCK_TABLE_HEAD ? first - 1 : NULL;
  if (list.head) list.sentences.first = list.head->sentences.first;
  read_lead(m, &list);
  for (uint32_t i = list.sentences.first; i < list.sentences.end; i++)
    m->sentences[i].list = &m->lists[m->list_count];
  m->lists[m->list_count++] = list;
  g->item_count += list.count;
  return end;
}

bool rf_read_lists(rf_bot_text *m) {
  gatherer g = {m, RF_NEW(m->arena, rf_run, m->passage_count), .item_count = 0};
  m->lists = RF_NEW(m->arena, rf_listing, m->passage_count / 2);
  if (m->arena->failed) return false;
  for (rf_passage *p = m->passages; p < m->passages + m->passage_count; p++)
    p->mark.style = settled_style(m, p);
  for (uint32_t at = 0; at < m->passage_count;) at = add_list(&g, at);
  return true;
}
