/* Words that are no verdict, call or courtesy. They run to the next pause, so that a "yes" inside
 * "my boss said yes" is never heard. */
#include "match/calls/steps.h"

#define ASKING INSPECT, QUESTION, RF_ABOUT_THE_ASKING

/* The stop in "old.log" is no pause, but the comma in "tomorrow,2 no" is. */
static bool pauses(const rf_hearing *h, size_t at) {
  const rf_word *word = &h->line->words[at];
  rf_str gap = rf_text_before(h, at);
  return word->token.pause && !(gap.length == 1 && strchr("./:-", gap.data[0]));
}

/* The places and labels that it holds. A word that several labels have counts only if no other
 * does.
 */
static rf_indexes mentions_in(const rf_hearing *h, size_t first, size_t end) {
  enum { SHARED = 1, OWN = 2 };
  const rf_catalog *catalog = h->matched->catalog;
  size_t count = h->scene->options.count;
  uint8_t *marks =
      count && rf_spend(h->work, count / 2) ? RF_NEW_ZEROED(h->work->arena, uint8_t, count) : NULL;
  uint8_t best = SHARED;
  for (size_t at = first; marks && at < end; at++) {
    const rf_word *word = &h->line->words[at];
    rf_phrase phrase = rf_call_phrase(h->line, at, false);
    bool is_pronoun = word->spelled && RF_HAS(&phrase, THING);
    rf_piece placed = is_pronoun ? (rf_piece){0} : rf_calls_by_place(h, at, &phrase, NULL);
    for (size_t i = 0; i < placed.calls.count; i++) marks[placed.calls.items[i]] |= best = OWN;
    const rf_term *term = rf_likeliest_term(h->matched, word);
    if (placed.calls.count) at = placed.end - 1U;
    if (placed.calls.count || !term || term->weight != RF_WEIGHT_CONTENT ||
        RF_HAS(&phrase, RF_SMALL_WORDS, THE_CALLS, CONCERNING, ASKING))
      continue;
    if (term->holders == 1) best = OWN;
    for (uint32_t use = term->last_use; use && rf_spend(h->work, 1);
         use = catalog->uses[use].previous)
      marks[rf_option_of_use(catalog, use)] |= term->holders == 1 ? OWN : SHARED;
  }
  return marks ? rf_marked_options(h->work->arena, h->scene, marks, best) : (rf_indexes){0};
}

static bool is_news(const rf_hearing *h, size_t at, const rf_phrase *phrase) {
  const rf_word *word = &h->line->words[at];
  bool is_frame = RF_HAS(phrase, ASKING, ALL, REQUEST, WANT, CONTRAST, CHANGE, NUMBERED, POSITION,
                         ALLOW_ORDERING);
  if ((is_frame || RF_HAS(phrase, RF_SMALL_WORDS, THE_CALLS, CONCERNING)) && !RF_HAS(phrase, DATE))
    return false;
  if (word->token.kind == RF_TOKEN_INTEGER || word->token.kind == RF_TOKEN_ORDINAL)
    return word->token.signs & RF_SIGN_CURRENCIES ||
           (size_t)word->token.value > h->scene->options.count;
  return !h->matched->matches || !rf_likeliest_term(h->matched, word);
}

rf_piece rf_read_remark(const rf_hearing *h, size_t first, size_t at) {
  const rf_line *line = h->line;
  rf_piece remark = {.kind = RF_PIECE_REMARK, .first = (uint16_t)first};
  bool at_start = true, has_opened = false;
  size_t end = first;
  while (end < line->count && (end <= at || !pauses(h, end))) {
    rf_phrase phrase = rf_call_phrase(line, end, at_start);
    /* "Use" asks for an option, and is an order too. */
    if (!has_opened)
      remark.opening = rf_roles_union(
          phrase.roles, rf_roles_common(rf_word_meaning(line->lexicon, &line->words[end])->roles,
                                        RF_ROLES(COMMAND)));
    has_opened |= !RF_HAS(&phrase, FILLER, POLITE, COURTESY);
    /* "This is all" is manners, but not before "wrong". */
    if (RF_WORD_HAS(line, &line->words[phrase.end - 1], ALL))
      phrase.roles = rf_roles_union(phrase.roles, RF_ROLES(ALL));
    remark.roles = rf_roles_union(remark.roles, phrase.roles);
    remark.has_news |= is_news(h, end, &phrase);
    at_start &= RF_HAS(&phrase, RF_LEAD_IN, CONTRAST);
    end = phrase.end;
  }
  remark.end = (uint16_t)end;
  if (RF_HAS(&remark, INSPECT_EDITING, CHANGE)) remark.kind = RF_PIECE_EDIT;
  else if (RF_HAS(&remark, ASKING, QUESTION_ANYWHERE)) remark.kind = RF_PIECE_QUESTION;
  if (rf_word_is(&line->words[end - 1], RF_TOKEN_ASKED) && remark.kind == RF_PIECE_REMARK)
    remark.kind = RF_PIECE_QUESTION;
  /* "If there is a backup, yes" often has no comma. */
  if (remark.kind == RF_PIECE_REMARK && RF_HAS(&remark, CONDITION) &&
      RF_WORD_HAS(line, &line->words[end - 1], YES, OKAY))
    remark.kind = RF_PIECE_EDIT;
  remark.calls = mentions_in(h, first, end);
  return remark;
}
