/* A word that no list has may be a "not", and so may any word of a language that has no pack. */
#include "base/tuning.h"
#include "match/options/basics.h"
#include "match/syntax/steps.h"
#include "pack/correction.h"

#define REVERSIBLE RF_ASKING_FOR, RF_ORDERING, RF_ASSENT, WANT_AFTER

/* The list that the word would be in, if it were a word of some active pack's language. */
static const rf_word_list *list_for(const rf_lexicon *lexicon, const rf_word *word) {
  for (size_t i = 0; i < lexicon->count; i++) {
    const rf_word_list *list = rf_word_list_of(lexicon->packs[i]);
    if (list && list->script == word->token.script) return list;
  }
  return NULL;
}

static bool is_unaccounted(const rf_span *span) {
  return rf_is_unknown(span) && !span->echo && span->word->token.kind == RF_TOKEN_WORD;
}

/* Neither a real word nor a name or a noun. One character of a script without spaces is only part
 * of a word.
 */
static bool is_strange(const rf_lexicon *lexicon, const rf_span *span, bool capitals_tell) {
  const rf_word *word = span->word;
  if (word->known || rf_is_unspaced(span) ||
      (capitals_tell && !span->pause && rf_word_is(word, RF_TOKEN_CAPITAL)))
    return false;
  const rf_word_list *list = list_for(lexicon, word);
  return !list || !rf_word_list_has(list, word->token.hash);
}

/* After an unknown word, a verb may have been taken for a noun, or have missed its ^. */
static bool is_reversible(const rf_line *line, const rf_span *span) {
  if (!span || span->mention) return false;
  if (rf_is_phrase(span)) return RF_HAS(span, REVERSIBLE);
  rf_phrase phrase =
      rf_phrase_at(line, RF_ROOT_PHRASES, (size_t)(span->word - line->words), line->count, true);
  return RF_HAS(&phrase, RF_ASKING_FOR);
}

/* Right before a verb that asks or a word that agrees; or, where real words can be told, in place
 * of a "no" before a label or of a "don't" after a pronoun. */
static bool stands_as_a_not(const rf_syntax *syntax, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (is_reversible(syntax->line, next) || (next && next->echo && rf_is_offered_verb(syntax, next)))
    return true;
  bool after_pronoun = RF_IS(rf_before(span), GLUE);
  if (!rf_has_word_list(syntax->line->lexicon, span->word))
    return after_pronoun && RF_IS(next, FILLER, UNDERSTOOD);
  return next && (next->mention || after_pronoun);
}

/* Looking a little like some label's word does not account for a word that stands as a "not". */
static bool only_resembles_a_label(const rf_syntax *syntax, const rf_span *span) {
  return span->mention && span->mention->corrected && span->mention->doubts & RF_DOUBT(LOOSE_FIT) &&
         span->word == rf_last_word(span) && stands_as_a_not(syntax, span);
}

/* A bit for each script that the reply is understood in: those of the language asked for and of
 * English, and any in which it has a phrase. */
static uint32_t understood_scripts(const rf_syntax *syntax) {
  const rf_scene *scene = syntax->scene;
  uint32_t scripts = rf_pack_of(&scene->library->languages[0])->scripts |
                     (scene->language ? rf_pack_of(scene->language)->scripts : 0);
  RF_FOR_SPANS (span, syntax) scripts |= (uint32_t)rf_is_phrase(span) << span->word->token.script;
  return scripts;
}

static void find_other_scripts(rf_parser *p) {
  uint32_t scripts = understood_scripts(&p->syntax);
  RF_FOR_SPANS (span, &p->syntax) {
    if (!is_unaccounted(span) || scripts >> span->word->token.script & 1U ||
        rf_is_in_prompt(&p->syntax, span))
      continue;
    rf_edit_clause(p, span->clause)->has_other_language = true;
    p->syntax.doubts |= RF_DOUBT(UNKNOWN_LANGUAGE);
  }
}

static bool has_small_initial(const rf_line *line) {
  for (const rf_word *word = line->words; word < line->words + line->count; word++)
    if (word->token.kind == RF_TOKEN_WORD && !word->is_suffix &&
        !rf_word_is(word, RF_TOKEN_CAPITAL))
      return true;
  return false;
}

/* Where real words can be told, a few strange ones together are another language. */
static rf_doubts doubt_strange_words(const rf_syntax *syntax) {
  const rf_lexicon *lexicon = syntax->line->lexicon;
  const bool capitals_tell = lexicon->word_list || has_small_initial(syntax->line);
  size_t real = 0, strange = 0, typos = 0;
  RF_FOR_SPANS (span, syntax) {
    if (!is_unaccounted(span) && !only_resembles_a_label(syntax, span)) continue;
    if (!is_strange(lexicon, span, capitals_tell)) {
      real++;
      continue;
    }
    bool counts = rf_has_word_list(lexicon, span->word) && span->word->token.length > 2;
    bool reverses = stands_as_a_not(syntax, span);
    if ((syntax->scene->language && !counts && !reverses) || rf_is_in_prompt(syntax, span))
      continue;
    if (!syntax->scene->language) return RF_DOUBT(UNKNOWN_LANGUAGE);
    if (reverses && !(typos++ < RF_MAX_TYPOS && rf_is_near_harmless_word(lexicon, span->word)))
      return RF_DOUBT(UNKNOWN_WORD);
    strange += counts;
  }
  return RF_DOUBT_IF(strange >= 2 && strange > real, UNKNOWN_LANGUAGE);
}

static void find_words_beyond_basics(rf_parser *p) {
  bool is_beyond = rf_has_false_friend(p->syntax.matched);
  RF_FOR_SPANS (span, &p->syntax)
    is_beyond |= rf_is_unknown(span) && !span->echo && !rf_is_emoji(span) &&
                 rf_is_left_to_basics(p->syntax.line->lexicon, span->word);
  if (!is_beyond) return;
  RF_FOR_CLAUSES (clause, &p->syntax) rf_edit_clause(p, clause)->has_other_language = true;
  p->syntax.doubts |= RF_DOUBT(UNKNOWN_LANGUAGE);
}

void rf_doubt_unknown_words(rf_parser *p) {
  if (p->syntax.line->lexicon->has_basics) find_words_beyond_basics(p);
  if (p->syntax.matched->reply.scripts & ~(1U << RF_SCRIPT_NONE | 1U << RF_SCRIPT_LATIN))
    find_other_scripts(p);
  if (!(p->syntax.doubts & RF_DOUBT(UNKNOWN_LANGUAGE)))
    p->syntax.doubts |= doubt_strange_words(&p->syntax);
}
