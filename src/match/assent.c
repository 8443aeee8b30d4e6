#include "match/assent.h"

#include "match/lean.h"
#include "match/prompt.h"

static bool is_empty(const rf_clause *clause) { return clause->head == clause->end; }

/* Folds a later clause that is wholly an answer into the first. Returns whether it was one. */
static bool hear_more(const rf_listener *l, size_t index, rf_assent *assent) {
  rf_lean heard;
  const rf_clause *clause = &l->reading->clauses[index];
  rf_said said = rf_said_by(l, index, &heard);
  bool adjoining = assent->rest == clause->first;
  if (!adjoining && !heard.said_no && !heard.said_yes && !heard.own_verb &&
      !(clause->roles & RF_IS(REFUSE)))
    said = RF_SAID_NOTHING;
  if (said == RF_SAID_NOTHING || clause->roles & RF_IS(CONTRAST)) {
    bool idle = is_empty(clause) || (heard.complete && !heard.negations);
    if (adjoining && idle && !(clause->roles & RF_IS(CONTRAST))) assent->rest = clause->end;
    return false;
  }
  if (adjoining) assent->rest = heard.answer_end;
  if (assent->said == RF_SAID_YES && said == RF_SAID_YES) {
    bool asks = clause->ends_asking || heard.typo == RF_TYPO_DOUBTFUL;
    bool takes_up = heard.own_verb && assent->firmness == RF_FIRM_OKAY &&
                    heard.yes < RF_FIRM_CLEAR && rf_prompt_is_plain_offer(l->reading);
    rf_firmness firmness = takes_up ? RF_FIRM_CLEAR : heard.yes;
    if (firmness > assent->firmness && !asks) assent->firmness = firmness;
  } else if (assent->said == RF_SAID_YES) {
    assent->said = assent->firmness <= RF_FIRM_OKAY ? said : RF_SAID_BOTH;
  } else if (said == RF_SAID_YES &&
             (heard.said_yes || (heard.complete && heard.yes == RF_FIRM_EXPLICIT && !heard.echoes &&
                                 !rf_piece_after(l->reading, clause->end - 1U)))) {
    assent->said = RF_SAID_BOTH;
  }
  return true;
}

static bool gives_reason(const rf_reading *reading, const rf_clause *clause) {
  return rf_ends_reason(reading, &reading->pieces[clause->end - 1]);
}

/* After other talk, only a plain yes or no is an answer, and only if that talk left it standing. */
static bool survives_preamble(const rf_reading *reading, size_t index, rf_said said,
                              const rf_lean *heard) {
  rf_roles before = 0;
  bool talk = false;
  for (size_t i = 0; i < index; i++) {
    before |= reading->clauses[i].roles;
    talk |= reading->clauses[i].unexplained && !gives_reason(reading, &reading->clauses[i]);
    if (reading->clauses[i].is_question) return false;
  }
  if (talk && !heard->said_yes && !heard->said_no &&
      !(heard->complete &&
        (heard->yes == RF_FIRM_EXPLICIT || reading->clauses[index].roles & RF_IS(REFUSE) ||
         rf_denies_prompt(reading, &reading->clauses[index], heard))))
    return false;
  return said != RF_SAID_YES || !(before & (RF_IS(CONDITION) | RF_IS(DEFER)));
}

rf_assent rf_read_assent(rf_reading *reading, rf_indexes agreeing) {
  const rf_listener l = {reading, agreeing, !reading->scene->options.count};
  rf_assent assent = {0};
  rf_lean heard = {0};
  size_t index = 0;
  for (; index < reading->clause_count && !assent.said; index++)
    assent.said = rf_said_by(&l, index, &heard);
  if (!assent.said || !survives_preamble(reading, index - 1, assent.said, &heard)) {
    const rf_roles terms = RF_IS(CONDITION) | RF_IS(CHANGE);
    return (rf_assent){.said = reading->roles & terms ? RF_SAID_CONDITION : RF_SAID_NOTHING};
  }
  const rf_clause *clause = &reading->clauses[index - 1];
  assent.rest = heard.answer_end;
  assent.corrected = heard.typo != RF_TYPO_NONE;
  bool asks = clause->ends_asking && heard.complete && !(clause->roles & RF_IS(REQUEST));
  bool clouded = asks || heard.typo == RF_TYPO_DOUBTFUL;
  for (const rf_clause *earlier = reading->clauses; earlier < clause; earlier++)
    clouded |= assent.said == RF_SAID_YES &&
               (earlier->roles & RF_IS(HESITATE) ||
                (gives_reason(reading, earlier) && heard.yes < RF_FIRM_EXPLICIT) ||
                (earlier->roles & RF_NEGATING && (earlier->unexplained < 2 || !heard.said_yes)));
  if (clouded && assent.said != RF_SAID_YES) return (rf_assent){.said = RF_SAID_BOTH};
  assent.firmness = clouded ? RF_FIRM_DOUBTFUL : heard.yes;

  for (; index < reading->clause_count && assent.said != RF_SAID_BOTH; index++)
    hear_more(&l, index, &assent);
  if (assent.said != RF_SAID_YES)
    assent.firmness = heard.said_no ? RF_FIRM_EXPLICIT : RF_FIRM_CLEAR;
  while (assent.rest < reading->piece_count && reading->pieces[assent.rest].roles & RF_LEAD_IN &&
         !(reading->pieces[assent.rest].roles & ~(RF_LEAD_IN | RF_IS(DATE))))
    assent.rest++;
  for (size_t at = 0; assent.firmness == RF_FIRM_EXPLICIT && at < assent.rest; at++)
    if (rf_has_all_roles(&reading->pieces[at], RF_HALF_HEARTED) &&
        !(reading->pieces[at].roles & RF_IS(LINK)))
      assent.firmness = RF_FIRM_CLEAR;
  if (assent.said == RF_SAID_YES) rf_hear_out_yes(&l, clause, &assent);
  return assent;
}
