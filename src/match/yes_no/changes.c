/* Whether the words after a yes add to what the prompt states, or replace part of it. */
#include "base/tuning.h"
#include "match/yes_no/steps.h"
#include "pack/affixes.h"
#include "pack/numbers.h"
#include "text/address.h"

bool rf_is_detail(const rf_clause *clause, const rf_span *span) {
  if (span >= clause->end || !RF_HAS(span, LINK)) return false;
  while (span + 1 < clause->end && RF_HAS(span, LINK, ARTICLE)) span++;
  return RF_HAS(span, DATE) || rf_is_number(span);
}

/* Whether the prompt has the word, and not as something that is left out. */
static bool prompt_includes(rf_prompt *prompt, const rf_word *word) {
  size_t at = rf_prompt_find(prompt, word, 0);
  return at != RF_NOT_IN_PROMPT && !rf_prompt_leaves_out(prompt, at);
}

bool rf_adds_detail(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (!rf_answers_prompt(syntax) || !next) return false;
  bool leaves_out = RF_HAS(span, EXCEPT) ? RF_HAS(span, EXCEPT_DETAIL)
                                         : RF_HAS(span, NO) && RF_IS(rf_before(span), LINK);
  if (leaves_out) return rf_is_unknown(next) && !prompt_includes(syntax->prompt, next->word);
  return RF_HAS(span, COMMAND_AMENDING) && (RF_HAS(next, LINK, DATE) || rf_is_number(next)) &&
         rf_is_plain_offer(syntax->prompt);
}

/* A word inside an address may look like the start of a question. */
static bool changes_address(const rf_syntax *syntax) {
  enum { MOST_ADDRESSES = 8 };
  rf_str text = syntax->matched->reply.text;
  const rf_span *span = syntax->first;
  size_t at = 0, count = 0;
  for (rf_str address; (address = rf_next_address(text, &at)).length;) {
    size_t start = (size_t)(address.data - text.data);
    while (span + 1 < syntax->end && span[1].word->token.start < start) span++;
    bool is_asked_about = span->clause->is_question && span->word->token.start < start;
    if (++count > MOST_ADDRESSES ||
        (!is_asked_about && rf_prompt_has_other_address(syntax->prompt, address)))
      return true;
  }
  return false;
}

/* "3 rooms", where the prompt has "2 rooms for 3 nights"; and "to Monday" for "from Monday to
 * Friday". */
static bool is_in_other_place(const rf_syntax *syntax, const rf_span *span) {
  const rf_token *token = &span->word->token;
  if (RF_HAS(span, DATE))
    return span->length == 1 && RF_IS(rf_before(span), LINK) &&
           rf_prompt_pairs_otherwise(syntax->prompt, span->word, span[-1].word, -1);
  if (token->signs & RF_SIGN_CURRENCIES) return false;
  return rf_is_unknown(rf_after(span)) &&
         rf_prompt_pairs_otherwise(syntax->prompt, span->word, span[1].word, 1);
}

bool rf_changes_with_its_own_words(const rf_syntax *syntax) {
  if (!rf_answers_prompt(syntax)) return false;
  uint16_t signs = 0;
  RF_FOR_SPANS (span, syntax) {
    if (span->clause->is_question) continue;
    signs |= span->word->token.signs;
    bool is_value = rf_is_number(span) || RF_HAS(span, DATE);
    if (is_value && span->echo && is_in_other_place(syntax, span)) return true;
  }
  return rf_prompt_has_other_currency(syntax->prompt, signs) || changes_address(syntax);
}

static bool has_offered_verb(const rf_syntax *syntax, const rf_clause *clause) {
  RF_FOR_NEAR_SPANS (span, clause)
    if (rf_is_offered_verb(syntax, span)) return true;
  return false;
}

/* "to Dana", where the prompt has "to Omer". */
static bool follows_same_link(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *link = rf_before(span);
  /* "For this event" points at what the prompt named. */
  if ((RF_IS(link, ARTICLE) && !RF_HAS(link, ARTICLE_POINTING)) || RF_IS(link, REMARK))
    link = rf_before(link);
  if (!RF_IS(link, LINK)) return false;
  /* A word before a number is its month or its unit, and the number is checked by itself. */
  bool about_the_offer = !rf_is_number(rf_after(span)) &&
                         (link == link->clause->head || RF_IS(rf_before(link), RF_ASSENT) ||
                          has_offered_verb(syntax, link->clause));
  return rf_prompt_has_name_after(syntax->prompt, link->word, about_the_offer);
}

/* The same, as one word that makes up its clause or goes with the offer's verb. */
static bool has_same_prefix(const rf_syntax *syntax, const rf_span *span) {
  const rf_lexicon *lexicon = syntax->line->lexicon;
  if (!lexicon->has_prefixes ||
      !(RF_HAS_ONLY(span->clause, RF_ASSENT, RF_LEAD_IN) || has_offered_verb(syntax, span->clause)))
    return false;
  rf_affixes prefixes = rf_affixes_for(lexicon, &span->word->token, RF_AFFIX_PREFIX);
  for (rf_str bare; rf_affixes_strip_next(&prefixes, rf_token_text(&span->word->token), &bare);)
    if (rf_prompt_has_name_behind(syntax->prompt, prefixes.text) ||
        (rf_affix_has(&prefixes, RF_ROLES(LINK_RANGE)) &&
         rf_prompt_has_name_after_to(syntax->prompt)))
      return true;
  return false;
}

/* The same, where the link follows the name. */
static bool precedes_link(const rf_syntax *syntax, const rf_span *span) {
  return rf_is_unknown(span) && rf_has_link_behind(syntax->line, span->word) &&
         rf_prompt_has_name_before_link(syntax->prompt);
}

/* "John Doe" or "Jane Smith", where the prompt has "John Smith". */
static bool replaces_part_of_name(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *before = rf_before(span), *after = rf_after(span);
  if (rf_is_unknown(before) && rf_is_unknown(span) &&
      RF_HAS_ONLY(span->clause, RF_ASSENT, RF_SMALL_WORDS) &&
      rf_prompt_has_name_right_after(syntax->prompt, before->word))
    return true;
  return (rf_is_unknown(before) && rf_prompt_name_goes_on(syntax->prompt, before->word, 1)) ||
         (rf_is_unknown(after) && rf_prompt_name_goes_on(syntax->prompt, after->word, -1));
}

/* "Yes, Dana", where the prompt has "to Omer". */
static bool is_bare_name(const rf_syntax *syntax, const rf_span *span) {
  const rf_clause *clause = span->clause;
  rf_grammar grammar = rf_grammar_of(syntax->line->lexicon, span->word);
  bool is_marked = (rf_word_is(span->word, RF_TOKEN_CAPITAL) && grammar & RF_CAPITAL_NAMES) ||
                   (rf_is_unknown(span) && grammar & RF_CASE_ENDINGS);
  return is_marked && span->pause != RF_PAUSE_SENTENCE && !RF_IS(rf_before(span), POLITE) &&
         RF_HAS_ONLY(clause, RF_ASSENT, RF_LEAD_IN) && rf_prompt_names_someone(syntax->prompt);
}

/* Without spaces a name is a run of unknown characters, and may start or end as the prompt's does.
 */
static bool changes_unspaced_name(const rf_syntax *syntax, const rf_span *span) {
  enum { LONGEST_NAME = 12 };
  const rf_span *first = span, *last = span;
  while (span - first < LONGEST_NAME && rf_is_unknown(rf_before(first))) first--;
  while (last - span < LONGEST_NAME && rf_is_unknown(rf_after(last))) last++;
  return (follows_same_link(syntax, first) || precedes_link(syntax, last)) &&
         !rf_prompt_has(syntax->prompt, first->word, (size_t)(last->word - first->word) + 1);
}

static bool changes_name(const rf_syntax *syntax, const rf_span *span) {
  const rf_clause *clause = span->clause;
  if (rf_is_unspaced(span) && rf_is_unknown(span) && changes_unspaced_name(syntax, span))
    return true;
  bool asks_for_something =
      RF_HAS(clause, WANT, REQUEST) && clause->ends_asking && !RF_HAS(clause, COMMAND);
  if (clause->unexplained > 2 || asks_for_something) return false;
  return (follows_same_link(syntax, span) || has_same_prefix(syntax, span) ||
          precedes_link(syntax, span) || replaces_part_of_name(syntax, span) ||
          is_bare_name(syntax, span)) &&
         !rf_is_in_prompt(syntax, span);
}

/* "Euros" and "in the morning" speak of the prompt's number without giving one. */
static bool changes_unit(const rf_syntax *syntax, const rf_word *word) {
  rf_phrase qualifier = rf_qualifier_of(syntax->line->lexicon, word);
  if (RF_HAS(&qualifier, MORNING, EVENING))
    return rf_prompt_has_other_half_day(syntax->prompt, RF_HAS(&qualifier, EVENING));
  return RF_HAS(&qualifier, UNIT) &&
         rf_prompt_has_other_currency(syntax->prompt, (uint16_t)qualifier.value);
}

bool rf_changes_prompt(const rf_syntax *syntax, const rf_span *span) {
  if (!rf_answers_prompt(syntax)) return false;
  if (RF_HAS(span, DATE)) return rf_prompt_has_other_day(syntax->prompt, span->day);
  if (changes_unit(syntax, span->word)) return true;
  if (!rf_is_number(span)) return changes_name(syntax, span);
  return rf_prompt_has_other_number(syntax->prompt, &span->word->token,
                                    rf_is_unknown(rf_after(span)));
}
