#include "said/asking.h"

#include "base/tuning.h"

static bool opens_with(const rf_bot_text *m, const rf_sentence *s, rf_roles roles) {
  return rf_roles_meet(m->cues[s->words.first].roles, roles);
}

static bool opens_with_or(const rf_bot_text *m, const rf_sentence *s) {
  return opens_with(m, s, RF_ROLES(ALTERNATIVE));
}

/* ---- Two questions in one message ---- */

typedef struct pair {
  const rf_bot_text *m;
  const rf_asking *so_far;
  const rf_sentence *a, *b;
} pair;

typedef enum merger { SEVERAL, KEEP_FIRST, KEEP_SECOND, JOIN, MAKE_YES_OR_NO } merger;

static bool picks(const rf_sentence *s) { return s->form == RF_ASKS_WHICH; }

static bool is_yes_or_no(const rf_sentence *s) { return s->form == RF_ASKS_YES_OR_NO; }

/* Whether it only asks for the go-ahead on what was said, as "Shall I proceed?" does. */
static bool only_checks(const rf_bot_text *m, const rf_sentence *s) {
  if (!is_yes_or_no(s) || !RF_HAS(s, CHECK)) return false;
  for (uint32_t at = s->asked.first; at < s->asked.end && !RF_HAS(s, CHECK_REQUEST); at++)
    if (!rf_roles_any(m->cues[at].roles) && !rf_is_small_word(m, at)) return false;
  return true;
}

static bool adds_alternative(const pair *p) {
  return opens_with_or(p->m, p->b) && p->b == p->so_far->last + 1 &&
         p->so_far->form >= RF_ASKS_EITHER && p->b->form != RF_COURTESY &&
         !RF_HAS(p->b, WHICH, OPEN_QUESTION) && !p->b->demands;
}

static bool adds_way_out(const pair *p) {
  return opens_with_or(p->m, p->b) &&
         (p->b->form == RF_COURTESY || picks(p->a) || rf_list_after(p->m, p->a));
}

static bool adds_question(const pair *p) {
  const uint32_t first = p->b->words.first;
  return opens_with_or(p->m, p->b) || p->b->form == RF_COURTESY ||
         (p->b->has_question_mark && (RF_MEANS(p->m, first, AND) || p->m->words[first].after_and));
}

static bool both_have_lists(const pair *p) {
  const rf_listing *first = rf_list_after(p->m, p->a), *second = rf_list_after(p->m, p->b);
  return first && second && first != second;
}

static bool first_is_in_passing(const pair *p) {
  return rf_is_soft_offer(p->a) && !rf_is_soft_offer(p->b) &&
         (p->b->has_question_mark || !(rf_picks_loosely(p->b) || only_checks(p->m, p->b)));
}

static bool second_only_prompts(const pair *p) {
  if (rf_picks_loosely(p->b)) return !rf_list_after(p->m, p->b) || rf_list_after(p->m, p->a);
  return rf_is_soft_offer(p->b) && (!rf_is_soft_offer(p->a) || RF_HAS(p->b, CHECK));
}

static bool second_checks_again(const pair *p) {
  return only_checks(p->m, p->b) &&
         (is_yes_or_no(p->a) ||
          (RF_HAS(p->b, CHECK_REQUEST) && p->so_far->form != RF_ASKS_OPENLY)) &&
         !(RF_HAS(p->a, CHECK_REQUEST) && !p->a->has_question_mark && p->b->has_question_mark);
}

/* "Overwrite config.yml? [y/N]" */
static bool second_gives_the_answers(const pair *p) {
  return p->b == p->a + 1 && RF_HAS(p->b, CHECK_REQUEST) && p->a->has_question_mark &&
         p->so_far->form == RF_ASKS_OPENLY && !p->a->demands && !RF_HAS(p->a, OPEN_QUESTION, WHICH);
}

/* "Please confirm the details. A table for two, is that right?" */
static bool second_gives_the_details(const pair *p) {
  return RF_HAS(p->a, TELL_CONFIRMING) && !RF_HAS(p->a, ALTERNATIVE) && is_yes_or_no(p->b) &&
         RF_HAS(p->b, CHECK) && !RF_HAS(p->b, PROPOSAL);
}

static bool first_only_checks(const pair *p) {
  return only_checks(p->m, p->a) && is_yes_or_no(p->b) &&
         (RF_HAS(p->b, CHECK, FOLLOW_UP) || !p->a->has_question_mark);
}

/* "If so, send me the address" and "If neither works, tell me more" wait for the answer. */
static bool second_waits(const pair *p) {
  if (p->b->has_question_mark || (picks(p->b) && is_yes_or_no(p->a))) return false;
  return opens_with(p->m, p->b, RF_ROLES(ASIDE, FOLLOW_UP, PROPOSAL_CONDITIONAL)) ||
         (is_yes_or_no(p->a) && RF_HAS(p->b, FOLLOW_UP));
}

static bool second_picks_again(const pair *p) {
  if (!picks(p->b) || is_yes_or_no(p->a)) return false;
  if (p->b->topic && !RF_CUE_HAS(p->m, p->b->topic, ITEM) &&
      !rf_words_hold_topic(p->m, p->a->asked, p->b) && p->a->has_question_mark &&
      p->b->has_question_mark)
    return false;
  return p->so_far->form == RF_ASKS_EITHER || rf_list_after(p->m, p->a) ||
         (picks(p->a) && !rf_picks_loosely(p->a) && !p->b->has_question_mark) ||
         (RF_HAS(p->a, ALTERNATIVE) && !p->b->topic);
}

static bool second_narrows(const pair *p) {
  if (rf_picks_loosely(p->a)) return !rf_list_after(p->m, p->a);
  if (picks(p->b))
    return is_yes_or_no(p->a) &&
           (!p->b->has_question_mark || RF_HAS(p->b, FOLLOW_UP) || !p->b->topic);
  /* "How will you pay? Card or cash?" */
  return p->b->form == RF_ASKS_EITHER && p->b == p->a + 1 && p->a->form <= RF_ASKS_WHICH &&
         !p->a->demands && (!RF_HAS(p->b, PROPOSAL, POLAR) || (picks(p->a) && !p->a->topic));
}

/* The first that fits decides; otherwise they are two questions. */
static const struct {
  bool (*fits)(const pair *);
  merger merger;
} MERGERS[] = {
    {adds_alternative, JOIN},
    {adds_way_out, KEEP_FIRST},
    {adds_question, SEVERAL},
    {both_have_lists, SEVERAL},
    {first_is_in_passing, KEEP_SECOND},
    {second_only_prompts, KEEP_FIRST},
    {second_checks_again, KEEP_FIRST},
    {first_only_checks, KEEP_SECOND},
    {second_waits, KEEP_FIRST},
    {second_picks_again, KEEP_FIRST},
    {second_narrows, KEEP_SECOND},
    {second_gives_the_details, KEEP_SECOND},
    {second_gives_the_answers, MAKE_YES_OR_NO},
};

static void add_question(const rf_bot_text *m, rf_asking *asking, const rf_sentence *s) {
  merger merged = asking->first ? SEVERAL : KEEP_SECOND;
  const pair p = {m, asking, asking->first, s};
  for (size_t i = 0; asking->first && i < RF_COUNT(MERGERS); i++) {
    if (!MERGERS[i].fits(&p)) continue;
    merged = MERGERS[i].merger;
    break;
  }
  asking->is_one_of_several |= merged == SEVERAL || s->is_involved;
  asking->roles = rf_roles_union(asking->roles, rf_roles_union(s->roles, s->bracketed));
  if (merged == MAKE_YES_OR_NO) asking->form = RF_ASKS_YES_OR_NO;
  if (merged == KEEP_SECOND) asking->first = s;
  if (merged == KEEP_SECOND || merged == JOIN) {
    asking->last = s;
    asking->form = merged == JOIN ? RF_ASKS_EITHER : s->form;
  }
}

/* ---- Questions that wait for no answer ---- */

static bool addresses_the_person(const rf_sentence *s) {
  return RF_HAS(s, PROPOSAL, CHECK, WHICH, TELL, ADDRESSEE) && !RF_HAS(s, OPEN_QUESTION_EXPLAINING);
}

/* "The cause? A stale cache." `last` is the message's last question. */
static bool is_rhetorical(const rf_bot_text *m, const rf_sentence *s, const rf_sentence *last) {
  if (s == last) return false;
  const rf_sentence *next = s + 1;
  if (opens_with(m, next, RF_ROLES(SETTLED)) && !rf_asks(next)) return true;
  if (RF_MEANS(m, last->words.first, AND) || (rf_asks(next) && !next->list)) return false;
  if (s->passage->title && !next->list && s->passage != next->passage) return true;
  return !addresses_the_person(s) && RF_HAS(last, PROPOSAL, CHECK, WHICH) &&
         !(next->list && !s->passage->title && !RF_HAS(s, OPEN_QUESTION_EXPLAINING));
}

/* After "Is the light on?", only a caption or a remark on the coming answer leaves it open. */
static bool awaits_answer(const rf_asking *asking, const rf_sentence *remark) {
  if (!remark->has_full_stop && RF_ANY_OF(asking->roles, ADDRESSEE)) return true;
  if (RF_HAS(remark, ADVICE, ALTERNATIVE, OFFERING_FRAME, OFFERING_OWN, SEVERAL)) return true;
  return RF_HAS(remark, FOLLOW_UP) &&
         RF_ANY_OF(rf_roles_union(asking->roles, remark->roles), ADDRESSEE, REPORTING, TELL);
}

/* Whether what follows the last question leaves it open. */
static bool stays_open(const rf_bot_text *m, const rf_asking *asking, const rf_sentence *last) {
  const uint32_t frame = rf_find_cue(m, asking->first->words, RF_ROLES(PROPOSAL, CHECK));
  const bool is_bare_verb = frame < asking->first->words.end && RF_CUE_HAS(m, frame, PROPOSAL_VERB);
  const bool is_direct = RF_ANY_OF(asking->roles, PROPOSAL, CHECK, WHICH, TELL) && !is_bare_verb;
  const rf_listing *list = rf_list_after(m, last);
  size_t remarks = 0;
  for (const rf_sentence *s = last + 1; s < m->sentences + m->sentence_count; s++) {
    if (s->list && s->list != list && !is_direct) return false;
    if (s->list || s->form == RF_COURTESY) continue;
    const bool leads_list = list && s < m->sentences + list->sentences.first;
    if (RF_HAS(s, SETTLED) || s->is_drafted || ++remarks > RF_MAX_REMARK_SENTENCES) return false;
    if (!is_direct && !leads_list && !awaits_answer(asking, s)) return false;
  }
  return true;
}

static bool heads_its_answer(const rf_bot_text *m, const rf_sentence *s) {
  return s->passage->title && s->has_question_mark && s + 1 < m->sentences + m->sentence_count &&
         !s[1].list && s[1].form == RF_STATEMENT;
}

/* Whether it is the last of several that each head their answer, as in an FAQ. */
static bool ends_titled_questions(const rf_bot_text *m, const rf_sentence *last) {
  for (const rf_sentence *s = m->sentences; heads_its_answer(m, last) && s < last; s++)
    if (heads_its_answer(m, s) && s->passage->title == last->passage->title) return true;
  return false;
}

static bool is_question(const rf_sentence *s) { return !s->list && rf_asks(s); }

/* After a question, a statement counts if it starts with "or", and a courtesy if it asks. */
static bool bears_on(const rf_bot_text *m, const rf_asking *asking, const rf_sentence *s) {
  return asking->first && !s->list &&
         (opens_with_or(m, s) || (s->form == RF_COURTESY && s->has_question_mark));
}

rf_asking rf_read_asking(const rf_bot_text *m) {
  rf_asking asking = {0};
  if (!m->sentence_count) return asking;
  const rf_sentence *start = m->sentences, *end = m->sentences + m->sentence_count;
  const rf_sentence *last = NULL, *latest = NULL;
  for (const rf_sentence *s = start; s < end; s++)
    if (is_question(s)) last = s;
  for (const rf_sentence *s = start; last && s < end && !asking.is_one_of_several; s++) {
    if (is_question(s) ? is_rhetorical(m, s, last) : !bears_on(m, &asking, s)) continue;
    add_question(m, &asking, s);
    latest = s;
  }
  if (!latest) return asking;
  const rf_listing *own = rf_list_after(m, asking.first);
  for (const rf_listing *list = m->lists; list < m->lists + m->list_count; list++)
    asking.is_one_of_several |=
        list != own && rf_lists_questions(m, list) && !rf_lists_the_persons_words(m, list);
  asking.is_answered = !stays_open(m, &asking, latest) || ends_titled_questions(m, latest);
  return asking;
}
