/* Cuts the words into whole labels, phrases and unknown words. */
#include "base/tuning.h"
#include "match/mentions/labels.h"
#include "match/options/label_words.h"
#include "text/codes.h"

/* Whether the label at `at` is a verb, the only label in the reply, and one of a list of things to
 * do. */
static bool is_the_order(const rf_finder *f, const rf_alignment *labels, size_t at) {
  if (!RF_WORD_HAS(f->line, &f->line->words[at], COMMAND)) return false;
  for (size_t other = 0; other < f->line->count; other++)
    if (other != at && labels[other].names) return false;
  return rf_lists_orders(f->matched);
}

/* A short label gives way to a longer phrase: "no problem" does not name "No". But among things to
 * do, "I'd like to buy" names "Buy". */
static bool gives_way(const rf_finder *f, const rf_alignment *labels, size_t at,
                      const rf_phrase *phrase) {
  const rf_word *word = &f->line->words[at];
  if (labels[at].end > phrase->end || !rf_is_short_label(word, labels[at].end - at)) return false;
  return !(RF_HAS(phrase, WANT) && !RF_HAS(phrase, RF_NEGATING) && labels[at].end == phrase->end &&
           is_the_order(f, labels, at));
}

/* The phrase at `at` that cuts no whole label. */
static rf_phrase phrase_among(const rf_finder *f, const rf_alignment *labels, size_t at,
                              bool at_start) {
  rf_phrase phrase = rf_phrase_at(f->line, RF_ROOT_PHRASES, at, f->line->count, at_start);
  /* "In 4242" puts nothing off where a label holds that number. */
  if (labels && RF_HAS(&phrase, DEFER) && phrase.slot != RF_NO_SLOT && phrase.slot > at &&
      rf_matches_a_label(f, &f->line->words[phrase.slot]))
    return rf_phrase_at(f->line, RF_ROOT_PHRASES, at, phrase.slot, at_start);
  /* Indonesian "buka blokir" is the opposite of the label's "blokir". */
  if (RF_HAS(&phrase, UNDO) && RF_WORD_HAS(f->line, &f->line->words[phrase.end - 1], COMMAND) &&
      !RF_WORD_HAS(f->line, &f->line->words[at], UNDO))
    return phrase;
  for (size_t inner = at + 1; labels && inner < phrase.end; inner++)
    if (labels[inner].names && !gives_way(f, labels, inner, &phrase))
      return rf_phrase_at(f->line, RF_ROOT_PHRASES, at, inner, at_start);
  return phrase;
}

static bool label_wins(const rf_finder *f, const rf_alignment *labels, size_t at,
                       rf_phrase phrase) {
  const rf_line *line = f->line;
  const rf_alignment *label = &labels[at];
  if (!label->names) return false;
  if (phrase.end > label->end)
    return !rf_is_short_label(&line->words[at], label->end - at) ||
           (RF_HAS_ONLY(&phrase, UNDO, COMMAND, SYNONYM) && is_the_order(f, labels, at));
  bool steers = RF_HAS(&phrase, RF_NEGATING, RF_DISMISSING, RF_WAVERING, NO, YES, OTHER);
  return !((label->cost || label->is_head) && !line->words[at].typo && phrase.end == label->end &&
           steers);
}

/* Whether a word is part of an emoji that a team has named itself, such as ":party_parrot:". */
static bool is_in_emoji_code(rf_str text, const rf_token *token) {
  enum { FARTHEST_COLON = 40, SHORTEST_CODE = 5 };
  size_t start = token->start;
  while (start && token->start - start < FARTHEST_COLON && text.data[start] != ':' &&
         text.data[start] != ' ')
    start--;
  size_t length = text.data[start] == ':' ? rf_short_code_at(text, start).length : 0;
  return length >= SHORTEST_CODE && start + length > token->start;
}

static void take_value(rf_span *span, int32_t value) {
  if (RF_HAS(span, POSITION, HOMOPHONE)) span->rank = value;
  if (RF_HAS(span, DATE)) span->day = value;
  if (RF_HAS(span, SYNONYM)) span->verb_group = value;
}

void rf_take_phrase(const rf_finder *f, rf_span *span, rf_phrase phrase) {
  const rf_word *words = f->line->words;
  rf_recast(span, phrase.roles);
  span->slot = phrase.slot == RF_NO_SLOT ? NULL : &words[phrase.slot];
  span->length = (uint16_t)(&words[phrase.end] - span->word);
  span->grammar = phrase.grammar;
  if (phrase.value) take_value(span, phrase.value);
  for (size_t i = 0; i < span->length; i++)
    if (span->word[i].typo > span->typo) span->typo = span->word[i].typo;
  if (span->typo) span->roles = rf_roles_drop(span->roles, RF_ROLES(EXIT, REFUSE));
  if ((!rf_is_phrase(span) || span->typo) &&
      (rf_is_emoji(span) || is_in_emoji_code(f->matched->reply.text, &span->word->token))) {
    span->roles = RF_ROLES(FILLER);
    span->typo = RF_TYPO_NONE;
  } else if (RF_HAS(span, YES, AGREE) &&
             is_in_emoji_code(f->matched->reply.text, &span->word->token)) {
    span->roles = RF_ROLES(APPROVE); /* no emoji is an explicit yes */
  }
}

/* Whether ^ still holds after this span. */
static bool still_at_start(const rf_span *span, bool at_start) {
  if (RF_HAS(span, APPROVE, AGREE, POLITE, AND, CONTRAST, REFUSE, REJECT, STALL)) return true;
  return rf_ends_reason(span) ||
         (at_start && RF_HAS(span, RF_LEAD_IN, RF_ASSENT, NO, UNDERSTOOD, CHANGE) &&
          !RF_HAS(span, RF_NEGATING));
}

static const rf_mention *exact_label(const rf_finder *f) {
  const rf_mention *found = NULL;
  RF_FOR_SPANS (span, f) {
    if (span->mention && !found) found = span->mention;
    else if (!RF_HAS_JUST(span, FILLER) || !rf_is_emoji(span)) return NULL;
  }
  return found && found->source == RF_BY_LABEL && !found->corrected && !found->rivalled &&
                 !found->is_head && !found->doubts
             ? found
             : NULL;
}

/* "The one $990" is no option 990. */
static bool numbers_a_price(const rf_finder *f, const rf_phrase *phrase) {
  return RF_HAS(phrase, NUMBERED) && phrase->slot != RF_NO_SLOT &&
         f->line->words[phrase->slot].token.signs & RF_SIGN_CURRENCIES;
}

/* A longer phrase keeps a value that it holds whole: "good morning", "option 5". One that only runs
 * into a value stops short of it. */
static bool takes_value(rf_finder *f, const rf_alignment *labels, const rf_condition **conditions,
                        rf_span *span, rf_phrase *phrase, bool at_start) {
  size_t at = (size_t)(span->word - f->line->words), limit = at + 1;
  const rf_condition *own = conditions[at];
  /* But "cheaper than" and "in the morning" say no more than the value does. */
  bool steers = RF_HAS(phrase, RF_DISMISSING, RF_WAVERING, RF_ASSENT, POLITE, NUMBERED, FROM_END,
                       POSITION, FILLER, CONDITION, DEFER, NEXT_PAGE) &&
                !(RF_HAS(phrase, CONDITION) && rf_is_ware(f, phrase->end)) &&
                !numbers_a_price(f, phrase);
  if (own && (phrase->end <= own->value.end || !steers)) {
    rf_take_condition(f, span, own);
    return true;
  }
  while (limit < f->line->count && limit - at < RF_MAX_PHRASE_WORDS && !conditions[limit] &&
         !labels[limit].names)
    limit++;
  if (!own && limit < phrase->end && conditions[limit] &&
      (conditions[limit]->value.end > phrase->end || !steers))
    *phrase = rf_phrase_at(f->line, RF_ROOT_PHRASES, at, limit, at_start);
  return f->has_values && !labels[at].names && rf_take_companion(f, span, phrase, limit);
}

void rf_cut_spans(rf_finder *f) {
  const rf_line *line = f->line;
  rf_alignment *labels = f->scene->options.count ? rf_align_labels(f) : NULL;
  const rf_condition **conditions = labels ? rf_place_conditions(f, labels) : NULL;
  rf_span *span = f->first;
  bool at_start = true;
  bool stop_absorbed = false;
  for (size_t at = 0; at < line->count; at += span++->length) {
    *span = (rf_span){.word = &line->words[at]};
    if (!stop_absorbed) span->pause = span->word->token.pause;
    at_start |= span->pause != RF_PAUSE_NONE;
    rf_phrase phrase = phrase_among(f, labels, at, at_start);
    if (conditions && takes_value(f, labels, conditions, span, &phrase, at_start)) {
      stop_absorbed = at_start = false;
      continue;
    }
    bool is_label = labels && label_wins(f, labels, at, phrase);
    if (is_label) {
      span->length = (uint16_t)(labels[at].end - at);
      rf_claim(f, span, rf_label_mention(f, &labels[at], span));
    } else {
      rf_take_phrase(f, span, phrase);
    }
    stop_absorbed = is_label && rf_label_absorbs_stop(f, &labels[at]);
    at_start = still_at_start(span, at_start);
  }
  rf_end_spans(f, span);
  if (labels && f->scene->spoken) rf_doubt_sound_alikes(f);
  if (labels) f->exact = line->count ? exact_label(f) : rf_symbol_mention(f);
}
