#include "match/calls/cutter.h"

rf_piece *rf_add_piece(rf_cutter *c, rf_piece piece, size_t end) {
  const rf_lead *l = &c->lead;
  piece.gap = (uint8_t)l->gap;
  piece.first = (uint16_t)(l->first < c->at ? l->first : c->at);
  piece.end = (uint16_t)end;
  piece.only |= RF_HAS(l, ONLY);
  piece.contrasts |= RF_HAS(l, CONTRAST);
  piece.after_or = RF_HAS(l, OR);
  piece.asked |= end > c->at && rf_word_is(&c->h->line->words[end - 1], RF_TOKEN_ASKED);
  *c->pieces.end = piece;
  c->lead = (rf_lead){.first = RF_NO_WORD};
  c->at = end;
  c->at_start = piece.kind != RF_PIECE_CALLS;
  c->has_yes |= piece.kind == RF_PIECE_YES;
  c->has_no |= piece.kind == RF_PIECE_NO;
  return c->pieces.end++;
}

/* Whether a piece only opens the remark that runs on from it: "great weather", "5 copies", "yes, no
 * attachments", "run away". */
static bool opens_remark(const rf_cutter *c, const rf_piece *piece, bool by_unknown_word) {
  if (piece->kind == RF_PIECE_CALLS)
    return (piece->reach == RF_THOSE_NAMED && !piece->calls.count) ||
           (piece->is_verb && !(piece > c->pieces.first && piece[-1].kind == RF_PIECE_NO));
  if (rf_follows_calls(c, piece)) return false;
  if (piece->kind == RF_PIECE_NO) return c->has_yes && rf_is_plain_no(piece) && by_unknown_word;
  return piece->kind == RF_PIECE_YES && piece->firmness < RF_FIRM_EXPLICIT && by_unknown_word;
}

/* Everything from the lead to the next pause. */
void rf_take_remark(rf_cutter *c, size_t last_word, bool by_unknown_word) {
  size_t first = c->lead.first < last_word ? c->lead.first : last_word;
  const rf_piece *before = rf_adjoining(c);
  if (before && opens_remark(c, before, by_unknown_word && first == last_word)) {
    first = before->first;
    c->lead.gap = (rf_gap)before->gap;
    c->pieces.end--;
  }
  rf_piece remark = rf_read_remark(c->h, first, last_word);
  c->lead.first = first;
  rf_add_piece(c, remark, remark.end);
}

/* The verdict that word `at` is, if its clause is taken to end with it. */
static rf_phrase verdict_alone(const rf_cutter *c, size_t at) {
  rf_line line = *c->h->line;
  line.count = at + 1;
  rf_phrase phrase = rf_call_phrase(&line, at, false);
  return RF_HAS(&phrase, RF_ASSENT, RF_NEGATING, ALLOW, DENY, NO) ? phrase : (rf_phrase){0};
}

/* Whether a number and one word for its verdict follow the current word: "1 yes 2 no". */
static bool is_in_list_without_commas(const rf_cutter *c) {
  const rf_line *line = c->h->line;
  const rf_word *word = &line->words[c->at];
  return rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS) && rf_word_follows(line, c->at + 2) &&
         word[1].token.kind == RF_TOKEN_INTEGER && verdict_alone(c, c->at + 2).end &&
         (!rf_word_follows(line, c->at + 3) || word[3].token.kind == RF_TOKEN_INTEGER);
}

static rf_phrase next_phrase(const rf_cutter *c) {
  /* Some words are a verdict only at the end of a clause, as the Spanish "si" is. */
  rf_phrase alone = is_in_list_without_commas(c) ? verdict_alone(c, c->at) : (rf_phrase){0};
  if (alone.end) return alone;
  rf_phrase phrase = rf_call_phrase(c->h->line, c->at, c->at_start);
  bool is_particle = RF_HAS(&phrase, REMAINING_FOLLOWING) && !rf_follows_exception(c);
  if (is_particle) phrase.roles = RF_ROLES(THING);
  /* With no call before it, it leaves out something else. */
  if (RF_HAS(&phrase, CONCERNING_EXCEPTING) && !rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS))
    phrase.roles = RF_ROLES(CONDITION);
  return phrase;
}

static void take_next(rf_cutter *c) {
  const rf_word *word = &c->h->line->words[c->at];
  rf_phrase phrase = rf_vote_at(c);
  if (!rf_roles_any(phrase.roles)) {
    phrase = next_phrase(c);
    if (rf_take_naming(c, &phrase)) return;
  }
  /* A hum after a call, or an emoji of unknown meaning, is no consent. */
  bool is_unknown = !rf_roles_any(phrase.roles);
  if ((is_unknown && word->token.kind == RF_TOKEN_EMOJI) ||
      (RF_HAS(&phrase, HUM) && rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS)))
    phrase.roles = RF_ROLES(HESITATE);
  if (rf_take_verdict(c, &phrase)) return;
  if (RF_HAS(&phrase, ALL, REMAINING) && c->h->scene->options.count) rf_take_wide_calls(c, &phrase);
  else if (!rf_take_small_words(c, &phrase) && !rf_take_unknown_call(c, &phrase))
    rf_take_remark(c, c->at, is_unknown && !rf_word_is_number(word));
}

rf_pieces rf_cut_pieces(const rf_hearing *h) {
  /* A word makes two pieces at most. */
  rf_piece *room = RF_NEW(h->work->arena, rf_piece, 2 * h->line->count + 1);
  rf_cutter c = {h, {.first = room, .end = room}, {.first = RF_NO_WORD}, .at_start = true};
  while (room && c.at < h->line->count && !h->work->overwhelmed) {
    size_t at = c.at;
    rf_note_break(&c);
    /* A remark that the break has settled may run on past it, as in "to.x". */
    if (c.at == at) take_next(&c);
  }
  if (room) rf_settle_lead(&c);
  return c.pieces;
}
