#include "said/said.h"

#include "base/buffer.h"
#include "said/finding.h"

/* The question's sentences, with a list that stands in them or is the request itself. */
static rf_str prompt_of(const rf_bot_text *m, const rf_finding *found) {
  const rf_asking *asking = &found->asking;
  const rf_listing *list = asking->first ? rf_list_after(m, asking->last) : found->list;
  const rf_passage *last = list ? &m->passages[list->items[list->count - 1].first] : NULL;
  if (!asking->first)
    return last ? rf_text_of(
                      m, (rf_run){m->passages[list->items[0].first].bytes.first, last->bytes.end})
                : RF_STR("");
  const bool runs_on = last && last->is_inline && !asking->first->has_question_mark;
  return rf_text_of(
      m, (rf_run){asking->first->bytes.first, runs_on ? last->bytes.end : asking->last->bytes.end});
}

static void number_options(rf_arena *arena, const rf_offering *offering) {
  rf_buffer ids = rf_buffer_make(arena);
  for (size_t i = 0; i < offering->count; i++) {
    const size_t start = ids.length;
    rf_buffer_add_number(&ids, i + 1);
    rf_buffer_add_char(&ids, '\0');
    if (arena->failed) return;
    /* A buffer that grows leaves its old text in the arena. */
    offering->options[i].id = rf_str_of(ids.data + start);
  }
}

static bool allows_several(const rf_bot_text *m) {
  for (const rf_sentence *s = m->sentences; s < m->sentences + m->sentence_count; s++)
    if (!s->list && RF_ANY_OF(rf_roles_union(s->roles, s->bracketed), SEVERAL) &&
        (rf_asks(s) || !rf_negates(m, s->words)))
      return true;
  return false;
}

static rf_question choice_of(const rf_bot_text *m, rf_finding *found) {
  rf_offering *offering = &found->offering;
  number_options(m->arena, offering);
  rf_mark_recommended(m, found->list, offering);
  return (rf_question){RF_QUESTION_OF_CHOICE,
                       prompt_of(m, found),
                       .options = {offering->options, offering->count},
                       .multi = allows_several(m),
                       .numbered = offering->numbered,
                       .lettered = offering->lettered,
                       .rule = found->rule};
}

static rf_question question_of(const rf_bot_text *m) {
  rf_finding found = rf_apply_said_rules(m);
  if (found.offering.count) return choice_of(m, &found);
  if (!found.is_consent) return (rf_question){.rule = found.rule};
  return (rf_question){RF_QUESTION_OF_CONSENT, prompt_of(m, &found),
                       rf_trim(rf_plain_text(&m->plain)), .rule = found.rule};
}

rf_question rf_find_question(rf_arena *arena, const rf_library *library,
                             const rf_language *language, rf_str message) {
  const rf_question none = {.rule = "nothing_asked"};
  rf_bot_text m;
  if (!message.length || !rf_read_bot_text(arena, library, language, message, &m)) return none;
  const rf_question question = question_of(&m);
  return arena->failed ? none : question;
}
