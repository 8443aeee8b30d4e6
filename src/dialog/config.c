#include "dialog/config.h"

const rf_config rf_default_config = {
    .execute_confidence = 0.75,
    .confirm_confidence = 0.55,
    .auto_execute_confidence = 0.85,
    .auto_execute_reasons = 1U << RF_NO_DETERMINISTIC_MATCH,
    .suggest_similarity = 0.4,
    .suggest_margin = 0.16,
    .repair_turns = 2,
    .resume_turns = 10,
    .max_attempts = 4,
};

const char *rf_ambiguity_name(rf_ambiguity ambiguity) {
  static const char *const NAMES[RF_AMBIGUITY_COUNT] = {
      [RF_NO_DETERMINISTIC_MATCH] = "no_deterministic_match",
      [RF_MULTI_MATCH_NO_EXACT_WINNER] = "multi_match_no_exact_winner",
      [RF_COMMAND_SELECTION_COLLISION] = "command_selection_collision",
      [RF_TYPO_AMBIGUOUS] = "typo_ambiguous",
  };
  return NAMES[ambiguity];
}
