/* What a list is a list of. */
#include "base/tuning.h"
#include "said/asking.h"

static const rf_passage *line_of(const rf_bot_text *m, const rf_listing *list, size_t item) {
  return &m->passages[list->items[item].first];
}

static rf_run body_of(const rf_bot_text *m, const rf_listing *list, size_t item) {
  const rf_passage *p = line_of(m, list, item);
  return rf_run_length(p->sentences) ? m->sentences[p->sentences.first].words : (rf_run){0};
}

bool rf_lists_facts(const rf_bot_text *m, const rf_listing *list) {
  uint32_t facet = 0;
  for (size_t i = 0; list->style != RF_BY_ROWS && i < list->count; i++) {
    const rf_run words = body_of(m, list, i);
    if (!rf_opens_with_facet(m, words)) continue;
    if (facet && !rf_same_said_word(m, facet, words.first)) return true;
    facet = words.first;
  }
  return false;
}

bool rf_lists_values(const rf_bot_text *m, const rf_listing *list) {
  for (size_t i = 0; i < list->count; i++) {
    const rf_run words = body_of(m, list, i);
    uint32_t at = words.first + 1;
    while (at < words.end && !rf_find_mark(rf_gap_before(m, at), U":")) at++;
    if (at >= words.end && rf_run_length(list->items[i]) == 1) return false;
  }
  return !rf_lists_questions(m, list);
}

bool rf_lists_questions(const rf_bot_text *m, const rf_listing *list) {
  for (uint32_t i = list->sentences.first; i < list->sentences.end; i++) {
    const rf_sentence *s = &m->sentences[i];
    if (!s->has_question_mark || s->passage->block.kind == RF_BLOCK_TABLE_HEAD) continue;
    /* The mark after a list in one sentence is that sentence's. */
    if (s->passage->is_inline && i + 1 == list->sentences.end && !RF_HAS(s, PROPOSAL, POLAR))
      continue;
    const bool is_answered = i + 1 < s->passage->sentences.end && !rf_asks(s + 1);
    if (!is_answered || RF_HAS(s, PROPOSAL, ADDRESSEE, TELL)) return true;
  }
  return false;
}

bool rf_lists_the_persons_words(const rf_bot_text *m, const rf_listing *list) {
  bool is_their_own = false;
  for (const rf_sentence *s = m->sentences + list->sentences.first;
       s < m->sentences + list->sentences.end; s++) {
    if (!s->has_question_mark) continue;
    if (RF_HAS(s, PROPOSAL, TELL, WHICH)) return false;
    for (uint32_t at = s->words.first; at < s->words.end; at++)
      is_their_own |= RF_MEANS(m, at, ARTICLE_POSSESSIVE) && !RF_CUE_HAS(m, at, ADDRESSEE);
  }
  return is_their_own;
}

bool rf_items_are_joined_by(const rf_bot_text *m, const rf_listing *list, rf_roles roles) {
  const rf_passage *last = line_of(m, list, list->count - 1);
  const uint32_t places[] = {last[-1].words.end - 1, last->mark.body};
  for (size_t i = !rf_run_length(last[-1].words); i < RF_COUNT(places); i++)
    if (places[i] < last->words.end &&
        rf_meaning_has(rf_word_meaning(&m->lexicon, &m->words[places[i]]), roles))
      return true;
  return false;
}

bool rf_lists_yes_and_no(const rf_bot_text *m, const rf_listing *list) {
  for (size_t i = 0; i < list->count; i++) {
    const rf_phrase opening = rf_said_phrase(m, RF_ROOT_PHRASES, body_of(m, list, i), true);
    if (!i && !RF_HAS(&opening, YES)) return false;
    if (RF_HAS(&opening, NO, REFUSE, EXIT)) return true;
  }
  return false;
}

static bool is_dismissed(const rf_bot_text *m, const rf_listing *list) {
  return !list->is_offered && (RF_ANY_OF(list->lead, REPORTING) || rf_lists_facts(m, list));
}

/* ---- Its topic ---- */

bool rf_words_hold_topic(const rf_bot_text *m, rf_run words, const rf_sentence *question) {
  /* The noun may have a word before it, as in "which delivery slot". */
  for (uint32_t topic = question->topic; topic < question->topic + 2; topic++) {
    if (topic >= question->asked.end || RF_CUE_HAS(m, topic, PROPOSAL, POLAR, ADDRESSEE)) break;
    if (rf_is_small_word(m, topic) && !RF_CUE_HAS(m, topic, FACET)) continue;
    for (uint32_t at = words.first; at < words.end; at++)
      if (rf_same_said_word(m, topic, at)) return true;
  }
  return false;
}

static bool lead_holds_topic(const rf_bot_text *m, const rf_listing *list, const rf_sentence *q) {
  /* Any other column's name is a feature of the options. */
  if (list->head && rf_run_length(list->head->words) &&
      rf_words_hold_topic(m, (rf_run){list->head->words.first, list->head->words.first + 1}, q))
    return true;
  for (uint32_t at = list->sentences.first; at-- > 0;) {
    if (m->sentences[at].list || list->sentences.first - at > RF_MAX_LEAD_SENTENCES) break;
    if (rf_words_hold_topic(m, m->sentences[at].words, q)) return true;
  }
  return false;
}

/* Those of the sentence before it, and of a table's head. */
static rf_roles lead_roles(const rf_bot_text *m, const rf_listing *list) {
  const rf_roles head = list->head ? rf_cues_in(m, list->head->words) : (rf_roles){0};
  const uint32_t first = list->sentences.first;
  return first ? rf_roles_union(head, m->sentences[first - 1].roles) : head;
}

/* "Where?" is put to a list of places, and "who?" to one of people. */
static bool lead_names_its_kind(const rf_bot_text *m, const rf_listing *list, uint32_t topic) {
  return rf_roles_meet(rf_roles_common(m->cues[topic].roles, RF_ROLES(PLACE, PERSON)),
                       lead_roles(m, list));
}

bool rf_list_fits_topic(const rf_bot_text *m, const rf_listing *list, const rf_sentence *question) {
  const uint32_t topic = question->topic;
  if (RF_CUE_HAS(m, topic, ITEM, OFFERING)) return !is_dismissed(m, list);
  size_t naming = 0, timed = 0;
  for (size_t i = 0; i < list->count; i++) {
    const rf_run words = line_of(m, list, i)->words;
    naming += rf_words_hold_topic(m, words, question);
    timed += RF_CUE_HAS(m, topic, FACET_TIME) && rf_names_a_time(m, words);
  }
  if (RF_CUE_HAS(m, topic, FACET_TIME)) return timed == list->count;
  if (naming == list->count) return true;
  if (RF_ANY_OF(list->lead, REPORTING) && !list->is_offered) return false;
  if (lead_holds_topic(m, list, question) || lead_names_its_kind(m, list, topic)) return true;
  if (!RF_HAS(question, WHICH) || RF_CUE_HAS(m, topic, FACET)) return false;
  if (list->is_offered || RF_ANY_OF(list->lead, OFFERING_WEAK) || !list->sentences.first)
    return true;
  /* "Which ride do you want?" is put to what was listed, unless that is already theirs. */
  return RF_HAS(question, PROPOSAL) && !RF_CUE_HAS(m, topic, PLACE, PERSON) &&
         !RF_CUE_HAS(m, m->sentences[list->sentences.first - 1].words.first, ADDRESSEE);
}

bool rf_list_answers_request(const rf_bot_text *m, const rf_listing *list,
                             const rf_sentence *request) {
  rf_sentence named = *request;
  const uint32_t tell = rf_find_cue(m, request->asked, RF_ROLES(TELL));
  if (!list->names_options || tell == request->asked.end) return false;
  for (named.topic = m->cues[tell].end; named.topic < request->asked.end; named.topic++)
    if (!RF_CUE_HAS(m, named.topic, TELL, LEAD_IN) && !rf_is_small_word(m, named.topic)) break;
  for (uint32_t at = named.topic; at < request->asked.end; at++)
    if (rf_follows_and(m, at)) return false;
  return lead_holds_topic(m, list, &named);
}

/* ---- The list beside a question ---- */

const rf_listing *rf_list_after(const rf_bot_text *m, const rf_sentence *s) {
  const rf_sentence *end = m->sentences + m->sentence_count;
  for (const rf_sentence *next = s + 1; next < end && next - s <= RF_MAX_LEAD_SENTENCES + 1;
       next++) {
    if (next->list) return next->list;
    if (RF_HAS(next, SETTLED) || (next->has_question_mark && next->passage != s->passage)) break;
  }
  return NULL;
}

/* Notes or a comparison may follow the options, but a second count would be mistaken for theirs. */
static const rf_listing *before_comments(const rf_bot_text *m, const rf_listing *nearest) {
  bool are_notes = true;
  for (const rf_listing *list = nearest; list > m->lists; list--) {
    if (list->is_offered || rf_style_counts(list->style)) break;
    const bool is_afterthought = RF_ANY_OF(list[-1].lead, OFFERING) && !rf_roles_any(list->lead) &&
                                 list[-1].style != list->style;
    are_notes &= is_afterthought || is_dismissed(m, list);
    if (list[-1].is_offered || (are_notes && !is_dismissed(m, list - 1))) return list - 1;
  }
  return nearest;
}

/* Whether an earlier list may be more of the same options, or the ones that are meant. */
static bool has_rival(const rf_bot_text *m, const rf_listing *list) {
  for (const rf_listing *other = m->lists; other < list; other++) {
    if (other->is_offered) return true;
    if (!list->is_offered && !is_dismissed(m, other) &&
        (other->style == list->style || other->style == RF_BY_ROWS ||
         rf_style_counts(other->style)))
      return true;
  }
  return false;
}

const rf_listing *rf_list_before(const rf_bot_text *m, const rf_sentence *s) {
  const rf_listing *nearest = NULL;
  for (size_t i = 0; i < m->list_count && m->sentences + m->lists[i].sentences.end <= s; i++)
    nearest = &m->lists[i];
  if (!nearest || s - (m->sentences + nearest->sentences.end) > RF_MAX_REMARK_SENTENCES)
    return NULL;
  const rf_listing *list = before_comments(m, nearest);
  for (const rf_sentence *between = m->sentences + list->sentences.end; between < s; between++)
    if (!between->list && RF_HAS(between, SETTLED)) return NULL;
  return has_rival(m, list) ? NULL : list;
}
