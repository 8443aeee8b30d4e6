/* A word that no list has may be a "not", and so may any word of a language that has no pack. */
#include "base/tuning.h"
#include "match/syntax/steps.h"
#include "pack/correction.h"

#define REVERSIBLE RF_ASKING_FOR, RF_ORDERING, RF_ASSENT, WANT_AFTER

/* The list that the word would be in, if it were a word of some active pack's language. */
static const rf_word_list *list_for(const rf_lexicon *lexicon, const rf_word *word) {
  for (size_t i = 0; i < lexicon->count; i++)
    if (lexicon->packs[i]->word_list && lexicon->packs[i]->word_list->script == word->token.script)
      return lexicon->packs[i]->word_list;
  return NULL;
}

static bool is_unaccounted(const rf_span *span) {
  return rf_is_unknown(span) && !span->echo && span->word->token.kind == RF_TOKEN_WORD;
}

/* Neither a real word nor a name or a noun. One character of a script without spaces is only part
 * of a word.
 */
static bool is_strange(const rf_lexicon *lexicon, const rf_span *span) {
  const rf_word *word = span->word;
  if (word->known || rf_is_unspaced(span) || (!span->pause && rf_word_is(word, RF_TOKEN_CAPITAL)))
    return false;
  const rf_word_list *list = list_for(lexicon, word);
  return !list || !rf_word_list_has(list, word->token.hash);
}

/* Right before a verb that asks or a word that agrees; or, where real words can be told, in place
 * of a "no" before a label or of a "don't" after a pronoun. */
static bool stands_as_a_not(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (RF_IS(next, REVERSIBLE) || (next && next->echo && rf_is_offered_verb(syntax, next)))
    return true;
  bool after_pronoun = RF_IS(rf_before(span), GLUE);
  if (!rf_has_word_list(syntax->line->lexicon, span->word))
    return after_pronoun && RF_IS(next, FILLER, UNDERSTOOD);
  return next && (next->mention || after_pronoun);
}

rf_doubts rf_doubt_unknown_words(const rf_syntax *syntax) {
  const rf_lexicon *lexicon = syntax->line->lexicon;
  rf_doubts doubts = 0;
  size_t real = 0, strange = 0, typos = 0;
  RF_FOR_SPANS (span, syntax) {
    if (!is_unaccounted(span)) continue;
    bool foreign = !rf_pack_writing(lexicon, &span->word->token);
    if (!foreign && !is_strange(lexicon, span)) {
      real++;
      continue;
    }
    foreign |= !syntax->scene->language;
    bool counts = rf_has_word_list(lexicon, span->word) && span->word->token.length > 2;
    bool reverses = stands_as_a_not(syntax, span);
    if (doubts || !(foreign || counts || reverses) || rf_is_in_prompt(syntax, span)) continue;
    strange += counts;
    if (foreign) doubts = RF_DOUBT(UNKNOWN_LANGUAGE);
    else if (reverses && !(typos++ < RF_MAX_TYPOS && rf_is_near_harmless_word(lexicon, span->word)))
      doubts = RF_DOUBT(UNKNOWN_WORD);
  }
  return doubts | RF_DOUBT_IF(strange >= 2 && strange > real, UNKNOWN_LANGUAGE);
}
