/* The settings that a decision obeys. */
#ifndef RF_DIALOG_CONFIG_H
#define RF_DIALOG_CONFIG_H

#include "pack/templates.h"

typedef enum rf_ambiguity {
  RF_AMBIGUITY_NONE,
  RF_NO_DETERMINISTIC_MATCH,
  RF_MULTI_MATCH_NO_EXACT_WINNER,
  RF_COMMAND_SELECTION_COLLISION,
  RF_TYPO_AMBIGUOUS,
  RF_AMBIGUITY_COUNT
} rf_ambiguity;

typedef struct rf_config {
  double execute_confidence, confirm_confidence, auto_execute_confidence;
  double suggest_similarity, suggest_margin;
  bool classifier, auto_execute, suggest;
  bool auto_execute_forbidden;   /* the operator's kill switch, which no request overrides */
  unsigned auto_execute_reasons; /* a bit for each rf_ambiguity */
  uint32_t repair_turns, resume_turns, max_attempts;
  const rf_str *templates; /* NULL, or RF_TEMPLATE_COUNT texts with NULL data where not replaced */
} rf_config;

extern const rf_config rf_default_config;

/* NULL for RF_AMBIGUITY_NONE. */
const char *rf_ambiguity_name(rf_ambiguity ambiguity);

#endif
