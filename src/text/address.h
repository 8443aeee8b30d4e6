/* E-mail addresses, which the tokenizer cuts into words. */
#ifndef RF_TEXT_ADDRESS_H
#define RF_TEXT_ADDRESS_H

#include "base/str.h"

/* The first address from byte `*at` on, which is moved past it; empty if there is none. */
rf_str rf_next_address(rf_str text, size_t *at);

#endif
