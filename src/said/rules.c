/* The rules that pair a message's question with its options, in order. */
#include "base/tuning.h"
#include "said/finding.h"

typedef struct situation {
  const rf_bot_text *m;
  const rf_asking *asking;
  const rf_sentence *question;
  const rf_listing *after, *before;
} situation;

static bool offer_list(const situation *s, const rf_listing *list, rf_finding *found) {
  found->list = list;
  if (!rf_lists_facts(s->m, list)) found->offering = rf_offering_of_list(s->m, list);
  return true;
}

static bool picks(const situation *s) { return s->asking->form == RF_ASKS_WHICH; }

static bool picks_plainly(const situation *s) { return picks(s) && !rf_picks_loosely(s->question); }

static bool is_yes_or_no(const situation *s) { return s->asking->form == RF_ASKS_YES_OR_NO; }

/* "What time suits you?" wants one of the times that are listed, if some are. */
static bool names_its_topic(const situation *s) {
  const rf_sentence *q = s->question;
  return q->topic && !q->demands &&
         (picks(s) || RF_HAS(q, PROPOSAL, ADDRESSEE, FACET_TIME, PLACE, PERSON));
}

/* ---- With no question, or not one ---- */

/* "Press 1 for sales, 2 for support." */
static bool keyed_list(const situation *s, rf_finding *found) {
  const rf_bot_text *m = s->m;
  const rf_listing *list = m->list_count ? &m->lists[m->list_count - 1] : NULL;
  if (!list || list->style != RF_BY_KEYS || s->asking->is_one_of_several ||
      list->sentences.end + 1 < m->sentence_count || (s->question && s->after != list))
    return false;
  const rf_passage *first = &m->passages[list->items[0].first];
  return !rf_word_is_number(&m->words[first->words.first]) && offer_list(s, list, found);
}

static bool nothing_asked(const situation *s, rf_finding *found) {
  (void)found;
  return !s->question;
}

static bool several_questions(const situation *s, rf_finding *found) {
  (void)found;
  return s->asking->is_one_of_several;
}

static bool answered(const situation *s, rf_finding *found) {
  (void)found;
  return s->asking->is_answered;
}

/* ---- A list after the question ---- */

static bool stands_before_list(const situation *s) {
  return s->question + 1 == s->m->sentences + s->after->sentences.first;
}

/* "Would you like me to:" is finished by each of the items. */
static bool is_unfinished(const situation *s) {
  const rf_sentence *q = s->question;
  const uint32_t last = q->words.end - 1;
  if (q->has_full_stop || RF_HAS(q, POINTING) || !stands_before_list(s) ||
      RF_CUE_HAS(s->m, last, CHECK))
    return false;
  if (q->has_question_mark && rf_is_unspaced(s->m, last)) return false;
  if (RF_MEANS(s->m, last, LINK) && RF_HAS(q, CHECK)) return false;
  return RF_CUE_HAS(s->m, last, PROPOSAL, POLAR, LEAD_IN) ||
         (!q->has_question_mark && RF_MEANS(s->m, last, LINK));
}

static bool yes_or_no_introduces_options(const situation *s) {
  if (RF_HAS(s->question, CHECK_REQUEST) && !RF_HAS(s->question, PROPOSAL)) return false;
  return rf_items_are_joined_by(s->m, s->after, RF_ROLES(OR)) ||
         (is_unfinished(s) && !rf_items_are_joined_by(s->m, s->after, RF_ROLES(AND)));
}

/* "What size?" and then the sizes. */
static bool open_question_introduces_options(const situation *s) {
  const rf_sentence *q = s->question;
  if (!RF_HAS(q, OPEN_QUESTION) || RF_HAS(q, OPEN_QUESTION_EXPLAINING) || q->demands) return false;
  if (s->after->style == RF_BY_LETTERS) return stands_before_list(s);
  /* A title that is a question is mostly answered by the list under it. */
  const bool is_put_to_person =
      !q->passage->title || (q->passage->title == RF_BOLD_TITLE && RF_HAS(q, ADDRESSEE) &&
                             s->after->sentences.end == s->m->sentence_count);
  return stands_before_list(s) &&
         (RF_HAS(q, PROPOSAL) || (is_put_to_person && (q->topic || RF_HAS(q, ADDRESSEE))));
}

static bool introduces_options(const situation *s) {
  const rf_listing *list = s->after;
  const bool leads_with_which = RF_ANY_OF(list->lead, WHICH);
  if (RF_ANY_OF(list->lead, ASIDE_EXAMPLE) && !leads_with_which) return false;
  if (rf_lists_yes_and_no(s->m, list)) return true;
  if (is_yes_or_no(s)) return yes_or_no_introduces_options(s);
  if (rf_lists_questions(s->m, list) &&
      !(picks_plainly(s) && rf_lists_the_persons_words(s->m, list)))
    return false;
  if (list->is_offered || rf_items_are_joined_by(s->m, list, RF_ROLES(OR))) return true;
  if (picks(s) && RF_HAS(s->question, WHICH))
    return leads_with_which || !RF_ANY_OF(list->lead, REPORTING);
  return open_question_introduces_options(s);
}

static bool question_then_list(const situation *s, rf_finding *found) {
  return s->after && introduces_options(s) && offer_list(s, s->after, found);
}

/* ---- Alternatives ---- */

/* "That", "one of the others" */
static bool only_points(const rf_bot_text *m, rf_run words) {
  return RF_ANY_OF(rf_cues_in(m, words), POINTING, WHICH, ITEM) ||
         RF_MEANS(m, words.end - 1, ARTICLE_POINTING) || rf_asks_for_another(m, words);
}

/* Whether the alternatives stand for the list's options, as in "1 or 2?". */
static bool stand_for_list(const situation *s, const rf_offering *named, const rf_listing *list) {
  const rf_offering listed = rf_offering_of_list(s->m, list);
  uint32_t all = 0;
  size_t naming = 0;
  for (size_t i = 0; listed.count && i < named->count; i++) {
    const uint32_t one = rf_options_named(s->m, &listed, named->names[i]);
    if (one & (one - 1) || one & all || (!one && !only_points(s->m, named->names[i]))) return false;
    all |= one;
    naming += one != 0;
  }
  return naming && (naming == listed.count || list->is_offered);
}

/* A request for something names its alternatives only where it quotes them. */
static bool are_quoted(const situation *s, const rf_offering *named) {
  for (size_t i = 0; i < named->count; i++)
    if (!rf_word_is_in(s->m, named->names[i].first, RF_LITERAL)) return false;
  return true;
}

static bool alternatives(const situation *s, rf_finding *found) {
  const rf_sentence *q = s->question;
  if (s->asking->form != RF_ASKS_EITHER && !rf_has_alternative(q)) return false;
  /* An offer in passing, "if you'd like me to A or B", is a courtesy as often as not. */
  if (!q->has_question_mark && RF_HAS(q, PROPOSAL_SOFT, ASIDE_EXAMPLE) && !RF_HAS(q, CHECK, WHICH))
    return false;
  const rf_offering named = rf_offering_of_alternatives(s->m, q, s->asking->last, false);
  if (!named.count || (q->demands && !are_quoted(s, &named))) return false;
  const rf_listing *list = s->after ? s->after : s->before;
  if (list && stand_for_list(s, &named, list)) return offer_list(s, list, found);
  if (list && picks(s) && !q->topic) return false;
  /* Beside other options, a position could mean either. */
  if (!list || !list->is_offered) found->offering = named;
  return true;
}

/* "Tea and coffee: which?", in a language that says it so. */
static bool pair_then_which(const situation *s, rf_finding *found) {
  const rf_sentence *q = s->question;
  if (!picks_plainly(s) || q->topic || !rf_is_unspaced(s->m, q->words.first)) return false;
  found->offering = rf_offering_of_alternatives(s->m, q, q, true);
  return found->offering.count > 0;
}

/* ---- Options in another sentence ---- */

static bool offers(const rf_bot_text *m, const rf_sentence *s) {
  return RF_HAS(s, OFFERING_FRAME, OFFERING_OWN) ||
         (RF_HAS(s, OFFERING) && rf_find_mark(rf_text_of(m, s->bytes), U":"));
}

static bool is_on_topic(const situation *s, const rf_sentence *statement) {
  const uint32_t topic = s->question->topic;
  if (!topic || RF_CUE_HAS(s->m, topic, ITEM)) return true;
  if (RF_CUE_HAS(s->m, topic, FACET_TIME)) return rf_names_a_time(s->m, statement->words);
  return rf_words_hold_topic(s->m, statement->words, s->question);
}

/* The options of a statement such as "I can do A or B", or "We have A and B". */
static rf_offering offered_in(const situation *s, const rf_sentence *last) {
  const rf_bot_text *m = s->m;
  const rf_sentence *first =
      last - (last > m->sentences && RF_CUE_HAS(m, last->words.first, ALTERNATIVE));
  const bool has_or = RF_HAS(last, ALTERNATIVE), follows = first > s->question;
  const bool is_offer = offers(m, first) || (RF_HAS(first, OFFERING) && RF_HAS(s->question, WHICH));
  if (first->list || first->is_drafted || first->form != RF_STATEMENT ||
      rf_negates(m, first->words))
    return (rf_offering){0};
  if (!follows && !(is_offer && is_on_topic(s, first))) return (rf_offering){0};
  if (!has_or && (!is_offer || rf_picks_loosely(s->question) || RF_HAS(first, OFFERING_OWN)))
    return (rf_offering){0};
  const rf_offering offering = rf_offering_of_alternatives(m, first, last, !has_or);
  /* With no word of offer, only a series of names is one. */
  for (size_t i = 0; !is_offer && i < offering.count; i++)
    if (rf_run_length(offering.names[i]) > RF_MAX_SERIAL_WORDS) return (rf_offering){0};
  return offering;
}

static bool statement_beside_question(const situation *s, rf_finding *found) {
  const rf_sentence *q = s->question, *next = s->asking->last + 1;
  /* Between a list of options and its question, such a sentence only comments on them. */
  if (s->asking->form > RF_ASKS_WHICH || q->demands || (s->before && s->before->is_offered))
    return false;
  if (next < s->m->sentences + s->m->sentence_count && RF_HAS(q, WHICH, OPEN_QUESTION) &&
      !RF_HAS(q, OPEN_QUESTION_EXPLAINING))
    found->offering = offered_in(s, next);
  if (!picks(s) && !names_its_topic(s)) return found->offering.count > 0;
  for (const rf_sentence *before = q; !found->offering.count && before-- > s->m->sentences;) {
    if (before->list || RF_HAS(before, SETTLED) || q - before > RF_MAX_LEAD_SENTENCES + 1) break;
    found->offering = offered_in(s, before);
  }
  return found->offering.count > 0;
}

/* ---- A list before the question ---- */

/* "Shall I book one?" leaves open which, where "the first one" does not. */
static bool asks_for_any_one(const situation *s) {
  const rf_run words = s->question->asked;
  const rf_phrase last =
      rf_said_phrase(s->m, RF_ROOT_NUMBERS, (rf_run){words.end - 1, words.end}, false);
  if (!RF_HAS(&last, CARDINAL) || last.value != 1) return false;
  for (uint32_t at = words.first; at + 1 < words.end; at++)
    if (RF_MEANS(s->m, at, ARTICLE) || RF_CUE_HAS(s->m, at, ITEM)) return false;
  return true;
}

static bool asks_about_list(const situation *s) {
  const rf_sentence *q = s->question;
  if (q->demands && !picks(s)) return rf_list_answers_request(s->m, s->before, q);
  if (names_its_topic(s)) return rf_list_fits_topic(s->m, s->before, q);
  if (picks_plainly(s) || (picks(s) && s->before->is_offered)) return true;
  const rf_roles lead = s->before->lead;
  if (!RF_ANY_OF(lead, OFFERING) || RF_ANY_OF(lead, REPORTING, ASIDE_EXAMPLE)) return false;
  return picks(s) ? RF_HAS(q, WHICH) && !q->is_conditional : is_yes_or_no(s) && asks_for_any_one(s);
}

static bool list_then_question(const situation *s, rf_finding *found) {
  return s->before && !s->after && asks_about_list(s) && offer_list(s, s->before, found);
}

/* ---- Yes or no ---- */

/* "I can refund it or replace it. Would you like that?" */
static bool checks_alternatives(const situation *s) {
  const rf_sentence *q = s->question;
  if (q == s->m->sentences || !RF_HAS(q, CHECK) || q[-1].list || !RF_HAS(q - 1, ALTERNATIVE))
    return false;
  return offers(s->m, q - 1) || RF_CUE_HAS(s->m, q[-1].words.first, ALTERNATIVE);
}

/* A list after a yes/no question must be what it points at, and not things to choose or to tell. */
static bool points_at_list(const situation *s) {
  const rf_sentence *q = s->question;
  if (rf_lists_questions(s->m, s->after) || s->after->is_offered) return false;
  if (rf_lists_facts(s->m, s->after)) return true;
  if (RF_HAS(q, CHECK_REQUEST) && !q->has_question_mark)
    return RF_ANY_OF(s->asking->roles, PROPOSAL) || rf_lists_values(s->m, s->after);
  return RF_HAS(q, CHECK, POINTING) || RF_ANY_OF(s->after->lead, REPORTING) ||
         rf_items_are_joined_by(s->m, s->after, RF_ROLES(AND));
}

static bool yes_or_no(const situation *s, rf_finding *found) {
  found->is_consent =
      is_yes_or_no(s) && !checks_alternatives(s) && (!s->after || points_at_list(s));
  return found->is_consent;
}

/* "Please confirm the booking:", and then its details. */
static bool details_to_confirm(const situation *s, rf_finding *found) {
  const rf_sentence *q = s->question;
  found->is_consent = RF_HAS(q, TELL_CONFIRMING) && !RF_HAS(q, ALTERNATIVE, WHICH, OPEN_QUESTION) &&
                      s->after && stands_before_list(s) && rf_lists_values(s->m, s->after);
  return found->is_consent;
}

/* "I can run it for you. Just say the word." */
static bool offer_then_prompt(const situation *s, rf_finding *found) {
  const rf_sentence *q = s->question;
  if (!picks(s) || RF_HAS(q, WHICH) || q == s->m->sentences || s->after) return false;
  found->is_consent = q[-1].passage == q->passage && RF_HAS(q - 1, OFFERING_OWN) &&
                      !RF_HAS(q - 1, ALTERNATIVE, ASIDE);
  return found->is_consent;
}

static bool open_question(const situation *s, rf_finding *found) {
  (void)s;
  (void)found;
  return true;
}

/* The first that returns true decides. */
static const struct {
  const char *name;
  bool (*decides)(const situation *, rf_finding *);
} RULES[] = {
    {"keyed_list", keyed_list},
    {"nothing_asked", nothing_asked},
    {"several_questions", several_questions},
    {"answered", answered},
    {"question_then_list", question_then_list},
    {"alternatives", alternatives},
    {"pair_then_which", pair_then_which},
    {"statement_beside_question", statement_beside_question},
    {"list_then_question", list_then_question},
    {"yes_or_no", yes_or_no},
    {"details_to_confirm", details_to_confirm},
    {"offer_then_prompt", offer_then_prompt},
    {"open_question", open_question},
};

rf_finding rf_apply_said_rules(const rf_bot_text *m) {
  rf_finding found = {.asking = rf_read_asking(m)};
  situation s = {m, &found.asking, .question = found.asking.first};
  if (s.question) {
    s.after = rf_list_after(m, found.asking.last);
    s.before = rf_list_before(m, s.question);
  }
  size_t rule = 0;
  while (!RULES[rule].decides(&s, &found)) rule++;
  found.rule = found.list && !found.offering.count ? "unfit_list" : RULES[rule].name;
  return found;
}
