/* Writes compiled packs as constant C data. */
#ifndef RF_PACKC_EMIT_H
#define RF_PACKC_EMIT_H

#include <stdio.h>

#include "pack/library.h"

/* The library's loaded packs become the shipped ones, with `first` before the rest. If `squeezed`,
 * their large tables are left to be filled as squeezed.h says. */
void rf_emit_library(FILE *out, const rf_library *library, const rf_language *first, bool squeezed);

#endif
