/* Finds the verdict that each named call belongs to. One may stand before its calls or after them,
 * but not both, so the calls between two verdicts are parted at their widest gap. */
#include "match/calls/steps.h"

/* Calls in a row, and what may own them on either side. */
typedef struct run {
  rf_pieces *pieces;
  rf_piece *first, *end;
  rf_piece *left, *right; /* or NULL */
} run;

static bool is_calls(const rf_pieces *pieces, const rf_piece *piece) {
  return piece < pieces->end && piece->kind == RF_PIECE_CALLS;
}

static void give(rf_piece *calls, rf_piece *owner) {
  calls->owner = owner;
  owner->owns_calls = true;
}

static void give_to_left(const run *r, const rf_piece *end) {
  rf_piece *left = r->left;
  unsigned gap = r->first->gap;
  if (!left || r->first == end || (rf_is_plain_no(left) && r->first->only)) return;
  /* "No, 2" may refuse that call or ask for it. */
  if (gap >= RF_GAP_COMMA && left->kind != RF_PIECE_YES) return;
  for (rf_piece *calls = r->first; calls < end; calls++) {
    if ((calls->gap > RF_GAP_COMMA && calls->gap > gap) || (calls->contrasts && !calls->only))
      break;
    calls->doubted |= gap > RF_GAP_COMMA;
    give(calls, left);
  }
}

static void give_to_right(const run *r, rf_piece *first) {
  rf_piece *right = r->right;
  if (!right || first == r->end) return;
  /* In "1 no 2, 3 yes", the comma may end what the no is for. */
  unsigned opening = first > r->pieces->first && first == r->first ? first->gap : RF_GAP_LINE;
  bool doubted = right->gap > RF_GAP_COMMA;
  for (rf_piece *calls = r->end - 1; calls >= first; calls--) {
    doubted |= calls[1].gap >= RF_GAP_COMMA && calls[1].gap > opening;
    /* In "2 still, 3 yes", small words may be all that is said of a call. */
    bool has_own_words = calls[1].gap >= RF_GAP_COMMA && calls[1].first > calls->end &&
                         !calls->excepted && !calls->only;
    /* In "send the invoice, the copies don't", the "not" is no no for a whole list. */
    bool is_other_clause = calls[1].gap >= RF_GAP_COMMA && calls + 1 < right && calls->by_words &&
                           RF_HAS(right, NEGATION) && !RF_HAS(right, NO);
    if (is_other_clause) break;
    calls->doubted |= doubted || has_own_words;
    give(calls, right);
    if ((calls->gap > RF_GAP_COMMA && calls->gap > right->gap) || calls->contrasts) break;
  }
}

/* "Ok 1 yes 2 no". */
static bool only_leads_in(const run *r) {
  return r->left == r->pieces->first && r->left->kind == RF_PIECE_YES &&
         r->left->firmness <= RF_FIRM_OKAY && rf_is_verdict(r->pieces->end - 1);
}

/* The first of the calls that go to the right, or NULL if that cannot be told. */
static rf_piece *parting_of(const run *r) {
  rf_piece *first_widest = r->first, *last_widest = r->first;
  for (rf_piece *piece = r->first + 1; piece <= r->end; piece++) {
    if (piece->gap > first_widest->gap) first_widest = piece;
    if (piece->gap >= last_widest->gap) last_widest = piece;
  }
  if (rf_is_remark(r->right)) {
    /* "2 needs work" is a clause of its own, where "2 tomorrow" may go on from the verdict. */
    bool is_predicate = !rf_roles_meet(r->right->opening, RF_ROLES(RF_TIMING, CONTRAST, AND));
    return last_widest->gap > (is_predicate ? RF_GAP_AND : RF_GAP_COMMA) &&
                   (last_widest > r->first || is_predicate)
               ? last_widest
               : r->end;
  }
  /* In "approve 1 and 2 not" the negation may be the verb's, whatever comes after the pause. */
  bool ends_clause = r->end + 1 == r->pieces->end || r->end[1].gap;
  if (r->left->kind == RF_PIECE_YES && r->right->kind == RF_PIECE_NO && ends_clause &&
      last_widest->gap <= RF_GAP_AND && !r->first->gap && !r->right->gap && !only_leads_in(r))
    return NULL;
  if (first_widest == last_widest) return first_widest;
  if (first_widest == r->first && only_leads_in(r)) return r->first;
  if (last_widest == r->end && is_calls(r->pieces, r->end + 1)) return r->end;
  return first_widest == r->first && r->first->gap ? r->first : NULL;
}

/* "Send the email" is a verdict by itself, so it joins only one that stands right beside it. */
static void bind_order(const run *r) {
  rf_piece *order = r->first, *right = r->right && !r->right->gap ? r->right : NULL;
  bool after_no = order > r->pieces->first && rf_statement_of(order - 1)->kind == RF_PIECE_NO;
  if (rf_is_remark(right)) right = NULL;
  if (right && is_calls(r->pieces, right + 1) && !right[1].gap) {
    order->doubted |= rf_is_plain_no(right);
    right = NULL;
  }
  if (r->left && (r->left->kind == RF_PIECE_YES ? order->gap <= RF_GAP_COMMA : !order->gap)) {
    r->pieces->tangled |= (right && right->kind != r->left->kind) || rf_is_plain_no(r->left);
    give(order, r->left);
  } else if (right) {
    give(order, right);
  } else if (after_no) {
    /* "No, delete it", and "don't delete it and send the email". */
    order->doubted |= r->left || (order->gap <= RF_GAP_AND && !order->contrasts &&
                                  RF_HAS(rf_statement_of(order - 1), NEGATION));
  }
}

static run run_from(rf_pieces *pieces, rf_piece *first) {
  run r = {pieces, first, first + 1, NULL, NULL};
  while (!first->is_order && is_calls(pieces, r.end) && !r.end->is_order) r.end++;
  if (first > pieces->first && rf_is_verdict(first - 1) && !first[-1].owns_calls)
    r.left = first - 1;
  if (r.end == pieces->end || r.end->kind == RF_PIECE_CALLS) return r;
  bool looks_ahead = is_calls(pieces, r.end + 1) && r.end[1].gap < r.end->gap;
  if (rf_is_verdict(r.end) ? !looks_ahead && !r.end->contrasts : !r.end->gap) r.right = r.end;
  return r;
}

/* Hindi "haan delete kar do" says yes before the call, and again after it; and so may a no. */
static bool is_between_like_verdicts(const run *r) {
  return r->left && rf_is_kind(r->right, r->left->kind) && r->left->kind != RF_PIECE_UNSURE &&
         r->end == r->first + 1 && (r->first->by_words || r->first->reach == RF_EVERY_CALL) &&
         r->first->gap <= RF_GAP_COMMA && !r->right->gap && r->right + 1 == r->pieces->end;
}

static void bind_run(const run *r) {
  if (is_between_like_verdicts(r)) {
    give(r->first, r->right);
    give(r->first, r->left);
    return;
  }
  rf_piece *parting = r->left && r->right ? parting_of(r) : r->left ? r->end : r->first;
  if (!parting) {
    r->pieces->tangled = true;
    return;
  }
  give_to_left(r, parting);
  give_to_right(r, parting);
  /* In "1 no 2", the no may be for either. */
  r->pieces->tangled |= !r->first->owner && !r->first->gap && !r->first->only &&
                        r->first > r->pieces->first && rf_is_verdict(r->first - 1);
}

void rf_bind_calls(rf_pieces *pieces) {
  for (rf_piece *piece = pieces->first; piece < pieces->end;) {
    if (piece->kind != RF_PIECE_CALLS) {
      piece++;
      continue;
    }
    const run r = run_from(pieces, piece);
    /* "Don't delete the file or refund the order". */
    const rf_piece *before = piece > pieces->first ? piece[-1].owner : NULL;
    if (piece->after_or && rf_is_kind(before, RF_PIECE_NO)) {
      piece++->owner = before;
      continue;
    }
    if (piece->is_order) bind_order(&r);
    else bind_run(&r);
    piece = r.end;
  }
}
