/* An exception that comes before what it is an exception to: "except for 2, approve all". It is
 * marked as one in "all but 2" is. */
#include "match/calls/cutter.h"

/* The first of the named calls that the pieces end with, or their end. */
static rf_piece *last_named(const rf_cutter *c) {
  rf_piece *first = c->pieces.end;
  while (first > c->pieces.first && first[-1].kind == RF_PIECE_CALLS &&
         first[-1].reach == RF_THOSE_NAMED && rf_spend(c->h->work, 1))
    if ((--first)->gap > RF_GAP_COMMA) break;
  return first;
}

static bool opens_reply_as_exception(const rf_cutter *c, const rf_piece *named) {
  return named == c->pieces.first + 1 && named < c->pieces.end && named[-1].kind == RF_PIECE_NO &&
         RF_HAS_JUST(&named[-1], EXCEPT);
}

bool rf_follows_exception(const rf_cutter *c) {
  const rf_piece *first = last_named(c);
  if (first == c->pieces.end || c->lead.gap > RF_GAP_COMMA) return false;
  /* "Besides 2, 3 too" leaves nothing out. */
  if (c->pieces.end[-1].gap == RF_GAP_COMMA && first + 1 < c->pieces.end) return false;
  return first->excepted || opens_reply_as_exception(c, first);
}

void rf_except_last_named(rf_cutter *c) {
  rf_piece *first = last_named(c);
  for (rf_piece *piece = first; piece < c->pieces.end; piece++) piece->excepted = true;
  if (!opens_reply_as_exception(c, first)) return;
  first->first = first[-1].first;
  c->pieces.first++;
}
