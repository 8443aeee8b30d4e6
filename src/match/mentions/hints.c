/* Options named by part of a label. */
#include "base/tuning.h"
#include "match/mentions/telling.h"
#include "match/options/candidates.h"
#include "match/options/label_words.h"

/* Words of these roles are the ordinary words of labels too. */
#define PLAIN_WORDS COMMAND, DATE, REMARK, UNDO, SYNONYM, HOMOPHONE, DEFER, CHANGE
#define BETWEEN_WORDS ARTICLE, LINK, GLUE, THING
#define NEVER_HINTS                                                                                \
  RF_NEGATING, RF_WAVERING, NO, YES, EXIT, REJECT, EXCEPT, OR, QUESTION, CONFUSED, POLITE, OKAY,   \
      HUM, HANDOFF

/* Whether a word that would end the question, or leave an option out, is the verb of a label whose
 * next word of substance is in the reply too: "cancel my old subscription". A "skip" with nothing
 * to leave out is that verb as well. */
static bool is_labels_own_verb(const rf_finder *f, const rf_span *span) {
  const rf_catalog *catalog = f->catalog;
  uint32_t use = rf_likeliest_term(f->matched, span->word)->last_use;
  const rf_name *name = &catalog->names[catalog->uses[use].name];
  bool follows_object = use > name->first && span->grammar & RF_VERB_LAST && RF_HAS(span, EXIT);
  if (!RF_HAS(span, EXIT, EXCEPT) || RF_HAS(span, LINK) || (use != name->first && !follows_object))
    return false;
  if (!rf_after(span) && !follows_object) return span == f->first && !RF_HAS(span, EXIT);
  for (use = follows_object ? name->first : use + 1; use < name->end; use++)
    if (rf_term_of_use(catalog, use)->weight == RF_WEIGHT_CONTENT)
      return rf_is_in_reply(f->matched, rf_term_of_use(catalog, use));
  return false;
}

static bool is_label_word(const rf_finder *f, const rf_span *span) {
  return span && !span->mention && !RF_HAS(span, WARE, SEEKING) && span->length == 1 &&
         rf_matches_a_label(f, span->word) &&
         (span->typo || !RF_HAS(span, NEVER_HINTS) || is_labels_own_verb(f, span));
}

/* Whether this character and the one before it stand side by side in some name. */
static bool runs_on(rf_finder *f, const rf_word *word) {
  const rf_catalog *catalog = f->catalog;
  const rf_matches *matches = rf_matches_of(f->matched, word);
  for (size_t i = 0; i < matches->count; i++)
    for (uint32_t use = catalog->terms[matches->items[i].term].last_use;
         use && rf_spend(f->work, 1); use = catalog->uses[use].previous)
      if (use > catalog->names[catalog->uses[use].name].first &&
          rf_match_to(matches - 1, catalog->uses[use - 1].term))
        return true;
  return false;
}

static bool is_stray_character(const rf_span *span) {
  return rf_is_unknown(span) && rf_is_unspaced(span);
}

/* Without spaces, a hint is a run of a name's characters, or one ideograph that stands apart. */
static bool may_start_run(rf_finder *f, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (is_label_word(f, next) && runs_on(f, next->word))
    return !rf_is_phrase(span) || !rf_is_phrase(next);
  return span->word->token.script == RF_SCRIPT_HAN && RF_HAS_ONLY(span, PLAIN_WORDS) &&
         !is_stray_character(next) && !is_stray_character(rf_before(span));
}

/* A word with another job starts a hint only where it ends its phrase and by itself picks out an
 * option: "a" for "Plan A", "off" for "Turn off". */
static bool small_word_picks(rf_finder *f, const rf_span *span) {
  const rf_span *next = rf_after(span);
  if (RF_HAS(span, RF_VAGUE)) return rf_span_count(f) == 1;
  if (RF_HAS(span, THING) && rf_is_number(span)) return false;
  if (next && !RF_HAS(next, RF_LEAD_IN, APPROVE, OR, THING)) return false;
  const rf_term *term = rf_likeliest_term(f->matched, span->word);
  if ((term->weight == RF_WEIGHT_CONTENT || rf_is_emoji(span)) && !RF_HAS(span, NEXT_PAGE))
    return rf_span_count(f) == 1 || !RF_HAS(span, RF_ASSENT, RF_LEAD_IN);
  return term->holders == 1 &&
         rf_tells_apart(f, span, rf_option_of_use(f->catalog, term->last_use));
}

/* The "plus" of "the plus plan" has nothing to join. */
static bool joins_nothing(const rf_finder *f, const rf_span *span) {
  return RF_HAS(span, AND) &&
         rf_likeliest_term(f->matched, span->word)->weight == RF_WEIGHT_CONTENT &&
         (span == f->first || RF_IS(rf_before(span), ARTICLE, WANT)) &&
         !rf_is_number(rf_after(span));
}

static bool may_start_hint(rf_finder *f, const rf_span *span) {
  if (!is_label_word(f, span) || rf_word_is(span->word, RF_TOKEN_ELIDED)) return false;
  if (rf_is_unspaced(span)) return may_start_run(f, span);
  if (is_labels_own_verb(f, span) || joins_nothing(f, span)) return true;
  const rf_span *next = rf_after(span);
  bool has_object = RF_HAS(span, COMMAND) && next &&
                    !RF_HAS(next, RF_LEAD_IN, THING, APPROVE, OR) && !is_label_word(f, next);
  bool is_pronoun = RF_IS(next, GLUE) && (!rf_after(next) || RF_IS(rf_after(next), RF_LEAD_IN));
  if (has_object && !is_pronoun && rf_after(next)) return is_label_word(f, rf_after(next));
  return RF_HAS_ONLY(span, PLAIN_WORDS) || span->typo || small_word_picks(f, span);
}

/* The words of a hint so far. */
typedef struct run {
  const rf_span *first, *end;
  rf_indexes options;
  uint32_t content_words;
  unsigned worst_fit;
} run;

/* Whether it is the second half of a word that the reply spells as two. */
static bool ends_spaced_word(const rf_finder *f, const rf_span *span) {
  const rf_matches *before = rf_matches_of(f->matched, span->word - 1);
  return before->count && before->items[0].words > 1;
}

/* Characters that a name holds apart make no word of it. */
static bool is_scattered(rf_finder *f, const rf_span *span) {
  return rf_is_unspaced(span) && rf_is_unspaced(span - 1) && !RF_HAS(span - 1, BETWEEN_WORDS) &&
         !runs_on(f, span->word);
}

static bool add_word(rf_finder *f, run *words, const rf_span *span) {
  if (!is_label_word(f, span) ||
      !rf_narrow_candidates(f->work, f->matched, span->word, RF_FIT_ANY, &words->options))
    return false;
  unsigned fit = rf_matches_of(f->matched, span->word)->items[0].fit;
  words->end = span + 1;
  words->content_words += rf_likeliest_term(f->matched, span->word)->weight == RF_WEIGHT_CONTENT;
  if (fit > words->worst_fit) words->worst_fit = fit;
  return true;
}

/* The longest run of words from `first` that some option holds. */
static run run_from(rf_finder *f, const rf_span *first) {
  run words = {.first = first, .end = first};
  if (!add_word(f, &words, first)) return words;
  for (const rf_span *span = rf_after(first); span; span = rf_after(span)) {
    bool is_pronoun = RF_HAS(span, THING) && rf_is_number(span) && RF_IS(rf_before(first), ARTICLE);
    if (is_pronoun) continue;
    bool scattered = is_scattered(f, span);
    if (ends_spaced_word(f, span)) words.end = span + 1;
    else if ((scattered || !add_word(f, &words, span)) && !RF_HAS(span, BETWEEN_WORDS)) break;
  }
  return words;
}

/* Whether a run of characters is all that its label has between two spaces or numbers, or has too
 * many syllables to be there by chance; and the rest of the label neither orders nor negates: the
 * tea of "ชาเขียว 50 บาท". */
static bool is_whole_word_of_label(const rf_finder *f, const rf_span *span, rf_indexes options) {
  if (options.count != 1 || span->length < 2) return false;
  const rf_catalog *catalog = f->catalog;
  const rf_name *label = rf_label_of(catalog, options.items[0]);
  const rf_matches *matches = rf_matches_of(f->matched, span->word);
  enum { SYLLABLES_OF_A_WORD = 3 };
  bool is_long = span->length >= SYLLABLES_OF_A_WORD && rf_word_is_syllable(span->word);
  for (uint32_t first = label->first;
       first + span->length <= label->end && first - label->first < RF_FARTHEST_FRAME; first++) {
    uint32_t same = 0, end = first + span->length;
    while (same < span->length && rf_match_to(matches + same, catalog->uses[first + same].term))
      same++;
    if (same == span->length && (is_long || (!catalog->uses[first].runs_on &&
                                             (end == label->end || !catalog->uses[end].runs_on))))
      return !rf_name_may_say(f->matched, label,
                              RF_ROLES(COMMAND, UNDO, EXIT, EXCEPT, RF_NEGATING));
  }
  return false;
}

static rf_span hint_of(rf_finder *f, const run *words) {
  const rf_word *first = words->first->word;
  rf_span span = {.word = first,
                  .length = (uint16_t)(rf_last_word(words->end - 1) + 1 - first),

                  .pause = words->first->pause};
  bool unspaced = rf_is_unspaced(&span);
  rf_mention mention = {
      .options = words->options,
      .doubts = RF_DOUBT_IF(rf_fit_is_loose(words->worst_fit, words->content_words > 1), LOOSE_FIT),
      .source = RF_BY_HINT,
      .content_words = unspaced ? words->content_words / 2 : words->content_words,
      .inexact = words->worst_fit != RF_FIT_EXACT,
      .corrected = rf_fit_is_typo(words->worst_fit)};
  if (words->options.count == 1) {
    if (rf_tells_apart(f, &span, words->options.items[0])) mention.source = RF_BY_TELLING_WORDS;
    if (rf_has_badge(f, &span, words->content_words)) mention.source = RF_BY_BADGE;
  }
  mention.doubts |= RF_DOUBT_IF(
      first->token.signs & (RF_SIGN_LESS | RF_SIGN_GREATER | RF_SIGN_NOT_EQUAL), SIGNS_DIFFER);
  /* Some of a name's characters may be another word altogether. */
  mention.doubts |= RF_DOUBT_IF(unspaced && mention.source == RF_BY_HINT &&
                                    !is_whole_word_of_label(f, &span, words->options),
                                PART_OF_A_WORD);
  rf_claim(f, &span, mention);
  return span;
}

static bool is_plain_run(rf_finder *f, const rf_span *span) {
  if (span->length < 2 || !rf_is_unspaced(span) || !rf_is_phrase(span) ||
      !RF_HAS_ONLY(span, PLAIN_WORDS))
    return false;
  size_t joined = 1;
  while (joined < span->length && runs_on(f, span->word + joined)) joined++;
  return joined == span->length;
}

/* Cuts an ordinary word back into its characters where a name holds it, so that it can be a hint.
 */
static void loosen_runs(rf_finder *f) {
  for (rf_span *span = f->first; span < f->end; span++) {
    if (!is_plain_run(f, span)) continue;
    const rf_span whole = *span;
    memmove(span + whole.length, span + 1, (size_t)(f->end - span) * sizeof *span);
    for (size_t i = 0; i < whole.length; i++)
      span[i] = (rf_span){.word = whole.word + i, .length = 1};
    span->pause = whole.pause;
    f->end += whole.length - 1;
  }
}

void rf_find_hints(rf_finder *f) {
  loosen_runs(f);
  /* A hint takes the place of several spans, while the next still needs the span before it. So from
   * the first hint on, the spans are copied. */
  rf_span *found = NULL, *next = NULL;
  for (const rf_span *span = f->first; span < f->end;) {
    run words = may_start_hint(f, span) ? run_from(f, span) : (run){0};
    if (words.options.count && !found) {
      found = RF_NEW(f->work->arena, rf_span, rf_span_count(f) + 1);
      if (!found) return;
      next = found + (span - f->first);
      memcpy(found, f->first, (size_t)(next - found) * sizeof *found);
    }
    if (found) *next++ = words.options.count ? hint_of(f, &words) : *span;
    span = words.options.count ? words.end : span + 1;
  }
  if (!found) return;
  f->first = found;
  rf_end_spans(f, next);
}
