/* Whether a sentence asks, and what kind of answer it wants. */
#include "base/tuning.h"
#include "said/message.h"

#define FRAMES PROPOSAL, POLAR, CHECK
#define QUESTION_WORDS WHICH, OPEN_QUESTION

typedef struct facts {
  const rf_bot_text *m;
  const rf_sentence *s;
  bool asks, is_courtesy;
  bool asks_twice; /* two of its clauses each ask */
} facts;

/* ---- A courtesy at its end ---- */

/* "Tea, coffee or anything else?" ends a series, and not the conversation. */
static bool ends_series(const rf_bot_text *m, const rf_sentence *s, uint32_t or_at) {
  const uint32_t frame = rf_find_cue(m, s->words, RF_ROLES(FRAMES));
  for (uint32_t at = frame + 1; at < or_at; at++)
    if (rf_find_mark(rf_gap_before(m, at), U",、") && !rf_word_is_number(&m->words[at]))
      return rf_asks_for_another(m, (rf_run){m->cues[or_at].end, s->words.end});
  return false;
}

/* "Shall I book it, or is there anything else?" is asked without its second half. Returns false if
 * the courtesy is all that it asks. */
static bool cut_courtesy(const rf_bot_text *m, rf_sentence *s) {
  const uint32_t closing = rf_find_cue(m, s->words, RF_ROLES(CLOSING));
  if (closing == s->words.end) return true;
  for (uint32_t at = closing; at > s->words.first; at--) {
    const bool is_or = RF_CUE_HAS(m, at, ALTERNATIVE) && m->cues[at].starts_phrase;
    const bool starts_clause = rf_token_at(m, at)->pause || rf_follows_and(m, at);
    if (!is_or && (s->has_question_mark || !starts_clause)) continue;
    const rf_run before = {s->words.first, at};
    if (!RF_ANY_OF(rf_cues_in(m, before), FRAMES, WHICH, ALTERNATIVE)) return false;
    if (!is_or || !ends_series(m, s, at)) s->asked = before;
    return true;
  }
  return false;
}

/* ---- Its roles ---- */

/* A question word after a comma, in a question that has begun, opens a subordinate clause:
 * "..., which takes a minute". Only some languages set other such clauses off with a comma. */
static bool is_subordinate(const rf_bot_text *m, uint32_t at) {
  if (rf_is_unspaced(m, at) || rf_follows_and(m, at) || !rf_find_mark(rf_gap_before(m, at), U","))
    return false;
  return RF_CUE_HAS(m, at, WHICH) || rf_grammar_of(&m->lexicon, &m->words[at]) & RF_VERB_LAST;
}

/* "Let me know if ..." and "tell me which" name nothing that is to be told. */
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

/* "Please confirm 4 tickets for Friday" gives the details, where "please confirm your name" asks
 * for them. */
static bool states_details(const rf_bot_text *m, const rf_sentence *s, uint32_t from) {
  size_t numbers = 0, names = 0;
  if (RF_ANY_OF(rf_cues_in(m, s->asked), ALTERNATIVE, QUESTION_WORDS)) return false;
  for (uint32_t at = from; at < s->asked.end; at++) {
    if (rf_token_at(m, at)->pause && rf_find_mark(rf_gap_before(m, at), U":"))
      return numbers || names || rf_has_number_or_name(m, (rf_run){at + 1, s->asked.end});
    if (at > from && RF_MEANS(m, at, AND)) return false;
    numbers += rf_word_is_number(&m->words[at]);
    names += rf_is_name(m, at);
  }
  return numbers && numbers + names >= RF_FEWEST_STATED_DETAILS;
}

/* "Confirm deletion?" is no request for anything else. Only a sentence's first is weighed. */
static bool wants_a_yes(const rf_bot_text *m, const rf_sentence *s, uint32_t at) {
  if (RF_HAS(s, TELL_CONFIRMING)) return false;
  return (s->has_question_mark && at == s->asked.first && m->cues[at].end == at + 1) ||
         states_details(m, s, m->cues[at].end);
}

/* The word that says what the question word at `at` asks for, as "when" does itself; or 0. */
static uint32_t topic_of(const rf_bot_text *m, const rf_sentence *s, uint32_t at) {
  const uint32_t next = m->cues[at].end;
  if (RF_CUE_HAS(m, at, WHICH_NAMING, OPEN_QUESTION_NAMING))
    return next < s->asked.end && !rf_token_at(m, next)->pause && !RF_CUE_HAS(m, next, LEAD_IN)
               ? next
               : 0;
  return RF_CUE_HAS(m, at, OPEN_QUESTION) && RF_CUE_HAS(m, at, FACET_TIME, PLACE, PERSON) ? next - 1
                                                                                          : 0;
}

static bool starts_asking(const rf_bot_text *m, uint32_t at) {
  return RF_CUE_HAS(m, at, PROPOSAL, POLAR, QUESTION_WORDS) &&
         !RF_CUE_HAS(m, at, CHECK, PROPOSAL_VERB, PROPOSAL_SOFT, PROPOSAL_CONDITIONAL);
}

/* Makes asides of the question words that open subordinate clauses. Returns whether a second clause
 * still asks: after an "and" or, in a script without spaces, after a pause with no "or". */
static bool settle_clauses(const rf_bot_text *m, const rf_sentence *s) {
  bool has_asked = false, is_same_clause = true, asks_twice = false;
  for (uint32_t at = s->asked.first; at < s->asked.end; at = m->cues[at].end) {
    if (rf_word_is_in(m, at, RF_IN_BRACKETS)) continue;
    if (RF_CUE_HAS(m, at, QUESTION_WORDS) && has_asked && is_subordinate(m, at))
      m->cues[at].roles = RF_ROLES(ASIDE);
    if (rf_is_unspaced(m, at) && rf_token_at(m, at)->pause) is_same_clause = !has_asked;
    if (RF_CUE_HAS(m, at, ALTERNATIVE)) is_same_clause = true;
    if (!starts_asking(m, at)) continue;
    asks_twice |= has_asked && (rf_follows_and(m, at) || !is_same_clause);
    has_asked = true;
  }
  return asks_twice;
}

/* Gathers the roles that bear on its form, with its topic and whether it demands something. */
static void read_roles(const rf_bot_text *m, rf_sentence *s) {
  for (uint32_t at = s->asked.first; at < s->asked.end; at = m->cues[at].end) {
    rf_roles roles = m->cues[at].roles;
    if (rf_word_is_in(m, at, RF_IN_BRACKETS)) {
      s->bracketed = rf_roles_union(s->bracketed, roles);
      continue;
    }
    if (RF_ANY_OF(roles, TELL_CONFIRMING) && wants_a_yes(m, s, at))
      roles = rf_roles_union(roles, RF_ROLES(CHECK, CHECK_REQUEST));
    else if (RF_ANY_OF(roles, TELL) && !is_bare_request(m, s, at)) s->demands = true;
    const uint32_t topic = topic_of(m, s, at);
    if (topic) s->topic = topic;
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
      !m->cues[at].opens_clause)
    return false;
  if (rf_ends_in_colon(m, s->words, s->bytes.end))
    return RF_HAS(s, PROPOSAL, POLAR) || (RF_HAS(s, WHICH) && !RF_HAS(s, WHICH_LOOSE));
  /* After another clause, some languages put the verb first in a statement too. */
  for (uint32_t before = s->asked.first; before < at; before++)
    if (!RF_CUE_HAS(m, before, LEAD_IN)) return false;
  return RF_CUE_HAS(m, at, PROPOSAL) && rf_grammar_of(&m->lexicon, &m->words[at]) & RF_INVERSION;
}

/* "Let me know if you get stuck" waits for something that may never happen. */
static bool is_conditional(const rf_bot_text *m, const rf_sentence *s) {
  const uint32_t first = rf_find_cue(m, s->asked, RF_ROLES(FRAMES, QUESTION_WORDS, ASIDE));
  return !s->has_question_mark && first < s->asked.end && RF_CUE_HAS(m, first, ASIDE) &&
         rf_find_cue(m, s->asked, RF_ROLES(TELL)) < first;
}

/* ---- The forms, in order. The first that fits decides. ---- */

static bool is_courtesy(const facts *f) {
  const rf_sentence *s = f->s;
  if (f->is_courtesy || !f->asks || s->has_question_mark) return f->is_courtesy;
  if (RF_HAS(s, CHECK_REQUEST) || s->demands) return false;
  if (s->is_conditional) return !RF_HAS(s, WHICH);
  if (!rf_is_soft_offer(s)) return RF_HAS(s, ASIDE) && !RF_HAS(s, FRAMES, QUESTION_WORDS);
  if (RF_HAS(s, ASIDE_EXAMPLE)) return true;
  return !RF_HAS(s, PROPOSAL_SOFT, OFFERING_OWN, CHECK, ALTERNATIVE, WHICH);
}

static bool states(const facts *f) { return !f->asks; }

static bool is_beyond_reading(const facts *f) {
  return f->asks_twice || rf_run_length(f->s->asked) > RF_MAX_QUESTION_WORDS;
}

static bool has_open_word(const facts *f) { return RF_HAS(f->s, OPEN_QUESTION); }

static bool has_which(const facts *f) { return RF_HAS(f->s, WHICH); }

static bool demands(const facts *f) { return f->s->demands; }

static bool has_alternative(const facts *f) { return rf_has_alternative(f->s); }

/* Whether a word would ask if it opened a clause, as in "You leave at what time?". */
static bool has_inner_question_word(const facts *f) {
  for (rf_run rest = f->s->asked; rest.first < rest.end; rest.first++) {
    const rf_phrase phrase = rf_said_phrase(f->m, RF_ROOT_MESSAGES, rest, true);
    if (RF_HAS(&phrase, QUESTION_WORDS)) return true;
  }
  return false;
}

/* "To go ahead" may only lead up to an open question. */
static bool has_frame(const facts *f) {
  const rf_sentence *s = f->s;
  if (RF_HAS(s, PROPOSAL, POLAR, CHECK_REQUEST, CHECK_TAG)) return true;
  return RF_HAS(s, CHECK) &&
         (RF_CUE_HAS(f->m, s->asked.end - 1, CHECK) || !has_inner_question_word(f));
}

static bool only_prompts(const facts *f) { return RF_HAS(f->s, TELL); }

/* "Your name?" and "And the city?" name what they ask for. */
static bool names_a_blank(const rf_bot_text *m, rf_run words) {
  for (; words.first < words.end && RF_CUE_HAS(m, words.first, LEAD_IN); words.first++)
    if (RF_MEANS(m, words.first, AND)) return true;
  while (words.first < words.end && RF_CUE_HAS(m, words.end - 1, LEAD_IN)) words.end--;
  if (rf_run_length(words) < RF_FEWEST_PLAIN_QUESTION_WORDS) return true;
  if (RF_CUE_HAS(m, words.first, FACET) || RF_CUE_HAS(m, words.end - 1, FACET)) return true;
  return RF_MEANS(m, words.first, ARTICLE, LINK) && !rf_has_number_or_name(m, words);
}

/* "So that's a table for four?" is a statement that only its mark makes a question. Many languages
 * have no other way to ask, so it takes a language that is known to tell that no word asks more. */
static bool is_questioned_statement(const facts *f) {
  const rf_bot_text *m = f->m;
  const rf_run words = f->s->asked;
  size_t known = 0;
  if (RF_HAS(f->s, ASIDE_EXAMPLE) || names_a_blank(m, words) || has_inner_question_word(f))
    return false;
  for (uint32_t at = words.first; at < words.end; at++) {
    if (rf_is_unspaced(m, at)) return false;
    known += rf_is_in_a_pack(m, at);
  }
  return known * RF_WORDS_PER_KNOWN_WORD >= rf_run_length(words);
}

static const struct {
  bool (*fits)(const facts *);
  rf_form form;
} FORMS[] = {
    {is_courtesy, RF_COURTESY},          {states, RF_STATEMENT},
    {is_beyond_reading, RF_ASKS_OPENLY}, {has_open_word, RF_ASKS_OPENLY},
    {has_which, RF_ASKS_WHICH},          {demands, RF_ASKS_OPENLY},
    {has_alternative, RF_ASKS_EITHER},   {has_frame, RF_ASKS_YES_OR_NO},
    {only_prompts, RF_ASKS_WHICH},       {is_questioned_statement, RF_ASKS_YES_OR_NO},
};

void rf_read_form(const rf_bot_text *m, rf_sentence *s) {
  s->asked = s->words;
  facts f = {m, s, .is_courtesy = !cut_courtesy(m, s)};
  f.asks_twice = settle_clauses(m, s);
  read_roles(m, s);
  s->is_conditional = is_conditional(m, s);
  f.asks = s->has_question_mark || asks_unmarked(m, s);
  size_t row = 0;
  while (row < RF_COUNT(FORMS) && !FORMS[row].fits(&f)) row++;
  s->form = row < RF_COUNT(FORMS) ? FORMS[row].form : RF_ASKS_OPENLY;
  s->is_involved = is_beyond_reading(&f);
}
