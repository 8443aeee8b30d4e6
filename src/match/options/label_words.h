/* What the words of a label are, by the packs. */
#ifndef RF_MATCH_OPTIONS_LABEL_WORDS_H
#define RF_MATCH_OPTIONS_LABEL_WORDS_H

#include "base/tuning.h"
#include "match/options/matches.h"

const rf_name *rf_label_of(const rf_catalog *catalog, rf_index option);

/* The first of a name's words that has one of `roles`, or NULL. */
const rf_term *rf_term_with_role(const rf_matched *matched, const rf_name *name, rf_roles roles);

/* As many of a name's words as there is room for, with no pauses, to find phrases in. */
rf_line rf_line_of_name(const rf_matched *matched, const rf_name *name,
                        rf_word room[RF_MAX_PHRASE_WORDS]);

/* Whether some phrase of a short name has one of `roles`. A longer name may have any. */
bool rf_name_may_say(const rf_matched *matched, const rf_name *name, rf_roles roles);

/* The options with a name that begins with these words. */
rf_indexes rf_options_begun_by(rf_arena *arena, const rf_scene *scene, const rf_matched *matched,
                               const rf_word *word, size_t length);

/* Whether some label of a short list opens with a word of `roles`. */
bool rf_some_label_opens_with(const rf_matched *matched, rf_roles roles);

/* Whether the labels are things to do, as most of the first few show by their verbs. */
bool rf_lists_orders(const rf_matched *matched);

/* The verb of a label that orders something other than to open its object; or NULL. */
const rf_term *rf_verb_of(const rf_matched *matched, const rf_name *name);

static inline bool rf_is_in_reply(const rf_matched *matched, const rf_term *term) {
  return term->last_transcript == matched->transcript;
}

#endif
