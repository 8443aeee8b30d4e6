/* What a comparative is: a choice, a bound beside another option, or a wish for other options. */
#include "match/mentions/values.h"
#include "pack/affixes.h"

static const rf_span *last_with_value_role(const rf_finder *f, const rf_span *span,
                                           rf_roles roles) {
  enum { REACH = 5 };
  const rf_span *before = rf_before(span);
  for (size_t left = REACH; before && left; left--, before = rf_before(before))
    for (size_t i = 0; i < before->length; i++)
      if (rf_roles_meet(rf_value_phrase(f, rf_index_of_word(f, before->word) + i).roles, roles))
        return before;
  return NULL;
}

static bool has_article_as_prefix(const rf_lexicon *lexicon, const rf_word *word) {
  rf_affixes prefixes = rf_affixes_for(lexicon, &word->token, RF_AFFIX_PREFIX);
  for (rf_str bare; lexicon->has_prefixes &&
                    rf_affixes_strip_next(&prefixes, rf_token_text(&word->token), &bare);) {
    rf_word prefix = {0};
    rf_word_look_up(lexicon, &prefix, prefixes.text,
                    rf_hash(prefixes.text.data, prefixes.text.length));
    if (RF_HAS(rf_word_meaning(lexicon, &prefix), ARTICLE)) return true;
  }
  return false;
}

bool rf_has_definite_article(const rf_finder *f, const rf_span *span) {
  if (has_article_as_prefix(f->line->lexicon, span->word)) return true;
  const rf_span *before = rf_before(span);
  for (size_t left = 2; left && before && !RF_HAS(before, ARTICLE) &&
                        (RF_HAS(before, THING, GLUE) || !rf_is_phrase(before));
       left--)
    before = rf_before(before);
  bool opens_clause =
      RF_IS(before, ARTICLE_POINTING) && before + 1 < span && RF_HAS(before + 1, GLUE);
  return RF_IS(before, ARTICLE) && !RF_HAS(before, ARTICLE_INDEFINITE) && !opens_clause;
}

static const rf_condition *comparative_of(const rf_span *span) {
  const rf_mention *mention = span->mention;
  return mention && mention->condition_count == 1 &&
                 rf_is_comparative(&mention->conditions[0]->value)
             ? mention->conditions[0]
             : NULL;
}

/* How many words a "than" has that starts at the span; or 0. */
static size_t than_at(const rf_finder *f, const rf_span *span) {
  if (!span) return 0;
  size_t at = rf_index_of_word(f, span->word);
  const rf_phrase than = rf_value_phrase(f, at);
  return RF_HAS(&than, THAN) ? than.end - at : 0;
}

/* The spans of a comparison, and the one among them that it compares with, which may be NULL. */
typedef struct comparison {
  const rf_span *first, *last, *mark;
} comparison;

/* Languages have "cheaper than X", "cheaper X's", "than X cheaper" and "X than cheaper". */
static bool find_comparison(const rf_finder *f, const rf_span *span, comparison *found) {
  const rf_span *next = RF_IS(rf_after(span), THING) ? rf_after(span + 1) : rf_after(span);
  const rf_span *before = rf_before(span), *mark = next;
  if (than_at(f, next)) {
    while (mark && mark->word < next->word + than_at(f, next)) mark = rf_after(mark);
    if (RF_IS(mark, ARTICLE)) mark = rf_after(mark);
    *found = (comparison){span, mark, mark};
  } else if (rf_names_one_option(next) &&
             rf_grammar_of(f->line->lexicon, span->word) & RF_BARE_COMPARISONS) {
    *found = (comparison){span, next, next};
  } else if (rf_names_one_option(before) && than_at(f, rf_before(before))) {
    *found = (comparison){before - 1, span, before};
  } else {
    const rf_span *than = last_with_value_role(f, span, RF_ROLES(THAN));
    if (!than || than->word + than_at(f, than) != span->word) return false;
    *found = (comparison){rf_before(than), span, rf_before(than)};
  }
  return true;
}

/* Makes "cheaper than United" one span, a bound, and returns that. */
static rf_span *take_comparison(rf_finder *f, rf_span *span, const rf_condition *comparative,
                                comparison words) {
  rf_condition *bound =
      rf_names_one_option(words.mark) ? RF_NEW(f->work->arena, rf_condition, 1) : NULL;
  if (bound)
    *bound = rf_condition_beside(f->work, f->conditions->table, comparative,
                                 words.mark->mention->options.items[0]);
  if (!bound || !bound->kinds) {
    /* "Cheaper than that" compares with nothing that is known. */
    rf_recast(span, RF_ROLES(LINK, LINK_BOUND));
    return span;
  }
  rf_span *whole = f->first + (words.first - f->first);
  rf_doubts doubts = words.mark->mention->doubts;
  bound->value.first = (uint16_t)rf_index_of_word(f, words.first->word);
  bound->value.end = (uint16_t)(rf_index_of_word(f, rf_last_word(words.last)) + 1);
  rf_merge_spans(f, whole, words.last);
  rf_claim_conditions(f, whole, (const rf_condition *[]){bound}, 1, doubts);
  return whole;
}

/* "Anything cheaper?" and "is there a later one" want other options. */
static bool seeks_others(rf_finder *f, rf_span *span) {
  const rf_span *seeking = last_with_value_role(f, span, RF_ROLES(SEEKING));
  if (!seeking || rf_has_definite_article(f, span)) return false;
  for (rf_span *word = span; word >= seeking || RF_HAS(word, QUESTION, GLUE, WANT); word--) {
    rf_recast(word, word == span ? RF_ROLES(REJECT, SEEKING) : RF_ROLES(FILLER, SEEKING));
    if (word->pause) break;
  }
  return true;
}

/* "Anything cheaper?" needs no prices on show. But "a longer one" may describe an option. */
static void find_other_wishes(rf_finder *f) {
  const rf_values *values = &f->conditions->values;
  rf_span *span = f->first;
  for (size_t i = 0; i < values->count; i++) {
    const rf_value *value = &values->items[i];
    if (!rf_is_comparative(value) || value->kinds == RF_ANY_KIND ||
        !(value->kinds & (RF_KIND(PRICE) | RF_KIND(TIME) | RF_KIND(RATING))))
      continue;
    while (rf_index_of_word(f, rf_last_word(span)) + 1 < value->end) span++;
    if (!span->mention && !rf_after(span) && !RF_HAS(span, SEEKING, RF_DISMISSING, EXCEPT) &&
        RF_IS(rf_before(span), VAGUE, GLUE))
      seeks_others(f, span);
  }
}

/* With nothing that points at an option, "later" puts the matter off, and "cheaper" may ask for
 * another list. */
static void doubt_if_bare(rf_finder *f, rf_span *span) {
  if (rf_has_definite_article(f, span) || RF_IS(rf_after(span), THING)) return;
  const rf_pack_meaning *otherwise = rf_word_meaning(f->line->lexicon, span->word);
  if (RF_HAS(otherwise, DEFER)) rf_recast(span, otherwise->roles);
  else rf_add_doubts(f, span, RF_DOUBT(AMONG_SEVERAL));
}

void rf_read_comparatives(rf_finder *f) {
  find_other_wishes(f);
  for (rf_span *span = f->first; span < f->end; span++) {
    const rf_condition *comparative = comparative_of(span);
    comparison words;
    if (!comparative) continue;
    if (find_comparison(f, span, &words)) span = take_comparison(f, span, comparative, words);
    else if (!seeks_others(f, span)) doubt_if_bare(f, span);
  }
}
