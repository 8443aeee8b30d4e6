/* Writes a pack in the form of squeezed.h. */
#ifndef RF_PACKC_SQUEEZE_H
#define RF_PACKC_SQUEEZE_H

#include <stdio.h>

#include "pack/pack.h"

/* Writes the fields of a C initializer, or an #error if it cannot. */
void rf_squeeze_pack(FILE *out, const rf_pack *pack);

/* Its part for the edges. */
void rf_squeeze_edges(FILE *out, const rf_pack *pack);

#endif
