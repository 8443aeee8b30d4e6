/* The question that is put to a model. */
#ifndef RF_DIALOG_CONSULT_H
#define RF_DIALOG_CONSULT_H

#include "dialog/turn.h"

/* For each option, 1 if a model may pick it: it is shown, and not ruled out. NULL if memory ran
 * out.
 */
uint8_t *rf_mark_eligible(const rf_case *c);

typedef struct rf_shortlist {
  rf_indexes options;
  bool is_cut; /* to the likeliest of more */
} rf_shortlist;

/* `cosines` may be NULL, and then the words that an option shares with the reply count. */
rf_shortlist rf_consult_options(const rf_case *c, const double *cosines);

rf_consult rf_consult_about(const rf_case *c, rf_indexes options);

/* The place among `options` of the one that a verdict names by its id or its stand-in; or their
 * count. */
size_t rf_place_named(const rf_turn *turn, rf_indexes options, rf_str name);

#endif
