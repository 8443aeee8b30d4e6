/* The rules for a reply to an approval. */
#include "dialog/approval.h"

enum { APPROVED = 1, REJECTED = 2, TO_CONFIRM = 4 };

/* Why a yes is not enough. A later one says more. */
typedef enum caution { NO_CAUTION, WEAK_YES, LAPSED, UNDERSTOOD_ONLY, RISKY } caution;

static const char *const CAUTIONS[] = {[WEAK_YES] = "weak_yes",
                                       [LAPSED] = "question_lapsed",
                                       [UNDERSTOOD_ONLY] = "understood_only",
                                       [RISKY] = "risky_option"};

/* After one call was explained, "ok" may only acknowledge, and "do it" may mean just that one. */
static bool may_only_follow_explanation(const rf_turn *turn, const rf_piece *yes) {
  if (!turn->state->counters[RF_JUST_EXPLAINED] || !yes || yes->kind != RF_PIECE_YES) return false;
  return yes->firmness <= RF_FIRM_OKAY ||
         (turn->scene.waiting_count > 1 &&
          (yes->firmness < RF_FIRM_EXPLICIT || RF_HAS(yes, THE_CALLS)));
}

/* `is_addressed` if the reply can only be meant for this approval, as a click is. */
static caution caution_for(const rf_turn *turn, const rf_ruling *ruling, size_t call,
                           bool is_addressed) {
  rf_call_verdict verdict = (rf_call_verdict)ruling->verdicts[call];
  if (turn->scene.options.items[call].risky && verdict != RF_ALLOWED_OUTRIGHT) return RISKY;
  if (may_only_follow_explanation(turn, ruling->blanket)) return UNDERSTOOD_ONLY;
  if (turn->state->counters[RF_LAPSED] && !is_addressed) return LAPSED;
  return verdict == RF_IN_DOUBT ? WEAK_YES : NO_CAUTION;
}

/* Where each call stands after the reply. Returns the gravest caution. */
static caution mark_calls(const rf_turn *turn, const rf_ruling *ruling, bool is_addressed,
                          uint8_t *marks) {
  caution gravest = NO_CAUTION;
  for (size_t call = 0; call < turn->scene.options.count; call++) {
    unsigned verdict = ruling->verdicts[call], before = turn->scene.standing[call];
    /* A bare no may be to something else that the bot asked, and must not set the others off. */
    bool may_be_other_no = ruling->blanket && turn->state->counters[RF_LAPSED] && !is_addressed;
    caution reason = NO_CAUTION;
    if (verdict >= RF_IN_DOUBT && (before != RF_WAS_APPROVED || verdict == RF_IN_DOUBT))
      reason = caution_for(turn, ruling, call, is_addressed);
    else if (!verdict && before == RF_WAS_APPROVED && may_be_other_no) reason = LAPSED;
    if (reason > gravest) gravest = reason;
    if (ruling->calls_off || verdict == RF_REFUSED || verdict == RF_CHANGED) marks[call] = REJECTED;
    else if (reason) marks[call] = TO_CONFIRM;
    else if (verdict) marks[call] = verdict == RF_HELD ? 0 : APPROVED;
    else
      marks[call] = before == RF_WAS_APPROVED ? APPROVED : before == RF_WAS_REJECTED ? REJECTED : 0;
  }
  return gravest;
}

static rf_outcome asking_about(const rf_turn *turn, const rf_ruling *ruling) {
  rf_outcome outcome;
  switch (ruling->snag) {
  case RF_WAVERS: return rf_hesitation();
  case RF_WANTS_CHANGE: return RF_OUTCOME(ASK_CLARIFY, CLARIFY, "change_wanted", APPROVAL_CHANGE);
  case RF_WANTS_TO_KNOW:
    outcome = RF_OUTCOME(QUESTION, EXPLAIN, "call_details", CONSENT_EXPLAIN);
    outcome.picks = ruling->asked_about;
    return outcome;
  case RF_NO_SUCH_CALL: return rf_unclear("no_such_call");
  case RF_TANGLED: return rf_unclear("verdicts_unclear");
  case RF_NO_SNAG: break;
  }
  bool settles = false, approves = false;
  for (size_t call = 0; call < turn->scene.options.count; call++) {
    settles |= ruling->verdicts[call] > RF_HELD;
    approves |= ruling->verdicts[call] >= RF_ALLOWED;
  }
  if (!settles) return rf_unclear("verdicts_unclear");
  return rf_outcome_of(approves ? REPLYFIT_INTENT_AFFIRM : REPLYFIT_INTENT_DECLINE,
                       REPLYFIT_ACTION_CLARIFY, "calls_left", RF_SAY_APPROVAL_ASK);
}

static rf_outcome confirming(caution reason) {
  rf_outcome outcome = RF_OUTCOME(AFFIRM, EXECUTE, NULL, NOTHING);
  rf_ask_first(&outcome, CAUTIONS[reason],
               reason == RISKY ? RF_SAY_CONSENT_RISKY : RF_SAY_CONSENT_CONFIRM);
  if (reason == RISKY) return outcome;
  outcome.confidence = RF_SCORE_DOUBTFUL;
  if (reason == WEAK_YES) outcome.attempt = RF_ATTEMPT_COUNTS;
  return outcome;
}

/* One verdict must be all that any call has had. */
static bool is_for_good(const rf_turn *turn, const rf_ruling *ruling, const rf_outcome *outcome) {
  rf_options calls = turn->scene.options;
  for (size_t call = 0; call < calls.count; call++)
    if (calls.items[call].risky || !ruling->verdicts[call]) return false;
  bool is_one =
      ruling->blanket || calls.count == 1 || ruling->pieces.end - ruling->pieces.first == 2;
  return ruling->for_good && is_one && (!outcome->approved.count || !outcome->rejected.count);
}

static rf_outcome settling(const rf_ruling *ruling, bool approves) {
  rf_outcome outcome = ruling->calls_off ? RF_OUTCOME(EXIT, DECLINE, "exit", NOTHING)
                       : approves        ? RF_OUTCOME(AFFIRM, EXECUTE, "approved", NOTHING)
                                         : RF_OUTCOME(DECLINE, DECLINE, "rejected", NOTHING);
  outcome.confidence = ruling->rest.length ? RF_SCORE_TELLING : RF_SCORE_EXACT;
  return outcome;
}

static rf_outcome weigh(const rf_turn *turn, const rf_ruling *ruling, bool is_addressed) {
  const rf_scene *scene = &turn->scene;
  uint8_t *marks = RF_NEW(turn->arena, uint8_t, scene->options.count);
  if (!marks || !ruling->verdicts) return rf_unclear("out_of_memory");
  caution gravest = mark_calls(turn, ruling, is_addressed, marks);
  size_t open = 0;
  for (size_t call = 0; call < scene->options.count; call++)
    open += !(marks[call] & (APPROVED | REJECTED));
  /* Nothing runs while the person still wavers, or asks about it. */
  for (size_t call = 0; !open && ruling->snag && call < scene->options.count; call++)
    if (marks[call] == APPROVED) marks[call] = 0;
  rf_indexes approved = rf_marked_options(turn->arena, scene, marks, APPROVED);
  rf_indexes rejected = rf_marked_options(turn->arena, scene, marks, REJECTED);
  rf_indexes doubtful = rf_marked_options(turn->arena, scene, marks, TO_CONFIRM);
  bool is_settled = approved.count + rejected.count == scene->options.count;
  bool confirms = doubtful.count && !ruling->snag;
  rf_outcome outcome = is_settled ? settling(ruling, approved.count > 0)
                       : confirms ? confirming(gravest)
                                  : asking_about(turn, ruling);
  if (outcome.action != REPLYFIT_ACTION_EXPLAIN) outcome.picks = confirms ? doubtful : approved;
  outcome.has_verdicts = true;
  outcome.approved = approved;
  outcome.rejected = rejected;
  outcome.rest = ruling->rest;
  outcome.for_good = is_settled && is_for_good(turn, ruling, &outcome);
  return outcome;
}

rf_outcome rf_judge_call_click(const rf_turn *turn, bool is_yes, rf_index call) {
  const rf_ruling ruling = rf_ruling_of_click(turn->arena, &turn->scene, is_yes, call);
  rf_outcome outcome = weigh(turn, &ruling, true);
  outcome.rule = "picked";
  return outcome;
}

void rf_doubt_new_approvals(const rf_turn *turn, rf_outcome *outcome) {
  const rf_scene *scene = &turn->scene;
  uint8_t *marks = RF_NEW_ZEROED(turn->arena, uint8_t, scene->options.count);
  if (!marks) return;
  bool would_run = outcome->action == REPLYFIT_ACTION_EXECUTE;
  for (size_t i = 0; i < outcome->approved.count; i++) {
    rf_index call = outcome->approved.items[i];
    marks[call] = scene->standing[call] == RF_WAS_APPROVED && !would_run ? APPROVED : TO_CONFIRM;
  }
  for (size_t i = 0; outcome->action == REPLYFIT_ACTION_CONFIRM && i < outcome->picks.count; i++)
    marks[outcome->picks.items[i]] = TO_CONFIRM;
  outcome->picks = rf_marked_options(turn->arena, scene, marks, TO_CONFIRM);
  outcome->approved = rf_marked_options(turn->arena, scene, marks, APPROVED);
  outcome->has_verdicts = outcome->picks.count > 0;
  outcome->action = outcome->picks.count ? REPLYFIT_ACTION_EXECUTE : REPLYFIT_ACTION_DECLINE;
  outcome->for_good = false;
}

static bool rule_verdicts(const rf_case *c, rf_outcome *outcome) {
  const rf_reading *reading = c->reading;
  if (!reading->ruling->speaks_of_calls) return false;
  bool is_addressed = reading->own.names_ask || c->turn->request->reply_to.data;
  *outcome = weigh(c->turn, reading->ruling, is_addressed);
  return true;
}

/* "Unsubscribe" may be one of the calls. */
static bool rule_opt_out(const rf_case *c, rf_outcome *outcome) {
  const rf_pieces *pieces = &c->reading->ruling->pieces;
  for (const rf_piece *piece = pieces->first; piece < pieces->end; piece++)
    if (piece->by_words && RF_HAS(piece, EXIT)) return false;
  return rf_rule_opt_out_of_asking(c, outcome);
}

static bool rule_question_on_calls(const rf_case *c, rf_outcome *outcome) {
  const rf_clause *clause = rf_opening_clause(c->syntax);
  if (!clause || !rf_asked_about_asking(c->syntax, clause)) return false;
  *outcome = RF_OUTCOME(QUESTION, EXPLAIN, "call_details", CONSENT_EXPLAIN);
  return true;
}

static const rf_rule RULES[] = {
    {"too_involved", rf_rule_overwhelmed},
    {"exit", rule_opt_out},
    {"verdicts", rule_verdicts},
    {"handoff", rf_rule_handoff},
    {"question", rule_question_on_calls},
    {"question", rf_rule_side_question},
    {"hesitation", rf_rule_hesitation},
    {"new_topic", rf_rule_new_topic},
    {"noise", rf_rule_noise},
    {"unclear", rf_rule_unclear},
};

rf_outcome rf_judge_approval(const rf_case *c) { return rf_first_fit(RULES, c); }
