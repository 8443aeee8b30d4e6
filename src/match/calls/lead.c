/* What stands between two pieces: pauses, courtesy and small words. */
#include "base/ascii.h"
#include "match/calls/cutter.h"

#define COURTEOUS POLITE, COURTESY, FILLER, ONCE, LASTING

/* What the lead still waits for is not coming. */
void rf_settle_lead(rf_cutter *c) {
  rf_lead *l = &c->lead;
  rf_piece *last = rf_adjoining(c);
  if (RF_HAS(l, CONCERNING, EXCEPT, CONTRAST, COMMAND_KEEPING, ALLOW_ORDERING) &&
      !(RF_HAS(l, NEGATION) && !RF_HAS(l, CONTRAST))) {
    rf_take_remark(c, c->at - 1, false);
  } else if (RF_HAS(l, NEGATION)) {
    rf_add_refusal(c, RF_ROLES(NEGATION));
  } else {
    if (last && RF_HAS(l, ONLY)) last->only = true;
    *l = (rf_lead){
        .roles = rf_roles_common(l->roles, RF_ROLES(OR)), .first = RF_NO_WORD, .gap = l->gap};
  }
}

static void widen(rf_lead *l, rf_gap gap) {
  if (gap > l->gap) l->gap = gap;
}

/* A colon binds, as do the dash in "1 - yes" and the stop in "1. yes". */
static rf_gap gap_before(rf_cutter *c) {
  const rf_word *word = &c->h->line->words[c->at];
  rf_str text = rf_text_before(c->h, c->at), mark = rf_ascii_trim(text);
  const rf_piece *last = rf_last_piece(c);
  bool after_calls = rf_is_kind(last, RF_PIECE_CALLS) && last->end == c->at;
  if (rf_str_holds(text, RF_STR(":")) || rf_str_holds(text, RF_STR("\xEF\xBC\x9A")))
    return RF_GAP_NONE;
  if (rf_str_holds(text, RF_STR("\n"))) return RF_GAP_LINE;
  if (after_calls && !last->by_words && rf_str_equal(mark, RF_STR("."))) {
    c->marks_numbers |= last == c->pieces.first || last->gap == RF_GAP_LINE;
    if (c->marks_numbers) return RF_GAP_NONE;
  }
  if (word->token.pause == RF_PAUSE_SENTENCE) return RF_GAP_SENTENCE;
  bool is_dash = mark.length &&
                 (strchr("-)]=>", mark.data[0]) || rf_str_starts(mark, RF_STR("\xE2\x80\x93")) ||
                  rf_str_starts(mark, RF_STR("\xE2\x80\x94")));
  bool binds =
      after_calls && is_dash && !rf_str_holds(mark, RF_STR(",")) && !rf_word_is_number(word);
  return binds ? RF_GAP_NONE : RF_GAP_COMMA;
}

void rf_note_break(rf_cutter *c) {
  const rf_word *word = &c->h->line->words[c->at];
  if (word->after_and || word->token.signs & RF_SIGN_AMPERSAND) widen(&c->lead, RF_GAP_AND);
  if (!c->at || !word->token.pause) return;
  rf_gap gap = gap_before(c);
  if (!gap) return;
  size_t at = c->at;
  rf_settle_lead(c);
  if (c->at == at) widen(&c->lead, gap);
  c->at_start = true;
}

/* "It", after a label's verb or "do". */
static bool take_object(rf_cutter *c, const rf_phrase *phrase) {
  rf_piece *verb = rf_adjoining(c);
  if (RF_HAS(&c->lead, ALLOW_ORDERING) && !RF_HAS(&c->lead, NEGATION)) {
    rf_add_verdict(c,
                   (rf_piece){RF_ROLES(THE_CALLS), .kind = RF_PIECE_YES, .firmness = RF_FIRM_CLEAR},
                   phrase->end);
    return true;
  }
  if (verb && verb->kind == RF_PIECE_YES) verb->roles = rf_roles_union(verb->roles, phrase->roles);
  /* "All good, send them" is no less than "all good". */
  if (verb && verb->is_verb && verb > c->pieces.first && verb[-1].kind == RF_PIECE_YES &&
      !rf_follows_calls(c, verb - 1) &&
      RF_WORD_HAS(c->h->line, &c->h->line->words[verb[-1].first], ALL)) {
    c->pieces.end--;
  } else if (verb && verb->is_verb) {
    /* "Cancel it" may as well call off a call that cancels. */
    verb->is_order = !RF_HAS(verb, RF_SAYING_NO, INSPECT);
    verb->is_verb = false;
    verb->by_words = verb->calls.count < c->h->scene->options.count;
    verb->end = phrase->end;
  }
  c->lead.roles = rf_roles_drop(c->lead.roles, RF_ROLES(CONCERNING));
  return false;
}

/* "Thanks, Helen", at the very end. */
static bool signs_off(const rf_cutter *c) {
  enum { LONGEST_NAME = 2 };
  const rf_line *line = c->h->line;
  rf_phrase thanks = rf_phrase_at(line, RF_ROOT_CHANNELS, c->at, line->count, true);
  if (!c->lead.gap || !RF_HAS(&thanks, SIGN_OFF) || line->count - thanks.end > LONGEST_NAME)
    return false;
  for (const rf_word *word = line->words + thanks.end; word < line->words + line->count; word++)
    if (word->known || !rf_word_is(word, RF_TOKEN_CAPITAL) || rf_word_is(word, RF_TOKEN_ASKED) ||
        !(rf_grammar_of(line->lexicon, word) & RF_CAPITAL_NAMES) ||
        (c->h->matched->matches && rf_likeliest_term(c->h->matched, word)))
      return false;
  return true;
}

/* Returns false if it is a word of a remark. */
bool rf_take_small_words(rf_cutter *c, const rf_phrase *phrase) {
  const rf_word *word = &c->h->line->words[c->at];
  rf_lead *l = &c->lead;
  rf_piece *last = rf_adjoining(c);
  if (word->typo == RF_TYPO_DOUBTFUL || RF_HAS(phrase, INSPECT, QUESTION, RF_ABOUT_THE_ASKING) ||
      (last && last->is_verb && RF_HAS_JUST(phrase, GLUE)))
    return false;
  if (RF_HAS(phrase, THE_CALLS) && take_object(c, phrase)) return true;
  if (RF_HAS(phrase, POLITE) && signs_off(c)) {
    c->at = c->h->line->count;
    return true;
  }
  if (RF_HAS(phrase, CONCERNING_EXCEPTING)) {
    if (!rf_is_kind(last, RF_PIECE_CALLS) || last->reach != RF_THOSE_NAMED) return false;
    rf_except_last_named(c);
  } else if (RF_HAS(phrase, ONLY_FOLLOWING, CONCERNING_FOLLOWING) && last) {
    last->only |= RF_HAS(phrase, ONLY);
  } else if (RF_HAS(phrase, COURTEOUS) && !RF_HAS(phrase, NEGATION, CONTRAST)) {
    c->pieces.lasting |= RF_HAS(phrase, LASTING);
    c->pieces.once |= RF_HAS(phrase, ONCE);
    if (last && RF_HAS(phrase, FILLER_GRUDGING, FILLER_WRY) && last->firmness > RF_FIRM_CLEAR)
      last->firmness = RF_FIRM_CLEAR;
    if (RF_HAS(phrase, ONCE, LASTING)) *l = (rf_lead){.first = RF_NO_WORD, .gap = l->gap};
    else if (l->first == RF_NO_WORD) l->first = c->at;
    l->padded = true;
  } else if (RF_HAS(phrase, AND, OR, CONTRAST, EXCEPT, NEGATION, ONLY, CONCERNING, ALLOW_ORDERING,
                    COMMAND_KEEPING, ARTICLE, GLUE, THING, THE_CALLS, REQUEST) &&
             !(RF_HAS(phrase, NEGATION) && RF_HAS(l, NEGATION)) && !RF_HAS(phrase, GLUE_SUBJECT) &&
             !(RF_HAS_JUST(phrase, GLUE) && RF_HAS(l, CONCERNING, ALLOW_ORDERING))) {
    if (RF_HAS(phrase, AND, OR, CONTRAST)) widen(l, RF_GAP_AND);
    l->padded |= RF_HAS(phrase, AND) && phrase->end > c->at + 1;
    l->roles = rf_roles_union(l->roles, phrase->roles);
    if (l->first == RF_NO_WORD) l->first = c->at;
    c->at_start &= RF_HAS(phrase, AND, CONTRAST);
  } else if (!RF_HAS(phrase, HUM) || rf_last_piece(c)) {
    return false;
  }
  c->at = phrase->end;
  if (rf_last_piece(c)) rf_last_piece(c)->asked |= rf_word_is(word, RF_TOKEN_ASKED) && !l->gap;
  return true;
}
