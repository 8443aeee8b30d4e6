#include "base/tuning.h"
#include "said/message.h"

#define FRAMES PROPOSAL, POLAR, CHECK
#define QUESTION_WORDS WHICH, OPEN_QUESTION

typedef struct facts {
  const rf_sentence *s;
  bool asks, is_courtesy;
  bool asks_twice; /* two of its clauses each ask */
  bool has_alternative;
} facts;

static bool follows_and(const rf_bot_text *m, const rf_sentence *s, uint32_t at) {
  return m->words[at].after_and || (at > s->words.first && RF_MEANS(m, at - 1, AND));
}

/* "Shall I book it, or is there anything else?" is asked without its second half. Returns false if
 * the courtesy is all that it asks. */
static bool cut_courtesy(const rf_bot_text *m, rf_sentence *s) {
  const uint32_t closing = rf_find_cue(m, s->words, RF_ROLES(CLOSING));
  if (closing == s->words.end) return true;
  for (uint32_t at = closing; at > s->words.first; at--) {
    const bool is_or = RF_CUE_HAS(m, at, ALTERNATIVE) && m->cues[at].starts_phrase;
    if (!is_or && (s->has_question_mark || !(rf_token_at(m, at)->pause || follows_and(m, s, at))))
      continue;
    const rf_run before = {s->words.first, at};
    if (!RF_ANY_OF(rf_cues_in(m, before), FRAMES, WHICH, ALTERNATIVE)) return false;
    s->asked = before;
    return true;
  }
  return false;
}

/* A question word after a comma, in a question that has already begun, opens a subordinate clause.
 */
static bool is_subordinate(const rf_bot_text *m, const rf_sentence *s, uint32_t at) {
  return !rf_is_unspaced(m, at) && !follows_and(m, s, at) &&
         rf_find_mark(rf_gap_before(m, at), U",");
}

static bool is_bare_request(const rf_bot_text *m, const rf_sentence *s, uint32_t at) {
  for (at = m->cues[at].end; at < s->asked.end; at++) {
    if (RF_CUE_HAS(m, at, PROPOSAL_VERB)) return false;
    if (RF_CUE_HAS(m, at, FRAMES, QUESTION_WORDS, TELL, ASIDE) || rf_token_at(m, at)->pause ||
        RF_MEANS(m, at, AND))
      return true;
    if (!RF_CUE_HAS(m, at, LEAD_IN)) return false;
  }
  return true;
}

/* Gathers the roles that bear on its form, and counts the clauses that ask. */
static void read_roles(const rf_bot_text *m, rf_sentence *s, facts *f) {
  bool has_asked = false, is_new_clause = false;
  for (uint32_t at = s->asked.first; at < s->asked.end; at = m->cues[at].end) {
    rf_roles roles = m->cues[at].roles;
    if (rf_word_is_in(m, at, RF_IN_BRACKETS)) {
      s->bracketed = rf_roles_union(s->bracketed, roles);
      continue;
    }
    if (RF_ANY_OF(roles, QUESTION_WORDS) && has_asked && is_subordinate(m, s, at))
      roles = m->cues[at].roles = RF_ROLES(ASIDE);
    if (RF_ANY_OF(roles, TELL) && !is_bare_request(m, s, at)) s->demands = true;
    if (RF_ANY_OF(roles, WHICH_NAMING, OPEN_QUESTION_NAMING) && m->cues[at].end < s->asked.end)
      s->topic = m->cues[at].end;
    is_new_clause |= has_asked && (follows_and(m, s, at) ||
                                   (rf_is_unspaced(m, at) && rf_token_at(m, at)->pause));
    if (RF_ANY_OF(roles, ALTERNATIVE)) is_new_clause = has_asked = false;
    if (RF_ANY_OF(roles, PROPOSAL, POLAR, QUESTION_WORDS) && !RF_ANY_OF(roles, CHECK)) {
      f->asks_twice |= is_new_clause && (follows_and(m, s, at) || rf_is_unspaced(m, at)) &&
                       !RF_ANY_OF(roles, PROPOSAL_VERB);
      has_asked = true;
    }
    s->roles = rf_roles_union(s->roles, roles);
  }
  if (RF_ANY_OF(s->bracketed, CHECK_REQUEST))
    s->roles = rf_roles_union(s->roles, RF_ROLES(CHECK, CHECK_REQUEST));
}

/* Whether its words ask, though it has no question mark. */
static bool asks_unmarked(const rf_bot_text *m, const rf_sentence *s) {
  if (RF_HAS(s, TELL, WHICH_REQUEST, CHECK_REQUEST, PROPOSAL_SOFT)) return true;
  if (RF_HAS(s, PROPOSAL_CONDITIONAL)) return RF_HAS(s, OFFERING_OWN);
  const uint32_t last = s->asked.end - 1;
  if (rf_is_unspaced(m, last) && RF_CUE_HAS(m, last, FRAMES) && !RF_CUE_HAS(m, last, CHECK_TAG))
    return true;
  const uint32_t at = rf_find_cue(m, s->asked, RF_ROLES(FRAMES, QUESTION_WORDS));
  if (at == s->asked.end || RF_CUE_HAS(m, at, PROPOSAL_VERB, CHECK_TAG) ||
      !(at == s->asked.first || rf_token_at(m, at)->pause || RF_CUE_HAS(m, at - 1, LEAD_IN)))
    return false;
  if (rf_ends_in_colon(m, s->words, s->bytes.end))
    return RF_HAS(s, PROPOSAL, POLAR) || (RF_HAS(s, WHICH) && !RF_HAS(s, WHICH_LOOSE));
  return RF_CUE_HAS(m, at, PROPOSAL) && rf_grammar_of(&m->lexicon, &m->words[at]) & RF_INVERSION;
}

/* ---- The forms, in order. The first that fits decides. ---- */

static bool is_soft(const rf_sentence *s) {
  return !s->has_question_mark && RF_HAS(s, PROPOSAL_SOFT, PROPOSAL_CONDITIONAL);
}

static bool is_courtesy(const facts *f) {
  const rf_sentence *s = f->s;
  if (f->is_courtesy || !f->asks) return f->is_courtesy;
  if (is_soft(s)) return RF_HAS(s, ASIDE_EXAMPLE);
  return !s->has_question_mark && !s->demands && RF_HAS(s, ASIDE) &&
         !RF_HAS(s, FRAMES, QUESTION_WORDS);
}

static bool states(const facts *f) { return !f->asks; }

static bool is_beyond_reading(const facts *f) {
  return f->asks_twice || rf_run_length(f->s->asked) > RF_MAX_QUESTION_WORDS;
}

static bool has_open_word(const facts *f) { return RF_HAS(f->s, OPEN_QUESTION); }

static bool has_which(const facts *f) { return RF_HAS(f->s, WHICH); }

static bool demands(const facts *f) { return f->s->demands; }

static bool has_alternative(const facts *f) { return f->has_alternative; }

static bool has_frame(const facts *f) { return RF_HAS(f->s, FRAMES); }

static bool only_prompts(const facts *f) { return RF_HAS(f->s, TELL); }

static const struct {
  bool (*fits)(const facts *);
  rf_form form;
} FORMS[] = {
    {is_courtesy, RF_COURTESY},          {states, RF_STATEMENT},
    {is_beyond_reading, RF_ASKS_OPENLY}, {has_open_word, RF_ASKS_OPENLY},
    {has_which, RF_ASKS_WHICH},          {demands, RF_ASKS_OPENLY},
    {has_alternative, RF_ASKS_EITHER},   {has_frame, RF_ASKS_YES_OR_NO},
    {only_prompts, RF_ASKS_WHICH},
};

void rf_read_form(const rf_bot_text *m, rf_sentence *s) {
  s->asked = s->words;
  facts f = {s, .is_courtesy = !cut_courtesy(m, s)};
  read_roles(m, s, &f);
  f.asks = s->has_question_mark || asks_unmarked(m, s);
  f.has_alternative = RF_HAS(s, ALTERNATIVE) || RF_ANY_OF(s->bracketed, ALTERNATIVE);
  size_t row = 0;
  while (row < RF_COUNT(FORMS) && !FORMS[row].fits(&f)) row++;
  s->form = row < RF_COUNT(FORMS) ? FORMS[row].form : RF_ASKS_OPENLY;
  /* "Let me know!" asks for whatever was offered. */
  if (s->form == RF_ASKS_WHICH && !RF_HAS(s, WHICH))
    s->roles = rf_roles_union(s->roles, RF_ROLES(WHICH, WHICH_LOOSE));
  if (is_beyond_reading(&f)) s->demands = true;
}
