/* Cuts "Shall I delete them, or keep them?" into its alternatives. */
#include "base/tuning.h"
#include "said/offer.h"

#define FRAMES PROPOSAL, POLAR, CHECK, OFFERING_FRAME, OFFERING_OWN
#define QUESTION_WORDS WHICH, OPEN_QUESTION

typedef struct cutter {
  const rf_bot_text *m;
  rf_run words;
  bool and_divides;
  unsigned skipped; /* the marks of words that are no part of it */
  uint32_t first_or, last_or;
  rf_run parts[RF_MAX_ALTERNATIVES_SAID + 1];
  size_t count;
} cutter;

static bool is_skipped(const cutter *c, uint32_t at) { return rf_word_is_in(c->m, at, c->skipped); }

static bool is_divider(const cutter *c, uint32_t at) {
  const rf_bot_text *m = c->m;
  if (is_skipped(c, at) || !m->cues[at].starts_phrase) return false;
  if (RF_CUE_HAS(m, at, ALTERNATIVE)) return true;
  return c->and_divides && at > c->words.first &&
         (m->words[at].after_and || (RF_CUE_HAS(m, at, LEAD_IN) && RF_MEANS(m, at, AND)));
}

static bool has_mark_before(const cutter *c, uint32_t at, const uint_least32_t *marks) {
  const char *mark =
      rf_token_at(c->m, at)->pause ? rf_find_mark(rf_gap_before(c->m, at), marks) : NULL;
  return mark && !(c->m->plain.marks[mark - c->m->plain.text] & (c->skipped | RF_LITERAL));
}

static bool has_comma_before(const cutter *c, uint32_t at) {
  return has_mark_before(c, at, U",、;");
}

static bool has_break_before(const cutter *c, uint32_t at) {
  return has_mark_before(c, at, U":—–-…") &&
         !(rf_word_is_number(&c->m->words[at - 1]) && rf_word_is_number(&c->m->words[at]));
}

static bool find_dividers(cutter *c) {
  c->first_or = c->words.end;
  for (uint32_t at = c->words.first; at < c->words.end; at++) {
    if (!is_divider(c, at)) continue;
    if (c->first_or == c->words.end) c->first_or = at;
    c->last_or = at;
  }
  return c->first_or < c->words.end;
}

/* "Which size (small or large)?" has them in brackets. */
static void look_in_brackets(cutter *c) {
  uint32_t at = c->words.first;
  while (at < c->words.end && !rf_word_is_in(c->m, at, RF_IN_BRACKETS)) at++;
  const uint32_t first = at;
  while (at < c->words.end && rf_word_is_in(c->m, at, RF_IN_BRACKETS)) at++;
  c->words = (rf_run){first, at};
  c->skipped = 0;
}

/* ---- Where they start and end ---- */

/* Whether its language puts a question's particles and verbs at the end of their clause. */
static bool may_close_clause(const rf_bot_text *m, uint32_t at) {
  return rf_is_unspaced(m, at) || rf_grammar_of(&m->lexicon, &m->words[at]) & RF_POSTPOSITIONS;
}

static bool opens_alternatives(const rf_bot_text *m, uint32_t at) {
  const bool closes_its_clause =
      may_close_clause(m, at) &&
      (RF_CUE_HAS(m, at, POLAR) || rf_grammar_of(&m->lexicon, &m->words[at]) & RF_VERB_LAST);
  return m->cues[at].starts_phrase && !closes_its_clause &&
         RF_CUE_HAS(m, at, FRAMES, OFFERING_WEAK);
}

/* "The available colours are red, green and blue" has them after its helping verb. */
static void skip_subject(cutter *c) {
  for (uint32_t at = c->words.first + 1; at + 1 < c->first_or && !rf_token_at(c->m, at)->pause;
       at++) {
    const rf_phrase verb = rf_said_phrase(c->m, RF_ROOT_MESSAGES, (rf_run){at, at + 1}, true);
    if (RF_HAS(&verb, POLAR) && !rf_is_name(c->m, at) && !rf_is_unspaced(c->m, at))
      c->words.first = at + 1;
  }
}

/* A colon between two names is part of a title, and a comma there part of the series. */
static bool stands_between_names(const rf_bot_text *m, uint32_t at) {
  return rf_is_name(m, at - 1) && rf_word_is(&m->words[at], RF_TOKEN_CAPITAL);
}

/* Past a colon, or at the words that open the question. Returns false if a question word comes
 * first and nothing sets the alternatives apart from it. */
static bool find_start(cutter *c) {
  const rf_bot_text *m = c->m;
  enum { UNFRAMED, AFTER_OFFER, IN_ALTERNATIVES, IN_QUESTION } place = UNFRAMED;
  for (uint32_t at = c->words.first, first = at; at < c->first_or; at++) {
    if (is_skipped(c, at)) continue;
    const bool breaks = at > first && has_break_before(c, at);
    const bool ends_question = place == IN_QUESTION && has_comma_before(c, at);
    if (ends_question && stands_between_names(m, at)) return false;
    if (ends_question || (breaks && !(place == IN_ALTERNATIVES && stands_between_names(m, at)))) {
      c->words.first = at;
      place = place == IN_QUESTION ? IN_ALTERNATIVES : UNFRAMED;
    }
    if (opens_alternatives(m, at) && place < IN_ALTERNATIVES) {
      const bool asks = RF_CUE_HAS(m, at, PROPOSAL, POLAR, CHECK);
      if (place == UNFRAMED || (asks && rf_token_at(m, at)->pause)) c->words.first = at;
      place = asks ? IN_ALTERNATIVES : AFTER_OFFER;
    }
    if (RF_CUE_HAS(m, at, QUESTION_WORDS) && !RF_CUE_HAS(m, at, WHICH_REQUEST)) place = IN_QUESTION;
  }
  return place != IN_QUESTION;
}

/* Before a question word, a dash, or a clause that only comments. */
static void find_end(cutter *c) {
  const rf_bot_text *m = c->m;
  for (uint32_t at = m->cues[c->last_or].end + 1; at < c->words.end; at++) {
    if (is_skipped(c, at) || !m->cues[at].starts_phrase) continue;
    const bool comments =
        has_comma_before(c, at) &&
        (RF_CUE_HAS(m, at, ASIDE, TELL, ADVICE) || RF_MEANS(m, at, ALL, CONTRAST) ||
         (RF_MEANS(m, at, LINK) && !rf_is_unspaced(m, at)));
    if (comments || RF_CUE_HAS(m, at, WHICH) || has_break_before(c, at)) c->words.end = at;
  }
}

/* An "or" in an example or a subordinate clause offers nothing, unless the question starts again
 * after it or a comma closes the clause. */
static bool offers_alternatives(const cutter *c, uint32_t sentence_start) {
  const rf_bot_text *m = c->m;
  bool is_aside = false, is_example = false;
  for (uint32_t at = sentence_start; at < c->words.end; at++) {
    if (is_skipped(c, at)) continue;
    if (RF_CUE_HAS(m, at, ALTERNATIVE_LOOSE) && !c->and_divides) return false;
    const uint32_t next = m->cues[at].end;
    const bool starts_again = next < c->words.end && RF_CUE_HAS(m, next, FRAMES);
    if (is_divider(c, at)) {
      if (next < c->words.end && RF_CUE_HAS(m, next, QUESTION_WORDS)) return false;
      if (!starts_again && (is_example || (is_aside && !rf_token_at(m, at)->pause))) return false;
      is_aside = is_example = false;
    }
    if (at == c->words.first || has_comma_before(c, at)) is_aside = false;
    if (at == c->words.first && RF_CUE_HAS(m, at, FRAMES)) is_example = false;
    is_aside |= RF_CUE_HAS(m, at, ASIDE);
    is_example |= RF_CUE_HAS(m, at, ASIDE_EXAMPLE);
  }
  return true;
}

/* ---- Cutting ---- */

static bool is_trimmed(const rf_bot_text *m, uint32_t at) {
  return RF_CUE_HAS(m, at, PROPOSAL, POLAR, OFFERING_FRAME, OFFERING_OWN, OFFERING_WEAK, LEAD_IN,
                    TELL, WHICH_REQUEST, ALTERNATIVE, FOLLOW_UP) &&
         !RF_CUE_HAS(m, at, PROPOSAL_VERB);
}

static rf_run trimmed(const rf_bot_text *m, rf_run part) {
  const rf_run whole = part;
  while (part.first < part.end && is_trimmed(m, part.first)) part.first = m->cues[part.first].end;
  /* At the end, only what a language puts there: a particle, or a word after a comma. */
  for (uint32_t at = part.end; at-- > part.first && is_trimmed(m, at);)
    if (m->cues[at].starts_phrase &&
        (may_close_clause(m, at) || rf_token_at(m, at)->pause || RF_MEANS(m, at, POLITE) ||
         RF_CUE_HAS(m, at, PROPOSAL_CONDITIONAL)))
      part.end = at;
  if (rf_run_length(part)) return part;
  /* "Now" leads up to a question, and is also an answer to one. */
  const uint32_t last = whole.end - 1;
  const bool is_word = rf_run_length(whole) && RF_CUE_HAS(m, last, LEAD_IN) &&
                       m->cues[last].starts_phrase && !rf_is_unspaced(m, last) &&
                       !RF_MEANS(m, last, AND);
  return (rf_run){is_word ? last : whole.end, whole.end};
}

static void add_part(cutter *c, rf_run part) {
  part = trimmed(c->m, part);
  if (c->count < RF_COUNT(c->parts)) c->parts[c->count++] = part;
}

static size_t commas_in(const cutter *c, rf_run words) {
  size_t count = 0;
  for (uint32_t at = words.first + 1; at < words.end; at++) count += has_comma_before(c, at);
  return count;
}

/* Whether a piece between commas is a member of the series, and not a clause on the one before. */
static bool is_member(const cutter *c, rf_run piece) {
  const rf_bot_text *m = c->m;
  if (RF_CUE_HAS(m, piece.first, ASIDE)) return false;
  const bool has_clause_commas =
      rf_grammar_of(&m->lexicon, &m->words[piece.first]) & RF_VERB_LAST &&
      !rf_is_unspaced(m, piece.first);
  return !has_clause_commas || rf_run_length(piece) <= RF_MAX_SERIAL_WORDS;
}

/* "Thanks, Ana," and "For the drink," stand before a series, and are no part of it. */
static bool is_preamble(const cutter *c, rf_run piece, uint32_t next) {
  const rf_bot_text *m = c->m;
  const rf_run rest = trimmed(m, piece);
  if (!rf_run_length(rest) || is_trimmed(m, rest.first)) return true;
  if (RF_ANY_OF(rf_cues_in(m, piece), FRAMES) && !rf_is_unspaced(m, piece.first)) return false;
  return RF_CUE_HAS(m, piece.first, LEAD_IN, ASIDE) ||
         (RF_MEANS(m, piece.first, LINK) && !RF_MEANS(m, next, LINK));
}

/* Adds the members of "small, medium", which an "or" follows. */
static void add_series(cutter *c, rf_run words) {
  uint32_t start = words.first;
  for (uint32_t at = start + 1, end; at < words.end; at = end) {
    end = at + 1;
    if (!has_comma_before(c, at)) continue;
    while (end < words.end && !has_comma_before(c, end)) end++;
    const rf_run piece = {start, at};
    const bool is_idle = !rf_run_length(trimmed(c->m, piece));
    if (is_idle || (!c->count && is_preamble(c, piece, at))) {
      start = at;
    } else if (is_member(c, (rf_run){at, end})) {
      add_part(c, piece);
      start = at;
    }
  }
  add_part(c, (rf_run){start, words.end});
}

static uint32_t after_divider(const cutter *c, uint32_t at) {
  const bool is_own_word = RF_CUE_HAS(c->m, at, ALTERNATIVE) ? !RF_CUE_HAS(c->m, at, PROPOSAL_VERB)
                                                             : !c->m->words[at].after_and;
  return is_own_word ? c->m->cues[at].end : at;
}

static void cut(cutter *c) {
  /* "Friday, 8 May or Monday, 11 May" has commas inside its alternatives. */
  const rf_run last = trimmed(c->m, (rf_run){after_divider(c, c->last_or), c->words.end});
  const size_t inner_commas = commas_in(c, last);
  uint32_t start = c->words.first;
  for (uint32_t at = c->first_or; at <= c->last_or; at++) {
    if (!is_divider(c, at)) continue;
    const rf_run words = {start, at};
    const size_t commas = commas_in(c, trimmed(c->m, words));
    if (inner_commas && commas > inner_commas) c->count = RF_COUNT(c->parts);
    /* "Either" and a particle before "or" divide nothing themselves. */
    if (rf_run_length(trimmed(c->m, words)) || (!c->count && start > c->words.first)) {
      if (inner_commas) add_part(c, words);
      else add_series(c, words);
    }
    start = after_divider(c, at);
  }
  /* "Or both" and a closing particle add no alternative. */
  if (rf_run_length(last) ||
      !(rf_is_unspaced(c->m, c->last_or) || RF_CUE_HAS(c->m, c->last_or, SEVERAL)))
    add_part(c, last);
}

/* An "and" joins clauses too, so it only divides a series, or a short pair that start alike. */
static bool are_alike(const cutter *c) {
  const rf_bot_text *m = c->m;
  if (c->count < 2 || !rf_run_length(c->parts[0]) || !rf_run_length(c->parts[1])) return true;
  const uint32_t a = c->parts[0].first, b = c->parts[1].first;
  if (rf_is_unspaced(m, b)) return true;
  if (c->count > 2) return !RF_ANY_OF(rf_cues_in(m, c->parts[0]), ADDRESSEE, OFFERING);
  if (rf_run_length(c->parts[1]) > RF_MAX_PAIRED_WORDS) return false;
  return rf_word_is_number(&m->words[a]) == rf_word_is_number(&m->words[b]) &&
         RF_MEANS(m, a, ARTICLE) == RF_MEANS(m, b, ARTICLE) && !RF_MEANS(m, b, GLUE);
}

rf_offering rf_offering_of_alternatives(const rf_bot_text *m, const rf_sentence *first,
                                        const rf_sentence *last, bool and_divides) {
  cutter c = {m, {first->asked.first, last->asked.end}, and_divides, .skipped = RF_IN_BRACKETS};
  if (rf_run_length(c.words) > RF_MAX_QUESTION_WORDS) return (rf_offering){0};
  if (!find_dividers(&c) && RF_HAS(first, QUESTION_WORDS)) look_in_brackets(&c);
  const uint32_t start = c.words.first;
  if (!find_dividers(&c) || !find_start(&c)) return (rf_offering){0};
  if (first->form == RF_STATEMENT && !RF_HAS(first, OFFERING_FRAME, OFFERING_OWN)) skip_subject(&c);
  find_end(&c);
  if (!offers_alternatives(&c, start)) return (rf_offering){0};
  cut(&c);
  /* "Something else" is what a person says to refuse them all. */
  if (c.count > 2 && c.count < RF_COUNT(c.parts) && rf_asks_for_another(m, c.parts[c.count - 1]))
    c.count--;
  if (and_divides && !are_alike(&c)) return (rf_offering){0};
  rf_offering offering = rf_offering_new(m, c.count <= RF_MAX_ALTERNATIVES_SAID ? c.count : 0);
  for (size_t i = 0; i < offering.count; i++)
    if (!rf_name_option(m, &offering, i, c.parts[i])) return (rf_offering){0};
  if (!offering.count || rf_has_twins(&offering)) return (rf_offering){0};
  rf_give_own_words(m, &offering);
  return offering;
}
