/* Something that a reply may choose or open. */
#ifndef RF_MATCH_OPTION_H
#define RF_MATCH_OPTION_H

#include "base/str.h"

typedef enum rf_attribute_type { RF_OF_TEXT, RF_OF_NUMBER, RF_OF_TRUTH } rf_attribute_type;

/* A fact about an option that its host has named. */
typedef struct rf_attribute {
  rf_str name;
  rf_str text;   /* of RF_OF_TEXT; for the others, as JSON spelt the value */
  double number; /* finite; for RF_OF_TRUTH, 1 or 0 */
  rf_attribute_type type;
} rf_attribute;

typedef struct rf_option {
  rf_str id, label, description;
  const rf_str *aliases;
  size_t alias_count;
  const rf_attribute *attributes;
  const rf_str *examples; /* of what people say for it, which only a model reads */
  uint32_t example_count;
  uint8_t attribute_count;
  bool risky, recommended;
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

/* Fills the first half of `places`, which has room for twice the options, in the order of the ids.
 */
void rf_sort_by_id(rf_options options, rf_index *places);

/* By the places so sorted; or RF_NO_OPTION. */
rf_index rf_find_by_id(rf_options options, const rf_index *places, rf_str id);

/* Steps from `*at`, at first 0, through the label, aliases, description and examples that are not
 * empty. */
bool rf_next_text(const rf_option *option, size_t *at, rf_str *text);

#endif
