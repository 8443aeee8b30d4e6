/* Takes named calls as a piece, with the verdict or the exception that leads to them. */
#include "match/calls/cutter.h"
#include "match/options/label_words.h"

/* Narrows `last` to the calls that both name, unless there are none. */
static bool narrow(const rf_cutter *c, rf_piece *last, rf_indexes more) {
  rf_index *both = RF_NEW(c->h->work->arena, rf_index, more.count);
  size_t count = 0;
  if (!both || !rf_spend(c->h->work, last->calls.count * more.count / 4)) return false;
  for (size_t i = 0; i < more.count; i++)
    if (rf_indexes_have(last->calls, more.items[i])) both[count++] = more.items[i];
  if (count) last->calls = (rf_indexes){both, count};
  return count > 0;
}

/* "Pay both" is for the two payments, and "book both" for the only two calls. But "delete both" may
 * throw them away. */
static void take_all_of_verb(const rf_cutter *c, rf_piece *verb, const rf_piece *all) {
  size_t count = c->h->scene->options.count;
  bool are_two = RF_HAS(all, ALL_TWO);
  bool fits = are_two ? verb->calls.count == 2 : verb->calls.count == count;
  verb->is_order = !RF_HAS(verb, RF_SAYING_NO, INSPECT);
  verb->is_verb = verb->by_words = false;
  if (fits) return;
  verb->doubted |= !are_two || count != 2 || RF_HAS(verb, UNDO, RF_SAYING_NO);
  if (verb->doubted) return;
  verb->reach = RF_EVERY_CALL;
  verb->calls = (rf_indexes){0};
}

/* "Delete 2", "2. the email" and "both emails" name one thing each. Returns false if the two clash.
 */
static bool join_calls(rf_cutter *c, rf_piece *last, const rf_piece *more) {
  if (last->reach == RF_EVERY_CALL && more->reach == RF_THOSE_NAMED && more->by_words) {
    bool miscounts = RF_HAS(last, ALL_TWO) && more->calls.count != 2;
    last->reach = RF_THOSE_NAMED;
    last->calls = more->calls;
    last->doubted = more->doubted || miscounts;
  } else if (last->is_verb && more->reach == RF_EVERY_CALL) {
    take_all_of_verb(c, last, more);
  } else if (narrow(c, last, more->calls)) {
    /* "1 file" may be an amount. */
    last->doubted |=
        more->doubted || (!last->by_words && more->first == last->end && !more->is_verb &&
                          !more->is_order && !c->h->line->words[more->first].token.pause);
    /* "Delete 2" may strike that call from the list. */
    last->is_order =
        last->is_verb ? more->by_words || !RF_HAS(last, UNDO) : last->is_order && more->by_words;
    last->is_verb = last->by_words = false;
  } else {
    return false;
  }
  last->end = more->end;
  last->asked |= more->asked;
  return true;
}

static bool spares_what_they_remove(const rf_cutter *c, const rf_piece *named) {
  const rf_matched *matched = c->h->matched;
  return named->calls.count == 1 &&
         rf_term_with_role(matched, rf_label_of(matched->catalog, named->calls.items[0]),
                           RF_ROLES(UNDO, EXIT));
}

static bool is_all_or_exception(const rf_piece *piece) {
  return rf_is_kind(piece, RF_PIECE_CALLS) && (piece->reach != RF_THOSE_NAMED || piece->excepted);
}

/* The verdict that the lead stands for before calls, if any. */
static void add_leading_verdict(rf_cutter *c, const rf_piece *named) {
  const rf_roles roles = c->lead.roles;
  if (RF_HAS(&c->lead, COMMAND_KEEPING)) {
    bool refuses = spares_what_they_remove(c, named) && !RF_HAS(&c->lead, NEGATION);
    rf_add_piece(c, (rf_piece){roles, .kind = refuses ? RF_PIECE_NO : RF_PIECE_UNSURE}, c->at);
  } else if (RF_HAS(&c->lead, NEGATION)) {
    /* "Not all", "not only 2". */
    c->pieces.tangled |= named->reach == RF_EVERY_CALL || RF_HAS(&c->lead, ONLY, EXCEPT);
    rf_add_refusal(c, RF_ROLES(NEGATION));
  } else if (RF_HAS(&c->lead, EXCEPT)) {
    rf_add_refusal(c, RF_ROLES(EXCEPT));
  } else if (RF_HAS(&c->lead, ALLOW_ORDERING)) {
    rf_add_verdict(c, (rf_piece){RF_ROLES(ALLOW), .kind = RF_PIECE_YES, .firmness = RF_FIRM_CLEAR},
                   c->at);
  }
}

/* A negation between a call's verb and its object: "delete not the file", "the file not delete". */
static bool take_inner_negation(rf_cutter *c, const rf_piece *named) {
  rf_piece *last = rf_adjoining(c);
  if (!RF_HAS(&c->lead, NEGATION) || RF_HAS(&c->lead, ONLY, EXCEPT, NO) || !named->by_words ||
      !rf_is_kind(last, RF_PIECE_CALLS) || last->reach != RF_THOSE_NAMED ||
      !narrow(c, last, named->calls))
    return false;
  last->doubted |= named->doubted;
  last->is_verb = last->is_order = false;
  rf_add_piece(c, (rf_piece){RF_ROLES(NEGATION), .kind = RF_PIECE_NO}, named->end);
  return true;
}

/* In "yes, Alice", a word that the label holds somewhere may still ask for a change. */
static bool may_be_a_detail(const rf_cutter *c, const rf_piece *named) {
  const rf_piece *yes = rf_last_piece(c);
  return named->by_words && !named->is_verb && !named->is_order && rf_is_kind(yes, RF_PIECE_YES) &&
         !RF_HAS(named, COMMAND, EXIT) && !RF_HAS(yes, ALLOW) && !rf_follows_calls(c, yes) &&
         !RF_HAS(&c->lead, ARTICLE, CONCERNING, ONLY);
}

static void take_calls(rf_cutter *c, rf_piece named) {
  if (take_inner_negation(c, &named)) return;
  rf_piece *last = rf_last_piece(c);
  bool leaves_out = RF_HAS(&c->lead, EXCEPT, CONTRAST) && !RF_HAS(&c->lead, ONLY, COMMAND_KEEPING);
  bool goes_on = rf_is_kind(last, RF_PIECE_CALLS) && last->excepted && !RF_HAS(&c->lead, CONTRAST);
  named.excepted = is_all_or_exception(last) && named.reach == RF_THOSE_NAMED &&
                   c->lead.gap <= RF_GAP_COMMA && !RF_HAS(&c->lead, NEGATION, ALLOW_ORDERING) &&
                   !named.is_order && (leaves_out || goes_on);
  if (named.excepted) c->lead = (rf_lead){.first = c->lead.first};
  else add_leading_verdict(c, &named);
  last = rf_last_piece(c);
  /* "2, then 1" asks for another order. */
  named.doubted |= c->lead.padded && rf_is_kind(last, RF_PIECE_CALLS) && last->calls.count &&
                   named.calls.count && named.calls.items[0] < last->calls.items[0];
  named.doubted |= may_be_a_detail(c, &named);
  bool may_join = !named.excepted && rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS) &&
                  (last->by_words || named.by_words) &&
                  !(last->excepted && named.reach != RF_THOSE_NAMED);
  rf_piece *added = rf_add_piece(c, named, named.end);
  if (!may_join) return;
  if (join_calls(c, last, added)) c->pieces.end--;
  else last->doubted = added->doubted = true;
}

void rf_take_wide_calls(rf_cutter *c, const rf_phrase *phrase) {
  const rf_scene *scene = c->h->scene;
  size_t said = RF_HAS(phrase, ALL_TWO) ? 2 : 0;
  if (phrase->slot != RF_NO_SLOT) said = (size_t)c->h->line->words[phrase->slot].token.value;
  bool counts_waiting = said && said != scene->options.count;
  rf_piece named = {phrase->roles, .end = phrase->end,
                    .reach = RF_HAS(phrase, REMAINING) ? RF_THE_OTHERS : RF_EVERY_CALL,
                    .doubted = counts_waiting && said != scene->waiting_count};
  if (counts_waiting && !named.doubted) named.reach = RF_THE_OTHERS;
  if (RF_HAS(phrase, CONCERNING_EXCEPTING) || rf_follows_exception(c)) rf_except_last_named(c);
  take_calls(c, named);
}

/* Whether a label's words are meant, where they are also a phrase. */
static bool label_wins(const rf_cutter *c, const rf_piece *named, const rf_phrase *phrase) {
  const rf_line *line = c->h->line;
  if (RF_HAS(phrase, ALLOW, CAVEAT) && !RF_HAS(phrase, ALLOW_ORDERING)) return false;
  /* In "delete the email" the verb is one call's and the object another's. */
  bool runs_on = rf_word_follows(line, named->end);
  if (named->is_verb && runs_on && rf_word_follows(line, named->end + 1U) &&
      RF_WORD_HAS(line, &line->words[named->end], ARTICLE) &&
      !RF_WORD_HAS(line, &line->words[named->end], ARTICLE_POINTING))
    return false;
  bool is_noun =
      c->at && RF_HAS(&c->lead, ARTICLE) && RF_WORD_HAS(line, &line->words[c->at - 1], ARTICLE);
  /* "Restart" ends a conversation, but not where it is what a call does. */
  bool only_ends_talk =
      RF_HAS(phrase, EXIT) && !RF_HAS(phrase, DENY, EXIT_OPT_OUT) && named->end == phrase->end;
  if (named->end > phrase->end || only_ends_talk ||
      (is_noun && RF_HAS(phrase, DENY, INSPECT, ALLOW_ORDERING)))
    return true;
  if (!RF_HAS(phrase, RF_SAYING_NO, INSPECT, ALLOW_ORDERING)) {
    return named->end == phrase->end && !rf_steers(phrase) &&
           !RF_HAS(phrase, RF_SMALL_WORDS, COURTESY, DEFER, QUESTION) &&
           (is_noun || !RF_HAS(phrase, DATE));
  }
  /* The verb of "Cancel order 5" is that call's in "yes, cancel it", but not in a bare "cancel". */
  const rf_piece *last = rf_last_piece(c);
  const rf_word *next = &line->words[named->end];
  rf_phrase object = runs_on ? rf_call_phrase(line, named->end, false) : (rf_phrase){0};
  bool has_other_object = runs_on && (rf_word_is_number(next) || RF_HAS(&object, ALL, REMAINING));
  return named->is_verb && !has_other_object &&
         (RF_HAS(&object, THE_CALLS) || rf_is_kind(last, RF_PIECE_YES) ||
          RF_HAS(&c->lead, NEGATION) || (last && last->is_verb && c->lead.gap == RF_GAP_AND));
}

static bool ends_clause(const rf_line *line, size_t at) {
  if (!rf_word_follows(line, at)) return true;
  rf_phrase next = rf_call_phrase(line, at, false);
  return RF_HAS(&next, AND, CONTRAST, POLITE);
}

/* Where "the payment" or "post it" ends, if a verdict leads to it; or 0. */
static size_t end_of_unknown_call(const rf_cutter *c, const rf_phrase *phrase) {
  const rf_line *line = c->h->line;
  const rf_piece *last = rf_adjoining(c);
  bool is_object = RF_HAS(&c->lead, NEGATION, EXCEPT, ALLOW_ORDERING) ||
                   (rf_is_verdict(last) && !rf_follows_calls(c, last) &&
                    (RF_HAS(last, ALLOW, DENY, EXIT) || RF_HAS(&c->lead, CONCERNING)));
  if (RF_HAS(&c->lead, ARTICLE))
    return is_object && !RF_HAS(&c->lead, ARTICLE_INDEFINITE, ARTICLE_POSSESSIVE) ? phrase->end : 0;
  bool is_answer = RF_HAS(&c->lead, NEGATION) || rf_is_kind(rf_last_piece(c), RF_PIECE_YES);
  if (!is_answer || !RF_HAS(phrase, COMMAND) || RF_HAS(phrase, COMMAND_KEEPING, CHANGE) ||
      RF_HAS(&c->lead, CONTRAST, AND, ONLY) || !rf_word_follows(line, phrase->end))
    return 0;
  rf_phrase object = rf_call_phrase(line, phrase->end, false);
  return RF_HAS(&object, THE_CALLS) ? object.end : 0;
}

/* Words that no label has may still be its call, and so are no change to one. */
bool rf_take_unknown_call(rf_cutter *c, const rf_phrase *phrase) {
  size_t count = c->h->scene->options.count, end = count ? end_of_unknown_call(c, phrase) : 0;
  if (!end || !ends_clause(c->h->line, end)) return false;
  rf_piece named = {.end = (uint16_t)end, .doubted = true};
  if (count == 1) named.calls = rf_just(c->h->work->arena, 0);
  take_calls(c, named);
  return true;
}

/* "Three nights", where the nights are another call's. */
static bool counts_something(const rf_cutter *c, const rf_piece *placed) {
  const rf_line *line = c->h->line;
  if (placed->calls.count != 1 || !rf_word_follows(line, placed->end) ||
      line->words[c->at].token.kind != RF_TOKEN_INTEGER)
    return false;
  rf_phrase phrase = rf_call_phrase(line, placed->end, false);
  rf_piece next = rf_steers(&phrase) || RF_HAS(&phrase, RF_SMALL_WORDS)
                      ? (rf_piece){0}
                      : rf_calls_by_words(c->h, placed->end);
  return next.end && !next.is_verb && !next.is_order &&
         !rf_word_is_number(&line->words[placed->end]) &&
         !rf_indexes_have(next.calls, placed->calls.items[0]);
}

bool rf_take_naming(rf_cutter *c, const rf_phrase *phrase) {
  const rf_hearing *h = c->h;
  const rf_word *word = &h->line->words[c->at];
  const rf_piece *last = rf_adjoining(c);
  if (!h->scene->options.count) return false;
  if (word->spelled && RF_HAS(phrase, THING) &&
      (rf_is_kind(last, RF_PIECE_CALLS) || RF_HAS(&c->lead, ARTICLE, THE_CALLS))) {
    /* "That one", of several. */
    c->pieces.tangled |= RF_HAS(&c->lead, THE_CALLS) && h->scene->waiting_count > 1;
    return false;
  }
  if (RF_HAS(phrase, THE_CALLS) && RF_HAS(&c->lead, COMMAND_KEEPING) &&
      h->scene->options.count == 1) {
    const rf_piece sole = {.calls = rf_just(h->work->arena, 0), .end = phrase->end};
    if (!spares_what_they_remove(c, &sole)) return false;
    take_calls(c, sole);
    return true;
  }
  rf_piece placed = rf_calls_by_place(h, c->at, phrase, last);
  rf_piece worded = placed.calls.count ? (rf_piece){0} : rf_calls_by_words(h, c->at);
  /* "Only the logs" asks for less than the one call does. */
  if (worded.end && RF_HAS(&c->lead, ONLY) && h->scene->options.count == 1 && !worded.is_verb &&
      !worded.is_order)
    return false;
  if (worded.end && label_wins(c, &worded, phrase)) {
    worded.roles = phrase->roles;
    worded.is_verb &= worded.end >= phrase->end;
    if (worded.end < phrase->end) worded.end = phrase->end;
    take_calls(c, worded);
    return true;
  }
  /* "Refund 2" gives an amount, unless 2 is the refund. */
  if (!placed.end || (last && last->is_verb &&
                      !(placed.calls.count && rf_indexes_have(last->calls, placed.calls.items[0]))))
    return false;
  if (counts_something(c, &placed)) return false;
  /* "All for 3" gives a time. */
  if (rf_is_kind(last, RF_PIECE_CALLS) && RF_HAS(&c->lead, CONCERNING) &&
      !RF_HAS(&c->lead, EXCEPT, NEGATION, ONLY))
    return false;
  take_calls(c, placed);
  return true;
}
