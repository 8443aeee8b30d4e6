/* A pack's large tables without what follows from the rest, for the npm package. Hash tables do
 * not compress, and would make it three times as large. bindings/js/unsqueeze.c reads this.
 *
 * It is numbers of seven bits a byte, low bits first, in columns, so that like stands by like:
 *
 *   the first word's offset; each word's length; each word's flags
 *   each correctable's word, as a step from the one before
 *   each node's meaning; how many edges leave it; the words of those edges, in order, as steps from
 *   the one before in that node
 *   the edges' ends, in the same order, as steps from the one before
 *
 * Steps wrap at 16 bits. */
#ifndef RF_PACKC_SQUEEZE_H
#define RF_PACKC_SQUEEZE_H

#include <stdio.h>

#include "pack/pack.h"

/* Writes the bytes as the items of a C array. */
void rf_squeeze_pack(FILE *out, const rf_pack *pack);

#endif
