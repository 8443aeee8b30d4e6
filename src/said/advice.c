/* Which option the bot recommends. "Go with your recommendation" acts on it, so any doubt means
 * none. */
#include "base/tuning.h"
#include "said/offer.h"

typedef struct tally {
  size_t option;
  bool has_one, is_torn;
} tally;

static void count(tally *t, size_t option) {
  t->is_torn |= t->has_one && t->option != option;
  t->has_one = true;
  t->option = option;
}

/* The clause that recommends, less its reasons; or no words if it is negated or has a condition. */
static rf_run advising_words(const rf_bot_text *m, const rf_sentence *s, uint32_t cue) {
  rf_run clause = {cue, m->cues[cue].end};
  while (clause.first > s->words.first && !rf_token_at(m, clause.first)->pause) clause.first--;
  for (; clause.end < s->words.end; clause.end++) {
    const uint32_t at = clause.end;
    if (RF_CUE_HAS(m, at, ASIDE) || RF_MEANS(m, at, BECAUSE, CONTRAST) ||
        (rf_token_at(m, at)->pause && at > m->cues[cue].end && !RF_CUE_HAS(m, at - 1, LEAD_IN)))
      break;
  }
  for (uint32_t at = clause.first; at < clause.end; at++) {
    const rf_phrase phrase = rf_said_phrase(m, RF_ROOT_PHRASES, (rf_run){at, clause.end}, false);
    if (!RF_CUE_HAS(m, at, ADVICE) && RF_HAS(&phrase, NEGATION, NEGATION_AFTER, EXCEPT, DISLIKE))
      return (rf_run){0};
  }
  for (uint32_t at = s->words.first; at < s->words.end; at++)
    if (RF_MEANS(m, at, CONDITION) && !RF_CUE_HAS(m, at, ADVICE) &&
        !(at >= clause.end && RF_MEANS(m, at, BECAUSE)))
      return (rf_run){0};
  return clause;
}

static uint32_t advice_in(const rf_bot_text *m, rf_run words) {
  while (words.first < words.end && !RF_CUE_HAS(m, words.first, ADVICE)) words.first++;
  return words.first;
}

/* A note on an item, such as "(recommended)", is about that item unless it names another. */
static void read_notes(const rf_bot_text *m, const rf_offering *offering, size_t option,
                       rf_run sentences, tally *t) {
  for (const rf_sentence *s = m->sentences + sentences.first; s < m->sentences + sentences.end;
       s++) {
    const uint32_t cue = advice_in(m, s->words);
    if (cue == s->words.end || t->is_torn) continue;
    const rf_run clause = advising_words(m, s, cue);
    if (!rf_run_length(clause)) continue;
    const uint32_t after = m->cues[cue].end;
    /* "Recommended dose" and "I suggest a backup first" recommend something else. */
    bool has_object = false;
    for (uint32_t at = after; at < clause.end; at++)
      has_object |= !rf_is_small_word(m, at) && !RF_CUE_HAS(m, at, ITEM, LEAD_IN, POINTING);
    const bool is_own_name =
        cue < offering->names[option].end && cue >= offering->names[option].first;
    if (is_own_name || (has_object && !rf_token_at(m, after)->pause)) continue;
    count(t, option);
  }
}

static void read_list_notes(const rf_bot_text *m, const rf_listing *list,
                            const rf_offering *offering, tally *t) {
  const bool are_columns = list->head && offering->names[0].first < list->head->words.end;
  for (size_t i = 0; i < offering->count; i++) {
    const uint32_t after = offering->names[i].end;
    if (are_columns) {
      if (after < m->word_count && RF_CUE_HAS(m, after, ADVICE)) count(t, i);
      continue;
    }
    const rf_run item = list->items[i];
    read_notes(
        m, offering, i,
        (rf_run){m->passages[item.first].sentences.first, m->passages[item.end - 1].sentences.end},
        t);
  }
}

static void read_advising_sentences(const rf_bot_text *m, const rf_offering *offering, tally *t) {
  size_t read = 0;
  for (const rf_sentence *s = m->sentences; s < m->sentences + m->sentence_count; s++) {
    const uint32_t cue = advice_in(m, s->words);
    if (s->list || cue == s->words.end) continue;
    t->is_torn |= ++read > RF_MAX_ADVISING_SENTENCES;
    if (t->is_torn) return;
    rf_run clause = advising_words(m, s, cue);
    /* Under the title "My recommendation", the next sentence gives it. */
    if (s->passage->title && clause.end == m->cues[cue].end && clause.end == s->words.end &&
        s + 1 < m->sentences + m->sentence_count && advice_in(m, s[1].words) == s[1].words.end)
      clause = advising_words(m, s + 1, s[1].words.first);
    const uint32_t named = rf_options_named(m, offering, clause);
    for (size_t i = 0; named && i < offering->count; i++)
      if (named >> i & 1) count(t, i);
  }
}

void rf_mark_recommended(const rf_bot_text *m, const rf_listing *list, rf_offering *offering) {
  tally t = {0};
  if (list) read_list_notes(m, list, offering, &t);
  read_advising_sentences(m, offering, &t);
  if (t.has_one && !t.is_torn) offering->options[t.option].recommended = true;
}
