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

static bool is_than(const rf_finder *f, const rf_span *span, size_t *words) {
  const rf_phrase than =
      span ? rf_value_phrase(f, rf_index_of_word(f, span->word)) : (rf_phrase){0};
  *words = span ? than.end - rf_index_of_word(f, span->word) : 0;
  return RF_HAS(&than, THAN);
}

/* "Cheaper than United", with its words in whichever order a language has them. Returns the span
 * that it has become, or NULL. */
static rf_span *read_comparison(rf_finder *f, rf_span *span, const rf_condition *comparative) {
  size_t words;
  const rf_span *first = span, *last = span, *mark = NULL;
  const rf_span *next = RF_IS(rf_after(span), THING) ? rf_after(span + 1) : rf_after(span),
                *before = rf_before(span);
  if (is_than(f, next, &words)) {
    for (mark = next; mark && mark->word < next->word + words;) mark = rf_after(mark);
    last = mark = RF_IS(mark, ARTICLE) ? rf_after(mark) : mark;
  } else if (rf_names_one_option(next) &&
             rf_grammar_of(f->line->lexicon, span->word) & RF_BARE_COMPARISONS) {
    last = mark = next;
  } else if (rf_names_one_option(before) && is_than(f, rf_before(before), &words)) {
    mark = before;
    first = before - 1;
  } else if ((last = last_with_value_role(f, span, RF_ROLES(THAN))) && is_than(f, last, &words) &&
             last->word + words == span->word) {
    first = mark = rf_before(last);
    last = span;
  } else {
    return NULL;
  }
  rf_condition *bound = rf_names_one_option(mark) ? RF_NEW(f->work->arena, rf_condition, 1) : NULL;
  if (bound)
    *bound = rf_condition_beside(f->work, f->conditions->table, comparative,
                                 mark->mention->options.items[0]);
  if (!bound || !bound->kinds) {
    /* "Cheaper than that" compares with nothing that is known. */
    rf_recast(span, RF_ROLES(LINK, LINK_BOUND));
    return span;
  }
  rf_span *whole = f->first + (first - f->first);
  rf_doubts doubts = mark->mention->doubts;
  bound->value.first = (uint16_t)rf_index_of_word(f, first->word);
  bound->value.end = (uint16_t)(rf_index_of_word(f, rf_last_word(last)) + 1);
  rf_merge_spans(f, whole, last);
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

void rf_read_comparatives(rf_finder *f) {
  find_other_wishes(f);
  for (rf_span *span = f->first; span < f->end; span++) {
    const rf_condition *comparative = comparative_of(span);
    rf_span *whole = comparative ? read_comparison(f, span, comparative) : NULL;
    if (whole) span = whole;
    else if (comparative && !seeks_others(f, span) && !rf_has_definite_article(f, span) &&
             !RF_IS(rf_after(span), THING)) {
      /* By itself, "later" puts the matter off, and "cheaper" may ask for another list. */
      if (rf_word_at_has(f, rf_index_of_word(f, span->word), RF_ROLES(DEFER)))
        rf_recast(span, rf_word_meaning(f->line->lexicon, span->word)->roles);
      rf_add_doubts(f, span, RF_DOUBT(AMONG_SEVERAL));
    }
  }
}
