/* Something that a reply may choose or open. */
#ifndef RF_MATCH_OPTION_H
#define RF_MATCH_OPTION_H

#include "base/str.h"

typedef struct rf_option {
  rf_str id, label, description;
  const rf_str *aliases;
  size_t alias_count;
  bool risky;
} rf_option;

typedef struct rf_options {
  const rf_option *items;
  size_t count;
} rf_options;

/* Options are named by their place in the ask. */
typedef uint16_t rf_index;
#define RF_NO_OPTION ((rf_index)UINT16_MAX)

typedef struct rf_indexes {
  const rf_index *items;
  size_t count;
} rf_indexes;

#endif
