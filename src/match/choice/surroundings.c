/* Whether a mention is asked for, or merely talked about. */
#include "base/tuning.h"
#include "match/choice/steps.h"

#define APPROVING APPROVE, WANT_AFTER, OKAY, AGREE

enum { MOST_WORDS_INTO_A_REQUEST = 3, MOST_SPANS_OF_A_DETAIL = 6 };

/* What lies to one side of a mention, up to the nearest frame. */
typedef struct side {
  const rf_span *frame; /* the words that ask for it or approve of it, or NULL */
  unsigned unexplained;
  bool remark;
  bool linked;   /* a preposition stands in it */
  bool modified; /* an unknown word touches the mention */
} side;

typedef struct facts {
  const rf_syntax *syntax;
  const rf_span *span;
  const rf_clause *clause;
  bool whole;        /* it is a whole label */
  bool ends_wanting; /* in "Dumbo is the film I want", the request comes last */
  side left, right;
} facts;

static bool is_frame(const facts *m, const rf_span *span) {
  if (span < m->span) return RF_HAS(span, RF_ASKING_FOR, RF_ORDERING);
  return RF_HAS(span, APPROVING) || (m->ends_wanting && RF_HAS(span, WANT)) ||
         (span->grammar & RF_VERB_LAST && RF_HAS(span, RF_ORDERING, OPEN));
}

static side look(const facts *m, int step) {
  side found = {0};
  bool moved_on = false; /* past an "and" or a "that", a verb has another subject */
  ptrdiff_t room = step > 0 ? m->clause->end - m->span - 1 : m->span - m->clause->first;
  for (ptrdiff_t far = 1; far <= room && far <= RF_FARTHEST_FRAME; far++) {
    const rf_span *span = m->span + far * step;
    if (is_frame(m, span)) {
      found.frame = span;
      break;
    }
    found.unexplained += span->unexplained || rf_is_by(span, RF_BY_POSITION);
    found.remark |= !moved_on && RF_HAS(span, REMARK) && found.unexplained;
    moved_on |= step > 0 && found.unexplained && RF_HAS(span, AND, ARTICLE);
    found.linked |= RF_HAS(span, LINK);
    found.modified |= far == 1 && rf_is_unknown(span) && !span->echo;
  }
  return found;
}

/* Whether one of the spans speaks of the past or of other people. */
static bool has_remark(const rf_span *first, const rf_span *end) {
  for (const rf_span *span = first; span < end && span - first < RF_FARTHEST_FRAME; span++)
    if (span->unexplained && RF_HAS(span, REMARK)) return true;
  return false;
}

static bool is_in_question_or_reason(const facts *m) {
  return m->clause->is_question || RF_HAS(m->clause, BECAUSE);
}

/* "I'll email you" tells what the person does, and so does "I" before a word with a prefix that
 * says where. "I'll walk" is an answer. */
static bool is_own_doing(const facts *m) {
  if (!RF_IS(rf_before(m->span), GLUE_SUBJECT) || m->span->length > 1) return false;
  const rf_word *word = m->span->word;
  const rf_term *term = rf_likeliest_term(m->syntax->matched, word);
  bool prefixed = term && rf_matches_of(m->syntax->matched, word)->items[0].fit == RF_FIT_EXACT &&
                  term->token.length < word->token.length;
  return prefixed || RF_IS(rf_after(m->span), GLUE);
}

/* "I heard you can pay cash" runs on from who said so. */
static bool is_reported(const facts *m) {
  const rf_span *before = rf_before(m->clause->first);
  return RF_IS(before, REMARK) && before->unexplained;
}

/* Part of a label is easily the object of any order. */
static bool is_in_other_order(const facts *m) {
  return rf_is_other_order(m->syntax, m->clause, rf_is_partial(m->span->mention));
}

/* "Under $50" rules out the one that costs $50. */
static bool is_only_a_bound(const facts *m) {
  return rf_is_number(m->span) && RF_IS(rf_before(m->span), LINK_BOUND) &&
         !rf_is_by(m->span, RF_BY_POSITION);
}

/* "After Monday" is not Monday, and "thanks for the support" asks for nothing. */
static bool is_set_aside_by_link(const facts *m) {
  const rf_span *link = rf_before_article(m->span);
  if (!RF_IS(link, LINK)) return false;
  return RF_HAS(link, LINK_BOUND) ||
         (RF_IS(rf_before(link), POLITE) && link - 1 <= link->clause->head);
}

/* "I have a 3pm", "my flight is on Tuesday" and "Friday's out" state a value, and ask for nothing.
 */
static bool only_states_value(const facts *m) {
  if (!rf_is_by(m->span, RF_BY_VALUE) || RF_HAS(m->clause, RF_ASKING_FOR, RF_ORDERING, APPROVING))
    return false;
  if (RF_IS(rf_after(m->span), LINK) && !rf_after(m->span + 1) &&
      !(m->span[1].grammar & RF_VERB_LAST) && !rf_is_unspaced(m->span + 1))
    return true;
  RF_FOR_NEAR_SPANS (span, m->clause)
    if (RF_HAS(span, GLUE, ARTICLE_POSSESSIVE) &&
        (RF_HAS(span, ARTICLE_POSSESSIVE) || !RF_HAS(span, ARTICLE, GLUE_LIMITING)) &&
        !(span->grammar & RF_VERB_LAST) && !RF_IS(rf_before(span), THING, LINK))
      return true;
  return false;
}

/* "$25 for shipping", "9 am, ouch", "only 38 reviews?" and "the 12.99 is mine" remark on a figure.
 */
static bool marvels_at_figure(const facts *m) {
  const rf_mention *mention = m->span->mention;
  const rf_value *value = mention->condition_count ? &mention->conditions[0]->value : NULL;
  bool is_figure =
      value ? value->relation == RF_EQUAL : !rf_names_outright(mention) && rf_is_number(m->span);
  if (!is_figure || RF_HAS(m->clause, RF_ASKING_FOR, RF_ORDERING, APPROVING, POLITE)) return false;
  if (RF_IS(rf_after(m->span), GLUE) && RF_HAS(m->span + 1, REMARK)) return true;
  if (RF_IS(rf_before(m->span), ARTICLE)) return false;
  return RF_HAS(m->syntax, FILLER_WRY) || (!value && m->clause->ends_asking) ||
         (value && value->kind == RF_KIND_PRICE && RF_IS(rf_after(m->span), LINK_PURPOSE));
}

/* Without inversion, only its question mark tells "is gold good?" from "gold is good". */
static bool asks_if_it_is_good(const facts *m) {
  const rf_span *last = m->clause->end - 1;
  return m->clause->ends_asking && RF_HAS(m->clause, APPROVE, OKAY) && rf_is_phrase(last) &&
         !(last->grammar & RF_INVERSION) && !RF_HAS(m->clause, RF_ASKING_FOR, RF_ORDERING);
}

static bool is_only_framed(const facts *m) {
  return !m->clause->unexplained &&
         RF_HAS(m->clause, RF_ASKING_FOR, RF_ORDERING, APPROVING, THING, GLUE_LIMITING);
}

/* Where several may be chosen, a list of nothing but options is a frame for each. */
static bool is_listed(const facts *m) {
  return m->syntax->scene->multi && m->syntax->mentions > 1 && !m->syntax->unexplained &&
         !m->clause->ends_asking && !m->whole;
}

/* "You're an agent?" asks, though no word of it does. */
static bool is_asked_by_tone(const facts *m) {
  return !m->clause->unexplained && m->clause->ends_asking && RF_HAS(m->clause->head, GLUE);
}

/* "It's all Greek to me" is a sentence, though made of small words. */
static bool is_in_small_talk(const facts *m) {
  return !m->clause->unexplained && m->clause->head < m->span && RF_HAS(m->clause->head, GLUE) &&
         !(m->clause->head->grammar & RF_VERB_LAST) && RF_IS(rf_after(m->span), LINK) &&
         m->clause->mentions == 1;
}

static bool is_alone(const facts *m) { return !m->clause->unexplained; }

/* Without spaces, a label or its frame may be the end of a longer word, or someone else's wish. */
static bool may_be_inside_a_word(const facts *m) {
  const rf_span *frame = m->left.frame;
  bool engulfed = frame && frame > m->clause->first && rf_is_unspaced(frame) &&
                  (rf_is_unknown(frame - 1) || RF_HAS(frame - 1, REMARK));
  return rf_is_unspaced(m->span) && (m->left.modified || m->right.modified || engulfed);
}

/* Where verbs come last, an unknown word before the closing one may be what is said of the option:
 * "the small one too-small would-be", "green tea give-up-will". */
static bool may_have_own_predicate(const facts *m) {
  const rf_span *frame = m->right.frame;
  if (!frame || m->left.frame || !(frame->grammar & RF_VERB_LAST) || !rf_is_unknown(frame - 1) ||
      frame[-1].echo)
    return false;
  return rf_word_is(frame->word, RF_TOKEN_JOINED) ||
         (RF_HAS(frame, APPROVE, OKAY) && !RF_HAS(frame, WANT_AFTER) &&
          frame->grammar & RF_POSTPOSITIONS && !rf_is_in_prompt(m->syntax, frame - 1));
}

static bool is_in_request(const facts *m) { return m->left.frame && !m->left.remark; }

static bool is_in_request_for_something_else(const facts *m) {
  if (!is_in_request(m)) return false;
  return (!m->whole && m->right.modified) || has_remark(m->clause->first, m->span) ||
         (!m->left.unexplained && m->right.remark && !m->right.frame);
}

static bool is_what_is_requested(const facts *m) {
  return is_in_request(m) && !m->left.unexplained;
}

static bool has_its_class(const facts *m) {
  const rf_span *noun = rf_after(m->span);
  return m->whole && noun && noun->echo;
}

/* "Pick me up by the hotel pool" ends in the name of something else. */
static bool is_early_in_request(const facts *m) {
  bool ends_other_name = m->left.modified && m->left.linked && !has_its_class(m);
  return is_in_request(m) && m->whole && m->left.unexplained <= MOST_WORDS_INTO_A_REQUEST &&
         !ends_other_name;
}

/* "Send it to Dana from my savings account", where the bot asked which account. */
static bool is_requested_with_its_class(const facts *m) {
  return is_in_request(m) && has_its_class(m) && !m->right.remark;
}

/* The next clause asks for "that one", or approves of it, and says nothing else. */
static bool is_taken_up(const facts *m) {
  const rf_clause *next = rf_next_clause(m->syntax, m->clause);
  if (!m->whole || m->syntax->mentions > 1 || !next || next->unexplained || next->is_question)
    return false;
  return RF_HAS_ONLY(next, RF_ASKING_FOR, APPROVE, RF_ORDERING, RF_SMALL_WORDS, SYNONYM) &&
         RF_HAS(next, RF_ASKING_FOR, APPROVE, COMMAND) && RF_HAS(next, ARTICLE) &&
         RF_HAS(next, GLUE);
}

static bool is_in_remark(const facts *m) {
  return m->left.remark ||
         (RF_HAS(m->clause, REMARK) && !m->right.frame && (!m->whole || m->left.unexplained));
}

static bool is_in_kind_remark(const facts *m) {
  return is_in_remark(m) && RF_HAS(m->clause, APPROVE, WANT);
}

static bool is_among_other_words(const facts *m) {
  return m->left.unexplained || m->right.remark || has_remark(m->span, m->clause->end);
}

/* "For me" and "ok" lean on the words before them: "Monday is a nightmare for me". */
static bool has_frame_after(const facts *m) {
  const rf_span *frame = m->right.frame;
  if (!frame) return false;
  bool closing_verb = frame->grammar & RF_VERB_LAST &&
                      (rf_is_unspaced(frame) || RF_HAS(frame, RF_ORDERING, RF_ASKING_FOR));
  return (!m->right.unexplained || closing_verb || RF_HAS(frame, APPROVE) ||
          (m->ends_wanting && RF_HAS(frame, WANT)));
}

static bool is_praised(const facts *m) {
  return has_frame_after(m) && (m->whole || !m->right.modified) && m->right.unexplained <= 1;
}

static bool is_praised_later(const facts *m) { return m->whole && has_frame_after(m); }

/* "The film Coraline is good". */
static bool is_praised_after_its_class(const facts *m) {
  const rf_span *noun = rf_before(m->span);
  while (RF_IS(noun, VAGUE)) noun = rf_before(noun);
  return m->whole && m->left.unexplained == 1 && rf_is_unknown(noun) &&
         RF_IS(rf_before(noun), ARTICLE) && !RF_IS(rf_before(noun - 1), LINK) &&
         has_frame_after(m) && !m->right.unexplained;
}

/* "A luxury ride, for three" is no sentence, as "the pool closed" is. */
static bool is_only_of_a_kind(const facts *m) {
  const rf_span *article = rf_before(m->span);
  const rf_span *noun = rf_after(m->span);
  if (!m->whole || article != m->clause->head || !RF_IS(article, ARTICLE_INDEFINITE) ||
      !rf_is_unknown(noun) || m->clause->ends_asking)
    return false;
  return !RF_HAS(m->clause, REMARK, GLUE) && (!rf_is_unknown(rf_after(noun)) || noun->echo);
}

/* Many languages mark a question by nothing but its end, or by a pronoun before the label. */
static bool may_be_a_sentence(const facts *m) {
  const rf_span *head = m->clause->head;
  return !m->right.frame && (m->clause->ends_asking || (head < m->span && RF_HAS(head, GLUE) &&
                                                        !(head->grammar & RF_VERB_LAST)));
}

/* With no word list to tell a noun from a verb, "the branch near us closed" looks like a detail. */
static bool has_unchecked_word(const facts *m) {
  for (const rf_span *span = m->span + 1;
       span < m->clause->end && span - m->span <= MOST_SPANS_OF_A_DETAIL; span++)
    if (rf_is_unchecked(m->syntax, span) && !rf_is_number(span - 1) &&
        !RF_HAS(span - 1, LINK, ARTICLE))
      return true;
  return false;
}

/* A label with a detail or a word for its kind, and no sentence around it: "Economy for two", "the
 * savings account, please". */
static bool is_terse_answer(const facts *m) {
  if (!m->whole || may_be_a_sentence(m)) return false;
  const rf_span *next = rf_after(m->span);
  if (rf_is_unknown(next) || RF_IS(next, WARE)) next = rf_after(next);
  /* Before a postposition, the label only says where or whose the real subject is. */
  if (RF_IS(next, LINK) && next->grammar & RF_POSTPOSITIONS && !m->right.modified) return false;
  if (!m->right.modified)
    return RF_IS(next, DATE)
               ? m->right.unexplained == 1
               : RF_IS(next, LINK) && m->right.unexplained <= 2 &&
                     m->clause->end - m->span <= MOST_SPANS_OF_A_DETAIL && !has_unchecked_word(m);
  if (RF_IS(next, LINK)) return rf_is_number(rf_after(next));
  bool courteous = m->syntax->unexplained == 1 && RF_HAS(m->syntax, POLITE, YES);
  return m->clause->unexplained == 1 && RF_IS(rf_before(m->span), ARTICLE) &&
         (RF_HAS(m->clause, LINK) || courteous);
}

/* The first that holds decides. */
static const struct {
  bool (*holds)(const facts *m);
  rf_setting setting;
} SETTINGS[] = {
    {is_in_question_or_reason, RF_TALKED_ABOUT},
    {is_only_a_bound, RF_TALKED_ABOUT},
    {is_own_doing, RF_LOOSE},
    {is_reported, RF_LOOSE},
    {is_in_other_order, RF_LOOSE},
    {is_set_aside_by_link, RF_LOOSE},
    {only_states_value, RF_LOOSE},
    {marvels_at_figure, RF_LOOSE},
    {asks_if_it_is_good, RF_LOOSE},
    {is_only_framed, RF_FRAMED},
    {is_listed, RF_FRAMED},
    {is_asked_by_tone, RF_LOOSE},
    {is_in_small_talk, RF_LOOSE},
    {is_alone, RF_ALONE},
    {may_be_inside_a_word, RF_LOOSE},
    {may_have_own_predicate, RF_LOOSE},
    {is_in_request_for_something_else, RF_LOOSE},
    {is_what_is_requested, RF_ASKED},
    {is_early_in_request, RF_ORDERED},
    {is_requested_with_its_class, RF_ORDERED},
    {is_in_request, RF_LOOSE},
    {is_taken_up, RF_ORDERED},
    {is_praised_after_its_class, RF_ORDERED},
    {is_in_kind_remark, RF_LOOSE},
    {is_in_remark, RF_TALKED_ABOUT},
    {is_only_of_a_kind, RF_ORDERED},
    {is_among_other_words, RF_LOOSE},
    {is_praised, RF_ASKED},
    {is_praised_later, RF_ORDERED},
    {is_terse_answer, RF_ORDERED},
};

rf_setting rf_setting_of(const rf_syntax *syntax, const rf_span *span) {
  const rf_clause *clause = span->clause;
  facts m = {syntax, span, clause,
             .whole = rf_is_by(span, RF_BY_LABEL) || rf_is_by(span, RF_BY_VALUE),
             .ends_wanting = RF_HAS(clause->end - 1, WANT)};
  if (clause->unexplained) {
    m.left = look(&m, -1);
    m.right = look(&m, 1);
  }
  for (size_t i = 0; i < RF_COUNT(SETTINGS); i++)
    if (SETTINGS[i].holds(&m)) return SETTINGS[i].setting;
  return RF_LOOSE;
}
