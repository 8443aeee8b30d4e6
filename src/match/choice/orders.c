/* "Delete the draft" does not choose the draft, unless deleting is what the bot asked about; and
 * then "keep the draft" does not. */
#include "base/tuning.h"
#include "match/choice/steps.h"

/* Whether the prompt has such a verb of its own, and not only as it names the options. */
static bool asks_what_to_undo(const rf_syntax *syntax) {
  size_t at = 0;
  for (const rf_word *verb;
       (verb = rf_prompt_next_saying(syntax->prompt, RF_ROLES(UNDO, EXIT, EXCEPT), &at));)
    if (!rf_catalog_find(syntax->matched->catalog, &verb->token) &&
        !RF_WORD_HAS(syntax->line, verb, LINK))
      return true;
  return false;
}

bool rf_is_other_order(const rf_syntax *syntax, const rf_clause *clause, bool any) {
  if (!RF_HAS(clause, COMMAND, UNDO, WANT_KEEPING)) return false;
  bool keeps = false, undoes = false;
  RF_FOR_NEAR_SPANS (span, clause) {
    if (!RF_HAS(span, COMMAND, UNDO, WANT_KEEPING)) continue;
    bool asked = !RF_HAS(span, WANT_KEEPING) && rf_is_in_prompt(syntax, span);
    if (!asked && (RF_HAS(span, UNDO) || (RF_HAS(span, COMMAND_TELLING) && clause->has_values) ||
                   (any && RF_HAS(span, COMMAND))))
      return true;
    keeps |= !asked && RF_HAS(span, COMMAND_KEEPING, WANT_KEEPING);
    undoes |= asked;
  }
  return keeps && !undoes && asks_what_to_undo(syntax);
}
