/* "I don't need a refund" sets refunds aside, and "I didn't get my refund" asks about them. */
#include "match/syntax/utterance.h"

/* A "no" that stands apart answers the bot, and one before a word refuses that. */
static bool is_negative(const rf_span *span) {
  if (RF_HAS(span, NO))
    return rf_after(span) && !RF_IS(rf_after(span), GLUE_SUBJECT, RF_ASKING_FOR);
  return RF_HAS(span, RF_NEGATING, EXCEPT, REFUSE, REJECT, REPAIR, DISLIKE);
}

/* Whatever is negative counts unless it is a known complaint, so a language that lists none loses
 * only suggestions. */
bool rf_dismisses_something(rf_arena *arena, const rf_syntax *syntax) {
  const rf_line line = rf_line_of_matters(arena, syntax->line);
  if (!line.count) return false;
  size_t complaint_end = 0;
  RF_FOR_SPANS (span, syntax) {
    size_t first = (size_t)(span->word - syntax->line->words);
    for (size_t at = first; at < first + span->length; at++) {
      bool opens = at == first && span <= span->clause->head;
      rf_phrase phrase = rf_phrase_at(&line, RF_ROOT_MATTERS, at, line.count, opens);
      if (!rf_roles_any(phrase.roles) || phrase.end <= complaint_end) continue;
      if (!RF_HAS(&phrase, COMPLAINT)) return true;
      complaint_end = phrase.end;
    }
    if (is_negative(span) && complaint_end <= first) return true;
  }
  return false;
}
