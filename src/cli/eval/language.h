/* Languages as people name them in a table. */
#ifndef RF_CLI_EVAL_LANGUAGE_H
#define RF_CLI_EVAL_LANGUAGE_H

#include "pack/library.h"

/* The tag for a name such as "Spanish", "español" or "Chinese (Traditional)"; or none. */
rf_str rf_tag_of_language_name(const rf_library *library, rf_str name);

/* Whether it could be a BCP 47 tag, of whatever language. */
bool rf_looks_like_a_tag(rf_str text);

#endif
