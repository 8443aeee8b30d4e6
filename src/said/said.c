#include "said/said.h"

#include "base/buffer.h"
#include "base/tuning.h"
#include "said/asking.h"
#include "said/offer.h"

typedef struct situation {
  const rf_bot_text *m;
  rf_asking asking;
  const rf_sentence *question;
  const rf_listing *after, *before;
} situation;

/* What a rule has found. With no options and no consent, the message has no question. */
typedef struct finding {
  rf_offering offering;
  const rf_listing *list;
  bool is_consent;
} finding;

static bool offer_list(const situation *s, const rf_listing *list, finding *found) {
  found->list = list;
  if (!rf_lists_facts(s->m, list)) found->offering = rf_offering_of_list(s->m, list);
  return true;
}

static bool has_alternatives(const situation *s) {
  return s->asking.form == RF_ASKS_EITHER || RF_HAS(s->question, ALTERNATIVE) ||
         RF_ANY_OF(s->question->bracketed, ALTERNATIVE);
}

static bool picks(const situation *s) { return s->asking.form == RF_ASKS_WHICH; }

static bool picks_loosely(const situation *s) { return RF_HAS(s->question, WHICH_LOOSE); }

/* "Would you like me to:" is finished by each of the items. */
static bool is_unfinished(const situation *s) {
  const rf_sentence *q = s->question;
  const uint32_t last = q->words.end - 1;
  return !q->has_full_stop && !RF_HAS(q, POINTING) &&
         q + 1 == s->m->sentences + s->after->sentences.first && !RF_CUE_HAS(s->m, last, CHECK) &&
         !(RF_HAS(q, CHECK) && RF_MEANS(s->m, last, LINK)) &&
         (RF_CUE_HAS(s->m, last, PROPOSAL, POLAR, LEAD_IN) ||
          (!q->has_question_mark && RF_MEANS(s->m, last, LINK))) &&
         (!q->has_question_mark || !rf_is_unspaced(s->m, last));
}

/* ---- The rules. Each returns whether it decides. ---- */

/* "Press 1 for sales, 2 for support." */
static bool keyed_list(const situation *s, finding *found) {
  const rf_bot_text *m = s->m;
  const rf_listing *list = m->list_count ? &m->lists[m->list_count - 1] : NULL;
  if (!list || list->style != RF_BY_KEYS || s->asking.is_one_of_several ||
      list->sentences.end + 1 < m->sentence_count || (s->question && s->after != list))
    return false;
  const rf_passage *first = &m->passages[list->items[0].first];
  return !rf_word_is_number(&m->words[first->words.first]) && offer_list(s, list, found);
}

static bool nothing_asked(const situation *s, finding *found) {
  (void)found;
  return !s->question;
}

static bool several_questions(const situation *s, finding *found) {
  (void)found;
  return s->asking.is_one_of_several;
}

static bool answered(const situation *s, finding *found) {
  (void)found;
  return s->asking.is_answered;
}

static bool introduces_options(const situation *s) {
  const rf_sentence *q = s->question;
  const rf_listing *list = s->after;
  if (RF_ANY_OF(list->lead, ASIDE_EXAMPLE) && !RF_ANY_OF(list->lead, WHICH)) return false;
  if (rf_lists_yes_and_no(s->m, list)) return true;
  if (s->asking.form == RF_ASKS_YES_OR_NO)
    return !RF_HAS(q, CHECK_REQUEST) &&
           (rf_items_are_joined_by(s->m, list, RF_ROLES(OR)) ||
            (is_unfinished(s) && !rf_items_are_joined_by(s->m, list, RF_ROLES(AND))));
  if (rf_lists_questions(s->m, list)) return false;
  if (picks(s))
    return !RF_ANY_OF(list->lead, REPORTING) || RF_ANY_OF(list->lead, WHICH) || rf_is_offered(list);
  if (rf_is_offered(list) || rf_items_are_joined_by(s->m, list, RF_ROLES(OR))) return true;
  return RF_HAS(q, OPEN_QUESTION) && !q->demands && !RF_HAS(q, OPEN_QUESTION_EXPLAINING) &&
         q + 1 == s->m->sentences + list->sentences.first &&
         (RF_HAS(q, PROPOSAL) || (RF_HAS(q, ADDRESSEE) && !q->passage->title));
}

static bool question_then_list(const situation *s, finding *found) {
  return s->after && introduces_options(s) && offer_list(s, s->after, found);
}

/* Whether each alternative names another of the list's options, as in "1 or 2?". */
static bool name_the_list(const situation *s, const rf_offering *named, const rf_offering *listed) {
  uint32_t all = 0;
  for (size_t i = 0; i < named->count; i++) {
    const uint32_t one = rf_options_named(s->m, listed, named->names[i]);
    if (!one || one & (one - 1) || one & all) return false;
    all |= one;
  }
  return named->count > 0;
}

static bool alternatives(const situation *s, finding *found) {
  if (!has_alternatives(s) || s->question->demands) return false;
  const rf_sentence *q = s->question;
  /* "Anything I can help with, or ...?" and an offer in passing are courtesies as often as not. */
  const bool is_asked =
      s->asking.form != RF_ASKS_EITHER || !rf_is_soft_offer(q) || RF_HAS(q, CHECK_REQUEST);
  const rf_offering named =
      is_asked ? rf_offering_of_alternatives(s->m, q, s->asking.last, false) : (rf_offering){0};
  const rf_listing *list = s->after ? s->after : s->before;
  const rf_offering listed = list ? rf_offering_of_list(s->m, list) : (rf_offering){0};
  if (listed.count && name_the_list(s, &named, &listed) &&
      (named.count == listed.count || rf_is_offered(list)))
    return offer_list(s, list, found);
  if (!named.count) return false;
  /* Beside other options, a position could mean either. */
  if (!list || !rf_is_offered(list)) found->offering = named;
  return !(picks(s) && list);
}

/* "Tea and coffee: which?", in a language that says it so. */
static bool pair_then_which(const situation *s, finding *found) {
  const rf_sentence *q = s->question;
  if (!picks(s) || picks_loosely(s) || q->topic || !rf_is_unspaced(s->m, q->words.first))
    return false;
  found->offering = rf_offering_of_alternatives(s->m, q, q, true);
  return found->offering.count > 0;
}

static bool names_its_topic(const situation *s) {
  const rf_sentence *q = s->question;
  return q->topic && !q->demands && (picks(s) || RF_HAS(q, PROPOSAL));
}

/* The options of a statement such as "I can do A or B". */
static rf_offering offered_in(const situation *s, const rf_sentence *statement) {
  const rf_bot_text *m = s->m;
  const rf_sentence *first = statement;
  if (first > m->sentences && RF_CUE_HAS(m, first->words.first, ALTERNATIVE)) first--;
  const bool follows = first > s->question;
  const bool is_bare = follows && !RF_HAS(first, FOLLOW_UP, ADVICE) &&
                       !rf_roles_any(rf_roles_minus(first->roles, RF_ROLES(ALTERNATIVE, LEAD_IN)));
  const bool is_offer =
      RF_HAS(first, OFFERING_FRAME, OFFERING_OWN) ||
      (RF_HAS(first, OFFERING) && rf_find_mark(rf_text_of(m, first->bytes), U":"));
  if (first->list || first->form != RF_STATEMENT || !(is_offer || is_bare)) return (rf_offering){0};
  if (!follows && s->question->topic && !RF_CUE_HAS(m, s->question->topic, ITEM) &&
      !rf_words_hold_topic(m, first->words, s->question) &&
      !RF_CUE_HAS(m, s->question->topic, FACET_TIME))
    return (rf_offering){0};
  const bool has_or = RF_HAS(statement, ALTERNATIVE);
  if (!has_or && (picks_loosely(s) || RF_HAS(first, OFFERING_OWN) || !is_offer))
    return (rf_offering){0};
  return rf_offering_of_alternatives(m, first, statement, !has_or);
}

static bool statement_beside_question(const situation *s, finding *found) {
  const rf_sentence *q = s->question, *next = s->asking.last + 1;
  if (s->asking.form > RF_ASKS_WHICH || q->demands) return false;
  if (next < s->m->sentences + s->m->sentence_count && RF_HAS(q, WHICH, OPEN_QUESTION) &&
      !RF_HAS(q, OPEN_QUESTION_EXPLAINING))
    found->offering = offered_in(s, next);
  for (const rf_sentence *before = q;
       !found->offering.count && (picks(s) || names_its_topic(s)) && before-- > s->m->sentences &&
       !before->list && !RF_HAS(before, SETTLED) && q - before <= RF_MAX_LEAD_SENTENCES + 1;)
    found->offering = offered_in(s, before);
  /* Between a list of options and its question, such a sentence only comments on them. */
  if (s->before && rf_is_offered(s->before)) found->offering = (rf_offering){0};
  return found->offering.count > 0;
}

static bool list_then_question(const situation *s, finding *found) {
  if (!s->before || s->after) return false;
  const bool fits = names_its_topic(s) ? rf_list_fits_topic(s->m, s->before, s->question)
                    : picks_loosely(s) ? picks(s) && rf_is_offered(s->before)
                                       : picks(s);
  return fits && offer_list(s, s->before, found);
}

/* "I can refund it or replace it. Would you like that?" */
static bool checks_alternatives(const situation *s) {
  const rf_sentence *q = s->question;
  return q > s->m->sentences && RF_HAS(q, CHECK) && !q[-1].list && RF_HAS(q - 1, ALTERNATIVE) &&
         (RF_HAS(q - 1, OFFERING_FRAME) || RF_CUE_HAS(s->m, q[-1].words.first, ALTERNATIVE));
}

/* A list after a yes/no question must be what it points at, and not things to choose or to tell. */
static bool points_at_list(const situation *s) {
  const rf_sentence *q = s->question;
  if (rf_lists_questions(s->m, s->after) || rf_is_offered(s->after)) return false;
  if (RF_HAS(q, CHECK_REQUEST) && !q->has_question_mark && !RF_HAS(q, PROPOSAL))
    return rf_lists_facts(s->m, s->after) || RF_ANY_OF(s->asking.roles, PROPOSAL);
  return RF_HAS(q, CHECK, POINTING) || RF_ANY_OF(s->after->lead, REPORTING) ||
         rf_lists_facts(s->m, s->after) || rf_items_are_joined_by(s->m, s->after, RF_ROLES(AND));
}

static bool yes_or_no(const situation *s, finding *found) {
  found->is_consent = s->asking.form == RF_ASKS_YES_OR_NO && !checks_alternatives(s) &&
                      (!s->after || points_at_list(s));
  return found->is_consent;
}

static bool open_question(const situation *s, finding *found) {
  (void)s;
  *found = (finding){0};
  return true;
}

static const struct {
  const char *name;
  bool (*decides)(const situation *, finding *);
} RULES[] = {
#define RULE(name)                                                                                 \
  { #name, name }
    RULE(keyed_list),         RULE(nothing_asked),
    RULE(several_questions),  RULE(answered),
    RULE(question_then_list), RULE(alternatives),
    RULE(pair_then_which),    RULE(statement_beside_question),
    RULE(list_then_question), RULE(yes_or_no),
    RULE(open_question),
#undef RULE
};

/* ---- The question ---- */

/* With a list that stands in its sentence, if it has one. */
static rf_str prompt_of(const situation *s, const finding *found) {
  const rf_bot_text *m = s->m;
  const rf_listing *list = s->question ? s->after : found->list;
  rf_run bytes = {0};
  if (s->question) bytes = (rf_run){s->question->bytes.first, s->asking.last->bytes.end};
  else bytes.first = m->passages[list->items[0].first].bytes.first;
  const rf_passage *last = list ? &m->passages[list->items[list->count - 1].first] : NULL;
  if (last && (!s->question || (last->is_inline && !s->question->has_question_mark)))
    bytes.end = last->bytes.end;
  return rf_text_of(m, bytes);
}

static rf_question question_of(const situation *s, finding *found, const char *rule) {
  const rf_bot_text *m = s->m;
  rf_offering *offering = &found->offering;
  if (found->is_consent)
    return (rf_question){RF_QUESTION_OF_CONSENT, prompt_of(s, found),
                         rf_trim(rf_plain_text(&m->plain)), .rule = rule};
  if (!offering->count) return (rf_question){.rule = found->list ? "unfit_list" : rule};
  rf_buffer ids = rf_buffer_make(m->arena);
  for (size_t i = 0; i < offering->count; i++) {
    const size_t start = ids.length;
    rf_buffer_add_number(&ids, i + 1);
    rf_buffer_add_char(&ids, '\0');
    if (m->arena->failed) return (rf_question){.rule = rule};
    /* A buffer that grows leaves its old text in the arena. */
    offering->options[i].id = rf_str_of(ids.data + start);
  }
  rf_mark_recommended(m, found->list, offering);
  return (rf_question){RF_QUESTION_OF_CHOICE,
                       prompt_of(s, found),
                       .options = {offering->options, offering->count},
                       .multi = RF_ANY_OF(s->asking.roles, SEVERAL) ||
                                (found->list && RF_ANY_OF(found->list->lead, SEVERAL)),
                       .numbered = offering->numbered,
                       .lettered = offering->lettered,
                       .rule = rule};
}

rf_question rf_find_question(rf_arena *arena, const rf_library *library,
                             const rf_language *language, rf_str message) {
  const rf_question none = {.rule = "nothing_asked"};
  rf_bot_text m;
  if (!message.length || !rf_read_bot_text(arena, library, language, message, &m)) return none;
  situation s = {&m, rf_read_asking(&m), .question = NULL};
  if ((s.question = s.asking.first)) {
    s.after = rf_list_after(&m, s.asking.last);
    s.before = rf_list_before(&m, s.question);
  }
  finding found = {0};
  size_t rule = 0;
  while (!RULES[rule].decides(&s, &found)) rule++;
  const rf_question question = question_of(&s, &found, RULES[rule].name);
  return arena->failed ? none : question;
}
