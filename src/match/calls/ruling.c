#include "match/calls/steps.h"
#include "match/options/basics.h"

rf_phrase rf_call_phrase(const rf_line *line, size_t at, bool at_start) {
  rf_phrase plain = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, at_start);
  rf_phrase own = rf_phrase_at(line, RF_ROOT_CALLS, at, line->count, at_start);
  if (!rf_roles_any(own.roles)) return plain;
  /* "Only the" is no reservation here, and the Spanish "y" is no English yes. */
  bool yields = (plain.end > own.end && !RF_HAS(&plain, CONTRAST)) ||
                (plain.end == own.end && rf_roles_any(plain.roles) && plain.pack < own.pack);
  if (yields) return plain;
  if (plain.end == own.end && RF_HAS(&own, DENY))
    own.roles = rf_roles_union(own.roles, rf_roles_common(plain.roles, RF_ROLES(NO, EXIT)));
  return own;
}

bool rf_may_be_for_good(const rf_line *line) {
  for (size_t at = 0; at < line->count; at++) {
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_CALLS, at, line->count, true);
    if (RF_HAS(&phrase, LASTING, ALLOW_ALWAYS, DENY_ALWAYS)) return true;
  }
  return false;
}

/* From the first remark to the last, with the label's words that one runs on from. */
static rf_str rest_of(const rf_hearing *h, const rf_pieces *pieces) {
  const rf_piece *first = NULL, *last = NULL;
  RF_FOR_PIECES (piece, pieces) {
    bool tells = rf_is_remark(piece) ? piece->kind != RF_PIECE_QUESTION || piece->has_news
                                     : RF_HAS(piece, DISLIKE);
    if (!tells) continue;
    bool runs_on =
        piece > pieces->first && !piece->gap && (piece[-1].by_words || piece->owns_calls);
    if (!first) first = piece - runs_on;
    last = piece;
  }
  if (!first) return (rf_str){0};
  rf_str text = h->matched->reply.text;
  const rf_word *words = h->line->words;
  size_t from = words[first->first].token.start, to = words[last->end - 1].token.end;
  size_t earliest = first->first ? words[first->first - 1].token.end : 0;
  size_t latest = last->end < h->line->count ? words[last->end].token.start : text.length;
  /* Quotes and signs that touch it belong to it. */
  size_t opening = from;
  while (opening > earliest && (unsigned char)text.data[opening - 1] > ' ') opening--;
  if (opening > earliest || !first->first) from = opening;
  while (to < latest && (unsigned char)text.data[to] > ' ' && !strchr(",;", text.data[to])) to++;
  return rf_str_between(text, from, to);
}

/* Where one call waits, all that follows "yes, but" is one change to it, whichever of the call's
 * words it repeats. */
static void join_reservation(rf_pieces *pieces) {
  if (pieces->end - pieces->first < 3) return;
  rf_piece *but = pieces->first + 1;
  if (pieces->first->kind != RF_PIECE_YES || but->kind != RF_PIECE_CALLS || !but->contrasts) return;
  rf_piece remark = {.kind = RF_PIECE_REMARK,
                     .opening = RF_ROLES(CONTRAST),
                     .first = but->first,
                     .end = pieces->end[-1].end,
                     .gap = but->gap,
                     .contrasts = true,
                     .has_news = true};
  for (const rf_piece *piece = but; piece < pieces->end; piece++)
    if (piece->asked || piece->kind == RF_PIECE_QUESTION || piece->kind == RF_PIECE_UNSURE) return;
  *but = remark;
  pieces->end = but + 1;
}

static void add_up(rf_work *work, rf_ruling *ruling) {
  size_t count = work->scene->options.count;
  rf_tally tally = {work, work->scene, ruling, RF_NEW_ZEROED(work->arena, uint8_t, count),
                    RF_NEW_ZEROED(work->arena, const rf_piece *, count)};
  ruling->verdicts = tally.verdicts;
  if (work->arena->failed) return;
  if (count == 1) join_reservation(&ruling->pieces);
  rf_bind_calls(&ruling->pieces);
  rf_add_up_verdicts(&tally);
  rf_weigh_remarks(&tally);
}

static bool goes_beyond_basics(const rf_hearing *h, const rf_pieces *pieces) {
  if (!h->line->lexicon->has_basics) return false;
  RF_FOR_PIECES (piece, pieces)
    if (piece->kind == RF_PIECE_REMARK &&
        rf_is_left_to_basics(h->line->lexicon, &h->line->words[piece->first]))
      return true;
  return rf_has_false_friend(h->matched);
}

rf_ruling rf_read_ruling(rf_work *work, const rf_own_words *own, const rf_matched *matched) {
  const rf_hearing h = {work, work->scene, own, matched, &matched->reply.line};
  rf_ruling ruling = {.line = *h.line, .pieces = rf_cut_pieces(&h)};
  /* "/delete 2" is for the host. */
  ruling.pieces.tangled |=
      own->command == RF_OTHER_COMMAND || goes_beyond_basics(&h, &ruling.pieces);
  add_up(work, &ruling);
  ruling.speaks_of_calls &= own->command != RF_OTHER_COMMAND;
  ruling.rest = rest_of(&h, &ruling.pieces);
  return ruling;
}

rf_ruling rf_ruling_of_click(rf_arena *arena, const rf_scene *scene, bool is_yes, rf_index call) {
  rf_piece *pieces = RF_NEW_ZEROED(arena, rf_piece, 2);
  if (!pieces) return (rf_ruling){0};
  pieces[0] = (rf_piece){.kind = is_yes ? RF_PIECE_YES : RF_PIECE_NO, .firmness = RF_FIRM_EXPLICIT};
  if (call != RF_NO_OPTION) pieces[1].calls = rf_just(arena, call);
  rf_ruling ruling = {.pieces = {.first = pieces, .end = pieces + 1 + pieces[1].calls.count}};
  add_up(&(rf_work){arena, scene, &(rf_budget){.steps_left = SIZE_MAX}, false}, &ruling);
  return ruling;
}
