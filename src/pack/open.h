/* Takes bytes from outside the program for a compiled pack. */
#ifndef RF_PACK_OPEN_H
#define RF_PACK_OPEN_H

#include "pack/pack.h"

/* NULL if the bytes are a pack that is safe to read in place, whatever it says; or else what is
 * wrong. They must be aligned to RF_PACK_ALIGNMENT. It allocates nothing. */
const char *rf_pack_fault(const void *bytes, size_t size);

#endif
