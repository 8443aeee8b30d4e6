/* The words for yes, no and maybe. */
#include "match/calls/cutter.h"

void rf_add_refusal(rf_cutter *c, rf_roles roles) {
  rf_add_piece(
      c,
      (rf_piece){roles, .kind = RF_PIECE_NO, .contrasts = rf_roles_meet(roles, RF_ROLES(EXCEPT))},
      c->at);
}

/* "Yes, approve" is one verdict, but "1 yes, approve 2" is two. */
static bool joins_verdict(const rf_cutter *c, const rf_piece *last, const rf_piece *verdict) {
  return rf_is_kind(last, (rf_piece_kind)verdict->kind) && !RF_HAS(&c->lead, CONTRAST) &&
         (rf_follows_calls(c, last) ? !c->lead.gap && !RF_HAS(verdict, ALLOW, DENY)
                                    : c->lead.gap <= RF_GAP_COMMA);
}

void rf_add_verdict(rf_cutter *c, rf_piece verdict, size_t end) {
  rf_piece *last = rf_last_piece(c);
  if (RF_HAS(&c->lead, NEGATION)) {
    verdict.kind = verdict.kind == RF_PIECE_YES ? RF_PIECE_NO : RF_PIECE_UNSURE;
    verdict.roles = RF_ROLES(NEGATION);
  }
  c->pieces.lasting |= RF_HAS(&verdict, ALLOW_ALWAYS, DENY_ALWAYS);
  /* "No approve 2" may be a negation. */
  c->pieces.tangled |= verdict.kind == RF_PIECE_YES && rf_is_kind(rf_adjoining(c), RF_PIECE_NO) &&
                       !rf_follows_calls(c, last);
  c->pieces.tangled |= RF_HAS(&c->lead, EXCEPT) && verdict.kind == RF_PIECE_YES;
  bool joins = joins_verdict(c, last, &verdict);
  const rf_piece *added = rf_add_piece(c, verdict, end);
  if (!joins) return;
  last->roles = rf_roles_union(last->roles, added->roles);
  last->end = added->end;
  last->doubted |= added->doubted;
  last->asked |= added->asked;
  last->only |= added->only;
  if (added->firmness > last->firmness) last->firmness = added->firmness;
  c->pieces.end--;
}

static rf_firmness firmness_of(const rf_phrase *phrase, const rf_word *word) {
  bool is_plain = word->token.kind != RF_TOKEN_EMOJI && !word->typo;
  if (RF_HAS(phrase, ALLOW_CASUAL, ALLOW_ALWAYS)) return RF_FIRM_CLEAR;
  if (RF_HAS(phrase, YES, ALLOW)) return is_plain ? RF_FIRM_EXPLICIT : RF_FIRM_CLEAR;
  if (RF_HAS(phrase, UNDERSTOOD, OKAY_AMBIVALENT)) return RF_FIRM_DOUBTFUL;
  return RF_HAS(phrase, OKAY) ? RF_FIRM_OKAY : RF_FIRM_CLEAR;
}

bool rf_take_verdict(rf_cutter *c, const rf_phrase *phrase) {
  const rf_word *word = &c->h->line->words[c->at];
  rf_piece verdict = {phrase->roles, .doubted = word->typo == RF_TYPO_DOUBTFUL};
  /* In "no, too expensive" it is the reason. */
  if (RF_HAS(phrase, DISLIKE) && c->has_no && !rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS))
    return false;
  if (RF_HAS(phrase, RETRACT)) {
    c->pieces = (rf_pieces){c->pieces.end, c->pieces.end, .retracts = true};
    c->lead = (rf_lead){.first = RF_NO_WORD};
    c->has_yes = c->has_no = false;
    if (phrase->end < c->h->line->count) {
      c->at = phrase->end;
      return true;
    }
  }
  if (RF_HAS(phrase, RF_WAVERING) || (RF_HAS(phrase, RETRACT) && !RF_HAS(phrase, RF_SAYING_NO))) {
    verdict.kind = RF_PIECE_UNSURE;
  } else if (RF_HAS(phrase, RF_SAYING_NO, NEGATION_AFTER) && !RF_HAS(phrase, EXIT_FAREWELL) &&
             !RF_HAS(phrase, NEGATION)) {
    verdict.kind = RF_PIECE_NO;
  } else if (RF_HAS(phrase, RF_ASSENT, ALLOW, UNDERSTOOD) && !RF_HAS(phrase, ALLOW_ORDERING) &&
             !(RF_HAS(phrase, OKAY_ALONE) && c->h->line->count > phrase->end - c->at)) {
    verdict.kind = RF_PIECE_YES;
    if (phrase->end > c->at + 1 &&
        RF_WORD_HAS(c->h->line, &c->h->line->words[phrase->end - 1], GLUE))
      verdict.roles = rf_roles_union(verdict.roles, RF_ROLES(THE_CALLS));
    verdict.firmness = (uint8_t)firmness_of(phrase, word);
  } else {
    return false;
  }
  /* "Nothing else" and "none" hold their calls. */
  bool has_calls = RF_HAS(phrase, REMAINING, REJECT, DENY_ALL);
  rf_add_verdict(c, verdict, has_calls ? c->at : phrase->end);
  if (has_calls)
    rf_take_wide_calls(c, &(rf_phrase){phrase->roles, .end = phrase->end, .slot = RF_NO_SLOT});
  return true;
}

/* "+1" and "-1". The phrase is empty for any other word. */
rf_phrase rf_vote_at(const rf_cutter *c) {
  const rf_token *token = &c->h->line->words[c->at].token;
  rf_str text = c->h->matched->reply.text, written = rf_str_between(text, token->start, token->end);
  bool is_plus = rf_str_equal(written, RF_STR("1")) && token->start &&
                 text.data[token->start - 1] == '+' && !(token->flags & RF_TOKEN_JOINED);
  rf_phrase vote = {.end = (uint16_t)(c->at + 1), .slot = RF_NO_SLOT};
  if (is_plus && !rf_is_kind(rf_adjoining(c), RF_PIECE_CALLS)) vote.roles = RF_ROLES(APPROVE);
  if (rf_str_equal(written, RF_STR("-1"))) vote.roles = RF_ROLES(NO);
  return vote;
}
