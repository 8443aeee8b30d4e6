/* Adds up the verdicts: first those for named calls, then those for all the others. */
#include "match/calls/steps.h"

/* What reaches the calls that the reply does not name. */
typedef struct remainder {
  const rf_piece *source;
  rf_call_verdict verdict;
  bool overrules; /* what earlier replies said */
  bool spares_pending;
} remainder;

/* Calls that stand in one list share what any of them, or their verdict, says of it. */
typedef struct setting {
  bool only, doubted, asked, has_exceptions;
} setting;

static setting setting_of(const rf_piece *first, const rf_piece **end, const rf_pieces *pieces) {
  const rf_piece *owner = first->owner, *piece = first;
  setting s = owner ? (setting){owner->only, owner->doubted, owner->asked, false} : (setting){0};
  do {
    s.only |= piece->only;
    s.doubted |= piece->after_or && !rf_is_kind(owner, RF_PIECE_NO);
    s.asked |= piece->asked;
    s.has_exceptions |= piece->excepted;
  } while (++piece < pieces->end && piece->kind == RF_PIECE_CALLS && piece->owner == owner &&
           (owner || (!piece->is_order && !first->is_order && !piece[-1].asked &&
                      !piece->contrasts && piece->gap <= RF_GAP_COMMA)));
  *end = piece;
  return s;
}

static rf_call_verdict verdict_of_yes(const rf_piece *yes, bool is_pointed) {
  if (yes->doubted || yes->asked || yes->firmness == RF_FIRM_DOUBTFUL) return RF_IN_DOUBT;
  return yes->firmness == RF_FIRM_EXPLICIT && is_pointed ? RF_ALLOWED_OUTRIGHT : RF_ALLOWED;
}

static rf_call_verdict verdict_on(const rf_tally *t, const rf_piece *calls, setting s) {
  const rf_piece *owner = calls->owner;
  bool doubted = calls->doubted || s.doubted || s.asked;
  /* The words fit several calls, and do not say that they mean them all. */
  bool is_shared = calls->by_words && calls->calls.count > 1;
  if (rf_is_remark(owner) || rf_is_kind(owner, RF_PIECE_UNSURE)) return RF_HELD;
  if (rf_is_kind(owner, RF_PIECE_NO)) {
    if (calls->excepted) return RF_IN_DOUBT;
    bool is_unsure = s.asked || s.doubted || (calls->doubted && t->scene->options.count > 1);
    return is_unsure || (is_shared && !calls->is_plural) ? RF_HELD : RF_REFUSED;
  }
  if (calls->excepted)
    return calls->doubted || (is_shared && !calls->is_plural) ? RF_HELD : RF_REFUSED;
  if (doubted || is_shared) return RF_IN_DOUBT;
  if (owner)
    return verdict_of_yes(owner, calls->reach != RF_THE_OTHERS || RF_HAS(calls, ALL) ||
                                     t->scene->waiting_count == 1);
  return calls->is_order || s.only || s.has_exceptions ? RF_ALLOWED : RF_IN_DOUBT;
}

static void set(rf_tally *t, size_t call, rf_call_verdict verdict, const rf_piece *source) {
  /* "1 no, 1 yes" may be a slip for another number. */
  unsigned before = t->verdicts[call];
  if (verdict == RF_HELD && before == RF_REFUSED) return;
  if (rf_is_allowed(verdict) && before && !rf_is_allowed(before)) verdict = RF_IN_DOUBT;
  if (verdict < RF_ALLOWED || before < (unsigned)verdict) t->verdicts[call] = (uint8_t)verdict;
  t->sources[call] = source;
}

static void set_every_call(rf_tally *t, rf_call_verdict verdict, const rf_piece *source) {
  size_t count = t->scene->options.count;
  for (size_t call = 0; call < count && rf_spend(t->work, 1); call++) set(t, call, verdict, source);
}

static void set_remainder(rf_tally *t, remainder *r, remainder given) {
  t->ruling->pieces.tangled |=
      r->source && rf_is_allowed(r->verdict) != rf_is_allowed(given.verdict);
  if (!r->source || given.verdict < r->verdict) *r = given;
}

static void add_calls(rf_tally *t, const rf_piece *calls, setting s, remainder *others) {
  rf_ruling *ruling = t->ruling;
  const rf_piece *source = rf_statement_of(calls);
  rf_call_verdict verdict = verdict_on(t, calls, s);
  if (!calls->owner && s.asked && !calls->is_order && !s.only && !s.has_exceptions) {
    rf_note_snag(ruling, RF_WANTS_TO_KNOW);
    return;
  }
  if (rf_is_kind(calls->owner, RF_PIECE_QUESTION)) return;
  if (calls->reach != RF_THOSE_NAMED) ruling->pieces.tangled |= calls->doubted && calls->owner;
  if (calls->reach == RF_EVERY_CALL && !rf_is_allowed(verdict)) set_every_call(t, verdict, source);
  else if (calls->reach != RF_THOSE_NAMED)
    set_remainder(t, others, (remainder){source, verdict, .spares_pending = verdict == RF_REFUSED});
  else if (!calls->calls.count) rf_note_snag(ruling, RF_NO_SUCH_CALL);
  for (size_t i = 0; i < calls->calls.count; i++) set(t, calls->calls.items[i], verdict, source);
  if (s.only && verdict >= RF_ALLOWED && calls->reach == RF_THOSE_NAMED)
    set_remainder(t, others, (remainder){source, RF_REFUSED, .overrules = true});
}

/* What the reply says beside a yes or a no that names no call. */
typedef struct company {
  const rf_piece *last_verdict; /* that has calls */
  bool approves, refuses, only_names;
} company;

static company add_named(rf_tally *t, remainder *others) {
  const rf_pieces *pieces = &t->ruling->pieces;
  company with = {0};
  for (const rf_piece *first = pieces->first, *end; first < pieces->end; first = end) {
    end = first + 1;
    if (first->kind != RF_PIECE_CALLS) continue;
    setting s = setting_of(first, &end, pieces);
    for (const rf_piece *calls = first; calls < end; calls++) add_calls(t, calls, s, others);
    bool by_itself = !first->owner && (first->is_order || s.only || s.has_exceptions);
    bool refuses = rf_is_verdict(first->owner) && first->owner->kind != RF_PIECE_YES;
    bool approves = by_itself || rf_is_kind(first->owner, RF_PIECE_YES);
    /* "Reject 1 to 3 except 2". */
    t->ruling->pieces.tangled |= refuses && RF_HAS_JUST(first->owner, EXCEPT) &&
                                 first->owner > pieces->first &&
                                 rf_statement_of(first->owner - 1)->kind == RF_PIECE_NO;
    with.approves |= approves;
    with.refuses |= refuses || rf_is_remark(first->owner);
    with.only_names |= !first->owner && !by_itself && !s.asked;
    if (approves || refuses) with.last_verdict = rf_statement_of(first);
  }
  return with;
}

/* The verdicts that name no call must agree. An "ok" or an "I see" may lead in to anything, and
 * "yes, but not today" is a change. */
static const rf_piece *find_blanket(rf_tally *t, company with) {
  rf_ruling *ruling = t->ruling;
  const rf_piece *found = NULL, *previous = NULL;
  RF_FOR_PIECES (piece, &ruling->pieces) {
    bool is_blanket = rf_is_verdict(piece) && !piece->owns_calls;
    if (is_blanket && piece->kind == RF_PIECE_NO && piece->contrasts && !RF_HAS(piece, EXIT) &&
        previous && rf_statement_of(previous)->kind == RF_PIECE_YES) {
      piece->kind = RF_PIECE_REMARK;
      is_blanket = false;
    }
    /* Where a negation follows its verb, it may be that of the yes: "2 approve not, 1 yes". */
    ruling->pieces.tangled |= is_blanket && piece->kind == RF_PIECE_NO && !piece->gap && previous &&
                              previous->kind == RF_PIECE_YES && previous->owns_calls;
    previous = piece;
    if (!is_blanket) continue;
    ruling->calls_off |= RF_HAS(piece, EXIT) && piece->kind == RF_PIECE_NO && !piece->asked;
    if (piece->kind == RF_PIECE_UNSURE ||
        (piece->kind == RF_PIECE_NO && (piece->asked || piece->doubted))) {
      rf_note_snag(ruling, RF_WAVERS);
      continue;
    }
    /* "Never mind, go ahead". */
    ruling->calls_off &= piece->kind != RF_PIECE_YES;
    bool led_in = found == ruling->pieces.first && found->kind == RF_PIECE_YES &&
                  found->firmness <= RF_FIRM_OKAY;
    ruling->pieces.tangled |=
        (found && found->kind != piece->kind && !led_in) ||
        (piece->kind == RF_PIECE_NO && with.approves && piece > with.last_verdict);
    if (!found || led_in || piece->firmness > found->firmness || piece->asked) found = piece;
  }
  ruling->pieces.tangled |= found && with.only_names;
  return found;
}

/* A yes to a confirmation is for what that asked about. */
static void add_blanket_yes(rf_tally *t, const rf_piece *yes, company with, remainder *others) {
  const rf_scene *scene = t->scene;
  if (with.approves || others->source) return;
  rf_call_verdict verdict = verdict_of_yes(yes, scene->pending.count || scene->waiting_count == 1);
  if (with.refuses) {
    bool excepts = yes + 1 < t->ruling->pieces.end && yes[1].contrasts && with.last_verdict;
    if (!excepts && yes->firmness <= RF_FIRM_OKAY && yes == t->ruling->pieces.first) return;
    if (!excepts) verdict = RF_IN_DOUBT;
  }
  for (size_t i = 0; i < scene->pending.count; i++)
    if (!t->verdicts[scene->pending.items[i]]) set(t, scene->pending.items[i], verdict, yes);
  if (!scene->pending.count) *others = (remainder){.source = yes, .verdict = verdict};
}

static void add_blanket_no(rf_tally *t, const rf_piece *no, company with, remainder *others) {
  const rf_scene *scene = t->scene;
  if (with.approves || with.refuses || others->source) return;
  bool some_approved = false;
  for (size_t call = 0; call < scene->options.count; call++)
    some_approved |= scene->standing[call] == RF_WAS_APPROVED;
  if (!some_approved || t->ruling->pieces.retracts) set_every_call(t, RF_REFUSED, no);
  /* "Undo" and "that's wrong" may be about those. */
  else if (scene->waiting_count == 1 && !RF_HAS(no, REPAIR, DISLIKE))
    *others = (remainder){.source = no, .verdict = RF_REFUSED};
  else t->ruling->pieces.tangled = true;
}

/* Nothing in it counts, and what it may have refused is no longer approved. */
static void void_reply(rf_tally *t) {
  bool may_refuse = false;
  RF_FOR_PIECES (piece, &t->ruling->pieces)
    may_refuse |=
        piece->excepted || RF_HAS(piece, REPAIR, DISLIKE) ||
        (piece->kind == RF_PIECE_NO && t->ruling->pieces.end - t->ruling->pieces.first > 1);
  for (size_t call = 0; call < t->scene->options.count; call++) {
    t->verdicts[call] =
        may_refuse && t->scene->standing[call] == RF_WAS_APPROVED ? RF_HELD : RF_UNTOUCHED;
    t->sources[call] = NULL;
  }
}

/* "Always", or "yes to all, and don't ask again". */
static bool is_for_good(const rf_pieces *pieces) {
  RF_FOR_PIECES (piece, pieces)
    if (rf_is_remark(piece)) return false;
  return pieces->lasting && !pieces->once && !pieces->tangled;
}

void rf_add_up_verdicts(rf_tally *t) {
  rf_ruling *ruling = t->ruling;
  const rf_scene *scene = t->scene;
  remainder others = {0};
  const company with = add_named(t, &others);
  const rf_piece *blanket = ruling->blanket = find_blanket(t, with);
  if (rf_is_kind(blanket, RF_PIECE_YES)) add_blanket_yes(t, blanket, with, &others);
  else if (blanket) add_blanket_no(t, blanket, with, &others);
  /* After "approve 1?" was asked, "reject the rest" leaves that one still to be confirmed. */
  for (size_t i = 0; others.spares_pending && i < scene->pending.count; i++)
    if (!t->verdicts[scene->pending.items[i]]) set(t, scene->pending.items[i], RF_IN_DOUBT, NULL);
  for (size_t call = 0; call < scene->options.count; call++) {
    if (!t->verdicts[call] && others.source && (others.overrules || rf_is_waiting(scene, call)))
      set(t, call, others.verdict, others.source);
    bool is_taken_back = ruling->pieces.retracts && scene->standing[call] == RF_WAS_APPROVED;
    if (ruling->snag == RF_WAVERS && rf_is_allowed(t->verdicts[call])) t->verdicts[call] = RF_HELD;
    if (!t->verdicts[call] && is_taken_back) t->verdicts[call] = RF_HELD;
  }
  if (ruling->pieces.tangled) rf_note_snag(ruling, RF_TANGLED);
  if (ruling->snag >= RF_NO_SUCH_CALL) void_reply(t);
  ruling->for_good = is_for_good(&ruling->pieces) && !ruling->snag;
  RF_FOR_PIECES (piece, &ruling->pieces) ruling->speaks_of_calls |= !rf_is_remark(piece);
}
