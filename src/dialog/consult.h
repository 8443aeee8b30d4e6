/* The question that is put to a model. */
#ifndef RF_DIALOG_CONSULT_H
#define RF_DIALOG_CONSULT_H

#include "dialog/turn.h"

/* The options that a model may pick from: those shown and not ruled out, cut to the likeliest. */
rf_indexes rf_consult_options(const rf_case *c);

rf_consult rf_consult_about(const rf_case *c, rf_indexes options);

#endif
