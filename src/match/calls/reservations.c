/* An approval is of the call as it stands. A remark beside a yes turns it into a rejection, and one
 * that might belong to a yes leaves that in doubt. */
#include "match/calls/steps.h"

/* What opens a remark that adds to the reply, where a reason would only explain its no. */
#define ADDING CONTRAST, AND, CONDITION, EXCEPT
#define UNSETTLING ALL, REMAINING, EXIT, RETRACT, REJECT, RF_WAVERING

static bool stands_approved(const rf_tally *t, size_t call) {
  return t->verdicts[call] ? rf_is_allowed(t->verdicts[call])
                           : t->scene->standing[call] == RF_WAS_APPROVED;
}

/* Gives `verdict` to what `source` approved; with no source, to all that stands approved. */
static void lower(rf_tally *t, const rf_piece *source, rf_call_verdict verdict) {
  for (size_t call = 0; call < t->scene->options.count && rf_spend(t->work, 1); call++)
    if (stands_approved(t, call) && (!source || t->sources[call] == source))
      t->verdicts[call] = (uint8_t)verdict;
}

static void doubt_mentioned(rf_tally *t, const rf_piece *remark) {
  for (size_t i = 0; i < remark->calls.count; i++)
    if (stands_approved(t, remark->calls.items[i]))
      t->verdicts[remark->calls.items[i]] = RF_IN_DOUBT;
}

static size_t count_approved_by(rf_tally *t, const rf_piece *source) {
  size_t count = 0;
  for (size_t call = 0; source && call < t->scene->options.count && rf_spend(t->work, 1); call++)
    count += t->sources[call] == source &&
             (rf_is_allowed(t->verdicts[call]) || t->verdicts[call] == RF_CHANGED);
  return count;
}

static void change_every_call(rf_tally *t) {
  if (rf_spend(t->work, t->scene->options.count))
    memset(t->verdicts, RF_CHANGED, t->scene->options.count);
}

/* The statements on either side of a remark, and how near it stands to each. */
typedef struct neighbours {
  const rf_piece *before, *after; /* or NULL */
  unsigned gap_before, gap_after;
  unsigned gap_of_statement; /* between `before` and the one before that */
  bool has_earlier;          /* some call was approved before `before` */
} neighbours;

/* The remark is about `yes`, which approved `covered` calls. */
static void change_statement(rf_tally *t, const rf_piece *remark, const neighbours *n,
                             size_t covered) {
  bool names_one = remark->calls.count == 1 && t->sources[remark->calls.items[0]] == n->before;
  bool is_last_of_several = !n->after && n->has_earlier;
  if (covered > 1 && names_one && !RF_HAS(remark, CONDITION, DEFER)) {
    lower(t, n->before, RF_HELD);
    t->verdicts[remark->calls.items[0]] = RF_CHANGED;
  } else if (covered != 1 || (is_last_of_several && !names_one && n->gap_before >= RF_GAP_COMMA &&
                              n->gap_before >= n->gap_of_statement)) {
    change_every_call(t);
  } else {
    lower(t, n->before, RF_CHANGED);
    /* "1 yes 2 yes tomorrow". */
    if (is_last_of_several && !names_one && n->gap_before >= n->gap_of_statement &&
        rf_roles_meet(remark->roles, RF_ROLES(CONDITION, DEFER, DATE)))
      lower(t, NULL, RF_IN_DOUBT);
  }
}

static bool says_yes(const rf_piece *statement) {
  return statement &&
         (statement->kind == RF_PIECE_YES || statement->is_order || statement->only ||
          statement->excepted) &&
         statement->kind != RF_PIECE_NO;
}

/* With no yes before it: "change 2 to Friday", "make it $30", "edit 1". */
static void weigh_edit(rf_tally *t, const rf_piece *edit) {
  const rf_scene *scene = t->scene;
  bool is_plain = edit->has_news && (edit->calls.count == 1 || edit->owns_calls ||
                                     (!edit->calls.count && scene->waiting_count == 1));
  for (size_t call = 0; call < scene->options.count && rf_spend(t->work, 1 + edit->calls.count / 8);
       call++) {
    bool is_meant = edit->owns_calls    ? t->sources[call] == edit
                    : edit->calls.count ? rf_indexes_have(edit->calls, (rf_index)call)
                                        : rf_is_waiting(scene, call);
    if (is_meant && t->verdicts[call] != RF_REFUSED)
      t->verdicts[call] = is_plain ? RF_CHANGED : RF_HELD;
  }
  if (!is_plain) rf_note_snag(t->ruling, RF_WANTS_CHANGE);
  /* It may as well be about a call that was approved before. */
  else if (!edit->calls.count && !edit->owns_calls) lower(t, NULL, RF_IN_DOUBT);
  t->ruling->speaks_of_calls = true;
}

static bool is_about_other_calls(const rf_tally *t, const rf_piece *remark, const rf_piece *yes) {
  for (size_t i = 0; i < remark->calls.count; i++)
    if (t->sources[remark->calls.items[i]] == yes) return false;
  return remark->calls.count || remark->owns_calls;
}

static void weigh_question(rf_tally *t, const rf_piece *question, const neighbours *n) {
  rf_ruling *ruling = t->ruling;
  bool names_calls = question->calls.count || question->owns_calls;
  if (!names_calls && rf_is_kind(n->before, RF_PIECE_NO) && !n->has_earlier && !n->after) return;
  for (size_t call = 0; call < t->scene->options.count && rf_spend(t->work, 1); call++) {
    const rf_piece *source = t->sources[call];
    bool is_named = source && source->kind == RF_PIECE_YES && source->owns_calls;
    if (rf_is_allowed(t->verdicts[call]) && !(names_calls && is_named)) t->verdicts[call] = RF_HELD;
  }
  ruling->speaks_of_calls |= names_calls || RF_HAS(question, INSPECT);
  rf_note_snag(ruling, RF_WANTS_TO_KNOW);
}

/* A reply of nothing but remarks is left to the other rules, unless it may be a misspelt yes ("go
 * ahed"), a call in other words ("pay Acme") or an objection to an approved one ("I didn't mean
 * 2"). */
static void weigh_lone_remark(rf_tally *t, const rf_piece *remark) {
  bool is_terse = remark->end - remark->first == 2;
  bool may_be_yes = is_terse && rf_roles_meet(remark->opening, RF_ROLES(ALLOW_CASUAL));
  bool objects = RF_HAS(remark, RF_NEGATING, RF_SAYING_NO, EXCEPT, RETRACT) && !remark->calls.count;
  bool is_unclear = is_terse && remark->calls.count;
  for (size_t call = 0;
       call < t->scene->options.count && rf_spend(t->work, 1 + remark->calls.count / 8); call++) {
    if (may_be_yes && rf_is_waiting(t->scene, call)) t->verdicts[call] = RF_IN_DOUBT;
    else if (stands_approved(t, call) &&
             (objects || rf_indexes_have(remark->calls, (rf_index)call)))
      t->verdicts[call] = RF_HELD;
    is_unclear |= t->verdicts[call] == RF_HELD;
  }
  t->ruling->speaks_of_calls |= may_be_yes || is_unclear;
  if (is_unclear) rf_note_snag(t->ruling, RF_TANGLED);
}

/* A reason for a no, or a remark before any verdict, may still bear on what is approved. */
static void weigh_reason(rf_tally *t, const rf_piece *remark, const neighbours *n) {
  bool adds =
      !n->before || (rf_roles_meet(remark->opening, RF_ROLES(ADDING, RF_TIMING, NEGATION)) &&
                     (n->gap_before || !n->before->owns_calls));
  /* A last sentence of its own may be an order: "1 yes, 2 no. Cc Alice." */
  bool may_order =
      !n->after && n->gap_before >= RF_GAP_SENTENCE &&
      (!rf_roles_any(remark->opening) || rf_roles_meet(remark->opening, RF_ROLES(COMMAND, CHANGE)));
  if (adds || may_order) lower(t, NULL, RF_IN_DOUBT);
}

/* Whether an edit is a statement of its own, and no change to the yes or reason for the no before
 * it. */
static bool stands_apart(const rf_tally *t, const rf_piece *edit, const neighbours *n) {
  if (says_yes(n->before)) return is_about_other_calls(t, edit, n->before) || !edit->has_news;
  return edit->owns_calls ||
         (!rf_is_kind(n->before, RF_PIECE_NO) && (!n->after || edit->calls.count));
}

/* It may give the reason for an exception, or speak of a call that the yes left alone. */
static bool may_be_another_matter(const rf_tally *t, const rf_piece *remark, const rf_piece *yes) {
  if (RF_HAS(remark, CONDITION, DEFER, DATE, CHANGE) ||
      rf_roles_meet(remark->opening, RF_ROLES(ADDING, RF_TIMING, COMMAND)))
    return false;
  return remark[-1].excepted ||
         (remark->gap >= RF_GAP_COMMA && is_about_other_calls(t, remark, yes));
}

static void weigh_remark(rf_tally *t, const rf_piece *remark, const neighbours *n) {
  if (remark->kind == RF_PIECE_QUESTION) {
    weigh_question(t, remark, n);
    return;
  }
  /* "2 tomorrow" is as plain a change as "change 2 to tomorrow". */
  bool is_edit = remark->kind == RF_PIECE_EDIT ||
                 (remark->owns_calls && rf_roles_meet(remark->opening, RF_ROLES(RF_TIMING)));
  if (is_edit && stands_apart(t, remark, n)) {
    if (says_yes(n->before) && !is_about_other_calls(t, remark, n->before))
      lower(t, n->before, RF_HELD);
    /* In "1 yes, but make it 2", the 2 need be no call. */
    else if (says_yes(n->before) && RF_HAS(remark, CHANGE) && !remark->owns_calls)
      lower(t, n->before, RF_IN_DOUBT);
    weigh_edit(t, remark);
    return;
  }
  if (!n->before && !n->after && !remark->owns_calls) {
    weigh_lone_remark(t, remark);
    return;
  }
  if (remark->owns_calls) rf_note_snag(t->ruling, RF_WANTS_CHANGE);
  else if (says_yes(n->before) && may_be_another_matter(t, remark, n->before))
    lower(t, n->before, RF_IN_DOUBT);
  else if (says_yes(n->before)) change_statement(t, remark, n, count_approved_by(t, n->before));
  else if (!n->before && says_yes(n->after)) change_every_call(t);
  else weigh_reason(t, remark, n);
  doubt_mentioned(t, remark);
  if (RF_HAS(remark, UNSETTLING)) lower(t, NULL, RF_IN_DOUBT);
  bool may_lead =
      n->gap_before > n->gap_after ||
      (n->gap_before == n->gap_after && rf_roles_meet(remark->opening, RF_ROLES(RF_TIMING)));
  if (n->after && may_lead && !remark->owns_calls) lower(t, n->after, RF_IN_DOUBT);
}

/* The calls that a question names or follows. This reply has not approved them. */
static void find_asked_about(rf_tally *t) {
  const rf_pieces *pieces = &t->ruling->pieces;
  uint8_t *marks = RF_NEW_ZEROED(t->work->arena, uint8_t, t->scene->options.count);
  bool is_asked = false;
  for (const rf_piece *piece = pieces->end; marks && piece-- > pieces->first;) {
    bool is_bare = piece->kind == RF_PIECE_CALLS && !piece->owner && !piece->is_order;
    is_asked = is_bare && (is_asked || piece->asked);
    if (!is_asked && rf_statement_of(piece)->kind != RF_PIECE_QUESTION) continue;
    for (size_t i = 0; i < piece->calls.count; i++) {
      rf_index call = piece->calls.items[i];
      marks[call] = 1;
      if (rf_is_allowed(t->verdicts[call])) t->verdicts[call] = RF_HELD;
    }
  }
  if (marks) t->ruling->asked_about = rf_marked_options(t->work->arena, t->scene, marks, 1);
}

void rf_weigh_remarks(rf_tally *t) {
  const rf_pieces *pieces = &t->ruling->pieces;
  if (t->ruling->snag >= RF_NO_SUCH_CALL) return;
  neighbours n = {0};
  RF_FOR_PIECES (piece, pieces) {
    const rf_piece *statement = rf_statement_of(piece);
    if (!rf_is_remark(statement) && statement != n.before) {
      n.has_earlier |= says_yes(n.before) && count_approved_by(t, n.before);
      n.gap_of_statement = piece->gap;
      n.before = statement;
    }
    if (!rf_is_remark(statement)) n.gap_before = RF_GAP_NONE;
    else if (piece->gap > n.gap_before) n.gap_before = piece->gap;
    if (!rf_is_remark(piece)) continue;
    const rf_piece *next = piece + 1;
    while (next < pieces->end && rf_is_remark(rf_statement_of(next)) && rf_spend(t->work, 1))
      next++;
    n.after = next < pieces->end ? rf_statement_of(next) : NULL;
    n.gap_after = n.after ? next->gap : RF_GAP_LINE;
    weigh_remark(t, piece, &n);
  }
  if (t->ruling->snag == RF_WANTS_TO_KNOW) find_asked_about(t);
}
