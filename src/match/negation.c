/* Which mentions are negated, or taken back. */
#include "base/tuning.h"
#include "match/passes.h"

/* A bare "no" or "not that" only negates the mention that it touches. */
#define SOFT_NEGATORS (RF_IS(NO) | RF_IS(REPAIR))
#define NEGATORS (RF_IS(NEGATION) | RF_IS(EXCEPT) | RF_DISMISSING)

/* How negation runs through one clause. */
typedef struct scope {
  bool negating;
  bool spent;       /* it has had its object, so a new request ends it */
  size_t unclaimed; /* the first piece that a negation after it would reach back to */
} scope;

static void negate_back(rf_reading *reading, size_t first, size_t end, bool surely) {
  for (size_t at = first; at < end; at++) {
    rf_mention *mention = reading->pieces[at].mention;
    if (mention && surely) mention->negated = true;
    else if (mention) mention->doubtful = true;
  }
}

static bool has_mention(const rf_reading *reading, size_t first, size_t end) {
  for (size_t at = first; at < end && at < first + RF_FARTHEST_FRAME; at++)
    if (reading->pieces[at].mention) return true;
  return false;
}

static void read_negator(rf_reading *reading, const rf_clause *clause, size_t at, scope *now) {
  const rf_piece *piece = &reading->pieces[at];
  rf_piece *next = at + 1 < clause->end ? &reading->pieces[at + 1] : NULL;
  bool follows_mention = has_mention(reading, now->unclaimed, at);
  bool has_object = has_mention(reading, at + 1, clause->end);
  if (follows_mention && (piece->roles & (RF_IS(NEGATION_AFTER) | RF_IS(DISLIKE)) || !has_object)) {
    /* "Tea, not too hot" refuses something else than the tea. */
    bool other_object =
        next && (rf_is_unknown(next) || reading->pieces[clause->end - 1].unexplained);
    bool excepting = piece->roles & (RF_IS(EXCEPT) | RF_IS(NO)) && !(piece->roles & RF_NEGATING);
    if (!(excepting && other_object))
      negate_back(reading, now->unclaimed, at,
                  !other_object || piece->roles & (RF_IS(NEGATION_AFTER) | RF_IS(DISLIKE)));
  } else if (piece->roles & NEGATORS || (next && next->mention && piece->roles & SOFT_NEGATORS)) {
    /* Where an object may come first or no pause shows, "A not B" can refuse either. */
    bool run_together = rf_is_unspaced(reading, piece) && reading->pieces[clause->head].mention &&
                        at && piece[-1].mention;
    if (follows_mention &&
        (run_together || (piece->roles & RF_IS(NEGATION) && reading->lexicon.verb_last)))
      negate_back(reading, now->unclaimed, at, false);
    *now = (scope){.negating = true};
  } else if (piece->roles & SOFT_NEGATORS && rf_has_role(next, RF_SMALL_WORDS)) {
    bool plain_restart = next->roles & (RF_IS(ARTICLE) | RF_LEAD_IN);
    if (!plain_restart) negate_back(reading, at + 1, clause->end, false);
  } else if (piece->roles & RF_IS(NO) && next && rf_is_unknown(next)) {
    *now = (scope){.negating = true};
  }
  now->unclaimed = at + 1;
}

/* A list of refused things runs on past its commas: "no olives, onions or cheese". */
static bool continues_list(const rf_reading *reading, const rf_clause *clause) {
  const rf_roles listing = RF_SMALL_WORDS | RF_IS(OR);
  if (clause->roles & ~listing || !clause->mentions) return false;
  if (reading->scene->multi && reading->roles & RF_IS(ALL)) return true;
  return clause->roles & RF_IS(OR) || (clause->roles & RF_IS(AND) && clause->mentions > 1);
}

static void read_negations(rf_reading *reading) {
  scope now = {0};
  for (size_t i = 0; i < reading->clause_count; i++) {
    const rf_clause *clause = &reading->clauses[i];
    now = (scope){.negating = now.negating && now.spent && continues_list(reading, clause),
                  .unclaimed = clause->first};
    for (size_t at = clause->first; at < clause->end; at++) {
      const rf_piece *piece = &reading->pieces[at];
      if (piece->mention) {
        piece->mention->negated |= now.negating;
        now.spent = true;
      } else if (piece->roles & (NEGATORS | SOFT_NEGATORS | RF_IS(NEGATION_AFTER))) {
        read_negator(reading, clause, at, &now);
      } else if (piece->roles & RF_ASKING_FOR && now.spent) {
        now = (scope){.unclaimed = at};
      }
    }
  }
}

/* Whether a clause does nothing but take back what came before it. */
static bool takes_back(const rf_clause *clause) {
  const rf_roles undoing = RF_IS(NO) | RF_IS(REPAIR) | RF_IS(REFUSE) | RF_IS(EXIT) | RF_IS(REJECT) |
                           RF_IS(DISLIKE) | RF_IS(OTHER) | RF_NEGATING;
  return clause->roles & RF_IS(RETRACT) || (clause->roles & undoing && !clause->unexplained &&
                                            !clause->mentions && !clause->is_question);
}

static void read_retractions(rf_reading *reading) {
  bool undone = false;
  bool named_later = false;
  for (size_t at = reading->piece_count; at--;) {
    const rf_piece *piece = &reading->pieces[at];
    const rf_clause *clause = &reading->clauses[piece->clause];
    if (piece->mention) {
      piece->mention->retracted = undone;
      named_later |= !piece->mention->negated;
    }
    undone |= at == clause->first && takes_back(clause);
    undone |= piece->roles & RF_IS(CHANGE) && named_later && !reading->scene->multi;
  }
}

void rf_mark_refusals(rf_reading *reading) {
  read_negations(reading);
  read_retractions(reading);
}
