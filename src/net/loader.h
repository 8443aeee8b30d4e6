/* Opens a library when it is first needed, since linking one costs every start of the command
 * milliseconds and megabytes. */
#ifndef RF_NET_LOADER_H
#define RF_NET_LOADER_H

#include <stddef.h>

typedef enum rf_shared_library { RF_LIBCURL, RF_LIBEDIT, RF_LIBMICROHTTPD } rf_shared_library;

typedef struct rf_symbol {
  const char *name;
  void *function; /* the address of a pointer to a function */
} rf_symbol;

/* Fills the symbols from the first copy of the library that has them all. Returns NULL, or a line
 * that says what to install and what was tried. Call it once for each library. */
const char *rf_load_library(rf_shared_library library, const rf_symbol *symbols, size_t count);

#endif
